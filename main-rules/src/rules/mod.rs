//! The rules, a file for each topic.
//!
//! A rule reads the state and tells the [`Judge`] all that it finds. It returns `None` only when
//! it cannot go on, having said why.

mod adjust;
mod arrival;
mod judge;
mod leaving;
mod money;
mod movement;
mod position;
mod ship_ahoy;
mod tiles;
mod treasure;
mod turn;

use crate::state::{Facts, State};
use crate::{Action, Outcome, Readings, Refusal};
use judge::Judge;
pub(crate) use leaving::cards_short;
pub(crate) use money::interest_left;
pub(crate) use position::faults;
pub(crate) use turn::duties;

/// Rules on one step.
pub(crate) fn rule(
    state: &State,
    facts: &Facts,
    readings: Readings,
    action: &Action,
) -> Result<Outcome, Refusal> {
    let mut judge = Judge::new(state, facts, readings);
    let j = &mut judge;
    match action {
        Action::LandHo {
            ship,
            tile,
            reveals,
        } => arrival::land_ho(j, *ship, tile, *reveals),
        Action::Landfall { ship, tile } => arrival::landfall(j, *ship, tile),
        Action::BattleResult { ship, sunk, fort } => arrival::battle_result(j, *ship, sunk, *fort),
        Action::Move { ship, path } => movement::sail(j, *ship, path),
        Action::UndoMove { ship, replay } => movement::undo(j, *ship, *replay),
        Action::Explore {
            ship,
            tile,
            reveals,
        } => tiles::explore(j, *ship, tile, *reveals),
        Action::FillBlank {
            tile,
            treasure,
            fort,
        } => tiles::fill_blank(j, tile, *treasure, *fort),
        Action::MarkIllegal { tile } => tiles::mark_illegal(j, tile),
        Action::CorrectTile { tile } => tiles::correct(j, tile),
        Action::LoadTreasure { ship, owner } => treasure::load(j, *ship, owner.as_ref()),
        Action::Carry {
            ship,
            owner,
            treasure,
            cannon,
        } => treasure::carry(j, *ship, owner, *treasure, *cannon),
        Action::SendParty { ship, tile } => treasure::send_party(j, *ship, tile),
        Action::ReturnParty { ship, empty_handed } => {
            treasure::return_party(j, *ship, *empty_handed)
        }
        Action::Refill { ship, draws } => leaving::refill(j, *ship, draws.as_deref()),
        Action::ShowBacks { player, modifiers } => leaving::show_backs(j, player, *modifiers),
        Action::SailHome { ship } => leaving::sail_home(j, *ship),
        &Action::ShipAhoy {
            challenger,
            challenged,
            declined_by,
            damage,
            can_take,
            strikes,
            fights_on,
        } => {
            let challenge = ship_ahoy::Challenge {
                challenger,
                challenged,
                declined_by,
                damage,
                can_take,
                strikes,
                fights_on,
            };
            ship_ahoy::settle(j, challenge)
        }
        Action::Lend { from, to, silver } => money::lend(j, from, to, *silver),
        Action::Give { from, to, silver } => money::give(j, from, to, *silver),
        Action::EarnInterest { player, silver } => money::earn_interest(j, player, *silver),
        Action::EndTurn => turn::end(j),
        Action::Adjust {
            reason,
            seats,
            round,
            to_play,
            players,
            ships,
            tiles,
        } => {
            let (seats, round, to_play) = (seats.as_deref(), *round, to_play.as_ref());
            let changes = adjust::Changes {
                seats,
                round,
                to_play,
                players,
                ships,
                tiles,
            };
            adjust::adjust(j, reason, &changes)
        }
    };
    judge.verdict()
}
