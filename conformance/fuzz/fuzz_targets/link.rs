//! Any text as a link, and as a case to put in one: what opens can be drawn and linked again.
#![no_main]

use conformance::api::{self, Draw, Fragment, Link};
use conformance::input::Source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let fragment = text.to_owned();
    // Few mutations keep the checksum, so a text that is no link stands for what one holds.
    let (text, step) = match api::unlink(&Fragment { fragment }) {
        Ok(opened) => (opened.text, opened.step),
        Err(_) => (text.to_owned(), None),
    };
    let source = Source::new("link", &text);
    if let Ok(link) = api::link(&Link {
        source: source.clone(),
        step,
    }) {
        let again = api::unlink(&link).unwrap();
        assert_eq!((&*again.text, again.step), (source.text(), step));
        api::draw(&Draw { source, step }).unwrap();
    }
});
