//@ again: LC_ALL=C
//@ again: LANGUAGE=de
//@ env: INHERITED=gardé

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, Command, Stdio};
use std::{env, thread};

use programs::{Scratch, show};

fn main() -> io::Result<()> {
    if let Some(code) = env::args().nth(1) {
        print!("{}", io::read_to_string(io::stdin())?.to_uppercase());
        process::exit(code.parse().unwrap());
    }
    let _scratch = Scratch::enter();
    outputs()?;
    surroundings()?;
    redirections()?;
    lifetimes()?;
    errors()
}

fn shell(script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, "sh"]);
    shell
}

fn text(command: &mut Command) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&command.output()?.stdout).into_owned())
}

fn outputs() -> io::Result<()> {
    let output = shell("echo out; echo err >&2; cat; exit 3").output()?;
    show!(output.status.code(), output.status.to_string(), output.stdout, output.stderr);
    let flood = shell("head -c 500000 /dev/zero >&2; head -c 700000 /dev/zero").output()?;
    show!(flood.stdout.len(), flood.stderr.len(), flood.status.success());
    show!(shell("echo inherited").status()?.success());
    show!(text(shell("printf '[%s]' \"$@\"").args(["", "a b", "$HOME", "é\\n🦀\n", "-x", "'\""])));

    let mut this = Command::new(env::current_exe()?);
    let mut this = this.arg("9").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    this.stdin.as_mut().unwrap().write_all("déjà".as_bytes())?;
    let output = this.wait_with_output()?;
    show!(String::from_utf8(output.stdout), output.status.code());
    Ok(())
}

fn surroundings() -> io::Result<()> {
    // SAFETY: there is one thread.
    unsafe { env::set_var("ADDED", "là") };
    let report = || shell("echo \"$INHERITED,$ADDED,$OWN\"");
    show!(text(&mut report()), text(report().env("OWN", "ü=1").env_remove("INHERITED")));
    show!(text(Command::new("/usr/bin/env").env_clear().env("ONLY", "1")));
    fs::create_dir("où")?;
    fs::write("où/ici", "found")?;
    show!(text(Command::new("cat").arg("ici").current_dir("où")));
    show!(text(Command::new("cat").arg("où/ici")));
    show!(shell("exit").env("A", "1").get_envs().collect::<Vec<_>>());
    Ok(())
}

fn redirections() -> io::Result<()> {
    for name in ["/dev/null", "sortie é"] {
        let mut file = File::create(name)?;
        file.write_all(b"before ")?;
        shell("printf one; printf two >&2").stdout(file.try_clone()?).stderr(file).status()?;
        show!(fs::read_to_string(name), text(Command::new("cat").stdin(File::open(name)?)));
    }

    let mut log = File::create("log")?;
    let mut child = shell("echo one; read go; echo three");
    let mut child = child.stdin(Stdio::piped()).stdout(log.try_clone()?).spawn()?;
    while log.metadata()?.len() == 0 {
        thread::yield_now();
    }
    writeln!(log, "two")?;
    show!(child.wait()?.code(), writeln!(log, "four"), fs::read_to_string("log"));
    // What a child leaves running may still write.
    show!(text(&mut shell("sleep 0.5; (sleep 0.2; echo late; sleep 0.2; echo later) &")));

    let mut first = shell("printf 'b\na\n'").stdout(Stdio::piped()).spawn()?;
    show!(text(Command::new("sort").stdin(first.stdout.take().unwrap())), first.wait()?.code());

    let (reader, writer) = io::pipe()?;
    let mut both =
        shell("echo 1; echo 2 >&2").stdout(writer.try_clone()?).stderr(writer).spawn()?;
    show!(io::read_to_string(reader), both.wait()?.code());

    let (mut reader, mut writer) = io::pipe()?;
    let writing = thread::spawn(move || (writer.write_all(&[7; 300_000]), writer));
    show!(reader.read_exact(&mut [0; 300_000]));
    let (written, mut writer) = writing.join().unwrap();
    drop(reader);
    show!(written, writer.write(b"x"));
    Ok(())
}

fn lifetimes() -> io::Result<()> {
    let mut child =
        shell("echo $$; exec cat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    show!(lines.next().unwrap()? == child.id().to_string(), child.try_wait()?.is_none());
    let mut input = child.stdin.take().unwrap();
    show!(writeln!(input, "ping"), lines.next());
    show!(child.kill(), child.wait()?.to_string(), child.try_wait()?.map(|status| status.code()));
    show!(child.kill(), input.write(b"x"));
    Ok(())
}

fn errors() -> io::Result<()> {
    fs::write("not executable", "")?;
    for program in ["no such program", "./absent", "./not executable", "/", "", "nul\0"] {
        show!(Command::new(program).status().map_err(|error| error.kind()));
    }
    show!(shell("exit").current_dir("absent").status().err());
    show!(shell("exit").arg("nul\0").status().map_err(|error| error.kind()).err());
    show!(Command::new("sh").env("PATH", "/absent").status().err());
    Ok(())
}
