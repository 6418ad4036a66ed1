//! Builds, walks and frees binary trees.

use std::hint::black_box;

use super::{Iteration, checksum};

struct Tree {
    value: u64,
    children: Option<(Box<Tree>, Box<Tree>)>,
}

impl Tree {
    fn grow(depth: u32, value: u64) -> Box<Self> {
        let children = (depth > 0)
            .then(|| (Self::grow(depth - 1, 2 * value), Self::grow(depth - 1, 2 * value + 1)));
        Box::new(Self { value, children })
    }

    fn sum(&self) -> u64 {
        self.value + self.children.as_ref().map_or(0, |(left, right)| left.sum() + right.sum())
    }
}

pub fn prepare() -> Iteration {
    Box::new(|| {
        checksum((0..60).map(|round| black_box(Tree::grow(6 + round % 10, round.into())).sum()))
    })
}
