//! What becomes of the orders of a turn that are resolved together.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::text::{List, when};
use super::told::told;
use crate::{Name, Nation, Pair, Refusal};

told! {
    /// What became of one order. Its text and its fields are fit for the nation that sent it.
    pub enum Fate: "fate" {
        /// It was carried out by the step at this index.
        Done { step: usize } => "carried out";
        /// The charts or the position refuse it.
        Refused {
            #[cfg_attr(feature = "schemars", schemars(with = "schemars::Schema"))]
            refusal: Refusal,
        } => "refused: {}", refusal.reasons();
        /// It is a joint act that the nations in `by` did not order too. A surrender to several
        /// victors stands with those that did.
        Unanswered { by: Vec<Nation> as Nation, stands_with: Vec<Nation> as Nation }
            => "{}{} sent no matching order",
            when(!stands_with.is_empty(), format_args!("carried out with {}, but ", List(stands_with))),
            List(by);
        /// It waits on the question at this index. With `term_only`, the surrender that it accepts
        /// stands, and the term is still open.
        Asked { question: usize, term_only: bool }
            => "{}left to the moderator", when(*term_only, "the surrender stands, and the term is ");
    }
}

told! {
    /// A clash of orders that the charts do not settle. It may tell any nation's secrets.
    pub enum Question: "question" {
        /// Two nations order a pact of different lengths.
        WhichPact { between: Pair as Nation }
            => "{} both order a pact, for different lengths: which stands?", List(between);
        /// A loser and a victor do not describe the same surrender, or each surrenders to the other.
        WhichSurrender { between: Pair as Nation }
            => "{} do not order the same surrender: which stands?", List(between);
        /// Several nations claim the same ships or territories, or more than the loser has.
        Contested { nations: Vec<Nation> as Nation, names: Vec<Name> }
            => "{} claim {}{}: who has what?", List(nations), List(names),
            when(names.is_empty(), "more than the loser has");
        /// A victor's term cannot be taken as it is written.
        Term {
            victor: Nation as Nation,
            loser: Nation as Nation,
            #[cfg_attr(feature = "schemars", schemars(with = "schemars::Schema"))]
            refusal: Refusal,
        } => "{loser} has surrendered, but {}: what does {victor} take?", refusal.reasons();
        /// An order is refused for something that its nation cannot know.
        Hidden {
            nation: Nation as Nation,
            #[cfg_attr(feature = "schemars", schemars(with = "schemars::Schema"))]
            refusal: Refusal,
        } => "{nation} cannot know that {}: what is it told?", refusal.reasons();
        /// The order at this place, from 1, is another nation's to give, or the moderator's.
        NotItsOrder { nation: Nation as Nation, order: usize }
            => "order {order} of {nation} is not one that it can give alone: is it to be entered?";
    }
}

impl Refusal {
    /// Every reason, without the verdict.
    fn reasons(&self) -> String {
        let breaches = self.violations().iter().map(ToString::to_string);
        let needs = self.needs().iter().map(ToString::to_string);
        let faults = self.faults().iter().map(ToString::to_string);
        Vec::from_iter(breaches.chain(needs).chain(faults)).join("; ")
    }
}
