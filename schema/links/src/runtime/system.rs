//! What std takes from the operating system.

entry_points! {
    // ironjar.rt.io
    class Descriptors {
        static duplicate(int) -> int;
        static close(int);
        static read(int, long, long) -> long;
        static write(int, long, long) -> long;
    }
    class Errno {
        static of(Object) -> int;
        static abandonWith(Object);
        static reason(Object) -> bytes;
    }
    class FileChanges {
        static setMode(bytes, int);
        static setModeOfOpen(int, int);
        static setTimes(bytes, boolean, long, long, long, long);
        static setTimesOfOpen(int, long, long, long, long);
    }
    class FileFacts {
        static ofName(bytes, boolean) -> bytes;
    }
    class FileKeys {
        static of(long, long, long, long) -> long;
    }
    class FileLocks {
        static lock(int, boolean, boolean) -> boolean;
        static unlock(int);
    }
    class FileNames {
        static currentFolderName() -> bytes;
        static moveTo(bytes);
        static absolute(bytes) -> bytes;
    }
    class Folders {
        static list(bytes) -> bytes;
        static create(bytes, int);
        static remove(bytes, boolean);
        static rename(bytes, bytes);
        static link(bytes, bytes, boolean);
        static readLink(bytes) -> bytes;
        static canonical(bytes) -> bytes;
    }
    class MemoryPipe {
        static create() -> long;
    }
    class OpenFile {
        static open(bytes, int, int) -> int;
        static seek(int, int, long) -> long;
        static resize(int, long);
        static sync(int, boolean);
        static facts(int) -> bytes;
        static currentName(int) -> bytes;
        static isSame(int, int) -> boolean;
    }
    class PosixFiles {
        static stat(bytes, boolean) -> bytes;
        static statOfOpen(int) -> bytes;
        static access(bytes, int);
        static transferAt(int, long, long, long, boolean) -> long;
        static userId() -> long;
    }
    class RangeLocks {
        static set(int, int, long, long, boolean) -> boolean;
        static obstacle(int, int, long, long) -> int;
    }
    class Terminals {
        static isTerminal(int) -> boolean;
    }
    class Translations {
        static inEnglish(Object) -> bytes;
    }
    class TreeRemoval {
        static remove(bytes);
    }

    // ironjar.rt.net
    class Addresses {
        static lookUp(bytes, int) -> bytes;
    }
    class NetSocket {
        static address(int, boolean) -> bytes;
        static setNonBlocking(int, boolean);
        static timeout(int, boolean) -> long;
        static setTimeout(int, boolean, long);
        static option(int, int) -> int;
        static setOption(int, int, int);
    }
    class TcpListener {
        static bind(bytes) -> int;
        static accept(int) -> int;
    }
    class TcpStream {
        static connect(bytes, long) -> int;
        static peek(int, long, long) -> long;
        static shutDown(int, boolean, boolean);
    }
    class UdpSocket {
        static bind(bytes) -> int;
        static connect(int, bytes) -> long;
        static receive(int, long, long, long, boolean) -> long;
        static send(int, bytes, bytes) -> long;
        static setMember(int, boolean, bytes, bytes, int);
    }

    // ironjar.rt.process
    class Child {
        static spawn(bytes, bytes, bytes, int, int, int) -> int;
        static input(int) -> int;
        static id(int) -> int;
        static kill(int);
        static status(int, boolean) -> int;
    }
    class Environment {
        static arguments() -> bytes;
        static variables() -> bytes;
        static property(bytes) -> bytes;
        static isWindows() -> boolean;
        static processId() -> int;
        static jarPath() -> bytes;
    }
    class Entropy {
        static seed(long, int);
        static fill(long, long);
    }

    // ironjar.rt.time
    class Clock {
        static monotonicNanos() -> long;
        static epochNanos() -> long;
    }
    class Zones {
        static names(long, long) -> long;
        static defaultName(long, long) -> long;
        static offsetAt(long) -> int;
        static isSummerAt(long) -> boolean;
        static offsetOfLocal(long, int) -> int;
    }
    class Tzif {
        static of(long, long, long, long) -> long;
    }
}
