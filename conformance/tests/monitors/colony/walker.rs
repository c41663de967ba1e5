//! Steps that dwell on treaties, surrenders and their terms, and battles.

use std::collections::BTreeMap;

use colony_rules::{
    Action, Battle, Claim, Item, LandUnit, Mode, Money, Name, Nation, Points, Sea, Shot,
    SurrenderKind, Term,
};
use fastrand::Rng;
use serde_json::json;

use super::Moment;
use super::table::{binds, nations};
use crate::monitors::harness::{any, one_in, pick};

pub fn propose(now: &Moment, rng: &mut Rng) -> Option<Action> {
    if now.is_over() && one_in(rng, 3) {
        return resume(now);
    }
    let by = power(now, rng);
    let tied = |&other: &Nation| {
        now.at_war(by, other)
            || now.allied(by, other)
            || binds(&now.position.enforced_peace, by, other)
    };
    let other = pick(nations().filter(tied), rng).filter(|_| rng.bool());
    let other = other.unwrap_or_else(|| power(now, rng));
    match rng.u8(..32) {
        0..=2 => {
            let year = now
                .position
                .year
                .map_or(1894, |year| year.saturating_add(1));
            Some(Action::EndTurn {
                year: one_in(rng, 3).then_some(year),
            })
        }
        3..=9 => Some(diplomacy(now, by, other, rng)),
        10..=13 => surrender(now, rng),
        14..=20 => money(now, by, rng),
        21..=24 => sailing(now, by, rng),
        25..=28 => fighting(now, by, other, rng),
        _ => result(now, by, other, rng),
    }
}

/// Nearly always a nation that has a territory, where any has.
fn power(now: &Moment, rng: &mut Rng) -> Nation {
    let holders = now
        .position
        .territories
        .values()
        .filter_map(|held| held.nation);
    let owners = now.position.forts.values().map(|fort| fort.nation);
    let likely = pick(holders.chain(owners), rng).filter(|_| !one_in(rng, 20));
    likely.unwrap_or_else(|| any(Nation::ALL, rng))
}

/// The moderator wipes the scores, so that the walk can go on.
fn resume(now: &Moment) -> Option<Action> {
    let wiped = now
        .position
        .nations
        .keys()
        .map(|nation| (nation, json!({ "chips": 0, "points": 0 })));
    let set = json!({ "nations": wiped.collect::<BTreeMap<_, _>>() });
    serde_json::from_value(json!({ "adjust": { "reason": "play on", "set": set } })).ok()
}

fn diplomacy(now: &Moment, by: Nation, other: Nation, rng: &mut Rng) -> Action {
    let between = [by, other];
    match rng.u8(..12) {
        0..=3 => Action::DeclareWar { by, on: other },
        4..=9 if now.at_war(by, other) && rng.bool() => Action::NegotiatePeace {
            between,
            term: one_in(rng, 4).then(|| any(Term::ALL, rng)),
        },
        4..=9 if now.would_leave_alliance(by, other) || one_in(rng, 10) => Action::BreakAlliance {
            by,
            with: other,
            refused_aid: rng.bool(),
        },
        4..=8 => Action::FormAlliance { between },
        _ if binds(&now.position.pacts, by, other) && rng.bool() => Action::CancelPact { between },
        _ => Action::SignPact {
            between,
            turns: rng.u32(1..4),
        },
    }
}

fn surrender(now: &Moment, rng: &mut Rng) -> Option<Action> {
    let again = rng.choice(&now.notes.surrenders).filter(|_| rng.bool());
    let (by, kind, victor) = match again {
        Some((by, kind, claim)) => (*by, *kind, claim.victor),
        None => {
            let mut war = *rng.choice(&now.position.wars)?;
            rng.shuffle(&mut war);
            (war[0], any(SurrenderKind::ALL, rng), war[1])
        }
    };
    let others = nations().filter(|&other| other != victor && now.at_war(by, other));
    let mut victors: Vec<_> = others.filter(|_| rng.bool()).collect();
    victors.push(victor);
    let to = victors
        .into_iter()
        .map(|victor| claim(now, by, kind, victor, rng));
    Some(Action::Surrender {
        by,
        kind,
        to: to.collect(),
    })
}

