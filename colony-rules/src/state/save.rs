//! The state as a `Position`.

use alloc::collections::BTreeMap;

use super::register::Register;
use super::{State, Survey, Worth};
use crate::model::nations;
use crate::{Ban, Clock, Holdings, LandUnit, Name, Nation, Position, Treaty, Tribute, Unstated};

impl State {
    pub fn position(&self) -> Position {
        let ships = self.navy.hulls().iter();
        let listed = self.listed();
        let mut position = Position {
            turn: self.turn,
            year: self.year,
            wars: self.wars.iter().collect(),
            alliances: self.alliances.iter().collect(),
            this_turn: self.acts.clone(),
            nations: nations()
                .map(|nation| (nation, self.holdings(nation, listed[nation])))
                .collect(),
            ships: Some(
                ships
                    .filter_map(|(name, _)| Some((name.clone(), self.navy.ship(name)?)))
                    .collect(),
            ),
            forts: by_name(&self.forts),
            ports: by_name(&self.ports),
            territories: by_name(&self.territories),
            ..Position::default()
        };
        for &clock in &self.clocks {
            match clock {
                Clock::Pact { between, until } => position.pacts.push(Treaty { between, until }),
                Clock::EnforcedPeace { between, until } => {
                    position.enforced_peace.push(Treaty { between, until })
                }
                Clock::AllianceBar { between, until } => {
                    position.alliance_bars.push(Treaty { between, until })
                }
                Clock::Tribute {
                    payer,
                    payee,
                    percent,
                    from,
                    until,
                } => {
                    position.tributes.push(Tribute {
                        payer,
                        payee,
                        percent,
                        from: Some(from),
                        until,
                    });
                }
                Clock::Ban {
                    nation,
                    on,
                    from,
                    until,
                } => position.bans.push(Ban {
                    nation,
                    on,
                    from: Some(from),
                    until,
                }),
            }
        }
        position
    }

    fn holdings(&self, nation: Nation, listed: Worth) -> Holdings {
        let (account, score, power) = (
            self.accounts[nation],
            self.scores[nation],
            self.powers[nation],
        );
        let others = nations().filter(|&other| other != nation);
        let spaces = account.spaces.saturating_sub(listed.spaces);
        let (unsaid, points) = (account.unsaid, score.points - listed.points);
        let (land_gained, land_lost) = unsaid.spaces.changes();
        Holdings {
            unstated: Unstated {
                chips: unsaid.chips.then_some(account.chips),
                treasury: unsaid.treasury.then_some(account.treasury),
                points: unsaid.points.then_some(points),
                spaces: (unsaid.spaces != Survey::Current).then_some(spaces),
                land_gained,
                land_lost,
            },
            chips: Some(account.chips),
            below_floor: Some(account.below_floor),
            treasury: Some(account.treasury),
            income: Some(power.income),
            collected: power.collected,
            spaces: Some(spaces),
            points: Some(points),
            victory_level: Some(score.victory_level),
            ending_level: Some(score.ending_level),
            supply_points: Some(power.supply_points),
            pending: Some(self.pending(nation).cloned().collect()),
            land: LandUnit::ALL
                .iter()
                .map(|&unit| (unit, power.land[unit]))
                .collect(),
            gp: others.map(|other| (other, power.gp[other])).collect(),
        }
    }
}

fn by_name<T: Copy>(register: &Register<T>) -> BTreeMap<Name, T> {
    register
        .iter()
        .map(|(name, piece)| (name.clone(), piece))
        .collect()
}
