//! What a switch is. The table is in `readings.rs`.

/// One option of a [`Switch`](crate::Switch).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SwitchOption {
    /// The word that selects it.
    pub id: &'static str,
    /// What it rules.
    pub meaning: &'static str,
}

/// Declares `Readings`, `Switch` and one enum for each switch. The first option is the default.
macro_rules! switches {
    ($($field:ident: $switch:ident = $id:literal, $question:literal, [$($clause:ident),+] {
        $first:ident = $first_id:literal: $first_meaning:literal,
        $($option:ident = $option_id:literal: $meaning:literal,)+
    })+) => {
        /// The option chosen for each disputed reading.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Readings {
            $(#[doc = $question] #[serde(rename = $id)] pub $field: $switch,)+
        }

        $(
            #[doc = $question]
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            #[derive(serde::Serialize, serde::Deserialize)]
            #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
            #[non_exhaustive]
            pub enum $switch {
                #[doc = $first_meaning] #[default] #[serde(rename = $first_id)] $first,
                $(#[doc = $meaning] #[serde(rename = $option_id)] $option,)+
            }

            impl $switch {
                /// Every option, the default first.
                pub const ALL: &'static [Self] = &[Self::$first, $(Self::$option),+];
            }

            $crate::model::word::from_word!($switch);
        )+

        /// A point on which honest players would disagree.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Switch {
            $(#[doc = $question] $switch,)+
        }

        impl Switch {
            /// Every switch.
            pub const ALL: &'static [Self] = &[$(Self::$switch),+];

            /// Its key under `[readings]`.
            pub fn id(self) -> &'static str {
                match self { $(Self::$switch => $id,)+ }
            }

            /// The question that the sheet leaves open.
            pub fn question(self) -> &'static str {
                match self { $(Self::$switch => $question,)+ }
            }

            /// The clauses that it bears on.
            pub fn clauses(self) -> &'static [$crate::Clause] {
                match self { $(Self::$switch => &[$($crate::Clause::$clause),+],)+ }
            }

            /// Its options, the default first.
            pub fn options(self) -> &'static [$crate::SwitchOption] {
                match self {
                    $(Self::$switch => &[
                        $crate::SwitchOption { id: $first_id, meaning: $first_meaning },
                        $($crate::SwitchOption { id: $option_id, meaning: $meaning },)+
                    ],)+
                }
            }
        }

        impl core::str::FromStr for Switch {
            type Err = $crate::UnknownWord;

            fn from_str(id: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().copied().find(|switch| switch.id() == id);
                found.ok_or_else(|| $crate::UnknownWord::new(id, "Switch"))
            }
        }

        impl Readings {
            /// The id of the option chosen for a switch.
            pub fn option(self, switch: Switch) -> &'static str {
                match switch {
                    $(Switch::$switch => match self.$field {
                        $switch::$first => $first_id,
                        $($switch::$option => $option_id,)+
                    },)+
                }
            }

            /// These readings with one switch changed, or `None` if it has no such option.
            pub fn with(mut self, switch: Switch, option: &str) -> Option<Self> {
                match switch {
                    $(Switch::$switch => self.$field = match option {
                        $first_id => $switch::$first,
                        $($option_id => $switch::$option,)+
                        _ => return None,
                    },)+
                }
                Some(self)
            }
        }
    };
}
pub(crate) use switches;
