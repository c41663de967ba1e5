//! What the commands that change a game file answer with.

use referee_case::input::Error;
use referee_case::record::Document;
use referee_case::record::saving::to_save;
use referee_case::{Case, Played, Ruleset};
use referee_moderator::Post;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Notices;

/// A change to a game file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Edited<T> {
    /// What was done.
    #[serde(flatten)]
    pub done: T,
    /// What was noticed on opening the game.
    #[serde(flatten)]
    pub notices: Notices,
    /// The file's new text; none if there is nothing to save.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl<T> Edited<T> {
    /// An edit of this game, which gave a `document` if there is anything to save.
    pub(crate) fn new<R: Ruleset>(
        case: &Case,
        played: &Played<R>,
        done: T,
        document: Option<Document>,
    ) -> Result<Self, Error> {
        let text = document.map(|document| to_save(&case.source, document));
        Ok(Self {
            done,
            notices: Notices::of(played),
            text: text.transpose()?,
        })
    }

    /// An edit of the mail alone.
    pub(crate) fn mail(post: &Post, done: T) -> Result<Self, Error> {
        Self::new(&post.case, &post.played, done, Some(post.document()?))
    }
}
