//! A count beside an item, and a place beside a work.

use colony_rules::{Action, Item, Name, ShipType};

use super::{Mode, Scan};
use crate::mail::grammar::{self, ITEMS, look_up};
use crate::mail::token::{Token, has, opens, past, starts, tails};

/// Words that may stand between a count and its item.
const REACH: usize = 4;
const DEFINITE: &str = "the|our|my|its|their|his|her|your|those|these|with|from";

impl Scan<'_, '_> {
    /// What is bought, besides the works that were `found`.
    pub(super) fn purchases(&self, found: &[Action]) -> Vec<Action> {
        let mut all = Vec::from_iter(self.work().filter(|_| found.is_empty()));
        let has_work = !found.is_empty() || !all.is_empty();
        // Where the last item ended, and whether its count stood after it.
        let mut end = 0;
        for (at, tail) in self.places() {
            let Some((item, length)) = look_up(tail, &ITEMS).filter(|_| at >= end) else {
                continue;
            };
            let before = self.before(at, (at - end).min(REACH + 3));
            let after = tail.get(length..).unwrap_or_default();
            end = at + length;
            let mode = self.modes.get(at).copied().unwrap_or(Mode::Open);
            let is_more = has(self.before(at, 2), "more|new|another|further|extra");
            let is_site = !grammar::moves(item);
            let is_name = is_site
                && after.first().is_some_and(Token::is_capital)
                && opens(self.before(at, 1), "at|in|to");
            if mode == Mode::Idle || mode == Mode::Map && !is_more || is_site && has_work || is_name
            {
                continue;
            }
            let trailing = count_after(after);
            let is_single = !tail
                .iter()
                .take(length)
                .any(|word| word.word.ends_with('s'));
            let is_marked = opens(after, "x|( x");
            let count = match count_before(before).filter(|_| !is_marked) {
                Some(count) => count,
                None if trailing.is_some() => {
                    end += trailing.map_or(0, |(_, length)| length);
                    trailing.map_or(0, |(count, _)| count)
                }
                None if has(self.before(at, 2), DEFINITE) => 0,
                None => u32::from(
                    is_single
                        && (mode == Mode::Buy && item != Item::Colonial
                            || is_site && (self.tokens.len() <= 8 || opens(after, "at|in"))),
                ),
            };
            let is_ship = ShipType::ALL.iter().any(|ship| ship.id() == item.id());
            let name = match count {
                1 if is_site => self.site(after),
                1 if is_ship => self.name_beside(after),
                _ => None,
            };
            // "A port" with no place and no verb is only talk.
            if count > 0 && (mode == Mode::Buy || !is_site || name.is_some()) {
                all.push(grammar::build(self.sender, item, count, name));
            }
        }
        all
    }

    /// The place that follows, or else any that the sentence names.
    fn site(&self, after: &[Token<'_>]) -> Option<Name> {
        let placed = |tokens: &[Token<'_>], capital: bool| {
            tails(tokens).find_map(|tail| {
                let place = past(tail.get(starts(tail, "at|in|@")?..)?, "the");
                grammar::place_at(place, self.sender).filter(|_| {
                    place
                        .first()
                        .is_some_and(|first| first.is_capital() == capital)
                })
            })
        };
        let named = || {
            let is_known = |tail: &[Token<'_>]| {
                look_up(tail, &ITEMS).is_some()
                    || super::mode(tail.get(..1).unwrap_or_default()).is_some()
            };
            let opening = usize::from(!opens(
                self.tokens.get(1..).unwrap_or_default(),
                ":|-|is|shall|to|fort|port|get|become",
            ));
            let mut capitals = tails(self.tokens)
                .skip(opening)
                .filter(|tail| tail.first().is_some_and(Token::is_capital) && !is_known(tail));
            capitals.find_map(|tail| grammar::place_at(tail, self.sender))
        };
        let near = |most| after.get(..most).unwrap_or(after);
        let capital = placed(near(8), true).or_else(|| placed(near(2), false));
        capital
            .or_else(|| placed(self.tokens, true))
            .or_else(named)
            .or_else(|| placed(self.tokens, false))
    }

    /// "A battleship, the Hoche".
    fn name_beside(&self, after: &[Token<'_>]) -> Option<Name> {
        let beside = past(after, ",|(|-|:|the");
        let is_name = beside
            .first()
            .is_some_and(|first| first.is_capital() || first.word == "\"");
        grammar::place_at(beside, self.sender)
            .filter(|_| is_name && look_up(beside, &ITEMS).is_none() && !opens(beside, "ship"))
    }

    /// Work on something that is there already.
    fn work(&self) -> Option<Action> {
        let find = |words| {
            self.places()
                .find(|(at, tail)| opens(tail, words) && self.modes.get(*at) != Some(&Mode::Idle))
        };
        let points = find("ch|critical hit").and_then(|(at, tail)| {
            count_before(self.before(at, 3)).or(count_after(tail.get(1..)?).map(|(count, _)| count))
        });
        let (item, count) = match points {
            Some(count) if has(self.tokens, "port|harbour|harbor") => (Item::PortRepair, count),
            Some(count) if has(self.tokens, "fort|fortress|fortification") => (Item::FortCh, count),
            _ if find("modernise|modernize|modernised|modernized|modernisation|modernization")
                .is_some() =>
            {
                (Item::FortModernize, 1)
            }
            _ if find("colony").is_some()
                && find(
                    "upgrade|upgraded|promote|elevate|elevated|raise|raised|status|rank|become",
                )
                .is_some() =>
            {
                (Item::Colony, 1)
            }
            _ => return None,
        };
        Some(grammar::build(
            self.sender,
            item,
            count,
            Some(self.site(&[])?),
        ))
    }
}

/// The nearest count, unless a price or another phrase stands between.
fn count_before(before: &[Token<'_>]) -> Option<u32> {
    let counts = tails(before).enumerate().filter_map(|(at, tail)| {
        let (count, length) =
            grammar::count_at(tail).or(starts(tail, "a").map(|length| (1, length)))?;
        let between = tail.get(length..)?;
        let is_price = opens(
            before.get(at.checked_sub(1).unwrap_or(before.len())..)?,
            "£|turn",
        );
        let is_near = match opens(tail, "a|an") && length == 1 {
            true => between.len() <= 2 || has(between, "of") && between.len() <= REACH,
            false => between.len() <= REACH,
        };
        let is_plain = between
            .iter()
            .all(|word| word.is_word() || word.word == ":")
            && !has(
                between,
                "and|to|for|in|on|at|with|turn|pound|is|are|chip|zone",
            );
        (is_near && is_plain && !is_price && count < 100).then_some((at + length, length, count))
    });
    counts.max().map(|(.., count)| count)
}

/// `x3`, `: 3` or `(3)`, with its length.
fn count_after(after: &[Token<'_>]) -> Option<(u32, usize)> {
    let rest = past(after, "x|:|-|(|=|qty|unit|brigade");
    let count = rest
        .first()?
        .word
        .parse()
        .ok()
        .filter(|count| *count <= 30)?;
    let is_anothers = rest.get(1).is_some_and(Token::is_word) && !opens(after, "x|:|(|=|qty");
    (!is_anothers).then_some((count, after.len() - rest.len() + 1))
}
