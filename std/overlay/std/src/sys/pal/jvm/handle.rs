//! An owned reference to a JVM object.

use crate::mem::ManuallyDrop;

unsafe extern "C" {
    #[link_name = "jvm:runtime:Handles.release"]
    fn release(handle: u64);
}

pub struct GlobalHandle(u64);

impl GlobalHandle {
    /// # Safety
    /// `raw` is a live global handle that nothing else will release.
    pub unsafe fn from_raw(raw: u64) -> GlobalHandle {
        GlobalHandle(raw)
    }

    pub fn as_raw(&self) -> u64 {
        self.0
    }

    pub fn into_raw(self) -> u64 {
        ManuallyDrop::new(self).0
    }
}

impl Drop for GlobalHandle {
    fn drop(&mut self) {
        // SAFETY: this value owns the handle.
        unsafe { release(self.0) }
    }
}
