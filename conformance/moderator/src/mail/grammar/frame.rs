//! What stands around the orders: greetings, headings and farewells.

use colony_rules::{Nation, Turn};
use winnow::Parser;
use winnow::combinator::{alt, preceded};

use super::words::{
    Input, NATIONS, Read, digits, ensure, input, look_up, may, maybe, money, number, own, say,
};
use super::{ITEMS, OFFICE};
use crate::mail::cues;
use crate::mail::token::{Token, has, past, starts, tails};

pub const HELLO: &str = "hi|hello|hey|hiya|dear|greetings|good morning|good afternoon|good evening|\
    morning|evening|afternoon|bonjour|salut|ciao|hola|ola|hallo|guten tag|buongiorno|bom dia|\
    moderator|mod|gm|sir|gentlemen|salutations|mon cher|cher|caro|lieber|querido|guten abend|\
    guten morgen|servus|boa tarde|boa noite|buenas tardes|buenas noches|good day|yo|salve|ahoy|\
    g 'day|folks|buonasera|bonsoir|buenas|buenos dias|howdy|referee|estimado|estimada|prezado|\
    caro signor|egregio|gentile|sehr geehrter|moin|oi|hi there|hello there|monsieur|senor|senhor|\
    herr|my dear|hullo|alright";
const FAREWELL: &str = "regards|best regards|kind regards|warm regards|best wishes|best|\
    all the best|cheers|thanks|thank you|many thanks|thx|ta|sincerely|yours|yours sincerely|\
    yours faithfully|yours truly|cordialement|saludos|saluti|obrigado|gracias|grazie|danke|merci|\
    gruße|gruß|gruss|viele gruße|abraco|um abraco|un saludo|amities|a bientot|tschuß|tschuss|adios|\
    bye|ttfn|love|take care|see you|speak soon|warmly|rgds|br|respectfully";
const DEVICE: &str = "sent from my|sent from a|sent from|sent with|sent via|get outlook for|\
    envoye de mon|enviado desde mi|enviado do meu|inviato da";
/// A heading is made of these words alone.
const PLAIN: &str = "here|are|is|'s|'re|the|for|of|from|to|as|follow|below|and|&|/|,|-|:|.|!|(|)|#|\
    =|cq|colony quest|game|colonial office|year|cost total|price total|please|final|revised|\
    updated|corrected|new|amended|action|other|misc|only|office|ministry|admiralty|war office|\
    cabinet|programme|program|own|work|fort|fortification|port|colony|colonial affairs|defence|\
    defense|infrastructure|dockyard|shipyard|yard|finance|money|economic|domestic|international|\
    relations|alliance|pact|declaration|department|type|count|unit cost|subtotal|£|thing|stuff|\
    attached|enclosed|find|kindly|all|subject :|few|couple|you go|goes|moderator|the moderator|\
    desk|empire|crown|republic|kingdom|president|king|queen|prime minister|chancellor|keep it simple|nothing fancy|\
    short and sweet|sweet|modest|quiet|simple|just|now|anyway|ok|okay|right|so|go|they|these|what|\
    i|we|want|do|am|will|'ll|'d|would|like|then|also|quick|short|one|submit|government|his majesty|\
    her majesty|imperial|royal|official|following|re|economy|front|side|on|item|pound|number|no .|\
    amount|process|enter|each|budget|in hand|available|to spend|list|part|home|foreign|affairs|\
    matters|business|usual|as ever|first|next ,|finally|note|notes|description|detail|location|\
    where|name|line|: total|ea|>|round|instruction|decision|request|decree|proclamation|it|be|\
    it is|end|firm";
const OWN: &str = "order 1|order 2|order 3|order 4|order 5|order 6|my|our|order|this turn|\
    this year|this time|for now|what we are doing|what i am doing|what i 'm doing|what we will do|\
    what i will do|what i want|what we want|same as last turn|same again|same as before|for real|\
    real order|actual|definite|whatever happens|in any case|in any event|regardless|either way|\
    no matter what|come what may";
const BUYING: &str = "qty|quantity|cost|price|build|buy|purchase|spend|production|prod|\
    construction|recruitment|expenditure|expense|shopping list|shopping|estimates|budget|outlay|\
    procurement|investment|acquisition|shipbuilding|new units|new ships|reinforcement|recruit|\
    raise";
const SECTION: &str = "diplomacy|diplo|dip|political|diplomatic|diplomatically|politics|\
    foreign affairs|foreign policy|treaty|move|movement|upgrade|improvement|repair";
const ARM: &str = "army|navy|land|naval|sea|fleet|troop|ship|unit|military|forces";

/// What a heading says of the lines under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Title {
    /// The turn that it names.
    pub turn: Option<Turn>,
    /// The year that it names.
    pub year: Option<u32>,
    /// Whether it says that they are the sender's orders.
    pub own: bool,
    /// Whether it says that they are bought.
    pub buying: bool,
    /// Whether it names an arm. A list under that alone may be what the nation has.
    pub arm: bool,
    /// Whether it names another part of the turn, such as diplomacy.
    pub section: bool,
}

