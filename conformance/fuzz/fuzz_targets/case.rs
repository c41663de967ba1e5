//! Any bytes as a case file: an error that can be shown, or rulings that can be.
#![no_main]

use referee_case::case::expect::{self, Observed};
use referee_case::input::{Error, Source};
use referee_case::text::{self, Ink};
use referee_commands::render::rulings;
use referee_commands::render::supply::Supply;

fn rule(bytes: &[u8]) -> Result<(), Error> {
    let case = referee_case::Case::read(&Source::decode("case", bytes)?)?;
    let observed = expect::observe(&case)?;
    if let Observed::Played { report, .. } = &observed {
        rulings::report(
            report,
            &|need, step| Supply::File("case").hint(need, step),
            Ink::Styled,
        );
        text::json(report);
    }
    Err(Error::new(
        &case.source,
        expect::compare(&case, &observed).failures,
    ))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = rule(bytes).map_err(|error| (error.render(Ink::Styled), text::json(&error)));
});
