## Import

import-range = { $first } à { $last }
import-make-a-sheet = Créer une fiche
import-earlier-puzzles = Grilles précédentes
import-place-in-the-list = Rang dans la liste
import-later-puzzles = Grilles suivantes
import-back-to-the-list = Retour à la liste
import-take-that-back = Annuler
import-clear = Vider
import-start-anyway = Jouer quand même
import-start = Jouer
import-digits = Chiffres
import-blank = Vide
import-backspace = Retour arrière
import-insert-cell = Insérer une case
import-remove-cell = Ôter la case
import-givens = Chiffres donnés
import-unsure = Difficile à lire : { $cells }. Comparez avec la page { $page } du PDF.
import-verdict = Verdict
import-rest-blank-find-slip = Le reste est vide : trouver l’erreur
import-keys-1-9-space = Touches : 1 à 9, Espace ou 0 pour une case vide, Retour arrière, flèches. + insère une case ; Fin ramène au bout.
import-paste = Collez une grille, un lien ou tout un message, ou déposez un fichier ici.
import-puzzle-text = Texte de la grille
import-open = Ouvrir
import-mend-on-grid = Corriger sur la grille
import-reading = Lecture
import-choose-a-puzzle = Choisir une grille
import-check-this-puzzle = Vérifier cette grille
import-type-in-a-puzzle = Saisir une grille
import-type = Saisir
import-picture = Image
import-file = Fichier

## Scan

scan-my-own-digit = Mon chiffre
scan-pencil-marks = Notes
scan-it-is-right = C’est juste
scan-digits = Chiffres
scan-blank = Vide
scan-move-corners = Ajuster les coins
scan-another-grid = Autre grille
scan-another-picture = Autre image
scan-play = Jouer
scan-get-a-hint = Un indice
scan-what-was-read = Ce qui a été lu
scan-the-picture-straightened = L’image, redressée
scan-check-cells = { $count ->
    [one] Vérifiez la case marquée
   *[other] Vérifiez les { $count } cases marquées
}
scan-check-cell = { $cell } est-elle comme sur l’image ? Sinon, touchez son chiffre.
scan-next-cell = La suivante est { $cell }.
scan-ready-to-play = Prête à jouer
scan-one-solution-tap-cell = Elle a une seule solution. Touchez une case pour la modifier.
scan-compare-with-the-picture = Comparez avec l’image
scan-tap-cell-change = Touchez une case pour la modifier.
scan-corner = Coin { $number }, à déplacer avec les flèches
scan-if-there-9x9-grid = S’il y a une grille 9×9, faites glisser les quatre anneaux sur ses coins extérieurs.
scan-the-picture = L’image
scan-read-this-grid = Lire cette grille
scan-scan-a-picture = Scanner une image
scan-which-grid = Quelle grille ?
scan-mark-the-grid = Délimitez la grille
scan-check-the-reading = Vérifiez la lecture
scan-picture-reader-could-not = Le lecteur d’images n’a pas pu démarrer. Il lui faut une connexion la première fois ; ensuite, il fonctionne hors ligne.
scan-photograph-puzzle-on-paper = Photographiez une grille sur papier, ou utilisez une capture d’écran d’une autre application. Vos chiffres et vos notes sont repris aussi.
scan-take-a-photo = Prendre une photo
scan-choose-a-picture = Choisir une image
scan-can-also-paste-or = Vous pouvez aussi coller ou déposer une image n’importe où sur la page. Elle est lue sur cet appareil et ne le quitte jamais.
scan-loading-the-picture-reader = Chargement du lecteur d’images
scan-reading-the-picture = Lecture de l’image
scan-reader-downloaded-once-works = Le lecteur est téléchargé une seule fois, puis fonctionne hors ligne.
scan-grid = Grille { $number }, avec { $digits } chiffre{ S($digits) }
scan-grids = L’image contient { $count } grilles. Choisissez celle à lire.
scan-keep-reading = Garder la lecture

