//! What a judgement says.

pub(crate) mod advice;
pub(crate) mod awaited;
pub(crate) mod basis;
mod changes;
pub(crate) mod choice;
pub(crate) mod duty;
pub(crate) mod effect;
pub(crate) mod fault;
pub(crate) mod need;
pub(crate) mod refusal;
mod secrecy;
mod subjects;
pub(crate) mod text;
pub(crate) mod told;
pub(crate) mod violation;
