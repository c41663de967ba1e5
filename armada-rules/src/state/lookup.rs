//! The one way in which a rule reads a fact that the caller may have left out.
//!
//! A rule may ask for what it does not find here, or go on without it. Either way the gap is
//! noted, and `Game::rule` names it as an assumption if some value of it would change the ruling.

use core::ops::Range;

use super::survey::is_on_rim;
use crate::packing::Budget;
use crate::sheet::figures;
use crate::state::{Doubts, Facts, Holder, Id, Piece, Slot, State, Survey};
use crate::{
    Arm, Basis, City, Clause, DisengageRolls, Hex, Month, Name, Need, Phase, Region, Side, Siege,
    Site, Store, StrandedTroops, Terrain, TrappedBesiegers, UpkeepRates, VictualRates,
};

#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    pub facts: &'a Facts,
    pub state: &'a State,
    survey: &'a Survey,
    doubts: Option<&'a Doubts<'a>>,
}

/// The sums to try for ducats that are not given: none, and plenty.
const DUCATS: [u32; 2] = [0, u32::MAX / 4];

fn unstated(need: Need) -> Basis {
    Basis::Unstated { fact: need }
}

impl<'a> Lookup<'a> {
    #[inline]
    pub fn new(facts: &'a Facts, survey: &'a Survey, state: &'a State) -> Self {
        Self {
            facts,
            state,
            survey,
            doubts: None,
        }
    }

    pub fn doubting(self, doubts: &'a Doubts<'a>) -> Self {
        Self {
            doubts: Some(doubts),
            ..self
        }
    }

    /// The same facts, for a reader that a gap is nothing to.
    pub fn as_stated(self) -> Self {
        Self {
            doubts: None,
            ..self
        }
    }

    /// The same facts, in the position that a step has reached.
    pub fn in_state<'s>(self, state: &'s State) -> Lookup<'s>
    where
        'a: 's,
    {
        Lookup { state, ..self }
    }

    #[inline]
    fn read<T: Copy>(
        &self,
        stated: Option<T>,
        values: &[T],
        gap: impl FnOnce() -> Basis,
    ) -> Option<T> {
        self.read_among(stated, values, |_| true, gap)
    }

    /// The same, where the position rules some values out.
    #[inline]
    fn read_among<T: Copy>(
        &self,
        stated: Option<T>,
        values: &[T],
        is_possible: impl Fn(T) -> bool,
        gap: impl FnOnce() -> Basis,
    ) -> Option<T> {
        stated.or_else(|| self.doubts?.meet(gap(), values, is_possible))
    }
}

/// Hexes.
impl<'a> Lookup<'a> {
    #[inline]
    pub fn terrain(&self, hex: Hex, clause: Clause) -> Option<Terrain> {
        self.terrain_or(hex, || unstated(Need::Terrain { hex, clause }))
    }

    /// The same, for a rule that says in its own words what it makes of a hex that has none.
    #[inline]
    pub fn terrain_or(&self, hex: Hex, gap: impl FnOnce() -> Basis) -> Option<Terrain> {
        let stated = self.survey.land(hex).terrain;
        stated.or_else(|| self.doubts.and_then(|_| self.doubtful_terrain(hex, gap())))
    }

    #[cold]
    fn doubtful_terrain(&self, hex: Hex, gap: Basis) -> Option<Terrain> {
        if self.port(hex).is_some() {
            return Some(Terrain::Coastal);
        }
        let is_possible = |terrain: Terrain| {
            let mut units = self.state.at(hex).filter(|unit| !unit.is_cargo());
            let is_dry =
                self.facts.ground(hex).city.is_some() || self.state.besieger(hex).is_some();
            units.all(|unit| terrain.admits(unit.kind.arm()))
                && !(is_dry && terrain == Terrain::Sea)
        };
        let values = [Terrain::Sea, Terrain::Coastal, Terrain::Land];
        let own = self.read_among(None, &values, is_possible, || gap);
        // Several hexes may decide a step together, though none does by itself.
        let suits_all = |terrain: Terrain| {
            let mut units = self
                .state
                .pieces()
                .filter(|unit| !unit.is_cargo() && !terrain.admits(unit.kind.arm()));
            units.all(|unit| !unit.hex().is_some_and(|hex| self.takes_other_terrain(hex)))
        };
        let other = || self.read_among(None, &values, suits_all, || Basis::NoOtherTerrain {});
        own.or_else(|| self.takes_other_terrain(hex).then(other)?)
    }

