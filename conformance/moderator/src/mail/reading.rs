//! Sorts the sentences of a mail into orders, headings, courtesies, and what the moderator must read.
//!
//! Only the first three pass unseen. Whatever else a mail says makes it wait, so nothing here has to
//! understand a condition or a second thought.

use colony_rules::{Action, Item, Name, Nation, Turn, Year};
use referee_case::input::Problem;
use referee_case::input::quoted::{self, Part};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::envelope::{self, Envelope};
use super::formal;
use super::grammar::{self, Section, Title};
use super::held::{Dealt, HeldOrder, Unread};
use super::layout::{self, Sentence};
use super::own_words::OwnWords;
use super::suggest::{self, Correction, Mode, Players, Setting};
use super::token::{self, Token, has, opens};

/// Sentences in a mail's own text.
const MOST_SENTENCES: usize = 500;
/// Bytes in that text.
const MOST_OWN: usize = 32 << 10;
/// Beside an order, one of these makes it only a suggestion. So does the number of another turn.
pub(super) const HEDGES: &str = "if|unless|not|'t|?|next turn|last turn";

/// The words that the grammar lets pass, and that may add to an earlier mail.
const ADDITION: &str = "also|another|additional|extra|further|more";

/// Why some words are no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    /// It does not fit the grammar.
    #[default]
    NotUnderstood,
    /// It is a note beside an order that was read.
    Aside,
    /// The next sentence may qualify it or take it back.
    Qualified,
    /// The line above it may make it conditional, or another nation's or another turn's.
    Heading,
    /// It names things, and nothing says to buy them.
    NoVerb,
    /// The mail has this order already.
    Repeated,
    /// It has dice, or is the moderator's or another nation's to give.
    NotYours,
    /// It is in an attachment, or in what may be another mail.
    Enclosed,
    /// It was read as an order, and the moderator took that out.
    Dropped,
    /// It is an order for the moderator's map.
    Map,
}

/// What a mail is read against. It holds no other nation's secret.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The nation that writes.
    pub sender: Nation,
    /// The turn.
    pub turn: Turn,
    /// Its year, if the game gives one.
    pub year: Option<Year>,
    /// The names of the players.
    pub players: &'a Players,
    /// The lines of the order form that the nation was sent.
    pub form: &'a [String],
    /// The texts of its latest mails.
    pub earlier: &'a [&'a str],
    /// Whether it has sent one for this turn.
    pub has_sent: bool,
}

/// All that a mail says.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The turn that it says it is for, if that is not the present one.
    pub other_turn: Option<Turn>,
    /// Its text, without the quoted mails at its end.
    pub text: String,
    /// Its orders.
    pub orders: Vec<HeldOrder>,
    /// The rest, but for headings, courtesies and quoted text.
    pub unread: Vec<Unread>,
}

/// What a sentence is.
enum Meaning {
    Orders(Vec<Action>),
    Heading(Title),
    Courtesy,
    Unread(Why, Vec<Action>),
    /// An unread sentence that also changes something above it.
    Correction(Correction, Why, Vec<Action>),
}

