//! Records at a level that the host has turned off.

#[jvm::export]
pub fn log_many(count: i32) {
    (0..count).for_each(|number| log::debug!("{number}"));
}

#[jvm::export]
pub fn trace_many(count: i32) {
    (0..count).for_each(|number| tracing::debug!(number));
}
