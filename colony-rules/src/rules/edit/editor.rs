//! A state that is being written to, with what that has done and what is wrong with it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::state::State;
use crate::{Effect, Fault, Given, Readings};

pub(crate) struct Editor {
    pub state: State,
    pub effects: Vec<Effect>,
    /// Each under its key of the case file.
    pub faults: Vec<(String, Fault)>,
    pub(super) readings: Readings,
    pub(super) port_ch: Option<u32>,
    /// The clashes between treaties reported so far.
    pub(super) clashes: Vec<Fault>,
}

impl Editor {
    pub fn new(state: State, given: &Given, readings: Readings) -> Self {
        Self {
            state,
            effects: Vec::new(),
            faults: Vec::new(),
            readings,
            port_ch: given.port_ch,
            clashes: Vec::new(),
        }
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.state.commit(&effect);
        self.effects.push(effect);
    }

    /// Records a fault under a key of the position.
    pub(super) fn fault(&mut self, key: impl core::fmt::Display, fault: Fault) {
        self.faults.push((format!("position.{key}"), fault));
    }
}
