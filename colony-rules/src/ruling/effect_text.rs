//! Effects as a referee would read them aloud.

use core::fmt::{self, Display, Formatter};

use crate::charts::{self, ChipRow};
use crate::ruling::text::{Count, List};
use crate::{Claim, Effect, Money, Name, Nation, Ship, SurrenderKind, Turn, Year};

impl Display for Effect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chips {
                nation,
                change,
                row,
            } => chips(f, *nation, *change, *row),
            Self::BelowFloor { nation, chips: 0 } => {
                write!(f, "{nation} has made up its losses below the floor")
            }
            Self::BelowFloor { nation, chips } => write!(
                f,
                "{nation} stops at the floor, with {} to set against its gains in this turn",
                Count(*chips, "chip")
            ),
            Self::Gp {
                holder,
                against,
                change,
                total,
                row: Some(row),
            } => write!(
                f,
                "{holder} gains {change} GP against {against} for {}, and holds {total}",
                row.deed()
            ),
            Self::Gp {
                holder,
                against,
                total,
                ..
            } => write!(f, "{holder} now holds {total} GP against {against}"),

            Self::WarDeclared { by, on } => write!(f, "{by} declares war on {on}"),
            Self::AllianceFormed { between } => write!(f, "{} become allies", List(between)),
            Self::AllianceBroken { by, with, how } => {
                write!(f, "{by} ends its alliance with {with} {how}")
            }
            Self::PactSigned { between, turns } => write!(
                f,
                "{} sign a pact for {}",
                List(between),
                Count(*turns, "turn")
            ),
            Self::PactBroken { by, with } => write!(f, "{by} breaks its pact with {with}"),
            Self::PeaceMade { between } => write!(f, "{} make peace, with no terms", List(between)),
            Self::Surrendered { by, kind, claim } => surrender(f, *by, *kind, claim),
            Self::Repeated { between } => write!(
                f,
                "this is already entered for {}, so nothing changes",
                List(between)
            ),
            Self::Undone { between } => write!(
                f,
                "another step of this turn undoes this for {}, so nothing changes",
                List(between)
            ),
            Self::ClockSet { clock } => clock.fmt(f),
            Self::ClockEnded { clock } => write!(f, "{} is over", clock.subject()),

            Self::Income {
                nation,
                national,
                bonus,
                other,
                treasury,
            } => {
                write!(f, "{nation} collects {national}")?;
                for (amount, source) in [(bonus, "territory bonus"), (other, "other income")] {
                    if *amount != Money::ZERO {
                        write!(f, " plus {amount} of {source}")?;
                    }
                }
                write!(f, ", and has {treasury}")
            }
            Self::Tribute {
                payer,
                payee,
                amount,
            } if *amount < Money::ZERO => write!(
                f,
                "{payee} returns {} of {payer}'s tribute, as the shares pass 100%",
                -*amount
            ),
            Self::Tribute {
                payer,
                payee,
                amount,
            } => write!(f, "{payer} pays {payee} {amount} in tribute"),
            Self::TributeMissed { payer, payee, turn } => write!(
                f,
                "{payer} collected no income in turn {turn}, so {payee} got no share"
            ),
            Self::Treasury {
                nation,
                change,
                treasury,
            } if *change < Money::ZERO => {
                write!(f, "{nation} pays {}, and has {treasury}", -*change)
            }
            Self::Treasury {
                nation,
                change,
                treasury,
            } => write!(f, "{nation} receives {change}, and has {treasury}"),
            Self::Ordered { nation, order, due } => {
                write!(f, "{nation} orders {order} for turn {due}")
            }
            Self::Delivered { nation, order } => write!(f, "{nation} receives {order}"),
            Self::OrderLost { nation, order } => write!(
                f,
                "{nation} loses its order of {order}, as there is nothing left to work on"
            ),
            Self::Spaces { nation, spaces } => {
                write!(f, "{nation} holds {}", Count(*spaces, "space"))
            }
            Self::LandUnits {
                nation,
                unit,
                change,
                total,
            } => write!(f, "{nation} {}, and has {total}", Change(*change, unit)),
            Self::SupplyPoints {
                nation,
                change,
                total,
            } => write!(
                f,
                "{nation} {}, and has {total}",
                Change(*change, "supply point")
            ),

            Self::TerritoryTaken {
                territory,
                from: Some(from),
                to,
            } => write!(f, "{territory} passes from {from} to {to}"),
            Self::TerritoryTaken { territory, to, .. } => write!(f, "{to} takes {territory}"),
            Self::HandedOver { ship, from, to } => write!(f, "{from} hands {ship} over to {to}"),
            Self::Scuttled { ship, nation } => write!(f, "{nation} scuttles {ship}"),
            Self::JoinedFleet {
                nation,
                ship,
                fleet,
            } => write!(f, "{ship} joins {nation}'s fleet {fleet}"),
            Self::LeftFleet {
                nation,
                ship,
                fleet,
            } => write!(f, "{ship} leaves {nation}'s fleet {fleet}"),
            Self::Moved {
                nation,
                fleet,
                zones,
                troops,
            } => {
                write!(
                    f,
                    "{nation}'s fleet {fleet} moves {}",
                    Count(*zones, "sea zone")
                )?;
                match troops {
                    0 => Ok(()),
                    _ => write!(f, " with {}", Count(*troops, "land unit")),
                }
            }
            Self::Intercepted {
                sea,
                modes,
                roll,
                percent,
            } => write!(
                f,
                "the fleets meet: the chance for {} {sea} is {percent}%, and the roll is {roll}",
                List(modes)
            ),
            Self::NotIntercepted {
                sea,
                modes,
                roll,
                percent,
            } => write!(
                f,
                "the fleets do not meet: the chance for {} {sea} is {percent}%, and the roll is {roll}",
                List(modes)
            ),
            Self::Missed { by, at, roll, ng } => {
                write!(f, "{by} misses {at} ({roll} against NG {ng})")
            }
            Self::FatalHit { by, at, roll, ng } => write!(
                f,
                "{by} hits {at} ({roll} against NG {ng}), and a solid hit would make no difference"
            ),
            Self::Hit {
                by,
                at,
                roll,
                ng,
                solid_roll,
                sh,
            } => write!(
                f,
                "{by} hits {at} for 1 CH ({roll} against NG {ng}, then {solid_roll} against SH {sh})"
            ),
            Self::SolidHit {
                by,
                at,
                roll,
                ng,
                solid_roll,
                sh,
            } => write!(
                f,
                "{by} hits {at} solidly for 2 CH ({roll} against NG {ng}, then {solid_roll} against SH {sh})"
            ),
            Self::Damaged {
                piece, damage, ch, ..
            } => write!(
                f,
                "{piece} has {} of its {ch} CH left",
                ch.saturating_sub(*damage)
            ),
            Self::Crippled { piece, ng } => {
                write!(f, "{piece} is crippled, and its NG falls to {ng}")
            }
            Self::Sunk { ship, nation } => write!(f, "{nation}'s ship {ship} sinks"),
            Self::Destroyed {
                kind,
                piece,
                nation,
            } => write!(f, "{nation}'s {kind} {piece} is destroyed"),

            Self::Quality {
                nation,
                unit,
                count,
                die,
            } => write!(
                f,
                "{nation} fields {} of quality {die}",
                Count(*count, unit)
            ),
            Self::Modifier { row, value } => write!(f, "+{value} in the {} for {row}", row.stage()),
            Self::ModifierTotals {
                nation,
                combat_round,
                battle_die,
            } => write!(
                f,
                "in all {nation} has +{combat_round} in the combat round and +{battle_die} in the battle die round"
            ),

            Self::Points {
                nation,
                points,
                schedule,
            } => match schedule.hundredths() {
                ..0 => write!(
                    f,
                    "{nation} earns {points} a turn, {} behind schedule",
                    -*schedule
                ),
                0 => write!(f, "{nation} earns {points} a turn, exactly on schedule"),
                _ => write!(
                    f,
                    "{nation} earns {points} a turn, {schedule} ahead of schedule"
                ),
            },
            Self::Victor {
                nation,
                points,
                level,
            } => write!(
                f,
                "{nation} is a victor, on {points} against a level of {level}"
            ),
            Self::NoLongerVictor {
                nation,
                points,
                level,
            } => write!(
                f,
                "{nation} is a victor no longer, on {points} against a level of {level}"
            ),
            Self::GameEnded { by, victors } => match victors.as_slice() {
                [] => write!(f, "the game is ended by {}, with no victor", List(by)),
                [victor] => write!(
                    f,
                    "the game is ended by {}, and the victor is {victor}",
                    List(by)
                ),
                _ => write!(
                    f,
                    "the game is ended by {}, and the victors are {}",
                    List(by),
                    List(victors)
                ),
            },
            Self::GameResumed => {
                f.write_str("no nation is at its ending level, so the game goes on")
            }
            Self::TurnBegan { turn, year } => write!(f, "{} begins", Date(*turn, *year)),

            Self::Adjusted { reason, .. } => {
                write!(f, "the moderator adjusts the position: {reason}")
            }
            Self::CalendarSet { turn, year } => write!(f, "it is now {}", Date(*turn, *year)),
            Self::WarSet { between, at_war } => {
                write!(f, "{} are {} at war", List(between), now(*at_war))
            }
            Self::AllianceSet { between, allied } => {
                write!(f, "{} are {} allies", List(between), now(*allied))
            }
            Self::ActsForgotten { between } => write!(
                f,
                "this turn's acts between {} are forgotten",
                List(between)
            ),
            Self::IncomeSet { nation, income } => {
                write!(f, "{nation}'s national income is now {income}")
            }
            Self::CollectedSet {
                nation,
                collected: Some(sum),
            } => write!(f, "{nation} counts as having collected {sum} in this turn"),
            Self::CollectedSet { nation, .. } => {
                write!(f, "{nation} may collect this turn's income again")
            }
            Self::LevelsSet {
                nation,
                victory_level,
                ending_level,
            } => write!(
                f,
                "{nation} is a victor at {victory_level}, and ends the game at {ending_level}"
            ),
            Self::OrdersCancelled { nation } => {
                write!(f, "all that {nation} has on order is cancelled")
            }
            Self::ShipSet { name, ship, .. } => ship_set(f, name, ship),
            Self::FortSet { name, fort, .. } => write!(
                f,
                "{name} is {}'s {} fort, with {} of its {} CH left",
                fort.nation,
                fort.kind,
                fort.full_ch().saturating_sub(fort.damage),
                fort.full_ch()
            ),
            Self::PortSet { name, port, .. } => write!(
                f,
                "{name} is {}'s port, with {} CH lost",
                port.nation, port.damage
            ),
            Self::TerritorySet {
                name, territory, ..
            } => {
                let status = if territory.colony {
                    "colony"
                } else {
                    "territory"
                };
                write!(f, "{name} is {}'s {status}", territory.nation)
            }
            Self::Removed { kind, piece, .. } => {
                write!(f, "the {kind} {piece} is taken out of the game")
            }
        }
    }
}

