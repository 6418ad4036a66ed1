mod bindings {
    include!(env!("IRONJAR_BINDINGS"));
}

use bindings::mixed::{Account, Greeting, Schema, Size};

#[jvm::export]
pub fn everything() -> jvm::Result<String> {
    let text = Greeting::new("Ada")?.text(jvm::DEFAULT)?;
    let (cents, width) = (Account::new(5)?.get_cents()?, Size::of(2)?.width()?);
    Ok(format!("{text} {cents} {width} {}", Schema::version()?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn calls_every_language() {
        assert_eq!(super::everything().unwrap(), "hello Ada 5 2 3");
    }

    #[test]
    fn is_chosen() {
        println!("passes");
    }

    #[test]
    #[ignore = "for the report"]
    fn is_ignored() {
        panic!("<not> & run");
    }
}
