//! An edit parses only the steps and mails that it touches, and writes what a whole parse would.

use referee_case::input::{Source, key};
use referee_case::record::Document;
use serde_json::{Map, json};

const GAME: &str = r#"game = 'main'
[[step]]
do = 'a'
in.x = 1
[[mail]]
turn = 1
[step.in.y]
z = 2

# above
  [[ step ]] # beside
# within
do = 'b' # after
text = '''
[[step]]
[a.b]
'''
list = [
[[1]], # one
{ a.b = 2 },
]

# below
[[mail]]
[[mail]] # bare

[given]
cost = 1
[["step"]]
do = 'c'
# end
"#;

/// Each start of the file that is TOML, so that it ends at every kind of place.
#[test]
fn an_edit_does_to_any_layout_what_it_would_do_after_a_whole_parse() {
    let edits = |document: &mut Document, path: &str| {
        let (path, mut texts) = (key::split(path).unwrap(), vec![document.to_string()]);
        document.set(&path, &json!("new")).ok();
        texts.push(document.to_string());
        document.remove(&path);
        texts.push(document.to_string());
        document.insert_step(2, 3, Map::new()).ok();
        document.remove_step(3);
        document.push("mail", 0, Map::new()).ok();
        texts.push(document.to_string());
        texts
    };
    let paths = [
        "title",
        "step.1.in.x",
        "step.2.do",
        "step.2.list.2.a",
        "step.3.note",
        "mail.3.turn",
    ];
    let mut whole_file = false;
    for text in (0..=GAME.len()).map(|end| &GAME[..end]) {
        for path in paths {
            let Ok(mut whole) = text.parse().map(Document::Toml) else {
                break;
            };
            let mut lazy = Document::parse(&Source::new("game", text)).unwrap();
            assert_eq!(
                edits(&mut lazy, path),
                edits(&mut whole, path),
                "{path} in:\n{text}"
            );
            whole_file |= text == GAME;
        }
    }
    assert!(whole_file);
}
