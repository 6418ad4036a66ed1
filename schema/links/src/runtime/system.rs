//! What std takes from the operating system.

entry_points! {
    // ironjar.rt.io
    class Descriptors {
        static duplicate(int, int) -> int;
        static close(int);
        static read(int, long, long) -> long;
        static write(int, long, long) -> long;
    }
    class DescriptorControl {
        static duplicateOnto(int, int);
        static flags(int) -> int;
        static setNonBlocking(int, boolean);
        static available(int) -> int;
    }
    class EventCounter {
        static create(long, boolean) -> int;
    }
    class Errno {
        static of(Object) -> int;
        static abandonWith(Object);
        static reason(Object) -> bytes;
    }
    class FileChanges {
        static setMode(bytes, int);
        static setModeOfOpen(int, int);
        static setOwner(bytes, boolean, int, int);
        static setTimes(bytes, boolean, long, long, long, long);
        static setTimesOfOpen(int, long, long, long, long);
    }
    class FileFacts {
        static ofName(bytes, boolean) -> bytes;
    }
    class FileMapping {
        static map(int, long, long, boolean) -> int;
        static address(int) -> long;
        static isWritable(int) -> boolean;
        static sync(int);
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
    }
    class Polls {
        static create() -> int;
        static control(int, int, int, int, long);
        static takeEvents(int, long, int, int) -> int;
        static poll(long, int, int) -> int;
    }
    class PosixFiles {
        static access(bytes, int);
        static transferAt(int, long, long, long, boolean) -> long;
        static space(bytes, int) -> long;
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
    class SocketPair {
        static create() -> long;
    }
    class Sockets {
        static create(int, int, int) -> int;
        static bind(int, bytes);
        static listen(int, int);
        static accept(int) -> int;
        static connect(int, bytes) -> long;
        static shutDown(int, int);
        static address(int, boolean) -> bytes;
        static receive(int, long, long, int, long) -> long;
        static send(int, long, long, int, bytes) -> long;
        static throwError(int);
        static option(int, int, int) -> long;
        static setOption(int, int, int, long);
        static setMember(int, boolean, bytes, bytes, int);
    }

    // ironjar.rt.process
    class Child {
        static spawn(bytes, bytes, bytes, int, int, int) -> int;
        static input(int) -> int;
        static id(int) -> int;
        static signal(int, int);
        static status(int, boolean) -> long;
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
    class Processes {
        static parentId() -> int;
        static userId(boolean) -> int;
        static hostName() -> bytes;
        static unwatchedChild() -> int;
        static signal(int, int);
    }
    class Signals {
        static watch(int) -> boolean;
        static next() -> int;
    }

    // ironjar.rt.time
    class Calendar {
        static split(long, boolean, long);
        static join(long, boolean) -> long;
    }
    class Clock {
        static monotonicNanos() -> long;
        static epochNanos() -> long;
    }
    class Zones {
        static names(long, long) -> long;
        static defaultName(long, long) -> long;
        static offsetAt(long) -> int;
        static offsetOfLocal(long, int) -> int;
    }
    class Tzif {
        static of(long, long, long, long) -> long;
    }
}
