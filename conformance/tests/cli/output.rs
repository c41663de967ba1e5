//! Files that `referee` writes: none replaces anyone else's, and none is left half made.

use rstest::rstest;

use crate::cli::desk::{COLONY, Desk, MAIN};

#[rstest]
fn no_output_replaces_what_someone_else_wrote(
    #[values(
        "check game.toml --html",
        "do game.toml end-turn --html",
        "do game.toml end-turn --out",
        "new main --out",
        "show game.toml --csv --out",
        "schema main --out"
    )]
    command: &str,
) {
    let desk = Desk::with(MAIN);
    let json = toml::from_str::<serde_json::Value>(MAIN)
        .unwrap()
        .to_string();
    let cases = [
        ("notes.txt", "Ask Spain about Cuba."),
        ("other.toml", COLONY),
        ("renamed.html", COLONY),
        ("case.json", &json),
        ("cut.json", &json[..40]),
        ("damaged.txt", "game = \"main\"\n[position"),
    ];
    std::fs::hard_link(desk.path("game.toml"), desk.path("link.html")).unwrap();
    cases.iter().for_each(|(name, text)| desk.write(name, text));
    for (name, text) in cases.into_iter().chain([("link.html", MAIN)]) {
        desk.run(&format!("{command} {name}"))
            .exits(2)
            .complains("would replace");
        assert_eq!(desk.read(name), text);
    }
    assert_eq!(desk.game(), MAIN);
}

#[test]
fn nor_the_orders_nor_the_other_output() {
    let desk = Desk::with(MAIN);
    desk.write("mail.txt", "end-turn");
    desk.run("do game.toml --orders mail.txt --out mail.txt")
        .exits(2);
    desk.run("check game.toml --html out --out ./out").exits(2);
    assert_eq!((&*desk.read("mail.txt"), &*desk.game()), ("end-turn", MAIN));
}

#[rstest]
fn out_holds_what_would_be_printed_and_can_be_written_again(
    #[values(
        "check game.toml",
        "check game.toml game.toml --json",
        "show game.toml --for spain",
        "show game.toml --json",
        "schema main",
        "explain main 3.3 --json",
        "ask main 3.3"
    )]
    command: &str,
) {
    let desk = Desk::after(COLONY, "collect-income nation=spain");
    for _ in 0..2 {
        assert_eq!(
            desk.run(&format!("{command} --out out.txt")).exits(0).out,
            ""
        );
        assert_eq!(desk.read("out.txt"), desk.run(command).out);
    }
}

#[test]
fn a_command_that_fails_leaves_the_old_output() {
    let desk = Desk::new();
    desk.run("new main --out out.txt").exits(0);
    let old = desk.read("out.txt");
    desk.run("check lost.toml --out out.txt").exits(2);
    desk.run("show lost.toml --out out.txt").exits(2);
    assert_eq!(desk.read("out.txt"), old);
}

#[test]
fn an_output_that_was_edited_stays() {
    let desk = Desk::new();
    desk.run("new main --out game.toml").exits(0);
    desk.run("do game.toml end-turn").exits(0);
    desk.run("new main --out game.toml")
        .exits(2)
        .complains("would replace");
    assert_eq!(desk.steps(), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_leaves_the_old_output() {
    let desk = Desk::new();
    desk.run("new main --out out.json").exits(0);
    let old = desk.read("out.json");
    let limited = format!(
        "ulimit -f 1; exec '{}' schema main --out out.json",
        crate::cli::desk::REFEREE
    );
    let status = std::process::Command::new("sh")
        .args(["-c", &limited])
        .current_dir(desk.path(""))
        .output();
    assert!(!status.unwrap().status.success());
    assert_eq!(desk.read("out.json"), old);

    // The draft that it left goes with the next write. The list of what was written stays.
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 3);
    desk.run("schema main --out out.json").exits(0);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn a_save_sweeps_up_only_the_drafts_that_nobody_holds() {
    let desk = Desk::with(MAIN);
    let drafts = [
        (".referee-Ab12Cd", true),
        (".referee-x9Yz01.tmp", false),
        (".referee-InUse1.tmp", true),
        (".referee-backup", true),
    ];
    drafts.iter().for_each(|(name, _)| desk.write(name, "game"));
    let held = std::fs::File::open(desk.path(".referee-InUse1.tmp")).unwrap();
    held.lock().unwrap();
    desk.run("do game.toml end-turn").exits(0);
    for (name, stays) in drafts {
        assert_eq!(desk.path(name).exists(), stays, "{name}");
    }
}

/// `strace` makes the calls fail, as a share, a virus scanner or a bad disk would.
#[cfg(target_os = "linux")]
#[rstest]
#[case::no_full_sync("fsync:error=EOPNOTSUPP:when=1", true)]
#[case::no_sync_at_all("fsync:error=EINVAL", true)]
#[case::failed_sync("fsync:error=EIO:when=1", false)]
#[case::locked_for_a_moment("/^rename:error=EACCES:when=1..3", true)]
#[case::locked_for_good("/^rename:error=EACCES", false)]
#[ignore = "needs strace"]
fn a_troubled_disk_saves_all_or_nothing(#[case] fault: &str, #[case] saves: bool) {
    let desk = Desk::with(MAIN);
    let output = std::process::Command::new("strace")
        .args([
            "-f",
            "-e",
            "trace=fsync,/^rename",
            "-e",
            &format!("inject={fault}"),
        ])
        .args([crate::cli::desk::REFEREE, "do", "game.toml", "end-turn"])
        .current_dir(desk.path(""))
        .output();
    let run = crate::cli::desk::Run::from(output.unwrap()).complains("(INJECTED)");
    if saves {
        run.exits(0);
        assert_eq!(desk.game(), Desk::after(MAIN, "end-turn").game());
    } else {
        run.exits(2).complains("save");
        assert_eq!(desk.game(), MAIN);
    }
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_save_keeps_the_owner_and_the_group() {
    use std::os::unix::fs::{MetadataExt, chown};
    let desk = Desk::with(MAIN);
    let path = desk.path("game.toml");
    // Root can give the file to anyone. Another user can give it to the last of their groups.
    if chown(&path, Some(4321), Some(4322)).is_err() {
        let groups = String::from_utf8(
            std::process::Command::new("id")
                .arg("-G")
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap();
        chown(
            &path,
            None,
            groups
                .split_whitespace()
                .last()
                .and_then(|group| group.parse().ok()),
        )
        .unwrap();
    }
    let owners = || {
        path.metadata()
            .map(|file| (file.uid(), file.gid()))
            .unwrap()
    };
    let before = owners();
    desk.run("do game.toml end-turn").exits(0);
    assert_eq!(owners(), before);
}
