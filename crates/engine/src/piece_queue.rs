//! Chooses one player's coming pieces.

use std::collections::VecDeque;

use crate::checksum::{Checksum, list, record};
use crate::lehmer::Lehmer;
use crate::piece::Dealt;
use crate::rng::{Rng, Stream};
use crate::rulebook::Rulebook;
use crate::rules::{Randomiser, SpawnColumn};

/// The cartridge's orientation numbers for T J Z O S L I, which its second draw adds.
const NES_IDS: [usize; 7] = [2, 7, 8, 10, 11, 14, 18];
/// The order of a Lehmer bag before it is shuffled. Other letters follow these.
const LEHMER_ORDER: &str = "ZLOSIJT";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PieceQueue {
    /// Unless the deal is finite, never empty and at least as long as the previews.
    coming: VecDeque<Dealt>,
    pieces: Rng,
    poses: Rng,
    /// What is left of the bag, or the last kinds drawn.
    memory: Vec<Option<u8>>,
    drawn: u64,
    lehmer: Option<Lehmer>,
}

impl PieceQueue {
    /// Queues with the same `seed` and `seat` deal alike. `first` comes before any draw.
    pub fn new(book: &Rulebook, seed: u64, seat: usize, first: &[u8]) -> Self {
        let deal = &book.rules.deal;
        let memory = match deal.randomiser {
            Randomiser::History => deal.history.chars().map(|c| book.kind_of(c)).collect(),
            _ => Vec::new(),
        };
        let mut queue = Self {
            coming: VecDeque::new(),
            pieces: Rng::new(seed, Stream::Pieces { seat }),
            poses: Rng::new(seed, Stream::Poses { seat }),
            memory,
            drawn: 0,
            lehmer: (deal.randomiser == Randomiser::LehmerBag).then(|| Lehmer::new(seed)),
        };
        for &kind in first {
            queue.enqueue(book, kind);
        }
        queue.refill(book);
        queue
    }

    pub fn coming(&self) -> impl Iterator<Item = Dealt> {
        self.coming.iter().copied()
    }

    pub fn peek(&self) -> Option<Dealt> {
        self.coming.front().copied()
    }

    pub fn take(&mut self, book: &Rulebook) -> Option<Dealt> {
        let dealt = self.coming.pop_front();
        self.refill(book);
        dealt
    }

    fn refill(&mut self, book: &Rulebook) {
        let deal = &book.rules.deal;
        while !deal.finite && self.coming.len() < deal.previews.max(1) as usize {
            self.drawn += 1;
            let kind = match deal.randomiser {
                Randomiser::Bag => self.draw_from_bag(book.kind_count(), deal.copies),
                Randomiser::LehmerBag => self.draw_from_lehmer_bag(book),
                Randomiser::Uniform => self.pieces.below(book.kind_count()) as u8,
                Randomiser::Nes => self.draw_nes(book.kind_count()),
                Randomiser::History => self.draw_against_history(book),
            };
            self.enqueue(book, kind);
        }
    }

    fn enqueue(&mut self, book: &Rulebook, kind: u8) {
        let spawn = &book.rules.spawn;
        let mut roll = |wanted, bound| if wanted { self.poses.below(bound) as u8 } else { 0 };
        let facing = roll(spawn.random_turn, book.facings(kind));
        let column = roll(spawn.column == SpawnColumn::Random, book.rules.well.width as usize);
        self.coming.push_back(Dealt { kind, facing, column });
    }

    fn draw_from_bag(&mut self, kinds: usize, copies: u32) -> u8 {
        if self.memory.is_empty() {
            self.memory.extend((0..copies).flat_map(|_| 0..kinds as u8).map(Some));
            self.pieces.shuffle(&mut self.memory);
        }
        self.memory.pop().flatten().expect("the bag was just filled")
    }

    fn draw_from_lehmer_bag(&mut self, book: &Rulebook) -> u8 {
        if let Some(lehmer) = self.lehmer.as_mut().filter(|_| self.memory.is_empty()) {
            let letter = |&kind: &u8| book.rules.pieces[usize::from(kind)].letter;
            let mut bag = Vec::from_iter(0..book.kind_count() as u8);
            bag.sort_by_key(|kind| LEHMER_ORDER.find(letter(kind)).unwrap_or(usize::MAX));
            for last in (1..bag.len()).rev() {
                bag.swap(last, lehmer.below(last as u32 + 1) as usize);
            }
            if self.drawn == 1 {
                let first =
                    bag.iter().position(|kind| book.rules.deal.first.contains(letter(kind)));
                bag.rotate_left(first.unwrap_or(0));
            }
            self.memory.extend(bag.into_iter().rev().map(Some));
        }
        self.memory.pop().flatten().expect("the bag was just filled")
    }

    fn draw_nes(&mut self, kinds: usize) -> u8 {
        let previous = self.memory.pop().flatten().map(usize::from);
        let mut kind = (self.pieces.below(256) + (self.drawn % 256) as usize) % (kinds + 1);
        if kind == kinds || Some(kind) == previous {
            let id = previous.map_or(0, |kind| NES_IDS.get(kind).copied().unwrap_or(kind));
            kind = (self.pieces.below(256) % (kinds + 1) + id) % kinds;
        }
        self.memory.push(Some(kind as u8));
        kind as u8
    }

    fn draw_against_history(&mut self, book: &Rulebook) -> u8 {
        let deal = &book.rules.deal;
        let openers: Vec<u8> = match self.drawn {
            1 => deal.first.chars().filter_map(|letter| book.kind_of(letter)).collect(),
            _ => Vec::new(),
        };
        let mut kind = 0;
        if openers.is_empty() {
            for _ in 0..deal.tries {
                kind = self.pieces.below(book.kind_count()) as u8;
                if !self.memory.contains(&Some(kind)) {
                    break;
                }
            }
        } else {
            kind = openers[self.pieces.below(openers.len())];
        }
        self.memory.push(Some(kind));
        self.memory.remove(0);
        kind
    }
}

impl Checksum for PieceQueue {
    fn checksum(&self) -> u64 {
        let Self { coming, pieces, poses, memory, drawn, lehmer } = self;
        record(&[&list(coming.iter()), pieces, poses, memory, drawn, lehmer])
    }
}
