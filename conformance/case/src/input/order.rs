//! Orders on one line: `surrender by=spain kind=conditional to.1.victor=france`.
//!
//! Commas make lists, dots nest, `key=` is empty and quotes hold spaces. There is no grammar for
//! each verb: a line becomes the same tree as a `[[step]]` table.

use serde_json::Value as Json;

use super::quote::{self, is_space};
use super::{Entry, Node, Problem, Source, Span, Value, key, limits, words};

/// One `key=value`.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// The parts of the dotted key.
    pub key: Vec<String>,
    /// Where the key is.
    pub span: Span,
    /// The value.
    pub value: Node,
}

/// Rebuilds an order from arguments whose quotes the shell has taken off.
pub fn from_arguments(arguments: &[String]) -> Source {
    // The first is the verb, or else a whole order that came as one argument.
    let rest = arguments.iter().skip(1).map(|argument| requote(argument));
    command_line(arguments.first().cloned().into_iter().chain(rest))
}

/// As [`from_arguments`], with no verb.
pub fn from_assignments(arguments: &[String]) -> Source {
    command_line(arguments.iter().map(|argument| requote(argument)))
}

fn command_line(words: impl Iterator<Item = String>) -> Source {
    Source::new("the command line", &words.collect::<Vec<_>>().join(" "))
}

fn requote(argument: &str) -> String {
    // A quoted part of a key may hold an equals sign.
    let mut splits = argument.match_indices('=').filter_map(|(at, _)| {
        let (key, value) = argument.split_at_checked(at)?;
        Some((key::split(key).ok()?, value.strip_prefix('=')?))
    });
    let Some((key, value)) = splits.next() else {
        return argument.to_owned();
    };
    // No shell takes curly quotes off.
    let marks = [('"', '"'), ('“', '”'), ('‘', '’')];
    let quoted = marks.iter().any(|&(opening, closing)| {
        value
            .strip_prefix(opening)
            .is_some_and(|rest| rest.ends_with(closing))
    });
    format!(
        "{}={}",
        key::join(key),
        if quoted {
            value.to_owned()
        } else {
            word(value)
        }
    )
}

/// Reads the order at `span` as a step table, with its verb under `do`.
pub fn parse(source: &Source, span: Span, warnings: &mut Vec<Problem>) -> Result<Node, Problem> {
    let mut scanner = Scanner::new(source, &span, warnings);
    let verb = scanner.verb()?;
    let mut assignments = vec![Assignment {
        key: vec!["do".to_owned()],
        span: verb.span.clone(),
        value: verb,
    }];
    assignments.extend(scanner.assignments()?);
    // Sorting brings the keys of one table together, so that building is linear.
    assignments.sort_by(|a, b| a.key.cmp(&b.key));
    let mut step = Node::empty(span);
    for assignment in assignments {
        insert(&mut step, assignment)?;
    }
    Ok(step)
}

/// Reads a source that is all `key=value`.
pub fn assignments(
    source: &Source,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Assignment>, Problem> {
    Scanner::new(source, &(0..source.text().len()), warnings).assignments()
}

fn insert(step: &mut Node, assignment: Assignment) -> Result<(), Problem> {
    let Assignment { key, span, value } = assignment;
    let twice = || {
        Problem::new(format!(
            "the key `{}` is given twice",
            words::clip(&key::join(&key))
        ))
        .at(&span)
    };
    let mut node = step;
    for part in &key {
        let Value::Table(entries) = &mut node.value else {
            return Err(twice());
        };
        if entries.last().is_none_or(|entry| entry.key != *part) {
            entries.reserve_exact(usize::from(entries.is_empty()));
            entries.push(Entry {
                key: part.clone(),
                span: span.clone(),
                node: Node::empty(span.clone()),
            });
        }
        node = &mut entries.last_mut().ok_or_else(twice)?.node;
    }
    if node.text().is_some() {
        return Err(twice());
    }
    *node = value;
    Ok(())
}

struct Scanner<'a> {
    rest: &'a str,
    end: usize,
    warnings: &'a mut Vec<Problem>,
}

impl<'a> Scanner<'a> {
    fn new(source: &'a Source, span: &Span, warnings: &'a mut Vec<Problem>) -> Self {
        Self {
            rest: source.text().get(span.clone()).unwrap_or_default(),
            end: span.end,
            warnings,
        }
    }

    fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    /// Skips spaces and comments, and tells whether anything is left.
    fn more(&mut self) -> bool {
        loop {
            self.rest = self.rest.trim_start_matches(is_space);
            let Some(comment) = self.rest.strip_prefix('#') else {
                return !self.rest.is_empty();
            };
            let (start, (comment, rest)) = (
                self.offset(),
                comment.split_once('\n').unwrap_or((comment, "")),
            );
            // `reason=Ref #12 money=-50` was hardly meant to have a comment.
            if comment.contains('=') || comment.starts_with(|c| !is_space(c)) {
                let message = format!(
                    "`#{}` is taken as a comment, and left out",
                    words::clip(comment)
                );
                let warning = Problem::new(message).help("put a value that holds `#` in quotes");
                self.warnings
                    .push(warning.at(&(start..start + 1 + comment.len())));
            }
            self.rest = rest;
        }
    }

