//! Small pieces of English that the rulings share.

use core::fmt::{self, Display, Formatter};

use crate::Turn;

/// "a", "a and b", "a, b and c".
pub(crate) struct List<'a, T>(pub &'a [T]);

impl<T: Display> Display for List<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            let separator = match index {
                0 => "",
                _ if index + 1 == self.0.len() => " and ",
                _ => ", ",
            };
            write!(f, "{separator}{item}")?;
        }
        Ok(())
    }
}

/// "1 chip", "2 chips".
pub(crate) struct Count<T>(pub u32, pub T);

impl<T: Display> Display for Count<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plural = if self.0 == 1 { "" } else { "s" };
        write!(f, "{} {}{plural}", self.0, self.1)
    }
}

/// "turn 8", "turns 8 and 9", "turns 8 to 10".
pub(crate) struct Turns(pub Turn, pub Turn);

impl Display for Turns {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(from, until) = *self;
        match until.saturating_sub(from) {
            0 => write!(f, "turn {until}"),
            1 => write!(f, "turns {from} and {until}"),
            _ => write!(f, "turns {from} to {until}"),
        }
    }
}

/// The turn that follows a clock's last.
pub(crate) fn after(until: &Turn) -> u64 {
    u64::from(*until) + 1
}

/// One of two texts.
pub(crate) fn either(first: bool, one: impl Display, other: impl Display) -> impl Display {
    Written(move |f: &mut Formatter<'_>| if first { one.fmt(f) } else { other.fmt(f) })
}

/// A text that holds only on a condition.
pub(crate) fn when(holds: bool, text: impl Display) -> impl Display {
    either(holds, text, "")
}

/// What follows a figure that is the group's own.
pub(crate) fn by_house(house_rule: bool) -> impl Display {
    when(house_rule, " under a house rule")
}

/// A value between two texts, or nothing.
pub(crate) fn maybe<T: Display>(before: &str, value: &Option<T>, after: &str) -> impl Display {
    Written(move |f: &mut Formatter<'_>| {
        value
            .iter()
            .try_for_each(|value| write!(f, "{before}{value}{after}"))
    })
}

struct Written<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Written<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (self.0)(f)
    }
}