## Share

share-writing = Écriture
share-copied = Copié.
share-browser-would-not-copy = Le navigateur a refusé la copie. Sélectionnez plutôt le texte.
share-download = Télécharger
share-embed = Intégrer
share-open-in-2 = Ouvrir dans
share-export-as = Exporter en
share-picture-board = Une image de la grille
share-code = Code QR
share-open-in = Ouvrir dans { $site }
share-copy = Copier
share-print = Imprimer
share-more = Autres formats

## Sheets

sheets-new = Nouvelles
sheets-worksheet = Exercices
sheets-import = Importer
sheets-this-game = Ma partie
sheets-letter = Lettre US
sheets-puzzle-playing-carry-on = La grille en cours, pour continuer sur papier.
sheets-with-my-progress = Avec ma progression
sheets-puzzles = Grilles
sheets-puzzle-text = Texte des grilles
sheets-paste-one-puzzle-or = Collez une ou plusieurs grilles, dans n’importe quel format
sheets-choose-a-file = Choisir un fichier
sheets-title = Titre
sheets-sudoku = Sudoku
sheets-puzzles-per-page = Grilles par page
sheets-per-page = Par page
sheets-paper = Papier
sheets-answers = Solutions
sheets-candidates = Candidats
sheets-large-print = Gros caractères
sheets-qr-codes-hint-when = Codes QR, pour un indice au besoin
sheets-levels = Niveaux
sheets-technique = Technique
sheets-positions-front-drawn-explanations = Les positions d’abord, les explications illustrées ensuite.
sheets-how-many = Combien
sheets-other-puzzles = Autres grilles
sheets-solver-stopped-or-could = Le solveur s’est arrêté ou n’a pas pu être chargé.
sheets-sheet-writer-could-not = Le générateur de fiches n’a pas pu démarrer. Il lui faut une connexion la première fois ; ensuite, il fonctionne hors ligne.
sheets-page = Page { $page } sur { $pages }
sheets-preview = Aperçu
sheets-previous-page = Page précédente
sheets-page-2 = Page
sheets-next-page = Page suivante
sheets-loading-the-sheet-writer = Chargement du générateur de fiches
sheets-making-the-puzzles = Création des grilles
sheets-writing-the-pdf = Écriture du PDF
sheets-extent = { $puzzles } grille{ S($puzzles) } sur { $pages } page{ S($pages) }
sheets-try-again = Réessayer
sheets-cancel = Annuler
sheets-save-pdf = Créer le PDF

## Links and formats

