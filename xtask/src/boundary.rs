//! `cargo xtask boundary`.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::kotlin::{COROUTINES, Kotlin};
use ironjar_test_support::{files_with_extension, repository};
use serde::Deserialize;

use crate::workspace::{self, execute};

const CLASS_PATH_GOAL: &str =
    "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";

/// JMH's options, where the command line does not give them.
const DEFAULTS: [(&str, &str); 5] =
    [("-f", "1"), ("-wi", "4"), ("-w", "1s"), ("-i", "5"), ("-r", "1s")];

/// One entry of JMH's report.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Measurement {
    benchmark: String,
    #[serde(default)]
    params: HashMap<String, String>,
    primary_metric: Metric,
    secondary_metrics: HashMap<String, Metric>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Metric {
    /// The iterations of each fork.
    raw_data: Vec<Vec<f64>>,
}

impl Metric {
    /// The least, the median and the greatest.
    fn spread(&self) -> [f64; 3] {
        let mut values = self.raw_data.concat();
        values.sort_by(f64::total_cmp);
        [0, values.len() / 2, values.len() - 1].map(|index| values[index])
    }
}

pub fn run(jmh_arguments: &[OsString]) -> Result<()> {
    let (jdk, package) = (Jdk::from_environment()?, repository().join("benches/boundary"));
    let scratch = workspace::target_dir()?.join("boundary");
    let (jar, classes) = (scratch.join("boundary.jar"), scratch.join("classes"));
    // JMH would run the classes of benchmarks that are gone.
    if classes.exists() {
        fs::remove_dir_all(&classes)?;
    }
    fs::create_dir_all(&classes)?;
    workspace::package_library(&package, &jar)?;
    let mut class_path = vec![jar, classes.clone()];
    class_path.extend(fetch_dependencies(&package, &scratch)?);
    class_path.extend(Kotlin::NEWEST.libraries(&[COROUTINES])?);
    let coroutines = files_with_extension(&package.join("kotlin"), "kt")?;
    Kotlin::NEWEST.compile(&coroutines, &class_path, &classes)?;
    let class_path = env::join_paths(class_path)?;

    let mut javac = jdk.tool("javac");
    javac.args(["-Xlint:all,-processing", "-Werror", "-cp"]).arg(&class_path);
    javac.args(["-processor", "org.openjdk.jmh.generators.BenchmarkProcessor", "-d"]).arg(&classes);
    execute(javac.args(files_with_extension(&package.join("java"), "java")?))?;

    let report = scratch.join("report.json");
    let mut jmh = jdk.java();
    jmh.arg("-cp").arg(class_path).arg("org.openjdk.jmh.Main").args(jmh_arguments);
    for (option, value) in DEFAULTS {
        if !jmh_arguments.iter().any(|argument| argument == option) {
            jmh.args([option, value]);
        }
    }
    jmh.args(["-bm", "avgt", "-tu", "ns", "-prof", "gc", "-foe", "true", "-rf", "json", "-rff"]);
    execute(jmh.arg(&report))?;
    println!("\n{jdk}\n");
    print_table(&serde_json::from_slice::<Vec<Measurement>>(&fs::read(report)?)?)
}

fn fetch_dependencies(package: &Path, scratch: &Path) -> Result<Vec<PathBuf>> {
    let listing = scratch.join("class-path");
    let mut output = OsString::from("-Dmdep.outputFile=");
    output.push(&listing);
    let mut maven = Command::new(which::which("mvn").context("JMH is fetched with Maven, `mvn`")?);
    maven.current_dir(package).args(["--batch-mode", "--quiet", CLASS_PATH_GOAL]);
    execute(maven.arg(output))?;
    Ok(env::split_paths(&fs::read_to_string(listing)?).collect())
}

/// A benchmark with the parameter `elements` gets its figures for one element.
fn print_table(measurements: &[Measurement]) -> Result<()> {
    println!(
        "{:<32} {:>9} {:>9} {:>9} {:>9} {:>9}",
        "benchmark", "elements", "best ns", "median ns", "worst ns", "bytes"
    );
    for Measurement { benchmark, params, primary_metric, secondary_metrics } in measurements {
        let name = benchmark.trim_start_matches("benchmarks.");
        let elements: f64 = params.get("elements").map_or(Ok(1.0), |count| count.parse())?;
        let [best, median, worst] = primary_metric.spread().map(|time| time / elements);
        let allocation =
            secondary_metrics.get("gc.alloc.rate.norm").context("JMH reported no allocation")?;
        let bytes = allocation.spread()[1] / elements;
        println!("{name:<32} {elements:>9} {best:>9.1} {median:>9.1} {worst:>9.1} {bytes:>9.2}");
    }
    Ok(())
}
