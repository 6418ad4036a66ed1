use jvm::java::lang::StringBuilder;

fn main() -> jvm::Result<()> {
    StringBuilder::new_with(2.5_f64)?;
    Ok(())
}
