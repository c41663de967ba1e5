//! Each question against the full ruling on the same figures. The scenarios hold both to the charts.

use colony_rules::Nation::{France, Italy, Spain};
use colony_rules::charts::{self, ChipRow, Demand, Engagement};
use colony_rules::questions::{self, Purchase};
use colony_rules::*;

fn game(edit: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = Setup::default();
    edit(&mut setup);
    Game::new(setup).unwrap()
}

fn spain(setup: &mut Setup) -> &mut Holdings {
    setup.position.nations.entry(Spain).or_default()
}

/// Every combination of one value from each list.
macro_rules! each {
    ($body:block) => { $body };
    ($name:ident in $list:expr, $($rest:tt)+) => { for $name in $list.iter().copied() { each!($($rest)+) } };
}

const BOTH: [bool; 2] = [false, true];

#[test]
fn the_bonus_is_what_is_paid_and_allowed() {
    each!(nation in Nation::ALL, tiers in BonusTiers::ALL, spaces in Vec::from_iter(0..22), {
        let mut game = game(|setup| {
            setup.readings.bonus_tiers = tiers;
            setup.given.troop_builds.insert(nation, 0);
            setup.position.nations.entry(nation).or_default().spaces = Some(spaces);
            setup.position.ships = Some([].into());
        });
        let bonus = questions::bonus(nation, spaces, tiers).value;
        game.apply(&Action::collect_income(nation)).unwrap();
        assert_eq!(game.treasury(nation), questions::opening(nation).value.income + bonus.money);
        let may_order = |count| game.check(&Action::build(nation, Item::Regular, count)).is_ok();
        assert_eq!((1..5).filter(|&count| may_order(count)).count(), bonus.builds as usize);
    });
}

#[test]
fn a_war_costs_what_is_charged() {
    each!(allied in BOTH, pact in BOTH, breach in PactBreach::ALL, {
        let mut game = game(|setup| {
            setup.readings.pact_breach = breach;
            setup.position.alliances.extend(allied.then_some([France, Spain]));
            setup.position.pacts.extend(pact.then(|| Treaty::new([France, Spain], 3)));
        });
        let war = Action::DeclareWar { by: Spain, on: France };
        let answer = questions::war_cost(allied, pact, breach);
        assert!(answer.rests_on().eq(game.rule(&war).rests_on()));
        game.apply(&war).unwrap();
        assert_eq!(game.chips(Spain), answer.value.chips);
    });
}

#[test]
fn a_surrender_has_the_chips_clocks_and_tribute_that_are_answered() {
    each!(kind in SurrenderKind::ALL, count in TurnCount::ALL, several in SeveralVictors::ALL,
        base in TributeBase::ALL, rounding in TributeRounding::ALL, {
        let mut game = game(|setup| {
            let readings = &mut setup.readings;
            (readings.turn_count, readings.several_victors) = (count, several);
            (readings.tribute_base, readings.tribute_rounding) = (base, rounding);
            setup.position.turn = 6;
            setup.position.wars = vec![[France, Spain], [Italy, Spain]];
            spain(setup).spaces = Some(5);
        });
        let to = vec![Claim::new(France, Some(Term::B)), Claim::new(Italy, Some(Term::G))];
        game.apply(&Action::Surrender { by: Spain, kind, to }).unwrap();
        let chips = questions::surrender_chips(kind, 2, several).value;
        assert_eq!((game.chips(Spain).into(), game.chips(Italy)), (chips.loser, chips.victor));

        let [income, bonus] = [150, 25].map(Money::whole);
        let due = questions::tribute(kind, 6, income, bonus, count, base, rounding).value;
        let ban = questions::ban(BanKind::Ships, kind, 6, count).value;
        let war = questions::war_allowed(kind, 6, count).value;
        for turn in 6..12 {
            let before = game.treasury(France);
            game.apply(&Action::collect_income(Spain)).unwrap();
            let is_due = (due.from..=due.until).contains(&turn);
            assert_eq!(game.treasury(France) - before, if is_due { due.money } else { Money::ZERO });
            let rich = Action::adjust_money("A loan", Spain, Money::whole(100));
            game.apply(&rich).unwrap();
            let is_banned = game.check(&Action::build(Spain, Item::Merchant, 1)).is_err();
            assert_eq!(is_banned, (ban.from..=ban.until).contains(&turn));
            let may_declare = game.check(&Action::DeclareWar { by: Spain, on: Italy }).is_ok();
            assert_eq!(may_declare, turn >= war.turn);
            game.apply(&Action::EndTurn { year: None }).unwrap();
        }
    });
}

