## Marks that a placed digit already rules out

tidy-title = Notizen aufräumen
tidy-idea = Eine eingetragene Ziffer kann in ihrer Zeile, ihrer Spalte und ihrem Block nicht noch einmal stehen. Wer solche Notizen streicht, findet oft einen Einer.
tidy-look-cell = Sieh dir deine Notizen in { $cell } an.
tidy-look-marked = Sieh dir deine Notizen in den markierten Feldern an.
tidy-summary = Eingetragene Ziffern schließen diese Notizen schon aus, also entfallen sie.
tidy-in-house = In { $house } steht die { $digit } schon, also entfällt sie in { $cells }.
tidy-in-sight = Die { $digit } in { $blocker } sieht { $cells }, also kann dort keine { $digit } stehen.
tidy-never-allowed = Das Rätsel hat die { $digit } in { $cells } nie erlaubt.
already-ruled-out = Schon ausgeschlossen

## A step that rests on a marked pair

marked-pair-look = Du hast die { $digit } in diesen zwei Feldern { OF($block) } notiert; fang dort an.
marked-pair = Du hast die { $digit } in zwei Feldern { OF($block) } notiert.

## Where a removal leads

hint-outlook = { $steps ->
    [1] Dieser Schritt führt zu einer Ziffer in { $block }.
   *[other] Das ist der erste von { $steps } Schritten zu einer Ziffer in { $block }.
}

## Cells

# The sentences of the singles keep their cell in the nominative or the accusative, to suit this.
highlighted-cell = das markierte Feld
spoken-cell = { $row } { $column }

## Clues

clue-follow = Achte auf die { $digit }.
clue-full-house = In { $house } fehlt nur noch eine Ziffer. Welche?
clue-hidden-single = In { $house } hat die { $digit } nur noch einen Platz.
clue-hidden-set = In { $house } passen die Ziffern { $digits } nur in { SPELT($count) } Felder.
clue-naked-single = Für ein Feld { OF($house) } sind acht Ziffern ausgeschlossen. Nur eine bleibt übrig.
clue-naked-set = In { $house } teilen sich { SPELT($count) } Felder nur die Ziffern { $digits }.
clue-intersection = In { $house } liegen alle Plätze, die der { $digit } bleiben, { $house ->
    [box] auf einer Linie
   *[other] in einem Block
}.
clue-one-digit = Die { $digit } hat in { $houses } nur wenige Plätze.
clue-pairs = Sieh dir die Felder mit zwei Kandidaten an.
clue-digits = Sieh dir die Kandidaten { $digits } an.
clue-from-cell = Das Muster hat { SPELT($count) } Felder, darunter { $start }, und streicht eine { $digit } in { $block }.
clue-answer-removed = Also kann { $cell } keine { $digit } sein.
clue-answer-other-digit = Also ist { $cell } eine { $other } und keine { $digit }.
clue-answer-seen = Diese { $digit } in { $other } sieht { $cell }, also kann { $cell } keine { $digit } sein.
