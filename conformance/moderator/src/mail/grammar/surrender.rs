//! The loser's half of a surrender, and the victor's with its term.

use colony_rules::{Action, Claim, LandUnit, Nation, SurrenderKind, Term};
use winnow::Parser;
use winnow::combinator::{alt, opt, peek, preceded, separated, terminated};
use winnow::error::EmptyError;
use winnow::token::take_while;

use super::diplomacy::{ARTICLE, others};
use super::fleets::ships;
use super::words::{
    Input, Read, count, ensure, may, maybe, need, one_of, other, own, place, proper, say, skip,
};
use crate::mail::token::{Token, has, opens};

const KINDS: [(SurrenderKind, &str); 2] = [
    (SurrenderKind::Conditional, "conditional|conditionally"),
    (
        SurrenderKind::Unconditional,
        "unconditional|unconditionally|without conditions",
    ),
];
const TERMS: [(Term, &str); 8] = [
    (Term::A, "a"),
    (Term::B, "b"),
    (Term::C, "c"),
    (Term::D, "d"),
    (Term::E, "e"),
    (Term::F, "f"),
    (Term::G, "g"),
    (Term::H, "h"),
];
const CHOOSE: &str = ",|-|:|.|;|and|we|i|will|with|on|under|take|choose|pick|demand";
/// What stands between a term and the things that it takes.
const HAND_OVER: &str = ":|-|(|,|and|we|i|they|take|cede|scuttle|disband";
/// What a player says of a term to remind the moderator which it is. None of it names a piece.
const GLOSS: &str = "%|of|the|their|his|her|its|income|tribute|for|turn|no|ship|land|unit|\
    production|building|shipbuilding|new|fleet|confined|confine|stay|to|in|port|percent|per cent|\
    half|a|quarter|ban|on|money|cash|one|two|three|1|2|3|25|50";

fn kind(i: &mut Input<'_>) -> Read<SurrenderKind> {
    let mark = may(i, ",|-|:");
    let bracket = may(i, "(");
    let kind = one_of(i, &KINDS)?;
    ensure(!bracket || may(i, ")"))?;
    // "Conditional on" starts a condition.
    ensure(!opens(i.input, "on|upon") || opens(i.input, "on term"))?;
    opt((say(","), peek(say("to"))).verify(|_| mark)).parse_next(i)?;
    Ok(kind)
}

/// The word "surrender" and the other party, with the kind said once, before, between or after.
fn surrender_of<'a, T>(
    i: &mut Input<'a>,
    party: fn(&mut Input<'a>) -> Read<T>,
) -> Read<(SurrenderKind, T)> {
    opt((own, say("'s"))).parse_next(i)?;
    skip(i, ARTICLE);
    let word = say("surrender|capitulate|capitulation|surrendered");
    match (opt(kind), word, opt(kind), party, opt(kind)).parse_next(i)? {
        (Some(kind), (), None, party, None)
        | (None, (), Some(kind), party, None)
        | (None, (), None, party, Some(kind)) => Ok((kind, party)),
        _ => Err(EmptyError),
    }
}

pub fn give(i: &mut Input<'_>) -> Read<Vec<Action>> {
    may(i, "offer|offer to|tender|submit");
    ensure(!has(i.input, "surrendered"))?;
    let (kind, victors) = surrender_of(i, |i| preceded(say("to"), others).parse_next(i))?;
    let to = victors
        .into_iter()
        .map(|victor| Claim::new(victor, None))
        .collect();
    Ok(vec![Action::Surrender {
        by: i.state,
        kind,
        to,
    }])
}

fn gloss(i: &mut Input<'_>) -> Read<()> {
    need(i, "(|,|-|:")?;
    take_while(1.., |token: Token<'_>| opens(&[token], GLOSS)).parse_next(i)?;
    ensure(may(i, ")") || !i.input.first().is_some_and(Token::is_word))
}

fn units(i: &mut Input<'_>) -> Read<Vec<LandUnit>> {
    let count = count.verify(|count| *count < 10).parse_next(i)?;
    skip(i, "of|their|his|her|its");
    let item = one_of(i, &super::ITEMS)?;
    may(i, "unit|brigade");
    let unit = LandUnit::ALL.iter().find(|unit| unit.item() == item);
    Ok(vec![*unit.ok_or(EmptyError)?; count as usize])
}

/// What a term takes: `: Cuba`, `, they scuttle Pelayo`.
fn takings(i: &mut Input<'_>, claim: &Claim) -> Read<Claim> {
    let (mut claim, start, bracket) = (claim.clone(), i.input.len(), opens(i.input, "("));
    while may(i, HAND_OVER)
        || opt(terminated(other, peek(say(HAND_OVER))))
            .parse_next(i)?
            .is_some()
    {}
    ensure(i.input.len() < start)?;
    let and = || say(",|and|, and|&");
    match claim.term {
        Some(Term::A) => {
            claim.territories =
                separated(1..=3, alt((proper, preceded(lower_case, place))), and()).parse_next(i)?
        }
        Some(Term::C | Term::D) => claim.ships = ships(i)?,
        Some(Term::E) => {
            claim.units = separated(1..=3, units, and())
                .map(|units: Vec<Vec<_>>| units.concat())
                .parse_next(i)?
        }
        _ => return Err(EmptyError),
    }
    ensure(!bracket || may(i, ")")).map(|()| claim)
}

/// A word in lower case is a territory only if it is the last.
fn lower_case(i: &mut Input<'_>) -> Read<()> {
    ensure(
        i.input.iter().filter(|token| token.is_word()).count() == 1
            && !opens(
                i.input,
                "territory|land|one|something|whatever|obviously|naturally",
            ),
    )
}

/// `and take term B (25% of income)` or `term A: Cuba`.
pub fn term(i: &mut Input<'_>) -> Read<Claim> {
    skip(i, CHOOSE);
    let bracket = may(i, "(");
    need(i, "term|peace term|option")?;
    may(i, ":|is");
    let mut claim = Claim::new(i.state, Some(one_of(i, &TERMS)?));
    let letter = claim.clone();
    if let Some(named) = opt(|i: &mut Input<'_>| takings(i, &letter)).parse_next(i)? {
        claim = named;
    } else if matches!(claim.term, Some(Term::B | Term::F | Term::G | Term::H)) {
        maybe(i, gloss);
    }
    ensure(!bracket || may(i, ")")).map(|()| claim)
}

fn accepted(i: &mut Input<'_>, by: Nation, kind: SurrenderKind) -> Vec<Action> {
    may(
        i,
        ", no term|with no term|, with no term|and take no term|and choose no term",
    );
    let claim = maybe(i, term).unwrap_or_else(|| Claim::new(i.state, None));
    vec![Action::Surrender {
        by,
        kind,
        to: vec![claim],
    }]
}

pub fn accept(i: &mut Input<'_>) -> Read<Vec<Action>> {
    need(i, "accept")?;
    let before = (other, opt(say("'s|'")), |i: &mut Input<'_>| {
        surrender_of(i, |_| Ok(()))
    });
    let after = |i: &mut Input<'_>| {
        surrender_of(i, |i| {
            preceded(say("of|from|by|offered by"), other).parse_next(i)
        })
    };
    let (kind, by) = alt((before.map(|(by, _, (kind, ()))| (kind, by)), after)).parse_next(i)?;
    Ok(accepted(i, by, kind))
}
