//! The gazette of a turn, and each nation's statement.

use referee_case::input::{Error, Problem, Source};
use referee_moderator::Post;
use referee_moderator::reports::{Dispatch, covers, dispatches};
use referee_moderator::turn::chronicle::Chronicle;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::link;
use crate::{Command, Context, Notices};

/// A request for the reports of a turn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reports {
    /// The game file.
    pub source: Source,
    /// The turn. Left out, it is the latest in which income was collected or that was ended.
    pub turn: Option<u32>,
    /// Whether each nation is also given a case file of its own view.
    #[serde(default)]
    pub cases: bool,
    /// The address of the page. With it, each statement has a link to its order pad.
    pub page: Option<String>,
}

/// The reports of a turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Reported {
    /// The turn.
    pub turn: u32,
    /// Whether it has yet to be ended.
    pub open: bool,
    /// The gazette, and then each nation's statement.
    pub reports: Vec<Dispatch>,
    /// A web page for the moderator, with each report's `mailto`.
    pub send: String,
    /// What was noticed on opening the game. It is for the moderator.
    #[serde(flatten)]
    pub notices: Notices,
}

impl Command for Reports {
    type Answer = Reported;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let post = Post::open(&self.source)?;
        let turn = Chronicle::of(&post, self.turn)?;
        let page = self.page.as_deref().and_then(|page| page.split('#').next());
        if page.is_some_and(|page| !page.starts_with("https://") && !page.starts_with("http://")) {
            return Err(Problem::new("the page's address must start with `https://`").into());
        }
        let pad = |case: &str| page.map(|page| format!("{page}#/pad/{}", link::packed(case, None)));
        let reports = dispatches(&post, &turn, self.cases, &pad)?;
        Ok(Reported {
            turn: turn.turn,
            open: turn.is_open() && !turn.closing.is_over(),
            send: covers(&reports)?,
            reports,
            notices: Notices::of(&post.played),
        })
    }
}
