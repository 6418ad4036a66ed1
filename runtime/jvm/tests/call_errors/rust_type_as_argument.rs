use jvm::java::util::ArrayList;

fn main() -> jvm::Result<()> {
    let _list: ArrayList<std::time::Duration> = ArrayList::new()?;
    Ok(())
}
