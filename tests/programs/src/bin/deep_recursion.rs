//! Recursion a million deep, and frames of many sizes, on a thread with room for them.

use std::hint::black_box;

use programs::{catch, show, silence_panics};

const DEPTH: u64 = 1_000_000;

struct Link(Option<Box<Link>>);

impl Link {
    fn length(&self) -> u64 {
        self.0.as_ref().map_or(0, |next| black_box(next.length()) + 1)
    }
}

#[inline(never)]
fn with_frame<const N: usize>(depth: u64, outer: &[u8]) -> u64 {
    let mut frame = [depth as u8; N];
    frame[N - 1] = outer[0];
    let below = if depth == 0 { 0 } else { with_frame::<N>(depth - 1, black_box(&frame)) };
    let frame = black_box(&frame);
    below
        .wrapping_mul(3)
        .wrapping_add(u64::from(frame[0]) + u64::from(frame[N / 2]) + u64::from(frame[N - 1]))
}

#[inline(never)]
fn fails_at_the_bottom(depth: u64) -> u64 {
    assert!(depth > 0, "the bottom");
    black_box(fails_at_the_bottom(depth - 1)) + 1
}

fn recurse() {
    let list = (0..DEPTH).fold(Link(None), |next, _| Link(Some(Box::new(next))));
    show!(list.length());
    drop(list);
    show!(
        with_frame::<3>(DEPTH, &[1]),
        with_frame::<1000>(5000, &[2]),
        with_frame::<65_000>(40, &[3])
    );
    show!(
        with_frame::<65_536>(40, &[4]),
        with_frame::<3_000_000>(5, &[5]),
        with_frame::<1000>(5000, &[6])
    );
    show!(catch(|| fails_at_the_bottom(DEPTH / 10)));
}

fn main() {
    silence_panics();
    show!(with_frame::<100>(10_000, &[0]), with_frame::<1_000_000>(2, &[0]));
    std::thread::Builder::new().stack_size(1 << 30).spawn(recurse).unwrap().join().unwrap();
}
