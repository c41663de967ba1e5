//! Edits to a TOML document that keep every comment.

use serde_json::{Map, Value as Json};
use toml_edit::{
    ArrayOfTables, Decor, DocumentMut, InlineTable, Item, Key, RawString, Table, TableLike, Value,
};

use super::folded;
use crate::input::key;
use crate::text;

/// Tables this near the root get a `[header]`; deeper ones are written inline.
pub(super) const HEADED_DEPTH: usize = 2;

/// Text that could steer a terminal, as a string of escapes. A JSON string is a TOML string too.
fn escaped<T: std::str::FromStr>(text: &str) -> Option<T> {
    let quoted = text.contains(text::steers).then(|| text::json(&text))?;
    quoted.parse().ok()
}

fn name(key: &str) -> Key {
    escaped(key).unwrap_or_else(|| key.into())
}

fn value(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => match (number.as_i64(), number.as_f64()) {
            (Some(whole), _) => whole.into(),
            (_, Some(fraction)) if number.is_f64() => fraction.into(),
            _ => number.to_string().into(),
        },
        Json::String(text) => escaped(text).unwrap_or_else(|| text.into()),
        Json::Array(items) => items.iter().filter_map(value).collect(),
        Json::Object(map) => map
            .iter()
            .filter_map(|(key, json)| Some((name(key), value(json)?)))
            .collect(),
    })
}

fn table(map: &Map<String, Json>, depth: usize) -> Table {
    let item = |json: &Json| match json {
        Json::Object(inner) if depth < HEADED_DEPTH && !inner.is_empty() => {
            Some(Item::Table(table(inner, depth + 1)))
        }
        _ => value(json).map(Item::Value),
    };
    map.iter()
        .filter_map(|(key, json)| Some((name(key), item(json)?)))
        .collect()
}

pub(super) fn document(keys: &Map<String, Json>) -> DocumentMut {
    table(keys, 0).into()
}

/// The key as the table spells it.
fn spelling(table: &dyn TableLike, part: &str) -> String {
    if table.contains_key(part) {
        return part.to_owned();
    }
    let keys: Vec<_> = table.iter().map(|(key, _)| key).collect();
    let found = key::position(keys.iter().copied(), part).and_then(|at| keys.get(at));
    (*found.unwrap_or(&part)).to_owned()
}

/// The item at a dotted key. With `create`, the tables that lead to it are made.
fn descend<'a>(
    document: &'a mut DocumentMut,
    parts: &[String],
    create: bool,
) -> Option<&'a mut Item> {
    let mut item = document.as_item_mut();
    for (depth, part) in parts.iter().enumerate() {
        if item.is_array() || item.is_array_of_tables() {
            item = item.get_mut(key::index(part)?)?;
            item.as_table_mut().map_or(Some(()), folded::unfold)?;
            continue;
        }
        let headed = item.is_table()
            && depth < HEADED_DEPTH
            && parts.first().is_some_and(|first| first != "step");
        let table = item.as_table_like_mut()?;
        let key = spelling(table, part);
        if create && !table.contains_key(&key) {
            let mut new = Table::new();
            new.set_implicit(true);
            // A new section goes above the steps, not after them.
            new.set_position((depth == 0).then_some(0));
            table.insert(
                &key,
                if headed {
                    new.into()
                } else {
                    InlineTable::new().into()
                },
            );
        }
        item = table.get_mut(&key)?;
    }
    Some(item)
}

pub(super) fn set(document: &mut DocumentMut, parts: &[String], json: &Json) -> Option<()> {
    let (part, parents) = parts.split_last()?;
    let mut new = value(json)?;
    let parent = descend(document, parents, true)?;
    if let Some(items) = parent.as_array_mut() {
        match key::index(part)? {
            at if at < items.len() => drop(items.replace(at, new)),
            at if at == items.len() => items.push(new),
            _ => return None,
        }
        return Some(());
    }
    let table = parent.as_table_like_mut()?;
    let key = spelling(table, part);
    let mut lost = String::new();
    match table.get_mut(&key) {
        Some(Item::Value(old)) => {
            *new.decor_mut() = std::mem::take(old.decor_mut());
            lost = comments(&old.to_string());
            *old = new;
        }
        _ => {
            lost.extend(table.remove(&key).map(|old| comments_of(&key, old)));
            table.insert(&key, new.into());
            // The space before an inline table's closing brace belongs to its last value.
            if let Some(inline) = parent
                .as_inline_table_mut()
                .filter(|inline| !inline.to_string().contains('\n'))
            {
                inline.fmt();
            }
        }
    }
    keep(document, &lost);
    Some(())
}

