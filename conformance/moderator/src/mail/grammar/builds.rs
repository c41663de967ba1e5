//! New things on the expense chart.

use colony_rules::{Action, Item, Name, Nation, ShipType, charts};
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, preceded, separated};

use super::words::{
    Input, Read, count, digits, ensure, look_up, may, maybe, money, name, need, number, one_of,
    place, proper, say, skip,
};
use crate::mail::token::{Token, has, opens};

const BUY: &str = "build|buy|purchase|raise|recruit|construct|commission|lay down";

/// What is bought by count.
pub const ITEMS: [(Item, &str); 14] = [
    (Item::Guard, "guard|gd|gds|grd|guard infantry|guardsmen"),
    (
        Item::Regular,
        "regular|reg|regular infantry|reg inf|regular inf|reg infantry|regular army",
    ),
    (Item::Artillery, "artillery|arty|art|art .|field artillery"),
    (
        Item::MountedInfantry,
        "mounted infantry|mounted|mounted inf|mounted inf .|mtd|mtd inf|\
             mtd infantry|mtd . inf|mtd . inf .|mtd . infantry|mi|mnt inf",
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
        "fort|naval fort|fortification|naval fortification|coastal fort|fortress",
    ),
    (Item::Port, "port|port facility|harbour|harbor"),
];

const UNITS: &str = "unit|brigade|bde|regiment|battalion|battery|division|company|troop|piece";
const ADJECTIVE: &str = "x|more|new|extra|additional|further|of";
/// The most of one thing that a nation may have. A larger number after an item is no count.
const MOST: u32 = 30;

/// Whether an item is one that can also be sent somewhere.
pub fn moves(item: Item) -> bool {
    ITEMS.iter().any(|(each, _)| *each == item) && !matches!(item, Item::Fort | Item::Port)
}

pub fn build(nation: Nation, item: Item, count: u32, name: Option<Name>) -> Action {
    Action::Build {
        nation,
        item,
        count,
        name,
        eligible: None,
    }
}

/// A verb that can only buy.
pub fn buy(i: &mut Input<'_>) -> Read<()> {
    need(i, BUY)?;
    separator(i);
    Ok(())
}

/// A mark between two parts. A dash against a number may be a minus, and is none.
fn separator(i: &mut Input<'_>) {
    if i.input
        .get(1)
        .is_some_and(|next| !next.gap.is_empty() || !next.is_digits())
    {
        may(i, ":|-|=");
    } else {
        may(i, ":|=");
    }
}

/// `x3` or `: 3`, after the item.
fn count_after(i: &mut Input<'_>) -> Read<u32> {
    // In brackets, a larger number may be a price.
    let bracketed = alt((
        delimited(say("( x"), digits, say(")")),
        delimited(say("("), digits, say(")")).verify(|count| *count < 5),
    ));
    if let Some(count) = opt(bracketed).parse_next(i)? {
        return Ok(count);
    }
    while opens(i.input, ". .") {
        skip(i, ".");
    }
    separator(i);
    let marked = may(i, "x|, x|qty|, qty|quantity|+");
    let count = number(i)?;
    let marked = marked | may(i, UNITS);
    // Otherwise it is a price, or the next item's count.
    let unknown =
        i.input.first().is_some_and(Token::is_word) && !opens(i.input, "at|for|please|and|x|gbp");
    ensure(count <= MOST && (marked || !unknown)).map(|()| count)
}

/// `(£30)`, `at £10 each` or `= 30`. It gives the last sum.
pub fn price(i: &mut Input<'_>) -> Read<u32> {
    skip(i, "-|:|.|,|>");
    let bracket = may(i, "(");
    let led = may(
        i,
        "=|@|cost|which cost|at a cost of|for a total of|total|total cost|that 's|= >|→",
    );
    skip(i, ":|at|for|of");
    opt((digits, say("x|@"))).parse_next(i)?;
    let mut sum = match bracket || led {
        true => alt((money, digits)).parse_next(i)?,
        false => money(i)?,
    };
    skip(i, "each|ea|apiece|total|in all|in total|altogether|the lot");
    if bracket {
        let total = preceded(say("=|,|, so"), alt((money, digits)));
        sum = opt(total).parse_next(i)?.unwrap_or(sum);
        may(i, "total|in all");
        need(i, ")")?;
    }
    Ok(sum)
}

/// `at Toulon`, or `at Toulon and Brest`.
fn sites(i: &mut Input<'_>, several: bool) -> Read<Vec<Name>> {
    if several {
        may(i, ", one|, one each|one each|each");
        need(i, "at|in|for|on|@|:|-")?;
        may(i, "both");
        let and = say(",|and|&|and at|and in|and one at|and one in|, one at|, one in");
        return separated(2.., proper, and).parse_next(i);
    }
    site(i).map(|name| vec![name])
}

pub fn site(i: &mut Input<'_>) -> Read<Name> {
    let at = say("at|in|@|: at");
    alt((
        preceded(at, place),
        delimited(say("(|( at|( in"), proper, say(")")),
        preceded(opt(say(":|-|,")), |i: &mut Input<'_>| {
            ensure(
                look_up(i.input, &ITEMS).is_none_or(|(item, _)| item == Item::Port)
                    && number.parse_peek(*i).is_err(),
            )?;
            proper(i)
        }),
    ))
    .parse_next(i)
}

