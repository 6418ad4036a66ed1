use jvm::java::util::ArrayList;

fn main() -> jvm::Result<()> {
    ArrayList::<i64>::new()?.add_object("abc".len())?;
    Ok(())
}
