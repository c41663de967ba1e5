//! Writing values straight into a state. Loading and `adjust` share this, so that an adjustment
//! can never leave a position that would not load.

mod acts;
mod editor;
mod holdings;
mod pieces;
mod territories;
mod treaties;

pub(crate) use editor::Editor;

use crate::model::pair;
use crate::{ClockKey, Effect, Fault, LAST_TURN, Overrides, PieceKind, Removals, Turn, Year};

impl Editor {
    pub fn remove(&mut self, removals: &Removals) {
        self.end_ties(&removals.wars, &removals.alliances);
        let treaties = [
            (&removals.pacts, ClockKey::Pact as fn(_) -> _),
            (&removals.enforced_peace, ClockKey::EnforcedPeace),
            (&removals.alliance_bars, ClockKey::AllianceBar),
        ];
        for (pairs, subject) in treaties {
            pairs
                .iter()
                .for_each(|&[one, other]| self.end_clock(subject(pair(one, other))));
        }
        for &[payer, payee] in &removals.tributes {
            self.end_clock(ClockKey::Tribute(payer, payee));
        }
        for (&nation, bans) in &removals.bans {
            bans.iter()
                .for_each(|&ban| self.end_clock(ClockKey::Ban(nation, ban)));
        }
        for &[one, other] in &removals.this_turn {
            self.emit(Effect::ActsForgotten {
                between: pair(one, other),
            });
        }
        for &nation in &removals.collected {
            self.emit(Effect::CollectedSet {
                nation,
                collected: None,
            });
        }
        let pieces = [
            (PieceKind::Ship, &removals.ships),
            (PieceKind::Fort, &removals.forts),
            (PieceKind::Port, &removals.ports),
        ];
        for (kind, names) in pieces {
            names.iter().for_each(|name| self.remove_piece(kind, name));
        }
        self.remove_territories(removals);
        self.forget(acts::is_belied);
    }

    pub fn set(&mut self, values: &Overrides) {
        if values.turn.is_some() || values.year.is_some() {
            self.set_calendar(
                values.turn.unwrap_or(self.state.turn),
                values.year.or(self.state.year),
            );
        }
        self.set_treaties(values);
        for (&nation, holdings) in &values.nations {
            self.set_holdings(nation, holdings);
        }
        self.set_pieces(values);
        for (&nation, holdings) in &values.nations {
            self.vouch_for_spaces(nation, holdings);
        }
        self.forget(acts::is_belied);
    }

    fn set_calendar(&mut self, turn: Turn, year: Option<Year>) {
        if !(1..=LAST_TURN).contains(&turn) {
            return self.fault("turn", Fault::BadTurn { turn: turn.into() });
        }
        if turn != self.state.turn {
            self.forget(|_, _| true);
        }
        self.emit(Effect::CalendarSet { turn, year });
        while let Some(&clock) = self.state.clocks.iter().find(|clock| clock.until() < turn) {
            self.emit(Effect::ClockEnded { clock });
        }
    }
}
