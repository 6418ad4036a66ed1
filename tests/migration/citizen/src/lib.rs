#[jvm::export]
pub enum Shape {
    Dot,
    Square { side: i32 },
}

#[jvm::export]
pub struct Drawing {
    pub title: String,
    pub shapes: Vec<Shape>,
    pub scale: Option<f64>,
}

#[jvm::export]
pub fn area(shape: &Shape) -> i32 {
    match shape {
        Shape::Dot => 0,
        Shape::Square { side } => side * side,
    }
}

#[jvm::export]
pub fn sum_of(count: i32, term: impl Fn(i32) -> i32) -> i32 {
    (0..count).map(term).sum()
}

#[jvm::export]
pub fn initials(name: &str) -> String {
    name.split_whitespace().filter_map(|word| word.chars().next()).collect()
}

#[jvm::export]
pub fn collatz_steps(mut number: i64) -> i32 {
    let mut steps = 0;
    while number != 1 {
        number = if number % 2 == 0 { number / 2 } else { 3 * number + 1 };
        steps += 1; // The debugger stops here.
    }
    steps
}

#[jvm::export]
pub trait Counter {
    fn bump(&mut self) -> i32;
}

#[jvm::export(service = "com.acme.shapes.Counter")]
#[derive(Default)]
pub struct Tally(i32);

#[jvm::export]
impl Tally {
    pub fn new() -> Self {
        Self(0)
    }
}

#[jvm::export]
impl Counter for Tally {
    fn bump(&mut self) -> i32 {
        self.0 += 1;
        self.0
    }
}
