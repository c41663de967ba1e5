//! Bytes to text, for files and mails alike.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The text of bytes that name no encoding, and the one they were read in: that of a byte-order
/// mark, which is dropped, or else the likeliest. What cannot be read becomes U+FFFD.
pub fn to_text(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    // The detector would say UTF-8 too, but only after scoring the text in two dozen encodings.
    let likeliest = std::str::from_utf8(bytes).map_or_else(|_| guess(bytes), |_| UTF_8);
    let (text, encoding, _) = likeliest.decode(bytes);
    (text, encoding)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Unless it expects a Western text, it takes `£` for the Polish `Ł`.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}
