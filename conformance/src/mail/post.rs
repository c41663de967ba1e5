//! A game of Colony Quest at its last step, with the mail of the turn that is open.

use colony_rules::{Action, Awaited, Game, Name, Nation, Turn};
use schemars::JsonSchema;
use serde::Serialize;

use super::held::{Fate, Held};
use crate::games::Colony;
use crate::input::names::Names;
use crate::input::{Error, Problem, Source};
use crate::{Case, GameId, Play};

/// A game that mail is sent to.
#[derive(Debug)]
pub struct Post {
    /// The file as it was read.
    pub case: Case,
    /// Its setup and steps.
    pub play: Play<Colony>,
    /// The position after the last step.
    pub game: Game,
    /// The mail of every turn, as it is to be saved.
    pub mail: Vec<Held>,
}

/// Who has sent orders for a turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Senders {
    /// The nations that have.
    pub sent: Vec<Nation>,
    /// Those that have not.
    pub yet_to_send: Vec<Nation>,
}

/// What is left undone in a turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case", tag = "unfinished")]
pub enum Unfinished {
    /// Some nations have not collected their income.
    Income {
        /// Those nations.
        nations: Vec<Nation>,
    },
    /// A nation has orders that were not run, or that wait for the moderator's decision.
    Orders {
        /// The nation.
        nation: Nation,
        /// How many.
        count: usize,
    },
    /// A nation has unread lines that were not dealt with.
    Lines {
        /// The nation.
        nation: Nation,
        /// How many.
        count: usize,
    },
}

impl Post {
    /// Opens a game file, which must be of Colony Quest.
    pub fn open(source: &Source) -> Result<Self, Error> {
        let case = Case::read(source)?;
        if case.game != GameId::Colony {
            let problem = Problem::new("only Colony Quest is played by mail");
            return Err(source
                .error(problem.help("`referee do --orders` takes a file of orders for any game")));
        }
        let play = Play::<Colony>::read(&case)?;
        let game = play.after(play.open(&case)?, usize::MAX);
        Ok(Self {
            mail: case.mail.clone(),
            case,
            play,
            game,
        })
    }

    /// The mail of the open turn, in the order of the charts.
    pub fn held(&self) -> impl Iterator<Item = &Held> {
        Nation::ALL.iter().filter_map(|nation| self.from(*nation))
    }

    /// What a nation has sent for the open turn.
    pub fn from(&self, nation: Nation) -> Option<&Held> {
        self.mail
            .iter()
            .find(|held| (held.nation, held.turn) == (nation, self.game.turn()))
    }

    /// The same, to change.
    pub fn edit(&mut self, nation: Nation) -> Option<&mut Held> {
        let turn = self.game.turn();
        self.mail
            .iter_mut()
            .find(|held| (held.nation, held.turn) == (nation, turn))
    }

    /// Spells each name in an order as the position does. It looks only at the sender's pieces, so
    /// that the reply tells of no other's.
    pub fn respell(&self, action: &mut Action) {
        let (owner, names): (_, Vec<&mut Name>) = match action {
            Action::Build { nation, name, .. } => (*nation, name.iter_mut().collect()),
            Action::JoinFleet {
                nation,
                fleet,
                ships,
            } => (*nation, ships.iter_mut().chain([fleet]).collect()),
            Action::LeaveFleet { nation, ships } => (*nation, ships.iter_mut().collect()),
            Action::MoveFleet { nation, fleet, .. } => (*nation, vec![fleet]),
            _ => return,
        };
        let position = self.game.setup_for(owner).position;
        let ships = position.ships.iter().flatten();
        let ships = ships.flat_map(|(name, ship)| ship.fleet.iter().chain([name]));
        let fleets = position
            .ships
            .iter()
            .flatten()
            .filter_map(|(_, ship)| ship.fleet.as_ref());
        let fleets = Vec::from_iter(fleets);
        let places = position
            .forts
            .keys()
            .chain(position.ports.keys())
            .chain(position.territories.keys());
        let known = Names::from_iter(ships.chain(places).map(ToString::to_string));
        for name in names {
            let mut typed = name.to_string();
            // A name that could be either of two stays as typed, and the rules refuse it.
            if known.spell(&mut typed).is_ok() {
                *name = typed.into();
            }
        }
        // "The Channel Fleet" is the one in play, whether or not its name has that last word.
        if let Action::JoinFleet { fleet, .. } | Action::MoveFleet { fleet, .. } = action
            && !fleets.contains(&&*fleet)
            && let Some(known) = fleets.iter().find(|known| short(known) == short(fleet))
        {
            *fleet = (*known).clone();
        }
    }
}

