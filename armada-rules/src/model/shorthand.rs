//! Constructors for the common steps, and what each step concerns.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::{Action, Hex, Name, Phase, Side, Site, Subject};

fn names(units: impl IntoIterator<Item = impl Into<Name>>) -> Vec<Name> {
    units.into_iter().map(Into::into).collect()
}

impl Action {
    /// [`Action::NextPhase`], within the present turn.
    pub fn next_phase(phase: Phase, phasing: Side) -> Self {
        Self::NextPhase {
            phase,
            turn: None,
            phasing: Some(phasing),
        }
    }

    /// [`Action::Sail`] by ordinary movement, with no heading.
    pub fn sail(units: impl IntoIterator<Item = impl Into<Name>>, to: Hex) -> Self {
        Self::Sail {
            units: names(units),
            to,
            wind: None,
            coastal: false,
        }
    }

    /// [`Action::March`].
    pub fn march(units: impl IntoIterator<Item = impl Into<Name>>, to: Hex) -> Self {
        Self::March {
            units: names(units),
            to,
        }
    }

    /// [`Action::Displace`].
    pub fn displace(units: impl IntoIterator<Item = impl Into<Name>>, to: Hex) -> Self {
        Self::Displace {
            units: names(units),
            to,
        }
    }

    /// [`Action::Spot`] by any lookout.
    pub fn spot(target: impl Into<Name>, roll: u8) -> Self {
        Self::Spot {
            target: target.into(),
            roll,
            by: None,
        }
    }

    /// [`Action::Intercept`] by all the ships that must go.
    pub fn intercept(target: impl Into<Name>, at: Hex) -> Self {
        Self::Intercept {
            target: target.into(),
            units: None,
            at,
            cut_off: Vec::new(),
        }
    }

    /// [`Action::Attack`], with no claim about the wind.
    pub fn attack(units: impl IntoIterator<Item = impl Into<Name>>, hex: Hex) -> Self {
        Self::Attack {
            units: names(units),
            hex,
            target: None,
            wind_bonus: Vec::new(),
            split_wind: false,
        }
    }

    /// [`Action::Disengage`] by the whole stack, which stays in its hex.
    pub fn disengage(roll: u8) -> Self {
        Self::Disengage {
            roll,
            units: None,
            to: None,
        }
    }

    /// [`Action::Resolve`] with one name for each step lost, and none lost by troops aboard.
    pub fn resolve(losses: impl IntoIterator<Item = impl Into<Name>>) -> Self {
        Self::Resolve {
            losses: names(losses),
            cargo_losses: Vec::new(),
        }
    }

    /// An [`Action::Adjust`] that puts units in a hex.
    pub fn place(
        reason: impl Into<String>,
        units: impl IntoIterator<Item = impl Into<Name>>,
        hex: Hex,
    ) -> Self {
        let place = units.into_iter().map(|unit| (unit.into(), hex)).collect();
        Self::adjust(reason.into(), place, Vec::new(), BTreeMap::new())
    }

    /// An [`Action::Adjust`] that eliminates units.
    pub fn eliminate(
        reason: impl Into<String>,
        units: impl IntoIterator<Item = impl Into<Name>>,
    ) -> Self {
        Self::adjust(
            reason.into(),
            BTreeMap::new(),
            names(units),
            BTreeMap::new(),
        )
    }

    /// An [`Action::Adjust`] by which a side gains ducats, or with a minus loses them.
    pub fn ducats(reason: impl Into<String>, side: Side, change: i64) -> Self {
        Self::adjust(
            reason.into(),
            BTreeMap::new(),
            Vec::new(),
            [(side, change)].into(),
        )
    }

    fn adjust(
        reason: String,
        place: BTreeMap<Name, Hex>,
        eliminate: Vec<Name>,
        ducats: BTreeMap<Side, i64>,
    ) -> Self {
        Self::Adjust {
            reason,
            place,
            track: BTreeMap::new(),
            damage: Vec::new(),
            eliminate,
            remove: Vec::new(),
            detach: Vec::new(),
            attach: BTreeMap::new(),
            stores: BTreeMap::new(),
            ducats,
            control: BTreeMap::new(),
        }
    }