/// Reads a mail.
pub fn read(mail: &Envelope, context: &Context<'_>) -> Result<Reading, Problem> {
    let words = OwnWords::of(&mail.body, context);
    let own = words.only(&[Part::Own, Part::Lead]);
    let mut reader = Reader::new(context, mail.name.as_deref());
    reader.whole.extend(mail.body.lines());
    reader.read(&own)?;
    let (mut reading, named) = (reader.reading, reader.turns);
    let is_silent = reading.orders.is_empty() && reading.unread.is_empty() && words.map.is_empty();
    let has_no_order =
        reading.orders.is_empty() && reading.unread.iter().all(|line| line.suggested.is_empty());

    let mut doubted = vec![Part::Suspect];
    doubted.extend(has_no_order.then_some(Part::Enclosed));
    for part in doubted {
        if let Some((number, opening)) = words.first(part) {
            reading.enclose(number, opening, &words.only(&[part]), context);
        }
    }
    // Nothing shows where text under "Ann wrote:" ends, so the sender may have gone on below it.
    let is_attribution =
        |(_, opening): &(usize, &str)| !has_no_order && quoted::is_attribution(opening);
    if let Some((number, opening)) = words.first(Part::Enclosed).filter(is_attribution) {
        reading.enclose(number, opening, &[], context);
    }
    if let Some((number, opening)) = words.first(Part::Quoted).filter(|_| is_silent) {
        reading.enclose(number, opening, &[], context);
    }
    reading
        .unread
        .extend(words.map.iter().map(|(lines, text)| Unread {
            dealt: Some(Dealt::Kept),
            ..Unread::new(*lines, text, Why::Map, Vec::new())
        }));
    reading.unread.sort_by_key(|unread| unread.line);

    let is_whole = reading
        .unread
        .iter()
        .any(|unread| unread.why == Why::Enclosed);
    let end = own
        .iter()
        .rposition(|line| !line.trim().is_empty())
        .map_or(0, |at| at + 1);
    let end = words
        .map
        .iter()
        .fold(end, |end, ([_, last], _)| end.max(*last));
    let mut lines = Vec::from_iter(
        mail.body
            .lines()
            .take(if is_whole { usize::MAX } else { end }),
    );
    let names = Vec::from_iter(
        mail.attachments
            .iter()
            .map(|(name, _)| format!("[attachment: {name}]")),
    );
    for (name, (_, text)) in names.iter().zip(&mail.attachments).take(MOST_SENTENCES) {
        lines.push(name);
        let mut attached = vec![""; lines.len()];
        attached.extend(text.lines());
        reading.enclose(lines.len(), name, &attached, context);
        lines.extend(text.lines());
        envelope::within(
            lines.iter().map(|line| line.len()).sum(),
            envelope::MOST_TEXT,
            "the mail's text",
        )?;
    }
    reading.text = lines.join("\n");

    let subject = token::split(&mail.subject);
    if has(&subject, HEDGES) {
        reading.unread.insert(
            0,
            Unread::new(
                [0; 2],
                &format!("Subject: {}", mail.subject),
                Why::Aside,
                Vec::new(),
            ),
        );
    }
    let named = if named.is_empty() {
        subject_turns(&subject, context)
    } else {
        named
    };
    reading.other_turn = named
        .first()
        .copied()
        .filter(|_| !named.contains(&context.turn));
    Ok(reading)
}

/// "Re: Turn 6 results" is no mail for turn 6.
fn subject_turns(subject: &[Token<'_>], context: &Context<'_>) -> Vec<Turn> {
    let mut turns = grammar::turns(subject);
    if let [prefix, colon, rest @ ..] = subject
        && prefix.word.len() <= 4
        && colon.word == ":"
        && !has(rest, "order")
        && grammar::heading(rest, context.sender).is_none()
    {
        turns.retain(|named| named.saturating_add(1) != context.turn);
    }
    turns
}

impl Reading {
    /// Makes a mail wait that opens as an addition, so that it replaces no earlier one unseen.
    pub(super) fn doubt_an_addition(&mut self, subject: &str) {
        let adds = |text: &str| has(&token::split(text), ADDITION);
        let first = self
            .orders
            .first()
            .filter(|first| adds(&first.text) || adds(subject));
        let line =
            first.map(|first| Unread::new(first.lines(), &first.text, Why::Aside, Vec::new()));
        if self.unread.iter().all(|line| line.dealt.is_some()) {
            self.unread.splice(0..0, line);
        }
    }

    /// Adds the first line of what may not be the sender's own, and its orders as suggestions.
    fn enclose(&mut self, number: usize, opening: &str, lines: &[&str], context: &Context<'_>) {
        let mut reader = Reader::new(context, None);
        // Past a limit, the rest is left to the moderator's eye.
        let _ = reader.read(lines);
        let is_new = |order: &HeldOrder| {
            !context
                .earlier
                .iter()
                .any(|mail| mail.contains(&order.text))
        };
        let orders = Vec::from_iter(reader.reading.orders.into_iter().filter(is_new));
        if orders.first().is_none_or(|first| first.line != number) {
            self.unread
                .push(Unread::new([number; 2], opening, Why::Enclosed, Vec::new()));
        }
        for sentence in
            orders.chunk_by(|one, next| (one.line, &one.text) == (next.line, &next.text))
        {
            let actions = sentence.iter().map(|held| held.order.clone()).collect();
            self.unread.extend(
                sentence
                    .first()
                    .map(|first| Unread::new(first.lines(), &first.text, Why::Enclosed, actions)),
            );
        }
    }
}

/// Goes down a mail, with what the lines above say of the next.
struct Reader<'a> {
    context: &'a Context<'a>,
    /// The sender's own name, which may sign the mail.
    name: Option<&'a str>,
    /// The mail's lines, with those that it quotes.
    whole: Vec<&'a str>,
    reading: Reading,
    /// The turns that its headings give it.
    turns: Vec<Turn>,
    /// What a line with no verb is about.
    mode: Mode,
    /// Whether a heading that fits the grammar says so.
    buying: bool,
    /// Whether a line above puts the orders in doubt.
    doubted: bool,
    /// The paragraph in which those three hold.
    paragraph: usize,
    /// The other nation that was named last.
    partner: Option<Nation>,
}

