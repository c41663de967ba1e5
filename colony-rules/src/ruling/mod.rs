//! What a judgement says. One row holds a variant, its clause and its text.

pub(crate) mod advice;
pub(crate) mod basis;
pub(crate) mod choice;
pub(crate) mod duty;
pub(crate) mod effect;
pub(crate) mod fate;
pub(crate) mod fault;
pub(crate) mod need;
pub(crate) mod phrases;
pub(crate) mod refusal;
mod secrecy;
pub(crate) mod text;
pub(crate) mod told;
pub(crate) mod violation;
