## Marks that a placed digit already rules out

tidy-title = Limpe as suas notas
tidy-idea = Um número no tabuleiro não pode se repetir na sua linha, coluna e bloco. Apagar essas notas muitas vezes revela um candidato único.
tidy-look-cell = Observe as suas notas em { $cell }.
tidy-look-marked = Observe as suas notas nas células marcadas.
tidy-summary = Os números do tabuleiro já excluem estas notas, então elas podem ser apagadas.
tidy-in-house = O { $digit } { OF($house) } já está colocado, então não cabe outro em { $cells }.
tidy-in-sight = O { $digit } em { $blocker } vê { $cells }, então o { $digit } não cabe ali.
tidy-never-allowed = Este sudoku nunca permitiu o { $digit } em { $cells }.
already-ruled-out = Já excluído

## A step that rests on a digit that the player marked in just two cells of a box

marked-pair-look = Você anotou o { $digit } nestas duas células { OF($block) }, então comece por aí.
marked-pair = Você anotou o { $digit } em duas células { OF($block) }.

## Where a removal leads

hint-outlook = { $steps ->
    [1] Este passo leva a um número { IN($block) }.
   *[other] Este é o primeiro de { $steps } passos que abrem { THE($block) }.
}

## Cells

highlighted-cell = a célula destacada
spoken-cell = { $row } { $column }

## Clues

clue-follow = Siga o { $digit }.
clue-full-house = Só falta um número { IN($house) }. Qual?
clue-hidden-single = { CAPITAL(IN($house)) }, só resta um lugar para o { $digit }.
clue-hidden-set = { CAPITAL(IN($house)) }, os números { $digits } só cabem em { SPELT-F($count) } células.
clue-naked-single = Em uma célula { OF($house) }, oito números estão excluídos, e sobra só um.
clue-naked-set = { CAPITAL(IN($house)) }, { SPELT-F($count) } células, juntas, só têm { $digits }.
clue-intersection = { CAPITAL(IN($house)) }, os lugares que restam para o { $digit } { $house ->
    [box] ficam em uma só linha ou coluna
   *[other] ficam em um só bloco
}.
clue-one-digit = O { $digit } tem poucos lugares { IN($houses) }.
clue-pairs = Observe as células que têm dois candidatos.
clue-digits = Observe os candidatos { $digits }.
clue-from-cell = O padrão tem { SPELT-F($count) } células, uma delas { $start }, e elimina um { $digit } { OF($block) }.
clue-answer-removed = Logo, { $cell } não pode ser { $digit }.
clue-answer-other-digit = Logo, { $cell } é { $other } e não pode ser { $digit }.
clue-answer-seen = Esse { $digit } em { $other } vê { $cell }, então { $cell } não pode ser { $digit }.
