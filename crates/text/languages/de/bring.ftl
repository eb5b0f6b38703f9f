## Import

import-range = { $first } bis { $last }
import-make-a-sheet = Blatt erstellen
import-earlier-puzzles = Vorige Rätsel
import-place-in-the-list = Stelle in der Liste
import-later-puzzles = Nächste Rätsel
import-back-to-the-list = Zurück zur Liste
import-take-that-back = Zurücknehmen
import-clear = Leeren
import-start-anyway = Trotzdem starten
import-start = Starten
import-digits = Ziffern
import-blank = Leer
import-backspace = Rücktaste
import-insert-cell = Feld einfügen
import-remove-cell = Feld entfernen
import-givens = Vorgaben
import-unsure = Schwer zu lesen: { $cells }. Vergleiche mit Seite { $page } der PDF-Datei.
import-verdict = Befund
import-rest-blank-find-slip = Der Rest ist leer: Fehler suchen
import-keys-1-9-space = Tasten: 1 bis 9, Leertaste oder 0 für ein leeres Feld, Rücktaste, Pfeile. + fügt ein Feld ein; Ende springt zurück.
import-paste = Füge ein Rätsel, einen Link oder einen ganzen Beitrag ein, oder zieh eine Datei hierher.
import-puzzle-text = Rätseltext
import-open = Öffnen
import-mend-on-grid = Im Gitter korrigieren
import-reading = Wird gelesen
import-choose-a-puzzle = Rätsel wählen
import-check-this-puzzle = Rätsel prüfen
import-type-in-a-puzzle = Rätsel eintippen
import-type = Eintippen
import-picture = Bild
import-file = Datei

## Scan

scan-my-own-digit = Meine Ziffer
scan-pencil-marks = Notizen
scan-it-is-right = Stimmt so
scan-digits = Ziffern
scan-blank = Leer
scan-move-corners = Ecken anpassen
scan-another-grid = Anderes Gitter
scan-another-picture = Anderes Bild
scan-play = Spielen
scan-get-a-hint = Hinweis holen
scan-what-was-read = Was erkannt wurde
scan-the-picture-straightened = Das Bild, begradigt
scan-check-cells = { $count ->
    [one] Prüfe das markierte Feld
   *[other] Prüfe die { $count } markierten Felder
}
scan-check-cell = Stimmt { $cell } mit dem Bild überein? Wenn nicht, tippe auf die richtige Ziffer.
scan-next-cell = Als Nächstes kommt { $cell }.
scan-ready-to-play = Bereit zum Spielen
scan-one-solution-tap-cell = Es hat genau eine Lösung. Tippe auf ein Feld, um es zu ändern.
scan-compare-with-the-picture = Vergleiche mit dem Bild
scan-tap-cell-change = Tippe auf ein Feld, um es zu ändern.
scan-corner = Ecke { $number }, mit den Pfeiltasten verschiebbar
scan-if-there-9x9-grid = Ist ein 9×9-Gitter zu sehen, zieh die vier Ringe auf seine äußeren Ecken.
scan-the-picture = Das Bild
scan-read-this-grid = Gitter lesen
scan-scan-a-picture = Bild scannen
scan-which-grid = Welches Gitter?
scan-mark-the-grid = Gitter markieren
scan-check-the-reading = Ergebnis prüfen
scan-picture-reader-could-not = Die Bilderkennung konnte nicht starten. Beim ersten Mal braucht sie eine Verbindung, danach geht es offline.
scan-photograph-puzzle-on-paper = Fotografiere ein Rätsel auf Papier oder nimm einen Screenshot aus einer anderen App. Deine eigenen Ziffern und Notizen kommen mit.
scan-take-a-photo = Foto machen
scan-choose-a-picture = Bild wählen
scan-can-also-paste-or = Du kannst ein Bild auch einfügen oder auf die Seite ziehen. Es wird auf diesem Gerät gelesen und verlässt es nie.
scan-loading-the-picture-reader = Bilderkennung wird geladen
scan-reading-the-picture = Bild wird gelesen
scan-reader-downloaded-once-works = Die Bilderkennung wird einmal geladen und funktioniert dann offline.
scan-grid = Gitter { $number }, mit { $digits } Ziffer{ N($digits) }
scan-grids = Das Bild zeigt { $count } Gitter. Wähle eines aus.
scan-keep-reading = Ergebnis behalten

