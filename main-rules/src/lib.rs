//! The Spanish Main rule amendments as validating state transitions.
#![no_std]

extern crate alloc;
