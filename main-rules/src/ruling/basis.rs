//! The readings and assumptions that can decide a step.

use alloc::format;
use alloc::string::String;

use super::told::bases;
use crate::{Clause, Marker, Name, Nation};

bases! {
    /// A reading or an assumption on which a ruling rests.
    pub enum Basis {
        /// A number is one fort.
        OneFortToANumber [Clause::FortNumbers, Reading] => "we take each number to stand for a single fort";
        /// Land Ho! needs a face-down tile.
        LandHoFaceDown [Clause::Arrival, Reading]
            => "the sheet has the Land Ho! tile turned up, so we take it that one already face up will not do";
        /// Landfall is the whole move.
        LandfallIsTheMove [Clause::Arrival, Reading]
            => "the sheet bars only exploring after Landfall, and we take it to end the ship's move as well";
        /// Landfall stops only the ship that made it from exploring.
        LandfallBindsOneShip { ship: Marker as Ship } [Clause::Arrival, Reading]
            => "ship {ship} made Landfall in this turn, but we take that to stop only it from exploring, and not its player's other ships";
        /// A party may set off in the turn of Landfall.
        PartyAtLandfall [Clause::Arrival, Reading]
            => "the sheet ends a ship's turn at Land Ho! but not at Landfall, so we let a party set off";
        /// The chest is granted at Land Ho! alone.
        ChestAtLandHoOnly [Clause::Arrival, Reading]
            => "the sheet grants the chest at Land Ho!, and we do not stretch that to Landfall";
        /// A battle on arrival holds up other ships.
        BattleHoldsUpOthers [Clause::Arrival, Reading]
            => "we take a battle that is fought at once to hold up every other ship too";
        /// A player's ships do not fight each other.
        OwnShipsFriendly { ship: Marker as Ship } [Clause::Arrival, Reading]
            => "we take ship {ship} to be no enemy, whatever nation it serves, as it is the same player's";
        /// Compatriots do not fight each other.
        CompatriotFriendly { ship: Marker as Ship } [Clause::Arrival, Assumption] key("given.hostility") example("other-nation")
            => "ship {ship} is taken to be no enemy, as it is of the same nation and `given.hostility` is left out";
        /// Damage that a declining challenger cannot take is dropped.
        DamageLapses [Clause::ShipAhoy, Reading]
            => "we take it that the challenger suffers what damage it can, and that the rest lapses";
        /// A challenger that has declined may challenge again.
        ChallengesAgain { ship: Marker as Ship } [Clause::ShipAhoy, Reading]
            => "ship {ship} has already declined in this turn, but we take that to end only the one action, and leave a new challenge to the rulebook";
        /// A challenger that stands its ground takes all the damage.
        TakesAllDamage { ship: Marker as Ship } [Clause::ShipAhoy, Assumption] key("step.can-take") example("1")
            => "ship {ship} is taken to be able to take all the damage, as `can-take` is not given";
        /// Sailing from a tile uses it.
        StartIsUsed [Clause::Tiles, Reading] => "we take a move to use the tile that it starts from";
        /// A bad move is dealt with before play goes on.
        UndoneFirst [Clause::Tiles, Reading]
            => "the sheet does not say when a bad move is dealt with, and we take it to be as soon as it is known";
        /// Correcting a tile excuses no use of it.
        CorrectionIsNoExcuse [Clause::Tiles, Reading]
            => "we take it that putting a tile right does not excuse having used it";
        /// A turn's movement is one move.
        WholeMove [Clause::Tiles, Reading]
            => "we take all of a ship's movement in a turn as one move, so the part before the bad tile goes too";
        /// A bad move's gains go with it.
        GainsGoBack [Clause::Tiles, Reading]
            => "we take a bad move to lose the chests loaded and the party sent since it began";
        /// A bad collection is void.
        CollectionVoid [Clause::Tiles, Reading]
            => "we take a collection that used an illegal tile to be void, with no move to replay";
        /// Any move may be the replay.
        AnyReplay [Clause::Tiles, Reading] => "we take any legal move to serve as the replay";
        /// A replay or a forfeit belongs to the turn of the bad move.
        TurnOfTheBadMove [Clause::Tiles, Reading]
            => "we take a replay or a forfeit to belong to the turn of the bad move, whenever that comes to light";
        /// Chests of unknown origin stay aboard.
        UntracedChests {
            ship: Marker as Ship,
            /// How many chests are traced.
            traced: usize,
            /// The tile that is not legal.
            tile: Name,
        } [Clause::Tiles, Assumption] key("position.ships.{ship}.chests.{}.from", traced + 1) example(tile.as_str())
            => "the treasure in ship {ship} that `chests` does not trace is taken to be fairly come by";
        /// A tile is laid once it is face up.
        LaidIsFaceUp [Clause::ShoreParty, Reading] => "we take a tile to be laid only once it is face up";
        /// A chest can be loaded from its tile while a party is away for it.
        ChestStaysOnTile { ship: Marker as Ship } [Clause::ShoreParty, Reading]
            => "the party of ship {ship} is away for this chest, but we leave it on its tile, for any ship there to load, until the party returns";
        /// The full round runs from the setting off.
        RoundFromSettingOff [Clause::ShoreParty, Reading]
            => "we count the full round from the party's setting off, not from the laying of the tile";
        /// Moving along the edge does not put off leaving.
        KeptToEdge [Clause::Route, Reading]
            => "we take it that a ship which began the turn on the edge may move along it and still leave";
        /// An unrecorded move came from inland.
        CameFromInland {
            ship: Marker as Ship,
            /// The tile that it is on.
            tile: Name,
        } [Clause::Route, Assumption] key("position.ships.{ship}.last-move.from") example(tile.as_str())
            => "ship {ship} is taken to have come from inland, as it has moved and its `last-move` is not given";
        /// There is one refill in a turn.
        OneRefill [Clause::Cards, Reading] => "we allow one refill in a turn, however many ships leave";
        /// The refill binds the ship.
        RefillBinds [Clause::Cards, Reading] => "we take making up the hand to bind the ship to leave in that turn";
        /// Moving ends Part One.
        MovingEndsPartOne [Clause::Cards, Reading]
            => "we take Part One to be over once any ship of the player has moved";
        /// The cap runs until the player's next turn.
        InterestUntilNextTurn [Clause::Interest, Reading]
            => "we count interest from the start of a player's turn to the start of their next, not afresh in each rival's";
        /// A ship may explore after an ordinary move.
        ExploresAfterMoving [Clause::Arrival, Reading]
            => "the sheet hints that a ship which has moved explores no more (5.8); we apply that at Landfall only, and leave the rest to the rulebook";
        /// Only an arrival starts a battle.
        BattleOnArrivalOnly { tile: Name as Tile } [Clause::Arrival, Reading]
            => "there is an enemy on {tile}, but we take the sheet to start a battle only on arriving on the Main, and leave this meeting to the rulebook";
        /// The moves made since a bad one go with it.
        LaterMovesGo {
            /// The round of the bad move, if it is known.
            round: Option<u32>,
        } [Clause::Tiles, Reading]
            => "the ship has moved again since its bad move{}, and we take those later moves to go with it", of_round(*round);
        /// Undoing reaches no further than the ship, its party and its chests.
        DeedsStand [Clause::Tiles, Reading]
            => "we undo only the ship's place, party and chests, so the battles fought, tiles explored and cargo taken on since the move stand";
        /// A party uses the tile that it sets off from.
        AnchorageIsUsed [Clause::Tiles, Reading] => "we take a shore party to use the tile that it sets off from";
        /// A party that is sent in a replay is timed from when it really left.
        PartyFromRealTurn [Clause::ShoreParty, Reading]
            => "we time a party that is sent in a replay from the turn in which it really sets off";
        /// Nothing but moving ends Part One.
        OnlyMovingEndsPartOne { ship: Marker as Ship } [Clause::Cards, Reading]
            => "ship {ship} has already acted in this turn, but we take Part One to last until a ship of the player moves";
        /// An adjustment stands, though play could not have brought it about.
        NoPlayLeadsHere {
            /// The clause nearest to the matter.
            #[serde(skip)]
            under: Clause,
            /// What the position now warns of.
            warning: String,
        } [*under, Reading] => "we let the referee's word stand, though no play leads here: {warning}";
        /// A purse that is left out is empty.
        NoSilver {
            player: Name as Player,
            /// The clause at work.
            #[serde(skip)]
            under: Clause,
        } [*under, Assumption] key("position.players.{}.silver", player.as_key()) example("10")
            => "{player} is taken to have had no silver, as none is given";
        /// A hand that is left out has no Functional Cards.
        NoFunctionalCards { player: Name as Player } [Clause::Cards, Assumption]
            key("position.players.{}.cards.functional", player.as_key()) example("1")
            => "{player} is taken to have held no Functional Cards, as none are given";
        /// A hand that is left out has no Modifiers.
        NoModifiers { player: Name as Player } [Clause::Cards, Assumption]
            key("position.players.{}.cards.modifier", player.as_key()) example("1")
            => "{player} is taken to have held no Modifiers, as none are given";
        /// A player whose nation is left out may have a ship of either.
        OfThatNation {
            player: Name as Player,
            /// The nation of the ship.
            nation: Nation,
        } [Clause::ShipLetters, Assumption] key("position.players.{}.nation", player.as_key()) example("spanish")
            => "{player} is taken to be {nation}, as no nation is given";
        /// Two tiles touch if neither has a list of neighbours.
        Touching {
            /// The tile with no list.
            tile: Name as Tile,
            /// The other tile.
            other: Name as Tile,
        } [Clause::Tiles, Assumption] key("given.neighbours.{}", tile.as_key()) example(other.as_str())
            => "the neighbours of {tile} are not given, so the way from there to {other} is taken to have no gap";
        /// A tile with no list does not touch one whose list leaves it out.
        Apart {
            /// The tile with no list.
            tile: Name as Tile,
            /// The other tile.
            other: Name as Tile,
        } [Clause::Tiles, Assumption] key("given.neighbours.{}", tile.as_key()) example(other.as_str())
            => "{tile} has no list of neighbours, and is taken to touch only the tiles that list it";
    }
}

fn of_round(round: Option<u32>) -> String {
    round.map_or_else(String::new, |round| format!(" of round {round}"))
}
