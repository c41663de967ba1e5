//! What a referee on Windows needs, as far as it can be tried on any system.

use conformance::cli::lock_beside;
use rstest::rstest;

use crate::cli::desk::{COLONY, Desk, MAIN, step};

#[test]
fn the_lock_beside_a_game_empties_no_file() {
    let desk = Desk::new();
    ["Cargo.toml", "Cargo.lock"]
        .iter()
        .for_each(|name| desk.write(name, "kept"));
    let lock = lock_beside(&desk.path("Cargo.toml")).unwrap();
    assert_eq!(
        [desk.read("Cargo.toml"), desk.read("Cargo.lock")],
        ["kept", "kept"]
    );
    let other = std::fs::File::open(desk.path(".Cargo.toml.referee-lock")).unwrap();
    assert!(other.try_lock().is_err());
    drop(lock);
    other.lock().unwrap();
}

#[test]
fn csv_in_a_file_is_marked_for_excel() {
    let desk = Desk::with(MAIN.replace("blue", "Zoë"));
    desk.run("show game.toml --csv --out standings.csv")
        .exits(0);
    let printed = desk.run("show game.toml --csv").says("Zoë").out;
    assert_eq!(
        desk.read("standings.csv"),
        format!("\u{feff}{}", printed.replace('\n', "\r\n"))
    );
}

#[test]
fn a_new_game_is_written_without_the_shell() {
    let desk = Desk::new();
    desk.run("new colony --out game.toml").exits(0);
    desk.run("do game.toml collect-income nation=spain --out reply.txt")
        .exits(0)
        .complains("Saved as step 1");
    assert!(desk.read("reply.txt").contains("£150"));
}

/// The arguments that cmd, PowerShell and sh would all make of a command, which must be in the
/// little that they share: plain words, and double quotes around text that none of them acts on.
fn in_every_shell(command: &str) -> Vec<String> {
    for (index, part) in command.split('"').enumerate() {
        let plain = |c: char| c.is_ascii_alphanumeric() || " -_./=:+".contains(c);
        let inert =
            !part.contains(['$', '`', '%', '!']) && !part.contains(r"\\") && !part.ends_with('\\');
        assert!(
            if index % 2 == 0 {
                part.chars().all(plain)
            } else {
                inert
            },
            "{command}"
        );
    }
    shlex::split(command).unwrap()
}

#[rstest]
fn a_suggested_command_works_in_every_shell(
    #[values(
        "st. kitts",
        "o'brien's bay",
        "a \"cove\"",
        "$5 & 10%!",
        r"a\b",
        "x=y,z"
    )]
    tile: &str,
) {
    let quoted = serde_json::to_string(tile).unwrap();
    let desk = Desk::new();
    desk.write(
        "my game.toml",
        MAIN.replace("bay", &quoted) + &step("landfall", &format!("ship = \"A\"; tile = {quoted}")),
    );
    let ruling = desk.run("check 'my game.toml'").exits(3).out;
    let (_, command) = ruling
        .lines()
        .find_map(|line| line.split_once("referee "))
        .unwrap();
    assert!(
        desk.command("")
            .args(in_every_shell(command))
            .status()
            .unwrap()
            .success()
    );
    desk.run("check 'my game.toml'").exits(0);
}

#[test]
fn an_example_with_a_list_is_quoted() {
    let desk = Desk::with(COLONY);
    let page = desk.run("explain colony form-alliance").out;
    let (_, command) = page
        .lines()
        .find_map(|line| line.split_once("Example: referee "))
        .unwrap();
    assert!(
        in_every_shell(command)
            .iter()
            .any(|word| word.contains(','))
    );
}

#[rstest]
#[case(r"C:\engines\new.exe serve", r"`C:\engines\new.exe`")]
#[case(
    r#""C:\Program Files\engine.exe" serve"#,
    r"`C:\Program Files\engine.exe`"
)]
#[case(r"\\server\engine.exe", r"`\\server\engine.exe`")]
fn an_engines_path_keeps_its_backslashes(#[case] engine: &str, #[case] named: &str) {
    let output = Desk::new()
        .command("test --engine")
        .arg(engine)
        .output()
        .unwrap();
    crate::cli::desk::Run::from(output)
        .exits(2)
        .complains(named);
}

#[test]
fn the_guide_needs_nothing_of_a_shell() {
    let guide = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../docs/referee-guide.md"
    ))
    .unwrap();
    let commands: Vec<_> = guide
        .lines()
        .filter_map(|line| line.strip_prefix("$ "))
        .collect();
    assert!(commands.len() > 15);
    commands
        .iter()
        .for_each(|command| assert_eq!(in_every_shell(command)[0], "referee"));
}
