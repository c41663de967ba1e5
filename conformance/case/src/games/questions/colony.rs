//! The questions of Colony Quest.

pub(super) fn all() -> Vec<super::Question> {
    Vec::new()
}
