//! Starts and steps that dwell on bad moves, battles, shore parties and leaving.

use fastrand::Rng;
use main_rules::{
    Action, Card, Decliner, Face, Fort, FortFate, Hostility, Marker, Name, Player, Setup, Ship,
    Tile, TileState, Toc,
};
use serde_json::json;

use super::Moment;
use crate::monitors::harness::{one_in, pick};

/// A small Main, so that ships meet. The first `EDGE` tiles ring the rest.
const TILES: [&str; 7] = ["cape", "point", "reef", "bay", "sound", "lagoon", "hill"];
const EDGE: usize = 5;

/// A fact of the base game, which is now and then not given.
fn fact(rng: &mut Rng) -> Option<bool> {
    (!one_in(rng, 8)).then(|| rng.bool())
}

pub fn start(rng: &mut Rng) -> Setup {
    let mut setup = Setup::default();
    let Setup {
        given, position, ..
    } = &mut setup;
    given.gifts = fact(rng);
    given.chest_at_landfall = fact(rng);
    given.land_ho_again = fact(rng);
    given.sail_without_party = fact(rng);
    given.rival_parties = fact(rng);
    if rng.bool() {
        given.hostility = Hostility::OtherPlayer;
    }
    let mapped = rng.bool();
    for (index, name) in TILES.into_iter().enumerate() {
        let mut tile = Tile::default();
        tile.original_edge = (!one_in(rng, 20)).then_some(index < EDGE);
        tile.treasure = rng.bool();
        tile.fort = one_in(rng, 4).then_some(Fort(index as u32 + 3));
        if index > 0 && one_in(rng, 3) {
            tile.state = TileState::Unexplored;
        }
        position.tiles.insert(Name::new(name), tile);
        if mapped && index < EDGE {
            let beside = [(index + 1) % EDGE, EDGE + index % 2].map(|at| Name::new(TILES[at]));
            given.neighbours.insert(Name::new(name), beside.into());
        }
    }
    let fleets = [
        ("red", &[Marker::A, Marker::B][..]),
        ("blue", &[Marker::H, Marker::I]),
        ("gold", &[Marker::C]),
    ];
    position.round = 3;
    for (name, markers) in fleets.into_iter().take(rng.usize(2..=3)) {
        let mut player = Player::default();
        player.silver = 10;
        player.nation = markers[0].nation();
        (player.cards.functional, player.cards.modifier) = (rng.u32(..5), rng.u32(..3));
        position.seats.push(Name::new(name));
        position.players.insert(Name::new(name), player);
        for &marker in markers {
            let mut ship = Ship::new(Name::new(name));
            let (tile, face) = rng.choice(&position.tiles).unwrap();
            if face.state == TileState::Explored && !one_in(rng, 5) {
                ship.tile = Some(tile.clone());
            } else {
                ship.toc = rng.choice([Toc::LandHo, Toc::Landfall]);
            }
            position.ships.insert(marker, ship);
        }
    }
    setup
}

pub fn propose(now: &Moment, rng: &mut Rng) -> Option<Action> {
    let pressed = |&ship: &Marker| {
        let turn = now.turn_of(ship);
        now.has_anything_to_undo(ship)
            || turn.battle
            || turn.leaving
            || turn.redo.is_some()
            || now.may_act(ship) && now.ship(ship).party.is_some()
    };
    let urgent = pick(now.markers().filter(pressed), rng).filter(|_| rng.bool());
    let in_turn = pick(now.markers().filter(|&ship| now.may_act(ship)), rng);
    let ship = urgent.or(in_turn).filter(|_| !one_in(rng, 10));
    let ship = ship.or_else(|| pick(now.markers(), rng));
    match (ship, rng.u8(..20)) {
        (_, 0..=2) => Some(Action::EndTurn),
        (Some(ship), 3..=4) => on_tiles(now, ship, rng),
        (Some(ship), 5..=17) => by_ship(now, ship, rng),
        (Some(ship), 18) => base_game(now, ship, rng),
        _ => by_player(now, rng),
    }
}

