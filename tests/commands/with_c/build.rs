fn main() {
    cc::Build::new()
        .files(["calls.c", "frames.c", "library.c", "threads.c", "unix.c"])
        .compile("parts");
}
