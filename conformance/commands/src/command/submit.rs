//! Reads players' mails, and holds their orders in the game file.

use base64::prelude::{BASE64_STANDARD, Engine};
use referee_case::input::{Error, Problem, Source};
use referee_moderator::Post;
use referee_moderator::mail::submit::{Delivery, Submitted, submit};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use crate::{Command, Context, Edited};

/// A request to hold a mail's orders.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Submit {
    /// The game file.
    pub source: Source,
    /// The mail.
    pub mail: Mail,
    /// What to call the mail in an error.
    #[serde(default)]
    pub name: Option<String>,
    /// The nation that sent it. Left out, the game's `addresses` say.
    #[serde(rename = "as")]
    pub sender: Option<String>,
    /// Add to that nation's earlier orders, and do not replace them.
    #[serde(default)]
    pub add: bool,
    /// Take it even if it is for another turn, is old, or replaces orders that have been run.
    #[serde(default)]
    pub force: bool,
}

/// A mail, whole.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Mail {
    /// As it was pasted.
    Text(String),
    /// The bytes of a file, in base64.
    Bytes(
        #[serde(deserialize_with = "base64")]
        #[schemars(with = "String")]
        Vec<u8>,
    ),
}

fn base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let text = String::deserialize(deserializer)?;
    BASE64_STANDARD
        .decode(text)
        .map_err(serde::de::Error::custom)
}

impl Command for Submit {
    type Answer = Edited<Submitted>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let mut post = Post::open(&self.source)?;
        let delivery = Delivery {
            bytes: match &self.mail {
                Mail::Text(text) => text.as_bytes(),
                Mail::Bytes(bytes) => bytes,
            },
            name: self.name.as_deref(),
            sender: self.sender.as_deref(),
            add: self.add,
            force: self.force,
        };
        let mut all = submit(&mut post, &delivery);
        // A face that takes one answer would lose sight of the others.
        let several = || {
            Problem::new("it holds several mails")
                .help("give them one at a time, or to `referee submit`")
        };
        let done = all.pop().filter(|_| all.is_empty()).ok_or_else(several)??;
        Edited::mail(&post, done)
    }
}

/// Takes several mails, each by itself, and reads and writes the game once.
pub fn several<'a>(
    source: &Source,
    deliveries: impl Iterator<Item = Result<Delivery<'a>, Error>>,
) -> Result<Edited<Vec<Result<Submitted, Error>>>, Error> {
    let mut post = Post::open(source)?;
    let done = Vec::from_iter(deliveries.flat_map(|delivery| match delivery {
        Ok(delivery) => submit(&mut post, &delivery),
        Err(error) => vec![Err(error)],
    }));
    Edited::mail(&post, done)
}
