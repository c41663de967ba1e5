//! What a legal step does.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::phrases::{Change, Deed, Held, Picked, Schedule, Side, Victors};
use super::text::{Count, List, either, maybe, when};
use super::told::told;
use crate::charts::{self, ChipRow, Die, HIT_CH, Modifier, SOLID_HIT_CH};
use crate::{
    Claim, Clock, Exit, Fort, Item, LandUnit, Mode, Money, Name, Nation, Order, Pair, PieceKind,
    Points, Port, Sea, Ship, Subject, SurrenderKind, Territory, Turn, Year,
};

told! {
    /// One consequence of a legal step. Every change of the position shows in one.
    pub enum Effect: "effect" {
        /// A nation's chips change under a row of the chart, or by adjustment.
        Chips {
            nation: Nation as Nation,
            change: i32,
            #[serde(skip)]
            row: Option<ChipRow>,
        } => "{nation} {}{}", Change((*change).into(), "chip"), Deed(*row);
        /// The floor now holds back this many of a nation's losses in the turn.
        BelowFloor { nation: Nation as Nation, chips: u32 } => "{nation} {}", either(
                *chips == 0,
                "has made up the chips that it could not lose",
                format_args!("stops at zero, and the {} that it could not lose will come off its gains in this turn", Count(*chips, "chip")),
            );
        /// The GP that `holder` has against another nation change, to `total`.
        Gp {
            holder: Nation as Nation,
            against: Nation as Nation,
            change: i64,
            total: u32,
            #[serde(skip)]
            row: Option<ChipRow>,
        } => "{holder} {}", either(
                row.is_some(),
                format_args!("gains {change} GP against {against}{}, and holds {total}", Deed(*row)),
                format_args!("now holds {total} GP against {against}"),
            );

        /// War is declared.
        WarDeclared { by: Nation as Nation, on: Nation as Nation } => "{by} declares war on {on}";
        /// Two nations ally.
        AllianceFormed { between: Pair as Nation } => "{} become allies", List(between);
        /// A nation leaves an alliance.
        AllianceBroken { by: Nation as Nation, with: Nation as Nation, how: Exit }
            => "{by} ends its alliance with {with} {how}";
        /// A pact of this many turns is signed.
        PactSigned { between: Pair as Nation, turns: u32 }
            => "{} sign a pact for {}", List(between), Count(*turns, "turn");
        /// A nation breaks a pact.
        PactBroken { by: Nation as Nation, with: Nation as Nation }
            => "{by} breaks its pact with {with}";
        /// A war ends by negotiation.
        PeaceMade { between: Pair as Nation } => "{} make peace, with no terms", List(between);
        /// A war ends in surrender to the victor of the claim.
        Surrendered { by: Nation as Nation, kind: SurrenderKind, claim: Box<Claim> }
            about(claim.subjects())
            => "{by} surrenders {kind}ly to {}, which picks {}", claim.victor, Picked(claim.term, *kind);
        /// A joint act was already entered, so nothing changes.
        Repeated { between: Pair as Nation }
            => "this is already entered for {}, so nothing changes", List(between);
        /// Another step of this turn undoes the act, so entering it changes nothing.
        Undone { between: Pair as Nation }
            => "another step of this turn undoes this for {}, so nothing changes", List(between);
        /// A clock starts, or gets a new end.
        ClockSet { clock: Clock } about(clock.key().subjects()) => "{clock}";
        /// A clock runs out or is ended.
        ClockEnded { clock: Clock } about(clock.key().subjects()) => "{} is over", clock.key();

        /// A nation collects its income, which brings its money to `treasury` before any tribute.
        Income {
            nation: Nation as Nation,
            national: Money,
            bonus: Money,
            other: Money,
            treasury: Money,
        } => "{nation} collects {national}{}{}, and has {treasury}",
            when(*bonus != Money::ZERO, format_args!(" plus {bonus} of territory bonus")),
            when(*other != Money::ZERO, format_args!(" plus {other} of other income"));
        /// A share of income is paid. It is negative where a later victor's share reduces one paid.
        Tribute { payer: Nation as Nation, payee: Nation as Nation, amount: Money } => "{}", either(
                *amount < Money::ZERO,
                format_args!("{payee} returns {} of {payer}'s tribute, as the shares pass 100%", -*amount),
                format_args!("{payer} pays {payee} {amount} in tribute"),
            );
        /// A turn closed in which the payer collected no income to take a share of.
        TributeMissed { payer: Nation as Nation, payee: Nation as Nation, turn: Turn }
            => "{payer} collected no income in turn {turn}, so {payee} got no share";
        /// A nation's money changes, to `treasury`.
        Treasury { nation: Nation as Nation, change: Money, treasury: Money }
            => "{nation} {}, and has {treasury}",
            either(*change < Money::ZERO, format_args!("pays {}", -*change), format_args!("receives {change}"));
        /// An order is charged at the group's own price.
        HousePrice { nation: Nation as Nation, item: Item, price: Money }
            => "a house rule prices each {item} at {price}, not the chart's {}", charts::expense(*item).cost;
        /// An order passes the printed cap, and is within the group's own.
        HouseCap { nation: Nation as Nation, item: Item, cap: u32 }
            => "a house rule allows {} at once, which is more than the chart does", Count(*cap, item);
        /// An order comes before the printed first year, and not before the group's own.
        HouseYear { nation: Nation as Nation, item: Item, first_year: Year }
            => "a house rule allows the {item} from {first_year}, which is earlier than the chart does";
        /// Something is ordered, to arrive in turn `due`.
        Ordered { nation: Nation as Nation, order: Order, due: Turn }
            about(order.subject())
            => "{nation} orders {order} for turn {due}";
        /// An order arrives. Each new piece comes in an effect of its own, with its name.
        Delivered { nation: Nation as Nation, order: Order }
            about(order.subject())
            => "{nation} receives {order}";
        /// Work is lost, as the fort or port that it was for is gone.
        OrderLost { nation: Nation as Nation, order: Order }
            about(order.subject())
            => "{nation} loses its order of {order}, as there is nothing left to work on";
        /// A nation now holds this many spaces.
        Spaces { nation: Nation as Nation, spaces: u32 }
            => "{nation} holds {}", Count(*spaces, "space");
        /// A nation's land units of one kind change, to `total`.
        LandUnits { nation: Nation as Nation, unit: LandUnit, change: i64, total: u32 }
            => "{nation} {}, and has {total}", Change(*change, unit);
        /// A nation's supply points change, to `total`.
        SupplyPoints { nation: Nation as Nation, change: i64, total: u32 }
            => "{nation} {}, and has {total}", Change(*change, "supply point");

        /// A territory is captured or ceded.
        TerritoryTaken {
            territory: Name as Territory,
            from: Option<Nation> as Nation,
            to: Nation as Nation,
        } => "{}", either(
                from.is_some(),
                format_args!("{territory} passes {} to {to}", maybe("from ", from, "")),
                format_args!("{to} takes {territory}"),
            );
        /// A battle is fought on land. A side with no nation is natives alone, and in a draw
        /// `winners` and `losers` are only the two sides.
        BattleFought {
            territory: Name as Territory,
            winners: Vec<Nation> as Nation,
            losers: Vec<Nation> as Nation,
            drawn: bool,
        } => "the battle for {territory} is {} {} against {}", either(*drawn, "drawn by", "won by"), Side(winners), Side(losers);
        /// A ship changes hands under term C.
        HandedOver { ship: Name as Combatant, from: Nation as Nation, to: Nation as Nation }
            => "{from} hands {ship} over to {to}";
        /// A ship is scuttled under term D.
        Scuttled { ship: Name as Combatant, nation: Nation as Nation }
            => "{nation} scuttles {ship}";
        /// A ship joins a fleet.
        JoinedFleet { nation: Nation as Nation, ship: Name as Combatant, fleet: Name as Fleet }
            => "{ship} joins {nation}'s fleet {fleet}";
        /// A ship leaves its fleet.
        LeftFleet { nation: Nation as Nation, ship: Name as Combatant, fleet: Name as Fleet }
            => "{ship} leaves {nation}'s fleet {fleet}";
        /// A fleet moves, carrying this many land units.
        Moved { nation: Nation as Nation, fleet: Name as Fleet, zones: u32, troops: u32 } => "{nation}'s fleet {fleet} moves {}{}", Count(*zones, "sea zone"),
            when(*troops > 0, format_args!(" with {}", Count(*troops, "land unit")));
        /// Two fleets meet: the roll was at or under `percent`.
        Intercepted { sea: Sea, modes: [Mode; 2], roll: u32, percent: u32 }
            => "the fleets meet: the chance for {} {sea} is {percent}%, and the roll is {roll}", List(modes);
        /// Two fleets pass: the roll was over `percent`.
        NotIntercepted { sea: Sea, modes: [Mode; 2], roll: u32, percent: u32 }
            => "the fleets do not meet: the chance for {} {sea} is {percent}%, and the roll is {roll}",
            List(modes);
        /// A shot misses: the roll was over `ng`.
        Missed { by: Name as Combatant, at: Name as Combatant, roll: u32, ng: u32 }
            => "{by} misses {at} ({roll} against NG {ng})";
        /// A shot hits a target that is lost whether or not the hit is solid, so that is not rolled.
        FatalHit { by: Name as Combatant, at: Name as Combatant, roll: u32, ng: u32 }
            => "{by} hits {at} ({roll} against NG {ng}), and a solid hit would make no difference";
        /// A shot takes 1 CH: the second roll was over `sh`.
        Hit {
            by: Name as Combatant,
            at: Name as Combatant,
            roll: u32,
            ng: u32,
            solid_roll: u32,
            sh: u32,
        }
            => "{by} hits {at} for {HIT_CH} CH ({roll} against NG {ng}, then {solid_roll} against SH {sh})";
        /// A shot takes 2 CH: the second roll was at or under `sh`.
        SolidHit {
            by: Name as Combatant,
            at: Name as Combatant,
            roll: u32,
            ng: u32,
            solid_roll: u32,
            sh: u32,
        }
            => "{by} hits {at} solidly for {SOLID_HIT_CH} CH ({roll} against NG {ng}, then {solid_roll} against SH {sh})";
        /// A ship, fort or port has now lost `damage` of its `ch`.
        Damaged { kind: PieceKind, piece: Name, damage: u32, ch: u32 }
            about([Subject::of(*kind, piece)])
            => "{piece} has {} of its {ch} CH left", ch.saturating_sub(*damage);
        /// A ship or fort becomes crippled, and hits on `ng` from now on.
        Crippled { piece: Name as Combatant, ng: u32 }
            => "{piece} is crippled, and its NG falls to {ng}";
        /// A ship of this nation sinks in combat.
        Sunk { ship: Name as Combatant, nation: Nation as Nation }
            => "{nation}'s ship {ship} sinks";
        /// A fort or port of this nation is destroyed.
        Destroyed { kind: PieceKind, piece: Name, nation: Nation as Nation }
            about([Subject::of(*kind, piece)])
            => "{nation}'s {kind} {piece} is destroyed";

        /// The die that these units roll.
        Quality { nation: Nation as Nation, unit: LandUnit, count: u32, die: Die }
            => "{nation} fields {} of quality {die}", Count(*count, unit);
        /// What one row of the modifiers chart adds.
        Modifier { row: Modifier, value: u32 } => "+{value} in the {} for {row}", row.stage();
        /// The sum of a nation's modifiers in each stage.
        ModifierTotals { nation: Nation as Nation, combat_round: u32, battle_die: u32 }
            => "in all {nation} has +{combat_round} in the combat round and +{battle_die} in the battle die round";

        /// A nation has a new rate of points, which puts it at `schedule`.
        Points { nation: Nation as Nation, points: Points, schedule: Points }
            => "{nation} earns {points} a turn, {}", Schedule(*schedule);
        /// A nation reaches its victory level.
        Victor { nation: Nation as Nation, points: Points, level: Points }
            => "{nation} is a victor, on {points} against a level of {level}";
        /// A nation falls below its victory level.
        NoLongerVictor { nation: Nation as Nation, points: Points, level: Points }
            => "{nation} is a victor no longer, on {points} against a level of {level}";
        /// The nations in `by` reach their ending levels, and the game is over.
        GameEnded { by: Vec<Nation> as Nation, victors: Vec<Nation> as Nation }
            => "the game is ended by {}, {}", List(by), Victors(victors);
        /// An adjustment leaves no nation at its ending level.
        GameResumed => "no nation is at its ending level, so the game goes on";
        /// A turn begins: income can be collected again, and every ship can move afresh.
        TurnBegan { turn: Turn, year: Option<Year> }
            => "turn {turn}{} begins", maybe(" (", year, ")");

        /// The moderator tells every nation something.
        News { text: String } => "the moderator announces: {text}";
        /// The moderator adjusts the position. `parties` lists the nations that it concerns, who alone
        /// are told the reason, and `private` those whose money, forces or orders it touches.
        Adjusted { reason: String, private: Vec<Nation> as Nation, parties: Vec<Nation> as Nation }
            => "the moderator adjusts the position: {reason}";
        /// The turn or the year is set. In another turn, income can be collected again and ships move afresh.
        CalendarSet { turn: Turn, year: Option<Year> }
            => "it is now turn {turn}{}", maybe(" (", year, ")");
        /// A war is added or taken out.
        WarSet { between: Pair as Nation, at_war: bool }
            => "{} are {} at war", List(between), either(*at_war, "now", "no longer");
        /// An alliance is added or taken out.
        AllianceSet { between: Pair as Nation, allied: bool }
            => "{} are {} allies", List(between), either(*allied, "now", "no longer");
        /// This turn's acts between two nations are forgotten.
        ActsForgotten { between: Pair as Nation }
            => "this turn's acts between {} are forgotten", List(between);
        /// A national income is set.
        IncomeSet { nation: Nation as Nation, income: Money }
            => "{nation}'s national income is now {income}";
        /// What a nation has collected in this turn is set, or that it has yet to collect.
        CollectedSet { nation: Nation as Nation, collected: Option<Money> } => "{nation} {}", either(
                collected.is_some(),
                maybe("counts as having collected ", collected, " in this turn"),
                "may collect this turn's income again",
            );
        /// A nation's two levels of points are set.
        LevelsSet { nation: Nation as Nation, victory_level: Points, ending_level: Points }
            => "{nation} now needs {victory_level} to be a victor, and {ending_level} to end the game";
        /// All that a nation has on order is cancelled, with no refund.
        OrdersCancelled { nation: Nation as Nation }
            => "all that {nation} has on order is cancelled";
        /// A ship is added or changed. `from` is its last owner, if it changes hands.
        ShipSet { name: Name as Combatant, ship: Ship, from: Option<Nation> as Nation }
            about([Subject::Nation(ship.nation)])
            => "{name} is {}'s {}{}, with {} of its {} CH left{}",
            ship.nation, ship.kind,
            maybe(" in fleet ", &ship.fleet, ""),
            charts::ship(ship.kind).ch.saturating_sub(ship.damage), charts::ship(ship.kind).ch,
            when(ship.zones_moved > 0, format_args!(" and {} moved", Count(ship.zones_moved, "sea zone")));
        /// A fort is added or changed. `from` is its last owner, if it changes hands.
        FortSet { name: Name as Combatant, fort: Fort, from: Option<Nation> as Nation }
            about([Subject::Nation(fort.nation)])
            => "{name} is {}'s {} fort, with {} of its {} CH left",
            fort.nation, fort.kind, fort.full_ch().saturating_sub(fort.damage), fort.full_ch();
        /// A port is added or changed. `from` is its last owner, if it changes hands.
        PortSet { name: Name as Port, port: Port, from: Option<Nation> as Nation }
            about([Subject::Nation(port.nation)])
            => "{name} is {}'s port, with {} CH lost", port.nation, port.damage;
        /// A territory is added or changed. `from` is its last owner, if it changes hands.
        TerritorySet {
            name: Name as Territory,
            territory: Territory,
            from: Option<Nation> as Nation,
        }
            about(territory.nation.map(Subject::Nation))
            => "{name} is {}", Held(*territory);
        /// A territory that nobody holds is taken out.
        TerritoryRemoved { territory: Name as Territory }
            => "the territory {territory} is taken out of the game";
        /// A piece of this nation is taken out.
        Removed { kind: PieceKind, piece: Name, nation: Nation as Nation }
            about([Subject::of(*kind, piece)])
            => "the {kind} {piece} is taken out of the game";
    }
}