## Share

share-writing = Wird erstellt
share-copied = Kopiert.
share-browser-would-not-copy = Der Browser hat es nicht kopiert. Markiere den Text stattdessen selbst.
share-download = Speichern
share-embed = Einbetten
share-open-in-2 = Öffnen in
share-export-as = Exportieren als
share-picture-board = Ein Bild des Bretts
share-code = QR-Code
share-open-in = In { $site } öffnen
share-copy = Kopieren
share-print = Drucken
share-more = Andere Formate

## Sheets

sheets-new = Neu
sheets-worksheet = Übungsblatt
sheets-import = Import
sheets-this-game = Dieses Spiel
sheets-letter = US Letter
sheets-puzzle-playing-carry-on = Dein laufendes Rätsel, zum Weiterspielen auf Papier.
sheets-with-my-progress = Mit meinem Stand
sheets-puzzles = Rätsel
sheets-puzzle-text = Rätseltext
sheets-paste-one-puzzle-or = Füge ein oder mehrere Rätsel ein, in beliebigem Format
sheets-choose-a-file = Datei wählen
sheets-title = Titel
sheets-sudoku = Sudoku
sheets-puzzles-per-page = Rätsel pro Seite
sheets-per-page = Pro Seite
sheets-paper = Papier
sheets-answers = Lösungen
sheets-candidates = Kandidaten
sheets-large-print = Großdruck
sheets-qr-codes-hint-when = QR-Codes für Hinweise, wenn es hakt
sheets-levels = Stufen
sheets-technique = Technik
sheets-positions-front-drawn-explanations = Zuerst kommen die Stellungen, danach die gezeichneten Erklärungen dazu.
sheets-how-many = Anzahl
sheets-other-puzzles = Andere Rätsel
sheets-solver-stopped-or-could = Der Löser ist abgestürzt oder ließ sich nicht laden.
sheets-sheet-writer-could-not = Der PDF-Export konnte nicht starten. Beim ersten Mal braucht er eine Verbindung, danach geht es offline.
sheets-page = Seite { $page } von { $pages }
sheets-preview = Vorschau
sheets-previous-page = Vorige Seite
sheets-page-2 = Seite
sheets-next-page = Nächste Seite
sheets-loading-the-sheet-writer = PDF-Export wird geladen
sheets-making-the-puzzles = Rätsel werden erstellt
sheets-writing-the-pdf = PDF wird erstellt
sheets-extent = { $puzzles } Rätsel auf { $pages } Seite{ N($pages) }
sheets-try-again = Noch einmal
sheets-cancel = Abbrechen
sheets-save-pdf = PDF speichern

## Links and formats

