//! Why a step or a position makes no sense.

use alloc::string::String;

use super::text::{Count, List};
use super::told::told;
use crate::{
    BanKind, Class, Clause, ClockKey, Figure, Item, LAST_TURN, MAX_PIECES, Name, Nation, Order,
    Pair, PieceKind, Points, Sea, SetupFault, Subject, Tie, Turn, Year, charts,
};

told! {
    /// Why a step is invalid, why a position does not load, or what is impossible in one that does.
    #[derive(Hash)]
    pub enum Fault: "fault" {
        /// One nation stands where different ones must.
        SameNation { nation: Nation as Nation }
            => "{nation} is named twice, and this takes different nations";
        /// The two are at war.
        AtWar { between: Pair as Nation } => "{} are at war", List(between);
        /// The two are not at war.
        NotAtWar { between: Pair as Nation } => "{} are not at war", List(between);
        /// The two are allies.
        Allied { between: Pair as Nation } => "{} are allies already", List(between);
        /// The two are not allies.
        NotAllied { between: Pair as Nation } => "{} are not allies", List(between);
        /// The two have no pact.
        NoPact { between: Pair as Nation } => "{} have no pact", List(between);
        /// A pact is entered twice in a turn with different lengths.
        OtherLength { between: Pair as Nation, signed: u32, turns: u32 }
            => "{} signed for {} in this turn, not {turns}", List(between), Count(*signed, "turn");
        /// A claim names things that its term does not take.
        NotInTerm { victor: Nation as Nation, what: &'static str }
            => "{victor} names {what}, but has picked no term that takes them";
        /// There is no such piece.
        NoSuch { kind: PieceKind, name: Name }
            about([Subject::of(*kind, name)])
            => "there is no {kind} named {name}";
        /// There is no such ship and no such fort.
        NoSuchCombatant { name: Name as Combatant } => "there is no ship or fort named {name}";
        /// The nation has no such fleet.
        NoSuchFleet { nation: Nation as Nation, fleet: Name as Fleet }
            => "{nation} has no fleet named {fleet}";
        /// The ship is in no fleet.
        InNoFleet { ship: Name as Combatant } => "{ship} is in no fleet";
        /// The piece is another nation's.
        NotOwner { name: Name, owner: Nation as Nation, nation: Nation as Nation, kind: PieceKind }
            about([Subject::of(*kind, name)])
            => "{name} belongs to {owner}, not {nation}";
        /// Nobody holds the territory.
        Unheld { territory: Name as Territory } => "nobody holds {territory}";
        /// Nobody claims the territory.
        Unclaimed { territory: Name as Territory } => "nobody claims {territory}";
        /// A nation's spaces are given as fewer than its territories list.
        SpacesBelowListed { nation: Nation as Nation, spaces: u32, listed: u32 }
            => "{nation}'s territories alone have {}, so it cannot hold {spaces} in all; change them with `adjust`",
            Count(*listed, "space");
        /// A nation's rate is given as less than its territories list.
        PointsBelowListed { nation: Nation as Nation, points: Points, listed: Points }
            => "{nation}'s territories alone earn {listed} a turn, so it cannot earn {points} in all; change them with `adjust`";
        /// A nation that is on neither side has losses or a fort in a battle.
        NotInBattle { nation: Nation as Nation } => "{nation} is on neither side of this battle";
        /// A battle's territory goes to a nation that did not win.
        NotAWinner { nation: Nation as Nation }
            => "{nation} did not win this battle, so it cannot have taken the territory by it";
        /// A nation would attack or capture what is its own.
        OwnPiece { name: Name, nation: Nation as Nation, kind: PieceKind }
            about([Subject::of(*kind, name)])
            => "{name} is {nation}'s own";
        /// One piece is listed twice.
        NamedTwice { name: Name, kind: PieceKind }
            about([Subject::of(*kind, name)])
            => "{name} is named twice";
        /// A new piece has a name that is in use.
        NameTaken { name: Name, kind: PieceKind }
            about([Subject::of(*kind, name)])
            => "the name {name} is taken";
        /// A nation lacks the units or supply points named.
        TooFew { nation: Nation as Nation, item: Item, held: u32, named: u32 }
            => "{nation} has {}, not {named}", Count(*held, item);
        /// An order counts more ships of a type than it can use.
        TooFewShips { nation: Nation as Nation, item: Item, held: u32, named: u32 }
            => "{nation} has {} that this order can use, not {named}", Count(*held, item);
        /// The chips for a piece are given to a nation that did not hit it.
        NoCredit { piece: Name as Combatant, nation: Nation as Nation }
            => "{nation} cannot be credited with {piece}, which it does not hit in this volley";
        /// A nation gives an order that is another's, or the moderator's.
        NotTheirOrder { nation: Nation as Nation } => "this is not an order that {nation} may give";
        /// A nation's order turns on what it may not know.
        AgainstASecret => "this turns on another nation's pieces, so only the moderator can say more";
        /// A roll is not on its die.
        NoSuchRoll { roll: u32, sides: u32 } => "a roll of {roll} is not between 1 and {sides}";
        /// A field is empty or absent, and the step needs it.
        Empty { what: &'static str } => "`{what}` is missing or empty";
        /// A count is 0.
        Zero { field: &'static str } => "`{field}` must be at least 1";
        /// A field has no meaning for this item.
        NotForItem { item: Item, count: u32, field: &'static str }
            => "an order for {} takes no `{field}`", Count(*count, item);
        /// An amount is below zero.
        Negative { field: &'static str } => "`{field}` cannot be negative";
        /// A figure is beyond what a position can hold.
        TooLarge {
            figure: Figure,
        } => "{figure} would be beyond what a position can hold";
        /// A turn is 0 or past the last.
        BadTurn { turn: u64 } => "turn {turn} is not between 1 and {LAST_TURN}";
        /// The calendar would run backwards.
        YearGoesBack { year: Year, next: Year }
            => "it is {year}, so the next turn cannot be in {next}";
        /// There would be too many pieces.
        TooManyPieces => "a game holds at most {MAX_PIECES} ships, forts, ports and territories";
        /// The floor holds back losses of a nation that has chips.
        AboveFloor { nation: Nation as Nation }
            => "{nation} has chips, so the floor cannot be holding back any of its losses";
        /// A percentage is out of range.
        BadPercent { percent: u32, least: u32 } => "{percent}% is not between {least} and 100";
        /// A clock ends before it starts.
        EndsBeforeStart { from: Turn, until: Turn }
            => "a clock cannot start in turn {from} and end in turn {until}";
        /// Two clocks are on the same subject.
        ListedTwice {
            clock: ClockKey,
        } about(clock.subjects()) => "{clock} is listed twice";
        /// Something that is not there is to be removed.
        NothingToRemove {
            clock: ClockKey,
        } about(clock.subjects()) => "{clock} is not in the position";
        /// Two nations at war have a treaty that no war survives.
        TreatyInWar {
            between: Pair as Nation,
            tie: Tie,
        } => "{} cannot be at war and have {tie}", List(between);
        /// Two nations are at war inside an enforced peace.
        WarInPeace { between: Pair as Nation }
            => "{} cannot be at war inside an enforced peace", List(between);
        /// Two nations are allies inside the bar on allying.
        AlliesInBar { between: Pair as Nation }
            => "{} cannot be allies while they are barred from allying", List(between);
        /// An act of this turn does not fit how the two nations now stand.
        ActBelied { between: Pair as Nation }
            => "{} do not stand as this act of the turn would have left them", List(between);
        /// A chance is given for two blockades away from a port.
        NoBlockade { sea: Sea }
            => "as we read the chart there is no blockade {sea}, so it takes no chance";
        /// A fort has fewer CH when sound than its type begins with.
        FortTooSmall { name: Name as Combatant, ch: u32, least: u32 }
            => "{name} has at least {least} CH when sound, not {ch}; CH lost go under `damage`";
        /// A piece in play has lost all its CH.
        NoChLeft { name: Name, damage: u32, ch: u32, kind: PieceKind }
            about([Subject::of(*kind, name)])
            => "{name} cannot be in play with {damage} of its {ch} CH lost";

        /// A warning: a piece is in play, or on order, before its first year.
        BeforeFirstYear { item: Item, first_year: Year, year: Year, name: Option<Name> as Combatant }
            => "this {item} cannot have been ordered before {first_year}, and it is {year}";
        /// A warning: a nation has more troops of a kind than the cap.
        OverCap { nation: Nation as Nation, item: Item, held: u32, cap: u32 }
            => "{nation} may have {} at once, and has {held} in play or on order", Count(*cap, item);
        /// A warning: a fleet has more ships of a class than the limit.
        FleetTooLarge { nation: Nation as Nation, fleet: Name as Fleet, class: Class, ships: u32, limit: u32 }
            => "{nation}'s fleet {fleet} holds {}, and the limit is {limit}", Count(*ships, class);
        /// A warning: something is on order that a ban of an earlier turn forbids.
        OrderedUnderBan { nation: Nation as Nation, order: Order, ban: BanKind } about(order.subject())
            => "{nation} has {order} on order, and may not {ban} in this turn";
        /// A warning: work is on order that its fort, port or territory has no need of.
        NeedlessWork { nation: Nation as Nation, order: Order } about(order.subject())
            => "{nation} has {order} on order, which is more than there is to do";
        /// A warning: a clock runs past turn `latest`, where the longest that the charts set would end.
        ClockTooLong { clock: ClockKey, until: Turn, latest: Turn } about(clock.subjects())
            => "{clock} runs to turn {until}, and the charts can take it only to turn {latest}";
        /// A warning: a tribute is of a share that term B does not print.
        NoSuchShare { payer: Nation as Nation, payee: Nation as Nation, percent: u32 }
            => "{payer} pays {payee} {percent}%, which is no share that term B gives";
        /// A warning: a tribute runs between enemies, though the peace of a surrender outlasts it.
        TributeInWar { payer: Nation as Nation, payee: Nation as Nation }
            => "{payer} pays {payee} tribute while at war with it, though an enforced peace outlasts term B";
    }
}

impl Fault {
    /// This fault, under a key of the case file.
    pub(crate) fn at(self, key: impl Into<String>) -> SetupFault {
        let clause = self.clause();
        SetupFault {
            clause,
            ..SetupFault::new(key, self)
        }
    }

    /// The clause that a position with this fault breaks.
    pub(crate) fn clause(&self) -> Option<Clause> {
        Some(match self {
            Self::WarInPeace { .. } | Self::TributeInWar { .. } => Clause::EnforcedPeace,
            Self::AlliesInBar { .. } => Clause::BreakAllianceRefusedAid,
            Self::NoChLeft { .. } => Clause::CriticalHits,
            Self::BeforeFirstYear { .. } => Clause::FirstYear,
            Self::OverCap { item, .. } => charts::expense(*item).clause,
            Self::FleetTooLarge { .. } => Clause::FleetLimit,
            Self::OrderedUnderBan { ban, .. } => ban.clause(),
            Self::NeedlessWork { order, .. } => charts::expense(order.item).clause,
            Self::ClockTooLong { clock, .. } => clock.clause(),
            Self::NoSuchShare { .. } => Clause::TermB,
            _ => return None,
        })
    }
}
