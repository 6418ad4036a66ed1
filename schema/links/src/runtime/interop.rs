//! What calls between Java and Rust need.

entry_points! {
    // ironjar.rt.objects
    public_class Api {
        static close(Object);
    }
    class Cell {
        static create(long, int, long) -> Object;
        static flags(Object) -> int;
        static address(Object) -> long;
        static acquire(Object, int, long);
        static release(Object, int, boolean, long) -> boolean;
        static revoke(Object, long);
    }
    class CellIterator {
        static of(Object) -> Object;
    }
    public_class Identities {
        static claim(Object, Object);
        static find(long) -> Object;
        static offer(long, Object, Object) -> Object;
        static forget(long, long);
        static refuse(boolean);
    }
    class RustClosure {
        static around(Object) -> RustClosure;
        method callForWord(long, long, long, long, long, long, Object, Object, Object, Object, Object, Object) -> long;
        method callForObject(long, long, long, long, long, long, Object, Object, Object, Object, Object, Object) -> Object;
    }
    class BoundFunctions {
        static bind(Object, long) -> long;
        static enter(long, long) -> long;
        static entered(long) -> Object;
        static objectOf(long) -> Object;
    }

    // ironjar.rt.convert
    class Aliases {
        static create() -> Object;
        static add(Object, Object, boolean);
    }
    class ArrayViews {
        static fill(Object, int, long);
        static storeBack(Object, int, long);
    }
    class Boxes {
        static r#box(long, int) -> Object;
        static unbox(Object, int) -> long;
    }
    class Fingerprints {
        static check(Object, long);
        static of(Object) -> long;
    }
    class JsonValues {
        static kind(Object) -> int;
        static isExactly(Object, Object) -> boolean;
    }
    class KeptError {
        static create(Object, Object) -> Object;
        static cellOf(Object) -> Object;
        static textOf(Object) -> Object;
    }
    public_class Layouts {
        static show(Object, String) -> String;
    }
    class ObjectArrays {
        static create(Object, long) -> Object;
        static classOf(Object) -> Object;
        static length(Object) -> long;
        static get(Object, long) -> Object;
        static set(Object, long, Object);
    }
    class PrimitiveArrays {
        static length(Object, int) -> long;
        static checkRange(Object, long, long);
        static copyToRust(Object, int, long, long, long);
        static copyToJava(Object, int, long, long, long);
        static create(int, long, long) -> Object;
    }
    class Reply {
        static sendBytes(bytes, long, long) -> long;
    }
    class Reshaping {
        static reshape(Object, Object) -> Object;
    }
    class Sequences {
        static listElements(Object) -> Object;
        static setElements(Object) -> Object;
        static mapEntries(Object) -> Object;
        static length(Object) -> long;
        static get(Object, long) -> Object;
        static newList(long) -> Object;
        static newSet(long) -> Object;
        static newMap(long) -> Object;
        static append(Object, Object);
        static add(Object, Object);
        static put(Object, Object, Object);
        static writeBackList(Object, Object, long);
        static writeBackSet(Object, Object, long);
        static writeBackMap(Object, Object, long);
        static iterator(Object) -> Object;
        static hasNext(Object) -> boolean;
        static next(Object) -> Object;
    }
    public_class SerialForm {
        static write(Object, ObjectOutputStream);
        static read(Object, ObjectInputStream, String);
    }
    class Slices {
        static booleans(long, long) -> booleans;
        static writeBackBooleans = writeBack(long, booleans);
        static bytes(long, long) -> bytes;
        static writeBackBytes = writeBack(long, bytes);
        static shorts(long, long) -> shorts;
        static writeBackShorts = writeBack(long, shorts);
        static chars(long, long) -> chars;
        static writeBackChars = writeBack(long, chars);
        static ints(long, long) -> ints;
        static writeBackInts = writeBack(long, ints);
        static longs(long, long) -> longs;
        static writeBackLongs = writeBack(long, longs);
        static floats(long, long) -> floats;
        static writeBackFloats = writeBack(long, floats);
        static doubles(long, long) -> doubles;
        static writeBackDoubles = writeBack(long, doubles);
    }
    class Text {
        static decode(long, long) -> String;
    }
    class Times {
        static durationSeconds(Object) -> long;
        static durationNanos(Object) -> int;
        static duration(long, int) -> Object;
        static instantSeconds(Object) -> long;
        static instantNanos(Object) -> int;
        static instant(long, int) -> Object;
    }
    public_class Unsigned {
        static toByte(int) -> byte;
        static toShort(int) -> short;
        static toInt(long) -> int;
    }
    class Values {
        static refuse(long, long);
        static refuseNull(long, long);
        static refuseStateless();
        static refuseForeignVariant(Object);
        static className(Object) -> Object;
        static isSame(Object, Object) -> boolean;
        static describe(Object) -> Object;
        static utf8(Object) -> Object;
        static string(long, long) -> Object;
        static pathText(Object) -> Object;
        static path(Object) -> Object;
        static lowBits(Object, boolean) -> long;
        static highBits(Object) -> long;
        static bigInteger(long, long, boolean) -> Object;
        static rustExceptionMessage(Object) -> Object;
    }

    // ironjar.rt.logging
    class Log {
        static open(Object) -> int;
        static isEnabled(int, int) -> boolean;
        static write(int, int, Object, Object);
    }

    // ironjar.rt.imports
    class Caught {
        static keep(Throwable, long);
        static take(long) -> long;
    }
    class Imports {
        static link(Lookup, String, MethodType, String, String, String, String, String) -> CallSite;
    }
    class Shrinkers {
        static keepApart();
    }
    class SuperCalls {
        static link(Lookup, String, MethodType, String) -> CallSite;
    }

    // ironjar.rt.futures
    class Completion {
        static checked(Object) -> Object;
        static of(Object) -> Object;
        static isDone(Object) -> boolean;
        static listen(Object, Object) -> boolean;
        static result(Object) -> Object;
        static abandon(Object, boolean);
    }
    public_class Futures {
        static resume(Object) -> RustFuture;
        static failure(Object) -> Object;
        static start(Object) -> Object;
        static detach(Object);
    }
    class Task {
        static create(Object, boolean) -> Object;
        static wake(Object);
    }
    class TaskStream {
        static of(Object) -> Object;
        static checked(Object) -> Object;
        static advanceOf(Object) -> Object;
        static currentOf(Object) -> Object;
        static closeOf(Object);
    }
    class Workers {
        static setBlocked(boolean);
        static after(long) -> Object;
    }
}
