//! The finite set of actions that `Game::actions` lists. Each candidate goes through `check`.

use alloc::vec;
use alloc::vec::Vec;

use crate::charts::GUNNERY_DIE;
use crate::state::{State, nations};
use crate::{
    Action, Branch, Choice, Claim, Game, Item, Money, Name, Nation, PieceKind, SurrenderKind, Term,
};

pub(crate) fn actions(game: &Game, nation: Nation) -> Vec<Choice> {
    let state = game.state();
    let mut candidates = vec![Action::CollectIncome {
        nation,
        spaces: None,
        other: Money::ZERO,
    }];
    candidates.extend(
        nations()
            .filter(|&other| other != nation)
            .flat_map(|other| diplomacy(nation, other)),
    );
    candidates.extend(
        Item::ALL
            .iter()
            .flat_map(|&item| builds(state, nation, item)),
    );
    let fleets = state.navy.fleets(nation).cloned();
    candidates.extend(fleets.map(|fleet| Action::MoveFleet {
        nation,
        fleet,
        zones: 1,
        troops: 0,
    }));
    candidates.push(Action::EndTurn { year: None });
    candidates.retain(|action| game.check(action).is_ok());

    let mut choices: Vec<_> = candidates.into_iter().map(Choice::Certain).collect();
    let enemies = combatants(state, |owner| state.wars.has([nation, owner]));
    for by in combatants(state, |owner| owner == nation) {
        choices.extend(enemies.iter().filter_map(|at| shot(game, by, at)));
    }
    choices
}

/// The most of an item that a nation could order in one step, with no name given.
pub(crate) fn most(game: &Game, nation: Nation, item: Item) -> u32 {
    let (mut allowed, mut refused) = (0, u32::MAX);
    while refused - allowed > 1 {
        // Doubling from below is quick for the small answers that real games have.
        let count = allowed
            .midpoint(refused)
            .min(allowed.saturating_mul(2).saturating_add(1));
        match game.check(&Action::Build {
            nation,
            item,
            count,
            name: None,
            eligible: None,
        }) {
            Ok(_) => allowed = count,
            Err(_) => refused = count,
        }
    }
    allowed
}

fn diplomacy(by: Nation, other: Nation) -> impl Iterator<Item = Action> {
    let between = [by, other];
    let simple = [
        Action::DeclareWar { by, on: other },
        Action::FormAlliance { between },
        Action::BreakAlliance {
            by,
            with: other,
            refused_aid: false,
        },
        Action::BreakAlliance {
            by,
            with: other,
            refused_aid: true,
        },
        Action::SignPact { between, turns: 1 },
        Action::CancelPact { between },
        Action::NegotiatePeace {
            between,
            term: None,
        },
    ];
    let terms = [
        None,
        Some(Term::B),
        Some(Term::F),
        Some(Term::G),
        Some(Term::H),
    ];
    let surrenders = SurrenderKind::ALL.iter().flat_map(move |&kind| {
        terms.map(|term| Action::Surrender {
            by,
            kind,
            to: vec![Claim::new(other, term)],
        })
    });
    simple.into_iter().chain(surrenders)
}

fn builds(state: &State, nation: Nation, item: Item) -> impl Iterator<Item = Action> {
    let mut names: Vec<_> = match item.works_on() {
        Some(PieceKind::Fort) => state.forts.iter().map(|(name, _)| Some(name)).collect(),
        Some(PieceKind::Port) => state.ports.iter().map(|(name, _)| Some(name)).collect(),
        _ => vec![None],
    };
    names.sort_unstable();
    names.into_iter().map(move |name| Action::Build {
        nation,
        item,
        count: 1,
        name: name.cloned(),
        eligible: None,
    })
}

fn combatants(state: &State, owned: impl Fn(Nation) -> bool) -> Vec<&Name> {
    let ships = state
        .navy
        .hulls()
        .iter()
        .map(|(name, ship)| (name, ship.nation));
    let all = ships.chain(state.forts.iter().map(|(name, fort)| (name, fort.nation)));
    let mut names: Vec<_> = all
        .filter(|&(_, owner)| owned(owner))
        .map(|(name, _)| name)
        .collect();
    names.sort_unstable();
    names
}

fn shot(game: &Game, by: &Name, at: &Name) -> Option<Choice> {
    let chances = game.shot_chances(by, at)?;
    let dice = [
        (chances.miss, GUNNERY_DIE, None),
        (chances.hit, 1, Some(GUNNERY_DIE)),
        (chances.solid_hit, 1, Some(1)),
    ];
    let possible = dice
        .into_iter()
        .filter(|(chance, ..)| chance.numerator() > 0);
    let branches = possible.map(|(chance, roll, solid_roll)| {
        let action = Action::Fire {
            by: by.clone(),
            at: at.clone(),
            roll,
            solid_roll,
        };
        game.check(&action)
            .is_ok()
            .then_some(Branch { action, chance })
    });
    branches.collect::<Option<_>>().map(Choice::Roll)
}
