//! A nation's orders in its statement: what became of this turn's, and a form for the next.

use colony_rules::{Action, Game, Item, Nation, Turn};
use referee_case::Rules;
use referee_case::case::account::Onlooker;
use referee_case::case::play::order_line;
use referee_case::games::Colony;
use referee_case::text::page::MAIL_WIDTH;
use referee_case::text::safe;

use super::gazette::{engagement, fought};
use crate::mail::held::{DONE_BEFORE, Dealt, Fate, Held};
use crate::mail::links::parts;
use crate::mail::plain_words::{plainly, words};
use crate::mail::reading::Why;
use crate::turn::chronicle::{Chronicle, Event};

const TAKEN_OUT: &str = "Taken out by the moderator";
const NOT_TAKEN: &str = "Not taken as an order";

fn mail(turn: &Chronicle, nation: Nation) -> impl Iterator<Item = &Held> {
    turn.mail.iter().filter(move |held| held.nation == nation)
}

/// The order is quoted, so that a statement that is sent back whole gives no order again.
fn told(fate: &str, order: &Action, nation: Nation, why: &str) -> String {
    format!("{fate}: \"{}\". {why}", words(order, nation))
        .trim_end()
        .to_owned()
}

/// An order of a nation's that is a step of the game.
struct Entered<'a> {
    action: &'a Action,
    line: String,
    /// Why it was refused, as far as the nation may know.
    refused: Option<String>,
    is_told_elsewhere: bool,
}

impl<'a> Entered<'a> {
    fn new(turn: &Chronicle, event: &'a Event, before: &Game, nation: Nation) -> Self {
        let why = || {
            let onlooker = Onlooker::<Colony>::new(before, &nation, &event.action);
            let may_know = onlooker.sees_why(&event.judgement);
            let why = may_know.then(|| plainly(&Colony::ruling(&event.judgement)));
            why.unwrap_or_default()
        };
        Self {
            action: &event.action,
            line: order_line(&event.action),
            refused: event.judgement.is_err().then(why),
            is_told_elsewhere: is_told_elsewhere(turn, event, before, nation),
        }
    }

    fn fate(&self, order: &Action, nation: Nation) -> String {
        match &self.refused {
            None => told("Done", order, nation, ""),
            Some(why) => told("Refused", order, nation, why),
        }
    }
}

/// Whether a step is one that a nation could have mailed.
fn is_order_of(event: &Event, before: &Game, nation: Nation) -> bool {
    let is_party = match &event.action {
        Action::CollectIncome { .. } | Action::Fire { .. } | Action::LandModifiers { .. } => {
            return false;
        }
        Action::Surrender { by, to, .. } => {
            *by == nation || to.iter().any(|claim| claim.victor == nation)
        }
        _ => false,
    };
    (is_party && event.judgement.is_ok()) || before.actor(&event.action).is_for(nation)
}

/// A surrender whose term came later is several steps, and each party made it once.
fn is_told_elsewhere(turn: &Chronicle, event: &Event, before: &Game, nation: Nation) -> bool {
    let (Action::Surrender { by, to, .. }, Ok(_)) = (&event.action, &event.judgement) else {
        return false;
    };
    let is_again = !to.iter().any(|claim| before.at_war([*by, claim.victor]));
    let picks = |action: &Action| {
        matches!(action, Action::Surrender { by: loser, to, .. }
            if loser == by && to.iter().any(|claim| claim.victor == nation && claim.term.is_some()))
    };
    let mut mailed = mail(turn, nation).flat_map(|held| &held.orders);
    !picks(&event.action)
        && (is_again
            || mailed.any(|held| picks(held.meant()))
            || turn
                .events
                .iter()
                .any(|later| later.judgement.is_ok() && picks(&later.action)))
}

/// Each mailed order, and then those that the moderator entered.
pub(super) fn fates(turn: &Chronicle, nation: Nation) -> Vec<String> {
    let mut steps = Vec::new();
    turn.replay(|event, before| {
        if is_order_of(event, before, nation) {
            steps.push((Entered::new(turn, event, before, nation), false));
        }
    });
    let mut all = Vec::new();
    for held in mail(turn, nation).flat_map(|held| &held.orders) {
        let (order, why) = (held.meant(), held.ruled.as_deref().unwrap_or_default());
        let same = steps
            .iter_mut()
            .filter(|(step, _)| Some(&step.line) == held.entered.as_ref());
        let step = same
            .min_by_key(|(_, is_told)| *is_told)
            .map(|(step, is_told)| {
                *is_told = true;
                step
            });
        all.push(match (held.fate, step) {
            (Some(Fate::Done), Some(step)) => step.fate(order, nation),
            (Some(Fate::Done), None) if why == DONE_BEFORE => told("Done", order, nation, ""),
            (Some(Fate::Done), None) => told(
                "Set aside",
                order,
                nation,
                "The moderator changed it or took it out.",
            ),
            (Some(Fate::SetAside), _) => told("Set aside", order, nation, why),
            (Some(Fate::Refused), _) => told("Refused", order, nation, why),
            (Some(Fate::Unanswered), _) => told("Not agreed", order, nation, why),
            (Some(Fate::Asked), _) => told("Not settled", order, nation, why),
            (None, _) => told("Not run", order, nation, ""),
        });
    }
    let rest = steps
        .iter()
        .filter(|(step, is_told)| !is_told && !step.is_told_elsewhere);
    all.extend(rest.map(|(step, _)| step.fate(step.action, nation)));
    let lines = mail(turn, nation).flat_map(|held| &held.unread);
    for line in lines.filter(|line| line.dealt == Some(Dealt::Waved)) {
        let fate = match line.why {
            Why::Dropped => TAKEN_OUT,
            Why::Repeated | Why::Enclosed => continue,
            _ => NOT_TAKEN,
        };
        all.extend(
            line.suggested
                .iter()
                .map(|order| told(fate, order, nation, "")),
        );
    }
    // An order that was taken out and then entered after all is told once, as done.
    let done = Vec::from_iter(
        all.iter()
            .filter_map(|told| told.strip_prefix("Done"))
            .map(str::to_owned),
    );
    all.retain(|told| {
        let mut orders = ["Set aside", TAKEN_OUT, NOT_TAKEN]
            .into_iter()
            .filter_map(|fate| told.strip_prefix(fate));
        !orders.any(|order| done.iter().any(|done| order.starts_with(done)))
    });
    if mail(turn, nation).any(Held::waits) {
        all.push("A mail of yours was not run, as the moderator had yet to look at it.".to_owned());
    }
    if all.is_empty() && turn.has_begun() {
        all.push("No order of yours was entered for this turn.".to_owned());
    }
    all
}

