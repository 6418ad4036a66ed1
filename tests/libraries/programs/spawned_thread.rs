//@ maven: commons-io:commons-io:2.18.0
//@ include: org.apache.commons.io.FilenameUtils
//@ jdk: java.base
//@ include: java.lang.Thread

include!("bindings.rs");

use std::thread;

use java::lang::Thread;
use org::apache::commons::io::FilenameUtils;

/// The library is first used on the new thread, so that is where its classes resolve.
fn main() -> jvm::Result<()> {
    let loader = Thread::current_thread()?.get_context_class_loader()?;
    let worker = thread::spawn(move || {
        println!("{}", FilenameUtils::get_extension("notes.tar.gz")?.unwrap());
        println!("{}", Thread::current_thread()?.get_context_class_loader()? == loader);
        Ok(())
    });
    worker.join().unwrap()
}