    /// Whether a hex has its terrain only from `other-terrain`.
    pub fn has_other_terrain(&self, hex: Hex) -> bool {
        let own = self
            .survey
            .given
            .hexes
            .get(&hex)
            .and_then(|known| known.terrain);
        own.is_none()
            && self.survey.land(hex).terrain.is_some()
            && self.facts.ground(hex).city.is_none()
    }

    fn takes_other_terrain(&self, hex: Hex) -> bool {
        self.survey.land(hex).terrain.is_none()
            && self.facts.ground(hex).city.is_none()
            && !is_on_rim(&self.survey.given, hex)
    }

    /// The terrain that keeps an arm out of a hex, if any does.
    #[inline]
    pub fn barrier(&self, hex: Hex, arm: Arm, clause: Clause) -> Option<Terrain> {
        let terrain = if self.is_beyond_rim(hex) {
            self.terrain_or(hex, || Basis::OffTheMap { hex })
                .or(Some(Terrain::OffMap))
        } else {
            self.terrain(hex, clause)
        };
        terrain.filter(|terrain| !terrain.admits(arm))
    }

    #[inline]
    fn is_beyond_rim(&self, hex: Hex) -> bool {
        is_on_rim(&self.survey.given, hex)
            && self.facts.ground(hex).city.is_none()
            && self.state.at(hex).next().is_none()
    }

    /// A hex's country. The open sea is in none.
    pub fn region(&self, hex: Hex, clause: Clause) -> Option<Region> {
        let at_sea = || (self.terrain(hex, clause)? == Terrain::Sea).then_some(Region::Elsewhere);
        let stated = self.survey.land(hex).region.or_else(at_sea);
        self.read(stated, Region::ALL, || {
            unstated(Need::Region { hex, clause })
        })
    }

    /// Whether troops may enter siege in a hex. In a city they are taken to.
    pub fn allows_siege(&self, hex: Hex) -> Option<bool> {
        let stated = self
            .survey
            .given
            .hexes
            .get(&hex)
            .and_then(|known| known.allows_siege);
        let in_city = self.facts.ground(hex).city.map(|_| true);
        self.read(stated, &[false], || Basis::CityStandsSiege { hex })
            .or(in_city)
    }

    pub fn wind_area(&self, hex: Hex) -> Option<&'a Name> {
        self.survey.given.hexes.get(&hex)?.wind_area.as_ref()
    }

    /// The wind areas that are given for printed hexes of the merged sea area.
    pub fn merged_wind_areas(&self) -> impl Iterator<Item = &'a Name> + use<'a> {
        let hexes = self.survey.given.hexes.iter();
        hexes
            .filter(|(hex, _)| hex.is_in_merged_sea_area())
            .filter_map(|(_, known)| known.wind_area.as_ref())
    }

    /// The hexes of the west edge that are given a terrain of their own.
    pub fn charted_west_edge(&self) -> impl Iterator<Item = Hex> + use<'a> {
        let given = &self.survey.given;
        given
            .hexes
            .iter()
            .filter(|(hex, known)| Some(hex.column()) == given.west_edge && known.terrain.is_some())
            .map(|(&hex, _)| hex)
    }
}

