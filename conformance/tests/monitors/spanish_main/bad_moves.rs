//! 5.81: a move that used an illegal tile is replayed or forfeit.

use main_rules::{Action, Chest, Marker, Name, Redo, TileState};

use super::log::Voyage;
use super::table::{actor, mover};
use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{allowed, granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban("5.81 a ship does not sail on from a bad move", 50, sails_on),
    Monitor::ban("5.81 a ship gains nothing from a bad move", 50, gains),
    Monitor::ban(
        "5.81 a bad move is undone before the turn passes",
        100,
        lets_it_stand,
    ),
    Monitor::ban("5.81 correcting the tile excuses nothing", 50, excuses),
    Monitor::ban(
        "5.81 a replay is made before the turn passes",
        100,
        skips_replay,
    ),
    Monitor::ban("5.81 a forfeit move is lost", 50, moves_after_forfeit),
    Monitor::new(
        "5.81 no bad move outlives a turn, even with no way back",
        500,
        none_outlives_a_turn,
    ),
    Monitor::new(
        "5.81 undoing takes back the move and its gains, and no more",
        200,
        undoes,
    ),
    Monitor::new(
        "5.81 whatever used an illegal tile can be undone",
        300,
        may_undo,
    ),
    Monitor::new("5.81 any legal move may be the replay", 100, may_replay),
];

impl Moment {
    fn is_unfit(&self, tile: &Name) -> bool {
        !self.is(tile, TileState::Explored)
    }

    /// How many moves the ship made before its first bad one.
    pub(super) fn first_bad_move(&self, ship: Marker) -> Option<usize> {
        let mut voyages = self.log(ship)?.voyages.iter();
        voyages.position(|voyage| voyage.tiles().any(|tile| self.is_unfit(tile)))
    }

    pub(super) fn has_bad_move(&self, ship: Marker) -> bool {
        self.first_bad_move(ship).is_some()
    }

    /// That move and all that follow it.
    fn lost_moves(&self, ship: Marker) -> &[Voyage] {
        self.first_bad_move(ship)
            .map_or(&[], |first| &self.notes.ships[&ship].voyages[first..])
    }

    /// Whether the move began where no tile lies face up now. The sheet gives no way back there, so
    /// the referee is asked.
    fn has_no_way_back(&self, ship: Marker) -> bool {
        let gone = |tile| self.is(tile, TileState::Blank) || self.is(tile, TileState::Unexplored);
        self.lost_moves(ship)
            .first()
            .and_then(|voyage| voyage.from.as_ref())
            .is_some_and(gone)
    }

    /// Whether undoing would cost the ship this chest.
    pub(super) fn gives_up(&self, ship: Marker, (chest, moves): &(Chest, usize)) -> bool {
        let mut used = chest.anchorage.iter().chain([&chest.from]);
        used.any(|tile| self.is_unfit(tile))
            || self
                .first_bad_move(ship)
                .is_some_and(|first| *moves > first)
    }

    /// Whether undoing would recall the ship's party.
    pub(super) fn loses_party(&self, ship: Marker) -> bool {
        let log = &self.notes.ships[&ship];
        let sent_since = self.lost_moves(ship).iter().any(|voyage| voyage.party_sent);
        log.party.as_ref().is_some_and(|party| {
            sent_since
                || party
                    .from
                    .iter()
                    .chain([&party.tile])
                    .any(|tile| self.is_unfit(tile))
        })
    }

    fn chests_to_give_up(&self, ship: Marker) -> usize {
        let chests = self.notes.ships[&ship].chests.iter();
        chests.filter(|chest| self.gives_up(ship, chest)).count()
    }

    /// Whether an `undo-move` gives up a replay. A collection may then be left for a second one.
    pub(super) fn gives_up_replay(&self, ship: Marker, replay: Option<bool>) -> bool {
        self.turn_of(ship).redo == Some(Redo::Owed) && replay == Some(false)
    }

    pub(super) fn has_anything_to_undo(&self, ship: Marker) -> bool {
        self.has_bad_move(ship) || self.loses_party(ship) || self.chests_to_give_up(ship) > 0
    }
}

fn sails_on(now: &Moment, step: &Action) -> bool {
    mover(step).is_some_and(|ship| now.has_bad_move(ship))
}