export-sudoku-wiki = SudokuWiki
export-sudoku-wiki-note = Ouvre son solveur avec vos chiffres et vos candidats.
export-sudoku-exchange = Sudoku Exchange
export-sudoku-exchange-note = Ouvre la grille à son début : les liens de ce site ne contiennent que les chiffres donnés.
export-sudoku-pad = SudokuPad
export-sudoku-pad-note = Ouvre la grille sur ce site. Vos notes suivent, et chacun de vos chiffres devient une note centrale isolée.
export-line = Ligne
export-line-note = Les chiffres donnés, en 81 caractères. Presque tous les programmes de sudoku lisent ce format.
export-grid = Grille
export-grid-note = Les chiffres donnés, pour un forum ou un e-mail. Il faut une police à chasse fixe.
export-pencil-marks = Candidats
export-pencil-marks-note = Tous les chiffres et tous les candidats restants, comme sur les forums.
export-sdk = .sdk
export-sdk-note = Les chiffres donnés et les vôtres, dans un fichier pour d’autres programmes.
export-ipuz = ipuz
export-ipuz-note = Les chiffres donnés, les vôtres et vos notes, dans le format ouvert des jeux de grilles.
export-csv = CSV
export-csv-note = Les chiffres donnés, pour un tableur.
export-candidates = 729 candidats
export-candidates-note = Neuf emplacements par case, un format aussi appelé Sukaku.
export-hodoku = HoDoKu
export-hodoku-note = Une ligne de bibliothèque : les chiffres donnés, les vôtres et les candidats barrés.
export-svg = Image
export-svg-note = Une image SVG, nette à toutes les tailles.
export-opens-puzzle-from-start = Ouvre la grille à son début, sans rien dévoiler.
export-take-game-phone-choose = Pour continuer votre partie sur un téléphone, choisissez « Lien vers ma position ».
export-phones-camera-opens-code = L’appareil photo d’un téléphone ouvre le code.
export-link-to-the-puzzle = Lien vers la grille
export-opens-puzzle-with-digits = Ouvre la grille avec vos chiffres, vos notes et les candidats barrés.
export-scan-code-carry-on = Scannez le code pour continuer sur un téléphone.
export-code-leaves-out-notes = Le code omet vos notes, qui le rendraient trop fin pour être scanné.
export-link-to-my-position = Lien vers ma position
export-too-long-qr-code = C’est trop long pour un code QR.
export-embed = { $shown ->
    [hint] Avec l’indice
    [watch] En film
   *[path] Avec la résolution
}
export-embed-note = { $shown ->
    [hint] Collez ceci dans le HTML d’un blog pour montrer cette position et, peu à peu, son étape suivante.
    [watch] Collez ceci dans le HTML d’un blog pour passer le film de la résolution de cette position.
   *[path] Collez ceci dans le HTML d’un blog pour montrer cette position et toutes les étapes jusqu’à la fin.
} Rien n’est stocké dans le navigateur des lecteurs.

## What typed givens amount to

verdict-compare = { $changes ->
    [one] Comparez { NAMED($suspects) } avec l’original. Ne faites cette correction que si elle correspond.
   *[other] Comparez { NAMED($suspects) } avec l’original, et choisissez parmi ces { $changes } corrections celle qui correspond.
}
verdict-give-each-cell-digit = Donnez à chaque case son chiffre, ou « Vide » si elle n’en a pas ; le curseur avance tout seul.
verdict-copy-puzzle-row-by = Recopiez la grille ligne par ligne
verdict-proper = Avec { $typed } chiffre{ S($typed) } donné{ S($typed) }, cette grille est valide.
verdict-exactly-one-solution = Une seule solution
verdict-givens-clash = Chiffres donnés en conflit
verdict-given-wrong-or-wrong = Un chiffre donné est faux ou mal placé. Comparez chaque ligne avec l’original, ou continuez : des corrections seront proposées à la fin.
verdict-no-solution-so-far = Pas de solution pour l’instant
verdict-if-original-more-type = Si l’original en a d’autres, continuez.
verdict-nothing-wrong-yet-but = Aucune erreur pour l’instant, mais il y a encore plusieurs solutions.
verdict-so-far = { $typed } chiffre{ S($typed) } donné{ S($typed) } pour l’instant
verdict-too-few = Avec moins de { $fewest } chiffres donnés, il y en a toujours plusieurs, et cette grille en compte { $typed }.
verdict-there-several-given-may = Il y en a plusieurs : un chiffre donné est peut-être absent ou faux.
verdict-differing = Elles diffèrent dans { NAMED($differing) }.
verdict-if-start-anyway-hints = Si vous jouez quand même, les indices ne donneront que ce qui est vrai dans toutes.
verdict-more-than-one-solution = Plusieurs solutions
verdict-more-than-one-given = Plusieurs chiffres donnés sont faux. Comparez chaque ligne avec l’original.
verdict-no-solution = Aucune solution
verdict-suspects = Comparez d’abord { NAMED($suspects) } avec l’original.
verdict-at-least-one-given = Au moins un chiffre donné est faux. Si aucune des corrections ci-dessous ne correspond, il y a plusieurs erreurs.
verdict-clash = Le { $digit } figure plusieurs fois dans { $house } : dans { NAMED($cells) }.
verdict-other-marked-givens-clash = Les autres chiffres marqués sont aussi en conflit.
remedy-add = Ajouter un { $digit } en { $cell }
remedy-change = Remplacer le { $digit } en { $cell } par { $right }
remedy-move = Déplacer le { $digit } de { $cell } vers { $right }
remedy-erase = Effacer le { $digit } en { $cell }
-named = { $it ->
    [1] { $it }
    [2] { $it }
    [3] { $it }
    [4] { $it }
    [5] { $it }
    [6] { $it }
   *[other] les { NUMBER($it) } cases marquées
}

