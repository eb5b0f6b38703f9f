## The film

film-why = Warum?
film-time = Zeit
film-previous = Voriges Kapitel
film-next = Nächstes Kapitel
film-making = Der kürzeste Weg wird gesucht …
film-watch = Zusehen
film-replay = Replay
film-improper = Zu diesem Rätsel gibt es keinen Film, da es nicht eindeutig lösbar ist.
film-own = Dein Spiel
film-own-caption = Zug für Zug, wie du es gespielt hast.
film-own-run = { $digits } Ziffer{ N($digits) } in { $time }.
film-own-think = Dieser Zug hat { $time } gedauert.
film-own-pause = Lange gegrübelt
film-own-end = Du hast { $time } gebraucht.
film-computer = So löst ein Computer
film-full-sets = Jedes freie Feld beginnt mit allen neun Ziffern.
film-full-house = Acht Ziffern sind schon da. Nur die { $digit } fehlt noch.
film-few-rules = Er kennt wenige Regeln und probiert den Rest aus.
film-purge = Eine eingetragene Ziffer entfällt in ihrer Zeile, ihrer Spalte und ihrem Block.
film-guess = Keine Regel hilft. Also rät er und merkt sich die Stelle.
film-dead-end = Hier passt nichts mehr. Er hat falsch geraten.
film-rewind = Er geht zur zuletzt geratenen Ziffer zurück und streicht sie.
film-guessed = { $guesses ->
    [0] Hier musste er nicht raten.
   *[other] Rateversuche: { $guesses }. Davon falsch: { $wrong }. Logik ist kürzer, denn sie muss nie zurück.
}
film-backtracking = Backtracking
film-search = Raten, scheitern, zurück, immer schneller. Der Baum zeigt jeden Versuch.
film-pile-up = Ein Rateversuch baut auf dem anderen auf.
film-two-rules = Buchführung
film-last-digit = Bleibt einem Feld nur eine Ziffer, kommt sie hinein.
film-start = { $open } { $open ->
    [one] freies Feld
   *[other] freie Felder
}
film-start-caption = Sieh zu, wie es aufgeht, ganz ohne Raten.
film-end-caption = { $hard ->
    [0] Einer haben genügt.
    [1] Neben Einern war nur ein Schritt nötig.
   *[other] Neben Einern waren { $hard } Schritte nötig.
}
film-end = Gelöst
film-singles = Einer
film-digits-follow = { $digits ->
    [1] Eine Ziffer ergibt sich.
   *[other] { $digits } Ziffern ergeben sich.
}
film-groundwork = Vorarbeit
film-steps-follow = { $minor ->
    [1] Ein kleiner Schritt macht
   *[other] { $minor } kleine Schritte machen
} den Weg frei.
film-naked-single = Hier ist jede Ziffer außer der { $digit } ausgeschlossen.
film-hidden-single = Hier hat die { $digit } nur noch einen Platz.
film-intersection = Die { $digit } muss dorthin, wo sich Block und Linie kreuzen. Im Rest entfällt sie.
film-subset = Diese Ziffern brauchen genau diese Felder. Für andere ist kein Platz.
film-fish = Diese Linien belegen mit ihrer { $digit } die markierten Querlinien.
film-uniqueness = Sonst wären diese Ziffern vertauschbar, und es gäbe zwei Lösungen.
film-forced = Alles andere verletzt die Regeln, also steht hier eine { $digit }.
film-single-digit = Eines der Enden ist eine { $digit }. Ein Feld, das beide sieht, ist keine.
film-wing = So oder so ist eines dieser Felder eine { $digit }. Ein Feld, das alle sieht, ist keine.
film-colouring = Eine Farbe ist überall richtig. So oder so entfällt die rote { $digit }.
film-chain = Ist ein Ende falsch, ist das andere richtig. So oder so entfällt die rote { $digit }.
film-tridagon = Drei Ziffern können diese zwölf Felder nicht füllen. Eines braucht eine andere Ziffer.
film-contradiction = Die rote { $digit } würde später die Regeln verletzen, also entfällt sie.

## Clips

clip-making = Clip wird erstellt
clip-cancel = Abbrechen
clip-save = Clip sichern
clip-upright = Hochformat, fürs Handy
clip-no-encoder = Dieser Browser kann keine Videos erstellen. Verschicke stattdessen den Link zum Film.
clip-failed = Der Clip ließ sich nicht erstellen. Verschicke stattdessen den Link zum Film.
