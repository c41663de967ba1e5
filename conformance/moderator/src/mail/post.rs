//! A game of Colony Quest at its last step, with the mail of the turn that is open.

use std::any::Any;
use std::fmt;

use colony_rules::{Action, Awaited, Game, Name, Nation, Turn};
use referee_case::games::Colony;
use referee_case::input::names::Names;
use referee_case::input::{Error, Problem, Source};
use referee_case::record::Document;
use referee_case::text::{counted, listed};
use referee_case::{Case, GameId, Play, Played, Ruleset};
use schemars::JsonSchema;
use serde::Serialize;

use super::held::{self, Fate, Held, Mailbox};

/// A game that mail is sent to.
#[derive(Debug)]
pub struct Post {
    /// The file as it was read.
    pub case: Case,
    /// Its setup and steps.
    pub played: Played<Colony>,
    /// Its addresses and mail.
    pub saved: Mailbox,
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

/// As a sentence with no full stop.
impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Income { nations } => {
                write!(f, "income is not collected for {}", listed(nations))
            }
            Self::Orders { nation, count } => {
                write!(f, "{nation} has {} not run", counted(*count, "order"))
            }
            Self::Lines { nation, count } => {
                write!(
                    f,
                    "{nation} has {} not dealt with",
                    counted(*count, "unread line")
                )
            }
        }
    }
}

/// Who has yet to send, as a sentence.
impl fmt::Display for Senders {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.yet_to_send.is_empty() {
            true => f.write_str("Every nation has sent its orders."),
            false => write!(f, "Yet to send: {}.", listed(&self.yet_to_send)),
        }
    }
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
        let (saved, played) = (Mailbox::read(&case)?, Played::<Colony>::open(&case)?);
        Ok(Self {
            mail: saved.mail.clone(),
            game: played.end.clone(),
            case,
            played,
            saved,
        })
    }

    /// The file, with the mail as it now is.
    pub fn document(&self) -> Result<Document, Error> {
        let mut document = Document::parse(&self.case.source)?;
        held::save(&self.saved, &self.mail, &mut document)?;
        Ok(document)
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

/// What is left undone in each turn that these steps end, played from `game`. Another game has no such thing.
pub fn ended<R: Ruleset>(
    case: &Case,
    game: &dyn Any,
    actions: &[R::Action],
) -> Result<Vec<Unfinished>, Error> {
    let actions = actions
        .iter()
        .filter_map(|action| (action as &dyn Any).downcast_ref::<Action>());
    let ends = |action: &Action| matches!(action, Action::EndTurn { .. });
    let Some(game) = game
        .downcast_ref::<Game>()
        .filter(|_| actions.clone().any(ends))
    else {
        return Ok(Vec::new());
    };
    let (mailbox, mut game, mut all) = (Mailbox::read(case)?, game.clone(), Vec::new());
    for action in actions {
        if ends(action) && game.check(action).is_ok() {
            all.extend(unfinished(&game, &mailbox.mail));
        }
        let _ = game.apply(action);
    }
    Ok(all)
}

/// Reopens the mailed orders that made the step with this number, which is being taken out.
pub fn take_back(case: &Case, number: usize, document: &mut Document) -> Result<(), Error> {
    let saved = Mailbox::read(case)?;
    let mail = || {
        let (play, index) = (Play::<Colony>::read(case).ok()?, number.checked_sub(1)?);
        let turn = play.after(play.open(case).ok()?, index).turn();
        Some(held::without_step(
            &saved.mail,
            play.actions.get(index)?,
            turn,
        ))
    };
    let mail = (!saved.mail.is_empty()).then(mail).flatten();
    Ok(held::save(&saved, &mail.unwrap_or_default(), document)?)
}
