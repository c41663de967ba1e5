//! What a judgement says.

pub(crate) mod choice;
pub(crate) mod duty;
pub(crate) mod effect;
mod effect_text;
pub(crate) mod fault;
pub(crate) mod need;
pub(crate) mod refusal;
mod secrecy;
pub(crate) mod text;
pub(crate) mod violation;
