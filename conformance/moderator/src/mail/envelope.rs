//! What a mail program wraps around a player's words: mailboxes, headers and encodings.

use std::borrow::Cow;

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};
use referee_case::input::names::is_invisible;
use referee_case::input::{Error, Problem, Source};
use unicode_normalization::UnicodeNormalization;

use super::html;

/// Bytes in a mail, with its attachments.
pub const MOST_BYTES: usize = 4 << 20;
/// Bytes in its text or its HTML, with all that it quotes.
pub(super) const MOST_TEXT: usize = 256 << 10;
/// How some files start that are saved in place of a mail.
const UNREADABLE: [(&[u8], &str); 4] = [
    (
        b"\xD0\xCF\x11\xE0",
        "an Outlook `.msg` or an Office document",
    ),
    (b"PK\x03\x04", "a zip archive or an Office document"),
    (b"%PDF", "a PDF"),
    (b"{\\rtf", "rich text"),
];

/// A mail, opened.
#[derive(Clone, Debug, Default)]
pub struct Envelope {
    /// The sender's address, in lower case.
    pub from: Option<String>,
    /// The name beside that address.
    pub name: Option<String>,
    /// When it was sent, in UTC as RFC 3339 has it, so that a later one sorts later.
    pub date: Option<String>,
    /// Its subject.
    pub subject: String,
    /// Its text.
    pub body: String,
    /// The name of each attachment, and the text of one that is plain.
    pub attachments: Vec<(String, String)>,
    /// Whether a program sent it by itself, as an "out of office" is.
    pub is_automatic: bool,
}

/// The mails of an mbox, or else the one mail that the bytes are.
pub fn each(bytes: &[u8]) -> Vec<Cow<'_, [u8]>> {
    let is_box = bytes.starts_with(b"From ") && bytes.len() <= MOST_BYTES;
    let mails = MessageIterator::new(if is_box { bytes } else { &[] }).flatten();
    let mails = Vec::from_iter(mails.map(|mail| Cow::Owned(mail.unwrap_contents())));
    let has_headers = |mail: &Cow<'_, [u8]>| {
        MessageParser::default()
            .parse(&**mail)
            .is_some_and(|mail| is_mail(&mail))
    };
    match !mails.is_empty() && mails.iter().all(has_headers) {
        true => mails,
        false => vec![Cow::Borrowed(bytes)],
    }
}

/// Apple Mail stores a mail after a line that gives its length.
fn without_emlx(bytes: &[u8]) -> Option<&[u8]> {
    let (length, rest) =
        bytes.split_at_checked(bytes.iter().position(|byte| *byte == b'\n')? + 1)?;
    let length = std::str::from_utf8(length).ok()?.trim().parse().ok()?;
    let (mail, after) = rest.split_at_checked(length)?;
    after
        .trim_ascii_start()
        .starts_with(b"<?xml")
        .then_some(mail)
}

/// The address alone, of one that may be written as `Ben <ben@example.org>`.
pub fn address(typed: &str) -> &str {
    let inside = typed
        .rsplit_once('<')
        .and_then(|(_, rest)| rest.split_once('>'));
    inside.map_or(typed, |(address, _)| address).trim()
}

impl Envelope {
    /// Opens a saved mail, or text or HTML that was pasted.
    pub fn open(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |problem| Source::new(name, "").error(problem);
        within(bytes.len(), MOST_BYTES, "the mail").map_err(refuse)?;
        if let Some((_, kind)) = UNREADABLE
            .iter()
            .find(|(start, _)| bytes.starts_with(start))
        {
            let problem = Problem::new(format!("it is {kind}, which cannot be read"));
            return Err(refuse(
                problem.help("save the mail as `.eml` or as text, or paste its text"),
            ));
        }
        let (parser, bytes) = (
            MessageParser::default(),
            without_emlx(bytes).unwrap_or(bytes),
        );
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
        let body = match pasted.text() {
            text if html::is_html(text) => html::to_text(text).and_then(|text| plain(&text)),
            text => plain(text),
        };
        Ok(Self {
            body: body.map_err(refuse)?,
            ..Self::default()
        })
    }

    fn of(message: &Message<'_>) -> Result<Self, Problem> {
        let is_html = |part: &&MessagePart<'_>| matches!(part.body, PartType::Html(_));
        let joined = |parts: Vec<&MessagePart<'_>>| {
            Vec::from_iter(parts.iter().filter_map(|part| part.text_contents())).join("\n\n")
        };
        let (shown, plain_parts) = message.text_bodies().partition::<Vec<_>, _>(is_html);
        let rich = joined(message.html_bodies().filter(is_html).collect());
        let body = match (html::strikes(&rich), shown.is_empty()) {
            (true, _) => html::to_text(&rich)?,
            (false, true) => joined(plain_parts),
            (false, false) if plain_parts.is_empty() => html::to_text(&joined(shown))?,
            (false, false) => format!(
                "{}\n\n{}",
                joined(plain_parts),
                html::to_text(&joined(shown))?
            ),
        };
        let attachment = |part: &MessagePart<'_>| {
            let name = part.attachment_name().unwrap_or("no name");
            let is_plain = [".txt", ".csv"]
                .iter()
                .any(|ending| name.to_lowercase().ends_with(ending));
            let text = part
                .text_contents()
                .filter(|_| is_plain)
                .and_then(|text| plain(text).ok());
            (name.to_owned(), text.unwrap_or_default())
        };
        let from = message.from().and_then(|from| from.first());
        let date = message.date().filter(|date| date.is_valid());
        let says = |header: &'static str| {
            message
                .header_raw(header)
                .map(|value| value.trim().to_lowercase())
        };
        Ok(Self {
            from: from.and_then(|from| from.address()).map(str::to_lowercase),
            name: from.and_then(|from| from.name()).map(str::to_owned),
            date: date.map(|date| {
                mail_parser::DateTime::from_timestamp(date.to_timestamp()).to_rfc3339()
            }),
            subject: plain(message.subject().unwrap_or_default())?,
            body: plain(&body)?,
            attachments: message.attachments().map(attachment).collect(),
            is_automatic: says("Auto-Submitted").is_some_and(|value| value != "no")
                || says("Precedence").is_some_and(|value| value == "auto_reply")
                || says("X-Autoreply").is_some(),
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

/// Text with one kind of line end, and nothing in a word that would cut it in two.
pub(super) fn plain(text: &str) -> Result<String, Problem> {
    within(text.len(), MOST_TEXT, "the mail's text")?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.chars().filter(|c| !is_invisible(*c)).nfc().collect())
}
