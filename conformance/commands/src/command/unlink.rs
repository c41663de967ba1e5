//! The case that a link holds.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use referee_case::Case;
use referee_case::input::{Error, Problem, Source, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::link::{VERSION, too_large};
use crate::{Command, Context};

/// A request to open a link.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unlink {
    /// What follows the `#`.
    pub fragment: String,
}

/// What a link held.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Unlinked {
    /// The case file.
    pub text: String,
    /// The step to open it at.
    pub step: Option<usize>,
}

/// Unpacks a link, or its fragment alone.
impl Command for Unlink {
    type Answer = Unlinked;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let damaged = || {
            Problem::new("this link is damaged or cut short")
                .help("ask for it again, and copy all of it")
        };
        // Mail breaks a long line, and a sentence ends after it.
        let fragment: String = self.fragment.split_whitespace().collect();
        let fragment = fragment.rsplit('#').next().unwrap_or_default();
        let fragment = fragment.trim_end_matches(['.', ',', ')', '>']);
        let (version, rest) = fragment.split_once('.').ok_or_else(damaged)?;
        match version.strip_prefix('v').and_then(|n| n.parse().ok()) {
            Some(VERSION) => {}
            Some(later) if later > VERSION => {
                let problem = Problem::new("this link was made by a newer version of the referee");
                return Err(problem.help("open it in the newest version").into());
            }
            _ => return Err(damaged().into()),
        }
        let (step, data) = rest.split_once('.').ok_or_else(damaged)?;
        let step = (!step.is_empty()).then(|| step.parse()).transpose();
        let step = step.map_err(|_| damaged())?;
        let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
        let unpacked = decompress_to_vec_zlib_with_limit(&packed, limits::LINK_BYTES);
        let bytes = unpacked.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => too_large("this link holds too large a game"),
            _ => damaged(),
        })?;
        let text = String::from_utf8(bytes).map_err(|_| damaged())?;
        let source = Source::new("link", &text);
        Case::read(&source)?;
        let text = source.text().to_owned();
        Ok(Unlinked { text, step })
    }
}
