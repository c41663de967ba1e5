//! The finite set of steps that a player is offered, and what play waits for.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{Game, search};
use crate::ruling::told::drop_repeats;
use crate::{
    Action, Awaited, Candidate, Card, Choice, Duty, Face, Marker, Name, Redo, Ship, Subject, Tile,
    TileState, Toc,
};

impl Game {
    /// The steps that a player might try, each with its ruling, which is made only when the
    /// iterator reaches it. For each of their ships, they are:
    ///
    /// - at Land Ho!, `land-ho` on each face-down tile not known to be inland; at Landfall,
    ///   `landfall` on each such tile that is face up;
    /// - on the Main, for each neighbouring place, `explore` if it is face down and otherwise a
    ///   `move` there, with `send-party` if it shows a chest;
    /// - on the Main, `refill` and `sail-home`; `load-treasure` if a chest is there, `return-party`
    ///   if a party is away, and `battle-result` with no losses if a battle is open;
    /// - `undo-move` of a bad move, to replay it and to forfeit it; of a bad collection, with no
    ///   `replay`; and to give up a replay that is owed.
    ///
    /// The player to play also has `end-turn`.
    ///
    /// The sheet has no dice, so every choice is [`Choice::Certain`]. It does not give the mix of
    /// tiles or cards either, so stand-ins take their place: a tile turned up fits, and is plain
    /// sea; a refill draws Functional Cards only. A program that knows the real tile or cards puts
    /// them in the action before applying it.
    ///
    /// No ruling here shows what lies face down, or anything else that the player's
    /// [`view`](Self::view) hides.
    pub fn candidates(&self, player: &Name) -> impl Iterator<Item = Candidate> + use<'_> {
        self.judged_for(player, self.choices(player))
    }

    /// The [`candidates`](Self::candidates) that name one piece or place.
    pub fn candidates_for(
        &self,
        player: &Name,
        subject: &Subject,
    ) -> impl Iterator<Item = Candidate> + use<'_> {
        let (choices, subject) = (self.choices(player), subject.clone());
        self.judged_for(
            player,
            choices.filter(move |choice| search::concerns(choice, &subject)),
        )
    }

    /// The [`candidates`](Self::candidates) that are legal.
    pub fn actions(&self, player: &Name) -> Vec<Choice> {
        search::actions(self, self.choices(player))
    }

    /// One of a player's [`actions`](Self::actions), each as likely, without building the list.
    /// `draw(n)` must give a random number below `n`.
    pub fn sample(&self, player: &Name, draw: impl FnMut(u32) -> u32) -> Option<Choice> {
        search::sample(
            self,
            &mut self.proposals(player),
            |proposal| Some(proposal.choice()),
            draw,
        )
    }

    /// Who must act now, and what the caller must enter. It is never empty, as the sheet does not
    /// say when a game ends.
    pub fn awaited(&self) -> Vec<Awaited> {
        let held_up = self
            .duties()
            .into_iter()
            .filter_map(|duty| self.holds_up(duty));
        let mut awaited: Vec<_> = held_up.collect();
        if awaited.is_empty() {
            awaited.extend(
                self.to_play()
                    .cloned()
                    .map(|player| Awaited::Turn { player }),
            );
        }
        if let Err(refusal) = self.check(&Action::EndTurn) {
            let faults = refusal.faults().iter().cloned();
            awaited.extend(faults.map(|fault| Awaited::Adjustment { fault }));
        }
        let players = self.seats();
        if players
            .iter()
            .all(|player| self.sample(player, |_| 0).is_none())
        {
            let candidates = players.iter().flat_map(|player| self.candidates(player));
            for refusal in candidates.filter_map(|candidate| candidate.ruling.err()) {
                awaited.extend(
                    refusal
                        .needs()
                        .iter()
                        .cloned()
                        .map(|need| Awaited::Fact { need }),
                );
            }
        }
        drop_repeats(&mut awaited);
        awaited
    }

    fn judged_for<C: Iterator<Item = Choice>>(
        &self,
        player: &Name,
        choices: C,
    ) -> impl Iterator<Item = Candidate> + use<C> {
        let known = self.as_known_to(player);
        choices.filter_map(move |choice| search::candidates(&known, [choice].into_iter()).next())
    }

    fn holds_up(&self, duty: Duty) -> Option<Awaited> {
        let player = |ship| Some(self.ship(ship)?.player.clone());
        match duty {
            Duty::Battle { ship } => Some(Awaited::BattleResult { ship }),
            Duty::BadMove { ship, tile } => Some(Awaited::Undo {
                player: player(ship)?,
                ship,
                tile,
            }),
            Duty::Replay { ship } => Some(Awaited::Replay {
                player: player(ship)?,
                ship,
            }),
            Duty::Party { .. } | Duty::Leave { .. } => None,
        }
    }

    fn choices(&self, player: &Name) -> impl Iterator<Item = Choice> + use<'_> {
        self.proposals(player).into_iter().map(Proposal::choice)
    }

    fn proposals(&self, player: &Name) -> Proposals<'_> {
        let mut proposals = Proposals::new();
        for (marker, ship) in self.ships().filter(|(_, ship)| ship.player == *player) {
            let mut propose = |verb| proposals.push(Proposal::Ship(marker, verb));
            match &ship.tile {
                Some(at) => self.on_the_main(ship, at, &mut propose),
                None => self.arrivals(ship, &mut propose),
            }
            self.undoing(ship, &mut propose);
        }
        if self.to_play() == Some(player) {
            proposals.push(Proposal::EndTurn);
        }
        proposals
    }

    fn arrivals<'a>(&'a self, ship: &Ship, propose: &mut impl FnMut(Verb<'a>)) {
        if !matches!(ship.toc, Some(Toc::LandHo | Toc::Landfall)) {
            return;
        }
        for (name, tile) in self
            .tiles()
            .filter(|(_, tile)| tile.original_edge != Some(false))
        {
            match (ship.toc, tile.state) {
                (Some(Toc::LandHo), TileState::Unexplored) => propose(Verb::LandHo(name)),
                (Some(Toc::Landfall), TileState::Explored | TileState::Illegal) => {
                    propose(Verb::Landfall(name))
                }
                _ => {}
            }
        }
    }

    fn on_the_main<'a>(&'a self, ship: &Ship, at: &Name, propose: &mut impl FnMut(Verb<'a>)) {
        let beside = |(name, tile): (&'a Name, &'a Tile)| {
            if tile.state == TileState::Unexplored {
                return propose(Verb::Explore(name));
            }
            propose(Verb::Move(name));
            if tile.treasure {
                propose(Verb::SendParty(name));
            }
        };
        self.each_beside(at, beside);
        if ship.this_turn.battle {
            propose(Verb::BattleResult);
        }
        if self.tile(at).is_some_and(|tile| tile.treasure) {
            propose(Verb::LoadTreasure);
        }
        if ship.party.is_some() {
            propose(Verb::ReturnParty);
        }
        if let Some(short) = self.cards_short(&ship.player) {
            propose(Verb::Refill(short));
        }
        propose(Verb::SailHome);
    }

    /// Visits the neighbours of a tile, in name order.
    pub(super) fn each_beside<'a>(&'a self, at: &Name, visit: impl FnMut((&'a Name, &'a Tile))) {
        match self.facts.around(at) {
            Some(around) => around
                .iter()
                .filter_map(|name| Some((name, self.tile(name)?)))
                .for_each(visit),
            None => self
                .tiles()
                .filter(|(name, _)| self.facts.adjacent(at, name))
                .for_each(visit),
        }
    }

    fn undoing<'a>(&self, ship: &Ship, propose: &mut impl FnMut(Verb<'a>)) {
        let bad_move = self.state.bad_move(ship).is_some();
        if self.state.bad_tile_used(ship).is_some() {
            propose(Verb::Undo(bad_move.then_some(true)));
        }
        if bad_move || ship.this_turn.redo == Some(Redo::Owed) {
            propose(Verb::Undo(Some(false)));
        }
    }
}

