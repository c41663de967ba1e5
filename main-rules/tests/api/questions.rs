//! Each question gives the sheet's figure, and agrees with a full ruling on every small input.

use main_rules::questions::{self, ChestOnArrival, Found};
use main_rules::{
    Action, Arrival, Card, ChestOrBattle, Clause, Effect, Fort, FortBattle, FullRound, Marker,
    Nation, RefillModifiers, Refusal,
};
use serde_json::json;

use crate::case::{game, step};

const A: Marker = Marker::A;

#[test]
fn interest_stops_at_two() {
    for (due, earned) in (0..5).flat_map(|due| (0..3).map(move |earned| (due, earned))) {
        let mut game =
            game(json!({"position": {"seats": ["red"], "players": {"red": {"interest": earned}}}}));
        game.apply(&step(
            json!({"earn-interest": {"player": "red", "silver": due}}),
        ))
        .unwrap();
        let answer = questions::interest_paid(due, earned).value;
        assert_eq!(earned + answer.paid, (earned + due).min(2));
        assert_eq!(answer.paid + answer.lost, due);
        assert_eq!(game.player(&"red".into()).unwrap().silver, answer.paid);
        assert_eq!(game.interest_left(&"red".into()), Some(answer.left));
    }
    assert_eq!(questions::interest_paid(u32::MAX, u32::MAX).value.paid, 0);
}

#[test]
fn only_the_cards_due_may_be_drawn() {
    for &reading in RefillModifiers::ALL {
        for (functional, due) in [(0, 3), (1, 2), (2, 1), (3, 0), (u32::MAX, 0)] {
            let game = game(
                json!({"readings": {"refill-modifiers": reading}, "position": {
                    "seats": ["red"], "players": {"red": {"cards": {"functional": functional, "modifier": 2}}},
                    "ships": {"A": {"player": "red", "tile": "cape"}}, "tiles": {"cape": {"original-edge": true}},
                }}),
            );
            let allows = |draws| {
                game.check(&Action::Refill {
                    ship: A,
                    draws: Some(draws),
                })
                .is_ok()
            };
            let answer = questions::cards_to_draw(functional, 2, reading).value;
            assert_eq!(answer.draw, due);
            for cards in 0..5 {
                assert_eq!(allows(vec![Card::Functional; cards as usize]), cards == due);
            }
            let after_a_modifier =
                [vec![Card::Modifier], vec![Card::Functional; due as usize]].concat();
            assert_eq!(allows(after_a_modifier), answer.draws_on);
        }
    }
}

#[test]
fn a_party_is_back_in_the_round_that_is_answered() {
    let (short, long) = (FullRound::OwnNextTurn, FullRound::WholeRound);
    for (reading, during, back) in [
        (short, None, 5),
        (short, Some("blue"), 6),
        (long, None, 6),
        (long, Some("blue"), 6),
    ] {
        assert_eq!(
            questions::party_back(4, during.is_some(), reading)
                .value
                .round,
            back
        );
        for round in 4..8 {
            let game = game(json!({"readings": {"full-round": reading}, "position": {
                "seats": ["red", "blue"], "round": round, "tiles": {"bay": {}, "hill": {}},
                "ships": {"A": {"player": "red", "tile": "bay", "party": {"tile": "hill", "round": 4, "during": during}}},
            }}));
            assert_eq!(
                game.check(&step(json!({"return-party": {"ship": "A"}})))
                    .is_ok(),
                round >= back
            );
        }
    }
    assert_eq!(
        questions::party_back(u32::MAX, true, long).value.round,
        u64::from(u32::MAX) + 2
    );
}