fn claim(now: &Moment, loser: Nation, kind: SurrenderKind, victor: Nation, rng: &mut Rng) -> Claim {
    let term = if one_in(rng, 6) {
        Term::B
    } else {
        any(Term::ALL, rng)
    };
    let mut claim = now.full_claim(loser, kind, victor, term);
    match (rng.u8(..8), term) {
        (0, _) => return Claim::new(victor, None),
        (1, _) => drop((
            claim.territories.pop(),
            claim.ships.pop(),
            claim.units.pop(),
        )),
        (2 | 3, Term::A) => claim.territories.push(Name::new("hinterland")),
        (2 | 3, Term::C | Term::D) => {
            claim.ships.truncate(rng.usize(..3));
            claim.ships.extend(ship(now, loser, rng));
        }
        (2 | 3, Term::E) => claim.units.push(any(LandUnit::ALL, rng)),
        _ => {}
    }
    claim
}

fn ship(now: &Moment, nation: Nation, rng: &mut Rng) -> Option<Name> {
    pick(now.navy(nation).map(|(name, _)| name), rng).cloned()
}

/// One of a nation's forts, ports or territories.
fn place<T>(places: &BTreeMap<Name, T>, own: impl Fn(&T) -> bool, rng: &mut Rng) -> Option<Name> {
    pick(places.iter().filter(|(_, place)| own(place)), rng).map(|(name, _)| name.clone())
}

fn fort(now: &Moment, nation: Nation, rng: &mut Rng) -> Option<Name> {
    place(&now.position.forts, |fort| fort.nation == nation, rng)
}

fn money(now: &Moment, nation: Nation, rng: &mut Rng) -> Option<Action> {
    let bound = now.position.bans.iter().map(|ban| ban.nation);
    let bound = bound.chain(now.position.tributes.iter().map(|owed| owed.payer));
    let nation = pick(bound, rng).filter(|_| rng.bool()).unwrap_or(nation);
    if one_in(
        rng,
        if now.notes.collected.contains(&nation) {
            12
        } else {
            2
        },
    ) {
        let other = Money::from_hundredths(if one_in(rng, 3) { rng.i64(1..9999) } else { 0 });
        return Some(Action::CollectIncome {
            nation,
            spaces: rng.bool().then(|| rng.u32(3..22)),
            other,
        });
    }
    let item = any(Item::ALL, rng);
    let (name, most) = match item {
        Item::FortCh => (fort(now, nation, rng), 3),
        Item::FortModernize => (fort(now, nation, rng), 1),
        Item::PortRepair => (
            place(&now.position.ports, |port| port.nation == nation, rng),
            2,
        ),
        Item::Colony => (
            place(
                &now.position.territories,
                |held| held.nation == Some(nation),
                rng,
            ),
            1,
        ),
        _ => (None, 2),
    };
    let eligible = (item == Item::Colony && !one_in(rng, 8)).then(|| !one_in(rng, 5));
    Some(Action::Build {
        nation,
        item,
        count: rng.u32(1..=most),
        name,
        eligible,
    })
}

fn sailing(now: &Moment, nation: Nation, rng: &mut Rng) -> Option<Action> {
    let confined = now.position.bans.iter().map(|ban| ban.nation);
    let nation = pick(confined, rng)
        .filter(|_| one_in(rng, 3))
        .unwrap_or(nation);
    let name = ship(now, nation, rng)?;
    Some(match rng.u8(..8) {
        0 | 1 => {
            let loose = now.navy(nation).filter(|(_, ship)| ship.fleet.is_none());
            let name = pick(loose, rng).map_or(name, |(name, _)| name.clone());
            let fleet = Name::new(any(&["home", "home", "first", "away"], rng));
            Action::JoinFleet {
                nation,
                fleet,
                ships: vec![name],
            }
        }
        2 => Action::LeaveFleet {
            nation,
            ships: vec![name],
        },
        3 | 4 => Action::Intercept {
            sea: any(Sea::ALL, rng),
            modes: [any(Mode::ALL, rng), any(Mode::ALL, rng)],
            roll: any(&[1, 10, 11, 25, 26, 40, 41, 50, 51, 80, 81, 100], rng),
        },
        _ => Action::MoveFleet {
            nation,
            fleet: now.ships()[&name].fleet.clone().unwrap_or(name),
            zones: any(&[1, 1, 2], rng),
            troops: any(&[0, 0, 1, 2], rng),
        },
    })
}

