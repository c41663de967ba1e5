//! A position, and a player's account of a turn.

use referee_case::case::account::Onlooker;
use referee_case::case::replay::{self, Scope};
use referee_case::case::report::Report;
use referee_case::case::{FORMAT, play};
use referee_case::games::ruling;
use referee_case::games::view::Table;
use referee_case::input::{Error, Problem, Source};
use referee_case::record::Document;
use referee_case::text::page::{MAIL_WIDTH, Page};
use referee_case::text::{Ink, table};
use referee_case::{Case, GameId, Play, Played, Ruleset, with_ruleset};
use referee_moderator::Mailbox;
use referee_moderator::mail::post::{self, Senders};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context, Notices};

/// A request for a position. It is the last, unless `step` or `turn` says otherwise.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Show {
    /// The case or game file.
    pub source: Source,
    /// The position after this step; 0 is the start.
    pub step: Option<usize>,
    /// The last position in this turn.
    pub turn: Option<u32>,
    /// The player whose account is wanted.
    #[serde(rename = "for")]
    pub viewer: Option<String>,
    /// Whether to add the position as a new case file. A player is given none.
    #[serde(default)]
    pub as_case: bool,
}

/// A position.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Shown {
    /// The game.
    pub game: GameId,
    /// When the position is, in words.
    pub moment: String,
    /// The position. The first table is the standings.
    pub tables: Vec<Table>,
    /// The open duties and running clocks.
    pub duties: Vec<String>,
    /// In a game played by mail, who has sent orders for the open turn. A player is not told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mail: Option<Senders>,
    /// The turn that `account` tells of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<u32>,
    /// That turn, as the player may know it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<Report>,
    /// The position as a new case file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// What was noticed on opening the game.
    #[serde(flatten, skip_serializing_if = "Notices::are_withheld")]
    pub notices: Notices,
}

/// Gives a position as tables.
impl Command for Show {
    type Answer = Shown;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        with_ruleset!(case.game, R => show_in::<R>(self, &case))
    }
}

fn show_in<R: Ruleset>(request: &Show, case: &Case) -> Result<Shown, Error> {
    let (played, mailbox) = (Played::<R>::open(case)?, Mailbox::read(case)?);
    let (play, start) = (&played.play, played.start.clone());
    let steps = match (request.step, request.turn) {
        (Some(step), _) if step > play.actions.len() => return Err(case.no_such_step(step)),
        (Some(step), _) => step,
        (_, Some(turn)) => {
            end_of(turn, play, start.clone()).map_err(|problem| case.source.error(problem))?
        }
        _ => play.actions.len(),
    };
    let game = played.after(steps);
    let viewer = request
        .viewer
        .as_ref()
        .map(|typed| play::side::<R>(&game, typed))
        .transpose()?;
    let is_open = mailbox.is_used() && viewer.is_none() && steps == play.actions.len();
    // Earlier in a turn, the mail tells of steps that are yet to come.
    let ends_its_turn = request.step.is_none() || steps == play.actions.len();
    let mut shown = Shown {
        game: R::ID,
        moment: R::moment(&game),
        tables: R::tables(&game, viewer.as_ref()),
        duties: R::duties_in_words(&game, viewer.as_ref()),
        mail: is_open.then(|| post::senders(&mailbox.mail, &mailbox.office, R::turn(&game))),
        turn: None,
        account: None,
        text: (request.as_case && viewer.is_none())
            .then(|| as_case::<R>(&game, &mailbox, ends_its_turn)),
        notices: Notices {
            withheld: viewer.is_some(),
            ..Notices::of(&played)
        },
    };
    if let Some(side) = viewer {
        let mut play = played.play;
        play.actions.truncate(request.step.unwrap_or(usize::MAX));
        let turn = request
            .turn
            .unwrap_or_else(|| last_turn_seen(&side, &play, start));
        let scope = Scope {
            turn: Some(turn),
            viewer: Some(side),
            ..Scope::default()
        };
        let mut account = replay::run(case, &play, &scope, &mut |_, _| {})?;
        if request.turn.is_none() && request.step.is_none() {
            // The latest account also tells of dice taken back from a turn that now has no step.
            account.taken_back = replay::taken_back::<R>(case, scope.viewer.as_ref());
            account
                .taken_back
                .retain(|entry| entry.turns.iter().any(|each| *each >= turn));
        }
        (shown.turn, shown.account) = (Some(turn), Some(account));
    }
    Ok(shown)
}

/// The number of steps before the last position of a turn.
fn end_of<R: Ruleset>(turn: u32, play: &Play<R>, mut game: R::Game) -> Result<usize, Problem> {
    let first = R::turn(&game);
    let mut found = (first == turn).then_some(0);
    for (action, steps) in play.actions.iter().zip(1..) {
        let _ = R::apply(&mut game, action);
        found = (R::turn(&game) == turn).then_some(steps).or(found);
    }
    let last = R::turn(&game);
    found.ok_or_else(|| {
        Problem::new(format!(
            "the game is never in turn {turn}: it runs from turn {first} to turn {last}"
        ))
    })
}

/// The turn of the last step that a player knows of. A later, secret one must not move their account on.
fn last_turn_seen<R: Ruleset>(side: &R::Side, play: &Play<R>, mut game: R::Game) -> u32 {
    let mut seen = R::turn(&game);
    for action in &play.actions {
        let (onlooker, turn) = (Onlooker::<R>::new(&game, side, action), R::turn(&game));
        if onlooker.sees_step(&R::apply(&mut game, action)) {
            seen = turn;
        }
    }
    seen
}

fn as_case<R: Ruleset>(game: &R::Game, mailbox: &Mailbox, with_mail: bool) -> String {
    let mut keys = ruling::object(&serde_json::json!({ "format": FORMAT, "game": R::ID }));
    keys.extend(ruling::object(&R::save(game)));
    keys.extend(mailbox.cut_out(with_mail.then(|| R::turn(game))));
    Document::new(&keys).to_string()
}

/// A position, after the account of a turn if it is for a player.
pub fn text(shown: &Shown, ink: Ink) -> String {
    let name = shown.game.catalogue().name;
    let mut page = Page::new(shown.account.as_ref().map(|_| MAIL_WIDTH), ink);
    match shown.turn.zip(shown.account.as_ref()) {
        None => page.heading(&format!("{name}: {}", shown.moment)),
        Some((turn, account)) => {
            page.heading(&format!(
                "{name}: turn {turn}, for {}",
                account.viewer.as_deref().unwrap_or_default()
            ));
            page.steps(account, None);
            page.heading(&format!("The position: {}", shown.moment));
        }
    }
    if let Some(senders) = &shown.mail {
        page.line(0, &senders.to_string());
    }
    let filled = shown.tables.iter().filter(|table| !table.rows.is_empty());
    filled.for_each(|each| table::write(&mut page, each));
    if !shown.duties.is_empty() {
        page.heading("Open duties and running clocks");
    }
    shown
        .duties
        .iter()
        .for_each(|duty| page.line(2, &format!("- {duty}")));
    page.finish()
}