/// Cities, each by its slot.
impl<'a> Lookup<'a> {
    #[inline]
    fn city(&self, slot: Id) -> Option<&'a City> {
        self.survey.cities.get(usize::from(slot))?.as_ref()
    }

    /// A slot's hex, if it is a port.
    pub fn port_hex(&self, slot: Id) -> Option<Hex> {
        let city = self.city(slot)?;
        let inland = self.survey.land(city.hex).terrain == Some(Terrain::Land);
        let stated = (city.port || city.portless || inland).then_some(city.port);
        let gap = || Basis::NoPortGiven {
            city: self.facts.site(slot),
        };
        self.read(stated, &[true], gap)?.then_some(city.hex)
    }

    pub fn is_port(&self, slot: Id) -> bool {
        self.port_hex(slot).is_some()
    }

    /// The port in a hex.
    #[inline]
    pub fn port(&self, hex: Hex) -> Option<Id> {
        self.facts
            .ground(hex)
            .city
            .filter(|&slot| self.is_port(slot))
    }

    pub fn fortress(&self, slot: Id, clause: Clause) -> Option<bool> {
        let gap = || {
            unstated(Need::Fortress {
                port: self.facts.site(slot),
                clause,
            })
        };
        self.read(self.city(slot)?.fortress, &[false, true], gap)
    }

    /// The side whose country a city is in.
    pub fn country(&self, slot: Id) -> Option<Side> {
        let city = self
            .city(slot)
            .filter(|city| city.side.is_some() || !city.neutral)?;
        self.read(city.side, &Side::ALL, || Basis::TakenAsNeutral {
            city: self.facts.site(slot),
        })
    }

    /// The side that holds a city.
    #[inline]
    pub fn holder(&self, slot: Id) -> Option<Side> {
        let control = self.state.control.get(usize::from(slot))?;
        control.or_else(|| self.country(slot))
    }

    /// The figure that the map prints.
    pub fn activation_value(&self, slot: Id) -> Option<u16> {
        let gap = || {
            unstated(Need::ActivationValue {
                port: self.facts.site(slot),
            })
        };
        self.read(self.city(slot)?.activation_value, &[0, u16::MAX], gap)
    }

    /// Where a slot's units may appear. Lorraine's are taken to appear in the hex of 9.12.
    pub fn activation_hexes(&self, slot: Id) -> Option<&'a [Hex]> {
        const ELSEWHERE: &[Hex] = &[Hex::printed(30, 18)];
        let Slot { site, hexes, .. } = self.facts.slots.get(slot);
        if site.as_str() != Site::LORRAINE {
            return hexes.as_deref();
        }
        let gap = || Basis::LorraineHasOneHex {};
        self.read(hexes.as_deref(), &[ELSEWHERE], gap)
            .or(Some(&[figures::LORRAINE]))
    }
}

/// The position.
impl Lookup<'_> {
    #[inline]
    pub fn phase(&self, clause: Clause) -> Option<Phase> {
        let is_possible = |phase| {
            phase != Phase::Financial
                && (phase == Phase::NavalMovement || !self.state.pieces().any(Piece::is_sought))
        };
        self.read_among(self.state.phase, Phase::ALL, is_possible, || {
            unstated(Need::Phase { clause })
        })
    }

    #[inline]
    pub fn phasing(&self, clause: Clause) -> Option<Side> {
        let is_possible = |side| {
            let mut sought = self.state.pieces().filter(|ship| ship.is_sought());
            sought.all(|ship| ship.side() == side)
        };
        self.read_among(self.state.phasing, &Side::ALL, is_possible, || {
            unstated(Need::Phasing { clause })
        })
    }

    /// The phase and the phasing side, for our own checks of a step's sense. Where one is left out,
    /// the step itself shows what it is.
    #[inline]
    pub fn moment(&self) -> (Option<Phase>, Option<Side>) {
        (self.state.phase, self.state.phasing)
    }

    /// Whether it is this phase, or the phase is not known.
    #[inline]
    pub fn may_be(&self, phase: Phase, clause: Clause) -> bool {
        self.phase(clause).is_none_or(|present| present == phase)
    }

    pub fn treasury(&self, side: Side) -> Option<u32> {
        self.read(self.state.treasury.of(side), &DUCATS, || {
            unstated(Need::Treasury { side })
        })
    }

    #[inline]
    pub fn stores(&self, holder: Holder, store: Store, clause: Clause) -> Option<u16> {
        let gap = || unstated(self.facts.need_of_stores(holder, store, clause));
        self.read(self.state.stores(holder).of(store), &[0, 1], gap)
    }

    /// A ship's Transport Capacity. A rule asks for it wherever troops might not fit.
    #[inline]
    pub fn capacity(&self, ship: &Piece) -> Option<u16> {
        self.facts.step(ship.id, ship.lost.into())?.capacity
    }

    /// The turn in which a besieger's ships came.
    pub fn ships_entered(&self, hex: Hex, siege: &Siege) -> Option<u32> {
        let gap = || unstated(Need::ShipsEntered { hex });
        self.read(siege.ships_entered, &[1, self.state.turn], gap)
    }

    /// The hex by which a besieger's arm came, for a step that takes it to `to`.
    pub fn way_in(&self, hex: Hex, siege: &Siege, arm: Arm, to: Hex) -> Option<Hex> {
        self.read(siege.way_in(arm), &[to], || {
            unstated(Need::WayIn { hex, arm })
        })
    }
}

