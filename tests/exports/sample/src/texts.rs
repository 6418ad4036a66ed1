//! Texts that mean something in Java source.

/// Ends */ starts /* { $ \u000a \uZZZZ {@code @param
///
/// ```
/// /*/ **/ }
/// ```
#[jvm::export]
#[deprecated = "*/ \\u002a/ {"]
pub const AWKWARD: &str = "*/ { $ \\u0022 \" \r\n \u{2028} \0";

#[jvm::export(java = "public static final String WITH$DOLLAR")]
pub const WITH_DOLLAR: &str = "a$b{";

#[jvm::export(object, java = "public class sample.texts.Odd extends Thread")]
pub struct Odd {}

#[jvm::export]
impl Odd {
    #[jvm::export(
        constructor,
        java = r#"public sample.texts.Odd(@SuppressWarnings({"$", "{"}) int a$b) { super("{ $1 \u000a\u0022 }") }"#
    )]
    pub fn new(_unused: i32) -> Self {
        Self {}
    }

    #[jvm::export(
        java = r#"public int key$of(@SuppressWarnings({"}"}) java.util.Map$Entry<String, String> $entry)"#
    )]
    pub fn key_of(&self, _entry: jvm::Object) -> i32 {
        1
    }
}
