use std::backtrace::Backtrace;
use std::hint::black_box;

use programs::show;

#[inline(never)]
fn inner_frame() -> Backtrace {
    black_box(Backtrace::force_capture())
}

#[inline(never)]
fn outer_frame() -> Backtrace {
    black_box(inner_frame())
}

fn main() {
    show!(Backtrace::capture().status(), Backtrace::disabled().to_string());
    let trace = outer_frame();
    let text = trace.to_string();
    let own = text.lines().filter(|line| line.ends_with("_frame"));
    show!(trace.status(), own.map(|line| line.rsplit("::").next()).collect::<Vec<_>>());
    // A native release build has no lines.
    show!(!cfg!(debug_assertions) || text.contains("backtraces.rs:8"));
}
