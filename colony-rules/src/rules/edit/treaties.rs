//! Setting and ending wars, alliances and clocks.

use alloc::collections::BTreeSet;
use core::fmt::Display;

use super::editor::Editor;
use crate::model::pair;
use crate::{Ban, Clock, ClockKey, Effect, Fault, Overrides, Pair, Tie, Treaty, Tribute, Turn};

impl Editor {
    /// Each is checked against what stands before it, so a clash is reported once.
    pub(super) fn set_treaties(&mut self, values: &Overrides) {
        let mut seen = BTreeSet::new();
        let lists = [
            (
                "pacts",
                &values.pacts,
                (|between, until| Clock::Pact { between, until }) as fn(_, _) -> _,
            ),
            (
                "enforced-peace",
                &values.enforced_peace,
                |between, until| Clock::EnforcedPeace { between, until },
            ),
            ("alliance-bars", &values.alliance_bars, |between, until| {
                Clock::AllianceBar { between, until }
            }),
        ];
        for (list, treaties, clock) in lists {
            for (place, &Treaty { between, until }) in (1usize..).zip(treaties) {
                let key = format_args!("{list}.{place}");
                if let Some(between) = self.two(key, between) {
                    self.set_clock(key, clock(between, until), &mut seen);
                }
            }
        }
        for (
            place,
            &Tribute {
                payer,
                payee,
                percent,
                from,
                until,
            },
        ) in (1usize..).zip(&values.tributes)
        {
            let key = format_args!("tributes.{place}");
            if !(1..=100).contains(&percent) {
                self.fault(
                    format_args!("{key}.percent"),
                    Fault::BadPercent { percent, least: 1 },
                );
            } else if let Some((_, from)) = self
                .two(key, [payer, payee])
                .zip(self.start(key, from, until))
            {
                self.set_clock(
                    key,
                    Clock::Tribute {
                        payer,
                        payee,
                        percent,
                        from,
                        until,
                    },
                    &mut seen,
                );
            }
        }
        for (
            place,
            &Ban {
                nation,
                on,
                from,
                until,
            },
        ) in (1usize..).zip(&values.bans)
        {
            let key = format_args!("bans.{place}");
            if let Some(from) = self.start(key, from, until) {
                self.set_clock(
                    key,
                    Clock::Ban {
                        nation,
                        on,
                        from,
                        until,
                    },
                    &mut seen,
                );
            }
        }
        for (place, &allies) in (1usize..).zip(&values.alliances) {
            self.set_tie(format_args!("alliances.{place}"), allies, |between| {
                Effect::AllianceSet {
                    between,
                    allied: true,
                }
            });
        }
        for (place, &enemies) in (1usize..).zip(&values.wars) {
            self.set_tie(format_args!("wars.{place}"), enemies, |between| {
                Effect::WarSet {
                    between,
                    at_war: true,
                }
            });
        }
    }

    pub(super) fn end_ties(&mut self, wars: &[Pair], alliances: &[Pair]) {
        for between in wars.iter().map(|&[one, other]| pair(one, other)) {
            if !self.state.wars.has(between) {
                self.fault("wars", Fault::NotAtWar { between });
            }
            self.emit(Effect::WarSet {
                between,
                at_war: false,
            });
        }
        for between in alliances.iter().map(|&[one, other]| pair(one, other)) {
            if !self.state.alliances.has(between) {
                self.fault("alliances", Fault::NotAllied { between });
            }
            self.emit(Effect::AllianceSet {
                between,
                allied: false,
            });
        }
    }

    pub(super) fn end_clock(&mut self, subject: ClockKey) {
        match self.state.clock(subject) {
            Some(clock) => self.emit(Effect::ClockEnded { clock }),
            None => self.fault("turn", Fault::NothingToRemove { clock: subject }),
        }
    }

    pub(super) fn two(&mut self, key: impl Display, [one, other]: Pair) -> Option<Pair> {
        if one == other {
            self.fault(key, Fault::SameNation { nation: one });
            return None;
        }
        Some(pair(one, other))
    }

    /// The first turn of a clock: the one given, or else now.
    fn start(&mut self, key: impl Display, from: Option<Turn>, until: Turn) -> Option<Turn> {
        match from {
            Some(from) if from > until => {
                self.fault(key, Fault::EndsBeforeStart { from, until });
                None
            }
            _ => from.or(Some(self.state.turn)),
        }
    }

    /// A clock that has run out binds nobody: it is dropped, and ends the one that it replaces.
    fn set_clock(&mut self, key: impl Display, clock: Clock, seen: &mut BTreeSet<ClockKey>) {
        let subject = clock.key();
        if !seen.insert(subject) {
            return self.fault(key, Fault::ListedTwice { clock: subject });
        }
        if clock.until() >= self.state.turn {
            self.emit(Effect::ClockSet { clock });
        } else if let Some(clock) = self.state.clock(subject) {
            self.emit(Effect::ClockEnded { clock });
        }
        if let ClockKey::Pact(between)
        | ClockKey::EnforcedPeace(between)
        | ClockKey::AllianceBar(between) = subject
        {
            self.refuse_clashes(key, between);
        }
    }

    fn set_tie(&mut self, key: impl Display, nations: Pair, tie: fn(Pair) -> Effect) {
        if let Some(between) = self.two(&key, nations) {
            self.emit(tie(between));
            self.refuse_clashes(key, between);
        }
    }

    fn refuse_clashes(&mut self, key: impl Display, between: Pair) {
        let (at_war, allied) = (
            self.state.wars.has(between),
            self.state.alliances.has(between),
        );
        let runs = |subject: fn(Pair) -> ClockKey| self.state.clock(subject(between)).is_some();
        let clashes = [
            (
                at_war && allied,
                Fault::TreatyInWar {
                    between,
                    tie: Tie::Alliance,
                },
            ),
            (
                at_war && runs(ClockKey::Pact),
                Fault::TreatyInWar {
                    between,
                    tie: Tie::Pact,
                },
            ),
            (
                at_war && runs(ClockKey::EnforcedPeace),
                Fault::WarInPeace { between },
            ),
            (
                allied && runs(ClockKey::AllianceBar),
                Fault::AlliesInBar { between },
            ),
        ];
        for (clashes, fault) in clashes {
            if clashes && self.clashes.iter().all(|known| *known != fault) {
                self.clashes.push(fault.clone());
                self.fault(&key, fault);
            }
        }
    }
}
