//! A game as one nation may know it.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use serde::Serialize;

use super::Game;
use crate::model::nations;
use crate::state::ByNation;
use crate::{
    Act, Action, Clock, Effect, Fort, LandUnit, Money, Name, Nation, Order, Outcome, Pair, Port,
    Position, Ship, Standing, Territory, Turn, Year,
};

/// What one nation may know: the public part of the position, and its own secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct View {
    /// The nation whose view it is.
    pub side: Nation,
    /// The present turn.
    pub turn: Turn,
    /// The present year, if it has been given.
    pub year: Option<Year>,
    /// The pairs of nations at war.
    pub wars: Vec<Pair>,
    /// The pairs of allies.
    pub alliances: Vec<Pair>,
    /// Every running clock.
    pub clocks: Vec<Clock>,
    /// The diplomatic acts already entered in this turn.
    pub this_turn: Vec<Act>,
    /// The territories that nobody holds.
    pub unheld: BTreeMap<Name, Territory>,
    /// What is known of each nation.
    pub nations: BTreeMap<Nation, NationView>,
}

/// What is known of one nation. Each optional field is `None` to every other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct NationView {
    /// Its balance of chips.
    pub chips: i32,
    /// Its row of the victory chart.
    pub standing: Standing,
    /// The spaces that count towards its territory bonus.
    pub spaces: u32,
    /// The GP that it holds against each other nation.
    pub gp: BTreeMap<Nation, u32>,
    /// Its money.
    pub treasury: Option<Money>,
    /// Its national income.
    pub income: Option<Money>,
    /// Whether it has collected this turn's income.
    pub has_collected: Option<bool>,
    /// Its battle supply points.
    pub supply_points: Option<u32>,
    /// Its land units of each kind.
    pub land: Option<BTreeMap<LandUnit, u32>>,
    /// What it has on order.
    pub pending: Option<Vec<Order>>,
    /// Its ships.
    pub ships: Option<BTreeMap<Name, Ship>>,
    /// Its forts.
    pub forts: Option<BTreeMap<Name, Fort>>,
    /// Its ports.
    pub ports: Option<BTreeMap<Name, Port>>,
    /// Its territories.
    pub territories: Option<BTreeMap<Name, Territory>>,
}

impl Game {
    /// What a nation may know. Another's money, orders, forces and places are unknown, not zero.
    pub fn view(&self, side: Nation) -> View {
        let position = self.position();
        // Its own names for its pieces, which tell of no namesake.
        let own = self.setup_for(side).position;
        let known = |nation| (nation, self.nation_view(&own, nation, nation == side));
        View {
            side,
            turn: position.turn,
            year: position.year,
            nations: nations().map(known).collect(),
            unheld: those(&position.territories, |land| land.nation.is_none()),
            wars: position.wars,
            alliances: position.alliances,
            clocks: self.clocks().to_vec(),
            this_turn: position.this_turn,
        }
    }

    fn nation_view(&self, position: &Position, nation: Nation, own: bool) -> NationView {
        let power = &self.state.powers[nation];
        let others = nations().filter(|&other| other != nation);
        let ships = position.ships.iter().flatten();
        NationView {
            chips: self.chips(nation),
            standing: self.standing(nation),
            spaces: self.spaces(nation),
            gp: others.map(|other| (other, power.gp[other])).collect(),
            treasury: own.then(|| self.treasury(nation)),
            income: own.then_some(power.income),
            has_collected: own.then_some(power.collected.is_some()),
            supply_points: own.then_some(power.supply_points),
            land: own.then(|| {
                LandUnit::ALL
                    .iter()
                    .map(|&unit| (unit, power.land[unit]))
                    .collect()
            }),
            pending: own.then(|| {
                let holdings = position.nations.get(&nation);
                holdings
                    .and_then(|own| own.pending.clone())
                    .unwrap_or_default()
            }),
            ships: own.then(|| those(ships, |ship| ship.nation == nation)),
            forts: own.then(|| those(&position.forts, |fort| fort.nation == nation)),
            ports: own.then(|| those(&position.ports, |port| port.nation == nation)),
            territories: own
                .then(|| those(&position.territories, |held| held.nation == Some(nation))),
        }
    }
}

impl Outcome {
    /// What a nation may be told of the step `action`, of which this is the outcome: the effects
    /// that it may know, and no clause that would give away another.
    #[must_use]
    pub fn known_to(&self, viewer: Nation, action: &Action) -> Self {
        let (effects, hidden): (Vec<_>, Vec<_>) = self
            .effects()
            .partition(|effect| effect.is_known_to(viewer));
        let [shown, hidden] = [&effects, &hidden].map(|effects| {
            effects
                .iter()
                .filter_map(Effect::telltale)
                .collect::<BTreeSet<_>>()
        });
        let is_told = |clause: &_| {
            action.is_known_to(viewer) && (shown.contains(clause) || !hidden.contains(clause))
        };
        Self {
            cites: self.cites().filter(is_told).collect(),
            effects,
            unsaid: ByNation::default(),
        }
    }
}

fn those<'a, T: Clone + 'a>(
    pieces: impl IntoIterator<Item = (&'a Name, &'a T)>,
    is_own: impl Fn(&T) -> bool,
) -> BTreeMap<Name, T> {
    let own = pieces.into_iter().filter(|(_, piece)| is_own(piece));
    own.map(|(name, piece)| (name.clone(), piece.clone()))
        .collect()
}
