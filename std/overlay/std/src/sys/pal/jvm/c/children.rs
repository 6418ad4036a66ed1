//! `posix_spawn` and `waitpid`, on std's child processes. A child gets only its three streams.

use libc::ENOSYS;

use super::errors::settle_to_code;
use super::files::{Name, shorthands};
use super::{borrowed, c_functions, fail, system_calls, text};
use crate::collections::BTreeMap;
use crate::ffi::{OsStr, OsString};
use crate::os::unix::ffi::OsStrExt;
use crate::path::Path;
use crate::sync::nonpoison::Mutex;
use crate::sys::fd::FileDesc;
use crate::sys::fs::jvm::open_descriptor;
use crate::sys::process::{Command, Process, Stdio};
use crate::time::Duration;
use crate::{io, thread};

/// Those that nobody has waited for.
static CHILDREN: Mutex<BTreeMap<i32, Process>> = Mutex::new(BTreeMap::new());

enum Action {
    Close,
    Duplicate(i32),
    Open { name: OsString, flags: i32, mode: i32 },
}

/// C's `posix_spawn_file_actions_t`: each action, with the descriptor that it changes.
pub struct Actions(Vec<(i32, Action)>);

/// The start of C's `posix_spawnattr_t`.
type Flags = i32;

impl Actions {
    fn add(&mut self, descriptor: i32, action: Action) -> i32 {
        self.0.push((descriptor, action));
        0
    }

    unsafe fn apply(&self, command: &mut Command) -> io::Result<()> {
        let mut changed = BTreeMap::<i32, Option<FileDesc>>::new();
        for (target, action) in &self.0 {
            let stream = match action {
                Action::Close => None,
                Action::Open { name, flags, mode } => {
                    Some(FileDesc::new(open_descriptor(name.as_bytes(), *flags, *mode)?))
                }
                Action::Duplicate(source) => match changed.get(source) {
                    Some(Some(stream)) => Some(stream.duplicate()?),
                    Some(None) => return fail(libc::EBADF),
                    None => Some(borrowed(*source)?.0.duplicate()?),
                },
            };
            changed.insert(*target, stream);
        }
        for (target, stream) in changed {
            match ([Command::stdin, Command::stdout, Command::stderr].get(target as usize), stream)
            {
                (Some(set), stream) => set(command, stream.map_or(Stdio::Null, Stdio::Fd)),
                (None, None) => {}
                (None, Some(_)) => return fail(ENOSYS),
            }
        }
        Ok(())
    }
}

unsafe fn texts<'a>(list: *const Name) -> impl Iterator<Item = &'a OsStr> {
    (0..).map(move |index| *list.add(index)).take_while(|it| !it.is_null()).map(|it| text(it))
}

/// Null variables are the JAR's own.
unsafe fn start(
    result: Option<&mut i32>,
    program: &OsStr,
    actions: Option<&Actions>,
    flags: Option<&Flags>,
    words: *const Name,
    variables: *const Name,
) -> io::Result<()> {
    // A child of Java's starts with the default signals anyway.
    if flags
        .is_some_and(|it| it & !(libc::POSIX_SPAWN_SETSIGDEF | libc::POSIX_SPAWN_SETSIGMASK) != 0)
    {
        return fail(ENOSYS);
    }
    let mut command = Command::new(program);
    texts(words).skip(1).for_each(|word| command.arg(word));
    if !variables.is_null() {
        command.env_mut().clear();
        for (name, value) in
            texts(variables).filter_map(|it| it.as_bytes().split_once(|&byte| byte == b'='))
        {
            command.env_mut().set(OsStr::from_bytes(name), OsStr::from_bytes(value));
        }
    }
    actions.map_or(Ok(()), |it| it.apply(&mut command))?;
    let (child, _) = command.spawn(Stdio::Inherit, true)?;
    let id = child.id() as i32;
    CHILDREN.lock().insert(id, child);
    if let Some(result) = result {
        *result = id;
    }
    Ok(())
}

/// Java cannot wait for any one of several.
fn reap(wanted: i32, waits: bool) -> io::Result<(i32, i32)> {
    loop {
        let mut children = CHILDREN.lock();
        if wanted > 0 && waits {
            let Some(mut child) = children.remove(&wanted) else { return fail(libc::ECHILD) };
            drop(children);
            return Ok((wanted, child.wait()?.into_raw()));
        }
        let ids =
            Vec::from_iter(children.keys().copied().filter(|&id| wanted <= 0 || id == wanted));
        for id in &ids {
            if let Some(status) = children.get_mut(id).map_or(Ok(None), Process::try_wait)? {
                children.remove(id);
                return Ok((*id, status.into_raw()));
            }
        }
        drop(children);
        match () {
            _ if ids.is_empty() => return fail(libc::ECHILD),
            _ if waits => thread::sleep(Duration::from_millis(5)),
            _ => return Ok((0, 0)),
        }
    }
}

system_calls! {
    fn waitpid(wanted: i32, result: Option<&mut i32>, options: i32) -> i32 {
        let (id, status) = reap(wanted, options & libc::WNOHANG == 0)?;
        result.filter(|_| id != 0).map(|result| *result = status);
        Ok(id)
    }
}

c_functions! {
    fn posix_spawnp(
        id: Option<&mut i32>,
        program: Name,
        actions: Option<&Actions>,
        flags: Option<&Flags>,
        words: *const Name,
        variables: *const Name,
    ) -> i32 {
        settle_to_code(|| start(id, text(program), actions, flags, words, variables))
    }

    fn posix_spawn(
        id: Option<&mut i32>,
        program: Name,
        actions: Option<&Actions>,
        flags: Option<&Flags>,
        words: *const Name,
        variables: *const Name,
    ) -> i32 {
        let program = Path::new(".").join(text(program));
        settle_to_code(|| start(id, program.as_os_str(), actions, flags, words, variables))
    }

    fn posix_spawn_file_actions_init(actions: *mut Actions) -> i32 {
        actions.write(Actions(Vec::new()));
        0
    }

    fn posix_spawn_file_actions_destroy(actions: *mut Actions) -> i32 {
        actions.drop_in_place();
        0
    }
}

shorthands! {
    wait(result: Option<&mut i32>) = waitpid(-1, result, 0);
    posix_spawn_file_actions_addclose(actions: &mut Actions, descriptor: i32) =
        actions.add(descriptor, Action::Close);
    posix_spawn_file_actions_adddup2(actions: &mut Actions, source: i32, target: i32) =
        actions.add(target, Action::Duplicate(source));
    posix_spawn_file_actions_addopen(actions: &mut Actions, target: i32, name: Name, flags: i32, mode: i32) =
        actions.add(target, Action::Open { name: text(name).to_owned(), flags, mode });
}
