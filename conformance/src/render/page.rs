//! Lays text out for a terminal or a mail.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::safe;
use super::text::{Supply, difference, footnotes, sentences};
use crate::case::report::{Report, StepReport};
use crate::games::ruling::{Ruling, Verdict};

/// The width of a mailed account.
pub const MAIL_WIDTH: usize = 72;
const BOLD: Style = Style::new().bold();

/// Styled text, built a line at a time. Every line is made safe for a terminal.
#[derive(Debug, Default)]
pub struct Page {
    text: String,
    width: Option<usize>,
}

impl Page {
    /// A page whose lines are wrapped, if it has a width.
    pub fn new(width: Option<usize>) -> Self {
        Self {
            text: String::new(),
            width,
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
        self.styled(0, &format!("{BOLD}{}{BOLD:#}", safe(line)));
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
        for (index, sentence) in sentences(ruling).iter().enumerate() {
            match sentence.split_at_checked(ruling.verdict.word().len()) {
                Some((verdict, rest)) if index == 0 => {
                    self.styled(2, &format!("{style}{verdict}{style:#}{}", safe(rest)))
                }
                _ => self.line(2, sentence),
            }
        }
    }

    /// Adds one step under a label such as "Step 3".
    pub fn step(&mut self, label: &str, step: &StepReport, supply: Option<Supply<'_>>) {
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
        if let Some(supply) = supply {
            let mut hints: Vec<_> = step
                .ruling
                .needs
                .iter()
                .map(|need| supply.hint(need, step.number))
                .collect();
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

    /// Adds every step of a report, and its footnotes.
    pub fn steps(&mut self, report: &Report, supply: Supply<'_>) {
        // A player cannot set the referee's file.
        let supply = report.viewer.is_none().then_some(supply);
        for step in &report.steps {
            self.step(&format!("Step {}", step.number), step, supply);
        }
        self.footnotes(report);
    }

    /// The text, with terminal styles.
    pub fn finish(self) -> String {
        self.text
    }
}
