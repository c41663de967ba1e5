//! A position as a player sees it on the table.

use std::ops::Deref;

use armada_rules::{
    Action, Arm, City, Game, Hex, Kind, Month, Name, Phase, Position, Readings, Refusal, Region,
    Side, Sighting, Site, Terrain, Unit,
};

pub const ARMS: [Arm; 2] = [Arm::Ships, Arm::Troops];
pub const WINTER_YARDS: [&str; 4] = ["malaga", "cartagena", "valencia", "barcelona"];

/// A unit's part in a siege.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Free,
    Besieger,
    Besieged,
    Relief,
}

/// A counter, with what follows from where it stands.
#[derive(Clone)]
pub struct Piece {
    pub name: Name,
    pub side: Side,
    /// Its hex, or its ship's.
    pub at: Option<Hex>,
    pub role: Role,
    unit: Unit,
}

impl Deref for Piece {
    type Target = Unit;

    fn deref(&self) -> &Unit {
        &self.unit
    }
}

impl Piece {
    pub fn is_ship(&self) -> bool {
        !matches!(self.kind, Kind::Land)
    }

    pub fn is_deep(&self) -> bool {
        matches!(self.kind, Kind::DeepDraft)
    }

    pub fn is_afloat(&self) -> bool {
        self.is_ship() && self.at.is_some()
    }

    pub fn is_ashore(&self) -> bool {
        !self.is_ship() && self.at.is_some() && self.aboard.is_none()
    }

    /// Whether the position still has it down as halted by an interception, or as an interceptor.
    /// How long that lasts when phases come in an odd order is not for the sheet to say.
    pub fn is_engaged(&self) -> bool {
        self.sighting == Some(Sighting::Intercepted) || self.intercepting.is_some()
    }

    pub fn is_cargo(&self) -> bool {
        self.aboard.is_some()
    }

    /// Whether it is on the map as one of this arm. Cargo is neither.
    pub fn serves_as(&self, arm: Arm) -> bool {
        match arm {
            Arm::Ships => self.is_afloat(),
            Arm::Troops => self.is_ashore(),
        }
    }

    pub fn is_stacked_with(&self, other: &Self) -> bool {
        self.at.is_some() && (self.at, self.side, self.role) == (other.at, other.side, other.role)
    }

    pub fn points(&self) -> u32 {
        self.strength.0.first().copied().unwrap_or(0).into()
    }

    pub fn steps(&self) -> usize {
        if self.eliminated {
            0
        } else {
            self.strength.0.len()
        }
    }
}

/// An attack that awaits its result.
pub struct Fight<'a> {
    pub from: Hex,
    pub hex: Hex,
    pub attackers: Vec<&'a Piece>,
    /// The whole stack of the arm attacked, screened ships included.
    pub defenders: Vec<&'a Piece>,
}

#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    /// The position, less its units.
    pub table: Position,
    pub pieces: Vec<Piece>,
}

impl Scene {
    pub fn of(game: &Game) -> Self {
        let mut table = game.position();
        let units = std::mem::take(&mut table.units);
        let piece = |(name, unit): (Name, Unit)| {
            let (side, at) = (unit.nation.side(), game.hex(&name));
            let role = match at.and_then(|hex| table.sieges.get(&hex)) {
                None => Role::Free,
                Some(siege) if siege.besieger == side => Role::Besieger,
                Some(_) if unit.relieving => Role::Relief,
                Some(_) => Role::Besieged,
            };
            Piece {
                name,
                side,
                at,
                role,
                unit,
            }
        };
        let pieces = units.into_iter().map(piece).collect();
        Self {
            game: game.clone(),
            table,
            pieces,
        }
    }

    pub fn piece(&self, name: &Name) -> &Piece {
        let found = self.pieces.iter().find(|piece| piece.name == *name);
        found.expect("a legal step names only units of the position")
    }

    pub fn named(&self, names: &[Name]) -> Vec<&Piece> {
        names.iter().map(|name| self.piece(name)).collect()
    }

    pub fn all(&self, test: impl Fn(&Piece) -> bool) -> Vec<&Piece> {
        self.pieces.iter().filter(|piece| test(piece)).collect()
    }

    pub fn any(&self, test: impl Fn(&Piece) -> bool) -> bool {
        self.pieces.iter().any(test)
    }

    /// Whether a side has this arm in a hex.
    pub fn has(&self, side: Side, arm: Arm, hex: Hex) -> bool {
        self.any(|piece| piece.at == Some(hex) && piece.side == side && piece.serves_as(arm))
    }

    pub fn is_held_by(&self, side: Side, hex: Hex) -> bool {
        self.any(|piece| piece.at == Some(hex) && piece.side == side)
    }

    pub fn is_relieved(&self, hex: Hex) -> bool {
        self.any(|piece| piece.at == Some(hex) && piece.role == Role::Relief)
    }

