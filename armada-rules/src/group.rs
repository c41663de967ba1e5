//! A list of pieces that needs no allocation while it is short, as most are.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use crate::state::Piece;

const FEW: usize = 6;

pub(crate) struct Group<'a> {
    few: [&'a Piece; FEW],
    count: usize,
    /// All of them, once there are more than a few.
    many: Vec<&'a Piece>,
}

impl<'a> Group<'a> {
    #[inline]
    pub fn new() -> Self {
        Self {
            few: [&Piece::BLANK; FEW],
            count: 0,
            many: Vec::new(),
        }
    }

    #[inline]
    pub fn push(&mut self, piece: &'a Piece) {
        match self.few.get_mut(self.count) {
            Some(cell) => *cell = piece,
            None => self.spill(piece),
        }
        self.count += 1;
    }

    #[inline(never)]
    fn spill(&mut self, piece: &'a Piece) {
        if self.many.is_empty() {
            self.many = Vec::with_capacity(16 * FEW);
            self.many.extend_from_slice(&self.few);
        }
        self.many.push(piece);
    }

    pub fn retain(&mut self, keep: impl FnMut(&&'a Piece) -> bool) {
        *self = self.iter().copied().filter(keep).collect();
    }
}

impl Default for Group<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Deref for Group<'a> {
    type Target = [&'a Piece];

    #[inline]
    fn deref(&self) -> &Self::Target {
        self.few.get(..self.count).unwrap_or(&self.many)
    }
}

impl DerefMut for Group<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.few.get_mut(..self.count).unwrap_or(&mut self.many)
    }
}

impl<'a> Extend<&'a Piece> for Group<'a> {
    #[inline]
    fn extend<I: IntoIterator<Item = &'a Piece>>(&mut self, pieces: I) {
        pieces.into_iter().for_each(|piece| self.push(piece));
    }
}

impl<'g, 'a> Extend<&'g &'a Piece> for Group<'a> {
    fn extend<I: IntoIterator<Item = &'g &'a Piece>>(&mut self, pieces: I) {
        self.extend(pieces.into_iter().copied());
    }
}

impl<'a> FromIterator<&'a Piece> for Group<'a> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = &'a Piece>>(pieces: I) -> Self {
        let mut group = Self::new();
        group.extend(pieces);
        group
    }
}

impl<'g, 'a> IntoIterator for &'g Group<'a> {
    type Item = &'g &'a Piece;
    type IntoIter = core::slice::Iter<'g, &'a Piece>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> IntoIterator for Group<'a> {
    type Item = &'a Piece;
    type IntoIter = Members<'a>;

    fn into_iter(self) -> Members<'a> {
        Members {
            group: self,
            next: 0,
        }
    }
}

pub(crate) struct Members<'a> {
    group: Group<'a>,
    next: usize,
}

impl<'a> Iterator for Members<'a> {
    type Item = &'a Piece;

    #[inline]
    fn next(&mut self) -> Option<&'a Piece> {
        let piece = *self.group.get(self.next)?;
        self.next += 1;
        Some(piece)
    }
}
