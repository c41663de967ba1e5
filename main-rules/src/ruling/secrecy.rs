//! Who may know of an effect.
