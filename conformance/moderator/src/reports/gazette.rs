//! The turn as news. It is made only of what every nation may know.

use std::collections::BTreeMap;

use colony_rules::charts::{self, ChipRow, Demand};
use colony_rules::{
    Action, BanKind, Battle, Claim, Clock, Effect, Exit, Game, Item, Nation, PieceKind,
    SurrenderKind, Term,
};
use referee_case::Ruleset;
use referee_case::games::Colony;
use referee_case::games::view::{Cell, Table};
use referee_case::text::counted;
use referee_case::text::listed;

use super::paper::{Paper, Section};
use super::{dated, due, sentence, taken_back};
use crate::mail::post::senders;
use crate::turn::chronicle::{Chronicle, Engagement, Event};
use crate::turn::toll_words::{chips, losses};

/// The public report of a turn.
pub fn gazette(turn: &Chronicle) -> Paper {
    let (mut diplomacy, mut war, mut peace, mut other) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    war.extend(turn.engagements().iter().map(engagement));
    turn.replay(|event, before| {
        let list = match event.action {
            _ if event.judgement.is_err() => return,
            Action::DeclareWar { .. }
            | Action::FormAlliance { .. }
            | Action::BreakAlliance { .. }
            | Action::SignPact { .. }
            | Action::CancelPact { .. } => &mut diplomacy,
            Action::Surrender { .. } | Action::NegotiatePeace { .. } => &mut peace,
            Action::LandBattle { .. }
            | Action::BattleFor(_)
            | Action::CaptureTerritory { .. }
            | Action::DefendFort { .. }
            | Action::Intercept { .. }
            | Action::DamagePort { .. } => &mut war,
            // These are told as battles.
            Action::NavalBattle { .. }
            | Action::Fire { .. }
            | Action::Volley { .. }
            | Action::Sink { .. }
            | Action::DestroyFort { .. } => return,
            _ => &mut other,
        };
        list.extend(news(event, before));
    });
    let is_public = |known_to: &[String]| known_to.len() == Nation::ALL.len();
    other.extend(
        turn.taken_back
            .iter()
            .filter(|entry| is_public(&entry.known_to))
            .map(taken_back),
    );
    let (mut lead, lands) = (headlines(turn), lands(turn));
    if [&diplomacy, &war, &peace, &other, &lead, &lands]
        .iter()
        .all(|list| list.is_empty())
    {
        lead.extend(
            turn.has_begun()
                .then(|| "The turn passed quietly.".to_owned()),
        );
    }
    if turn.is_open() && turn.has_begun() && !turn.closing.is_over() {
        lead.push("This turn has yet to be ended, so there may be more to come.".to_owned());
    }
    lead.extend(silent(turn));
    lead.extend(due(turn));
    let items = |heading, list: Vec<String>| {
        Section::Items(
            heading,
            list.iter().map(|item| Colony::for_player(item)).collect(),
        )
    };
    let title = format!("{}, {}", super::GAZETTE, dated(turn));
    let sections = vec![
        items("In brief", lead),
        items("Diplomacy", diplomacy),
        items("The fighting", war),
        items("Peace", peace),
        items("Colonies and claims", lands),
        items("Other news", other),
        items("How the powers stand", relations(&turn.closing, None)),
        Section::Table(victory_chart(&turn.closing)),
    ];
    Paper::new(title.clone(), title, None, sections)
}

fn headlines(turn: &Chronicle) -> Vec<String> {
    let effects = turn.events.iter().flat_map(|event| event.effects(None));
    let is_headline = |effect: &Effect| {
        matches!(
            effect,
            Effect::Victor { .. }
                | Effect::NoLongerVictor { .. }
                | Effect::GameEnded { .. }
                | Effect::GameResumed { .. }
        )
    };
    effects.filter(is_headline).map(sentence).collect()
}

/// Who sent no orders, in a turn that others sent them for.
fn silent(turn: &Chronicle) -> Option<String> {
    let nations = senders(&turn.mail, &turn.office, turn.turn).yet_to_send;
    let is_told = turn.has_begun() && !turn.mail.is_empty() && !nations.is_empty();
    is_told.then(|| format!("No orders came from {}.", listed(nations)))
}

