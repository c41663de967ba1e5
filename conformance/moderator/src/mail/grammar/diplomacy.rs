//! Wars and treaties. A joint act is read as the sender's half of it.

use colony_rules::{Action, Nation, Pair};
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, separated, terminated};
use winnow::error::EmptyError;

use super::surrender;
use super::words::{Input, Read, ensure, may, maybe, nation, need, number, other, say, skip};
use crate::mail::token::opens;

const AGREE: &str =
    "form|make|sign|enter|enter into|accept|agree|agree to|confirm|offer|propose|negotiate";
const BREAK: &str = "break|break off|end|leave|dissolve|cancel|terminate|renounce";
/// Not "break": the chart breaks a pact by declaring war, which is another order.
const CANCEL: &str = "cancel|end|dissolve|terminate";
pub const ARTICLE: &str = "a|an|the|our|my|its|her|offer of";
const PACT: &str = "pact|nap|non aggression pact|nonaggression pact";
const PEACE: &str = "peace|negotiated peace";
const WITH: &str = "with|w /|w|:|-|to|with :";

/// Two nations in the one order that a joint act is written in.
pub fn pair(one: Nation, other: Nation) -> Pair {
    let mut pair = [one, other];
    pair.sort_by_key(|nation| nation.id());
    pair
}

pub fn others(i: &mut Input<'_>) -> Read<Vec<Nation>> {
    may(i, "both");
    // After a comma, a nation may be the subject of another clause, so a list must end with "and".
    let and = say("and|&|+|and on|and upon|and with|and to|and also|and also on");
    let list = (separated(1.., other, say(",")), and, other);
    let list = list.map(|(first, (), last): (Vec<_>, _, _)| [first, vec![last]].concat());
    alt((list, other.map(|one| vec![one]))).parse_next(i)
}

fn declare(i: &mut Input<'_>) -> Read<Vec<Action>> {
    need(i, "declare war|declaration of war|dow")?;
    may(i, "on|upon|against|:|-");
    let (by, on) = (i.state, others(i)?);
    Ok(on
        .into_iter()
        .map(|on| Action::DeclareWar { by, on })
        .collect())
}

/// The kinds of treaty. A pact has its length, if that is said.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Treaty {
    Alliance,
    Pact(Option<u32>),
    Peace,
}

fn length(i: &mut Input<'_>) -> Read<u32> {
    skip(i, ",|-|:|.|;");
    let bracket = may(i, "(");
    may(i, "for|lasting");
    let turns = number(i)?;
    need(i, "turn|t")?;
    ensure(!bracket || may(i, ")")).map(|()| turns)
}

/// The name of a treaty with its other parties, and a pact's length before, between or after them.
fn treaty(i: &mut Input<'_>) -> Read<(Treaty, Vec<Nation>)> {
    skip(i, ARTICLE);
    let before = opt(terminated(other, opt(say("'s|'")))).parse_next(i)?;
    skip(i, ARTICLE);
    let mut lengths = Vec::from_iter(maybe(i, length));
    let kinds = (
        say("alliance").value(Treaty::Alliance),
        say(PACT).value(Treaty::Pact(None)),
        say(PEACE).value(Treaty::Peace),
    );
    let kind = alt(kinds).parse_next(i)?;
    lengths.extend(maybe(i, length));
    let with = match before {
        Some(before) => vec![before],
        None => preceded(opt(say(WITH)), others).parse_next(i)?,
    };
    lengths.extend(maybe(i, length));
    match (kind, &lengths[..]) {
        (_, []) => Ok((kind, with)),
        (Treaty::Pact(_), [turns]) => Ok((Treaty::Pact(Some(*turns)), with)),
        _ => Err(EmptyError),
    }
}

fn make(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let allied =
        preceded((say("ally"), opt(say(WITH))), others).map(|with| (Treaty::Alliance, with));
    let named = |i: &mut Input<'_>| {
        // With no verb, "our alliance with Spain" is one that stands already.
        ensure(
            may(i, AGREE)
                || !opens(i.input, "the|our|my|its|her|alliances|pacts")
                    && nation.parse_peek(*i).is_err(),
        )?;
        treaty(i)
    };
    ensure(!opens(i.input, "allies"))?;
    let (kind, with) = alt((allied, named)).parse_next(i)?;
    let made = |with| {
        let between = pair(i.state, with);
        match kind {
            Treaty::Alliance => Ok(Action::FormAlliance { between }),
            Treaty::Pact(turns) => turns
                .map(|turns| Action::SignPact { between, turns })
                .ok_or(EmptyError),
            Treaty::Peace => Ok(Action::NegotiatePeace {
                between,
                term: None,
            }),
        }
    };
    with.into_iter().map(made).collect()
}

fn end(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let (by, cancels) = (i.state, opens(i.input, CANCEL));
    let (kind, with) = preceded(say(BREAK), treaty).parse_next(i)?;
    let refused_aid = may(i, "for refused aid|, as they refused us aid");
    let ended = |with| match kind {
        Treaty::Alliance => Ok(Action::BreakAlliance {
            by,
            with,
            refused_aid,
        }),
        Treaty::Pact(_) if cancels => Ok(Action::CancelPact {
            between: pair(by, with),
        }),
        _ => Err(EmptyError),
    };
    with.into_iter().map(ended).collect()
}

pub fn intern(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let (_, owner, ..) = (
        say("intern"),
        other,
        opt(say("'s|'")),
        say("forces|troop|ship|fleet|unit"),
    )
        .parse_next(i)?;
    Ok(vec![Action::Intern { by: i.state, owner }])
}

/// Any act of diplomacy.
pub fn act(i: &mut Input<'_>) -> Read<Vec<Action>> {
    alt((
        declare,
        end,
        make,
        surrender::give,
        surrender::accept,
        intern,
    ))
    .parse_next(i)
}
