//! Finds the quoted text of a mail by its shape, whatever its language.

/// Lines that a wrapped "On Monday, Ann wrote:" may take.
const LONGEST_ATTRIBUTION: usize = 5;

/// Whose words a line of a mail is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The sender's.
    Own,
    /// It ends with a colon above a quoted block, and has no date to show that a program wrote it.
    Lead,
    /// A quoted block, or the line that says whose it is.
    Quoted,
    /// Perhaps another mail, of which nothing marks the end. Its first line could be a heading too.
    Suspect,
    /// Another mail, under its headers or its date.
    Enclosed,
}

/// The part of each line.
pub fn parts(lines: &[&str]) -> Vec<Part> {
    let lines = Vec::from_iter(lines.iter().map(|line| line.trim()));
    let (mut parts, mut usual, mut begun) = (Vec::new(), Part::Own, false);
    let mut depth = 0_usize;
    while let Some(rest @ [line, ..]) = lines.get(parts.len()..) {
        let lower = line.to_lowercase();
        depth += lower.matches("[quote").count();
        let is_marked_after = |length| {
            let mut below = rest.iter().skip(length);
            below
                .find(|line| !line.is_empty())
                .is_some_and(|line| is_marked(line))
        };
        let (part, length) = match attribution(rest) {
            // The sender goes on after a forum's quotation.
            _ if lower
                .rsplit_once("[/quote]")
                .is_some_and(|(_, after)| !after.is_empty()) =>
            {
                (Part::Suspect, 1)
            }
            _ if depth > 0 || is_marked(line) => (Part::Quoted, 1),
            Some(length) if is_marked_after(length) => (Part::Quoted, length),
            Some(_) => (Part::Enclosed, rest.len()),
            // Headers that were pasted above the sender's own words enclose nothing.
            None if begun && are_headers(rest) || is_rule_over_headers(rest, begun) => {
                (Part::Enclosed, rest.len())
            }
            None if line.ends_with(':') && !line.contains('=') && is_marked_after(1) => {
                (Part::Lead, 1)
            }
            None => {
                if is_ruled_off(line) || opens_with_a_day(line) || begun && introduces_headers(rest)
                {
                    usual = Part::Suspect;
                }
                begun |= !line.is_empty()
                    && label(line).is_none_or(|_| !are_headers(rest) && parts.is_empty());
                (usual, 1)
            }
        };
        depth = depth.saturating_sub(lower.matches("[/quote]").count());
        parts.extend(std::iter::repeat_n(part, length));
    }
    parts
}

/// Some programs quote with a bar, of which a table's row has several.
fn is_marked(line: &str) -> bool {
    line.starts_with('>')
        || line
            .strip_prefix('|')
            .is_some_and(|rest| !rest.contains('|'))
}

fn numbers(line: &str) -> impl Iterator<Item = u32> {
    line.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
}

/// No game is set in one of these years.
fn has_year(line: &str) -> bool {
    numbers(line).any(|number| (1990..2100).contains(&number))
}

fn has_time(line: &str) -> bool {
    let is_time = |four: &[u8]| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    line.as_bytes().windows(4).any(is_time)
}

fn has_address(line: &str) -> bool {
    let is_address = |(name, host): (&str, &str)| {
        name.ends_with(char::is_alphanumeric) && host.starts_with(char::is_alphabetic)
    };
    line.split_once('@').is_some_and(is_address)
}

/// "On 3 Jan, Ann wrote:" has a short word, a day, and later a name.
fn opens_with_a_day(line: &str) -> bool {
    let words = Vec::from_iter(line.split_whitespace());
    let is_day = |word: &&str| {
        word.trim_end_matches(['.', ','])
            .parse()
            .is_ok_and(|day: u8| day <= 31)
    };
    let day = words.iter().take(3).position(is_day);
    let is_name = |word: &&str| word.starts_with(char::is_uppercase);
    line.ends_with(':')
        && words
            .first()
            .is_some_and(|first| first.chars().count() <= 3)
        && day.is_some_and(|day| day > 0 && words.iter().skip(day + 2).any(is_name))
}

/// Whether a line that starts another mail is a sentence such as "Ann wrote:", and no header or rule.
pub fn is_attribution(line: &str) -> bool {
    (has_year(line) || has_time(line)) && (label(line).is_none() || line.ends_with([':', '：']))
}

/// How many lines say when, and by whom, the mail below them was sent.
fn attribution(lines: &[&str]) -> Option<usize> {
    let first = lines.first().filter(|first| !first.contains('='))?;
    let (year, time) = (has_year(first), has_time(first));
    if !year && !time {
        return None;
    }
    let closes = |line: &&str| line.ends_with([':', '：']) || is_ruled_off(line);
    let length = 1 + lines.iter().take(LONGEST_ATTRIBUTION).position(closes)?;
    let is_sure = match length {
        1 => has_address(first) || year && (time || opens_with_a_day(first)),
        _ => label(first).is_none() && lines.iter().take(length).any(|line| has_address(line)),
    };
    is_sure.then_some(length)
}

/// The value of a line such as `Envoyé le : lundi`.
fn label(line: &str) -> Option<&str> {
    let (name, value) = line.split_once([':', '：'])?;
    let is_plain = name
        .chars()
        .all(|c| c.is_alphabetic() || c.is_whitespace() || "-*".contains(c));
    let is_short = (1..=2).contains(&name.split_whitespace().count());
    Some(value.trim()).filter(|value| is_plain && is_short && !value.is_empty())
}

/// Whether a block of `Label: value` lines starts here, with an address or a date among them.
fn are_headers(lines: &[&str]) -> bool {
    let values = Vec::from_iter(lines.iter().take(8).map_while(|line| label(line)));
    let is_stamp = |value: &&str| has_address(value) || has_year(value);
    // A line of the sender's own, such as "Note: cancel that", may stand just above them.
    match values[..] {
        [first, _, ..] if is_stamp(&first) => true,
        [first, second, _, ..] => has_year(second) && numbers(first).next().is_none(),
        _ => false,
    }
}

/// "-----Original Message-----".
fn is_ruled_off(line: &str) -> bool {
    line.starts_with("---") && line.ends_with("---") && line.contains(char::is_alphabetic)
}

fn is_rule(line: &str) -> bool {
    line.chars().count() >= 10 && line.chars().all(|c| "_-─".contains(c))
}

fn below<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let blank = lines
        .iter()
        .skip(1)
        .take(2)
        .take_while(|line| line.is_empty());
    lines.get(1 + blank.count()..).unwrap_or_default()
}

fn is_rule_over_headers(lines: &[&str], begun: bool) -> bool {
    let is_line = |first: &&str| is_ruled_off(first) || begun && is_rule(first);
    lines.first().is_some_and(is_line) && {
        let labelled = below(lines).iter().take(8).map_while(|line| label(line));
        labelled.clone().count() >= 2
            && labelled
                .into_iter()
                .any(|value| has_address(value) || has_year(value))
    }
}

/// A rule over one `Label: value`, or "Begin forwarded message:" over several.
fn introduces_headers(lines: &[&str]) -> bool {
    match (lines.first(), below(lines)) {
        (Some(first), [next, ..]) if first.starts_with('_') && is_rule(first) => {
            label(next).is_some()
        }
        (Some(first), below) => first.ends_with(':') && are_headers(below),
        _ => false,
    }
}
