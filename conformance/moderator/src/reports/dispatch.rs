//! The gazette of a turn, and each nation's statement.

use colony_rules::{Game, Nation};
use referee_case::case::FORMAT;
use referee_case::games::{GameId, ruling};
use referee_case::input::Error;
use referee_case::record::Document;
use schemars::JsonSchema;
use serde::Serialize;

use super::paper::Section;
use super::{Paper, gazette, statement, template};
use crate::mail::envelope::address;
use crate::mail::post::Post;
use crate::office::{Office, mailto};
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
    /// A link that starts a mail with those addresses and that subject.
    pub mailto: String,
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
/// `pad` gives the address at which such a view opens as an order pad, if there is one.
pub fn dispatches(
    post: &Post,
    turn: &Chronicle,
    cases: bool,
    pad: &dyn Fn(&str) -> Option<String>,
) -> Result<Vec<Dispatch>, Error> {
    let takes_orders = turn.next_turn() == turn.closing.turn() && !turn.closing.is_over();
    let dispatch = |nation: Option<Nation>, mut paper: Paper| -> Result<Dispatch, Error> {
        let readers = post
            .saved
            .addresses
            .iter()
            .filter(|(each, _)| nation.is_none_or(|own| own == **each));
        let to = Vec::from_iter(
            readers.filter_map(|(_, addresses)| Some(address(addresses.first()?).to_owned())),
        );
        let name = nation.map_or("gazette", Nation::id);
        let case = nation.map(|nation| own_case(&turn.closing, &turn.office, nation));
        if let Some(link) = case.as_deref().filter(|_| takes_orders).and_then(pad) {
            // The form stays last, since a reply is read from it on.
            let at = paper.sections.len().saturating_sub(1);
            paper
                .sections
                .insert(at, Section::Link("Your order pad".to_owned(), link));
        }
        let case = case.filter(|_| cases);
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
            mailto: mailto(&to, &paper.subject, None),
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

/// A web page with a link that starts each report's mail.
pub fn covers(reports: &[Dispatch]) -> Result<String, Error> {
    let how = "Each link starts a mail with its address and subject. Paste that report into it.";
    let links = reports
        .iter()
        .map(|report| Section::Link(report.subject.clone(), report.mailto.clone()));
    let sections = [Section::Items("For the moderator", vec![how.to_owned()])]
        .into_iter()
        .chain(links);
    Ok(Paper::new(
        String::new(),
        "Send the reports".to_owned(),
        None,
        sections.collect(),
    )
    .html()?)
}

fn own_case(game: &Game, office: &Office, nation: Nation) -> String {
    let title = format!("Turn {}, as {nation} knows it", game.turn());
    let mut keys = ruling::object(
        &serde_json::json!({ "format": FORMAT, "game": GameId::Colony, "title": title, "moderator": office.for_view(nation, game.turn()) }),
    );
    keys.extend(ruling::object(&game.setup_for(nation)));
    format!(
        "# Open this on the page to write your orders, or try a mail on it:\n\
         # referee submit {id}.toml MAIL --as {id} --dry-run\n\
         # The other nations have no pieces here, and the opening charts' money and armies.\n{}",
        Document::new(&keys),
        id = nation.id(),
    )
}
