//! Wars and treaties. A joint act is read as the sender's half of it.

use colony_rules::{Action, Nation, Pair};
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, separated, terminated};
use winnow::error::EmptyError;

use super::clause::subject;
use super::surrender;
use super::words::{Input, Read, ensure, may, maybe, nation, need, number, other, own, say, skip};
use crate::mail::token::opens;

const AGREE: &str = "form|make|sign|enter|enter into|accept|agree|agree to|confirm|conclude|ratify|\
    say yes to|yes to|offer|propose|negotiate|establish|forge|seal|renew|join|strike|agree on|\
    set up|consent to|take up|announce|proclaim|declare|put me down for|put us down for|register|\
    record|welcome|put through|in for|here is my half of|this is my half of|here 's my half of|\
    go ahead with|put my name to|cement|formalise|formalize|finalise|finalize|arrange|create|ink|\
    have agreed|has agreed|'ve agreed|have agreed to|has agreed to|'ve agreed to";
const BREAK: &str = "break|break off|end|leave|dissolve|cancel|terminate|renounce|withdraw from|\
    quit|tear up|abandon|repudiate|pull out of|sever|revoke|drop|ditch|walk out of|walk away from|\
    exit";
/// Not "break": the chart breaks a pact by declaring war, which is another order.
const CANCEL: &str = "cancel|end|dissolve|terminate|annul|scrap|call off|cancellation of";
pub const ARTICLE: &str = "a|an|the|our|my|its|her|their|his|formal|mutual|defensive|military|full|\
    new|proposed|kind|generous|offer of|proposal of|offer for|proposal for|existing|current|\
    treaty of";
const PACT: &str = "pact|nap|non aggression pact|nonaggression pact|non aggression treaty|\
    non aggression agreement|non aggression|nonaggression|pact of non aggression|na pact";
const PEACE: &str = "peace|negotiated peace|mutual peace|white peace|peace settlement|peace treaty|\
    peace deal|peace agreement|negotiated peace settlement|negotiated settlement";
const WITH: &str = "with|w /|w|:|-|from|to|by|with :";
const BE: &str = "is|are|hereby|now|to be|shall be";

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

/// `France and Spain`, or `Franco-Spanish`, where one is the sender. It gives the other.
fn both(i: &mut Input<'_>) -> Read<Nation> {
    let we = || alt((own, say("we|i|us|me|ourselves|myself")));
    let and = || opt(say("and|&|/|-"));
    alt((
        preceded((we(), and()), other),
        terminated(other, (and(), we())),
    ))
    .parse_next(i)
}

fn declare(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let by = i.state.sender;
    let state = (
        say("a state of war"),
        opt(say("now")),
        say("exists between"),
        both,
    );
    let said = |i: &mut Input<'_>| {
        need(
            i,
            "declare war|declare|issue a declaration of war|declaration of war|dow|war on|war upon|war is declared|\
             war is hereby declared|go to war|make war|declare a state of war",
        )?;
        may(i, "on|upon|against|with|vs|vs .|:|-|on :");
        others(i)
    };
    let breach = (
        say("break"),
        treaty,
        say("by declaring war|by declaring war on them"),
    )
        .verify_map(|((), (kind, on), ())| matches!(kind, Treaty::Pact(_)).then_some(on));
    let on = alt((said, state.map(|(.., on)| vec![on]), breach)).parse_next(i)?;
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
    skip(
        i,
        ":|for|of|last|to last|to run|running|it|is|will|run|length|\
             duration|term|a period of|a term of|a duration of|the next|\
             good for",
    );
    let turns = number(i)?;
    need(i, "turn|t")?;
    may(i, "long|each|' duration|duration");
    ensure(!bracket || may(i, ")")).map(|()| turns)
}

