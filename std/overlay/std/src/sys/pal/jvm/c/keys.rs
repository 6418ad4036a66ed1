//! pthreads' values for each thread. No key is given out twice, so a deleted one's values never return.

use super::c_functions;
use crate::cell::RefCell;
use crate::collections::BTreeMap;
use crate::mem::{self, ManuallyDrop};
use crate::sync::atomic::AtomicU32;
use crate::sync::atomic::Ordering::Relaxed;
use crate::sync::nonpoison::{Mutex, MutexGuard};

type Destructor = extern "C" fn(usize);

/// A destructor may set values again.
const ROUNDS: usize = 4;

#[thread_local]
static VALUES: ManuallyDrop<RefCell<BTreeMap<u32, usize>>> =
    ManuallyDrop::new(RefCell::new(BTreeMap::new()));

crate::thread_local!(static CLEAN_UP: CleanUp = const { CleanUp });

struct CleanUp;

impl Drop for CleanUp {
    fn drop(&mut self) {
        for _ in 0..ROUNDS {
            let keys = Vec::from_iter(VALUES.borrow().keys().copied());
            for key in keys {
                let destructor = destructors().get(&key).copied();
                let value = destructor.and_then(|_| VALUES.borrow_mut().remove(&key));
                destructor.zip(value).map(|(destructor, value)| destructor(value));
            }
        }
        mem::take(&mut *VALUES.borrow_mut());
    }
}

fn destructors() -> MutexGuard<'static, BTreeMap<u32, Destructor>> {
    static ALL: Mutex<BTreeMap<u32, Destructor>> = Mutex::new(BTreeMap::new());
    ALL.lock()
}

c_functions! {
    fn pthread_key_create(key: *mut u32, destructor: Option<Destructor>) -> i32 {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        *key = NEXT.fetch_add(1, Relaxed);
        destructors().extend(destructor.map(|it| (*key, it)));
        0
    }

    fn pthread_key_delete(key: u32) -> i32 {
        destructors().remove(&key);
        0
    }

    fn pthread_getspecific(key: u32) -> usize {
        VALUES.borrow().get(&key).copied().unwrap_or(0)
    }

    fn pthread_setspecific(key: u32, value: usize) -> i32 {
        _ = CLEAN_UP.try_with(|_| {});
        match value {
            0 => VALUES.borrow_mut().remove(&key),
            _ => VALUES.borrow_mut().insert(key, value),
        };
        0
    }
}
