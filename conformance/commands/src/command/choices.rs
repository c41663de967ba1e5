//! What a piece or a side may do at some point of a case, and why not the rest.

use referee_case::case::Step;
use referee_case::case::draft::Draft;
use referee_case::case::play::{self, step_table};
use referee_case::games::parts;
use referee_case::games::rules::Choice;
use referee_case::games::ruling;
use referee_case::input::{Error, Node, Problem, Source, Verbatim, key, order, words};
use referee_case::record::dice;
use referee_case::{Case, Ruleset, with_ruleset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::told::Told;
use crate::{Command, Context};

const MOST: usize = 200;

/// A request for candidate steps, each with its ruling.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choices {
    /// The case file.
    pub source: Source,
    /// How many of its steps are played first; by default all.
    pub after: Option<usize>,
    /// Only those of this piece or place.
    #[schemars(with = "Option<parts::Subject>")]
    pub subject: Option<Json>,
    /// Only those of this side.
    pub side: Option<String>,
    /// Only those with this verb.
    pub verb: Option<String>,
    /// Steps to rule on in place of the candidates, each by itself.
    #[schemars(with = "Option<Vec<parts::Action>>")]
    pub steps: Option<Vec<Verbatim>>,
    /// The most to give; by default 200.
    pub most: Option<usize>,
}

/// Candidate steps.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Offered {
    /// The candidates, legal ones first; or the steps that were sent, in their order.
    pub choices: Vec<Offer>,
    /// How many were left out, past `most`.
    pub more: usize,
}

/// One candidate.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Offer {
    /// Whose it is.
    pub side: Option<String>,
    /// The step, with `dice` for each die that is still to be rolled.
    #[schemars(with = "parts::Action")]
    pub step: Json,
    /// The same as an order line.
    pub order: String,
    /// The ruling on it. For a roll it is that on the first outcome.
    pub ruling: Told,
    /// The outcomes of a roll.
    pub outcomes: Vec<Outcome>,
}

/// One outcome of a roll.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Outcome {
    /// A step that has it.
    #[schemars(with = "parts::Action")]
    pub step: Map<String, Json>,
    /// The numerator and denominator of its chance.
    pub chance: [u32; 2],
}

/// Lists candidate steps with their rulings, and changes nothing.
impl Command for Choices {
    type Answer = Offered;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        let after = self.after.unwrap_or(usize::MAX).min(case.steps.len());
        with_ruleset!(case.game, R => choices_in(self, Draft::<R>::read(case), after))
    }
}

fn choices_in<R: Ruleset>(
    request: &Choices,
    draft: Draft<R>,
    after: usize,
) -> Result<Offered, Error> {
    let play = draft.play()?;
    let game = play.after(play.open(&draft.case)?, draft.read_within(after));
    let listed = match &request.steps {
        Some(steps) => steps.iter().map(sent::<R>).collect::<Result<_, _>>()?,
        None => candidates::<R>(request, &game)?,
    };
    let most = request.most.unwrap_or(MOST);
    Ok(Offered {
        more: listed.len().saturating_sub(most),
        choices: (listed.into_iter().take(most))
            .filter_map(|listed| offer::<R>(&game, after + 1, listed))
            .collect(),
    })
}

/// A choice, and whose it is.
type Listed<A> = (Option<String>, Choice<A>);

fn sent<R: Ruleset>(Verbatim(step): &Verbatim) -> Result<Listed<R::Action>, Problem> {
    let action = Step::read(Node::of(step)?)?.action()?;
    Ok((None, Choice::Certain(action)))
}

fn candidates<R: Ruleset>(
    request: &Choices,
    game: &R::Game,
) -> Result<Vec<Listed<R::Action>>, Problem> {
    let subject = request.subject.as_ref();
    let subject = subject.map(|json| Node::of(json)?.read()).transpose()?;
    let sides = match &request.side {
        Some(typed) => vec![play::side::<R>(game, typed)?],
        None => R::sides(game),
    };
    let verbs = R::ID.catalogue().verbs();
    let verbs: Vec<_> = verbs.iter().map(|verb| &*verb.name).collect();
    let verb = request.verb.as_ref();
    let verb = verb
        .map(|typed| words::choose("verb", typed, &verbs))
        .transpose()?;
    let (mut listed, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for side in sides {
        play::listable::<R>(game, &side)?;
        let lists = [
            R::candidates(game, &side, subject.as_ref()),
            R::referees_candidates(game, &side, subject.as_ref())?,
        ];
        for (choice, judgement) in lists.into_iter().flatten() {
            let step = first(&choice).map(step_table).unwrap_or_default();
            // A step that either side may enter is listed for each.
            if verb.is_none_or(|verb| step.get("do").is_some_and(|each| each == verb))
                && seen.insert(order::write(&step))
            {
                let whose = Some(play::side_word(&side));
                listed.push((R::verdict(&judgement), (whose, choice)));
            }
        }
    }
    listed.sort_by_key(|(verdict, _)| *verdict);
    Ok(listed.into_iter().map(|(_, listed)| listed).collect())
}

fn first<A>(choice: &Choice<A>) -> Option<&A> {
    match choice {
        Choice::Certain(action) => Some(action),
        Choice::Roll(branches) => branches.first().map(|(action, _)| action),
    }
}

fn offer<R: Ruleset>(
    game: &R::Game,
    number: usize,
    (side, choice): Listed<R::Action>,
) -> Option<Offer> {
    let action = first(&choice)?;
    let (mut step, mut outcomes) = (Json::from(step_table(action)), Vec::new());
    if let Choice::Roll(branches) = &choice {
        for (die, _) in dice::of::<R>(action) {
            *key::lookup_mut(&mut step, &key::split(&die).ok()?)? = "dice".into();
        }
        outcomes.extend(branches.iter().map(|(action, chance)| Outcome {
            step: step_table(action),
            chance: *chance,
        }));
    }
    let ruled = R::rule(game, R::readings(game), action, None);
    let subjects = ruling::json(&R::subjects(&ruled.judgement));
    let place = (number, step.get("do")?.as_str()?);
    Some(Offer {
        side,
        order: order::write(step.as_object()?),
        ruling: Told::new(
            R::ID,
            place,
            play::remedied::<R>(ruled.ruling(), game, None, action),
            subjects,
        ),
        step,
        outcomes,
    })
}
