//! What makes calls of Java read like Rust.

mod nulls;
mod overloads;
mod resources;
mod shapes;
mod values;

fn main() -> jvm::Result<()> {
    nulls::check()?;
    overloads::check()?;
    resources::check()?;
    shapes::check()?;
    values::check()
}
