//! Steps that come near an illegal one. They are only proposed here: `check` says which stand.

mod fighting;
mod losses;
mod moving;
mod tracks;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::state::Group;
use crate::{Action, Advice, Game, List, Name, Subject, Violation};

/// Each proposal is judged in full, so a long list would be slow in a huge position.
const MOST_OF_A_KIND: usize = 12;

type Proposals = Vec<(Advice, Action)>;

pub(super) fn propose(game: &Game, action: &Action, violations: &[Violation]) -> Proposals {
    let mut proposals = Vec::new();
    let out = &mut proposals;
    moving::way_out(action, violations, out);
    match action {
        Action::Intercept {
            target, units, at, ..
        } => fighting::intercept(game, target, units.as_deref(), *at, out),
        Action::Attack { .. } => fighting::attack(game, action, violations, out),
        Action::Disengage { .. } => fighting::disengage(action, violations, out),
        Action::Resolve { .. } | Action::RollWind { .. } => losses::reassign(game, action, out),
        Action::Sail { .. } | Action::Displace { .. } | Action::Embark { .. } => {
            moving::carry(game, action, violations, out)
        }
        Action::Deactivate { .. } => {
            tracks::lay_up(game, action, out);
            moving::unload(game, action, violations, out)
        }
        Action::RemoveThird { side, units } => tracks::third(game, *side, units, violations, out),
        _ => {}
    }
    tracks::figures(action, violations, out);
    out.extend(leave_out(action, &blamed(violations)));
    fighting::duties_first(game, violations, out);
    proposals
}

/// The units that the breaches name.
fn blamed(violations: &[Violation]) -> BTreeSet<Name> {
    let unit = |subject| match subject {
        Subject::Unit(name) => Some(name),
        _ => None,
    };
    violations
        .iter()
        .flat_map(Violation::subjects)
        .filter_map(unit)
        .collect()
}

/// The same step without some of its units, if it names any of those and some others.
fn leave_out(action: &Action, unwanted: &BTreeSet<Name>) -> Option<(Advice, Action)> {
    let mut action = action.clone();
    let (Action::Sail { units, .. }
    | Action::March { units, .. }
    | Action::Displace { units, .. }
    | Action::Embark { units, .. }
    | Action::Disembark { units, .. }
    | Action::Attack { units, .. }
    | Action::Build { units, cost: 0, .. }
    | Action::Advance { units, cost: 0, .. }
    | Action::Activate { units, cost: 0, .. }
    | Action::Maintain {
        units: Some(units), ..
    }) = &mut action
    else {
        return None;
    };
    let left: List<_> = units
        .extract_if(.., |unit| unwanted.contains(unit))
        .collect();
    (!left.is_empty() && !units.is_empty()).then_some((Advice::LeaveOut { units: left }, action))
}

fn pieces<'g>(game: &'g Game, names: &[Name]) -> Group<'g> {
    names.iter().filter_map(|name| game.piece(name)).collect()
}

fn list(names: &[Name]) -> List<Name> {
    names.iter().cloned().collect()
}
