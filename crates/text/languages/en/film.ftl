### The solution as a film.

## The film

film-why = Why?
film-time = Time
film-previous = Previous chapter
film-next = Next chapter
film-making = Finding the shortest way…
film-watch = Watch
film-replay = Replay
film-improper = There is no film of this puzzle, since it does not have exactly one solution.
film-own = Your game
film-own-caption = Move by move, as you played it.
film-own-run = { $digits } digit{ S($digits) } in { $time }.
film-own-think = This one took { $time }.
film-own-pause = A long think
film-own-end = It took { $time }.
film-computer = How a computer does it
film-full-sets = Every empty cell starts with all nine digits.
film-full-house = Eight digits are here already. The { $digit } is the last.
film-few-rules = It knows few rules, and tries the rest.
film-purge = A placed digit leaves its row, its column and its box.
film-guess = No rule helps. So it guesses, and remembers where.
film-dead-end = Nothing is left to put here. A guess was wrong.
film-rewind = It rewinds to the latest guess, and strikes that out.
film-guessed = { $guesses ->
    [0] This one needed no guess.
   *[other] Guesses: { $guesses }. Wrong ones: { $wrong }. Logic is shorter, since it never goes back.
}
film-backtracking = Backtracking
film-search = Guess, fail, rewind, faster and faster. The tree shows every guess.
film-pile-up = Guesses pile up, each on the last.
film-two-rules = Bookkeeping
film-last-digit = A cell with one digit left takes it.
film-start = { $open } cell{ S($open) } to fill
film-start-caption = Watch it fall, without one guess.
film-end-caption = { $hard ->
    [0] Singles were enough.
    [1] It took one step beyond singles.
   *[other] It took { $hard } steps beyond singles.
}
film-end = Solved
film-singles = Singles
film-digits-follow = { $digits ->
    [1] One digit follows.
   *[other] { $digits } digits follow.
}
film-groundwork = Groundwork
film-steps-follow = { $minor ->
    [1] One small step clears
   *[other] { $minor } small steps clear
} the way.
film-naked-single = Every digit but the { $digit } is ruled out here.
film-hidden-single = Here, the { $digit } has only one place left.
film-intersection = The { $digit } must go where box and line cross, so it goes from the rest.
film-subset = These digits need exactly these cells. Nothing else fits.
film-fish = These lines use up the { $digit }s of the lines that cross them.
film-uniqueness = Otherwise these digits could swap, and there would be two solutions.
film-forced = Every other way breaks the rules, so this is { A($digit) }.
film-single-digit = One end or the other is { A($digit) }. A cell that sees both is not.
film-wing = Either way, one of these cells is { A($digit) }. A cell that sees them is not.
film-colouring = One whole colour is true. Either way, the red { $digit } goes.
film-chain = If one end is false, the other is true. Either way, the red { $digit } goes.
film-tridagon = Three digits cannot fill these twelve cells. One of them needs another digit.
film-contradiction = The red { $digit } would break the rules further on, so it goes.

## Clips

clip-making = Making the clip
clip-cancel = Cancel
clip-save = Save a clip
clip-upright = Upright, for a phone
clip-no-encoder = This browser has no video encoder. Send the film's address instead.
clip-failed = The clip could not be made. Send the film's address instead.
