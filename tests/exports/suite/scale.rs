//! E14: 5,000 functions and an enum of 1,000 variants link and load.

use std::fmt::Write;
use std::{env, fs};

use anyhow::Result;
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, process};

use crate::workspace;

const CALLER: &str = r#"
public class Caller {
    public static void main(String[] arguments) throws Exception {
        long sum = 0;
        for (int i = 0; i < 5000; i++) {
            sum += (Integer) huge.Huge.class.getMethod("add" + i, int.class).invoke(null, 1);
        }
        huge.Wide last = huge.Huge.same(new huge.Wide.V999(7));
        System.out.println(sum + " " + huge.Wide.variantIndex(last) + " " + ((huge.Wide.V999) last).value);
    }
}
"#;

pub fn check() -> Result<()> {
    let mut source = String::from("#[jvm::export] pub fn same(wide: Wide) -> Wide { wide }\n");
    for index in 0..5000 {
        writeln!(source, "#[jvm::export] pub fn add{index}(to: i32) -> i32 {{ to + {index} }}")?;
    }
    source += "#[jvm::export] pub enum Wide {\n";
    for index in 0..1000 {
        writeln!(source, "V{index}{},", if index % 3 == 0 { "(i32)" } else { "" })?;
    }
    source += "}\n";
    let jar = workspace::package(&workspace::generated("huge", &source)?, "dev")?;

    let (jdk, folder) = (Jdk::from_environment()?, tempfile::tempdir()?);
    JarChecker::new(&jdk)?.check(&jar)?;
    let caller = folder.path().join("Caller.java");
    fs::write(&caller, CALLER)?;
    jdk.compile(&[caller], Some(&jar), folder.path())?;
    let mut java = jdk.java();
    java.arg("-cp").arg(env::join_paths([&jar, folder.path()])?).arg("Caller");
    let expected = format!("{} 999 7\n", (1..=5000).sum::<i32>());
    ensure_same_output(
        expected.as_bytes(),
        &process::succeed(&mut java, process::RUN_LIMIT)?.stdout,
    )
}
