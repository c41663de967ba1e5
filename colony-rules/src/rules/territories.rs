//! What follows from who holds each territory: spaces, points and violated claims.

use super::findings::Report;
use super::judge::Judge;
use super::standing::Table;
use super::{expenses, gp};
use crate::model::nations;
use crate::state::{Account, ByNation, Worth};
use crate::{Basis, Effect, Name, Nation, Points, Territory};

/// A territory is captured or ceded.
pub(super) fn pass(j: &mut Judge, name: &Name, from: Option<Nation>, to: Nation) {
    let land = j.state.territories.get(name).unwrap_or_default();
    change_hands(&mut j.accounts, land, from, Some(to));
    j.land_passed |= land.spaces.is_some() || land.points.is_some();
    j.effect_with(|| Effect::TerritoryTaken {
        territory: name.clone(),
        from,
        to,
    });
    expenses::upgrade_stays(j, name);
}

/// Land of unknown size outdates both nations' spaces. Land that lists points adds them to the
/// opening rate, which is from then on the nation's own.
pub(super) fn change_hands(
    accounts: &mut ByNation<Account>,
    land: Territory,
    from: Option<Nation>,
    to: Option<Nation>,
) {
    for (nation, is_gain) in [(from, false), (to, true)] {
        let Some(nation) = nation else { continue };
        let unsaid = &mut accounts[nation].unsaid;
        unsaid.points &= land.points.is_none();
        if land.spaces.is_none() {
            unsaid.spaces.outdate(is_gain);
        }
    }
}

/// `chips/violate-claim`: a capture violates any other nation's claim.
pub(super) fn violate_any_claim(j: &mut Judge, by: Nation, name: &Name) -> Option<()> {
    let claimant = j.state.territories.get(name)?.claimed_by;
    gp::violate_claim(j, by, claimant.filter(|&claimant| claimant != by)?)?;
    j.legal_by(|_| {
        Some(Basis::CaptureViolatesClaim {
            territory: name.clone(),
        })
    });
    Some(())
}

/// Gives each nation its new totals, once all of a step's territories have changed hands.
pub(super) fn recount(j: &mut Judge) {
    let [mut lost, mut gained] = [ByNation::<Worth>::default(); 2];
    for effect in j.effects() {
        if let Effect::TerritoryTaken {
            territory,
            from,
            to,
        } = effect
            && let Some(land) = j.state.territories.get(territory)
        {
            from.iter().for_each(|&from| lost[from] += land);
            gained[*to] += land;
        }
    }
    let accounts = j.accounts;
    let table = Table {
        accounts: &accounts,
        ..Table::of(j.state, j.readings)
    };
    for nation in nations() {
        j.rescored |= lost[nation].points != gained[nation].points;
        totals(table, nation, lost[nation], gained[nation]).for_each(|effect| j.effect(effect));
    }
}

/// The effects that take some territories out of a nation's totals, and put others in.
pub(super) fn totals(
    table: Table,
    nation: Nation,
    old: Worth,
    new: Worth,
) -> impl Iterator<Item = Effect> + use<> {
    let unlisted = table.accounts[nation]
        .spaces()
        .shown()
        .saturating_sub(old.spaces);
    let spaces = unlisted.saturating_add(new.spaces);
    let points = (table.scores[nation].points - old.points + new.points).min(Points::MOST);
    let effects = [
        (old.spaces != new.spaces).then_some(Effect::Spaces { nation, spaces }),
        (old.points != new.points).then(|| table.rate(nation, points)),
    ];
    effects.into_iter().flatten()
}
