//! How an answer's value is declared: one row holds its fields and the sentence that reads them out.

/// Declares structs that serialize and print. Expressions see the fields by reference.
macro_rules! figures {
    ($($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$doc:meta])* $field:ident: $type:ty,)+
    } => $text:literal $(, $arg:expr)*;)+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$doc])* pub $field: $type,)+
        }

        #[allow(unused_variables, reason = "every field is bound")]
        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let Self { $($field),+ } = self;
                write!(f, $text $(, $arg)*)
            }
        }
    )+};
}
pub(super) use figures;
