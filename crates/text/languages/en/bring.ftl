### Bringing a puzzle in, and taking one out.

## Import

import-range = { $first } to { $last }
import-make-a-sheet = Make a sheet
import-earlier-puzzles = Earlier puzzles
import-place-in-the-list = Place in the list
import-later-puzzles = Later puzzles
import-back-to-the-list = Back to the list
import-take-that-back = Take that back
import-clear = Clear
import-start-anyway = Start anyway
import-start = Start
import-digits = Digits
import-blank = Blank
import-backspace = Backspace
import-insert-cell = Insert cell
import-remove-cell = Remove cell
import-givens = Givens
import-unsure = Hard to read: { $cells }. Compare with page { $page } of the PDF.
import-verdict = Verdict
import-rest-blank-find-slip = The rest is blank: find the slip
import-keys-1-9-space = Keys: 1 to 9, Space or 0 for a blank, Backspace, arrows. + inserts a cell; End returns.
import-paste = Paste a puzzle, a link or a whole post, or drop a file here.
import-puzzle-text = Puzzle text
import-open = Open
import-mend-on-grid = Mend it on the grid
import-reading = Reading
import-choose-a-puzzle = Choose a puzzle
import-check-this-puzzle = Check this puzzle
import-type-in-a-puzzle = Type in a puzzle
import-type = Type it in
import-picture = Picture
import-file = File

## Scan

scan-my-own-digit = My own digit
scan-pencil-marks = Pencil marks
scan-it-is-right = It is right
scan-digits = Digits
scan-blank = Blank
scan-move-corners = Move corners
scan-another-grid = Another grid
scan-another-picture = Another picture
scan-play = Play
scan-get-a-hint = Get a hint
scan-what-was-read = What was read
scan-the-picture-straightened = The picture, straightened
scan-check-cells = { $count ->
    [one] Check the marked cell
   *[other] Check the { $count } marked cells
}
scan-check-cell = Is { $cell } as in the picture? If not, tap its digit.
scan-next-cell = The next is { $cell }.
scan-ready-to-play = Ready to play
scan-one-solution-tap-cell = It has one solution. Tap a cell to change it.
scan-compare-with-the-picture = Compare with the picture
scan-tap-cell-change = Tap a cell to change it.
scan-corner = Corner { $number }, moved by the arrow keys
scan-if-there-9x9-grid = If there is a 9x9 grid, drag the four rings onto its outer corners.
scan-the-picture = The picture
scan-read-this-grid = Read this grid
scan-scan-a-picture = Scan a picture
scan-which-grid = Which grid?
scan-mark-the-grid = Mark the grid
scan-check-the-reading = Check the reading
scan-picture-reader-could-not = The picture reader could not start. Its first use needs a connection; after that it works offline.
scan-photograph-puzzle-on-paper = Photograph a puzzle on paper, or use a screenshot of another app. Your own digits and pencil marks come along.
scan-take-a-photo = Take a photo
scan-choose-a-picture = Choose a picture
scan-can-also-paste-or = You can also paste or drop a picture anywhere on the page. It is read on this device, and never leaves it.
scan-loading-the-picture-reader = Loading the picture reader
scan-reading-the-picture = Reading the picture
scan-reader-downloaded-once-works = The reader is downloaded once, and works offline from then on.
scan-grid = Grid { $number }, with { $digits } digits
scan-grids = The picture has { $count } grids. Pick the one to read.
scan-keep-reading = Keep the reading

## Share

share-writing = Writing
share-copied = Copied.
share-browser-would-not-copy = The browser would not copy it. Select the text instead.
share-download = Download
share-embed = Embed
share-open-in-2 = Open in
share-export-as = Export as
share-picture-board = A picture of the board
share-code = QR code
share-open-in = Open in { $site }
share-copy = Copy
share-print = Print
share-more = Other formats

## Sheets

