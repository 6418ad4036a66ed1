//! The descriptor of each type that an entry point has. A plural is an array.

#![allow(non_upper_case_globals)]

pub const boolean: &str = "Z";
pub const byte: &str = "B";
pub const double: &str = "D";
pub const float: &str = "F";
pub const int: &str = "I";
pub const long: &str = "J";
pub const short: &str = "S";
pub const booleans: &str = "[Z";
pub const bytes: &str = "[B";
pub const chars: &str = "[C";
pub const doubles: &str = "[D";
pub const floats: &str = "[F";
pub const ints: &str = "[I";
pub const longs: &str = "[J";
pub const shorts: &str = "[S";
pub const CallSite: &str = "Ljava/lang/invoke/CallSite;";
pub const Class: &str = "Ljava/lang/Class;";
pub const CompletableFuture: &str = "Ljava/util/concurrent/CompletableFuture;";
pub const Continuation: &str = "Lkotlin/coroutines/Continuation;";
pub const Error: &str = "Ljava/lang/Error;";
pub const Lookup: &str = "Ljava/lang/invoke/MethodHandles$Lookup;";
pub const MethodType: &str = "Ljava/lang/invoke/MethodType;";
pub const Object: &str = "Ljava/lang/Object;";
pub const ObjectInputStream: &str = "Ljava/io/ObjectInputStream;";
pub const ObjectOutputStream: &str = "Ljava/io/ObjectOutputStream;";
pub const RustClosure: &str = "Lironjar/rt/RustClosure;";
pub const RustFuture: &str = "Lorg/rustlang/runtime/RustFuture;";
pub const Stack: &str = "Lironjar/rt/Stack;";
pub const String: &str = "Ljava/lang/String;";
pub const Supplier: &str = "Ljava/util/function/Supplier;";
pub const Throwable: &str = "Ljava/lang/Throwable;";
pub const Unsafe: &str = "Lsun/misc/Unsafe;";
pub const Unwind: &str = "Lironjar/rt/Unwind;";
pub const strings: &str = "[Ljava/lang/String;";
