use jvm::java::util::ArrayList;

fn main() -> jvm::Result<()> {
    let numbers = ArrayList::<i32>::new()?;
    ArrayList::<String>::new()?.add_all_collection(&numbers)?;
    Ok(())
}
