//! Letting users mix our options with Cargo's, which clap does not know.

use std::ffi::OsString;

use clap::{Arg, Command};

/// For a subcommand that takes Cargo's flags, puts our options first and the rest after a `--`.
pub fn own_options_first(mut command: Command, arguments: &[OsString]) -> Vec<OsString> {
    command.build();
    let subcommand = arguments.first().and_then(|name| command.find_subcommand(name));
    let passes_on = |it: &&Command| it.get_positionals().any(|arg| arg.get_id() == "cargo_flags");
    let Some(subcommand) = subcommand.filter(passes_on) else { return arguments.to_vec() };

    let (mut ours, mut cargos) = (vec![arguments[0].clone()], vec![OsString::from("--")]);
    let mut rest = arguments[1..].iter().cloned();
    while let Some(argument) = rest.next() {
        let text = argument.to_string_lossy().into_owned();
        match subcommand.get_arguments().find_map(|option| span(option, &text)) {
            Some(span) => ours.extend([argument].into_iter().chain(rest.by_ref().take(span - 1))),
            None if text == "--" => cargos.extend([argument].into_iter().chain(&mut rest)),
            None => cargos.push(argument),
        }
    }
    [ours, cargos].concat()
}

/// How many arguments the option takes up, if `text` starts it.
fn span(option: &Arg, text: &str) -> Option<usize> {
    let long = text.strip_prefix("--").and_then(|text| text.strip_prefix(option.get_long()?));
    let short = text.strip_prefix('-').and_then(|text| text.strip_prefix(option.get_short()?));
    match (long, short) {
        (Some(""), _) | (_, Some("")) => Some(1 + usize::from(option.get_action().takes_values())),
        (Some(rest), _) => rest.starts_with('=').then_some(1),
        (None, short) => short.map(|_| 1),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn reordered(line: &str) -> OsString {
        let arguments: Vec<OsString> = line.split(' ').map(OsString::from).collect();
        own_options_first(crate::commands::Command::command(), &arguments).join(" ".as_ref())
    }

    #[test]
    fn separates_our_options_from_cargos_and_the_programs() {
        assert_eq!(
            reordered("run --release --stack 1m -p a --java-arg=-ea -- --stack 2 --"),
            "run --stack 1m --java-arg=-ea -- --release -p a -- --stack 2 --"
        );
        assert_eq!(
            reordered("package --offline -oa.jar --bins --lib -r"),
            "package -oa.jar --lib -- --offline --bins -r"
        );
        assert_eq!(reordered("new --lib a"), "new --lib a");
    }
}
