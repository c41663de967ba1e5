//! The steps that come near an illegal one. This file proposes them, and the rules judge each.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::cmp::Reverse;

use super::Game;
use crate::charts::{self, CRIPPLED_ZONES, Demand};
use crate::model::Product;
use crate::{
    Action, Advice, Claim, Class, Item, LandUnit, Mode, Name, Nation, SurrenderKind, Violation,
};

type Proposal = (Advice, Action);

/// Nearest first.
pub(super) fn propose(game: &Game, action: &Action, violations: &[Violation]) -> Vec<Proposal> {
    let proposals = match *action {
        Action::Build {
            nation,
            item,
            count,
            ..
        } => vec![
            order_fewer(game, action, item, count),
            collect_first(game, action, nation),
            order_instead(game, nation, item, count),
        ],
        Action::JoinFleet {
            nation,
            ref fleet,
            ref ships,
        } => vec![
            leave_out(game, nation, fleet, ships, violations),
            new_fleet(game, nation, fleet, ships),
        ],
        Action::MoveFleet {
            nation,
            ref fleet,
            zones,
            troops,
        } => vec![
            Some(move_less(nation, fleet, zones, troops, violations)),
            detach(game, action, nation, fleet, violations),
        ],
        Action::Surrender { by, kind, ref to } => [Class::Capital, Class::Support]
            .map(|class| take_what_is_due(game, by, kind, to, class, violations))
            .into(),
        Action::NegotiatePeace { between, term } => {
            let peace = Action::NegotiatePeace {
                between,
                term: None,
            };
            vec![term.map(|term| (Advice::DropTerm { term }, peace))]
        }
        Action::Intercept { sea, modes, roll } => {
            let modes = modes.map(|mode| {
                if mode == Mode::Blockade {
                    Mode::Patrol
                } else {
                    mode
                }
            });
            vec![Some((
                Advice::Patrol,
                Action::Intercept { sea, modes, roll },
            ))]
        }
        Action::EndTurn { .. } => vec![begin_later(violations)],
        _ => Vec::new(),
    };
    proposals.into_iter().flatten().collect()
}

fn order_fewer(game: &Game, order: &Action, item: Item, ordered: u32) -> Option<Proposal> {
    let of = |fewer| {
        let mut order = order.clone();
        if let Action::Build { count, .. } = &mut order {
            *count = fewer;
        }
        order
    };
    let count = game.most(ordered, of)?;
    Some((Advice::OrderFewer { item, count }, of(count)))
}

fn collect_first(game: &Game, order: &Action, nation: Nation) -> Option<Proposal> {
    let collect = Action::collect_income(nation);
    clears_the_way(game, &collect, order).then_some((Advice::CollectFirst { nation }, collect))
}

fn order_instead(game: &Game, nation: Nation, wanted: Item, ordered: u32) -> Option<Proposal> {
    let class = |item: Item| match item.product() {
        Product::Ship(kind) => Some(charts::ship(kind).class),
        _ => None,
    };
    // The chart lists the ships from the dearest down.
    let mut others = Item::ALL
        .iter()
        .filter(|&&item| item != wanted && class(item) == class(wanted));
    class(wanted)?;
    others.find_map(|&item| {
        let of = |count| Action::build(nation, item, count);
        let count = game.most(ordered, of)?;
        Some((Advice::OrderInstead { item, count }, of(count)))
    })
}

fn leave_out(
    game: &Game,
    nation: Nation,
    fleet: &Name,
    named: &[Name],
    violations: &[Violation],
) -> Option<Proposal> {
    let navy = &game.state.navy;
    let newcomers = named
        .iter()
        .filter(|ship| navy.fleet_of(ship) != Some(fleet));
    let left_out = excess(game, newcomers.collect(), violations);
    let ships = Vec::from_iter(
        named
            .iter()
            .filter(|ship| left_out.binary_search(ship).is_err())
            .cloned(),
    );
    let fleet = fleet.clone();
    Some((
        Advice::LeaveOut { ships: left_out },
        Action::JoinFleet {
            nation,
            fleet,
            ships,
        },
    ))
}

fn new_fleet(game: &Game, nation: Nation, full: &Name, ships: &[Name]) -> Option<Proposal> {
    let mut names = (2..).map(|number| Name::from(format!("{full}-{number}")));
    let fleet = names.find(|name| game.state.navy.fleet(nation, name).next().is_none())?;
    let advice = Advice::NewFleet {
        fleet: fleet.clone(),
    };
    let ships = ships.into();
    Some((
        advice,
        Action::JoinFleet {
            nation,
            fleet,
            ships,
        },
    ))
}

/// The last of these ships, as many of each class as a fleet is over its limit by. They are sorted.
fn excess(game: &Game, listed: Vec<&Name>, violations: &[Violation]) -> Vec<Name> {
    let mut excess = Vec::new();
    for violation in violations {
        if let Violation::FleetTooLarge {
            class,
            ships,
            limit,
            ..
        }
        | Violation::OverfullFleet {
            class,
            ships,
            limit,
            ..
        } = *violation
        {
            let last = listed
                .iter()
                .rev()
                .filter(|ship| class_of(game, ship) == Some(class));
            excess.extend(
                last.take((ships - limit) as usize)
                    .map(|&ship| ship.clone()),
            );
        }
    }
    excess.sort_unstable();
    excess
}

