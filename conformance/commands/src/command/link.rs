//! A case packed into a link.
//!
//! A link's fragment is `v1.STEP.DATA`. `STEP` may be empty, and `DATA` is the file's text as UTF-8,
//! packed by zlib and written in base64url. Links are out in the world, so version 1 never changes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use referee_case::Case;
use referee_case::input::{Error, Problem, Source, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context};

pub(super) const VERSION: u32 = 1;
const TIGHTEST: u8 = 9;

/// A request for a link.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// The case file.
    pub source: Source,
    /// The step to open it at.
    pub step: Option<usize>,
}

/// The part of a link that holds a case.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fragment {
    /// What follows the `#`.
    pub fragment: String,
}

/// Packs a case, comments and all, into the fragment of a link.
impl Command for Link {
    type Answer = Fragment;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let text = self.source.text();
        if text.len() > limits::LINK_BYTES {
            return Err(too_large("this game is too large for a link").into());
        }
        Case::read(&self.source)?;
        Ok(Fragment {
            fragment: packed(text, self.step),
        })
    }
}

pub(super) fn packed(text: &str, step: Option<usize>) -> String {
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), TIGHTEST));
    let step = step.map(|step| step.to_string());
    format!("v{VERSION}.{}.{data}", step.unwrap_or_default())
}

pub(super) fn too_large(message: &str) -> Problem {
    let most = limits::LINK_BYTES >> 20;
    Problem::new(message).help(format!("a game of over {most} MiB must be sent as a file"))
}
