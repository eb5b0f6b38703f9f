## Ladders

ladder-step = Ступень { $number }: { $title }{ $is_passed ->
    [yes] , пройдена
   *[no] {""}
}
ladder-lesson = Урок: { $technique }
ladder-tally = { $count } из { $goal }
ladder-rungs = Ступени
ladder-onward = Далее: { $title }
ladder-another = Ещё
ladder-left = Осталось: { $left }
ladder-not-counted = Получилось не сразу, поэтому вот ещё пример.
ladder-not-seen = Нужна цифра из строки, столбца или блока отмеченной клетки.
ladder-not-twin = Ищите другую клетку, где есть только { $digits }.
ladder-not-single = В этой клетке ещё может стоять { OR($digits) }, и выбрать пока нельзя.
ladder-other-single = В этой клетке стоит { $digit }, но по другому правилу.
ladder-not-reached = До этой клетки конструкция не достаёт.
ladder-it-is = Да, это так
ladder-it-is-not = Только похоже
ladder-right = Верно.
ladder-look-again = Посмотрите ещё раз: здесь ничто не мешает.
ladder-count-again = Пересчитайте: один вариант лишний.
ladder-follow-again = Проследите ещё раз: две части не связаны.
ladder-is-it = Это { $technique } или только похоже? Посмотрите на отмеченное.
ladder-spoilt-house = { CAPITAL(IN($house)) } у цифры { $digit } есть ещё одно место, { $cell }, поэтому вывода нет.
ladder-spoilt-cell = В { $cell } может стоять и { $digit }, поэтому вывода нет.
ladder-spoilt-link = У клеток { $cells } нет общей строки, столбца или блока, поэтому { $digit } может стоять в обеих.
ladder-tap-spoiler = Нажмите на клетку, которая мешает.
ladder-tap-full = Нажмите на строку, столбец или блок, где всего одна пустая клетка.
ladder-tap-reaching = { CAPITAL(IN($house)) } не хватает цифры { $digit }. Нажмите на каждую цифру { $digit }, которая закрывает там пустую клетку.
ladder-tap-seen = Переберите цифры в строке, столбце и блоке отмеченной клетки. Нажмите на каждую по одному разу.
ladder-tap-rare = У каких цифр { IN($house) } не больше { SPELT-GEN($most) } { $most ->
    [one] места
   *[other] мест
}?
ladder-tap-short = Нажмите { IN($house) } на клетки, где не больше { SPELT-GEN($most) } { $most ->
    [one] кандидата
   *[other] кандидатов
}.
ladder-tap-twins = Показаны только клетки с двумя кандидатами. Нажмите на те, где пара та же, что в отмеченной.
ladder-tap-partners = В строке, столбце и блоке отмеченной клетки нажмите на клетки с двумя кандидатами, которые имеют с ней ровно { COMMON-DIGITS($shared) }.
ladder-tap-confined = Показаны только кандидаты { $digit }. Нажмите на одного в { $kind ->
    [box] каждом блоке, где они лежат на одной линии
    [row] каждой строке, где они лежат в одном блоке
   *[column] каждом столбце, где они лежат в одном блоке
}.
ladder-tap-narrow = Показаны только кандидаты { $digit }. Нажмите на одного в { $kind ->
    [row] каждой строке
    [column] каждом столбце
    [box] каждом блоке
    [line] каждой строке или столбце
   *[house] каждой строке, столбце или блоке
}, где их { $most ->
    [2] всего два
   *[other] два или три
}.
ladder-tap-pattern = Найдите, где работает приём { QUOTED($technique) }, и нажмите на { $count ->
    [1] эту клетку
   *[other] эти { N-CELLS($count, form: "accusative") }
}.
ladder-tap-removal = Теперь нажмите на { $count ->
    [1] клетку
   *[other] любую клетку
}, из которой можно вычеркнуть { OR($digits) }.
ladder-which-digit = Какую цифру туда поставить?
ladder-tap-result = Нажмите на клетку, где эта схема исключает кандидата.
ladder-no-spoiler = Эта клетка конструкции не мешает.
ladder-no-place = В этой клетке не может стоять { $digit }.
ladder-no-match = Этот кандидат { $digit } не согласуется с остальной конструкцией.
ladder-no-fit = Эта клетка, где есть { $digits }, не подходит к остальной конструкции.
ladder-case-rectangle = Тогда два соседних угла получают другую цифру. Четвёртому не подходит ни одна из двух: одна даст конфликт, а с другой все четыре можно будет поменять местами.
ladder-case-direct = Если { IS($supposed) }, это исключает { $removed }.
ladder-case = Если { IS($supposed) }, то { $forced ->
    [1] верен и зелёный кандидат
   *[other] верны и зелёные кандидаты
}. Это исключает { $removed }.
ladder-case-result = Это исключает { $removed }.
ladder-try = Пробуем { $digit } в { $cell }
ladder-cases-of-cell = В { $cell } стоит { OR($digits) }. Попробуйте каждую цифру и посмотрите, что выйдет.
ladder-cases-of-digit = { CAPITAL(IN($house)) } цифра { $digit } стоит в { OR($cells) }. Попробуйте каждое место и посмотрите, что выйдет.
ladder-cases-end = Все случаи кончаются одинаково, поэтому не нужно знать, какой из них верен.
ladder-blocked = Здесь не может стоять { $digit }: { IN($house) } она уже есть.
ladder-free = Здесь цифре { $digit } ничто не мешает.
ladder-try-places = { CAPITAL(IN($house)) } не хватает цифры { $digit }. Нажмите там на каждую пустую клетку, чтобы проверить, подойдёт ли она.
ladder-try-digit = Пробуем { $digit }
ladder-try-digits = Отмеченной клетке нужна цифра. Попробуйте эти три.
ladder-one-place = Осталось одно место, значит, { $digit } стоит там.
ladder-one-digit = Так же исключаются все цифры, кроме { $digit }, значит, здесь стоит { $digit }.
ladder-ingredients-end = Конструкция обведена зелёным.
ladder-yes = Да.
ladder-many-gaps = Ни строка, ни столбец, ни блок этой клетки не подходят: нужна ровно одна пустая клетка.
ladder-many-places = { CAPITAL(IN($house)) } у цифры { $digit } { $count ->
    [0] нет мест
    [one] { SPELT($count, form: "neuter") } место
    [few] { SPELT($count) } места
   *[many] { SPELT($count) } мест
}.
ladder-out-of-reach = У этой цифры { $digit } нет общей строки, столбца или блока ни с одной пустой клеткой { GEN($house) }.
ladder-out-of-sight = У этой клетки нет общей строки, столбца или блока с отмеченной.
ladder-other-digit = Помешать цифре { $digit } может только другая { $digit }.
ladder-digit = { $digit }
ladder-outside = Эта клетка не { IN($house) }.
ladder-candidate-count = { $count ->
    [0] Эта клетка заполнена.
   *[other] В этой клетке { SPELT($count) } { CANDIDATES($count) }.
}
ladder-shares = { $shared ->
    [0] У этой клетки нет общих цифр с отмеченной.
   *[other] Эта клетка имеет с отмеченной { COMMON-DIGITS($shared) }.
}
ladder-spread = { CAPITAL(IN($house)) } кандидаты { $digit } разбросаны шире.
ladder-idle = { CAPITAL(IN($house)) } кандидаты { $digit } тоже лежат { $house ->
    [box] на одной линии
   *[other] в одном блоке
}, но исключать нечего.
ladder-rung = { $rung ->
    [1] Почему это верно
    [2] Что искать
    [3] Конструкция
    [4] Похожие случаи
   *[5] В игре
}
ladder-chain-start = Предположим, что { IS-NOT($start) }. Тогда { IS($truth) }. Нажмите на следующую клетку, которую это определяет.
ladder-chain-on = Нажмите на следующую.
ladder-chain-link = Да: { IS-NOT($gone) }, поэтому { IS($truth) }.
ladder-chain-other = Такой вывод тоже верен, но это уже другая цепочка. Ищите другое продолжение.
ladder-chain-ruled-out = Этот кандидат отпадает. Теперь найдите клетку, в которой определяется цифра.
ladder-chain-unsettled = Из того, что { IS($truth) }, эта клетка не определяется.
ladder-nothing-to-take = В этой клетке нет кандидата { OR($digits) }: вычёркивать нечего.
ladder-spared = Если { IS($supposed) }, ничто не исключает { $tapped }. Кандидата вычёркивают, только если он отпадает во всех случаях.
