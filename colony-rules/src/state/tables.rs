//! Fixed tables with a cell for each nation, kind of troops or pair.

use core::ops::{Index, IndexMut};

use crate::model::nations;
use crate::{LandUnit, Nation, Pair};

macro_rules! table {
    ($table:ident, $key:ident, $len:literal, $($variant:ident $cell:ident),+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $table<T>(pub [T; $len]);

        impl<T> $table<T> {
            pub fn from_fn(cell: impl FnMut($key) -> T) -> Self {
                Self([$($key::$variant),+].map(cell))
            }
        }

        impl<T> Index<$key> for $table<T> {
            type Output = T;
            fn index(&self, key: $key) -> &T {
                let [$($cell),+] = &self.0;
                match key { $($key::$variant => $cell,)+ }
            }
        }

        impl<T> IndexMut<$key> for $table<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                let [$($cell),+] = &mut self.0;
                match key { $($key::$variant => $cell,)+ }
            }
        }
    };
}

table!(ByNation, Nation, 6, Britain a, France b, Germany c, Spain d, Italy e, Portugal f);
table!(ByUnit, LandUnit, 5, Guard a, Regular b, Artillery c, MountedInfantry d, Colonial e);

/// A relation that two nations either have or lack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pairs(ByNation<ByNation<bool>>);

impl Pairs {
    pub fn has(&self, [one, other]: Pair) -> bool {
        self.0[one][other]
    }

    pub fn set(&mut self, [one, other]: Pair, holds: bool) {
        self.0[one][other] = holds;
        self.0[other][one] = holds;
    }

    pub fn iter(&self) -> impl Iterator<Item = Pair> {
        let all = nations().flat_map(|one| nations().map(move |other| [one, other]));
        all.filter(|&between| between.is_sorted() && self.has(between))
    }
}
