//! How a step breaks a clause.

use alloc::vec::Vec;
use core::fmt;

use serde::Serialize;

use crate::charts::{self, CRIPPLED_ZONES};
use crate::ruling::text::{Count, List, Turns, after};
use crate::{
    BanKind, Class, Clause, Item, Mode, Money, Name, Nation, Pair, Sea, SurrenderKind, Term, Turn,
    Year,
};

/// One breach of a clause, with its figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    tag = "violation",
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case"
)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "each variant's comment and text cover its fields"
)]
pub enum Violation {
    /// Two nations would ally inside the bar that follows refused aid.
    #[error(
        "{} broke over refused aid, and may not ally to the end of turn {until}; alliance allowed from {}",
        List(between),
        after(until)
    )]
    #[non_exhaustive]
    AllianceBarred { between: Pair, until: Turn },
    /// GP are claimed for a defence against an enemy.
    #[error(
        "{} were at war as the turn began, so as we read it the defence earns no GP",
        List(between)
    )]
    #[non_exhaustive]
    DefenceInWar { between: Pair },
    /// GP are claimed for hosting an attack on an enemy.
    #[error(
        "{} were at war as the turn began, so as we read it hosting the attack earns no GP",
        List(between)
    )]
    #[non_exhaustive]
    HostInWar { between: Pair },
    /// GP are claimed for hosting a nation that is no ally.
    #[error("{guest} is not an ally of {host}, and the row covers only allies")]
    #[non_exhaustive]
    GuestNotAlly { host: Nation, guest: Nation },
    /// A claim names more than its term takes, or the wrong class.
    #[error("{term} of this {kind} surrender takes {}, but {victor} names {}", charts::demand(*term, *kind), Named(*capital, *support, *others))]
    #[non_exhaustive]
    BeyondTerm {
        victor: Nation,
        term: Term,
        kind: SurrenderKind,
        capital: u32,
        support: u32,
        others: u32,
    },
    /// A claim names less than its term takes, although the loser has more.
    #[error("{term} of this {kind} surrender takes {}, and as we read it {victor} cannot stop at {named} while the loser has more", charts::demand(*term, *kind))]
    #[non_exhaustive]
    ShortOfTerm {
        victor: Nation,
        term: Term,
        kind: SurrenderKind,
        named: u32,
    },
    /// A nation does what term F, G or H forbids.
    #[error("{nation} may not {ban} in {}", Turns(*from, *until))]
    #[non_exhaustive]
    Banned {
        nation: Nation,
        ban: BanKind,
        from: Turn,
        until: Turn,
    },
    /// A victor picks a second term.
    #[error(
        "{victor} has had its one pick, {first}, so it cannot take anything more under {second}"
    )]
    #[non_exhaustive]
    SecondTerm {
        victor: Nation,
        first: Term,
        second: Term,
    },
    /// Two nations would fight inside an enforced peace.
    #[error(
        "{} must keep the peace to the end of turn {until}; war allowed from {}",
        List(between),
        after(until)
    )]
    #[non_exhaustive]
    PeaceEnforced { between: Pair, until: Turn },
    /// A term is claimed in a negotiated peace.
    #[error("a negotiated peace has no terms, so nobody can take {term}")]
    #[non_exhaustive]
    TermWithoutSurrender { term: Term },
    /// An order costs more than the treasury holds. `awaiting` lists the nations whose tribute for
    /// this turn is yet to come.
    #[error("{nation} needs {cost} for {}, and has {treasury}{}", Count(*count, item), Awaiting(awaiting))]
    #[non_exhaustive]
    CannotAfford {
        nation: Nation,
        item: Item,
        count: u32,
        cost: Money,
        treasury: Money,
        awaiting: Vec<Nation>,
    },
    /// An order would pass the cap on a kind of troops.
    #[error("{nation} may have {} at once: it has {held}{}, and orders {count}", Count(*cap, item), OnOrder(*pending))]
    #[non_exhaustive]
    OverCap {
        nation: Nation,
        item: Item,
        held: u32,
        pending: u32,
        count: u32,
        cap: u32,
    },
    /// The territory is not an eligible protectorate.
    #[error("only an eligible protectorate can become a colony, and this territory is not one")]
    #[non_exhaustive]
    NotEligible,
    /// The territory is a colony, or will be next turn.
    #[error("{territory} is a colony already, or has its upgrade on order")]
    #[non_exhaustive]
    AlreadyColony { territory: Name },
    /// The fort is modern, or will be next turn.
    #[error("{fort} is modern already, or has its modernisation on order")]
    #[non_exhaustive]
    AlreadyModern { fort: Name },
    /// A port would get more CH than it has lost.
    #[error(
        "{port} has {damage} CH left to repair, not {count}, and as we read it a port cannot be enlarged"
    )]
    #[non_exhaustive]
    NothingToRepair { port: Name, damage: u32, count: u32 },
    /// An order would pass the turn's allowance of national troop builds.
    #[error("{nation} may order {} in this turn, {base} plus a bonus of {bonus}: it has ordered {ordered}, and orders {count}", Count(base.saturating_add(*bonus), "national troop unit"))]
    #[non_exhaustive]
    OverAllowance {
        nation: Nation,
        base: u32,
        bonus: u32,
        ordered: u32,
        count: u32,
    },
    /// The game is over.
    #[error("the game is over, ended by {}", List(by))]
    #[non_exhaustive]
    GameOver { by: Vec<Nation> },
    /// A ship with no guns fires.
    #[error("{ship} is a merchant ship, which has no NG and cannot fire")]
    #[non_exhaustive]
    Unarmed { ship: Name },
    /// A crippled ship would move too far.
    #[error(
        "{ship} is crippled and may move {CRIPPLED_ZONES} sea zone in a turn: it has moved {moved}, and its fleet would move {zones}"
    )]
    #[non_exhaustive]
    CrippleTooFast { ship: Name, moved: u32, zones: u32 },
    /// A fleet would carry more than its merchants can.
    #[error("fleet {fleet} can carry {}, not {troops}", Count(*capacity, "land unit"))]
    #[non_exhaustive]
    Overloaded {
        fleet: Name,
        capacity: u32,
        troops: u32,
    },
    /// An item is ordered before its first year.
    #[error("no {item} can be ordered before {first_year}, and it is {year}")]
    #[non_exhaustive]
    TooEarly {
        item: Item,
        first_year: Year,
        year: Year,
    },
    /// A fleet would hold too many ships of one class.
    #[error("fleet {fleet} would hold {}, and the limit is {limit}", Count(*ships, class))]
    #[non_exhaustive]
    FleetTooLarge {
        fleet: Name,
        class: Class,
        ships: u32,
        limit: u32,
    },
    /// A nation collects twice in a turn.
    #[error("{nation} has already collected its income for turn {turn}")]
    #[non_exhaustive]
    AlreadyCollected { nation: Nation, turn: Turn },
    /// The interception chart prints a dash.
    #[error(
        "there is no roll for {} {sea}, where the chart gives a blockade only dashes: as we read it, a fleet can blockade only at a port",
        List(modes)
    )]
    #[non_exhaustive]
    NoBlockadeHere { sea: Sea, modes: [Mode; 2] },
}

