//! The rows of a table, pasted from a spreadsheet or typed, as sentences.

use colony_rules::Turn;

use super::grammar::{self, ITEMS, look_up};
use super::layout::is_formal;
use super::token::{Token, has, opens, past, split};

const COUNT: &str = "qty|quantity|count";
const COST: &str = "cost|price|each|total|subtotal|sum|£";
const PLACE: &str = "location|place|where";
const ROUTE: &str = "from|to|destination|target";
const OTHER: &str = "item|unit|type|force|order|action|build|note|name|number|no|#|.|(|)|/";

/// The cells of a line that is a row. Under another row, one comma is enough.
pub fn cells(line: &str, under_a_row: bool) -> Option<Vec<String>> {
    if is_formal(line) {
        return None;
    }
    let tight = |mark: char| {
        line.split(mark)
            .skip(1)
            .filter(|cell| !cell.starts_with(' '))
            .count()
    };
    let is_parted = |mark: &char| match mark {
        '\t' | '|' => line.trim().contains(*mark),
        _ => tight(*mark) >= 2 || under_a_row && tight(*mark) == 1,
    };
    let Some(mark) = ['\t', '|', ',', ';'].into_iter().find(is_parted) else {
        // Columns may be lined up with spaces, two of which also follow a full stop.
        let cells = Vec::from_iter(
            line.split("  ")
                .map(str::trim)
                .filter(|cell| !cell.is_empty())
                .map(str::to_owned),
        );
        return (cells.len() > 2 && !line.contains(".  ")).then_some(cells);
    };
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader
        .delimiter(mark as u8)
        .has_headers(false)
        .trim(csv::Trim::All);
    let text = line.trim_matches(' ').trim_start_matches('|');
    let row = reader
        .from_reader(text.as_bytes())
        .into_records()
        .next()?
        .ok()?;
    Some(row.iter().map(str::to_owned).collect())
}

/// What a table's first row says of the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Columns {
    count: Option<usize>,
    cost: Option<usize>,
    place: Option<usize>,
    /// Whether they have a count and a cost, as builds do.
    pub buys: bool,
    /// Whether they go from one place to another.
    pub moves: bool,
    /// Whether every word of that row is the name of a column.
    pub is_known: bool,
}

impl Columns {
    pub fn of(cells: &[String], turn: Turn) -> Option<Self> {
        let cells = Vec::from_iter(cells.iter().map(|cell| split(cell)));
        let column = |names| cells.iter().position(|cell| opens(cell, names));
        // A plan has a column for each turn.
        let turns = Vec::from_iter(cells.iter().map(|cell| grammar::turns(cell)));
        if turns.iter().filter(|named| !named.is_empty()).count() > 1 && column(OTHER) == Some(0) {
            return Some(Self {
                count: turns.iter().position(|named| *named == [turn]),
                ..Self::default()
            });
        }
        let all = [COUNT, COST, PLACE, ROUTE, OTHER].join("|");
        let named = cells.iter().filter(|cell| opens(cell, &all)).count();
        let is_data = |cell: &Vec<Token<'_>>| {
            cell.iter().any(Token::is_digits) || look_up(cell, &ITEMS).is_some()
        };
        let moves = column(ROUTE).is_some();
        (named >= 2 && !cells.iter().any(is_data)).then(|| Self {
            count: column(COUNT),
            cost: column(COST),
            place: column(PLACE),
            buys: column(COUNT).is_some() && column(COST).is_some() && !moves,
            moves: moves && column(COST).is_none(),
            is_known: cells.iter().all(|cell| past(cell, &all).is_empty()),
        })
    }

    /// A row in words, with its count before its item and without its prices.
    pub fn sentence(&self, cells: &[String]) -> String {
        let filled = || {
            cells
                .iter()
                .enumerate()
                .filter(|(_, cell)| !cell.is_empty())
        };
        let count = self
            .count
            .and_then(|at| cells.get(at))
            .map(|count| {
                if ["", "-"].contains(&&**count) {
                    "0"
                } else {
                    count
                }
            })
            .filter(|count| count.parse::<u32>().is_ok());
        let item = filled().find_map(|(at, cell)| Some((at, look_up(&split(cell), &ITEMS)?.0)));
        // With no name over the items, every name is over the wrong column.
        let item = item.filter(|(at, _)| Some(*at) != self.cost);
        let (Some(count), Some((item_at, item))) = (count, item) else {
            return Vec::from_iter(filled().map(|(_, cell)| &**cell)).join(" : ");
        };
        let words = filled().filter_map(|(at, cell)| {
            let tokens = split(cell);
            match Some(at) == self.place {
                _ if at == item_at => Some(format!("{count} {cell}")),
                _ if tokens.iter().all(|token| {
                    token.is_digits() || opens(std::slice::from_ref(token), "£|$|-|(|)")
                }) =>
                {
                    None
                }
                true if !grammar::moves(item) => Some(format!("at {cell}")),
                // Where new troops appear is the rulebook's business.
                true if tokens.iter().all(Token::is_capital)
                    && !has(&tokens, super::reading::HEDGES) =>
                {
                    None
                }
                _ => Some(cell.clone()),
            }
        });
        Vec::from_iter(words).join(" ")
    }
}
