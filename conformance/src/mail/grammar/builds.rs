//! Orders on the expense chart.

use colony_rules::{Action, Item, Money, Name, charts};
use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, opt, peek, preceded, repeat, separated};

use super::words::{
    Input, Read, digits, ensure, may, maybe, money, name, need, number, one_of, place, proper, say,
    skip,
};
use crate::mail::token::starts;

pub const BUY: &str = "build|buy|purchase|raise|recruit|order|construct|commission|lay down|train|\
    add|produce|muster|levy|enlist|hire|acquire|erect|establish|get|get me|get us|give me|give us|\
    put me down for|put us down for|pay for|invest in|place an order for|stockpile|stock up on|\
    order up|call up|put in an order for|order the construction of|begin construction of|\
    start construction of|begin work on|start work on|start building|expand the army by|have built|put up|open|launch|lay the keel of|lay the keel for|to build|to buy|field|form|mobilise|mobilize";

/// What is bought by count.
pub const ITEMS: [(Item, &str); 14] = [
    (Item::Guard, "guard|gd|gds|grd|guard infantry"),
    (
        Item::Regular,
        "regular|reg|regular infantry|reg inf|regular inf|regular army",
    ),
    (Item::Artillery, "artillery|arty|art|art ."),
    (
        Item::MountedInfantry,
        "mounted infantry|mounted|mounted inf|mounted inf .|mtd|mtd inf|mtd infantry|mtd . inf|mtd . inf .|mtd . infantry|mi",
    ),
    (
        Item::Colonial,
        "colonial|col|colonial infantry|colonial inf",
    ),
    (
        Item::SupplyPoint,
        "supply point|battle supply point|battle supply|supply|supply pt|supply pts|bsp|sp|sps",
    ),
    (Item::Dreadnaught, "dreadnaught|dreadnought|dread|dn|dns"),
    (Item::Battlecruiser, "battlecruiser|battle cruiser|bc|bcs"),
    (Item::Battleship, "battleship|battle ship|bb|bbs"),
    (Item::Cruiser, "cruiser|ca|cas"),
    (Item::Destroyer, "destroyer|dd|dds"),
    (
        Item::Merchant,
        "merchant|merchant ship|merchant vessel|merchant steamer|merchantman|merchantmen|merch",
    ),
    (
        Item::Fort,
        "fort|naval fort|fortification|naval fortification|coastal fort",
    ),
    (Item::Port, "port|port facility"),
];

const FORT: &str = "fort|naval fort|fortification|naval fortification";
const PORT: &str = "port|port facility|harbour|harbor";
const UNITS: &str = "unit|brigade|bde|regiment|battalion|battery|division|troop|piece";
const CH: &str = "ch|ch point|point|hit|critical hit";

fn build(i: &Input<'_>, item: Item, count: u32, name: Option<Name>) -> Action {
    Action::Build {
        nation: i.state,
        item,
        count,
        name,
        eligible: None,
    }
}

/// A verb of buying, or `spend £30 on`.
pub fn buy(i: &mut Input<'_>) -> Read<()> {
    let sum = alt((
        money.void(),
        digits.void(),
        say("it|it all|the rest|the lot|the money|our money|my money|our income|my income"),
    ));
    let spend = (
        say("spend"),
        opt(say("our|my|the|all")),
        opt(sum),
        say("on"),
    );
    alt((say(BUY), spend.void(), (money, say("on|for")).void())).parse_next(i)?;
    separator(i);
    Ok(())
}

/// A mark between two parts. A dash against a number may be a minus, and is none.
fn separator(i: &mut Input<'_>) {
    if i.input
        .get(1)
        .is_some_and(|next| !next.gap.is_empty() || next.is_word())
    {
        may(i, ":|-");
    }
}

fn count(i: &mut Input<'_>) -> Read<u32> {
    skip(i, "just|only|a further|an additional|an extra|another|+|x");
    alt((
        say("a pair of|a brace of|a couple of").value(2),
        say("half a dozen").value(6),
        say("a dozen").value(12),
        say("a single|a|an").value(1),
        number,
    ))
    .parse_next(i)
}

/// `x3` or `: 3`, after the item.
fn count_after(i: &mut Input<'_>) -> Read<u32> {
    // In brackets, a larger number may be a price.
    let bracketed = delimited(say("(|( x"), digits, say(")")).verify(|count| *count < 5);
    if let Some(count) = opt(bracketed).parse_next(i)? {
        return Ok(count);
    }
    skip(i, ".");
    separator(i);
    may(i, "x");
    let count = digits(i)?;
    // Otherwise it is a price, or the next item's count.
    ensure(
        !i.input
            .first()
            .is_some_and(|next| next.is_word() && next.word != "at" && next.word != "for"),
    )?;
    Ok(count)
}

