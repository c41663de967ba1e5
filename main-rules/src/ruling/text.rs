//! Small pieces of English for the `Display` texts.

use core::fmt::{self, Display, Formatter};
use core::ops::RangeInclusive;

use crate::Cards;

/// Text that is written only when it is shown.
pub(crate) struct Lazy<F>(pub F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Lazy<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (self.0)(f)
    }
}

/// "1 chest", "2 chests".
pub(crate) fn count(number: u32, noun: &str) -> impl Display {
    let plural = if number == 1 { "" } else { "s" };
    Lazy(move |f: &mut Formatter<'_>| write!(f, "{number} {noun}{plural}"))
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list<T: Display>(items: &[T]) -> impl Display {
    Lazy(move |f: &mut Formatter<'_>| {
        items
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| match index {
                0 => write!(f, "{item}"),
                _ if index + 1 == items.len() => write!(f, " and {item}"),
                _ => write!(f, ", {item}"),
            })
    })
}

/// "1 chest and 2 cannon", leaving out what there is none of.
pub(crate) fn cargo(treasure: u32, cannon: u32) -> impl Display {
    Lazy(move |f: &mut Formatter<'_>| match (treasure, cannon) {
        (_, 0) => count(treasure, "chest").fmt(f),
        (0, _) => write!(f, "{cannon} cannon"),
        _ => write!(f, "{} and {cannon} cannon", count(treasure, "chest")),
    })
}

/// "1 to 5".
pub(crate) fn span(range: RangeInclusive<impl Display>) -> impl Display {
    Lazy(move |f: &mut Formatter<'_>| write!(f, "{} to {}", range.start(), range.end()))
}

impl Display for Cards {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let functional = count(self.functional, "Functional Card");
        write!(f, "{functional} and {}", count(self.modifier, "Modifier"))
    }
}
