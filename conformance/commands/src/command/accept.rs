//! Records today's rulings in a game whose saved ones differ.

use referee_case::case::saved::Changed;
use referee_case::input::{Error, Source};
use referee_case::record::{self, Document, RECORD_KEYS};
use referee_case::text::page::Page;
use referee_case::{Case, Played, Ruleset, with_ruleset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context, Edited};

/// A request to record the present rulings.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Accept {
    /// The game file.
    pub source: Source,
}

/// The rulings that were accepted.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Accepted {
    /// Each step whose record changes.
    pub rulings: Vec<Changed>,
}

/// Records the present ruling on each saved step where it differs, and keeps the old one beside it.
impl Command for Accept {
    type Answer = Edited<Accepted>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        with_ruleset!(case.game, R => accept_in::<R>(&case))
    }
}

fn accept_in<R: Ruleset>(case: &Case) -> Result<Edited<Accepted>, Error> {
    let mut played = Played::<R>::open(case)?;
    let (mut document, mut rulings) = (Document::parse(&case.source)?, Vec::new());
    for (changed, ruling) in std::mem::take(&mut played.changed) {
        let earlier = case
            .steps
            .get(changed.step - 1)
            .into_iter()
            .flat_map(|step| &step.was_ruled);
        let mut record = record::record(&ruling);
        record.insert(
            "was-ruled".to_owned(),
            earlier.chain([&changed.was]).cloned().collect(),
        );
        document.edit_step(changed.step, &RECORD_KEYS, &record)?;
        rulings.push(changed);
    }
    let document = (!rulings.is_empty()).then_some(document);
    Edited::new(case, &played, Accepted { rulings }, document)
}

/// Rulings that were accepted.
pub fn text(page: &mut Page, accepted: &Accepted) {
    page.changes(&accepted.rulings);
}
