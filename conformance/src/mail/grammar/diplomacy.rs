//! Wars, treaties and surrenders. A joint act is read as the sender's half of it.

use colony_rules::{Action, Claim, LandUnit, Nation, Pair, SurrenderKind, Term};
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, separated, terminated};
use winnow::error::EmptyError;
use winnow::token::take_while;

use super::words::{
    Input, Read, ensure, may, maybe, need, number, one_of, other, own, place, say, skip,
};
use crate::mail::token::{Token, starts};

const AGREE: &str = "form|make|sign|enter|enter into|accept|agree|agree to|confirm|conclude|ratify|\
    say yes to|offer|propose|negotiate|establish|forge|seal|renew|join|strike|agree on";
const END: &str = "break|break off|end|leave|dissolve|cancel|terminate|renounce|withdraw from|quit|tear up|abandon|repudiate|pull out of";
const ARTICLE: &str = "a|an|the|our|my|its|her|their|formal|mutual|defensive|full|new|proposed|offer of|proposal of|offer for|existing";
const PACT: &str = "pact|nap|non aggression pact|nonaggression pact|non aggression treaty|\
    non aggression agreement|non aggression|pact of non aggression";
const PEACE: &str = "peace|negotiated peace|mutual peace|white peace|peace settlement|peace treaty|\
    negotiated peace settlement|negotiated settlement";
const WITH: &str = "with|w /|w|:|-|from|to";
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
/// What a player says of a term to remind the moderator which it is. None of it names a piece.
const GLOSS: &str = "%|of|the|their|his|her|its|income|tribute|for|turn|no|ship|land|unit|production|\
    building|fleet|confined|confine|to|in|port|percent|per cent|half|a|quarter|ban|on|one|two|three|\
    1|2|3|25|50|,";

/// Two nations in the one order that a joint act is written in.
pub fn pair(one: Nation, other: Nation) -> Pair {
    let mut pair = [one, other];
    pair.sort_by_key(|nation| nation.id());
    pair
}

fn others(i: &mut Input<'_>) -> Read<Vec<Nation>> {
    may(i, "both");
    // After a comma, a nation may be the subject of another clause, so a list must end with "and".
    let and = say("and|&|and on|and with|, and");
    let list = (separated(1.., other, say(",")), and, other);
    let list = list.map(|(first, (), last): (Vec<_>, _, _)| [first, vec![last]].concat());
    alt((list, other.map(|one| vec![one]))).parse_next(i)
}

fn declare(i: &mut Input<'_>) -> Read<Vec<Action>> {
    need(
        i,
        "declare war|declare|issue a declaration of war|declaration of war|dow|war on|war is declared|war is hereby declared|go to war",
    )?;
    may(i, "on|upon|against|with|vs|vs .|:|-|on :");
    let by = i.state;
    Ok(others(i)?
        .into_iter()
        .map(|on| Action::DeclareWar { by, on })
        .collect())
}

/// `… with Spain` or `Spain's …`, around the name of a treaty.
fn treaty<'a, T>(i: &mut Input<'a>, noun: fn(&mut Input<'a>) -> Read<T>) -> Read<(T, Vec<Nation>)> {
    let articles = |i: &mut Input<'a>| {
        skip(i, ARTICLE);
        Ok(())
    };
    let between = alt((
        (own, say("and"), other).map(|((), (), other)| other),
        (other, say("and"), own).map(|(other, ..)| other),
    ));
    let parties = alt((
        preceded(say(WITH), others),
        preceded(say("between"), between).map(|other| vec![other]),
    ));
    let after = (articles, noun, opt(say("offer|offered|proposed")), parties)
        .map(|((), noun, _, with)| (noun, with));
    let before = (
        other,
        opt(say("'s")),
        articles,
        noun,
        opt(say("offer|proposal")),
    )
        .map(|(with, _, (), noun, _)| (noun, vec![with]));
    alt((after, before)).parse_next(i)
}

fn alliance(i: &mut Input<'_>) -> Read<()> {
    need(i, "alliance|treaty of alliance")
}

