//! The rules. A verb in `steps/` finds its pieces, calls the clauses in order and says what
//! happens. The other files decide the clauses, and call no verb.
//!
//! A verb goes on after a breach, so that every one is listed. It returns `None` only when it
//! cannot go on, having said why.

mod adjust;
mod arrival;
mod cards;
mod cargo;
pub(crate) mod duties;
mod facts;
pub(crate) mod findings;
pub(crate) mod judge;
mod money;
mod numbering;
pub(crate) mod position;
mod route;
mod ship_ahoy;
mod shore_party;
mod steps;
mod tiles;
mod undoing;
pub(crate) mod warnings;

use crate::Action;
use judge::Judge;
use steps::{arriving, challenge, collecting, laying, leaving, paying, sailing, turns};

/// Rules on one step.
pub(crate) fn judge(j: &mut Judge<'_>, action: &Action) {
    match action {
        Action::LandHo {
            ship,
            tile,
            reveals,
        } => arriving::land_ho(j, *ship, tile, *reveals),
        Action::Landfall { ship, tile } => arriving::landfall(j, *ship, tile),
        Action::BattleResult { ship, sunk, fort } => arriving::battle_result(j, *ship, sunk, *fort),
        Action::Move { ship, path } => sailing::sail(j, *ship, path),
        Action::UndoMove { ship, replay } => sailing::undo(j, *ship, *replay),
        Action::Explore {
            ship,
            tile,
            reveals,
        } => laying::explore(j, *ship, tile, *reveals),
        Action::FillBlank {
            tile,
            treasure,
            fort,
        } => laying::fill_blank(j, tile, *treasure, *fort),
        Action::MarkIllegal { tile } => laying::mark_illegal(j, tile),
        Action::CorrectTile { tile } => laying::correct(j, tile),
        Action::LoadTreasure { ship, owner } => collecting::load(j, *ship, owner.as_ref()),
        Action::Carry {
            ship,
            owner,
            treasure,
            cannon,
        } => collecting::carry(j, *ship, owner, *treasure, *cannon),
        Action::SendParty { ship, tile } => collecting::send_party(j, *ship, tile),
        Action::ReturnParty { ship, empty_handed } => {
            collecting::return_party(j, *ship, *empty_handed)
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
            let challenge = challenge::Challenge {
                challenger,
                challenged,
                declined_by,
                damage,
                can_take,
                strikes,
                fights_on,
            };
            challenge::settle(j, challenge)
        }
        Action::Lend { from, to, silver } => paying::lend(j, from, to, *silver),
        Action::Give { from, to, silver } => paying::give(j, from, to, *silver),
        Action::EarnInterest { player, silver } => paying::earn_interest(j, player, *silver),
        Action::EndTurn => turns::end(j),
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
}
