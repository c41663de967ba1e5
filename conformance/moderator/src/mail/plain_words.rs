//! A player's order, and its refusal, in plain words.

use colony_rules::{Action, Claim, Item, Name, Nation, Pair, SurrenderKind};
use referee_case::case::play::order_line;
use referee_case::games::ruling::Ruling;
use referee_case::text::{and_list, capital, counted};

fn listed(names: &[impl ToString]) -> String {
    and_list(&Vec::from_iter(names.iter().map(ToString::to_string)))
}

fn build(item: Item, count: u32, name: Option<&Name>) -> String {
    let things = counted(count as usize, &item.to_string());
    match (item, name) {
        (_, None) => format!("Build {things}"),
        (Item::Colony, Some(name)) => format!("Upgrade {name} to a colony"),
        (Item::FortModernize, Some(name)) => format!("Modernise the fort at {name}"),
        (Item::FortCh, Some(name)) => format!("Add {count} CH to the fort at {name}"),
        (Item::PortRepair, Some(name)) => format!("Repair {count} CH at the port at {name}"),
        (Item::Fort | Item::Port, Some(name)) => format!("Build {things} at {name}"),
        (_, Some(name)) => format!("Build {things} named {name}"),
    }
}

fn surrender(by: Nation, kind: SurrenderKind, to: &[Claim], sender: Nation) -> String {
    let Some(claim) = to.iter().find(|claim| claim.victor == sender) else {
        let victors = Vec::from_iter(to.iter().map(|claim| claim.victor));
        return format!("Surrender {kind}ly to {}", listed(&victors));
    };
    let names = claim
        .territories
        .iter()
        .chain(&claim.ships)
        .map(ToString::to_string);
    let taken = Vec::from_iter(names.chain(claim.units.iter().map(|unit| format!("1 {unit}"))));
    let term = match claim.term {
        None => "with no term".to_owned(),
        Some(term) if taken.is_empty() => format!("with {term}"),
        Some(term) => format!("with {term}: {}", and_list(&taken)),
    };
    format!("Accept {by}'s {kind} surrender, {term}")
}

/// An order as its sender would say it.
pub fn words(action: &Action, sender: Nation) -> String {
    let other = |[one, other]: &Pair| if *one == sender { *other } else { *one };
    match action {
        Action::Build {
            item, count, name, ..
        } => build(*item, *count, name.as_ref()),
        Action::DeclareWar { on, .. } => format!("Declare war on {on}"),
        Action::FormAlliance { between } => format!("Ally with {}", other(between)),
        Action::BreakAlliance {
            with, refused_aid, ..
        } => {
            let why = if *refused_aid { " for refused aid" } else { "" };
            format!("Break the alliance with {with}{why}")
        }
        Action::SignPact { between, turns } => {
            format!(
                "Sign a pact with {} for {}",
                other(between),
                counted(*turns as usize, "turn")
            )
        }
        Action::CancelPact { between } => format!("Cancel the pact with {}", other(between)),
        Action::NegotiatePeace {
            between,
            term: None,
        } => format!("Make peace with {}", other(between)),
        Action::Surrender { by, kind, to } => surrender(*by, *kind, to, sender),
        Action::CollectIncome { .. } => "Collect income".to_owned(),
        Action::Intern { owner, .. } => format!("Intern {owner}'s forces"),
        Action::JoinFleet { fleet, ships, .. } => format!("Add {} to fleet {fleet}", listed(ships)),
        Action::LeaveFleet { ships, .. } => format!("Detach {} from the fleet", listed(ships)),
        Action::MoveFleet {
            fleet,
            zones,
            troops,
            ..
        } => {
            let aboard = (*troops > 0)
                .then(|| format!(" carrying {}", counted(*troops as usize, "land unit")));
            format!(
                "Move fleet {fleet} {}{}",
                counted(*zones as usize, "zone"),
                aboard.unwrap_or_default()
            )
        }
        _ => order_line(action),
    }
}

/// A refusal's reasons first, and its clauses after them.
pub fn plainly(ruling: &Ruling) -> String {
    let reasons = ruling.reasons.iter().map(|reason| &reason.message);
    let messages = reasons.chain(ruling.needs.iter().map(|need| &need.message));
    let stop = |message: &str| if message.ends_with('?') { "" } else { "." };
    let mut told = Vec::from_iter(messages.map(|message| capital(message) + stop(message)));
    let mut clauses = ruling.breaks();
    clauses.extend(ruling.needs.iter().map(|need| &*need.clause));
    told.extend((!clauses.is_empty()).then(|| format!("(See {}.)", and_list(&clauses))));
    told.join(" ")
}