/// The new colonies, and the claims that were made. An upgrade is a secret until it is finished.
fn lands(turn: &Chronicle) -> Vec<String> {
    let outcomes = turn.events.iter().flat_map(|event| &event.judgement);
    let colonies =
        outcomes
            .flat_map(|outcome| outcome.effects())
            .filter_map(|effect| match effect {
                Effect::Delivered { nation, order, .. } if order.item == Item::Colony => Some(
                    format!("{} became a colony of {nation}'s.", order.name.as_ref()?),
                ),
                _ => None,
            });
    let listed = turn.closing.position().territories;
    let claims = listed.iter().filter_map(|(name, land)| {
        let was = turn
            .opening
            .territory(name)
            .and_then(|land| land.claimed_by);
        let by = land.claimed_by.filter(|by| Some(*by) != was)?;
        Some(format!("{by} laid claim to {name}."))
    });
    colonies.chain(claims).collect()
}

/// How a battle on land came out.
pub(super) fn fought(battle: &Battle) -> String {
    let side = |nations: &[Nation]| match nations {
        [] => "native forces".to_owned(),
        _ => listed(nations),
    };
    let (one, other, place) = (
        side(&battle.winners),
        side(&battle.losers),
        &battle.territory,
    );
    let mut told = vec![sentence(match battle.drawn {
        true => format!("{one} fought {other} for {place}, and nobody won"),
        false => format!("{one} beat {other} in the battle for {place}"),
    })];
    told.extend(
        battle
            .forts_held
            .iter()
            .map(|fort| format!("The fort {fort} held.")),
    );
    told.join(" ")
}

/// How a battle at sea came out.
pub(super) fn engagement(battle: &Engagement) -> String {
    let place = battle
        .place
        .as_ref()
        .map(|place| format!(" ({place})"))
        .unwrap_or_default();
    let rounds =
        (battle.rounds > 0).then(|| format!(", in {} of fire", counted(battle.rounds, "round")));
    let rounds = rounds.unwrap_or_default();
    let mut told = vec![match &battle.result {
        Some([winners, losers]) => format!(
            "{} beat {} at sea{place}{rounds}.",
            listed(winners),
            listed(losers)
        ),
        None => format!(
            "{} fought at sea{place}{rounds}.",
            listed(battle.tolls.nations())
        ),
    }];
    let tolls = &battle.tolls.0;
    // A result that was entered alone says nothing of losses.
    if tolls
        .values()
        .any(|toll| toll.shots > 0 || !toll.lost.is_empty())
    {
        told.extend(
            tolls
                .iter()
                .map(|(nation, toll)| format!("{nation} {}.", losses(toll))),
        );
    }
    told.extend(chips(
        tolls.iter().map(|(nation, toll)| (*nation, toll.chips)),
    ));
    told.join(" ")
}

/// One step as a paragraph, if there is anything in it to tell.
fn news(event: &Event, before: &Game) -> Option<String> {
    let (effects, mut changes) = (event.effects(None), BTreeMap::new());
    let is_void =
        |effect: &Effect| matches!(effect, Effect::Repeated { .. } | Effect::Undone { .. });
    let mut told =
        Vec::from_iter(deed(&event.action, before).filter(|_| !effects.iter().any(is_void)));
    for effect in &effects {
        if let Effect::Chips { nation, change, .. } = effect {
            *changes.entry(*nation).or_default() += i64::from(*change);
        }
        told.extend(happening(effect, &event.action, before));
    }
    told.extend(chips(changes));
    (!told.is_empty()).then(|| told.join(" "))
}