#[test]
fn an_order_is_allowed_priced_and_asked_about_as_a_ruling_has_it() {
    let years = [
        None,
        Some(1879),
        Some(1880),
        Some(1889),
        Some(1890),
        Some(1894),
        Some(1895),
    ];
    let needs_no_name = |item: &&Item| {
        ![
            Item::Colony,
            Item::FortCh,
            Item::FortModernize,
            Item::PortRepair,
            Item::Fort,
        ]
        .contains(item)
    };
    let items = Vec::from_iter(Item::ALL.iter().filter(needs_no_name).copied());
    each!(year in years, held in [0, 3, 4, 7, 24, 30], {
        let game = game(|setup| {
            setup.position.year = year;
            spain(setup).treasury = Some(Money::whole(9999));
            spain(setup).land = LandUnit::ALL.iter().map(|&unit| (unit, held)).collect();
        });
        each!(item in items, count in [1, 2, 6], {
            let mut after = game.clone();
            let ruling = after.apply(&Action::build(Spain, item, count));
            match questions::may_build(item, count, Some(held), year) {
                Ok(answer) => assert_eq!(answer.value.allowed, ruling.is_ok(), "{item} in {year:?}"),
                Err(lacking) => assert_eq!(ruling.clone().unwrap_err().needs()[0].clause(), lacking.clause),
            }
            let cost = questions::cost(&[Purchase { item, count }]).value.money;
            assert!(ruling.is_err() || game.treasury(Spain) - after.treasury(Spain) == cost);
        });
    });
    assert_eq!(
        questions::may_build(Item::Guard, 1, None, None)
            .unwrap_err()
            .key,
        "held"
    );
}

/// A game in which `firer`, with this much damage, may fire at `target`.
fn duel(firer: NavalUnit, damage: u32, target: NavalUnit, readings: Readings) -> Game {
    game(|setup| {
        (setup.readings, setup.position.year) = (readings, Some(1895));
        let ships = setup.position.ships.insert([].into());
        for (name, nation, unit, damage) in [
            ("firer", France, firer, damage),
            ("target", Spain, target, 0),
        ] {
            if let Ok(kind) = unit.id().parse() {
                ships
                    .entry(name.into())
                    .or_insert(Ship::new(nation, kind))
                    .damage = damage;
            } else {
                let fort = Fort::new(nation, unit.ratings().era());
                setup
                    .position
                    .forts
                    .entry(name.into())
                    .or_insert(fort)
                    .damage = damage;
            }
        }
    })
}

#[test]
fn a_shots_odds_are_those_of_its_hundred_rolls() {
    each!(firer in NavalUnit::ALL, target in [NavalUnit::OldFort, NavalUnit::Cruiser],
        by in SolidHitColumn::ALL, halved in HalvedGunnery::ALL, forts in FortsCripple::ALL,
        damage in [0, firer.ratings().ch / 2], {
        let mut readings = Readings::default();
        (readings.solid_hit_column, readings.halved_gunnery, readings.forts_cripple) = (by, halved, forts);
        let game = duel(firer, damage, target, readings);
        let crippled = questions::crippled(firer, damage, forts).value.crippled;
        assert_eq!(crippled, game.is_crippled(&"firer".into()));
        let mut counts = [0; 3];
        for dice in 0..100 {
            let shot = game.check(&Action::fire("firer", "target", dice / 10 + 1, Some(dice % 10 + 1)));
            counts[match shot.ok().and_then(|outcome| outcome.effects().next()) {
                Some(Effect::Hit { .. }) => 1,
                Some(Effect::SolidHit { .. }) => 2,
                _ => 0,
            }] += 1;
        }
        let odds = questions::shot(firer, crippled, target, Some(1895), by, Year1895::Modern, halved);
        let odds = odds.unwrap().value;
        assert_eq!([odds.miss, odds.hit, odds.solid_hit], counts, "{firer} at {target}");
    });
}

