//! Panics: their messages, the order of drops, hooks and poisoning.
//@ opt-levels: all

use std::cell::RefCell;
use std::hint::black_box;
use std::panic;
use std::sync::{Mutex, Once, RwLock};
use std::thread;

use programs::{Noisy, catch, message, show, silence_panics};

#[inline(never)]
fn fail_if(fails: bool) -> u32 {
    assert!(!black_box(fails), "asked to fail");
    1
}

struct PanicsInDrop(Noisy);

impl Drop for PanicsInDrop {
    fn drop(&mut self) {
        panic!("dropping {}", self.0.0);
    }
}

struct CatchesInDrop;

impl Drop for CatchesInDrop {
    fn drop(&mut self) {
        show!(thread::panicking(), catch(|| fail_if(true)), thread::panicking());
    }
}

/// What is dropped depends on how far it got.
fn staged(failing_stage: u32) -> (Noisy, u32, Noisy) {
    let (first, moved) = (Noisy("first"), Noisy("moved"));
    fail_if(failing_stage == 0);
    if black_box(failing_stage).is_multiple_of(2) {
        drop(moved);
    }
    let _boxed: Box<dyn Send> = Box::new([Noisy("element 0"), Noisy("element 1")]);
    fail_if(failing_stage == 1 || failing_stage == 2);
    (first, fail_if(failing_stage == 3), Noisy("last field"))
}

fn descend(depth: u32, drops: &RefCell<u64>) -> u32 {
    struct Counted<'a>(&'a RefCell<u64>, [u32; 9]);
    impl Drop for Counted<'_> {
        fn drop(&mut self) {
            self.0.replace_with(|sum| sum.wrapping_mul(31).wrapping_add(self.1[8].into()));
        }
    }
    let _counted = black_box(Counted(drops, [depth; 9]));
    if depth == 0 { fail_if(true) } else { descend(depth - 1, drops) + 1 }
}

fn drop_order() {
    for stage in 0..5 {
        show!(catch(|| staged(stage).1));
    }
    show!(catch(|| drop((Noisy("before"), PanicsInDrop(Noisy("field")), Noisy("after")))));
    show!(catch(|| drop(vec![
        None,
        Some((PanicsInDrop(Noisy("in a Vec")), Noisy("its neighbour")))
    ])));
    show!(catch(|| (CatchesInDrop, fail_if(true)).1));
    show!(catch(|| ["x", "y", "z"].map(|name| (Noisy(name), fail_if(name == "z")))).is_err());
    let drops = RefCell::new(0);
    show!(catch(|| descend(2000, &drops)), drops);
    // Enough panics for the JIT to compile the landing pads.
    show!(
        (0..20_000)
            .filter(|turn| catch(|| (black_box(Box::new(turn)), fail_if(turn % 3 == 0))).is_err())
            .count()
    );
}

fn built_in_checks() {
    let (zero, items) = (black_box(0i32), black_box([1u16, 2, 3]));
    show!(
        catch(|| 1 / zero),
        catch(|| 1u128 % zero as u128),
        catch(|| black_box(i64::MIN) / black_box(-1))
    );
    show!(
        catch(|| black_box(i32::MAX) + 1),
        catch(|| zero as u8 - 1),
        catch(|| black_box(u128::MAX) * 2),
        catch(|| 1i16 << black_box(16))
    );
    show!(
        catch(|| items[black_box(3)]),
        catch(|| items[black_box(2)..black_box(1)].len()),
        catch(|| &black_box("é")[1..])
    );
    show!(catch(|| black_box(None::<u8>).unwrap()), catch(|| assert_eq!(items, [0; 3])));
    show!(catch(|| Vec::<u64>::with_capacity(black_box(usize::MAX))));
}

fn payloads_and_hooks() {
    let payload = panic::catch_unwind(|| panic::panic_any((7u8, Noisy("payload")))).unwrap_err();
    panic::set_hook(Box::new(|info| {
        println!(
            "hook: {} at {:?}",
            message(info.payload()),
            info.location().map(|at| (at.line(), at.column()))
        )
    }));
    let resumed =
        panic::catch_unwind(panic::AssertUnwindSafe(|| panic::resume_unwind(payload))).unwrap_err();
    show!(resumed.downcast_ref::<(u8, Noisy)>(), catch(|| fail_if(true)), thread::panicking());
    drop(panic::take_hook());
    show!(catch(|| fail_if(true)));
    silence_panics();
}

fn poisoning() {
    let (mutex, lock, once) = (Mutex::new(1), RwLock::new(2), Once::new());
    let joined = thread::scope(|scope| {
        scope
            .spawn(|| {
                let _guards = (mutex.lock(), lock.write(), Noisy("on a thread"));
                once.call_once(|| {
                    fail_if(true);
                });
            })
            .join()
    });
    show!(
        joined.map_err(|payload| message(&*payload)),
        mutex.is_poisoned(),
        lock.read().is_err(),
        catch(|| once.call_once(|| ()))
    );
    mutex.clear_poison();
    show!(
        mutex.lock().is_ok(),
        catch(|| thread::scope(|scope| drop(scope.spawn(|| fail_if(true)))))
    );
}

fn main() {
    silence_panics();
    drop_order();
    built_in_checks();
    payloads_and_hooks();
    poisoning();
}
