//! The text of a file, whatever encoding and line ends it was saved with.

use std::sync::Arc;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Deserializer};

use super::{Error, Node, Problem, Span, json, limits, toml};
use crate::text::safe;

/// The two ways to write a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// TOML.
    Toml,
    /// JSON.
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf8Marked,
    Utf16Le,
    Utf16Be,
}

/// Named text. Its lines end in `\n`; it remembers how they were saved.
#[derive(Clone, Debug)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
    encoding: Encoding,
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
            encoding: Encoding::Utf8,
            crlf,
        }
    }

    /// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |problem| Error::new(&Self::new(name, ""), [problem]);
        if bytes.len() > limits::BYTES {
            return Err(refuse(limits::too_large()));
        }
        let (encoding, decoder) = match bytes {
            [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8Marked, encoding_rs::UTF_8),
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => (Encoding::Utf16Le, UTF_16LE),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => (Encoding::Utf16Be, UTF_16BE),
            _ if is_windows_1252(bytes) => (Encoding::Utf8, WINDOWS_1252),
            _ => (Encoding::Utf8, encoding_rs::UTF_8),
        };
        let (text, damaged) = decoder.decode_with_bom_removal(bytes);
        let source = Self {
            encoding,
            ..Self::new(name, &unpaste(&text))
        };
        let damage = source
            .text
            .find(|c| c == '\0' || (damaged && c == '\u{fffd}'));
        match damage {
            None => Ok(source),
            Some(at) => {
                let problem = Problem::new(format!("this is not {} text", decoder.name()));
                Err(source.error(
                    problem
                        .help("save the file as plain text, in UTF-8")
                        .at(&(at..at)),
                ))
            }
        }
    }

    /// Bytes for `text` in the encoding and line ends that this source was saved with.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let text = if self.crlf {
            text.replace('\n', "\r\n")
        } else {
            text.to_owned()
        };
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Utf8Marked => marked.into_bytes(),
            Encoding::Utf16Le => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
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

/// Not UTF-8, and with no sign of being UTF-8 that was damaged: that would be misread.
fn is_windows_1252(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_err() && bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii())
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
