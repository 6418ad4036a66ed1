//! Leaving descriptions for the linker.

/// A `Record` for an item of the caller's module.
#[doc(hidden)]
#[macro_export]
macro_rules! __record {
    ($json:literal, [$($ty:expr),*], [$($address:expr),*], [$($part:expr),*], [$($instance:expr),*]) => {
        $crate::__private::Record {
            version: $crate::__private::VERSION,
            json: $json,
            module: module_path!(),
            manifest_folder: env!("CARGO_MANIFEST_DIR"),
            types: &[$($ty),*],
            addresses: &[$($address),*],
            parts: &[$($part),*],
            instances: &[$($instance),*],
        }
    };
}

/// Puts a record where the linker finds it.
#[cfg(all(target_os = "jvm", panic = "unwind"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __publish {
    ($record:expr) => {
        #[used]
        #[unsafe(link_section = ".ironjar.api")]
        static __IRONJAR_RECORD: $crate::__private::Record = $record;
    };
}

/// Puts a record where the linker finds it.
#[cfg(all(target_os = "jvm", not(panic = "unwind")))]
#[doc(hidden)]
#[macro_export]
macro_rules! __publish {
    ($record:expr) => {
        compile_error!(
            "exports need unwinding, which is how errors reach Java; \
             remove `panic = \"abort\"` from the Cargo profile"
        );
    };
}

/// A native build checks the record, and generates no code for it.
#[cfg(not(target_os = "jvm"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __publish {
    ($record:expr) => {
        const _: $crate::__private::Record = $record;
    };
}
