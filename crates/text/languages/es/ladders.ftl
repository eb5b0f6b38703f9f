## Ladders

ladder-step = Etapa { $number }: { $title }{ $is_passed ->
    [yes] , superada
   *[no] {""}
}
ladder-lesson = Lección: { $technique }
ladder-tally = { $count } de { $goal }
ladder-rungs = Etapas
ladder-onward = Siguiente: { $title }
ladder-another = Otro
ladder-left = Falta{ N($left) } { $left }
ladder-not-counted = No salió a la primera, así que prueba con otro.
ladder-not-seen = Eso no es un número de su fila, su columna ni su caja.
ladder-not-twin = Busca otra casilla que solo tenga { THOSE($digits) }.
ladder-not-single = Esa casilla aún podría ser { ANY($digits) }, y aquí nada decide cuál.
ladder-other-single = En esa casilla va un { $digit }, pero por otra regla.
ladder-not-reached = El patrón no alcanza esa casilla.
ladder-it-is = Lo es
ladder-it-is-not = No lo es
ladder-right = Correcto.
ladder-look-again = Mira otra vez: nada lo arruina.
ladder-count-again = Cuenta otra vez: sobra una posibilidad.
ladder-follow-again = Síguelo otra vez: dos de sus partes no están unidas.
ladder-is-it = ¿Es un caso de { $technique } o solo lo parece? Mira lo que está marcado.
ladder-spoilt-house = { CAPITAL($house) } tiene otro lugar para el { $digit }, en { $cell }, así que nada queda forzado.
ladder-spoilt-cell = { $cell } también podría ser un { $digit }, así que nada queda forzado.
ladder-spoilt-link = { $cells } no comparten fila, columna ni caja, así que ambas podrían ser un { $digit }.
ladder-tap-spoiler = Toca la casilla que lo arruina.
ladder-tap-full = Toca una fila, una columna o una caja que tenga una sola casilla vacía.
ladder-tap-reaching = { CAPITAL($house) } necesita un { $digit }. Toca cada { $digit } que bloquee alguna de sus casillas vacías.
ladder-tap-seen = Repasa los números de la fila, la columna y la caja de la casilla marcada. Toca uno de cada.
ladder-tap-rare = ¿Qué números tienen como máximo { SPELT($most, form: "m") } lugar{ ES($most) } en { $house }?
ladder-tap-short = En { $house }, toca las casillas que tengan como máximo { SPELT($most, form: "m") } candidato{ S($most) }.
ladder-tap-twins = Solo se muestran las casillas con dos candidatos. Toca las que tengan los mismos dos que la marcada.
ladder-tap-partners = En la fila, la columna y la caja de la casilla marcada, toca las casillas de dos candidatos que compartan con ella exactamente { SPELT($shared, form: "m") } número{ S($shared) }.
ladder-tap-confined = Solo se muestra el { $digit }. Toca uno en cada { $kind ->
    [box] caja donde todos estén en una línea
    [row] fila donde todos estén en una caja
   *[column] columna donde todos estén en una caja
}.
ladder-tap-narrow = Solo se muestra el { $digit }. Toca uno en cada { $kind ->
    [row] fila
    [column] columna
    [box] caja
    [line] fila o columna
   *[house] fila, columna o caja
} que tenga { $most ->
    [2] solo dos
   *[other] dos o tres
}.
ladder-tap-pattern = Busca el patrón «{ $technique }» y toca { $count ->
    [one] su casilla
   *[other] sus { SPELT($count) } casillas
}.
ladder-tap-removal = Ahora toca { $count ->
    [one] la casilla
   *[other] una casilla
} de la que el patrón elimina { ANY($digits) }.
ladder-which-digit = ¿Qué número va ahí?
ladder-tap-result = Toca una casilla de la que el dibujo elimine un candidato.
ladder-no-spoiler = Esa casilla no perjudica al patrón.
ladder-no-place = En esa casilla no cabe un { $digit }.
ladder-no-match = Ese { $digit } no se alinea con el resto del patrón.
ladder-no-fit = Esa casilla, con { THOSE($digits) }, no encaja con el resto del patrón.
ladder-case-rectangle = Entonces las dos esquinas vecinas llevan el otro número. La cuarta no puede llevar ninguno de los dos: uno chocaría, y el otro permitiría intercambiar los cuatro.
ladder-case-direct = Si { IS($supposed) }, eso descarta { $removed }.
ladder-case = Si { IS($supposed) }, { $forced ->
    [one] se deduce el candidato verde
   *[other] se deducen los candidatos verdes
}. Eso descarta { $removed }.
ladder-case-result = Eso descarta { $removed }.
ladder-try = Probar { $digit } en { $cell }
ladder-cases-of-cell = { $cell } tiene que ser { ANY($digits) }. Prueba cada opción y mira qué pasa.
ladder-cases-of-digit = El { $digit } de { $house } tiene que estar en { OR($cells) }. Prueba cada opción y mira qué pasa.
ladder-cases-end = Todos los casos terminan igual, así que no necesitas saber cuál es el verdadero.
ladder-blocked = Aquí no puede ir un { $digit }: { $house } ya tiene uno.
ladder-free = Nada impide poner aquí un { $digit }.
ladder-try-places = { CAPITAL($house) } necesita un { $digit }. Toca cada una de sus casillas vacías para probarlo ahí.
ladder-try-digit = Probar { $digit }
ladder-try-digits = La casilla marcada necesita un número. Prueba estos tres.
ladder-one-place = Solo queda un lugar, así que el { $digit } va ahí.
ladder-one-digit = Todos los números menos el { $digit } se descartan igual, así que ahí va el { $digit }.
ladder-ingredients-end = El patrón está recuadrado en verde.
ladder-yes = Sí.
ladder-many-gaps = Ni en su fila, ni en su columna, ni en su caja falta exactamente un número.
ladder-many-places = { CAPITAL($house) } { $count ->
    [0] no tiene ningún lugar
   *[other] tiene { SPELT($count, form: "m") } lugar{ ES($count) }
} para el { $digit }.
ladder-out-of-reach = Ese { $digit } no comparte fila, columna ni caja con ninguna casilla vacía de { $house }.
ladder-out-of-sight = Esa casilla no comparte fila, columna ni caja con la marcada.
ladder-other-digit = Solo un { $digit } puede cerrarle el paso a otro { $digit }.
ladder-digit = { $digit }
ladder-outside = Esa casilla no está en { $house }.
ladder-candidate-count = { $count ->
    [0] Esa casilla ya tiene número.
   *[other] Esa casilla tiene { SPELT($count, form: "m") } candidato{ S($count) }.
}
ladder-shares = { $shared ->
    [0] Esa casilla no comparte ningún número con la marcada.
   *[other] Esa casilla comparte { SPELT($shared, form: "m") } número{ S($shared) } con la marcada.
}
ladder-spread = En { $house }, el { $digit } está más repartido.
ladder-idle = En { $house } el { $digit } también está { $house ->
    [box] alineado
   *[other] en una sola caja
}, pero no hay otro { $digit } que eliminar.
ladder-rung = { $rung ->
    [1] Por qué funciona
    [2] Qué buscar
    [3] El patrón
    [4] Casi, pero no
   *[5] En una partida
}
ladder-chain-start = Supón que { IS-NOT($start) }. Entonces { IS($truth) }. Toca la siguiente casilla que queda decidida.
ladder-chain-on = Toca la siguiente.
ladder-chain-link = Sí: { IS-NOT($gone) }, así que { IS($truth) }.
ladder-chain-other = Eso también se deduce, pero sería otra cadena. Busca otra forma de seguir.
ladder-chain-ruled-out = Ese candidato se elimina. Ahora busca una casilla que quede decidida.
ladder-chain-unsettled = Esa casilla no queda decidida cuando { IS($truth) }.
ladder-nothing-to-take = Esa casilla no tiene ningún { NOR($digits) } que perder.
ladder-spared = Si { IS($supposed) }, nada descarta { $tapped }. Un candidato solo se elimina si cae en todos los casos.
