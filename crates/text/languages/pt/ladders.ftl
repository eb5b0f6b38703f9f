## Ladders

ladder-step = Etapa { $number }: { $title }{ $is_passed ->
    [yes] , concluída
   *[no] {""}
}
ladder-lesson = Lição: { $technique }
ladder-tally = { $count } de { $goal }
ladder-rungs = Etapas
ladder-onward = A seguir: { $title }
ladder-another = Outro
ladder-left = Falta{ M($left) } { $left }
ladder-not-counted = Não foi de primeira, então faça mais um.
ladder-not-seen = Isso não é um número da linha, da coluna nem do bloco dela.
ladder-not-twin = Procure outra célula só com { $digits }.
ladder-not-single = Essa célula ainda pode ser { OR($digits) }, e nada aqui decide qual.
ladder-other-single = Essa célula é { $digit }, mas por outra regra.
ladder-not-reached = O padrão não alcança essa célula.
ladder-it-is = É, sim
ladder-it-is-not = Não é
ladder-right = Certo.
ladder-look-again = Olhe de novo: nada estraga o padrão.
ladder-count-again = Conte de novo: há uma possibilidade a mais.
ladder-follow-again = Percorra o padrão de novo: duas partes dele não estão ligadas.
ladder-is-it = { CAPITAL($technique) }, ou só parece? Observe o que está marcado.
ladder-spoilt-house = { CAPITAL(THE($house)) } tem mais um lugar para o { $digit }, em { $cell }, então nada é forçado.
ladder-spoilt-cell = { $cell } também pode ser { $digit }, então nada é forçado.
ladder-spoilt-link = { $cells } não têm linha, coluna nem bloco em comum, então as duas poderiam ser { $digit }.
ladder-tap-spoiler = Toque na célula que estraga o padrão.
ladder-tap-full = Toque em uma linha, coluna ou bloco com uma só célula vazia.
ladder-tap-reaching = { CAPITAL(THE($house)) } precisa de um { $digit }. Toque em cada { $digit } que bloqueia uma célula vazia ali.
ladder-tap-seen = Confira os números da linha, da coluna e do bloco da célula marcada. Toque em um de cada.
ladder-tap-rare = Que números têm no máximo { SPELT($most) } lugares { IN($house) }?
ladder-tap-short = { CAPITAL(IN($house)) }, toque nas células com no máximo { SPELT($most) } candidatos.
ladder-tap-twins = Só aparecem as células com dois candidatos. Toque nas que têm os mesmos dois que a marcada.
ladder-tap-partners = Na linha, na coluna e no bloco da célula marcada, toque nas células de dois candidatos que têm exatamente { SPELT($shared) } número{ S($shared) } em comum com ela.
ladder-tap-confined = Só aparecem os candidatos { $digit }. Toque em um deles em cada { $kind ->
    [box] bloco onde eles ficam alinhados
    [row] linha onde eles ficam em um só bloco
   *[column] coluna onde eles ficam em um só bloco
}.
ladder-tap-narrow = Só aparecem os candidatos { $digit }. Toque em um deles em cada { $kind ->
    [row] linha
    [column] coluna
    [box] bloco
    [line] linha ou coluna
   *[house] linha, coluna ou bloco
} que tenha { $most ->
    [2] só dois
   *[other] dois ou três
}.
ladder-tap-pattern = Ache o padrão “{ $technique }” e toque { $count ->
    [1] na célula dele
   *[other] nas { SPELT-F($count) } células dele
}.
ladder-tap-removal = Agora toque { $count ->
    [1] na célula
   *[other] em uma célula
} da qual o padrão elimina { OR($digits, each: "o") }.
ladder-which-digit = Qual número vai ali?
ladder-tap-result = Toque em uma célula da qual o desenho elimina um candidato.
ladder-no-spoiler = Essa célula não atrapalha o padrão.
ladder-no-place = O { $digit } não cabe nessa célula.
ladder-no-match = Esse { $digit } não se alinha com o resto do padrão.
ladder-no-fit = Essa célula, com { $digits }, não combina com o resto do padrão.
ladder-case-rectangle = Então os dois cantos vizinhos ficam com o outro número. O quarto não pode ficar com nenhum: um daria conflito, e o outro permitiria trocar os quatro.
ladder-case-direct = Se { IS($supposed) }, isso exclui { $removed }.
ladder-case = Se { IS($supposed) }, { $forced ->
    [1] o candidato verde é forçado
   *[other] os candidatos verdes são forçados
}. Isso exclui { $removed }.
ladder-case-result = Isso exclui { $removed }.
ladder-try = Testar { $digit } em { $cell }
ladder-cases-of-cell = { $cell } tem de ser { OR($digits) }. Teste cada um e veja o que acontece.
ladder-cases-of-digit = O { $digit } { OF($house) } tem de ficar em { OR($cells) }. Teste cada lugar e veja o que acontece.
ladder-cases-end = Todos os casos terminam igual, então você não precisa saber qual é o verdadeiro.
ladder-blocked = O { $digit } não cabe aqui: { THE($house) } já tem um.
ladder-free = Nada impede um { $digit } aqui.
ladder-try-places = { CAPITAL(THE($house)) } precisa de um { $digit }. Toque em cada célula vazia para testá-lo ali.
ladder-try-digit = Testar { $digit }
ladder-try-digits = A célula marcada precisa de um número. Teste estes três.
ladder-one-place = Só resta um lugar, então o { $digit } vai ali.
ladder-one-digit = Todos os números, menos o { $digit }, são barrados da mesma forma, então o { $digit } vai ali.
ladder-ingredients-end = O padrão está contornado em verde.
ladder-yes = Isso.
ladder-many-gaps = Nem na linha, nem na coluna, nem no bloco dela falta exatamente um número.
ladder-many-places = { CAPITAL(THE($house)) } { $count ->
    [0] não tem lugar
    [1] tem um lugar
   *[other] tem { SPELT($count) } lugares
} para o { $digit }.
ladder-out-of-reach = Esse { $digit } não tem linha, coluna nem bloco em comum com uma célula vazia { OF($house) }.
ladder-out-of-sight = Essa célula não tem linha, coluna nem bloco em comum com a marcada.
ladder-other-digit = Só um { $digit } pode barrar outro { $digit }.
ladder-digit = { $digit }
ladder-outside = Essa célula não está { IN($house) }.
ladder-candidate-count = { $count ->
    [0] Essa célula está preenchida.
   *[other] Essa célula tem { SPELT($count) } candidato{ S($count) }.
}
ladder-shares = Essa célula { $shared ->
    [0] não tem nenhum número
   *[other] tem { SPELT($shared) } número{ S($shared) }
} em comum com a marcada.
ladder-spread = { CAPITAL(IN($house)) }, os candidatos { $digit } estão mais espalhados.
ladder-idle = { CAPITAL(IN($house)) }, os candidatos { $digit } também estão { $house ->
    [box] alinhados
   *[other] em um só bloco
}, mas não há outro { $digit } para eliminar.
ladder-rung = { $rung ->
    [1] Por que funciona
    [2] O que procurar
    [3] O padrão
    [4] Só parece
   *[5] Em jogo real
}
ladder-chain-start = Suponha que { BE-NOT($start) }. Então { IS($truth) }. Toque na próxima célula que isso decide.
ladder-chain-on = Toque na próxima.
ladder-chain-link = Isso: { IS-NOT($gone) }, então { IS($truth) }.
ladder-chain-other = Essa dedução também vale, mas seria outra cadeia. Procure outro caminho.
ladder-chain-ruled-out = Esse candidato sai. Agora procure uma célula que fique decidida.
ladder-chain-unsettled = Essa célula não fica decidida quando { IS($truth) }.
ladder-nothing-to-take = Essa célula não tem { OR($digits) } a perder.
ladder-spared = Se { IS($supposed) }, nada atinge { $tapped }. Um candidato só sai se cair em todos os casos.
