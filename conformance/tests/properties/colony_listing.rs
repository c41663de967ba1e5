//! What holds for Colony Quest's listing, views and warnings in every position.

use colony_rules::{
    Action, BasisKind, Choice, Game, Item, LandUnit, Money, Name, Nation, Order, Port, Ship,
    ShipType, Territory,
};
use fastrand::Rng;
use referee_case::games::Colony;

use crate::properties::walk::walk;

#[test]
fn there_is_always_a_way_on() {
    let (mut open, mut over) = (0, 0);
    walk::<Colony>(120, |stride| {
        let game = stride.after;
        assert_eq!(game.awaited().is_empty(), game.is_over());
        if game.is_over() {
            over += 1;
            return assert_eq!(game.sample(Nation::Spain, |_| 0), None);
        }
        open += 1;
        // The rates are always awaited, and entering them can always end the game.
        let nation = Nation::Spain;
        let points = [(nation, game.standing(nation).ending_level)].into();
        assert!(game.check(&Action::Score { points }).is_ok());
        if game.turn() < colony_rules::LAST_TURN {
            let end = Choice::Certain(Action::EndTurn { year: None });
            assert!(
                game.actions(nation).contains(&end),
                "after {:?}",
                stride.action
            );
        }
    });
    assert!(open >= 1000 && over >= 10, "{open} open, {over} over");
}

#[test]
fn no_listed_action_changes_nothing() {
    let mut tried = 0;
    walk::<Colony>(30, |stride| {
        let game = stride.after;
        let changes = |action: &Action| {
            let mut next = game.clone();
            next.apply(action).unwrap();
            next != *game
        };
        for choice in game.actions(Nation::ALL[stride.index % Nation::ALL.len()]) {
            tried += 1;
            assert!(choice.actions().any(changes), "{choice:?}");
        }
    });
    assert!(tried >= 5000, "only {tried} actions were tried");
}

#[test]
fn actions_are_the_legal_candidates_and_samples_are_actions() {
    let mut rng = Rng::with_seed(1880);
    walk::<Colony>(30, |stride| {
        let (game, nation) = (stride.after, Nation::ALL[stride.index % Nation::ALL.len()]);
        let legal = game
            .candidates(nation)
            .filter(|candidate| candidate.ruling.is_ok());
        let actions = game.actions(nation);
        assert_eq!(
            legal.map(|candidate| candidate.choice).collect::<Vec<_>>(),
            actions
        );

        let sample = |game: &Game, mut rng: Rng| game.sample(nation, |below| rng.u32(..below));
        let dice = rng.fork();
        let drawn = sample(game, dice.clone());
        assert!(
            drawn
                .as_ref()
                .map_or(actions.is_empty(), |choice| actions.contains(choice))
        );
        assert_eq!(sample(&Game::new(game.setup()).unwrap(), dice), drawn);
    });
}

#[test]
fn a_ruling_is_the_same_with_its_bases_and_they_are_in_the_clause_table() {
    let mut readings = 0;
    walk::<Colony>(120, |stride| {
        let ruling = stride.before.rule(stride.action);
        assert_eq!(ruling.result(), stride.judgement.as_ref());
        for basis in ruling
            .rests_on()
            .iter()
            .filter(|basis| basis.kind() == BasisKind::Reading)
        {
            readings += 1;
            assert!(basis.clause().reading_decides(), "{basis:?}");
        }
    });
    assert!(readings >= 200, "only {readings} readings decided");
}

#[test]
fn anothers_secrets_do_not_change_a_view() {
    let mut twins = 0;
    walk::<Colony>(30, |stride| {
        let rival = Nation::ALL[stride.index % Nation::ALL.len()];
        let Some(twin) = with_other_secrets(stride.after, rival) else {
            return;
        };
        twins += 1;
        for &side in Nation::ALL {
            assert_eq!(
                twin.view(side) == stride.after.view(side),
                side != rival,
                "{side}"
            );
        }
    });
    assert!(twins >= 500, "only {twins} twins loaded");
}

/// The same game, but for everything that one nation keeps to itself.
fn with_other_secrets(game: &Game, nation: Nation) -> Option<Game> {
    let mut setup = game.setup();
    let position = &mut setup.position;
    let holdings = position.nations.get_mut(&nation)?;
    holdings.treasury = Some(Money::whole(4321));
    holdings.income = Some(Money::whole(123));
    holdings.collected = holdings.collected.xor(Some(Money::whole(7)));
    holdings.supply_points = Some(17);
    holdings.land.insert(LandUnit::Colonial, 29);
    holdings.pending = Some(vec![Order::new(Item::Port, 3)]);
    let name = Name::new("a secret");
    let ships = position.ships.as_mut()?;
    ships.retain(|_, ship| ship.nation != nation);
    ships.insert(name.clone(), Ship::new(nation, ShipType::Cruiser));
    position.forts.retain(|_, fort| fort.nation != nation);
    position.ports.insert(name.clone(), Port::new(nation));
    position.territories.insert(name, Territory::new(nation));
    Game::new(setup).ok()
}
