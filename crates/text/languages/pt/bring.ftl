## Import

import-range = { $first } a { $last }
import-make-a-sheet = Criar folha
import-earlier-puzzles = Sudokus anteriores
import-place-in-the-list = Posição na lista
import-later-puzzles = Sudokus seguintes
import-back-to-the-list = Voltar à lista
import-take-that-back = Desfazer isso
import-clear = Limpar
import-start-anyway = Começar assim
import-start = Começar
import-digits = Números
import-blank = Vazia
import-backspace = Apagar
import-insert-cell = Inserir célula
import-remove-cell = Tirar célula
import-givens = Pistas
import-unsure = Difícil de ler: { $cells }. Compare com a página { $page } do PDF.
import-verdict = Resultado
import-rest-blank-find-slip = O resto está vazio: achar o erro
import-keys-1-9-space = Teclas: 1 a 9, Espaço ou 0 para célula vazia, Backspace, setas. + insere uma célula; End volta ao fim.
import-paste = Cole um sudoku, um link ou uma postagem inteira, ou solte um arquivo aqui.
import-puzzle-text = Texto do sudoku
import-open = Abrir
import-mend-on-grid = Corrigir na grade
import-reading = Lendo
import-choose-a-puzzle = Escolha um sudoku
import-check-this-puzzle = Verifique este sudoku
import-type-in-a-puzzle = Digite um sudoku
import-type = Digitar
import-picture = Imagem
import-file = Arquivo

## Scan

scan-my-own-digit = Número meu
scan-pencil-marks = Notas
scan-it-is-right = Está certo
scan-digits = Números
scan-blank = Vazia
scan-move-corners = Mover cantos
scan-another-grid = Outra grade
scan-another-picture = Outra imagem
scan-play = Jogar
scan-get-a-hint = Pedir dica
scan-what-was-read = O que foi lido
scan-the-picture-straightened = A imagem, endireitada
scan-check-cells = { $count ->
    [1] Confira a célula marcada
   *[other] Confira as { $count } células marcadas
}
scan-check-cell = { $cell } está como na imagem? Se não, toque no número certo.
scan-next-cell = A próxima é { $cell }.
scan-ready-to-play = Pronto para jogar
scan-one-solution-tap-cell = Tem uma só solução. Toque em uma célula para alterá-la.
scan-compare-with-the-picture = Compare com a imagem
scan-tap-cell-change = Toque em uma célula para alterá-la.
scan-corner = Canto { $number }, movido com as setas
scan-if-there-9x9-grid = Se houver uma grade 9x9, arraste os quatro anéis até os cantos externos dela.
scan-the-picture = A imagem
scan-read-this-grid = Ler esta grade
scan-scan-a-picture = Ler uma imagem
scan-which-grid = Qual grade?
scan-mark-the-grid = Marque a grade
scan-check-the-reading = Confira a leitura
scan-picture-reader-could-not = O leitor de imagens não conseguiu iniciar. O primeiro uso exige conexão; depois ele funciona offline.
scan-photograph-puzzle-on-paper = Fotografe um sudoku em papel ou use uma captura de tela de outro app. Os seus números e notas vêm junto.
scan-take-a-photo = Tirar foto
scan-choose-a-picture = Escolher imagem
scan-can-also-paste-or = Você também pode colar ou soltar uma imagem em qualquer ponto da página. Ela é lida neste aparelho e nunca sai dele.
scan-loading-the-picture-reader = Carregando o leitor de imagens
scan-reading-the-picture = Lendo a imagem
scan-reader-downloaded-once-works = O leitor é baixado uma vez e depois funciona offline.
scan-grid = Grade { $number }, com { $digits } número{ S($digits) }
scan-grids = A imagem tem { $count } grades. Escolha qual ler.
scan-keep-reading = Manter a leitura

## Share

share-writing = Gerando
share-copied = Copiado.
share-browser-would-not-copy = O navegador não permitiu copiar. Selecione o texto.
share-download = Baixar
share-embed = Incorporar
share-open-in-2 = Abrir em
share-export-as = Exportar como
share-picture-board = Uma imagem do tabuleiro
share-code = Código QR
share-open-in = Abrir no { $site }
share-copy = Copiar
share-print = Imprimir
share-more = Outros formatos

## Sheets