#[test]
fn fleets_meet_as_often_as_is_answered() {
    each!(given in [None, Some(30)], sea in Sea::ALL, one in Mode::ALL, other in Mode::ALL, {
        let game = game(|setup| setup.given.two_blockades.extend(given.map(|it| (Sea::Port, it))));
        let modes = [one, other];
        let roll = |roll| game.check(&Action::Intercept { sea, modes, roll });
        let meets = |&die: &u32| matches!(roll(die).unwrap().effects().next(), Some(Effect::Intercepted { .. }));
        match questions::interception(sea, modes, given).map(|answer| answer.value.percent) {
            Ok(Some(percent)) => assert_eq!((1..=100).filter(meets).count(), percent as usize),
            Ok(None) => assert!(matches!(roll(1), Err(Refusal::Illegal(_)))),
            Err(_) => assert!(matches!(roll(1), Err(Refusal::Undecided(_)))),
        }
    });
}

#[test]
fn the_distance_to_victory_is_what_a_score_must_add() {
    each!(nation in Nation::ALL, reading in ChipsAndPoints::ALL, {
        let game = game(|setup| {
            setup.readings.chips_and_points = reading;
            setup.position.nations.entry(nation).or_default().chips = Some(-2);
        });
        let rate = game.rate(nation);
        let distance = questions::victory(nation, rate, Some(-2), reading).unwrap().value;
        let after = |more| {
            let mut game = game.clone();
            game.apply(&Action::Score { points: [(nation, rate + more)].into() }).unwrap();
            (game.standing(nation).is_victor(), game.is_over())
        };
        let short = Points::from_hundredths(1);
        assert_eq!([distance.to_victory - short, distance.to_victory].map(after), [(false, false), (true, false)]);
        assert_eq!([distance.to_end - short, distance.to_end].map(after), [(true, false), (true, true)]);
    });
    let lacking = questions::victory(Spain, Points::ZERO, None, ChipsAndPoints::ChipsCount);
    assert_eq!(lacking.unwrap_err().key, "chips");
}

#[test]
fn no_figure_is_too_large_to_ask_about() {
    let (most, kind) = (u32::MAX, SurrenderKind::Unconditional);
    each!(turn in [0, most], count in TurnCount::ALL, hundredths in [i64::MIN, i64::MAX], {
        let (money, points) = (Money::from_hundredths(hundredths), Points::from_hundredths(hundredths));
        let due = questions::tribute(kind, turn, money, money, count, TributeBase::WithBonus, TributeRounding::Up);
        assert!(due.value.money >= Money::ZERO && due.value.until >= turn);
        assert!(questions::pact_ends(turn, most, count).value.until >= most - 1);
        let distance = questions::victory(Spain, points, Some(i32::MIN), ChipsAndPoints::ChipsCount);
        assert_eq!(distance.unwrap().value.victor, hundredths > 0);
        assert!(distance.unwrap().to_string().ends_with('.'));
    });
    let side = Engagement {
        artillery: most,
        mounted: most,
        casualties: most,
        natives_only: true,
        enemy_artillery: 0,
    };
    assert_eq!(
        questions::land_modifiers(side).value.battle_die,
        most / 2 + 4
    );
    assert_eq!(questions::fleet(0, most, most).value.carries, most);
    assert_eq!(
        questions::surrender_chips(kind, most, SeveralVictors::PayEach)
            .value
            .loser,
        -7 * i64::from(most)
    );
    assert_eq!(
        questions::crippled(NavalUnit::Cruiser, most, FortsCripple::Never)
            .value
            .left,
        0
    );
}

#[test]
fn the_charts_are_read_out() {
    assert_eq!(
        questions::chips_for(ChipRow::ViolateClaim).to_string(),
        "For a violated claim, no chips move, and the wronged nation gains 2 GP against the other."
    );
    let terms = questions::terms(SurrenderKind::Conditional).value;
    assert_eq!(
        terms.terms[1].demand,
        Demand::Pay {
            percent: 25,
            turns: 2
        }
    );
    assert_eq!(
        terms.terms[6].to_string(),
        "term G (bear a ban for 1 turn, under which it may not build ships)"
    );
    assert_eq!(
        terms.peace,
        charts::enforced_peace(SurrenderKind::Conditional)
    );
}

#[test]
fn only_several_victors_make_a_surrender_rest_on_our_reading() {
    let rests = |victors| {
        let chips = questions::surrender_chips(
            SurrenderKind::Conditional,
            victors,
            SeveralVictors::PayOnce,
        );
        chips.rests_on().count()
    };
    assert_eq!([1, 2].map(rests), [0, 1]);
}
