use jvm::java::util::ArrayList;

fn main() -> jvm::Result<()> {
    let words = std::rc::Rc::new(1);
    ArrayList::<String>::new()?.for_each(move |_: String| drop(words.clone()))?;
    Ok(())
}
