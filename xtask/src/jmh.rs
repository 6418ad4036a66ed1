//! Compiling and running JMH benchmarks.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use ironjar_java_model::maven;
use ironjar_test_support::files_with_extension;
use ironjar_test_support::jdk::Jdk;
use serde::Deserialize;

use crate::workspace::execute;

const JMH: &str = "org.openjdk.jmh:jmh-generator-annprocess:1.37";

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

/// JMH would run the classes of benchmarks that are gone.
pub fn empty_folder(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Compiles the benchmarks in the folder `sources` into `classes`, and runs them. Gives each median.
pub fn run(
    jdk: &Jdk,
    sources: &Path,
    classes: &Path,
    libraries: &[PathBuf],
    jmh_arguments: &[OsString],
) -> Result<Vec<(String, f64)>> {
    let class_path =
        [vec![classes.to_owned()], libraries.to_vec(), maven::resolve(&[JMH.parse()?], || {})?]
            .concat();
    let class_path = env::join_paths(class_path)?;
    let mut javac = jdk.tool("javac");
    javac.args(["-Xlint:all,-processing,-classfile", "-Werror", "-cp"]).arg(&class_path);
    javac.args(["-processor", "org.openjdk.jmh.generators.BenchmarkProcessor", "-d"]).arg(classes);
    execute(javac.args(files_with_extension(sources, "java")?))?;

    let report = classes.join("report.json");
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

/// A benchmark with the parameter `elements` gets its figures for one element.
fn print_table(measurements: &[Measurement]) -> Result<Vec<(String, f64)>> {
    let mut medians = Vec::new();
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
        medians.push((format!("{name} {elements}"), median));
    }
    Ok(medians)
}
