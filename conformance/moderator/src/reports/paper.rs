//! A report's sections, laid out as text, as a web page and as a mail.

use colony_rules::Nation;
use mail_builder::headers::address::Address;
use mail_builder::headers::content_type::ContentType;
use mail_builder::headers::raw::Raw;
use mail_builder::headers::text::Text;
use mail_builder::mime::MimePart;
use referee_case::games::view::Table;
use referee_case::input::Problem;
use referee_case::text::page::{MAIL_WIDTH, Page};
use referee_case::text::{Ink, safe};
use referee_case::text::{html, table};
use serde::Serialize;

/// One report.
#[derive(Debug, Serialize)]
pub struct Paper {
    /// The subject of its mail.
    pub subject: String,
    pub(super) title: String,
    /// Whose statement it is.
    pub(super) nation: Option<Nation>,
    pub(super) sections: Vec<Section>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Section {
    /// A heading over a list.
    Items(&'static str, Vec<String>),
    Table(Table),
    /// Lines to be copied as they are.
    Form(Vec<String>),
    /// What a link is for, and its address.
    Link(String, String),
}

impl Paper {
    /// A paper without its empty sections.
    pub(super) fn new(
        subject: String,
        title: String,
        nation: Option<Nation>,
        mut sections: Vec<Section>,
    ) -> Self {
        sections.retain(|section| match section {
            Section::Items(_, lines) | Section::Form(lines) => !lines.is_empty(),
            Section::Table(table) => !table.rows.is_empty(),
            Section::Link(..) => true,
        });
        Self {
            subject,
            title,
            nation,
            sections,
        }
    }

    /// As text within the width of a mail.
    pub fn text(&self) -> String {
        let mut page = Page::new(Some(MAIL_WIDTH), Ink::Plain);
        page.heading(&self.title);
        for section in &self.sections {
            match section {
                Section::Items(heading, items) => {
                    page.heading(heading);
                    items
                        .iter()
                        .for_each(|item| page.line(2, &format!("- {item}")));
                }
                Section::Table(rows) => table::write(&mut page, rows),
                Section::Link(label, address) => {
                    page.heading(&format!("{label}:"));
                    page.verbatim(&format!("<{address}>"));
                }
                Section::Form(lines) => {
                    page.gap();
                    lines.iter().for_each(|line| page.verbatim(line));
                }
            }
        }
        page.finish()
    }

    /// As a web page that needs nothing else.
    pub fn html(&self) -> Result<String, Problem> {
        html::fill(
            "paper.html",
            include_str!("paper.html"),
            minijinja::Value::from_serialize(self),
        )
    }

    /// As a draft, with a file attached if one is given. The gazette's readers are not shown to each other.
    pub fn eml(&self, to: &[String], attached: Option<(String, &str)>) -> Result<String, Problem> {
        let (text, html) = (self.text(), self.html()?);
        // A boundary of our own keeps the clock out of it. No line of a part can start with it.
        let several = |kind: &'static str, parts| {
            let kind = ContentType::new(format!("multipart/{kind}"))
                .attribute("boundary", format!("=_referee-{kind}"));
            MimePart::new(kind, parts)
        };
        let part = |kind: &'static str, body: String| {
            MimePart::new(ContentType::new(kind).attribute("charset", "utf-8"), body)
        };
        let mut mail = several(
            "alternative",
            vec![part("text/plain", text), part("text/html", html)],
        );
        if let Some((name, case)) = attached {
            mail = several(
                "mixed",
                vec![mail, part("text/plain", case.to_owned()).attachment(name)],
            );
        }
        let address = |each: &String| Address::new_address(None::<String>, safe(each).into_owned());
        if !to.is_empty() {
            let field = if self.nation.is_some() { "To" } else { "Bcc" };
            mail = mail.header(field, Address::new_list(to.iter().map(address).collect()));
        }
        let mut bytes = Vec::new();
        mail.header("Subject", Text::new(&*self.subject))
            .header("X-Unsent", Raw::new("1"))
            .header("MIME-Version", Raw::new("1.0"))
            .write_part(&mut bytes)
            .map_err(|error| Problem::new(format!("the mail cannot be made: {error}")))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
