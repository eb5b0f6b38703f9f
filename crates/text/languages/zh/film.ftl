## The film

film-why = 为什么？
film-time = 时间
film-previous = 上一章
film-next = 下一章
film-making = 正在寻找最短解法…
film-watch = 观看
film-replay = 重播
film-improper = 本题没有唯一解，所以没有动画。
film-own = 你的这一局
film-own-caption = 一步一步，重现你的解法。
film-own-run = { $digits }个数字，用时{ $time }。
film-own-think = 这一个用了{ $time }。
film-own-pause = 一次长考
film-own-end = 共用时{ $time }。
film-computer = 电脑怎么解
film-full-sets = 起初，每个空格都有全部九个数字。
film-full-house = 这里已有八个数字，只差{ $digit }。
film-few-rules = 它只懂几条规则，其余全靠试。
film-purge = 填入一个数字，就从同行、同列、同宫中删除它。
film-guess = 规则都用不上了。于是它试填一个数，并记住位置。
film-dead-end = 这里无数可填。有一次试错了。
film-rewind = 它退回最近一次试数，删除那个数字。
film-guessed = { $guesses ->
    [0] 这道题无需试数。
   *[other] 试数{ $guesses }次，错了{ $wrong }次。逻辑推理更短，因为它从不回头。
}
film-backtracking = 回溯
film-search = 试数、失败、退回，越来越快。这棵树记下了每次试数。
film-pile-up = 试数一次接一次，层层叠加。
film-two-rules = 整理候选数
film-last-digit = 一格只剩一个数字，就填它。
film-start = 还有{ $open }格要填
film-start-caption = 看它如何被解开，一次也不猜。
film-end-caption = { $hard ->
    [0] 直观出数就够了。
   *[other] 除直观出数外，还用了{ SPELT($hard) }步。
}
film-end = 已解完
film-singles = 直观出数
film-digits-follow = 随即填出{ SPELT($digits) }个数字。
film-groundwork = 铺垫
film-steps-follow = 先用{ SPELT($minor) }个小步骤扫清障碍。
film-naked-single = 除了{ $digit }，这一格的其他数字都已排除。
film-hidden-single = 在这里，{ $digit }只剩一个位置。
film-intersection = { $digit }必在宫与行列的相交处，所以从其余格子中删除。
film-subset = 这些数字正好占满这些格子，容不下别的。
film-fish = 这几条线占用了与之相交的线上的{ $digit }。
film-uniqueness = 否则这些数字可以互换，就会有两个解。
film-forced = 其他填法都违反规则，所以这里是{ $digit }。
film-single-digit = 两端必有一端是{ $digit }。能同时看到两端的格子就不是。
film-wing = 无论如何，这些格子中必有一格是{ $digit }。能同时看到它们的格子就不是。
film-colouring = 必有一种颜色全部为真。无论哪种，红色的{ $digit }都要删除。
film-chain = 一端为假，另一端就为真。无论如何，红色的{ $digit }都要删除。
film-tridagon = 三个数字填不满这12格，其中一格必须填别的数字。
film-contradiction = 红色的{ $digit }推下去会违反规则，所以删除。

## Clips

clip-making = 正在生成短片
clip-cancel = 取消
clip-save = 保存短片
clip-upright = 竖屏，适合手机
clip-no-encoder = 此浏览器没有视频编码器。请改为发送动画的网址。
clip-failed = 短片生成失败。请改为发送动画的网址。
