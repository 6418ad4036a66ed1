//! Passes what `log` and `tracing` get to the host's logging.

#[cfg(feature = "log")]
mod log;
#[cfg(feature = "tracing")]
mod tracing;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::export::{Crossing, Departure, string_of};
use crate::handle::{Scope, Word};

runtime_class!("Log" {
    "C-unwind" "open" => safe fn open(name: Word) -> i32;
    "C-unwind" "isEnabled" => safe fn is_enabled(logger: i32, level: i32) -> bool;
    "C-unwind" "write" => safe fn write(logger: i32, level: i32, message: Word, fields: Word);
});

/// The JAR runs this as it starts. A native build leaves logging to its program.
#[used]
#[cfg_attr(target_os = "jvm", unsafe(link_section = ".init_array"))]
static INSTALL: extern "C" fn() = {
    extern "C" fn install() {
        #[cfg(feature = "log")]
        log::install();
        #[cfg(feature = "tracing")]
        tracing::install();
    }
    install
};

/// The host's logger for one target. Levels go from 1 for an error to 5 for a trace.
struct Logger {
    target: Box<str>,
    number: i32,
}

impl Logger {
    /// The host's levels may change at any time, so every record comes here, and takes no lock.
    #[inline]
    fn of(target: &str) -> &'static Self {
        static RECENT: [AtomicPtr<Logger>; 1024] =
            [const { AtomicPtr::new(std::ptr::null_mut()) }; _];
        let slot = &RECENT[target.as_ptr().addr() % RECENT.len()];
        // SAFETY: a logger is never freed.
        let recent = unsafe { slot.load(Ordering::Acquire).as_ref() };
        recent.filter(|it| *it.target == *target).unwrap_or_else(|| {
            let logger = Self::find(target);
            slot.store(std::ptr::from_ref(logger).cast_mut(), Ordering::Release);
            logger
        })
    }

    #[cold]
    fn find(target: &str) -> &'static Self {
        static ALL: Mutex<BTreeMap<&str, &Logger>> = Mutex::new(BTreeMap::new());
        let all = || ALL.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = all().get(target) {
            return known;
        }
        // With no lock, as the host's logging may call Rust.
        let _scope = Scope::open();
        let number = open(string_of(&target.replace("::", ".")));
        let logger = Box::leak(Box::new(Self { target: target.into(), number }));
        all().entry(&logger.target).or_insert(logger)
    }

    #[inline]
    fn is_enabled(&self, level: i32) -> bool {
        is_enabled(self.number, level)
    }

    /// `fields` has each name, followed by its value.
    fn write(&self, level: i32, message: &str, fields: Vec<String>) {
        let _scope = Scope::open();
        write(self.number, level, string_of(message), fields.give(&mut Departure::default()));
    }
}
