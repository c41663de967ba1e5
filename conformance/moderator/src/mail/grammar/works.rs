//! Work on a fort, a port or a territory that is there already.

use colony_rules::{Action, Item, Name};
use winnow::Parser;
use winnow::combinator::{alt, opt, peek, preceded, terminated};
use winnow::error::EmptyError;

use super::builds::{build, price};
use super::words::{Input, Read, count, digits, ensure, may, need, place, proper, say, skip};
use crate::mail::token::{Token, has, opens, split};

const FORT: &str = "fort|naval fort|fortification|naval fortification|fortress";
const PORT: &str = "port|port facility|harbour|harbor|dock";
const MEND: &str = "repair|strengthen|reinforce|upgrade|add|+";
const MODERNISE: &str = "modernise|modernize|modernisation|modernization";
const COLONY: &str = "colony|colony status|colonial status";
const PROMOTE: &str = "upgrade|make|convert|promote|raise";
/// Words that only hold the parts of such an order together.
const GLUE: &str = "the|our|my|buy|build|of|to|on|by|for|(|:|-|,|a|an|into|from|protectorate";

/// What such an order says, in any order.
#[derive(Default)]
struct Work {
    piece: Option<Item>,
    name: Option<Name>,
    points: Option<u32>,
    times: Option<u32>,
    /// Whether the points are said to be more, and are not those that a fort has.
    more: bool,
    modern: bool,
    colony: bool,
}

/// `2 CH` or `another 3 points`.
fn points(i: &mut Input<'_>) -> Read<u32> {
    let points = count(i)?;
    skip(i, "x|more|extra|additional");
    need(i, "ch|chs|ch point|point|hit|hit point|critical hit").map(|()| points)
}

impl Work {
    /// Reads one more part, and the glue before it.
    fn part(&mut self, i: &mut Input<'_>) -> Read<()> {
        loop {
            let times = alt((
                preceded(say("x"), digits),
                terminated(digits, opt(say("x"))),
            ));
            if self.points.is_none()
                && let Some((points, words)) = opt(points.with_taken()).parse_next(i)?
            {
                self.points = Some(points);
                self.more |=
                    self.piece.is_none() || has(words, "+|more|extra|additional|another|further");
            } else if may(i, MODERNISE) {
                self.modern = true;
            } else if may(i, COLONY) {
                self.colony = true;
            } else if may(i, MEND) || may(i, PROMOTE) {
                self.more = true;
            } else if self.piece.is_none() && may(i, FORT) {
                self.piece = Some(Item::FortCh);
                self.more |= may(i, "ch|ch point");
            } else if self.piece.is_none() && may(i, PORT) {
                self.piece = Some(Item::PortRepair);
                self.more |= may(i, "ch|ch point");
            } else if self.times.is_none()
                && price.parse_peek(*i).is_err()
                && let Some(times) = opt(times.verify(|times| *times < 10)).parse_next(i)?
            {
                self.times = Some(times);
            } else if self.name.is_none()
                && let Some(name) =
                    opt(alt((preceded(say("at|in|@"), place), named))).parse_next(i)?
            {
                self.name = Some(name);
            } else if need(i, GLUE).is_ok() {
                continue;
            } else {
                return ensure(false);
            }
            may(i, ")");
            return Ok(());
        }
    }

    fn order(&self) -> Option<(Item, u32)> {
        let once = self.points.is_none() && self.times.unwrap_or(1) == 1;
        match (self.piece, self.modern, self.colony) {
            (None, false, true) if self.more && once => Some((Item::Colony, 1)),
            (None | Some(Item::FortCh), true, false) if once => Some((Item::FortModernize, 1)),
            (Some(item), false, false) if self.more => match (self.points, self.times) {
                (Some(count), None | Some(1)) | (Some(1), Some(count)) => Some((item, count)),
                _ => None,
            },
            _ => None,
        }
    }
}

/// A place with no "at" before it. In lower case, only a word that is nothing else can be one.
fn named(i: &mut Input<'_>) -> Read<Name> {
    ensure(say(GLUE).parse_peek(*i).is_err())?;
    let vague = "main|other|same|first|second|whole|every|new|big|nearest|\
         weakest|best|one|something";
    let plain = place.verify(|name| !has(&split(name.as_str()), vague));
    let kind = peek(say(
        "fort|port|to a colony|to colony|a colony|into a colony",
    ));
    alt((proper, terminated(plain, kind))).parse_next(i)
}

/// `Add 2 CH to the fort at Brest`, `Modernise the Brest fort` or `Upgrade Senegal to a colony`.
pub fn order(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let (mut work, start) = (Work::default(), i.input);
    // A whole order ends the reading, so that the next one in a list lends it nothing.
    while (work.name.is_none() || work.order().is_none() || is_multiplied(i.input))
        && opt(|i: &mut Input<'_>| work.part(i))
            .parse_next(i)?
            .is_some()
    {}
    let words = start.get(..start.len() - i.input.len()).unwrap_or_default();
    // "Port repair x2" counts points, and "repair 2 ports" does not.
    if work.points.is_none() && has(words, "fort ch|port ch|fort repair|port repair") {
        work.points = work.times.take();
    }
    if work.modern && work.piece.is_none() {
        // "Modernise Brest" names a fort, and "modernise the Brest garrison" none.
        may(i, FORT);
    }
    let (item, count) = work
        .order()
        .filter(|(_, count)| *count > 0)
        .ok_or(EmptyError)?;
    ensure(work.name.is_some() && (item != Item::Colony || has(words, PROMOTE)))?;
    may(i, "of damage|damage|of repair|upgrade");
    Ok(vec![build(i.state, item, count, work.name)])
}

fn is_multiplied(rest: &[Token<'_>]) -> bool {
    opens(rest, "x|( x")
}
