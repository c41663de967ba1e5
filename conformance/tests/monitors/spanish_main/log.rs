//! What an onlooker would write down of each ship and player, from the steps alone.

use std::collections::BTreeMap;

use main_rules::{
    Action, Arrival, Chest, LastMove, Marker, Name, Party, Player, Position, Redo, Ship, Toc,
};

use super::table::mover;
use super::{Main, Moment};
use crate::monitors::harness::Notes;

#[derive(Clone)]
pub struct Log {
    pub ships: BTreeMap<Marker, ShipLog>,
    pub players: BTreeMap<Name, PlayerLog>,
}

/// What a player has done since their latest turn began.
#[derive(Clone, Copy, Default)]
pub struct PlayerLog {
    pub interest: u32,
    pub refilled: bool,
    pub part_one_over: bool,
}

#[derive(Clone)]
pub struct ShipLog {
    pub turn: ShipTurn,
    /// Oldest first.
    pub voyages: Vec<Voyage>,
    pub party: Option<Party>,
    /// Each with the number of moves that had begun when it was loaded.
    pub chests: Vec<(Chest, usize)>,
}

/// What a ship has done in the turn being played.
#[derive(Clone, Copy, Default)]
pub struct ShipTurn {
    pub arrived: Option<Arrival>,
    /// Its latest move belongs to this turn.
    pub moved: bool,
    pub battle: bool,
    pub leaving: bool,
    pub redo: Option<Redo>,
}

/// One turn's move of a ship.
#[derive(Clone)]
pub struct Voyage {
    pub from: Option<Name>,
    pub from_toc: Option<Toc>,
    pub entered: Vec<Name>,
    pub party_sent: bool,
}

impl Voyage {
    pub fn tiles(&self) -> impl Iterator<Item = &Name> {
        self.from.iter().chain(&self.entered)
    }
}

impl ShipLog {
    fn stated(ship: &Ship) -> Self {
        let turn = ship.this_turn;
        let voyage = |last: &LastMove| Voyage {
            from: last.from.clone(),
            from_toc: last.from_toc,
            entered: last.path.clone(),
            party_sent: last.party_sent,
        };
        let dated = |chest: &Chest| match chest.since_move {
            true => (chest.clone(), ship.moves().count()),
            false => (chest.clone(), chest.after_move.map_or(0, usize::from)),
        };
        Self {
            turn: ShipTurn {
                arrived: turn.arrived,
                moved: turn.moved || turn.arrived.is_some(),
                battle: turn.battle,
                leaving: turn.leaving,
                redo: turn.redo,
            },
            voyages: ship.moves().map(voyage).collect(),
            party: ship.party.clone(),
            chests: ship.chests.iter().map(dated).collect(),
        }
    }

    fn begin_move(&mut self, ship: &Ship) {
        self.voyages.push(Voyage {
            from: ship.tile.clone(),
            from_toc: ship.toc,
            entered: Vec::new(),
            party_sent: false,
        });
        self.turn.moved = true;
    }

    fn load(&mut self, chest: Chest) {
        self.chests.push((chest, self.voyages.len()));
    }

    /// Whether its next leg cannot be part of the move before.
    fn starts_afresh(&self) -> bool {
        self.voyages.is_empty() || self.turn.redo == Some(Redo::Owed)
    }

    fn enter(&mut self, tiles: &[Name]) {
        let latest = self.voyages.last_mut().unwrap();
        latest.entered.extend_from_slice(tiles);
    }
}

impl PlayerLog {
    fn stated(position: &Position, name: &Name) -> Self {
        let player = position.players.get(name).copied();
        let Player {
            interest,
            refilled,
            part_one_over,
            ..
        } = player.unwrap_or_default();
        let mut ships = position.ships.values();
        let moved = ships.any(|ship| ship.player == *name && ShipLog::stated(ship).turn.moved);
        Self {
            interest,
            refilled,
            part_one_over: part_one_over || moved,
        }
    }
}

impl Notes<Main> for Log {
    fn open(position: &Position) -> Self {
        let ship = |(marker, ship): (&Marker, _)| (*marker, ShipLog::stated(ship));
        let player = |name: &Name| (name.clone(), PlayerLog::stated(position, name));
        Self {
            ships: position.ships.iter().map(ship).collect(),
            players: position.seats.iter().map(player).collect(),
        }
    }

