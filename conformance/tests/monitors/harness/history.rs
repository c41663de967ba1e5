//! A starting position and the legal steps that followed it.

use referee_case::Rules;

use super::Api;

/// What a game's monitors remember of a history, so that they need not trust the rules' own records.
pub trait Notes<G: Api>: Sized {
    /// Takes a starting position at its word.
    fn open(position: &G::Position) -> Self;

    /// The notes after a legal step, which led to `after`.
    fn next(before: &Moment<G>, action: &G::Action, after: &G::Position) -> Self;
}

/// The game between two steps.
pub struct Moment<G: Api> {
    pub game: G::Game,
    pub position: G::Position,
    pub notes: G::Notes,
}

/// One legal step of a history.
pub struct Step<'a, G: Api> {
    /// Its place in the history, from 0.
    pub index: usize,
    pub before: &'a Moment<G>,
    pub action: &'a G::Action,
    pub effects: &'a [G::Effect],
    pub after: &'a Moment<G>,
}

pub struct History<G: Api> {
    /// One more than there are steps.
    moments: Vec<Moment<G>>,
    taken: Vec<(G::Action, Vec<G::Effect>)>,
}

impl<G: Api> History<G> {
    pub(super) fn open(game: G::Game) -> Self {
        let position = G::Rules::position(&game);
        let notes = G::Notes::open(&position);
        Self {
            moments: vec![Moment {
                game,
                position,
                notes,
            }],
            taken: Vec::new(),
        }
    }

    /// Adds a step if it is legal.
    pub(super) fn take(&mut self, action: &G::Action) -> Result<(), G::Refusal> {
        let mut game = self.now().game.clone();
        let effects = G::Rules::effects(&G::Rules::apply(&mut game, action)?).collect();
        let position = G::Rules::position(&game);
        let notes = G::Notes::next(self.now(), action, &position);
        self.moments.push(Moment {
            game,
            position,
            notes,
        });
        self.taken.push((action.clone(), effects));
        Ok(())
    }

    /// Forgets the last step.
    pub(super) fn retract(&mut self) {
        self.taken.pop();
        self.moments.pop();
    }

    pub fn start(&self) -> &Moment<G> {
        &self.moments[0]
    }

    pub fn now(&self) -> &Moment<G> {
        &self.moments[self.taken.len()]
    }

    /// Every step, oldest first.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step<'_, G>> + ExactSizeIterator {
        let steps = self.taken.iter().enumerate();
        steps.map(|(index, (action, effects))| Step {
            index,
            before: &self.moments[index],
            action,
            effects,
            after: &self.moments[index + 1],
        })
    }

    /// The step just taken.
    pub fn last(&self) -> Option<Step<'_, G>> {
        self.steps().next_back()
    }
}
