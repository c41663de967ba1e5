//! Deals with held mail: its unread lines, its orders, and which mails count.

use std::collections::BTreeSet;

use referee_case::input::{Error, Source};
use referee_case::text::page::Page;
use referee_moderator::Post;
use referee_moderator::mail::mend::{Answer, Mending, mend};
use referee_moderator::mail::tray::{Tray, tray};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    /// For `answer`, what became of it; for `battle`, the territory.
    pub order: Option<String>,
}

/// The mail of the open turn, once it is changed.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Mended {
    /// All of it.
    #[serde(flatten)]
    pub tray: Tray,
    /// The ids of the nations whose mail has changed.
    pub mended: Vec<&'static str>,
}

/// The mail that has changed.
pub fn text(page: &mut Page, done: &Mended) {
    let mails = done.tray.mails.iter().map(|mail| &mail.read);
    let mails = Vec::from_iter(mails.filter(|mail| done.mended.contains(&mail.nation.id())));
    if mails.is_empty() {
        page.line(0, "No mail has changed.");
    }
    super::inbox::mails(page, &mails);
}

impl Command for Mend {
    type Answer = Edited<Mended>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let mut post = Post::open(&self.source)?;
        let answer = Answer {
            nation: self.nation.as_deref(),
            number: self.number,
            how: self.how,
            order: self.order.as_deref(),
        };
        mend(&mut post, &answer)?;
        let changed = post
            .mail
            .iter()
            .zip(&post.saved.mail)
            .filter(|(now, was)| now != was);
        let mended = BTreeSet::from_iter(changed.map(|(now, _)| now.nation.id()))
            .into_iter()
            .collect();
        Edited::mail(
            &post,
            Mended {
                tray: tray(&post),
                mended,
            },
        )
    }
}
