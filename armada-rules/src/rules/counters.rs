//! What a counter's stripes show: 3.2, and the barges that lack theirs.

use crate::Kind;

impl Kind {
    /// The kind of ship that so many stripes mark (3.2). A barge may lack its two.
    pub fn from_stripes(stripes: u8) -> Option<Self> {
        match stripes {
            0 => Some(Self::DeepDraft),
            1 => Some(Self::ShallowSail),
            2 => Some(Self::Oared),
            _ => None,
        }
    }
}

/// 3.2, and the barges that were printed without their two stripes.
pub(crate) fn shows(kind: Kind, stripes: u8) -> bool {
    match kind {
        Kind::Barge => stripes == 0 || stripes == 2,
        Kind::Land => stripes == 0,
        _ => Kind::from_stripes(stripes) == Some(kind),
    }
}