/// What a step was, where no effect says so.
fn deed(step: &Action, before: &Game) -> Option<String> {
    Some(match step {
        Action::BattleFor(battle) => fought(battle),
        Action::LandBattle { winners, losers } if losers.is_empty() => {
            format!("{} beat native forces.", listed(winners))
        }
        Action::LandBattle { winners, losers } if winners.is_empty() => {
            format!("Native forces beat {}.", listed(losers))
        }
        Action::LandBattle { winners, losers } => {
            format!("{} beat {} on land.", listed(winners), listed(losers))
        }
        Action::CaptureTerritory {
            by,
            territory: None,
            ..
        } => format!("{by} took a territory."),
        Action::DefendFort { fort, .. } => {
            format!(
                "{}'s fort {fort} beat off an attack.",
                before.owner(PieceKind::Fort, fort)?
            )
        }
        Action::CancelPact { between } => format!("{} agreed to end their pact.", listed(between)),
        Action::ViolateClaim { by, against } => format!("{by} violated a claim of {against}'s."),
        Action::DefendAgainstNonBelligerent { by, against } => {
            format!("{by} resisted {against}, though the two were not at war.")
        }
        Action::HostAllyAttack { by, ally, against } => {
            format!("{by} let {ally} attack {against} from its land.")
        }
        Action::Intern { by, owner } => format!("{by} interned forces of {owner}'s."),
        _ => return None,
    })
}

/// An effect as news. Most are not: the dice, and what the closing lists show anyway.
fn happening(effect: &Effect, step: &Action, before: &Game) -> Option<String> {
    Some(match effect {
        Effect::WarDeclared { by, on, .. } => format!("{by} declared war on {on}."),
        Effect::AllianceFormed { between, .. } => format!("{} became allies.", listed(between)),
        Effect::AllianceBroken { by, with, how, .. } => match how {
            Exit::War => "That ended their alliance.".to_owned(),
            Exit::RefusedAid => {
                format!("{by} left its alliance with {with}, which had refused it aid.")
            }
            Exit::Choice => format!("{by} broke its alliance with {with}."),
        },
        Effect::PactSigned { between, turns, .. } => {
            format!(
                "{} signed a non-aggression pact for {}.",
                listed(between),
                counted(*turns as usize, "turn")
            )
        }
        Effect::PactBroken { .. } => "That broke their pact.".to_owned(),
        Effect::PeaceMade { between, .. } => {
            format!("{} made peace, with no terms.", listed(between))
        }
        Effect::Surrendered {
            by, kind, claim, ..
        } => {
            let victor = claim.victor;
            match (before.at_war([*by, victor]), term(claim, *kind)) {
                (true, None) => format!("{by} surrendered {kind}ly to {victor}."),
                (true, Some((term, what))) => {
                    format!("{by} surrendered {kind}ly to {victor}, and under {term} must {what}.")
                }
                (false, Some((term, what))) => {
                    format!("{victor} then chose {term}, so {by} must {what}.")
                }
                (false, None) => return None,
            }
        }
        Effect::TerritoryTaken {
            territory,
            from,
            to,
            ..
        } if !matches!(step, Action::Surrender { .. }) => {
            let from = from.map(|from| format!(" from {from}"));
            format!("{to} took {territory}{}.", from.unwrap_or_default())
        }
        Effect::Damaged { kind, piece, .. } => format!("The {kind} {piece} was damaged."),
        Effect::Destroyed {
            kind,
            piece,
            nation,
            ..
        } => format!("{nation}'s {kind} {piece} was destroyed."),
        Effect::Gp {
            holder,
            against,
            total,
            row: Some(ChipRow::ViolateClaim),
            ..
        } if !matches!(step, Action::ViolateClaim { .. }) => {
            format!("That violated a claim, and {holder} now holds {total} GP against {against}.")
        }
        Effect::Gp {
            holder,
            against,
            total,
            ..
        } => format!("{holder} now holds {total} GP against {against}."),
        Effect::Intercepted { sea, .. } => format!("One fleet intercepted another {sea}."),
        Effect::NotIntercepted { sea, .. } => format!("Two fleets missed each other {sea}."),
        Effect::News { text, .. } | Effect::Adjusted { reason: text, .. } => {
            format!("From the moderator: {}.", text.trim_end_matches('.'))
        }
        Effect::ClockEnded { .. } if matches!(step, Action::DeclareWar { .. }) => return None,
        Effect::ClockSet { .. } if !matches!(step, Action::Adjust { .. }) => return None,
        Effect::Spaces { nation, spaces, .. } if before.spaces(*nation) == *spaces => return None,
        Effect::ClockSet { .. }
        | Effect::ClockEnded { .. }
        | Effect::Spaces { .. }
        | Effect::WarSet { .. }
        | Effect::AllianceSet { .. }
        | Effect::LevelsSet { .. } => sentence(effect),
        _ => return None,
    })
}

