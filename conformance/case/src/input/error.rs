//! Errors that name the place and the cause.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{Source, Span, key, words};
use crate::text::{Ink, safe};

/// A file of nothing but faults should not bury the first ones, so a reader may stop past this many.
pub const MOST_SHOWN: usize = 100;

/// One thing wrong with the input.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The cause, in one line.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// Where it is in the source.
    pub span: Option<Span>,
    /// The dotted key of the value, innermost part first.
    path: Vec<String>,
    /// The key under that which is left out.
    missing: Option<&'static str>,
}

impl Problem {
    /// A problem with no place yet.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            help: None,
            span: None,
            path: Vec::new(),
            missing: None,
        }
    }

    /// Adds advice.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Places it, unless something further in already did.
    #[must_use]
    pub fn at(mut self, span: &Span) -> Self {
        self.span.get_or_insert_with(|| span.clone());
        self
    }

    /// Notes that it lies under this key.
    #[must_use]
    pub fn under(mut self, part: &str) -> Self {
        self.path.push(words::clip(part));
        self
    }

    /// The parts of the key of the value that is wrong, or left out.
    pub fn path(&self) -> Vec<String> {
        let parts = self.path.iter().rev().map(String::as_str);
        parts.chain(self.missing).map(str::to_owned).collect()
    }

    /// Whether it is only that a key is left out.
    pub fn is_missing(&self) -> bool {
        self.missing.is_some()
    }

    fn key(&self) -> Option<String> {
        (!self.path.is_empty()).then(|| key::join(self.path.iter().rev()))
    }

    fn placed(&self, source: Option<&Source>) -> Placed {
        let at = source.zip(self.span.as_ref());
        Placed {
            message: self.message.clone(),
            help: self.help.clone(),
            file: source.map(|source| source.name().to_owned()),
            key: self.key(),
            line: at.map(|(source, span)| source.line(span.start)),
            span: at.map(|(_, span)| [span.start, span.end]),
        }
    }

    fn render(&self, source: Option<&Source>, level: Level<'static>, ink: Ink) -> String {
        let excerpt = source
            .zip(self.span.as_ref())
            .map(|(source, span)| source.excerpt(span));
        let key = self.key().map(|key| format!("at `{}`", safe(&key)));
        let mut title = safe(&self.message).into_owned();
        if excerpt.is_none() {
            let file = source.map(|source| format!("{}: ", safe(source.name())));
            let key = key.as_ref().map(|key| format!(" {key}"));
            title = format!(
                "{}{title}{}",
                file.unwrap_or_default(),
                key.unwrap_or_default()
            );
        }
        let mut group = Group::with_title(level.primary_title(title));
        if let Some((source, excerpt)) = source.zip(excerpt) {
            let mark = AnnotationKind::Primary.span(excerpt.span).label(key);
            let snippet = Snippet::source(excerpt.text).line_start(excerpt.line);
            group = group.element(snippet.path(safe(source.name())).annotation(mark));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(safe(help)));
        }
        let renderer = match ink {
            Ink::Plain => Renderer::plain(),
            Ink::Styled => Renderer::styled(),
        };
        renderer.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(key) = self.key() {
            write!(f, " at `{key}`")?;
        }
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))
    }
}

impl std::error::Error for Problem {}

impl serde::de::Error for Problem {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(message.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self {
            missing: Some(field),
            ..Self::new(format!("the key `{field}` is missing"))
        }
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::new(format!("the key `{field}` is given twice"))
    }
}

/// A problem as a program is told it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Placed {
    /// The cause, in one line.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The name of the text that it is in.
    pub file: Option<String>,
    /// The dotted key of the value.
    pub key: Option<String>,
    /// Its line, counted from 1.
    pub line: Option<usize>,
    /// Its first byte and the one past its last, in the text as UTF-8 with `\n` for line ends.
    pub span: Option<[usize; 2]>,
}

/// What is odd in input that was used all the same.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Warnings(Error);

impl Warnings {
    /// Warnings whose spans point into `source`.
    pub fn new(source: &Source, problems: impl IntoIterator<Item = Problem>) -> Self {
        Self(Error::new(source, problems))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The warnings in words, each with its line.
    pub fn render(&self, ink: Ink) -> String {
        self.0.render_as(&Level::WARNING, ink)
    }
}

/// Input that cannot be used, with everything found wrong in it.
#[derive(Clone, Debug, Default)]
pub struct Error {
    source: Option<Source>,
    problems: Vec<Problem>,
}

impl Error {
    pub(super) fn messages(&self) -> impl Iterator<Item = &str> {
        self.problems.iter().map(|problem| &*problem.message)
    }

    /// Problems whose spans point into `source`.
    pub fn new(source: &Source, problems: impl IntoIterator<Item = Problem>) -> Self {
        Self {
            source: Some(source.clone()),
            problems: problems.into_iter().collect(),
        }
    }

    /// Whether it holds no problem.
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    /// The first problem on one line.
    pub fn summary(&self) -> String {
        self.problems
            .first()
            .map(ToString::to_string)
            .unwrap_or_default()
    }

    /// Forgets the source, for problems in values that were laid over it.
    #[must_use]
    pub fn unplaced(self) -> Self {
        Self {
            source: None,
            ..self
        }
    }

    /// The problems in words, each with its line.
    pub fn render(&self, ink: Ink) -> String {
        self.render_as(&Level::ERROR, ink)
    }

    fn render_as(&self, level: &Level<'static>, ink: Ink) -> String {
        let shown = self.problems.iter().take(MOST_SHOWN);
        let mut parts: Vec<_> = shown
            .map(|problem| problem.render(self.source.as_ref(), level.clone(), ink))
            .collect();
        if self.problems.len() > MOST_SHOWN {
            parts.push(format!("There are more faults than these {MOST_SHOWN}."));
        }
        parts.join("\n\n")
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self {
            source: None,
            problems: vec![problem],
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Ink::Plain))
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shown = self.problems.iter().take(MOST_SHOWN);
        serializer.collect_seq(shown.map(|problem| problem.placed(self.source.as_ref())))
    }
}

impl JsonSchema for Error {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Problems".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Vec::<Placed>::json_schema(generator)
    }
}
