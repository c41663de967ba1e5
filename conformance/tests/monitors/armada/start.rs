//! Made-up positions on a small map, so crowded that sieges and interceptions come at once.

use armada_rules::{
    Area, Arm, City, Date, Game, Given, Hex, HexFacts, Kind, Month, Name, Nation, Phase, Position,
    Region, Setup, Side, Siege, Stores, Terrain, Unit,
};
use fastrand::Rng;

use crate::monitors::harness::{any, one_in};

/// The map takes in 2918, on which the Lorraine track depends.
const COLUMNS: std::ops::RangeInclusive<u8> = 25..=29;
const ROWS: std::ops::RangeInclusive<u8> = 15..=18;
const CITIES: [&str; 5] = ["corunna", "malaga", "dover", "sluys", "leith"];
const AREAS: [&str; 3] = ["catholic-netherlands", "protestant-netherlands", "germany"];

pub fn crowded(rng: &mut Rng) -> Setup {
    let mut tries = std::iter::repeat_with(|| Table::new(rng).setup()).take(100);
    let loads = tries.find(|setup| Game::new(setup.clone()).is_ok());
    loads.expect("most made-up positions load")
}

struct Table<'a> {
    rng: &'a mut Rng,
    /// Whether some facts are left out, so that a ruling has to ask for them.
    sketchy: bool,
    /// The arm that most stacks are of, and whose phase it is.
    arm: Arm,
    hexes: Vec<Hex>,
    given: Given,
    position: Position,
}

impl<'a> Table<'a> {
    fn new(rng: &'a mut Rng) -> Self {
        let column = |column| ROWS.filter_map(move |row| Hex::new(column, row));
        Self {
            sketchy: one_in(rng, 4),
            arm: any(&[Arm::Ships, Arm::Ships, Arm::Troops], rng),
            rng,
            hexes: COLUMNS.flat_map(column).collect(),
            given: Given::default(),
            position: Position::default(),
        }
    }

    fn setup(mut self) -> Setup {
        self.map();
        self.cities();
        self.tables();
        self.clock();
        self.sieges();
        self.stacks();
        self.reserves();
        Setup {
            given: self.given,
            position: self.position,
            ..Setup::default()
        }
    }

    fn fact<T>(&mut self, value: T) -> Option<T> {
        (!self.sketchy || !one_in(self.rng, 4)).then_some(value)
    }

    fn hex(&mut self) -> Hex {
        any(&self.hexes, self.rng)
    }

    fn map(&mut self) {
        use Region::{CatholicNetherlands, Elsewhere, England, ProtestantNetherlands, Scotland};
        use Terrain::{Coastal, Land, Sea};
        let terrains = match self.arm {
            Arm::Ships => [Sea, Sea, Coastal, Coastal, Coastal, Land],
            Arm::Troops => [Sea, Coastal, Coastal, Coastal, Land, Land],
        };
        for hex in self.hexes.clone() {
            let terrain = any(&terrains, self.rng);
            let region = match hex.column() {
                _ if terrain == Sea || one_in(self.rng, 8) => Elsewhere,
                ..=26 => any(&[England, Scotland], self.rng),
                27 => any(&[England, ProtestantNetherlands, Elsewhere], self.rng),
                _ => any(&[CatholicNetherlands, ProtestantNetherlands], self.rng),
            };
            let mut facts = HexFacts::default();
            (facts.terrain, facts.region) = (self.fact(terrain), self.fact(region));
            facts.wind_area = Some(any(&["north", "south"], self.rng).into());
            facts.allows_siege = (terrain != Sea && one_in(self.rng, 4)).then(|| self.rng.bool());
            self.given.hexes.insert(hex, facts);
        }
        let beyond = any(&[Sea, Land], self.rng);
        self.given.other_terrain = (!self.sketchy).then_some(beyond);
    }

    fn cities(&mut self) {
        self.rng.shuffle(&mut self.hexes);
        for (name, hex) in CITIES.into_iter().zip(self.hexes.clone()) {
            let mut city = City::new(hex);
            let spanish = CITIES[..2].contains(&name);
            city.side = Some(if spanish {
                Side::Spanish
            } else {
                Side::English
            });
            city.port = spanish || !one_in(self.rng, 4);
            let (fortress, value) = (self.rng.bool(), self.rng.u16(4..=12));
            (city.fortress, city.activation_value) = (self.fact(fortress), self.fact(value));
            let facts = self.given.hexes.get_mut(&hex).unwrap();
            facts.terrain = Some(if city.port {
                Terrain::Coastal
            } else {
                Terrain::Land
            });
            facts.allows_siege = None;
            self.given.cities.insert(name.into(), city);
        }
        for name in AREAS {
            let mut hexes = vec![self.hex(), self.hex()];
            hexes.truncate(self.rng.usize(1..=2));
            hexes.dedup();
            let mut area = Area::default();
            area.hexes = self.fact(hexes);
            self.given.areas.insert(name.into(), area);
        }
    }

