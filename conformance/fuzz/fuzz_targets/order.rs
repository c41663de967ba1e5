//! Any bytes as orders, on a corpus position. An order that can be read can be written and read back.
#![no_main]

use conformance::CORPUS;
use referee_case::case::Step;
use referee_case::case::play::order_line;
use referee_case::input::{Problem, Source, Span, mail, order};
use referee_case::{Case, Play, Ruleset, with_ruleset};

fn read<R: Ruleset>(source: &Source, span: Span) -> Result<R::Action, Problem> {
    Step::read(order::parse(source, span, &mut Vec::new())?)?.action()
}

fn play<R: Ruleset>(case: &Case, orders: &Source) {
    let Ok(mut game) = Play::<R>::read(case).and_then(|play| play.open(case)) else {
        return;
    };
    for (_, span) in mail::read(orders).orders {
        match read::<R>(orders, span) {
            Ok(action) => {
                R::ruling(&R::apply(&mut game, &action));
                let line = Source::new("line", &order_line(&action));
                assert_eq!(read::<R>(&line, 0..line.text().len()).ok(), Some(action));
            }
            Err(problem) => drop(orders.error(problem).to_string()),
        }
    }
    assert!(R::open(R::save(&game)).is_ok(), "the game no longer loads");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The first two bytes choose the scenario.
    let Some((choice, bytes)) = bytes.split_first_chunk() else {
        return;
    };
    let scenario =
        CORPUS.scenarios[usize::from(u16::from_le_bytes(*choice)) % CORPUS.scenarios.len()];
    if let (Ok(case), Ok(orders)) = (scenario.case(), Source::decode("orders", bytes)) {
        with_ruleset!(case.game, R => play::<R>(&case, &orders));
    }
});
