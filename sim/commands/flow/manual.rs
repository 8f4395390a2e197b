use std::fs;

use super::machine::Machine;

/// The names that `--help` lists under "Commands".
fn subcommands(help: &str) -> Vec<&str> {
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = lines.map_while(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").collect()
}

#[test]
fn every_command_in_the_help_has_a_page_with_the_version_and_no_other_has() {
    let machine = Machine::new();
    machine.parlor("manual --out new/man1", 0);
    let mut commands = vec!["parlor".to_owned()];
    let mut pages = 0;
    while let Some(command) = commands.pop() {
        let name = command.replace(' ', "-");
        let page = String::from_utf8(machine.read(&format!("new/man1/{name}.1"))).unwrap();
        let title = page.lines().find(|line| line.starts_with(".TH")).unwrap();
        assert!(title.starts_with(&format!(".TH {name} 1")), "{title}");
        assert!(title.contains(env!("CARGO_PKG_VERSION")), "{title}");
        pages += 1;

        let asking = format!("{command} -h");
        let help = machine.parlor(asking.strip_prefix("parlor ").unwrap(), 0);
        let below = subcommands(&help).into_iter();
        commands.extend(below.map(|subcommand| format!("{command} {subcommand}")));
    }
    let written = fs::read_dir(machine.path("new/man1")).unwrap();
    assert_eq!(written.count(), pages);
}

#[test]
fn file_in_place_of_the_folder_is_bad_usage() {
    let machine = Machine::new();
    machine.write("taken", "mine");
    machine.expect("manual --out taken", 2, &["taken"]);
    assert_eq!(machine.read("taken"), b"mine");
}
