//! How a game's questions are declared.

/// Declares `all()`, the questions of a game. A row is the question as its doc comment, its name, its
/// clauses, an example, its inputs with their labels, and the call that answers it.
macro_rules! questions {
    ($ruleset:ty, $rules:ident, |$readings:ident|; $(
        $(#[doc = $about:literal])+
        $name:literal [$($clause:literal),+] example $example:literal {
            $($(#[$label:meta])+ $input:ident: $type:ty),* $(,)?
        } => $call:expr;
    )+) => {
        impl<T: $crate::games::questions::Figure> $crate::games::questions::Reply for $rules::questions::Answer<T> {
            type Figure = T;

            fn answered(self) -> $crate::games::questions::Answered {
                let basis = <$ruleset as $crate::Rules>::basis;
                $crate::games::questions::Answered {
                    answer: $crate::games::ruling::json(&self.value),
                    message: self.to_string(),
                    cites: self.cites().map(|clause| clause.id().to_owned()).collect(),
                    rests_on: self.rests_on().map(basis).collect(),
                    ..Default::default()
                }
            }
        }

        impl<A: $crate::games::questions::Reply> $crate::games::questions::Reply for Result<A, $rules::questions::Lacking> {
            type Figure = A::Figure;

            fn answered(self) -> $crate::games::questions::Answered {
                self.map_or_else(
                    |lacks| $crate::games::questions::Answered::lacking([(lacks.clause.id(), lacks.key, lacks.what)]),
                    A::answered,
                )
            }
        }

        pub(super) fn all() -> Vec<$crate::games::questions::Question> {
            vec![$({
                #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
                #[serde(deny_unknown_fields, rename_all = "kebab-case")]
                struct Inputs {
                    $($(#[$label])+ $input: $type,)*
                }

                #[allow(unused_variables, reason = "not every question turns on a switch")]
                let answer = |&Inputs { $(ref $input),* }: &Inputs, $readings: $rules::Readings| {
                    $(let $input = Clone::clone($input);)*
                    $call
                };
                let about = concat!($($about),+).trim();
                $crate::games::questions::Question::new::<$ruleset, _, _>($name, about, &[$($clause),+], $example, answer)
            }),+]
        }
    };
}
pub(super) use questions;
