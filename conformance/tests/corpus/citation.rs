//! A test filter that cites a clause: `GAME::CLAUSE`, or exactly, `GAME::CLAUSE::`.

use libtest_mimic::{Failed, Trial};
use referee_case::GameId;
use referee_case::input::{Error, Problem};

/// The tests that a filter selects, if it is a citation. A citation never passes by running nothing.
pub fn select(filter: &str, trials: &[Trial]) -> Option<Result<Selection, Error>> {
    let (game, rest) = filter.split_once("::")?;
    let game = GameId::ALL.into_iter().find(|it| it.word() == game)?;
    let (id, title) = rest.split_once("::").unwrap_or((rest, ""));
    let catalogue = game.catalogue();
    let clauses = catalogue.cited(id);
    let is_cited = |name: &str| {
        let mut clauses = clauses.iter().flatten();
        clauses.any(|clause| name.starts_with(&format!("{game}::{clause}::{title}")))
    };
    let selected = Vec::from_iter(
        trials
            .iter()
            .map(|trial| trial.name().contains(filter) || is_cited(trial.name())),
    );
    if selected.contains(&true) {
        return Some(Ok(Selection::Tests(selected)));
    }
    // No clause has an underscore, so that names a test of another program.
    if id.contains('_') {
        return None;
    }
    let exemption = |clauses: Vec<&str>| {
        let why = clauses.iter().find_map(|it| catalogue.exemption(it));
        why.ok_or_else(|| Problem::new(format!("no scenario of {id} is called `{title}`")))
    };
    Some(
        clauses
            .and_then(exemption)
            .map(Selection::Exempt)
            .map_err(Error::from),
    )
}

#[derive(Debug, PartialEq)]
pub enum Selection {
    /// For each test, whether it is run.
    Tests(Vec<bool>),
    /// Why the clause has no scenario.
    Exempt(&'static str),
}

/// The selection, tried on the real tests.
pub fn test(trials: &[Trial]) -> Result<(), Failed> {
    let clauses = |filter| match select(filter, trials) {
        Some(Ok(Selection::Tests(selected))) => {
            let names = trials.iter().zip(selected).filter(|(_, is)| *is);
            let ids = names.filter_map(|(trial, _)| trial.name().split("::").nth(1));
            Vec::from_iter(std::collections::BTreeSet::from_iter(ids)).join(" ")
        }
        Some(Ok(Selection::Exempt(_))) => "exempt".to_owned(),
        Some(Err(error)) => error.to_string(),
        None => "no citation".to_owned(),
    };
    for (filter, wanted) in [
        ("armada::6.53", "6.53"),
        ("armada::13.24", "13.21/coastal"),
        ("armada::6.5::", "6.5"),
        ("armada::6.5", "6.5 6.51 6.52 6.53 6.54 6.55 6.56 6.57 6.58"),
        ("main::5.84::", "5.84/carry 5.84/load"),
        ("armada::12.0", "exempt"),
        ("armada::no_ship_is_lost", "no citation"),
        ("snapshot::armada", "no citation"),
    ] {
        assert_eq!(clauses(filter), wanted, "{filter}");
    }
    for (filter, nearest) in [
        ("armada::6.99", "`6.58`"),
        ("armada::99.9::", "`15.33`"),
        ("colony::chips/brake-pact", "`chips/break-pact`"),
        ("armada::6.53::no-such-title", "no scenario of 6.53"),
    ] {
        assert!(clauses(filter).contains(nearest), "{}", clauses(filter));
    }
    Ok(())
}
