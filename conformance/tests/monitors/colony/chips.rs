//! The chip chart: what each act earns or costs, in chips and in GP.

use std::collections::BTreeSet;

use colony_rules::{
    Action, Belligerence, ChipFloor, Name, Nation, PactBreach, SeveralVictors, SurrenderKind,
};

use super::navy::is_capital;
use super::table::{nations, pair};
use super::{History, Moment, Monitor, Seen, gunnery};
use crate::monitors::harness::{holds, verb};

pub const MONITORS: &[Monitor] = &[
    Monitor::new("chips each act has its price in chips", 500, priced),
    Monitor::new("chips no chip moves without an act", 1000, unpriced),
    Monitor::new(
        "chips GP go to the victim, and are never lost",
        50,
        grievances,
    ),
    Monitor::ban(
        "chips/defend-against-non-belligerent a belligerent earns no GP",
        5,
        defends_in_war,
    ),
    Monitor::ban(
        "chips/host-ally-attack the guest is an ally, the victim no belligerent",
        10,
        hosts_amiss,
    ),
];

type Changes = Vec<(Nation, i64)>;

fn changes(before: &Moment, step: &Action) -> Option<Changes> {
    Some(match *step {
        Action::DeclareWar { by, on } => vec![(by, declaration(before, by, on))],
        Action::FormAlliance { between: [a, b] } => {
            let anew = i64::from(!before.notes.alliances_formed.contains(&pair(a, b)));
            vec![(a, 2 * anew), (b, 2 * anew)]
        }
        // The free exit is the same whether it is entered before the declaration or after it.
        Action::BreakAlliance {
            by,
            with,
            refused_aid: true,
        } if before.notes.left_by_war(by, with) => vec![(by, 3)],
        Action::BreakAlliance {
            by,
            with,
            refused_aid,
        } => {
            vec![(
                by,
                -3 * i64::from(!refused_aid && before.would_leave_alliance(by, with)),
            )]
        }
        Action::Surrender { by, kind, ref to } => {
            surrender(before, by, kind, to.iter().map(|claim| claim.victor))
        }
        Action::CaptureTerritory {
            by,
            ref territory,
            civilized,
        } => {
            vec![capture(before, by, territory.as_ref(), civilized)]
        }
        Action::BattleFor(ref battle) => {
            let chip = i64::from(!battle.drawn);
            let won = battle.winners.iter().map(|&nation| (nation, chip));
            let lost = battle.losers.iter().map(|&nation| (nation, -chip));
            let held = battle
                .forts_held
                .iter()
                .filter_map(|fort| Some((before.owner(fort)?, 1)));
            let taken = |by| capture(before, by, Some(&battle.territory), battle.civilized);
            won.chain(lost)
                .chain(held)
                .chain(battle.taken_by.map(taken))
                .collect()
        }
        Action::LandBattle {
            ref winners,
            ref losers,
        }
        | Action::NavalBattle {
            ref winners,
            ref losers,
        } => {
            let won = winners.iter().map(|&nation| (nation, 1));
            won.chain(losers.iter().map(|&nation| (nation, -1)))
                .collect()
        }
        Action::Sink { by, ref ships } => ships
            .iter()
            .flat_map(|ship| loss(before, ship, by))
            .collect(),
        Action::DestroyFort { by, ref fort } => loss(before, fort, by),
        Action::DefendFort { ref fort, .. } => vec![(before.owner(fort)?, 1)],
        Action::Fire { .. } | Action::Volley { .. } => {
            let lost = gunnery::losses(before, step).into_iter();
            lost.flat_map(|(piece, by)| loss(before, &piece, by))
                .collect()
        }
        _ => return None,
    })
}

fn declaration(before: &Moment, by: Nation, on: Nation) -> i64 {
    if !before.declares_anew(by, on) {
        return 0;
    }
    let war = match (
        before.would_break_pact(by, on),
        before.game.readings().pact_breach,
    ) {
        (false, _) => -5,
        (true, PactBreach::BreachOnly) => -4,
        (true, _) => -5 - 4,
    };
    war - 3 * i64::from(before.would_leave_alliance(by, on))
}

fn surrender(
    before: &Moment,
    by: Nation,
    kind: SurrenderKind,
    victors: impl Iterator<Item = Nation>,
) -> Changes {
    let (cost, gain) = match kind {
        SurrenderKind::Conditional => (-5, 7),
        SurrenderKind::Unconditional => (-7, 10),
    };
    let new = victors.filter(|&victor| before.notes.claim(by, victor).is_none());
    let mut changes: Changes = BTreeSet::from_iter(new)
        .into_iter()
        .map(|victor| (victor, gain))
        .collect();
    let mut earlier = before.notes.surrenders.iter();
    let payments = match before.game.readings().several_victors {
        SeveralVictors::PayEach => changes.len() as i64,
        _ => i64::from(!earlier.any(|surrender| (surrender.0, surrender.1) == (by, kind))),
    };
    changes.push((by, cost * payments));
    changes
}

