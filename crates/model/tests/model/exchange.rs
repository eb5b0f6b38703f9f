//! Reading, typing and exporting, as the page asks for them.

use nineset_formats::{Format, PencilMarks};
use nineset_grid::{Cell, CellSet, Digit, Grid, Position};
use nineset_model::board::Mode;
use nineset_model::file::bytes;
use nineset_model::import::{
    Arrival, Edit, Editor, Imported, JudgeGivens, Part, ReadPuzzles, Standing,
};
use nineset_model::share::{Export, Share, WriteExports};
use nineset_model::{Dialog, DialogKind, Job, Snapshot};

use crate::puzzles::cell;
use crate::tab::Tab;

const PUZZLE: &str =
    ".534....2...76.....4.....7......618....8.2....895......2.....9.....38...4....935.";

fn start() -> Position {
    Position::new(&PUZZLE.parse().unwrap())
}

fn read_part(text: &str, part: Part) -> Imported {
    ReadPuzzles(bytes(text), part).run(&mut |_| {})
}

fn read(text: &str) -> Imported {
    read_part(text, Part::From(0))
}

fn playable(text: &str) -> Arrival {
    let Imported::Playable(arrival) = read(text) else { panic!("not playable:\n{text}") };
    arrival
}

fn marks_with(from: &str, to: &str) -> String {
    Format::PencilMarks.write(&start(), None).replacen(from, to, 1)
}

fn exports_at(game: &Snapshot, address: String) -> Vec<Export> {
    WriteExports {
        game: game.clone(),
        linked: game.position.clone(),
        view: nineset_game::View::Notes,
        address,
    }
    .run(&mut |_| {})
}

fn exports(game: &Snapshot) -> Vec<Export> {
    exports_at(game, "https://example.org/".into())
}

fn judge(editor: &mut Editor) -> Option<Arrival> {
    editor.receive(JudgeGivens(editor.givens(), editor.is_complete()).run(&mut |_| {}))
}

fn type_on(editor: &mut Editor, cells: &str) {
    cells.chars().for_each(|key| editor.edit(Edit::Type(Digit::from_char(key))));
    judge(editor);
}

fn typed(cells: &str) -> Editor {
    let mut editor = Editor::default();
    type_on(&mut editor, cells);
    editor
}

#[test]
fn a_stale_mark_is_pointed_out_and_the_given_stays() {
    let Arrival { game, remark } = playable(&marks_with("16789", "156789"));
    assert_eq!(game.position, start());
    assert_eq!(game.marks.centre(cell("r1c1")).to_string(), "156789");
    assert_eq!(
        remark.unwrap().to_string(),
        "The 5 in the notes of r1c1 is stale: r1c2 already holds that digit."
    );
}

#[test]
fn no_stale_mark_anywhere_spoils_the_puzzle() {
    let position = start();
    for given in position.givens().digits() {
        for peer in given.cell.peers() & position.open() {
            let group = |cell| match position.possible_digits(cell) {
                digits if cell == peer => digits.with(given.digit).to_string(),
                digits => digits.to_string(),
            };
            let groups = Vec::from_iter(Cell::all().map(group));
            let text: String =
                groups.chunks(9).map(|row| format!("| {} |\n", row.join(" "))).collect();
            let Arrival { game, remark } = playable(&text);
            assert_eq!(game.position.givens(), position.givens(), "{text}");
            assert!(
                remark
                    .unwrap()
                    .to_string()
                    .contains(&format!("{} in the notes of {peer}", given.digit))
            );
        }
    }
}

#[test]
fn marks_with_nothing_struck_still_arrive() {
    let Arrival { game, remark } = playable(&marks_with("", ""));
    assert_eq!((game.marks, remark), (PencilMarks::of_candidates(&start()), None));
}

#[test]
fn notes_that_lack_the_true_digit_strike_nothing() {
    let arrivals = ["16", "789"].map(|notes| playable(&marks_with("16789", notes)).game);
    let mut struck = arrivals.clone().map(|game| game.position.struck().is_empty());
    struck.sort();
    assert_eq!(struck, [false, true]);
    assert_eq!(arrivals.map(|game| game.marks.centre(cell("r1c1")).len()), [2, 3]);
}