/// A victor's term, and what the loser must do under it.
fn term(claim: &Claim, kind: SurrenderKind) -> Option<(Term, String)> {
    let term = claim.term?;
    let what = match charts::demand(term, kind) {
        Demand::Cede { .. } => format!("cede {}", listed(&claim.territories)),
        Demand::HandOver { .. } | Demand::Scuttle { .. } if claim.ships.is_empty() => {
            "give up ships".to_owned()
        }
        Demand::HandOver { .. } => format!("hand over {}", listed(&claim.ships)),
        Demand::Scuttle { .. } => format!("scuttle {}", listed(&claim.ships)),
        Demand::Disband { .. } => format!("disband {}", counted(claim.units.len(), "land unit")),
        demand => demanded(demand),
    };
    Some((term, what))
}

/// What a term asks of the loser.
pub(crate) fn demanded(demand: Demand) -> String {
    let count = |count: u32, what| counted(count as usize, what);
    match demand {
        Demand::Cede { territories: 1 } => "cede 1 territory".to_owned(),
        Demand::Cede { territories } => format!("cede {territories} territories"),
        Demand::Pay { percent, turns } => {
            format!("pay {percent}% of its income for {}", count(turns, "turn"))
        }
        Demand::HandOver { capital, support } => {
            format!("hand over ships ({capital} capital, {support} support)")
        }
        Demand::Scuttle { capital } => format!("scuttle {}", count(capital, "capital ship")),
        Demand::Disband { units } => format!("disband {}", count(units, "land unit")),
        Demand::Forgo { ban, turns } => match ban {
            BanKind::LandUnits => format!("build no land units for {}", count(turns, "turn")),
            BanKind::Ships => format!("build no ships for {}", count(turns, "turn")),
            BanKind::Sailing => format!("keep its fleets in port for {}", count(turns, "turn")),
        },
    }
}

/// The wars, alliances and running clocks; for a nation, those that it is party to.
pub(crate) fn relations(game: &Game, of: Option<Nation>) -> Vec<String> {
    let position = game.position();
    let concerns = |parties: &[Nation]| of.is_none_or(|nation| parties.contains(&nation));
    let mut all = Vec::new();
    for (pairs, tie) in [(&position.wars, "at war"), (&position.alliances, "allies")] {
        let own = pairs.iter().filter(|pair| concerns(*pair));
        all.extend(own.map(|pair| format!("{} are {tie}.", listed(pair))));
    }
    for clock in game.clocks() {
        let (parties, told) = match *clock {
            Clock::Pact { between, .. }
            | Clock::EnforcedPeace { between, .. }
            | Clock::AllianceBar { between, .. } => (between, sentence(clock)),
            Clock::Ban { nation, .. } => ([nation; 2], sentence(clock)),
            Clock::Tribute {
                payer,
                payee,
                percent,
                from,
                until,
            } => {
                let start = (from > game.turn()).then(|| format!(" from turn {from}"));
                let start = start.unwrap_or_default();
                (
                    [payer, payee],
                    format!(
                        "{payer} pays {payee} {percent}% of its income{start} to the end of turn {until}."
                    ),
                )
            }
            _ => continue,
        };
        all.extend(concerns(&parties).then_some(told));
    }
    for (holder, holdings) in &position.nations {
        let held = holdings
            .gp
            .iter()
            .filter(|(against, gp)| **gp > 0 && concerns(&[*holder, **against]));
        all.extend(held.map(|(against, gp)| format!("{holder} holds {gp} GP against {against}.")));
    }
    all
}

fn victory_chart(game: &Game) -> Table {
    let row = |&nation: &Nation| {
        let standing = game.standing(nation);
        [
            Cell::text(if standing.is_victor() {
                format!("{nation}, a victor")
            } else {
                nation.to_string()
            }),
            Cell::figure(standing.points),
            Cell::figure(standing.victory_level),
            Cell::figure(standing.schedule()),
            Cell::figure(standing.ending_level),
            Cell::figure(game.chips(nation)),
        ]
    };
    let columns = [
        "Nation",
        "Points",
        "To win",
        "Schedule",
        "Ends game",
        "Chips",
    ];
    Table::new("Victory chart", columns, Nation::ALL.iter().map(row))
}
