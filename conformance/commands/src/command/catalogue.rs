//! A game's sheet, to browse: its clauses by topic, its charts and its scenarios.

use std::collections::BTreeMap;

use referee_case::games::view::Table;
use referee_case::input::Error;
use referee_case::{GameId, Ruleset, with_ruleset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::explain::{ClauseEntry, SwitchEntry, VerbEntry, everything};
use crate::{Command, Context};

/// A request for all that is known of a game.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CatalogueOf {
    /// The game.
    pub game: GameId,
}

/// All that is known of a game, apart from any position.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Contents {
    /// The game.
    pub game: GameId,
    /// Its published name.
    pub name: &'static str,
    /// Its sheet's published name.
    pub sheet: &'static str,
    /// Every clause, by topic.
    pub topics: Vec<Topic>,
    /// The clauses that have a worked dispute.
    pub disputes: Vec<&'static str>,
    /// Every switch.
    pub switches: Vec<SwitchEntry>,
    /// Every verb.
    pub verbs: Vec<VerbEntry>,
    /// The fields that hold a die.
    pub dice: Vec<Die>,
    /// The side of each nation, in a game where they differ.
    pub sides: BTreeMap<String, String>,
    /// The nation of each ship's letter, in a game that has them.
    pub letters: BTreeMap<String, String>,
    /// For each peace term that takes pieces, the field of a claim that names them.
    pub takes: BTreeMap<String, &'static str>,
    /// The printed charts.
    pub charts: Vec<Table>,
}

/// A field that holds a die.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Die {
    /// Its verb.
    pub verb: &'static str,
    /// Its key, as the verb's `fields` give it.
    pub field: &'static str,
    /// The die's faces.
    pub faces: u32,
}

/// The clauses of one topic.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Topic {
    /// The topic.
    pub topic: &'static str,
    /// Its clauses, in the sheet's order.
    pub clauses: Vec<ClauseEntry>,
}

/// Gives all that is known of a game.
impl Command for CatalogueOf {
    type Answer = Contents;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let (corpus, game, catalogue) = (context.corpus, self.game, self.game.catalogue());
        let all = everything(corpus, catalogue);
        let mut topics: Vec<Topic> = Vec::new();
        for clause in all.clauses {
            let topic = clause.info.topic;
            match topics.iter_mut().find(|each| each.topic == topic) {
                Some(each) => each.clauses.push(clause),
                None => topics.push(Topic {
                    topic,
                    clauses: vec![clause],
                }),
            }
        }
        let ids = catalogue.clauses.iter().map(|clause| clause.id);
        Ok(Contents {
            game,
            name: catalogue.name,
            sheet: catalogue.sheet,
            topics,
            disputes: ids.filter(|id| corpus.has_dispute(game, id)).collect(),
            switches: all.switches,
            verbs: all.verbs,
            dice: with_ruleset!(game, R => dice::<R>()),
            sides: with_ruleset!(game, R => R::allegiances()),
            letters: with_ruleset!(game, R => R::letters()),
            takes: with_ruleset!(game, R => R::takes()),
            charts: with_ruleset!(game, R => R::charts()),
        })
    }
}

fn dice<R: Ruleset>() -> Vec<Die> {
    let mut dice = Vec::new();
    for term in R::ID.catalogue().verbs() {
        for field in &term.fields {
            let (verb, field) = (&*term.name, &*field.key);
            let faces = R::die(verb, field.rsplit('.').next().unwrap_or(field));
            dice.extend(faces.map(|faces| Die { verb, field, faces }));
        }
    }
    dice
}
