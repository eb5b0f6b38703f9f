## Import

import-range = { $first } a { $last }
import-make-a-sheet = Crear una hoja
import-earlier-puzzles = Sudokus anteriores
import-place-in-the-list = Puesto en la lista
import-later-puzzles = Sudokus siguientes
import-back-to-the-list = Volver a la lista
import-take-that-back = Deshacer eso
import-clear = Vaciar
import-start-anyway = Empezar así
import-start = Empezar
import-digits = Números
import-blank = Vacía
import-backspace = Retroceso
import-insert-cell = Insertar casilla
import-remove-cell = Quitar casilla
import-givens = Números iniciales
import-unsure = Difícil de leer: { $cells }. Compara con la página { $page } del PDF.
import-verdict = Resultado
import-rest-blank-find-slip = El resto está vacío: buscar el error
import-keys-1-9-space = Teclas: del 1 al 9, Espacio o 0 para una casilla vacía, Retroceso, flechas. + inserta una casilla; Fin vuelve al final.
import-paste = Pega un sudoku, un enlace o una publicación entera, o suelta aquí un archivo.
import-puzzle-text = Texto del sudoku
import-open = Abrir
import-mend-on-grid = Corregir en la cuadrícula
import-reading = Leyendo
import-choose-a-puzzle = Elige un sudoku
import-check-this-puzzle = Comprueba este sudoku
import-type-in-a-puzzle = Escribe un sudoku
import-type = Escribirlo
import-picture = Imagen
import-file = Archivo

## Scan

scan-my-own-digit = Número mío
scan-pencil-marks = Notas
scan-it-is-right = Está bien
scan-digits = Números
scan-blank = Vacía
scan-move-corners = Mover esquinas
scan-another-grid = Otra cuadrícula
scan-another-picture = Otra imagen
scan-play = Jugar
scan-get-a-hint = Pedir pista
scan-what-was-read = Lo que se leyó
scan-the-picture-straightened = La imagen, enderezada
scan-check-cells = { $count ->
    [one] Comprueba la casilla marcada
   *[other] Comprueba las { $count } casillas marcadas
}
scan-check-cell = ¿Está { $cell } como en la imagen? Si no, toca su número.
scan-next-cell = La siguiente es { $cell }.
scan-ready-to-play = Listo para jugar
scan-one-solution-tap-cell = Tiene una sola solución. Toca una casilla para cambiarla.
scan-compare-with-the-picture = Compara con la imagen
scan-tap-cell-change = Toca una casilla para cambiarla.
scan-corner = Esquina { $number }, se mueve con las flechas
scan-if-there-9x9-grid = Si hay una cuadrícula de 9x9, arrastra los cuatro aros a sus esquinas exteriores.
scan-the-picture = La imagen
scan-read-this-grid = Leer cuadrícula
scan-scan-a-picture = Escanear una imagen
scan-which-grid = ¿Qué cuadrícula?
scan-mark-the-grid = Marca la cuadrícula
scan-check-the-reading = Comprueba la lectura
scan-picture-reader-could-not = El lector de imágenes no pudo iniciarse. La primera vez necesita conexión; después funciona sin ella.
scan-photograph-puzzle-on-paper = Fotografía un sudoku en papel o usa una captura de otra aplicación. Tus números y tus notas también se leen.
scan-take-a-photo = Tomar una foto
scan-choose-a-picture = Elegir imagen
scan-can-also-paste-or = También puedes pegar o soltar una imagen en cualquier parte de la página. Se lee en este dispositivo y nunca sale de él.
scan-loading-the-picture-reader = Cargando el lector de imágenes
scan-reading-the-picture = Leyendo la imagen
scan-reader-downloaded-once-works = El lector se descarga una vez y desde entonces funciona sin conexión.
scan-grid = Cuadrícula { $number }, con { $digits } número{ S($digits) }
scan-grids = La imagen tiene { $count } cuadrículas. Elige cuál leer.
scan-keep-reading = Conservar la lectura

## Share

share-writing = Generando
share-copied = Copiado.
share-browser-would-not-copy = El navegador no permitió copiarlo. Selecciona el texto.
share-download = Descargar
share-embed = Insertar
share-open-in-2 = Abrir en
share-export-as = Exportar como
share-picture-board = Una imagen del tablero
share-code = Código QR
share-open-in = Abrir en { $site }
share-copy = Copiar
share-print = Imprimir
share-more = Otros formatos

## Sheets

