//! One of everything that is asynchronous. The Java and Kotlin tests beside it are the callers.

mod callbacks;
mod census;
mod gates;
mod objects;
mod streams;

use std::future::{self, Future};
use std::task::Poll;
use std::time::Duration;
use std::{fmt, thread};

use futures::channel::{mpsc, oneshot};
use futures::future::{BoxFuture, join_all};
use futures::{FutureExt, SinkExt, StreamExt};

use crate::census::Witness;

/// Gives up the thread once.
async fn pause() {
    let mut has_paused = false;
    future::poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await
}

#[jvm::export]
pub async fn ready(value: i32) -> i32 {
    value
}

#[jvm::export]
pub async fn reverse_later(values: &mut [i32]) {
    pause().await;
    values.reverse();
}

#[jvm::export]
pub async fn nap(millis: i64) {
    let _witness = Witness::new();
    jvm::sleep(Duration::from_millis(millis as u64)).await;
}

#[jvm::export]
pub async fn joined_later(words: &[String], glue: &str) -> String {
    jvm::sleep(Duration::from_millis(2)).await;
    words.join(glue)
}

#[jvm::export]
pub async fn unsigned_later(value: u32) -> u64 {
    pause().await;
    u64::MAX - u64::from(value)
}

#[jvm::export]
pub async fn maybe_later(text: Option<String>) -> Option<String> {
    pause().await;
    text
}

#[jvm::export]
pub fn from_a_thread(value: i64) -> impl Future<Output = i64> + Send {
    let (sender, receiver) = oneshot::channel();
    thread::spawn(move || sender.send(value));
    receiver.map(Result::unwrap)
}

#[jvm::export]
pub fn boxed(value: i32) -> BoxFuture<'static, i32> {
    pause().map(move |()| value).boxed()
}

#[jvm::export]
pub async fn plus_one(future: impl Future<Output = i32> + Send) -> i32 {
    future.await + 1
}

#[jvm::export]
#[derive(Debug)]
pub struct Refusal {
    pub code: i32,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "refused with {}", self.code)
    }
}

#[jvm::export]
pub async fn refuse(code: i32, pauses: bool) -> Result<i32, Refusal> {
    if pauses {
        pause().await;
    }
    if code == 0 { Ok(0) } else { Err(Refusal { code }) }
}

#[jvm::export]
pub async fn explode(pauses: bool) -> i32 {
    let _witness = Witness::new();
    if pauses {
        pause().await;
    }
    panic!("boom");
}

/// Producers that `jvm::spawn` runs, and a bounded channel of the `futures` crate.
#[jvm::export]
pub async fn sum_of_spawned(producers: i64, each: i64) -> i64 {
    let (sender, receiver) = mpsc::channel(1);
    let handles = Vec::from_iter((0..producers).map(|_| {
        let mut sender = sender.clone();
        jvm::spawn(async move {
            for value in 1..=each {
                sender.send(value).await.unwrap();
            }
        })
    }));
    drop(sender);
    let sum = receiver.fold(0, |sum, value| future::ready(sum + value));
    futures::join!(sum, join_all(handles)).0
}

#[jvm::export]
pub fn blocking_sum(producers: i64, each: i64) -> i64 {
    jvm::block_on(sum_of_spawned(producers, each))
}

/// Whether the nap of an hour lost to that of a millisecond.
#[jvm::export]
pub async fn short_nap_wins() -> bool {
    futures::select! {
        () = nap(3_600_000).fuse() => false,
        () = nap(1).fuse() => true,
    }
}

#[jvm::export]
pub async fn abort_spawned() {
    let (sender, receiver) = oneshot::channel::<()>();
    let handle = jvm::spawn(async move {
        let _sender = sender;
        nap(3_600_000).await;
    });
    pause().await;
    handle.abort();
    receiver.await.unwrap_err();
}

#[jvm::export]
pub async fn join_panicking() {
    jvm::spawn(explode(true)).await;
}
