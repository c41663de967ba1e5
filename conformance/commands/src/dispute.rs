//! A scenario made into a dispute: one position and one move, for a referee to change.

use referee_case::case::{EXPECTATION_KEYS, FORMAT};
use referee_case::games::ruling::{self, Ruling, Verdict};
use referee_case::input::{Error, Source};
use referee_case::record::Document;
use referee_case::{Case, Play, Ruleset, with_ruleset};

use crate::given;

/// A scenario up to a step, with every reading pinned, and without the expectations that an edit
/// would make untrue. If the step is to stand `alone`, only the earlier ones that it needs are kept.
pub fn editable(case: &Case, step: usize, alone: bool) -> Result<Document, Error> {
    let (readings, kept) = with_ruleset!(case.game, R => {
        let play = Play::<R>::read(case)?;
        (ruling::object(&play.setup.readings), alone.then(|| needed(&play, step)))
    });
    let mut document = Document::parse(&case.source)?;
    for number in (1..=case.steps.len()).rev() {
        match number <= step && kept.as_ref().is_none_or(|kept| kept.contains(&number)) {
            true => document.edit_step(number, &EXPECTATION_KEYS, &serde_json::Map::new())?,
            false => document.remove_step(number),
        }
    }
    for key in ["ask", "worked", "warns", "expect", "cites", "faults"] {
        document.remove(&[key.to_owned()]);
    }
    document.set(&["format".to_owned()], &FORMAT.into())?;
    for (switch, option) in readings {
        document.set(&["readings".to_owned(), switch], &option)?;
    }
    Ok(document)
}

/// The rulings on these actions, played in order.
fn rulings<'a, R: Ruleset>(
    mut game: R::Game,
    actions: impl IntoIterator<Item = &'a R::Action>,
) -> Vec<Ruling> {
    let rule = |action| R::ruling(&R::apply(&mut game, action));
    actions.into_iter().map(rule).collect()
}

fn is_same(one: &Ruling, other: &Ruling) -> bool {
    one.paragraph() == other.paragraph()
}

/// The numbers of a step and of the earlier ones that its ruling needs. A refused attempt is never
/// among them, since an edit could make it legal, and it would then change the position unseen.
fn needed<R: Ruleset>(play: &Play<R>, step: usize) -> Vec<usize> {
    let Ok(start) = R::open(play.setup.clone()) else {
        return vec![step];
    };
    let all = rulings::<R>(start.clone(), play.actions.iter().take(step));
    let ruled = |number: usize| all.get(number - 1);
    let is_legal = |number| ruled(number).is_some_and(|each| each.verdict == Verdict::Legal);
    let mut kept = Vec::from_iter((1..=step).filter(|&number| number == step || is_legal(number)));
    for spare in (1..step).rev() {
        let rest = Vec::from_iter(kept.iter().copied().filter(|&number| number != spare));
        let actions = rest
            .iter()
            .filter_map(|number| play.actions.get(number - 1));
        let now = rulings::<R>(start.clone(), actions);
        let holds = |(&number, now)| ruled(number).is_some_and(|was| is_same(was, now));
        if rest.iter().zip(&now).all(holds) {
            kept = rest;
        }
    }
    kept
}

/// The index of each of `earlier` without which `action` would be ruled otherwise.
pub fn deciding<R: Ruleset>(
    game: &R::Game,
    earlier: &[R::Action],
    action: &R::Action,
) -> Vec<usize> {
    let without = |spare: Option<usize>| {
        let mut game = game.clone();
        for (_, each) in (0..).zip(earlier).filter(|(at, _)| Some(*at) != spare) {
            // A refused step is passed over.
            let _ = R::apply(&mut game, each);
        }
        R::ruling(&R::check(&game, action))
    };
    let ours = without(None);
    let decides = |at: &usize| !is_same(&without(Some(*at)), &ours);
    (0..earlier.len()).filter(decides).collect()
}

/// A dispute with a referee's own readings, and each kind of given fact that leaves it the dispute
/// that it was. Its pieces stand on a made-up map, which his own would often contradict.
pub fn with_kept(text: &str, kept: &Source) -> Result<String, Error> {
    let mut case = Case::read(&Source::new("source", text))?;
    let facts = given::facts(case.game, kept)?;
    for kind in facts.chunk_by(|(one, _), (other, _)| one.get(..2) == other.get(..2)) {
        let mut document = Document::parse(&case.source)?;
        for (path, value) in kind {
            document.put(path, Some(value))?;
        }
        let tried = Case::read(&Source::new("source", &document.to_string()))?;
        let carries = |(path, _): &(Vec<String>, _)| match &path[..] {
            [section, key, ..] if section == "given" => {
                let stated = case.setup.child(section).and_then(|given| given.child(key));
                stated.is_none() && with_ruleset!(case.game, R => is_unspoilt::<R>(&case, &tried))
            }
            _ => true,
        };
        if kind.first().is_some_and(carries) {
            case = tried;
        }
    }
    Ok(case.source.text().to_owned())
}

/// Whether every step keeps its ruling, but for one that was waiting for a fact.
fn is_unspoilt<R: Ruleset>(was: &Case, now: &Case) -> bool {
    let ruled = |case| {
        let play = Play::<R>::read(case).ok()?;
        Some(rulings::<R>(R::open(play.setup).ok()?, &play.actions))
    };
    let holds = |(was, now): (&Ruling, &Ruling)| match was.verdict {
        Verdict::Undecided => now.verdict != Verdict::Invalid,
        _ => is_same(was, now),
    };
    (ruled(was).zip(ruled(now))).is_some_and(|(was, now)| was.iter().zip(&now).all(holds))
}
