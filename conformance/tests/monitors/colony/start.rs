//! Made-up positions to walk from.

use std::collections::BTreeMap;

use colony_rules::{
    Era, Fort, LandUnit, Money, Name, Nation, Points, Port, Sea, Setup, Ship, ShipType, Territory,
};
use fastrand::Rng;

use super::navy::ship_row;
use crate::monitors::harness::{any, one_in};

/// Three or four nations with small forces, so that they meet often and run short.
pub fn start(rng: &mut Rng) -> Setup {
    let mut setup = Setup::default();
    let Setup {
        given, position, ..
    } = &mut setup;
    given.port_ch = (!one_in(rng, 6)).then_some(4);
    given
        .two_blockades
        .extend(rng.bool().then_some((Sea::Port, 40)));
    position.turn = 5;
    position.year = (!one_in(rng, 6)).then(|| any(&[1879, 1889, 1890, 1894, 1895, 1896], rng));
    let mut powers = Nation::ALL.to_vec();
    rng.shuffle(&mut powers);
    powers.truncate(rng.usize(3..=4));
    position.wars = powers[1..]
        .iter()
        .filter(|_| rng.bool())
        .map(|&foe| [powers[0], foe])
        .collect();
    let ships = position.ships.insert(BTreeMap::new());
    for nation in powers {
        let name = |what: &str| Name::new(&format!("{}-{what}", nation.id()));
        given
            .troop_builds
            .extend(rng.bool().then(|| (nation, rng.u32(..3))));
        let has = position.nations.entry(nation).or_default();
        has.treasury = Some(Money::whole(rng.i32(0..1200)));
        has.spaces = Some(rng.u32(3..22));
        let army = if rng.bool() {
            [0, 1, 0, 0, 1]
        } else {
            [7, 24, 5, 3, 29]
        };
        has.land = LandUnit::ALL.iter().copied().zip(army).collect();
        let (full, kind) = (one_in(rng, 8), any(ShipType::ALL, rng));
        let berths = if matches!(kind, ShipType::Merchant | ShipType::Destroyer) {
            20
        } else {
            10
        };
        let in_home = if full {
            berths + u32::from(one_in(rng, 3))
        } else {
            0
        };
        for number in 0..in_home + rng.u32(2..6) {
            let mut ship = Ship::new(nation, if full { kind } else { any(ShipType::ALL, rng) });
            ship.damage = rng.u32(..ship_row(ship.kind).ch);
            let home = if full {
                number < in_home
            } else {
                !one_in(rng, 4)
            };
            ship.fleet = home.then(|| Name::new("home"));
            ships.insert(name(&number.to_string()), ship);
        }
        position
            .forts
            .insert(name("fort"), Fort::new(nation, any(Era::ALL, rng)));
        position.ports.insert(name("port"), Port::new(nation));
        for place in ["coast", "delta", "island", "veld"]
            .into_iter()
            .take(rng.usize(1..=4))
        {
            let mut land = Territory::new(nation);
            if one_in(rng, 3) {
                (land.spaces, land.points) =
                    (Some(rng.u32(..3)), Some(Points::whole(rng.i32(0..3))));
                (land.civilized, land.claimed_by) = (Some(rng.bool()), Some(any(Nation::ALL, rng)));
            }
            position.territories.insert(name(place), land);
        }
    }
    setup
}
