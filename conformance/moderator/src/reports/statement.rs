//! One nation's own report. It is made only of what that nation may know.

use std::collections::BTreeMap;

use colony_rules::{Action, Effect, LandUnit, Money, Name, Nation, Position, charts};
use referee_case::Ruleset;
use referee_case::games::Colony;
use referee_case::games::view::{Cell, Table};
use referee_case::text::listed;
use referee_case::text::{capital, counted};

use super::gazette::relations;
use super::orders::{fates, for_the_map, offers, template};
use super::paper::{Paper, Section};
use super::{dated, due, sentence, taken_back};
use crate::turn::chronicle::Chronicle;
use crate::turn::forces::natural;

/// A nation's money, orders, forces and clocks at the close of a turn.
pub fn statement(turn: &Chronicle, nation: Nation) -> Paper {
    let own = turn.closing.setup_for(nation).position;
    let title = format!("{nation}{} {}", super::STATEMENT, dated(turn));
    // A reply keeps the subject, and is taken for the turn that it names.
    let subject = match turn.closing.is_over() {
        true => format!("Colony Quest: {nation}'s last statement"),
        false => format!(
            "Colony Quest: {nation}'s statement, and orders for turn {}",
            turn.next_turn()
        ),
    };
    let plain =
        |list: Vec<String>| Vec::from_iter(list.iter().map(|item| Colony::for_player(item)));
    let sections = vec![
        Section::Table(ledger(turn, nation)),
        Section::Items("What became of your orders", plain(fates(turn, nation))),
        Section::Items("Your orders for the map", plain(for_the_map(turn, nation))),
        Section::Items("Offers made to you", plain(offers(turn, nation))),
        Section::Items("Also this turn", plain(happenings(turn, nation))),
        Section::Items("Your forces", forces(turn, nation, &own)),
        Section::Items(
            "Your wars, treaties and terms",
            relations(&turn.closing, Some(nation)),
        ),
        Section::Items("Your standing", standing(turn, nation, &own)),
        Section::Items("Your next orders", Vec::from_iter(due(turn))),
        Section::Form(template(turn, nation).unwrap_or_default()),
    ];
    Paper::new(subject, title, Some(nation), sections)
}

fn ledger(turn: &Chronicle, nation: Nation) -> Table {
    let mut balance = turn.opening.treasury(nation);
    let row = |label: &str, change: Option<Money>, balance: Money| {
        let signed = |change: Money| {
            if change < Money::ZERO {
                format!("-{}", -change)
            } else {
                format!("+{change}")
            }
        };
        [
            Cell::text(label),
            Cell::figure(change.map(signed).unwrap_or_default()),
            Cell::figure(balance),
        ]
    };
    let mut rows = vec![row("Opening cash", None, balance)];
    for (event, effect, amount) in turn.payments(nation) {
        let entries = match (&effect, &event.action) {
            (
                Effect::Income {
                    national,
                    bonus,
                    other,
                    ..
                },
                _,
            ) => {
                let parts = [
                    ("Income", *national),
                    ("Territory bonus", *bonus),
                    ("Other income", *other),
                ];
                let paid = parts
                    .into_iter()
                    .filter(|(_, amount)| *amount != Money::ZERO);
                paid.map(|(label, amount)| (label.to_owned(), amount))
                    .collect()
            }
            (Effect::Tribute { payer, payee, .. }, _) if *payer == nation => {
                vec![(format!("Tribute to {payee}"), amount)]
            }
            (Effect::Tribute { payer, .. }, _) => vec![(format!("Tribute from {payer}"), amount)],
            (_, Action::Build { item, count, .. }) => {
                let is_house = event
                    .effects(Some(nation))
                    .iter()
                    .any(|each| matches!(each, Effect::HousePrice { .. }));
                let note = if is_house { " (house rule)" } else { "" };
                vec![(counted(*count as usize, &item.to_string()) + note, amount)]
            }
            _ => vec![("Entered by the moderator".to_owned(), amount)],
        };
        for (label, amount) in entries {
            balance = balance + amount;
            rows.push(row(&label, Some(amount), balance));
        }
    }
    rows.push(row("Closing cash", None, turn.closing.treasury(nation)));
    Table::new("Your treasury", ["Entry", "Amount", "Balance"], rows)
}

/// What befell the nation that the gazette does not tell, and that was no order of its own.
fn happenings(turn: &Chronicle, nation: Nation) -> Vec<String> {
    let (mut told, mut arrived) = (Vec::new(), Vec::new());
    for event in &turn.events {
        for effect in event.effects(Some(nation)) {
            match &effect {
                Effect::Sunk {
                    ship,
                    nation: owner,
                    ..
                } if *owner == nation => told.push(format!("Your ship {ship} was sunk.")),
                Effect::Destroyed {
                    kind,
                    piece,
                    nation: owner,
                    ..
                } if *owner == nation => told.push(format!("Your {kind} {piece} was destroyed.")),
                Effect::TerritoryTaken {
                    territory,
                    from,
                    to,
                    ..
                } if *from == Some(nation) => told.push(format!("You lost {territory} to {to}.")),
                _ if Nation::ALL.iter().all(|&each| effect.is_known_to(each)) => {}
                Effect::Delivered { order, .. } => arrived.push(order.to_string()),
                Effect::Adjusted { reason, .. } => told.push(format!(
                    "From the moderator: {}.",
                    reason.trim_end_matches('.')
                )),
                Effect::LandUnits {
                    unit,
                    change: change @ ..0,
                    ..
                } => {
                    told.push(format!(
                        "You lost {}.",
                        counted(change.unsigned_abs() as usize, &unit.to_string())
                    ));
                }
                // The ledger and the orders tell of these.
                Effect::Income { .. }
                | Effect::Treasury { .. }
                | Effect::Tribute { .. }
                | Effect::HousePrice { .. }
                | Effect::Ordered { .. }
                | Effect::JoinedFleet { .. }
                | Effect::LeftFleet { .. }
                | Effect::Moved { .. } => {}
                _ => told.push(sentence(&effect)),
            }
        }
    }
    if !arrived.is_empty() {
        told.push(format!(
            "Ready for turn {}: {}.",
            turn.next_turn(),
            listed(arrived)
        ));
    }
    let is_own = |known_to: &[String]| {
        known_to.len() < Nation::ALL.len() && known_to.iter().any(|each| each == nation.id())
    };
    told.extend(
        turn.taken_back
            .iter()
            .filter(|entry| is_own(&entry.known_to))
            .map(taken_back),
    );
    told
}

