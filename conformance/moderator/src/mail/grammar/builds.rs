//! New things on the expense chart.

use colony_rules::{Action, Item, Name, ShipType, charts};
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, peek, preceded, separated};

use super::words::{
    Input, Read, count, digits, ensure, look_up, may, maybe, money, name, need, number, one_of,
    place, proper, say, skip,
};
use crate::mail::token::{Token, has, opens};

const BUY: &str = "build|bld|buy|purchase|raise|recruit|order|construct|commission|lay down|train|\
    add|produce|muster|levy|enlist|hire|acquire|procure|erect|establish|get|get me|get us|give me|\
    give us|put me down for|put us down for|pay for|invest in|place an order for|place orders for|\
    stockpile|stock up on|stock up with|lay in|order up|call up|put in an order for|put in for|\
    put up|set up|open|launch|lay the keel of|lay the keel for|lay keels for|field|form|mobilise|\
    mobilize|conscript|equip|fund|grab|pick up|splash out on|begin work on|start work on|\
    start building|to build|to buy|fork out for|shell out for|requisition|draft|put down|lay|\
    sign up|take on|bring in|put in|create|vote|call|authorise|authorize|approve|vote funds for|\
    has voted funds for|have voted funds for";
const SANCTION: &str = "order|authorise|authorize|approve|decree|command|announce|begin|start|\
    commence|fund|vote funds for|request";
const MAKING: &str = "construction|purchase|raising|building|recruitment|laying down|formation|\
    levy";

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
const ADJECTIVE: &str = "x|more|new|extra|additional|further|fresh|brand new|shiny|fine|splendid|\
    stout|proper|mighty|good|nice|big|cheap|humble|solitary|lone|modest|sturdy|magnificent|second|\
    of";
/// The most of one thing that a nation may have. A larger number after an item is no count.
const MOST: u32 = 30;

/// Whether an item is one that can also be sent somewhere.
pub fn moves(item: Item) -> bool {
    ITEMS.iter().any(|(each, _)| *each == item) && !matches!(item, Item::Fort | Item::Port)
}

pub fn build(i: &Input<'_>, item: Item, count: u32, name: Option<Name>) -> Action {
    Action::Build {
        nation: i.state.sender,
        item,
        count,
        name,
        eligible: None,
    }
}

/// A verb of buying, `orders the construction of`, or `spend £30 on`.
pub fn buy(i: &mut Input<'_>) -> Read<()> {
    let making = (
        opt(say(SANCTION)),
        opt(say("the|the immediate")),
        say(MAKING),
        say("of"),
    )
        .void();
    let spend = |i: &mut Input<'_>| {
        need(i, "spend|put|use|invest|allocate|blow|sink|splash")?;
        while may(
            i,
            "it|all|of|the|our|my|whole|entire|rest|lot|remainder|remaining|\
                 last|money|income|cash|budget|everything|this turn 's|its|her|\
                 what 's left|what is left|savings|treasury|most",
        ) || maybe(i, money).or_else(|| maybe(i, digits)).is_some()
        {}
        need(
            i,
            "on|into|for|to buy|to build|to raise|buying|building|raising",
        )
    };
    let swell = (
        say("expand|increase|enlarge|reinforce|strengthen|bolster|top up|swell|grow"),
        say("the|our|my|its|her"),
        say("army|navy|forces|ranks|fleet"),
        say("by|by raising|by building|by buying"),
    );
    let sum = |i: &mut Input<'_>| {
        skip(i, "all|of|the|our|my|whole|entire|remaining|other|last");
        alt((
            money.void(),
            say("money|rest|remainder|income|lot|budget|cash|it all|everything"),
        ))
        .parse_next(i)?;
        skip(i, "is|will|all|of it|go|goes|going|can go|to be|spent");
        need(i, "on|for|into|buy")
    };
    // To "reinforce" with troops may be to move them.
    let swell = alt((
        swell.void(),
        (
            say("expand|enlarge"),
            say("the|our|my|its|her"),
            say("army|navy"),
            say("with"),
        )
            .void(),
    ));
    alt((making, spend, swell, say(BUY), sum)).parse_next(i)?;
    may(i, "me|us|myself|ourselves");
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
    let at = say("at|in|for|on|@|, at|, in|- at|: at|to guard|to protect|to defend");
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
    skip(i, ",|-|.|;|:|and");
    let bracket = may(i, "(");
    skip(
        i,
        "to be|she is|she will be|she shall be|she 'll be|which will be|\
             please|we will|we 'll|i 'll",
    );
    let called = may(
        i,
        "named|called|christened|name :|name her|name it|name them|\
             call her|call it|call them|christen her",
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

/// `are to be raised`.
fn passive(i: &mut Input<'_>) -> Read<()> {
    may(i, "is|are|shall|will");
    if may(i, "called to the colours") {
        return Ok(());
    }
    need(i, "be|to be|hereby")?;
    need(
        i,
        "built|raised|bought|purchased|ordered|recruited|laid down|\
             constructed|commissioned|erected|levied|established|trained|\
             mustered",
    )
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
            // "Guards - 30" may be two. Nobody gives so cheap a thing's price as "Colonials: 10".
            let usual = cost <= 10 && !single && opens(words, ":");
            line.priced = count.checked_rem(cost) == Some(0)
                && !usual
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
        } else if maybe(i, passive).is_none() && (is_site || maybe(i, station).is_none()) {
            break;
        }
    }
    // "The battleship" may be one that was spoken of.
    ensure(!definite || !line.names.is_empty())?;
    if let [first] = &line.names[..]
        && is_site
        && line.count.unwrap_or(1) == 1
        && single
    {
        let another = preceded(
            (
                say("and|, and|,"),
                say("one|another|a second"),
                peek(say("at|in")),
            ),
            site,
        );
        if let Some(second) = opt(another).parse_next(i)? {
            return Ok(Vec::from(
                [first.clone(), second].map(|name| build(i, item, 1, Some(name))),
            ));
        }
    }
    line.actions(i, item, single, cost)
}

/// Where new troops and ships appear is the base game's business.
fn station(i: &mut Input<'_>) -> Read<()> {
    need(i, "in|at|for")?;
    alt((say("home"), proper.void())).parse_next(i)?;
    ensure(!opens(
        i.input,
        "fleet|squadron|'s|garrison|campaign|front|frontier|border|\
             trade|run|route|station|expedition|yard|coast|army",
    ))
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
            return Ok(vec![build(i, item, count, None)]);
        }
        ensure(self.names.len() == count as usize)?;
        Ok(self
            .names
            .into_iter()
            .map(|name| build(i, item, 1, Some(name)))
            .collect())
    }
}
