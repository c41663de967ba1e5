//! Records today's rulings in a game whose saved ones differ.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::edit::to_save;
use super::{Edit, Notices};
use crate::case::saved::{self, Changed};
use crate::input::{Error, Source};
use crate::record::{self, Document, RECORD_KEYS};
use crate::{Case, Play, Ruleset, with_ruleset};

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
pub fn accept(request: &Accept) -> Result<Edit<Accepted>, Error> {
    let case = Case::read(&request.source)?;
    with_ruleset!(case.game, R => accept_in::<R>(&case))
}

fn accept_in<R: Ruleset>(case: &Case) -> Result<Edit<Accepted>, Error> {
    let play = Play::<R>::read(case)?;
    let game = play.open(case)?;
    let notices = Notices {
        warnings: R::warnings(&game),
        ..Notices::default()
    };
    let (mut document, mut rulings) = (Document::parse(&case.source)?, Vec::new());
    for (changed, ruling) in saved::changes(case, &play, game) {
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
    let text = (!rulings.is_empty())
        .then(|| to_save(&case.source, &document))
        .transpose()?;
    Ok(Edit {
        done: Accepted { rulings },
        notices,
        text,
    })
}