impl<'a> Reader<'a> {
    fn new(context: &'a Context<'a>, name: Option<&'a str>) -> Self {
        Self {
            context,
            name,
            whole: Vec::new(),
            reading: Reading::default(),
            turns: Vec::new(),
            mode: Mode::Open,
            buying: false,
            doubted: false,
            paragraph: 0,
            partner: None,
        }
    }

    fn read(&mut self, lines: &[&str]) -> Result<(), Problem> {
        let sender = self.context.sender;
        envelope::within(
            lines.iter().map(|line| line.len()).sum(),
            MOST_OWN,
            "the mail's own text",
        )?;
        let sentences = layout::sentences(lines, sender, self.context.turn);
        if sentences.len() > MOST_SENTENCES {
            let message = format!("the mail is over the limit of {MOST_SENTENCES} sentences");
            return Err(Problem::new(message).help("paste the orders alone"));
        }
        let (mut parted, mut held_from) = (false, 0);
        for (at, sentence) in sentences.iter().enumerate() {
            if sentence.paragraph > self.paragraph {
                (self.mode, self.buying, self.doubted) = (Mode::Open, false, false);
                (self.paragraph, held_from) = (sentence.paragraph, self.reading.orders.len());
            }
            let tokens = token::split(sentence.words());
            let below = sentences
                .get(at + 1)
                .map_or(self.paragraph, |next| next.paragraph);
            let next = sentences.get(at + 1).map_or("", |next| &next.text);
            let meaning = self.meaning(sentence, &tokens, parted, next);
            parted = grammar::is_farewell(&tokens, sender);
            if let Meaning::Correction(correction, ..) = meaning {
                self.correct(correction, held_from);
                held_from = held_from.min(self.reading.orders.len());
            }
            match meaning {
                Meaning::Courtesy => {}
                Meaning::Heading(title) => self.head(sentence, title, below),
                Meaning::Orders(actions) => {
                    held_from = self.reading.orders.len();
                    self.hold(sentence, actions);
                }
                Meaning::Unread(why, suggested) | Meaning::Correction(_, why, suggested) => {
                    let is_remark = suggested.is_empty() && why != Why::Map;
                    let leads = (is_remark || sentence.text.ends_with(':'))
                        && self.lead(sentence, &tokens, below);
                    let finishes = |held: &HeldOrder| {
                        let mut order = held.order.clone();
                        suggest::finish(&mut order, &tokens, sender);
                        order != held.order
                    };
                    if is_remark
                        && !leads
                        && (self.hedges(&tokens)
                            || self.reading.orders.last().is_some_and(finishes))
                    {
                        self.take_back(held_from);
                    }
                    let near = self.reading.unread.iter_mut().rev().take(3);
                    if let Some(action) = near
                        .filter(|line| line.last.unwrap_or(line.line) + 3 >= sentence.lines[0])
                        .find_map(|line| line.suggested.last_mut())
                        .filter(|_| suggested.is_empty())
                    {
                        suggest::finish(action, &tokens, sender);
                    }
                    held_from = self.reading.orders.len();
                    self.leave(sentence, why, suggested);
                }
            }
            let named = self.context.players.as_nations(&tokens);
            self.partner = grammar::foreigners(&named, sender).pop().or(self.partner);
        }
        Ok(())
    }