    /// The pieces and places that it names, each once.
    pub fn subjects(&self) -> Vec<Subject> {
        let named = Named::default();
        let Named(mut subjects) = match self {
            Self::NextPhase { .. } | Self::EnterSiege => named,
            Self::Sail { units, to, .. }
            | Self::March { units, to }
            | Self::Displace { units, to } => named.units(units).hexes([to]),
            Self::RollWind {
                units,
                losses,
                cargo_losses,
                ..
            } => named.units(units).units(losses).units(cargo_losses),
            Self::Embark { units, ship } => named.units(units).units([ship]),
            Self::Disembark { units, to: hex } | Self::Activate { units, hex, .. } => {
                named.units(units).hexes(hex)
            }
            Self::Spot { target, by, .. } => named.units([target]).units(by),
            Self::Intercept {
                target,
                units,
                at,
                cut_off,
            } => named
                .units([target])
                .units(units.iter().flatten())
                .units(cut_off)
                .hexes([at]),
            Self::Attack {
                units, hex, target, ..
            } => named.units(units).units(target).hexes([hex]),
            Self::Disengage { units, to, .. } => named.units(units.iter().flatten()).hexes(to),
            Self::Resolve {
                losses,
                cargo_losses,
            } => named.units(losses).units(cargo_losses),
            Self::LiftSiege { hex, to, ships_to } => named.hexes([hex, to]).hexes(ships_to),
            Self::Capture { city: site, .. } | Self::Overrun { track: site } => named.sites([site]),
            Self::Build { units, track, .. } => named.units(units).sites([track]),
            Self::Advance { units, .. }
            | Self::RemoveThird { units, .. }
            | Self::Repair { units, .. } => named.units(units),
            Self::Deactivate { ports, .. } => {
                named.units(ports.values().flatten()).sites(ports.keys())
            }
            Self::Maintain { units, .. } => named.units(units.iter().flatten()),
            Self::PlaceTreasureFleet { unit, hex } => named.units([unit]).hexes([hex]),
            Self::CombineFleets { fleet, into } => named.fleets([fleet, into]),
            Self::Victual { fleet, .. } | Self::Purchase { fleet, .. } => named.fleets([fleet]),
            Self::Adjust {
                place,
                track,
                damage,
                eliminate,
                remove,
                detach,
                attach,
                stores,
                control,
                ..
            } => named
                .units(place.keys().chain(track.keys()).chain(attach.keys()))
                .units([damage, eliminate, remove, detach].into_iter().flatten())
                .fleets(attach.values().chain(stores.keys()))
                .hexes(place.values())
                .sites(track.values().chain(control.keys())),
        };
        let mut seen = BTreeSet::new();
        subjects.retain(|subject| seen.insert(subject.clone()));
        subjects
    }
}

#[derive(Default)]
struct Named(Vec<Subject>);

impl Named {
    fn and<'t, T: Clone + 't>(
        mut self,
        kind: fn(T) -> Subject,
        more: impl IntoIterator<Item = &'t T>,
    ) -> Self {
        self.0.extend(more.into_iter().cloned().map(kind));
        self
    }

    fn units<'t>(self, more: impl IntoIterator<Item = &'t Name>) -> Self {
        self.and(Subject::Unit, more)
    }

    fn fleets<'t>(self, more: impl IntoIterator<Item = &'t Name>) -> Self {
        self.and(Subject::Fleet, more)
    }

    fn hexes<'t>(self, more: impl IntoIterator<Item = &'t Hex>) -> Self {
        self.and(Subject::Hex, more)
    }

    fn sites<'t>(self, more: impl IntoIterator<Item = &'t Site>) -> Self {
        self.and(Subject::Site, more)
    }
}
