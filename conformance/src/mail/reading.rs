//! Sorts the sentences of a mail into orders, courtesies, and what the moderator must read.

use colony_rules::{Action, Game, Nation, Turn, Year};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::envelope::{self, Envelope};
use super::grammar::{self, Orders, Title};
use super::layout::{self, Line, Passage, Place};
use super::token::{self, Token, tails};
use super::{aside, cues, doubt, formal};
use crate::input::Problem;

/// Sentences in a mail's own text. Each is weighed against every other.
const MOST_SENTENCES: usize = 500;
/// Bytes in that text.
const MOST_OWN: usize = 32 << 10;

/// A sentence that finishes the order before it has one of these.
const FINISHES: &str = "term|option|turn|accept|accepted|agree|agreed|name|named|call|called|christen|take|cede|scuttle|disband|want";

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
pub struct Found {
    /// The line that its sentence starts on.
    pub line: usize,
    /// That sentence.
    pub text: String,
    /// The order.
    pub action: Action,
}

/// Words that the moderator must read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Left {
    /// The line that they start on.
    pub line: usize,
    /// The words.
    pub text: String,
    /// Why they are no order.
    pub why: Why,
}

/// All that a mail says.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The turn that it says it is for, if that is not the present one.
    pub other_turn: Option<Turn>,
    /// Its orders.
    pub orders: Vec<Found>,
    /// The rest, but for greetings, headings, signatures and quoted text.
    pub unread: Vec<Left>,
}

/// The turn that a mail is read for.
#[derive(Clone, Copy, Debug)]
pub struct Now {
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

/// Who writes, and when.
#[derive(Clone, Copy)]
struct Voice {
    sender: Nation,
    now: Now,
}

impl Voice {
    /// "In 1880" and "for turn 1" are "now", if that is when it is.
    fn orders(self, tokens: &[Token<'_>]) -> Option<Orders> {
        grammar::orders(tokens, self.sender).or_else(|| {
            let Now { turn, year } = self.now;
            let names = [format!("turn {turn}")]
                .into_iter()
                .chain(year.map(|year| year.to_string()));
            let present =
                Vec::from_iter(names.map(|name| format!("in {name}|for {name}|on {name}")))
                    .join("|");
            let (at, length) = tails(tokens)
                .enumerate()
                .find_map(|(at, tail)| Some((at, token::starts(tail, &present)?)))?;
            let now = token::split(" now");
            grammar::orders(
                &[tokens.get(..at)?, &now, tokens.get(at + length..)?].concat(),
                self.sender,
            )
        })
    }
}

pub(super) enum Meaning {
    Orders(Orders),
    Heading(Title),
    Courtesy,
    Remark(Why),
}

pub(super) struct Sentence<'a> {
    pub place: Place,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub meaning: Meaning,
}

impl Sentence<'_> {
    pub fn is_remark(&self) -> bool {
        matches!(self.meaning, Meaning::Remark(_))
    }

    pub fn actions(&self) -> &[Action] {
        match &self.meaning {
            Meaning::Orders(orders) => &orders.actions,
            _ => &[],
        }
    }

    pub fn title(&self) -> Option<Title> {
        match &self.meaning {
            Meaning::Orders(orders) => orders.title,
            Meaning::Heading(title) => Some(*title),
            _ => None,
        }
    }
}

