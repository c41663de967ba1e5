//! Any bytes as a case file: an error that can be shown, or rulings that can be.
#![no_main]

use conformance::case::expect::{self, Observed};
use conformance::input::{Error, Source};
use conformance::render::rulings;
use conformance::render::supply::Supply;
use conformance::text::{self, Ink};

fn rule(bytes: &[u8]) -> Result<(), Error> {
    let case = conformance::Case::read(&Source::decode("case", bytes)?)?;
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