fn short(fleet: &Name) -> String {
    let name = fleet.as_str().to_lowercase();
    name.trim_end_matches(" fleet")
        .trim_end_matches(" squadron")
        .to_owned()
}

/// Who has sent orders for a turn.
pub fn senders(mail: &[Held], turn: Turn) -> Senders {
    let has_sent = |nation: &Nation| {
        mail.iter()
            .any(|held| (held.nation, held.turn) == (*nation, turn))
    };
    let (sent, yet_to_send) = Nation::ALL.iter().copied().partition(has_sent);
    Senders { sent, yet_to_send }
}

/// What would be left undone if the turn ended now.
pub fn unfinished(game: &Game, mail: &[Held]) -> Vec<Unfinished> {
    let uncollected = game
        .awaited()
        .into_iter()
        .filter_map(|awaited| match awaited {
            Awaited::Income { nation, .. } => Some(nation),
            _ => None,
        });
    let nations = Vec::from_iter(uncollected);
    let mut all = Vec::from_iter((!nations.is_empty()).then_some(Unfinished::Income { nations }));
    let mut mail = Vec::from_iter(mail.iter().filter(|held| held.turn == game.turn()));
    mail.sort_by_key(|held| held.nation);
    for held in mail {
        let nation = held.nation;
        let count = held
            .orders
            .iter()
            .filter(|order| matches!(order.fate, None | Some(Fate::Asked)))
            .count();
        all.extend((count > 0).then_some(Unfinished::Orders { nation, count }));
        let count = held.waiting().count();
        all.extend((count > 0).then_some(Unfinished::Lines { nation, count }));
    }
    all
}

/// The position before the step at `index`, and the steps from there on. None for another game.
fn steps_from(case: &Case, index: usize) -> Option<(Game, Vec<Action>)> {
    let mut play = (case.game == GameId::Colony).then(|| Play::<Colony>::read(case).ok())??;
    let game = play.after(play.open(case).ok()?, index);
    Some((game, play.actions.split_off(index.min(play.actions.len()))))
}

/// What is left undone in each turn that is ended by a step from `index` on.
pub fn ended(case: &Case, index: usize) -> Vec<Unfinished> {
    let ends = |action: &Action| matches!(action, Action::EndTurn { .. });
    let mut new = case.steps.iter().skip(index);
    let wanted = new.any(|step| step.action().is_ok_and(|action| ends(&action)));
    let Some((mut game, actions)) = wanted.then(|| steps_from(case, index)).flatten() else {
        return Vec::new();
    };
    let mut all = Vec::new();
    for action in &actions {
        if ends(action) && game.check(action).is_ok() {
            all.extend(unfinished(&game, &case.mail));
        }
        let _ = game.apply(action);
    }
    all
}

/// The mail once the last step is taken back, if there is any mail.
pub fn after_undo(case: &Case) -> Option<Vec<Held>> {
    let last = case
        .steps
        .len()
        .checked_sub(1)
        .filter(|_| !case.mail.is_empty())?;
    let (game, actions) = steps_from(case, last)?;
    Some(super::held::without_step(
        &case.mail,
        actions.first()?,
        game.turn(),
    ))
}
