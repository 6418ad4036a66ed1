//! The logger for the crate `log`.

use log::kv::{self, Key, Value, VisitSource};
use log::{LevelFilter, Log, Metadata, Record};

use super::Logger;

pub fn install() {
    if log::set_logger(&Host).is_ok() {
        log::set_max_level(LevelFilter::Trace);
    }
}

struct Host;

impl Log for Host {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        Logger::of(metadata.target()).is_enabled(metadata.level() as i32)
    }

    fn log(&self, record: &Record<'_>) {
        let logger = Logger::of(record.target());
        if logger.is_enabled(record.level() as i32) {
            write(logger, record);
        }
    }

    fn flush(&self) {}
}

#[inline(never)]
fn write(logger: &Logger, record: &Record<'_>) {
    let mut fields = Fields(Vec::new());
    // Only a source of the caller's own can fail, and the message is still worth having.
    _ = record.key_values().visit(&mut fields);
    logger.write(record.level() as i32, &record.args().to_string(), fields.0);
}

struct Fields(Vec<String>);

impl<'a> VisitSource<'a> for Fields {
    fn visit_pair(&mut self, key: Key<'a>, value: Value<'a>) -> Result<(), kv::Error> {
        self.0.extend([key.to_string(), value.to_string()]);
        Ok(())
    }
}
