use jvm::java::util::ArrayList;

fn main() -> jvm::Result<()> {
    ArrayList::<String>::new()?.add_all_collection(5)?;
    Ok(())
}