#[test]
fn a_clash_in_marks_is_refused_with_its_cells_and_line() {
    let text = marks_with(" 4 ", " 2 ");
    let Imported::Refused(refusal) = read(&text) else { panic!("not refused") };
    assert_eq!(
        refusal.message.to_string(),
        "Line 2: r1c4 and r1c9 both hold the digit 2, so one of them is a typo."
    );
    assert_eq!(refusal.cells, CellSet::of(cell("r1c4")).with(cell("r1c9")));
    let (from, to) = refusal.selection;
    assert_eq!(Some(&text[from as usize..to as usize]), text.lines().nth(1));
}

#[test]
fn a_clash_in_candidates_is_not_taken_for_several_solutions() {
    let slots = Format::Candidates.write(&start(), None).replacen("...4.....", ".2.......", 1);
    let Imported::Improper(arrival) = read(&slots) else { panic!("not improper") };
    let mut editor = Editor::checking(arrival, None);
    judge(&mut editor);
    assert_eq!(editor.verdict().headline.to_string(), "Givens clash");
}

#[test]
fn a_collection_is_listed_a_page_at_a_time() {
    let list = format!("{}{}\n", format!("{PUZZLE}\n").repeat(1200), &PUZZLE[1..]);
    let Imported::Listing(listing) = read_part(&list, Part::From(1200)) else { panic!("no list") };
    assert_eq!(listing.summary.to_string(), "1,200 puzzles, and 1 that could not be read");
    assert_eq!(listing.rows[0].detail.to_string(), "Line 1201: 80 cells where 81 are needed.");
    assert!(matches!(read_part(&list, Part::Only(7)), Imported::Playable(_)));
}

#[test]
fn every_export_opens_again_and_keeps_what_it_promises() {
    let mut game = Snapshot { title: Some("Daily 214".into()), ..start().into() };
    game.position.place("7r1c1".parse().unwrap());
    game.marks.set_centre(cell("r9c9"), "16".parse().unwrap());
    game.marks.set_corner(cell("r2c1"), "2".parse().unwrap());
    let all = exports(&game);
    let back = |label: &str| {
        let export = all.iter().find(|export| export.label.to_string() == label).unwrap();
        playable(&export.text).game
    };
    let linked = back("Link to my position");
    assert_eq!((&linked.position, &linked.marks), (&game.position, &game.marks));
    let centre = |name| back("SudokuPad").marks.centre(cell(name)).to_string();
    assert_eq!([centre("r1c1"), centre("r9c9")], ["7", "16"]);
    assert_eq!(back("ipuz").marks, game.marks);
    for label in ["ipuz", "Picture"] {
        assert_eq!(back(label).position.grid(), game.position.grid(), "{label}");
        assert_eq!(back(label).marks.centre(cell("r9c9")).to_string(), "16", "{label}");
    }
    for label in ["Link to the puzzle", "Sudoku Exchange", "Line", "Grid", "CSV"] {
        assert_eq!(back(label).position, start(), "{label}");
    }
    assert!(
        exports(&start().into())
            .iter()
            .all(|export| export.label.to_string() != "Link to my position")
    );
}

#[test]
fn repairs_wait_for_the_last_cell_and_ask_for_the_original() {
    let mistyped = PUZZLE.replacen("534", "535", 1);
    let mut editor = typed(&mistyped[..80]);
    assert_eq!(
        (editor.verdict().standing, editor.verdict().repairs.len()),
        (Standing::NoSolution, 0)
    );

    type_on(&mut editor, &mistyped[80..]);
    let verdict = editor.verdict();
    assert!(
        verdict.suspects.contains(cell("r1c4"))
            && verdict.check.to_string().contains("with the original")
    );
    let right = verdict
        .repairs
        .iter()
        .position(|(words, _)| words.to_string() == "Change the 5 in r1c4 to 4");
    editor.edit(Edit::Repair(right.unwrap()));
    type_on(&mut editor, "7");
    assert_eq!(editor.start().unwrap().game.position, start());
}

#[test]
fn every_single_slip_has_its_repair_however_many_solutions_it_leaves() {
    let printed: Grid = PUZZLE.parse().unwrap();
    let mut several = 0;
    for given in printed.digits() {
        for slip in [
            None,
            Some(Digit::at(given.digit.index() + 1)),
            Some(Digit::at(given.digit.index() + 4)),
        ] {
            let mut mistyped = printed;
            mistyped[given.cell] = slip;
            let editor = typed(&mistyped.to_string());
            let verdict = editor.verdict();
            several += usize::from(verdict.standing == Standing::Several);
            let has_repair = verdict.repairs.iter().any(|(_, repaired)| *repaired == printed);
            assert!(has_repair || verdict.standing == Standing::Proper, "{mistyped}");
        }
    }
    assert!(several > 10);
}

