//! The macro.

/// Declares an enum whose variants each print one line, which also documents their fields.
macro_rules! told {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $variant:ident { $($field:ident: $type:ty),* } => $text:literal $(, $arg:expr)*;)+
    }) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        $(#[$meta])*
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])*
            #[cfg_attr(doc, doc = concat!("\n\nPrints as: `", $text, "`"))]
            #[non_exhaustive]
            $variant {
                $(#[doc = concat!("The `", stringify!($field), "` of the text.")] $field: $type,)*
            },)+
        }

        impl core::fmt::Display for $name {
            #[allow(unused_variables, reason = "some fields are for programs alone")]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match self {
                    $(Self::$variant { $($field),* } => write!(f, $text $(, $arg)*),)+
                }
            }
        }
    };
}
pub(crate) use told;
