//! What holds on each system, so that it can also be compared with a native build for Windows.

use std::env;
use std::path::{self, Path};

use programs::{Scratch, show, slashes};

const PATHS: [&str; 16] = [
    r"C:\a\b.txt",
    "c:/a/../b",
    "C:a",
    "C:",
    r"\a\b",
    "/a/b/",
    r"a\b/c.tar.gz",
    r".\a",
    r"..\a\.",
    r"\\host\share\a\b",
    "//host/share",
    r"\\?\C:\a\b",
    r"\\?\UNC\host\share\a",
    r"\\.\pipe\x",
    "é:",
    "",
];

fn main() {
    for path in PATHS.map(Path::new) {
        println!("{path:?}");
        let parts = Vec::from_iter(path.components().map(slashes));
        show!(parts, path.is_absolute(), path.has_root(), path.parent().map(slashes));
        show!(path.file_name(), path.extension(), slashes(path.with_extension("x")));
        for other in ["x", r"\x", r"D:\x", "D:x"] {
            show!(slashes(path.join(other)));
        }
    }
    show!(Path::new(r"C:\a/b") == Path::new(r"c:/a\b"), Path::new(r"C:\a\b").strip_prefix("C:/a"));
    show!(path::is_separator('\\'), path::is_separator('/'));

    for list in [r"C:\a;D:\b", r#"a;"b;c";;d"#, "a:b"] {
        show!(Vec::from_iter(env::split_paths(list)));
    }
    for paths in [["a", "b"], ["a;b", "c"], ["a\"b", "c"], ["a:b", "c"]] {
        show!(env::join_paths(paths).ok());
    }

    let _scratch = Scratch::enter();
    let here = env::current_dir().unwrap();
    let drive = slashes(here.components().next().unwrap());
    for name in ["a", "a/./b/", r"a\..\b", r"\x", r"\\host\share\x", &format!("{drive}x")] {
        let absolute = path::absolute(name).unwrap();
        let shown =
            slashes(&absolute).replace(&slashes(&here), "HERE").replacen(&drive, "DRIVE", 1);
        show!(absolute.is_absolute(), shown);
    }
}
