//! What an edit has changed in the rest of a game.

use referee_case::case::draft::Draft;
use referee_case::games::ruling::Verdict;
use referee_case::input::{Error, Source};
use referee_case::record::changes::History;
use referee_case::{Case, Ruleset, with_ruleset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context};

/// A request to compare two versions of a case.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Compare {
    /// The case as it was.
    pub was: Source,
    /// The case as it is.
    pub source: Source,
}

/// How the two differ. It is empty if either position does not load.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Compared {
    /// The steps that are the same in both, and get another ruling.
    pub rulings: Vec<Reruled>,
    /// How the final position differs, in words.
    pub changes: Vec<String>,
}

/// A step that gets another ruling.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Reruled {
    /// Its number now.
    pub step: usize,
    /// The ruling that it had.
    pub was: String,
    /// The ruling that it has.
    pub now: String,
    /// Whether it was legal, and is no longer.
    pub broken: bool,
}

/// Lists what differs between two versions of a case, as `amend` does after a correction.
impl Command for Compare {
    type Answer = Compared;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let (was, now) = (Case::read(&self.was)?, Case::read(&self.source)?);
        let compared =
            with_ruleset!(now.game, R => compare::<R>(&Draft::read(was), &Draft::read(now)));
        Ok(compared.unwrap_or_default())
    }
}

fn compare<R: Ruleset>(was: &Draft<R>, now: &Draft<R>) -> Option<Compared> {
    let history = |draft: &Draft<R>| History::of(&draft.case, &draft.play().ok()?).ok();
    let (old, new) = (history(was)?, history(now)?);
    let is_same = |&(one, other): &(usize, usize)| was.actions.get(one) == now.actions.get(other);
    let (before, after) = (was.actions.len(), now.actions.len());
    // The steps are paired from the front, and then from the back, so a step may be put in or taken out.
    let mut pairs = Vec::from_iter((0..before).zip(0..after).take_while(is_same));
    let rest = (pairs.len()..before).rev().zip((pairs.len()..after).rev());
    pairs.extend(rest.filter(is_same));
    pairs.sort_unstable();
    let reruled = |(one, other): (usize, usize)| {
        let (one, step, other) = (
            old.rulings.get(one)?,
            *now.numbers.get(other)?,
            new.rulings.get(other)?,
        );
        let reruled = Reruled {
            step,
            was: one.paragraph(),
            now: other.paragraph(),
            broken: one.verdict == Verdict::Legal && other.verdict != Verdict::Legal,
        };
        (reruled.was != reruled.now).then_some(reruled)
    };
    Some(Compared {
        rulings: pairs.into_iter().filter_map(reruled).collect(),
        changes: new.told_since(&old),
    })
}