/// `(£30)`, `at £10 each` or `= 30`. It gives the last sum.
pub fn price(i: &mut Input<'_>) -> Read<u32> {
    let bracket = may(i, "(");
    let led = may(
        i,
        "=|@|cost|, which cost|which cost|at a cost of|for a total of|total|, total|, cost",
    );
    skip(i, "-|:|.|at|for|,");
    opt((digits, say("x"))).parse_next(i)?;
    let mut sum = match bracket || led {
        true => alt((money, digits)).parse_next(i)?,
        false => money(i)?,
    };
    may(i, "each|ea|apiece|total|in all|in total|the lot");
    if let Some(total) = opt(preceded(say("=|,"), alt((money, digits))))
        .parse_next(i)?
        .filter(|_| bracket)
    {
        sum = total;
    }
    if bracket {
        may(i, "total");
        opt((say(", leave"), money)).parse_next(i)?;
        need(i, ")")?;
    }
    Ok(sum)
}

fn places(i: &mut Input<'_>) -> Read<Vec<Name>> {
    need(i, "at|in|for|on|@|:|-")?;
    separated(1.., place, say("and|&|and at|and in")).parse_next(i)
}

fn site(i: &mut Input<'_>) -> Read<Name> {
    let bracketed = (say("("), place, say(")")).map(|((), name, ())| name);
    alt((preceded(say("at|in|for|on|@|:|-"), place), bracketed)).parse_next(i)
}

fn christening<'a>(i: &mut Input<'a>) -> Read<Name> {
    let bracket = may(i, "(");
    may(i, ",");
    let called = may(
        i,
        "named|called|christened|to be named|to be called|name :|name her|name it|call her|call it",
    );
    may(i, "the");
    ensure(called || starts(i.input, "\"|hms|sms").is_some())?;
    let name = name(i)?;
    ensure(!bracket || may(i, ")")).map(|()| name)
}

