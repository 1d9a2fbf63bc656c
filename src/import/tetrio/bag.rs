//! TETR.IO's random numbers, and the pieces that it deals from them.

use std::collections::VecDeque;

use super::rules::Rules;
use crate::Tetromino::{self, I, J, L, O, S, T, Z};

const PIECES: [Tetromino; 7] = [Z, L, O, S, I, J, T];

/// The Park-Miller generator.
#[derive(Clone)]
pub(super) struct Random(u64);

impl Random {
    const MODULUS: u64 = 2_147_483_647;

    pub(super) fn new(seed: u32) -> Self {
        Self(if seed == 0 { Self::MODULUS - 1 } else { seed.into() })
    }

    /// A number from 0 up to 1.
    pub(super) fn fraction(&mut self) -> f64 {
        self.0 = self.0 * 16807 % Self::MODULUS;
        (self.0 - 1) as f64 / (Self::MODULUS - 1) as f64
    }

    pub(super) fn below(&mut self, limit: usize) -> usize {
        (self.fraction() * limit as f64) as usize
    }

    fn shuffled(&mut self, mut pieces: Vec<Tetromino>) -> Vec<Tetromino> {
        for last in (1..pieces.len()).rev() {
            pieces.swap(last, self.below(last + 1));
        }
        pieces
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BagKind {
    /// This many of each piece, and this many more at random.
    Bag {
        copies: usize,
        extras: usize,
    },
    Pairs,
    Classic,
    Random,
}

impl BagKind {
    pub(super) const SEVEN: Self = Self::Bag { copies: 1, extras: 0 };
    pub(super) const NAMES: [(&str, Self); 8] = [
        ("7-bag", Self::SEVEN),
        ("7bag", Self::SEVEN),
        ("14-bag", Self::Bag { copies: 2, extras: 0 }),
        ("7+1-bag", Self::Bag { copies: 1, extras: 1 }),
        ("7+2-bag", Self::Bag { copies: 1, extras: 2 }),
        ("pairs", Self::Pairs),
        ("classic", Self::Classic),
        ("total mayhem", Self::Random),
    ];
}

#[derive(Clone)]
pub(super) struct Bag {
    kind: BagKind,
    /// Timed garbage draws its holes from this too, so it matters when the queue is filled.
    pub random: Random,
    queue: VecDeque<Tetromino>,
    pub dealt: Vec<Tetromino>,
}

impl Bag {
    const SHORTEST_QUEUE: usize = 7;

    pub(super) fn new(rules: &Rules) -> Self {
        let random = Random::new(rules.seed);
        let mut bag = Self { kind: rules.bag, random, queue: VecDeque::new(), dealt: Vec::new() };
        bag.fill();
        if rules.opens_flat {
            let first_flat = bag.queue.iter().position(|piece| ![S, Z, O].contains(piece));
            bag.queue.rotate_left(first_flat.unwrap_or(0));
        }
        bag
    }

    pub(super) fn deal(&mut self) -> Tetromino {
        self.fill();
        let piece = self.queue.pop_front().expect("the queue has just been filled");
        self.dealt.push(piece);
        piece
    }

    fn fill(&mut self) {
        while self.queue.len() < Self::SHORTEST_QUEUE {
            let random = &mut self.random;
            let pieces = match self.kind {
                BagKind::Bag { copies, extras } => {
                    let mut pieces = PIECES.repeat(copies);
                    pieces.extend((0..extras).map(|_| PIECES[random.below(7)]));
                    random.shuffled(pieces)
                }
                BagKind::Pairs => {
                    let order = random.shuffled(PIECES.into());
                    random.shuffled([[order[0]; 3], [order[1]; 3]].concat())
                }
                BagKind::Classic => {
                    let first =
                        PIECES.get(random.below(8)).filter(|&it| Some(it) != self.queue.back());
                    vec![*first.unwrap_or_else(|| &PIECES[random.below(7)])]
                }
                BagKind::Random => vec![PIECES[random.below(7)]],
            };
            self.queue.extend(pieces);
        }
    }
}
