//! Spark, Groovy and Scala.

use std::fs;
use std::os::unix::fs::symlink;

use crate::sandbox::{Expect, Sandbox};
use crate::{CITIZEN, joined, maven, own};

const PRINTED: &str = "14 9 5 2";

#[test]
fn groovy_uses_closures_enums_and_objects() {
    let libraries = [maven(&["org.apache.groovy:groovy:4.0.28"]), vec![CITIZEN.clone()]].concat();
    let sandbox = Sandbox::new();
    let mut groovy = sandbox.java("-cp");
    groovy.arg(joined(&libraries)).arg("groovy.ui.GroovyMain").arg(own("callers/Caller.groovy"));
    assert_eq!(groovy.succeeds().stdout, PRINTED);
}

#[test]
#[ignore = "slow"]
fn scala_uses_closures_enums_and_objects() {
    let sandbox = Sandbox::new();
    let libraries = [
        maven(&["org.scala-lang:scala-compiler:2.13.16"]),
        vec![CITIZEN.clone(), sandbox.path("")],
    ]
    .concat();
    let mut scalac = sandbox.java("-cp");
    scalac.arg(joined(&libraries)).args(["scala.tools.nsc.Main", "-usejavacp", "-Werror"]);
    scalac.arg(own("callers/Caller.scala")).succeeds();
    assert_eq!(
        sandbox.java("-cp").arg(joined(&libraries)).arg("Caller").succeeds().stdout,
        PRINTED
    );
}

#[test]
#[ignore = "slow"]
fn spark_executors_call_rust() {
    // Spark's own launcher fails on a path with a space.
    let (sandbox, home) = (Sandbox::new(), tempfile::tempdir().unwrap());
    let mut libraries = maven(&["org.apache.spark:spark-sql_2.13:3.5.5"]);
    fs::create_dir(home.path().join("jars")).unwrap();
    for jar in &libraries {
        symlink(jar, home.path().join("jars").join(jar.file_name().unwrap())).unwrap();
    }
    libraries.push(CITIZEN.clone());
    let (class_path, job) =
        (sandbox.compile_caller("SparkJob", &libraries), home.path().join("job.jar"));
    sandbox.jdk_tool("jar", "cf").arg(&job).args(["-C", "classes", "."]).succeeds();

    let mut driver = sandbox.java("-ea --add-opens=java.base/sun.nio.ch=ALL-UNNAMED -cp");
    driver.arg(class_path).arg("SparkJob").arg(job).arg(&*CITIZEN).current_dir(&home);
    driver
        .env("SPARK_HOME", home.path())
        .env("SPARK_SCALA_VERSION", "2.13")
        .env("SPARK_LOCAL_IP", "127.0.0.1");
    assert_eq!(driver.succeeds().stdout, "0 1 7 2 5 8 16 3 19 ");
}
