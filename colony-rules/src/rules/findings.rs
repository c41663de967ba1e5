//! What the rules find about one step, and the one way in which they report it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::ruling::told::{drop_repeats, drop_repeats_by};
use crate::sheet::clause::Cites;
use crate::{Basis, Clause, Fault, Need, Refusal, Violation};

/// How much the caller wants to know. The verdict is the same at every depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Only whether the step is legal, for listing and sampling.
    Verdict,
    /// Also why not, for `check` and `apply`.
    Reasons,
    /// Also what the ruling rests on, for `rule`.
    Everything,
}

/// Each outranks those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Legal,
    Undecided,
    /// Invalid, unless a clause is broken too.
    Amiss,
    Illegal,
    Invalid,
}

/// The findings so far.
pub(crate) struct Findings {
    depth: Depth,
    verdict: Verdict,
    cites: Cites,
    /// Most steps have nothing to record, and pay nothing for it.
    record: Option<Box<Record>>,
}

impl Findings {
    #[inline]
    pub fn new(depth: Depth) -> Self {
        Self {
            depth,
            verdict: Verdict::Legal,
            cites: Cites::default(),
            record: None,
        }
    }

    #[inline]
    pub fn is_legal(&self) -> bool {
        self.verdict == Verdict::Legal
    }

    /// The clauses that allowed or shaped the step.
    #[inline]
    pub fn cites(&self) -> Cites {
        self.cites
    }

    /// Why the step is refused, if it is. Nothing is recorded at [`Depth::Verdict`].
    #[inline]
    pub fn refusal(self) -> Option<Refusal> {
        self.record?.refusal()
    }

    pub fn into_record(self) -> Record {
        self.record.map_or_else(Record::default, |record| *record)
    }

    /// Raises the verdict, and gives the record if reasons are wanted.
    #[inline]
    fn object(&mut self, verdict: Verdict) -> Option<&mut Record> {
        self.verdict = self.verdict.max(verdict);
        (self.depth != Depth::Verdict).then(|| self.record())
    }

    #[cold]
    fn record(&mut self) -> &mut Record {
        self.record.get_or_insert_default()
    }
}

/// Everything found, outranked or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    faults: Vec<Fault>,
    /// The faults that a broken clause outranks.
    slips: Vec<Fault>,
    violations: Vec<Violation>,
    needs: Vec<Need>,
    grounds: Vec<Ground>,
}

/// A basis, with the verdict that it makes for and the clause whose finding it is behind.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Ground {
    basis: Basis,
    verdict: Verdict,
    clause: Clause,
}

impl Record {
    /// The findings of the highest rank: by clause, then as they were found. Each is said once,
    /// and each fact is asked for once.
    #[cold]
    pub fn refusal(mut self) -> Option<Refusal> {
        match self.verdict() {
            Verdict::Legal => None,
            Verdict::Undecided => {
                drop_repeats_by(&mut self.needs, Need::key);
                self.needs.sort_by_key(Need::clause);
                Some(Refusal::Undecided(self.needs))
            }
            Verdict::Illegal => {
                drop_repeats(&mut self.violations);
                self.violations.sort_by_key(Violation::clause);
                Some(Refusal::Illegal(self.violations))
            }
            Verdict::Amiss | Verdict::Invalid => {
                self.faults.append(&mut self.slips);
                drop_repeats(&mut self.faults);
                Some(Refusal::Invalid(self.faults))
            }
        }
    }

    /// The bases of the verdict that stands, in the same order.
    pub fn bases(&self) -> Vec<Basis> {
        let grounds = self.grounds.iter();
        let deciding = grounds.filter(|ground| ground.verdict == self.verdict());
        let mut bases = deciding.map(|ground| ground.basis.clone()).collect();
        drop_repeats(&mut bases);
        bases.sort_by_key(Basis::clause);
        bases
    }

    /// Forgets what other clauses found. A fault belongs to no clause, and stays.
    pub fn narrow(&mut self, clause: Clause) {
        self.violations.retain(|breach| breach.clause() == clause);
        self.needs.retain(|need| need.clause() == clause);
        self.grounds
            .retain(|ground| ground.clause == clause || ground.verdict == Verdict::Invalid);
    }

