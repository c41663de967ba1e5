//! Deals with held mail: its unread lines, its orders, and which mails count.

use referee_case::input::{Error, Source};
use referee_moderator::Post;
use referee_moderator::mail::mend::{Answer, Mending, mend};
use referee_moderator::mail::tray::{Tray, tray};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Command, Context, Edited};

/// A request to change the mail of the open turn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mend {
    /// The game file.
    pub source: Source,
    /// Whose mail. Only `take` and `wave` may leave it out, and then mean everyone's.
    pub nation: Option<String>,
    /// The number of the unread line; for `drop`, `yes` and `no`, of the order; or else of the mail.
    /// Left out, `take` and `wave` mean every line, and the rest the latest mail that they suit.
    pub number: Option<usize>,
    /// What to do.
    pub how: Mending,
    /// For `order`, what the line means, as a player could write it. Left out, its suggestions are taken, or it is read by itself.
    pub order: Option<String>,
}

impl Command for Mend {
    type Answer = Edited<Tray>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let mut post = Post::open(&self.source)?;
        let answer = Answer {
            nation: self.nation.as_deref(),
            number: self.number,
            how: self.how,
            order: self.order.as_deref(),
        };
        mend(&mut post, &answer)?;
        Edited::mail(&post, tray(&post))
    }
}
