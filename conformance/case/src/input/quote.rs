//! Quoted text in an order or a dotted key.
//!
//! `\"`, `\\` and `\u{a}` are escapes, but only where every backslash of the text is part of one.
//! Otherwise all its backslashes stand for themselves, so `"C:\new\"` is a Windows path.

/// Whether a character parts the words of an order.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// The marks that may close a quotation, if `c` can open one.
pub(super) fn closers(c: char) -> Option<&'static [char]> {
    match c {
        '"' => Some(&['"']),
        '“' | '”' | '„' => Some(&['”', '“', '"']),
        '\'' | '‘' => Some(&['\'', '’']),
        _ => None,
    }
}

/// Reads the text after an opening mark, and gives what follows its closing one. Only a straight
/// double quote closes anywhere; any other mark must be followed by one of `stops`, a space or the
/// end, since it may be an apostrophe.
pub(super) fn read<'a>(
    text: &'a str,
    closers: &[char],
    stops: &[char],
) -> Option<(String, &'a str)> {
    let closes = |c: char, rest: &str| {
        let ends = rest
            .chars()
            .next()
            .is_none_or(|next| is_space(next) || stops.contains(&next));
        closers.contains(&c) && (ends || closers == ['"'])
    };
    let scan = |escapes: bool| {
        let (mut inside, mut chars) = (String::new(), text.chars());
        loop {
            match chars.next()? {
                c if closes(c, chars.as_str()) => return Some((inside, chars.as_str())),
                '\\' if escapes => {
                    let (c, rest) = escape(chars.as_str())?;
                    inside.push(c);
                    chars = rest.chars();
                }
                // A mail wrapped the line here.
                '\n' => inside.push(' '),
                c => inside.push(c),
            }
        }
    };
    scan(true).or_else(|| scan(false))
}

/// The character that the text after a backslash stands for, and the rest.
fn escape(text: &str) -> Option<(char, &str)> {
    if let Some(rest) = text.strip_prefix(['"', '\\']) {
        return Some((text.chars().next()?, rest));
    }
    let code = text.strip_prefix("u{")?;
    let digits = code.bytes().take(7).position(|byte| byte == b'}')?;
    let (digits, rest) = code.split_at_checked(digits)?;
    let c = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
    Some((c, rest.strip_prefix('}')?))
}

/// Text in double quotes, as [`read`] takes it back.
pub(super) fn write(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' | '\r' => quoted.extend(c.escape_unicode()),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}
