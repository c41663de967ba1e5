//! Results that the moderator enters, and their chips.

use super::Ruling;
use super::chips::award;
use super::gunnery::{Combatant, finish};
use crate::charts::ChipRow;
use crate::state::ByNation;
use crate::{Clause, Effect, Fault, Name, Nation, Need, PieceKind};

pub(super) fn capture(
    r: &mut Ruling,
    by: Nation,
    territory: Option<&Name>,
    civilized: bool,
) -> Option<()> {
    r.filled("territory", territory.is_some() || !civilized)?;
    r.cite(Clause::CaptureTerritory);
    if let Some(name) = territory {
        let from = r.state.owner(PieceKind::Territory, name);
        match from {
            Some(holder) => attack(r, by, holder, name)?,
            None => r.room_for(1),
        }
        r.effect(Effect::TerritoryTaken {
            territory: name.clone(),
            from,
            to: by,
        });
    }
    if !civilized {
        award(r, by, ChipRow::CaptureTerritory);
    }
    Some(())
}

pub(super) fn on_land(r: &mut Ruling, winners: &[Nation], losers: &[Nation]) -> Option<()> {
    r.filled("winners", !winners.is_empty() || !losers.is_empty())?;
    battle(
        r,
        (winners, ChipRow::WinLandBattle),
        (losers, ChipRow::LoseLandBattle),
    )
}

pub(super) fn at_sea(r: &mut Ruling, winners: &[Nation], losers: &[Nation]) -> Option<()> {
    r.filled("winners", !winners.is_empty())?;
    r.filled("losers", !losers.is_empty())?;
    battle(
        r,
        (winners, ChipRow::WinNavalBattle),
        (losers, ChipRow::LoseNavalBattle),
    )
}

type Side<'a> = (&'a [Nation], ChipRow);

fn battle(r: &mut Ruling, winning: Side, losing: Side) -> Option<()> {
    let mut seen = ByNation::<bool>::default();
    for (side, row) in [winning, losing] {
        for &nation in side {
            r.require(!seen[nation], || Fault::SameNation { nation })?;
            seen[nation] = true;
            award(r, nation, row);
        }
    }
    for &winner in winning.0 {
        losing
            .0
            .iter()
            .for_each(|&loser| r.hold_fire(winner, loser));
    }
    Some(())
}

pub(super) fn sink(r: &mut Ruling, by: Nation, ships: &[Name]) -> Option<()> {
    r.filled("ships", !ships.is_empty())?;
    r.each_once(ships.iter());
    for ship in ships {
        put_down(r, by, PieceKind::Ship, ship);
    }
    Some(())
}

pub(super) fn destroy_fort(r: &mut Ruling, by: Nation, fort: &Name) -> Option<()> {
    put_down(r, by, PieceKind::Fort, fort)
}

fn put_down(r: &mut Ruling, by: Nation, kind: PieceKind, name: &Name) -> Option<()> {
    let owner = r.owner(kind, name)?;
    attack(r, by, owner, name)?;
    finish(r, Combatant::find(r.state, name)?, by);
    Some(())
}

pub(super) fn defend_fort(r: &mut Ruling, fort: &Name) -> Option<()> {
    let owner = r.owner(PieceKind::Fort, fort)?;
    award(r, owner, ChipRow::DefendFort);
    Some(())
}

pub(super) fn damage_port(r: &mut Ruling, name: &Name, lost: u32) -> Option<()> {
    let kind = PieceKind::Port;
    r.at_least_one("ch", lost)?;
    let nation = r.owner(kind, name)?;
    let Some(ch) = r.given.port_ch else {
        r.ask(Need::PortCh);
        return None;
    };
    r.cite(Clause::PortRepair);
    let (piece, damage) = (
        name.clone(),
        r.state.ports.get(name)?.damage.saturating_add(lost),
    );
    r.effect(if damage < ch {
        Effect::Damaged {
            kind,
            piece,
            damage,
            ch,
        }
    } else {
        Effect::Destroyed {
            kind,
            piece,
            nation,
        }
    });
    Some(())
}

/// No chart asks for a war first, as some rows are about fighting without one.
pub(super) fn attack(r: &mut Ruling, by: Nation, owner: Nation, target: &Name) -> Option<()> {
    r.require(by != owner, || Fault::OwnPiece {
        name: target.clone(),
        nation: by,
    })?;
    r.hold_fire(by, owner);
    Some(())
}
