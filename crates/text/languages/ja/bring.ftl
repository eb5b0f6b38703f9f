## Import

import-range = { $first }～{ $last }
import-make-a-sheet = プリントを作る
import-earlier-puzzles = 前の問題
import-place-in-the-list = 一覧内の位置
import-later-puzzles = 次の問題
import-back-to-the-list = 一覧に戻る
import-take-that-back = 取り消す
import-clear = 全消去
import-start-anyway = このまま開始
import-start = 開始
import-digits = 数字
import-blank = 空白
import-backspace = 1つ消す
import-insert-cell = マスを挿入
import-remove-cell = マスを削除
import-givens = 初期配置
import-unsure = { $cells }は読み取りが不確かです。PDFの{ $page }ページと見比べてください。
import-verdict = 判定
import-rest-blank-find-slip = 残りは空白にしてミスを探す
import-keys-1-9-space = キー操作：1～9、空白はスペースか0、Backspace、矢印。+でマスを挿入、Endで続きの位置に戻ります。
import-paste = 問題、リンク、投稿の全文を貼り付けるか、ファイルをここにドロップしてください。
import-puzzle-text = 問題のテキスト
import-open = 開く
import-mend-on-grid = 盤面で直す
import-reading = 読み込み中
import-choose-a-puzzle = 問題を選ぶ
import-check-this-puzzle = 問題を確認
import-type-in-a-puzzle = 問題を入力
import-type = 手入力
import-picture = 画像
import-file = ファイル

## Scan

scan-my-own-digit = 自分で入れた数字
scan-pencil-marks = メモ
scan-it-is-right = 合っている
scan-digits = 数字
scan-blank = 空白
scan-move-corners = 四隅を調整
scan-another-grid = 別の盤面
scan-another-picture = 別の画像
scan-play = プレイ
scan-get-a-hint = ヒントを見る
scan-what-was-read = 読み取り結果
scan-the-picture-straightened = ゆがみを補正した画像
scan-check-cells = { $count ->
    [1] 印の付いたマスを確認
   *[other] 印の付いた{ $count }マスを確認
}
scan-check-cell = { $cell }は画像のとおりですか？違う場合は、正しい数字をタップしてください。
scan-next-cell = 次は{ $cell }です。
scan-ready-to-play = 準備ができました
scan-one-solution-tap-cell = 解は1つです。マスをタップすると修正できます。
scan-compare-with-the-picture = 画像と見比べてください
scan-tap-cell-change = マスをタップすると修正できます。
scan-corner = 角{ $number }、矢印キーで移動
scan-if-there-9x9-grid = 9×9の盤面が写っていれば、4つの輪をその四隅へドラッグしてください。
scan-the-picture = 画像
scan-read-this-grid = この盤面を読み取る
scan-scan-a-picture = 画像から読み取る
scan-which-grid = どの盤面ですか？
scan-mark-the-grid = 盤面の位置を指定
scan-check-the-reading = 読み取り結果を確認
scan-picture-reader-could-not = 画像の読み取り機能を起動できませんでした。初回は接続が必要です。その後はオフラインでも使えます。
scan-photograph-puzzle-on-paper = 紙の問題を撮影するか、ほかのアプリのスクリーンショットを使います。書き込んだ数字やメモも読み取れます。
scan-take-a-photo = 写真を撮る
scan-choose-a-picture = 画像を選ぶ
scan-can-also-paste-or = 画像は、ページのどこにでも貼り付けやドロップができます。読み取りはこの端末で行い、外部には送信しません。
scan-loading-the-picture-reader = 読み取り機能を準備中
scan-reading-the-picture = 画像を読み取り中
scan-reader-downloaded-once-works = 読み取り機能のダウンロードは1回だけで、その後はオフラインでも使えます。
scan-grid = 盤面{ $number }（数字{ $digits }個）
scan-grids = 画像に盤面が{ $count }個あります。読み取るものを選んでください。
scan-keep-reading = 今の結果を使う

## Share

share-writing = 書き出し中
share-copied = コピーしました。
share-browser-would-not-copy = コピーできませんでした。テキストを選択してコピーしてください。
share-download = ダウンロード
share-embed = 埋め込み
share-open-in-2 = ほかのサイトで開く
share-export-as = 書き出し形式
share-picture-board = 盤面の画像
share-code = QRコード
share-open-in = { $site }で開く
share-copy = コピー
share-print = 印刷
share-more = ほかの形式

## Sheets

