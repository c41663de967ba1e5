//! Cuts a mail's passages into sentences, and finds what each means by itself.

use colony_rules::{Action, Nation};

use super::grammar::{self, Orders, Title};
use super::layout::{self, Line, Passage, Place};
use super::reading::{Now, Why};
use super::token::{self, Token, tails};
use super::{aside, cues, formal};

/// A sentence that finishes the order before it has one of these.
const FINISHES: &str = "term|option|turn|accept|accepted|agree|agreed|name|named|call|called|\
    christen|take|cede|scuttle|disband|want";

/// Who writes, and when.
#[derive(Clone, Copy)]
pub struct Voice {
    pub sender: Nation,
    pub now: Now,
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

pub enum Meaning {
    Orders(Orders),
    Heading(Title),
    Courtesy,
    Remark(Why),
}

pub struct Sentence<'a> {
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
pub fn split(passage: &Passage<'_>, voice: Voice) -> Vec<(usize, String)> {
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

/// Joins a sentence to the one before, where it only finishes that one's order: "We take term B."
pub fn joined(texts: Vec<(Place, usize, String)>, voice: Voice) -> Vec<(Place, usize, String)> {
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
pub fn settle_aid(sentences: &mut [Sentence<'_>], sender: Nation) {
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

/// Each sentence with its meaning. A greeting or a signature is known by where it stands.
pub fn understand(texts: &[(Place, usize, String)], voice: Voice) -> Vec<Sentence<'_>> {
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
