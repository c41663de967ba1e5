//! An order that was typed, as a step of a game.

use super::dice::{self, Roller};
use crate::Ruleset;
use crate::case::Step;
use crate::case::saved::Dice;
use crate::input::names::Names;
use crate::input::{Problem, Source, Span, Value, order};

/// Reads the orders of one text.
pub struct OrderReader<'a> {
    /// The text.
    pub source: &'a Source,
    /// The dice.
    pub roller: Roller<'a>,
    /// What was left out of the orders so far.
    pub warnings: Vec<Problem>,
}

impl OrderReader<'_> {
    /// The order at `span`, with the names that it has in `game` and with its dice rolled.
    pub fn read<R: Ruleset>(
        &mut self,
        span: &Span,
        game: &R::Game,
        earlier: Option<(&R::Action, &Dice)>,
    ) -> Result<(Step, R::Action), Problem> {
        let mut step = Step::read(order::parse(self.source, span.clone(), &mut self.warnings)?)?;
        if !step.is_order() {
            return Err(Problem::new(
                "an order holds its verb's fields and a `note`, and no ruling",
            )
            .at(span));
        }
        let as_typed = dice::roll::<R>(&mut step, earlier, self.roller)?;
        // Gathering the names takes a look at every piece, and most orders are spelt right.
        let is_spelt = R::finds_every_name(&as_typed) && R::check(game, &as_typed).is_ok();
        if !is_spelt && let Value::Table(verbs) = &mut step.action.value {
            let names = Names::from_iter(R::names(game, Some(&as_typed)));
            verbs
                .iter_mut()
                .try_for_each(|verb| names.respell("", &mut verb.node))?;
        }
        let action = R::name_pieces(game, step.action()?);
        Ok((step, action.map_err(|why| Problem::new(why).at(span))?))
    }
}
