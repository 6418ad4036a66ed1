use jvm::java::util::ArrayList;

fn main() -> jvm::Result<()> {
    ArrayList::<String>::new()?.sort(|word: String| word.is_empty())?;
    Ok(())
}