sheets-new = Nuevos
sheets-worksheet = Ejercicios
sheets-import = Importar
sheets-this-game = Esta partida
sheets-letter = Carta
sheets-puzzle-playing-carry-on = El sudoku que estás jugando, para seguir en papel.
sheets-with-my-progress = Con mi progreso
sheets-puzzles = Sudokus
sheets-puzzle-text = Texto del sudoku
sheets-paste-one-puzzle-or = Pega uno o varios sudokus, en cualquier formato
sheets-choose-a-file = Elegir archivo
sheets-title = Título
sheets-sudoku = Sudoku
sheets-puzzles-per-page = Sudokus por página
sheets-per-page = Por página
sheets-paper = Papel
sheets-answers = Soluciones
sheets-candidates = Candidatos
sheets-large-print = Letra grande
sheets-qr-codes-hint-when = Códigos QR, para pedir una pista
sheets-levels = Niveles
sheets-technique = Técnica
sheets-positions-front-drawn-explanations = Primero las posiciones y después las explicaciones dibujadas.
sheets-how-many = Cantidad
sheets-other-puzzles = Otros sudokus
sheets-solver-stopped-or-could = El solucionador se detuvo o no se pudo cargar.
sheets-sheet-writer-could-not = El generador de hojas no pudo iniciarse. La primera vez necesita conexión; después funciona sin ella.
sheets-page = Página { $page } de { $pages }
sheets-preview = Vista previa
sheets-previous-page = Página anterior
sheets-page-2 = Página
sheets-next-page = Página siguiente
sheets-loading-the-sheet-writer = Cargando el generador de hojas
sheets-making-the-puzzles = Creando los sudokus
sheets-writing-the-pdf = Generando el PDF
sheets-extent = { $puzzles } sudoku{ S($puzzles) } en { $pages } página{ S($pages) }
sheets-try-again = Reintentar
sheets-cancel = Cancelar
sheets-save-pdf = Guardar PDF

## Links and formats

export-sudoku-wiki = SudokuWiki
export-sudoku-wiki-note = Abre su solucionador con tus números y candidatos.
export-sudoku-exchange = Sudoku Exchange
export-sudoku-exchange-note = Abre el sudoku desde el principio: los enlaces de ese sitio solo llevan los números iniciales.
export-sudoku-pad = SudokuPad
export-sudoku-pad-note = Abre allí el sudoku. Tus notas van con él, y cada número tuyo llega como una nota central suelta.
export-line = Línea
export-line-note = Los números iniciales en 81 caracteres. Casi todos los programas de sudoku lo leen.
export-grid = Cuadrícula
export-grid-note = Los números iniciales, para un foro o un correo. Necesita una fuente de ancho fijo.
export-pencil-marks = Notas
export-pencil-marks-note = Todos los números y los candidatos que quedan, como se muestra una posición en los foros.
export-sdk = .sdk
export-sdk-note = Los números iniciales y los tuyos, en un archivo para otros programas.
export-ipuz = ipuz
export-ipuz-note = Los números iniciales, los tuyos y tus notas, en el formato abierto de pasatiempos.
export-csv = CSV
export-csv-note = Los números iniciales, para una hoja de cálculo.
export-candidates = 729 candidatos
export-candidates-note = Nueve espacios por casilla; también se conoce como Sukaku.
export-hodoku = HoDoKu
export-hodoku-note = Una línea de biblioteca: los números iniciales, los tuyos y los candidatos tachados.
export-svg = Imagen
export-svg-note = Una imagen SVG, nítida a cualquier tamaño.
export-opens-puzzle-from-start = Abre el sudoku desde el principio, sin revelar nada.
export-take-game-phone-choose = Para llevar tu partida a un teléfono, elige «Enlace a mi posición».
export-phones-camera-opens-code = La cámara de un teléfono abre el código.
export-link-to-the-puzzle = Enlace al sudoku
export-opens-puzzle-with-digits = Abre el sudoku con tus números, tus notas y los candidatos tachados.
export-scan-code-carry-on = Escanea el código para seguir en un teléfono.
export-code-leaves-out-notes = El código omite tus notas, que lo harían demasiado denso para escanearlo.
export-link-to-my-position = Enlace a mi posición
export-too-long-qr-code = Es demasiado largo para un código QR.
export-embed = { $shown ->
    [hint] Con su pista
    [watch] Como película
   *[path] Con su ruta
}
export-embed-note = { $shown ->
    [hint] Pégalo en el HTML de un blog para mostrar esta posición con su siguiente paso, poco a poco.
    [watch] Pégalo en el HTML de un blog para reproducir la solución de esta posición como una película.
   *[path] Pégalo en el HTML de un blog para mostrar esta posición con todos los pasos hasta el final.
} No guarda nada en el navegador de quien lo lee.

## What typed givens amount to

