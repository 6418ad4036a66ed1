//! `cargo xtask link-scale`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::repository;

use crate::workspace::{self, execute};

const FUNCTIONS_PER_MODULE: usize = 50;
const MODULES_AT_1X: usize = 10;
/// Size 0 shows the part of each link that is std.
const SIZES: [usize; 3] = [0, 1, 10];

pub fn run() -> Result<()> {
    let scratch = workspace::target_dir()?.join("link-scale");
    let builder = Builder::jvm(&workspace::build("link-probe")?, &scratch).timed();
    let generated = scratch.join("generated");
    let mut programs = vec![(repository().join("tests/crates"), "json_and_regex".to_owned())];
    for size in SIZES {
        let binary = format!("generated_{size}x");
        generate(&generated, &binary, size * MODULES_AT_1X)?;
        programs.push((generated.clone(), binary));
    }

    let record = scratch.join("record");
    let rows = programs.iter().map(|(package, binary)| measure(&builder, package, binary, &record));
    let rows = rows.collect::<Result<Vec<_>>>()?;
    println!(
        "{:<16} {:>8} {:>8} {:>8} {:>8}\n{}",
        "program",
        "link s",
        "CPU s",
        "peak MB",
        "JAR KB",
        rows.join("\n")
    );
    Ok(())
}

/// Links `binary` anew, and gives its row of the table.
fn measure(builder: &Builder, package: &Path, binary: &str, record: &Path) -> Result<String> {
    fs::write(record, "")?;
    File::options().append(true).open(source(package, binary))?.set_modified(SystemTime::now())?;
    execute(
        builder
            .command("build", package)
            .args(["--release", "--bin", binary])
            .env("LINK_PROBE_RECORD", record),
    )?;
    let figures = fs::read_to_string(record)?;
    let figures: Vec<f64> = figures.split(' ').flat_map(str::parse).collect();
    let [seconds, processor, kilobytes] = *figures.as_array().context("the linker did not run")?;
    let megabytes = kilobytes / 1024.0;
    let jar_kilobytes = fs::metadata(builder.output("release", binary))?.len() / 1024;
    Ok(format!("{binary:<16} {seconds:>8.2} {processor:>8.2} {megabytes:>8.0} {jar_kilobytes:>8}"))
}

fn source(package: &Path, binary: &str) -> PathBuf {
    package.join("src/bin").join(binary).with_extension("rs")
}

fn generate(package: &Path, binary: &str, modules: usize) -> Result<()> {
    fs::create_dir_all(package.join("src/bin"))?;
    fs::write(
        package.join("Cargo.toml"),
        "[package]\nname = \"generated\"\nedition = \"2024\"\n\n[workspace]\n",
    )?;
    let definitions: String = (0..modules).map(module).collect();
    let entries: String = (0..modules).map(|index| format!("part{index}::step0,")).collect();
    let main = format!(
        "fn main() {{
            let parts: &[fn(&str, u64) -> u64] = std::hint::black_box(&[{entries}]);
            println!(\"{{}}\", parts.iter().fold(1, |seed, part| part(\"one 2 three 44\", seed)));
        }}"
    );
    Ok(fs::write(source(package, binary), definitions + &main)?)
}

/// A chain of functions with loops, branches, formatting and drops. Their constants differ, so none merge.
fn module(index: usize) -> String {
    let function = |step: usize| {
        let salt = 2 * (index * FUNCTIONS_PER_MODULE + step) + 3;
        let next = if step + 1 < FUNCTIONS_PER_MODULE {
            format!("step{}(text, sum)", step + 1)
        } else {
            "sum".to_owned()
        };
        format!(
            "#[inline(never)]
            pub fn step{step}(text: &str, mut sum: u64) -> u64 {{
                let mut labels = Vec::new();
                for word in text.split(' ') {{
                    match word.parse::<u64>() {{
                        Ok(number) if number % {salt} == 2 => sum = sum.wrapping_mul(number ^ {salt}),
                        Ok(number) => labels.push(format!(\"{salt}:{{number:x}}\")),
                        Err(_) => labels.push(word.repeat(sum as usize % 3)),
                    }}
                }}
                sum ^= labels.iter().flat_map(|label| label.bytes()).fold({salt}, |hash: u64, byte| hash.rotate_left(5) ^ u64::from(byte));
                {next}
            }}\n"
        )
    };
    format!(
        "mod part{index} {{ {} }}\n",
        (0..FUNCTIONS_PER_MODULE).map(function).collect::<String>()
    )
}
