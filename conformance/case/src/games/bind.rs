//! Implements [`Rules`](super::rules::Rules) over a rules crate, by the names that the three share.

/// Declares `$ruleset` and implements `Rules` for it over the crate `$rules`. `$listed` is the
/// argument of `Game::actions`, made from `$side: &$side_type`.
macro_rules! bind {
    ($(#[$doc:meta])* $ruleset:ident, $rules:ident, |$side:ident: &$side_type:ty| $listed:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $ruleset;

        /// A ruling, or what it says under the clause with this id.
        fn ruled(mut ruling: $rules::Ruling, only: Option<&str>) -> $crate::games::rules::Ruled<$ruleset> {
            if let Some(clause) = only.and_then($rules::Clause::from_id) {
                ruling = ruling.on(clause);
            }
            let rests_on = ruling.rests_on().to_vec();
            $crate::games::rules::Ruled { judgement: ruling.into_result(), rests_on }
        }

        /// Each remedy, in words and as an action.
        fn worded(remedies: Vec<$rules::Remedy>) -> Vec<(String, $rules::Action)> {
            let worded = |remedy: $rules::Remedy| (remedy.to_string(), remedy.action);
            remedies.into_iter().map(worded).collect()
        }

        fn choice(choice: $rules::Choice) -> $crate::games::rules::Choice<$rules::Action> {
            let branch = |$rules::Branch { action, chance, .. }| {
                (action, [chance.numerator(), chance.denominator()])
            };
            match choice {
                $rules::Choice::Certain(action) => $crate::games::rules::Choice::Certain(action),
                $rules::Choice::Roll(branches) => {
                    $crate::games::rules::Choice::Roll(branches.into_iter().map(branch).collect())
                }
            }
        }

        const _: () = {
            use $crate::games::catalogue::{ClauseInfo, SwitchInfo};
            use $crate::games::rules::{Choice, Judgement, Ruled, Rules, Setup};
            use $crate::games::ruling::{self, Basis, BasisKind, LoadFault, Reason, Ruling, Verdict};

            fn switch(id: &str) -> Option<$rules::Switch> {
                $rules::Switch::ALL.iter().copied().find(|switch| switch.id() == id)
            }

            fn load_fault(fault: &$rules::SetupFault) -> LoadFault {
                let mut figures = ruling::object(fault);
                figures.retain(|key, _| !["clause", "key", "message"].contains(&&**key));
                let clause = fault.clause().map(|clause| clause.id().to_owned());
                LoadFault { clause, key: fault.key(), message: fault.to_string(), figures }
            }

            fn load_faults(error: $rules::SetupError) -> Vec<LoadFault> {
                error.faults().iter().map(load_fault).collect()
            }

            impl Rules for $ruleset {
                type Game = $rules::Game;
                type Readings = $rules::Readings;
                type Given = $rules::Given;
                type Position = $rules::Position;
                type Action = $rules::Action;
                type Side = $side_type;
                type Outcome = $rules::Outcome;
                type Refusal = $rules::Refusal;
                type Effect = $rules::Effect;
                type Violation = $rules::Violation;
                type Fault = $rules::Fault;
                type Basis = $rules::Basis;
                type Duty = $rules::Duty;
                type Awaited = $rules::Awaited;
                type Subject = $rules::Subject;

                fn clauses() -> Vec<ClauseInfo> {
                    let info = |clause: &$rules::Clause| ClauseInfo {
                        id: clause.id(),
                        kind: match clause.kind() {
                            $rules::ClauseKind::Data => "data",
                            $rules::ClauseKind::Editorial => "editorial",
                            _ => "rule",
                        },
                        topic: clause.topic(),
                        summary: clause.summary(),
                        reading: clause.reading(),
                        reading_decides: clause.reading_decides(),
                        given: clause.given(),
                    };
                    $rules::Clause::ALL.iter().map(info).collect()
                }

                fn resolve(id: &str) -> Vec<(&'static str, Option<&'static str>)> {
                    let found = $rules::Clause::resolve(id).into_iter();
                    found.map(|citation| (citation.clause.id(), citation.note)).collect()
                }

                fn switches() -> Vec<SwitchInfo> {
                    let info = |switch: &$rules::Switch| SwitchInfo {
                        id: switch.id(),
                        question: switch.question(),
                        clauses: switch.clauses().iter().map(|clause| clause.id()).collect(),
                        options: switch.options().iter().map(|o| (o.id, o.meaning)).collect(),
                    };
                    $rules::Switch::ALL.iter().map(info).collect()
                }

                fn option(readings: Self::Readings, id: &str) -> Option<&'static str> {
                    Some(readings.option(switch(id)?))
                }

                fn with(readings: Self::Readings, id: &str, option: &str) -> Option<Self::Readings> {
                    readings.with(switch(id)?, option)
                }

                fn open(setup: Setup<Self>) -> Result<Self::Game, Vec<LoadFault>> {
                    let Setup { readings, given, position } = setup;
                    $rules::Game::new($rules::Setup { readings, given, position }).map_err(load_faults)
                }

                fn under(game: &Self::Game, readings: Self::Readings) -> Result<Self::Game, Vec<LoadFault>> {
                    game.under(readings).map_err(load_faults)
                }

                fn save(game: &Self::Game) -> Setup<Self> {
                    let $rules::Setup { readings, given, position } = game.setup();
                    Setup { readings, given, position }
                }

                fn position(game: &Self::Game) -> Self::Position {
                    game.position()
                }

                #[inline]
                fn check(game: &Self::Game, action: &Self::Action) -> Judgement<Self> {
                    game.check(action)
                }

                fn check_under(
                    game: &Self::Game,
                    readings: Self::Readings,
                    action: &Self::Action,
                ) -> Judgement<Self> {
                    game.check_under(readings, action)
                }

                #[inline]
                fn apply(game: &mut Self::Game, action: &Self::Action) -> Judgement<Self> {
                    game.apply(action)
                }

                fn actions(game: &Self::Game, $side: &$side_type) -> Vec<Choice<Self::Action>> {
                    game.actions($listed).into_iter().map(choice).collect()
                }

                fn rule(
                    game: &Self::Game,
                    readings: Self::Readings,
                    action: &Self::Action,
                    only: Option<&str>,
                ) -> Ruled<Self> {
                    ruled(game.rule_under(readings, action), only)
                }

                fn basis(basis: &Self::Basis) -> Basis {
                    Basis {
                        clause: basis.clause().id().to_owned(),
                        kind: match basis.kind() {
                            $rules::BasisKind::Assumption => BasisKind::Assumption,
                            _ => BasisKind::Reading,
                        },
                        message: basis.to_string(),
                        key: basis.key(),
                        example: basis.example().unwrap_or_default().to_owned(),
                    }
                }

                fn candidates(
                    game: &Self::Game,
                    $side: &$side_type,
                    subject: Option<&Self::Subject>,
                ) -> Vec<(Choice<Self::Action>, Judgement<Self>)> {
                    let candidate = |each: $rules::Candidate| (choice(each.choice), each.ruling);
                    match subject {
                        Some(subject) => game.candidates_for($listed, subject).map(candidate).collect(),
                        None => game.candidates($listed).map(candidate).collect(),
                    }
                }

                fn most_candidates(game: &Self::Game, $side: &$side_type) -> usize {
                    game.candidates($listed).size_hint().1.unwrap_or(usize::MAX)
                }

                fn sample(
                    game: &Self::Game,
                    $side: &$side_type,
                    draw: &mut dyn FnMut(u32) -> u32,
                ) -> Option<Choice<Self::Action>> {
                    game.sample($listed, draw).map(choice)
                }

                fn awaited(game: &Self::Game) -> Vec<Self::Awaited> {
                    game.awaited()
                }

                fn warnings(game: &Self::Game) -> Vec<LoadFault> {
                    game.warnings().iter().map(load_fault).collect()
                }

                fn readings(game: &Self::Game) -> Self::Readings {
                    game.readings()
                }

                fn subjects(judgement: &Judgement<Self>) -> Vec<Self::Subject> {
                    let mut all: Vec<_> = match judgement {
                        Ok(outcome) => outcome.effects().flat_map(|e| e.subjects()).collect(),
                        Err(refusal) => {
                            let broken = refusal.violations().iter().flat_map(|v| v.subjects());
                            let needs = refusal.needs().iter().flat_map(|need| need.subjects());
                            let faults = refusal.faults().iter().flat_map(|fault| fault.subjects());
                            broken.chain(needs).chain(faults).collect()
                        }
                    };
                    let mut seen = std::collections::HashSet::new();
                    all.retain(|subject| seen.insert(subject.clone()));
                    all
                }

                fn named(action: &Self::Action) -> Vec<Self::Subject> {
                    action.subjects()
                }

                fn duties(game: &Self::Game) -> Vec<Self::Duty> {
                    game.duties()
                }

                fn effects(outcome: &Self::Outcome) -> impl Iterator<Item = Self::Effect> {
                    outcome.effects()
                }

                fn verdict(judgement: &Judgement<Self>) -> Verdict {
                    match judgement {
                        Ok(_) => Verdict::Legal,
                        Err($rules::Refusal::Illegal(_)) => Verdict::Illegal,
                        Err($rules::Refusal::Undecided(_)) => Verdict::Undecided,
                        Err($rules::Refusal::Invalid(_)) => Verdict::Invalid,
                    }
                }

                fn ruling(judgement: &Judgement<Self>) -> Ruling {
                    let mut ruling = Ruling::bare(Self::verdict(judgement));
                    let id = |clause: $rules::Clause| clause.id().to_owned();
                    match judgement {
                        Ok(outcome) => {
                            ruling.cites = outcome.cites().map(id).collect();
                            let effects = outcome.effects();
                            ruling.effects = effects.map(|e| ruling::Effect::new(&e)).collect();
                        }
                        Err(refusal) => {
                            ruling.cites = refusal.cites().map(id).collect();
                            let broken = refusal.violations().iter();
                            let broken = broken.map(|v| Reason::broken(v.clause().id(), v));
                            let faults = refusal.faults().iter().map(Reason::invalid);
                            ruling.reasons = broken.chain(faults).collect();
                            let need = |need: &$rules::Need| ruling::Need {
                                clause: id(need.clause()),
                                key: need.key(),
                                message: need.to_string(),
                                example: need.example().to_owned(),
                            };
                            ruling.needs = refusal.needs().iter().map(need).collect();
                        }
                    }
                    ruling
                }
            }
        };
    };
}
pub(super) use bind;
