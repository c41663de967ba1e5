//! Shore parties (the second entry numbered 5.84).

use super::findings::Report;
use super::judge::{Judge, OnMain};
use crate::sheet::figures::PARTY_ROUNDS;
use crate::{
    Basis, Clause, FullRound, Marker, Name, Need, Party, Readings, Ship, Tile, TileState, Violation,
};

/// 5.84: a party sets off only once the tile with the treasure is laid.
pub(super) fn tile_laid(j: &mut Judge<'_>, ship: Marker, name: &Name, tile: &Tile) {
    j.cite(Clause::ShoreParty);
    let state = tile.state;
    if !state.is_face_up() {
        let breach = Violation::NotLaid {
            ship,
            tile: name.clone(),
            state,
        };
        j.illegal_by(breach, |_| {
            (state == TileState::Unexplored).then_some(Basis::LaidIsFaceUp)
        });
    }
}

/// 5.84: a party comes back only after one full round. Says whether that is up.
pub(super) fn full_round(j: &mut Judge<'_>, here: OnMain<'_>, party: &Party) -> bool {
    j.cite(Clause::ShoreParty);
    let due = is_due(j, here.ship, party);
    if !due {
        let breach = Violation::PartyTooSoon {
            ship: here.marker,
            player: here.ship.player.clone(),
            sent: party.round,
            back: round_back(j.readings, party.round),
        };
        j.illegal_as_read(breach, Basis::RoundFromSettingOff);
    }
    due
}

/// The first round in whose turn a party may return.
pub(super) fn round_back(readings: Readings, sent: u32) -> u64 {
    match readings.full_round {
        FullRound::OwnNextTurn => u64::from(sent) + PARTY_ROUNDS,
        FullRound::WholeRound => u64::from(sent) + PARTY_ROUNDS + 1,
    }
}

fn is_due(j: &Judge<'_>, ship: &Ship, party: &Party) -> bool {
    let latest = j.state.latest_round_of(&ship.player);
    latest.is_some_and(|round| u64::from(round) >= round_back(j.readings, party.round))
}

/// Whether the ship has a party that could come aboard now.
pub(super) fn can_return(j: &Judge<'_>, here: OnMain<'_>) -> bool {
    here.ship.party.as_ref().is_some_and(|party| {
        is_due(j, here.ship, party)
            && (*here.at == party.tile || j.facts.adjacent(here.at, &party.tile))
    })
}

/// 5.84 does not say whether a ship may sail while its party is away.
pub(super) fn party_aboard(j: &mut Judge<'_>, here: OnMain<'_>) {
    let ship = here.marker;
    if let Some(party) = &here.ship.party {
        j.cite(Clause::ShoreParty);
        j.allowed(
            j.facts.given.sail_without_party,
            || Need::SailWithoutParty { ship },
            || Violation::SailsWithoutParty {
                ship,
                tile: party.tile.clone(),
            },
        );
    }
}

/// 5.84 does not say whether two parties may seek one treasure.
pub(super) fn no_rival_party(j: &mut Judge<'_>, name: &Name) {
    if let Some(rival) = j.state.parties_on(name).next() {
        j.allowed(
            j.facts.given.rival_parties,
            || Need::RivalParties { tile: name.clone() },
            || Violation::RivalParty {
                tile: name.clone(),
                rival,
            },
        );
    }
}