sheets-new = New
sheets-worksheet = Worksheet
sheets-import = Import
sheets-this-game = This game
sheets-letter = Letter
sheets-puzzle-playing-carry-on = The puzzle that you are playing, to carry on with on paper.
sheets-with-my-progress = With my progress
sheets-puzzles = Puzzles
sheets-puzzle-text = Puzzle text
sheets-paste-one-puzzle-or = Paste one puzzle or many, in any format
sheets-choose-a-file = Choose a file
sheets-title = Title
sheets-sudoku = Sudoku
sheets-puzzles-per-page = Puzzles per page
sheets-per-page = Per page
sheets-paper = Paper
sheets-answers = Answers
sheets-candidates = Candidates
sheets-large-print = Large print
sheets-qr-codes-hint-when = QR codes, for a hint when stuck
sheets-levels = Levels
sheets-technique = Technique
sheets-positions-front-drawn-explanations = The positions come first, and their drawn explanations after them.
sheets-how-many = How many
sheets-other-puzzles = Other puzzles
sheets-solver-stopped-or-could = The solver stopped, or could not be loaded.
sheets-sheet-writer-could-not = The sheet writer could not start. Its first use needs a connection; after that it works offline.
sheets-page = Page { $page } of { $pages }
sheets-preview = Preview
sheets-previous-page = Previous page
sheets-page-2 = Page
sheets-next-page = Next page
sheets-loading-the-sheet-writer = Loading the sheet writer
sheets-making-the-puzzles = Making the puzzles
sheets-writing-the-pdf = Writing the PDF
sheets-extent = { $puzzles } puzzle{ S($puzzles) } on { $pages } page{ S($pages) }
sheets-try-again = Try again
sheets-cancel = Cancel
sheets-save-pdf = Save PDF

## Links and formats

export-sudoku-wiki = SudokuWiki
export-sudoku-wiki-note = Opens its solver with your digits and candidates.
export-sudoku-exchange = Sudoku Exchange
export-sudoku-exchange-note = Opens the puzzle from its start: that site's links hold only givens.
export-sudoku-pad = SudokuPad
export-sudoku-pad-note = Opens the puzzle there. Your notes go with it, and each of your digits arrives as a lone centre mark.
export-line = Line
export-line-note = The givens as 81 characters. Nearly every Sudoku program reads this.
export-grid = Grid
export-grid-note = The givens, for a forum or a mail. It needs a fixed-width font.
export-pencil-marks = Pencil marks
export-pencil-marks-note = Every digit and every candidate that is left, as forums show a position.
export-sdk = .sdk
export-sdk-note = The givens and your digits, as a file for other programs.
export-ipuz = ipuz
export-ipuz-note = The givens, your digits and your notes, in the open puzzle format.
export-csv = CSV
export-csv-note = The givens, for a spreadsheet.
export-candidates = 729 candidates
export-candidates-note = Nine slots for each cell, also known as Sukaku.
export-hodoku = HoDoKu
export-hodoku-note = A library line: the givens, your digits and the candidates struck out.
export-svg = Picture
export-svg-note = An SVG picture that stays sharp at any size.
export-opens-puzzle-from-start = Opens the puzzle from its start, and gives nothing away.
export-take-game-phone-choose = To take your game to a phone, choose Link to my position.
export-phones-camera-opens-code = A phone’s camera opens the code.
export-link-to-the-puzzle = Link to the puzzle
export-opens-puzzle-with-digits = Opens the puzzle with your digits, your notes and the candidates struck out.
export-scan-code-carry-on = Scan the code to carry on with a phone.
export-code-leaves-out-notes = The code leaves out your notes, which would make it too fine to scan.
export-link-to-my-position = Link to my position
export-too-long-qr-code = It is too long for a QR code.
export-embed = { $shown ->
    [hint] With its hint
    [watch] As a film
   *[path] With its path
}
export-embed-note = { $shown ->
    [hint] Paste it into a blog's HTML to show this position with its next step, in stages.
    [watch] Paste it into a blog's HTML to play this position's solution as a film.
   *[path] Paste it into a blog's HTML to show this position with every step to the end.
} It stores nothing in a reader's browser.

## What typed givens amount to

