use std::num::NonZero;

use lru::LruCache;

#[jvm::export]
pub struct Prices(LruCache<i64, i64>);

#[jvm::export]
impl Prices {
    pub fn new(capacity: NonZero<usize>) -> Self {
        Self(LruCache::new(capacity))
    }

    pub fn get(&mut self, key: i64) -> Option<i64> {
        self.0.get(&key).copied()
    }

    pub fn put(&mut self, key: i64, price: i64) {
        self.0.put(key, price);
    }
}
