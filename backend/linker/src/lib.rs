//! Links Rust objects into a JAR.

mod job;

pub use job::{LinkJob, MemberNames, OutputKind};

pub fn link(job: &LinkJob) -> anyhow::Result<()> {
    anyhow::bail!("cannot link {}: the backend is not written yet", job.output.display())
}
