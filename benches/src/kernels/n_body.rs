//! Moves bodies under gravity.

use std::array;

use super::{Iteration, checksum};
use crate::inputs;

const TIME_STEP: f64 = 0.001;

#[derive(Clone)]
struct Body {
    position: [f64; 3],
    velocity: [f64; 3],
    mass: f64,
}

fn advance(mut bodies: &mut [Body]) {
    while let Some((body, others)) = bodies.split_first_mut() {
        for other in others.iter_mut() {
            let offset: [f64; 3] =
                array::from_fn(|axis| body.position[axis] - other.position[axis]);
            let squared: f64 = offset.iter().map(|part| part * part).sum();
            let pull = TIME_STEP / (squared * squared.sqrt());
            for (axis, part) in offset.iter().enumerate() {
                body.velocity[axis] -= part * other.mass * pull;
                other.velocity[axis] += part * body.mass * pull;
            }
        }
        body.position =
            array::from_fn(|axis| body.position[axis] + TIME_STEP * body.velocity[axis]);
        bodies = others;
    }
}

pub fn prepare() -> Iteration {
    let mut rng = inputs::rng();
    let mut number = || f64::from(rng.i16(..)) / 3000.0;
    let body = |_| Body {
        position: array::from_fn(|_| number()),
        velocity: array::from_fn(|_| number()),
        mass: number().abs(),
    };
    let start: Vec<Body> = (0..10).map(body).collect();
    Box::new(move || {
        let mut bodies = start.clone();
        (0..100_000).for_each(|_| advance(&mut bodies));
        checksum(bodies.iter().flat_map(|body| body.position.map(f64::to_bits)))
    })
}
