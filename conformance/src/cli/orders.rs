//! `referee do`.

use std::path::PathBuf;

use super::{complain, print, remark, write_page};
use crate::case::Step;
use crate::case::play;
use crate::case::replay::{self, Scope};
use crate::case::report::Report;
use crate::games::ruling::Verdict;
use crate::input::{Error, Problem, Source, Span, limits, order};
use crate::record::{self, Document, GameFile, dice};
use crate::render::page::Page;
use crate::render::text::Supply;
use crate::render::{counted, html, json};
use crate::{Case, Play, Ruleset, with_ruleset};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game file
    file: PathBuf,
    /// The order: `verb key=value`. A die given as `dice` is rolled for you
    #[arg(required_unless_present = "orders", conflicts_with = "orders")]
    order: Vec<String>,
    /// A file of orders, one a line, such as a pasted email; `-` is standard input
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Refuse any order that is not this player's to give
    #[arg(long = "as", value_name = "NATION")]
    sender: Option<String>,
    /// Rule, and save nothing
    #[arg(long)]
    dry_run: bool,
    /// Save a refused step too
    #[arg(long)]
    record: bool,
    /// Save the good orders even if others fail
    #[arg(long)]
    keep_going: bool,
    /// Print the rulings on these orders as one line of JSON
    #[arg(long)]
    json: bool,
    /// Also write the rulings as a web page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

/// Reads the order at `span` as a step. An order may carry a note, and no expectation.
pub(super) fn read_step(source: &Source, span: Span) -> Result<Step, Problem> {
    let step = Step::read(order::parse(source, span.clone())?)?;
    if !step.expected.is_empty() || !step.was.is_empty() || step.ruled.is_some() {
        return Err(
            Problem::new("an order holds its verb's fields and a `note`, and no ruling").at(&span),
        );
    }
    Ok(step)
}

pub fn run(args: &Args) -> Result<u8, Error> {
    // Orders come first, so that the game is not locked while someone types.
    let orders = match &args.orders {
        Some(path) => Source::open(path)?,
        None => order::from_arguments(&args.order),
    };
    let file = GameFile::open(&args.file, args.dry_run)?;
    let case = Case::read(file.source())?;
    with_ruleset!(case.game, R => play_on::<R>(args, &orders, file, case))
}

fn play_on<R: Ruleset>(
    args: &Args,
    orders: &Source,
    file: GameFile,
    mut case: Case,
) -> Result<u8, Error> {
    let mut play = Play::<R>::read(&case)?;
    let played = play.actions.len();
    let Orders {
        lines,
        rolled,
        problems,
    } = read_orders(args, orders, &mut case, &mut play)?;
    let scope = Scope {
        steps: played..,
        unfolded: args.json,
        ..Scope::default()
    };
    let mut report = replay::run(&case, &play, &scope, &mut |_, _| {})?;
    if let Some(path) = &args.html {
        let inputs: Vec<_> = args
            .orders
            .iter()
            .chain([&args.file])
            .map(PathBuf::as_path)
            .collect();
        write_page(
            path,
            &[html::section(&case, &play, &report, None)?],
            &inputs,
        )?;
    }

    let good = |verdict| verdict == Verdict::Legal || args.record;
    let all_good = problems.is_empty() && report.steps.iter().all(|step| good(step.ruling.verdict));
    let mut document = Document::parse(&case.source)?;
    let (mut kept, mut count) = (Vec::new(), 0);
    for (step, action) in report
        .steps
        .iter_mut()
        .zip(play.actions.iter().skip(played))
    {
        let keep = (all_good || args.keep_going) && good(step.ruling.verdict);
        step.number = played + count + 1;
        if keep {
            document.push_step(
                played + count,
                record::saved_step(action, step.note.as_deref(), &[], &step.ruling),
            )?;
            count += 1;
        }
        kept.push(keep && !args.dry_run);
    }
    if count > 0 {
        file.save(&document)?;
    }

    let worst = if problems.is_empty() {
        report.worst()
    } else {
        Verdict::Invalid
    };
    if !problems.is_empty() {
        complain(&Error::new(orders, problems));
    }
    let mut status = status(args, played, count, all_good);
    let unsaved = |&index: &usize| kept.get(index) == Some(&false);
    if !args.dry_run && rolled.iter().any(unsaved) {
        status += " Dice were rolled for an order that was not saved: give it again with the numbers shown.";
    }
    if args.json {
        print(&json::report(&report))?;
        remark(&status);
    } else {
        print(&text(args, &report, &lines, &kept, &status))?;
    }
    Ok(worst.exit_code())
}