fn chips(f: &mut Formatter<'_>, nation: Nation, change: i32, row: Option<ChipRow>) -> fmt::Result {
    write!(f, "{nation} {}", Change(change.into(), "chip"))?;
    match row {
        Some(row) if row.chips() == Some(0) => write!(f, " back for {}", row.deed()),
        Some(row) => write!(f, " for {}", row.deed()),
        None => Ok(()),
    }
}

fn surrender(f: &mut Formatter<'_>, by: Nation, kind: SurrenderKind, claim: &Claim) -> fmt::Result {
    write!(
        f,
        "{by} surrenders {kind}ly to {}, which picks ",
        claim.victor
    )?;
    match claim.term {
        Some(term) => write!(f, "{term} ({})", charts::demand(term, kind)),
        None => f.write_str("no term"),
    }
}

fn ship_set(f: &mut Formatter<'_>, name: &Name, ship: &Ship) -> fmt::Result {
    let ch = charts::ship(ship.kind).ch;
    write!(f, "{name} is {}'s {}", ship.nation, ship.kind)?;
    ship.fleet
        .iter()
        .try_for_each(|fleet| write!(f, " in fleet {fleet}"))?;
    write!(
        f,
        ", with {} of its {ch} CH left",
        ch.saturating_sub(ship.damage)
    )?;
    match ship.zones_moved {
        0 => Ok(()),
        zones => write!(f, " and {} moved", Count(zones, "sea zone")),
    }
}

fn now(holds: bool) -> &'static str {
    if holds { "now" } else { "no longer" }
}

/// "gains 2 chips", "loses 1 guard".
struct Change<T>(i64, T);

impl<T: Display> Display for Change<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let verb = if self.0 < 0 { "loses" } else { "gains" };
        let size = u32::try_from(self.0.unsigned_abs()).unwrap_or(u32::MAX);
        write!(f, "{verb} {}", Count(size, &self.1))
    }
}

/// "turn 9 (1895)".
struct Date(Turn, Option<Year>);

impl Display for Date {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "turn {}", self.0)?;
        self.1.iter().try_for_each(|year| write!(f, " ({year})"))
    }
}
