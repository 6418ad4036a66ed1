fn main() {
    cc::Build::new().files(["calls.c", "library.c", "threads.c"]).compile("parts");
}
