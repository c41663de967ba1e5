//! Alliances, pacts and negotiated peace, which need both parties' orders.

use alloc::vec;
use alloc::vec::Vec;

use super::{Desk, Phase, Sent};
use crate::{Action, Effect, Fate, Pair, Question};

impl Desk<'_> {
    pub(super) fn joint(&mut self, phase: Phase) {
        let all = self.of(phase).into_iter();
        let offers: Vec<_> = all
            .filter_map(|sent| Some((sent, spelled(sent.order)?)))
            .collect();
        for (sent, (between, act)) in &offers {
            if self.fates.contains_key(&(sent.nation, sent.index)) {
                continue;
            }
            let of_pair = offers.iter().filter(|(_, (pair, _))| pair == between);
            let is_answered = of_pair
                .clone()
                .any(|(other, _)| other.nation != sent.nation);
            // With two lengths on the table, the order of the charts must not pick one.
            let is_agreed = is_answered && of_pair.clone().all(|(_, (_, other))| other == act);
            let is_pact = matches!(act, Action::SignPact { .. });
            let is_echoed = || {
                of_pair
                    .clone()
                    .any(|(other, (_, same))| other.nation != sent.nation && same == act)
            };
            let is_agreed = is_agreed || !is_pact && is_echoed();
            let fate = self.weigh_offer(sent, *between, act, is_agreed, is_pact && is_answered);
            if matches!(fate, Fate::Done { .. }) {
                for (party, _) in of_pair.filter(|(_, (_, same))| same == act) {
                    self.settle(party, fate.clone());
                }
            }
            self.settle(sent, fate);
        }
    }

    fn weigh_offer(
        &mut self,
        sent: &Sent,
        between: Pair,
        act: &Action,
        is_agreed: bool,
        is_answered: bool,
    ) -> Fate {
        let stands = match self.game.check(act) {
            Ok(outcome) => outcome
                .effects()
                .any(|effect| matches!(effect, Effect::Repeated { .. })),
            Err(refusal) => return Fate::Refused { refusal },
        };
        if stands || self.is_forecast || is_agreed {
            return self.take(act.clone());
        }
        if is_answered {
            return self.ask(Question::WhichPact { between });
        }
        let [one, other] = between;
        Fate::Unanswered {
            by: vec![if one == sent.nation { other } else { one }],
            stands_with: Vec::new(),
        }
    }
}

/// The two parties, and the one spelling of their act.
fn spelled(order: &Action) -> Option<(Pair, Action)> {
    let mut act = order.clone();
    let (Action::FormAlliance { between }
    | Action::SignPact { between, .. }
    | Action::CancelPact { between }
    | Action::NegotiatePeace { between, .. }) = &mut act
    else {
        return None;
    };
    between.sort_by_key(|nation| nation.id());
    Some((*between, act))
}
