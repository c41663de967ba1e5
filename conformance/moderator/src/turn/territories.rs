//! The map's territories, from the rows of a spreadsheet.

use colony_rules::{Action, Game, Name, Nation, Territory};
use referee_case::case::{Step, play};
use referee_case::games::Colony;
use referee_case::input::names::Names;
use referee_case::input::{Error, Node, Problem, Source, words};
use referee_case::record::Document;
use referee_case::text::counted;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Number, Value as Json, json};

use crate::Post;

const MOST_ROWS: usize = 1000;

/// Each key of a territory, with the headings that its column may have.
const COLUMNS: [(&str, &[&str]); 8] = [
    ("name", &["name", "territory"]),
    ("nation", &["nation", "holder", "held-by", "owner"]),
    ("spaces", &["spaces"]),
    ("points", &["points"]),
    ("colony", &["colony"]),
    ("civilized", &["civilized", "civilised"]),
    ("eligible", &["eligible"]),
    ("claimed-by", &["claimed-by", "claim"]),
];

/// What a table of territories has done.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Listed {
    /// The number of the `adjust` that it became.
    pub step: usize,
    /// How many territories it has.
    pub count: usize,
    /// Each nation's new totals, each territory that changes hands, and each column that was not read.
    pub changes: Vec<String>,
}

fn cell(game: &Game, key: &str, text: &str) -> Result<Option<Json>, Problem> {
    let word = text.to_lowercase();
    let not = |what| {
        Problem::new(format!(
            "`{}` under `{key}` is not {what}",
            words::clip(text)
        ))
    };
    Ok(Some(match (key, word.as_str()) {
        (_, "" | "-") | ("nation" | "claimed-by", "none" | "nobody") => return Ok(None),
        ("nation" | "claimed-by", _) => play::side::<Colony>(game, text)?.id().into(),
        ("spaces", _) => word
            .parse::<u32>()
            .map_err(|_| not("a whole number"))?
            .into(),
        ("points", _) => {
            // A comma before one or two digits is the decimal mark of many countries.
            let figure = match word.split_once(',') {
                Some((whole, part)) if part.len() < 3 => format!("{whole}.{part}"),
                _ => word.clone(),
            };
            figure
                .parse::<Number>()
                .map_err(|_| not("a number"))?
                .into()
        }
        (_, "yes" | "y" | "true" | "x" | "1") => true.into(),
        (_, "no" | "n" | "false" | "0") => false.into(),
        _ => return Err(not("yes or no")),
    }))
}

/// The territories by name, and the headings that were not known.
fn rows(game: &Game, text: &str) -> Result<(Map<String, Json>, Vec<String>), Problem> {
    let first = text.trim_start().bytes().take_while(|byte| *byte != b'\n');
    let marks = Vec::from_iter(first);
    let mark = [b'\t', b';'].into_iter().find(|mark| marks.contains(mark));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(mark.unwrap_or(b','))
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let unreadable = |error: csv::Error| Problem::new(error.to_string());
    let headings = reader.headers().map_err(unreadable)?.clone();
    let key = |heading: &str| {
        let heading = heading
            .trim_end_matches('?')
            .to_lowercase()
            .replace([' ', '_'], "-");
        let column = COLUMNS
            .iter()
            .find(|(_, all)| all.contains(&heading.as_str()));
        column.map(|(key, _)| *key)
    };
    let keys = Vec::from_iter(headings.iter().map(key));
    let count = |key| keys.iter().filter(|each| **each == Some(key)).count();
    if let Some((key, _)) = COLUMNS.iter().find(|(key, _)| count(*key) > 1) {
        return Err(Problem::new(format!("two columns are headed as `{key}`")));
    }
    let names = keys
        .iter()
        .position(|key| *key == Some("name"))
        .ok_or_else(|| {
            Problem::new("the first row has no heading `Territory`")
                .help("start with a row of headings, such as Territory, Nation, Spaces, Points")
        })?;
    let known = Names::from_iter(game.position().territories.keys().map(Name::to_string));
    let mut all = Map::new();
    for (row, number) in reader.records().zip(2..) {
        let row = row.map_err(unreadable)?;
        let line = row.position().map_or(number, csv::Position::line);
        let wrong = |why: &str| Problem::new(format!("row {line}: {why}"));
        if row.iter().all(str::is_empty) {
            continue;
        }
        let mut name = row.get(names).unwrap_or_default().to_owned();
        known
            .spell(&mut name)
            .map_err(|problem| wrong(&problem.message))?;
        if name.is_empty() {
            return Err(wrong("the territory has no name"));
        } else if row.iter().skip(keys.len()).any(|text| !text.is_empty()) {
            return Err(wrong("it has more cells than there are headings"));
        } else if all
            .keys()
            .any(|other: &String| other.eq_ignore_ascii_case(&name))
        {
            return Err(wrong(&format!("{name} is listed twice")));
        } else if all.len() == MOST_ROWS {
            return Err(wrong(&format!(
                "a table has at most {MOST_ROWS} territories"
            )));
        }
        let mut figures = Map::new();
        for (key, text) in keys.iter().zip(&row) {
            if let Some(key) = key.filter(|key| *key != "name") {
                let value = cell(game, key, text).map_err(|problem| wrong(&problem.message))?;
                figures.extend(value.map(|value| (key.to_owned(), value)));
            }
        }
        all.insert(name, figures.into());
    }
    if all.is_empty() {
        return Err(Problem::new("there is no territory under the headings"));
    }
    let unknown = headings
        .iter()
        .filter(|each| !each.is_empty() && key(each).is_none());
    Ok((all, unknown.map(str::to_owned).collect()))
}

