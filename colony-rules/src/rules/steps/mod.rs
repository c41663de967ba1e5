//! The verbs. Each finds its pieces and calls the clauses in order; no clause calls a verb.

mod adjust;
mod battles;
mod diplomacy;
mod fleets;
mod incidents;
mod land;
mod money;
mod shots;
mod surrender;
mod turn;

use crate::rules::judge::Judge;
use crate::{Action, Order, PieceKind};

/// A verb gives up with `None` once it has recorded why it can go no further.
pub(super) fn dispatch(j: &mut Judge, action: &Action) -> Option<()> {
    match *action {
        Action::DeclareWar { by, on } => diplomacy::declare_war(j, by, on),
        Action::FormAlliance { between } => diplomacy::form_alliance(j, between),
        Action::BreakAlliance {
            by,
            with,
            refused_aid,
        } => diplomacy::break_alliance(j, by, with, refused_aid),
        Action::SignPact { between, turns } => diplomacy::sign_pact(j, between, turns),
        Action::CancelPact { between } => diplomacy::cancel_pact(j, between),
        Action::NegotiatePeace { between, term } => diplomacy::negotiate_peace(j, between, term),
        Action::Surrender { by, kind, ref to } => surrender::surrender(j, by, kind, to),
        Action::CaptureTerritory {
            by,
            ref territory,
            civilized,
        } => match territory {
            Some(name) => battles::capture(j, by, name, civilized),
            None => battles::capture_unnamed(j, by, civilized),
        },
        Action::BattleFor(ref battle) => battles::battle_for(j, battle),
        Action::LandBattle {
            ref winners,
            ref losers,
        } => battles::on_land(j, winners, losers),
        Action::NavalBattle {
            ref winners,
            ref losers,
        } => battles::at_sea(j, winners, losers),
        Action::Sink { by, ref ships } => battles::sink(j, by, ships),
        Action::DestroyFort { by, ref fort } => battles::put_down(j, by, PieceKind::Fort, fort),
        Action::DefendFort { ref fort, by } => battles::defend_fort(j, fort, by),
        Action::DamagePort { ref port, ch, by } => battles::damage_port(j, port, ch, by),
        Action::LoseUnits {
            nation,
            ref units,
            supply_points,
        } => land::lose_units(j, nation, units, supply_points),
        Action::ViolateClaim { by, against } => incidents::violate_claim(j, by, against),
        Action::DefendAgainstNonBelligerent { by, against } => incidents::defend(j, by, against),
        Action::HostAllyAttack { by, ally, against } => incidents::host(j, by, ally, against),
        Action::Intern { by, owner } => incidents::intern(j, by, owner),
        Action::CollectIncome {
            nation,
            spaces,
            other,
        } => money::collect(j, nation, spaces, other),
        Action::Build {
            nation,
            item,
            count,
            ref name,
            eligible,
        } => money::build(
            j,
            nation,
            Order {
                name: name.clone(),
                ..Order::new(item, count)
            },
            eligible,
        ),
        Action::JoinFleet {
            nation,
            ref fleet,
            ref ships,
        } => fleets::join(j, nation, fleet, ships),
        Action::LeaveFleet { nation, ref ships } => fleets::leave(j, nation, ships),
        Action::MoveFleet {
            nation,
            ref fleet,
            zones,
            troops,
        } => fleets::sail(j, nation, fleet, zones, troops),
        Action::Intercept { sea, modes, roll } => battles::intercept(j, sea, modes, roll),
        Action::Fire {
            ref by,
            ref at,
            roll,
            solid_roll,
        } => shots::fire(j, by, at, roll, solid_roll),
        Action::Volley {
            ref shots,
            ref credit,
        } => shots::volley(j, shots, credit),
        Action::LandModifiers {
            nation,
            ref units,
            enemy_artillery,
            casualties,
            natives_only,
        } => land::modifiers(j, nation, units, enemy_artillery, casualties, natives_only),
        Action::Score { ref points } => turn::score(j, points),
        Action::EndTurn { year } => turn::end_turn(j, year),
        Action::News { ref text } => adjust::news(j, text),
        Action::Adjust {
            ref reason,
            nation,
            money,
            chips,
            points,
            spaces,
            ref remove,
            ref set,
        } => {
            let entry = adjust::Entry {
                nation,
                money,
                chips,
                points,
                spaces,
            };
            adjust::adjust(j, reason, entry, remove.as_deref(), set.as_deref())
        }
    }
}
