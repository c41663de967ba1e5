//! A treaty, a war or a surrender beside a nation.

use colony_rules::{Action, Claim, Nation, SurrenderKind};

use super::{Scan, Setting};
use crate::mail::grammar::{self, look_up, pair};
use crate::mail::token::{self, Token, has, opens, past, tails};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Act {
    Alliance,
    Pact,
    Peace,
    War,
    Surrender,
}

const ACTS: [(Act, &str); 5] = [
    (Act::Alliance, "alliance|ally"),
    (Act::Pact, "pact|nap|non aggression|nonaggression"),
    (Act::Peace, "peace"),
    (Act::War, "war|dow"),
    (Act::Surrender, "surrender|capitulate|capitulation"),
];
const AGREES: &str = "accept|agree|agreed|yes|sign|form|make|offer|offered|propose|proposed|confirm|conclude|enter|negotiate|negotiated|renew";
const ENDS: &str =
    "break|broken|end|cancel|cancelled|dissolve|renounce|leave|terminate|withdraw|tear|denounce";
/// A treaty that one of these describes is there already.
const STANDS: &str = "stand|remain|continue|still|keep|honour|thanks to|under|expire";

impl Scan<'_, '_> {
    /// Each such order that is not among those `found`.
    pub(super) fn treaties(&self, setting: Setting<'_>, found: &[Action]) -> Vec<Action> {
        let mut all = Vec::new();
        let next = token::split(setting.next);
        let is_accepted = super::assents(self.tokens) || super::assents(&next);
        let surrenders = found
            .iter()
            .any(|action| matches!(action, Action::Surrender { .. }));
        for (at, tail) in self.places() {
            let Some((act, _)) =
                look_up(tail, &ACTS).filter(|(act, _)| !surrenders || *act == Act::Alliance)
            else {
                continue;
            };
            let subject = self.subjects.get(at).copied().flatten();
            if has(self.before(at, 4), "he|she|they|nobody") && !is_accepted {
                continue;
            }
            for other in self.parties(at, tail, setting.partner) {
                // What another nation does is news, but for an offer that is taken up.
                if subject.is_some_and(|nation| nation != other || !is_accepted || act == Act::War)
                {
                    continue;
                }
                let action = self.act(act, at, tail, other, &next);
                match (all.last_mut(), action) {
                    // One surrender, to several victors.
                    (
                        Some(Action::Surrender { by, to, .. }),
                        Some(Action::Surrender {
                            by: same, to: more, ..
                        }),
                    ) if *by == same => to.extend(Vec::from_iter(
                        more.into_iter().filter(|claim| !to.contains(claim)),
                    )),
                    (_, action) => all.extend(action.filter(|action| !all.contains(action))),
                }
            }
        }
        all
    }

