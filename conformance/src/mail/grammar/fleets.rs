//! Orders to fleets. The map is the base game's, so a move is read only as a number of zones.

use colony_rules::{Action, Name, ShipType};
use winnow::Parser;
use winnow::combinator::{alt, peek, separated};

use super::words::{
    Input, Read, ensure, look_up, may, maybe, name, need, number, one_of, place, proper, say,
};

/// The opening fleets, as the position names them.
const NUMBERED: [(&str, &str); 3] = [
    ("first", "first fleet|1 st fleet|fleet 1"),
    ("second", "second fleet|2 nd fleet|fleet 2"),
    ("third", "third fleet|3 rd fleet|fleet 3"),
];

fn fleet(i: &mut Input<'_>) -> Read<Name> {
    may(i, "the|our|my|a");
    may(i, "new");
    let numbered = |i: &mut Input<'_>| one_of(i, &NUMBERED).map(Name::from);
    let before = (proper, say("fleet")).map(|(name, ())| name);
    let after = (
        say("fleet|fleet called|fleet named|fleet , called|fleet , to be called"),
        name,
    )
        .map(|((), name)| name);
    alt((numbered, before, after)).parse_next(i)
}

fn troops(i: &mut Input<'_>) -> Read<u32> {
    may(i, ",");
    need(i, "carry|with|transport")?;
    let troops = number(i)?;
    need(i, "troop|unit|land unit|regular|colonial|guard")?;
    may(i, "aboard|on board");
    Ok(troops)
}

fn sail(i: &mut Input<'_>) -> Read<Action> {
    let verb = say("move|sail|steam|send");
    let said = (fleet, say("will|to|:|-|is to"), verb).map(|(fleet, ..)| fleet);
    let fleet = alt((
        (verb, fleet).map(|((), fleet)| fleet),
        (fleet, verb).map(|(fleet, ())| fleet),
        said,
    ))
    .parse_next(i)?;
    may(i, "by");
    let zones = number(i)?;
    need(i, "zone|sea zone")?;
    may(i, "north|south|east|west");
    let troops = maybe(i, troops).unwrap_or(0);
    Ok(Action::MoveFleet {
        nation: i.state,
        fleet,
        zones,
        troops,
    })
}

/// `2 battleships`, which the rules crate takes in place of names.
fn counted(i: &mut Input<'_>) -> Read<Name> {
    let count = alt((number, say("a|an").value(1))).parse_next(i)?;
    may(i, "of our|of my|of their|of his|of her");
    let item = one_of(i, &super::ITEMS)?;
    ensure(ShipType::ALL.iter().any(|kind| kind.id() == item.id()))?;
    Ok(crate::text::counted(count as usize, item.id()).into())
}

/// A type alone does not say which ship is meant.
fn named(i: &mut Input<'_>) -> Read<Name> {
    may(i, "the");
    ensure(look_up(i.input, &super::ITEMS).is_none() && number.parse_peek(*i).is_err())?;
    // A plain word in lower case, such as "everything", is no name.
    let is_id = i.input.get(1).is_some_and(|next| next.gap == "-");
    if is_id { place(i) } else { proper(i) }
}

/// Ships by name, or by count and type.
pub fn ships(i: &mut Input<'_>) -> Read<Vec<Name>> {
    separated(1.., alt((counted, named)), say(",|and|, and")).parse_next(i)
}

fn join(i: &mut Input<'_>) -> Read<Action> {
    // To "add 2 battleships" may be to build them.
    let verb = alt((
        say("assign|attach|transfer|move"),
        (say("add|put|place|group"), peek(named)).void(),
    ));
    let ordered = (verb, ships, say("to|in|into"), fleet);
    let said = (ships, say("join|will join|to join"), fleet);
    let formed = (say("form|create"), fleet, say("from|with|of|out of"), ships);
    let (ships, fleet) = alt((
        ordered.map(|((), ships, (), fleet)| (ships, fleet)),
        said.map(|(ships, (), fleet)| (ships, fleet)),
        formed.map(|((), fleet, (), ships)| (ships, fleet)),
    ))
    .parse_next(i)?;
    Ok(Action::JoinFleet {
        nation: i.state,
        fleet,
        ships,
    })
}

fn leave(i: &mut Input<'_>) -> Read<Action> {
    let any_fleet = || {
        alt((
            say("its fleet|her fleet|their fleet|the fleet"),
            fleet.void(),
        ))
    };
    let ordered = (
        say("detach|remove|take|withdraw"),
        ships,
        say("from|out of"),
        any_fleet(),
    );
    let said = (ships, say("leave|will leave"), any_fleet());
    let ships = alt((
        ordered.map(|((), ships, ..)| ships),
        said.map(|(ships, ..)| ships),
    ))
    .parse_next(i)?;
    Ok(Action::LeaveFleet {
        nation: i.state,
        ships,
    })
}

/// Any order to a fleet.
pub fn order(i: &mut Input<'_>) -> Read<Vec<Action>> {
    alt((sail, join, leave))
        .map(|action| vec![action])
        .parse_next(i)
}
