//! A scratch folder with the real binary at hand.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const REFEREE: &str = env!("CARGO_BIN_EXE_referee");

/// Spanish Main, with one ship about to make Landfall on a tile that may or may not be on the edge.
pub const MAIN: &str = r#"game = "main"

[position]
seats = ["red", "blue"]

[position.players]
red = { nation = "spanish", silver = 10 }

[position.ships]
A = { player = "red", toc = "landfall" }

[position.tiles]
bay = { state = "explored" }
"#;

/// Colony Quest, with sums that are easy to find in any output.
pub const COLONY: &str = r#"game = "colony"

[position]
turn = 7
year = 1896
wars = [["france", "spain"]]

[position.nations]
france = { treasury = 1111 }
spain = { treasury = 2222 }
germany = { treasury = 3333 }

[position.ships]
hoche = { nation = "france", type = "battleship" }
pelayo = { nation = "spain", type = "dreadnaught" }
"#;

/// Armada, with a galleon three hexes from an enemy.
pub const ARMADA: &str = r#"game = "armada"

[position]
turn = 5
phase = "naval-movement"
phasing = "spanish"

[position.units]
martin = { nation = "spanish", kind = "deep-draft", hex = "0313", strength = 8 }
revenge = { nation = "english", kind = "deep-draft", hex = "0310", strength = 6 }
"#;

pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{err}");
        Self {
            code: output.status.code().unwrap(),
            out,
            err,
        }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    /// Standard output has this, however it is wrapped or padded.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let unwrapped = self.out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            unwrapped.contains(text),
            "no `{text}` in:\n{}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn omits(self, text: &str) -> Self {
        assert!(!self.out.contains(text), "`{text}` in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no `{text}` in:\n{}", self.err);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A desk with this text in `game.toml`.
    pub fn with(game: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write("game.toml", game);
        desk
    }

    /// As [`with`](Self::with), after these orders, which must be legal.
    pub fn after(game: &str, orders: &str) -> Self {
        let desk = Self::with(game);
        desk.pipe("do game.toml --orders -", orders).exits(0);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn game(&self) -> String {
        self.read("game.toml")
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(REFEREE);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.0.path());
        command
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self
            .command(arguments)
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        child.wait_with_output().unwrap().into()
    }

    /// The JSON ruling on `game.toml`.
    pub fn report(&self) -> Value {
        self.run("check --json game.toml").json()
    }

    pub fn steps(&self) -> usize {
        self.report()["steps"].as_array().unwrap().len()
    }
}

/// A `[[step]]` table of these fields, given as `key = value` between semicolons.
pub fn step(verb: &str, fields: &str) -> String {
    format!(
        "\n[[step]]\ndo = \"{verb}\"\n{}\n",
        fields.replace("; ", "\n")
    )
}

pub fn loan() -> String {
    step("lend", r#"from = "red"; to = "blue"; silver = 3"#)
}

/// The reply to one request, with every die rolled as its highest face.
pub fn reply(request: &Value) -> Value {
    let mut server =
        referee_commands::protocol::server::Server::new(&conformance::CORPUS, |faces| faces - 1);
    serde_json::from_str(&server.answer(request.to_string().as_bytes())).unwrap()
}

/// The answer to a request that must be served.
#[track_caller]
pub fn answer(request: &Value) -> Value {
    let mut reply = reply(request);
    assert_eq!(reply["ok"], true, "{reply}");
    reply["answer"].take()
}
