//! What a step or a finding concerns, for an interface to point at.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Action, Claim, ClockKey, Item, Name, Nation, Order, Overrides, PieceKind, Removals};

/// A nation, a piece or a place.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Subject {
    /// A nation.
    Nation(Nation),
    /// A ship or a fort. The two share one set of names.
    Combatant(Name),
    /// A fleet. Each nation names its own.
    Fleet(Name),
    /// A port facility.
    Port(Name),
    /// A territory.
    Territory(Name),
}

impl Subject {
    pub(crate) fn of(kind: PieceKind, name: &Name) -> Self {
        match kind {
            PieceKind::Ship | PieceKind::Fort => Self::Combatant(name.clone()),
            PieceKind::Port => Self::Port(name.clone()),
            PieceKind::Territory => Self::Territory(name.clone()),
        }
    }

    /// The piece that an order makes or works on.
    fn ordered(item: Item, name: Option<&Name>) -> Option<Self> {
        Some(Self::of(item.makes().or(item.works_on())?, name?))
    }
}

impl Order {
    pub(crate) fn subject(&self) -> Option<Subject> {
        Subject::ordered(self.item, self.name.as_ref())
    }
}

impl Claim {
    pub(crate) fn subjects(&self) -> Vec<Subject> {
        let mut found = Found::default();
        found.claim(self);
        found.0
    }
}

impl ClockKey {
    pub(crate) fn subjects(self) -> [Subject; 2] {
        let nations = match self {
            Self::Pact(between) | Self::EnforcedPeace(between) | Self::AllianceBar(between) => {
                between
            }
            Self::Tribute(payer, payee) => [payer, payee],
            Self::Ban(nation, _) => [nation; 2],
        };
        nations.map(Subject::Nation)
    }
}

impl Action {
    /// The nations, pieces and places that it names, each once and in order.
    pub fn subjects(&self) -> Vec<Subject> {
        let mut found = Found::default();
        found.action(self);
        found.0.sort();
        found.0.dedup();
        found.0
    }
}

#[derive(Default)]
struct Found(Vec<Subject>);

impl Found {
    fn nations<'a>(&mut self, nations: impl IntoIterator<Item = &'a Nation>) -> &mut Self {
        self.0
            .extend(nations.into_iter().copied().map(Subject::Nation));
        self
    }

    fn named<'a>(
        &mut self,
        kind: fn(Name) -> Subject,
        names: impl IntoIterator<Item = &'a Name>,
    ) -> &mut Self {
        self.0.extend(names.into_iter().cloned().map(kind));
        self
    }

    fn claim(&mut self, claim: &Claim) -> &mut Self {
        self.nations([&claim.victor])
            .named(Subject::Territory, &claim.territories)
            .named(Subject::Combatant, &claim.ships)
    }

    fn action(&mut self, action: &Action) -> &mut Self {
        use Subject::{Combatant, Fleet, Port, Territory};
        match action {
            Action::DeclareWar { by, on: other }
            | Action::BreakAlliance {
                by, with: other, ..
            }
            | Action::ViolateClaim { by, against: other }
            | Action::DefendAgainstNonBelligerent { by, against: other }
            | Action::Intern { by, owner: other } => self.nations([by, other]),
            Action::FormAlliance { between }
            | Action::SignPact { between, .. }
            | Action::CancelPact { between }
            | Action::NegotiatePeace { between, .. } => self.nations(between),
            Action::Surrender { by, to, .. } => to.iter().fold(self.nations([by]), Self::claim),
            Action::CaptureTerritory { by, territory, .. } => {
                self.nations([by]).named(Territory, territory)
            }
            Action::LandBattle { winners, losers } | Action::NavalBattle { winners, losers } => {
                self.nations(winners).nations(losers)
            }
            Action::BattleFor(battle) => self
                .nations(battle.winners.iter().chain(&battle.losers))
                .nations(battle.depleted().chain(&battle.taken_by))
                .named(Territory, [&battle.territory])
                .named(Combatant, &battle.forts_held),
            Action::Sink { by: nation, ships } | Action::LeaveFleet { nation, ships } => {
                self.nations([nation]).named(Combatant, ships)
            }
            Action::DestroyFort { by, fort } => self.nations([by]).named(Combatant, [fort]),
            Action::DefendFort { fort, by } => self.nations(by).named(Combatant, [fort]),
            Action::DamagePort { port, by, .. } => self.nations(by).named(Port, [port]),
            Action::LoseUnits { nation, .. }
            | Action::CollectIncome { nation, .. }
            | Action::LandModifiers { nation, .. } => self.nations([nation]),
            Action::HostAllyAttack { by, ally, against } => self.nations([by, ally, against]),
            Action::Build {
                nation, item, name, ..
            } => {
                self.0.extend(Subject::ordered(*item, name.as_ref()));
                self.nations([nation])
            }
            Action::JoinFleet {
                nation,
                fleet,
                ships,
            } => self
                .nations([nation])
                .named(Fleet, [fleet])
                .named(Combatant, ships),
            Action::MoveFleet { nation, fleet, .. } => self.nations([nation]).named(Fleet, [fleet]),
            Action::Fire { by, at, .. } => self.named(Combatant, [by, at]),
            Action::Volley { shots, credit } => self
                .named(
                    Combatant,
                    shots.iter().flat_map(|shot| [&shot.by, &shot.at]),
                )
                .named(Combatant, credit.keys())
                .nations(credit.values()),
            Action::Score { points } => self.nations(points.keys()),
            Action::Intercept { .. } | Action::EndTurn { .. } | Action::News { .. } => self,
            Action::Adjust {
                nation,
                remove,
                set,
                ..
            } => {
                remove.iter().for_each(|removals| self.removals(removals));
                set.iter().for_each(|values| self.overrides(values));
                self.nations(nation)
            }
        }
    }

    fn removals(&mut self, gone: &Removals) {
        let pairs = [
            &gone.wars,
            &gone.alliances,
            &gone.pacts,
            &gone.enforced_peace,
            &gone.alliance_bars,
            &gone.tributes,
            &gone.this_turn,
        ];
        self.nations(pairs.into_iter().flatten().flatten())
            .nations(gone.bans.keys().chain(&gone.collected))
            .named(Subject::Combatant, gone.ships.iter().chain(&gone.forts))
            .named(Subject::Port, &gone.ports)
            .named(Subject::Territory, &gone.territories)
            .named(Subject::Territory, gone.holders.iter().chain(&gone.claims));
    }

    fn overrides(&mut self, set: &Overrides) {
        let treaties = [&set.pacts, &set.enforced_peace, &set.alliance_bars];
        self.nations(set.wars.iter().chain(&set.alliances).flatten())
            .nations(
                treaties
                    .into_iter()
                    .flatten()
                    .flat_map(|treaty| &treaty.between),
            )
            .nations(
                set.tributes
                    .iter()
                    .flat_map(|tribute| [&tribute.payer, &tribute.payee]),
            )
            .nations(set.bans.iter().map(|ban| &ban.nation))
            .nations(set.nations.keys())
            .named(Subject::Combatant, set.ships.keys().chain(set.forts.keys()))
            .named(Subject::Port, set.ports.keys())
            .named(Subject::Territory, set.territories.keys());
    }
}
