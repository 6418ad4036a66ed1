//! Rust schedules the downloads and retries them. Kotlin supplies the transport.

use std::sync::Arc;
use std::time::Duration;

use futures::{Stream, StreamExt, stream};

#[jvm::export]
pub trait Transport {
    /// An exception counts as a failed attempt.
    async fn get(&self, url: String) -> jvm::Result<String>;
}

#[jvm::export]
pub enum Download {
    Page { url: String, words: u32, attempts: u32 },
    Failure { url: String, reason: String },
}

#[jvm::export]
pub struct Downloader {
    transport: Arc<dyn Transport>,
    attempts: u32,
}

#[jvm::export]
impl Downloader {
    pub fn new(transport: Arc<dyn Transport>, attempts: u32) -> Self {
        Self { transport, attempts }
    }

    pub async fn fetch(&self, url: String) -> Download {
        let mut attempts = 1;
        loop {
            match self.transport.get(url.clone()).await {
                Ok(page) => {
                    let words = page.split_whitespace().count() as u32;
                    return Download::Page { url, words, attempts };
                }
                Err(error) if attempts >= self.attempts => {
                    return Download::Failure { url, reason: error.to_string() };
                }
                Err(_) => jvm::sleep(Duration::from_millis(5 << attempts.min(8))).await,
            }
            attempts += 1;
        }
    }

    /// The downloads in the order of `urls`, with at most `at_once` under way.
    pub fn fetch_all(
        &self,
        urls: Vec<String>,
        at_once: i32,
    ) -> impl Stream<Item = Download> + Send {
        stream::iter(urls).map(|url| self.fetch(url)).buffered(at_once.max(1) as usize)
    }
}
