//! Any bytes as requests: every line gets one reply.
#![no_main]

use conformance::protocol::server::Server;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut replies = Vec::new();
    Server::default().serve(bytes, &mut replies).unwrap();
    let lines = |text: &[u8]| text.split_inclusive(|byte| *byte == b'\n').count();
    assert_eq!(lines(&replies), lines(bytes));
});