verdict-compare = { $changes ->
    [one] Compare { NAMED($suspects) } with the original. Make this change only if it matches.
   *[other] Compare { NAMED($suspects) } with the original, and pick the one of these { $changes } changes that matches.
}
verdict-give-each-cell-digit = Give each cell its digit, or Blank if it is empty; the cursor moves on by itself.
verdict-copy-puzzle-row-by = Copy the puzzle row by row
verdict-proper = With its { $typed } given{ S($typed) }, this is a proper puzzle.
verdict-exactly-one-solution = Exactly one solution
verdict-givens-clash = Givens clash
verdict-given-wrong-or-wrong = A given is wrong or in the wrong cell. Compare each row with the original, or type on: repairs are offered at the end.
verdict-no-solution-so-far = No solution so far
verdict-if-original-more-type = If the original has more, type on.
verdict-nothing-wrong-yet-but = Nothing is wrong yet, but there is still more than one solution.
verdict-so-far = { $typed } given{ S($typed) } so far
verdict-too-few = With fewer than { $fewest } givens there are always several, and this has { $typed }.
verdict-there-several-given-may = There are several, so a given may be missing or wrong.
verdict-differing = They differ in { NAMED($differing) }.
verdict-if-start-anyway-hints = If you start anyway, hints give only what holds in all of them.
verdict-more-than-one-solution = More than one solution
verdict-more-than-one-given = More than one given is wrong. Compare each row with the original.
verdict-no-solution = No solution
verdict-suspects = Compare { NAMED($suspects) } with the original first.
verdict-at-least-one-given = At least one given is wrong. If none of the changes below matches, there is more than one slip.
verdict-clash = The { $digit } stands more than once in { $house }: in { NAMED($cells) }.
verdict-other-marked-givens-clash = The other marked givens clash too.
remedy-add = Add { A($digit) } in { $cell }
remedy-change = Change the { $digit } in { $cell } to { $right }
remedy-move = Move the { $digit } from { $cell } to { $right }
remedy-erase = Erase the { $digit } in { $cell }
-named = { $it ->
    [1] { $it }
    [2] { $it }
    [3] { $it }
    [4] { $it }
    [5] { $it }
    [6] { $it }
   *[other] the { NUMBER($it) } marked cells
}

## What was read

list-backup-not-puzzle-restore = This is a backup, not a puzzle. Restore it under My games.
list-summary = { $unreadable ->
    [0] { $read } puzzle{ S($read) }
   *[other] { $read } puzzle{ S($read) }, and { $unreadable } that could not be read
}
list-unreadable = { NUMBER($number) }. Could not be read
list-detail = { $givens } given{ S($givens) }{ $is_begun ->
    [yes] , begun
   *[no] {""}
}{ $solutions ->
    [0] ; no solution
    [1] {""}
   *[other] ; several solutions
}
list-named = { NUMBER($number) }. { $name }
list-unnamed = Puzzle { NUMBER($number) }
list-remark = { $detail } · { $remark }
list-there-no-such-puzzle = There is no such puzzle.
fault = { CAPITAL($fault) }.

## Files

file-more-than-20-mb = That is more than the 20 MB that the page takes. The nineset command reads lists of any length.
file-unreadable = The browser could not read that file.
file-pictures-file-larger-than = The picture’s file is larger than the limit of 100 MB.

## What is amiss with a sheet

sheet-too-few-turned-up = Too few turned up. Ask for other puzzles.
sheet-more-than-limit-2000 = That is more than the limit of 2,000 puzzles. Print it in parts.
sheet-nothing-read = No puzzle could be read: { $fault }.
sheet-left-out = { $faults ->
    [one] The sheet leaves out { $faults } unreadable puzzle ({ $fault }).
   *[other] The sheet leaves out { $faults } unreadable puzzles (the first at { $fault }).
}
sheet-improper = { $more ->
    [0] Puzzle { NUMBER($first) } does not have exactly one solution, and is marked so.
   *[other] Puzzle { NUMBER($first) } and { $more } more do not have exactly one solution, and are marked so.
}
sheet-no-codes = There can be no codes, since this site has no short web address.
sheet-lacking = The typeface lacks { $count } letter{ S($count) }, printed as □: { $letters }
sheet-give-number-from-1 = Give a number from 1 to 2,000.
sheet-pick-level-or-several = Pick a level, or several.
sheet-paste-some-puzzles-or = Paste some puzzles, or choose a file.
sheet-cancelled = Cancelled.
sheet-file-larger-than-limit = That file is larger than the limit of 20 MB.
sheet-imported = The imported collection
title-technique-puzzle = { $title } puzzle

## What is printed on a sheet

paper-title = Sudoku
paper-level = { $level }
paper-no-solution = No solution
paper-several-solutions = Several solutions
paper-topic = { $title }.
paper-task = Find it in each position, and mark what follows from it.
paper-scan = Stuck? Scan a puzzle’s code for a hint.
paper-answers = Answers
paper-notation = r4c7 is the cell in row 4, column 7.
