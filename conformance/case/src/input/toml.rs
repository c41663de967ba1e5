//! TOML into the tree.

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::{Entry, Node, Problem, Value, limits};

pub(super) fn parse(text: &str) -> Result<Node, Problem> {
    within_limits(text)?;
    let root = DeTable::parse(text).map_err(|error| explain(text, &error))?;
    Ok(Node {
        value: table(root.into_inner(), 0)?,
        span: 0..0,
    })
}

/// Counts with the lexer alone, which allocates nothing.
fn within_limits(text: &str) -> Result<(), Problem> {
    let (mut tables, mut depth, mut dots) = (0, 0_usize, 0);
    let mut line_is_new = true;
    for (count, token) in toml_parser::Source::new(text).lex().enumerate() {
        let kind = token.kind();
        match kind {
            TokenKind::Dot => (tables, dots) = (tables + 1, dots + 1),
            TokenKind::LeftCurlyBracket => (tables, depth) = (tables + 1, depth + 1),
            TokenKind::LeftSquareBracket => {
                tables += usize::from(line_is_new && depth == 0);
                depth += 1;
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => {
                depth = depth.saturating_sub(1)
            }
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        line_is_new = kind == TokenKind::Newline || (line_is_new && kind == TokenKind::Whitespace);
        let problem = if count > limits::TOKENS {
            limits::too_many("tokens", limits::TOKENS)
        } else if tables > limits::TABLES {
            limits::too_many("tables", limits::TABLES)
        } else if depth.max(dots) > limits::NESTING {
            limits::too_deep()
        } else {
            continue;
        };
        return Err(problem.at(&(token.span().start()..token.span().end())));
    }
    Ok(())
}

/// The parser's error, with the cause in a user's terms where it is a common one.
fn explain(text: &str, error: &toml::de::Error) -> Problem {
    let problem = Problem::new(error.message().trim().replace('\n', "; "));
    let Some(span) = error.span() else {
        return problem;
    };
    let (before, after) = text.split_at_checked(span.start).unwrap_or((text, ""));
    let head = before.rsplit('\n').next().unwrap_or_default();
    let tail = after.split('\n').next().unwrap_or_default();
    let digits: String = tail.chars().take_while(char::is_ascii_digit).collect();
    let odd = |chars: &[char]| head.contains(chars) || tail.contains(chars);
    let problem = if digits.len() > 1 && digits.starts_with('0') {
        let digits = super::words::clip(&digits);
        Problem::new(format!(
            "a bare number cannot have a leading zero, as `{digits}` has"
        ))
        .help(format!("put a hex in quotes: \"{digits}\""))
    } else if odd(&['“', '”', '‘', '’', '„']) {
        Problem::new("curly quotes are not quotes in TOML").help("use straight quotes: \"")
    } else if odd(&['\u{a0}', '\u{200b}', '\u{202f}', '\u{feff}']) {
        problem.help("this line has a no-break or invisible space: retype it with plain spaces")
    } else if tail.starts_with('£') {
        problem.help("put an amount with its sign in quotes: \"£20\"")
    } else {
        problem
    };
    problem.at(&span)
}

fn table(table: DeTable<'_>, depth: usize) -> Result<Value, Problem> {
    let mut entries = Vec::with_capacity(table.len());
    for (key, value) in table {
        let (span, node) = (key.span(), node(value, depth + 1)?);
        entries.push(Entry {
            key: key.into_inner().into_owned(),
            span,
            node,
        });
    }
    Ok(Value::Table(entries))
}

fn node(value: Spanned<DeValue<'_>>, depth: usize) -> Result<Node, Problem> {
    let span = value.span();
    if depth > limits::NESTING {
        return Err(limits::too_deep().at(&span));
    }
    let value = match value.into_inner() {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(number) => {
            let decimal = i128::from_str_radix(number.as_str(), number.radix());
            Value::Number(decimal.map_or_else(|_| number.to_string(), |n| n.to_string()))
        }
        DeValue::Float(number) => Value::Number(number.as_str().to_owned()),
        DeValue::Boolean(flag) => Value::Bool(flag),
        DeValue::Datetime(date) => Value::Text(date.to_string()),
        DeValue::Array(items) => {
            let items = items.into_iter().map(|item| node(item, depth + 1));
            Value::List(items.collect::<Result<_, _>>()?)
        }
        DeValue::Table(inner) => table(inner, depth)?,
    };
    Ok(Node { value, span })
}
