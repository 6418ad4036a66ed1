//! What each error code is called on Linux.

pub fn error_string(code: i32) -> String {
    let text = usize::try_from(code).ok().and_then(|index| TEXTS.split('\n').nth(index));
    match text {
        None | Some("") => format!("Unknown error {code}"),
        Some(text) => text.to_owned(),
    }
}

/// The code whose text is the longest that `message` holds. Every JAR has this, and bytes take far
/// less code than `str`'s searches do.
pub fn code_in(message: &str) -> Option<i32> {
    let lines = |texts: &'static str| texts.as_bytes().split(|&byte| byte == b'\n');
    let others = lines(OTHER_TEXTS).filter_map(|line| {
        let (digits, text) = line.split_first_chunk::<4>()?;
        Some((text, digits[..3].iter().fold(0, |code, digit| 10 * code + i32::from(digit & 15))))
    });
    let mut best = (0, None);
    for (text, code) in lines(TEXTS).zip(0..).skip(1).chain(others) {
        if text.len() > best.0 && message.as_bytes().windows(text.len()).any(|part| part == text) {
            best = (text.len(), Some(code));
        }
    }
    best.1
}

/// Codes of three digits, with the words that the JDK, musl, Android, macOS or Windows have for them.
const OTHER_TEXTS: &str = "\
002 CreateProcess error=2,
002 CreateProcess error=3,
001 privilege is not held
005 I/O error
008 CreateProcess error=193,
007 CreateProcess error=206,
009 Stream Closed
012 Out of memory
013 CreateProcess error=5,
016 Resource busy
016 being used by another process
020 directory name is invalid
024 No file descriptors available
028 not enough space on the disk
029 Invalid seek
030 media is write protected
032 pipe has been ended
032 pipe is being closed
036 Filename too long
036 volume label syntax is incorrect
036 filename or extension is too long
040 Symbolic link loop
040 Too many symbolic links
090 Message too large
095 Not supported
098 Address in use
099 Address not available
099 Can't assign requested address
101 Network unreachable
103 Connection aborted
103 connection was aborted
104 Connection reset
104 connection was forcibly closed
107 Socket is not connected
107 Socket not connected
110 Operation timed out
113 Host is unreachable
122 Disc quota exceeded
122 Quota exceeded";

/// A line for each code from 0, empty where the code is unused. One string needs no relocations.
const TEXTS: &str = "\
Success
Operation not permitted
No such file or directory
No such process
Interrupted system call
Input/output error
No such device or address
Argument list too long
Exec format error
Bad file descriptor
No child processes
Resource temporarily unavailable
Cannot allocate memory
Permission denied
Bad address
Block device required
Device or resource busy
File exists
Invalid cross-device link
No such device
Not a directory
Is a directory
Invalid argument
Too many open files in system
Too many open files
Inappropriate ioctl for device
Text file busy
File too large
No space left on device
Illegal seek
Read-only file system
Too many links
Broken pipe
Numerical argument out of domain
Numerical result out of range
Resource deadlock avoided
File name too long
No locks available
Function not implemented
Directory not empty
Too many levels of symbolic links

No message of desired type
Identifier removed
Channel number out of range
Level 2 not synchronized
Level 3 halted
Level 3 reset
Link number out of range
Protocol driver not attached
No CSI structure available
Level 2 halted
Invalid exchange
Invalid request descriptor
Exchange full
No anode
Invalid request code
Invalid slot

Bad font file format
Device not a stream
No data available
Timer expired
Out of streams resources
Machine is not on the network
Package not installed
Object is remote
Link has been severed
Advertise error
Srmount error
Communication error on send
Protocol error
Multihop attempted
RFS specific error
Bad message
Value too large for defined data type
Name not unique on network
File descriptor in bad state
Remote address changed
Can not access a needed shared library
Accessing a corrupted shared library
.lib section in a.out corrupted
Attempting to link in too many shared libraries
Cannot exec a shared library directly
Invalid or incomplete multibyte or wide character
Interrupted system call should be restarted
Streams pipe error
Too many users
Socket operation on non-socket
Destination address required
Message too long
Protocol wrong type for socket
Protocol not available
Protocol not supported
Socket type not supported
Operation not supported
Protocol family not supported
Address family not supported by protocol
Address already in use
Cannot assign requested address
Network is down
Network is unreachable
Network dropped connection on reset
Software caused connection abort
Connection reset by peer
No buffer space available
Transport endpoint is already connected
Transport endpoint is not connected
Cannot send after transport endpoint shutdown
Too many references: cannot splice
Connection timed out
Connection refused
Host is down
No route to host
Operation already in progress
Operation now in progress
Stale file handle
Structure needs cleaning
Not a XENIX named type file
No XENIX semaphores available
Is a named type file
Remote I/O error
Disk quota exceeded
No medium found
Wrong medium type
Operation canceled
Required key not available
Key has expired
Key has been revoked
Key was rejected by service
Owner died
State not recoverable
Operation not possible due to RF-kill
Memory page has hardware error";
