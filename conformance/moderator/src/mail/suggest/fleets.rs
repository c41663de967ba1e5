//! Ships beside a fleet that they go to.

use colony_rules::{Action, Name};

use super::{Scan, is_ship, proper_at};
use crate::mail::grammar::{self, ITEMS, look_up};
use crate::mail::token::{Token, has, opens, past, starts, tails};

impl Scan<'_, '_> {
    /// A transfer, whatever its verb.
    pub(super) fn transfer(&self) -> Option<Action> {
        let fleet = |tokens| grammar::fleet_at(tokens, self.sender);
        let (at, to) = self.places().find_map(|(at, tail)| {
            let rest = tail.get(starts(tail, "to|into|in|with|join|>|→|form|new|call it")?..)?;
            Some((at, fleet(rest)?))
        })?;
        let from = tails(self.tokens).find_map(|tail| {
            let rest = tail.get(starts(tail, "from|out of")?..)?;
            fleet(rest).or_else(|| proper_at(past(rest, "the"), self.sender))
        });
        let mut ships = Vec::new();
        for (place, tail) in self.places() {
            let Some((item, length)) = look_up(tail, &ITEMS) else {
                continue;
            };
            if !is_ship(item) && place < at {
                return None;
            }
            let named = proper_at(tail.get(length..)?, self.sender);
            let count = super::purchases::count_before(self.before(place, 3));
            let count = count.or((!tail.first()?.word.ends_with('s')).then_some(1));
            let counted = |count| {
                let ships = referee_case::text::counted(count as usize, item.id());
                match from.as_ref().or(named.as_ref()) {
                    Some(fleet) => Name::from(format!("{ships} from {fleet}")),
                    None => ships.into(),
                }
            };
            match count.filter(|_| is_ship(item)) {
                Some(1) if named.is_some() => ships.extend(named),
                count => ships.extend(count.map(counted)),
            }
        }
        let before = self.before(at, at);
        if ships.is_empty() && !has(before, "fleet|squadron") {
            // The first word has its capital anyway, so a later name is likelier.
            let is_start = |at: usize| {
                let last = self.before(at, 1);
                at <= 1 || !last.iter().any(|word| word.is_capital()) && !opens(last, "from|at|in")
            };
            let names = tails(before).enumerate().filter(|(at, _)| is_start(*at));
            let names = names.filter_map(|(_, tail)| proper_at(tail, self.sender));
            // With no capitals at all, it is the word after the verb.
            let lower = || match before {
                [_, name] if !self.tokens.iter().any(Token::is_capital) => {
                    grammar::place_at(std::slice::from_ref(name), self.sender)
                }
                _ => None,
            };
            ships.extend(
                names
                    .filter(|name| Some(name) != from.as_ref())
                    .last()
                    .or_else(lower),
            );
        }
        (!ships.is_empty()).then_some(Action::JoinFleet {
            nation: self.sender,
            fleet: to,
            ships,
        })
    }
}
