//! What holds on each system, so that it can also be compared with a native build for Windows.
//@ env: INHERITED=kept

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::{env, thread};

use programs::{Scratch, kind, show};

const ARGUMENTS: [&str; 10] =
    ["", "a b", "a\"b", "\"a b\"", r"a\", r"a b\", r#"a\" b\"#, "%PATH%", "a&b|c", "\t"];

fn main() -> io::Result<()> {
    if let Some(role) = env::args().nth(1) {
        return as_child(&role);
    }
    let _scratch = Scratch::enter();
    show!(text(this("arguments")?.args(ARGUMENTS))?);

    let mut child = this("upper")?.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().unwrap().write_all("déjà\r\n".as_bytes())?;
    let output = child.wait_with_output()?;
    show!(String::from_utf8(output.stdout), output.status.code());

    show!(text(this("variables")?.env("OWN", "a=b"))?);
    // On Windows, these are other spellings of the names.
    show!(text(this("variables")?.env("inherited", "changed"))?);
    show!(text(this("variables")?.env_remove("Inherited"))?);

    fs::create_dir("inner folder")?;
    fs::write("inner folder/here", "found")?;
    this("read")?.current_dir("inner folder").stdout(File::create("out")?).status()?;
    show!(fs::read_to_string("out")?);

    let mut child = this("wait")?.stdin(Stdio::piped()).spawn()?;
    show!(child.try_wait()?.is_none(), child.kill()?, child.wait()?.success());

    for program in ["no such program", "./absent", "absent.cmd", "nul\0"] {
        show!(kind(Command::new(program).status().map(drop)));
    }
    show!(kind(text(Command::new("cmd").args(["/c", "echo", "found"]))));
    fs::write("script.cmd", "@echo [%1]\r\n")?;
    for argument in ["plain", "a b", "a&echo injected", "a\nb"] {
        show!(kind(text(Command::new(env::current_dir()?.join("script.cmd")).arg(argument))));
    }
    Ok(())
}

fn as_child(role: &str) -> io::Result<()> {
    match role {
        "arguments" => print!("{:?}", Vec::from_iter(env::args().skip(2))),
        "variables" => print!("{:?}", ["INHERITED", "OWN"].map(|name| env::var(name).ok())),
        "read" => print!("{}", fs::read_to_string("here")?),
        "upper" => {
            print!("{}", io::read_to_string(io::stdin())?.to_uppercase());
            process::exit(9);
        }
        _ => loop {
            thread::park();
        },
    }
    Ok(())
}

fn this(role: &str) -> io::Result<Command> {
    let mut this = Command::new(env::current_exe()?);
    this.arg(role);
    Ok(this)
}

fn text(command: &mut Command) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&command.output()?.stdout).into_owned())
}