/// The name of a treaty with its other parties, and a pact's length before, between or after them.
fn treaty(i: &mut Input<'_>) -> Read<(Treaty, Vec<Nation>)> {
    opt((own, say("'s"))).parse_next(i)?;
    skip(i, ARTICLE);
    let before = opt(terminated(alt((both, other)), opt(say("'s|'")))).parse_next(i)?;
    skip(i, ARTICLE);
    let mut lengths = Vec::from_iter(maybe(i, length));
    let kinds = (
        say("alliance").value(Treaty::Alliance),
        say(PACT).value(Treaty::Pact(None)),
        say(PEACE).value(Treaty::Peace),
    );
    let kind = alt(kinds).parse_next(i)?;
    lengths.extend(maybe(i, length));
    may(i, "offer|proposal|offered|proposed|treaty|that|which");
    let after = alt((
        preceded(say("between|:|-"), both).map(|other| vec![other]),
        preceded(opt(say(WITH)), others),
    ));
    let with = match before {
        Some(before) => vec![before],
        None => opt(after)
            .parse_next(i)?
            .or(i.state.partner.map(|partner| vec![partner]))
            .ok_or(EmptyError)?,
    };
    may(
        i,
        "offered|proposed|has offered|has proposed|offered us|suggested",
    );
    lengths.extend(maybe(i, length));
    match (kind, &lengths[..]) {
        (_, []) => Ok((kind, with)),
        (Treaty::Pact(_), [turns]) => Ok((Treaty::Pact(Some(*turns)), with)),
        _ => Err(EmptyError),
    }
}

fn make(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let allied = |i: &mut Input<'_>| {
        need(
            i,
            "ally|become allies|ally ourselves|ally myself|ally itself|ally herself",
        )?;
        let with = opt(preceded(opt(say(WITH)), others)).parse_next(i)?;
        Ok((
            Treaty::Alliance,
            with.or(i.state.partner.map(|partner| vec![partner]))
                .ok_or(EmptyError)?,
        ))
    };
    let named = |i: &mut Input<'_>| {
        let verb = may(i, AGREE);
        may(i, "make|sign|form");
        // "Our alliance with Spain" is one that stands already.
        let known = opens(
            i.input,
            "the|our|my|its|her|his|their|existing|current|proposed",
        ) || nation.parse_peek(*i).is_ok() && both.parse_peek(*i).is_err();
        let read = treaty(i)?;
        let made = (
            skip_all(BE),
            say("formed|agreed|accepted|signed|concluded|confirmed|ratified"),
        );
        let passive = opt(made).parse_next(i)?.is_some();
        ensure(verb || passive || !known || i.state.partner.is_some()).map(|()| read)
    };
    let (kind, with) = alt((allied, named)).parse_next(i)?;
    if kind == Treaty::Peace {
        opt((
            opt(say(",|-|(|( negotiated ,")),
            say("no terms|with no terms|without terms|on no terms"),
            opt(say("on either side|either side")),
            opt(say(")")),
        ))
        .parse_next(i)?;
    }
    let made = |with| {
        let between = pair(i.state.sender, with);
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

fn skip_all<'a>(phrases: &'static str) -> impl Parser<Input<'a>, (), EmptyError> {
    move |i: &mut Input<'a>| {
        skip(i, phrases);
        Ok(())
    }
}

/// Whether aid was refused is said in so many ways that it is left to an aside.
fn end(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let cancels = opens(i.input, CANCEL);
    let ended = say("dissolved|ended|cancelled|canceled|terminated|at an end|over");
    let ((kind, with), cancels) = alt((
        preceded(alt((say(BREAK), say(CANCEL))), treaty).map(|read| (read, cancels)),
        terminated(treaty, (say(BE), skip_all(BE), ended)).map(|read| (read, true)),
        terminated(treaty, say("is hereby broken|is broken|is broken off"))
            .map(|read| (read, false)),
    ))
    .parse_next(i)?;
    let by = i.state.sender;
    let ended = |with| match kind {
        Treaty::Alliance => Ok(Action::BreakAlliance {
            by,
            with,
            refused_aid: false,
        }),
        Treaty::Pact(_) if cancels => Ok(Action::CancelPact {
            between: pair(by, with),
        }),
        _ => Err(EmptyError),
    };
    with.into_iter().map(ended).collect()
}