/// `own` is the position as the nation knows it.
fn forces(turn: &Chronicle, nation: Nation, own: &Position) -> Vec<String> {
    let holdings = own.nations.get(&nation).cloned().unwrap_or_default();
    let units = LandUnit::ALL
        .iter()
        .map(|&unit| (turn.closing.land(nation, unit), unit.to_string()));
    let army = units.chain([(
        holdings.supply_points.unwrap_or_default(),
        "supply point".to_owned(),
    )]);
    let army = Vec::from_iter(
        army.filter(|(count, _)| *count > 0)
            .map(|(count, unit)| counted(count as usize, &unit)),
    );
    let mut all = vec![format!(
        "Army: {}.",
        if army.is_empty() {
            "none".to_owned()
        } else {
            listed(army)
        }
    )];

    let mut ships = Vec::from_iter(own.ships.iter().flatten());
    ships.sort_by_cached_key(|(name, _)| natural(name));
    let (mut groups, mut damaged) = (BTreeMap::<_, BTreeMap<_, Vec<&Name>>>::new(), Vec::new());
    let mut crippled = Vec::new();
    for (name, ship) in ships {
        let fleet = groups
            .entry((ship.fleet.is_none(), &ship.fleet))
            .or_default();
        fleet
            .entry(std::cmp::Reverse(ship.kind))
            .or_default()
            .push(name);
        let ch = charts::ship(ship.kind).ch;
        if ship.damage > 0 {
            let marked = Name::from(format!("{name} ({nation})"));
            let entered = if turn.closing.ship(&marked).is_some() {
                &marked
            } else {
                name
            };
            let list = if turn.closing.is_crippled(entered) {
                &mut crippled
            } else {
                &mut damaged
            };
            list.push(format!(
                "{name} ({} of {ch} CH left)",
                ch.saturating_sub(ship.damage)
            ));
        }
    }
    for ((_, fleet), kinds) in groups {
        let kinds = kinds.iter().map(|(kind, names)| {
            format!(
                "{} ({})",
                counted(names.len(), &kind.0.to_string()),
                runs(names)
            )
        });
        let fleet = fleet
            .as_ref()
            .map_or("In no fleet".to_owned(), |fleet| format!("Fleet {fleet}"));
        all.push(format!("{fleet}: {}.", listed(kinds)));
    }
    let forts = own.forts.iter().map(|(name, fort)| {
        let ch = fort.full_ch();
        format!(
            "{name} ({}, {} of {ch} CH)",
            fort.kind,
            ch.saturating_sub(fort.damage)
        )
    });
    let ports = own.ports.iter().map(|(name, port)| match port.damage {
        0 => name.to_string(),
        lost => format!("{name} ({lost} CH lost)"),
    });
    let lands = own
        .territories
        .iter()
        .map(|(name, held)| format!("{name}{}", if held.colony { " (a colony)" } else { "" }));
    let pending = holdings.pending.iter().flatten().map(ToString::to_string);
    let lists = [
        ("crippled", crippled),
        ("damaged", damaged),
        ("forts", forts.collect()),
        ("ports", ports.collect()),
        ("territories", lands.collect()),
        ("on order", pending.collect()),
    ];
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    all.extend(lists.map(|(label, list)| format!("{}: {}.", capital(label), listed(list))));
    all
}

/// Names, with three or more that are numbered in a row given by the first and the last.
fn runs(names: &[&Name]) -> String {
    let numbered = |name: &Name| {
        let (stem, number) = name.as_str().rsplit_once('-')?;
        Some((stem.to_owned(), number.parse::<u64>().ok()?))
    };
    let follows = |one: &&Name, next: &&Name| {
        let pair = numbered(one).zip(numbered(next));
        pair.is_some_and(|(one, next)| one.0 == next.0 && one.1.checked_add(1) == Some(next.1))
    };
    let told = names.chunk_by(follows).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(ToString::to_string).collect(),
    });
    Vec::from_iter(told).join(", ")
}

fn standing(turn: &Chronicle, nation: Nation, own: &Position) -> Vec<String> {
    let (game, holdings) = (
        &turn.closing,
        own.nations.get(&nation).cloned().unwrap_or_default(),
    );
    let (row, chips) = (game.standing(nation), game.chips(nation));
    let change = i64::from(chips) - i64::from(turn.opening.chips(nation));
    let change = (change != 0).then(|| format!(" ({change:+} this turn)"));
    let bonus = game.bonus(nation).funds;
    let spaces = counted(game.spaces(nation) as usize, "space");
    let bonus = (bonus > Money::ZERO).then(|| format!(", and {bonus} more for your {spaces}"));
    vec![
        format!(
            "Points: {} a turn, of the {} that make you a victor. Chips: {chips}{}.",
            row.points,
            row.victory_level,
            change.unwrap_or_default()
        ),
        format!(
            "Income: {} a turn{}.",
            holdings.income.unwrap_or_default(),
            bonus.unwrap_or_default()
        ),
    ]
}