struct Orders {
    /// The line of each order that could be read.
    lines: Vec<usize>,
    /// The places in `lines` of those for which dice were rolled.
    rolled: Vec<usize>,
    /// What is wrong with the rest.
    problems: Vec<Problem>,
}

/// Adds each order that can be read to the game.
fn read_orders<R: Ruleset>(
    args: &Args,
    orders: &Source,
    case: &mut Case,
    play: &mut Play<R>,
) -> Result<Orders, Error> {
    let mut game = play.after(play.open(case)?, play.actions.len());
    let sender = args
        .sender
        .as_ref()
        .map(|typed| play::side::<R>(&game, typed))
        .transpose()?;
    let (mut lines, mut rolled, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for (line, span) in order::lines(orders) {
        if play.actions.len() + problems.len() >= limits::STEPS {
            return Err(orders.error(limits::too_many("steps", limits::STEPS).at(&span)));
        }
        let read = read_step(orders, span.clone()).and_then(|mut step| {
            let dice = dice::roll::<R>(&mut step, None);
            let action = step.action()?;
            match sender
                .as_ref()
                .filter(|sender| !R::actors(&game, &action).contains(sender))
            {
                Some(sender) => {
                    Err(Problem::new(format!("this order is not {sender}'s to give")).at(&span))
                }
                None => Ok((step, action, dice)),
            }
        });
        match read {
            Ok((step, action, dice)) => {
                rolled.extend(dice.then_some(lines.len()));
                let _ = R::apply(&mut game, &action);
                case.steps.push(step);
                play.actions.push(action);
                lines.push(line);
            }
            Err(problem) => problems.push(problem),
        }
    }
    match (lines.is_empty(), problems.is_empty()) {
        (true, true) => Err(orders.error(Problem::new("there is no order here"))),
        (true, false) => Err(Error::new(orders, problems)),
        _ => Ok(Orders {
            lines,
            rolled,
            problems,
        }),
    }
}

fn status(args: &Args, played: usize, count: usize, all_good: bool) -> String {
    let file = args.file.display();
    match count {
        0 if args.orders.is_none() => {
            "Nothing was saved. `--record` saves a refused step.".to_owned()
        }
        0 if args.keep_going => "Nothing was saved.".to_owned(),
        0 => "Nothing was saved. `--keep-going` saves the good orders.".to_owned(),
        _ if args.dry_run => format!(
            "Dry run: nothing was saved; {} would be.",
            counted(count, "order")
        ),
        _ => {
            let steps = if count == 1 {
                format!("step {}", played + 1)
            } else {
                format!("steps {} to {}", played + 1, played + count)
            };
            format!(
                "Saved as {steps} of {file}.{}",
                if all_good {
                    ""
                } else {
                    " The other orders were not saved."
                }
            )
        }
    }
}

fn text(args: &Args, report: &Report, lines: &[usize], kept: &[bool], status: &str) -> String {
    let file = args.file.to_string_lossy();
    let mut page = Page::new(None);
    for ((step, line), kept) in report.steps.iter().zip(lines).zip(kept) {
        let label = match (args.orders.is_some(), kept) {
            (true, true) => format!("Line {line}, step {}", step.number),
            (true, false) => format!("Line {line}"),
            (false, true) => format!("Step {}", step.number),
            (false, false) => "Order".to_owned(),
        };
        page.step(
            &label,
            step,
            Some(if *kept {
                Supply::File(&file)
            } else {
                Supply::Unsaved(&file)
            }),
        );
    }
    page.footnotes(report);
    page.gap();
    page.line(0, status);
    page.finish()
}
