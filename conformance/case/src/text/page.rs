//! Lays text out for a terminal or a mail.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::wording::{self, difference, footnotes};
use crate::case::report::{Report, StepReport};
use crate::case::saved::Changed;
use crate::games::questions::Answered;
use crate::games::ruling::{Need, Ruling, Verdict};
use crate::text::{Ink, and_list, safe};

/// Says how the reader can supply a need of the step with this number.
pub type Hint<'a> = &'a dyn Fn(&Need, usize) -> String;

/// The width of a mailed account.
pub const MAIL_WIDTH: usize = 72;

/// Text, built a line at a time. Every line is made safe for a terminal.
#[derive(Debug, Default)]
pub struct Page {
    text: String,
    width: Option<usize>,
    ink: Ink,
}

impl Page {
    /// A page whose lines are wrapped, if it has a width.
    pub fn new(width: Option<usize>, ink: Ink) -> Self {
        Self {
            text: String::new(),
            width,
            ink,
        }
    }

    fn paint(&self, style: Style, text: &str) -> String {
        match self.ink {
            Ink::Plain => text.to_owned(),
            Ink::Styled => format!("{style}{text}{style:#}"),
        }
    }

    fn styled(&mut self, indent: usize, line: &str) {
        let margin = " ".repeat(indent);
        let Some(width) = self.width else {
            let _ = writeln!(self.text, "{margin}{line}");
            return;
        };
        let hanging = " ".repeat(indent + if indent == 0 { 0 } else { 2 });
        let options = textwrap::Options::new(width)
            .initial_indent(&margin)
            .subsequent_indent(&hanging);
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        let _ = writeln!(self.text, "{}", textwrap::fill(line, options));
    }

    /// Adds a line.
    pub fn line(&mut self, indent: usize, line: &str) {
        self.styled(indent, &safe(line));
    }

    /// Adds a line that is never wrapped.
    pub fn verbatim(&mut self, line: &str) {
        let _ = writeln!(self.text, "{}", safe(line));
    }

    /// Adds a heading, after a blank line unless it is the first.
    pub fn heading(&mut self, line: &str) {
        self.gap();
        self.styled(0, &self.paint(Style::new().bold(), &safe(line)));
    }

    /// Adds a blank line, unless the page is empty.
    pub fn gap(&mut self) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
    }

    /// Adds a ruling, with its verdict in colour.
    pub fn ruling(&mut self, ruling: &Ruling) {
        let colour = match ruling.verdict {
            Verdict::Legal => AnsiColor::Green,
            Verdict::Illegal => AnsiColor::Red,
            Verdict::Undecided => AnsiColor::Yellow,
            Verdict::Invalid => AnsiColor::Magenta,
        };
        let style = colour.on_default().bold();
        for (index, sentence) in ruling.sentences().iter().enumerate() {
            match sentence.split_at_checked(ruling.verdict.word().len()) {
                Some((verdict, rest)) if index == 0 => {
                    self.styled(2, &(self.paint(style, verdict) + &safe(rest)))
                }
                _ => self.line(2, sentence),
            }
        }
        for (basis, others) in wording::folded(ruling) {
            let likewise =
                (!others.is_empty()).then(|| format!(" Likewise for {}.", and_list(&others)));
            self.line(2, &(wording::basis(basis) + &likewise.unwrap_or_default()));
        }
        for remedy in &ruling.remedies {
            self.line(2, &wording::remedy(remedy));
        }
    }

    /// Adds the answer to a question.
    pub fn answer(&mut self, answered: &Answered) {
        let bases = answered.rests_on.iter().map(wording::basis);
        let others = answered.turns_on.iter().map(|other| other.sentence());
        for sentence in answered.sentences().into_iter().chain(bases).chain(others) {
            self.line(2, &sentence);
        }
    }

    /// Adds a step's two rulings under a label.
    pub fn change(&mut self, label: &str, changed: &Changed) {
        self.heading(&format!("{label}: {}", changed.order));
        self.line(2, &format!("Was: {}", changed.was));
        self.line(2, &format!("Now: {}", changed.now));
    }

    /// Adds the steps whose rulings an edit changes.
    pub fn changes(&mut self, changes: &[Changed]) {
        for changed in changes {
            self.change(&format!("Step {} changes", changed.step), changed);
        }
    }

    /// Adds one step under a label such as "Step 3".
    pub fn step(&mut self, label: &str, step: &StepReport, hint: Option<Hint<'_>>) {
        self.heading(&format!(
            "{label}: {}",
            step.order
                .as_deref()
                .unwrap_or("an order that is not yours to see")
        ));
        step.was
            .iter()
            .for_each(|was| self.line(2, &format!("Amended; it was: {was}")));
        step.note
            .iter()
            .for_each(|note| self.line(2, &format!("Note: {note}")));
        self.ruling(&step.ruling);
        wording::dice(&step.dice)
            .iter()
            .for_each(|dice| self.line(2, dice));
        if let Some(hint) = hint {
            let assumed = wording::folded(&step.ruling)
                .into_iter()
                .filter_map(|(basis, _)| basis.need());
            let needs = step.ruling.needs.iter().cloned().chain(assumed);
            let mut hints: Vec<_> = needs.map(|need| hint(&need, step.number)).collect();
            hints.dedup();
            hints.iter().for_each(|hint| self.line(2, hint));
        }
        for other in step.turns_on.iter().filter(|other| !other.follows) {
            for (index, sentence) in difference(other, &step.ruling).iter().enumerate() {
                self.line(if index == 0 { 2 } else { 4 }, sentence);
            }
        }
    }

    /// Adds the footnotes of a report, if it has any.
    pub fn footnotes(&mut self, report: &Report) {
        let footnotes = footnotes(report);
        if !footnotes.is_empty() {
            self.gap();
        }
        footnotes.iter().for_each(|footnote| self.line(0, footnote));
    }

    /// Adds every step of a report, the dice taken back, and its footnotes.
    pub fn steps(&mut self, report: &Report, hint: Option<Hint<'_>>) {
        for step in &report.steps {
            self.step(&format!("Step {}", step.number), step, hint);
        }
        for answered in &report.answers {
            let question = report.game.catalogue().question(&answered.question);
            self.heading(question.map_or("", |question| question.about));
            self.answer(answered);
        }
        for (heading, lines) in report.taken_back.iter().map(wording::taken_back) {
            self.heading(&heading);
            lines.iter().for_each(|line| self.line(2, line));
        }
        self.footnotes(report);
    }

    /// The text.
    pub fn finish(self) -> String {
        self.text
    }
}