/// `named Gloire`, `, the Gloire` or `"Gloire"`, with a name for each ship.
fn christening(i: &mut Input<'_>, several: bool) -> Read<Vec<Name>> {
    let the = opens(i.input, ", the|( the");
    skip(i, ",|-|.");
    let bracket = may(i, "(");
    let called = may(
        i,
        "named|called|to be named|to be called|name her|name it|call her|call it",
    );
    may(i, "the");
    let capital = i.input.first().is_some_and(Token::is_capital);
    ensure(called || the && capital || opens(i.input, "\"|'|hms|sms"))?;
    let most = if several { usize::MAX } else { 1 };
    let names = separated(
        1..=most,
        preceded(opt(say("the")), name),
        say(",|and|, and"),
    )
    .parse_next(i)?;
    ensure(!bracket || may(i, ")")).map(|()| names)
}

/// What is said of an item, in any order.
#[derive(Default)]
struct Line {
    count: Option<u32>,
    names: Vec<Name>,
    sums: Vec<u32>,
    /// Whether a sum was a bare number, which may instead be the count of a numbered row.
    tabled: bool,
    /// Whether the count is a bare number that could be a price, so that a total must bear it out.
    priced: bool,
}

/// One line of a shopping list: `2 regulars`, `a fort at Toulon (£175)`, `Guards x2`.
pub fn purchase(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let mut line = Line {
        count: maybe(i, count),
        ..Line::default()
    };
    let definite = line.count.is_none() && may(i, "the");
    may(i, if line.count.is_some() { ":" } else { "new" });
    skip(i, ADJECTIVE);
    opt((say(UNITS), say("of"))).parse_next(i)?;
    skip(i, ADJECTIVE);
    let (item, words) = (|i: &mut Input<'_>| one_of(i, &ITEMS))
        .with_taken()
        .parse_next(i)?;
    let plural = |word: &Token<'_>| {
        word.word.ends_with('s') && word.word != "fortress" || word.word.ends_with("men")
    };
    let unit = opt(say(UNITS).take()).parse_next(i)?;
    // Neither a plural nor a mass noun says how many.
    let mass = matches!(
        item,
        Item::Artillery | Item::MountedInfantry | Item::SupplyPoint
    );
    let single = !unit.unwrap_or(words).iter().any(plural) && (unit.is_some() || !mass);
    let is_site = matches!(item, Item::Fort | Item::Port);
    let is_ship = ShipType::ALL.iter().any(|ship| ship.id() == item.id());
    let cost = u32::try_from(charts::expense(item).cost.hundredths() / 100).unwrap_or(0);
    if is_ship && definite && words.iter().all(|word| !word.is_capital()) {
        line.names.extend(maybe(i, proper));
    }
    loop {
        let several = line.count.map_or(!single, |count| count > 1);
        let names = |i: &mut Input<'_>| match is_site {
            true => sites(i, several),
            false => ensure(is_ship).and_then(|()| christening(i, several)),
        };
        let fits =
            |sum: &u32| *sum == cost || Some(*sum) == cost.checked_mul(line.count.unwrap_or(1));
        let mut tabled = |i: &mut Input<'_>| {
            skip(i, ":|-|=|.|x");
            let sum = digits.verify(fits).parse_next(i)?;
            ensure(!i.input.first().is_some_and(Token::is_word)).map(|()| sum)
        };
        if line.count.is_none()
            && let Some((count, words)) = opt(count_after.with_taken()).parse_next(i)?
        {
            line.count = Some(count);
            // "Guards - 30" may be two.
            line.priced = count.checked_rem(cost) == Some(0)
                && !has(words, "x|qty|quantity|+")
                && !has(words, UNITS)
                && words.iter().any(Token::is_digits);
        } else if let Some(sum) = maybe(i, price) {
            line.sums.push(sum);
        } else if let Some(sum) = opt(&mut tabled).parse_next(i)? {
            line.sums.push(sum);
            line.tabled = true;
        } else if line.names.is_empty()
            && let Some(names) = opt(names).parse_next(i)?
        {
            line.names = names;
        } else {
            break;
        }
    }
    // "The battleship" may be one that was spoken of.
    ensure(!definite || !line.names.is_empty())?;
    line.actions(i, item, single, cost)
}

impl Line {
    fn actions(self, i: &Input<'_>, item: Item, single: bool, cost: u32) -> Read<Vec<Action>> {
        let implied = match self.names.len() {
            0 | 1 => (single && self.sums.iter().all(|sum| *sum == cost)).then_some(1),
            named => u32::try_from(named).ok(),
        };
        let count = self.count.or(implied).unwrap_or(0);
        let adds_up = |sum: &u32| *sum == cost || Some(*sum) == cost.checked_mul(count);
        ensure(count > 0 && (!self.tabled || self.sums.iter().all(adds_up)))?;
        ensure(
            !self.priced
                || self
                    .sums
                    .iter()
                    .any(|sum| Some(*sum) == cost.checked_mul(count)),
        )?;
        if self.names.is_empty() {
            return Ok(vec![build(i.state, item, count, None)]);
        }
        ensure(self.names.len() == count as usize)?;
        Ok(self
            .names
            .into_iter()
            .map(|name| build(i.state, item, 1, Some(name)))
            .collect())
    }
}
