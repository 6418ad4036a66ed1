use crate::values::Point;

#[jvm::export]
pub fn apply_twice(function: &dyn Fn(i32) -> i32, value: i32) -> i32 {
    function(function(value))
}

#[jvm::export]
pub fn keep(words: Vec<String>, predicate: impl Fn(&str) -> bool) -> Vec<String> {
    words.into_iter().filter(|word| predicate(word)).collect()
}

#[jvm::export]
pub fn each_number<F>(limit: u32, consumer: &mut F)
where
    F: FnMut(i64),
{
    (0..limit.into()).for_each(consumer);
}

#[jvm::export]
pub fn count_texts(limit: u32, supplier: &mut dyn FnMut() -> String) -> usize {
    (0..limit).map(|_| supplier().len()).sum()
}

#[jvm::export]
pub fn or_else(value: Option<Point>, supplier: Box<dyn FnOnce() -> Point>) -> Point {
    value.unwrap_or_else(supplier)
}

#[jvm::export]
pub fn combine(function: impl Fn(&Point, String) -> Option<i32>) -> Option<i32> {
    function(&Point { x: 3, y: 4 }, "x".into())
}

#[jvm::export]
pub fn mix(function: impl FnOnce(f32, u8, bool) -> f32) -> f32 {
    function(1.5, 200, true)
}

#[jvm::export]
pub fn sorted(
    mut words: Vec<String>,
    order: impl Fn(&str, Option<&str>) -> std::cmp::Ordering + Clone,
) -> Vec<String> {
    let order = order.clone();
    words.sort_by(|left, right| order(left, Some(right)));
    words
}

#[jvm::export]
pub fn composed(first: impl Fn(i32) -> i32, second: impl Fn(i32) -> i32) -> impl Fn(i32) -> i32 {
    move |value| second(first(value))
}

#[jvm::export]
pub fn adder(amount: i32) -> impl Fn(i32) -> i32 {
    move |value| value + amount
}

#[jvm::export]
pub fn prefixer(prefix: &str) -> impl Fn(&str) -> String {
    move |text| format!("{prefix}{text}")
}

#[jvm::export]
pub fn sequence() -> Box<dyn FnMut() -> i64 + Send> {
    let mut last = 0;
    Box::new(move || {
        last += 1;
        last
    })
}

#[jvm::export]
pub fn once(text: String) -> Box<dyn FnOnce() -> String> {
    Box::new(move || text)
}

#[jvm::export]
pub fn halver() -> impl Fn(f32, u8) -> Result<f32, String> {
    |value, by| if by == 0 { Err("by zero".into()) } else { Ok(value / f32::from(by)) }
}

type Handler = Box<dyn Fn(&str) -> usize + Send + Sync>;

#[jvm::export]
pub fn same_handler(handler: Handler) -> Handler {
    handler
}

#[jvm::export]
pub fn negation() -> fn(i64) -> i64 {
    |value| -value
}

#[jvm::export]
#[derive(Default)]
pub struct Events(Vec<Handler>);

#[jvm::export]
impl Events {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn listen(&mut self, handler: impl Fn(&str) -> usize + Send + Sync + 'static) {
        self.0.push(Box::new(handler));
    }

    pub fn fire(&self, event: &str) -> usize {
        self.0.iter().map(|handler| handler(event)).sum()
    }
}
