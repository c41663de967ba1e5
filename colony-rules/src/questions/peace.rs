//! The terms of a surrender, its tribute and its bans.

use super::Answer;
use super::clocks::span;
use super::figures::figures;
use crate::charts::{self, Demand};
use crate::ruling::text::{Count, List, Turns, maybe};
use crate::{
    BanKind, Clause, Money, SurrenderKind, Term, TributeBase, TributeRounding, Turn, TurnCount,
};

figures! {
    /// One term, and what it takes.
    pub struct PeaceTerm {
        /// Its letter.
        term: Term,
        /// What it takes.
        demand: Demand,
    } => "{term} ({} {demand}{})", demand.verb(), maybe(", under which it may not ", &demand.ban(), "");

    /// A column of the peace terms chart.
    pub struct Terms {
        /// Terms A to H.
        terms: [PeaceTerm; 8],
        /// The turns of peace that follow, whatever is picked.
        peace: u32,
    } => "Each victor may hold the loser to one of {}. Peace is enforced for {}.", List(terms), Count(*peace, "turn");

    /// What term B pays one victor.
    pub struct TributeDue {
        /// The share of income.
        percent: u32,
        /// That share of this income.
        money: Money,
        /// The first turn in which it is paid.
        from: Turn,
        /// The last.
        until: Turn,
    } => "The loser pays {percent}% of its income in {}, which on this income is {money} a turn.", Turns(*from, *until);

    /// When term F, G or H binds.
    pub struct BanRuns {
        /// What it forbids.
        on: BanKind,
        /// The first turn in which it binds.
        from: Turn,
        /// The last.
        until: Turn,
    } => "The loser may not {on} in {}.", Turns(*from, *until);
}

/// `peace/a` to `peace/h`, `peace/one-term` and `peace/enforced`: the terms on offer.
pub fn terms(kind: SurrenderKind) -> Answer<Terms> {
    use Term::{A, B, C, D, E, F, G, H};
    let letters = [A, B, C, D, E, F, G, H];
    let column = Terms {
        terms: letters.map(|term| PeaceTerm {
            term,
            demand: charts::demand(term, kind),
        }),
        peace: charts::enforced_peace(kind),
    };
    let answer = Answer::new(column, Clause::OneTerm).citing_if(true, Clause::EnforcedPeace);
    letters
        .iter()
        .fold(answer, |answer, term| answer.citing_if(true, term.clause()))
}

/// `peace/b`: the tribute after a surrender in this turn, out of a national `income` and a `bonus`,
/// which is all else that the loser collects.
pub fn tribute(
    kind: SurrenderKind,
    turn: Turn,
    income: Money,
    bonus: Money,
    count: TurnCount,
    base: TributeBase,
    rounding: TributeRounding,
) -> Answer<TributeDue> {
    let (percent, turns) = charts::tribute(kind);
    let [money] = payments(income, income + bonus, [percent], base, rounding);
    let (from, until) = span(count, turn, turns);
    Answer::new(
        TributeDue {
            percent,
            money,
            from,
            until,
        },
        Clause::TermB,
    )
}

/// What each percentage comes to. Every share is of the same sum, and they are scaled down together
/// past 100%.
pub(crate) fn payments<const N: usize>(
    national: Money,
    gross: Money,
    shares: [u32; N],
    base: TributeBase,
    rounding: TributeRounding,
) -> [Money; N] {
    let base = match base {
        TributeBase::WithBonus => gross,
        TributeBase::National => national,
    };
    let base = base.clamp(Money::ZERO, Money::MOST);
    let whole = i64::from(shares.iter().sum::<u32>().max(100));
    let pound = whole * 100;
    let rounded = |rounding| {
        shares.map(|share| {
            let owed = base.hundredths() * i64::from(share);
            Money::from_hundredths(match rounding {
                TributeRounding::Exact => owed / whole,
                TributeRounding::Down => owed / pound * 100,
                TributeRounding::Up => (owed + pound - 1) / pound * 100,
            })
        })
    };
    let payments = rounded(rounding);
    // Rounding up never takes more than the whole income.
    if payments.iter().fold(Money::ZERO, |sum, &paid| sum + paid) > base {
        return rounded(TributeRounding::Exact);
    }
    payments
}

/// `peace/f`, `peace/g` and `peace/h`: when a ban binds after a surrender in this turn.
pub fn ban(on: BanKind, kind: SurrenderKind, turn: Turn, count: TurnCount) -> Answer<BanRuns> {
    let (from, until) = span(count, turn, charts::ban_turns(kind));
    Answer::new(BanRuns { on, from, until }, on.clause())
}
