//! Rules on every step of a case.

use referee_case::case::replay::{self, Scope};
use referee_case::case::report::Report;
use referee_case::case::{illustrate, play};
use referee_case::input::{Error, Source};
use referee_case::{Case, Play, Ruleset, with_ruleset};
use referee_moderator::Mailbox;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context, Notices};

/// A request to rule on a case.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// The case file.
    pub source: Source,
    /// Other options of switches, each as `NAME=OPTION`.
    #[serde(default)]
    pub readings: Vec<String>,
    /// The player whose account is wanted.
    #[serde(rename = "for")]
    pub viewer: Option<String>,
    /// Only the steps of this turn.
    pub turn: Option<u32>,
    /// Whether to add the maps, and a player's tables, that a page shows.
    #[serde(default)]
    pub illustrated: bool,
    /// Whether a difference that only follows from an earlier one keeps just its verdict, as text wants.
    #[serde(skip)]
    pub folded: bool,
}

/// The rulings on a case.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Checked {
    /// The rulings.
    #[serde(flatten)]
    pub report: Report,
    /// What was noticed on opening the game.
    #[serde(flatten, skip_serializing_if = "Notices::are_withheld")]
    pub notices: Notices,
}

/// Rules on every step of a case.
impl Command for Check {
    type Answer = Checked;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        // No ruling needs the mail, but this is where a damaged file is found.
        Mailbox::read(&case)?;
        with_ruleset!(case.game, R => rule::<R>(self, &case))
    }
}

fn rule<R: Ruleset>(request: &Check, case: &Case) -> Result<Checked, Error> {
    let mut play = Play::<R>::read(case)?;
    let mut notices = Notices::if_it_loads(case, &play);
    request
        .readings
        .iter()
        .try_for_each(|reading| play.choose(reading))?;
    let start = play.open(case)?;
    let side = |typed: &String| play::side::<R>(&play.after(start.clone(), usize::MAX), typed);
    let scope = Scope {
        viewer: request.viewer.as_ref().map(side).transpose()?,
        turn: request.turn,
        unfolded: !request.folded,
        start: Some(start.clone()),
        ..Scope::default()
    };
    notices.withheld = scope.viewer.is_some();
    let mut report = replay::run(case, &play, &scope, &mut |_, _| {})?;
    if request.illustrated {
        illustrate::add(&mut report, &play, start, scope.viewer.as_ref());
    }
    Ok(Checked { report, notices })
}
