//! Rules on orders, and adds those that are legal to a game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::edit::{OrderReader, to_save};
use super::{Edit, Notices, Roller};
use crate::case::replay::{self, Scope};
use crate::case::report::Report;
use crate::case::{illustrate, play};
use crate::games::ruling::Verdict;
use crate::input::{Error, Problem, Source, Warnings, limits, mail};
use crate::mail::post;
use crate::record::{self, Document};
use crate::{Case, Play, Ruleset, with_ruleset};

/// A request to play orders.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Do {
    /// The game file.
    pub source: Source,
    /// The orders, as `verb key=value`, one a line.
    pub orders: Source,
    /// Refuse any order that is not this player's to give.
    #[serde(rename = "as")]
    pub sender: Option<String>,
    /// Keep a refused step too.
    #[serde(default)]
    pub record: bool,
    /// Keep the good orders even if others fail.
    #[serde(default)]
    pub keep_going: bool,
    /// Whether to add the maps that a page shows.
    #[serde(default)]
    pub illustrated: bool,
    /// As for [`Check`](super::Check).
    #[serde(skip)]
    pub folded: bool,
}

/// The rulings on some orders.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Done {
    /// A step for each order that could be read.
    #[serde(flatten)]
    pub report: Report,
    /// What became of each of those.
    pub orders: Vec<Order>,
    /// What is wrong with the rest.
    #[serde(skip_serializing_if = "Error::is_empty")]
    pub unread: Error,
}

/// What became of an order.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Order {
    /// The line that it starts on.
    pub line: usize,
    /// Its number in the game, if it is kept.
    pub step: Option<usize>,
}

impl Done {
    /// The verdict that outranks the others. An order that cannot be read is invalid.
    pub fn worst(&self) -> Verdict {
        if self.unread.is_empty() {
            self.report.worst()
        } else {
            Verdict::Invalid
        }
    }
}

/// Rules on orders. They are kept all or none, unless the request says otherwise.
pub fn play(request: &Do, roller: Roller<'_>) -> Result<Edit<Done>, Error> {
    let case = Case::read(&request.source)?;
    with_ruleset!(case.game, R => play_on::<R>(request, case, roller))
}

fn play_on<R: Ruleset>(
    request: &Do,
    mut case: Case,
    roller: Roller<'_>,
) -> Result<Edit<Done>, Error> {
    let mut play = Play::<R>::read(&case)?;
    let mut notices = Notices::of(&case, &play);
    let (start, played) = (play.open(&case)?, play.actions.len());
    let mut reader = OrderReader {
        source: &request.orders,
        roller,
        warnings: Vec::new(),
    };
    let (lines, unread) = read_orders(request, &mut reader, &mut case, &mut play)?;
    notices.left_out = Warnings::new(&request.orders, reader.warnings);

    notices.unfinished = post::ended(&case, played);

    let scope = Scope {
        steps: played..,
        unfolded: !request.folded,
        ..Scope::default()
    };
    let mut report = replay::run(&case, &play, &scope, &mut |_, _| {})?;
    report.taken_back.clear();
    if request.illustrated {
        illustrate::add(&mut report, &play, start, None);
    }

    let good = |verdict| verdict == Verdict::Legal || request.record;
    let all_good = unread.is_empty() && report.steps.iter().all(|step| good(step.ruling.verdict));
    let (mut document, mut orders, mut count) =
        (Document::parse(&case.source)?, Vec::new(), played);
    let written = play.actions.iter().zip(&case.steps).skip(played);
    for ((step, (action, written)), line) in report.steps.iter_mut().zip(written).zip(lines) {
        let kept = (all_good || request.keep_going) && good(step.ruling.verdict);
        step.number = count + 1;
        if kept {
            document.push(
                "step",
                count,
                record::saved_step(action, written, &step.ruling),
            )?;
            count += 1;
        }
        orders.push(Order {
            line,
            step: kept.then_some(count),
        });
    }
    Ok(Edit {
        text: (count > played)
            .then(|| to_save(&case.source, &document))
            .transpose()?,
        done: Done {
            report,
            orders,
            unread,
        },
        notices,
    })
}

/// Adds each order that can be read to the game. Gives the line of each, and what is wrong with the rest.
fn read_orders<R: Ruleset>(
    request: &Do,
    reader: &mut OrderReader<'_>,
    case: &mut Case,
    play: &mut Play<R>,
) -> Result<(Vec<usize>, Error), Error> {
    let source = &request.orders;
    let mut game = play.after(play.open(case)?, usize::MAX);
    let sender = request
        .sender
        .as_ref()
        .map(|typed| play::side::<R>(&game, typed))
        .transpose()?;
    let mail = mail::read(source);
    let (mut lines, mut problems) = (Vec::new(), Vec::new());
    for (line, span) in mail.orders {
        if play.actions.len() + problems.len() >= limits::STEPS {
            return Err(source.error(limits::too_many("steps", limits::STEPS).at(&span)));
        }
        match (reader.read::<R>(&span, &game, None), &sender) {
            (Err(problem), _) => problems.push(problem),
            (Ok((_, action)), Some(sender)) if !R::may_order(&game, sender, &action) => {
                problems
                    .push(Problem::new(format!("this order is not {sender}'s to give")).at(&span));
            }
            (Ok((step, action)), _) => {
                let _ = R::apply(&mut game, &action);
                case.steps.push(step);
                play.actions.push(action);
                lines.push(line);
            }
        }
    }
    if lines.is_empty() {
        problems.extend(
            problems
                .is_empty()
                .then(|| Problem::new("there is no order here")),
        );
        return Err(Error::new(source, problems.into_iter().chain(mail.cut)));
    }
    reader.warnings.extend(mail.cut);
    Ok((lines, Error::new(source, problems)))
}
