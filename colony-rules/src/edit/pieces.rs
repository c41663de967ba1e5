//! Setting and removing ships, forts, ports and territories.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::Editor;
use crate::{
    Effect, Fault, Fort, MAX_PIECES, Name, Overrides, PieceKind, Ship, ShipChange, charts,
};

impl Editor {
    pub(super) fn set_pieces(&mut self, values: &Overrides) {
        let named =
            values.ships.len() + values.forts.len() + values.ports.len() + values.territories.len();
        if named > MAX_PIECES {
            return self.fault("ships", Fault::TooManyPieces);
        }
        for (name, change) in &values.ships {
            self.set_ship(name, change);
        }
        for (name, &fort) in &values.forts {
            if self.stands("forts", name, PieceKind::Ship, fort.damage, fort.full_ch()) {
                let (ch, least) = (fort.full_ch(), charts::fort(fort.kind).ch);
                if ch < least {
                    let key = format_args!("forts.{}.ch", name.as_key());
                    self.fault(
                        key,
                        Fault::FortTooSmall {
                            name: name.clone(),
                            ch,
                            least,
                        },
                    );
                }
                self.emit(Effect::FortSet {
                    name: name.clone(),
                    fort: Fort {
                        ch: Some(fort.full_ch()),
                        ..fort
                    },
                });
            }
        }
        for (name, &port) in &values.ports {
            if let Some(ch) = self.port_ch.filter(|&ch| (1..=port.damage).contains(&ch)) {
                let fault = Fault::NoChLeft {
                    name: name.clone(),
                    damage: port.damage,
                    ch,
                };
                self.fault(format_args!("ports.{}", name.as_key()), fault);
            }
            self.emit(Effect::PortSet {
                name: name.clone(),
                port,
            });
        }
        for (name, &territory) in &values.territories {
            self.emit(Effect::TerritorySet {
                name: name.clone(),
                territory,
            });
        }
        if self.state.pieces() > MAX_PIECES {
            self.fault("ships", Fault::TooManyPieces);
        }
        self.refuse_ordered_namesakes();
        self.refuse_work_for_others();
    }

    pub(super) fn remove_piece(&mut self, kind: PieceKind, name: &Name) {
        match self.state.owner(kind, name) {
            Some(_) => self.emit(Effect::Removed {
                kind,
                piece: name.clone(),
            }),
            None => self.fault(
                "ships",
                Fault::NoSuch {
                    kind,
                    name: name.clone(),
                },
            ),
        }
    }

    fn set_ship(&mut self, name: &Name, change: &ShipChange) {
        let new = || Some(Ship::new(change.nation?, change.kind?));
        let Some(old) = self.state.navy.ship(name).or_else(new) else {
            return self.fault(
                "ships",
                Fault::NoSuch {
                    kind: PieceKind::Ship,
                    name: name.clone(),
                },
            );
        };
        let nation = change.nation.unwrap_or(old.nation);
        let ship = Ship {
            nation,
            kind: change.kind.unwrap_or(old.kind),
            damage: change.damage.unwrap_or(old.damage),
            fleet: change
                .fleet
                .clone()
                .or(old.fleet.filter(|_| nation == old.nation)),
            zones_moved: change.zones_moved.unwrap_or(old.zones_moved),
        };
        if self.stands(
            "ships",
            name,
            PieceKind::Fort,
            ship.damage,
            charts::ship(ship.kind).ch,
        ) {
            self.emit(Effect::ShipSet {
                name: name.clone(),
                ship,
            });
        }
    }

    /// Whether a ship or fort has CH left, and a name that no piece of the rival kind has.
    fn stands(&mut self, table: &str, name: &Name, rival: PieceKind, damage: u32, ch: u32) -> bool {
        let fault = if self.state.owner(rival, name).is_some() {
            Fault::NameTaken { name: name.clone() }
        } else if damage >= ch {
            Fault::NoChLeft {
                name: name.clone(),
                damage,
                ch,
            }
        } else {
            return true;
        };
        self.fault(format_args!("{table}.{}", name.as_key()), fault);
        false
    }

    /// Work on a fort or port is its owner's to order. A territory can be captured after the order.
    fn refuse_work_for_others(&mut self) {
        let strays = self.state.orders.iter().filter_map(|&(nation, ref order)| {
            let (kind, name) = order.item.works_on().zip(order.name.clone())?;
            let owner = self.state.owner(kind, &name)?;
            (owner != nation && kind != PieceKind::Territory).then_some((
                nation,
                Fault::NotOwner {
                    name,
                    owner,
                    nation,
                },
            ))
        });
        for (nation, fault) in strays.collect::<Vec<_>>() {
            self.fault_in(nation, "pending", fault);
        }
    }

    /// Each new piece on order must have a name of its own when it arrives.
    fn refuse_ordered_namesakes(&mut self) {
        let mut seen = BTreeSet::new();
        let clashes = self.state.orders.iter().filter_map(|(nation, order)| {
            let (kind, name) = order.item.makes().zip(order.name.as_ref())?;
            let alone = order.count == 1 && seen.insert((kind.namesakes(), name));
            (!alone || self.state.name_in_play(kind, name)).then(|| (*nation, name.clone()))
        });
        for (nation, name) in clashes.collect::<Vec<_>>() {
            self.fault_in(nation, "pending", Fault::NameTaken { name });
        }
    }
}