sheets-new = Novos
sheets-worksheet = Exercícios
sheets-import = Importar
sheets-this-game = Este jogo
sheets-letter = Carta
sheets-puzzle-playing-carry-on = O sudoku que você está jogando, para continuar no papel.
sheets-with-my-progress = Com meu progresso
sheets-puzzles = Sudokus
sheets-puzzle-text = Texto do sudoku
sheets-paste-one-puzzle-or = Cole um ou vários sudokus, em qualquer formato
sheets-choose-a-file = Escolher arquivo
sheets-title = Título
sheets-sudoku = Sudoku
sheets-puzzles-per-page = Sudokus por página
sheets-per-page = Por página
sheets-paper = Papel
sheets-answers = Respostas
sheets-candidates = Candidatos
sheets-large-print = Letra grande
sheets-qr-codes-hint-when = Códigos QR, para pedir uma dica
sheets-levels = Níveis
sheets-technique = Técnica
sheets-positions-front-drawn-explanations = Primeiro vêm as posições e, depois delas, as explicações ilustradas.
sheets-how-many = Quantos
sheets-other-puzzles = Outros sudokus
sheets-solver-stopped-or-could = O solucionador parou ou não pôde ser carregado.
sheets-sheet-writer-could-not = O gerador de folhas não conseguiu iniciar. O primeiro uso exige conexão; depois ele funciona offline.
sheets-page = Página { $page } de { $pages }
sheets-preview = Prévia
sheets-previous-page = Página anterior
sheets-page-2 = Página
sheets-next-page = Próxima página
sheets-loading-the-sheet-writer = Carregando o gerador de folhas
sheets-making-the-puzzles = Criando os sudokus
sheets-writing-the-pdf = Gerando o PDF
sheets-extent = { $puzzles } sudoku{ S($puzzles) } em { $pages } página{ S($pages) }
sheets-try-again = Tentar de novo
sheets-cancel = Cancelar
sheets-save-pdf = Salvar PDF

## Links and formats

export-sudoku-wiki = SudokuWiki
export-sudoku-wiki-note = Abre o solucionador do site com os seus números e candidatos.
export-sudoku-exchange = Sudoku Exchange
export-sudoku-exchange-note = Abre o sudoku do início: os links desse site só levam as pistas.
export-sudoku-pad = SudokuPad
export-sudoku-pad-note = Abre o sudoku lá. As suas notas vão junto, e cada número seu chega como uma nota de centro isolada.
export-line = Linha
export-line-note = As pistas em 81 caracteres. Quase todo programa de Sudoku lê este formato.
export-grid = Grade
export-grid-note = As pistas, para um fórum ou e-mail. Exige fonte de largura fixa.
export-pencil-marks = Notas
export-pencil-marks-note = Todos os números e os candidatos que restam, como os fóruns mostram uma posição.
export-sdk = .sdk
export-sdk-note = As pistas e os seus números, em um arquivo para outros programas.
export-ipuz = ipuz
export-ipuz-note = As pistas, os seus números e as suas notas, no formato aberto de passatempos.
export-csv = CSV
export-csv-note = As pistas, para uma planilha.
export-candidates = 729 candidatos
export-candidates-note = Nove posições por célula, também conhecido como Sukaku.
export-hodoku = HoDoKu
export-hodoku-note = Uma linha de biblioteca: as pistas, os seus números e os candidatos riscados.
export-svg = Imagem
export-svg-note = Uma imagem SVG, nítida em qualquer tamanho.
export-opens-puzzle-from-start = Abre o sudoku do início, sem revelar nada.
export-take-game-phone-choose = Para levar o seu jogo a um celular, escolha Link da minha posição.
export-phones-camera-opens-code = A câmera de um celular abre o código.
export-link-to-the-puzzle = Link do sudoku
export-opens-puzzle-with-digits = Abre o sudoku com os seus números, as suas notas e os candidatos riscados.
export-scan-code-carry-on = Leia o código para continuar no celular.
export-code-leaves-out-notes = O código não leva as suas notas, que o deixariam denso demais para ler.
export-link-to-my-position = Link da minha posição
export-too-long-qr-code = É longo demais para um código QR.
export-embed = { $shown ->
    [hint] Com a dica
    [watch] Como filme
   *[path] Com a resolução
}
export-embed-note = { $shown ->
    [hint] Cole no HTML de um blog para mostrar esta posição com o próximo passo, aos poucos.
    [watch] Cole no HTML de um blog para exibir a solução desta posição como um filme.
   *[path] Cole no HTML de um blog para mostrar esta posição com todos os passos até o fim.
} Nada é guardado no navegador de quem lê.

## What typed givens amount to