    /// How many findings make for each refusal.
    fn tally(&self) -> [(Verdict, usize); 3] {
        [
            (Verdict::Undecided, self.needs.len()),
            (Verdict::Illegal, self.violations.len()),
            (Verdict::Invalid, self.faults.len() + self.slips.len()),
        ]
    }

    /// Puts a basis behind a legal verdict, and behind whatever was found since a tally.
    fn rest_since(&mut self, before: [(Verdict, usize); 3], basis: &Basis) {
        let found = self.tally().into_iter().filter(|now| !before.contains(now));
        let verdicts = found.map(|(verdict, _)| verdict).chain([Verdict::Legal]);
        self.grounds.extend(verdicts.map(|verdict| Ground {
            basis: basis.clone(),
            verdict,
            clause: basis.clause(),
        }));
    }

    fn verdict(&self) -> Verdict {
        if !self.faults.is_empty() {
            Verdict::Invalid
        } else if !self.violations.is_empty() {
            Verdict::Illegal
        } else if !self.slips.is_empty() {
            Verdict::Invalid
        } else if !self.needs.is_empty() {
            Verdict::Undecided
        } else {
            Verdict::Legal
        }
    }
}

/// How a rule reports. It goes on after a breach or a need, so that every one is listed.
///
/// A closure is run only if its answer is wanted. That of a `_by` method gives the reading or
/// assumption without which the finding would have been otherwise, if there is one.
#[allow(dead_code, reason = "no one game reports in every way")]
pub(crate) trait Report: Sized {
    fn findings(&self) -> &Findings;

    fn findings_mut(&mut self) -> &mut Findings;

    /// The clause allowed or shaped the step.
    #[inline]
    fn cite(&mut self, clause: Clause) {
        self.findings_mut().cites.insert(clause);
    }

    #[inline]
    fn cite_if(&mut self, condition: bool, clause: Clause) {
        if condition {
            self.cite(clause);
        }
    }

    /// The step makes no sense, and no clause covers why.
    #[cold]
    fn invalid(&mut self, fault: Fault) {
        if let Some(record) = self.findings_mut().object(Verdict::Invalid) {
            record.faults.push(fault);
        }
    }

    /// The step breaks a clause.
    #[cold]
    fn illegal(&mut self, violation: Violation) {
        if let Some(record) = self.findings_mut().object(Verdict::Illegal) {
            record.violations.push(violation);
        }
    }

    /// A clause needs a fact that was not given.
    #[cold]
    fn ask(&mut self, need: Need) {
        if let Some(record) = self.findings_mut().object(Verdict::Undecided) {
            record.needs.push(need);
        }
    }

    /// Passes a value on. Its absence is a fault.
    #[inline]
    fn found<T>(&mut self, value: Option<T>, fault: impl FnOnce() -> Fault) -> Option<T> {
        if value.is_none()
            && let Some(record) = self.findings_mut().object(Verdict::Invalid)
        {
            record.faults.push(fault());
        }
        value
    }

    /// It is a fault unless this holds.
    #[inline]
    fn require(&mut self, holds: bool, fault: impl FnOnce() -> Fault) -> Option<()> {
        self.found(holds.then_some(()), fault)
    }

    /// A sanity check of ours, or a rule that we suppose the rulebook has. It is a fault unless this holds,
    /// but the sheet outranks it: if a clause is broken too, the step is illegal.
    #[inline]
    fn suppose(&mut self, holds: bool, fault: impl FnOnce() -> Fault) -> Option<()> {
        if !holds && let Some(record) = self.findings_mut().object(Verdict::Amiss) {
            record.slips.push(fault());
        }
        holds.then_some(())
    }

    /// It is a breach if this holds. Says whether it does.
    #[inline]
    fn forbid(&mut self, broken: bool, breach: impl FnOnce() -> Violation) -> bool {
        if broken && let Some(record) = self.findings_mut().object(Verdict::Illegal) {
            record.violations.push(breach());
        }
        broken
    }

