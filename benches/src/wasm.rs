//! What `chicory/RunKernel.java` calls, as this target has no arguments, streams or clock.

use std::cell::OnceCell;

use crate::kernels::{Iteration, KERNELS};

thread_local!(static PREPARED: OnceCell<Iteration> = const { OnceCell::new() });

#[unsafe(no_mangle)]
extern "C" fn prepare(kernel: usize) {
    PREPARED.with(|prepared| _ = prepared.set(KERNELS[kernel].1()));
}

#[unsafe(no_mangle)]
extern "C" fn iterate() -> u64 {
    PREPARED.with(|prepared| prepared.get().expect("`prepare` comes first")())
}
