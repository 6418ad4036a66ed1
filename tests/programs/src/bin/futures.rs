//! Async functions on an executor written by hand.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};

use programs::{Noisy, catch, show, silence_panics};

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    let (mut future, waker) = (pin!(future), Waker::from(Arc::new(Unpark(thread::current()))));
    loop {
        match future.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(value) => return value,
            Poll::Pending => thread::park(),
        }
    }
}

/// Suspends once, and has another thread wake the task.
async fn pause() {
    let mut paused = false;
    std::future::poll_fn(|context| {
        if std::mem::replace(&mut paused, true) {
            return Poll::Ready(());
        }
        let waker = context.waker().clone();
        thread::spawn(|| waker.wake());
        Poll::Pending
    })
    .await
}

async fn count(name: &'static str, turns: usize) -> u128 {
    let _guard = Noisy(name);
    let mut history = [1u128; 8];
    for (turn, slot) in history.iter_mut().enumerate().take(turns) {
        println!("{name} turn {turn}");
        pause().await;
        *slot <<= 20 * turn;
    }
    history.iter().sum()
}

async fn fibonacci(n: u32) -> u64 {
    if n < 2 {
        pause().await;
        return n.into();
    }
    Box::pin(fibonacci(n - 1)).await + Box::pin(fibonacci(n - 2)).await
}

async fn twice(action: impl AsyncFn(u32) -> u64) -> (u64, u64) {
    (action(3).await, action(7).await)
}

fn main() {
    let mut tasks: Vec<Pin<Box<dyn Future<Output = u128>>>> =
        vec![Box::pin(count("a", 2)), Box::pin(count("b", 4)), Box::pin(count("cancelled", 7))];
    let mut context = Context::from_waker(Waker::noop());
    while tasks.len() > 1 {
        tasks.retain_mut(|task| {
            task.as_mut().poll(&mut context).map(|sum| println!("done with {sum}")).is_pending()
        });
    }
    drop(tasks);
    show!(block_on(twice(async |n| fibonacci(n).await + 1)));

    silence_panics();
    let mut failing = pin!(async {
        let _held = Noisy("held across an await");
        u8::try_from(count("before the panic", 2).await).expect("too large")
    });
    show!(catch(|| block_on(failing.as_mut())), catch(|| block_on(failing.as_mut())));
}
