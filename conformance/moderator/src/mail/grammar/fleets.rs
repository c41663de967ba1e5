//! Orders to fleets. The map is the rulebook's, so a move is read only as a number of zones.

use colony_rules::{Action, Name, ShipType};
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, peek, preceded, separated, terminated};
use winnow::error::EmptyError;

use super::words::{
    Input, Read, count, ensure, look_up, may, maybe, name, number, one_of, place, proper, say, skip,
};

/// The opening fleets, as the position names them.
const NUMBERED: [(&str, &str); 3] = [
    ("first", "first fleet|1 st fleet|fleet 1"),
    ("second", "second fleet|2 nd fleet|fleet 2"),
    ("third", "third fleet|3 rd fleet|fleet 3"),
];

/// In lower case, only these are told from an adjective.
const SEAS: &str = "home|channel|atlantic|pacific|baltic|mediterranean|med|levant";

pub fn fleet(i: &mut Input<'_>) -> Read<Name> {
    may(i, "the|our|my|a");
    may(i, "new");
    let numbered = |i: &mut Input<'_>| one_of(i, &NUMBERED).map(Name::from);
    let sea = preceded(peek(say(SEAS)), name);
    let before = terminated(alt((proper, sea)), say("fleet|squadron"));
    let called =
        "fleet|fleet called|fleet named|fleet , called|fleet , to be called|fleet to be called";
    alt((numbered, before, preceded(say(called), name))).parse_next(i)
}

/// `carrying 2 regulars and a guard`, as their number.
fn troops(i: &mut Input<'_>) -> Read<u32> {
    let bracket = may(i, "(");
    let verb = may(i, "carry|and carry|with|transport|ferry|take|loaded with");
    let kinds =
        say("troop|unit|land unit|regular|reg|colonial|guard|artillery|mounted infantry|brigade");
    let some = terminated(
        alt((count.verify(|count| *count < 100), say("no").value(0))),
        (kinds, opt(say("unit|brigade|troop"))),
    );
    let counts: Vec<u32> = separated(1..=5, some, say("and|+|&")).parse_next(i)?;
    ensure(may(i, "aboard|on board|embarked") | verb)?;
    ensure(!bracket || may(i, ")")).map(|()| counts.iter().sum())
}

fn sail(i: &mut Input<'_>) -> Read<Action> {
    let verb = "move|sail";
    let commanded = may(i, verb);
    let fleet = fleet(i)?;
    skip(i, "will|shall|to|:|-|is to|is ordered to");
    ensure(may(i, verb) || commanded)?;
    let (mut zones, mut carried) = (None, None);
    let mut part = |i: &mut Input<'_>| {
        skip(i, ",|-|:");
        let distance = delimited(opt(say("by")), count, say("zone|sea zone"));
        if zones.is_none()
            && let Some(count) = opt(distance).parse_next(i)?
        {
            zones = Some(count);
        } else if carried.is_none()
            && let Some(count) = maybe(i, troops)
        {
            carried = Some(count);
        } else {
            return Err(EmptyError);
        }
        Ok(())
    };
    while opt(&mut part).parse_next(i)?.is_some() {}
    Ok(Action::MoveFleet {
        nation: i.state,
        fleet,
        zones: zones.ok_or(EmptyError)?,
        troops: carried.unwrap_or(0),
    })
}

/// `2 battleships`, which the rules crate takes in place of names.
fn counted(i: &mut Input<'_>) -> Read<Name> {
    let count = count(i)?;
    may(i, "of our|of my|of their|of his|of her|of the");
    let item = one_of(i, &super::ITEMS)?;
    ensure(ShipType::ALL.iter().any(|kind| kind.id() == item.id()))?;
    let ships = referee_case::text::counted(count as usize, item.id());
    // The fleet tells which are meant. It is left to be read again.
    Ok(match preceded(say("from|out of"), fleet).parse_peek(*i) {
        Ok((_, fleet)) => format!("{ships} from {fleet}").into(),
        Err(_) => ships.into(),
    })
}

/// A type alone does not say which ship is meant.
fn named(i: &mut Input<'_>) -> Read<Name> {
    may(i, "the|their|his|her|my|our");
    // "The battleship Pelayo" is named by its last word.
    if let Some((_, length)) = look_up(i.input, &super::ITEMS)
        && i.input
            .get(length)
            .is_some_and(|next| next.is_capital() && next.gap != "-")
    {
        one_of(i, &super::ITEMS)?;
    }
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
        say("assign|attach|transfer|move|detach"),
        (say("add"), peek(named)).void(),
    ));
    let ordered = (
        verb,
        ships,
        (
            opt((say("from"), fleet)),
            say("to|in|into|to join|to form|over to"),
        )
            .void(),
        fleet,
    );
    let said = (
        ships,
        say("join|will join|to join|is to join|are to join|shall join|form"),
        fleet,
    );
    let formed = (
        say("form|create"),
        fleet,
        say("from|with|of|out of|:|, with|consisting of"),
        ships,
    );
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
    let ordered = (say("detach|remove"), ships, say("from|out of"), any_fleet());
    let ships = alt((
        ordered.map(|((), ships, ..)| ships),
        preceded(say("detach"), ships),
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