/// Mostly one of `likely`, and otherwise any tile.
fn tile<'a>(
    now: &'a Moment,
    likely: impl Iterator<Item = &'a Name>,
    rng: &mut Rng,
) -> Option<Name> {
    let likely = pick(likely, rng).filter(|_| !one_in(rng, 6));
    likely
        .or_else(|| rng.choice(now.position.tiles.keys()))
        .cloned()
}

fn face(rng: &mut Rng) -> Face {
    let mut face = Face::default();
    face.blank = one_in(rng, 4);
    face.treasure = !face.blank && rng.bool();
    face.fort = (!face.blank && one_in(rng, 4)).then(|| Fort(rng.u32(0..=10)));
    face
}

fn on_tiles(now: &Moment, ship: Marker, rng: &mut Rng) -> Option<Action> {
    let log = now.log(ship)?;
    let sailed = log.voyages.iter().flat_map(|voyage| voyage.tiles());
    let collected = log.chests.iter().map(|(chest, _)| &chest.from);
    let used = sailed
        .chain(collected)
        .chain(log.party.iter().map(|party| &party.tile));
    let illegal = pick(now.tiles_that_are(TileState::Illegal), rng).cloned();
    let blank = pick(now.tiles_that_are(TileState::Blank), rng).cloned();
    Some(match (illegal, blank) {
        (Some(tile), _) if !one_in(rng, 4) => Action::CorrectTile { tile },
        (_, Some(tile)) if one_in(rng, 3) => Action::FillBlank {
            tile,
            treasure: rng.bool(),
            fort: None,
        },
        _ => Action::MarkIllegal {
            tile: tile(now, used, rng)?,
        },
    })
}

fn by_ship(now: &Moment, ship: Marker, rng: &mut Rng) -> Option<Action> {
    let (turn, state) = (now.turn_of(ship), now.ship(ship));
    let to_undo = now.has_anything_to_undo(ship);
    if to_undo && rng.bool() || turn.redo.is_some() && one_in(rng, 8) || one_in(rng, 60) {
        let replay = (!one_in(rng, 10)).then(|| !one_in(rng, 3));
        return Some(Action::UndoMove { ship, replay });
    }
    if turn.battle && rng.bool() {
        let there = now
            .markers()
            .filter(|&other| now.berth(other) == now.berth(ship));
        let sunk = there.filter(|_| one_in(rng, 6)).collect();
        let fort = rng
            .choice([FortFate::Destroyed, FortFate::Captured])
            .filter(|_| one_in(rng, 4));
        return Some(Action::BattleResult { ship, sunk, fort });
    }
    let (explored, unexplored) = (TileState::Explored, TileState::Unexplored);
    Some(match (state.toc, rng.u8(..20)) {
        (_, 0) => ship_ahoy(now, ship, rng)?,
        (_, 1) => Action::Carry {
            ship,
            owner: rng.choice(&now.position.seats)?.clone(),
            treasure: rng.u32(..2),
            cannon: rng.u32(..2),
        },
        (Some(Toc::LandHo), _) => Action::LandHo {
            ship,
            tile: tile(now, now.tiles_that_are(unexplored), rng)?,
            reveals: face(rng),
        },
        (Some(Toc::Landfall), _) => Action::Landfall {
            ship,
            tile: tile(now, now.tiles_that_are(explored), rng)?,
        },
        (Some(_), _) => base_game(now, ship, rng)?,
        (None, 2..=8) => Action::Move {
            ship,
            path: path(now, ship, rng)?,
        },
        (None, 9) => Action::Explore {
            ship,
            tile: tile(now, now.beside(ship, unexplored), rng)?,
            reveals: face(rng),
        },
        (None, 10..=11) => {
            let owner = rng.choice(&now.position.seats).filter(|_| one_in(rng, 5));
            Action::LoadTreasure {
                ship,
                owner: owner.cloned(),
            }
        }
        (None, 12..=15) if state.party.is_some() => Action::ReturnParty {
            ship,
            empty_handed: one_in(rng, 5),
        },
        (None, 12..=14) => {
            let chests = now
                .beside(ship, explored)
                .filter(|tile| now.has_chest(tile));
            Action::SendParty {
                ship,
                tile: tile(now, chests, rng)?,
            }
        }
        (None, 16..=18) if !turn.leaving => Action::Refill {
            ship,
            draws: draws(now, ship, rng),
        },
        (None, _) => Action::SailHome { ship },
    })
}

