use jvm::java::util::ArrayList;

fn main() -> jvm::Result<()> {
    let others = ArrayList::<String>::new();
    ArrayList::<String>::new()?.add_all_collection(others)?;
    Ok(())
}