fn meaning(text: &str, tokens: &[Token<'_>], voice: Voice) -> Meaning {
    let sender = voice.sender;
    if layout::is_formal(text) {
        match formal::read(text, sender) {
            Ok(action) => {
                return Meaning::Orders(Orders {
                    actions: vec![action],
                    ..Orders::default()
                });
            }
            Err(Why::NotUnderstood) => {}
            Err(why) => return Meaning::Remark(why),
        }
    }
    // `#` starts a comment, as it does in a file of orders.
    let orders = voice.orders(tokens).filter(|_| !text.starts_with('#'));
    let heading = || grammar::heading(tokens, sender).map(Meaning::Heading);
    // What follows "Dear Spain" is no order to the moderator.
    let courtesy = || {
        (grammar::is_courtesy(tokens) && grammar::foreigners(tokens, sender).is_empty())
            .then_some(Meaning::Courtesy)
    };
    let found = orders
        .map(Meaning::Orders)
        .or_else(courtesy)
        .or_else(heading);
    found.unwrap_or(Meaning::Remark(Why::NotUnderstood))
}

/// The sentences of a passage: line by line if every line stands alone, and otherwise run together.
fn split(passage: &Passage<'_>, voice: Voice) -> Vec<(usize, String)> {
    let of = |lines: &[Line<'_>]| match lines {
        [first, ..] if layout::is_formal(first.text) => {
            vec![(
                first.number,
                Vec::from_iter(lines.iter().map(|line| line.text)).join(" "),
            )]
        }
        _ => layout::sentences(lines),
    };
    let apart: Vec<_> = passage.lines.chunks(1).flat_map(of).collect();
    let stands = |(_, text): &(usize, String)| match meaning(text, &token::split(text), voice) {
        Meaning::Remark(_) => false,
        // "Germany" or "1895" on a line of its own may be the end of the line above.
        Meaning::Heading(_) => text.ends_with(':'),
        _ => true,
    };
    match passage.lines.len() == 1 || apart.iter().all(stands) {
        true => apart,
        false => of(&passage.lines),
    }
}

/// Reads a mail from `sender`. It depends on nothing else, and so on no secret.
pub fn read(mail: &Envelope, sender: Nation, now: Now) -> Result<Reading, Problem> {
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

/// Joins a sentence to the one before, where it only finishes that one's order: "We take term B."
fn joined(texts: Vec<(Place, usize, String)>, voice: Voice) -> Vec<(Place, usize, String)> {
    let read = |text: &str| voice.orders(&token::split(text));
    let mut all = Vec::<(Place, usize, String)>::new();
    for (place, line, text) in texts {
        // A term may come a few sentences after its surrender.
        let has = |text: &str, word| token::has(&token::split(text), word);
        let surrender = || {
            all.iter()
                .rev()
                .take(4)
                .position(|(.., earlier)| has(earlier, "surrender"))
        };
        let back = if has(&text, "term") {
            surrender().unwrap_or(0)
        } else {
            0
        };
        if let Some((above, _, last)) = all.iter_mut().nth_back(back)
            && place.signed == above.signed
            && has(&text, FINISHES)
            && read(&text).is_none()
        {
            let stop = if last.ends_with(['.', '!', ';', ',']) {
                ""
            } else {
                " -"
            };
            let (alone, both) = (read(last), format!("{last}{stop} {text}"));
            let finishes = read(&both).is_some_and(|both| match &alone {
                Some(alone) => {
                    alone.actions != both.actions && alone.actions.len() == both.actions.len()
                }
                None => both.asides.is_empty() && place.paragraph == above.paragraph,
            });
            if finishes {
                *last = both;
                continue;
            }
        }
        all.push((place, line, text));
    }
    all
}

/// A remark next to a broken alliance may say that aid was refused.
fn settle_aid(sentences: &mut [Sentence<'_>], sender: Nation) {
    for at in 1..sentences.len() {
        if let Some([one, other]) = sentences.get_mut(at - 1..=at)
            && one.place.paragraph == other.place.paragraph
            && let (Meaning::Orders(orders), Meaning::Remark(_), remark, _)
            | (Meaning::Remark(_), Meaning::Orders(orders), _, remark) = (
                &mut one.meaning,
                &mut other.meaning,
                &other.tokens,
                &one.tokens,
            )
        {
            aside::note_refused_aid(remark, &mut orders.actions, sender);
        }
    }
}

fn understand(texts: &[(Place, usize, String)], voice: Voice) -> Vec<Sentence<'_>> {
    let sender = voice.sender;
    let (mut sentences, mut parted) = (Vec::<Sentence<'_>>::new(), false);
    for (at, (place, _, text)) in texts.iter().enumerate() {
        let next = texts.get(at + 1);
        let last = !place.listed
            && at > 0
            && next.is_none_or(|(next, _, text)| {
                next.signed || grammar::is_farewell(&token::split(text)) && text.len() > 12
            });
        let greets = at == 0
            && next.is_some_and(|(next, ..)| next.paragraph > place.paragraph)
            && text.ends_with([',', ':']);
        let tokens = token::split(text);
        let mut meaning = meaning(text, &tokens, voice);
        let telling =
            |tail| cues::is_telling(tail) || grammar::look_up(tail, &grammar::ITEMS).is_some();
        if place.signed && matches!(meaning, Meaning::Orders(_)) {
            meaning = Meaning::Remark(Why::Heading);
        } else if matches!(meaning, Meaning::Remark(_))
            && (place.signed && !tails(&tokens).any(telling)
                || (parted || last && grammar::is_office(&tokens))
                    && grammar::is_signature(&tokens, sender)
                || (greets || last && !text.ends_with('!')) && grammar::is_person(&tokens, sender))
        {
            meaning = Meaning::Courtesy;
        } else if matches!(meaning, Meaning::Orders(_))
            && token::has(&tokens, cues::REVISES)
            && sentences.iter().any(|earlier| {
                !earlier.actions().is_empty() || token::has(&earlier.tokens, cues::CONDITION)
            })
        {
            // It stands in place of something in this mail, and nothing says of what.
            meaning = Meaning::Remark(Why::Qualified);
        }
        parted = grammar::is_farewell(&tokens)
            || parted && !matches!(meaning, Meaning::Remark(_) | Meaning::Orders(_));
        sentences.push(Sentence {
            place: *place,
            text,
            tokens,
            meaning,
        });
    }
    sentences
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
