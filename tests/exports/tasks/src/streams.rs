use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use futures::stream::{self, BoxStream};
use futures::{Stream, StreamExt};

use crate::census::Witness;
use crate::{Refusal, nap, pause};

static MADE: AtomicI32 = AtomicI32::new(0);

/// How many items [`naturals`] has made since the last time that this was asked.
#[jvm::export]
pub fn take_count_made() -> i32 {
    MADE.swap(0, SeqCst)
}

#[jvm::export]
pub fn naturals() -> impl Stream<Item = i32> + Send {
    stream::unfold((0, Witness::new()), |(next, witness)| async move {
        if next % 2 == 1 {
            pause().await;
        }
        MADE.fetch_add(1, SeqCst);
        Some((next, (next + 1, witness)))
    })
}

#[jvm::export]
pub fn up_to(limit: u32) -> BoxStream<'static, u32> {
    stream::iter(0..limit).boxed()
}

#[jvm::export]
pub fn refusing_third() -> impl Stream<Item = Result<i32, Refusal>> + Send {
    naturals().map(|code| if code == 2 { Err(Refusal { code }) } else { Ok(code) })
}

#[jvm::export]
pub fn silent() -> impl Stream<Item = ()> + Send {
    stream::once(nap(3_600_000))
}

#[jvm::export]
pub async fn first_of(items: impl Stream<Item = String> + Send, count: usize) -> Vec<String> {
    items.take(count).collect().await
}
