//! Embeds every file under `scenarios/`, with an index, so that adding a scenario is adding one file.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error, fs};

use toml::Spanned;
use toml::de::{DeTable as Table, DeValue as Value};

fn files(folder: &Path, found: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files(&path, found)?;
        } else if path
            .extension()
            .is_some_and(|extension| extension == "toml")
        {
            found.push(path);
        }
    }
    Ok(())
}

/// The items of the list under a key, or else its one value.
fn items<'a>(table: &'a Table<'a>, key: &str) -> impl Iterator<Item = &'a Value<'a>> + use<'a> {
    let all = table.get(key).map(|value| match value.get_ref() {
        Value::Array(list) => &list[..],
        _ => std::slice::from_ref(value),
    });
    all.into_iter().flatten().map(Spanned::get_ref)
}

/// The words under these keys of these tables, each once.
fn words<'a>(tables: impl IntoIterator<Item = &'a Table<'a>>, keys: &[&str]) -> Vec<&'a str> {
    let values = tables
        .into_iter()
        .flat_map(|table| keys.iter().flat_map(|key| items(table, key)));
    Vec::from_iter(values.filter_map(Value::as_str).collect::<BTreeSet<_>>())
}

/// The fields of a `Scenario` that index it. A file that cannot be read is left for the tests to report.
fn index(text: &str) -> String {
    let case = Table::parse(text)
        .map(Spanned::into_inner)
        .unwrap_or_default();
    let tables = |key| Vec::from_iter(items(&case, key).filter_map(Value::as_table));
    let (steps, asks) = (tables("step"), tables("ask"));
    let each = || steps.iter().copied();
    let legal = each().filter(|step| {
        words([*step], &["expect"])
            .iter()
            .all(|verdict| *verdict == "legal")
    });
    format!(
        "title: {:?}, steps: {}, cites: &{:?}, worked: &{:?}, turns_on: &{:?}, verbs: &{:?}, legal_verbs: &{:?}, questions: &{:?}",
        words([&case], &["title"]).concat(),
        steps.len(),
        words(
            each().chain([&case]).chain(asks.iter().copied()),
            &["cites", "breaks"]
        ),
        words([&case], &["worked"]),
        words(each(), &["turns-on"]),
        words(each(), &["do"]),
        words(legal, &["do"]),
        words(asks.iter().copied(), &["question"]),
    )
}

fn main() -> Result<(), Box<dyn error::Error>> {
    println!("cargo::rerun-if-changed=scenarios");
    let mut found = Vec::new();
    files(Path::new("scenarios"), &mut found)?;
    found.sort();
    let mut table = String::from("&[\n");
    for path in found {
        let name = path
            .strip_prefix("scenarios")?
            .to_string_lossy()
            .replace('\\', "/");
        let file = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/scenarios/\", {name:?})");
        let index = index(&fs::read_to_string(&path)?);
        writeln!(
            table,
            "Scenario {{ path: {name:?}, {index}, bytes: include_bytes!({file}) }},"
        )?;
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("scenarios.rs"),
        table + "]",
    )?;
    Ok(())
}
