//! The faults of a position, each with the key of its bad value.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::refusal::Flaw;
use crate::{Clause, Fault, Name, Quantity, SetupError, SetupFault, Unfitness};

pub(crate) fn unit_key(name: &Name, field: &str) -> String {
    format!("position.units.{}.{field}", name.as_key())
}

#[derive(Default)]
pub(crate) struct Faults(pub Vec<SetupFault>);

impl Faults {
    pub fn add(&mut self, key: String, flaw: impl Into<Flaw>) {
        self.0.push(SetupFault::new(key, flaw));
    }

    /// A fault that a clause covers, though no step could commit it.
    pub fn cite(&mut self, key: String, clause: Clause, fault: Fault) {
        self.0.push(SetupFault {
            clause: Some(clause),
            ..SetupFault::new(key, fault)
        });
    }

    pub fn bound(
        &mut self,
        key: &str,
        quantity: Quantity,
        found: Option<u32>,
        least: u32,
        most: u32,
    ) {
        if let Some(found) = found.filter(|found| !(least..=most).contains(found)) {
            self.add(
                key.into(),
                Fault::OutOfBounds {
                    quantity,
                    found,
                    least,
                    most,
                },
            );
        }
    }

    pub fn unfit(&mut self, name: &Name, field: &str, why: Unfitness) {
        self.add(
            unit_key(name, field),
            Fault::Unfit {
                unit: name.clone(),
                why,
            },
        );
    }

    pub fn finish(self) -> Result<(), SetupError> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(SetupError(self.0))
        }
    }
}
