//! Cases that come from elsewhere: the bytes of a file, and links.
//!
//! A link's fragment is `v1.STEP.DATA`. `STEP` may be empty, and `DATA` is the file's text as UTF-8,
//! packed by zlib and written in base64url. Links are out in the world, so version 1 never changes.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Text;
use crate::Case;
use crate::input::{Error, Problem, Source, limits};

const VERSION: u32 = 1;
const TIGHTEST: u8 = 9;

/// A request to open a file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Decode {
    /// Its bytes, in base64.
    pub bytes: String,
    /// Its name, for errors.
    pub name: Option<String>,
}

/// Gives the text of a case file, in any encoding that the command reads.
pub fn decode(request: &Decode) -> Result<Text, Error> {
    let bytes = STANDARD.decode(&request.bytes);
    let bytes = bytes.map_err(|_| Problem::new("this is not base64").under("bytes"))?;
    let source = Source::decode(request.name.as_deref().unwrap_or("source"), &bytes)?;
    Case::read(&source)?;
    let text = source.text().to_owned();
    Ok(Text { text })
}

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
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fragment {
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

/// Packs a case, comments and all, into the fragment of a link.
pub fn link(request: &Link) -> Result<Fragment, Error> {
    let text = request.source.text();
    if text.len() > limits::LINK_BYTES {
        return Err(too_large("this game is too large for a link").into());
    }
    Case::read(&request.source)?;
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), TIGHTEST));
    let step = request.step.map(|step| step.to_string());
    let fragment = format!("v{VERSION}.{}.{data}", step.unwrap_or_default());
    Ok(Fragment { fragment })
}

/// Unpacks a link, or its fragment alone.
pub fn unlink(request: &Fragment) -> Result<Unlinked, Error> {
    let damaged = || {
        Problem::new("this link is damaged or cut short")
            .help("ask for it again, and copy all of it")
    };
    // Mail breaks a long line, and a sentence ends after it.
    let fragment: String = request.fragment.split_whitespace().collect();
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

fn too_large(message: &str) -> Problem {
    let most = limits::LINK_BYTES >> 20;
    Problem::new(message).help(format!("a game of over {most} MiB must be sent as a file"))
}
