//! Wars, alliances, and everything that binds for a number of turns.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use colony_rules::{
    Action, BanKind, Claim, Name, Nation, Pair, PlainBreak, Position, SurrenderKind, Term, Treaty,
    Turn, TurnCount,
};

use super::table::{binds, in_rotation, nations, pair};
use super::{History, Moment, Monitor, Seen, gunnery};
use crate::monitors::harness::{granted, holds, verb};

/// How many turns ahead the clocks are compared. The longest on the charts runs for 4.
const HORIZON: Turn = 6;

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "peace/enforced no war is declared under an enforced peace",
        50,
        declares_in_peace,
    ),
    Monitor::ban(
        "peace/enforced there is no fighting from the next turn",
        50,
        fights_in_peace,
    ),
    Monitor::ban(
        "peace/mutual a negotiated peace has no terms",
        5,
        negotiates_terms,
    ),
    Monitor::ban(
        "chips/break-alliance-refused-aid the two do not ally again for 3 turns",
        10,
        allies_too_soon,
    ),
    Monitor::new(
        "peace each clock binds for its printed turns",
        1000,
        clocks_run,
    ),
    Monitor::new(
        "chips wars and alliances follow the acts",
        2000,
        relations_follow,
    ),
    Monitor::new(
        "chips a nation may make and end its wars and treaties",
        2000,
        may_treat,
    ),
];

fn declares_in_peace(now: &Moment, step: &Action) -> bool {
    let Action::DeclareWar { by, on } = *step else {
        return false;
    };
    // A surrender's peace is longer than its tribute.
    let mut tributes = now.position.tributes.iter();
    binds(&now.position.enforced_peace, by, on)
        || tributes.any(|it| [[by, on], [on, by]].contains(&[it.payer, it.payee]))
}

/// The nations that a step sets against each other by force.
fn foes(now: &Moment, step: &Action) -> Vec<(Nation, Nation)> {
    let against = |by, piece: &Name| Some((by, now.owner(piece)?));
    match step {
        Action::LandBattle { winners, losers } | Action::NavalBattle { winners, losers } => {
            let beaten = |&winner| losers.iter().map(move |&loser| (winner, loser));
            winners.iter().flat_map(beaten).collect()
        }
        Action::BattleFor(battle) => {
            let (winners, losers) = (battle.winners.clone(), battle.losers.clone());
            let holder = now.position.territories.get(&battle.territory);
            let mut foes = foes(now, &Action::LandBattle { winners, losers });
            foes.extend(battle.taken_by.zip(holder.and_then(|held| held.nation)));
            foes
        }
        Action::DamagePort { port, by, .. } => {
            Vec::from_iter(by.zip(now.position.ports.get(port).map(|port| port.nation)))
        }
        Action::Sink { by, ships } => ships.iter().filter_map(|ship| against(*by, ship)).collect(),
        Action::DestroyFort { by, fort } => Vec::from_iter(against(*by, fort)),
        Action::CaptureTerritory {
            by,
            territory: Some(name),
            ..
        } => Vec::from_iter(
            now.position
                .territories
                .get(name)
                .and_then(|held| Some((*by, held.nation?))),
        ),
        Action::HostAllyAttack { ally, against, .. } => vec![(*ally, *against)],
        Action::DefendAgainstNonBelligerent { by, against } => vec![(*by, *against)],
        _ => {
            let shots = gunnery::shots(step).into_iter();
            shots
                .filter_map(|shot| against(now.owner(&shot.by)?, &shot.at))
                .collect()
        }
    }
}

fn fights_in_peace(now: &Moment, step: &Action) -> bool {
    foes(now, step).into_iter().any(|(one, other)| {
        let this_turn = now.notes.claim(one, other).or(now.notes.claim(other, one));
        binds(&now.position.enforced_peace, one, other) && this_turn.is_none()
    })
}

fn negotiates_terms(_: &Moment, step: &Action) -> bool {
    matches!(step, Action::NegotiatePeace { term: Some(_), .. })
}

