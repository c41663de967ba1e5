//! Fills a web page's template, in which users' text stays text.

use minijinja::{Environment, Output, State, Value};

use super::safe;
use crate::input::Problem;

/// Fills a template, with every value escaped.
pub fn fill(name: &str, template: &str, values: Value) -> Result<String, Problem> {
    let mut templates = Environment::new();
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.set_formatter(
        |out: &mut Output<'_>, state: &State<'_, '_>, value: &Value| {
            let text = value.as_str().map(|text| Value::from(isolated(text)));
            minijinja::escape_formatter(out, state, text.as_ref().unwrap_or(value))
        },
    );
    // The name's ending is what turns escaping on.
    let page = templates.render_named_str(name, template, values);
    page.map_err(|error| Problem::new(format!("the page cannot be made: {error}")))
}

/// Text that cannot reorder what stands around it. A mark of direction is shown as an escape, and a
/// word in a right-to-left script is isolated, or it would draw in the figures beside it.
fn isolated(text: &str) -> String {
    let leftward = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    let is_leftward = |word: &&str| word.contains(leftward);
    let text = safe(text);
    let words: Vec<_> = text.split(' ').collect();
    let runs = words.chunk_by(|word, next| is_leftward(word) == is_leftward(next));
    let run = |run: &[&str]| match run.iter().any(is_leftward) {
        true => format!("\u{2066}{}\u{2069}", run.join(" ")),
        false => run.join(" "),
    };
    runs.map(run).collect::<Vec<_>>().join(" ")
}
