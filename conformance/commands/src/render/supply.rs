//! The command that supplies a missing fact.

use referee_case::games::ruling::Need;
use referee_case::input::key;
use referee_case::text::shell;

/// How the reader can supply a missing fact.
#[derive(Clone, Copy, Debug)]
pub enum Supply<'a> {
    /// With `referee set` on this file, which holds the step.
    File(&'a str),
    /// With `referee set` on this file, which does not hold the step.
    Unsaved(&'a str),
    /// By adding to this `referee ask` command.
    Ask(&'a str),
}

impl Supply<'_> {
    /// The sentence that says how to supply a need of a step.
    pub fn hint(self, need: &Need, step: usize) -> String {
        let set =
            |key: &str| shell::assignment(&key::split(key).unwrap_or_default(), &need.example);
        let command = match (self, need.key.strip_prefix("step.")) {
            (Self::Unsaved(_), Some(field)) => {
                return format!("Add it to the order, as in: {}", set(field));
            }
            (Self::Ask(command), Some(field)) => {
                format!("{command} {}", set(&format!("step.{step}.{field}")))
            }
            (Self::Ask(command), None) => format!("{command} {}", set(&need.key)),
            (Self::File(file), Some(field)) => format!(
                "referee set {} {}",
                shell::file(file),
                set(&format!("step.{step}.{field}"))
            ),
            (Self::File(file) | Self::Unsaved(file), None) => {
                format!("referee set {} {}", shell::file(file), set(&need.key))
            }
        };
        // `set` changes the position that the game starts from, not the one that has been reached.
        let value = match need.key.starts_with("position.") && step > 1 {
            true => "its true value before step 1",
            false => "the true value",
        };
        format!("Supply it, with {value}, as in: {command}")
    }
}
