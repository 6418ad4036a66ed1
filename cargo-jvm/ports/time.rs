//! The JVM's default time zone.

use crate::{OffsetDateTime, UtcOffset};

unsafe extern "C" {
    #[link_name = "jvm:runtime:Zones.offsetAt"]
    safe fn offset_at(epoch_second: i64) -> i32;
}

pub(super) fn local_offset_at(moment: OffsetDateTime) -> Option<UtcOffset> {
    UtcOffset::from_whole_seconds(offset_at(moment.unix_timestamp())).ok()
}
