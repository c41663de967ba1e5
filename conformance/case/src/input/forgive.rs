//! The ways that people write money, hexes, letters and cities.

use super::names::is_invisible;
use super::{Node, Problem, Value, words};

/// The cities that the Armada errata names are words of the game; other cities are names.
const CITIES: [&str; 6] = [
    "corunna",
    "santander",
    "malaga",
    "cartagena",
    "valencia",
    "barcelona",
];

/// The plain spelling of a scalar that is read as the newtype `kind`.
pub(super) fn respell(kind: &str, node: &Node) -> Option<Value> {
    let text = node.text()?.trim();
    match kind {
        "Money" | "Points" => Some(Value::Word(figure(text))),
        "Hex" if (3..=4).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_digit()) => {
            Some(Value::Text(format!("{text:0>4}")))
        }
        "Strength" => Some(Value::Word(text.to_owned())),
        "Marker" => Some(Value::Text(text.to_uppercase())),
        "City" => {
            // A saved file may have a city whose name differs from one of these invisibly.
            let city = words::find(&text.replace(['á', 'Á'], "a"), &CITIES)
                .filter(|_| !text.contains(is_invisible));
            Some(Value::Text(city.or(node.text())?.to_owned()))
        }
        _ => None,
    }
}

/// Refuses an order's figure whose comma or dot could mark either thousands or decimals, as in
/// `0,500` and `1.500`. A saved file is read as it always was.
pub(super) fn unambiguous(kind: &str, node: &Node) -> Result<(), Problem> {
    let (Value::Word(text), "Money" | "Points") = (&node.value, kind) else {
        return Ok(());
    };
    let digits = text
        .trim()
        .trim_start_matches(|c: char| !c.is_ascii_digit());
    let thousands = |(whole, rest): (&str, &str)| {
        !whole.starts_with('0') && whole.len() <= 3 && rest.len() == 3 && rest.ends_with('0')
    };
    let odd_comma = digits.contains(',') && (digits.starts_with('0') || figure(text).contains(','));
    if odd_comma || digits.split_once('.').is_some_and(thousands) {
        let problem = Problem::new(format!(
            "`{}` can be read as more than one number",
            words::clip(text)
        ));
        return Err(problem.help("write thousands as `1500` or `1,500`, and a half as `0.5`"));
    }
    Ok(())
}

/// A figure without its pound sign, typeset minus or thousands commas. Anything else, such as
/// `12,50`, is left as typed, to be refused and not guessed at.
pub(super) fn figure(text: &str) -> String {
    let plain = text.trim().replace(['\u{2212}', '\u{2013}'], "-");
    let (sign, rest) = plain
        .strip_prefix('-')
        .map_or(("", &*plain), |rest| ("-", rest));
    let rest = rest.trim_start_matches('+');
    let rest = rest.strip_prefix('£').unwrap_or(rest).trim_start();
    let whole = rest.split('.').next().unwrap_or_default();
    let mut groups = whole.split(',');
    let grouped = groups
        .next()
        .is_some_and(|first| (1..=3).contains(&first.len()))
        && groups.all(|group| group.len() == 3);
    if grouped {
        format!(
            "{sign}{}",
            rest.replacen(',', "", whole.matches(',').count())
        )
    } else {
        format!("{sign}{rest}")
    }
}

/// A whole number, also when written as `3.0`.
pub(super) fn whole(text: &str) -> Option<i128> {
    let text = text.trim().replace('\u{2212}', "-");
    let digits = match text.split_once('.') {
        Some((digits, "0" | "00")) => digits,
        _ => &text,
    };
    digits.parse().ok()
}

/// A fraction, only where a float holds exactly the digits typed.
pub(super) fn fraction(text: &str) -> Option<f64> {
    let float: f64 = text.parse().ok()?;
    let typed = text.contains('.').then(|| text.trim_end_matches('0'))?;
    (float.to_string() == typed).then_some(float)
}

/// Yes or no.
pub(super) fn flag(text: &str) -> Option<bool> {
    match &*words::fold(text) {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}
