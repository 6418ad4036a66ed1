mod left;
mod right;

pub struct Point {
    x: i32,
    name: String,
}

impl Point {
    fn shifted(&self, by: i8) -> i32 {
        self.x + i32::from(by) + self.name.len() as i32 // stop
    }
}

#[jvm::export]
pub fn describe(text: &str, count: i32) -> String {
    let mut line = format!("{text}!");
    let (ratio, is_long, initial) = (f64::from(count) / 2.0, text.len() > 3, 'é');
    let mut total = u32::MAX - 3;
    for step in 0..2 {
        total += step + 1; // stop
    }
    let mut grow = || line.push(initial);
    grow();
    let count = i64::from(count) << 32;
    let point = Point { x: left::sign(count) + right::sign(count), name: "ici".into() };
    format!("{line} {ratio} {is_long} {total} {}", point.shifted(-3)) // stop
}

#[jvm::export]
pub fn never_called() -> String {
    itoa::Buffer::new().format(7).to_owned() // missed
}
