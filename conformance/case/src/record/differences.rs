//! How two positions differ, in the words of their tables.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::view::{Cell, Table};

/// A line for each row that is new, gone or changed, and for each duty that is new or gone.
pub fn between(old: (&[Table], &[String]), new: (&[Table], &[String])) -> Vec<String> {
    let mut lines = Vec::new();
    for (was, now) in old.0.iter().zip(new.0) {
        rows(was, now, &mut lines);
    }
    for (label, these, those) in [("No longer", old.1, new.1), ("Now", new.1, old.1)] {
        let those = BTreeSet::from_iter(those);
        let only = these.iter().filter(|duty| !those.contains(duty));
        lines.extend(only.map(|duty| format!("{label}: {duty}")));
    }
    lines
}

fn texts(row: &[Cell]) -> Vec<&str> {
    row.iter().map(|cell| &*cell.text).collect()
}

fn rows(was: &Table, now: &Table, lines: &mut Vec<String>) {
    let [old, new] =
        [was, now].map(|table| Vec::from_iter(table.rows.iter().map(|row| texts(row))));
    // A row is known by the fewest first cells that tell it from the rest.
    let tells_apart = |width: &usize| {
        [&old, &new].iter().all(|rows| {
            let keys = BTreeSet::from_iter(rows.iter().map(|row| row.get(..*width)));
            keys.len() == rows.len()
        })
    };
    let width = (1..now.columns.len())
        .find(tells_apart)
        .unwrap_or(now.columns.len());
    let [old_rows, new_rows] = [&old, &new]
        .map(|rows| BTreeMap::from_iter(rows.iter().rev().map(|row| (row.get(..width), row))));
    let name = |row: &[&str]| {
        let key = row.iter().take(width).filter(|text| !text.is_empty());
        Vec::from_iter(key.copied()).join(" ")
    };
    let whole = |row: &[&str], fate: &str| {
        let cells = now.columns.iter().zip(row).skip(width);
        let cells = cells.filter(|(_, text)| !text.is_empty());
        let cells = cells.map(|(column, text)| format!("; {}: {text}", column.to_lowercase()));
        format!(
            "{}, {}: {fate}{}",
            now.title,
            name(row),
            String::from_iter(cells)
        )
    };
    let title = now.title;
    for row in old
        .iter()
        .filter(|row| !new_rows.contains_key(&row.get(..width)))
    {
        lines.push(whole(row, "gone"));
    }
    for row in &new {
        let Some(earlier) = old_rows.get(&row.get(..width)) else {
            lines.push(whole(row, "new"));
            continue;
        };
        let shown = |text: &str| if text.is_empty() { "nothing" } else { text }.to_owned();
        let cells = now
            .columns
            .iter()
            .zip(earlier.iter().zip(row))
            .filter(|(_, (was, now))| was != now);
        let changes = Vec::from_iter(cells.map(|(column, (was, now))| {
            format!(
                "{} was {}, now {}",
                column.to_lowercase(),
                shown(was),
                shown(now)
            )
        }));
        if !changes.is_empty() {
            lines.push(format!("{title}, {}: {}", name(row), changes.join("; ")));
        }
    }
}
