//! The charts as rules: one file for each topic. A rule reads the state and writes a ruling.

mod adjust;
mod battles;
mod builds;
mod chips;
mod diplomacy;
pub(crate) mod edit;
mod fleets;
mod gp;
mod gunnery;
mod income;
mod interception;
mod judge;
mod land;
mod surrender;
mod terms;
mod turn;
mod victory;

pub(crate) use gunnery::Combatant;
pub(crate) use income::bonus;
use judge::Ruling;

use crate::state::State;
use crate::{Action, Given, Outcome, Readings, Refusal};

/// Rules on one step. It changes nothing.
pub(crate) fn judge(
    state: &State,
    given: &Given,
    readings: Readings,
    action: &Action,
) -> Result<Outcome, Refusal> {
    let mut ruling = Ruling::new(state, given, readings);
    if !matches!(action, Action::Adjust { .. }) {
        victory::game_goes_on(&mut ruling);
    }
    // A rule gives up with `None` once it has recorded why it can go no further.
    dispatch(&mut ruling, action);
    victory::review(&mut ruling);
    ruling.verdict()
}

fn dispatch(r: &mut Ruling, action: &Action) -> Option<()> {
    match *action {
        Action::DeclareWar { by, on } => diplomacy::declare_war(r, by, on),
        Action::FormAlliance { between } => diplomacy::form_alliance(r, between),
        Action::BreakAlliance {
            by,
            with,
            refused_aid,
        } => diplomacy::break_alliance(r, by, with, refused_aid),
        Action::SignPact { between, turns } => diplomacy::sign_pact(r, between, turns),
        Action::CancelPact { between } => diplomacy::cancel_pact(r, between),
        Action::NegotiatePeace { between, term } => diplomacy::negotiate_peace(r, between, term),
        Action::Surrender { by, kind, ref to } => surrender::surrender(r, by, kind, to),
        Action::CaptureTerritory {
            by,
            ref territory,
            civilized,
        } => battles::capture(r, by, territory.as_ref(), civilized),
        Action::LandBattle {
            ref winners,
            ref losers,
        } => battles::on_land(r, winners, losers),
        Action::NavalBattle {
            ref winners,
            ref losers,
        } => battles::at_sea(r, winners, losers),
        Action::Sink { by, ref ships } => battles::sink(r, by, ships),
        Action::DestroyFort { by, ref fort } => battles::destroy_fort(r, by, fort),
        Action::DefendFort { ref fort } => battles::defend_fort(r, fort),
        Action::DamagePort { ref port, ch } => battles::damage_port(r, port, ch),
        Action::LoseUnits {
            nation,
            ref units,
            supply_points,
        } => land::lose_units(r, nation, units, supply_points),
        Action::ViolateClaim { by, against } => gp::violate_claim(r, by, against),
        Action::DefendAgainstNonBelligerent { by, against } => gp::defend(r, by, against),
        Action::HostAllyAttack { by, ally, against } => gp::host(r, by, ally, against),
        Action::Intern { by, owner } => gp::intern(r, by, owner),
        Action::CollectIncome {
            nation,
            spaces,
            other,
        } => income::collect(r, nation, spaces, other),
        Action::Build {
            nation,
            item,
            count,
            ref name,
            eligible,
        } => builds::build(
            r,
            builds::Purchase {
                nation,
                item,
                count,
                name: name.as_ref(),
                eligible,
            },
        ),
        Action::JoinFleet {
            nation,
            ref fleet,
            ref ships,
        } => fleets::join(r, nation, fleet, ships),
        Action::LeaveFleet { nation, ref ships } => fleets::leave(r, nation, ships),
        Action::MoveFleet {
            nation,
            ref fleet,
            zones,
            troops,
        } => fleets::sail(r, nation, fleet, zones, troops),
        Action::Intercept { sea, modes, roll } => interception::intercept(r, sea, modes, roll),
        Action::Fire {
            ref by,
            ref at,
            roll,
            solid_roll,
        } => gunnery::fire(r, by, at, roll, solid_roll),
        Action::Volley {
            ref shots,
            ref credit,
        } => gunnery::volley(r, shots, credit),
        Action::LandModifiers {
            nation,
            ref units,
            enemy_artillery,
            casualties,
            natives_only,
        } => land::modifiers(r, nation, units, enemy_artillery, casualties, natives_only),
        Action::Score { ref points } => victory::score(r, points),
        Action::EndTurn { year } => turn::end_turn(r, year),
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
            adjust::adjust(r, reason, entry, remove.as_deref(), set.as_deref())
        }
    }
}
