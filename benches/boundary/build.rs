fn main() -> ironjar_bindgen::Result<()> {
    ironjar_bindgen::Builder::new()
        .jdk("java.base")
        .include("java.lang.Math")
        .include("java.util.SplittableRandom")
        .build("bindings.rs")
        .map(drop)
}
