//! Blocks of many sizes and alignments, grown, shrunk and freed by other threads.

use std::alloc::{self, Layout};
use std::hint::black_box;
use std::sync::mpsc;
use std::thread;

use programs::{Rng, show};

/// Memory filled with one byte, which shows any overlap with another block.
struct Block {
    start: *mut u8,
    layout: Layout,
    fill: u8,
}

// SAFETY: a block owns its memory.
unsafe impl Send for Block {}

impl Block {
    fn new(rng: &mut Rng) -> Self {
        let alignment = if rng.below(8) == 0 { 1 << rng.below(14) } else { 8 };
        let layout = Layout::from_size_align(random_size(rng), alignment).unwrap();
        // SAFETY: the size is not zero.
        let mut block = Self { start: unsafe { alloc::alloc_zeroed(layout) }, layout, fill: 0 };
        block.check(layout.size());
        block.refill(rng);
        block
    }

    fn resize(&mut self, rng: &mut Rng) {
        let (old_size, size) = (self.layout.size(), random_size(rng));
        // SAFETY: the block was allocated with this layout, and the size is not zero.
        self.start = unsafe { alloc::realloc(self.start, self.layout, size) };
        self.layout = Layout::from_size_align(size, self.layout.align()).unwrap();
        self.check(size.min(old_size));
        self.refill(rng);
    }

    fn refill(&mut self, rng: &mut Rng) {
        self.fill = rng.word() as u8 | 1;
        // SAFETY: the block is this long.
        unsafe { self.start.write_bytes(self.fill, self.layout.size()) };
    }

    fn check(&self, length: usize) {
        assert!(
            !self.start.is_null()
                && black_box(self.start).addr().is_multiple_of(self.layout.align())
        );
        // SAFETY: the caller gives a length that is initialised.
        let bytes = unsafe { std::slice::from_raw_parts(black_box(self.start), length) };
        assert!(
            bytes[0] == self.fill && bytes[1..] == bytes[..length - 1],
            "a block of {:?} is damaged",
            self.layout
        );
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        self.check(self.layout.size());
        // SAFETY: the block was allocated with this layout.
        unsafe { alloc::dealloc(self.start, self.layout) };
    }
}

fn random_size(rng: &mut Rng) -> usize {
    let bits = if rng.below(100) == 0 { 22 } else { rng.below(14) };
    1 + rng.below(1 << bits)
}

/// Returns the bytes that this thread freed for its neighbour.
fn churn(seed: u64, next: mpsc::Sender<Block>, inbox: mpsc::Receiver<Block>) -> usize {
    let mut rng = Rng::new(seed);
    let mut blocks: Vec<Block> = (0..200).map(|_| Block::new(&mut rng)).collect();
    let mut received = 0;
    for _ in 0..6000 {
        let slot = &mut blocks[rng.below(200)];
        match rng.below(3) {
            0 => slot.resize(&mut rng),
            1 => *slot = Block::new(&mut rng),
            _ => next.send(std::mem::replace(slot, Block::new(&mut rng))).unwrap(),
        }
        received += inbox.try_iter().map(|block| block.layout.size()).sum::<usize>();
    }
    drop(next);
    received + inbox.iter().map(|block| block.layout.size()).sum::<usize>()
}

fn main() {
    let (mut senders, inboxes): (Vec<_>, Vec<_>) = (0..4).map(|_| mpsc::channel()).unzip();
    senders.rotate_left(1);
    let ring = senders.into_iter().zip(inboxes).zip(0..);
    let workers: Vec<_> =
        ring.map(|((next, inbox), seed)| thread::spawn(move || churn(seed, next, inbox))).collect();
    show!(workers.into_iter().map(|worker| worker.join().unwrap()).collect::<Vec<_>>());

    let orphans: Vec<Block> = (0..100)
        .map(|seed| thread::spawn(move || Block::new(&mut Rng::new(seed))).join().unwrap())
        .collect();
    show!(orphans.into_iter().map(|block| block.layout.size()).sum::<usize>());

    let mut grown = Vec::new();
    (0..black_box(2_000_000u64)).for_each(|number| grown.push(number));
    grown.truncate(1000);
    grown.shrink_to_fit();
    show!(grown.iter().sum::<u64>());
    for round in 0..4 {
        let mut large = black_box(vec![0u8; 100 << 20]);
        show!(large.iter().step_by(1 << 20).any(|&byte| byte != 0));
        large.iter_mut().step_by(1 << 20).for_each(|byte| *byte = round + 1);
        black_box(large);
    }
}
