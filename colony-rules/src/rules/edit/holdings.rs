//! Setting what a nation has.

use alloc::vec::Vec;

use super::editor::Editor;
use crate::charts::BUILD_TURNS;
use crate::rules::orders;
use crate::rules::standing::Table;
use crate::state::Survey;
use crate::{
    ChipFloor, Effect, Fault, Figure, Holdings, Item, Money, Nation, Order, Points, Unstated,
};

impl Editor {
    pub(super) fn set_holdings(&mut self, nation: Nation, values: &Holdings) {
        self.set_chips(nation, values);
        self.set_money(nation, values);
        self.set_score(nation, values);
        self.set_counts(nation, values);
        self.vouch(nation, values);
        if let Some(orders) = &values.pending {
            self.set_orders(nation, orders);
        }
    }

    /// A value that is given is stated, unless a saved game lists that same value as unstated.
    fn vouch(&mut self, nation: Nation, values: &Holdings) {
        let (unsaid, unstated) = (&mut self.state.accounts[nation].unsaid, values.unstated);
        unsaid.chips &= values.chips.is_none() || values.chips == unstated.chips;
        unsaid.treasury &= values.treasury.is_none() || values.treasury == unstated.treasury;
        unsaid.points &= values.points.is_none() || values.points == unstated.points;
    }

    /// The same for spaces, which hold for the territories that are set with them.
    pub(super) fn vouch_for_spaces(&mut self, nation: Nation, values: &Holdings) {
        let Unstated {
            spaces,
            land_gained: gained,
            land_lost: lost,
            ..
        } = values.unstated;
        self.state.accounts[nation].unsaid.spaces = match values.spaces {
            None => return,
            given if given != spaces => Survey::Current,
            _ if gained || lost => Survey::Stale { gained, lost },
            _ => Survey::Never,
        };
    }

    fn set_chips(&mut self, nation: Nation, values: &Holdings) {
        let old = self.state.accounts[nation];
        if let Some(chips) = values.chips.filter(|&chips| chips != old.chips().shown()) {
            match chips.checked_sub(old.chips().shown()) {
                Some(change) => self.emit(Effect::Chips {
                    nation,
                    change,
                    row: None,
                }),
                None => self.fault_in(
                    nation,
                    "chips",
                    Fault::TooLarge {
                        figure: Figure::ChangeOfChips,
                    },
                ),
            }
        }
        // The floor holds back losses only of a nation that has no chips.
        let has_chips = self.readings.chip_floor == ChipFloor::Zero
            && self.state.accounts[nation].chips().shown() > 0;
        match values.below_floor {
            Some(1..) if has_chips => {
                self.fault_in(nation, "below-floor", Fault::AboveFloor { nation })
            }
            Some(chips) => self.emit(Effect::BelowFloor { nation, chips }),
            None if has_chips && old.below_floor > 0 => {
                self.emit(Effect::BelowFloor { nation, chips: 0 })
            }
            None => {}
        }
    }

    fn set_money(&mut self, nation: Nation, values: &Holdings) {
        match values.treasury {
            Some(treasury) if treasury.in_range() => {
                let change = treasury - self.state.accounts[nation].treasury().shown();
                self.emit(Effect::Treasury {
                    nation,
                    change,
                    treasury,
                });
            }
            Some(_) => self.fault_in(
                nation,
                "treasury",
                Fault::TooLarge {
                    figure: Figure::Treasury,
                },
            ),
            None => {}
        }
        if let Some(income) = self.amount(nation, "income", values.income, Money::in_range) {
            self.emit(Effect::IncomeSet { nation, income });
        }
        if let Some(sum) = self.amount(nation, "collected", values.collected, Money::in_range) {
            self.emit(Effect::CollectedSet {
                nation,
                collected: Some(sum),
            });
        }
    }

    fn set_score(&mut self, nation: Nation, values: &Holdings) {
        let old = self.state.scores[nation];
        let victory = self.amount(
            nation,
            "victory-level",
            values.victory_level,
            Points::in_range,
        );
        let ending = self.amount(
            nation,
            "ending-level",
            values.ending_level,
            Points::in_range,
        );
        if victory.or(ending).is_some() {
            let (victory_level, ending_level) = (
                victory.unwrap_or(old.victory_level),
                ending.unwrap_or(old.ending_level),
            );
            self.emit(Effect::LevelsSet {
                nation,
                victory_level,
                ending_level,
            });
        }
        if let Some(points) = self.amount(nation, "points", values.points, Points::in_range) {
            let points = (points + self.state.listed()[nation].points).min(Points::MOST);
            self.emit(Table::of(&self.state, self.readings).rate(nation, points));
        }
    }

    fn set_counts(&mut self, nation: Nation, values: &Holdings) {
        let old = self.state.powers[nation];
        let change = |from: u32, to: u32| i64::from(to) - i64::from(from);
        if let Some(spaces) = values.spaces {
            let spaces = spaces.saturating_add(self.state.listed()[nation].spaces);
            self.emit(Effect::Spaces { nation, spaces });
        }
        if let Some(total) = values.supply_points {
            self.emit(Effect::SupplyPoints {
                nation,
                change: change(old.supply_points, total),
                total,
            });
        }
        for (&unit, &total) in &values.land {
            self.emit(Effect::LandUnits {
                nation,
                unit,
                change: change(old.land[unit], total),
                total,
            });
        }
        for (&against, &total) in &values.gp {
            if self
                .two(
                    format_args!("nations.{}.gp.{}", nation.id(), against.id()),
                    [nation, against],
                )
                .is_some()
            {
                self.emit(Effect::Gp {
                    holder: nation,
                    against,
                    change: change(old.gp[against], total),
                    total,
                    row: None,
                });
            }
        }
    }

    fn set_orders(&mut self, nation: Nation, orders: &[Order]) {
        self.emit(Effect::OrdersCancelled { nation });
        // In the state's own order, each goes in at the end of the nation's.
        let mut orders: Vec<_> = orders.iter().zip(1usize..).collect();
        orders.sort();
        for (order, place) in orders {
            let Order { item, count, .. } = *order;
            let kind_fault = match (item, order.kind) {
                (Item::Fort, None) => Some(Fault::Empty { what: "type" }),
                (Item::Fort, Some(_)) | (_, None) => None,
                (_, Some(_)) => Some(Fault::NotForItem {
                    item,
                    count,
                    field: "type",
                }),
            };
            let faults: Vec<_> = orders::faults(order).chain(kind_fault).collect();
            if faults.is_empty() {
                self.emit(Effect::Ordered {
                    nation,
                    order: order.clone(),
                    due: self.state.turn + BUILD_TURNS,
                });
            }
            for fault in faults {
                self.fault_in(nation, format_args!("pending.{place}"), fault);
            }
        }
    }

    /// An amount that is given, not negative, and in range.
    fn amount<T: Copy + Default + Ord>(
        &mut self,
        nation: Nation,
        field: &'static str,
        value: Option<T>,
        in_range: fn(T) -> bool,
    ) -> Option<T> {
        let fault = match value? {
            value if value < T::default() => Fault::Negative { field },
            value if !in_range(value) => Fault::TooLarge {
                figure: Figure::Amount,
            },
            value => return Some(value),
        };
        self.fault_in(nation, field, fault);
        None
    }

    pub(super) fn fault_in(
        &mut self,
        nation: Nation,
        field: impl core::fmt::Display,
        fault: Fault,
    ) {
        self.fault(format_args!("nations.{}.{field}", nation.id()), fault);
    }
}
