## Ladders

ladder-step = ステップ{ $number }：{ $title }{ $is_passed ->
    [yes] （クリア済み）
   *[no] {""}
}
ladder-lesson = レッスン：{ $technique }
ladder-tally = { $count }/{ $goal }
ladder-rungs = ステップ
ladder-onward = 次へ：{ $title }
ladder-another = もう1問
ladder-left = あと{ $left }個
ladder-not-counted = 一度では正解できなかったので、もう1問解いてみましょう。
ladder-not-seen = それは、そのマスの行・列・ブロックにある数字ではありません。
ladder-not-twin = 候補が{ $digits }だけのマスを、もう1つ探しましょう。
ladder-not-single = そのマスはまだ{ OR($digits) }で、ここでは1つに決まりません。
ladder-other-single = そのマスは{ $digit }に決まりますが、別のルールによるものです。
ladder-not-reached = パターンの効果は、そのマスには届きません。
ladder-it-is = 成り立つ
ladder-it-is-not = 成り立たない
ladder-right = 正解です。
ladder-look-again = もう一度見てみましょう。崩れているところはありません。
ladder-count-again = もう一度数えてみましょう。可能性が1つ多すぎます。
ladder-follow-again = もう一度たどってみましょう。つながっていないところがあります。
ladder-is-it = 印の付いたところを見てみましょう。{ $technique }でしょうか、それとも似ているだけでしょうか？
ladder-spoilt-house = { $house }では{ $cell }にも{ $digit }が入りうるので、何も決まりません。
ladder-spoilt-cell = { $cell }には{ $digit }も入りうるので、何も決まりません。
ladder-spoilt-link = { $cells }は行も列もブロックも違うので、両方が{ $digit }でもおかしくありません。
ladder-tap-spoiler = パターンを崩しているマスをタップしましょう。
ladder-tap-full = 空きマスが1つだけの行・列・ブロックをタップしましょう。
ladder-tap-reaching = { $house }には{ $digit }が必要です。その空きマスをふさいでいる{ $digit }を、すべてタップしましょう。
ladder-tap-seen = 印の付いたマスの行・列・ブロックにある数字を確かめます。各数字を1つずつタップしましょう。
ladder-tap-rare = { $house }で、入る場所が{ $most }か所以下の数字はどれでしょう？
ladder-tap-short = { $house }で、候補が{ $most }個以下のマスをタップしましょう。
ladder-tap-twins = 候補が2つのマスだけを表示しています。印の付いたマスと候補が同じものをタップしましょう。
ladder-tap-partners = 印の付いたマスと同じ行・列・ブロックにある、候補が2つのマスのうち、印のマスと共通の数字がちょうど{ $shared }個のものをタップしましょう。
ladder-tap-confined = { $digit }だけを表示しています。{ $kind ->
    [box] 候補が一直線に並ぶブロック
    [row] 候補が1つのブロックに収まる行
   *[column] 候補が1つのブロックに収まる列
}をすべて探し、1マスずつタップしましょう。
ladder-tap-narrow = { $digit }だけを表示しています。候補が{ $most ->
    [2] 2か所だけ
   *[other] 2～3か所
}の{ $kind ->
    [row] 行
    [column] 列
    [box] ブロック
    [line] 行や列
   *[house] 行・列・ブロック
}をすべて探し、1マスずつタップしましょう。
ladder-tap-pattern = { $technique }を見つけて、{ $count ->
    [1] そのマス
   *[other] その{ $count }マス
}をタップしましょう。
ladder-tap-removal = 次に、これで{ OR($digits) }が消えるマスを{ $count ->
    [1] {""}
   *[other] 1つ
}タップしましょう。
ladder-which-digit = そこに入る数字はどれでしょう？
ladder-tap-result = 図のパターンで候補が消えるマスを、1つタップしましょう。
ladder-no-spoiler = そのマスはパターンを崩していません。
ladder-no-place = そのマスに{ $digit }は入りません。
ladder-no-match = その{ $digit }は、パターンのほかの部分と位置が合いません。
ladder-no-fit = 候補が{ $digits }のそのマスは、パターンのほかの部分と合いません。
ladder-case-rectangle = すると、両隣の角にはもう一方の数字が入ります。4つ目の角にはどちらも入りません。一方は重複し、もう一方は四隅を入れ替えられる形になるからです。
ladder-case-direct = { IS($supposed) }なら、{ $removed }は消えます。
ladder-case = { IS($supposed) }なら、緑の候補が{ $forced ->
    [1] {""}
   *[other] 順に
}確定します。すると、{ $removed }は消えます。
ladder-case-result = すると、{ $removed }は消えます。
ladder-try = { $cell }に{ $digit }を試す
ladder-cases-of-cell = { $cell }は{ OR($digits) }です。それぞれ試して、どうなるか見てみましょう。
ladder-cases-of-digit = { $house }の{ $digit }は{ OR($cells) }に入ります。それぞれ試して、どうなるか見てみましょう。
ladder-cases-end = どの場合も同じ結果になるので、どれが正しいかは分からなくてかまいません。
ladder-blocked = { $house }にはすでに{ $digit }があるので、ここには入りません。
ladder-free = ここなら{ $digit }を置けます。
ladder-try-places = { $house }には{ $digit }が必要です。空きマスを1つずつタップして、入るかどうか試しましょう。
ladder-try-digit = { $digit }を試す
ladder-try-digits = 印の付いたマスに入る数字を探します。この3つを試しましょう。
ladder-one-place = 残る場所は1つだけなので、{ $digit }はそこに入ります。
ladder-one-digit = { $digit }以外の数字はどれも同じように除外されるので、そこには{ $digit }が入ります。
ladder-ingredients-end = 緑の枠で囲まれた部分がパターンです。
ladder-yes = そうです。
ladder-many-gaps = そのマスの行・列・ブロックは、どれも空きマスが1つだけではありません。
ladder-many-places = { $house }には、{ $digit }の入る場所が{ $count ->
    [0] ありません
   *[other] { $count }か所あります
}。
ladder-out-of-reach = その{ $digit }は、{ $house }のどの空きマスとも行・列・ブロックが違います。
ladder-out-of-sight = そのマスは、印の付いたマスと行も列もブロックも違います。
ladder-other-digit = { $digit }の入る場所をふさげるのは、{ $digit }だけです。
ladder-digit = { $digit }
ladder-outside = そのマスは{ $house }にありません。
ladder-candidate-count = { $count ->
    [0] そのマスは埋まっています。
   *[other] そのマスの候補は{ $count }個です。
}
ladder-shares = { $shared ->
    [0] そのマスには、共通の数字がありません。
   *[other] そのマスには、共通の数字が{ $shared }個あります。
}
ladder-spread = { $house }では、{ $digit }の候補がもっと広く散らばっています。
ladder-idle = { $house }の{ $digit }も{ $house ->
    [box] 一直線に並んでいます
   *[other] 1つのブロックに収まっています
}が、消せる{ $digit }がありません。
ladder-rung = { $rung ->
    [1] しくみ
    [2] 手がかり
    [3] パターン
    [4] 似た形
   *[5] 実戦
}
ladder-chain-start = { IS-NOT($start) }と仮定すると、{ IS($truth) }になります。これで次に決まるマスをタップしましょう。
ladder-chain-on = 次をタップしましょう。
ladder-chain-link = そうです。{ CANNOT-GO($gone) }ので、{ IS($truth) }になります。
ladder-chain-other = それも決まりますが、別のチェーンになります。ほかの進み方を探しましょう。
ladder-chain-ruled-out = その候補は消えます。次に、数字が決まるマスを探しましょう。
ladder-chain-unsettled = { IS($truth) }でも、そのマスは決まりません。
ladder-nothing-to-take = そのマスの候補に、{ $digits }はありません。
ladder-spared = { IS($supposed) }の場合、{ $tapped }は消えません。どの場合にも消えることが必要です。
