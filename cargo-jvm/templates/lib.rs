/// Java calls this as the static method `greet` of the crate's class.
#[jvm::export]
pub fn greet(name: &str) -> String {
    format!("Hello, {name}!")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn greets_by_name() {
        assert_eq!(greet("Java"), "Hello, Java!");
    }
}
