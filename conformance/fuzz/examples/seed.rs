//! Writes the scenarios and the test mails as starting inputs for each fuzz target, under `corpus/`.

use std::error::Error;
use std::path::Path;

use conformance::CORPUS;
use referee_case::case::play::step_table;
use referee_case::input::order;

fn main() -> Result<(), Box<dyn Error>> {
    for (scenario, index) in CORPUS.scenarios.iter().zip(0_u16..) {
        let case = scenario.case()?;
        let mut open = case.setup.to_json();
        (open["op"], open["game"]) = ("open".into(), case.game.word().into());
        let (mut orders, mut requests) = (index.to_le_bytes().to_vec(), format!("{open}\n"));
        for step in case
            .steps
            .iter()
            .map(|step| step_table(&step.action.to_json()))
        {
            orders.extend(format!("{}\n", order::write(&step)).bytes());
            requests += &format!(
                "{{\"op\":\"apply\",\"step\":{}}}\n",
                referee_case::games::ruling::json(&step)
            );
        }
        for side in ["spanish", "english", "france", "red"] {
            requests += &format!("{{\"op\":\"actions\",\"side\":\"{side}\"}}\n");
        }
        requests += "{\"op\":\"duties\"}\n{\"op\":\"position\"}\n";
        let (source, step) = (case.source.clone(), None);
        let link = conformance::run(
            &referee_commands::command::link::Link { source, step },
            |_| 0,
        )?;
        for (target, input) in [
            ("link", link.fragment.as_bytes()),
            ("case", case.source.text().as_bytes()),
            ("order", &orders),
            ("serve", requests.as_bytes()),
        ] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("corpus")
                .join(target);
            std::fs::create_dir_all(&folder)?;
            std::fs::write(folder.join(format!("scenario-{index}")), input)?;
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    std::fs::create_dir_all(root.join("corpus/mail"))?;
    for set in std::fs::read_dir(root.join("../tests/mails"))? {
        let set = set?;
        for mail in std::fs::read_dir(set.path()).into_iter().flatten() {
            let mail = mail?;
            let name = format!(
                "{}-{}",
                set.file_name().display(),
                mail.file_name().display()
            );
            std::fs::copy(mail.path(), root.join("corpus/mail").join(name))?;
        }
    }
    Ok(())
}
