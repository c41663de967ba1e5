//! What a battle cost, in words.

use std::collections::BTreeMap;

use colony_rules::Nation;
use referee_case::text::{counted, listed};

use super::fight::{Casualty, Toll};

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
pub fn losses(toll: &Toll) -> String {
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
pub fn chips(changes: impl IntoIterator<Item = (Nation, i64)>) -> Option<String> {
    let changes = changes.into_iter().filter(|(_, change)| *change != 0);
    let each = Vec::from_iter(changes.map(|(nation, change)| format!("{nation} {change:+}")));
    (!each.is_empty()).then(|| format!("Chips: {}.", each.join(", ")))
}
