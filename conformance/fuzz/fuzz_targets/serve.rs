//! Any bytes as requests: every line gets one reply.
#![no_main]

use referee_commands::protocol::server::Server;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut server = Server::new(&conformance::CORPUS, |_| 0);
    for line in bytes.split(|byte| *byte == b'\n') {
        let reply = server.answer(line);
        assert!(reply.contains("\"ok\":") && !reply.contains('\n'));
    }
});