    fn meaning(
        &self,
        sentence: &Sentence,
        tokens: &[Token<'_>],
        parted: bool,
        next: &str,
    ) -> Meaning {
        let sender = self.context.sender;
        if layout::is_formal(&sentence.text) {
            match formal::read(&sentence.text, sender) {
                Ok(action) => return Meaning::Orders(vec![action]),
                Err(Why::NotUnderstood) => {}
                Err(why) => return Meaning::Unread(why, Vec::new()),
            }
        }
        let (buying, mode) = match sentence.columns {
            Some(columns) if sentence.is_header && columns.is_known => return Meaning::Courtesy,
            Some(columns) if columns.moves => (false, Mode::Map),
            Some(columns) if columns.buys => (true, Mode::Buy),
            _ => (self.buying, self.mode),
        };
        if let Some(orders) = grammar::orders(tokens, sender) {
            let section = orders.title.map(|title| title.section);
            let is_bought = section.map_or(buying, |section| section == Section::Builds);
            let is_elsewhere = orders.title.is_some_and(|title| self.is_elsewhere(title));
            match orders.has_verbs || is_bought {
                true if self.doubted || sentence.is_signed || is_elsewhere => {
                    return Meaning::Unread(Why::Heading, orders.actions);
                }
                true => return Meaning::Orders(orders.actions),
                false
                    if section != Some(Section::Map) && matches!(mode, Mode::Open | Mode::Buy) =>
                {
                    return Meaning::Unread(Why::NoVerb, orders.actions);
                }
                false => {}
            }
        }
        if let Some(title) = grammar::heading(tokens, sender) {
            return Meaning::Heading(title);
        }
        let setting = Setting {
            context: self.context,
            heading: mode,
            partner: self.partner,
            site: self.last_site(),
            next,
        };
        let mut guess = suggest::guess(&self.context.players.as_nations(tokens), setting);
        if guess.actions.is_empty() && suggest::assents(tokens) {
            guess.actions = self.answered(sentence, setting);
        }
        let why = if guess.is_for_map {
            Why::Map
        } else {
            Why::NotUnderstood
        };
        if let Some(correction) = guess.correction {
            return Meaning::Correction(correction, why, guess.actions);
        }
        let is_own_name = |word: &Token<'_>| {
            !word.is_word()
                || self
                    .name
                    .is_some_and(|name| name.split(' ').any(|part| part == word.typed))
        };
        let signs = parted && grammar::is_name(tokens, sender)
            || sentence.is_signed && grammar::is_title(tokens)
            || tokens.iter().any(Token::is_word) && tokens.iter().all(is_own_name);
        let is_idle = guess.actions.is_empty() && !guess.is_for_map && !self.hedges(tokens);
        match is_idle && (signs || grammar::is_courtesy(tokens, sender)) {
            true => Meaning::Courtesy,
            false => Meaning::Unread(why, guess.actions),
        }
    }

    /// The place of the latest fort or port that is held, or else suggested.
    fn last_site(&self) -> Option<&Name> {
        let suggested = self.reading.unread.iter().flat_map(|line| &line.suggested);
        let held = self.reading.orders.iter().map(|held| &held.order);
        suggested.chain(held).rev().find_map(|action| match action {
            Action::Build {
                item: Item::Fort | Item::Port,
                name,
                ..
            } => name.as_ref(),
            _ => None,
        })
    }

    /// What a yes may agree to, in the quoted line above it.
    fn answered(&self, sentence: &Sentence, setting: Setting<'_>) -> Vec<Action> {
        let above = self
            .whole
            .iter()
            .take(sentence.lines[0].saturating_sub(1))
            .rev();
        let quoted = above.skip_while(|line| line.trim().is_empty()).take(1);
        let both = quoted
            .filter_map(|line| line.strip_prefix('>'))
            .map(|line| format!("yes {}", line.replace('?', ".")));
        both.flat_map(|both| suggest::guess(&token::split(&both), setting).actions)
            .collect()
    }

    /// Changes the nearest order above that a correction can be about, which is then held no longer.
    fn correct(&mut self, correction: Correction, held_from: usize) {
        let held = self.reading.orders.iter().skip(held_from);
        if correction.apply(&mut held.map(|held| held.order.clone()).collect()) {
            self.take_back(held_from);
        }
        // "That" is in one of the last two sentences.
        let reach = if matches!(correction, Correction::Item(_)) {
            usize::MAX
        } else {
            2
        };
        let mut above = self.reading.unread.iter_mut().rev().take(reach);
        let _ = above.any(|line| correction.apply(&mut line.suggested));
    }

