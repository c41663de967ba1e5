//! Case files as the rules crates' own types.

use std::path::Path;

use conformance::CORPUS;
use referee_case::Case;
use referee_case::input::Source;

use super::Api;

/// A setup, and steps to try from it.
pub struct Script<G: Api> {
    pub setup: G::Setup,
    pub steps: Vec<G::Action>,
}

impl<G: Api> Script<G> {
    fn of(case: &Case) -> Self {
        let steps = case.steps.iter().map(|step| step.action().unwrap());
        Self {
            setup: case.setup.read().unwrap(),
            steps: steps.collect(),
        }
    }

    /// Every scenario of the game that loads, but those under house rules: the monitors keep to the sheet.
    pub fn corpus() -> Vec<Self> {
        let cases = CORPUS.cases(G::ID).unwrap();
        let loading = cases.iter().filter(|case| case.load.is_empty());
        let as_printed = |case: &&Case| case.setup.to_json()["given"]["house-rules"].is_null();
        loading.filter(as_printed).map(Self::of).collect()
    }

    /// A case file, if it is of this game.
    pub fn file(path: &Path) -> Option<Self> {
        let bytes = std::fs::read(path).unwrap();
        let source = Source::decode(&path.display().to_string(), &bytes).unwrap();
        let case = Case::read(&source).unwrap();
        (case.game == G::ID).then(|| Self::of(&case))
    }
}