/// The first figures for a nation's land take the place of its totals, or they would count twice.
fn totals_replaced(game: &Game, rows: &Map<String, Json>, nation: Nation) -> Json {
    let listed = game.position().territories;
    let had = |has: fn(&Territory) -> bool| {
        listed
            .values()
            .any(|land| land.nation == Some(nation) && has(land))
    };
    let gets = |key: &str| {
        rows.iter().any(|(name, row)| {
            let holder = listed.get(&Name::new(name)).and_then(|land| land.nation);
            let holder = row
                .get("nation")
                .and_then(Json::as_str)
                .or(holder.map(Nation::id));
            holder == Some(nation.id()) && row.get(key).is_some()
        })
    };
    let has_spaces = rows.values().any(|row| row.get("spaces").is_some());
    let replaced = [
        (
            "spaces",
            !had(|land| land.spaces.is_some())
                && (gets("spaces") || has_spaces && game.spaces(nation) == 0),
        ),
        (
            "points",
            !had(|land| land.points.is_some()) && gets("points"),
        ),
    ];
    let keys = replaced.into_iter().filter(|(_, is_replaced)| *is_replaced);
    keys.map(|(key, _)| (key, 0)).collect()
}

/// Enters a table as one `adjust`. An empty cell changes nothing.
pub fn list(post: &Post, table: &Source) -> Result<(Listed, Document), Error> {
    let before = &post.game;
    let (rows, unknown) = rows(before, table.text()).map_err(|problem| table.error(problem))?;
    let nations = Nation::ALL
        .iter()
        .map(|&nation| (nation.id(), totals_replaced(before, &rows, nation)));
    let nations = Json::from_iter(nations.filter(|(_, own)| *own != json!({})));
    let step = json!({
        "do": "adjust",
        "reason": "The map's territories are entered",
        "set": { "territories": rows, "nations": nations },
    });
    let action: Action = Step::read(Node::of(&step)?)?.action()?;
    let (mut game, mut document) = (before.clone(), Document::parse(&post.case.source)?);
    let count = post.case.steps.len();
    super::enter(&mut game, &mut document, count, &action, None)?;

    let totals = |game: &Game, nation| {
        let spaces = counted(game.spaces(nation) as usize, "space");
        match game.rate(nation).to_string().as_str() {
            "1" => format!("{spaces} and 1 point a turn"),
            rate => format!("{spaces} and {rate} points a turn"),
        }
    };
    let mut changes = Vec::from_iter(Nation::ALL.iter().filter_map(|&nation| {
        let [was, now] = [before, &game].map(|game| totals(game, nation));
        (was != now).then(|| format!("{nation} has {now}. It had {was}."))
    }));
    for (name, was) in before.position().territories.iter() {
        let now = game.territory(name).unwrap_or(*was);
        if let Some((was, now)) = was.nation.zip(now.nation).filter(|(was, now)| was != now) {
            changes.push(format!("{name} passes from {was} to {now}."));
        }
        if let Some(by) = was.claimed_by.filter(|by| now.claimed_by != Some(*by)) {
            changes.push(format!("{by} no longer claims {name}."));
        }
    }
    changes.extend(
        unknown
            .iter()
            .map(|heading| format!("The column \"{heading}\" is not read.")),
    );
    Ok((
        Listed {
            step: count + 1,
            count: rows.len(),
            changes,
        },
        document,
    ))
}