#[test]
fn a_draft_keeps_its_cursor_and_an_import_has_none() {
    let mut resumed = Editor::resumed(&typed("53..7....").saved().unwrap());
    assert_eq!(resumed.cursor(), Some(cell("r2c1")));
    resumed.edit(Edit::Go(cell("r1c2")));
    assert_eq!(Editor::resumed(&resumed.saved().unwrap()).cursor(), Some(cell("r1c2")));

    let first_version = format!("{:.<81}", "53..7");
    assert_eq!(Editor::resumed(&first_version).cursor(), Some(cell("r1c6")));
    assert_eq!(Editor::resumed("junk 999 -1").givens(), Grid::EMPTY);
    assert_eq!(Editor::mending(Grid::EMPTY, CellSet::EMPTY, None).saved(), None);
}

#[test]
fn a_skipped_cell_is_inserted_and_a_doubled_one_removed() {
    let mut editor = typed(&PUZZLE[..30].replacen("534", "54", 1));
    editor.edit(Edit::Go(cell("r1c3")));
    editor.edit(Edit::Insert);
    type_on(&mut editor, &format!("3{}", &PUZZLE[30..]));
    assert_eq!(editor.givens().to_string(), PUZZLE);

    let mut editor = typed(&PUZZLE[..30].replacen("534", "5334", 1));
    let before = editor.givens();
    for edit in [Edit::Go(cell("r1c3")), Edit::Remove, Edit::Revert] {
        editor.edit(edit);
    }
    assert_eq!(editor.givens(), before);
    editor.edit(Edit::Remove);
    type_on(&mut editor, &PUZZLE[30..]);
    assert_eq!(editor.givens().to_string(), PUZZLE);
}

#[test]
fn starting_early_asks_once_and_typing_on_withdraws_the_repairs() {
    let mut editor = typed(&PUZZLE[..79]);
    assert_eq!((editor.start(), judge(&mut editor)), (None, None));
    assert_eq!(editor.verdict().standing, Standing::Several);
    type_on(&mut editor, "4");
    assert!(editor.verdict().repairs.is_empty());
}

#[test]
fn a_code_that_would_be_too_fine_loses_its_notes_and_says_so() {
    let mut noted = Snapshot::from(start());
    for cell in noted.position.open() {
        noted.marks.set_centre(cell, noted.position.candidates(cell));
        noted.marks.set_corner(cell, noted.position.candidates(cell));
    }
    let links =
        |path: usize| exports_at(&noted, format!("https://example.org/{}", "a".repeat(path)));
    let [whole, without_notes, none] = [0, 300, 600].map(links);
    assert!(whole[1].code.is_some() && whole[1].code != whole[0].code);
    assert!(without_notes[1].code.is_some() && without_notes[1].code == without_notes[0].code);
    assert!(without_notes[1].note.to_string().contains("leaves out your notes"));
    assert!(without_notes[1].text.contains("&notes="));
    assert!(none[1].code.is_none() && none[1].note.to_string().contains("too long"));
}

/// What Share and export offers under this label.
pub fn exported(tab: &mut Tab, label: &str) -> String {
    tab.act(DialogKind::Share);
    let Some(Dialog::Share(Share::Ready(all))) = &tab.dialog else { panic!("nothing is offered") };
    all.iter().find(|export| export.label.to_string() == label).unwrap().text.clone()
}

#[test]
fn an_export_of_candidates_does_not_take_partial_notes_for_full_ones() {
    let mut tab = Tab::with(PUZZLE);
    let truth = tab.truth(cell("r1c1"));
    let bare = start();
    let others = bare.all_candidates().filter(|&it| it.cell == truth.cell && it != truth);
    others.take(2).for_each(|mark| tab.key(Mode::Centre, mark));
    for label in ["Pencil marks", "SudokuWiki"] {
        let back = nineset_formats::read(&exported(&mut tab, label)).next().unwrap().unwrap();
        assert_eq!(back.position(), start(), "{label}");
    }
}