pub(super) fn remove(document: &mut DocumentMut, parts: &[String]) -> Option<()> {
    let (part, parents) = parts.split_last()?;
    let lost = match descend(document, parents, false)? {
        Item::ArrayOfTables(steps) => {
            let at = key::index(part).filter(|at| *at < steps.len())?;
            let lost = comments_of(
                "step",
                ArrayOfTables::from_iter(steps.get(at).cloned()).into(),
            );
            steps.remove(at);
            lost
        }
        Item::Value(Value::Array(items)) => {
            let at = key::index(part).filter(|at| *at < items.len())?;
            comments(&items.remove(at).to_string())
        }
        parent => {
            let table = parent.as_table_like_mut()?;
            let key = spelling(table, part);
            let before = table
                .key(&key)
                .map(|key| comments(prefix(key.leaf_decor())))
                .unwrap_or_default();
            let lost = before + &comments_of(&key, table.remove(&key)?);
            if let Some(table) = parent
                .as_table_mut()
                .filter(|_| !parents.is_empty() && !lost.is_empty())
            {
                // A comment on a step's field stays with that step.
                let above = format!(
                    "{}{lost}",
                    table
                        .decor()
                        .prefix()
                        .and_then(RawString::as_str)
                        .unwrap_or("\n")
                );
                table.decor_mut().set_prefix(above);
                return Some(());
            }
            lost
        }
    };
    keep(document, &lost);
    Some(())
}

pub(super) fn push(document: &mut DocumentMut, list: &str, step: &Map<String, Json>) -> Option<()> {
    let key = spelling(document.as_table(), list);
    if let Some(steps) = document.get_mut(&key).and_then(Item::as_array_mut) {
        steps.extend(value(&step.clone().into()));
        return Some(());
    }
    // A comment at the end of the file came before this step, and stays before it.
    let trailing = document
        .trailing()
        .as_str()
        .unwrap_or_default()
        .trim()
        .to_owned();
    document.set_trailing("");
    let mut new = table(step, HEADED_DEPTH);
    new.decor_mut().set_prefix(if trailing.is_empty() {
        "\n".to_owned()
    } else {
        format!("\n{trailing}\n")
    });
    new.set_position(Some(isize::MAX));
    let steps = document.entry(&key).or_insert(ArrayOfTables::new().into());
    steps.as_array_of_tables_mut()?.push(new);
    Some(())
}

pub(super) fn spread(document: &mut DocumentMut, parts: &[String]) {
    let table = descend(document, parts, false).and_then(Item::as_table_mut);
    let lists = table.into_iter().flat_map(Table::iter_mut);
    for list in lists.filter_map(|(_, item)| item.as_array_mut().filter(|list| !list.is_empty())) {
        // A comment beside an item is kept before the next, or before the closing bracket.
        for item in list
            .iter_mut()
            .filter(|item| !prefix(item.decor()).contains('#'))
        {
            item.decor_mut().set_prefix("\n  ");
        }
        list.set_trailing_comma(true);
        if !list
            .trailing()
            .as_str()
            .is_some_and(|end| end.contains('#'))
        {
            list.set_trailing("\n");
        }
    }
}

/// Puts a table before the one at `index` of a list at the top of the file.
pub(super) fn insert(
    document: &mut DocumentMut,
    list: &str,
    index: usize,
    step: &Map<String, Json>,
) -> Option<()> {
    let key = spelling(document.as_table(), list);
    match document.get_mut(&key)? {
        Item::Value(Value::Array(steps)) if index < steps.len() => {
            steps.insert(index, value(&step.clone().into())?);
        }
        Item::ArrayOfTables(steps) => {
            let mut new = table(step, HEADED_DEPTH);
            new.decor_mut().set_prefix("\n");
            new.set_position(steps.get(index)?.position());
            steps.insert(index, new);
        }
        _ => return None,
    }
    Some(())
}

/// The keys of the table at a dotted key.
pub(super) fn keys(document: &mut DocumentMut, parts: &[String]) -> Vec<String> {
    let table = descend(document, parts, false).and_then(|item| item.as_table_like());
    let keys = table.into_iter().flat_map(TableLike::iter);
    keys.map(|(key, _)| key.to_owned()).collect()
}

fn prefix(decor: &Decor) -> &str {
    decor
        .prefix()
        .and_then(RawString::as_str)
        .unwrap_or_default()
}

/// The comments in some TOML, a line each.
fn comments(text: &str) -> String {
    let source = toml_parser::Source::new(text);
    let tokens = source
        .lex()
        .filter(|token| token.kind() == toml_parser::lexer::TokenKind::Comment);
    tokens
        .filter_map(|token| source.get(token))
        .map(|raw| format!("{}\n", raw.as_str()))
        .collect()
}

fn comments_of(key: &str, item: Item) -> String {
    comments(&DocumentMut::from(Table::from_iter([(key, item)])).to_string())
}

/// Moves comments that have lost their place to the end of the file.
fn keep(document: &mut DocumentMut, comments: &str) {
    if !comments.is_empty() {
        let trailing = format!(
            "\n{comments}{}",
            document.trailing().as_str().unwrap_or_default()
        );
        document.set_trailing(trailing);
    }
}