fn ally(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let verb = (
        say("ally|become allies|ally ourselves|ally myself|ally itself|ally herself"),
        opt(say(WITH)),
        others,
    );
    let noun = (opt(say(AGREE)), |i: &mut Input<'_>| treaty(i, alliance));
    let offered = (say("offer"), other, say("an alliance")).map(|((), with, ())| vec![with]);
    let with = alt((
        offered,
        verb.map(|(.., with)| with),
        noun.map(|(_, ((), with))| with),
    ))
    .parse_next(i)?;
    let form = |with| Action::FormAlliance {
        between: pair(i.state, with),
    };
    Ok(with.into_iter().map(form).collect())
}

fn refused_aid(i: &mut Input<'_>) -> Read<()> {
    let bracket = may(i, "(");
    skip(
        i,
        ",|-|:|for|over|because|because of|as|since|due to|on the grounds of|on grounds of|who|they|he|she|their|the|have|has",
    );
    maybe(i, other);
    need(i, "refused|refuse|refusal of|refusal to")?;
    skip(i, "us|me|to|send|give|come to|our|my");
    need(i, "aid|help|assist|assistance")?;
    may(i, "us|me");
    ensure(!bracket || may(i, ")"))
}

fn break_alliance(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let named = |i: &mut Input<'_>| treaty(i, alliance);
    let ended =
        say("is dissolved|is hereby dissolved|is ended|is hereby ended|is broken|is hereby broken");
    let ((), with) = alt((preceded(say(END), named), terminated(named, ended))).parse_next(i)?;
    let (by, refused_aid) = (i.state, maybe(i, refused_aid).is_some());
    Ok(with
        .into_iter()
        .map(|with| Action::BreakAlliance {
            by,
            with,
            refused_aid,
        })
        .collect())
}

fn length(i: &mut Input<'_>) -> Read<u32> {
    let bracket = may(i, "(");
    skip(
        i,
        ",|-|:|for|of|lasting|to last|to run|length|duration|a period of|the next",
    );
    let turns = number(i)?;
    need(i, "turn")?;
    ensure(!bracket || may(i, ")")).map(|()| turns)
}

fn pact(i: &mut Input<'_>) -> Read<[Option<u32>; 2]> {
    let before = maybe(i, length);
    need(i, PACT)?;
    Ok([before, maybe(i, length)])
}

fn sign_pact(i: &mut Input<'_>) -> Read<Vec<Action>> {
    may(i, AGREE);
    let (lengths, with) = treaty(i, pact)?;
    let lengths: Vec<_> = lengths
        .into_iter()
        .chain([maybe(i, length)])
        .flatten()
        .collect();
    let sign = |turns, with| Action::SignPact {
        between: pair(i.state, with),
        turns,
    };
    ensure(lengths.len() == 1)?;
    Ok(lengths
        .iter()
        .flat_map(|turns| with.iter().map(|with| sign(*turns, *with)))
        .collect())
}

/// Not "break": the chart breaks a pact by declaring war, which is another order.
fn cancel_pact(i: &mut Input<'_>) -> Read<Vec<Action>> {
    may(i, "agree to");
    may(i, "mutually");
    need(i, "cancel|end|dissolve|terminate")?;
    let (_, with) = treaty(i, pact)?;
    Ok(with
        .into_iter()
        .map(|with| Action::CancelPact {
            between: pair(i.state, with),
        })
        .collect())
}

fn peace(i: &mut Input<'_>) -> Read<Vec<Action>> {
    may(i, AGREE);
    may(i, "make|sign");
    let ((), with) = treaty(i, |i| need(i, PEACE))?;
    may(
        i,
        ", no terms|( no terms )|with no terms|- no terms|, with no terms|without terms|on no terms",
    );
    let make = |with| Action::NegotiatePeace {
        between: pair(i.state, with),
        term: None,
    };
    Ok(with.into_iter().map(make).collect())
}

fn kind(i: &mut Input<'_>) -> Read<SurrenderKind> {
    let bracket = may(i, "(");
    may(i, ",");
    let kind = one_of(
        i,
        &[
            (SurrenderKind::Conditional, "conditional|conditionally"),
            (
                SurrenderKind::Unconditional,
                "unconditional|unconditionally",
            ),
        ],
    )?;
    ensure(!bracket || may(i, ")")).map(|()| kind)
}

/// The word "surrender" and the other party, with the kind said once, before, between or after.
fn surrender_of<'a, T>(
    i: &mut Input<'a>,
    party: fn(&mut Input<'a>) -> Read<T>,
) -> Read<(SurrenderKind, T)> {
    skip(i, ARTICLE);
    match (
        opt(kind),
        say("surrender|capitulate"),
        opt(kind),
        party,
        opt(kind),
    )
        .parse_next(i)?
    {
        (Some(kind), (), None, party, None)
        | (None, (), Some(kind), party, None)
        | (None, (), None, party, Some(kind)) => Ok((kind, party)),
        _ => Err(EmptyError),
    }
}

fn surrender(i: &mut Input<'_>) -> Read<Vec<Action>> {
    may(i, "offer|offer to");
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
    let word = |token: Token<'_>| starts(&[token], GLOSS).is_some();
    take_while(2.., word).parse_next(i)?;
    may(i, ")");
    Ok(())
}

/// What stands between a term and the things that it takes.
fn handed(i: &mut Input<'_>) -> Read<()> {
    let marked = may(i, ":|-|(|,");
    ensure(
        may(
            i,
            "take|and take|namely|cede|scuttle|disband|hand over|we take|we want",
        ) || marked,
    )
}

fn units(i: &mut Input<'_>) -> Read<Vec<LandUnit>> {
    let count = alt((number, say("a|an").value(1)))
        .verify(|count| *count < 10)
        .parse_next(i)?;
    let item = one_of(i, &super::ITEMS)?;
    let unit = LandUnit::ALL.iter().find(|unit| unit.item() == item);
    Ok(vec![*unit.ok_or(EmptyError)?; count as usize])
}

/// `take term B (25% of income)`, or `term A: Cuba`.
pub fn term(i: &mut Input<'_>) -> Read<Claim> {
    skip(
        i,
        ",|-|:|and|we|i|will|'ll|with|on|under|take|choose|pick|select|demand|claim|impose|want|our|my|chosen|peace",
    );
    let bracket = may(i, "(");
    need(i, "term")?;
    may(i, ":|is");
    let mut claim = Claim::new(i.state, Some(one_of(i, &TERMS)?));
    if claim.term == Some(Term::A) {
        let names = separated(1..=3, place, say(",|and|, and"));
        claim.territories = opt(preceded(handed, names))
            .parse_next(i)?
            .unwrap_or_default();
    } else if matches!(claim.term, Some(Term::C | Term::D)) {
        claim.ships = opt(preceded(handed, super::fleets::ships))
            .parse_next(i)?
            .unwrap_or_default();
    } else if claim.term == Some(Term::E) {
        let units: Option<Vec<Vec<_>>> = opt(preceded(
            handed,
            separated(1..=3, units, say(",|and|, and")),
        ))
        .parse_next(i)?;
        claim.units = units.unwrap_or_default().concat();
    } else {
        maybe(i, gloss);
    }
    let named = claim.territories.len() + claim.ships.len() + claim.units.len();
    if named > 0 {
        may(i, ")");
    }
    ensure(!bracket || named > 0 || may(i, ")")).map(|()| claim)
}

fn accept(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let active = may(i, "accept|take|agree to");
    let before = (other, opt(say("'s")), |i: &mut Input<'_>| {
        surrender_of(i, |_| Ok(()))
    });
    let after =
        |i: &mut Input<'_>| surrender_of(i, |i| preceded(say("of|from|by"), other).parse_next(i));
    let (kind, by) = alt((before.map(|(by, _, (kind, ()))| (kind, by)), after)).parse_next(i)?;
    ensure(active || may(i, "is accepted|is hereby accepted|accepted"))?;
    may(
        i,
        ", no term|with no term|, with no term|and take no term|and choose no term",
    );
    let claim = maybe(i, term).unwrap_or_else(|| Claim::new(i.state, None));
    Ok(vec![Action::Surrender {
        by,
        kind,
        to: vec![claim],
    }])
}

