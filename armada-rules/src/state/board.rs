//! The pieces, with an index by hex and by track.
//!
//! Hexes hash to chains that run through the pieces, and each track has a chain of its own. A chain
//! is kept in order of id, so that equal positions have equal indexes. Scanning all the pieces
//! instead nearly triples the cost of a step.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;

use crate::Hex;
use crate::state::{Id, NO_ID, Piece, Place};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pieces: Vec<Piece>,
    /// The first piece of each chain: those of the hexes, and then one for each track.
    heads: Vec<Id>,
    /// How many chains the hexes share. It is a power of two.
    hex_chains: usize,
}

/// How far a chain is followed from its head before it is taken for a crowd.
const SHORT_CHAIN: usize = 16;

/// The pieces in one hex.
#[derive(Clone)]
pub(crate) struct InHex<'a> {
    pieces: &'a [Piece],
    next: Id,
    hex: Hex,
}

impl<'a> Iterator for InHex<'a> {
    type Item = &'a Piece;

    #[inline]
    fn next(&mut self) -> Option<&'a Piece> {
        loop {
            let piece = self.pieces.get(usize::from(self.next))?;
            self.next = piece.next;
            if piece.hex() == Some(self.hex) {
                return Some(piece);
            }
        }
    }
}

impl Board {
    pub fn new(pieces: Vec<Piece>, tracks: usize) -> Self {
        let hex_chains = (pieces.len() * 2).next_power_of_two();
        let places: Vec<_> = pieces.iter().map(|piece| (piece.id, piece.place)).collect();
        let mut board = Self {
            pieces,
            heads: vec![NO_ID; hex_chains + tracks],
            hex_chains,
        };
        for &(id, place) in places.iter().rev() {
            board.link(id, place);
        }
        board
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The pieces, for changes that leave each in its hex.
    pub fn pieces_mut(&mut self) -> &mut [Piece] {
        &mut self.pieces
    }

    /// A piece, for a change that leaves it in its hex.
    pub fn piece_mut(&mut self, id: Id) -> Option<&mut Piece> {
        self.pieces.get_mut(usize::from(id))
    }

    #[inline]
    pub fn at(&self, hex: Hex) -> InHex<'_> {
        InHex {
            pieces: &self.pieces,
            next: self.head(self.hex_chain(hex)),
            hex,
        }
    }

    /// The pieces on a track.
    pub fn on_track(&self, slot: Id) -> impl Iterator<Item = &Piece> + Clone {
        let head = self.head(self.track_chain(slot));
        successors(self.piece(head), |piece| self.piece(piece.next))
    }

    /// Changes every piece in a hex, in a way that leaves it there.
    pub fn update_hex(&mut self, hex: Hex, change: impl Fn(&mut Piece)) {
        let mut id = self.at(hex).next;
        while let Some(piece) = self.piece_mut(id) {
            if piece.hex() == Some(hex) {
                change(piece);
            }
            id = piece.next;
        }
    }

    /// Puts a piece in another place, and returns it with the hex that it was in.
    #[inline(always)]
    pub fn relocate(&mut self, id: Id, place: Place) -> Option<(&mut Piece, Option<Hex>)> {
        let piece = self.piece_mut(id)?;
        let (from, left, previous, next) = (piece.hex(), piece.place, piece.previous, piece.next);
        (piece.place, piece.previous, piece.next) = (place, NO_ID, NO_ID);
        if let Some(chain) = self.chain(left) {
            self.join(chain, previous, next);
        }
        self.link(id, place);
        Some((self.piece_mut(id)?, from))
    }

    #[inline]
    fn piece(&self, id: Id) -> Option<&Piece> {
        self.pieces.get(usize::from(id))
    }

    #[inline]
    fn head(&self, chain: usize) -> Id {
        self.heads.get(chain).copied().unwrap_or(NO_ID)
    }

    #[inline]
    fn hex_chain(&self, hex: Hex) -> usize {
        super::scatter::chain_of(hex.code(), self.hex_chains)
    }

    fn track_chain(&self, slot: Id) -> usize {
        self.hex_chains + usize::from(slot)
    }

    #[inline(always)]
    fn chain(&self, place: Place) -> Option<usize> {
        match place {
            Place::Map(hex) => Some(self.hex_chain(hex)),
            Place::Track { slot, .. } => Some(self.track_chain(slot)),
            Place::OutOfPlay | Place::Eliminated => None,
        }
    }

    /// Makes one piece follow another. No piece stands for an end of the chain.
    #[inline(always)]
    fn join(&mut self, chain: usize, first: Id, second: Id) {
        if let Some(piece) = self.piece_mut(first) {
            piece.next = second;
        } else if let Some(head) = self.heads.get_mut(chain) {
            *head = second;
        }
        if let Some(piece) = self.piece_mut(second) {
            piece.previous = first;
        }
    }

    #[inline(always)]
    fn link(&mut self, id: Id, place: Place) {
        if let Some(chain) = self.chain(place) {
            let (previous, next) = self.gap_for(id, chain);
            self.join(chain, previous, id);
            self.join(chain, id, next);
        }
    }

    /// The two pieces of a chain between which this id belongs.
    #[inline(always)]
    fn gap_for(&self, id: Id, chain: usize) -> (Id, Id) {
        let (mut previous, mut next) = (NO_ID, self.head(chain));
        for _ in 0..SHORT_CHAIN {
            match self.piece(next) {
                Some(piece) if next < id => (previous, next) = (next, piece.next),
                _ => return (previous, next),
            }
        }
        self.gap_in_crowd(id, chain)
    }

    /// In a crowd, the piece before is found sooner by counting down from the id.
    #[cold]
    fn gap_in_crowd(&self, id: Id, chain: usize) -> (Id, Id) {
        let mut earlier = self.pieces.iter().take(id.into());
        let previous = earlier.rfind(|piece| self.chain(piece.place) == Some(chain));
        previous.map_or((NO_ID, self.head(chain)), |piece| (piece.id, piece.next))
    }
}
