//! A count beside an item, and a place beside a work.

use colony_rules::{Action, Item, Name, charts};

use super::{Mode, Scan, is_bound, is_ship, proper_at};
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
            let is_more = has(self.before(at, 2), "more|another|further|extra");
            let is_site = !grammar::moves(item);
            let is_name = is_site
                && after.first().is_some_and(Token::is_capital)
                && opens(self.before(at, 1), "at|in|to");
            // "The two regulars" are there already.
            let is_there = mode == Mode::Open
                && !is_site
                && (is_ship(item) && has(self.tokens, "fleet|squadron")
                    || tails(before).any(|tail| {
                        opens(tail, "the|all")
                            && tail.get(1..).and_then(grammar::count_at).is_some()
                    }));
            let is_foreign = self.subjects.get(at).is_some_and(Option::is_some);
            let clause = self
                .before(at, 8)
                .rsplit(is_bound)
                .next()
                .unwrap_or_default();
            let is_news = mode == Mode::Open && tails(clause).any(is_past);
            if mode == Mode::Idle
                || is_news
                || mode == Mode::Map && !is_more
                || is_site && has_work
                || is_name
                || is_there
                || is_foreign
            {
                continue;
            }
            let trailing = count_after(after);
            let is_single = !tail
                .iter()
                .take(length)
                .any(|word| word.word.ends_with('s'));
            let is_marked = opens(after, "x|( x");
            let by_price = count_by_price(item, after);
            let count = match count_before(before).filter(|_| !is_marked) {
                Some(count) => count,
                None if trailing.is_some() => {
                    end += trailing.map_or(0, |(_, length)| length);
                    trailing.map_or(0, |(count, _)| count)
                }
                None if by_price.is_some() => by_price.unwrap_or(0),
                // Dictation spells a count as it sounds.
                None if !is_single && opens(self.before(at, 2), "buy for|build for|and for") => 4,
                None if !is_single && opens(self.before(at, 2), "buy to|build to|and to|it to") => {
                    2
                }
                None if has(self.before(at, 2), DEFINITE)
                    && super::mode(self.before(at, 2)) != Some(Mode::Buy) =>
                {
                    0
                }
                None => u32::from(
                    is_single
                        && (mode == Mode::Buy && item != Item::Colonial
                            || is_site && (self.tokens.len() <= 8 || opens(after, "at|in"))),
                ),
            };
            let name = match count {
                1 if is_site => self.site(after),
                1 if is_ship(item) => self.name_beside(after),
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
                let place = past(tail.get(starts(tail, "at|in|@|for")?..)?, "the");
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
            let second = self.tokens.get(1..).unwrap_or_default();
            let is_subject = opens(second, "is|shall|to|fort|port|get|become")
                || second
                    .first()
                    .is_some_and(|word| !word.is_word() && word.word != ",");
            let opening =
                usize::from(!is_subject && !opens(second.get(1..).unwrap_or_default(), ">|→|:"));
            let mut capitals = tails(self.tokens)
                .skip(opening)
                .filter(|tail| tail.first().is_some_and(Token::is_capital) && !is_known(tail));
            capitals.find_map(|tail| grammar::place_at(tail, self.sender))
        };
        let near = |most| after.get(..most).unwrap_or(after);
        let beside = proper_at(past(after, "(|,|:|-"), self.sender);
        // A row has its place after its figures: "port  1  65  (tunis)".
        let last_cell = || {
            let at = after.iter().position(Token::is_word)?;
            let (figures, place) = after.split_at(at);
            let is_row = figures
                .iter()
                .chain(self.tokens.first())
                .any(Token::is_digits);
            grammar::place_at(place, self.sender).filter(|_| is_row)
        };
        let is_at = opens(after, "at|in");
        let capital = beside
            .or_else(|| placed(near(8), true))
            .or_else(|| placed(near(2), false).filter(|_| is_at));
        capital
            .or_else(|| placed(self.tokens, true))
            .or_else(named)
            .or_else(|| placed(self.tokens, false))
            .or_else(last_cell)
    }

    /// "A battleship, the Hoche": the next name that is no place's and no other order's.
    fn name_beside(&self, after: &[Token<'_>]) -> Option<Name> {
        tails(after)
            .take(8)
            .take_while(|tail| {
                !opens(tail, "at|in|for|from|with|on|and|.|to the")
                    && look_up(tail, &ITEMS).is_none()
            })
            .find_map(|tail| proper_at(tail, self.sender))
    }

    /// Work on something that is there already.
    fn work(&self) -> Option<Action> {
        let find = |words| {
            self.places()
                .find(|(at, tail)| opens(tail, words) && self.modes.get(*at) != Some(&Mode::Idle))
        };
        let points = find("ch|hit").and_then(|(at, tail)| {
            count_before(self.before(at, 5)).or(count_after(tail.get(1..)?).map(|(count, _)| count))
        });
        let plus = || count_after(find("fort +|port +")?.1.get(2..)?).map(|(count, _)| count);
        let (item, count) = match points.or_else(plus) {
            Some(count) if has(self.tokens, "port|harbour|harbor") => (Item::PortRepair, count),
            // "2 more CH on the same" follows its fort.
            Some(count) if has(self.tokens, "fort|fortress|fortification|same") => {
                (Item::FortCh, count)
            }
            _ if find("modernise|modernize|modernisation|modernization").is_some() => {
                (Item::FortModernize, 1)
            }
            _ if find("colony").is_some()
                && find(
                    "upgrade|promote|elevate|raise|status|rank|become|protectorate|400|> colony",
                )
                .is_some()
                || find("upgrade").is_some() && find("400").is_some() =>
            {
                (Item::Colony, 1)
            }
            _ => return None,
        };
        let site = match has(self.tokens, "same") {
            true => self.last_site.clone(),
            false => self.site(&[]),
        };
        Some(grammar::build(self.sender, item, count, Some(site?)))
    }
}

