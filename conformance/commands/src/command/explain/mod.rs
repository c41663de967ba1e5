//! A clause, switch, verb or topic, in our words.

mod text;

pub use text::text;

use referee_case::case::play::order_line;
use referee_case::games::catalogue::{Catalogue, ClauseInfo, SwitchInfo};
use referee_case::games::questions::Question;
use referee_case::games::ruling::Verdict;
use referee_case::games::vocabulary::Term;
use referee_case::input::{Error, Problem, words};
use referee_case::{GameId, Rules, with_ruleset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::corpus::{Corpus, Scenario};
use crate::{Command, Context, search};

/// A request to look something up.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Explain {
    /// The game.
    pub game: GameId,
    /// A clause id, a switch, a verb, or a question in any words; with none, everything.
    #[serde(default)]
    pub query: String,
}

/// What was found.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Explained {
    /// The game.
    pub game: GameId,
    /// How the query matched.
    pub matched: Matched,
    /// Whether the sheet seems to answer. If not, `clauses` holds only the nearest.
    pub covered: bool,
    /// The names of the questions that give the figure, best first.
    pub questions: Vec<&'static str>,
    /// The clauses, best first.
    pub clauses: Vec<ClauseEntry>,
    /// The switches.
    pub switches: Vec<SwitchEntry>,
    /// The verbs.
    pub verbs: Vec<VerbEntry>,
    /// Why there is nothing, and the nearest word.
    #[serde(skip_serializing_if = "Error::is_empty")]
    pub problems: Error,
}

/// How a query matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Matched {
    /// It was empty.
    Everything,
    /// It is an id or a name.
    Name,
    /// It was searched for.
    Words,
}

/// A clause.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ClauseEntry {
    /// The clause itself.
    #[serde(flatten)]
    pub info: ClauseInfo,
    /// How the number asked for leads here, where the sheet moved it.
    pub moved: Vec<&'static str>,
    /// The switches that bear on it.
    pub switches: Vec<SwitchInfo>,
    /// Why it has no worked case.
    pub exempt: Option<&'static str>,
    /// The scenarios that cite it: the nearest to a question first, and otherwise the shortest.
    pub cases: Vec<CaseTitle>,
}

/// A switch.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SwitchEntry {
    /// The switch itself.
    #[serde(flatten)]
    pub info: SwitchInfo,
    /// The scenarios that turn on it, shortest first.
    pub cases: Vec<CaseTitle>,
}

/// A verb.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct VerbEntry {
    /// The verb itself.
    #[serde(flatten)]
    pub term: Term,
    /// An order with it, if it was asked for by name.
    pub example: Option<String>,
}

/// A scenario of the corpus.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct CaseTitle {
    /// What it shows.
    pub title: &'static str,
    /// Its file.
    pub path: &'static str,
}

impl CaseTitle {
    pub(super) fn of(&Scenario { title, path, .. }: &Scenario) -> Self {
        Self { title, path }
    }
}

impl Command for Explain {
    type Answer = Explained;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let (corpus, catalogue, query) = (context.corpus, self.game.catalogue(), self.query.trim());
        Ok(match query.is_empty() {
            true => everything(corpus, catalogue),
            false => look_up(corpus, catalogue, query)
                .unwrap_or_else(|| by_words(corpus, catalogue, query)),
        })
    }
}

pub(super) fn everything(corpus: &Corpus, catalogue: &Catalogue) -> Explained {
    entries(
        corpus,
        catalogue,
        Matched::Everything,
        &catalogue.clauses,
        &catalogue.switches,
        catalogue.verbs(),
    )
}

fn entries<'a>(
    corpus: &Corpus,
    catalogue: &Catalogue,
    matched: Matched,
    clauses: impl IntoIterator<Item = &'a ClauseInfo>,
    switches: impl IntoIterator<Item = &'a SwitchInfo>,
    verbs: impl IntoIterator<Item = &'a Term>,
) -> Explained {
    let game = catalogue.game;
    let cases = |wanted: &dyn Fn(&Scenario) -> bool| {
        let mut found: Vec<_> = corpus
            .of(game)
            .filter(|scenario| scenario.is_dispute() && wanted(scenario))
            .collect();
        found.sort_by_key(|scenario| scenario.steps);
        found.into_iter().map(CaseTitle::of).collect()
    };
    let clause = |info: &ClauseInfo| {
        let citing = corpus.citing(game, info.id);
        ClauseEntry {
            info: *info,
            moved: Vec::new(),
            switches: catalogue.switches_on(info.id).cloned().collect(),
            exempt: catalogue.exemption(info.id),
            cases: cases(&|scenario| citing(scenario.cites)),
        }
    };
    let switch = |info: &SwitchInfo| SwitchEntry {
        info: info.clone(),
        cases: cases(&|scenario| scenario.turns_on.contains(&info.id)),
    };
    let verb = |term: &Term| VerbEntry {
        term: term.clone(),
        example: (matched == Matched::Name)
            .then(|| example(corpus, game, &term.name))
            .flatten(),
    };
    Explained {
        game,
        matched,
        covered: true,
        questions: Vec::new(),
        clauses: clauses.into_iter().map(clause).collect(),
        switches: switches.into_iter().map(switch).collect(),
        verbs: verbs.into_iter().map(verb).collect(),
        problems: Error::default(),
    }
}