    fn is_elsewhere(&self, title: Title) -> bool {
        let is_other_year = |named| {
            self.context
                .year
                .map_or(!self.reading.orders.is_empty(), |year| {
                    u32::from(year) != named
                })
        };
        title.turn.is_some_and(|named| named != self.context.turn)
            || title.year.is_some_and(is_other_year)
    }

    fn hedges(&self, tokens: &[Token<'_>]) -> bool {
        has(tokens, HEDGES)
            || grammar::turns(tokens)
                .iter()
                .any(|named| *named != self.context.turn)
    }

    /// A heading governs the paragraph `below` it.
    fn head(&mut self, sentence: &Sentence, title: Title, below: usize) {
        if self.reading.orders.is_empty() || title.turn == Some(self.context.turn) {
            self.turns.extend(title.turn);
        }
        if self.is_elsewhere(title) {
            self.doubted = true;
            self.leave(sentence, Why::NotUnderstood, Vec::new());
        }
        (self.paragraph, self.buying) = (below, title.section == Section::Builds);
        self.mode = match title.section {
            Section::Builds => Mode::Buy,
            Section::Map => Mode::Map,
            Section::Other => Mode::Open,
        };
    }

    /// So may an unread line that is left open. It tells whether this is one.
    fn lead(&mut self, sentence: &Sentence, tokens: &[Token<'_>], below: usize) -> bool {
        let text = sentence.text.trim_end_matches(['*', '_']);
        let is_label = text.ends_with(':')
            || (tokens.len() <= 4 || opens(tokens, "if|unless"))
                && text.ends_with(char::is_alphanumeric)
                && below == self.paragraph;
        let is_stamp = tokens.windows(3).any(|time| matches!(time, [hour, colon, minute] if hour.is_digits() && colon.word == ":" && minute.is_digits()));
        let is_foreign =
            tokens.len() <= 4 && !grammar::foreigners(tokens, self.context.sender).is_empty();
        self.doubted |= is_stamp || is_label && (is_foreign || self.hedges(tokens));
        if is_label {
            let mode = suggest::mode(tokens);
            (self.paragraph, self.buying) = (below, self.buying && !text.ends_with(':'));
            self.mode = mode.unwrap_or(if self.buying { Mode::Buy } else { Mode::Open });
        }
        is_label && !opens(tokens, "not")
    }

    fn hold(&mut self, sentence: &Sentence, actions: Vec<Action>) {
        let is_formal = layout::is_formal(&sentence.text);
        // A summary would double the builds. `key=value` is taken at its word.
        if !is_formal
            && self
                .reading
                .orders
                .iter()
                .any(|earlier| actions.contains(&earlier.order))
        {
            return self.leave(sentence, Why::Repeated, actions);
        }
        if let Some(note) = formal::note(&sentence.text).filter(|_| is_formal) {
            if self.doubted || self.hedges(&token::split(&note)) {
                return self.leave(sentence, Why::Qualified, actions);
            }
            self.reading
                .unread
                .push(Unread::new(sentence.lines, &note, Why::Aside, Vec::new()));
        } else if self.doubted {
            return self.leave(sentence, Why::Heading, actions);
        }
        let held = |action| HeldOrder::new(sentence.lines, &sentence.text, action);
        self.reading.orders.extend(actions.into_iter().map(held));
    }

    /// Makes suggestions of the orders from this one on, which are one sentence's.
    fn take_back(&mut self, from: usize) {
        let orders = self.reading.orders.split_off(from);
        let actions = orders.iter().map(|held| held.order.clone()).collect();
        let unread =
            |first: &HeldOrder| Unread::new(first.lines(), &first.text, Why::Qualified, actions);
        self.reading.unread.extend(orders.first().map(unread));
    }

    fn leave(&mut self, sentence: &Sentence, why: Why, mut suggested: Vec<Action>) {
        let Reading { orders, unread, .. } = &mut self.reading;
        suggested.retain(|action| {
            orders.iter().all(|held| held.order != *action)
                && unread.iter().all(|line| !line.suggested.contains(action))
        });
        unread.push(Unread::new(sentence.lines, &sentence.text, why, suggested));
    }
}