#[test]
fn every_arrival_is_answered_as_it_is_ruled() {
    for bits in 0..64 {
        let bit = |place: u32| bits >> place & 1 == 1;
        let by = [Arrival::LandHo, Arrival::Landfall][usize::from(bit(0))];
        let (forts, first) = (
            FortBattle::ALL[usize::from(bit(1))],
            ChestOrBattle::ALL[usize::from(bit(2))],
        );
        let found = Found {
            chest: bit(3),
            hostile_ship: bit(4),
            hostile_fort: bit(5),
        };
        // No ship lies on a face-down tile.
        if by == Arrival::LandHo && found.hostile_ship {
            continue;
        }
        for given in [None, Some(true), Some(false)] {
            let state = if by == Arrival::LandHo {
                "unexplored"
            } else {
                "explored"
            };
            let mut game = game(json!({
                "readings": {"fort-battle": forts, "chest-or-battle": first}, "given": {"chest-at-landfall": given},
                "position": {
                    "seats": ["red", "blue"],
                    "ships": {"A": {"player": "red", "toc": by}, "H": {"player": "blue", "tile": found.hostile_ship.then_some("bay")}},
                    "tiles": {
                        "bay": {"state": state, "original-edge": true, "treasure": found.chest, "fort": found.hostile_fort.then_some(1)},
                        "fog": {"state": "unexplored"},
                    },
                },
            }));
            let verb = if by == Arrival::LandHo {
                "land-ho"
            } else {
                "landfall"
            };
            let arrived = game
                .apply(&step(json!({verb: {"ship": "A", "tile": "bay"}})))
                .unwrap();
            let battle = arrived
                .effects()
                .any(|effect| matches!(effect, Effect::Battle { .. }));
            let load = step(json!({"load-treasure": {"ship": "A"}}));
            let at_once = game.check(&load).is_ok();
            if battle {
                game.apply(&step(json!({"battle-result": {"ship": "A"}})))
                    .unwrap();
            }
            let Ok(answer) = questions::on_arrival(by, found, given, forts, first) else {
                assert!(matches!(game.check(&load), Err(Refusal::Undecided(_))));
                continue;
            };
            let chest = found
                .chest
                .then(|| match (at_once, game.check(&load).is_ok()) {
                    (true, _) => ChestOnArrival::Now,
                    (false, true) => ChestOnArrival::AfterBattle,
                    (false, false) => ChestOnArrival::NotThisTurn,
                });
            let allows = |action| game.check(&step(action)).is_ok();
            let turn_over = !allows(json!({"carry": {"ship": "A", "owner": "red", "cannon": 1}}));
            let may_explore = allows(json!({"explore": {"ship": "A", "tile": "fog"}}));
            let told = answer.value;
            assert_eq!(
                (told.battle, told.chest, told.turn_over, told.may_explore),
                (battle, chest, turn_over, may_explore)
            );
        }
    }
}

#[test]
fn a_challenger_takes_what_it_can() {
    for (damage, can_take, taken, lapsed) in
        [(0, 0, 0, 0), (2, 3, 2, 0), (3, 1, 1, 2), (3, 0, 0, 3)]
    {
        let answer = questions::challenger_damage(damage, can_take);
        assert_eq!((answer.value.taken, answer.value.lapsed), (taken, lapsed));
        let mut game = game(
            json!({"position": {"seats": ["red", "blue"], "ships": {"A": {"player": "red"}, "H": {"player": "blue"}}}}),
        );
        let challenge = step(
            json!({"ship-ahoy": {"challenger": "A", "challenged": "H", "declined-by": "challenger", "damage": damage, "can-take": can_take}}),
        );
        assert!(answer.rests_on().eq(game.rule(&challenge).rests_on()));
        game.apply(&challenge).unwrap();
        assert_eq!(game.ship(A).unwrap().damage, taken);
    }
}

#[test]
fn letters_and_numbers_have_their_nations() {
    let (spanish, english) = (Some(Nation::Spanish), Some(Nation::English));
    for (letter, nation) in [
        ('A', spanish),
        ('E', spanish),
        ('F', None),
        ('H', english),
        ('L', english),
        ('M', None),
    ] {
        let answer = questions::whose_marker(Marker::new(letter).unwrap());
        assert_eq!(answer.value.nation, nation);
        assert!(answer.cites().eq([Clause::ShipLetters]));
    }
    for (number, nation) in [
        (0, None),
        (1, english),
        (5, english),
        (6, spanish),
        (9, spanish),
        (10, None),
    ] {
        assert_eq!(questions::whose_fort(Fort(number)).value.nation, nation);
    }
}
