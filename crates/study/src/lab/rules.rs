//! The switches for every rule.

use nineset_proof::{Family, RuleSet, Technique};

use crate::command::LabCommand;
use crate::screen::{Block, Weight, button, group, heading};

const PRESETS: [(&str, &str); 8] = [
    ("None", ""),
    ("Singles", "singles"),
    ("Purge", "purge"),
    ("Four rules", "four-rules"),
    ("Founding rules", "basics"),
    ("Patterns", "all,-forcing,-contradiction"),
    ("Singles and contradiction", "singles,contradiction"),
    ("All", "all"),
];

pub(super) fn blocks(rules: RuleSet) -> Vec<Block> {
    let presets = PRESETS.iter().filter_map(|&(label, list)| {
        let preset = list.parse().ok()?;
        Some(button(Weight::Toggle(preset == rules), label, LabCommand::Use(preset)))
    });
    let families = Family::ALL.iter().map(|&family| {
        let members: RuleSet = RuleSet::ALL.iter().filter(|rule| rule.family() == family).collect();
        let whole = if rules.includes(members) { "All off" } else { "All on" };
        let switches = members.iter().map(|rule| {
            button(
                Weight::Toggle(rules.contains(rule)),
                &label(rule),
                LabCommand::Toggle(rule.into()),
            )
        });
        let switches = switches.chain([button(Weight::Chip, whole, LabCommand::Toggle(members))]);
        Block::Fold {
            summary: family.name().into(),
            detail: format!("{} of {}", (rules & members).len(), members.len()),
            blocks: vec![group("chips", switches)],
        }
    });
    let one_by_one = Block::Fold {
        summary: "Choose one by one".into(),
        detail: format!("{} of {} on", rules.len(), RuleSet::ALL.len()),
        blocks: vec![group("families", families)],
    };
    vec![heading("Rules"), group("chips", presets), one_by_one]
}

/// A rule's name as a label, after its founding name if it has one.
pub(super) fn label(rule: Technique) -> String {
    nineset_explain::technique_title(rule)
}
