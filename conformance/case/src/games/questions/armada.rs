//! The questions of Armada.

pub(super) fn all() -> Vec<super::Question> {
    Vec::new()
}