    /// The nations just after the word, or else the nearest before or after it.
    fn parties(&self, at: usize, tail: &[Token<'_>], partner: Option<Nation>) -> Vec<Nation> {
        let nation = |tail: &[Token<'_>]| grammar::foreigners(tail.get(..1)?, self.sender).pop();
        let next = tails(tail)
            .take(6)
            .take_while(|rest| {
                !opens(rest, "and|,|;|against|because|as") || rest.len() == tail.len()
            })
            .find(|rest| nation(rest).is_some());
        if let Some(next) = next {
            let second = next.get(1..).filter(|rest| {
                opens(rest, "and|&")
                    && !rest
                        .get(2)
                        .is_some_and(|word| opens(std::slice::from_ref(word), "has|is|will|'s"))
            });
            let second = second.and_then(|rest| nation(past(rest, "and|&|on|with|to")));
            return nation(next).into_iter().chain(second).collect();
        }
        let before = tails(self.before(at, at)).filter_map(nation).last();
        let named = partner.filter(|_| has(self.tokens, "them|their|it|that|his|her|accept|yes"));
        Vec::from_iter(before.or_else(|| tails(tail).find_map(nation)).or(named))
    }

    fn act(
        &self,
        act: Act,
        at: usize,
        tail: &[Token<'_>],
        other: Nation,
        next: &[Token<'_>],
    ) -> Option<Action> {
        let (by, before) = (self.sender, self.before(at, 6));
        let between = pair(by, other);
        // Refused aid is only ever the reason for a break.
        let refused_aid = has(self.tokens, "refused|refuse|refusal") || has(next, "refused");
        let ends = has(before, ENDS)
            || act == Act::Alliance && (has(tail, "refused aid") || has(next, "refused aid"))
            || tails(tail).take(8).any(|rest| {
                let state = past(rest, "is|be|hereby|now|at an|:|-");
                state.len() < rest.len() && (opens(state, ENDS) || opens(state, "over"))
            });
        let is_known = opens(self.before(at, 1), "our|my|the|old|your|their|an")
            && (opens(tail, "ally") || !has(self.tokens, AGREES))
            && !opens(self.before(at, 2), "an alliance")
            || opens(tail, "ally") && has(self.before(at, 2), "our|my|her|his");
        let is_made =
            !has(self.tokens, STANDS) && !is_known || has(before, AGREES) && !opens(tail, "ally");
        let is_question = self.tokens.last().is_some_and(|last| last.word == "?");
        let is_declined = has(
            tail,
            ": no|: not|- no|not accept|decline|declined|reject|rejected",
        );
        match act {
            _ if is_question => None,
            Act::Alliance | Act::Pact | Act::Peace if !ends && is_declined => None,
            Act::Alliance if ends => Some(Action::BreakAlliance {
                by,
                with: other,
                refused_aid,
            }),
            Act::Pact if ends => {
                (!has(self.tokens, "war")).then_some(Action::CancelPact { between })
            }
            Act::Alliance => is_made.then_some(Action::FormAlliance { between }),
            Act::Pact => Some(Action::SignPact {
                between,
                turns: self
                    .length(tail)
                    .filter(|_| is_made || !has(self.tokens, STANDS))?,
            }),
            Act::Peace => (is_made
                && (has(self.tokens, AGREES) || opens(tail, "peace with|peace :|peace w"))
                && !has(self.tokens, "surrender"))
            .then_some(Action::NegotiatePeace {
                between,
                term: None,
            }),
            Act::War => (opens(tail, "dow|war on|war :") && !ends
                || has(self.tokens, "declare|declaration|go to war|state of war"))
            .then_some(Action::DeclareWar { by, on: other }),
            Act::Surrender => Some(self.surrender(at, other)),
        }
    }

    /// A pact's turns.
    fn length(&self, tail: &[Token<'_>]) -> Option<u32> {
        let turns = |rest: &[Token<'_>]| {
            let (count, length) = grammar::count_at(rest)?;
            opens(
                past(rest.get(length..)?, "more|further|full"),
                "turn|t|year",
            )
            .then_some(count)
        };
        let bare = || {
            tail.iter()
                .take(8)
                .find_map(|token| token.word.parse().ok().filter(|turns| *turns < 20))
        };
        tails(tail)
            .find_map(turns)
            .or_else(|| tails(self.tokens).find_map(turns))
            .or_else(bare)
    }

    fn surrender(&self, at: usize, other: Nation) -> Action {
        let kind = match self
            .places()
            .any(|(_, tail)| opens(tail, "unconditional|unconditionally"))
        {
            true => SurrenderKind::Unconditional,
            false => SurrenderKind::Conditional,
        };
        let term = tails(self.tokens)
            .filter(|tail| opens(tail, "term|option"))
            .find_map(|tail| grammar::term_at(tail, self.sender));
        let (by, claim) = match has(self.before(at, at), "accept|take")
            || has(self.tokens, "we accept|i accept|is accept")
        {
            true => (other, term.unwrap_or(Claim::new(self.sender, None))),
            false => (self.sender, Claim::new(other, None)),
        };
        Action::Surrender {
            by,
            kind,
            to: vec![claim],
        }
    }
}
