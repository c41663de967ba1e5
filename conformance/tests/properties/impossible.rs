//! No legal step makes a position impossible, or carries an impossibility further.

use fastrand::Rng;
use referee_case::games::rules::Judgement;
use referee_case::games::ruling::{LoadFault, json, names};
use referee_case::input::key;
use referee_case::{Play, Ruleset};
use serde_json::Value;

use super::findings::{Findings, one_step};
use super::mutate;
use super::walk::{Stride, walk, walk_from};
use crate::walker::{scenarios, verb};

/// The fields that say where a piece is.
const PLACES: [&str; 4] = ["hex", "tile", "track", "aboard"];

/// After a legal step the position loads, has no new warning, and has no breach of a clause that
/// has moved or grown. An `adjust` may leave such a warning, if its ruling gives the warning's
/// message or name.
pub fn no_step_makes_a_position_impossible<R: Ruleset>() {
    let mut findings = Findings::<R>::new();
    let mut flawed = Vec::new();
    let rng = &mut Rng::with_seed(1588);
    for (path, play) in scenarios::<R>() {
        let mut game = R::open(play.setup.clone()).unwrap();
        for action in &play.actions {
            let before = game.clone();
            let judgement = R::apply(&mut game, action);
            look(&mut findings, path, &before, action, &judgement, &game);
        }
        flawed.extend(made_impossible(play.clone(), rng));
    }
    let mut visit = |it: &Stride<R>| {
        look(
            &mut findings,
            "a walk",
            it.before,
            it.action,
            it.judgement,
            it.after,
        );
    };
    walk::<R>(60, &mut visit);
    if !flawed.is_empty() {
        walk_from(&flawed, 40, &mut visit);
    }
    findings.conclude("impossible");
}

/// The scenario if it starts with a warning, or else a small change to it that does.
fn made_impossible<R: Ruleset>(mut play: Play<R>, rng: &mut Rng) -> Option<Play<R>> {
    let (position, mut words) = (play.setup.position.clone(), Vec::new());
    mutate::words(&json(&position), &mut words);
    for _ in 0..3 {
        if R::open(play.setup.clone()).is_ok_and(|game| !R::warnings(&game).is_empty()) {
            return Some(play);
        }
        play.setup.position = mutate::mutated(&position, &words, rng);
    }
    None
}

fn look<R: Ruleset>(
    findings: &mut Findings<R>,
    origin: &str,
    before: &R::Game,
    action: &R::Action,
    judgement: &Judgement<R>,
    after: &R::Game,
) {
    if judgement.is_err() {
        return;
    }
    let mut report = |what: &str, fault: &LoadFault| {
        let story = format!("{}: {fault} (from {origin})", fault.key);
        findings.add(
            format!("{what}: {}", name(fault)),
            one_step(before, action),
            story,
        );
    };
    let warnings = match R::open(R::save(after)) {
        Ok(reloaded) => R::warnings(&reloaded),
        Err(faults) => return report("does not load", &faults[0]),
    };
    for warning in &warnings {
        let earlier = R::warnings(before);
        let alike = || earlier.iter().filter(|old| name(old) == name(warning));
        let same = alike().find(|old| old.key == warning.key);
        let what = match same.or_else(|| alike().find(|old| is_about(old, warning))) {
            None => "gains a warning",
            Some(_) if warning.clause.is_none() => continue,
            Some(old) if excess(warning) > excess(old) => "makes a breach worse",
            Some(_) if place::<R>(before, warning) != place::<R>(after, warning) => {
                "moves a breach"
            }
            Some(_) => continue,
        };
        let ruling = R::rule(before, R::readings(before), action, None).ruling();
        let texts = ruling.effects.iter().map(|effect| json(&effect.text));
        let said = Value::from_iter(texts.chain([json(&ruling)])).to_string();
        let message = json(&warning.message).to_string();
        let says_so = said.contains(message.trim_matches('"'))
            || said.contains(&json(&name(warning)).to_string());
        if !(verb(action) == "adjust" && says_so) {
            report(what, warning);
        }
    }
}

fn name(fault: &LoadFault) -> &str {
    names(std::slice::from_ref(fault))[0]
}

/// Whether a warning is about the pieces and places of an older one, which may have had no name yet.
fn is_about(old: &LoadFault, new: &LoadFault) -> bool {
    let mut figures = old.figures.iter();
    figures.all(|(key, it)| it.is_number() || it.is_null() || new.figures.get(key) == Some(it))
}

/// How far apart a warning's numbers are, such as a load and its limit.
fn excess(fault: &LoadFault) -> i64 {
    let numbers = || fault.figures.values().filter_map(Value::as_i64);
    numbers().max().unwrap_or(0) - numbers().min().unwrap_or(0)
}

/// Where the piece that a warning's key names is, or the piece that carries it.
fn place<R: Ruleset>(game: &R::Game, fault: &LoadFault) -> Vec<Value> {
    let (position, parts) = (json(&R::position(game)), key::split(&fault.key).unwrap());
    let [_, pieces, name, ..] = &parts[..] else {
        return Vec::new();
    };
    let piece = &position[pieces][name];
    let carrier = piece["aboard"].as_str().map(|ship| &position[pieces][ship]);
    PLACES
        .map(|field| carrier.unwrap_or(piece)[field].clone())
        .into()
}
