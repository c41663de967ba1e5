//! Lists the mail of the open turn.

use referee_case::input::{Error, Source};
use referee_case::text::counted;
use referee_case::text::page::Page;
use referee_moderator::Post;
use referee_moderator::mail::reply::{money, order, unread};
use referee_moderator::mail::tray::{Tray, tray};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Command, Context};

/// A request for the mail of the open turn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Inbox {
    /// The game file.
    pub source: Source,
}

impl Command for Inbox {
    type Answer = Tray;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        Post::open(&self.source).map(|post| tray(&post))
    }
}

/// The mail of the open turn.
pub fn text(page: &mut Page, tray: &Tray) {
    page.heading(&format!("The mail for turn {}", tray.turn));
    page.line(0, &tray.senders.to_string());
    for mail in tray.mails.iter().map(|mail| &mail.read) {
        page.heading(&format!(
            "{}: {}",
            mail.nation,
            counted(mail.orders.len(), "order")
        ));
        mail.orders.iter().for_each(|each| order(page, each));
        money(page, mail, 2);
        if !mail.unread.is_empty() {
            page.line(0, "Unread:");
            mail.unread.iter().for_each(|each| unread(page, each));
        }
    }
}
