//! The operations that only one game has.

use std::collections::BTreeMap;

use armada_rules::Hex;
use colony_rules::{Action, Nation};
use referee_case::Ruleset;
use referee_case::case::play::step_table;
use referee_case::games::ruling::worded;
use referee_case::games::{Armada, Colony, SpanishMain, parts};
use referee_case::input::{Problem, Verbatim, limits, words};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::{Answer, Call, Row, row, stepping};

/// A game, as the protocol serves it.
pub(crate) trait Served: Ruleset {
    fn own_operations() -> Vec<Row<Self>> {
        Vec::new()
    }
}

impl Served for Armada {
    fn own_operations() -> Vec<Row<Self>> {
        vec![row("interceptors", "interceptors", interceptors)]
    }
}

impl Served for Colony {
    fn own_operations() -> Vec<Row<Self>> {
        vec![
            row("resolve", "resolution", resolve),
            row("shots", "candidates", super::listing::referees_candidates),
        ]
    }
}

impl Served for SpanishMain {}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    /// The ship that is to be intercepted.
    target: armada_rules::Name,
}

/// Who must join an interception (6.53).
#[derive(Serialize, JsonSchema)]
struct Gathering {
    /// The ships.
    ships: Vec<armada_rules::Name>,
    /// The hexes in which they could gather.
    hexes: Vec<Hex>,
}

fn interceptors(call: Call<'_, Armada>, Target { target }: Target) -> Answer<Gathering> {
    if call.game.hex(&target).is_none() {
        let message = format!(
            "no unit named `{}` is on the map",
            words::clip(target.as_str())
        );
        return Err(Problem::new(message).under("target"));
    }
    Ok(Gathering {
        ships: call.game.interceptors(&target),
        hexes: call.game.interception_hexes(&target),
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Orders {
    /// Each nation's orders for the turn.
    #[schemars(with = "BTreeMap<Nation, Vec<parts::Sent>>")]
    orders: BTreeMap<Nation, Vec<Verbatim>>,
}

/// A turn's orders, resolved together. The position does not change.
#[derive(Serialize, JsonSchema)]
struct Resolution {
    /// The steps to apply, each legal after those before it. A player is given none.
    #[schemars(with = "Vec<parts::Step>")]
    steps: Vec<Map<String, Json>>,
    /// What becomes of each order. For a player, it is as if each other party agreed.
    fates: BTreeMap<Nation, Vec<Map<String, Json>>>,
    /// What the moderator must settle. A player is given none.
    questions: Vec<Map<String, Json>>,
}

fn resolve(call: Call<'_, Colony>, request: Orders) -> Answer<Resolution> {
    let mut orders = BTreeMap::<_, Vec<Action>>::new();
    for (nation, sent) in request.orders {
        if sent.len() > MOST_ORDERS {
            return Err(limits::too_many("orders of one nation", MOST_ORDERS));
        }
        let read = sent
            .iter()
            .map(stepping::action::<Colony>)
            .collect::<Answer<_>>();
        orders.insert(
            nation,
            read.map_err(|problem| problem.under(nation.id()).under("orders"))?,
        );
    }
    let told = |fates: &[colony_rules::Fate]| Vec::from_iter(fates.iter().map(worded));
    let Some(player) = call.player else {
        let turn = call.game.resolve(&orders);
        return Ok(Resolution {
            steps: turn.steps.iter().map(step_table).collect(),
            fates: turn
                .fates
                .iter()
                .map(|(nation, fates)| (*nation, told(fates)))
                .collect(),
            questions: turn.questions.iter().map(worded).collect(),
        });
    };
    let own = orders.remove(&player).unwrap_or_default();
    if let Some(other) = orders.keys().next() {
        return Err(Problem::new(format!(
            "{player} may not give the orders of {other}"
        )));
    }
    Ok(Resolution {
        steps: Vec::new(),
        fates: [(player, told(&call.game.forecast(player, &own)))].into(),
        questions: Vec::new(),
    })
}

/// As for a mailed turn.
const MOST_ORDERS: usize = 200;
