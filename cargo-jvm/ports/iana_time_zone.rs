//! The JVM's default time zone.

unsafe extern "C" {
    #[link_name = "jvm:runtime:Zones.defaultName"]
    fn default_name(buffer: *mut u8, capacity: usize) -> isize;
}

pub fn get_timezone_inner() -> Result<String, crate::GetTimezoneError> {
    let name = receive(|buffer, room| unsafe { default_name(buffer, room) });
    name.and_then(|name| String::from_utf8(name).ok()).ok_or(crate::GetTimezoneError::OsError)
}
