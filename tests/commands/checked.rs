//! `--checked`.

use crate::sandbox::{Expect, Sandbox, assert_contains};

/// Each line with a comment is a fault, which the comment's words must report.
const FAULTS: &str = r#"use std::{alloc, cell::Cell, env, hint::black_box, ptr, sync::atomic::*};
static TABLE: [u16; 3] = [1, 2, 3];
thread_local!(static OWN: Cell<u32> = const { Cell::new(0) });
fn dangling() -> *const u64 { let local = black_box(7); black_box(&raw const local) }
fn main() { unsafe {
    let (mut bytes, mut local) = (vec![0u8; 10], [0u32; 4]);
    let freed = Box::into_raw(Box::new(1u64));
    drop(Box::from_raw(freed));
    match env::args().nth(1).unwrap().parse().unwrap() {
        10 => println!("{}", { *ptr::null::<u32>() }), // null pointer dereference: a read of 4
        11 => (*ptr::null_mut::<(u64, u64)>()).1 = 1, // null pointer dereference: a write of 8
        12 => *bytes.as_mut_ptr().add(10) = 1, // out of bounds of a heap block: a write of 1
        13 => println!("{}", { *bytes.as_ptr().sub(1) }), // out of bounds of a heap block
        14 => ptr::copy(local.as_ptr().cast(), bytes.as_mut_ptr(), 11), // heap block: a write of 11
        15 => *local.as_mut_ptr().add(4) = 1, // out of bounds of a local
        16 => println!("{}", { *TABLE.get_unchecked(3) }), // out of bounds of a static
        17 => *OWN.with(Cell::as_ptr).add(1) = 1, // out of bounds of a static
        18 => println!("{}", { *freed }), // use after free: a read of 8
        19 => _ = AtomicU64::from_ptr(freed).swap(1, Ordering::SeqCst), // use after free
        20 => { let old = bytes.as_mut_ptr(); bytes.reserve(99); *old = 1 } // use after free
        21 => println!("{}", { *dangling() }), // a local whose function has returned
        22 => drop(Box::from_raw(freed)), // double free
        23 => alloc::dealloc(local.as_mut_ptr().cast(), alloc::Layout::new::<u8>()), // no heap block
        _ => println!("{}", *bytes.as_ptr().add(9)),
    }
} }"#;

#[test]
fn reports_each_fault_with_its_line() {
    let source = format!("#![allow(deref_nullptr, invalid_null_arguments)] {FAULTS}");
    let sandbox = Sandbox::program("faults", "", &source);
    for profile in ["dev", "release"] {
        let jar = format!("{profile}.jar");
        sandbox.jvm(&format!("package --checked --profile {profile} -o {jar}")).succeeds();
        assert_eq!(sandbox.java(&format!("-jar {jar} 0")).succeeds().stdout, "0\n");
        let faults =
            (1..).zip(FAULTS.lines()).filter_map(|(n, it)| Some((n, it.split_once(" // ")?)));
        for (line, (_, words)) in faults {
            let stderr = sandbox.java(&format!("-jar {jar} {line}")).exits(134, "").stderr;
            let place = format!(", in main.rs:{line}\n");
            assert_contains(&stderr, &["org.rustlang.runtime.RustMemoryError", words, &place]);
        }
    }
}

#[test]
fn other_jars_have_no_checks() {
    let sandbox = Sandbox::program("unchecked", "", "fn main() { println!(\"{:?}\", vec![1]) }");
    for (flags, has_checks) in [("--checked -o", true), ("-o", false)] {
        sandbox.jvm(&format!("package {flags} app.jar")).succeeds();
        let entries = sandbox.jdk_tool("jar", "tf app.jar").succeeds().stdout;
        assert_eq!(entries.contains("/Checked.class"), has_checks);
    }
}
