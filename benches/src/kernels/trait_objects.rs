//! Evaluates an expression tree whose nodes are trait objects of five types.

use fastrand::Rng;

use super::{Iteration, checksum};
use crate::inputs;

trait Expression {
    fn evaluate(&self, input: u64) -> u64;
}

struct Input;
struct Constant(u64);
struct Binary<F>(Box<dyn Expression>, Box<dyn Expression>, F);

impl Expression for Input {
    fn evaluate(&self, input: u64) -> u64 {
        input
    }
}

impl Expression for Constant {
    fn evaluate(&self, _: u64) -> u64 {
        self.0
    }
}

impl<F: Fn(u64, u64) -> u64> Expression for Binary<F> {
    fn evaluate(&self, input: u64) -> u64 {
        self.2(self.0.evaluate(input), self.1.evaluate(input))
    }
}

fn grow(rng: &mut Rng, depth: u32) -> Box<dyn Expression> {
    if depth == 0 {
        return if rng.bool() { Box::new(Input) } else { Box::new(Constant(rng.u64(..))) };
    }
    let (left, right) = (grow(rng, depth - 1), grow(rng, depth - 1));
    match rng.u8(..3) {
        0 => Box::new(Binary(left, right, u64::wrapping_add)),
        1 => Box::new(Binary(left, right, u64::wrapping_mul)),
        _ => Box::new(Binary(left, right, |a: u64, b: u64| a ^ b.rotate_left(17))),
    }
}

pub fn prepare() -> Iteration {
    let expression = grow(&mut inputs::rng(), 8);
    Box::new(move || checksum((0..15_000).map(|input| expression.evaluate(input))))
}
