//! Any bytes as a player's mail. What is held can be opened again and run, and is the sender's own.
#![no_main]

use conformance::run;
use referee_commands::command::inbox::Inbox;
use referee_commands::command::run::Run;
use referee_commands::command::submit::{Mail, Submit};
use referee_moderator::mail::submit::Submitted;
use referee_case::input::Source;

const GAME: &str = "game = \"colony\"\n[position]\nyear = 1895\nwars = [[\"france\", \"spain\"]]\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let request = Submit {
        source: Source::new("game", GAME),
        mail: Mail::Bytes(bytes.to_vec()),
        name: None,
        sender: Some("france".to_owned()),
        add: false,
        force: true,
    };
    let held = match run(&request, |_| 0) {
        Ok(held) => held,
        Err(error) => {
            // A fault in the file that was to be saved is ours, and not the mail's.
            assert!(!error.to_string().contains("game:"), "{error}");
            return;
        }
    };
    // Opening the file refuses an order that is not its sender's.
    let source = Source::new("game", &held.text.expect("a held mail is saved"));
    let tray = run(&Inbox {
        source: source.clone(),
    }, |_| 0)
    .expect("the game opens");
    let orders = |mail: &Submitted| {
        Vec::from_iter(mail.read.orders.iter().map(|order| order.step.clone()))
    };
    assert_eq!(orders(&tray.mails[0]), orders(&held.done));
    run(&Run { source }, |_| 0).expect("the turn runs");
});
