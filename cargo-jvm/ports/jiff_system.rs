/// The JVM's default time zone.
fn jvm_default(db: &TimeZoneDatabase) -> Option<TimeZone> {
    unsafe extern "C" {
        #[link_name = "jvm:runtime:Zones.defaultName"]
        fn default_name(buffer: *mut u8, capacity: usize) -> isize;
        #[link_name = "jvm:runtime:Zones.offsetAt"]
        safe fn offset_at(epoch_second: i64) -> i32;
    }

    let name = receive(|buffer, room| unsafe { default_name(buffer, room) })?;
    let name = core::str::from_utf8(&name).ok()?;
    // Java's zones outside the database, such as `GMT+02:00`, are fixed.
    if name.contains(':') || name == "Z" {
        return crate::tz::Offset::from_seconds(offset_at(0)).ok().map(TimeZone::fixed);
    }
    db.get(name).or_else(|_| TimeZoneDatabase::bundled().get(name)).ok()
}
