pub fn sign(number: i64) -> i32 {
    number.signum() as i32 // covered
}
