//! Parsing the words of a game.

use alloc::string::String;

/// A text that is none of the words of its kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{word}` names no {kind}")]
pub struct UnknownWord {
    word: String,
    kind: &'static str,
}

impl UnknownWord {
    pub(crate) fn new(word: &str, kind: &'static str) -> Self {
        let word = word.into();
        Self { word, kind }
    }
}

/// Implements `FromStr` to accept just what a case file does.
macro_rules! from_word {
    ($($kind:ident),+ $(,)?) => {$(
        impl core::str::FromStr for $kind {
            type Err = $crate::UnknownWord;

            fn from_str(word: &str) -> Result<Self, $crate::UnknownWord> {
                use serde::de::value::{Error, StrDeserializer};
                serde::Deserialize::deserialize(StrDeserializer::<Error>::new(word))
                    .map_err(|_| $crate::UnknownWord::new(word, stringify!($kind)))
            }
        }
    )+};
}
pub(crate) use from_word;