    /// Every word before the first key, so that `Declare War` is a verb.
    fn verb(&mut self) -> Result<Node, Problem> {
        self.more();
        let start = self.offset();
        let mut end = start;
        let mut words = Vec::new();
        while self.more() {
            let (word, after) = self.rest.split_once(is_space).unwrap_or((self.rest, ""));
            if word.contains(['=', '"']) || after.trim_start_matches(is_space).starts_with('=') {
                break;
            }
            end = self.offset() + word.len();
            words.push(word);
            self.rest = after;
        }
        if words.is_empty() {
            let problem =
                Problem::new("an order starts with a verb").help("write it as `verb key=value`");
            return Err(problem.at(&(start..self.end)));
        }
        Ok(Node {
            value: Value::Word(words.join(" ")),
            span: start..end,
        })
    }

    fn assignments(&mut self) -> Result<Vec<Assignment>, Problem> {
        let (mut assignments, mut parts) = (Vec::new(), 0);
        while self.more() {
            let (key, span) = self.key()?;
            parts += key.len();
            if parts > limits::VALUES {
                return Err(limits::too_many("values", limits::VALUES).at(&span));
            }
            assignments.push(Assignment {
                key,
                span,
                value: self.value()?,
            });
        }
        Ok(assignments)
    }

    /// A key and its equals sign.
    fn key(&mut self) -> Result<(Vec<String>, Span), Problem> {
        let (start, whole) = (self.offset(), self.rest);
        while !self.rest.is_empty() && !self.rest.starts_with(|c| c == '=' || is_space(c)) {
            if self.next() == Some('"') {
                self.quoted('"')?;
            }
        }
        let span = start..self.offset();
        let typed = whole.get(..span.len()).unwrap_or_default();
        let spaced = self.rest.starts_with(is_space);
        if !self.more() || self.next() != Some('=') {
            let problem = Problem::new(format!(
                "expected `key=value`, found `{}`",
                words::clip(typed)
            ));
            return Err(problem.help("put a value with spaces in quotes").at(&span));
        }
        if spaced {
            self.more();
        }
        Ok((
            key::split(typed).map_err(|problem| problem.at(&span))?,
            span,
        ))
    }

    fn value(&mut self) -> Result<Node, Problem> {
        let start = self.offset();
        let mut text = String::new();
        while !self.rest.starts_with(is_space) {
            // An apostrophe inside a word is no quote.
            let opening = text.is_empty() || text.ends_with(',');
            match self.next() {
                Some(mark @ ('"' | '“' | '”' | '„')) => text += &self.quoted(mark)?,
                Some(mark @ ('\'' | '‘')) if opening => text += &self.quoted(mark)?,
                Some(',') => {
                    let following = self.rest.trim_start_matches(is_space);
                    let spaced = following.len() < self.rest.len();
                    let is_key = |word: &str| word.contains('=') || word.starts_with('#');
                    // Before the next key, or at the end, a comma is only punctuation.
                    let ends = following.is_empty()
                        || spaced && following.split(is_space).next().is_some_and(is_key);
                    if !ends {
                        text.push(',');
                        self.rest = following;
                    }
                }
                Some(c) => text.push(c),
                None => break,
            }
        }
        Ok(Node {
            value: Value::Word(text),
            span: start..self.offset(),
        })
    }

    /// The text after the opening `mark`.
    fn quoted(&mut self, mark: char) -> Result<String, Problem> {
        let start = self.offset().saturating_sub(mark.len_utf8());
        let read = quote::closers(mark).and_then(|closers| quote::read(self.rest, closers, &[',']));
        let (text, rest) =
            read.ok_or_else(|| Problem::new("this quote is never closed").at(&(start..self.end)))?;
        self.rest = rest;
        Ok(text)
    }
}

fn word(text: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_.,/:+£".contains(c);
    if text.chars().all(plain) && !text.ends_with(',') {
        text.to_owned()
    } else {
        quote::write(text)
    }
}

/// Writes a step as an order line that [`parse`] reads back.
pub fn write(step: &serde_json::Map<String, Json>) -> String {
    let mut words: Vec<_> = step.get("do").and_then(scalar).into_iter().collect();
    for (field, value) in step.iter().filter(|(field, _)| *field != "do") {
        flatten(&key::join([field]), value, &mut words);
    }
    words.join(" ")
}

/// Writes one value as the `key=value` words that make it.
pub fn flatten(key: &str, value: &Json, words: &mut Vec<String>) {
    let listable = |item: &Json| {
        scalar(item).filter(|text| !text.is_empty() && !text.contains(',') && text.trim() == text)
    };
    match value {
        Json::Null => {}
        Json::Array(items) => match items.iter().map(listable).collect::<Option<Vec<_>>>() {
            Some(items) => words.push(format!("{key}={}", word(&items.join(",")))),
            None => items
                .iter()
                .zip(1..)
                .for_each(|(item, n)| flatten(&format!("{key}.{n}"), item, words)),
        },
        Json::Object(map) if !map.is_empty() => {
            for (part, inner) in map {
                flatten(&format!("{key}.{}", key::join([part])), inner, words);
            }
        }
        other => words.push(format!(
            "{key}={}",
            word(&scalar(other).unwrap_or_default())
        )),
    }
}

/// The text of a JSON scalar.
pub fn scalar(value: &Json) -> Option<String> {
    match value {
        Json::String(text) => Some(text.clone()),
        Json::Number(_) | Json::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}