/// `turn 3`, `turn #3` or `T3`.
pub fn turn(i: &mut Input<'_>) -> Read<Turn> {
    alt((
        preceded(say("turn|turn #|turn :|turn no ."), number),
        preceded(say("t"), digits),
    ))
    .parse_next(i)
}

/// Reads as much as can be a heading.
pub fn title(i: &mut Input<'_>) -> Read<Title> {
    let (mut title, start) = (Title::default(), i.input.len());
    loop {
        if let Some(turn) = maybe(i, turn) {
            ensure(
                title
                    .turn
                    .replace(turn)
                    .is_none_or(|earlier| earlier == turn),
            )?;
        } else if maybe(i, own).is_some() || may(i, OWN) {
            title.own = true;
        } else if let Some(year) = maybe(i, year) {
            title.year = Some(year);
        } else if may(i, SECTION) {
            title.section = true;
        } else if may(i, BUYING) {
            title.buying = true;
        } else if !may(i, PLAIN)
            && !may(i, "war office|war ministry|ministry of war")
            && maybe(i, money).is_none()
        {
            if !may(i, ARM) {
                return ensure(i.input.len() < start).map(|()| title);
            }
            title.arm = true;
        }
    }
}

fn year(i: &mut Input<'_>) -> Read<u32> {
    digits
        .verify(|year| (1800..2000).contains(year))
        .parse_next(i)
}

/// Every turn that some tokens name.
pub fn turns(tokens: &[Token<'_>]) -> Vec<Turn> {
    let at = |tail| turn(&mut input(tail, Nation::Britain)).ok();
    tails(tokens).filter_map(at).collect()
}

/// Whether tokens can be a person's name and nothing more.
fn is_a_name(tokens: &[Token<'_>]) -> bool {
    let words = tokens.iter().filter(|token| token.is_word());
    let plain = |token: &Token<'_>| token.is_word() || ",.!-:()/".contains(&token.word);
    let telling = |tail| look_up(tail, &ITEMS).is_some() || cues::is_telling(tail);
    words.clone().count() <= 4
        && words.filter(|word| !word.is_capital()).count() <= 1
        && tokens.iter().all(plain)
        && !tails(tokens).any(telling)
}

fn opens_with(tokens: &[Token<'_>], phrases: &str) -> bool {
    let rest = starts(tokens, phrases).and_then(|length| tokens.get(length..));
    rest.is_some_and(is_a_name)
}

/// Whether a sentence is a greeting or a farewell, and nothing more.
pub fn is_courtesy(tokens: &[Token<'_>]) -> bool {
    opens_with(tokens, HELLO) || is_farewell(tokens)
}

/// Whether it is a farewell, or what a telephone adds.
pub fn is_farewell(tokens: &[Token<'_>]) -> bool {
    opens_with(tokens, FAREWELL) || opens_with(tokens, DEVICE)
}

/// Whether it can be the name under a farewell. Another nation's name is worth the moderator's look.
pub fn is_signature(tokens: &[Token<'_>], sender: Nation) -> bool {
    let foreign = |tail| look_up(tail, &NATIONS).is_some_and(|(nation, _)| nation != sender);
    is_a_name(tokens) && !tails(tokens).any(foreign)
}

/// Whether it is an office or a capital, as a mail is often signed with no farewell.
pub fn is_office(tokens: &[Token<'_>]) -> bool {
    let offices = "the|ministry of the|ministry of|downing street|naval office|\
         war office|foreign office|london|whitehall|paris|berlin|madrid|\
         rome|lisbon";
    opens_with(tokens, offices)
}

/// Whether it is only a person's name, as a mail may start or end with.
pub fn is_person(tokens: &[Token<'_>], sender: Nation) -> bool {
    let words = || tokens.iter().filter(|token| token.is_word());
    is_signature(tokens, sender)
        && (words().all(Token::is_capital) || tokens.len() == 1)
        && !has(tokens, cues::MANOEUVRES)
        && ![cues::NOT_ORDERS, cues::PAST, cues::STOCK, cues::HEARSAY]
            .iter()
            .any(|cues| has(tokens, cues))
}

/// How many tokens at the start could be a heading.
pub fn title_length(tokens: &[Token<'_>], sender: Nation) -> usize {
    let taken = title.take().parse_next(&mut input(tokens, sender));
    taken.map_or(0, <[_]>::len)
}

/// A sentence that is all heading.
pub fn heading(tokens: &[Token<'_>], sender: Nation) -> Option<Title> {
    let mut i = input(tokens, sender);
    ensure(!has(tokens, "on order")).ok()?;
    title(&mut i).ok().filter(|_| past(i.input, ";").is_empty())
}

/// Whether words that are no known heading speak of orders, or of the sender's own government.
pub fn names_orders(tokens: &[Token<'_>], sender: Nation) -> bool {
    let signs = "i|we|me|us|here|decree|proclamation|instruction|business|dispatch|despatch|telegram|communique|\
        memorandum|resolution|money|cash|real ones|these are|replacement";
    [OWN, BUYING, SECTION, ARM, OFFICE, signs]
        .iter()
        .any(|words| has(tokens, words))
        || tails(tokens).any(|tail| own(&mut input(tail, sender)).is_ok())
}
