//! The text that a mail's HTML shows.

use html2text::{Element, Handle};
use referee_case::input::Problem;

use super::envelope::{MOST_TEXT, within};

/// Tags in all the HTML of one mail. The time to parse nested ones grows with the square of their number.
const MOST_TAGS: usize = 10_000;
/// Wide enough that no paragraph is wrapped.
const WIDTH: usize = 4_000;
const STRUCK: &str = "line-through";

/// Whether pasted text is HTML.
pub fn is_html(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    text.starts_with('<') && text.ends_with('>') || text.contains("<br") || text.contains("</div>")
}

/// Whether it may strike words out, which the plain text beside it would not show.
pub fn strikes(html: &str) -> bool {
    let html = html.to_lowercase();
    ["<s>", "<s ", "<strike", "<del", STRUCK]
        .iter()
        .any(|mark| html.contains(mark))
}

/// List items keep their bullets, a quoted block gets `>`, cells are parted by `|`, and struck words go.
pub fn to_text(html: &str) -> Result<String, Problem> {
    within(html.len(), MOST_TEXT, "the mail's HTML")?;
    if html.matches('<').count() > MOST_TAGS {
        let message = format!("the mail's HTML is over the limit of {MOST_TAGS} tags");
        return Err(Problem::new(message).help("paste the orders alone"));
    }
    let parted = [("<hr", "<br>"), ("</td>", " |"), ("</th>", " |")];
    let html = parted.iter().fold(html.to_owned(), |html, (tag, mark)| {
        let parted = format!("{mark}{tag}");
        html.replace(tag, &parted)
            .replace(&tag.to_uppercase(), &parted)
    });
    let config = html2text::config::plain_no_decorate().no_table_borders();
    let unreadable = |error| Problem::new(format!("the mail's HTML cannot be read: {error}"));
    let dom = config.parse_html(html.as_bytes()).map_err(unreadable)?;
    let by_style = strike_out(&dom.document);
    let tree = config.dom_to_render_tree(&dom).map_err(unreadable)?;
    let text = config.render_to_string(tree, WIDTH).map_err(unreadable)?;
    let mut lines = Vec::from_iter(text.lines().map(str::trim_end));
    // A style sheet may strike out anything, so the moderator must look.
    if html.to_lowercase().matches(STRUCK).count() > by_style {
        lines.extend(["", "[Some words of this mail may be struck out.]"]);
    }
    Ok(lines.join("\n"))
}

/// Empties every struck element, and counts those that are struck by their own style.
fn strike_out(root: &Handle) -> usize {
    let (mut nodes, mut struck, mut by_style) = (vec![root.clone()], Vec::new(), 0);
    while let Some(node) = nodes.pop() {
        nodes.extend(node.children.borrow().iter().cloned());
        if let Element { name, attrs, .. } = &node.data {
            let attrs = attrs.borrow();
            let styles = attrs
                .iter()
                .map(|attr| attr.value.to_lowercase().matches(STRUCK).count());
            let styles: usize = styles.sum();
            by_style += styles;
            if styles > 0 || ["s", "strike", "del"].contains(&&*name.local) {
                struck.push(node.clone());
            }
        }
    }
    struck
        .iter()
        .for_each(|node| node.children.borrow_mut().clear());
    by_style
}
