//! How an outcome changes the state. Nothing else does, and nothing here can fail.

use super::State;
use crate::model::{Product, nations};
use crate::{
    Act, Clock, Effect, Era, Fort, Name, Nation, Order, Outcome, PieceKind, Port, Ship, Territory,
    Turn,
};

impl State {
    #[inline]
    pub fn enact(&mut self, outcome: &Outcome) {
        outcome
            .effects
            .iter()
            .for_each(|effect| self.commit(effect));
        for nation in nations() {
            self.accounts[nation].unsaid = outcome.unsaid[nation];
        }
    }

    pub fn commit(&mut self, effect: &Effect) {
        match *effect {
            Effect::Chips { nation, change, .. } => {
                self.accounts[nation].chips = self.accounts[nation].chips.saturating_add(change);
            }
            Effect::BelowFloor { nation, chips } => self.accounts[nation].below_floor = chips,
            Effect::Gp {
                holder,
                against,
                total,
                ..
            } => self.powers[holder].gp[against] = total,

            Effect::WarDeclared { by, on } => {
                self.wars.set([by, on], true);
                self.remember(Act::DeclaredWar { by, on });
            }
            Effect::AllianceFormed { between } => {
                self.alliances.set(between, true);
                self.acts.retain(|act| {
                    !(matches!(act, Act::LeftAlliance { .. }) && act.concerns(between))
                });
                self.remember(Act::Allied { between });
            }
            Effect::AllianceBroken { by, with, how } => {
                self.alliances.set([by, with], false);
                self.remember(Act::LeftAlliance { by, with, how });
            }
            Effect::PactSigned { between, turns } => {
                self.remember(Act::SignedPact { between, turns })
            }
            Effect::PactBroken { by, with } => self.remember(Act::BrokePact { by, with }),
            Effect::PeaceMade { between } => {
                self.wars.set(between, false);
                self.remember(Act::MadePeace { between });
            }
            Effect::Surrendered {
                by,
                kind,
                ref claim,
            } => {
                self.wars.set([by, claim.victor], false);
                self.remember(Act::Surrendered {
                    by,
                    kind,
                    claim: (**claim).clone(),
                });
            }
            Effect::ClockSet { clock } => self.set_clock(clock),
            Effect::ClockEnded { clock } => self.clocks.retain(|running| *running != clock),

            Effect::Income {
                nation,
                national,
                bonus,
                other,
                treasury,
            } => {
                self.powers[nation].collected = Some(national + bonus + other);
                self.accounts[nation].treasury = treasury;
            }
            Effect::Tribute {
                payer,
                payee,
                amount,
            } => {
                self.accounts[payer].treasury = self.accounts[payer].treasury - amount;
                self.accounts[payee].treasury = self.accounts[payee].treasury + amount;
            }
            Effect::Treasury {
                nation, treasury, ..
            } => self.accounts[nation].treasury = treasury,
            Effect::Ordered {
                nation, ref order, ..
            } => self.add_order(nation, order),
            Effect::Delivered { nation, ref order } => self.deliver(nation, order),
            Effect::Spaces { nation, spaces } => self.accounts[nation].spaces = spaces,
            Effect::LandUnits {
                nation,
                unit,
                total,
                ..
            } => self.powers[nation].land[unit] = total,
            Effect::SupplyPoints { nation, total, .. } => self.powers[nation].supply_points = total,

            Effect::TerritoryTaken {
                ref territory, to, ..
            } => self.hold(territory, to, |held| held.nation = Some(to)),
            Effect::HandedOver { ref ship, to, .. } => self.navy.assign(ship, to, None),
            Effect::JoinedFleet {
                nation,
                ref ship,
                ref fleet,
            } => self.navy.assign(ship, nation, Some(fleet)),
            Effect::LeftFleet {
                nation, ref ship, ..
            } => self.navy.assign(ship, nation, None),
            Effect::Moved {
                nation,
                ref fleet,
                zones,
                ..
            } => self.navy.sail(nation, fleet, zones),
            Effect::Damaged {
                kind,
                ref piece,
                damage,
                ..
            } => match kind {
                PieceKind::Ship => self.navy.set_damage(piece, damage),
                PieceKind::Fort => self.forts.update(piece, |fort| fort.damage = damage),
                _ => self.ports.update(piece, |port| port.damage = damage),
            },
            Effect::Sunk { ref ship, .. } | Effect::Scuttled { ref ship, .. } => {
                self.navy.remove(ship)
            }
            Effect::Destroyed {
                kind, ref piece, ..
            }
            | Effect::Removed {
                kind, ref piece, ..
            } => self.remove(kind, piece),

            Effect::Points { nation, points, .. } => self.scores[nation].points = points,
            Effect::TurnBegan { turn, year } => {
                self.begin_turn(turn);
                self.orders.clear();
                self.year = year;
            }

            Effect::CalendarSet { turn, year } => {
                if turn != self.turn {
                    self.begin_turn(turn);
                }
                self.year = year;
            }
            Effect::WarSet { between, at_war } => self.wars.set(between, at_war),
            Effect::AllianceSet { between, allied } => self.alliances.set(between, allied),
            Effect::ActsForgotten { between } => self.acts.retain(|act| !act.concerns(between)),
            Effect::IncomeSet { nation, income } => self.powers[nation].income = income,
            Effect::CollectedSet { nation, collected } => self.powers[nation].collected = collected,
            Effect::LevelsSet {
                nation,
                victory_level,
                ending_level,
            } => {
                self.scores[nation].victory_level = victory_level;
                self.scores[nation].ending_level = ending_level;
            }
            Effect::OrdersCancelled { nation } => self.orders.retain(|(owner, _)| *owner != nation),
            Effect::ShipSet {
                ref name, ref ship, ..
            } => self.navy.place(name, ship),
            Effect::FortSet { ref name, fort, .. } => _ = self.forts.insert(name, fort),
            Effect::PortSet { ref name, port, .. } => _ = self.ports.insert(name, port),
            Effect::TerritorySet {
                ref name,
                territory,
                ..
            } => _ = self.territories.insert(name, territory),

            Effect::TerritoryRemoved { ref territory } => _ = self.territories.remove(territory),

            Effect::Repeated { .. }
            | Effect::BattleFought { .. }
            | Effect::News { .. }
            | Effect::TributeMissed { .. }
            | Effect::OrderLost { .. }
            | Effect::HousePrice { .. }
            | Effect::HouseCap { .. }
            | Effect::HouseYear { .. }
            | Effect::Intercepted { .. }
            | Effect::NotIntercepted { .. }
            | Effect::Missed { .. }
            | Effect::Undone { .. }
            | Effect::FatalHit { .. }
            | Effect::Hit { .. }
            | Effect::SolidHit { .. }
            | Effect::Crippled { .. }
            | Effect::Quality { .. }
            | Effect::Modifier { .. }
            | Effect::ModifierTotals { .. }
            | Effect::Victor { .. }
            | Effect::NoLongerVictor { .. }
            | Effect::GameEnded { .. }
            | Effect::GameResumed
            | Effect::Adjusted { .. } => {}
        }
    }

