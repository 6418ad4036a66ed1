use std::collections::LinkedList;
use std::hint::black_box;

unsafe extern "C" {
    #[link_name = "jvm:static:java/lang/Math:toIntExact:(J)I"]
    safe fn to_int_exact(value: i64) -> i32;
}

/// An exception from that import abandons the call.
#[jvm::export]
pub fn narrow(text: &str, lines: &[String], value: i64) -> i32 {
    to_int_exact(value) + black_box(text).len() as i32 + black_box(lines).len() as i32
}

/// Takes blocks of this size until it has so many, or for ever. Then it calls back.
#[jvm::export]
pub fn hold(count: i64, size: i32, meanwhile: impl Fn()) {
    let blocks: LinkedList<Vec<u8>> = (0..count).map(|_| vec![1; size as usize]).collect();
    meanwhile();
    black_box(blocks);
}

#[jvm::export]
pub fn grow_endlessly() {
    let mut all = Vec::new();
    loop {
        black_box(&mut all).push([1_u64; 64]);
    }
}

/// Holds a block of each size from 16 bytes to 8 KB.
#[jvm::export]
pub fn hold_each_size(meanwhile: impl Fn()) {
    let blocks: Vec<Vec<u8>> = (0..10).map(|power| vec![1; 16 << power]).collect();
    meanwhile();
    black_box(blocks);
}
