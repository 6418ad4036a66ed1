//! Signals. The handlers are the JAR's own, so a library hears only of what it raises, and of its
//! children. A program also hears the system. Those two kinds run on a thread of their own.

use libc::{EINVAL, SIG_DFL, SIG_IGN, SIGCHLD, sigset_t};

use super::errors::settle_to_code;
use super::{c_functions, fail, system_calls};
use crate::cell::Cell;
use crate::collections::BTreeMap;
use crate::sync::Once;
use crate::sync::nonpoison::Mutex;
use crate::sys::fd::FileDesc;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::{abort_internal, exit_now, is_program, os};
use crate::sys::process::jvm::{Process, WATCH_CHILDREN};
use crate::{io, mem, ptr, thread};

runtime_calls!("Signals" {
    "watch" => fn watch(number: Int) -> Boolean;
    "next" => fn next_from_system() -> Int;
});

runtime_calls!("Processes" {
    "signal" => fn send(process: Int, number: Int) -> Void;
    "unwatchedChild" => fn unwatched_child() -> Int;
});

static ACTIONS: Mutex<BTreeMap<i32, libc::sigaction>> = Mutex::new(BTreeMap::new());

#[thread_local]
static BLOCKED: Cell<u64> = Cell::new(0);
#[thread_local]
static PENDING: Cell<u64> = Cell::new(0);

fn bit(number: i32) -> io::Result<u64> {
    if (1..=64).contains(&number) { Ok(1 << number - 1) } else { fail(EINVAL) }
}

unsafe fn deliver(number: i32) {
    let mut actions = ACTIONS.lock();
    let action = actions.get(&number).copied().unwrap_or(mem::zeroed());
    if action.sa_flags & libc::SA_RESETHAND != 0 {
        actions.remove(&number);
    }
    drop(actions);
    match action.sa_sigaction {
        SIG_IGN => {}
        SIG_DFL
            if [SIGCHLD, libc::SIGCONT, libc::SIGURG, libc::SIGWINCH, libc::SIGPIPE]
                .contains(&number) => {}
        SIG_DFL if number == libc::SIGABRT => abort_internal(),
        SIG_DFL => exit_now(128 + number),
        handler if action.sa_flags & libc::SA_SIGINFO != 0 => {
            let mut facts: libc::siginfo_t = mem::zeroed();
            facts.si_signo = number;
            mem::transmute::<usize, extern "C" fn(i32, &mut libc::siginfo_t, usize)>(handler)(
                number, &mut facts, 0,
            )
        }
        handler => mem::transmute::<usize, extern "C" fn(i32)>(handler)(number),
    }
}

/// Each thread ends with its child, so none outlasts a library for long.
fn watch_children() {
    while let Ok(descriptor @ 0..) = unwatched_child() {
        let mut child = Process(FileDesc::new(descriptor));
        // SAFETY: the handler was given for this.
        thread::spawn(move || child.wait().map(|_| unsafe { deliver(SIGCHLD) }));
    }
}

unsafe fn listen_for(number: i32) -> io::Result<()> {
    static LISTENER: Once = Once::new();
    if number == SIGCHLD {
        WATCH_CHILDREN.get_or_init(|| watch_children)();
    } else if is_program() && watch(number)? {
        let listen = || {
            while let Ok(number) = next_from_system() {
                deliver(number);
            }
        };
        LISTENER.call_once(|| _ = thread::spawn(listen));
    }
    Ok(())
}

unsafe fn raise_here(number: i32) -> io::Result<()> {
    match bit(number)? {
        bit if BLOCKED.get() & bit != 0 => PENDING.update(|pending| pending | bit),
        _ => deliver(number),
    }
    Ok(())
}

unsafe fn change_mask(how: i32, given: Option<&u64>, old: *mut sigset_t) -> io::Result<()> {
    let before = BLOCKED.get();
    BLOCKED.set(match (how, given) {
        (_, None) => before,
        (libc::SIG_BLOCK, Some(set)) => before | set,
        (libc::SIG_UNBLOCK, Some(set)) => before & !set,
        (libc::SIG_SETMASK, Some(set)) => *set,
        _ => return fail(EINVAL),
    });
    if !old.is_null() {
        sigemptyset(old);
        old.cast::<u64>().write(before);
    }
    while let due @ 1.. = PENDING.get() & !BLOCKED.get() {
        PENDING.update(|pending| pending & !(1 << due.trailing_zeros()));
        deliver(due.trailing_zeros() as i32 + 1);
    }
    Ok(())
}

system_calls! {
    fn sigaction(number: i32, given: *const libc::sigaction, old: *mut libc::sigaction) {
        bit(number)?;
        let (given, mut actions) = (given.as_ref().copied(), ACTIONS.lock());
        if given.is_some() && [libc::SIGKILL, libc::SIGSTOP].contains(&number) {
            return fail(EINVAL);
        }
        if !old.is_null() {
            old.write(actions.get(&number).copied().unwrap_or(mem::zeroed()));
        }
        actions.extend(given.map(|it| (number, it)));
        drop(actions);
        if given.is_some_and(|it| it.sa_sigaction != SIG_DFL) { listen_for(number) } else { Ok(()) }
    }

    fn raise(number: i32) {
        raise_here(number)
    }

    fn kill(process: i32, number: i32) {
        match (process == os::getpid() as i32, number) {
            (true, 0) => Ok(()),
            (true, _) => raise_here(number),
            _ => send(process, number),
        }
    }

    fn sigprocmask(how: i32, given: Option<&u64>, old: *mut sigset_t) {
        change_mask(how, given, old)
    }

    fn sigemptyset(set: *mut sigset_t) {
        Ok(set.write_bytes(0, 1))
    }

    fn sigfillset(set: *mut sigset_t) {
        Ok(set.write_bytes(0xff, 1))
    }

    fn sigaddset(set: &mut u64, number: i32) {
        Ok(*set |= bit(number)?)
    }

    fn sigdelset(set: &mut u64, number: i32) {
        Ok(*set &= !bit(number)?)
    }

    fn sigismember(set: &u64, number: i32) -> i32 {
        Ok((set & bit(number)? != 0).into())
    }
}

c_functions! {
    fn signal(number: i32, handler: usize) -> usize {
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = handler;
        let action = ptr::from_mut(&mut action);
        if sigaction(number, action, action) == 0 { (*action).sa_sigaction } else { libc::SIG_ERR }
    }

    fn pthread_sigmask(how: i32, given: Option<&u64>, old: *mut sigset_t) -> i32 {
        settle_to_code(|| change_mask(how, given, old))
    }

    fn __libc_current_sigrtmin() -> i32 {
        35
    }

    fn __libc_current_sigrtmax() -> i32 {
        64
    }
}
