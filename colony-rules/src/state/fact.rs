//! A value that the caller may have left out.

/// A value that was stated, or else the one that stands in for it. It cannot be compared as it is:
/// a rule decides by it through `Judge::taken` or `Judge::breach_on`, which name the assumption.
#[derive(Clone, Copy)]
pub(crate) struct Fact<T> {
    value: T,
    is_assumed: bool,
}

impl<T: Copy> Fact<T> {
    pub(super) fn new(value: T, is_assumed: bool) -> Self {
        Self { value, is_assumed }
    }

    /// An optional key, which left out means none or no.
    pub fn of(stated: Option<T>) -> Self
    where
        T: Default,
    {
        Self::new(stated.unwrap_or_default(), stated.is_none())
    }

    pub fn is_assumed(self) -> bool {
        self.is_assumed
    }

    /// The value, to be shown or carried forward. It must decide nothing.
    pub fn shown(self) -> T {
        self.value
    }
}