export-sudoku-wiki = SudokuWiki
export-sudoku-wiki-note = Öffnet den dortigen Löser mit deinen Ziffern und Kandidaten.
export-sudoku-exchange = Sudoku Exchange
export-sudoku-exchange-note = Öffnet das Rätsel von vorn: Die Links dieser Website enthalten nur Vorgaben.
export-sudoku-pad = SudokuPad
export-sudoku-pad-note = Öffnet das Rätsel dort. Deine Notizen kommen mit, und jede deiner Ziffern erscheint als einzelne Mittelnotiz.
export-line = Zeile
export-line-note = Die Vorgaben als 81 Zeichen. Das liest fast jedes Sudoku-Programm.
export-grid = Gitter
export-grid-note = Die Vorgaben, für ein Forum oder eine E-Mail. Braucht eine Schrift mit fester Breite.
export-pencil-marks = Kandidatengitter
export-pencil-marks-note = Alle Ziffern und alle übrigen Kandidaten, so wie Foren eine Stellung zeigen.
export-sdk = .sdk
export-sdk-note = Die Vorgaben und deine Ziffern, als Datei für andere Programme.
export-ipuz = ipuz
export-ipuz-note = Die Vorgaben, deine Ziffern und deine Notizen, im offenen Rätselformat.
export-csv = CSV
export-csv-note = Die Vorgaben, für eine Tabellenkalkulation.
export-candidates = 729 Kandidaten
export-candidates-note = Neun Stellen pro Feld, auch als Sukaku bekannt.
export-hodoku = HoDoKu
export-hodoku-note = Eine Bibliothekszeile: die Vorgaben, deine Ziffern und die gestrichenen Kandidaten.
export-svg = Bild
export-svg-note = Ein SVG-Bild, das in jeder Größe scharf bleibt.
export-opens-puzzle-from-start = Öffnet das Rätsel von vorn und verrät nichts.
export-take-game-phone-choose = Um dein Spiel aufs Handy mitzunehmen, wähle „Link zu meiner Stellung“.
export-phones-camera-opens-code = Die Handykamera öffnet den Code.
export-link-to-the-puzzle = Link zum Rätsel
export-opens-puzzle-with-digits = Öffnet das Rätsel mit deinen Ziffern, deinen Notizen und den gestrichenen Kandidaten.
export-scan-code-carry-on = Scanne den Code, um auf dem Handy weiterzuspielen.
export-code-leaves-out-notes = Der Code lässt deine Notizen weg, sonst wäre er zu fein zum Scannen.
export-link-to-my-position = Link zu meiner Stellung
export-too-long-qr-code = Für einen QR-Code ist das zu lang.
export-embed = { $shown ->
    [hint] Mit Hinweis
    [watch] Als Film
   *[path] Mit Lösungsweg
}
export-embed-note = { $shown ->
    [hint] Füge das ins HTML eines Blogs ein, um diese Stellung und nach und nach ihren nächsten Schritt zu zeigen.
    [watch] Füge das ins HTML eines Blogs ein, um die Lösung dieser Stellung als Film abzuspielen.
   *[path] Füge das ins HTML eines Blogs ein, um diese Stellung mit allen Schritten bis zum Ende zu zeigen.
} Im Browser der Lesenden wird nichts gespeichert.

## What typed givens amount to

verdict-compare = { $changes ->
    [one] Vergleiche { NAMED($suspects) } mit dem Original. Übernimm diese Änderung nur, wenn sie dazu passt.
   *[other] Vergleiche { NAMED($suspects) } mit dem Original und wähle aus diesen { $changes } Änderungen die passende.
}
verdict-give-each-cell-digit = Gib für jedes Feld seine Ziffer ein, oder „Leer“; der Cursor rückt von selbst weiter.
verdict-copy-puzzle-row-by = Übertrage das Rätsel Zeile für Zeile
verdict-proper = Mit { $typed } Vorgabe{ N($typed) } ist das ein gültiges Rätsel.
verdict-exactly-one-solution = Genau eine Lösung
verdict-givens-clash = Vorgaben widersprechen sich
verdict-given-wrong-or-wrong = Eine Vorgabe ist falsch oder steht im falschen Feld. Vergleiche jede Zeile mit dem Original oder tippe weiter: Am Ende gibt es Korrekturvorschläge.
verdict-no-solution-so-far = Bisher keine Lösung
verdict-if-original-more-type = Hat das Original noch mehr, tippe weiter.
verdict-nothing-wrong-yet-but = Bisher ist nichts falsch, aber es gibt noch mehrere Lösungen.
verdict-so-far = Bisher { $typed } Vorgabe{ N($typed) }
verdict-too-few = Bei weniger als { $fewest } Vorgaben gibt es immer mehrere, und dieses Rätsel hat { $typed }.
verdict-there-several-given-may = Es gibt mehrere; vielleicht fehlt eine Vorgabe, oder eine ist falsch.
verdict-differing = Sie unterscheiden sich in { NAMED($differing, form: "dative") }.
verdict-if-start-anyway-hints = Startest du trotzdem, zeigen Hinweise nur, was für alle gilt.
verdict-more-than-one-solution = Mehrere Lösungen
verdict-more-than-one-given = Mehr als eine Vorgabe ist falsch. Vergleiche jede Zeile mit dem Original.
verdict-no-solution = Keine Lösung
verdict-suspects = Vergleiche zuerst { NAMED($suspects) } mit dem Original.
verdict-at-least-one-given = Mindestens eine Vorgabe ist falsch. Passt keine der Änderungen unten, gibt es mehr als einen Fehler.
verdict-clash = Die { $digit } steht in { $house } mehrfach: in { NAMED($cells, form: "dative") }.
verdict-other-marked-givens-clash = Auch die anderen markierten Vorgaben widersprechen sich.
remedy-add = { $digit } in { $cell } ergänzen
remedy-change = { $digit } in { $cell } zu { $right } ändern
remedy-move = { $digit } von { $cell } nach { $right } verschieben
remedy-erase = { $digit } in { $cell } löschen
-named = { $it ->
    [1] { $it }
    [2] { $it }
    [3] { $it }
    [4] { $it }
    [5] { $it }
    [6] { $it }
   *[other] { $form ->
        [dative] den { NUMBER($it) } markierten Feldern
       *[other] die { NUMBER($it) } markierten Felder
    }
}

