//! Loops with several entries, which is what an `async` loop is when it resumes: a small one, and a
//! huge state machine.
//@ opt-levels: all

use std::hint::black_box;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use programs::each;

include!(concat!(env!("OUT_DIR"), "/state_machine.rs"));

/// Suspends once if it holds true.
struct Pause(bool);

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        if std::mem::take(&mut self.0) { Poll::Pending } else { Poll::Ready(()) }
    }
}

/// The future's result, and how often it suspended.
fn finish<T>(future: impl Future<Output = T>) -> (T, u32) {
    let mut future: Pin<&mut dyn Future<Output = T>> = pin!(future);
    let mut suspensions = 0;
    loop {
        match black_box(future.as_mut()).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return (result, suspensions),
            Poll::Pending => suspensions += 1,
        }
    }
}

async fn nested_loops(mut value: u32) -> u32 {
    let mut trail = 0u32;
    while value > 3 {
        Pause(value & 1 == 0).await;
        for step in 0..value % 5 {
            trail = trail.wrapping_mul(5).wrapping_add(value ^ step);
            Pause(trail & 2 == 0).await;
        }
        value -= value / 4;
        Pause(value & 4 == 0).await;
    }
    trail
}

fn main() {
    each("nested loops", &[0, 5, 1000, u32::MAX], |digest, value| {
        digest.add(finish(nested_loops(value)))
    });
    let states: Vec<u32> = (0..605).collect();
    each("from each state", &states, |digest, state| {
        digest.add(finish(state_machine(state, state.into(), 20)))
    });
    each("long runs", &[0, 299], |digest, state| {
        digest.add(finish(state_machine(state, 7, 500_000)))
    });
}
