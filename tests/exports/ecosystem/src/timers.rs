use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

#[jvm::export]
pub async fn sum_of_tasks(count: i32) -> i32 {
    let (sender, mut receiver) = mpsc::channel(4);
    for number in 1..=count {
        let sender = sender.clone();
        tokio::spawn(async move {
            sleep(Duration::from_millis(2)).await;
            sender.send(number).await
        });
    }
    drop(sender);
    let mut sum = 0;
    while let Some(number) = receiver.recv().await {
        // Here Java's threads poll, and no longer the caller's.
        sum += tokio::task::spawn_blocking(move || number).await.expect("it does not panic");
    }
    sum
}

#[jvm::export]
pub async fn in_time(work: impl Future<Output = i32> + Send, millis: i64) -> Option<i32> {
    timeout(Duration::from_millis(millis as u64), work).await.ok()
}

/// The timer is made before the first poll.
#[jvm::export]
pub fn nap(millis: i64) -> impl Future<Output = ()> {
    sleep(Duration::from_millis(millis as u64))
}

#[jvm::export]
pub fn blocking_sum() -> i32 {
    jvm::block_on(async { sum_of_tasks(2).await + jvm::spawn(sum_of_tasks(3)).await })
}
