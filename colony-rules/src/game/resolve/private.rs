//! Builds and fleet orders. Each is judged first on what its nation knows, so that no refusal
//! tells of another's pieces.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::{Desk, Phase, Sent};
use crate::game::counted::Wanted;
use crate::{Action, Fate, Game, Item, Name, Question, Refusal};

impl Desk<'_> {
    pub(super) fn private(&mut self) {
        let (mut known, mut joined) = (BTreeMap::new(), BTreeMap::new());
        for phase in [Phase::Builds, Phase::Fleets, Phase::Moves] {
            for sent in self.of(phase) {
                let own = known.entry(sent.nation).or_insert_with(|| {
                    Game::new(self.game.setup_for(sent.nation))
                        .unwrap_or_else(|_| self.game.clone())
                });
                let fate = self
                    .carry_out(own, joined.entry(sent.nation).or_default(), &sent)
                    .unwrap_or_else(|refusal| Fate::Refused { refusal });
                self.settle(&sent, fate);
            }
        }
    }

    /// `joined` are the ships that earlier orders have put in a fleet, which no count takes again.
    fn carry_out(
        &mut self,
        own: &mut Game,
        joined: &mut Vec<Name>,
        sent: &Sent,
    ) -> Result<Fate, Refusal> {
        let (nation, mut order) = (sent.nation, sent.order.clone());
        let invalid = |fault| Refusal::Invalid(vec![fault]);
        match &mut order {
            Action::JoinFleet { fleet, ships, .. } => {
                *ships = own
                    .pick(nation, ships, Wanted::ToJoin(fleet), joined)
                    .map_err(invalid)?
            }
            Action::LeaveFleet { ships, .. } => {
                *ships = own
                    .pick(nation, ships, Wanted::ToLeave, joined)
                    .map_err(invalid)?
            }
            _ => {}
        }
        own.check(&order)?;
        if let Some(question) = self.rivals(sent) {
            return Ok(self.ask(question));
        }
        let step = match self.apply(self.game.with_entered_names(nation, order.clone())) {
            Ok(step) => step,
            Err(_) if self.is_forecast => self.steps.len(),
            Err(refusal) => return Ok(self.ask(Question::Hidden { nation, refusal })),
        };
        own.apply(&order)?;
        if let Action::JoinFleet { ships, .. } = order {
            joined.extend(ships);
        }
        Ok(Fate::Done { step })
    }

    /// Several nations upgrade a territory whose holder the position does not list.
    fn rivals(&self, sent: &Sent) -> Option<Question> {
        let name = upgraded(sent).filter(|name| self.game.state.territories.get(name).is_none())?;
        let all = self.of(Phase::Builds).into_iter();
        let mut nations: Vec<_> = all
            .filter(|other| upgraded(other) == Some(name))
            .map(|other| other.nation)
            .collect();
        nations.dedup();
        (nations.len() > 1).then(|| Question::Contested {
            nations,
            names: vec![name.clone()],
        })
    }
}

fn upgraded<'a>(sent: &Sent<'a>) -> Option<&'a Name> {
    match sent.order {
        Action::Build {
            item: Item::Colony,
            name,
            ..
        } => name.as_ref(),
        _ => None,
    }
}
