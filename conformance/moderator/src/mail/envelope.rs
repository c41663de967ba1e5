//! What a mail program wraps around a player's words: headers, encodings and HTML.

use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};
use referee_case::input::{Error, Problem, Source};

/// Bytes in a mail, with its attachments.
pub const MOST_BYTES: usize = 4 << 20;
/// Bytes in its text or its HTML, with all that it quotes.
const MOST_TEXT: usize = 256 << 10;
/// Tags in its HTML. The time to parse nested ones grows with the square of their number.
const MOST_TAGS: usize = 10_000;
/// Wide enough that no paragraph of HTML is wrapped.
const WIDTH: usize = 4_000;

/// A mail, opened.
#[derive(Clone, Debug, Default)]
pub struct Envelope {
    /// The sender's address, in lower case.
    pub from: Option<String>,
    /// When it was sent, in UTC as RFC 3339 has it, so that a later one sorts later.
    pub date: Option<String>,
    /// Its subject.
    pub subject: String,
    /// Its text.
    pub body: String,
    /// The names of its attachments, which are not read.
    pub attachments: Vec<String>,
}

impl Envelope {
    /// Opens a saved mail, or text or HTML that was pasted.
    pub fn open(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |problem| Source::new(name, "").error(problem);
        within(bytes.len(), MOST_BYTES, "the mail").map_err(refuse)?;
        let parser = MessageParser::default();
        let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let message = parser.parse(unmarked.trim_ascii_start());
        if let Some(message) = message.filter(|message| is_mail(message) && names_charset(message))
        {
            return Self::of(&message).map_err(refuse);
        }
        let pasted = Source::decode(name, bytes)?;
        if let Some(message) = parser.parse(pasted.text().trim_start()).filter(is_mail) {
            return Self::of(&message).map_err(refuse);
        }
        let body = match pasted.text().trim() {
            html if html.starts_with('<') && html.ends_with('>') => from_html(html),
            _ => plain(pasted.text()),
        };
        Ok(Self {
            body: body.map_err(refuse)?,
            ..Self::default()
        })
    }

    fn of(message: &Message<'_>) -> Result<Self, Problem> {
        let text = |part: &MessagePart<'_>| match &part.body {
            PartType::Html(html) => from_html(html),
            _ => plain(part.text_contents().unwrap_or_default()),
        };
        let parts: Result<Vec<_>, _> = message.text_bodies().map(text).collect();
        let from = message.from().and_then(|from| from.first()?.address());
        let date = message.date().filter(|date| date.is_valid());
        let name = |part: &MessagePart<'_>| part.attachment_name().unwrap_or("no name").to_owned();
        Ok(Self {
            from: from.map(str::to_lowercase),
            date: date.map(|date| {
                mail_parser::DateTime::from_timestamp(date.to_timestamp()).to_rfc3339()
            }),
            subject: message.subject().unwrap_or_default().to_owned(),
            body: plain(&parts?.join("\n\n"))?,
            attachments: message.attachments().map(name).collect(),
        })
    }
}

/// A mail that names none is decoded as any other file is.
fn names_charset(message: &Message<'_>) -> bool {
    let mut kinds = message.parts.iter().filter_map(MimeHeaders::content_type);
    kinds.any(|kind| kind.has_attribute("charset"))
}

/// Any text parses as a message, and its first paragraph would be lost as headers.
fn is_mail(message: &Message<'_>) -> bool {
    let head = message
        .raw_message()
        .get(..message.root_part().offset_body as usize);
    let head = String::from_utf8_lossy(head.unwrap_or_default());
    let is_header = |line: &str| {
        let named = line
            .split_once(':')
            .is_some_and(|(name, _)| !name.contains(' '));
        named || line.is_empty() || line.starts_with([' ', '\t']) || line.starts_with("From ")
    };
    let has_address = message
        .from()
        .and_then(|from| from.first()?.address())
        .is_some();
    (has_address || message.content_type().is_some()) && head.lines().all(is_header)
}

pub(super) fn within(bytes: usize, most: usize, what: &str) -> Result<(), Problem> {
    let message = || format!("{what} is over the limit of {} KiB", most >> 10);
    (bytes <= most)
        .then_some(())
        .ok_or_else(|| Problem::new(message()).help("paste the orders alone"))
}

fn plain(text: &str) -> Result<String, Problem> {
    within(text.len(), MOST_TEXT, "the mail's text")?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// List items keep their bullets, a quoted block gets `>`, and struck words stay struck.
fn from_html(html: &str) -> Result<String, Problem> {
    within(html.len(), MOST_TEXT, "the mail's HTML")?;
    if html.matches('<').count() > MOST_TAGS {
        let message = format!("the mail's HTML is over the limit of {MOST_TAGS} tags");
        return Err(Problem::new(message).help("paste the orders alone"));
    }
    let text = html2text::config::plain_no_decorate()
        .no_table_borders()
        .string_from_read(html.as_bytes(), WIDTH);
    let unreadable = |error| Problem::new(format!("the mail's HTML cannot be read: {error}"));
    let text = text.map_err(unreadable)?;
    plain(&Vec::from_iter(text.lines().map(str::trim_end)).join("\n"))
}
