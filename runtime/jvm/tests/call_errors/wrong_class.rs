use jvm::java::util::{ArrayList, HashMap};

fn main() -> jvm::Result<()> {
    ArrayList::<String>::new()?.add_all_collection(&HashMap::<String, String>::new()?)?;
    Ok(())
}
