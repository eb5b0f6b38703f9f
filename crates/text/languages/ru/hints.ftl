## Marks that a placed digit already rules out

tidy-title = Уберите лишние заметки
tidy-idea = Цифра на поле исключает себя из своей строки, столбца и блока. Если стереть такие заметки, часто открывается одиночка.
tidy-look-cell = Посмотрите на свои заметки в { $cell }.
tidy-look-marked = Посмотрите на свои заметки в отмеченных клетках.
tidy-summary = Цифры на поле уже исключают эти заметки, их можно стереть.
tidy-in-house = { CAPITAL(IN($house)) } уже есть цифра { $digit }, поэтому в { $cells } её быть не может.
tidy-in-sight = Цифра { $digit } в { $blocker } видит { $cells }, поэтому { $digit } там стоять не может.
tidy-never-allowed = Задача с самого начала не допускала цифру { $digit } в { $cells }.
already-ruled-out = Уже исключено

## A step that rests on a digit that the player marked in just two cells of a box

marked-pair-look = Вы отметили { $digit } в этих двух клетках { GEN($block) } — с них и начните.
marked-pair = Вы отметили { $digit } в двух клетках { GEN($block) }.

## Where a removal leads

hint-outlook = { $steps ->
    [1] Этот шаг ведёт к цифре { IN($block) }.
    [one] Это первый из { $steps } шага на пути к цифре { IN($block) }.
   *[other] Это первый из { $steps } шагов на пути к цифре { IN($block) }.
}

## Cells

# Prepositional: the sentences of the singles put "в" before their cell, to suit this.
highlighted-cell = выделенной клетке
spoken-cell = { $row }, { $column }

## Clues

clue-follow = Следите за цифрой { $digit }.
clue-full-house = { CAPITAL(IN($house)) } не хватает одной цифры. Какой?
clue-hidden-single = { CAPITAL(IN($house)) } у цифры { $digit } осталось одно место.
clue-hidden-set = { CAPITAL(IN($house)) } цифры { $digits } могут стоять только { IN-N-CELLS($count) }.
clue-naked-single = В одной из клеток { GEN($house) } исключены восемь цифр, и остаётся только одна.
clue-naked-set = { CAPITAL(IN($house)) } на { N-CELLS($count, form: "accusative") } приходятся только цифры { $digits }.
clue-intersection = { CAPITAL(IN($house)) } все оставшиеся места для цифры { $digit } { $house ->
    [box] лежат на одной линии
   *[other] лежат в одном блоке
}.
clue-one-digit = У цифры { $digit } мало мест { IN($houses) }.
clue-pairs = Посмотрите на клетки с двумя кандидатами.
clue-digits = Посмотрите на кандидатов { $digits }.
clue-from-cell = В конструкции { N-CELLS($count) }, среди них { $start }, и она исключает кандидата { $digit } { IN($block) }.
clue-answer-removed = Значит, в { $cell } не может стоять { $digit }.
clue-answer-other-digit = Значит, в { $cell } стоит { $other }, а не { $digit }.
clue-answer-seen = Эта цифра { $digit } в { $other } видит { $cell }, поэтому в { $cell } не может стоять { $digit }.
