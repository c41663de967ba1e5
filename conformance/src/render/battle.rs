//! A battle as text, for the moderator.

use std::collections::BTreeMap;

use colony_rules::Nation;

use super::page::Page;
use crate::api::{Fought, Remnant};
use crate::text::{and_list, counted};
use crate::turn::fight::{Casualty, Toll};
use crate::turn::targets::Targets;

/// Things as a sentence lists them.
pub(super) fn listed(things: impl IntoIterator<Item = impl ToString>) -> String {
    and_list(&Vec::from_iter(
        things.into_iter().map(|thing| thing.to_string()),
    ))
}

/// "2 battleships (nile and hood) and 1 fort (dover)", or without the names.
fn casualties(all: &[Casualty], named: bool) -> String {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    all.iter()
        .for_each(|each| kinds.entry(&each.kind).or_default().push(&each.name));
    listed(kinds.iter().map(|(kind, names)| match named {
        true => format!("{} ({})", counted(names.len(), kind), listed(names)),
        false => counted(names.len(), kind),
    }))
}

/// "lost 1 battleship (nile), and had 2 cruisers crippled".
pub(super) fn losses(toll: &Toll) -> String {
    let (lost, crippled) = (
        casualties(&toll.lost, true),
        casualties(&toll.crippled, false),
    );
    match (toll.lost.is_empty(), toll.crippled.is_empty()) {
        (true, true) => "lost nothing".to_owned(),
        (true, false) => format!("had {crippled} crippled"),
        (false, true) => format!("lost {lost}"),
        (false, false) => format!("lost {lost}, and had {crippled} crippled"),
    }
}

/// "Chips: France +1, Spain -1.", or nothing where none changed.
pub(super) fn chips(changes: impl IntoIterator<Item = (Nation, i64)>) -> Option<String> {
    let changes = changes.into_iter().filter(|(_, change)| *change != 0);
    let each = Vec::from_iter(changes.map(|(nation, change)| format!("{nation} {change:+}")));
    (!each.is_empty()).then(|| format!("Chips: {}.", each.join(", ")))
}

fn remnant(side: &Remnant) -> String {
    let left = listed(side.left.iter().map(|(kind, count)| counted(*count, kind)));
    let nations = listed(&side.nations);
    match side.crippled {
        _ if side.left.is_empty() => format!("{nations}: nothing"),
        0 => format!("{nations}: {left}"),
        crippled => format!("{nations}: {left}; {crippled} crippled"),
    }
}

/// The rounds, and what is left. `file` is the game as a command names it.
pub fn fought(page: &mut Page, fought: &Fought, file: &str) {
    let way = match fought.targets {
        Targets::Spread => {
            "line against line, strongest first, and merchants only when nothing else is left"
        }
        Targets::All => "line against line, strongest first, merchants included",
        Targets::Focus => "the weakest armed enemy first, with a shot for each CH that it has left",
    };
    page.line(
        0,
        &format!("Targets: {way}. `--targets` and `--aim` change that."),
    );
    for round in &fought.rounds {
        page.heading(&format!("Step {}: a round of fire", round.step));
        for (nation, toll) in &round.tolls.0 {
            let shots = counted(toll.shots, "shot");
            page.line(
                2,
                &format!(
                    "{nation} hit with {} of {shots}, and {}.",
                    toll.hits,
                    losses(toll)
                ),
            );
        }
        let changes = round
            .tolls
            .0
            .iter()
            .map(|(nation, toll)| (*nation, toll.chips));
        chips(changes).iter().for_each(|chips| page.line(2, chips));
    }
    if let Some(ruling) = &fought.refused {
        page.heading("The next round cannot be fired");
        return page.ruling(ruling);
    }
    if fought.rounds.is_empty() {
        page.heading("The next round");
        fought
            .next
            .iter()
            .for_each(|[by, at]| page.line(2, &format!("{by} fires at {at}")));
    }
    page.heading("Left in the battle");
    fought
        .sides
        .iter()
        .for_each(|side| page.line(2, &remnant(side)));
    page.gap();
    if !fought.next.is_empty() && !fought.rounds.is_empty() {
        page.line(0, "The same command fights another round.");
    }
    let [one, other] = &fought.sides;
    let sides = if one.left.is_empty() {
        [other, one]
    } else {
        [one, other]
    };
    let ids =
        |side: &Remnant| Vec::from_iter(side.nations.iter().map(|nation| nation.id())).join(",");
    let [winners, losers] = sides.map(ids);
    let result = super::shell::order(&format!("naval-battle winners={winners} losers={losers}"));
    page.line(
        0,
        &format!("The charts do not say who has won. Enter that as: referee do {file} {result}"),
    );
}
