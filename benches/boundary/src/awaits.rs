use std::future;
use std::task::Poll;

#[jvm::export]
pub async fn ready(value: i32) -> i32 {
    value
}

/// Pending once, and woken at once, as Kotlin's `yield` is.
#[jvm::export]
pub async fn yielding(value: i32) -> i32 {
    let mut has_yielded = false;
    future::poll_fn(|context| {
        if std::mem::replace(&mut has_yielded, true) {
            return Poll::Ready(value);
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await
}
