//! Which lines of a mail are the sender's own. Shape tells most of it, and the rest is told by
//! what the game has already: its reports, its order form and the earlier mails.

use referee_case::input::quoted::{self, Part};

use super::grammar;
use super::reading::Context;
use super::reply::HELD;
use super::token::split;
use crate::reports::{GAZETTE, STATEMENT};

/// The lines under this heading, up to a blank one, are orders for the map as they stand.
pub const MAP_HEADING: &str = "Orders for the map:";

/// The lines of a mail, sorted.
#[derive(Debug)]
pub struct OwnWords<'a> {
    lines: Vec<&'a str>,
    parts: Vec<Part>,
    /// What stands under the heading for the map: the first and last line of each order, and its words.
    pub map: Vec<([usize; 2], String)>,
}

impl<'a> OwnWords<'a> {
    pub fn of(body: &'a str, context: &Context<'_>) -> Self {
        // "--- Builds ---" starts no other mail.
        let unruled = |line: &'a str| {
            let words = line.trim_matches(['-', ' ']);
            let is_heading = || grammar::heading(&split(words), context.sender).is_some();
            if line.starts_with("---") && is_heading() {
                words
            } else {
                line
            }
        };
        let lines = Vec::from_iter(body.lines().map(unruled));
        let parts = quoted::parts(&lines);
        let mut words = Self {
            lines,
            parts,
            map: Vec::new(),
        };
        words.take_map_orders();
        words.pass_over_repeats(context);
        words.open_the_form(context);
        words
    }

    /// Every line, but blank unless it is of one of these parts.
    pub fn only(&self, wanted: &[Part]) -> Vec<&'a str> {
        let lines = self.lines.iter().zip(&self.parts);
        lines
            .map(|(line, part)| if wanted.contains(part) { *line } else { "" })
            .collect()
    }

    /// The number and the words of the first line of a part.
    pub fn first(&self, wanted: Part) -> Option<(usize, &'a str)> {
        (1..)
            .zip(self.only(&[wanted]))
            .map(|(number, line)| (number, line.trim()))
            .find(|(_, line)| !line.is_empty())
    }

    fn own(&self, is_it: impl Fn(usize, &str) -> bool) -> Option<usize> {
        let mut lines = self.lines.iter().zip(&self.parts).enumerate();
        lines.position(|(at, (line, part))| *part == Part::Own && is_it(at, line.trim()))
    }

    fn mark_from(&mut self, start: Option<usize>, mark: Part) {
        let rest = self.parts.iter_mut().skip(start.unwrap_or(usize::MAX));
        rest.filter(|part| matches!(part, Part::Own | Part::Lead))
            .for_each(|part| *part = mark);
    }

    fn take_map_orders(&mut self) {
        let is_own = |at: &usize| {
            !self
                .parts
                .iter()
                .take(*at)
                .any(|part| matches!(part, Part::Suspect | Part::Enclosed))
        };
        let Some(start) = self
            .lines
            .iter()
            .position(|line| line.trim().eq_ignore_ascii_case(MAP_HEADING))
            .filter(is_own)
        else {
            return;
        };
        let lines = (1..).zip(&mut self.lines).skip(start);
        let mut bulleted = false;
        for (number, line) in lines.take_while(|(_, line)| !line.trim().is_empty()) {
            let text = std::mem::take(line).trim();
            match (text.strip_prefix("- "), self.map.last_mut()) {
                _ if number == start + 1 => {}
                // A mail program has wrapped it.
                (None, Some(([_, last], words))) if bulleted => {
                    *last = number;
                    *words += &format!(" {text}");
                }
                (item, _) => {
                    bulleted = item.is_some();
                    self.map
                        .push(([number; 2], item.unwrap_or(text).to_owned()));
                }
            }
        }
        // They may have had the shape of another mail's headers.
        self.parts = quoted::parts(&self.lines);
    }

    fn pass_over_repeats(&mut self, context: &Context<'_>) {
        let statement = format!("{}{STATEMENT}", context.sender);
        self.mark_from(
            self.own(|_, line| line.starts_with(&statement)),
            Part::Enclosed,
        );
        self.mark_from(
            self.own(|_, line| line == HELD || line.starts_with(GAZETTE)),
            Part::Suspect,
        );
        let filled = |line: &&str| !line.trim().is_empty();
        let top = self.lines.iter().position(filled).unwrap_or(0);
        // One line, or a mail at the top, may well be the same orders again.
        for earlier in context
            .earlier
            .iter()
            .filter(|mail| mail.trim().contains('\n'))
        {
            let repeats = |at: usize, _: &str| {
                let mut here = self.lines.iter().copied().skip(at).filter(filled);
                let mut there = earlier.lines().filter(filled);
                at > top
                    && self.lines.get(at - 1).is_some_and(|above| !filled(above))
                    && there.all(|line| here.next().map(str::trim) == Some(line.trim()))
            };
            self.mark_from(self.own(repeats), Part::Suspect);
        }
    }

    /// A reply quotes the form with the rest of the statement, and the player writes in it there.
    fn open_the_form(&mut self, context: &Context<'_>) {
        let [heading, examples @ ..] = context.form else {
            return;
        };
        let is_form = |two: &[&str]| matches!(two, [one, next] if unquoted(one).1 == heading && unquoted(next).0 > unquoted(one).0);
        let Some(start) = self.lines.windows(2).position(is_form) else {
            return;
        };
        let depth = self.lines.get(start).map_or(0, |line| unquoted(line).0);
        // A player who has sent already may be quoting the form as it was filled in then.
        let is_fresh = !context.has_sent || self.parts.get(start) == Some(&Part::Own);
        let printed = Vec::from_iter(examples.iter().map(|line| unquoted(line).1)).join(" ");
        let below = Vec::from_iter(self.lines.iter().skip(start + 1).map(|line| unquoted(line)));
        let inner = quoted::parts(&Vec::from_iter(below.iter().map(|(_, text)| *text)));
        let own = self.lines.iter_mut().zip(&mut self.parts).skip(start + 1);
        for ((line, part), ((marks, text), inner)) in own.zip(below.into_iter().zip(inner)) {
            *part = match marks > depth {
                _ if inner != Part::Own => break,
                _ if *part == Part::Own => continue,
                true if printed.contains(text) => Part::Quoted,
                false if is_fresh => Part::Own,
                _ => Part::Suspect,
            };
            *line = text;
        }
    }
}

/// How many times a line is quoted, and its words.
fn unquoted(line: &str) -> (usize, &str) {
    let text = line.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
    (
        line.matches('>').count() - text.matches('>').count(),
        text.trim_end(),
    )
}
