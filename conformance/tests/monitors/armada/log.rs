//! What the monitors saw at one moment.

use armada_rules::Action;

use super::Armada;
use super::floors::FLOORS;
use super::scene::Scene;
use crate::monitors::harness::{Breach, Seen, verb};

/// Why a monitor failed, and the step that should not have been refused.
type Complaint = (String, Option<Action>);

/// The monitors whose conditions were met.
pub struct Log<'a> {
    /// The step that led here.
    step: Option<&'a Action>,
    pub entries: Entries,
}

#[derive(Default)]
pub struct Entries(Vec<(&'static str, Option<Complaint>)>);

impl<'a> Log<'a> {
    pub fn after(step: Option<&'a Action>) -> Self {
        let entries = Entries::default();
        Self { step, entries }
    }

    /// A ban or a duty applied, and was respected if `kept`.
    pub fn hold(&mut self, monitor: &'static str, kept: bool) {
        let complaint = || {
            (
                format!("broken by {}", self.step.map_or("the start".into(), verb)),
                None,
            )
        };
        self.note(monitor, (!kept).then(complaint));
    }

    /// Someone has a right, so one of these ways to use it must be legal or undecided.
    pub fn grant(
        &mut self,
        monitor: &'static str,
        scene: &Scene,
        ways: impl IntoIterator<Item = Action>,
    ) {
        let mut first = None;
        for way in ways {
            if scene.permits(&way) {
                return self.note(monitor, None);
            }
            first.get_or_insert(way);
        }
        let refusal = first.as_ref().and_then(|way| scene.game.check(way).err());
        let cited = refusal
            .iter()
            .flat_map(|it| it.violations())
            .map(|it| it.clause().id());
        let mut cited: Vec<_> = cited.collect();
        cited.dedup();
        self.note(monitor, Some((format!("refused under {cited:?}"), first)));
    }

    /// Play goes on, unless these steps lead to a last one that is refused.
    pub fn trace(&mut self, monitor: &'static str, dead_end: Option<Vec<Action>>) {
        let complaint = |mut steps: Vec<Action>| {
            let mut verbs: Vec<_> = steps.iter().map(verb).collect();
            verbs.sort();
            verbs.dedup();
            let refused = steps.pop().filter(|_| steps.is_empty());
            (format!("play sticks in spite of {verbs:?}"), refused)
        };
        self.note(monitor, dead_end.map(complaint));
    }

    fn note(&mut self, monitor: &'static str, complaint: Option<Complaint>) {
        let entries = &mut self.entries.0;
        if let Some((_, first)) = entries.iter_mut().find(|(name, _)| *name == monitor) {
            *first = first.take().or(complaint);
        } else {
            assert!(FLOORS.contains(&monitor), "no floor for {monitor:?}");
            entries.push((monitor, complaint));
        }
    }
}

impl Entries {
    pub fn seen(&self, monitor: &str) -> Seen<Armada> {
        let (_, complaint) = self.0.iter().find(|(name, _)| *name == monitor)?;
        Some(match complaint.clone() {
            Some((why, refused)) => Err(Breach { why, refused }),
            None => Ok(()),
        })
    }
}