## What was read

list-backup-not-puzzle-restore = Das ist eine Sicherung, kein Rätsel. Lade sie unter „Meine Spiele“.
list-summary = { $unreadable ->
    [0] { $read } Rätsel
   *[other] { $read } Rätsel gelesen, { $unreadable } nicht lesbar
}
list-unreadable = { NUMBER($number) }. Nicht lesbar
list-detail = { $givens } Vorgabe{ N($givens) }{ $is_begun ->
    [yes] , begonnen
   *[no] {""}
}{ $solutions ->
    [0] ; keine Lösung
    [1] {""}
   *[other] ; mehrere Lösungen
}
list-named = { NUMBER($number) }. { $name }
list-unnamed = Rätsel { NUMBER($number) }
list-remark = { $detail } · { $remark }
list-there-no-such-puzzle = Dieses Rätsel gibt es nicht.
fault = { CAPITAL($fault) }.

## Files

file-more-than-20-mb = Die Seite nimmt höchstens 20 MB an. Der Befehl nineset liest Listen jeder Länge.
file-unreadable = Der Browser konnte diese Datei nicht lesen.
file-pictures-file-larger-than = Die Bilddatei ist größer als die erlaubten 100 MB.

## What is amiss with a sheet

sheet-too-few-turned-up = Es wurden zu wenige gefunden. Wähle „Andere Rätsel“.
sheet-more-than-limit-2000 = Das sind mehr als die erlaubten 2.000 Rätsel. Drucke sie in Teilen.
sheet-nothing-read = Kein Rätsel war lesbar: { CAPITAL($fault) }.
sheet-left-out = { $faults ->
    [one] Das Blatt lässt { $faults } unlesbares Rätsel aus ({ $fault }).
   *[other] Das Blatt lässt { $faults } unlesbare Rätsel aus (das erste: { $fault }).
}
sheet-improper = { $more ->
    [0] Rätsel { NUMBER($first) } ist nicht eindeutig lösbar und so gekennzeichnet.
    [one] Rätsel { NUMBER($first) } und ein weiteres sind nicht eindeutig lösbar und so gekennzeichnet.
   *[other] Rätsel { NUMBER($first) } und { $more } weitere sind nicht eindeutig lösbar und so gekennzeichnet.
}
sheet-no-codes = Codes sind nicht möglich, da diese Website keine kurze Adresse hat.
sheet-lacking = Der Schrift { $count ->
    [one] fehlt
   *[other] fehlen
} { $count } Zeichen, gedruckt als □: { $letters }
sheet-give-number-from-1 = Gib eine Zahl von 1 bis 2.000 ein.
sheet-pick-level-or-several = Wähle eine oder mehrere Stufen.
sheet-paste-some-puzzles-or = Füge Rätsel ein oder wähle eine Datei.
sheet-cancelled = Abgebrochen.
sheet-file-larger-than-limit = Diese Datei ist größer als die erlaubten 20 MB.
sheet-imported = Die importierte Sammlung
title-technique-puzzle = Rätsel zu „{ $title }“

## What is printed on a sheet

paper-title = Sudoku
paper-level = { $level }
paper-no-solution = Keine Lösung
paper-several-solutions = Mehrere Lösungen
paper-topic = { $title }.
paper-task = Finde das Muster in jeder Stellung und markiere, was daraus folgt.
paper-scan = Du steckst fest? Scanne den Code des Rätsels für einen Hinweis.
paper-answers = Lösungen
paper-notation = r4c7 ist das Feld in Zeile 4, Spalte 7.
