//! The text of a file, whatever encoding and line ends it was saved with.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::{Deserialize, Deserializer};

use super::{Error, Node, Problem, Span, json, limits, to_text, toml};
use crate::text::safe;

/// The two ways to write a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// TOML.
    Toml,
    /// JSON.
    Json,
}

/// Named text. Its lines end in `\n`; it remembers how they were saved.
#[derive(Clone, Debug)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
    /// The encoding that its byte-order mark named.
    mark: Option<&'static Encoding>,
    crlf: bool,
}

/// The line that an error points at, safe to print.
pub(super) struct Excerpt {
    pub line: usize,
    pub text: String,
    pub span: Span,
}

impl Source {
    /// Text that is already decoded.
    pub fn new(name: &str, text: &str) -> Self {
        let crlf = text.contains("\r\n");
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        Self {
            name: name.into(),
            text: text.into(),
            mark: None,
            crlf,
        }
    }

    /// Decodes a file with [`to_text`], and refuses one that is damaged or is no text.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > limits::BYTES {
            return Err(Self::new(name, "").error(limits::too_large()));
        }
        let (text, encoding) = to_text(bytes);
        let source = Self {
            mark: Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
            ..Self::new(name, &unpaste(&text))
        };
        let refuse = |at: usize, message: &str| {
            let problem = Problem::new(message).help("save the file as plain text, in UTF-8");
            Err(source.error(problem.at(&(at..at))))
        };
        if let Some(at) = source.text.find('\0') {
            let cause =
                "this is not UTF-8 text: it is a binary file, or UTF-16 with no byte-order mark";
            return refuse(at, cause);
        }
        if let Some(at) = source.text.find('\u{fffd}')
            && encoding.decode_with_bom_removal(bytes).1
        {
            return refuse(at, &format!("this is not {} text", encoding.name()));
        }
        // Read in any one encoding, some of its letters would be garbled, and then saved so.
        let mut chunks = bytes.utf8_chunks();
        if source.mark.is_none()
            && encoding != UTF_8
            && chunks.any(|chunk| !chunk.valid().is_ascii())
        {
            let at = source.text.find(|c: char| !c.is_ascii()).unwrap_or(0);
            return refuse(
                at,
                "this is not UTF-8 text throughout: it is damaged, or mixes encodings",
            );
        }
        Ok(source)
    }

    /// Bytes for `text` with the byte-order mark and line ends of this source. With no mark, it is UTF-8.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let text = if self.crlf {
            text.replace('\n', "\r\n")
        } else {
            text.to_owned()
        };
        let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.mark {
            Some(mark) if mark == UTF_16LE => units.flat_map(u16::to_le_bytes).collect(),
            Some(mark) if mark == UTF_16BE => units.flat_map(u16::to_be_bytes).collect(),
            Some(_) => format!("\u{feff}{text}").into_bytes(),
            None => text.into_bytes(),
        }
    }

    /// The file's name, as the user gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The decoded text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// JSON if the text opens as no TOML file can.
    pub fn syntax(&self) -> Syntax {
        if ["{", "//", "/*"]
            .iter()
            .any(|opening| self.text.trim_start().starts_with(opening))
        {
            Syntax::Json
        } else {
            Syntax::Toml
        }
    }

    /// Parses the text.
    pub fn tree(&self) -> Result<Node, Error> {
        let tree = match self.syntax() {
            Syntax::Toml => toml::parse(&self.text),
            Syntax::Json => json::parse(&self.text),
        };
        tree.map_err(|problem| self.error(problem))
    }

    /// An error in this source.
    pub fn error(&self, problem: Problem) -> Error {
        Error::new(self, [problem])
    }

    /// The line that an offset is on, counted from 1.
    pub fn line(&self, offset: usize) -> usize {
        1 + self
            .text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count()
    }

    pub(super) fn excerpt(&self, span: &Span) -> Excerpt {
        const REACH: usize = 400;
        let text = &*self.text;
        let floor = |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at));
        let floor = |at| floor(at).unwrap_or(0);
        let slice = |from, to| text.get(from..to).unwrap_or_default();
        let start = floor(span.start);
        let before = slice(floor(start.saturating_sub(REACH)), start);
        let before = before.rsplit('\n').next().unwrap_or_default();
        let rest = slice(start, floor(start + REACH))
            .split('\n')
            .next()
            .unwrap_or_default();
        let (marked, after) = rest.split_at_checked(span.len()).unwrap_or((rest, ""));
        let [before, marked, after] =
            [before, marked, after].map(|part| safe(&part.replace('\t', " ")).into_owned());
        Excerpt {
            line: self.line(start),
            span: before.len()..before.len() + marked.len(),
            text: [before, marked, after].concat(),
        }
    }
}

/// In a request, a source is the text of a file.
impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self::new("source", &unpaste(&text)))
    }
}

impl schemars::JsonSchema for Source {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Source".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "string", "description": "The text of a file." })
    }
}

/// Takes off what mail and chat programs add: a code fence around the whole text, and no-break
/// spaces outside quotes and comments. Every line keeps its number.
fn unpaste(text: &str) -> String {
    let fenced = text
        .trim()
        .strip_prefix("```")
        .and_then(|rest| rest.strip_suffix("```"));
    let text = match fenced.and_then(|inner| inner.get(inner.find('\n')?..)) {
        Some(body) => [text.split("```").next().unwrap_or_default(), body].concat(),
        None => text.to_owned(),
    };
    if !text.contains('\u{a0}') {
        return text;
    }
    let source = toml_parser::Source::new(&text);
    let plain = |token: toml_parser::lexer::Token| {
        let raw = source.get(token).map_or("", |raw| raw.as_str());
        let bare = token.kind() == toml_parser::lexer::TokenKind::Atom;
        raw.chars()
            .map(move |c| if bare && c == '\u{a0}' { ' ' } else { c })
    };
    source.lex().flat_map(plain).collect()
}
