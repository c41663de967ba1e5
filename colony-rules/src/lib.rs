//! The Colony Quest charts as validating state transitions.
#![no_std]

extern crate alloc;
