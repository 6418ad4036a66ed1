//! An allocation that cannot succeed is an error where it may be, and otherwise an abort.
//@ exit: 134

use std::hint::black_box;

use programs::{Noisy, catch, show};

fn main() {
    let _guard = Noisy("guard");
    let mut kept = vec![7u8; 100];
    for size in [1 << 50, isize::MAX as usize - 100] {
        show!(
            black_box(&mut Vec::<u8>::new()).try_reserve(size).is_err(),
            black_box(&mut kept).try_reserve(size).is_err()
        );
    }
    show!(kept.iter().all(|&byte| byte == 7));
    show!(catch(|| black_box(vec![0u8; black_box(1 << 60)]).len()));
}
