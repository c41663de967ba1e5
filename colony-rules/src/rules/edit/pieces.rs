//! Setting and removing ships, forts and ports.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::editor::Editor;
use crate::{
    Effect, Fault, Fort, FortChange, MAX_PIECES, Name, Nation, Overrides, PieceKind, Port,
    PortChange, Ship, ShipChange, charts,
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
        for (name, &change) in &values.forts {
            self.set_fort(name, change);
        }
        for (name, &change) in &values.ports {
            self.set_port(name, change);
        }
        self.set_territories(&values.territories);
        if self.state.pieces() > MAX_PIECES {
            self.fault("ships", Fault::TooManyPieces);
        }
        self.refuse_ordered_namesakes();
        self.refuse_work_for_others();
    }

    pub(super) fn remove_piece(&mut self, kind: PieceKind, name: &Name) {
        if let Some(nation) = self.found(kind, name, self.state.owner(kind, name)) {
            self.emit(Effect::Removed {
                kind,
                piece: name.clone(),
                nation,
            });
        }
    }

    /// Passes on a piece, or records that there is none of this name.
    pub(super) fn found<T>(&mut self, kind: PieceKind, name: &Name, piece: Option<T>) -> Option<T> {
        if piece.is_none() {
            self.fault(
                "ships",
                Fault::NoSuch {
                    kind,
                    name: name.clone(),
                },
            );
        }
        piece
    }

    /// The nation that loses a piece which goes to this one.
    fn loser(&self, kind: PieceKind, name: &Name, to: Nation) -> Option<Nation> {
        self.state.owner(kind, name).filter(|&owner| owner != to)
    }

    fn set_ship(&mut self, name: &Name, change: &ShipChange) -> Option<()> {
        let new = || Some(Ship::new(change.nation?, change.kind?));
        let old = self.found(
            PieceKind::Ship,
            name,
            self.state.navy.ship(name).or_else(new),
        )?;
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
            PieceKind::Ship,
            name,
            ship.damage,
            charts::ship(ship.kind).ch,
        ) {
            self.emit(Effect::ShipSet {
                name: name.clone(),
                ship,
                from: self.loser(PieceKind::Ship, name, nation),
            });
        }
        Some(())
    }

    fn set_fort(&mut self, name: &Name, change: FortChange) -> Option<()> {
        let new = || Some(Fort::new(change.nation?, change.kind?));
        let old = self.found(
            PieceKind::Fort,
            name,
            self.state.forts.get(name).or_else(new),
        )?;
        let (nation, kind) = (
            change.nation.unwrap_or(old.nation),
            change.kind.unwrap_or(old.kind),
        );
        let least = charts::fort(kind).ch;
        let ch = change.ch.unwrap_or(old.full_ch().max(least));
        let damage = change.damage.unwrap_or(old.damage);
        if self.stands(PieceKind::Fort, name, damage, ch) {
            if ch < least {
                let fault = Fault::FortTooSmall {
                    name: name.clone(),
                    ch,
                    least,
                };
                self.fault(format_args!("forts.{}.ch", name.as_key()), fault);
            }
            self.emit(Effect::FortSet {
                name: name.clone(),
                fort: Fort {
                    nation,
                    kind,
                    ch: Some(ch),
                    damage,
                },
                from: self.loser(PieceKind::Fort, name, nation),
            });
        }
        Some(())
    }

    fn set_port(&mut self, name: &Name, change: PortChange) -> Option<()> {
        let old = self.state.ports.get(name).or(change.nation.map(Port::new));
        let old = self.found(PieceKind::Port, name, old)?;
        let (nation, damage) = (
            change.nation.unwrap_or(old.nation),
            change.damage.unwrap_or(old.damage),
        );
        if let Some(ch) = self.port_ch.filter(|&ch| (1..=damage).contains(&ch)) {
            let fault = Fault::NoChLeft {
                kind: PieceKind::Port,
                name: name.clone(),
                damage,
                ch,
            };
            self.fault(format_args!("ports.{}", name.as_key()), fault);
        }
        self.emit(Effect::PortSet {
            name: name.clone(),
            port: Port { nation, damage },
            from: self.loser(PieceKind::Port, name, nation),
        });
        Some(())
    }

    /// Whether a ship or fort has CH left, and a name that no piece of the rival kind has.
    fn stands(&mut self, kind: PieceKind, name: &Name, damage: u32, ch: u32) -> bool {
        let rival = if kind == PieceKind::Ship {
            PieceKind::Fort
        } else {
            PieceKind::Ship
        };
        let fault = if self.state.owner(rival, name).is_some() {
            Fault::NameTaken {
                name: name.clone(),
                kind,
            }
        } else if damage >= ch {
            Fault::NoChLeft {
                kind,
                name: name.clone(),
                damage,
                ch,
            }
        } else {
            return true;
        };
        self.fault(format_args!("{kind}s.{}", name.as_key()), fault);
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
                    kind,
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
            (!alone || self.state.name_in_play(kind, name)).then(|| (*nation, kind, name.clone()))
        });
        for (nation, kind, name) in clashes.collect::<Vec<_>>() {
            self.fault_in(nation, "pending", Fault::NameTaken { name, kind });
        }
    }
}