fn intern(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let forces = |i: &mut Input<'_>| {
        may(i, "all|all of");
        let owner = terminated(other, opt(say("'s|'"))).parse_next(i)?;
        need(
            i,
            "forces|troop|ship|fleet|unit|army|column|soldier|squadron",
        )
        .map(|()| owner)
    };
    let passive = terminated(
        forces,
        say("are hereby interned|are to be interned|is to be interned"),
    );
    let owner = alt((preceded(say("intern"), forces), passive)).parse_next(i)?;
    Ok(vec![Action::Intern {
        by: i.state.sender,
        owner,
    }])
}

/// A treaty whose other party has been named already.
fn with_partner(i: &mut Input<'_>, partner: Nation) -> Read<Vec<Action>> {
    let parties = i.state;
    i.state.partner = Some(partner);
    let read = alt((end, make)).parse_next(i);
    i.state = parties;
    let theirs = |action: &Action| match action {
        Action::FormAlliance { between }
        | Action::SignPact { between, .. }
        | Action::CancelPact { between }
        | Action::NegotiatePeace { between, .. } => between.contains(&partner),
        _ => false,
    };
    read.and_then(|actions| ensure(actions.iter().all(theirs)).map(|()| actions))
}

/// `and we accept`, after another nation's offer.
pub fn assent(i: &mut Input<'_>) -> Read<()> {
    skip(i, ",|-|.|;|!|and|which|so");
    maybe(i, subject);
    skip(
        i,
        "am|are|'m|'re|hereby|gladly|happily|gratefully|graciously|happy to|glad to|pleased to",
    );
    need(i, "accept|agree|say yes|accepted|agreed")?;
    skip(i, "it|to it|this|that|the offer|gladly");
    Ok(())
}

/// `Italy and I form an alliance`, or `Italy has offered an alliance, and we accept`.
pub fn joint(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let together = |i: &mut Input<'_>| {
        let partner = both(i)?;
        ensure(!opens(i.input, "are allies|are now allies"))?;
        skip(
            i,
            "will|are|hereby|both|now|mutually|have agreed to|agree to|have decided to",
        );
        if opt(say("have agreed|have agreed on"))
            .parse_next(i)?
            .is_none()
        {
            ensure(
                [AGREE, CANCEL, "ally|become allies|a|an|peace"]
                    .iter()
                    .any(|verbs| opens(i.input, verbs)),
            )?;
        }
        with_partner(i, partner)
    };
    let offered = |i: &mut Input<'_>| {
        let partner = other(i)?;
        skip(i, "has|have|is|are|'s|kindly");
        need(
            i,
            "offer|offered|propose|proposed|ask for|asked for|want|suggest|suggested",
        )?;
        skip(i, "us|me|to");
        terminated(|i: &mut Input<'_>| with_partner(i, partner), assent).parse_next(i)
    };
    alt((together, offered, surrender::offered)).parse_next(i)
}

/// `accept Spain's offer to make peace`, `agree with Spain to cancel our pact`.
fn answer(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let offer = (
        say("accept|agree to"),
        other,
        opt(say("'s")),
        say("offer to|proposal to|request to"),
    );
    let partner = alt((
        offer.map(|((), partner, ..)| partner),
        (
            say("agree with|have agreed with|has agreed with|'ve agreed with"),
            other,
            opt(say("to|on")),
        )
            .map(|((), partner, _)| partner),
    ))
    .parse_next(i)?;
    with_partner(i, partner)
}

/// Any act of diplomacy.
pub fn act(i: &mut Input<'_>) -> Read<Vec<Action>> {
    alt((
        declare,
        end,
        answer,
        make,
        surrender::give,
        surrender::accept,
        intern,
    ))
    .parse_next(i)
}
