//! An error from `main`.
//@ exit: 1

fn main() -> Result<(), std::num::ParseIntError> {
    let _guard = programs::Noisy("guard");
    println!("{}", std::hint::black_box("x").parse::<u8>()?);
    Ok(())
}