fn intern(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let forces = (
        other,
        opt(say("'s")),
        say("forces|troop|ship|fleet|unit|army"),
    );
    let (owner, ..) = preceded(say("intern"), forces).parse_next(i)?;
    Ok(vec![Action::Intern { by: i.state, owner }])
}

/// `France and Italy form an alliance`, where one of them is the sender.
pub fn joint(i: &mut Input<'_>) -> Read<Vec<Action>> {
    let first = (alt((own, say("we|i"))), say("and|&"), other).map(|((), (), with)| with);
    let second = (other, say("and|&"), alt((own, say("we|i")))).map(|(with, ..)| with);
    let between = pair(i.state, alt((first, second)).parse_next(i)?);
    skip(i, "will|hereby|both|have agreed to|agree to");
    if may(i, "cancel|end|dissolve|terminate") {
        skip(i, ARTICLE);
        need(i, PACT)?;
        return Ok(vec![Action::CancelPact { between }]);
    }
    if may(i, "ally|become allies") {
        return Ok(vec![Action::FormAlliance { between }]);
    }
    need(i, AGREE)?;
    skip(i, ARTICLE);
    let signed = pact.verify_map(|lengths| match lengths {
        [Some(turns), None] | [None, Some(turns)] => Some(Action::SignPact { between, turns }),
        _ => None,
    });
    let peace = say(PEACE).value(Action::NegotiatePeace {
        between,
        term: None,
    });
    alt((
        alliance.value(Action::FormAlliance { between }),
        signed,
        peace,
    ))
    .map(|action| vec![action])
    .parse_next(i)
}

/// Any act of diplomacy.
pub fn act(i: &mut Input<'_>) -> Read<Vec<Action>> {
    alt((
        declare,
        break_alliance,
        ally,
        sign_pact,
        cancel_pact,
        peace,
        surrender,
        accept,
        intern,
    ))
    .parse_next(i)
}
