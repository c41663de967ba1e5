//! Sorts the sentences of a mail into orders, courtesies, and what the moderator must read.

use colony_rules::{Action, Game, Nation, Turn, Year};
use referee_case::input::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::envelope::{self, Envelope};
use super::sentence::{Meaning, Sentence, Voice, joined, settle_aid, split, understand};
use super::{doubt, grammar, layout, token};

/// Sentences in a mail's own text. Each is weighed against every other.
const MOST_SENTENCES: usize = 500;
/// Bytes in that text.
const MOST_OWN: usize = 32 << 10;

/// Why some words are no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    /// It does not fit the grammar, or the rest of its sentence may change it.
    #[default]
    NotUnderstood,
    /// It shares a sentence with an order that was read.
    Aside,
    /// Another sentence may qualify it or take it back.
    Qualified,
    /// The line above it may make it conditional, or another nation's or another turn's.
    Heading,
    /// It names things, and nothing says to buy them.
    NoVerb,
    /// The mail has this order already.
    Repeated,
    /// It has dice, or is the moderator's or another nation's to give.
    NotYours,
    /// It is an attachment, or the start of an enclosed mail.
    Enclosed,
    /// It was read as an order, and the moderator took that out.
    Dropped,
}

/// An order that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    /// The line that its sentence starts on.
    pub line: usize,
    /// That sentence.
    pub text: String,
    /// The order.
    pub action: Action,
}

/// Words that the moderator must read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Left {
    /// The line that they start on.
    pub line: usize,
    /// The words.
    pub text: String,
    /// Why they are no order.
    pub why: Why,
}

/// All that a mail says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// The turn that it says it is for, if that is not the present one.
    pub other_turn: Option<Turn>,
    /// Its orders.
    pub orders: Vec<Found>,
    /// The rest, but for greetings, headings, signatures and quoted text.
    pub unread: Vec<Left>,
}

/// The turn that a mail is read for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    /// Its number.
    pub turn: Turn,
    /// Its year, if the game gives one.
    pub year: Option<Year>,
}

impl Now {
    /// The open turn of a game.
    pub fn of(game: &Game) -> Self {
        Self {
            turn: game.turn(),
            year: game.year(),
        }
    }
}

/// Reads a mail from `sender`. It depends on nothing else, and so on no secret.
pub(crate) fn read(mail: &Envelope, sender: Nation, now: Now) -> Result<Reading, Problem> {
    let (voice, turn) = (Voice { sender, now }, now.turn);
    let layout = layout::read(&mail.body);
    let lines = layout.passages.iter().flat_map(|passage| &passage.lines);
    envelope::within(
        lines.map(|line| line.text.len()).sum(),
        MOST_OWN,
        "the mail's own text",
    )?;
    let mut texts = Vec::new();
    for passage in &layout.passages {
        texts.extend(
            split(passage, voice)
                .into_iter()
                .map(|(line, text)| (passage.place, line, text)),
        );
        if texts.len() > MOST_SENTENCES {
            let message = format!("the mail is over the limit of {MOST_SENTENCES} sentences");
            return Err(Problem::new(message).help("paste the orders alone"));
        }
    }
    let texts = joined(texts, voice);
    let mut sentences = understand(&texts, voice);
    settle_aid(&mut sentences, sender);
    let doubts = doubt::weigh(&sentences, sender, now);

    let mut reading = Reading {
        other_turn: other_turn(&mail.subject, &sentences, turn),
        ..Reading::default()
    };
    for ((sentence, doubt), (_, line, text)) in sentences.iter().zip(doubts).zip(&texts) {
        reading.add(*line, text, sentence, doubt);
    }
    let enclosed = layout.enclosed.filter(|line| {
        reading.orders.is_empty() || token::has(&token::split(line.text), "forwarded")
    });
    let enclosed = enclosed.map(|line| (line.number, line.text.to_owned()));
    let end = mail.body.lines().count() + 1;
    let attached = mail
        .attachments
        .iter()
        .map(|name| (end, format!("[attachment: {name}]")));
    for (line, text) in enclosed.into_iter().chain(attached).take(MOST_SENTENCES) {
        reading.unread.push(Left {
            line,
            text,
            why: Why::Enclosed,
        });
    }
    Ok(reading)
}

/// The mail's own headings outrank its subject, which may be that of the mail that it answers.
fn other_turn(subject: &str, sentences: &[Sentence<'_>], turn: Turn) -> Option<Turn> {
    let first_order = sentences
        .iter()
        .position(|sentence| !sentence.actions().is_empty());
    let titles = sentences
        .iter()
        .enumerate()
        .filter_map(|(at, sentence)| Some((at, sentence.title()?.turn?)));
    let above =
        titles.filter(|(at, named)| *named == turn || first_order.is_none_or(|first| *at <= first));
    let mut named: Vec<_> = above.map(|(_, named)| named).collect();
    if named.is_empty() {
        named = grammar::turns(&token::split(subject));
    }
    named.first().copied().filter(|_| !named.contains(&turn))
}

impl Reading {
    fn add(&mut self, line: usize, text: &str, sentence: &Sentence<'_>, doubt: Option<Why>) {
        let actions = sentence.actions();
        // A summary would double the builds. `key=value` is taken at its word.
        let repeated = !layout::is_formal(text)
            && self
                .orders
                .iter()
                .any(|earlier| actions.contains(&earlier.action));
        let why = match sentence.meaning {
            Meaning::Remark(why) => Some(why),
            Meaning::Orders(_) => doubt.or(repeated.then_some(Why::Repeated)),
            Meaning::Heading(_) | Meaning::Courtesy => None,
        };
        let text = text.to_owned();
        match why {
            Some(why) => self.unread.push(Left { line, text, why }),
            None => self.orders.extend(actions.iter().map(|action| Found {
                line,
                text: text.clone(),
                action: action.clone(),
            })),
        }
        if let (None, Meaning::Orders(orders)) = (why, &sentence.meaning) {
            let why = Why::Aside;
            self.unread.extend(
                orders
                    .asides
                    .iter()
                    .cloned()
                    .map(|text| Left { line, text, why }),
            );
        }
    }
}
