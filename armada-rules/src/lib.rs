//! The Armada errata as validating state transitions.
#![no_std]

extern crate alloc;
