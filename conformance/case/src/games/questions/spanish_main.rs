//! The questions of Spanish Main.

pub(super) fn all() -> Vec<super::Question> {
    Vec::new()
}