## What was read

list-backup-not-puzzle-restore = C’est une sauvegarde, pas une grille. Restaurez-la dans « Mes parties ».
list-summary = { $unreadable ->
    [0] { $read } grille{ S($read) }
   *[other] { $read } grille{ S($read) }, et { $unreadable } illisible{ S($unreadable) }
}
list-unreadable = { NUMBER($number) }. Illisible
list-detail = { $givens } chiffre{ S($givens) } donné{ S($givens) }{ $is_begun ->
    [yes] , commencée
   *[no] {""}
}{ $solutions ->
    [0] {" "}; aucune solution
    [1] {""}
   *[other] {" "}; plusieurs solutions
}
list-named = { NUMBER($number) }. { $name }
list-unnamed = Grille { NUMBER($number) }
list-remark = { $detail } · { $remark }
list-there-no-such-puzzle = Cette grille n’existe pas.
fault = { CAPITAL($fault) }.

## Files

file-more-than-20-mb = Cela dépasse les 20 Mo que la page accepte. La commande nineset lit des listes de toute longueur.
file-unreadable = Le navigateur n’a pas pu lire ce fichier.
file-pictures-file-larger-than = Le fichier de l’image dépasse la limite de 100 Mo.

## What is amiss with a sheet

sheet-too-few-turned-up = Trop peu de grilles trouvées. Demandez-en d’autres.
sheet-more-than-limit-2000 = Cela dépasse la limite de 2 000 grilles. Imprimez en plusieurs fois.
sheet-nothing-read = Aucune grille n’a pu être lue : { $fault }.
sheet-left-out = { $faults ->
    [one] La fiche omet { $faults } grille illisible ({ $fault }).
   *[other] La fiche omet { $faults } grilles illisibles (pour la première, { $fault }).
}
sheet-improper = { $more ->
    [0] La grille { NUMBER($first) } n’a pas de solution unique, ce que la fiche signale.
   *[other] La grille { NUMBER($first) } et { $more } autre{ S($more) } n’ont pas de solution unique, ce que la fiche signale.
}
sheet-no-codes = Pas de codes possibles, car ce site n’a pas d’adresse web courte.
sheet-lacking = Il manque à la police { $count } lettre{ S($count) }, remplacée{ S($count) } par □ : { $letters }
sheet-give-number-from-1 = Indiquez un nombre de 1 à 2 000.
sheet-pick-level-or-several = Choisissez un ou plusieurs niveaux.
sheet-paste-some-puzzles-or = Collez des grilles, ou choisissez un fichier.
sheet-cancelled = Annulé.
sheet-file-larger-than-limit = Ce fichier dépasse la limite de 20 Mo.
sheet-imported = La collection importée
title-technique-puzzle = Grille « { $title } »

## What is printed on a sheet

paper-title = Sudoku
paper-level = { $level }
paper-no-solution = Aucune solution
paper-several-solutions = Plusieurs solutions
paper-topic = { $title }.
paper-task = Trouvez ce motif dans chaque position, et notez ce qui en découle.
paper-scan = Vous bloquez ? Scannez le code d’une grille pour un indice.
paper-answers = Solutions
paper-notation = r4c7 est la case de la ligne 4, colonne 7.