verdict-compare = { $changes ->
    [one] Compara { NAMED($suspects) } con el original. Haz este cambio solo si coincide.
   *[other] Compara { NAMED($suspects) } con el original y elige, de estos { $changes } cambios, el que coincida.
}
verdict-give-each-cell-digit = Dale a cada casilla su número, o pulsa «Vacía» si no tiene; el cursor avanza solo.
verdict-copy-puzzle-row-by = Copia el sudoku fila por fila
verdict-proper = Con { $typed } número{ S($typed) } inicial{ ES($typed) }, este sudoku es válido.
verdict-exactly-one-solution = Una sola solución
verdict-givens-clash = Hay números que chocan
verdict-given-wrong-or-wrong = Un número inicial es incorrecto o está en la casilla equivocada. Compara cada fila con el original, o sigue escribiendo: al final se proponen correcciones.
verdict-no-solution-so-far = Por ahora, sin solución
verdict-if-original-more-type = Si el original tiene más, sigue escribiendo.
verdict-nothing-wrong-yet-but = Aún no hay nada mal, pero sigue habiendo más de una solución.
verdict-so-far = { $typed } número{ S($typed) } inicial{ ES($typed) } por ahora
verdict-too-few = Con menos de { $fewest } números iniciales siempre hay varias, y este tiene { $typed }.
verdict-there-several-given-may = Hay varias, así que quizá falte un número inicial o haya uno incorrecto.
verdict-differing = Difieren en { NAMED($differing) }.
verdict-if-start-anyway-hints = Si empiezas así, las pistas solo darán lo que se cumple en todas.
verdict-more-than-one-solution = Más de una solución
verdict-more-than-one-given = Hay más de un número inicial incorrecto. Compara cada fila con el original.
verdict-no-solution = Sin solución
verdict-suspects = Compara primero { NAMED($suspects) } con el original.
verdict-at-least-one-given = Al menos un número inicial es incorrecto. Si no coincide ninguno de los cambios de abajo, hay más de un error.
verdict-clash = El { $digit } aparece más de una vez en { $house }: en { NAMED($cells) }.
verdict-other-marked-givens-clash = Los demás números iniciales marcados también chocan.
remedy-add = Poner un { $digit } en { $cell }
remedy-change = Cambiar el { $digit } de { $cell } por un { $right }
remedy-move = Mover el { $digit } de { $cell } a { $right }
remedy-erase = Borrar el { $digit } de { $cell }
-named = { $it ->
    [1] { $it }
    [2] { $it }
    [3] { $it }
    [4] { $it }
    [5] { $it }
    [6] { $it }
   *[other] las { NUMBER($it) } casillas marcadas
}

## What was read

list-backup-not-puzzle-restore = Esto es una copia de seguridad, no un sudoku. Restáurala en «Mis partidas».
list-summary = { $unreadable ->
    [0] { $read } sudoku{ S($read) }
   *[other] { $read } sudoku{ S($read) }, y { $unreadable } ilegible{ S($unreadable) }
}
list-unreadable = { NUMBER($number) }. No se pudo leer
list-detail = { $givens } número{ S($givens) } inicial{ ES($givens) }{ $is_begun ->
    [yes] , empezado
   *[no] {""}
}{ $solutions ->
    [0] ; sin solución
    [1] {""}
   *[other] ; varias soluciones
}
list-named = { NUMBER($number) }. { $name }
list-unnamed = Sudoku { NUMBER($number) }
list-remark = { $detail } · { $remark }
list-there-no-such-puzzle = Ese sudoku no existe.
fault = { CAPITAL($fault) }.

## Files

file-more-than-20-mb = Eso supera los 20 MB que admite la página. El comando nineset lee listas de cualquier longitud.
file-unreadable = El navegador no pudo leer ese archivo.
file-pictures-file-larger-than = El archivo de la imagen supera el límite de 100 MB.

## What is amiss with a sheet

sheet-too-few-turned-up = Salieron muy pocos. Pide otros sudokus.
sheet-more-than-limit-2000 = Eso supera el límite de 2000 sudokus. Imprímelo por partes.
sheet-nothing-read = No se pudo leer ningún sudoku: { $fault }.
sheet-left-out = { $faults ->
    [one] La hoja omite { $faults } sudoku ilegible ({ $fault }).
   *[other] La hoja omite { $faults } sudokus ilegibles (el primero, { $fault }).
}
sheet-improper = { $more ->
    [0] El sudoku { NUMBER($first) } no tiene solución única, y así se indica.
   *[other] El sudoku { NUMBER($first) } y { $more } más no tienen solución única, y así se indica.
}
sheet-no-codes = No puede haber códigos, porque este sitio no tiene una dirección web corta.
sheet-lacking = A la fuente le falta{ N($count) } { $count } letra{ S($count) }, que se imprime{ N($count) } como □: { $letters }
sheet-give-number-from-1 = Indica un número del 1 al 2000.
sheet-pick-level-or-several = Elige uno o varios niveles.
sheet-paste-some-puzzles-or = Pega algunos sudokus o elige un archivo.
sheet-cancelled = Cancelado.
sheet-file-larger-than-limit = Ese archivo supera el límite de 20 MB.
sheet-imported = La colección importada
title-technique-puzzle = Sudoku: { $title }

## What is printed on a sheet

paper-title = Sudoku
paper-level = { $level }
paper-no-solution = Sin solución
paper-several-solutions = Varias soluciones
paper-topic = { $title }.
paper-task = Busca el patrón en cada posición y marca lo que se deduce de él.
paper-scan = ¿Te atascaste? Escanea el código de un sudoku para ver una pista.
paper-answers = Soluciones
paper-notation = r4c7 es la casilla de la fila 4 y la columna 7.
