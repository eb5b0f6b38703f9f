### The rungs on which a technique is learnt.

## Ladders

ladder-step = Rung { $number }: { $title }{ $is_passed ->
    [yes] , passed
   *[no] {""}
}
ladder-lesson = Lesson: { $technique }
ladder-tally = { $count } of { $goal }
ladder-rungs = Rungs
ladder-onward = Next: { $title }
ladder-another = Another
ladder-left = { $left } to go
ladder-not-counted = It took more than one try, so have another.
ladder-not-seen = That is not a digit in its row, its column or its box.
ladder-not-twin = Look for another cell with just { $digits }.
ladder-not-single = That cell could still be { OR($digits) }, and nothing here picks one.
ladder-other-single = That cell is { A($digit) }, but by another rule.
ladder-not-reached = The pattern does not reach that cell.
ladder-it-is = It is one
ladder-it-is-not = It is not
ladder-right = Right.
ladder-look-again = Look again: nothing spoils it.
ladder-count-again = Count again: there is one possibility too many.
ladder-follow-again = Follow it again: two of its parts are not joined.
ladder-is-it = { CAPITAL($technique) }, or a near miss? Look at what is marked.
ladder-spoilt-house = { CAPITAL($house) } has one more place for { A($digit) }, in { $cell }, so nothing is forced.
ladder-spoilt-cell = { $cell } could also be { $digit }, so nothing is forced.
ladder-spoilt-link = { $cells } share no row, column or box, so both could be { $digit }.
ladder-tap-spoiler = Tap the cell that spoils it.
ladder-tap-full = Tap a row, a column or a box that has only one empty cell.
ladder-tap-reaching = { CAPITAL($house) } needs { A($digit) }. Tap every { $digit } that keeps it out of an empty cell there.
ladder-tap-seen = Count off the digits in the marked cell’s row, column and box. Tap one of each.
ladder-tap-rare = Which digits have no more than { SPELT($most) } places in { $house }?
ladder-tap-short = In { $house }, tap the cells that have no more than { SPELT($most) } candidates.
ladder-tap-twins = Only the cells with two candidates are shown. Tap those that have the same two as the marked one.
ladder-tap-partners = Tap the two-candidate cells in the marked cell’s row, column or box that share exactly { SPELT($shared) } digit{ S($shared) } with it.
ladder-tap-confined = Only the { $digit }s are shown. Tap one in each { $kind ->
    [box] box where they lie in a line
    [row] row where they lie in one box
   *[column] column where they lie in one box
}.
ladder-tap-narrow = Only the { $digit }s are shown. Tap one in each { $kind ->
    [row] row
    [column] column
    [box] box
    [line] row or column
   *[house] row, column or box
} that has { $most ->
    [2] just two
   *[other] two or three
}.
ladder-tap-pattern = Find the { $technique }, and tap { $count ->
    [one] its cell
   *[other] its { SPELT($count) } cells
}.
ladder-tap-removal = Now tap { $count ->
    [one] the cell
   *[other] a cell
} from which the pattern takes { OR($digits, each: "a") }.
ladder-which-digit = Which digit goes there?
ladder-tap-result = Tap a cell from which the drawing takes a candidate.
ladder-no-spoiler = That cell does the pattern no harm.
ladder-no-place = That cell is no place for { A($digit) }.
ladder-no-match = That { $digit } does not line up with the rest of the pattern.
ladder-no-fit = That cell, with { $digits }, does not fit with the rest of the pattern.
ladder-case-rectangle = Then the two corners beside it take the other digit. The fourth can take neither: one would clash, and the other would let all four be swapped.
ladder-case-direct = If { IS($supposed) }, that rules out { $removed }.
ladder-case = If { IS($supposed) }, the green { $forced ->
    [one] candidate follows
   *[other] candidates follow
}. That rules out { $removed }.
ladder-case-result = That rules out { $removed }.
ladder-try = Try { $digit } in { $cell }
ladder-cases-of-cell = { $cell } must be { OR($digits) }. Try each, and watch what happens.
ladder-cases-of-digit = The { $digit } of { $house } must be in { OR($cells) }. Try each, and watch what happens.
ladder-cases-end = Every case ends the same way, so you need not know which is true.
ladder-blocked = { CAPITAL(A($digit)) } cannot go here: { $house } already has one.
ladder-free = Nothing stops { A($digit) } here.
ladder-try-places = { CAPITAL($house) } needs { A($digit) }. Tap each of its empty cells, to try it there.
ladder-try-digit = Try { $digit }
ladder-try-digits = The marked cell needs a digit. Try these three.
ladder-one-place = Only one place is left, so the { $digit } goes there.
ladder-one-digit = Every digit but the { $digit } is stopped in the same way, so the { $digit } goes there.
ladder-ingredients-end = The pattern is outlined in green.
ladder-yes = Yes.
ladder-many-gaps = Neither its row, its column nor its box has just one empty cell.
ladder-many-places = { CAPITAL($house) } has { SPELT($count) } place{ S($count) } for { A($digit) }.
ladder-out-of-reach = That { $digit } shares no row, column or box with an empty cell of { $house }.
ladder-out-of-sight = That cell shares no row, column or box with the marked one.
ladder-other-digit = Only { A($digit) } can keep { A($digit) } out.
ladder-digit = { $digit }
ladder-outside = That cell is not in { $house }.
ladder-candidate-count = { $count ->
    [0] That cell is filled.
   *[other] That cell has { SPELT($count) } candidates.
}
ladder-shares = That cell shares { SPELT($shared) } digit{ S($shared) } with it.
ladder-spread = In { $house }, the { $digit }s are spread more widely.
ladder-idle = The { $digit }s of { $house } lie in one { $house ->
    [box] line
   *[other] box
} too, but there is no other { $digit } for them to remove.
ladder-rung = { $rung ->
    [1] Why it works
    [2] What to look for
    [3] The pattern
    [4] Near misses
   *[5] In the wild
}
ladder-chain-start = Suppose that { IS-NOT($start) }. Then { IS($truth) }. Tap the next cell that this settles.
ladder-chain-on = Tap the next.
ladder-chain-link = Yes: { IS-NOT($gone) }, so { IS($truth) }.
ladder-chain-other = That follows too, but would be another chain. Look for a different way on.
ladder-chain-ruled-out = That candidate falls. Now look for a cell that this settles.
ladder-chain-unsettled = That cell is not settled when { IS($truth) }.
ladder-nothing-to-take = That cell has no { OR($digits) } to lose.
ladder-spared = If { IS($supposed) }, nothing touches { $tapped }. A candidate goes only if it falls in every case.
