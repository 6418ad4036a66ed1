use std::sync::Arc;

use futures::future::join_all;
use futures::stream::BoxStream;
use futures::{FutureExt, StreamExt};

use crate::{Refusal, nap, pause};

#[jvm::export]
pub trait Source {
    async fn load(&self, key: String) -> Result<String, Refusal>;

    async fn load_twice(&self, key: String) -> Result<String, Refusal> {
        Ok(self.load(key.clone()).await? + &self.load(key).await?)
    }
}

#[jvm::export]
pub async fn load_all(source: Arc<dyn Source>, keys: Vec<String>) -> Vec<String> {
    let loaded = join_all(keys.into_iter().map(|key| source.load_twice(key))).await;
    loaded.into_iter().map(|it| it.unwrap_or_else(|refusal| refusal.to_string())).collect()
}

/// Drops the call if it takes longer than the nap.
#[jvm::export]
pub async fn load_in_time(source: impl Source, millis: i64) -> Option<String> {
    futures::select! {
        loaded = source.load("slow".into()).fuse() => loaded.ok(),
        () = nap(millis).fuse() => None,
    }
}

#[jvm::export]
pub struct Echo(());

#[jvm::export]
impl Echo {
    pub fn new() -> Self {
        Self(())
    }
}

#[jvm::export]
impl Source for Echo {
    async fn load(&self, key: String) -> Result<String, Refusal> {
        pause().await;
        Ok(key)
    }
}

#[jvm::export]
#[async_trait::async_trait]
pub trait Feed: Send + Sync {
    async fn size(&self) -> u32;

    fn entries(&self) -> BoxStream<'static, String>;
}

#[jvm::export]
pub async fn read_feed(feed: &dyn Feed) -> Vec<String> {
    feed.entries().take(feed.size().await as usize).collect().await
}

#[jvm::export]
pub async fn apply_twice<F, Later>(step: F, value: i32) -> i32
where
    F: Fn(i32) -> Later + Send + Sync,
    Later: Future<Output = i32> + Send,
{
    step(step(value).await).await
}

#[jvm::export]
pub async fn each_word(text: String, action: impl AsyncFn(String)) {
    for word in text.split(' ') {
        action(word.into()).await;
    }
}

/// Calls `name` before a pause and after it.
#[jvm::export]
pub async fn polled_on(name: impl Fn() -> String + Send + Sync) -> Vec<String> {
    let first = name();
    nap(1).await;
    vec![first, name()]
}
