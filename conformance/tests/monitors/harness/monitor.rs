//! One ban, duty or right of a sheet.

use referee_case::Rules;
use referee_case::games::ruling::Verdict;

use super::{Api, History, Moment, Watched, verb};

/// What a monitor saw: `None` if its condition was not met, so that `?` leaves it idle.
pub type Seen<G> = Option<Result<(), Breach<G>>>;

pub struct Breach<G: Api> {
    pub why: String,
    /// The step that should not have been refused so, if that is the complaint.
    pub refused: Option<G::Action>,
}

/// The condition was met, and the clause holds if `kept`.
pub fn holds<G: Api>(kept: bool, why: &str) -> Seen<G> {
    let breach = || Breach {
        why: why.to_owned(),
        refused: None,
    };
    Some(kept.then_some(()).ok_or_else(breach))
}

fn is_open<G: Api>(moment: &Moment<G>, step: &G::Action) -> bool {
    let verdict = G::Rules::verdict(&G::Rules::check(&moment.game, step));
    matches!(verdict, Verdict::Legal | Verdict::Undecided)
}

/// The condition was met, and one of `ways` must now be legal or undecided.
pub fn allowed<G: Api>(
    history: &History<G>,
    ways: impl IntoIterator<Item = G::Action>,
    why: &str,
) -> Seen<G> {
    let mut refused = None;
    for way in ways {
        if is_open(history.now(), &way) {
            return Some(Ok(()));
        }
        refused = refused.or(Some(way));
    }
    let why = why.to_owned();
    Some(Err(Breach { why, refused }))
}

/// A right: each of `steps` that no ban forbids must now be legal or undecided.
pub fn granted<G: Watched>(
    history: &History<G>,
    steps: impl IntoIterator<Item = G::Action>,
) -> Seen<G> {
    let now = history.now();
    let mut seen = None;
    for step in steps {
        if is_open(now, &step) {
            seen = Some(Ok(()));
        } else if !G::monitors().iter().any(|ban| ban.forbids(now, &step)) {
            let why = format!("{} is refused, though no ban forbids it", verb(&step));
            return allowed(history, [step], &why);
        }
    }
    seen
}

/// Every clause that a refusal calls broken has a ban that forbids the step.
pub fn only_bans_object<G: Watched>(
    history: &History<G>,
    step: &G::Action,
    refusal: &G::Refusal,
) -> Seen<G> {
    let broken = G::broken(refusal).filter(|broken| !broken.is_empty())?;
    let bans = G::monitors();
    let objects = |id| {
        bans.iter()
            .any(|ban| ban.is_of(id) && ban.forbids(history.now(), step))
    };
    match broken.into_iter().find(|id| !objects(id)) {
        Some(id) => holds(false, &format!("{} is said to break {id}", verb(step))),
        None => Some(Ok(())),
    }
}

type Forbids<G> = fn(&Moment<G>, &<G as Api>::Action) -> bool;
type OnRefusal<G> = fn(&History<G>, &<G as Api>::Action, &<G as Api>::Refusal) -> Seen<G>;

enum Watch<G: Api> {
    History(fn(&History<G>) -> Seen<G>),
    Refusal(OnRefusal<G>),
    Ban(Forbids<G>),
}

impl<G: Api> Clone for Watch<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Api> Copy for Watch<G> {}

#[derive(Clone, Copy)]
pub struct Monitor<G: Api> {
    /// The clause's id, and then what is watched.
    pub name: &'static str,
    /// How often the quick run must meet its condition, so that it cannot pass by staying idle.
    pub floor: u32,
    watch: Watch<G>,
}

impl<G: Api> Monitor<G> {
    /// Looks at the starting position, and again after each legal step.
    pub const fn new(name: &'static str, floor: u32, watch: fn(&History<G>) -> Seen<G>) -> Self {
        let watch = Watch::History(watch);
        Self { name, floor, watch }
    }

    /// Looks at each refused step, which is not part of the history.
    pub const fn of_refusals(name: &'static str, floor: u32, watch: OnRefusal<G>) -> Self {
        let watch = Watch::Refusal(watch);
        Self { name, floor, watch }
    }

    /// A step that this forbids is not legal or undecided, and if it is illegal the ruling lists the
    /// clause. Its condition is met when such a step is tried.
    pub const fn ban(name: &'static str, floor: u32, forbids: Forbids<G>) -> Self {
        let watch = Watch::Ban(forbids);
        Self { name, floor, watch }
    }

    fn forbids(&self, moment: &Moment<G>, step: &G::Action) -> bool {
        matches!(self.watch, Watch::Ban(forbids) if forbids(moment, step))
    }

    /// Whether its name starts with this clause, or with the family that the clause is part of.
    fn is_of(&self, id: &str) -> bool {
        let own = self.name.split(' ').next();
        own == Some(id) || own == id.split('/').next()
    }

    pub(super) fn look(
        &self,
        history: &History<G>,
        refused: Option<(&G::Action, &G::Refusal)>,
    ) -> Seen<G> {
        match (&self.watch, refused) {
            (Watch::History(watch), None) => watch(history),
            (Watch::Refusal(watch), Some((step, refusal))) => {
                Some(watch(history, step, refusal)?.map_err(|breach| Breach {
                    refused: Some(step.clone()),
                    ..breach
                }))
            }
            (Watch::Ban(forbids), None) => {
                let step = history.last()?;
                forbids(step.before, step.action).then_some(())?;
                holds(false, &format!("{} is legal", verb(step.action)))
            }
            (Watch::Ban(forbids), Some((step, refusal))) => {
                forbids(history.now(), step).then_some(())?;
                let listed = G::broken(refusal)?.iter().any(|id| self.is_of(id));
                let breach = || Breach {
                    why: format!("{} is refused without this clause", verb(step)),
                    refused: Some(step.clone()),
                };
                Some(listed.then_some(()).ok_or_else(breach))
            }
            _ => None,
        }
    }
}
