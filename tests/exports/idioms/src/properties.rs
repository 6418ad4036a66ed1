use std::sync::Mutex;
use std::time::Duration;

#[jvm::export(open)]
pub struct Thermostat {
    pub name: String,
    pub serial: u32,
    pub delay: Option<Duration>,
    pub unit: &'static str,
    #[jvm::skip]
    pub lock: Mutex<()>,
    target: f64,
    is_on: bool,
}

#[jvm::export]
impl Thermostat {
    pub fn new() -> Self {
        let (name, lock) = ("hall".into(), Mutex::default());
        Self { name, serial: u32::MAX, delay: None, unit: "C", lock, target: 20.0, is_on: false }
    }

    #[jvm::export(getter)]
    pub fn target(&self) -> f64 {
        self.target
    }

    #[jvm::export(setter)]
    pub fn set_target(&mut self, degrees: f64) -> Result<(), String> {
        if degrees > 30.0 {
            return Err("too hot".into());
        }
        self.target = degrees;
        Ok(())
    }

    #[jvm::export(getter)]
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    #[jvm::export(setter)]
    pub fn set_on(&mut self, is_on: bool) {
        self.is_on = is_on;
    }

    #[jvm::export(getter, name = "label")]
    pub fn describe(&self) -> String {
        format!("{} at {}", self.name, self.target)
    }

    pub fn get_name(&self) -> String {
        self.name.to_uppercase()
    }
}

impl Default for Thermostat {
    fn default() -> Self {
        Self::new()
    }
}

#[jvm::export]
pub fn target_of(thermostat: &Thermostat) -> f64 {
    thermostat.target
}

#[jvm::export]
pub trait Titled {
    #[jvm::export(getter)]
    fn title(&self) -> String;
}

#[jvm::export]
pub fn title_of(titled: &dyn Titled) -> String {
    titled.title()
}

#[jvm::export]
pub struct Lease {
    pub holder: String,
    pub length: Duration,
    pub grace: Option<Duration>,
}

#[jvm::export]
impl Lease {
    pub const LONGEST: Duration = Duration::from_secs(3600);

    #[jvm::export(getter)]
    pub fn total(&self) -> Duration {
        self.length + self.grace.unwrap_or_default()
    }
}

#[jvm::export]
pub fn duration(seconds: i64, nanos: i32) -> Duration {
    Duration::new(seconds as u64, nanos as u32)
}

#[jvm::export]
pub trait Timer {
    fn extend(&self, time: Duration) -> Duration;
}

#[jvm::export]
pub fn extended(timer: &dyn Timer, time: Duration) -> Duration {
    timer.extend(time)
}

#[jvm::export]
pub struct Tagged {
    pub e_tag: String,
    pub x: i32,
    pub is_open: bool,
    pub default: i32,
    pub pages: std::ops::Range<i32>,
}
