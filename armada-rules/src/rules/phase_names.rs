//! The name that 11.0 corrects.

use crate::Phase;

/// 11.0: the Financial Phase is the Joint Activation Phase.
pub(crate) fn corrected(phase: Phase) -> Phase {
    if phase == Phase::Financial {
        Phase::JointActivation
    } else {
        phase
    }
}