    pub fn is_besieged(&self, hex: Hex) -> bool {
        self.table.sieges.contains_key(&hex)
    }

    pub fn fight(&self) -> Option<Fight<'_>> {
        let combat = self.table.combat.as_ref()?;
        let attackers = self.named(&combat.units);
        let (first, hex) = (attackers[0], combat.hex);
        let (own, enemy) = (first.kind.arm(), first.side.enemy());
        let usual = [own, Arm::Ships, Arm::Troops];
        let usual = usual.into_iter().find(|&arm| self.has(enemy, arm, hex));
        let arm = combat.against.or(usual)?;
        let defenders = self.all(|piece| {
            (piece.at, piece.side) == (Some(hex), enemy)
                && piece.serves_as(arm)
                && (piece.role == Role::Relief) == combat.against_relief
        });
        Some(Fight {
            from: first.at?,
            hex,
            attackers,
            defenders,
        })
    }

    pub fn munitions(&self, ship: &Piece) -> Option<u16> {
        self.game.stores(&ship.name)?.munitions
    }

    pub fn readings(&self) -> Readings {
        self.game.readings()
    }

    pub fn range(&self, from: Hex, to: Hex) -> u32 {
        from.range(to, self.readings().hex_columns)
    }

    pub fn around(&self, hex: Hex) -> Vec<Hex> {
        hex.neighbours(self.readings().hex_columns).collect()
    }

    pub fn city(&self, hex: Hex) -> Option<(&Site, &City)> {
        let mut cities = self.game.given().cities.iter();
        cities.find(|(_, city)| city.hex == hex)
    }

    pub fn port(&self, hex: Hex) -> Option<&City> {
        let (site, city) = self.city(hex)?;
        (city.port || WINTER_YARDS.contains(&site.as_str())).then_some(city)
    }

    /// The side that holds the city in a hex.
    pub fn holder(&self, hex: Hex) -> Option<Side> {
        self.game.control(self.city(hex)?.0)
    }

    pub fn is_fortress_port(&self, hex: Hex) -> bool {
        self.port(hex)
            .is_some_and(|port| port.fortress == Some(true))
    }

    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        let given = self.game.given();
        let stated = given.hexes.get(&hex).and_then(|facts| facts.terrain);
        match self.city(hex) {
            Some(_) if self.port(hex).is_some() => Some(Terrain::Coastal),
            Some(_) => stated,
            // A map begins at 0101.
            None if hex.column() == 0 || hex.row() == 0 => stated.or(Some(Terrain::OffMap)),
            None => stated.or(given.other_terrain),
        }
    }

    /// Whether an arm can stand in a hex, if its terrain is known.
    pub fn admits(&self, hex: Hex, arm: Arm) -> Option<bool> {
        let barred = match arm {
            Arm::Ships => Terrain::Land,
            Arm::Troops => Terrain::Sea,
        };
        self.terrain(hex)
            .map(|terrain| terrain != barred && terrain != Terrain::OffMap)
    }

    pub fn region(&self, hex: Hex) -> Option<Region> {
        self.game.given().hexes.get(&hex)?.region
    }

    pub fn month(&self) -> Option<Month> {
        self.game.given().calendar.get(&self.table.turn)?.month
    }

    pub fn year(&self) -> Option<u16> {
        self.game.given().calendar.get(&self.table.turn)?.year
    }

    /// Whether it is known to be this phase, and this side's.
    pub fn is_phase(&self, phase: Phase, side: Side) -> bool {
        (self.table.phase, self.table.phasing) == (Some(phase), Some(side))
    }

    /// Whether nothing known says that it is another phase, or the other side's.
    pub fn may_be_phase(&self, phase: Phase, side: Side) -> bool {
        self.table.phase.is_none_or(|now| now == phase) && self.table.phasing != Some(side.enemy())
    }

    /// Whether no combat, and no retreat under 10.42, has to be settled first.
    pub fn is_quiet(&self) -> bool {
        let retreat = self.table.phase == Some(Phase::Maintenance)
            && self.any(|piece| piece.role == Role::Relief);
        self.table.combat.is_none() && !retreat
    }

    /// Whether a step is legal, or waits only for a fact.
    pub fn permits(&self, action: &Action) -> bool {
        matches!(self.game.check(action), Ok(_) | Err(Refusal::Undecided(_)))
    }
}

pub fn names(pieces: &[&Piece]) -> Vec<Name> {
    pieces.iter().map(|piece| piece.name.clone()).collect()
}

pub fn movement_phase(arm: Arm) -> Phase {
    match arm {
        Arm::Ships => Phase::NavalMovement,
        Arm::Troops => Phase::LandMovement,
    }
}

pub fn combat_phase(arm: Arm) -> Phase {
    match arm {
        Arm::Ships => Phase::NavalCombat,
        Arm::Troops => Phase::LandCombat,
    }
}
