//! Files, sockets, pipes, children and the standard streams, as a library uses them in its host.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek, Write};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, SystemTime};

const ANY_PORT: &str = "127.0.0.1:0";

/// Long enough for the caller to be waiting.
fn later<T: Send>(step: impl FnOnce() -> T + Send) -> impl FnOnce() -> T + Send {
    || {
        thread::sleep(Duration::from_millis(2));
        step()
    }
}

/// Things that all requests share. Each method uses one, and checks what it gets.
#[jvm::export]
pub struct Shared {
    plain: Mutex<File>,
    log: File,
    rival: File,
    named_pipe: File,
    listener: TcpListener,
    connection: (TcpStream, TcpStream),
    datagrams: UdpSocket,
    pipe: (io::PipeReader, io::PipeWriter),
}

/// Reads what another thread writes a little later.
fn relay(mut from: impl Read, mut to: impl Write + Send, length: usize) -> io::Result<()> {
    let (sent, mut received) = (Vec::from_iter((0..length).map(|it| it as u8)), vec![0; length]);
    thread::scope(|scope| {
        let writer = scope.spawn(later(|| to.write_all(&sent)));
        from.read_exact(&mut received).and(writer.join().unwrap())
    })?;
    assert!(sent == received);
    Ok(())
}

/// Writes more than fits before another thread reads it.
fn flood(mut from: impl Read + Send, mut to: impl Write, length: usize) -> io::Result<()> {
    thread::scope(|scope| {
        let reader = scope.spawn(later(|| from.read_exact(&mut vec![0; length])));
        to.write_all(&vec![1; length]).and(reader.join().unwrap())
    })
}

#[jvm::export]
impl Shared {
    pub fn open(folder: &str) -> io::Result<Shared> {
        let (folder, listener) = (Path::new(folder), TcpListener::bind(ANY_PORT)?);
        let both_ways = || File::options().read(true).write(true).clone();
        assert!(Command::new("mkfifo").arg(folder.join("fifo")).status()?.success());
        Ok(Shared {
            plain: Mutex::new(both_ways().create(true).open(folder.join("plain"))?),
            log: File::options().append(true).create(true).open(folder.join("log"))?,
            rival: File::open(folder.join("log"))?,
            named_pipe: both_ways().open(folder.join("fifo"))?,
            connection: (TcpStream::connect(listener.local_addr()?)?, listener.accept()?.0),
            listener,
            datagrams: UdpSocket::bind(ANY_PORT)?,
            pipe: io::pipe()?,
        })
    }

    pub fn use_file(&self) -> io::Result<()> {
        let mut file = self.plain.lock().unwrap();
        file.set_len(0)?;
        file.rewind()?;
        (0..100).try_for_each(|_| file.write_all(b"abc"))?;
        file.sync_data()?;
        file.set_modified(SystemTime::now())?;
        file.rewind()?;
        assert_eq!((io::read_to_string(&*file)?, file.metadata()?.len()), ("abc".repeat(100), 300));
        Ok(())
    }

    pub fn use_log(&self) -> io::Result<()> {
        let before = self.log.metadata()?.len();
        (0..100).try_for_each(|_| (&self.log).write_all(b"x\n"))?;
        assert_eq!(self.log.metadata()?.len(), before + 200);
        Ok(())
    }

    pub fn use_lock(&self) -> io::Result<()> {
        self.rival.lock()?;
        thread::scope(|scope| {
            scope.spawn(later(|| self.rival.unlock().unwrap()));
            self.log.lock()
        })?;
        self.log.unlock()
    }

    pub fn use_named_pipe(&self) -> io::Result<()> {
        relay(&self.named_pipe, &self.named_pipe, 100)?;
        flood(&self.named_pipe, &self.named_pipe, 200_000)
    }

    pub fn use_listener(&self) -> io::Result<()> {
        let address = self.listener.local_addr()?;
        thread::scope(|scope| {
            let client = scope.spawn(later(|| TcpStream::connect(address)));
            assert_eq!(self.listener.accept()?.1, client.join().unwrap()?.local_addr()?);
            let own = TcpStream::connect(address)?;
            assert_eq!(self.listener.accept()?.1, own.local_addr()?);
            Ok(())
        })
    }

    pub fn use_connection(&self) -> io::Result<()> {
        relay(&self.connection.0, &self.connection.1, 100)?;
        flood(&self.connection.0, &self.connection.1, 5 << 20)
    }

    pub fn use_datagrams(&self) -> io::Result<()> {
        let address = self.datagrams.local_addr()?;
        self.datagrams.send_to(b"1", address)?;
        thread::scope(|scope| {
            scope.spawn(later(|| self.datagrams.send_to(b"22", address).unwrap()));
            assert_eq!(
                (self.datagrams.recv(&mut [0; 4])?, self.datagrams.recv(&mut [0; 4])?),
                (1, 2)
            );
            Ok(())
        })
    }

    pub fn use_pipe(&self) -> io::Result<()> {
        relay(&self.pipe.0, &self.pipe.1, 100)?;
        flood(&self.pipe.0, &self.pipe.1, 200_000)
    }

    pub fn use_child(&self) -> io::Result<()> {
        let mut cat = Command::new("cat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        relay(cat.stdout.as_mut().unwrap(), cat.stdin.as_mut().unwrap(), 100)?;
        flood(cat.stdout.as_mut().unwrap(), cat.stdin.as_mut().unwrap(), 500_000)?;
        assert!(cat.wait()?.success());
        Ok(())
    }
}

#[jvm::export]
pub fn print(text: &str) {
    print!("{text}");
}

#[jvm::export]
pub fn read_line() -> io::Result<String> {
    io::stdin().lines().next().unwrap_or(Ok(String::new()))
}

#[jvm::export]
pub fn prints_to_terminal() -> bool {
    io::stdout().is_terminal()
}

#[jvm::export]
pub fn can_lock(path: &str) -> io::Result<bool> {
    Ok(File::open(path)?.try_lock().is_ok())
}

#[jvm::export]
pub fn read(path: &str) -> io::Result<String> {
    fs::read_to_string(path)
}

#[jvm::export]
pub fn lock_for_ever(path: &str) -> io::Result<()> {
    static KEPT: Mutex<Vec<File>> = Mutex::new(Vec::new());
    let file = File::create(path)?;
    file.lock()?;
    KEPT.lock().unwrap().push(file);
    Ok(())
}

#[jvm::export]
pub fn remove_tree(path: &str) -> io::Result<()> {
    fs::remove_dir_all(path)
}

/// Whether it is absolute, its parent, its name, and what it makes of being joined to a folder.
#[jvm::export]
pub fn describe_path(text: &str) -> String {
    let path = Path::new(text);
    let (parent, name) = (path.parent().unwrap_or(path), path.file_name().unwrap_or_default());
    let joined = Path::new("base").join(path);
    format!("{} {} {} {}", path.is_absolute(), parent.display(), name.display(), joined.display())
}
