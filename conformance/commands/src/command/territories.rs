//! Enters the map's territories from a spreadsheet.

use referee_case::input::{Error, Source};
use referee_case::text::page::Page;
use referee_moderator::Post;
use referee_moderator::turn::territories::{Listed, list};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Command, Context, Edited};

/// A request to enter territories.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Territories {
    /// The game file.
    pub source: Source,
    /// A row of headings and a row for each territory, with tabs, semicolons or commas between the cells.
    pub table: Source,
}

impl Command for Territories {
    type Answer = Edited<Listed>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let post = Post::open(&self.source)?;
        let (listed, document) = list(&post, &self.table)?;
        Edited::new(&post.case, &post.played, listed, Some(document))
    }
}

/// What the table has done.
pub fn text(page: &mut Page, listed: &Listed) {
    page.heading(&format!(
        "Step {}: territories entered: {}",
        listed.step, listed.count
    ));
    listed
        .changes
        .iter()
        .for_each(|change| page.line(2, change));
}