fn path(now: &Moment, ship: Marker, rng: &mut Rng) -> Option<Vec<Name>> {
    let mut path = vec![tile(now, now.beside(ship, TileState::Explored), rng)?];
    if rng.bool() {
        let onward = now.tiles_that_are(TileState::Explored);
        let next = tile(now, onward.filter(|next| now.touch(&path[0], next)), rng)?;
        path.push(next);
    }
    Some(path)
}

fn draws(now: &Moment, ship: Marker, rng: &mut Rng) -> Option<Vec<Card>> {
    let mut draws = vec![Card::Functional; now.cards_short(ship)];
    match rng.u8(..10) {
        0 => return None,
        1 => draws.push(Card::Functional),
        2 => drop(draws.pop()),
        3 => draws.insert(rng.usize(..=draws.len()), Card::Modifier),
        4 => *draws.first_mut()? = Card::Modifier,
        _ => {}
    }
    Some(draws)
}

fn ship_ahoy(now: &Moment, challenger: Marker, rng: &mut Rng) -> Option<Action> {
    let others = [Decliner::Challenged, Decliner::Neither];
    let declined_by = rng
        .choice(others)
        .filter(|_| one_in(rng, 4))
        .or(Some(Decliner::Challenger));
    Some(Action::ShipAhoy {
        challenger,
        challenged: pick(
            now.markers()
                .filter(|&other| now.owner(other) != now.owner(challenger)),
            rng,
        )?,
        declined_by: declined_by.filter(|_| !one_in(rng, 10)),
        damage: rng.u32(..4),
        can_take: Some(rng.u32(..3)).filter(|_| !one_in(rng, 10)),
        strikes: one_in(rng, 6),
        fights_on: one_in(rng, 6),
    })
}

fn by_player(now: &Moment, rng: &mut Rng) -> Option<Action> {
    let seats = &now.position.seats;
    let (player, to) = (rng.choice(seats)?.clone(), rng.choice(seats)?.clone());
    let silver = rng.u32(1..=3);
    Some(match rng.u8(..6) {
        0 => Action::Lend {
            from: player,
            to,
            silver,
        },
        1 => Action::Give {
            from: player,
            to,
            silver,
        },
        2 => Action::ShowBacks {
            player,
            modifiers: rng.bool().then(|| rng.u32(..3)),
        },
        _ => Action::EarnInterest { player, silver },
    })
}

/// An event of the base game that keeps play going.
fn base_game(now: &Moment, ship: Marker, rng: &mut Rng) -> Option<Action> {
    let state = now.ship(ship);
    let (part, name, change) = if one_in(rng, 8) {
        let letter = rng.char('A'..='M').to_string();
        (
            "ships",
            letter,
            json!({ "player": state.player, "toc": Toc::LandHo }),
        )
    } else if state.toc.is_some() && !now.has_anything_to_undo(ship) {
        let toc = rng.choice([Toc::LandHo, Toc::Landfall]);
        (
            "ships",
            ship.to_string(),
            json!({ "toc": toc, "clear": ["party", "this-turn"] }),
        )
    } else if rng.bool() {
        (
            "players",
            state.player.to_string(),
            json!({ "cards": { "functional": rng.u32(..3) } }),
        )
    } else {
        let change = match rng.u8(..6) {
            0 => json!({ "state": "blank", "treasure": false, "remove-fort": true }),
            1 | 2 => json!({ "state": "unexplored" }),
            _ => json!({ "treasure": true }),
        };
        (
            "tiles",
            rng.choice(now.position.tiles.keys())?.to_string(),
            change,
        )
    };
    let adjust = json!({ "adjust": { "reason": "the base game", part: { name: change } } });
    Some(serde_json::from_value(adjust).unwrap())
}