/// The nearest count, unless a price or another phrase stands between.
pub(super) fn count_before(before: &[Token<'_>]) -> Option<u32> {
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
            .all(|word| word.is_word() || [":", "("].contains(&&*word.word))
            && !has(
                between,
                "and|to|for|in|on|at|with|turn|pound|is|are|chip|zone",
            );
        (is_near && is_plain && !is_price && count < 100).then_some((at + length, length, count))
    });
    counts.max().map(|(.., count)| count)
}

/// `x3`, `: 3`, `(3)` or `, three`, with its length.
fn count_after(after: &[Token<'_>]) -> Option<(u32, usize)> {
    let rest = past(after, "x|:|-|(|=|,|.|qty|unit|brigade");
    let (count, length) = grammar::count_at(rest).filter(|_| !opens(rest, "a|an|another"))?;
    let beyond = rest.get(length..)?;
    let mut words = tails(beyond)
        .take(2)
        .take_while(|tail| !opens(tail, "and|,|.|£|@|=|("));
    let is_sum = beyond
        .first()
        .is_some_and(|next| next.word == "£" && next.gap.is_empty());
    let is_anothers = (is_sum
        || words.any(|tail| look_up(tail, &ITEMS).is_some())
        || opens(beyond, "turn|pound|ch|zone|to|of"))
        && !opens(after, "x|:|(|=|qty");
    (!is_anothers && count <= 30).then_some((count, after.len() - rest.len() + length))
}

/// How many of an item its price buys, if one follows before any other item.
fn count_by_price(item: Item, after: &[Token<'_>]) -> Option<u32> {
    let mut own = tails(after)
        .take(8)
        .take_while(|tail| look_up(tail, &ITEMS).is_none());
    let sum: i64 = own
        .find(|tail| opens(tail, "£"))?
        .get(1)?
        .word
        .parse()
        .ok()?;
    let (sum, cost) = (
        sum.checked_mul(100)?,
        charts::expense(item).cost.hundredths(),
    );
    u32::try_from(sum / cost)
        .ok()
        .filter(|count| sum % cost == 0 && *count <= 30)
}

/// Whether some tokens start with a verb in the simple past, which tells news.
fn is_past(tokens: &[Token<'_>]) -> bool {
    let is_regular =
        |word: &Token<'_>| word.word.len() > 4 && word.word.ends_with("ed") && !word.is_capital();
    opens(tokens, "did|was|were")
        || tokens.first().is_some_and(is_regular) && look_up(tokens, &ITEMS).is_none()
}
