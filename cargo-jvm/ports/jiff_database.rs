//! The JDK's time zones, in place of a bundled copy.

use std::collections::BTreeMap;
use std::string::String;
use std::sync::OnceLock;

use crate::tz::{TimeZone, TimeZoneNameIter};

unsafe extern "C" {
    #[link_name = "jvm:runtime:Zones.names"]
    fn names(buffer: *mut u8, capacity: usize) -> isize;
    #[link_name = "jvm:runtime:Tzif.of"]
    fn tzif(name: *const u8, length: usize, buffer: *mut u8, capacity: usize) -> isize;
}

/// By their names in lower case. Each is read when it is first used.
type Zones = BTreeMap<String, (String, OnceLock<Option<TimeZone>>)>;

fn zones() -> &'static Zones {
    static ZONES: OnceLock<Zones> = OnceLock::new();
    ZONES.get_or_init(|| {
        let list = receive(|buffer, room| unsafe { names(buffer, room) }).unwrap_or_default();
        let entry = |name: &str| (name.to_ascii_lowercase(), (name.into(), OnceLock::new()));
        String::from_utf8_lossy(&list).lines().map(entry).collect()
    })
}

fn read(name: &str) -> Option<TimeZone> {
    let data = receive(|buffer, room| unsafe { tzif(name.as_ptr(), name.len(), buffer, room) })?;
    TimeZone::tzif(name, &data).ok()
}

#[derive(Clone, Debug)]
pub(crate) struct Database;

impl Database {
    pub(crate) const fn new() -> Self {
        Self
    }

    pub(crate) fn reset(&self) {}

    pub(crate) fn get(&self, query: &str) -> Option<TimeZone> {
        match &*query.to_ascii_lowercase() {
            "utc" => Some(TimeZone::UTC),
            "etc/unknown" => Some(TimeZone::unknown()),
            key => {
                zones().get(key).and_then(|(name, zone)| zone.get_or_init(|| read(name)).clone())
            }
        }
    }

    pub(crate) fn available(&self) -> TimeZoneNameIter<'_> {
        TimeZoneNameIter::from_iter(zones().values().map(|(name, _)| name.as_str()))
    }

    pub(crate) fn is_definitively_empty(&self) -> bool {
        false
    }
}
