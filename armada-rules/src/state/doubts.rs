//! The facts that a judgement looked for and did not find.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;

use crate::Basis;

/// A fact that was left out.
pub(crate) struct Gap {
    /// What to say if it proves to have decided the step.
    pub assumption: Basis,
    /// The values that it might have, by their places in the list that its reader tries.
    pub values: Vec<usize>,
}

pub(crate) enum Doubts<'k> {
    /// Notes each gap, by the key that would fill it.
    Noting(RefCell<BTreeMap<String, Gap>>),
    /// Fills the gap with this key, if there is one, by one of its values.
    Trying(Option<(&'k str, usize)>),
}

impl Doubts<'_> {
    pub fn noting() -> Self {
        Self::Noting(RefCell::default())
    }

    /// Hands over the gaps that were noted.
    pub fn gaps(&self) -> BTreeMap<String, Gap> {
        match self {
            Self::Noting(gaps) => gaps.take(),
            Self::Trying(_) => BTreeMap::new(),
        }
    }

    /// The value to go on with, for a fact that was left out.
    #[cold]
    pub(super) fn meet<T: Copy>(
        &self,
        assumption: Basis,
        values: &[T],
        is_possible: impl Fn(T) -> bool,
    ) -> Option<T> {
        let key = assumption.key()?;
        match self {
            Self::Noting(gaps) => {
                gaps.borrow_mut().entry(key).or_insert_with(|| {
                    let values = values.iter().enumerate();
                    let values = values.filter_map(|(at, &value)| is_possible(value).then_some(at));
                    Gap {
                        assumption,
                        values: values.collect(),
                    }
                });
                None
            }
            Self::Trying(tried) => {
                let (_, at) = tried.filter(|&(tried, _)| tried == key)?;
                values.get(at).copied()
            }
        }
    }
}