/// The rulebook's calendar and tables. A rule asks for any figure of a table that it uses.
impl<'a> Lookup<'a> {
    pub fn revenue(&self, side: Side) -> Option<u32> {
        self.read(self.survey.given.revenue.of(side), &DUCATS, || {
            unstated(Need::Revenue { side })
        })
    }

    pub fn all_cities(&self) -> Option<bool> {
        self.survey.given.all_cities
    }

    /// The turns that have an entry in the calendar.
    pub fn dated(&self, turns: Range<u32>) -> impl DoubleEndedIterator<Item = u32> + use<'a> {
        self.survey
            .given
            .calendar
            .range(turns)
            .map(|(&turn, _)| turn)
    }

    pub fn month(&self, turn: u32, clause: Clause) -> Option<Month> {
        let stated = self
            .survey
            .given
            .calendar
            .get(&turn)
            .and_then(|date| date.month);
        self.read(stated, Month::ALL, || {
            unstated(Need::Month { turn, clause })
        })
    }

    pub fn year(&self, turn: u32, clause: Clause) -> Option<u16> {
        let stated = self
            .survey
            .given
            .calendar
            .get(&turn)
            .and_then(|date| date.year);
        let years = [figures::FIRST_YEAR, figures::SECOND_YEAR];
        self.read(stated, &years, || unstated(Need::Year { turn, clause }))
    }

    pub fn west_edge(&self) -> Option<u8> {
        self.survey.given.west_edge
    }

    pub fn treasure_months_1588(&self) -> Option<&'a [Month]> {
        self.survey.given.treasure_months_1588.as_deref()
    }

    pub fn disengage(&self) -> DisengageRolls {
        self.survey.given.disengage
    }

    pub fn upkeep(&self) -> UpkeepRates {
        self.survey.given.upkeep
    }

    pub fn victuals(&self) -> VictualRates {
        self.survey.given.victuals
    }

    pub fn trapped_besiegers(&self) -> Option<TrappedBesiegers> {
        self.survey.given.trapped_besiegers
    }

    pub fn stranded_troops(&self) -> Option<StrandedTroops> {
        self.survey.given.stranded_troops
    }

    /// The work that one ruling may spend on searching. One that only tries a value gets little.
    pub fn search_limit(&self) -> u32 {
        let limit = Budget::new(self.survey.given.search_limit).left();
        match self.doubts {
            Some(Doubts::Trying(_)) => limit.min(Budget::TRIAL),
            _ => limit,
        }
    }

    /// The bound that the search with this fingerprint has reached before.
    pub fn searched(&self, fingerprint: &str) -> Option<u32> {
        self.survey.given.searched.get(fingerprint).copied()
    }
}
