//! The two entries numbered 5.84.

use main_rules::{Action, FullRound, Marker, Name, Position, TileState};

use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "5.84/carry nothing is carried for another",
        50,
        carries_for_another,
    ),
    Monitor::ban(
        "5.84/load a party waits until the tile is laid",
        10,
        sets_off_too_soon,
    ),
    Monitor::ban(
        "5.84/load a party is away for a full round",
        50,
        returns_too_soon,
    ),
    Monitor::ban(
        "5.84/load the base rules on parties are kept",
        50,
        breaks_a_given_rule,
    ),
    Monitor::new("5.84/load a chest is moved, never made", 300, chests_add_up),
    Monitor::new(
        "5.84/load a party may set off for a laid tile",
        1000,
        may_set_off,
    ),
    Monitor::new(
        "5.84/load a party may return after its round",
        50,
        may_return,
    ),
];

impl Moment {
    fn party_tile(&self, ship: Marker) -> Option<&Name> {
        Some(&self.log(ship)?.party.as_ref()?.tile)
    }

    /// Where the ship's party is, if the chest is still there.
    pub(super) fn chest_ashore(&self, ship: Marker) -> Option<&Name> {
        self.party_tile(ship).filter(|tile| self.has_chest(tile))
    }
}

fn carries_for_another(now: &Moment, step: &Action) -> bool {
    match step {
        Action::Carry { ship, owner, .. }
        | Action::LoadTreasure {
            ship,
            owner: Some(owner),
        } => now.owner(*ship) != Some(owner),
        _ => false,
    }
}

fn sets_off_too_soon(now: &Moment, step: &Action) -> bool {
    matches!(step, Action::SendParty { tile, .. }
        if now.is(tile, TileState::Unexplored) || now.is(tile, TileState::Blank))
}

fn returns_too_soon(now: &Moment, step: &Action) -> bool {
    let &Action::ReturnParty { ship, .. } = step else {
        return false;
    };
    let party = now.log(ship).and_then(|log| log.party.as_ref());
    party.is_some_and(|party| {
        let player = &now.ship(ship).player;
        let seat = |name| now.position.seats.iter().position(|seat| seat == name);
        // Its player's next turn comes less than a round after a later seat's.
        let late = party
            .during
            .as_ref()
            .is_some_and(|name| seat(name) > seat(player));
        let longer = now.game.readings().full_round == FullRound::WholeRound;
        u64::from(now.latest_round(player)) <= u64::from(party.round) + u64::from(late || longer)
    })
}

fn breaks_a_given_rule(now: &Moment, step: &Action) -> bool {
    let given = now.game.given();
    match step {
        Action::Move { ship, .. } | Action::SailHome { ship } => {
            given.sail_without_party == Some(false) && now.party_tile(*ship).is_some()
        }
        Action::SendParty { ship, tile } => {
            let rival = |other| other != *ship && now.party_tile(other) == Some(tile);
            given.rival_parties == Some(false) && now.markers().any(rival)
        }
        _ => false,
    }
}

fn chests_add_up(history: &History) -> Seen {
    let step = history.last()?;
    let aboard = |position: &Position| -> u64 {
        position
            .ships
            .values()
            .map(|ship| u64::from(ship.treasure))
            .sum()
    };
    let ashore = |position: &Position| position.tiles.values().filter(|tile| tile.treasure).count();
    let (before, after) = (&step.before.position, &step.after.position);
    let all = |position| aboard(position) + ashore(position) as u64;
    let loaded = match *step.action {
        Action::LoadTreasure { .. } => true,
        Action::ReturnParty { ship, empty_handed } => {
            !empty_handed && step.before.chest_ashore(ship).is_some()
        }
        Action::UndoMove { .. } => return holds(all(after) <= all(before), "undoing made a chest"),
        _ => return None,
    };
    let moved = aboard(after) == aboard(before) + u64::from(loaded);
    holds(
        moved && all(after) == all(before),
        "a chest was made, lost or left",
    )
}

fn may_set_off(history: &History) -> Seen {
    let now = history.now();
    // A ship that is bound to leave could not wait for it.
    let ready = |&ship: &Marker| now.party_tile(ship).is_none() && !now.turn_of(ship).leaving;
    let parties = |ship| {
        let tiles = now
            .beside(ship, TileState::Explored)
            .filter(|tile| now.has_chest(tile));
        tiles.map(move |tile| Action::SendParty {
            ship,
            tile: tile.clone(),
        })
    };
    granted(history, now.free_ships().filter(ready).flat_map(parties))
}

fn may_return(history: &History) -> Seen {
    let now = history.now();
    let in_reach = now.free_ships().filter(|&ship| {
        let ends = now.berth(ship).zip(now.party_tile(ship));
        ends.is_some_and(|(berth, tile)| berth == tile || now.touch(berth, tile))
    });
    granted(
        history,
        in_reach.map(|ship| Action::ReturnParty {
            ship,
            empty_handed: false,
        }),
    )
}
