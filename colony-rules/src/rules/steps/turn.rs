//! The close of a turn: rates of points are entered, orders arrive and clocks run out.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use core::fmt::Write;

use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{audit, bans, expenses, tribute, victory};
use crate::{
    Clause, Effect, Fault, Item, LAST_TURN, Name, Nation, Order, PieceKind, Points, Year, charts,
};

pub(super) fn score(j: &mut Judge, rates: &BTreeMap<Nation, Points>) -> Option<()> {
    j.filled("points", !rates.is_empty())?;
    for (&nation, &points) in rates {
        let is_opening = j.state.scores[nation].points == charts::nation(nation).points;
        j.cite_if(is_opening, Clause::StartPoints);
        victory::rate(j, j.state, nation, points);
    }
    Some(())
}

pub(super) fn end_turn(j: &mut Judge, next: Option<Year>) -> Option<()> {
    let state = j.state;
    let turn = state.turn + 1;
    j.require(turn <= LAST_TURN, || Fault::BadTurn { turn: turn.into() });
    match (state.year, next) {
        (Some(year), Some(next)) => {
            _ = j.require(next >= year, || Fault::YearGoesBack { year, next })
        }
        (None, Some(first)) => audit::first_dated(j, first),
        (_, None) => {}
    }
    // Nothing below can object.
    if !j.explains() {
        return Some(());
    }
    for &clock in &state.clocks {
        tribute::missed(j, clock);
    }
    j.effect(Effect::TurnBegan {
        turn,
        year: next.or(state.year),
    });
    for &clock in state.clocks.iter().filter(|clock| clock.until() < turn) {
        j.cite(clock.key().clause());
        j.effect(Effect::ClockEnded { clock });
    }
    j.cite(Clause::Delivery);
    let mut namer = Namer::default();
    for (nation, order) in &state.orders {
        deliver(j, &mut namer, *nation, order);
    }
    Some(())
}

fn deliver<'s>(j: &mut Judge<'s>, namer: &mut Namer<'s>, nation: Nation, order: &Order) {
    j.cite(charts::expense(order.item).clause);
    bans::paid_for_arrives(j, nation, order.item);
    match (&order.name, order.item.makes(), order.item.works_on()) {
        (None, Some(kind), _) => {
            for _ in 0..order.count {
                let name = Some(namer.next(j, nation, order, kind));
                j.effect(Effect::Delivered {
                    nation,
                    order: Order {
                        name,
                        count: 1,
                        ..*order
                    },
                });
            }
        }
        (Some(name), _, Some(kind)) => expenses::deliver_work(j, nation, order, kind, name),
        _ => j.effect(Effect::Delivered {
            nation,
            order: order.clone(),
        }),
    }
}

/// Names the pieces ordered without a name, as `italy-cruiser-t9-1` for the first in turn 9.
#[derive(Default)]
struct Namer<'s> {
    last: Option<(Nation, Item)>,
    number: u32,
    ordered: Option<BTreeSet<&'s Name>>,
}

impl<'s> Namer<'s> {
    fn next(&mut self, j: &Judge<'s>, nation: Nation, order: &Order, kind: PieceKind) -> Name {
        let state = j.state;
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
