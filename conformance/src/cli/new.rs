//! `referee new`.

use std::fmt::Write;

use super::{print, remark};
use crate::case::{EXPECTATION_KEYS, FORMAT};
use crate::corpus::{self, Worked};
use crate::games::ruling;
use crate::input::Error;
use crate::record::Document;
use crate::{GameId, Play, Ruleset, with_ruleset};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// A clause: print its worked dispute, to edit
    id: Option<String>,
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let worked = args
        .id
        .as_ref()
        .map(|id| corpus::worked(args.game, id))
        .transpose()?;
    worked
        .iter()
        .filter_map(Worked::see_also)
        .for_each(|line| remark(&line));
    print(&with_ruleset!(args.game, R => match &worked {
        Some(worked) => dispute::<R>(worked)?,
        None => starting_file::<R>(),
    }))?;
    Ok(0)
}

fn starting_file<R: Ruleset>() -> String {
    let mut text = format!("format = {FORMAT}\ngame = \"{}\"\n\n", R::ID);
    text += "# Pinned, so that a later default cannot change this game. Agree on them before play.\n[readings]\n";
    for switch in &R::ID.catalogue().switches {
        let mut options = switch.options.iter().map(|(option, _)| *option);
        let default = options.next().unwrap_or_default();
        let _ = writeln!(
            text,
            "{} = \"{default}\" # or {}",
            switch.id,
            options.collect::<Vec<_>>().join(", ")
        );
    }
    text + R::STARTER
}

/// The scenario up to its disputed step, without the expectations that an edit would make untrue.
fn dispute<R: Ruleset>(worked: &Worked) -> Result<String, Error> {
    let case = &worked.case;
    let mut document = Document::parse(&case.source)?;
    (worked.steps..case.steps.len())
        .rev()
        .for_each(|index| document.remove_step(index + 1));
    for number in 1..=worked.steps {
        document.edit_step(number, &EXPECTATION_KEYS, &serde_json::Map::new())?;
    }
    document.remove(&["worked".to_owned()]);
    document.set(
        &["title".to_owned()],
        &format!("A dispute under {}", worked.clause).into(),
    )?;
    document.set(&["format".to_owned()], &FORMAT.into())?;
    for (switch, option) in ruling::object(&Play::<R>::read(case)?.setup.readings) {
        document.set(&["readings".to_owned(), switch], &option)?;
    }
    Ok(document.to_string())
}
