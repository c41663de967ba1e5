//! What one player may know.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use serde::Serialize;

use super::Game;
use crate::{
    Action, Arrival, Cards, Chest, Clause, Duty, Effect, Face, LastMove, Marker, Name, Nation,
    Outcome, Party, Player, Redo, Ship, Tile, TileState, Toc,
};

impl Game {
    /// What a player may know: all but the others' silver, cards and refills, and the faces of
    /// face-down tiles. A name that is not seated sees what an onlooker does.
    pub fn view(&self, player: &Name) -> View {
        let seated = self.seats().iter().filter_map(|name| {
            let view = PlayerView::new(self.player(name)?, name == player);
            Some((name.clone(), view))
        });
        let ships = self
            .ships()
            .map(|(marker, ship)| (marker, ShipView::new(ship, ship.player == *player)));
        let tiles = self
            .tiles()
            .map(|(name, tile)| (name.clone(), TileView::new(tile)));
        let is_known = |duty: &Duty| match duty {
            Duty::Leave { ship, .. } => self.ship(*ship).is_some_and(|ship| ship.player == *player),
            Duty::Battle { .. }
            | Duty::BadMove { .. }
            | Duty::Replay { .. }
            | Duty::Party { .. } => true,
        };
        View {
            seats: self.seats().to_vec(),
            round: self.round(),
            to_play: self.to_play().cloned(),
            players: seated.collect(),
            ships: ships.collect(),
            tiles: tiles.collect(),
            duties: self.duties().into_iter().filter(is_known).collect(),
        }
    }
}

impl Outcome {
    /// What a player may be told of the step `action`, of which this is the outcome: the effects
    /// that they may know, and no clause that would give away another.
    #[must_use]
    pub fn known_to(&self, viewer: &Name, action: &Action) -> Self {
        let is_own_refill =
            |effect: Effect| matches!(effect, Effect::Refilled { player, .. } if player == *viewer);
        if self.effects().any(is_own_refill) {
            return self.clone();
        }
        let is_open = action.is_known_to(viewer);
        let known = |effect: Effect| match is_open && matches!(effect, Effect::Adjusted { .. }) {
            true => Some(effect),
            false => effect.known_part(viewer),
        };
        // Any other step cites the clause on cards only if the hand was made up.
        let is_told = |clause: &Clause| {
            is_open && (*clause != Clause::Cards || matches!(action, Action::ShowBacks { .. }))
        };
        Self {
            effects: self.effects().filter_map(known).collect(),
            cites: self.cites().filter(is_told).collect(),
        }
    }
}

/// A [`Position`](crate::Position) as one player knows it. What they may not know is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct View {
    /// The players, in order of play.
    pub seats: Vec<Name>,
    /// The round being played.
    pub round: u32,
    /// Whose turn it is, unless nobody is seated.
    pub to_play: Option<Name>,
    /// Each seated player.
    pub players: BTreeMap<Name, PlayerView>,
    /// The ships in play.
    pub ships: BTreeMap<Marker, ShipView>,
    /// The places of the Main.
    pub tiles: BTreeMap<Name, TileView>,
    /// What must still be done, and the shore parties that are away.
    pub duties: Vec<Duty>,
}

/// A [`Player`], whose purse and hand are known only to themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct PlayerView {
    /// The player's nation, where it is stated.
    pub nation: Option<Nation>,
    /// Money, in silver pieces.
    pub silver: Option<u32>,
    /// The sailing cards in hand.
    pub cards: Option<Cards>,
    /// Interest earned since the player's latest turn began.
    pub interest: Option<u32>,
    /// Whether the hand has been made up since then.
    pub refilled: Option<bool>,
    /// Whether Part One of that turn is over, through a ship that has since gone.
    pub part_one_over: Option<bool>,
}

impl PlayerView {
    fn new(player: &Player, own: bool) -> Self {
        Self {
            nation: player.nation,
            silver: own.then_some(player.silver),
            cards: own.then_some(player.cards),
            interest: own.then_some(player.interest),
            refilled: own.then_some(player.refilled),
            part_one_over: own.then_some(player.part_one_over),
        }
    }
}

/// A [`Ship`]. All of it is public but the refill made for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct ShipView {
    /// Whose ship it is.
    pub player: Name,
    /// The tile that it is on, if it is on the Main.
    pub tile: Option<Name>,
    /// Where it is on the TOC, if it is not.
    pub toc: Option<Toc>,
    /// The nation that it serves, if it has changed hands.
    pub allegiance: Option<Nation>,
    /// Treasure chests aboard.
    pub treasure: u32,
    /// Cannon aboard.
    pub cannon: u32,
    /// Damage taken.
    pub damage: u32,
    /// Its shore party, while that is away.
    pub party: Option<Party>,
    /// How it arrived on the Main, if it did so in this turn.
    pub arrived: Option<Arrival>,
    /// Whether it has moved in this turn.
    pub moved: bool,
    /// Whether its battle on arriving lacks a result.
    pub battle: bool,
    /// Whether the hand was made up for it to leave. Only its player knows.
    pub leaving: Option<bool>,
    /// What became of a move of its that was undone in this turn.
    pub redo: Option<Redo>,
    /// Its latest move.
    pub last_move: Option<LastMove>,
    /// The moves that it made before that one, oldest first.
    pub earlier_moves: Vec<LastMove>,
    /// Where the chests aboard were collected, as far as that is known.
    pub chests: Vec<Chest>,
}

impl ShipView {
    fn new(ship: &Ship, own: bool) -> Self {
        let Ship {
            player,
            tile,
            toc,
            allegiance,
            treasure,
            cannon,
            damage,
            party,
            this_turn,
            last_move,
            earlier_moves,
            chests,
        } = ship.clone();
        Self {
            player,
            tile,
            toc,
            allegiance,
            treasure,
            cannon,
            damage,
            party,
            arrived: this_turn.arrived,
            moved: this_turn.moved,
            battle: this_turn.battle,
            leaving: own.then_some(this_turn.leaving),
            redo: this_turn.redo,
            last_move,
            earlier_moves,
            chests,
        }
    }
}

/// A [`Tile`], whose face nobody knows while it is face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct TileView {
    /// How the tile lies.
    pub state: TileState,
    /// Whether this place was on the edge of the Main at setup, where that is stated.
    pub original_edge: Option<bool>,
    /// The chest and the fort that are here.
    pub face: Option<Face>,
    /// The nation that holds a fort that can be seen here.
    pub fort_nation: Option<Nation>,
}

impl TileView {
    fn new(tile: &Tile) -> Self {
        let seen = (tile.state != TileState::Unexplored).then_some(tile);
        let face = |tile: &Tile| Face {
            treasure: tile.treasure,
            fort: tile.fort,
            blank: tile.state == TileState::Blank,
        };
        Self {
            state: tile.state,
            original_edge: tile.original_edge,
            face: seen.map(face),
            fort_nation: seen.and_then(Tile::fort_nation),
        }
    }
}