sheets-new = 新規
sheets-worksheet = 練習プリント
sheets-import = 取り込む
sheets-this-game = このゲーム
sheets-letter = レター
sheets-puzzle-playing-carry-on = プレイ中の問題の続きを、紙で解けます。
sheets-with-my-progress = 途中経過も入れる
sheets-puzzles = 問題
sheets-puzzle-text = 問題のテキスト
sheets-paste-one-puzzle-or = 問題を貼り付け（複数可、形式は自由）
sheets-choose-a-file = ファイルを選ぶ
sheets-title = タイトル
sheets-sudoku = ナンプレ
sheets-puzzles-per-page = 1ページの問題数
sheets-per-page = 1ページに
sheets-paper = 用紙
sheets-answers = 解答
sheets-candidates = 候補
sheets-large-print = 大きな文字
sheets-qr-codes-hint-when = 困ったときのヒント用QRコード
sheets-levels = 難易度
sheets-technique = テクニック
sheets-positions-front-drawn-explanations = 前半に盤面、後半に図解を載せます。
sheets-how-many = 問題数
sheets-other-puzzles = 別の問題にする
sheets-solver-stopped-or-could = ソルバーが停止したか、読み込めませんでした。
sheets-sheet-writer-could-not = プリント作成機能を起動できませんでした。初回は接続が必要です。その後はオフラインでも使えます。
sheets-page = { $page }/{ $pages }ページ
sheets-preview = プレビュー
sheets-previous-page = 前のページ
sheets-page-2 = ページ
sheets-next-page = 次のページ
sheets-loading-the-sheet-writer = プリント作成機能を準備中
sheets-making-the-puzzles = 問題を作成中
sheets-writing-the-pdf = PDFを作成中
sheets-extent = { $puzzles }問、{ $pages }ページ
sheets-try-again = 再試行
sheets-cancel = キャンセル
sheets-save-pdf = PDFを保存

## Links and formats

export-sudoku-wiki = SudokuWiki
export-sudoku-wiki-note = 入れた数字と候補ごと、このサイトのソルバーで開きます。
export-sudoku-exchange = Sudoku Exchange
export-sudoku-exchange-note = 問題を最初の状態で開きます。このサイトのリンクには初期配置しか入りません。
export-sudoku-pad = SudokuPad
export-sudoku-pad-note = このサイトで問題を開きます。メモは引き継がれ、入れた数字は1つだけの中央のメモになります。
export-line = 1行形式
export-line-note = 初期配置を81文字で表します。ほとんどのナンプレソフトで読み込めます。
export-grid = 盤面形式
export-grid-note = 掲示板やメール向けの初期配置です。等幅フォントが必要です。
export-pencil-marks = 候補付き盤面
export-pencil-marks-note = すべての数字と残りの候補を、掲示板でよく使う形で表します。
export-sdk = .sdk
export-sdk-note = 初期配置と入れた数字を、ほかのソフト向けのファイルにします。
export-ipuz = ipuz
export-ipuz-note = 初期配置、入れた数字、メモを、オープンなパズル形式で書き出します。
export-csv = CSV
export-csv-note = 表計算ソフト向けの初期配置です。
export-candidates = 729候補
export-candidates-note = 1マスにつき9つの枠を使う形式で、Sukakuとも呼ばれます。
export-hodoku = HoDoKu
export-hodoku-note = 初期配置、入れた数字、消した候補を含む、ライブラリ形式の1行です。
export-svg = 画像
export-svg-note = どの大きさでも鮮明なSVG画像です。
export-opens-puzzle-from-start = 問題を最初の状態で開きます。ネタバレはありません。
export-take-game-phone-choose = スマートフォンで続けるには、「今の盤面へのリンク」を選んでください。
export-phones-camera-opens-code = コードはスマートフォンのカメラで開けます。
export-link-to-the-puzzle = 問題へのリンク
export-opens-puzzle-with-digits = 入れた数字、メモ、消した候補ごと問題を開きます。
export-scan-code-carry-on = コードを読み取ると、スマートフォンで続きを遊べます。
export-code-leaves-out-notes = 細かすぎて読み取れなくなるため、コードにメモは含めていません。
export-link-to-my-position = 今の盤面へのリンク
export-too-long-qr-code = 長すぎてQRコードにできません。
export-embed = { $shown ->
    [hint] ヒント付き
    [watch] 解答動画
   *[path] 解答手順付き
}
export-embed-note = { $shown ->
    [hint] ブログのHTMLに貼り付けると、この盤面と次の一手を段階的に表示できます。
    [watch] ブログのHTMLに貼り付けると、この盤面の解答手順を動画で再生できます。
   *[path] ブログのHTMLに貼り付けると、この盤面と最後までの全手順を表示できます。
}読者のブラウザには何も保存しません。

## What typed givens amount to

