//! Declaring calls into the JVM, so that they also compile where there is none.

/// Declares one import. On a native target it is a function that panics.
#[cfg(target_os = "jvm")]
#[doc(hidden)]
#[macro_export]
macro_rules! __import {
    ($abi:literal, $link_name:expr, $vis:vis $safety:ident fn $name:ident
        ($($param:ident: $ty:ty),*) $(-> $result:ty)?) => {
        #[allow(clashing_extern_declarations)]
        unsafe extern $abi {
            #[link_name = $link_name]
            $vis $safety fn $name($($param: $ty),*) $(-> $result)?;
        }
    };
}

/// Declares one import. On a native target it is a function that panics.
#[cfg(not(target_os = "jvm"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __import {
    ($abi:literal, $link_name:expr, $vis:vis safe fn $name:ident
        ($($param:ident: $ty:ty),*) $(-> $result:ty)?) => {
        #[allow(clippy::too_many_arguments)]
        $vis fn $name($(_: $ty),*) $(-> $result)? {
            $crate::__private::no_jvm()
        }
    };
    ($abi:literal, $link_name:expr, $vis:vis unsafe fn $name:ident
        ($($param:ident: $ty:ty),*) $(-> $result:ty)?) => {
        #[allow(clippy::too_many_arguments)]
        $vis unsafe fn $name($(_: $ty),*) $(-> $result)? {
            $crate::__private::no_jvm()
        }
    };
}

/// Declares static methods of one class of the private runtime. A method that allocates, or checks
/// what Java gave, is `"C-unwind"`, so that its exception unwinds and does not abandon the call.
macro_rules! runtime_class {
    ($class:literal { $($abi:tt $method:literal => $vis:vis $safety:ident fn $name:ident
        ($($param:ident: $ty:tt),* $(,)?) $(-> $result:tt)?;)* }) => {
        $($crate::__import!(
            $abi,
            concat!("jvm:runtime:", $class, ".", $method),
            $vis $safety fn $name($($param: $ty),*) $(-> $result)?
        );)*
    };
}

/// Declares members of a class that the JDK or the public runtime has. Each has the first and the
/// last part of its link name.
macro_rules! java_class {
    ($class:literal { $($form:literal $($member:literal)? => $vis:vis fn $name:ident
        ($($param:ident: $ty:tt),* $(,)?) $(-> $result:tt)?;)* }) => {
        $($crate::__import!(
            "C-unwind",
            concat!("jvm:", $form, ":", $class $(, ":", $member)?),
            $vis safe fn $name($($param: $ty),*) $(-> $result)?
        );)*
    };
}

/// An address in Rust's memory.
pub type Pointer = *const u8;

__import!("C", "__ironjar_stack_pointer", pub safe fn stack_pointer() -> u64);

__import!("C", "__ironjar_stack_header", safe fn stack_header() -> *mut *mut *mut ());

/// The stack's word for the watch over a call's arguments. The word before it is for their arrays.
#[inline(always)]
pub(crate) fn watch_word() -> *mut *mut () {
    // SAFETY: every stack's header has its address there.
    unsafe { stack_header().add(7).read() }
}

#[cold]
pub fn no_jvm() -> ! {
    panic!("this call needs the JVM; build and run the crate with `cargo jvm`")
}
