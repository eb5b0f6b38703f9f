## Ladders

ladder-step = 第{ $number }关：{ $title }{ $is_passed ->
    [yes] ，已通过
   *[no] {""}
}
ladder-lesson = 课程：{ $technique }
ladder-tally = { $count }/{ $goal }
ladder-rungs = 关卡
ladder-onward = 下一关：{ $title }
ladder-another = 再来一题
ladder-left = 还剩{ $left }个
ladder-not-counted = 这题没能一次做对，再来一题吧。
ladder-not-seen = 那不是它所在行、列或宫中的数字。
ladder-not-twin = 再找一个只含{ $digits }的格子。
ladder-not-single = 这一格仍可能是{ OR($digits) }，目前还无法确定。
ladder-other-single = 这一格是{ $digit }，但用的是另一条规则。
ladder-not-reached = 这个结构影响不到那一格。
ladder-it-is = 成立
ladder-it-is-not = 不成立
ladder-right = 正确。
ladder-look-again = 再看看：它并没有破绽。
ladder-count-again = 再数数：多了一种可能。
ladder-follow-again = 再顺着看一遍：有两部分没有连上。
ladder-is-it = 是{ $technique }，还是只差一点？看看标出的部分。
ladder-spoilt-house = { $house }中还有{ $cell }能填{ $digit }，所以推不出结论。
ladder-spoilt-cell = { $cell }还可能是{ $digit }，所以推不出结论。
ladder-spoilt-link = { $cells }不同行、不同列也不同宫，所以可能都是{ $digit }。
ladder-tap-spoiler = 点出让它不成立的那一格。
ladder-tap-full = 点出只有一个空格的行、列或宫。
ladder-tap-reaching = { $house }还缺{ $digit }。点出所有能排除其中空格的{ $digit }。
ladder-tap-seen = 数一数标出的格子所在行、列、宫中的数字。每种数字点一个。
ladder-tap-rare = 哪些数字在{ $house }中的位置不超过{ SPELT($most) }个？
ladder-tap-short = 在{ $house }中，点出候选数不超过{ SPELT($most) }个的格子。
ladder-tap-twins = 这里只显示有两个候选数的格子。哪些与标出的格子候选数相同？把它们点出来。
ladder-tap-partners = 在标出的格子所在的行、列、宫中，点出只有两个候选数、且与它恰有{ SPELT($shared) }个数字相同的格子。
ladder-tap-confined = 这里只显示{ $digit }。哪些{ $kind ->
    [box] 宫里的{ $digit }排在同一行或同一列
    [row] 行里的{ $digit }都在同一宫
   *[column] 列里的{ $digit }都在同一宫
}？在其中各点一个。
ladder-tap-narrow = 这里只显示{ $digit }。找出{ $digit }{ $most ->
    [2] 只出现两次
   *[other] 出现两次或三次
}的{ $kind ->
    [row] 行
    [column] 列
    [box] 宫
    [line] 行或列
   *[house] 行、列或宫
}，在其中各点一个。
ladder-tap-pattern = 找出能用{ $technique }的地方，点出{ $count ->
    [1] 那一格
   *[other] 构成它的{ SPELT($count) }格
}。
ladder-tap-removal = 现在点出{ $count ->
    [1] 那个
   *[other] 一个
}能据此删除{ OR($digits) }的格子。
ladder-which-digit = 这一格填哪个数字？
ladder-tap-result = 点出一个按图示能删除候选数的格子。
ladder-no-spoiler = 这一格并不破坏结构。
ladder-no-place = 这一格不能填{ $digit }。
ladder-no-match = 这个{ $digit }与结构的其余部分对不上。
ladder-no-fit = 这一格含{ $digits }，与结构的其余部分不匹配。
ladder-case-rectangle = 那么与它相邻的两角都填另一个数字。第四个角两个都不能填：一个会冲突，另一个会让四个角可以互换。
ladder-case-direct = 如果{ IS($supposed) }，就会排除{ $removed }。
ladder-case = 如果{ IS($supposed) }，绿色的候选数就随之确定。这就排除了{ $removed }。
ladder-case-result = 这就排除了{ $removed }。
ladder-try = 在{ $cell }试填{ $digit }
ladder-cases-of-cell = { $cell }必定是{ OR($digits) }。逐个试试，看看会怎样。
ladder-cases-of-digit = { $house }的{ $digit }必在{ OR($cells) }。逐个试试，看看会怎样。
ladder-cases-end = 每种情况的结果都一样，所以不必知道哪种是对的。
ladder-blocked = 这里不能填{ $digit }：{ $house }已经有了。
ladder-free = 这里可以填{ $digit }，没有冲突。
ladder-try-places = { $house }还缺{ $digit }。逐个点其中的空格，试试能不能填。
ladder-try-digit = 试填{ $digit }
ladder-try-digits = 标出的格子需要一个数字。试试这三个。
ladder-one-place = 只剩一个位置，所以{ $digit }就填在那里。
ladder-one-digit = 除了{ $digit }，其他数字都同样被排除，所以那里就填{ $digit }。
ladder-ingredients-end = 绿框标出的就是这个结构。
ladder-yes = 对。
ladder-many-gaps = 它所在的行、列、宫都不是只剩一个空格。
ladder-many-places = { $house }中有{ SPELT($count) }个位置能填{ $digit }。
ladder-out-of-reach = 这个{ $digit }与{ $house }的空格都不同行、不同列也不同宫。
ladder-out-of-sight = 这一格与标出的格子不同行、不同列也不同宫。
ladder-other-digit = 只有{ $digit }才能排除{ $digit }。
ladder-digit = { $digit }
ladder-outside = 这一格不在{ $house }。
ladder-candidate-count = { $count ->
    [0] 这一格已经填了。
   *[other] 这一格有{ SPELT($count) }个候选数。
}
ladder-shares = { $shared ->
    [0] 这一格与它没有相同的数字。
   *[other] 这一格与它有{ SPELT($shared) }个相同的数字。
}
ladder-spread = 在{ $house }中，{ $digit }的位置更分散。
ladder-idle = { $house }中的{ $digit }也{ $house ->
    [box] 排成一线
   *[other] 都在同一宫
}，但没有别的{ $digit }可删。
ladder-rung = { $rung ->
    [1] 原理
    [2] 找什么
    [3] 认结构
    [4] 辨真假
   *[5] 实战
}
ladder-chain-start = 假设{ IS-NOT($start) }，那么{ IS($truth) }。点出由此确定的下一格。
ladder-chain-on = 再点下一格。
ladder-chain-link = 对：{ IS-NOT($gone) }，于是{ IS($truth) }。
ladder-chain-other = 这也推得出，但那是另一条链。换个方向找找。
ladder-chain-ruled-out = 这个候选数被排除了。现在找一个能确定数字的格子。
ladder-chain-unsettled = { IS($truth) }时，这一格还不能确定。
ladder-nothing-to-take = 这一格没有{ OR($digits) }可删。
ladder-spared = 如果{ IS($supposed) }，{ $tapped }不受影响。候选数只有在每种情况下都被排除，才能删除。