impl Violation {
    /// The clause that is broken.
    pub fn clause(&self) -> Clause {
        match self {
            Self::AllianceBarred { .. } => Clause::BreakAllianceRefusedAid,
            Self::DefenceInWar { .. } => Clause::DefendAgainstNonBelligerent,
            Self::HostInWar { .. } | Self::GuestNotAlly { .. } => Clause::HostAllyAttack,
            Self::BeyondTerm { term, .. } | Self::ShortOfTerm { term, .. } => term.clause(),
            Self::Banned { ban, .. } => ban.clause(),
            Self::SecondTerm { .. } => Clause::OneTerm,
            Self::PeaceEnforced { .. } => Clause::EnforcedPeace,
            Self::TermWithoutSurrender { .. } => Clause::MutualPeace,
            Self::CannotAfford { item, .. } | Self::OverCap { item, .. } => {
                charts::expense(*item).clause
            }
            Self::NotEligible | Self::AlreadyColony { .. } => Clause::Colony,
            Self::AlreadyModern { .. } => Clause::FortModernize,
            Self::NothingToRepair { .. } => Clause::PortRepair,
            Self::OverAllowance { .. } => Clause::BonusBuilds,
            Self::GameOver { .. } => Clause::GameEnd,
            Self::Unarmed { .. } => Clause::Gunnery,
            Self::CrippleTooFast { .. } => Clause::Crippled,
            Self::Overloaded { .. } => Clause::Transport,
            Self::TooEarly { .. } => Clause::FirstYear,
            Self::FleetTooLarge { .. } => Clause::FleetLimit,
            Self::AlreadyCollected { .. } => Clause::StartIncome,
            Self::NoBlockadeHere { .. } => Clause::Interception,
        }
    }
}

/// Capital ships, support ships, and territories or units.
struct Named(u32, u32, u32);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(0, 0, others) => others.fmt(f),
            Self(capital, 0, _) => Count(capital, Class::Capital).fmt(f),
            Self(0, support, _) => Count(support, Class::Support).fmt(f),
            Self(capital, support, _) => List(&[
                Count(capital, Class::Capital),
                Count(support, Class::Support),
            ])
            .fmt(f),
        }
    }
}

struct OnOrder(u32);

impl fmt::Display for OnOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => Ok(()),
            pending => write!(f, " and {pending} on order, which count as we read it"),
        }
    }
}

struct Awaiting<'a>(&'a [Nation]);

impl fmt::Display for Awaiting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [] => Ok(()),
            payers => write!(
                f,
                "; tribute from {} comes once that income is collected",
                List(payers)
            ),
        }
    }
}
