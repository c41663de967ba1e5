//! A game of Colony Quest at its last step, with the mail of the turn that is open.

use std::any::Any;
use std::fmt;

use colony_rules::{Action, Awaited, Game, Name, Nation, Turn};
use referee_case::games::Colony;
use referee_case::input::names::Names;
use referee_case::input::{Error, Problem, Source};
use referee_case::record::Document;
use referee_case::text::{counted, listed};
use referee_case::{Case, GameId, Played, Ruleset};
use schemars::JsonSchema;
use serde::Serialize;

use super::held::{self, Fate, Held, HeldOrder, Mailbox, State};
use super::links::Place;
use crate::office::Office;

/// Orders that one nation may have held in a turn.
pub(super) const MOST_ORDERS: usize = 200;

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
    /// Those that have not, and are played.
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
    /// A nation has a later mail, which may replace its earlier one or add to it.
    Later {
        /// The nation.
        nation: Nation,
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
            Self::Later { nation } => write!(
                f,
                "{nation} has a later mail, to replace its earlier one or to add to it"
            ),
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

    /// A nation's mails for the open turn, each with its place in the file.
    pub fn mails(&self, nation: Nation) -> impl Iterator<Item = (usize, &Held)> {
        let key = (nation, self.game.turn());
        self.mail
            .iter()
            .enumerate()
            .filter(move |(_, held)| (held.nation, held.turn) == key)
    }

    /// The orders of those that are live, in the order of their numbers: a later mail's come last.
    pub(super) fn orders(&self, nation: Nation) -> Vec<Place> {
        let of = |state| {
            self.mails(nation)
                .filter(move |(_, held)| held.state == state)
        };
        let mails = of(State::Stands).chain(of(State::Later));
        mails
            .flat_map(|(at, held)| (0..held.orders.len()).map(move |index| (at, index)))
            .collect()
    }

    /// Their unread lines, likewise.
    pub(super) fn lines(&self, nation: Nation) -> Vec<Place> {
        let mails = self.mails(nation).filter(|(_, held)| held.is_live());
        mails
            .flat_map(|(at, held)| (0..held.unread.len()).map(move |index| (at, index)))
            .collect()
    }

    /// Adds orders to a mail, each in the place where it was written, and with names as the position has them.
    pub(super) fn hold(&mut self, at: usize, mut orders: Vec<HeldOrder>) -> Result<(), Problem> {
        let Some(nation) = self.mail.get(at).map(|held| held.nation) else {
            return Ok(());
        };
        if self.orders(nation).len() + orders.len() > MOST_ORDERS {
            return Err(Problem::new(format!(
                "{nation} would be over the limit of {MOST_ORDERS} orders in a turn"
            )));
        }
        let names = orders.iter_mut().flat_map(|held| match &mut held.order {
            Action::Build { name, .. } => name.iter_mut().collect(),
            Action::JoinFleet { fleet, ships, .. } => ships.iter_mut().chain([fleet]).collect(),
            Action::LeaveFleet { ships, .. } => ships.iter_mut().collect(),
            Action::MoveFleet { fleet, .. } => vec![fleet],
            _ => Vec::new(),
        });
        let fleets = respell(&self.game, nation, names.collect());
        for mut held in orders {
            // "The Channel Fleet" is the one in play, whether or not its name has that last word.
            if let Action::JoinFleet { fleet, .. } | Action::MoveFleet { fleet, .. } =
                &mut held.order
                && !fleets.contains(fleet)
                && let Some(known) = fleets.iter().find(|known| short(known) == short(fleet))
            {
                *fleet = known.clone();
            }
            if let Some(Held { orders, .. }) = self.mail.get_mut(at) {
                let before = orders.iter().rposition(|earlier| earlier.line <= held.line);
                orders.insert(before.map_or(0, |at| at + 1), held);
            }
        }
        Ok(())
    }

    /// Lets a mail count, `beside` its nation's others or in their place.
    pub(super) fn let_stand(&mut self, at: usize, beside: bool) -> Result<(), Problem> {
        let nation = self
            .mail
            .get(at)
            .map(|held| held.nation)
            .filter(|_| !beside);
        let others = nation.into_iter().flat_map(|nation| self.mails(nation));
        let others = Vec::from_iter(
            others
                .filter(|(other, held)| *other != at && held.is_live())
                .map(|(other, _)| other),
        );
        others
            .into_iter()
            .try_for_each(|other| self.put_aside(other, State::Replaced))?;
        self.mail
            .get_mut(at)
            .into_iter()
            .for_each(|held| held.state = State::Stands);
        Ok(())
    }

    /// Keeps a mail that no longer counts. The next run takes out the steps that it made.
    pub(super) fn put_aside(&mut self, at: usize, state: State) -> Result<(), Problem> {
        let Some(held) = self.mail.get_mut(at) else {
            return Ok(());
        };
        if held.orders.iter().any(HeldOrder::keeps_its_step) {
            let message = format!(
                "{}'s earlier orders have been run, and their steps are kept",
                held.nation
            );
            return Err(
                Problem::new(message).help("take those out first, with `undo` or `amend --remove`")
            );
        }
        held.state = state;
        Ok(())
    }
}

