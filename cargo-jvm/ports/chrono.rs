/// The JVM's default time zone.
mod jvm {
    use crate::{FixedOffset, LocalResult, NaiveDateTime};

    extern "C" {
        #[link_name = "jvm:runtime:Zones.offsetAt"]
        fn offset_at(epoch_second: i64) -> i32;
        #[link_name = "jvm:runtime:Zones.offsetOfLocal"]
        fn offset_of_local(wall_second: i64, index: i32) -> i32;
    }

    #[allow(deprecated, unsafe_code)]
    pub(super) fn offset_from_utc_datetime(utc: &NaiveDateTime) -> LocalResult<FixedOffset> {
        let offset = FixedOffset::east_opt(unsafe { offset_at(utc.timestamp()) });
        offset.map_or(LocalResult::None, LocalResult::Single)
    }

    #[allow(deprecated, unsafe_code)]
    pub(super) fn offset_from_local_datetime(local: &NaiveDateTime) -> LocalResult<FixedOffset> {
        let offset =
            |index| FixedOffset::east_opt(unsafe { offset_of_local(local.timestamp(), index) });
        match (offset(0), offset(1)) {
            (Some(earlier), Some(later)) => LocalResult::Ambiguous(earlier, later),
            (Some(only), None) => LocalResult::Single(only),
            _ => LocalResult::None,
        }
    }
}
