//! What a legal step does.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use crate::charts::{ChipRow, Die, Modifier};
use crate::{
    Claim, Clock, Exit, Fort, LandUnit, Mode, Money, Name, Nation, Order, Pair, PieceKind, Points,
    Port, Sea, Ship, SurrenderKind, Territory, Turn, Year,
};

/// One consequence of a legal step. Every change of the position shows in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    tag = "effect",
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case"
)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Effect {
    /// A nation's chips change under a row of the chart, or by adjustment.
    #[non_exhaustive]
    Chips {
        nation: Nation,
        change: i32,
        #[serde(skip)]
        row: Option<ChipRow>,
    },
    /// The floor now holds back this many of a nation's losses in the turn.
    #[non_exhaustive]
    BelowFloor { nation: Nation, chips: u32 },
    /// The GP that `holder` has against another nation change, to `total`.
    #[non_exhaustive]
    Gp {
        holder: Nation,
        against: Nation,
        change: i64,
        total: u32,
        #[serde(skip)]
        row: Option<ChipRow>,
    },

    /// War is declared.
    #[non_exhaustive]
    WarDeclared { by: Nation, on: Nation },
    /// Two nations ally.
    #[non_exhaustive]
    AllianceFormed { between: Pair },
    /// A nation leaves an alliance.
    #[non_exhaustive]
    AllianceBroken { by: Nation, with: Nation, how: Exit },
    /// A pact of this many turns is signed.
    #[non_exhaustive]
    PactSigned { between: Pair, turns: u32 },
    /// A nation breaks a pact.
    #[non_exhaustive]
    PactBroken { by: Nation, with: Nation },
    /// A war ends by negotiation.
    #[non_exhaustive]
    PeaceMade { between: Pair },
    /// A war ends in surrender to the victor of the claim.
    #[non_exhaustive]
    Surrendered {
        by: Nation,
        kind: SurrenderKind,
        claim: Box<Claim>,
    },
    /// A joint act was already entered, so nothing changes.
    #[non_exhaustive]
    Repeated { between: Pair },
    /// Another step of this turn undoes the act, so entering it changes nothing.
    #[non_exhaustive]
    Undone { between: Pair },
    /// A clock starts, or gets a new end.
    #[non_exhaustive]
    ClockSet { clock: Clock },
    /// A clock runs out or is ended.
    #[non_exhaustive]
    ClockEnded { clock: Clock },

    /// A nation collects its income, which brings its money to `treasury` before any tribute.
    #[non_exhaustive]
    Income {
        nation: Nation,
        national: Money,
        bonus: Money,
        other: Money,
        treasury: Money,
    },
    /// A share of income is paid. It is negative where a later victor's share reduces one paid.
    #[non_exhaustive]
    Tribute {
        payer: Nation,
        payee: Nation,
        amount: Money,
    },
    /// A turn closed in which the payer collected no income to take a share of.
    #[non_exhaustive]
    TributeMissed {
        payer: Nation,
        payee: Nation,
        turn: Turn,
    },
    /// A nation's money changes, to `treasury`.
    #[non_exhaustive]
    Treasury {
        nation: Nation,
        change: Money,
        treasury: Money,
    },
    /// Something is ordered, to arrive in turn `due`.
    #[non_exhaustive]
    Ordered {
        nation: Nation,
        order: Order,
        due: Turn,
    },
    /// An order arrives. Each new piece comes in an effect of its own, with its name.
    #[non_exhaustive]
    Delivered { nation: Nation, order: Order },
    /// Work is lost, as the fort or port that it was for is gone.
    #[non_exhaustive]
    OrderLost { nation: Nation, order: Order },
    /// A nation now holds this many spaces.
    #[non_exhaustive]
    Spaces { nation: Nation, spaces: u32 },
    /// A nation's land units of one kind change, to `total`.
    #[non_exhaustive]
    LandUnits {
        nation: Nation,
        unit: LandUnit,
        change: i64,
        total: u32,
    },
    /// A nation's supply points change, to `total`.
    #[non_exhaustive]
    SupplyPoints {
        nation: Nation,
        change: i64,
        total: u32,
    },

    /// A territory is captured or ceded.
    #[non_exhaustive]
    TerritoryTaken {
        territory: Name,
        from: Option<Nation>,
        to: Nation,
    },
    /// A ship changes hands under term C.
    #[non_exhaustive]
    HandedOver {
        ship: Name,
        from: Nation,
        to: Nation,
    },
    /// A ship is scuttled under term D.
    #[non_exhaustive]
    Scuttled { ship: Name, nation: Nation },
    /// A ship joins a fleet.
    #[non_exhaustive]
    JoinedFleet {
        nation: Nation,
        ship: Name,
        fleet: Name,
    },
    /// A ship leaves its fleet.
    #[non_exhaustive]
    LeftFleet {
        nation: Nation,
        ship: Name,
        fleet: Name,
    },
    /// A fleet moves, carrying this many land units.
    #[non_exhaustive]
    Moved {
        nation: Nation,
        fleet: Name,
        zones: u32,
        troops: u32,
    },
    /// Two fleets meet: the roll was at or under `percent`.
    #[non_exhaustive]
    Intercepted {
        sea: Sea,
        modes: [Mode; 2],
        roll: u32,
        percent: u32,
    },
    /// Two fleets pass: the roll was over `percent`.
    #[non_exhaustive]
    NotIntercepted {
        sea: Sea,
        modes: [Mode; 2],
        roll: u32,
        percent: u32,
    },
    /// A shot misses: the roll was over `ng`.
    #[non_exhaustive]
    Missed {
        by: Name,
        at: Name,
        roll: u32,
        ng: u32,
    },
    /// A shot hits a target that is lost whether or not the hit is solid, so that is not rolled.
    #[non_exhaustive]
    FatalHit {
        by: Name,
        at: Name,
        roll: u32,
        ng: u32,
    },
    /// A shot takes 1 CH: the second roll was over `sh`.
    #[non_exhaustive]
    Hit {
        by: Name,
        at: Name,
        roll: u32,
        ng: u32,
        solid_roll: u32,
        sh: u32,
    },
    /// A shot takes 2 CH: the second roll was at or under `sh`.
    #[non_exhaustive]
    SolidHit {
        by: Name,
        at: Name,
        roll: u32,
        ng: u32,
        solid_roll: u32,
        sh: u32,
    },
    /// A ship, fort or port has now lost `damage` of its `ch`.
    #[non_exhaustive]
    Damaged {
        kind: PieceKind,
        piece: Name,
        damage: u32,
        ch: u32,
    },
    /// A ship or fort becomes crippled, and hits on `ng` from now on.
    #[non_exhaustive]
    Crippled { piece: Name, ng: u32 },
    /// A ship of this nation sinks in combat.
    #[non_exhaustive]
    Sunk { ship: Name, nation: Nation },
    /// A fort or port of this nation is destroyed.
    #[non_exhaustive]
    Destroyed {
        kind: PieceKind,
        piece: Name,
        nation: Nation,
    },

    /// The die that these units roll.
    #[non_exhaustive]
    Quality {
        nation: Nation,
        unit: LandUnit,
        count: u32,
        die: Die,
    },
    /// What one row of the modifiers chart adds.
    #[non_exhaustive]
    Modifier { row: Modifier, value: u32 },
    /// The sum of a nation's modifiers in each stage.
    #[non_exhaustive]
    ModifierTotals {
        nation: Nation,
        combat_round: u32,
        battle_die: u32,
    },

    /// A nation has a new rate of points, which puts it at `schedule`.
    #[non_exhaustive]
    Points {
        nation: Nation,
        points: Points,
        schedule: Points,
    },
    /// A nation reaches its victory level.
    #[non_exhaustive]
    Victor {
        nation: Nation,
        points: Points,
        level: Points,
    },
    /// A nation falls below its victory level.
    #[non_exhaustive]
    NoLongerVictor {
        nation: Nation,
        points: Points,
        level: Points,
    },
    /// The nations in `by` reach their ending levels, and the game is over.
    #[non_exhaustive]
    GameEnded {
        by: Vec<Nation>,
        victors: Vec<Nation>,
    },
    /// An adjustment leaves no nation at its ending level.
    #[non_exhaustive]
    GameResumed,
    /// A turn begins: income can be collected again, and every ship can move afresh.
    #[non_exhaustive]
    TurnBegan { turn: Turn, year: Option<Year> },

    /// The moderator adjusts the position. `private` lists the nations whose money, forces or
    /// orders it touches, which the reason may give away.
    #[non_exhaustive]
    Adjusted {
        reason: String,
        private: Vec<Nation>,
    },
    /// The turn or the year is set. In another turn, income can be collected again and ships move afresh.
    #[non_exhaustive]
    CalendarSet { turn: Turn, year: Option<Year> },
    /// A war is added or taken out.
    #[non_exhaustive]
    WarSet { between: Pair, at_war: bool },
    /// An alliance is added or taken out.
    #[non_exhaustive]
    AllianceSet { between: Pair, allied: bool },
    /// This turn's acts between two nations are forgotten.
    #[non_exhaustive]
    ActsForgotten { between: Pair },
    /// A national income is set.
    #[non_exhaustive]
    IncomeSet { nation: Nation, income: Money },
    /// What a nation has collected in this turn is set, or that it has yet to collect.
    #[non_exhaustive]
    CollectedSet {
        nation: Nation,
        collected: Option<Money>,
    },
    /// A nation's two levels of points are set.
    #[non_exhaustive]
    LevelsSet {
        nation: Nation,
        victory_level: Points,
        ending_level: Points,
    },
    /// All that a nation has on order is cancelled, with no refund.
    #[non_exhaustive]
    OrdersCancelled { nation: Nation },
    /// A ship is added or changed. `from` is its last owner, if it changes hands.
    #[non_exhaustive]
    ShipSet {
        name: Name,
        ship: Ship,
        from: Option<Nation>,
    },
    /// A fort is added or changed. `from` is its last owner, if it changes hands.
    #[non_exhaustive]
    FortSet {
        name: Name,
        fort: Fort,
        from: Option<Nation>,
    },
    /// A port is added or changed. `from` is its last owner, if it changes hands.
    #[non_exhaustive]
    PortSet {
        name: Name,
        port: Port,
        from: Option<Nation>,
    },
    /// A territory is added or changed. `from` is its last owner, if it changes hands.
    #[non_exhaustive]
    TerritorySet {
        name: Name,
        territory: Territory,
        from: Option<Nation>,
    },
    /// A piece of this nation is taken out.
    #[non_exhaustive]
    Removed {
        kind: PieceKind,
        piece: Name,
        nation: Nation,
    },
}