/// The number of the mail at this place among its nation's for its turn, from 1.
pub(super) fn number_of(mail: &[Held], at: usize) -> usize {
    let key = |held: &Held| (held.nation, held.turn);
    let own = mail.get(at).map(key);
    mail.iter()
        .take(at + 1)
        .filter(|held| Some(key(held)) == own)
        .count()
}

/// Spells each name as the position does among its owner's pieces, and gives that owner's fleets.
pub(super) fn respell(game: &Game, owner: Nation, names: Vec<&mut Name>) -> Vec<Name> {
    if names.is_empty() {
        return Vec::new();
    }
    let position = game.setup_for(owner).position;
    let ships = || position.ships.iter().flatten();
    let fleets = Vec::from_iter(ships().filter_map(|(_, ship)| ship.fleet.clone()));
    let places = position
        .forts
        .keys()
        .chain(position.ports.keys())
        .chain(position.territories.keys());
    let known = Names::from_iter(
        ships()
            .map(|(name, _)| name)
            .chain(&fleets)
            .chain(places)
            .map(ToString::to_string),
    );
    for name in names {
        let mut typed = name.to_string();
        // A name that could be either of two stays as typed, and the rules refuse it.
        if known.spell(&mut typed).is_ok() {
            *name = typed.into();
        }
    }
    fleets
}

fn short(fleet: &Name) -> String {
    let name = fleet.as_str().to_lowercase();
    name.trim_end_matches(" fleet")
        .trim_end_matches(" squadron")
        .to_owned()
}

/// Who has sent orders for a turn.
pub fn senders(mail: &[Held], office: &Office, turn: Turn) -> Senders {
    let has_sent = |nation: &Nation| {
        mail.iter()
            .any(|held| (held.nation, held.turn) == (*nation, turn) && held.is_live())
    };
    let (sent, mut yet_to_send): (_, Vec<_>) = Nation::ALL.iter().copied().partition(has_sent);
    yet_to_send.retain(|nation| !office.unplayed.contains(nation));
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
    for &nation in Nation::ALL {
        let mails = || {
            mail.iter()
                .filter(|held| (held.nation, held.turn) == (nation, game.turn()))
        };
        let open = |held: &Held| {
            let is_open = |order: &&HeldOrder| match held.state {
                State::Stands => matches!(order.fate, None | Some(Fate::Asked)),
                // Its step has yet to be taken out.
                _ => order.entered.is_some(),
            };
            held.orders.iter().filter(is_open).count()
        };
        let count = mails().map(open).sum();
        all.extend((count > 0).then_some(Unfinished::Orders { nation, count }));
        let count = mails()
            .filter(|held| held.is_live())
            .map(Held::undealt)
            .sum();
        all.extend((count > 0).then_some(Unfinished::Lines { nation, count }));
        all.extend(
            mails()
                .any(|held| held.state == State::Later)
                .then_some(Unfinished::Later { nation }),
        );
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