fn shot(now: &Moment, by: Nation, at: Nation, rng: &mut Rng) -> Option<Shot> {
    let mut piece = |nation| {
        if one_in(rng, 4) {
            fort(now, nation, rng)
        } else {
            ship(now, nation, rng)
        }
    };
    let (by, at) = (piece(by)?, piece(at)?);
    let roll = rng.u32(1..=10).min(rng.u32(1..=10));
    Some(Shot::new(
        by,
        at,
        roll,
        (!one_in(rng, 6)).then(|| rng.u32(1..=10)),
    ))
}

fn fighting(now: &Moment, by: Nation, other: Nation, rng: &mut Rng) -> Option<Action> {
    let first = shot(now, by, other, rng)?;
    Some(match rng.u8(..10) {
        0 => Action::Sink {
            by,
            ships: vec![first.at],
        },
        1 if rng.bool() => Action::DestroyFort {
            by,
            fort: fort(now, other, rng)?,
        },
        1 => Action::DefendFort {
            by: None,
            fort: fort(now, other, rng)?,
        },
        2..=5 => Action::Fire {
            by: first.by,
            at: first.at,
            roll: first.roll,
            solid_roll: first.solid_roll,
        },
        _ => {
            let helper = power(now, rng);
            let mut second = shot(now, helper, other, rng)?;
            second.at = first.at.clone();
            let credit = rng
                .bool()
                .then(|| (first.at.clone(), any(&[by, helper], rng)));
            let shots = [first, second].into_iter().chain(shot(now, other, by, rng));
            Action::Volley {
                shots: shots.collect(),
                credit: credit.into_iter().collect(),
            }
        }
    })
}

fn result(now: &Moment, by: Nation, other: Nation, rng: &mut Rng) -> Option<Action> {
    let ally = pick(nations().filter(|&ally| now.allied(by, ally)), rng);
    let winners: Vec<_> = ally
        .filter(|_| rng.bool())
        .into_iter()
        .chain([by])
        .collect();
    let position = &now.position;
    Some(match rng.u8(..18) {
        16 => {
            let mut battle = Battle::new("hinterland", &winners, &[other]);
            battle.drawn = one_in(rng, 4);
            battle.taken_by = rng.bool().then_some(by);
            battle
                .losses
                .insert(other, [(LandUnit::Regular, rng.u32(..2))].into());
            Action::BattleFor(battle.into())
        }
        17 => Action::News {
            text: "The rains are late".into(),
        },
        0 => Action::LandBattle {
            winners,
            losers: Vec::from_iter(rng.bool().then_some(other)),
        },
        1 => Action::NavalBattle {
            winners,
            losers: vec![other],
        },
        2 | 3 => Action::CaptureTerritory {
            by,
            territory: place(
                &position.territories,
                |held| held.nation == Some(other),
                rng,
            ),
            civilized: Some(one_in(rng, 3)),
        },
        4 => Action::DamagePort {
            port: place(&position.ports, |_| true, rng)?,
            ch: rng.u32(1..4),
            by: rng.bool().then_some(by),
        },
        5 => Action::LoseUnits {
            nation: by,
            units: [(any(LandUnit::ALL, rng), 1)].into(),
            supply_points: 0,
        },
        6 => Action::ViolateClaim { by, against: other },
        7 | 12 | 13 => Action::DefendAgainstNonBelligerent { by, against: other },
        8 | 9 => Action::HostAllyAttack {
            by,
            ally: ally.unwrap_or(other),
            against: power(now, rng),
        },
        10 => Action::Intern { by, owner: other },
        11 => {
            let levels = [now.of(by).victory_level?, now.of(by).ending_level?];
            let points = any(&levels, rng) - Points::from_hundredths(any(&[0, 1, 500], rng));
            Action::Score {
                points: [(by, points)].into(),
            }
        }
        _ => {
            let brigades = |&unit| (unit, rng.u32(..=now.land(by, unit).min(3)));
            Action::LandModifiers {
                nation: by,
                units: LandUnit::ALL.iter().map(brigades).collect(),
                enemy_artillery: Some(rng.u32(..3)),
                casualties: rng.u32(..6),
                natives_only: Some(rng.bool()),
            }
        }
    })
}