verdict-compare = { $changes ->
    [1] Compare { NAMED($suspects) } com o original. Só faça esta alteração se ela corresponder.
   *[other] Compare { NAMED($suspects) } com o original e escolha, destas { $changes } alterações, a que corresponde.
}
verdict-give-each-cell-digit = Dê a cada célula o seu número, ou pressione Vazia; o cursor avança sozinho.
verdict-copy-puzzle-row-by = Copie o sudoku linha por linha
verdict-proper = Com { $typed } pista{ S($typed) }, este é um sudoku válido.
verdict-exactly-one-solution = Exatamente uma solução
verdict-givens-clash = Pistas em conflito
verdict-given-wrong-or-wrong = Uma pista está errada ou na célula errada. Compare cada linha com o original ou continue digitando: no fim, sugerimos correções.
verdict-no-solution-so-far = Sem solução até agora
verdict-if-original-more-type = Se o original tiver mais, continue digitando.
verdict-nothing-wrong-yet-but = Nada errado por enquanto, mas ainda há mais de uma solução.
verdict-so-far = { $typed } pista{ S($typed) } até agora
verdict-too-few = Com menos de { $fewest } pistas sempre há várias soluções, e este tem { $typed }.
verdict-there-several-given-may = Há várias soluções, então pode haver uma pista faltando ou errada.
verdict-differing = Elas diferem { IN-NAMED($differing) }.
verdict-if-start-anyway-hints = Se você começar assim, as dicas só darão o que vale em todas elas.
verdict-more-than-one-solution = Mais de uma solução
verdict-more-than-one-given = Mais de uma pista está errada. Compare cada linha com o original.
verdict-no-solution = Sem solução
verdict-suspects = Primeiro compare { NAMED($suspects) } com o original.
verdict-at-least-one-given = Pelo menos uma pista está errada. Se nenhuma das alterações abaixo corresponder, há mais de um erro.
verdict-clash = O { $digit } aparece mais de uma vez { IN($house) }: { IN-NAMED($cells) }.
verdict-other-marked-givens-clash = As outras pistas marcadas também estão em conflito.
remedy-add = Pôr um { $digit } em { $cell }
remedy-change = Trocar o { $digit } de { $cell } por { $right }
remedy-move = Mover o { $digit } de { $cell } para { $right }
remedy-erase = Apagar o { $digit } de { $cell }
-named = { $it ->
    [1] { $it }
    [2] { $it }
    [3] { $it }
    [4] { $it }
    [5] { $it }
    [6] { $it }
   *[other] as { NUMBER($it) } células marcadas
}
-in-named = { $it ->
    [1] em { $it }
    [2] em { $it }
    [3] em { $it }
    [4] em { $it }
    [5] em { $it }
    [6] em { $it }
   *[other] nas { NUMBER($it) } células marcadas
}

## What was read

list-backup-not-puzzle-restore = Isto é um backup, não um sudoku. Restaure-o em Meus jogos.
list-summary = { $unreadable ->
    [0] { $read } sudoku{ S($read) }
    [1] { $read } sudoku{ S($read) }, e { $unreadable } que não pôde ser lido
   *[other] { $read } sudoku{ S($read) }, e { $unreadable } que não puderam ser lidos
}
list-unreadable = { NUMBER($number) }. Não pôde ser lido
list-detail = { $givens } pista{ S($givens) }{ $is_begun ->
    [yes] , começado
   *[no] {""}
}{ $solutions ->
    [0] ; sem solução
    [1] {""}
   *[other] ; várias soluções
}
list-named = { NUMBER($number) }. { $name }
list-unnamed = Sudoku { NUMBER($number) }
list-remark = { $detail } · { $remark }
list-there-no-such-puzzle = Esse sudoku não existe.
fault = { CAPITAL($fault) }.

## Files

file-more-than-20-mb = Isso passa dos 20 MB que a página aceita. O comando nineset lê listas de qualquer tamanho.
file-unreadable = O navegador não conseguiu ler esse arquivo.
file-pictures-file-larger-than = O arquivo da imagem passa do limite de 100 MB.

## What is amiss with a sheet

sheet-too-few-turned-up = Apareceram muito poucos. Peça outros sudokus.
sheet-more-than-limit-2000 = Isso passa do limite de 2.000 sudokus. Imprima em partes.
sheet-nothing-read = Nenhum sudoku pôde ser lido: { $fault }.
sheet-left-out = { $faults ->
    [1] A folha deixa de fora { $faults } sudoku ilegível ({ $fault }).
   *[other] A folha deixa de fora { $faults } sudokus ilegíveis (o primeiro: { $fault }).
}
sheet-improper = { $more ->
    [0] O sudoku { NUMBER($first) } não tem solução única, e isso vem indicado.
   *[other] O sudoku { NUMBER($first) } e mais { $more } não têm solução única, e isso vem indicado.
}
sheet-no-codes = Não é possível incluir códigos, pois este site não tem um endereço curto.
sheet-lacking = Falta{ M($count) } { $count } letra{ S($count) } na fonte, impressa{ S($count) } como □: { $letters }
sheet-give-number-from-1 = Indique um número de 1 a 2.000.
sheet-pick-level-or-several = Escolha um ou mais níveis.
sheet-paste-some-puzzles-or = Cole alguns sudokus ou escolha um arquivo.
sheet-cancelled = Cancelado.
sheet-file-larger-than-limit = Esse arquivo passa do limite de 20 MB.
sheet-imported = A coleção importada
title-technique-puzzle = Sudoku: { $title }

## What is printed on a sheet

paper-title = Sudoku
paper-level = { $level }
paper-no-solution = Sem solução
paper-several-solutions = Várias soluções
paper-topic = { $title }.
paper-task = Ache o padrão em cada posição e marque o que decorre dele.
paper-scan = Travou? Leia o código do sudoku para ver uma dica.
paper-answers = Respostas
paper-notation = r4c7 é a célula da linha 4, coluna 7.
