//! The gazette of a turn, and each nation's statement.

use colony_rules::{Game, Nation};
use referee_case::case::FORMAT;
use referee_case::games::{GameId, ruling};
use referee_case::input::Error;
use referee_case::record::Document;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Paper, gazette, statement, template};
use crate::mail::envelope::address;
use crate::mail::post::Post;
use crate::turn::chronicle::Chronicle;

/// One report, in each form.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Dispatch {
    /// A name for its files: `gazette`, or the nation.
    pub name: &'static str,
    /// The one nation that may read it; none for the gazette.
    pub nation: Option<Nation>,
    /// The subject of its mail.
    pub subject: String,
    /// The addresses to send it to, as far as the game has them.
    pub to: Vec<String>,
    /// As text within 72 columns.
    pub text: String,
    /// As a web page.
    pub html: String,
    /// As a draft for a mail program.
    pub eml: String,
    /// The form for the next turn's orders, which the statement ends with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub template: Option<String>,
    /// The position as the nation knows it, as a case file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<String>,
}

/// The gazette, and then each nation's statement. With `cases`, each is also given its own view as a case file.
pub fn dispatches(post: &Post, turn: &Chronicle, cases: bool) -> Result<Vec<Dispatch>, Error> {
    let dispatch = |nation: Option<Nation>, paper: Paper| -> Result<Dispatch, Error> {
        let readers = post
            .saved
            .addresses
            .iter()
            .filter(|(each, _)| nation.is_none_or(|own| own == **each));
        let to = Vec::from_iter(
            readers.filter_map(|(_, addresses)| Some(address(addresses.first()?).to_owned())),
        );
        let name = nation.map_or("gazette", Nation::id);
        let case = nation
            .filter(|_| cases)
            .map(|nation| own_case(&turn.closing, nation));
        let attached = case.as_deref().map(|case| (format!("{name}.toml"), case));
        Ok(Dispatch {
            name,
            nation,
            text: paper.text(),
            html: paper.html()?,
            eml: paper.eml(&to, attached)?,
            template: nation
                .and_then(|nation| template(turn, nation))
                .map(|lines| lines.join("\n") + "\n"),
            subject: paper.subject,
            to,
            case,
        })
    };
    let statements = Nation::ALL
        .iter()
        .map(|&nation| dispatch(Some(nation), statement(turn, nation)));
    let all = [dispatch(None, gazette(turn))]
        .into_iter()
        .chain(statements);
    all.collect()
}

fn own_case(game: &Game, nation: Nation) -> String {
    let title = format!("Turn {}, as {nation} knows it", game.turn());
    let mut keys = ruling::object(
        &serde_json::json!({ "format": FORMAT, "game": GameId::Colony, "title": title }),
    );
    keys.extend(ruling::object(&game.setup_for(nation)));
    format!(
        "# Try a mail on this: referee submit {id}.toml MAIL --as {id} --dry-run\n\
         # The other nations have no pieces here, and the opening charts' money and armies.\n{}",
        Document::new(&keys),
        id = nation.id(),
    )
}
