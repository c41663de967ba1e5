//! Spanish Main, as `referee` runs it.

use main_rules::{Action, Awaited, Basis, Duty, Game, Name, Outcome, Refusal, TileState, View};

use super::GameId;
use super::bind::bind;
use crate::games::rules::{Judgement, Ruled, Setup};
use crate::games::ruleset::Ruleset;
use crate::games::view::{Cell, Table};

bind! {
    /// Spanish Main.
    SpanishMain, main_rules, |side: &Name| side
}

impl Ruleset for SpanishMain {
    type View = View;

    const ID: GameId = GameId::Main;
    const NAME: &'static str = "Spanish Main";
    const SHEET: &'static str = "Rule Amendments (Hartland Trefoil, 1984)";
    const STARTER: &'static str = r#"
[position]
seats = ["red", "blue"]
round = 1

[position.players]
red = { nation = "spanish", silver = 0, cards = { functional = 0, modifier = 0 } }
blue = { nation = "english", silver = 0, cards = { functional = 0, modifier = 0 } }
"#;
    const EXEMPT: &'static [(&'static str, &'static str)] = &[
        ("3.1", "It tells how to read the art on a tile."),
        ("3.9", "It tells how to prepare the pieces."),
    ];

    fn sides(game: &Game) -> Vec<Name> {
        game.seats().to_vec()
    }

    fn turn(game: &Game) -> u32 {
        game.round()
    }

    fn moment(game: &Game) -> String {
        let to_play = game.to_play().map(|player| format!(", {player} to play"));
        format!("Round {}{}", game.round(), to_play.unwrap_or_default())
    }

    fn may_order(game: &Game, side: &Name, action: &Action) -> bool {
        game.may_order(side, action)
    }

    fn remedies(game: &Game, player: Option<&Name>, action: &Action) -> Vec<(String, Action)> {
        worded(match player {
            Some(player) => game.remedies_for(player, action),
            None => game.remedies(action),
        })
    }

    fn rule_for(game: &Game, side: &Name, action: &Action, only: Option<&str>) -> Ruled<Self> {
        ruled(game.rule_for(side, action), only)
    }

    fn apply_for(game: &mut Game, side: &Name, action: &Action) -> Judgement<Self> {
        game.apply_for(side, action)
    }

    /// A position has no way to hold a face or a purse that is there and unknown.
    fn setup_for(_: &Game, _: &Name) -> Option<Setup<Self>> {
        None
    }

    /// What only the referee can settle may tell of a purse or a hand.
    fn sees_awaited(_: &Name, awaited: &Awaited) -> bool {
        !matches!(awaited, Awaited::Adjustment { .. } | Awaited::Fact { .. })
    }

    fn sees_order(side: &Name, action: &Action) -> bool {
        action.is_known_to(side)
    }

    fn sees_basis(side: &Name, basis: &Basis, own: bool) -> bool {
        basis.is_known_to(side, own)
    }

    fn outcome_for(side: &Name, action: &Action, outcome: &Outcome) -> Outcome {
        outcome.known_to(side, action)
    }

    fn view(game: &Game, side: &Name) -> View {
        game.view(side)
    }

    fn check_unseen(game: &Game, action: &Action) -> Option<Result<(), Refusal>> {
        Some(game.check_unseen(action))
    }

    fn names(game: &Game, _: Option<&Action>) -> Vec<String> {
        let tiles = game.tiles().map(|(name, _)| name);
        game.seats()
            .iter()
            .chain(tiles)
            .map(ToString::to_string)
            .collect()
    }

    fn finds_every_name(action: &Action) -> bool {
        !matches!(action, Action::Adjust { .. })
    }

    fn duties_for(game: &Game, viewer: Option<&Name>) -> Vec<Duty> {
        viewer.map_or_else(|| game.duties(), |viewer| game.view(viewer).duties)
    }

    fn letters() -> std::collections::BTreeMap<String, String> {
        let word = crate::case::play::side_word;
        let row =
            |marker: main_rules::Marker| Some((marker.letter().into(), word(&marker.nation()?)));
        main_rules::Marker::ALL
            .into_iter()
            .filter_map(row)
            .collect()
    }

    fn die(_: &str, _: &str) -> Option<u32> {
        None
    }

    fn tables(game: &Game, viewer: Option<&Name>) -> Vec<Table> {
        let players = game.seats().iter().filter_map(|name| {
            let player = game.player(name)?;
            let private = |figure: u32| match viewer {
                Some(viewer) if viewer != name => Cell::text("hidden"),
                _ => Cell::figure(figure),
            };
            Some([
                Cell::text(name),
                Cell::maybe(player.nation),
                private(player.silver),
                private(player.cards.functional),
                private(player.cards.modifier),
            ])
        });
        let ships = game.ships().map(|(marker, ship)| {
            [
                Cell::text(marker),
                Cell::text(&ship.player),
                ship.tile
                    .as_ref()
                    .map_or_else(|| Cell::maybe(ship.toc), Cell::text),
                Cell::figure(ship.treasure),
                Cell::figure(ship.cannon),
                Cell::figure(ship.damage),
            ]
        });
        let tiles = game.tiles().map(|(name, tile)| {
            let face = |cell| match (viewer, tile.state) {
                (Some(_), TileState::Unexplored) => Cell::text("hidden"),
                _ => cell,
            };
            [
                Cell::text(name),
                Cell::text(tile.state),
                Cell::text(
                    tile.original_edge
                        .map_or("not given", |edge| if edge { "yes" } else { "no" }),
                ),
                face(Cell::maybe(tile.treasure.then_some("chest"))),
                face(Cell::maybe(tile.fort)),
            ]
        });
        vec![
            Table::new(
                "Players",
                ["Player", "Nation", "Silver", "Functional", "Modifiers"],
                players,
            ),
            Table::new(
                "Ships",
                ["Ship", "Player", "At", "Treasure", "Cannon", "Damage"],
                ships,
            ),
            Table::new(
                "Tiles",
                ["Tile", "State", "Original edge", "Treasure", "Fort"],
                tiles,
            ),
        ]
    }
}
