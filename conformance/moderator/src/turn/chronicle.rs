//! One turn of a saved game, step by step.

use std::collections::BTreeSet;

use colony_rules::{Action, Effect, Game, Money, Name, Nation, Outcome, Refusal, Turn};
use referee_case::case::Step;
use referee_case::case::saved::TakenBack;
use referee_case::input::{Error, Problem};

use super::billing::Billing;
use super::fight::Tolls;
use crate::mail::held::Held;
use crate::mail::links;
use crate::mail::post::Post;
use crate::office::Office;

/// A step, with its ruling.
#[derive(Debug)]
pub struct Event {
    /// The step.
    pub action: Action,
    /// The ruling on it.
    pub judgement: Result<Outcome, Refusal>,
    /// The battle at sea that its note puts it in.
    pub billing: Option<Billing>,
}

impl Event {
    /// The place of the battle that it is a part of, if it stands.
    pub fn battlefield(&self) -> Option<&Name> {
        match &self.action {
            _ if self.judgement.is_err() => None,
            Action::BattleFor(battle) => Some(&battle.territory),
            Action::Volley { .. } | Action::NavalBattle { .. } => {
                self.billing.as_ref()?.place.as_ref()
            }
            _ => None,
        }
    }

    /// The effects that a nation may know of; for no nation, those that every nation may.
    pub fn effects(&self, viewer: Option<Nation>) -> Vec<Effect> {
        let viewers = viewer.as_ref().map_or(Nation::ALL, std::slice::from_ref);
        let all = self.judgement.iter().flat_map(Outcome::effects);
        all.filter(|effect| viewers.iter().all(|&viewer| effect.is_known_to(viewer)))
            .collect()
    }
}

/// All that happened in a turn.
#[derive(Debug)]
pub struct Chronicle {
    /// The turn.
    pub turn: Turn,
    /// How many steps of the game come before it.
    pub first: usize,
    /// How the game is run.
    pub office: Office,
    /// The position as it began.
    pub opening: Game,
    /// Its steps, with the one that ends it.
    pub events: Vec<Event>,
    /// The position after them.
    pub closing: Game,
    /// What the nations sent for it.
    pub mail: Vec<Held>,
    /// The dice taken back that its reports tell of.
    pub taken_back: Vec<TakenBack>,
}

/// Gunfire between the same nations, up to its result.
#[derive(Debug, Default)]
pub struct Engagement {
    /// Where it was, if the moderator has said.
    pub place: Option<Name>,
    /// The volleys fired.
    pub rounds: usize,
    /// What each nation lost.
    pub tolls: Tolls,
    /// The winners and the losers, once they are entered.
    pub result: Option<[Vec<Nation>; 2]>,
}

impl Chronicle {
    /// The turn asked for. Left out, it is the present one if any income has been collected in it,
    /// and otherwise the one before.
    pub fn of(post: &Post, wanted: Option<Turn>) -> Result<Self, Error> {
        let mut game = post.played.start.clone();
        let (first, last) = (game.turn(), post.game.turn());
        let has_begun = post
            .game
            .position()
            .nations
            .values()
            .any(|held| held.collected.is_some());
        let turns = links::turns(game.clone(), &post.played.play.actions);
        let previous = turns.iter().copied().rfind(|&turn| turn != last);
        let turn = wanted
            .or(previous.filter(|_| !has_begun && !post.game.is_over()))
            .unwrap_or(last);
        let end = turns
            .iter()
            .rposition(|&each| each == turn)
            .map(|at| at + 1);
        let Some(end) = end.or((turn == last).then_some(turns.len())) else {
            let message = format!(
                "the game is never in turn {turn}: it runs from turn {first} to turn {last}"
            );
            return Err(post.case.source.error(Problem::new(message)));
        };
        let start = turns
            .iter()
            .take(end)
            .rposition(|&each| each != turn)
            .map_or(0, |at| at + 1);
        game = post.played.play.after(game, start);
        let opening = game.clone();
        let steps = post.played.play.actions.iter().zip(&post.case.steps);
        let steps = steps.take(end).skip(start);
        let event = |(action, step): (&Action, &Step)| Event {
            billing: step.note.as_deref().and_then(Billing::read),
            action: action.clone(),
            judgement: game.apply(action),
        };
        let is_told = |entry: &&TakenBack| entry.bears_on(turn);
        Ok(Self {
            turn,
            first: start,
            office: post.saved.office.clone(),
            opening,
            events: steps.map(event).collect(),
            closing: game,
            mail: post
                .mail
                .iter()
                .filter(|held| held.turn == turn && held.is_live())
                .cloned()
                .collect(),
            taken_back: post
                .case
                .taken_back
                .iter()
                .filter(is_told)
                .cloned()
                .collect(),
        })
    }

