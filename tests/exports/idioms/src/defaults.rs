use std::time::Duration;

#[jvm::export]
pub struct Settings {
    pub host: String,
    #[jvm::default(Self::PORT)]
    pub port: u16,
    pub proxy: Option<String>,
    #[jvm::default]
    pub tags: Vec<String>,
    #[jvm::default(Some(3))]
    pub retries: Option<u32>,
}

#[jvm::export]
impl Settings {
    pub const PORT: u16 = 50_000;

    pub fn url(&self, #[jvm::default("/")] path: &str) -> String {
        format!("{}:{}{path}", self.host, self.port)
    }
}

#[jvm::export]
pub fn greet(
    #[jvm::default("Hello")] greeting: String,
    name: &str,
    title: Option<&str>,
    #[jvm::default(1)] times: u32,
) -> String {
    format!("{greeting} {}{name}{}", title.unwrap_or_default(), "!".repeat(times as usize))
}

#[jvm::export]
pub async fn wait(#[jvm::default(Duration::from_millis(2))] time: Duration) -> Duration {
    jvm::sleep(time).await;
    time
}

#[jvm::export]
pub fn pad(text: &str, width: Option<i32>) -> String {
    format!("{text}:{width:?}")
}

/// An overload gives way to this.
#[jvm::export(name = "pad")]
pub fn pad_plainly(text: &str) -> String {
    text.into()
}

#[jvm::export]
pub enum Shape {
    Circle {
        #[jvm::default(1.0)]
        radius: f64,
    },
}

#[jvm::export]
impl Shape {
    pub fn scaled(&self, #[jvm::default(2.0)] factor: f64) -> Self {
        let Self::Circle { radius } = self;
        Self::Circle { radius: radius * factor }
    }
}

#[jvm::export]
pub struct Counter(i64);

#[jvm::export]
impl Counter {
    pub fn new(#[jvm::default(10)] start: i64) -> Self {
        Self(start)
    }

    pub fn add(&mut self, #[jvm::default(1)] step: i64, limit: Option<u32>) -> i64 {
        self.0 = (self.0 + step).min(limit.map_or(i64::MAX, i64::from));
        self.0
    }

    pub async fn read(&self, #[jvm::default(100)] offset: i64) -> i64 {
        self.0 + offset
    }
}