    /// Keeps an act, in place of any of the same kind by the same nations.
    pub fn remember(&mut self, act: Act) {
        let kind = core::mem::discriminant(&act);
        self.acts
            .retain(|old| core::mem::discriminant(old) != kind || old.nations() != act.nations());
        let at = self.acts.partition_point(|old| *old < act);
        self.acts.insert(at, act);
    }

    fn set_clock(&mut self, clock: Clock) {
        self.clocks.retain(|old| old.key() != clock.key());
        let at = self.clocks.partition_point(|old| *old < clock);
        self.clocks.insert(at, clock);
    }

    fn add_order(&mut self, nation: Nation, order: &Order) {
        let key = (nation, order.item, &order.name, order.kind);
        match self
            .orders
            .binary_search_by(|(owner, old)| (*owner, old.item, &old.name, old.kind).cmp(&key))
        {
            Ok(at) => {
                if let Some((_, old)) = self.orders.get_mut(at) {
                    old.count = old.count.saturating_add(order.count);
                }
            }
            Err(at) => self.orders.insert(at, (nation, order.clone())),
        }
    }

    fn begin_turn(&mut self, turn: Turn) {
        self.turn = turn;
        self.acts.clear();
        self.navy.begin_turn();
        for nation in nations() {
            self.powers[nation].collected = None;
            self.accounts[nation].below_floor = 0;
        }
    }

    fn deliver(&mut self, nation: Nation, order: &Order) {
        let (power, count) = (&mut self.powers[nation], order.count);
        match (order.item.product(), &order.name) {
            (Product::Troops(unit), _) => power.land[unit] = power.land[unit].saturating_add(count),
            (Product::Supply, _) => power.supply_points = power.supply_points.saturating_add(count),
            (_, None) => {}
            (Product::Colony, Some(name)) => self.hold(name, nation, |held| held.colony = true),
            (Product::Ship(kind), Some(name)) => self.navy.place(name, &Ship::new(nation, kind)),
            (Product::Fort, Some(name)) => {
                let fort = Fort::new(nation, order.kind.unwrap_or(Era::Old));
                self.forts.insert(
                    name,
                    Fort {
                        ch: Some(fort.full_ch()),
                        ..fort
                    },
                );
            }
            (Product::FortCh, Some(name)) => self
                .forts
                .update(name, |fort| *fort = fort.with_more_ch(count)),
            (Product::ModernFort, Some(name)) => {
                self.forts.update(name, |fort| *fort = fort.modernised())
            }
            (Product::Port, Some(name)) => _ = self.ports.insert(name, Port::new(nation)),
            (Product::PortRepair, Some(name)) => {
                self.ports
                    .update(name, |port| port.damage = port.damage.saturating_sub(count));
            }
        }
    }

    /// Changes a territory, first listing it as this nation's if it is not listed.
    fn hold(&mut self, name: &Name, nation: Nation, change: impl FnOnce(&mut Territory)) {
        let mut territory = self.territories.get(name).unwrap_or(Territory::new(nation));
        change(&mut territory);
        self.territories.insert(name, territory);
    }

    fn remove(&mut self, kind: PieceKind, name: &Name) {
        match kind {
            PieceKind::Ship => self.navy.remove(name),
            PieceKind::Fort => _ = self.forts.remove(name),
            PieceKind::Port => _ = self.ports.remove(name),
            PieceKind::Territory => _ = self.territories.remove(name),
        }
    }
}
