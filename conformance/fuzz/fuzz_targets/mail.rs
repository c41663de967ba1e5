//! Any bytes as a player's mail. What is held can be opened again and run, and is the sender's own.
#![no_main]

use referee_case::input::Source;
use referee_commands::command::inbox::Inbox;
use referee_commands::command::run::Run;
use referee_commands::command::submit::{Mail, Submit};
use referee_moderator::mail::submit::Submitted;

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
    let held = match conformance::run(&request, |_| 0) {
        Ok(held) => held,
        Err(error) => {
            // A fault in the file that was to be saved is ours, and not the mail's.
            assert!(!error.to_string().contains("game:"), "{error}");
            return;
        }
    };
    // Opening the file refuses an order that is not its sender's.
    let source = Source::new("game", &held.text.expect("a held mail is saved"));
    let inbox = Inbox {
        source: source.clone(),
    };
    let tray = conformance::run(&inbox, |_| 0)
        .expect("the game opens")
        .tray;
    let orders =
        |mail: &Submitted| Vec::from_iter(mail.read.orders.iter().map(|order| order.step.clone()));
    // An automatic reply is kept, but is not the nation's mail.
    if let Some(mail) = tray
        .mails
        .first()
        .filter(|mail| !mail.read.orders.is_empty())
    {
        assert_eq!(orders(mail), orders(&held.done));
    }
    conformance::run(&Run { source }, |_| 0).expect("the turn runs");
});
