macro_rules! unit {
    ($(#[$attribute:meta])* $visibility:vis $name:ident($ty:ty), $method:ident, $java:literal, $label:ty) => {
        #[jvm::export]
        $(#[$attribute])*
        $visibility struct $name {
            pub amount: $ty,
        }

        #[jvm::export]
        impl $name {
            #[jvm::export(name = $java)]
            pub fn $method(&self, #[jvm::default(2)] factor: $ty) -> Result<$name, String> {
                self.amount.checked_mul(factor).map(|amount| Self { amount }).ok_or("too large".into())
            }

            pub fn label(&self) -> $label {
                stringify!($name)
            }

            pub async fn each(&self, step: impl Fn($ty) + Send + Sync) {
                step(self.amount);
            }
        }
    };
}

unit!(
    /// A length.
    pub Metres(i32), multiplied, "times", &'static str
);

macro_rules! exported {
    ($($item:item)*) => { $(#[jvm::export] $item)* };
}

exported! {
    pub trait Doubler {
        fn apply(&self, number: i32) -> Result<i32, String> {
            Ok(number * 2)
        }
    }

    pub fn double_with(doubler: &dyn Doubler, number: i32) -> Result<i32, String> {
        doubler.apply(number)
    }
}

#[cfg_attr(not(windows), jvm::export)]
pub mod conditional {
    pub struct Conf {
        pub size: i32,
        #[cfg_attr(not(windows), jvm::skip)]
        pub cache: std::cell::Cell<u8>,
        #[cfg(windows)]
        pub drive: Absent,
    }

    pub enum Mode {
        #[cfg(windows)]
        Service(Absent),
        Plain,
    }

    pub struct Engine(i32);

    impl Engine {
        #[cfg_attr(not(windows), cfg_attr(not(target_os = "none"), jvm::export(constructor)))]
        pub fn sized(
            #[cfg(windows)] drive: Absent,
            conf: Conf,
            #[cfg(not(windows))] extra: i32,
        ) -> Self {
            Self(conf.size + extra)
        }

        #[cfg_attr(windows, jvm::export(name = "wrong"))]
        #[cfg_attr(not(windows), jvm::export(getter), inline)]
        pub fn size(&self) -> i32 {
            self.0
        }

        #[cfg_attr(not(windows), jvm::skip)]
        pub fn raw(&mut self) -> &mut i32 {
            &mut self.0
        }

        #[cfg(windows)]
        pub fn size(&self) -> Absent {}
    }

    pub trait Probe {
        #[cfg(windows)]
        fn drive(&self) -> Absent;

        fn level(&self, #[cfg(windows)] drive: Absent) -> i32;
    }

    #[cfg(windows)]
    pub struct Engine;

    #[cfg_attr(not(windows), jvm::skip)]
    pub fn hidden(_: *const u8) {}

    #[jvm::skip]
    pub use std::cell::Cell;

    pub fn level_of(probe: &dyn Probe) -> i32 {
        probe.level()
    }
}
