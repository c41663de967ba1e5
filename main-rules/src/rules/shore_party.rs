//! Shore parties (the second entry numbered 5.84).

use super::findings::Report;
use super::judge::{Judge, OnMain};
use crate::questions::party_back;
use crate::state::State;
use crate::{Basis, Clause, Marker, Name, Need, Party, Readings, Ship, Tile, TileState, Violation};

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

/// 5.84: a party comes back only after one full round.
pub(super) fn full_round(j: &mut Judge<'_>, here: OnMain<'_>, party: &Party) {
    j.cite(Clause::ShoreParty);
    if !is_due(j, here.ship, party) {
        let breach = Violation::PartyTooSoon {
            ship: here.marker,
            player: here.ship.player.clone(),
            sent: party.round,
            back: round_back(j.state, j.readings, here.ship, party),
        };
        let reading = if party.during.is_some() {
            Basis::PartyFromRealTurn
        } else {
            Basis::RoundFromSettingOff
        };
        j.illegal_as_read(breach, reading);
    }
}

/// The first round in whose turn a party may return.
pub(super) fn round_back(state: &State, readings: Readings, ship: &Ship, party: &Party) -> u64 {
    let seat = |name| state.seats.find(name);
    let after_own_turn = party
        .during
        .as_ref()
        .is_some_and(|during| seat(during) > seat(&ship.player));
    party_back(party.round, after_own_turn, readings.full_round)
        .value
        .round
}

fn is_due(j: &Judge<'_>, ship: &Ship, party: &Party) -> bool {
    let latest = j.state.latest_round_of(&ship.player);
    latest.is_some_and(|round| u64::from(round) >= round_back(j.state, j.readings, ship, party))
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

/// The same for a ship that is to leave later in the turn: a party that is due can first come aboard.
pub(super) fn party_aboard_in_time(j: &mut Judge<'_>, here: OnMain<'_>) {
    match here
        .ship
        .party
        .as_ref()
        .filter(|party| is_due(j, here.ship, party))
    {
        Some(party) if *here.at == party.tile => {}
        Some(party) if j.facts.given.sail_without_party != Some(true) => {
            j.with_touching(here.at, &party.tile, |j, in_reach| {
                if !in_reach {
                    party_aboard(j, here);
                }
            })
        }
        Some(_) => {}
        None => party_aboard(j, here),
    }
}

/// 5.84 does not say whether two parties may seek one treasure.
pub(super) fn no_rival_party(j: &mut Judge<'_>, ship: Marker, name: &Name) {
    if let Some(rival) = j.state.parties_on(name).find(|rival| *rival != ship) {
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

/// 5.84 does not say whether a party that is away already holds its chest.
pub(super) fn chest_sought(j: &mut Judge<'_>, name: &Name) {
    j.legal_by(|j| {
        let ship = j.state.parties_on(name).next()?;
        Some(Basis::ChestStaysOnTile { ship })
    });
}
