## The film

film-why = Por quê?
film-time = Tempo
film-previous = Capítulo anterior
film-next = Próximo capítulo
film-making = Procurando o caminho mais curto…
film-watch = Assistir
film-replay = Rever
film-improper = Não há filme deste sudoku, pois ele não tem solução única.
film-own = Seu jogo
film-own-caption = Jogada a jogada, como você jogou.
film-own-run = { $digits } número{ S($digits) } em { $time }.
film-own-think = Este levou { $time }.
film-own-pause = Uma longa reflexão
film-own-end = Levou { $time }.
film-computer = Como um computador faz
film-full-sets = Cada célula vazia começa com os nove números.
film-full-house = Oito números já estão aqui. O { $digit } é o último.
film-few-rules = Ele conhece poucas regras; o resto vai por tentativa.
film-purge = Um número colocado sai da sua linha, da sua coluna e do seu bloco.
film-guess = Nenhuma regra ajuda. Então ele dá um palpite e lembra onde.
film-dead-end = Não sobrou nada para pôr aqui. Um palpite estava errado.
film-rewind = Ele volta ao último palpite e o risca.
film-guessed = { $guesses ->
    [0] Este não precisou de palpites.
   *[other] Palpites: { $guesses }. Errados: { $wrong }. A lógica é mais curta, pois nunca volta atrás.
}
film-backtracking = Retrocesso
film-search = Arrisca, erra, volta, cada vez mais rápido. A árvore mostra cada palpite.
film-pile-up = Os palpites se acumulam, um sobre o outro.
film-two-rules = Controle de candidatos
film-last-digit = Se só resta um número, a célula fica com ele.
film-start = { $open } célula{ S($open) } a preencher
film-start-caption = Veja a grade se resolver, sem um só palpite.
film-end-caption = { $hard ->
    [0] Bastaram os candidatos únicos.
    [1] Foi necessário um passo além dos candidatos únicos.
   *[other] Foram necessários { $hard } passos além dos candidatos únicos.
}
film-end = Resolvido
film-singles = Candidatos únicos
film-digits-follow = { $digits ->
    [1] Daí vem um número.
   *[other] Daí vêm { $digits } números.
}
film-groundwork = Preparação
film-steps-follow = { $minor ->
    [1] Um pequeno passo abre
   *[other] { $minor } pequenos passos abrem
} o caminho.
film-naked-single = Aqui, todos os números estão excluídos, menos o { $digit }.
film-hidden-single = Aqui, só resta um lugar para o { $digit }.
film-intersection = O { $digit } tem de ficar onde o bloco e a fila se cruzam, então sai do resto.
film-subset = Estes números precisam exatamente destas células. Nada mais cabe.
film-fish = Estas filas esgotam o { $digit } das filas que as cruzam.
film-uniqueness = Senão, estes números poderiam ser trocados, e haveria duas soluções.
film-forced = Qualquer outra opção viola as regras, então aqui vai um { $digit }.
film-single-digit = Uma das pontas é { $digit }. Uma célula que vê as duas não é.
film-wing = Em qualquer caso, uma destas células é { $digit }. Uma célula que as vê não é.
film-colouring = Uma cor inteira é verdadeira. Nos dois casos, o { $digit } vermelho sai.
film-chain = Se uma ponta é falsa, a outra é verdadeira. Nos dois casos, o { $digit } vermelho sai.
film-tridagon = Três números não bastam para preencher estas doze células. Uma delas precisa de outro número.
film-contradiction = O { $digit } vermelho violaria as regras mais adiante, então sai.

## Clips

clip-making = Criando o vídeo
clip-cancel = Cancelar
clip-save = Salvar vídeo
clip-upright = Vertical, para celular
clip-no-encoder = Este navegador não tem codificador de vídeo. Envie o endereço do filme.
clip-failed = Não foi possível criar o vídeo. Envie o endereço do filme.
