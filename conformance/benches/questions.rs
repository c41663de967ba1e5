//! The instructions that each question on a fixed number of figures takes. The run fails if one
//! allocates, or passes the limit.
#![allow(missing_docs)]

use std::hint::black_box;

use armada_rules::{Kind, Side, Stores, questions as armada};
use colony_rules::charts::{ChipRow, Engagement};
use colony_rules::{
    BanKind, Item, LandUnit, Mode, Money, Nation, NavalUnit, Points, Sea, SurrenderKind,
    questions as colony,
};
use gungraun::prelude::*;
use gungraun::{Callgrind, EventKind};
use main_rules::questions::{self as spanish_main, Found};
use main_rules::{Arrival, Fort, Marker};

/// Under half of the 675 that a move takes in shakmaty.
const LIMIT: u64 = 300;

fn limited(ask: fn()) -> LibraryBenchmarkConfig {
    assert_eq!(allocation_counter::measure(ask).count_total, 0);
    let mut config = LibraryBenchmarkConfig::default();
    config.tool(Callgrind::default().hard_limits([(EventKind::Ir, LIMIT)]));
    config
}

/// A switch, at its default.
fn usual<T: Default>() -> T {
    T::default()
}

fn stores(victuals: u16, munitions: u16) -> Stores {
    let mut stores = Stores::default();
    (stores.victuals, stores.munitions) = (Some(victuals), Some(munitions));
    stores
}

macro_rules! questions {
    ($($game:ident::$name:ident($($argument:expr),*);)+) => {
        $(fn $name() {
            let _ = black_box($game::$name($(black_box($argument)),*));
        })+

        #[library_benchmark]
        $(#[bench::$name(args = ($name), config = limited($name))])+
        fn question(ask: fn()) {
            ask();
        }
    };
}

questions! {
    armada::spotting(2);
    armada::wind_bonus(Kind::Barge);
    armada::ship_losses(3, 2, 4);
    armada::disengage(Side::Spanish, Some(true), false, None);
    armada::where_troops_may_go(armada_rules::Nation::Dutch);
    armada::port_falls(Some(false), Some(3), Some(4), None, usual(), usual());
    armada::harbour(Some(false), true);
    armada::third_to_remove(7, usual());
    armada::who_pays(armada_rules::Nation::Dutch);
    armada::treasure_award(false, Some(1588));
    armada::combined_stores(stores(5, 1), stores(2, 4), usual());
    armada::victuals_due(true, Some(true), None);
    armada::winter(Side::Spanish, true);
    colony::chips_for(ChipRow::DestroyFort);
    colony::war_cost(false, true, usual());
    colony::surrender_chips(SurrenderKind::Conditional, 2, usual());
    colony::alliance_allowed(5, usual());
    colony::pact_ends(2, 4, usual());
    colony::terms(SurrenderKind::Unconditional);
    colony::tribute(SurrenderKind::Conditional, 7, Money::whole(150), Money::whole(25), usual(), usual(), usual());
    colony::ban(BanKind::Ships, SurrenderKind::Unconditional, 7, usual());
    colony::war_allowed(SurrenderKind::Conditional, 6, usual());
    colony::may_build(Item::Guard, 3, Some(6), Some(1890));
    colony::new_fort(1895, usual());
    colony::bonus(Nation::Spain, 8, usual());
    colony::victory(Nation::Portugal, Points::whole(10), Some(2), usual());
    colony::shot(NavalUnit::Cruiser, false, NavalUnit::Battleship, Some(1896), usual(), usual(), usual());
    colony::crippled(NavalUnit::Dreadnaught, 6, usual());
    colony::fleet(12, 4, 5);
    colony::interception(Sea::Coastal, [Mode::Patrol, Mode::Evasive], None);
    colony::land_modifiers(Engagement { artillery: 1, enemy_artillery: 0, mounted: 1, casualties: 3, natives_only: false });
    colony::quality(Nation::Germany, LandUnit::Guard);
    colony::opening(Nation::France);
    spanish_main::cards_to_draw(1, 2, usual());
    spanish_main::interest_paid(3, 0);
    spanish_main::party_back(4, false, usual());
    spanish_main::on_arrival(Arrival::LandHo, Found { chest: true, hostile_ship: false, hostile_fort: true }, None, usual(), usual());
    spanish_main::challenger_damage(3, 1);
    spanish_main::whose_marker(Marker::H);
    spanish_main::whose_fort(Fort(5));
}

library_benchmark_group!(name = fixed, benchmarks = [question]);

main!(
    config = LibraryBenchmarkConfig::default().tool(Callgrind::with_args(["--cache-sim=no"])),
    library_benchmark_groups = fixed
);
