//! Rules on orders, and adds those that are legal to a game.

use referee_case::case::replay::{self, Scope};
use referee_case::case::report::Report;
use referee_case::case::{illustrate, play};
use referee_case::games::ruling::Verdict;
use referee_case::input::{Error, Problem, Source, Warnings, limits, mail};
use referee_case::record::dice::Roller;
use referee_case::record::orders::OrderReader;
use referee_case::record::saving::to_save;
use referee_case::record::{self, Document};
use referee_case::text::page::{Hint, Page};
use referee_case::{Case, Play, Played, Ruleset, with_ruleset};
use referee_moderator::mail::post;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context, Edited, Notices};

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
    /// As for [`Check`](super::check::Check).
    #[serde(skip)]
    pub folded: bool,
    /// Whether `orders` is one order, as on a command line, and no mail.
    #[serde(skip)]
    pub single: bool,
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
impl Command for Do {
    type Answer = Edited<Done>;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        with_ruleset!(case.game, R => play_on::<R>(self, case, context.roller))
    }
}

fn play_on<R: Ruleset>(
    request: &Do,
    mut case: Case,
    roller: Roller<'_>,
) -> Result<Edited<Done>, Error> {
    let opened = Played::<R>::open(&case)?;
    let mut notices = Notices::of(&opened);
    let Played {
        mut play,
        start,
        end,
        ..
    } = opened;
    let played = play.actions.len();
    let mut reader = OrderReader {
        source: &request.orders,
        roller,
        warnings: Vec::new(),
    };
    let (lines, unread) = read_orders(request, &mut reader, &mut case, &mut play, end.clone())?;
    notices.left_out = Warnings::new(&request.orders, reader.warnings);

    notices.unfinished =
        post::ended::<R>(&case, &end, play.actions.get(played..).unwrap_or_default())?;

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
    Ok(Edited {
        text: (count > played)
            .then(|| to_save(&case.source, document))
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
    mut game: R::Game,
) -> Result<(Vec<usize>, Error), Error> {
    let source = &request.orders;
    let sender = request
        .sender
        .as_ref()
        .map(|typed| play::side::<R>(&game, typed))
        .transpose()?;
    let mail = match request.single {
        true => mail::Mail {
            orders: vec![(1, 0..source.text().len())],
            cut: None,
        },
        false => mail::read(source),
    };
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

/// The rulings on orders. `saved` tells whether the kept ones are in the file, and each of `hints`
/// is for a step that is not and for one that is.
pub fn text(page: &mut Page, done: &Done, by_line: bool, saved: bool, hints: [Hint<'_>; 2]) {
    let [unkept, kept] = hints;
    for (step, order) in done.report.steps.iter().zip(&done.orders) {
        let number = order.step.filter(|_| saved);
        let label = match (by_line, number) {
            (true, Some(number)) => format!("Line {}, step {number}", order.line),
            (true, None) => format!("Line {}", order.line),
            (false, Some(number)) => format!("Step {number}"),
            (false, None) => "Order".to_owned(),
        };
        page.step(&label, step, Some(number.map_or(unkept, |_| kept)));
    }
    page.footnotes(&done.report);
}
