//! Lists the mail of the open turn.

use referee_case::input::{Error, Source};
use referee_case::text::counted;
use referee_case::text::page::Page;
use referee_moderator::Post;
use referee_moderator::mail::held::State;
use referee_moderator::mail::reply::{money, order, unread};
use referee_moderator::mail::tray::{Reply, Tray, tray};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context, Notices};

/// A request for the mail of the open turn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Inbox {
    /// The game file.
    pub source: Source,
}

/// The mail of the open turn, which is for the moderator's eyes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Listed {
    /// The mail.
    #[serde(flatten)]
    pub tray: Tray,
    /// What was noticed on opening the game.
    #[serde(flatten)]
    pub notices: Notices,
}

impl Command for Inbox {
    type Answer = Listed;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let post = Post::open(&self.source)?;
        Ok(Listed {
            tray: tray(&post),
            notices: Notices::of(&post.played),
        })
    }
}

/// The mail of the open turn.
pub fn text(page: &mut Page, tray: &Tray) {
    page.heading(&format!("The mail for turn {}", tray.turn));
    page.line(0, &tray.senders.to_string());
    mails(
        page,
        &Vec::from_iter(tray.mails.iter().map(|mail| &mail.read)),
    );
}

/// Each nation's mail, and then its orders for the map.
pub(super) fn mails(page: &mut Page, mails: &[&Reply]) {
    for mail in mails {
        page.heading(&format!(
            "{}: {}",
            mail.nation,
            counted(mail.orders.len(), "order")
        ));
        for letter in &mail.letters {
            let (number, id) = (letter.number, mail.nation.id());
            let state = match letter.state {
                State::Stands if letter.waits => {
                    format!("waits for `mend FILE {id} --take` or `--wave`")
                }
                State::Stands if mail.letters.len() == 1 => continue,
                State::Stands => "stands".to_owned(),
                State::Later => {
                    format!("waits for `mend FILE {id} --replace`, `--add` or `--discard`")
                }
                State::Replaced => "was replaced".to_owned(),
                State::Discarded => "was discarded".to_owned(),
                State::Automatic => "is an automatic reply".to_owned(),
            };
            page.line(0, &format!("Mail {number} {state}."));
        }
        mail.orders.iter().for_each(|each| order(page, each));
        money(page, mail, 2);
        if !mail.later.is_empty() {
            page.line(0, "In the later mail:");
            mail.later.iter().for_each(|each| order(page, each));
        }
        let lines = Vec::from_iter(mail.unread.iter().filter(|line| !line.map));
        if !lines.is_empty() {
            page.line(0, "Unread:");
            lines.iter().for_each(|each| unread(page, each));
        }
    }
    let lines = mails
        .iter()
        .flat_map(|mail| mail.unread.iter().map(|line| (mail.nation, line)));
    for (at, (nation, line)) in lines.filter(|(_, line)| line.map).enumerate() {
        if at == 0 {
            page.heading("Orders for the map");
        }
        page.line(2, &format!("{nation} {}. {}", line.number, line.text));
        let battle = line
            .battle
            .as_ref()
            .map(|place| format!("Answered by the battle for {place}."));
        let answer = line
            .answer
            .as_ref()
            .map(|answer| format!("Answered: {answer}"));
        battle.or(answer).iter().for_each(|told| page.line(5, told));
    }
}
