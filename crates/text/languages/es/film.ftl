## The film

film-why = ¿Por qué?
film-time = Tiempo
film-previous = Capítulo anterior
film-next = Capítulo siguiente
film-making = Buscando el camino más corto…
film-watch = Ver
film-replay = Repetir
film-improper = No hay película de este sudoku, porque no tiene solución única.
film-own = Tu partida
film-own-caption = Jugada a jugada, tal como fue.
film-own-run = { $digits } número{ S($digits) } en { $time }.
film-own-think = Este te llevó { $time }.
film-own-pause = Un buen rato pensando
film-own-end = Te llevó { $time }.
film-computer = Cómo lo hace una máquina
film-full-sets = Cada casilla vacía empieza con los nueve números.
film-full-house = Aquí ya hay ocho números. El { $digit } es el último.
film-few-rules = Conoce pocas reglas, y lo demás lo prueba.
film-purge = Un número puesto se elimina de su fila, su columna y su caja.
film-guess = Ninguna regla sirve. Así que tantea y recuerda dónde.
film-dead-end = No queda nada que poner aquí. Un tanteo falló.
film-rewind = Vuelve al último tanteo y lo tacha.
film-guessed = { $guesses ->
    [0] Este no necesitó ningún tanteo.
   *[other] Tanteos: { $guesses }. Fallidos: { $wrong }. La lógica es más corta, porque nunca retrocede.
}
film-backtracking = Vuelta atrás
film-search = Tantea, falla, retrocede, cada vez más rápido. El árbol muestra cada tanteo.
film-pile-up = Los tanteos se acumulan, uno sobre otro.
film-two-rules = Registro
film-last-digit = Si a una casilla le queda un solo número, ese es el suyo.
film-start = { $open } casilla{ S($open) } por llenar
film-start-caption = Mira cómo cae, sin un solo tanteo.
film-end-caption = { $hard ->
    [0] Bastaron los únicos.
    [1] Hizo falta un paso más allá de los únicos.
   *[other] Hicieron falta { $hard } pasos más allá de los únicos.
}
film-end = Resuelto
film-singles = Únicos
film-digits-follow = { $digits ->
    [1] Se deduce un número.
   *[other] Se deducen { $digits } números.
}
film-groundwork = Preparativos
film-steps-follow = { $minor ->
    [1] Un pequeño paso despeja
   *[other] { $minor } pequeños pasos despejan
} el camino.
film-naked-single = Aquí están descartados todos los números menos el { $digit }.
film-hidden-single = Aquí, al { $digit } le queda un solo lugar.
film-intersection = El { $digit } tiene que ir en el cruce de caja y línea, así que se elimina del resto.
film-subset = Estos números necesitan justo estas casillas. No cabe nada más.
film-fish = Estas líneas acaparan el { $digit } de las líneas que las cruzan.
film-uniqueness = Si no, estos números podrían intercambiarse y habría dos soluciones.
film-forced = Cualquier otra opción rompe las reglas, así que aquí va un { $digit }.
film-single-digit = Uno de los extremos es un { $digit }. Una casilla que ve ambos no lo es.
film-wing = En cualquier caso, una de estas casillas es un { $digit }. La que las ve todas no lo es.
film-colouring = Un color entero es verdadero. Sea cual sea, el { $digit } rojo se elimina.
film-chain = Si un extremo es falso, el otro es verdadero. En ambos casos, el { $digit } rojo se elimina.
film-tridagon = Tres números no pueden llenar estas doce casillas. Una de ellas necesita otro número.
film-contradiction = El { $digit } rojo rompería las reglas más adelante, así que se elimina.

## Clips

clip-making = Creando el clip
clip-cancel = Cancelar
clip-save = Guardar clip
clip-upright = Vertical, para teléfono
clip-no-encoder = Este navegador no tiene codificador de video. Envía la dirección de la película.
clip-failed = No se pudo crear el clip. Envía la dirección de la película.
