//! `std::os::unix`, the `libc` crate and tokio's sockets, with no C.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
#[cfg(target_os = "jvm")]
use std::os::jvm::fs::{FileExt, MetadataExt, OpenOptionsExt};
use std::os::unix::fs::{DirBuilderExt, DirEntryExt, FileTypeExt, PermissionsExt};
#[cfg(not(target_os = "jvm"))]
use std::os::unix::fs::{FileExt, MetadataExt, OpenOptionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::os::unix::thread::JoinHandleExt;
use std::path::Path;
use std::process::Command;
use std::{ptr, thread};

use programs::show;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UdpSocket};

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    files(folder.path())?;
    descriptors()?;
    // SAFETY: each call has valid arguments.
    unsafe {
        edges();
        mappings(folder.path())?;
        processes()?;
    }
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(sockets())
}

fn files(folder: &Path) -> io::Result<()> {
    let path = folder.join("file");
    let file = File::options().read(true).write(true).create_new(true).mode(0o600).open(&path)?;
    let mut read = [9; 4];
    show!(file.write_at(b"ab", 2), file.read_at(&mut read, 1), read, (&file).read(&mut [0; 9]));
    fs::hard_link(&path, folder.join("twin"))?;
    let facts = file.metadata()?;
    show!(facts.mode(), facts.nlink(), facts.size(), facts.uid() == unsafe { libc::geteuid() });
    show!(fs::read_dir(folder)?.all(|it| it.unwrap().ino() == facts.ino()));
    fs::set_permissions(&path, Permissions::from_mode(0o640))?;
    DirBuilder::new().mode(0o700).create(folder.join("inner"))?;
    show!(fs::metadata(&path)?.permissions().mode(), fs::metadata(folder.join("inner"))?.mode());
    std::os::unix::fs::symlink("file", folder.join("link"))?;
    for (name, flags) in
        [("link", libc::O_NOFOLLOW), ("file", libc::O_DIRECTORY), ("new", libc::O_CREAT)]
    {
        show!(File::options().read(true).custom_flags(flags).open(folder.join(name)).err());
    }
    Ok(())
}

fn descriptors() -> io::Result<()> {
    let (reader, mut writer) = io::pipe()?;
    let mut reader = File::from(OwnedFd::from(reader));
    let number = reader.as_raw_fd();
    show!(reader.metadata()?.file_type().is_fifo());
    show!(unsafe { libc::fcntl(number, libc::F_SETFL, libc::O_NONBLOCK) }, reader.read(&mut [0]));
    show!(unsafe { libc::dup2(writer.as_raw_fd(), 200) }, writer.write(b"a"));
    show!(unsafe { File::from_raw_fd(200) }.write(b"b"), reader.read(&mut [0; 4]));
    show!(unsafe { libc::close(200) }, io::Error::last_os_error());

    let (mut first, mut second) = UnixStream::pair()?;
    first.write_all(b"pair")?;
    first.shutdown(std::net::Shutdown::Write)?;
    show!(io::read_to_string(&second), second.write(b"x"), first.write(b"x"));
    Ok(())
}

/// An edge is told once, and a level each time.
unsafe fn edges() {
    for mode in [libc::EPOLLET, 0, libc::EPOLLONESHOT] {
        unsafe {
            let (poller, counter) = (libc::epoll_create1(0), libc::eventfd(0, libc::EFD_NONBLOCK));
            let mut event = libc::epoll_event { events: (libc::EPOLLIN | mode) as u32, u64: 7 };
            libc::epoll_ctl(poller, libc::EPOLL_CTL_ADD, counter, &mut event);
            let told = [0u64, 1, 0, 1].map(|added| {
                if added != 0 {
                    libc::write(counter, ptr::from_ref(&added).cast(), 8);
                }
                libc::epoll_wait(poller, &mut event, 1, 5)
            });
            show!(
                told,
                { event.u64 },
                libc::close(counter),
                libc::epoll_wait(poller, &mut event, 1, 0)
            );
        }
    }
}

unsafe fn mappings(folder: &Path) -> io::Result<()> {
    let file = File::options().read(true).write(true).open(folder.join("file"))?;
    file.set_len(100)?;
    unsafe {
        let both = libc::PROT_READ | libc::PROT_WRITE;
        let start = libc::mmap(ptr::null_mut(), 100, both, libc::MAP_SHARED, file.as_raw_fd(), 0);
        drop(file);
        start.byte_add(8).cast::<f64>().write_volatile(1.5);
        start.cast::<u16>().write_volatile(0xfffe);
        show!(start.byte_add(8).cast::<f64>().read_volatile(), start.cast::<i16>().read_volatile());
        show!(&fs::read(folder.join("file"))?[..16], libc::munmap(start, 100));
    }
    Ok(())
}

unsafe fn processes() -> io::Result<()> {
    let mut child = Command::new("sleep").arg("60").spawn()?;
    show!(unsafe { libc::kill(child.id() as i32, libc::SIGTERM) });
    let status = child.wait()?;
    show!(status.signal(), status.code(), status.into_raw(), status.to_string());
    let thread = thread::spawn(|| ()).into_pthread_t();
    show!(unsafe { libc::pthread_join(thread as _, ptr::null_mut()) });
    Ok(())
}

async fn sockets() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    let (client, (mut server, _)) =
        tokio::try_join!(TcpStream::connect(address), listener.accept())?;
    drop(listener);
    show!(TcpStream::connect(address).await.err());
    let ((mut input, mut output), mut echoed) = (client.into_split(), Vec::new());
    let (mut from, mut to) = server.split();
    tokio::try_join!(
        async move { output.write_all(&vec![1; 3 << 20]).await },
        async { tokio::io::copy(&mut from, &mut to).await.and(to.shutdown().await) },
        input.read_to_end(&mut echoed),
    )?;
    show!(echoed.len());

    let (socket, mut datagram) = (UdpSocket::bind("127.0.0.1:0").await?, [0; 2]);
    let send = async { socket.send_to(b"long", socket.local_addr()?).await };
    show!(tokio::try_join!(socket.recv(&mut datagram), send), datagram);
    show!(tokio::process::Command::new("echo").arg("child").output().await?.stdout);
    Ok(())
}
