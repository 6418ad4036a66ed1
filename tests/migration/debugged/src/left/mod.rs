pub fn sign(number: i64) -> i32 {
    if number < 0 {
        return -1; // missed
    }
    1 // stop
}