fn gains(now: &Moment, step: &Action) -> bool {
    match *step {
        Action::BattleResult { ship, .. } => now.has_bad_move(ship) && !now.has_no_way_back(ship),
        Action::Refill { ship, .. } | Action::Carry { ship, .. } => now.has_bad_move(ship),
        _ => mover(step).is_none() && actor(step).is_some_and(|ship| now.has_bad_move(ship)),
    }
}

fn lets_it_stand(now: &Moment, step: &Action) -> bool {
    let stands = |ship| now.has_anything_to_undo(ship) && !now.has_no_way_back(ship);
    *step == Action::EndTurn && now.markers().any(stands)
}

fn none_outlives_a_turn(history: &History) -> Seen {
    let step = history
        .last()
        .filter(|step| *step.action == Action::EndTurn)?;
    let clean = |ship| !step.before.has_anything_to_undo(ship);
    holds(step.before.markers().all(clean), "the turn passed")
}

fn excuses(now: &Moment, step: &Action) -> bool {
    let Action::CorrectTile { tile } = step else {
        return false;
    };
    now.notes.ships.values().any(|log| {
        let sailed = log.voyages.iter().flat_map(Voyage::tiles);
        let chests = log.chests.iter();
        let collected = chests.flat_map(|(chest, _)| chest.anchorage.iter().chain([&chest.from]));
        let sought = log
            .party
            .iter()
            .flat_map(|party| party.from.iter().chain([&party.tile]));
        sailed
            .chain(collected)
            .chain(sought)
            .any(|used| used == tile)
    })
}

fn skips_replay(now: &Moment, step: &Action) -> bool {
    *step == Action::EndTurn
        && now
            .markers()
            .any(|ship| now.turn_of(ship).redo == Some(Redo::Owed))
}

fn moves_after_forfeit(now: &Moment, step: &Action) -> bool {
    mover(step).is_some_and(|ship| now.turn_of(ship).redo == Some(Redo::Forfeit))
}

fn undoes(history: &History) -> Seen {
    let step = history.last()?;
    let &Action::UndoMove { ship, replay } = step.action else {
        return None;
    };
    let before = step.before;
    let (was, is) = (before.ship(ship), step.after.ship(ship));
    if before.gives_up_replay(ship, replay) {
        return holds(is.tile == was.tile, "giving up a replay moved the ship");
    }
    if !before.has_anything_to_undo(ship) {
        return holds(false, "a good move was taken back");
    }
    let place = match before.lost_moves(ship).first() {
        Some(bad) => (&bad.from, bad.from_toc),
        None => (&was.tile, was.toc),
    };
    if (&is.tile, is.toc) != place {
        return holds(false, "the ship is in the wrong place");
    }
    if (was.treasure - is.treasure) as usize != before.chests_to_give_up(ship) {
        return holds(false, "the wrong chests were given up");
    }
    if is.party != was.party.clone().filter(|_| !before.loses_party(ship)) {
        return holds(false, "the party is in the wrong place");
    }
    let unmoved = |other| other == ship || before.berth(other) == step.after.berth(other);
    holds(before.markers().all(unmoved), "another ship was moved")
}

fn may_undo(history: &History) -> Seen {
    let now = history.now();
    // Another ship's battle comes first.
    let waits = |ship| {
        now.markers()
            .any(|other| other != ship && now.turn_of(other).battle)
    };
    let ships = now
        .markers()
        .filter(|&ship| now.has_anything_to_undo(ship) && !waits(ship));
    let undo = |ship| {
        [false, true].map(|replay| Action::UndoMove {
            ship,
            replay: Some(replay),
        })
    };
    let seen = ships.map(|ship| allowed(history, undo(ship), "it is neither replayed nor forfeit"));
    seen.flatten().reduce(Result::and)
}

fn may_replay(history: &History) -> Seen {
    let now = history.now();
    let owing = now.markers().filter(|&ship| {
        now.turn_of(ship).redo == Some(Redo::Owed) && !now.has_anything_to_undo(ship)
    });
    let moves = |ship| {
        let tiles = now.beside(ship, TileState::Explored);
        let moves = tiles.map(move |tile| Action::Move {
            ship,
            path: vec![tile.clone()],
        });
        moves.chain(now.berth(ship).map(|_| Action::SailHome { ship }))
    };
    granted(history, owing.flat_map(moves))
}
