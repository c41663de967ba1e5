//! Names as people retype them: in other capitals, with a curly apostrophe, or with marks that
//! nobody can see.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::{Entry, Node, Problem, Value, words};
use crate::text::and_list;

/// The keys whose values are prose, or a verb, and never a name.
const PROSE: [&str; 4] = ["do", "note", "reason", "title"];

/// Whether a character shows as nothing: a soft hyphen, a joiner, a mark of direction and the like.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}

/// What every way of typing one name has in common.
fn fold(name: &str) -> String {
    let plain = |c: char| match c {
        '‘' | '’' | 'ʼ' | '`' | '´' | '′' => '\'',
        '“' | '”' | '„' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ => c,
    };
    let visible = name.chars().filter(|c| !is_invisible(*c)).map(plain);
    // Through capitals, so that ß meets SS and a final sigma meets a plain one.
    let folded = visible
        .nfkc()
        .collect::<String>()
        .to_uppercase()
        .to_lowercase();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The names in play.
#[derive(Debug, Default)]
pub struct Names(HashMap<String, Vec<String>>);

impl FromIterator<String> for Names {
    fn from_iter<I: IntoIterator<Item = String>>(names: I) -> Self {
        let mut all = Self::default();
        for name in names {
            let spellings = all.0.entry(fold(&name)).or_default();
            if !spellings.contains(&name) {
                spellings.push(name);
            }
        }
        all
    }
}

impl Names {
    /// Gives a name the spelling that it has in play. Any other text stays as it is.
    pub fn spell(&self, typed: &mut String) -> Result<(), Problem> {
        match self.0.get(&fold(typed)).map(Vec::as_slice) {
            Some([name]) => typed.clone_from(name),
            // A file may hold two that differ only so.
            Some(several) if !several.contains(typed) => {
                let several: Vec<_> = several
                    .iter()
                    .map(|name| format!("`{}`", words::clip(name)))
                    .collect();
                let message = format!(
                    "`{}` could be any of {}",
                    words::clip(typed),
                    and_list(&several)
                );
                return Err(Problem::new(message).help("type the name exactly"));
            }
            _ => {}
        }
        Ok(())
    }

    /// Spells every name in the value of the key `key`.
    pub fn respell(&self, key: &str, node: &mut Node) -> Result<(), Problem> {
        let spelt = match &mut node.value {
            Value::Word(_) if PROSE.contains(&&*words::fold(key)) => Ok(()),
            Value::Word(text) if text.contains(',') && !self.0.contains_key(&fold(text)) => {
                let mut items: Vec<_> = text.split(',').map(str::to_owned).collect();
                let spelt = items.iter_mut().try_for_each(|item| self.spell(item));
                *text = items.join(",");
                spelt
            }
            Value::Word(text) => self.spell(text),
            Value::Table(entries) => {
                entries
                    .iter_mut()
                    .try_for_each(|Entry { key, span, node }| {
                        self.respell(key, node)?;
                        self.spell(key).map_err(|problem| problem.at(span))
                    })
            }
            _ => Ok(()),
        };
        spelt.map_err(|problem| problem.at(&node.span))
    }
}
