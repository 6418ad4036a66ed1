use jvm::java::util::ArrayList;

fn main() -> jvm::Result<()> {
    ArrayList::<String>::new()?.add_all_collection(vec![1.5_f64])?;
    Ok(())
}