    fn tables(&mut self) {
        let rates = serde_json::json!({
            "west-edge": COLUMNS.start(),
            "disengage": { "spanish-shallow": 3, "allies": 4 },
            "revenue": { "english": 70, "spanish": 90 },
            "upkeep": { "land": 1, "deep-draft": 3, "shallow-sail": 2, "oared": 2, "barge": 1 },
            "victuals": { "price": 2, "coastal": 0, "shallow": 1 },
            "treasure-months-1588": ["june"],
            "trapped-besiegers": any(&[None, Some("eliminated"), Some("stay")], self.rng),
            "stranded-troops": any(&[None, Some("eliminated"), Some("carried")], self.rng),
        });
        let mut given: Given = serde_json::from_value(rates).unwrap();
        given.other_terrain = self.given.other_terrain;
        given.hexes = std::mem::take(&mut self.given.hexes);
        given.cities = std::mem::take(&mut self.given.cities);
        given.areas = std::mem::take(&mut self.given.areas);
        self.given = given;
        self.position.treasury.english = self.fact(200);
        self.position.treasury.spanish = self.fact(200);
        for fleet in ["howard", "drake", "medina", "recalde"] {
            let mut stores = Stores::new(self.rng.u16(..4), any(&[0, 1, 2, 3, 3], self.rng));
            stores.munitions = self.fact(stores.munitions).flatten();
            self.position.fleets.insert(fleet.into(), stores);
        }
    }

    fn clock(&mut self) {
        use Month::{April, August, July, June, May, October, September, Winter};
        let months = [April, May, June, July, August, September, October, Winter];
        for (turn, month) in (1..=16).zip(months.into_iter().cycle()) {
            let mut date = Date::default();
            (date.month, date.year) = (self.fact(month), Some(1587 + u16::from(turn > 8)));
            self.given.calendar.insert(turn, date);
        }
        let phases = match self.arm {
            Arm::Ships => [
                Phase::NavalMovement,
                Phase::NavalMovement,
                Phase::NavalCombat,
            ],
            Arm::Troops => [
                Phase::LandMovement,
                Phase::LandCombat,
                Phase::JointActivation,
            ],
        };
        let (phase, side) = (any(&phases, self.rng), any(&Side::ALL, self.rng));
        self.position.turn = any(&[3, 3, 4, 5, 6, 7, 8, 8, 9], self.rng);
        (self.position.phase, self.position.phasing) = (self.fact(phase), self.fact(side));
    }

    fn admits(&self, hex: Hex, arm: Arm) -> bool {
        let terrain = self.given.hexes.get(&hex).and_then(|facts| facts.terrain);
        terrain != Some([Terrain::Sea, Terrain::Land][usize::from(arm == Arm::Ships)])
    }

    fn counter(&mut self, side: Side, arm: Arm) -> Unit {
        use Kind::{Barge, DeepDraft, Oared, ShallowSail};
        use Nation::*;
        let nations: &[_] = match (side, arm) {
            (Side::English, Arm::Ships) => &[English, English, English, Dutch],
            (Side::Spanish, Arm::Ships) => &[Spanish, Spanish, Italian],
            (Side::English, Arm::Troops) => &[English, English, Dutch, ScottishProtestant],
            (Side::Spanish, Arm::Troops) => {
                &[Spanish, Walloon, German, ScottishCatholic, IrishRebel]
            }
        };
        let mut kind = any(
            &[DeepDraft, DeepDraft, DeepDraft, ShallowSail, Oared],
            self.rng,
        );
        let mut nation = any(nations, self.rng);
        if arm == Arm::Troops {
            kind = Kind::Land;
        } else if side == Side::Spanish && one_in(self.rng, 10) {
            (kind, nation) = (Barge, Walloon);
        }
        let full = self.rng.u16(2..=6);
        let mut unit = Unit::new(nation, kind, [full, full / 2]);
        if arm == Arm::Ships {
            let room = self.rng.u16(2..=8);
            unit.capacity = self.fact([room, room / 2].into());
        }
        unit
    }

    fn add(&mut self, unit: Unit) -> Name {
        let noun = if unit.kind == Kind::Land {
            "troops"
        } else {
            "ship"
        };
        let side = format!("{:?}", unit.nation.side()).to_lowercase();
        let name = Name::new(&format!("{side}-{noun}-{}", self.position.units.len()));
        self.position.units.insert(name.clone(), unit);
        name
    }

