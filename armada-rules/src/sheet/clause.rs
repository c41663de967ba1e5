//! Citations: what a clause is, and how an id finds one. The table is in `clauses.rs`.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use serde::{Serialize, Serializer};

use super::clauses::{Clause, RENUMBERED};
use crate::UnknownWord;

/// What a clause does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClauseKind {
    /// It allows, forbids or shapes a step.
    Rule,
    /// It gives figures, definitions or numbering.
    Data,
    /// It changes nothing that a program can check.
    Editorial,
}

/// One clause that an id may mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Citation {
    /// The clause to read.
    pub clause: Clause,
    /// How the id leads there, where the sheet deleted or moved that number.
    pub note: Option<&'static str>,
}

/// One row of the clause table.
pub(crate) struct Entry {
    pub id: &'static str,
    pub kind: ClauseKind,
    pub topic: &'static str,
    pub summary: &'static str,
    pub reading: Option<&'static str>,
    pub decides: bool,
    pub given: Option<&'static str>,
}

/// Declares `Clause` from its table. `decides: false` marks a reading that no ruling can rest on.
macro_rules! clauses {
    (@maybe) => { None };
    (@maybe $text:literal) => { Some($text) };
    ($($variant:ident = $id:literal, $kind:ident, $topic:literal {
        summary: $summary:literal,
        $(reading: $reading:literal,)?
        $(decides: $decides:literal,)?
        $(given: $given:literal,)?
    })+) => {
        /// A clause of the sheet. Rulings list clauses in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Clause {
            $(#[doc = concat!("`", $id, "`: ", $summary)] $variant,)+
        }

        impl Clause {
            /// Every clause.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            pub(crate) fn entry(self) -> &'static $crate::sheet::clause::Entry {
                match self {
                    $(Self::$variant => &$crate::sheet::clause::Entry {
                        id: $id,
                        kind: $crate::sheet::clause::ClauseKind::$kind,
                        topic: $topic,
                        summary: $summary,
                        reading: clauses!(@maybe $($reading)?),
                        decides: true $(& $decides)?,
                        given: clauses!(@maybe $($given)?),
                    },)+
                }
            }
        }
    };
}
pub(crate) use clauses;

impl Clause {
    /// The id that rulings cite. It is text: `3.1` and `3.10` differ.
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// Whether it is a rule, data or editorial.
    pub fn kind(self) -> ClauseKind {
        self.entry().kind
    }

    /// The topic of the rulebook that it belongs to.
    pub fn topic(self) -> &'static str {
        self.entry().topic
    }

    /// What the sheet prints, in our own words.
    pub fn summary(self) -> &'static str {
        self.entry().summary
    }

    /// How we settle what the sheet leaves open. None of this is printed.
    pub fn reading(self) -> Option<&'static str> {
        self.entry().reading
    }

    /// Whether a ruling can rest on the [reading](Self::reading). It cannot if there is none, if
    /// the reading can decide no step, or if a switch settles all that it could decide.
    pub fn reading_decides(self) -> bool {
        self.reading().is_some() && self.entry().decides
    }

    /// The facts of the rulebook that the caller must give.
    pub fn given(self) -> Option<&'static str> {
        self.entry().given
    }

    /// The clause with exactly this id.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|clause| clause.id() == id)
    }

    /// Every clause that an id may mean: itself, its parts, and where a moved number went.
    pub fn resolve(id: &str) -> Vec<Citation> {
        let moved = RENUMBERED.iter().filter(|(old, ..)| *old == id);
        let mut found: Vec<_> = moved
            .map(|&(_, clause, note)| Citation {
                clause,
                note: Some(note),
            })
            .collect();
        for &clause in Self::ALL {
            let whole = clause.id().split('/').next();
            let named = clause.id() == id || whole == Some(id);
            if named && found.iter().all(|citation| citation.clause != clause) {
                found.push(Citation { clause, note: None });
            }
        }
        found
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Clause {
    type Err = UnknownWord;

    fn from_str(id: &str) -> Result<Self, UnknownWord> {
        Self::from_id(id).ok_or_else(|| UnknownWord::new(id, "Clause"))
    }
}

impl Serialize for Clause {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

#[cfg(feature = "schemars")]
impl schemars::JsonSchema for Clause {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        "Clause".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let ids: Vec<_> = Self::ALL.iter().map(|clause| clause.id()).collect();
        schemars::json_schema!({ "type": "string", "enum": ids })
    }
}

/// A set of clauses that costs no allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cites(u128);

const _: () = assert!(Clause::ALL.len() <= u128::BITS as usize);

impl Cites {
    #[inline]
    pub fn insert(&mut self, clause: Clause) {
        self.0 |= 1 << clause as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = Clause> {
        let all = Clause::ALL.iter().copied();
        all.filter(move |&clause| self.0 & (1 << clause as u32) != 0)
    }
}

impl FromIterator<Clause> for Cites {
    fn from_iter<I: IntoIterator<Item = Clause>>(clauses: I) -> Self {
        let mut cites = Self::default();
        clauses.into_iter().for_each(|clause| cites.insert(clause));
        cites
    }
}
