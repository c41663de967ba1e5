//! The players' own names, which stand for their nations: "Morag and I are allies".

use colony_rules::Nation;

use crate::mail::grammar::{ITEMS, look_up};
use crate::mail::held::Addresses;
use crate::mail::token::{self, Token};

/// Each word of the names beside the addresses, with its nation.
#[derive(Debug, Default)]
pub struct Players(Vec<(String, Nation)>);

impl Players {
    /// Leaves out initials, the name of an item, and a name that two nations share.
    pub fn of(addresses: &Addresses) -> Self {
        let mut all = Vec::new();
        for (&nation, each) in addresses {
            let names = each.iter().filter_map(|typed| typed.rsplit_once('<'));
            let words = names.flat_map(|(name, _)| token::split(name));
            let is_name = |word: &Token<'_>| {
                word.is_word()
                    && word.word.len() > 2
                    && look_up(std::slice::from_ref(word), &ITEMS).is_none()
            };
            all.extend(words.filter(is_name).map(|word| (word.word, nation)));
        }
        let is_shared = |(word, nation): &&(String, Nation)| {
            all.iter()
                .any(|(same, other)| same == word && other != nation)
        };
        Self(
            all.iter()
                .filter(|each| !is_shared(each))
                .cloned()
                .collect(),
        )
    }

    /// Some tokens, with its nation in place of each player's name.
    pub fn as_nations<'a>(&self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let mut all = tokens.to_vec();
        for token in &mut all {
            // "Denises pact" has lost its apostrophe.
            let is_it = |(name, _): &&(String, Nation)| {
                matches!(token.word.strip_prefix(name), Some("" | "s"))
            };
            if let Some((_, nation)) = self.0.iter().find(is_it) {
                token.word = nation.id().to_owned();
            }
        }
        all
    }
}
