//! The pieces, with an index by hex.
//!
//! Hexes hash to chains that run through the pieces. A chain is kept in order of id, so that equal
//! positions have equal indexes. Scanning all the pieces instead nearly triples the cost of a step.

use alloc::vec;
use alloc::vec::Vec;

use crate::Hex;
use crate::state::{Id, NO_ID, Piece, Place};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pieces: Vec<Piece>,
    /// The first piece of each chain. There are a power of two.
    heads: Vec<Id>,
}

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
    pub fn new(pieces: Vec<Piece>) -> Self {
        let heads = vec![NO_ID; (pieces.len() * 2).next_power_of_two()];
        let placed: Vec<_> = pieces
            .iter()
            .filter_map(|piece| Some((piece.id, piece.hex()?)))
            .collect();
        let mut board = Self { pieces, heads };
        for &(id, hex) in placed.iter().rev() {
            board.link(id, hex);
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
        let next = self.heads.get(self.chain(hex)).copied().unwrap_or(NO_ID);
        InHex {
            pieces: &self.pieces,
            next,
            hex,
        }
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
        let (from, next) = (piece.hex(), piece.next);
        (piece.place, piece.next) = (place, NO_ID);
        if let Some(link) = from.and_then(|hex| self.link_to(id, hex)) {
            *link = next;
        }
        if let Place::Map(hex) = place {
            self.link(id, hex);
        }
        Some((self.piece_mut(id)?, from))
    }

    #[inline]
    fn chain(&self, hex: Hex) -> usize {
        ((hex.code() * 40_503) >> 6) & (self.heads.len() - 1)
    }

    /// The link of a hex's chain that leads to this id, or to where it belongs.
    #[inline]
    fn link_to(&mut self, id: Id, hex: Hex) -> Option<&mut Id> {
        let chain = self.chain(hex);
        let head = self.heads.get_mut(chain)?;
        if *head >= id {
            return Some(head);
        }
        let mut at = usize::from(*head);
        while self.pieces.get(at)?.next < id {
            at = self.pieces.get(at)?.next.into();
        }
        Some(&mut self.pieces.get_mut(at)?.next)
    }

    #[inline]
    fn link(&mut self, id: Id, hex: Hex) {
        let next = self
            .link_to(id, hex)
            .map(|link| core::mem::replace(link, id));
        if let Some((piece, next)) = self.piece_mut(id).zip(next) {
            piece.next = next;
        }
    }
}
