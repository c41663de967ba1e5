//! A file for each command, and the one table of them. The table makes the operations of `serve`,
//! their schemas, and so the types of the npm package.

pub mod accept;
pub mod amend;
pub mod ask;
pub mod battle;
pub mod catalogue;
pub mod check;
pub mod choices;
pub mod compare;
pub mod coverage;
pub mod decode;
pub mod desk;
pub mod r#do;
pub mod draw;
pub mod edit;
pub mod explain;
pub mod find;
pub mod inbox;
pub mod link;
pub mod mend;
pub mod new;
pub mod pad;
pub mod question;
pub mod questions;
pub mod reports;
pub mod run;
pub mod scenario;
pub mod schema;
pub mod set;
pub mod show;
pub mod submit;
pub mod territories;
pub mod test;
pub mod undo;
pub mod unlink;

use referee_case::games::ruling::raw;
use referee_case::input::{Error, Node};
use referee_case::record::dice::Roller;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::corpus::Corpus;

pub(crate) const COMMANDS: &[Row] = &[
    row::<check::Check>("check"),
    row::<ask::Ask>("ask"),
    row::<question::Put>("question"),
    row::<questions::QuestionsOf>("questions"),
    row::<new::New>("new"),
    row::<set::Set>("set"),
    row::<r#do::Do>("do"),
    row::<amend::Amend>("amend"),
    row::<undo::Undo>("undo"),
    row::<accept::Accept>("accept"),
    row::<submit::Submit>("submit"),
    row::<inbox::Inbox>("inbox"),
    row::<mend::Mend>("mend"),
    row::<run::Run>("run"),
    row::<battle::Battle>("battle"),
    row::<reports::Reports>("reports"),
    row::<territories::Territories>("territories"),
    row::<desk::Desk>("desk"),
    row::<pad::OrderPad>("pad"),
    row::<show::Show>("show"),
    row::<test::Test>("test"),
    row::<explain::Explain>("explain"),
    row::<coverage::Cover>("coverage"),
    row::<draw::Draw>("draw"),
    row::<edit::Edit>("edit"),
    row::<compare::Compare>("compare"),
    row::<choices::Choices>("choices"),
    row::<catalogue::CatalogueOf>("catalogue"),
    row::<scenario::ScenarioAt>("scenario"),
    row::<find::Find>("find"),
    row::<decode::Decode>("decode"),
    row::<link::Link>("link"),
    row::<unlink::Unlink>("unlink"),
    row::<schema::Schema>("schema"),
];

/// A request, which runs to its answer.
pub trait Command: DeserializeOwned + JsonSchema {
    /// What `--json` prints.
    type Answer: Serialize + JsonSchema;

    /// Does what is asked.
    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error>;
}

/// What a command is handed from outside.
pub struct Context<'a> {
    /// The scenarios.
    pub corpus: &'a Corpus,
    /// The dice.
    pub roller: Roller<'a>,
}

/// A command, whatever its types.
pub(crate) struct Row {
    pub name: &'static str,
    pub request: fn(&mut SchemaGenerator) -> Schema,
    pub answer: fn(&mut SchemaGenerator) -> Schema,
    pub run: fn(&Node, &mut Context<'_>) -> Result<Box<RawValue>, Error>,
}

const fn row<C: Command>(name: &'static str) -> Row {
    Row {
        name,
        request: C::json_schema,
        answer: C::Answer::json_schema,
        run: |request, context| Ok(raw(&request.read::<C>()?.run(context)?)),
    }
}
