use std::cell::Cell;

pub struct Point {
    pub x_metres: i32,
}

impl Point {
    pub fn move_by(&mut self, metres: i32) {
        self.x_metres += metres;
    }

    pub fn address(&self) -> *const i32 {
        &self.x_metres
    }
}

/// Its field cannot cross, so it is an object.
pub struct Odometer {
    pub total: Cell<i32>,
}

impl Odometer {
    pub fn new(total: i32) -> Self {
        Self { total: Cell::new(total) }
    }

    pub fn read_out(&self) -> i32 {
        self.total.get()
    }
}

pub struct View<'a>(pub &'a Point);

pub fn look(point: &Point) -> View<'_> {
    View(point)
}

pub fn origin() -> Point {
    Point { x_metres: 0 }
}
