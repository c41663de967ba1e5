//! Any text as a link, and as a case to put in one: what opens can be drawn and linked again.
#![no_main]

use conformance::run;
use referee_case::input::Source;
use referee_commands::command::{draw::Draw, link::Link, unlink::Unlink};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let fragment = text.to_owned();
    // Few mutations keep the checksum, so a text that is no link stands for what one holds.
    let (text, step) = match run(&Unlink { fragment }, |_| 0) {
        Ok(opened) => (opened.text, opened.step),
        Err(_) => (text.to_owned(), None),
    };
    let source = Source::new("link", &text);
    if let Ok(link) = run(
        &Link {
            source: source.clone(),
            step,
        },
        |_| 0,
    ) {
        let fragment = link.fragment;
        let again = run(&Unlink { fragment }, |_| 0).unwrap();
        assert_eq!((&*again.text, again.step), (source.text(), step));
        run(
            &Draw {
                source,
                step,
                brief: false,
            },
            |_| 0,
        )
        .unwrap();
    }
});