fn allies_too_soon(now: &Moment, step: &Action) -> bool {
    matches!(*step, Action::FormAlliance { between: [a, b] }
        if binds(&now.position.alliance_bars, a, b))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    Pact(Pair),
    Peace(Pair),
    Bar(Pair),
    Ban(Nation, BanKind),
    Tribute {
        payer: Nation,
        payee: Nation,
        percent: u32,
    },
}

/// What binds in each of some turns.
struct Calendar {
    turns: RangeInclusive<Turn>,
    ties: BTreeSet<(Tie, Turn)>,
}

impl Calendar {
    fn of(position: &Position, first: Turn) -> Self {
        let mut calendar = Self {
            turns: first..=first + HORIZON,
            ties: BTreeSet::new(),
        };
        let mut treaties = |treaties: &[Treaty], tie: fn(Pair) -> Tie| {
            for &Treaty {
                between: [a, b],
                until,
                ..
            } in treaties
            {
                calendar.bind(tie(pair(a, b)), 0..=until);
            }
        };
        treaties(&position.pacts, Tie::Pact);
        treaties(&position.enforced_peace, Tie::Peace);
        treaties(&position.alliance_bars, Tie::Bar);
        for ban in &position.bans {
            calendar.bind(
                Tie::Ban(ban.nation, ban.on),
                ban.from.unwrap_or(0)..=ban.until,
            );
        }
        for owed in &position.tributes {
            let tie = Tie::Tribute {
                payer: owed.payer,
                payee: owed.payee,
                percent: owed.percent,
            };
            calendar.bind(tie, owed.from.unwrap_or(0)..=owed.until);
        }
        calendar
    }

    fn bind(&mut self, tie: Tie, span: RangeInclusive<Turn>) {
        let turns = self.turns.clone().filter(|turn| span.contains(turn));
        self.ties.extend(turns.map(|turn| (tie, turn)));
    }

    fn release(&mut self, tie: Tie, from: Turn) {
        self.ties
            .retain(|&(bound, turn)| bound != tie || turn < from);
    }
}

/// The clock that a term starts, and its length.
fn term_clock(loser: Nation, kind: SurrenderKind, claim: &Claim) -> Option<(Tie, Turn)> {
    let (percent, paid_for, banned_for) = match kind {
        SurrenderKind::Conditional => (25, 2, 1),
        SurrenderKind::Unconditional => (50, 3, 3),
    };
    Some(match claim.term? {
        Term::B => (
            Tie::Tribute {
                payer: loser,
                payee: claim.victor,
                percent,
            },
            paid_for,
        ),
        Term::F => (Tie::Ban(loser, BanKind::LandUnits), banned_for),
        Term::G => (Tie::Ban(loser, BanKind::Ships), banned_for),
        Term::H => (Tie::Ban(loser, BanKind::Sailing), banned_for),
        _ => return None,
    })
}

