//! The gazette of a turn, and each nation's statement.

use colony_rules::{Game, Nation, Turn};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Notices;
use crate::case::FORMAT;
use crate::games::{GameId, ruling};
use crate::input::{Error, Source};
use crate::mail::post::Post;
use crate::record::Document;
use crate::render::reports::{Paper, gazette, statement, template};
use crate::turn::chronicle::Chronicle;

/// A request for the reports of a turn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reports {
    /// The game file.
    pub source: Source,
    /// The turn. Left out, it is the latest in which income was collected or that was ended.
    pub turn: Option<Turn>,
    /// Whether each nation is also given a case file of its own view.
    #[serde(default)]
    pub cases: bool,
}

/// The reports of a turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Reported {
    /// The turn.
    pub turn: Turn,
    /// Whether it has yet to be ended.
    pub open: bool,
    /// The gazette, and then each nation's statement.
    pub reports: Vec<Dispatch>,
    /// What was noticed on opening the game. It is for the moderator.
    #[serde(flatten)]
    pub notices: Notices,
}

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

/// Tells a turn to those who play it.
pub fn reports(request: &Reports) -> Result<Reported, Error> {
    let post = Post::open(&request.source)?;
    let turn = Chronicle::of(&post, request.turn)?;
    let dispatch = |nation: Option<Nation>, paper: Paper| -> Result<Dispatch, Error> {
        let readers = post
            .case
            .addresses
            .iter()
            .filter(|(each, _)| nation.is_none_or(|own| own == **each));
        let to = Vec::from_iter(readers.filter_map(|(_, addresses)| addresses.first().cloned()));
        let name = nation.map_or("gazette", Nation::id);
        let case = nation
            .filter(|_| request.cases)
            .map(|nation| own_case(&turn.closing, nation));
        let attached = case.as_deref().map(|case| (format!("{name}.toml"), case));
        Ok(Dispatch {
            name,
            nation,
            text: paper.text(),
            html: paper.html()?,
            eml: paper.eml(&to, attached)?,
            template: nation
                .and_then(|nation| template(&turn, nation))
                .map(|lines| lines.join("\n") + "\n"),
            subject: paper.subject,
            to,
            case,
        })
    };
    let statements = Nation::ALL
        .iter()
        .map(|&nation| dispatch(Some(nation), statement(&turn, nation)));
    let all = [dispatch(None, gazette(&turn))]
        .into_iter()
        .chain(statements);
    Ok(Reported {
        turn: turn.turn,
        open: turn.is_open() && !turn.closing.is_over(),
        reports: all.collect::<Result<_, _>>()?,
        notices: Notices::of(&post.case, &post.play),
    })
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
