## The film

film-why = なぜ？
film-time = 再生位置
film-previous = 前のチャプター
film-next = 次のチャプター
film-making = 最短の手順を探しています…
film-watch = 動画で見る
film-replay = リプレイ
film-improper = この問題は解が1つに定まらないため、動画にできません。
film-own = あなたのゲーム
film-own-caption = 解いたとおりに、1手ずつ再生します。
film-own-run = { $time }で{ $digits }マス埋めました。
film-own-think = このマスには{ $time }かかりました。
film-own-pause = 長考
film-own-end = タイムは{ $time }でした。
film-computer = コンピューターの解き方
film-full-sets = はじめは、どの空きマスも9つの数字すべてが候補です。
film-full-house = 8つの数字がもうあります。残るは{ $digit }だけです。
film-few-rules = 使うルールはわずか。あとは試して進みます。
film-purge = 入った数字は、同じ行・列・ブロックの候補から消えます。
film-guess = 使えるルールがないので、仮置きをして場所を覚えておきます。
film-dead-end = ここに入る数字がありません。仮置きのどれかが外れでした。
film-rewind = 直前の仮置きまで戻り、その候補を消します。
film-guessed = { $guesses ->
    [0] この問題に仮置きは不要でした。
   *[other] 仮置き{ $guesses }回、うち外れ{ $wrong }回。論理で解けば後戻りがなく、もっと短く済みます。
}
film-backtracking = 仮置きとやり直し
film-search = 置いて、外れて、戻って、どんどん速く。樹形図は仮置きの全記録です。
film-pile-up = 仮置きの上に、仮置きを重ねていきます。
film-two-rules = 候補の整理
film-last-digit = 候補が1つになったマスは、その数字に決まります。
film-start = 空きマスは{ $open }個
film-start-caption = 仮置きなしで解けていく様子をご覧ください。
film-end-caption = { $hard ->
    [0] シングルだけで解けました。
    [1] シングル以外の手順は、1手だけでした。
   *[other] シングル以外の手順は、{ $hard }手でした。
}
film-end = 完成
film-singles = シングル
film-digits-follow = { $digits ->
    [1] 1マス決まります。
   *[other] { $digits }マスが続けて決まります。
}
film-groundwork = 足場固め
film-steps-follow = 小さな手順{ $minor }手で、道が開けます。
film-naked-single = このマスには、{ $digit }以外の数字は入りません。
film-hidden-single = ここで{ $digit }が入る場所は、あと1マスだけです。
film-intersection = { $digit }はブロックと行や列が交わる場所に入るので、残りのマスからは消えます。
film-subset = これらの数字がこれらのマスを独占します。ほかの数字は入りません。
film-fish = これらのラインが、交差するラインの{ $digit }を使い切ります。
film-uniqueness = こうしないと数字を入れ替えられて、解が2つできてしまいます。
film-forced = ほかの数字ではルールに反するので、ここは{ $digit }です。
film-single-digit = どちらかの端が{ $digit }です。両端から見えるマスには入りません。
film-wing = どの場合も、これらのマスのどれかが{ $digit }です。そのすべてから見えるマスには入りません。
film-colouring = 一方の色がすべて正しくなります。どちらの色でも、赤い{ $digit }は消えます。
film-chain = 一方の端が誤りなら、もう一方は正しくなります。どちらでも、赤い{ $digit }は消えます。
film-tridagon = この12マスは3種類の数字では埋められません。どれか1マスには別の数字が必要です。
film-contradiction = 赤い{ $digit }を入れると先で矛盾が起きるので、消せます。

## Clips

clip-making = 動画を作成中
clip-cancel = キャンセル
clip-save = 動画を保存
clip-upright = 縦長（スマホ向け）
clip-no-encoder = このブラウザでは動画を書き出せません。代わりに、この動画のアドレスを送ってください。
clip-failed = 動画を書き出せませんでした。代わりに、この動画のアドレスを送ってください。