fn capture(
    before: &Moment,
    by: Nation,
    name: Option<&Name>,
    civilized: Option<bool>,
) -> (Nation, i64) {
    let listed = || before.position.territories.get(name?)?.civilized;
    (by, i64::from(civilized.or_else(listed) != Some(true)))
}

/// The claimant and the captor, where a step takes land that another nation claims.
fn violated(before: &Moment, step: &Action) -> Option<(Nation, Nation)> {
    let (by, name) = match step {
        Action::CaptureTerritory { by, territory, .. } => (*by, territory.as_ref()?),
        Action::BattleFor(battle) => (battle.taken_by?, &battle.territory),
        _ => return None,
    };
    let claimant = before.position.territories.get(name)?.claimed_by?;
    (claimant != by).then_some((claimant, by))
}

/// A ship or fort is lost in combat, to the credit of `by`.
fn loss(before: &Moment, piece: &Name, by: Nation) -> Changes {
    match before.ships().get(piece) {
        Some(ship) if is_capital(ship) => vec![(by, 1), (ship.nation, -1)],
        Some(_) => Vec::new(),
        None => vec![(by, 2)],
    }
}

fn chips(moment: &Moment, nation: Nation) -> i64 {
    moment.of(nation).chips.unwrap_or(0).into()
}

fn priced(history: &History) -> Seen {
    let step = history.last()?;
    let changes = changes(step.before, step.action)?;
    let floored = step.before.game.readings().chip_floor == ChipFloor::Zero;
    let held_back = |moment: &Moment, nation| i64::from(moment.of(nation).below_floor.unwrap_or(0));
    let kept = nations().all(|nation| {
        let own = changes.iter().filter(|(whose, _)| *whose == nation);
        let change: i64 = own.map(|(_, change)| change).sum();
        let (had, has) = (chips(step.before, nation), chips(step.after, nation));
        // A stated balance may be below the floor already, and a count has its limits.
        if floored && had < 0 || i32::try_from(had + change).is_err() {
            return true;
        }
        let due = had - held_back(step.before, nation) + change;
        has - held_back(step.after, nation) == due && has == if floored { due.max(0) } else { due }
    });
    holds(kept, &format!("{} has the wrong price", verb(step.action)))
}

fn unpriced(history: &History) -> Seen {
    let step = history.last()?;
    if matches!(step.action, Action::Adjust { .. }) || changes(step.before, step.action).is_some() {
        return None;
    }
    let same = |nation| chips(step.before, nation) == chips(step.after, nation);
    holds(nations().all(same), "a balance changed")
}

fn grievances(history: &History) -> Seen {
    let step = history.last()?;
    let claim = violated(step.before, step.action);
    let (holder, against, gain) = match *step.action {
        _ if claim.is_some() => (claim?.0, claim?.1, 2),
        Action::ViolateClaim { by, against } => (against, by, 2),
        Action::DefendAgainstNonBelligerent { by, against }
        | Action::HostAllyAttack { by, against, .. } => (against, by, 3),
        Action::Intern { by, owner } => (by, owner, 1),
        Action::Adjust { .. } => return None,
        _ => {
            let same = |nation| step.before.of(nation).gp == step.after.of(nation).gp;
            return (!nations().all(same)).then(|| holds(false, "GP moved by themselves"))?;
        }
    };
    let gp = |moment: &Moment, one, other| moment.of(one).gp.get(&other).copied().unwrap_or(0);
    let due = |one, other| {
        let gain = if (one, other) == (holder, against) {
            gain
        } else {
            0
        };
        gp(step.after, one, other) == gp(step.before, one, other).saturating_add(gain)
    };
    holds(
        nations().all(|one| nations().all(|other| due(one, other))),
        "the wrong GP were given",
    )
}

fn defends_in_war(now: &Moment, step: &Action) -> bool {
    matches!(*step, Action::DefendAgainstNonBelligerent { by, against } if now.are_belligerents(by, against))
}

fn hosts_amiss(now: &Moment, step: &Action) -> bool {
    let Action::HostAllyAttack { by, ally, against } = *step else {
        return false;
    };
    let allied =
        now.allied(by, ally) || now.notes.has_left(by, ally) || now.notes.has_left(ally, by);
    !allied || now.are_belligerents(by, against)
}

impl Moment {
    fn are_belligerents(&self, one: Nation, other: Nation) -> bool {
        let at_once = self.game.readings().belligerence == Belligerence::AtOnce;
        let declared = !self.declares_anew(one, other) || !self.declares_anew(other, one);
        self.notes.wars_at_dawn.contains(&pair(one, other)) || at_once && declared
    }
}
