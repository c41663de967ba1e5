//! How a step breaks a clause.

use alloc::vec::Vec;

use super::phrases::Named;
use super::text::{Count, List, Turns, after, by_house, either, when};
use super::told::violations;
use crate::charts::{self, CRIPPLED_ZONES};
use crate::model::is_default;
use crate::{
    BanKind, Class, Clause, Item, Mode, Money, Name, Nation, Pair, Sea, SurrenderKind, Term, Turn,
    Year,
};

violations! {
    /// One breach of a clause, with its figures.
    pub enum Violation {
        /// Two nations would ally inside the bar that follows a break.
        AllianceBarred { between: Pair as Nation, until: Turn }
            [Clause::BreakAllianceRefusedAid]
            => "{} broke their alliance, and may not ally to the end of turn {until}; alliance allowed from {}",
            List(between), after(until);
        /// GP are claimed for a defence against an enemy.
        DefenceInWar { between: Pair as Nation, since_this_turn: bool } [Clause::DefendAgainstNonBelligerent]
            => "{} {}, so as we read it the defence earns no GP", List(between),
            either(*since_this_turn, "went to war in this turn", "were at war as the turn began");
        /// GP are claimed for hosting an attack on an enemy.
        HostInWar { between: Pair as Nation, since_this_turn: bool } [Clause::HostAllyAttack]
            => "{} {}, so as we read it hosting the attack earns no GP", List(between),
            either(*since_this_turn, "went to war in this turn", "were at war as the turn began");
        /// GP are claimed for hosting a nation that is no ally.
        GuestNotAlly { host: Nation as Nation, guest: Nation as Nation }
            [Clause::HostAllyAttack]
            => "{guest} is not an ally of {host}, and the row covers only allies";
        /// A claim names more than its term takes, or the wrong class.
        BeyondTerm {
            victor: Nation as Nation,
            term: Term,
            kind: SurrenderKind,
            capital: u32,
            support: u32,
            others: u32,
        }
            [term.clause()]
            => "{term} of this {kind} surrender takes {}, but {victor} names {}",
            charts::demand(*term, *kind), Named(*capital, *support, *others);
        /// A claim names less than its term takes, although the loser has more.
        ShortOfTerm { victor: Nation as Nation, term: Term, kind: SurrenderKind, named: u32 }
            [term.clause()]
            => "{term} of this {kind} surrender takes {}, and as we read it {victor} cannot stop at {named} while the loser has more",
            charts::demand(*term, *kind);
        /// A nation does what term F, G or H forbids.
        Banned { nation: Nation as Nation, ban: BanKind, from: Turn, until: Turn }
            [ban.clause()]
            => "{nation} may not {ban} in {}", Turns(*from, *until);
        /// A victor picks a second term.
        SecondTerm { victor: Nation as Nation, first: Term, second: Term }
            [Clause::OneTerm]
            => "{victor} has had its one pick, {first}, so it cannot take anything more under {second}";
        /// Two nations would fight inside an enforced peace.
        PeaceEnforced { between: Pair as Nation, until: Turn }
            [Clause::EnforcedPeace]
            => "{} must keep the peace to the end of turn {until}; war allowed from {}",
            List(between), after(until);
        /// War would be declared while one of the two pays the other tribute.
        TributeRuns { payer: Nation as Nation, payee: Nation as Nation, until: Turn }
            [Clause::EnforcedPeace]
            => "{payer} pays {payee} tribute to the end of turn {until}, and they must keep the peace while it does";
        /// A term is claimed in a negotiated peace.
        TermWithoutSurrender { term: Term }
            [Clause::MutualPeace]
            => "a negotiated peace has no terms, so nobody can take {term}";
        /// An order costs more than the treasury holds. `awaiting` lists the nations whose tribute for
        /// this turn is yet to come.
        CannotAfford {
            nation: Nation as Nation,
            item: Item,
            count: u32,
            cost: Money,
            treasury: Money,
            awaiting: Vec<Nation> as Nation,
            #[serde(skip_serializing_if = "is_default")]
            house_rule: bool,
        }
            [charts::expense(*item).clause]
            => "{nation} needs {cost} for {}{}, and has {treasury}{}",
            Count(*count, item), by_house(*house_rule), when(!awaiting.is_empty(), format_args!("; tribute from {} comes once that income is collected", List(awaiting)));
        /// An order would pass the cap on a kind of troops.
        OverCap {
            nation: Nation as Nation,
            item: Item,
            held: u32,
            pending: u32,
            count: u32,
            cap: u32,
            #[serde(skip_serializing_if = "is_default")]
            house_rule: bool,
        }
            [charts::expense(*item).clause]
            => "{nation} may have {} at once{}: it has {held}{}, and orders {count}",
            Count(*cap, item), by_house(*house_rule), when(*pending > 0, format_args!(" and {pending} on order, which count as we read it"));
        /// The territory is not an eligible protectorate.
        NotEligible
            [Clause::Colony]
            => "only an eligible protectorate can become a colony, and this territory is not one";
        /// The territory is a colony, or will be next turn.
        AlreadyColony { territory: Name as Territory }
            [Clause::Colony]
            => "{territory} is a colony already, or has its upgrade on order";
        /// The fort is modern, or will be next turn.
        AlreadyModern { fort: Name as Combatant }
            [Clause::FortModernize]
            => "{fort} is modern already, or has its modernisation on order";
        /// A port would get more CH than it has lost.
        NothingToRepair { port: Name as Port, damage: u32, count: u32 }
            [Clause::PortRepair]
            => "{port} has {damage} CH left to repair, not {count}, and as we read it a port cannot be enlarged";
        /// An order would pass the turn's allowance of national troop builds.
        OverAllowance { nation: Nation as Nation, base: u32, bonus: u32, ordered: u32, count: u32 }
            [Clause::BonusBuilds]
            => "{nation} may order {} in this turn, {base} plus a bonus of {bonus}: it has ordered {ordered}, and orders {count}",
            Count(base.saturating_add(*bonus), "national troop unit");
        /// The game is over.
        GameOver { by: Vec<Nation> as Nation }
            [Clause::GameEnd]
            => "the game is over, ended by {}", List(by);
        /// A ship with no guns fires.
        Unarmed { ship: Name as Combatant }
            [Clause::Gunnery]
            => "{ship} is a merchant ship, which has no NG and cannot fire";
        /// A crippled ship would move too far.
        CrippleTooFast { ship: Name as Combatant, moved: u32, zones: u32 }
            [Clause::Crippled]
            => "{ship} is crippled and may move {CRIPPLED_ZONES} sea zone in a turn: it has moved {moved}, and its fleet would move {zones}";
        /// A fleet would carry more than its merchants can.
        Overloaded { fleet: Name as Fleet, capacity: u32, troops: u32 }
            [Clause::Transport]
            => "fleet {fleet} can carry {}, not {troops}", Count(*capacity, "land unit");
        /// An item is ordered before its first year.
        TooEarly {
            item: Item,
            first_year: Year,
            year: Year,
            #[serde(skip_serializing_if = "is_default")]
            house_rule: bool,
        }
            [Clause::FirstYear]
            => "no {item} can be ordered before {first_year}{}, and it is {year}", by_house(*house_rule);
        /// The first year that a game is given comes before something that it has.
        YearTooEarly { item: Item, first_year: Year, year: Year }
            [Clause::FirstYear]
            => "the year cannot be {year}, as the game has a {item}, and none can be ordered before {first_year}";
        /// A fleet that holds too many ships of one class would move.
        OverfullFleet { fleet: Name as Fleet, class: Class, ships: u32, limit: u32 }
            [Clause::FleetLimit]
            => "fleet {fleet} holds {}, and the limit is {limit}", Count(*ships, class);
        /// A fleet would hold too many ships of one class.
        FleetTooLarge { fleet: Name as Fleet, class: Class, ships: u32, limit: u32 }
            [Clause::FleetLimit]
            => "fleet {fleet} would hold {}, and the limit is {limit}", Count(*ships, class);
        /// A nation collects twice in a turn.
        AlreadyCollected { nation: Nation as Nation, turn: Turn }
            [Clause::StartIncome]
            => "{nation} has already collected its income for turn {turn}";
        /// The interception chart prints a dash.
        NoBlockadeHere { sea: Sea, modes: [Mode; 2] }
            [Clause::Interception]
            => "there is no roll for {} {sea}, where the chart gives a blockade only dashes: as we read it, a fleet can blockade only at a port",
            List(modes);
    }
}
