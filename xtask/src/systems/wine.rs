//! Windows's programs and JDKs, under Wine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use ironjar_test_support::conda;

use crate::workspace::execute;

pub const C_COMPILER: &str = "x86_64-w64-mingw32-gcc";

/// Rust's std needs this function, which Wine has only from release 9 on.
const PROCESS_PRNG: &str = "unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *to, unsigned long long n) { return SystemFunction036(to, n); }";

/// Unix's paths are valid under Wine, but its lists of them are not. A JVM warns of calls that
/// Wine lacks.
const LAUNCHER: &str = r#"
for it do
    shift
    [ "$last" = -cp ] && it=$(printf %s "$it" | tr : ';')
    set -- "$@" "$it"
    last=$it
done
quiet=-J-XX:-PrintWarnings
[ "$(basename "$0")" = java ] && quiet="-XX:-PrintWarnings $MORE"
exec wine "$(dirname "$0")/../Library/lib/jvm/bin/$(basename "$0").exe" $quiet "$@"
"#;

pub struct Wine {
    folder: PathBuf,
}

impl Wine {
    pub fn prepare(folder: &Path) -> Result<Self> {
        let wine = Self { folder: folder.to_owned() };
        let library = folder.join("wine/drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            fs::create_dir_all(folder)?;
            let advice = "this needs Debian's wine, wine64 and gcc-mingw-w64-x86-64";
            execute(&mut wine.command(Path::new("wineboot"))).context(advice)?;
        }
        if !library.exists() {
            let source = folder.join("prng.c");
            fs::write(&source, PROCESS_PRNG)?;
            let mut compile = Command::new(C_COMPILER);
            execute(compile.args(["-shared", "-o"]).arg(library).arg(source).arg("-ladvapi32"))?;
        }
        Ok(wine)
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut wine = Command::new("wine");
        wine.arg(program).envs(self.variables());
        wine
    }

    fn variables(&self) -> [(&'static str, PathBuf); 3] {
        let prefix = self.folder.join("wine");
        [("WINEPREFIX", prefix), ("WINEDEBUG", "-all".into()), ("LC_ALL", "C.UTF-8".into())]
    }

    /// A shell script in which `wine` works.
    pub fn write_script(&self, path: &Path, body: &str) -> Result<()> {
        let settings = self.variables().map(|(name, value)| {
            format!("export {name}='{}'\n", value.to_string_lossy().replace('\'', r"'\''"))
        });
        fs::write(path, format!("#!/bin/sh\n{}{body}", settings.concat()))?;
        execute(Command::new("chmod").arg("+x").arg(path))
    }

    /// The home of a JDK for Windows, whose `java` and `javac` start as Linux's do.
    pub fn jdk(&self, release: u32) -> Result<PathBuf> {
        let home = self.folder.join(format!("jdk{release}"));
        if !home.exists() {
            conda::install(&format!("--platform=win-64 --no-deps openjdk={release}"), &home)?;
        }
        fs::create_dir_all(home.join("bin"))?;
        fs::write(home.join("release"), format!("JAVA_VERSION=\"{release}\"\n"))?;
        // On Windows a library takes Unsafe anyway, and this spares it the JDK's warning.
        let more = if release >= 24 { "--sun-misc-unsafe-memory-access=allow" } else { "" };
        for tool in ["java", "javac"] {
            self.write_script(&home.join("bin").join(tool), &LAUNCHER.replace("$MORE", more))?;
        }
        Ok(home)
    }
}