fn look_up(corpus: &Corpus, catalogue: &Catalogue, query: &str) -> Option<Explained> {
    let resolved = catalogue.resolve(query);
    let switch = catalogue.switch(query).ok();
    let verb = catalogue
        .verbs()
        .iter()
        .find(|verb| words::find(query, &[&verb.name]).is_some());
    let named = catalogue.question(query).ok().map(|question| question.name);
    if resolved.is_empty() && named.is_none() && switch.is_none() && verb.is_none() {
        return None;
    }
    let mut ids: Vec<_> = resolved.iter().map(|(id, _)| *id).collect();
    ids.dedup();
    let mut found = entries(
        corpus,
        catalogue,
        Matched::Name,
        ids.iter().filter_map(|id| catalogue.clause(id)),
        switch,
        verb,
    );
    for clause in &mut found.clauses {
        let ways = resolved.iter().filter(|(id, _)| *id == clause.info.id);
        clause.moved = ways.filter_map(|(_, note)| *note).collect();
    }
    let asks = |question: &&Question| {
        Some(question.name) == named || ids.iter().any(|id| question.clauses.contains(id))
    };
    found.questions = Vec::from_iter(
        catalogue
            .questions
            .iter()
            .filter(asks)
            .map(|each| each.name),
    );
    Some(found)
}

/// An order with this verb from the corpus: a legal one, unless the verb is always refused.
fn example(corpus: &Corpus, game: GameId, verb: &str) -> Option<String> {
    let legal = corpus
        .of(game)
        .find(|scenario| scenario.legal_verbs.contains(&verb));
    let case = legal
        .or_else(|| {
            corpus
                .of(game)
                .find(|scenario| scenario.verbs.contains(&verb))
        })?
        .case()
        .ok()?;
    let steps = case
        .steps
        .iter()
        .filter(|step| step.action.child(verb).is_some());
    let step = steps.min_by_key(|step| step.expected.verdict.unwrap_or(Verdict::Legal))?;
    with_ruleset!(game, R => step.action::<<R as Rules>::Action>().ok().map(|action| order_line(&action)))
}

fn by_words(corpus: &Corpus, catalogue: &Catalogue, query: &str) -> Explained {
    let folded = words::fold(query);
    let stem = folded
        .strip_suffix('s')
        .filter(|stem| stem.len() > 2)
        .unwrap_or(&folded);
    let is_id = folded.starts_with(|c: char| c.is_ascii_digit());
    let is_ranked = (!is_id || query.contains(' ')) && !is_misspelt_name(catalogue, query);
    let results = is_ranked.then(|| search::search(corpus, &[catalogue.game], query));
    let search::Results {
        covered,
        questions,
        clauses: ranked,
    } = results.unwrap_or_default();
    // A word is looked for inside others only as a last resort: "flee" is inside "fleet".
    let holds = |text: &&str| {
        let text = words::fold(&text.replace(|c: char| !c.is_alphanumeric(), " "));
        let is_whole = |ending| format!("-{text}-").contains(&format!("-{stem}{ending}-"));
        is_whole("") || is_whole("s") || ranked.is_empty() && stem.len() > 3 && text.contains(stem)
    };
    let has = |texts: &[&str]| !is_id && texts.iter().any(holds);
    let in_section = |id: &str| {
        id.strip_prefix(&folded)
            .is_some_and(|rest| rest.starts_with('.'))
    };
    let literal = catalogue.clauses.iter().filter(|c| {
        let is_new = ranked.iter().all(|answer| answer.clause.id != c.id);
        is_new && (in_section(c.id) || has(&[c.id, c.topic, c.summary]))
    });
    let clauses = ranked.iter().map(|answer| answer.clause).chain(literal);
    let switches = catalogue
        .switches
        .iter()
        .filter(|s| has(&[s.id, s.question]));
    let verbs = catalogue
        .verbs()
        .iter()
        .filter(|verb| has(&[&verb.name, &verb.about]));
    let mut found = entries(corpus, catalogue, Matched::Words, clauses, switches, verbs);
    for (entry, answer) in found.clauses.iter_mut().zip(&ranked) {
        entry.cases = answer.cases.iter().copied().map(CaseTitle::of).collect();
    }
    found.questions = Vec::from_iter(questions.iter().map(|(_, question)| question.name));
    found.covered = covered || found.clauses.len() > ranked.len();
    if found.clauses.is_empty() && found.switches.is_empty() && found.verbs.is_empty() {
        found.problems = nothing_found(catalogue, query).into();
    }
    found
}

/// Whether a query is a slip for a name of several parts, and so no question.
pub(super) fn is_misspelt_name(catalogue: &Catalogue, query: &str) -> bool {
    let is_slip = |name: &str| (1..=2).contains(&strsim::osa_distance(name, query));
    let is_joined = query.contains(['-', '/']) && !query.contains(' ');
    is_joined && words::nearest(query, &names(catalogue)).is_some_and(is_slip)
}

fn names(catalogue: &Catalogue) -> Vec<&str> {
    let mut known: Vec<_> = catalogue
        .clauses
        .iter()
        .flat_map(|clause| [clause.id, clause.topic])
        .collect();
    known.extend(catalogue.switches.iter().map(|switch| switch.id));
    known.extend(catalogue.verbs().iter().map(|verb| &*verb.name));
    known
}

pub(super) fn nothing_found(catalogue: &Catalogue, query: &str) -> Problem {
    let near =
        words::nearest(query, &names(catalogue)).map(|word| format!("did you mean `{word}`? "));
    Problem::new(format!(
        "nothing in {} matches `{}`",
        catalogue.name,
        words::clip(query)
    ))
    .help(format!(
        "{}`referee explain {}` lists everything",
        near.unwrap_or_default(),
        catalogue.game
    ))
}