    /// One to three units of an arm, if the hex can hold them. Some ships carry troops.
    fn stack(&mut self, hex: Hex, side: Side, arm: Arm, relieving: bool) {
        let size = any(&[1, 1, 2, 2, 3], self.rng) * u8::from(self.admits(hex, arm));
        let (mut room, mut carrier) = (0, None);
        for _ in 0..size {
            let mut unit = self.counter(side, arm).at(hex);
            unit.relieving = relieving;
            if arm == Arm::Ships {
                let fleets = match side {
                    Side::English => ["howard", "drake"],
                    Side::Spanish => ["medina", "recalde"],
                };
                unit.fleet = Some(any(&fleets, self.rng).into());
                room += unit.capacity.as_ref().map_or(0, |steps| steps.0[0]);
            }
            carrier = Some(self.add(unit));
        }
        if room > 1 && one_in(self.rng, 3) {
            let mut cargo = self.counter(side, Arm::Troops);
            let full = self.rng.u16(2..=room);
            (cargo.strength, cargo.aboard) = ([full, full / 2].into(), carrier);
            cargo.relieving = relieving;
            self.add(cargo);
        }
    }

    fn is_empty(&self, hex: Hex) -> bool {
        self.position
            .units
            .values()
            .all(|unit| unit.hex != Some(hex))
    }

    /// Garrisons, some of them besieged, and some of those relieved. A few hexes are contested.
    fn sieges(&mut self) {
        for city in self.given.cities.clone().into_values() {
            let (hex, side) = (city.hex, city.side.unwrap());
            if one_in(self.rng, 3) {
                continue;
            }
            let fortress_port = city.port && city.fortress == Some(true);
            if !fortress_port || self.rng.bool() {
                self.stack(hex, side, Arm::Troops, false);
            }
            if self.is_empty(hex) || fortress_port && self.rng.bool() {
                self.stack(hex, side, Arm::Ships, false);
            }
            if one_in(self.rng, 3) {
                self.besiege(hex, side.enemy());
            }
        }
    }

    fn besiege(&mut self, hex: Hex, side: Side) {
        let mut ways: Vec<_> = hex.neighbours(Default::default()).collect();
        self.rng.shuffle(&mut ways);
        let mut arms = [Arm::Troops, Arm::Ships];
        self.rng.shuffle(&mut arms);
        let mut siege = None;
        for arm in arms.into_iter().take(any(&[1, 2, 2], self.rng)) {
            let way = ways
                .iter()
                .find(|&&way| self.admits(way, arm) && self.admits(hex, arm));
            let Some(&way) = way else { continue };
            let siege = siege.get_or_insert(Siege::new(side, way));
            let turn = self.position.turn - self.rng.u32(..=2);
            let record = (self.fact(turn), self.fact(way));
            match arm {
                Arm::Ships => (siege.ships_entered, siege.ships_from) = record,
                Arm::Troops => (siege.troops_entered, siege.troops_from) = record,
            }
            self.stack(hex, side, arm, false);
        }
        let Some(siege) = siege else { return };
        if one_in(self.rng, 8) {
            return self.position.contested.push(hex);
        }
        self.position.sieges.insert(hex, siege);
        if one_in(self.rng, 3) {
            self.stack(hex, side.enemy(), arms[0], true);
        }
    }

    fn stacks(&mut self) {
        for side in Side::ALL.into_iter().cycle().take(self.rng.usize(4..=8)) {
            let hex = self.hex();
            if self.is_empty(hex) {
                self.stack(hex, side, self.arm, false);
                if self.is_empty(hex) || one_in(self.rng, 3) {
                    let other = [Arm::Ships, Arm::Troops][usize::from(self.arm == Arm::Ships)];
                    self.stack(hex, side, other, false);
                }
            }
        }
    }

    /// Counters on the tracks, eliminated, or still to come.
    fn reserves(&mut self) {
        for _ in 0..4 {
            let (side, arm) = (
                any(&Side::ALL, self.rng),
                any(&[Arm::Ships, Arm::Troops], self.rng),
            );
            let mut unit = self.counter(side, arm);
            let tracks: &[_] = match (side, arm) {
                (Side::Spanish, Arm::Ships) => &["corunna", "malaga"],
                (Side::Spanish, Arm::Troops) => {
                    &["corunna", "catholic-netherlands", "lorraine", "germany"]
                }
                (Side::English, Arm::Ships) => &["dover"],
                (Side::English, Arm::Troops) => &["sluys", "protestant-netherlands"],
            };
            match self.rng.u8(..4) {
                0 => unit.eliminated = true,
                1 => {}
                _ => unit.track = Some(any(tracks, self.rng).into()),
            }
            self.add(unit);
        }
        let mut treasure = Unit::new(Nation::Spanish, Kind::DeepDraft, 1);
        treasure.treasure_fleet = true;
        if one_in(self.rng, 3) {
            let mut ships = self
                .position
                .units
                .values()
                .filter(|unit| unit.nation.side() == Side::Spanish);
            treasure.hex = ships
                .find(|unit| unit.fleet.is_some() && !unit.relieving)
                .and_then(|unit| unit.hex);
        }
        self.position.units.insert("treasure".into(), treasure);
    }
}