fn clocks_run(history: &History) -> Seen {
    let step = history.last()?;
    let (before, now) = (step.before, step.after.position.turn);
    let first = now + Turn::from(before.game.readings().turn_count == TurnCount::FromNext);
    let last = |turns: Turn| first.saturating_add(turns) - 1;
    let mut due = Calendar::of(&before.position, now);
    let any_break_bars = before.game.readings().plain_break == PlainBreak::Bars;
    match *step.action {
        Action::Adjust { .. } => return None,
        Action::DeclareWar { by, on } if before.declares_anew(by, on) => {
            due.release(Tie::Pact(pair(by, on)), now);
            if any_break_bars && before.would_leave_alliance(by, on) {
                due.bind(Tie::Bar(pair(by, on)), now..=last(3));
            }
        }
        Action::CancelPact { between: [a, b] } => due.release(Tie::Pact(pair(a, b)), now + 1),
        Action::SignPact {
            between: [a, b],
            turns,
        } if !before.notes.pacts_signed.contains(&pair(a, b)) => {
            due.release(Tie::Pact(pair(a, b)), now);
            due.bind(Tie::Pact(pair(a, b)), now..=last(turns));
        }
        Action::BreakAlliance {
            by,
            with,
            refused_aid,
        } if (refused_aid || any_break_bars)
            && (before.would_leave_alliance(by, with) || before.notes.left_by_war(by, with)) =>
        {
            due.bind(Tie::Bar(pair(by, with)), now..=last(3));
        }
        Action::Surrender { by, kind, ref to } => {
            // The charts do not say how two tributes to one victor combine.
            let owed = |victor| {
                before
                    .position
                    .tributes
                    .iter()
                    .any(|owed| (owed.payer, owed.payee) == (by, victor))
            };
            if before
                .notes
                .fresh_terms(by, to)
                .any(|claim| claim.term == Some(Term::B) && owed(claim.victor))
            {
                return None;
            }
            let turns = if kind == SurrenderKind::Conditional {
                3
            } else {
                4
            };
            for claim in to
                .iter()
                .filter(|claim| before.notes.claim(by, claim.victor).is_none())
            {
                due.bind(Tie::Peace(pair(by, claim.victor)), now..=last(turns));
            }
            let terms = before.notes.fresh_terms(by, to);
            for (tie, turns) in terms.filter_map(|claim| term_clock(by, kind, claim)) {
                due.bind(tie, first..=last(turns));
            }
        }
        _ => {}
    }
    let running = Calendar::of(&step.after.position, now);
    (!due.ties.is_empty() || !running.ties.is_empty()).then_some(())?;
    if due.ties == running.ties {
        return Some(Ok(()));
    }
    holds(
        false,
        &format!("they are wrong after {}", verb(step.action)),
    )
}

fn relations_follow(history: &History) -> Seen {
    let step = history.last()?;
    let set = |pairs: &[Pair]| -> BTreeSet<_> { pairs.iter().map(|&[a, b]| pair(a, b)).collect() };
    let (before, after) = (step.before, &step.after.position);
    let (mut wars, mut alliances) = (set(&before.position.wars), set(&before.position.alliances));
    match *step.action {
        Action::Adjust { .. } => return None,
        Action::DeclareWar { by, on } if before.declares_anew(by, on) => {
            // An answer to a declaration of this turn belongs to the same war, even if that has ended.
            if before.declares_anew(on, by) {
                wars.insert(pair(by, on));
            }
            alliances.remove(&pair(by, on));
        }
        Action::FormAlliance { between: [a, b] }
            if !before.notes.alliances_formed.contains(&pair(a, b)) =>
        {
            alliances.insert(pair(a, b));
        }
        Action::BreakAlliance { by, with, .. } => alliances.retain(|ally| *ally != pair(by, with)),
        Action::NegotiatePeace {
            between: [a, b], ..
        } if !before.notes.peaces_made.contains(&pair(a, b)) => {
            wars.retain(|war| *war != pair(a, b))
        }
        Action::Surrender { by, ref to, .. } => {
            wars.retain(|war| to.iter().all(|claim| *war != pair(by, claim.victor)));
        }
        _ => {}
    }
    if wars == set(&after.wars) && alliances == set(&after.alliances) {
        return Some(Ok(()));
    }
    holds(
        false,
        &format!("they are wrong after {}", verb(step.action)),
    )
}

fn may_treat(history: &History) -> Seen {
    let (now, by) = (history.now(), in_rotation(history));
    now.is_far_from_limits().then_some(())?;
    let mut steps = Vec::new();
    for other in nations().filter(|other| *other != by) {
        let between = pair(by, other);
        if now.at_war(by, other) {
            let (kind, to) = (SurrenderKind::Conditional, vec![Claim::new(other, None)]);
            steps.push(Action::Surrender { by, kind, to });
            steps.push(Action::NegotiatePeace {
                between,
                term: None,
            });
            continue;
        }
        if now.declares_anew(by, other) {
            steps.push(Action::DeclareWar { by, on: other });
        }
        if !now.notes.pacts_signed.contains(&between) {
            steps.push(Action::SignPact { between, turns: 2 });
        }
        steps.push(if now.allied(by, other) {
            Action::BreakAlliance {
                by,
                with: other,
                refused_aid: false,
            }
        } else {
            Action::FormAlliance { between }
        });
    }
    granted(history, steps)
}