/// Each of a nation's orders for the map, with what became of it.
pub(super) fn for_the_map(turn: &Chronicle, nation: Nation) -> Vec<String> {
    let battles = |place| {
        let legal = turn.events.iter().filter(|event| event.judgement.is_ok());
        legal.filter_map(move |event| match &event.action {
            Action::BattleFor(battle) if Some(&battle.territory) == place => {
                let taken = battle.taken_by.map(|by| format!(" {by} took it."));
                Some(fought(battle) + &taken.unwrap_or_default())
            }
            _ => None,
        })
    };
    let engagements = turn.engagements();
    let lines = mail(turn, nation).flat_map(|held| &held.unread);
    let told = lines.filter(|line| line.is_kept_for_map()).map(|line| {
        let at_sea = engagements
            .iter()
            .filter(|battle| battle.place.is_some() && battle.place == line.battle);
        let battles = at_sea.map(engagement).chain(battles(line.battle.as_ref()));
        let answers = Vec::from_iter(battles.chain(line.answer.clone()));
        let answer = match answers.is_empty() {
            true => "The moderator has given no answer.".to_owned(),
            false => answers.join(" "),
        };
        format!("\"{}\": {answer}", line.text)
    });
    told.collect()
}

/// The joint acts that others ordered with a nation, and that it did not.
pub(super) fn offers(turn: &Chronicle, nation: Nation) -> Vec<String> {
    let mut all = Vec::new();
    for held in turn.mail.iter().filter(|held| held.nation != nation) {
        let unanswered = held
            .orders
            .iter()
            .filter(|order| order.fate == Some(Fate::Unanswered));
        for (party, part) in unanswered.flat_map(|order| parts(order.meant())) {
            let pair = [held.nation, nation];
            let is_open = match part {
                Action::FormAlliance { .. } => !turn.closing.allied(pair),
                Action::Surrender { .. } | Action::NegotiatePeace { .. } => {
                    turn.closing.at_war(pair)
                }
                _ => true,
            };
            let offer = told(
                &format!("{} has made an offer. To accept, write", held.nation),
                &part,
                nation,
                "It is made if you both order it in one turn.",
            );
            all.extend((party == nation && is_open).then_some(offer));
        }
    }
    all.sort();
    all.dedup();
    all
}

/// A form for the next orders, unless the game is over. As it stands it gives none.
pub fn template(turn: &Chronicle, nation: Nation) -> Option<Vec<String>> {
    let game = Some(&turn.closing).filter(|game| !game.is_over())?;
    Some(form(game, nation, turn.next_turn()))
}

/// The lines of that form, for a turn that opens in this position.
pub fn form(game: &Game, nation: Nation, turn: Turn) -> Vec<String> {
    let own = game.setup_for(nation).position;
    let mut examples = vec![
        Action::build(nation, Item::Regular, 2),
        Action::build(nation, Item::Merchant, 1),
    ];
    let ships = || own.ships.iter().flatten();
    if let Some(fleet) = ships().filter_map(|(_, ship)| ship.fleet.clone()).min() {
        let new = ships().find(|(_, ship)| ship.fleet.is_none());
        examples.extend(new.map(|(name, _)| Action::JoinFleet {
            nation,
            fleet: fleet.clone(),
            ships: vec![name.clone()],
        }));
        examples.push(Action::move_fleet(nation, fleet, 1));
    }
    let enemies = Nation::ALL
        .iter()
        .filter(|&&other| game.at_war([nation, other]));
    examples.extend(enemies.map(|&other| Action::NegotiatePeace {
        between: [nation, other],
        term: None,
    }));
    let mut lines = vec![
        format!("{nation}'s orders for turn {turn}"),
        "> Send this part back, with one order on each line. A line that".to_owned(),
        "> starts with > is no order, so take that off those that you want.".to_owned(),
    ];
    let examples = examples
        .iter()
        .map(|order| format!("> {}", safe(&words(order, nation))));
    lines.extend(examples.filter(|line| textwrap::core::display_width(line) <= MAIL_WIDTH));
    lines.extend(
        [
            "Ally with NATION",
            "Sign a pact with NATION for 3 turns",
            "Declare war on NATION",
        ]
        .map(|form| format!("> {form}")),
    );
    lines
}
