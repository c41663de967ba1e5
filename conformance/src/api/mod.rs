//! One function for each command: a request in, and an answer out that serializes, errors too.
//!
//! Nothing here touches a file, a terminal or a source of chance. An edit takes a file's text and
//! gives the new text, and dice come from the caller.

mod accept;
mod amend;
mod ask;
mod ask_keys;
mod battle;
mod browse;
mod check;
mod choices;
mod draw;
mod edit;
mod explain;
mod find;
mod given;
mod inbox;
mod mend;
mod new;
mod notices;
mod play;
mod reports;
mod revise;
mod run;
mod set;
mod share;
mod show;
mod submit;
mod test;
mod told;
mod undo;

pub use accept::{Accept, Accepted, accept};
pub use amend::{Amend, Amended, amend};
pub use ask::{Ask, Asked, Changeable, ask};
pub use battle::{Battle, Fought, Remnant, Round, battle};
pub use browse::{Browse, Contents, Example, browse, example};
pub use check::{Check, Checked, check};
pub use choices::{Choices, Offered, choices};
pub use draw::{Draw, Drawn, draw};
pub use edit::Edit;
pub use explain::{
    CaseTitle, ClauseEntry, Explain, Explained, Matched, SwitchEntry, VerbEntry, explain,
};
pub use find::{Find, Found, find};
pub use inbox::{Inbox, NotRead, Reply, Tray, Understood, inbox};
pub use mend::{Mend, Mending, mend};
pub use new::{New, Started, new};
pub use notices::Notices;
pub use play::{Do, Done, Order, play};
pub use reports::{Dispatch, Reported, Reports, reports};
pub use revise::{Change, Revise, Text, revise};
pub use run::{Entered, Ran, Run, run};
pub use set::{Fact, Set, Settled, set};
pub use share::{Decode, Fragment, Link, Unlinked, decode, link, unlink};
pub use show::{Show, Shown, show};
pub use submit::{Mail, Submit, Submitted, submit};
pub use test::{ClauseScore, Cover, Examiner, Failure, Scores, Test, coverage, test, test_with};
pub use undo::{Undo, Undone, undo};

pub use crate::protocol::schema::{Schema, schema};
pub use crate::record::dice::Roller;
