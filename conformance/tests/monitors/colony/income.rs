//! Income, the territory bonus and term B. Sums are in pence.

use colony_rules::{Action, BonusTiers, Nation, Territory, TributeBase, TributeRounding};

use super::table::{in_rotation, nations};
use super::{History, Moment, Monitor, Seen, Step};
use crate::monitors::harness::{granted, holds};

pub const POUND: i64 = 100;

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "start/income income is collected once a turn",
        10,
        collects_again,
    ),
    Monitor::new(
        "bonus/funds a nation gets its income and its bonus",
        300,
        collects,
    ),
    Monitor::new(
        "peace/b each victor gets its share of the income",
        20,
        pays_tribute,
    ),
    Monitor::new(
        "start/income no money comes from nowhere",
        1000,
        money_stays,
    ),
    Monitor::new("start/income a nation may collect", 2000, may_collect),
];

impl Moment {
    pub(super) fn lands(&self, nation: Nation) -> impl Iterator<Item = &Territory> {
        let all = self.position.territories.values();
        all.filter(move |land| land.nation == Some(nation))
    }

    fn spaces(&self, nation: Nation) -> u32 {
        let listed = self.lands(nation).filter_map(|land| land.spaces);
        listed.fold(self.of(nation).spaces.unwrap_or(0), u32::saturating_add)
    }

    /// How many times a nation gets £25 and an extra build.
    pub(super) fn bonus_steps(&self, nation: Nation) -> u32 {
        let (lower, higher) = match nation {
            Nation::Britain => (15, 20),
            Nation::France => (12, 17),
            Nation::Germany => (8, 13),
            Nation::Spain | Nation::Portugal => (5, 8),
            Nation::Italy => (4, 7),
        };
        match self.spaces(nation) {
            spaces if spaces < lower => 0,
            spaces if spaces < higher => 1,
            _ if self.game.readings().bonus_tiers == BonusTiers::Both => 1 + 2,
            _ => 2,
        }
    }

    /// The payees of a nation in this turn, each with its percentage.
    fn shares(&self, payer: Nation) -> Vec<(Nation, i64)> {
        let begun = |from: Option<u32>| from.is_none_or(|from| from <= self.position.turn);
        let owed = self
            .position
            .tributes
            .iter()
            .filter(|owed| owed.payer == payer && begun(owed.from));
        owed.map(|owed| (owed.payee, owed.percent.into())).collect()
    }
}

fn gain(step: &Step<'_>, nation: Nation) -> i64 {
    step.after.treasury(nation) - step.before.treasury(nation)
}

fn collects_again(now: &Moment, step: &Action) -> bool {
    matches!(step, Action::CollectIncome { nation, .. } if now.notes.collected.contains(nation))
}

fn collects(history: &History) -> Seen {
    let step = history.last()?;
    let Action::CollectIncome {
        nation,
        spaces,
        other,
    } = *step.action
    else {
        return None;
    };
    let (had, has) = (step.before.of(nation), step.after.of(nation));
    let bonus = 25 * POUND * i64::from(step.after.bonus_steps(nation));
    let due = had.income.unwrap().hundredths() + bonus + other.hundredths();
    let paid: i64 = nations().map(|nation| gain(&step, nation)).sum();
    let recorded = has.collected.map(|sum| sum.hundredths()) == Some(due);
    holds(
        paid == due
            && recorded
            && step.after.spaces(nation) == spaces.unwrap_or(step.before.spaces(nation)),
        "the sum is wrong",
    )
}

fn pays_tribute(history: &History) -> Seen {
    let step = history.last()?;
    let payer = match *step.action {
        Action::CollectIncome { nation, .. } => nation,
        // A tribute that binds at once is taken from what has been collected.
        Action::Surrender { by, .. } if step.before.shares(by).is_empty() => by,
        _ => return None,
    };
    let (readings, shares) = (step.after.game.readings(), step.after.shares(payer));
    let collected = step.after.of(payer).collected?.hundredths();
    let base = match readings.tribute_base {
        TributeBase::National => step.after.of(payer).income.unwrap().hundredths(),
        _ => collected,
    };
    let whole = shares
        .iter()
        .map(|(_, percent)| percent)
        .sum::<i64>()
        .max(100);
    let exact = |payee| {
        let share = shares.iter().find(|(whose, _)| *whose == payee);
        share.map_or(0.0, |(_, percent)| (base * percent) as f64 / whole as f64)
    };
    let pounds = |payee, round: fn(f64) -> f64| round(exact(payee) / POUND as f64) as i64 * POUND;
    let up_fits = nations().map(|payee| pounds(payee, f64::ceil)).sum::<i64>() <= base;
    let fair = nations().filter(|payee| *payee != payer).all(|payee| {
        let paid = gain(&step, payee);
        match readings.tribute_rounding {
            TributeRounding::Down => paid == pounds(payee, f64::floor),
            TributeRounding::Up if up_fits => paid == pounds(payee, f64::ceil),
            TributeRounding::Up => {
                (pounds(payee, f64::floor)..=pounds(payee, f64::ceil)).contains(&paid)
            }
            _ => (paid as f64 - exact(payee)).abs() < 1.0,
        }
    });
    (!fair || !shares.is_empty()).then(|| holds(fair, "a share is wrong"))?
}

fn money_stays(history: &History) -> Seen {
    let step = history.last()?;
    let mut gains = nations().map(|nation| gain(&step, nation));
    let kept = match step.action {
        Action::Adjust { .. } | Action::Build { .. } | Action::CollectIncome { .. } => return None,
        Action::Surrender { .. } => gains.sum::<i64>() == 0,
        _ => gains.all(|gain| gain == 0),
    };
    holds(kept, "a treasury changed")
}

fn may_collect(history: &History) -> Seen {
    let nation = in_rotation(history);
    history.now().is_far_from_limits().then_some(())?;
    granted(
        history,
        [Action::CollectIncome {
            nation,
            spaces: None,
            other: Default::default(),
        }],
    )
}
