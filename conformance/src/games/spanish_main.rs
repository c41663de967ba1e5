//! Spanish Main, as `referee` runs it.

use main_rules::{Action, Effect, Game, Name, TileChange, TileState};

use super::GameId;
use crate::games::rules::bind;
use crate::games::ruleset::Ruleset;
use crate::games::view::{Cell, Table};

bind! {
    /// Spanish Main.
    SpanishMain, main_rules, |side: &Name| side
}

impl Ruleset for SpanishMain {
    const ID: GameId = GameId::Main;
    const NAME: &'static str = "Spanish Main";
    const SHEET: &'static str = "Rule Amendments (Hartland Trefoil, 1984)";
    const STARTER: &'static str = r#"
[position]
seats = ["red", "blue"]
round = 1

[position.players]
red = { nation = "spanish" }
blue = { nation = "english" }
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

    fn actors(game: &Game, action: &Action) -> Vec<Name> {
        let actor = match action {
            Action::LandHo { ship, .. }
            | Action::Landfall { ship, .. }
            | Action::Move { ship, .. }
            | Action::Explore { ship, .. }
            | Action::LoadTreasure { ship, .. }
            | Action::Carry { ship, .. }
            | Action::SendParty { ship, .. }
            | Action::ReturnParty { ship, .. }
            | Action::Refill { ship, .. }
            | Action::SailHome { ship }
            | Action::ShipAhoy {
                challenger: ship, ..
            } => game.ship(*ship).map(|ship| &ship.player),
            Action::Lend { from: player, .. }
            | Action::Give { from: player, .. }
            | Action::EarnInterest { player, .. }
            | Action::ShowBacks { player, .. } => Some(player),
            Action::EndTurn | Action::FillBlank { .. } => game.to_play(),
            _ => None,
        };
        actor.into_iter().cloned().collect()
    }

    /// Purses and hands are private: 5.86 lets a player show the backs of cards, and makes nobody.
    /// An order that sets what a tile shows may be for one that is face down, so only its effect is told.
    fn sees_order(side: &Name, action: &Action) -> bool {
        match action {
            Action::EarnInterest { .. } | Action::Refill { .. } => false,
            Action::Give { to, .. } => to == side,
            Action::Adjust { players, tiles, .. } => {
                let shows_a_face = |tile: &TileChange| {
                    tile.treasure.is_some()
                        || tile.fort.is_some()
                        || tile.fort_allegiance.is_some()
                        || tile.remove_fort
                };
                players.keys().all(|player| player == side) && !tiles.values().any(shows_a_face)
            }
            _ => true,
        }
    }

    fn sees_effect(_: &Game, side: &Name, effect: &Effect) -> bool {
        match effect {
            Effect::Interest { player, .. }
            | Effect::Refilled { player, .. }
            | Effect::PlayerSet { player, .. } => player == side,
            Effect::Gift { from, to, .. } => from == side || to == side,
            Effect::TileSet { now, .. } => now.state != TileState::Unexplored,
            _ => true,
        }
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