/// One line of a shopping list: `2 regulars`, `a fort at Toulon (£175)`, `Guards x2`.
pub fn purchase(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let another = starts(i.input, "another").is_some();
    let before = maybe(i, count).or_else(|| (another && may(i, "another")).then_some(1));
    if before.is_some() {
        may(i, ":");
    }
    skip(
        i,
        "x|more|new|extra|additional|further|fresh|brand new|shiny",
    );
    opt((say(UNITS), say("of"))).parse_next(i)?;
    let (item, words) = (|i: &mut Input<'_>| one_of(i, &ITEMS))
        .with_taken()
        .parse_next(i)?;
    // Neither a plural nor a mass noun says how many.
    let single = words
        .last()
        .is_some_and(|last| !last.word.ends_with('s') && !last.word.ends_with("men"))
        && !matches!(
            item,
            Item::Artillery | Item::MountedInfantry | Item::SupplyPoint
        );
    may(i, UNITS);
    let count = before.or_else(|| maybe(i, count_after));
    let mut sum = maybe(i, price);
    // In a table, a bare number is a price only if it is the right one.
    let cost = charts::expense(item).cost;
    let fits = |sum: &u32| {
        let sum = i64::from(*sum) * 100;
        count.is_some_and(|count| {
            sum == cost.hundredths() || sum == cost.hundredths() * i64::from(count)
        })
    };
    let ends = peek(alt((eof.void(), say(":|."), digits.void())));
    repeat::<_, _, (), _, _>(0..=2, (opt(say(":|-|=|,")), digits.verify(fits), ends))
        .parse_next(i)?;
    let is_site = matches!(item, Item::Fort | Item::Port);
    if is_site
        && (count.is_some_and(|count| count > 1) || !single)
        && let Some(names) = maybe(i, places)
    {
        ensure(names.len() > 1 && count.is_none_or(|count| count as usize == names.len()))?;
        return Ok(names
            .into_iter()
            .map(|name| build(i, item, 1, Some(name)))
            .collect());
    }
    let name = match is_site {
        true => maybe(i, site),
        false => maybe(i, christening),
    };
    sum = sum.or_else(|| maybe(i, price));
    let is_one = |sum: u32| Money::from_hundredths(i64::from(sum) * 100) == cost;
    ensure(count.is_some() || single && sum.is_none_or(is_one))?;
    let count = count.unwrap_or(1);
    ensure(count > 0 && (count == 1 || name.is_none()))?;
    if !is_site {
        // Where new troops and ships appear is the base game's business.
        opt((say("in|at|for"), alt((say("home"), proper.void())))).parse_next(i)?;
    }
    Ok(vec![build(i, item, count, name)])
}

/// `the fort at Kiel` or `the Kiel fort`.
fn piece(i: &mut Input<'_>, kind: &'static str) -> Read<Name> {
    skip(i, "the|our|my|old|damaged|existing");
    let after = (say(kind), say("at|in|of"), place).map(|((), (), name)| name);
    let before = (proper, say(kind)).map(|(name, ())| name);
    alt((after, before)).parse_next(i)
}

fn points(i: &mut Input<'_>) -> Read<u32> {
    may(i, "+");
    let points = alt((number, say("a|an|another").value(1))).parse_next(i)?;
    may(i, "more|extra");
    need(i, CH)?;
    may(i, "of damage");
    Ok(points)
}

fn strengthened(i: &mut Input<'_>) -> Read<(Item, Name)> {
    let fort = (|i: &mut Input<'_>| piece(i, FORT)).map(|name| (Item::FortCh, name));
    let port = (|i: &mut Input<'_>| piece(i, PORT)).map(|name| (Item::PortRepair, name));
    alt((fort, port)).parse_next(i)
}

fn strengthen(i: &mut Input<'_>) -> Read<Action> {
    may(
        i,
        "repair|strengthen|reinforce|upgrade|add|buy|give|build|purchase|improve",
    );
    let first =
        (points, opt(say("to|on|for|at|of")), strengthened).map(|(points, _, what)| (what, points));
    let last = (
        strengthened,
        opt(say("by|with|for|:|,|-")),
        alt((points, delimited(say("("), points, say(")")))),
    )
        .map(|(what, _, points)| (what, points));
    let kind = |i: &mut Input<'_>| {
        let ch = "fort|naval fort|fort ch|naval fort ch|fort repair|fort ch point";
        one_of(
            i,
            &[
                (Item::FortCh, ch),
                (Item::PortRepair, "port repair|port ch"),
            ],
        )
    };
    // "Fort x2" is two forts, so a count alone needs the longer name.
    let work = preceded(
        peek(say("fort ch|naval fort ch|fort repair|port repair|port ch")),
        kind,
    );
    let counted =
        (count, opt(say("x")), work, site).map(|(count, _, item, name)| ((item, name), count));
    let work = preceded(
        peek(say("fort ch|naval fort ch|fort repair|port repair|port ch")),
        kind,
    );
    let times = (work, say("x"), digits, site).map(|(item, (), count, name)| ((item, name), count));
    let row = (kind, points, site).map(|(item, points, name)| ((item, name), points));
    let sited = (say("port repair"), site, say(",|-|:"), points)
        .map(|((), name, (), points)| ((Item::PortRepair, name), points));
    let ((item, name), count) = alt((first, last, row, sited, counted, times)).parse_next(i)?;
    Ok(build(i, item, count, Some(name)))
}

fn modernise(i: &mut Input<'_>) -> Read<Action> {
    let fort = |i: &mut Input<'_>| piece(i, FORT);
    let said = preceded(
        say(
            "modernise|modernize|modernisation of|modernization of|fort modernisation at|fort modernization at",
        ),
        alt((fort, place)),
    );
    let upgraded = (
        say("upgrade"),
        fort,
        say("to modern|to a modern fort|to modern standard"),
    );
    let name = alt((said, upgraded.map(|((), name, ())| name))).parse_next(i)?;
    Ok(build(i, Item::FortModernize, 1, Some(name)))
}

fn colony(i: &mut Input<'_>) -> Read<Action> {
    let verb = (
        say("upgrade|make|convert|promote|raise|turn"),
        opt(say("the protectorate of|our protectorate of")),
        place,
    );
    let status = (
        opt(say("protectorate|from protectorate|from a protectorate")),
        opt(say("to|into")),
        opt(say("a|a full|full")),
        say("colony|colony status"),
    );
    let noun = (say("colony upgrade|upgrade to colony"), site).map(|((), name)| name);
    let becomes =
        say("becomes a colony|is upgraded to a colony|is upgraded to colony|is made a colony");
    let noun = alt((noun, (proper, becomes).map(|(name, ())| name)));
    let name = alt(((verb, status).map(|(((), _, name), _)| name), noun)).parse_next(i)?;
    Ok(build(i, Item::Colony, 1, Some(name)))
}

/// Work on a fort, a port or a territory that is there already.
pub fn work(i: &mut Input<'_>) -> Read<Vec<Action>> {
    opt((say("spend|pay"), money, say("to"))).parse_next(i)?;
    alt((strengthen, modernise, colony))
        .map(|action| vec![action])
        .parse_next(i)
}