    /// Passes a fact on, and asks for it if it is missing.
    #[inline]
    fn known<T>(&mut self, fact: Option<T>, need: impl FnOnce() -> Need) -> Option<T> {
        if fact.is_none()
            && let Some(record) = self.findings_mut().object(Verdict::Undecided)
        {
            record.needs.push(need());
        }
        fact
    }

    /// Holds the step to a fact that the caller must give: asks if it is missing, refuses if it is false.
    #[inline]
    fn allowed(
        &mut self,
        fact: Option<bool>,
        need: impl FnOnce() -> Need,
        breach: impl FnOnce() -> Violation,
    ) {
        let fact = self.known(fact, need);
        self.forbid(fact == Some(false), breach);
    }

    /// What let the step through, or shaped its effects. It is dropped if the step is refused.
    #[inline]
    fn legal_by(&mut self, basis: impl FnOnce(&Self) -> Option<Basis>) {
        rest(self, Verdict::Legal, || None, basis);
    }

    /// A breach, with what it rests on.
    fn illegal_by(&mut self, violation: Violation, basis: impl FnOnce(&Self) -> Option<Basis>) {
        rest(self, Verdict::Illegal, || Some(violation.clause()), basis);
        self.illegal(violation);
    }

    /// A need, with what it rests on.
    fn ask_by(&mut self, need: Need, basis: impl FnOnce(&Self) -> Option<Basis>) {
        rest(self, Verdict::Undecided, || Some(need.clause()), basis);
        self.ask(need);
    }

    /// A fault, with what it rests on.
    fn invalid_by(&mut self, fault: Fault, basis: impl FnOnce(&Self) -> Option<Basis>) {
        rest(self, Verdict::Invalid, || None, basis);
        self.invalid(fault);
    }

    /// Runs a rule on a fact that may have been assumed. The assumption is named if the step is
    /// legal, or if it is refused for something that this rule finds.
    #[inline]
    fn assuming<T>(
        &mut self,
        basis: impl FnOnce(&Self) -> Option<Basis>,
        rule: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let wanted = self.findings().depth == Depth::Everything;
        let assumed = wanted.then(|| basis(self)).flatten();
        let assumed = assumed.map(|basis| (basis, self.findings_mut().record().tally()));
        let value = rule(self);
        if let Some((basis, before)) = assumed {
            self.findings_mut().record().rest_since(before, &basis);
        }
        value
    }

    /// The verdict so far.
    #[inline]
    fn verdict(&self) -> Verdict {
        match self.findings().verdict {
            Verdict::Amiss => Verdict::Invalid,
            verdict => verdict,
        }
    }

    /// What the verdict rests on, whichever it is. It is for use once the step has been judged.
    fn decided_by(&mut self, basis: Basis) {
        rest(self, self.verdict(), || None, |_| Some(basis));
    }

    /// Whether a clause is known to be broken, or the step to be past understanding.
    #[inline]
    fn is_refused(&self) -> bool {
        self.findings().verdict >= Verdict::Illegal
    }

    /// Whether more than the verdict is wanted: effects, or the figures of a finding.
    #[inline]
    fn explains(&self) -> bool {
        self.findings().depth != Depth::Verdict
    }

    /// `None` once nothing more can change what the caller is told, so that a verb may stop.
    #[inline]
    fn go_on(&self) -> Option<()> {
        (self.explains() || self.findings().is_legal()).then_some(())
    }
}

#[inline]
fn rest<J: Report>(
    judge: &mut J,
    verdict: Verdict,
    clause: impl FnOnce() -> Option<Clause>,
    basis: impl FnOnce(&J) -> Option<Basis>,
) {
    if judge.findings().depth == Depth::Everything
        && let Some(basis) = basis(judge)
    {
        let clause = clause().unwrap_or(basis.clause());
        judge.findings_mut().record().grounds.push(Ground {
            basis,
            verdict,
            clause,
        });
    }
}