fn move_less(
    nation: Nation,
    fleet: &Name,
    mut zones: u32,
    troops: u32,
    violations: &[Violation],
) -> Proposal {
    let mut fewer = None;
    for violation in violations {
        match *violation {
            Violation::CrippleTooFast { .. } => zones = CRIPPLED_ZONES,
            Violation::Overloaded { capacity, .. } => fewer = Some(capacity),
            _ => {}
        }
    }
    let step = Action::MoveFleet {
        nation,
        fleet: fleet.clone(),
        zones,
        troops: fewer.unwrap_or(troops),
    };
    (
        Advice::MoveLess {
            zones,
            troops: fewer,
        },
        step,
    )
}

fn detach(
    game: &Game,
    sailing: &Action,
    nation: Nation,
    fleet: &Name,
    violations: &[Violation],
) -> Option<Proposal> {
    // The cripples come last, so that they are also the first of any excess.
    let mut members = Vec::from_iter(game.state.navy.fleet(nation, fleet).map(|(name, _)| name));
    members.sort_by_cached_key(|&name| (game.is_crippled(name), name));
    let mut ships = excess(game, members, violations);
    ships.extend(violations.iter().filter_map(|violation| match violation {
        Violation::CrippleTooFast { ship, .. } => Some(ship.clone()),
        _ => None,
    }));
    ships.sort_unstable();
    ships.dedup();
    let leave = Action::LeaveFleet {
        nation,
        ships: ships.clone(),
    };
    clears_the_way(game, &leave, sailing).then_some((Advice::Detach { ships }, leave))
}

/// Cuts down or fills up each claim that misses its term. Where term C has a choice, it takes
/// ships of this class.
fn take_what_is_due(
    game: &Game,
    loser: Nation,
    kind: SurrenderKind,
    claims: &[Claim],
    class: Class,
    violations: &[Violation],
) -> Option<Proposal> {
    let (mut to, mut mended) = (claims.to_vec(), Vec::<Claim>::new());
    for violation in violations {
        let (Violation::BeyondTerm { victor, term, .. }
        | Violation::ShortOfTerm { victor, term, .. }) = *violation
        else {
            return None;
        };
        if mended.iter().any(|claim| claim.victor == victor) {
            return None;
        }
        let place = to
            .iter()
            .position(|claim| (claim.victor, claim.term) == (victor, Some(term)))?;
        let mut claim = to.remove(place);
        match charts::demand(term, kind) {
            Demand::Cede { territories } => claim.territories.truncate(territories as usize),
            Demand::Disband { units } => due_units(game, loser, &mut claim, &to, units),
            Demand::HandOver { capital, support } if capital == 0 || class == Class::Support => {
                due_ships(game, loser, &mut claim, &to, Class::Support, support);
            }
            Demand::HandOver { capital, .. } | Demand::Scuttle { capital } => {
                due_ships(game, loser, &mut claim, &to, Class::Capital, capital);
            }
            Demand::Pay { .. } | Demand::Forgo { .. } => return None,
        }
        mended.push(claim.clone());
        to.insert(place, claim);
    }
    Some((
        Advice::Take {
            loser,
            claims: mended,
        },
        Action::Surrender {
            by: loser,
            kind,
            to,
        },
    ))
}

/// Keeps a claim's first ships of a class, and adds any that it lacks, the soundest first.
fn due_ships(
    game: &Game,
    loser: Nation,
    claim: &mut Claim,
    others: &[Claim],
    class: Class,
    due: u32,
) {
    claim
        .ships
        .retain(|ship| class_of(game, ship) == Some(class));
    let mut taken = Vec::from_iter(
        others
            .iter()
            .chain([&*claim])
            .flat_map(|claim| claim.ships.clone()),
    );
    taken.sort_unstable();
    let hulls = game.state.navy.hulls().iter();
    let mut spare = Vec::from_iter(hulls.filter(|(name, hull)| {
        (hull.nation, hull.class()) == (loser, class) && taken.binary_search(name).is_err()
    }));
    spare.sort_unstable_by_key(|&(name, hull)| (hull.damage, name));
    claim
        .ships
        .extend(spare.into_iter().map(|(name, _)| name.clone()));
    claim.ships.truncate(due as usize);
}

/// Keeps a claim's first units, and adds any that it lacks from the kinds that the loser has most of.
fn due_units(game: &Game, loser: Nation, claim: &mut Claim, others: &[Claim], due: u32) {
    claim.units.truncate(due as usize);
    while claim.units.len() < due as usize {
        let spare = |unit| {
            let named = others
                .iter()
                .chain([&*claim])
                .flat_map(|claim| &claim.units);
            (game.land(loser, unit) as usize)
                .saturating_sub(named.filter(|&&each| each == unit).count())
        };
        let kinds = LandUnit::ALL
            .iter()
            .copied()
            .filter(|&unit| spare(unit) > 0);
        let Some(unit) = kinds.min_by_key(|&unit| Reverse(spare(unit))) else {
            return;
        };
        claim.units.push(unit);
    }
}

fn begin_later(violations: &[Violation]) -> Option<Proposal> {
    let years = violations.iter().filter_map(|violation| match *violation {
        Violation::YearTooEarly { first_year, .. } => Some(first_year),
        _ => None,
    });
    let year = years.max()?;
    Some((
        Advice::BeginIn { year },
        Action::EndTurn { year: Some(year) },
    ))
}

/// Whether a step would be legal once another was taken.
fn clears_the_way(game: &Game, first: &Action, then: &Action) -> bool {
    let mut game = game.clone();
    game.apply(first).is_ok() && game.allows(then)
}

fn class_of(game: &Game, ship: &Name) -> Option<Class> {
    Some(game.state.navy.hulls().get(ship)?.class())
}