    fn next(before: &Moment, action: &Action, after: &Position) -> Self {
        let mut log = before.notes.clone();
        match action {
            Action::Adjust {
                seats: None,
                round: None,
                to_play: None,
                players,
                ships,
                ..
            } => {
                for (marker, ship) in &after.ships {
                    if ships.contains_key(marker) {
                        log.ships.insert(*marker, ShipLog::stated(ship));
                        log.player(&ship.player).part_one_over =
                            PlayerLog::stated(after, &ship.player).part_one_over;
                    }
                    // Taking its enemy away may end another ship's battle.
                    log.ship(*marker).turn.battle = ship.this_turn.battle;
                }
                for name in players.keys() {
                    log.players
                        .insert(name.clone(), PlayerLog::stated(after, name));
                }
            }
            Action::Adjust { .. } => return Self::open(after),
            Action::EndTurn => {
                for ship in log.ships.values_mut() {
                    ship.turn = ShipTurn::default();
                }
                *log.player(after.to_play.as_ref().unwrap()) = PlayerLog::default();
            }
            Action::EarnInterest { player, .. } => {
                let paid = after.players[player].silver - before.position.players[player].silver;
                log.player(player).interest += paid;
            }
            Action::Refill { ship, .. } => {
                log.player(&before.ship(*ship).player).refilled = true;
                log.ship(*ship).turn.leaving = true;
            }
            Action::LandHo { reveals, .. }
                if reveals.blank && before.game.given().land_ho_again == Some(true) => {}
            Action::LandHo { ship, reveals, .. } if reveals.blank => {
                log.ship(*ship).turn.arrived = Some(Arrival::LandHo);
                log.sailed(before, *ship);
            }
            Action::LandHo { ship, tile, .. } => {
                log.arrive(before, *ship, tile, Arrival::LandHo, after);
            }
            Action::Landfall { ship, tile } => {
                log.arrive(before, *ship, tile, Arrival::Landfall, after);
            }
            Action::BattleResult { ship, .. } => log.ship(*ship).turn.battle = false,
            Action::Move { ship, path } => {
                let own = log.ship(*ship);
                if !own.turn.moved || own.starts_afresh() {
                    own.begin_move(before.ship(*ship));
                }
                own.enter(path);
                log.sailed(before, *ship);
            }
            Action::SailHome { ship } => {
                let own = log.ship(*ship);
                // Leaving completes the move that brought the ship to the edge.
                if own.starts_afresh() {
                    own.begin_move(before.ship(*ship));
                }
                own.turn.leaving = false;
                log.sailed(before, *ship);
            }
            Action::UndoMove { ship, replay } => log.undo(before, *ship, *replay, after),
            Action::LoadTreasure { ship, .. } => {
                let tile = before.ship(*ship).tile.clone().unwrap();
                log.ship(*ship).load(Chest::new(tile));
            }
            Action::SendParty { ship, tile } => {
                let (sender, now) = (before.ship(*ship), &before.position);
                let mut party = Party::new(tile.clone(), now.round);
                party.from = sender.tile.clone();
                party.during = now.to_play.clone().filter(|name| *name != sender.player);
                let own = log.ship(*ship);
                own.party = Some(party);
                if let Some(latest) = own.voyages.last_mut() {
                    latest.party_sent = true;
                }
            }
            Action::ReturnParty { ship, empty_handed } => {
                let own = log.ship(*ship);
                let tile = own.party.take().unwrap().tile;
                if !empty_handed && before.position.tiles[&tile].treasure {
                    let mut chest = Chest::new(tile);
                    chest.anchorage = before.ship(*ship).tile.clone();
                    own.load(chest);
                }
            }
            _ => {}
        }
        // A refill may bind a ship again, once a replay has brought it back to the edge.
        if let Some(ship) = mover(action).filter(|&ship| before.owes_an_earlier_move(ship)) {
            log.ship(ship).turn.leaving = after.ships[&ship].this_turn.leaving;
        }
        log.ships
            .retain(|marker, _| after.ships.contains_key(marker));
        log
    }
}

impl Log {
    fn ship(&mut self, marker: Marker) -> &mut ShipLog {
        self.ships.get_mut(&marker).unwrap()
    }

    fn player(&mut self, name: &Name) -> &mut PlayerLog {
        self.players.get_mut(name).unwrap()
    }

    fn arrive(&mut self, before: &Moment, ship: Marker, at: &Name, by: Arrival, after: &Position) {
        let own = self.ship(ship);
        own.begin_move(before.ship(ship));
        own.enter(std::slice::from_ref(at));
        own.turn.arrived = Some(by);
        own.turn.battle = super::arrival::meets_enemy(&before.game, after, ship);
        self.sailed(before, ship);
    }

    /// A replay of an earlier turn's move leaves the present turn unspent.
    fn sailed(&mut self, before: &Moment, ship: Marker) {
        let turn = &mut self.ship(ship).turn;
        if before.owes_an_earlier_move(ship) {
            (turn.arrived, turn.moved, turn.redo) = (None, false, None);
            return;
        }
        turn.redo = turn.redo.map(|_| Redo::Replayed);
        self.player(&before.ship(ship).player).part_one_over = true;
    }

    fn undo(&mut self, before: &Moment, ship: Marker, replay: Option<bool>, after: &Position) {
        let first_bad = before.first_bad_move(ship);
        let bad_move = first_bad.is_some();
        let gives_up_replay = before.gives_up_replay(ship, replay);
        let own = self.ship(ship);
        if gives_up_replay {
            let ShipLog { chests, party, .. } = ShipLog::stated(&after.ships[&ship]);
            (own.chests, own.party) = (chests, party);
        } else {
            own.chests.retain(|chest| !before.gives_up(ship, chest));
            own.party.take_if(|_| before.loses_party(ship));
        }
        if let Some(first_bad) = first_bad.filter(|_| !gives_up_replay) {
            let stands = !matches!(own.turn.redo, Some(Redo::Owed | Redo::Forfeit));
            own.turn.moved &= stands && first_bad + 1 == own.voyages.len();
            own.voyages.truncate(first_bad);
            (own.turn.arrived, own.turn.battle) = (None, false);
        }
        if bad_move || gives_up_replay {
            own.turn.redo = match replay {
                Some(true) => Some(Redo::Owed),
                _ => own.turn.moved.then_some(Redo::Forfeit),
            };
        }
        // The sheet does not say whether a refill still binds a ship that is put back.
        own.turn.leaving = after.ships[&ship].this_turn.leaving;
    }
}