verdict-compare = { $changes ->
    [1] { NAMED($suspects) }を元の問題と見比べて、一致する場合だけこの修正を行ってください。
   *[other] { NAMED($suspects) }を元の問題と見比べて、{ $changes }個の修正案から一致するものを選んでください。
}
verdict-give-each-cell-digit = 各マスの数字を入力し、空きマスでは「空白」を押します。カーソルは自動で進みます。
verdict-copy-puzzle-row-by = 問題を1行ずつ写しましょう
verdict-proper = 初期配置は{ $typed }個で、問題として成立しています。
verdict-exactly-one-solution = 解は1つだけです
verdict-givens-clash = 初期配置が重複しています
verdict-given-wrong-or-wrong = 初期配置の数字か位置が違います。1行ずつ元の問題と見比べるか、入力を続けてください。最後に修正案を表示します。
verdict-no-solution-so-far = 今のところ解がありません
verdict-if-original-more-type = 元の問題にまだ数字があれば、入力を続けてください。
verdict-nothing-wrong-yet-but = ここまで矛盾はありませんが、まだ解が複数あります。
verdict-so-far = ここまでの初期配置：{ $typed }個
verdict-too-few = 初期配置が{ $fewest }個未満だと必ず解が複数になりますが、この問題は{ $typed }個です。
verdict-there-several-given-may = 解が複数あるので、初期配置に抜けか誤りがあるかもしれません。
verdict-differing = 解によって、{ NAMED($differing) }が異なります。
verdict-if-start-anyway-hints = このまま始めると、ヒントはすべての解に共通することだけを示します。
verdict-more-than-one-solution = 解が複数あります
verdict-more-than-one-given = 初期配置に2か所以上の誤りがあります。1行ずつ元の問題と見比べてください。
verdict-no-solution = 解がありません
verdict-suspects = まず、{ NAMED($suspects) }を元の問題と見比べてください。
verdict-at-least-one-given = 初期配置に少なくとも1か所の誤りがあります。下の修正案がどれも一致しなければ、誤りは2か所以上です。
verdict-clash = { $house }で{ $digit }が重複しています（{ NAMED($cells) }）。
verdict-other-marked-givens-clash = 印の付いたほかの数字も重複しています。
remedy-add = { $cell }に{ $digit }を追加
remedy-change = { $cell }の{ $digit }を{ $right }に変更
remedy-move = { $cell }の{ $digit }を{ $right }へ移動
remedy-erase = { $cell }の{ $digit }を削除
-named = { $it ->
    [1] { $it }
    [2] { $it }
    [3] { $it }
    [4] { $it }
    [5] { $it }
    [6] { $it }
   *[other] 印の付いた{ NUMBER($it) }マス
}

## What was read

list-backup-not-puzzle-restore = これは問題ではなくバックアップです。「マイゲーム」で復元してください。
list-summary = { $unreadable ->
    [0] { $read }問
   *[other] { $read }問（ほかに読み込めないものが{ $unreadable }問）
}
list-unreadable = { NUMBER($number) }. 読み込めません
list-detail = 初期配置{ $givens }個{ $is_begun ->
    [yes] 、途中
   *[no] {""}
}{ $solutions ->
    [0] 、解なし
    [1] {""}
   *[other] 、複数解
}
list-named = { NUMBER($number) }. { $name }
list-unnamed = 第{ NUMBER($number) }問
list-remark = { $detail } · { $remark }
list-there-no-such-puzzle = 該当する問題が見つかりません。
fault = { $fault }。

## Files

file-more-than-20-mb = このページで扱える20 MBを超えています。ninesetコマンドなら、どんな長さのリストも読み込めます。
file-unreadable = ファイルを読み込めませんでした。
file-pictures-file-larger-than = 画像ファイルが上限の100 MBを超えています。

## What is amiss with a sheet

sheet-too-few-turned-up = 問題が十分に見つかりませんでした。「別の問題にする」をお試しください。
sheet-more-than-limit-2000 = 上限の2,000問を超えています。分けて印刷してください。
sheet-nothing-read = 問題を読み込めませんでした。{ $fault }。
sheet-left-out = { $faults ->
    [1] 読み込めない{ $faults }問を除外しました（{ $fault }）。
   *[other] 読み込めない{ $faults }問を除外しました（最初は{ $fault }）。
}
sheet-improper = { $more ->
    [0] 第{ NUMBER($first) }問は解が1つに定まらないため、その旨を記載しています。
   *[other] 第{ NUMBER($first) }問とほか{ $more }問は解が1つに定まらないため、その旨を記載しています。
}
sheet-no-codes = このサイトには短いアドレスがないため、コードは付けられません。
sheet-lacking = フォントにない{ $count }文字は□で印刷されます：{ $letters }
sheet-give-number-from-1 = 1から2,000までの数を入力してください。
sheet-pick-level-or-several = 難易度を1つ以上選んでください。
sheet-paste-some-puzzles-or = 問題を貼り付けるか、ファイルを選んでください。
sheet-cancelled = キャンセルしました。
sheet-file-larger-than-limit = ファイルが上限の20 MBを超えています。
sheet-imported = 取り込んだ問題集
title-technique-puzzle = { $title }の問題

## What is printed on a sheet

paper-title = ナンプレ
paper-level = { $level }
paper-no-solution = 解なし
paper-several-solutions = 複数解
paper-topic = { $title }。
paper-task = 各盤面でこの形を見つけ、そこから分かることを書き込みましょう。
paper-scan = 困ったら、問題のコードを読み取るとヒントが見られます。
paper-answers = 解答
paper-notation = r4c7は、4行目・7列目のマスです。
