//! The end of a turn: orders arrive and clocks run out.

use alloc::collections::BTreeSet;
use alloc::string::String;
use core::fmt::Write;

use super::Ruling;
use crate::charts;
use crate::{Clause, Clock, Effect, Fault, LAST_TURN, Name, Nation, Order, PieceKind, Year};

pub(super) fn end_turn(r: &mut Ruling, next: Option<Year>) -> Option<()> {
    let state = r.state;
    let turn = state.turn + 1;
    r.require(turn <= LAST_TURN, || Fault::BadTurn { turn: turn.into() })?;
    if let Some((year, next)) = state.year.zip(next) {
        r.require(next >= year, || Fault::YearGoesBack { year, next })?;
    }
    for &clock in &state.clocks {
        missed_tribute(r, clock);
    }
    r.effect(Effect::TurnBegan {
        turn,
        year: next.or(state.year),
    });
    for &clock in state.clocks.iter().filter(|clock| clock.until() < turn) {
        r.cite(clause(clock));
        r.effect(Effect::ClockEnded { clock });
    }
    r.cite(Clause::Delivery);
    let mut namer = Namer::default();
    for (nation, order) in &state.orders {
        deliver(r, &mut namer, *nation, order);
    }
    Some(())
}

fn missed_tribute(r: &mut Ruling, clock: Clock) {
    let turn = r.state.turn;
    if let Clock::Tribute {
        payer, payee, from, ..
    } = clock
        && from <= turn
        && r.state.powers[payer].collected.is_none()
    {
        r.cite(Clause::TermB);
        r.effect(Effect::TributeMissed { payer, payee, turn });
    }
}

fn clause(clock: Clock) -> Clause {
    match clock {
        Clock::Pact { .. } => Clause::SignPact,
        Clock::EnforcedPeace { .. } => Clause::EnforcedPeace,
        Clock::AllianceBar { .. } => Clause::BreakAllianceRefusedAid,
        Clock::Tribute { .. } => Clause::TermB,
        Clock::Ban { on, .. } => on.clause(),
    }
}

fn deliver<'s>(r: &mut Ruling<'s>, namer: &mut Namer<'s>, nation: Nation, order: &Order) {
    r.cite(charts::expense(order.item).clause);
    match (&order.name, order.item.makes(), order.item.works_on()) {
        (None, Some(kind), _) => {
            for _ in 0..order.count {
                let name = Some(namer.next(r, nation, order, kind));
                r.effect(Effect::Delivered {
                    nation,
                    order: Order {
                        name,
                        count: 1,
                        ..*order
                    },
                });
            }
        }
        (Some(name), _, Some(kind)) => {
            let order = order.clone();
            r.effect(match r.state.owner(kind, name) {
                // A territory that has changed hands takes its upgrade with it.
                Some(nation) => Effect::Delivered { nation, order },
                None if kind == PieceKind::Territory => Effect::Delivered { nation, order },
                None => Effect::OrderLost { nation, order },
            });
        }
        _ => r.effect(Effect::Delivered {
            nation,
            order: order.clone(),
        }),
    }
}

/// Names the pieces ordered without a name, as `italy-cruiser-t9-1` for the first in turn 9.
#[derive(Default)]
struct Namer<'s> {
    last: Option<(Nation, crate::Item)>,
    number: u32,
    ordered: Option<BTreeSet<&'s Name>>,
}

impl<'s> Namer<'s> {
    fn next(&mut self, r: &Ruling<'s>, nation: Nation, order: &Order, kind: PieceKind) -> Name {
        let state = r.state;
        if self.last.replace((nation, order.item)) != Some((nation, order.item)) {
            self.number = 0;
        }
        let ordered = self.ordered.get_or_insert_with(|| {
            state
                .orders
                .iter()
                .filter_map(|(_, order)| order.name.as_ref())
                .collect()
        });
        let mut text = String::with_capacity(40);
        loop {
            self.number += 1;
            text.clear();
            _ = write!(
                text,
                "{}-{}-t{}-{}",
                nation.id(),
                order.item.id(),
                state.turn + 1,
                self.number
            );
            let name = Name::new(&text);
            if !state.name_in_play(kind, &name) && !ordered.contains(&name) {
                return name;
            }
        }
    }
}
