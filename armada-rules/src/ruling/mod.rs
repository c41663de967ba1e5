//! What a judgement says.

pub(crate) mod advice;
pub(crate) mod awaited;
pub(crate) mod basis;
pub(crate) mod choice;
pub(crate) mod duty;
pub(crate) mod effect;
pub(crate) mod fault;
pub(crate) mod faults;
pub(crate) mod need;
pub(crate) mod refusal;
pub(crate) mod text;
pub(crate) mod told;
pub(crate) mod unfitness;
pub(crate) mod violation;