    /// Shows each step with the position that it was judged in. The turn is played again, as to
    /// keep every position would cost its pieces times its steps.
    pub fn replay<'a>(&'a self, mut see: impl FnMut(&'a Event, &Game)) {
        let mut game = self.opening.clone();
        for event in &self.events {
            see(event, &game);
            let _ = game.apply(&event.action);
        }
    }

    /// The turn that the next orders are for.
    pub fn next_turn(&self) -> Turn {
        if self.is_open() && self.has_begun() {
            self.turn + 1
        } else {
            self.closing.turn()
        }
    }

    /// Whether anything has been played in it.
    pub fn has_begun(&self) -> bool {
        let is_setup =
            |event: &Event| matches!(event.action, Action::Adjust { .. } | Action::News { .. });
        !self.events.iter().all(is_setup)
    }

    /// Whether the turn has yet to be ended.
    pub fn is_open(&self) -> bool {
        self.closing.turn() == self.turn
    }

    /// Each step that changed a nation's money, with the effect and the amount.
    pub fn payments(&self, nation: Nation) -> Vec<(&Event, Effect, Money)> {
        let amount = |effect: &Effect| match *effect {
            Effect::Income {
                nation: each,
                national,
                bonus,
                other,
                ..
            } if each == nation => Some(national + bonus + other),
            Effect::Treasury {
                nation: each,
                change,
                ..
            } if each == nation => Some(change),
            Effect::Tribute { payer, amount, .. } if payer == nation => Some(-amount),
            Effect::Tribute { payee, amount, .. } if payee == nation => Some(amount),
            _ => None,
        };
        let effects = self.events.iter().flat_map(|event| {
            event
                .effects(Some(nation))
                .into_iter()
                .map(move |effect| (event, effect))
        });
        effects
            .filter_map(|(event, effect)| amount(&effect).map(|amount| (event, effect, amount)))
            .collect()
    }

    /// The battles at sea. Shots belong to the last battle between their nations that has no result yet.
    pub fn engagements(&self) -> Vec<Engagement> {
        let mut all: Vec<Engagement> = Vec::new();
        self.replay(|event, before| {
            let result = match &event.action {
                _ if event.judgement.is_err() => return,
                Action::NavalBattle { winners, losers } => Some([winners.clone(), losers.clone()]),
                Action::Fire { .. }
                | Action::Volley { .. }
                | Action::Sink { .. }
                | Action::DestroyFort { .. } => None,
                _ => return,
            };
            let (effects, mut own) = (event.effects(None), Tolls::default());
            own.add(before, &effects);
            let mut nations: BTreeSet<_> = own.nations();
            if let Action::Sink { by, .. } | Action::DestroyFort { by, .. } = event.action {
                nations.insert(by);
            }
            let is_same = |battle: &Engagement| {
                let is_elsewhere = battle
                    .place
                    .as_ref()
                    .zip(event.battlefield())
                    .is_some_and(|(one, other)| one != other);
                battle.result.is_none()
                    && !is_elsewhere
                    && battle.tolls.nations().intersection(&nations).count() > 1
            };
            let at = all.iter().rposition(is_same).unwrap_or_else(|| {
                all.push(Engagement::default());
                all.len() - 1
            });
            if let Some(battle) = all.get_mut(at) {
                nations
                    .into_iter()
                    .for_each(|nation| _ = battle.tolls.0.entry(nation).or_default());
                battle.tolls.add(before, &effects);
                battle.rounds += usize::from(matches!(event.action, Action::Volley { .. }));
                battle.result = result;
                battle.place = event.battlefield().cloned().or(battle.place.take());
            }
        });
        all
    }
}
