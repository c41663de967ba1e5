//! How whatever a ruling says is declared: one row holds a variant, its clause and its text.

use alloc::vec::Vec;
use core::fmt;
use core::hash::Hash;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

/// Declares an enum that serializes under a tag, and whose variants each print one line.
///
/// A row is `Variant { field: Type as Kind } about(more) => "text", arguments;`. `as Kind` makes
/// each value in a field a `Subject::Kind`, and `about` adds any that take more working out.
/// Expressions see the fields by reference.
macro_rules! told {
    ($(#[$meta:meta])* pub enum $name:ident: $tag:literal {$(
        $(#[$doc:meta])*
        $variant:ident $({ $($(#[$note:meta])* $field:ident: $type:ty $(as $kind:ident)?),* $(,)? })?
        $(about($about:expr))? => $text:literal $(, $arg:expr)*;
    )+}) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(tag = $tag, rename_all = "kebab-case", rename_all_fields = "kebab-case")]
        #[non_exhaustive]
        pub enum $name {$(
            $(#[$doc])*
            #[cfg_attr(doc, doc = concat!("\n\nPrints as: `` ", $text, " ``"))]
            #[non_exhaustive]
            $variant $({$(
                $(#[$note])*
                #[allow(missing_docs, reason = "the variant's text shows what a field is")]
                $field: $type,
            )*})?,
        )+}

        #[allow(unused_variables, reason = "every field is bound")]
        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match self {
                    $(Self::$variant { $($($field),*)? } => write!(f, $text $(, $arg)*),)+
                }
            }
        }

        #[allow(unused_variables, reason = "every field is bound")]
        impl $name {
            /// The pieces and places that it concerns, each once.
            pub fn subjects(&self) -> alloc::vec::Vec<$crate::Subject> {
                let mut subjects = alloc::vec::Vec::new();
                match self {$(
                    Self::$variant { $($($field),*)? } => {
                        $($($(
                            let values = $crate::ruling::told::Values::values($field);
                            subjects.extend(values.iter().cloned().map($crate::Subject::$kind));
                        )?)*)?
                        $(subjects.extend($about);)?
                    }
                )+}
                $crate::ruling::told::drop_repeats(&mut subjects);
                subjects
            }
        }
    };
}
pub(crate) use told;

/// Declares `Violation`. After the fields comes `[clause, any that support it]`; one that supports
/// it may be an `Option`.
macro_rules! violations {
    ($(#[$meta:meta])* pub enum $name:ident {$(
        $(#[$doc:meta])*
        $variant:ident $({ $($(#[$note:meta])* $field:ident: $type:ty $(as $kind:ident)?),* $(,)? })?
        [$clause:expr $(, $support:expr)*]
        $(about($about:expr))? => $text:literal $(, $arg:expr)*;
    )+}) => {
        $crate::ruling::told::told! {
            $(#[$meta])*
            #[derive(Hash)]
            pub enum $name: "violation" {$(
                $(#[$doc])* $variant $({ $($(#[$note])* $field: $type $(as $kind)?),* })?
                $(about($about))? => $text $(, $arg)*;
            )+}
        }

        #[allow(unused_variables, reason = "every field is bound")]
        impl $name {
            /// The clause broken.
            pub fn clause(&self) -> $crate::Clause {
                match self { $(Self::$variant { $($($field),*)? } => $clause,)+ }
            }

            /// That clause, and those that support it.
            pub(crate) fn cites(&self) -> impl Iterator<Item = $crate::Clause> + use<> {
                let clauses: &[Option<$crate::Clause>] = match self {
                    $(Self::$variant { $($($field),*)? } => &[Some($clause) $(, $support.into())*],)+
                };
                let cites: $crate::sheet::clause::Cites = clauses.iter().flatten().copied().collect();
                cites.iter()
            }
        }
    };
}
pub(crate) use violations;

/// Declares `Need`. After the fields comes `[clause] key("format", arguments) example(value)`.
macro_rules! needs {
    ($(#[$meta:meta])* pub enum $name:ident {$(
        $(#[$doc:meta])*
        $variant:ident $({ $($(#[$note:meta])* $field:ident: $type:ty $(as $kind:ident)?),* $(,)? })?
        [$clause:expr] key($($key:tt)+) example($example:expr)
        $(about($about:expr))? => $text:literal $(, $arg:expr)*;
    )+}) => {
        $crate::ruling::told::told! {
            $(#[$meta])*
            #[derive(Hash)]
            pub enum $name: "need" {$(
                $(#[$doc])* $variant $({ $($(#[$note])* $field: $type $(as $kind)?),* })?
                $(about($about))? => $text $(, $arg)*;
            )+}
        }

        #[allow(unused_variables, reason = "every field is bound")]
        impl $name {
            /// The clause that needs the fact.
            pub fn clause(&self) -> $crate::Clause {
                match self { $(Self::$variant { $($($field),*)? } => $clause,)+ }
            }

            /// The dotted key that supplies it: from the root of the case file, or `step.` and a field.
            pub fn key(&self) -> alloc::string::String {
                match self { $(Self::$variant { $($($field),*)? } => alloc::format!($($key)+),)+ }
            }

            /// A sample value, as on an order line. It shows the form, and is no fact of the rulebook.
            pub fn example(&self) -> &str {
                match self { $(Self::$variant { $($($field),*)? } => $example,)+ }
            }
        }
    };
}
pub(crate) use needs;

/// Declares `Basis`. After the fields comes `[clause, Reading]`, or
/// `[clause, Assumption] key("format", arguments) example(value)`.
macro_rules! bases {
    ($(#[$meta:meta])* pub enum $name:ident {$(
        $(#[$doc:meta])*
        $variant:ident $({ $($(#[$note:meta])* $field:ident: $type:ty $(as $kind:ident)?),* $(,)? })?
        [$clause:expr, $sort:ident] $(key($($key:tt)+) example($example:expr))?
        $(about($about:expr))? => $text:literal $(, $arg:expr)*;
    )+}) => {
        $crate::ruling::told::told! {
            $(#[$meta])*
            #[derive(Hash)]
            pub enum $name: "basis" {$(
                $(#[$doc])* $variant $({ $($(#[$note])* $field: $type $(as $kind)?),* })?
                $(about($about))? => $text $(, $arg)*;
            )+}
        }

        #[allow(unused_variables, reason = "every field is bound")]
        impl $name {
            /// The clause that is read so, or that the assumption serves.
            pub fn clause(&self) -> $crate::Clause {
                match self { $(Self::$variant { $($($field),*)? } => $clause,)+ }
            }

            /// Whether it is a reading or an assumption.
            pub fn kind(&self) -> $crate::BasisKind {
                match self { $(Self::$variant { .. } => $crate::BasisKind::$sort,)+ }
            }

            /// For an assumption, the dotted key that settles it, written as a need's is.
            pub fn key(&self) -> Option<alloc::string::String> {
                match self {
                    $(Self::$variant { $($($field),*)? } => None$(.or(Some(alloc::format!($($key)+))))?,)+
                }
            }

            /// For an assumption, a sample value of its key, as on an order line.
            pub fn example(&self) -> Option<&str> {
                match self { $(Self::$variant { $($($field),*)? } => None$(.or(Some($example)))?,)+ }
            }
        }
    };
}
pub(crate) use bases;

/// Why a ruling is not simply what the sheet prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BasisKind {
    /// The sheet can be read another way.
    Reading,
    /// Something that the case leaves out was taken one way.
    Assumption,
}

impl fmt::Display for BasisKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Reading => "reading",
            Self::Assumption => "assumption",
        })
    }
}

/// A field that holds none, one or several of something.
pub(crate) trait Values<T> {
    fn values(&self) -> &[T];
}

impl<T> Values<T> for T {
    fn values(&self) -> &[T] {
        core::slice::from_ref(self)
    }
}

impl<T> Values<T> for Option<T> {
    fn values(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T> Values<T> for Vec<T> {
    fn values(&self) -> &[T] {
        self
    }
}

impl<T, const N: usize> Values<T> for [T; N] {
    fn values(&self) -> &[T] {
        self
    }
}

/// Says each thing once, where it first came.
pub(crate) fn drop_repeats<T: Clone + Eq + Hash>(list: &mut Vec<T>) {
    drop_repeats_by(list, T::clone);
}

/// Keeps the first of the things that share a key.
pub(crate) fn drop_repeats_by<T, K: Eq + Hash>(list: &mut Vec<T>, key: impl Fn(&T) -> K) {
    if list.len() > 1 {
        let mut seen = HashSet::with_capacity_and_hasher(list.len(), FxBuildHasher);
        list.retain(|item| seen.insert(key(item)));
    }
}