type Proposals<'a> = SmallVec<[Proposal<'a>; 32]>;

/// A step in a form that costs nothing to make.
#[derive(Clone, Copy)]
enum Proposal<'a> {
    Ship(Marker, Verb<'a>),
    EndTurn,
}

#[derive(Clone, Copy)]
enum Verb<'a> {
    LandHo(&'a Name),
    Landfall(&'a Name),
    Explore(&'a Name),
    Move(&'a Name),
    SendParty(&'a Name),
    BattleResult,
    LoadTreasure,
    ReturnParty,
    /// With the number of cards drawn.
    Refill(u32),
    SailHome,
    /// With whether the move is replayed.
    Undo(Option<bool>),
}

impl Proposal<'_> {
    fn choice(self) -> Choice {
        let Self::Ship(ship, verb) = self else {
            return Choice::Certain(Action::EndTurn);
        };
        let reveals = Face::SEA;
        Choice::Certain(match verb {
            Verb::LandHo(tile) => Action::LandHo {
                ship,
                tile: tile.clone(),
                reveals,
            },
            Verb::Landfall(tile) => Action::Landfall {
                ship,
                tile: tile.clone(),
            },
            Verb::Explore(tile) => Action::Explore {
                ship,
                tile: tile.clone(),
                reveals,
            },
            Verb::Move(tile) => Action::Move {
                ship,
                path: vec![tile.clone()],
            },
            Verb::SendParty(tile) => Action::SendParty {
                ship,
                tile: tile.clone(),
            },
            Verb::BattleResult => Action::BattleResult {
                ship,
                sunk: Vec::new(),
                fort: None,
            },
            Verb::LoadTreasure => Action::LoadTreasure { ship, owner: None },
            Verb::ReturnParty => Action::ReturnParty {
                ship,
                empty_handed: false,
            },
            Verb::Refill(cards) => Action::Refill {
                ship,
                draws: Some(vec![Card::Functional; cards as usize]),
            },
            Verb::SailHome => Action::SailHome { ship },
            Verb::Undo(replay) => Action::UndoMove { ship, replay },
        })
    }
}
