## Import

import-range = { $first }–{ $last }
import-make-a-sheet = Создать лист
import-earlier-puzzles = Предыдущие задачи
import-place-in-the-list = Место в списке
import-later-puzzles = Следующие задачи
import-back-to-the-list = К списку
import-take-that-back = Отменить это
import-clear = Очистить
import-start-anyway = Всё равно начать
import-start = Начать
import-digits = Цифры
import-blank = Пусто
import-backspace = Стереть
import-insert-cell = Вставить клетку
import-remove-cell = Убрать клетку
import-givens = Исходные цифры
import-unsure = Плохо читается: { $cells }. Сверьте со страницей { $page } в PDF.
import-verdict = Итог
import-rest-blank-find-slip = Дальше пусто: найти ошибку
import-keys-1-9-space = Клавиши: от 1 до 9, пробел или 0 для пустой клетки, Backspace, стрелки. + вставляет клетку, End возвращает в конец.
import-paste = Вставьте задачу, ссылку или целый пост либо перетащите сюда файл.
import-puzzle-text = Текст задачи
import-open = Открыть
import-mend-on-grid = Исправить в сетке
import-reading = Чтение
import-choose-a-puzzle = Выберите задачу
import-check-this-puzzle = Проверьте задачу
import-type-in-a-puzzle = Введите задачу
import-type = Ввести
import-picture = Фото
import-file = Файл

## Scan

scan-my-own-digit = Моя цифра
scan-pencil-marks = Заметки
scan-it-is-right = Верно
scan-digits = Цифры
scan-blank = Пусто
scan-move-corners = Сдвинуть углы
scan-another-grid = Другая сетка
scan-another-picture = Другое фото
scan-play = Играть
scan-get-a-hint = Подсказка
scan-what-was-read = Что распознано
scan-the-picture-straightened = Выровненное изображение
scan-check-cells = { $count ->
    [1] Проверьте отмеченную клетку
    [one] Проверьте { $count } отмеченную клетку
    [few] Проверьте { $count } отмеченные клетки
   *[many] Проверьте { $count } отмеченных клеток
}
scan-check-cell = В { $cell } то же, что на изображении? Если нет, нажмите нужную цифру.
scan-next-cell = Следующая — { $cell }.
scan-ready-to-play = Можно играть
scan-one-solution-tap-cell = Решение одно. Нажмите на клетку, чтобы изменить её.
scan-compare-with-the-picture = Сравните с изображением
scan-tap-cell-change = Нажмите на клетку, чтобы изменить её.
scan-corner = Угол { $number }, сдвигается стрелками
scan-if-there-9x9-grid = Если здесь есть сетка 9×9, перетащите четыре кольца на её внешние углы.
scan-the-picture = Изображение
scan-read-this-grid = Распознать
scan-scan-a-picture = Задача с фото
scan-which-grid = Какая сетка?
scan-mark-the-grid = Отметьте сетку
scan-check-the-reading = Проверьте результат
scan-picture-reader-could-not = Распознавание не запустилось. В первый раз нужно соединение, потом оно работает без сети.
scan-photograph-puzzle-on-paper = Сфотографируйте задачу на бумаге или возьмите снимок экрана из другого приложения. Ваши цифры и заметки тоже перенесутся.
scan-take-a-photo = Сделать фото
scan-choose-a-picture = Выбрать фото
scan-can-also-paste-or = Изображение можно также вставить или перетащить в любое место страницы. Оно распознаётся на этом устройстве и никуда не отправляется.
scan-loading-the-picture-reader = Загрузка модуля распознавания
scan-reading-the-picture = Распознавание
scan-reader-downloaded-once-works = Модуль загружается один раз, а потом работает без сети.
scan-grid = Сетка { $number }, { $digits } { DIGITS($digits) }
scan-grids = На изображении { $count } { $count ->
    [one] сетка
    [few] сетки
   *[many] сеток
}. Выберите нужную.
scan-keep-reading = Оставить как есть

## Share

share-writing = Подготовка
share-copied = Скопировано.
share-browser-would-not-copy = Браузер не дал скопировать. Выделите текст сами.
share-download = Скачать
share-embed = Встроить
share-open-in-2 = Открыть в
share-export-as = Экспорт
share-picture-board = Изображение поля
share-code = QR-код
share-open-in = Открыть в { $site }
share-copy = Копировать
share-print = Печать
share-more = Другие форматы

## Sheets

sheets-new = Новые
sheets-worksheet = Упражнения
sheets-import = Импорт
sheets-this-game = Эта игра
sheets-letter = Letter
sheets-puzzle-playing-carry-on = Задача, которую вы решаете, — чтобы продолжить на бумаге.
sheets-with-my-progress = С моими ходами
sheets-puzzles = Задачи
sheets-puzzle-text = Текст задачи
sheets-paste-one-puzzle-or = Вставьте одну или несколько задач в любом формате
sheets-choose-a-file = Выбрать файл
sheets-title = Заголовок
sheets-sudoku = Судоку
sheets-puzzles-per-page = Задач на странице
sheets-per-page = На странице
sheets-paper = Бумага
sheets-answers = Ответы
sheets-candidates = Кандидаты
sheets-large-print = Крупный шрифт
sheets-qr-codes-hint-when = QR-коды для подсказок
sheets-levels = Уровни
sheets-technique = Приём
sheets-positions-front-drawn-explanations = Сначала позиции, затем объяснения с рисунками.
sheets-how-many = Сколько
sheets-other-puzzles = Другие задачи
sheets-solver-stopped-or-could = Решатель остановился или не загрузился.
sheets-sheet-writer-could-not = Модуль печати не запустился. В первый раз нужно соединение, потом он работает без сети.
sheets-page = Страница { $page } из { $pages }
sheets-preview = Предпросмотр
sheets-previous-page = Предыдущая страница
sheets-page-2 = Страница
sheets-next-page = Следующая страница
sheets-loading-the-sheet-writer = Загрузка модуля печати
sheets-making-the-puzzles = Создание задач
sheets-writing-the-pdf = Создание PDF
sheets-extent = { $puzzles } { PUZZLES($puzzles) } на { $pages } { $pages ->
    [one] странице
   *[other] страницах
}
sheets-try-again = Повторить
sheets-cancel = Отмена
sheets-save-pdf = Сохранить PDF

## Links and formats

export-sudoku-wiki = SudokuWiki
export-sudoku-wiki-note = Открывает решатель сайта с вашими цифрами и кандидатами.
export-sudoku-exchange = Sudoku Exchange
export-sudoku-exchange-note = Открывает задачу с начала: в ссылках этого сайта есть только исходные цифры.
export-sudoku-pad = SudokuPad
export-sudoku-pad-note = Открывает задачу там. Заметки переносятся, а каждая ваша цифра становится единственной заметкой в центре клетки.
export-line = Строка
export-line-note = Исходные цифры в виде 81 символа. Этот формат читают почти все программы для судоку.
export-grid = Сетка
export-grid-note = Исходные цифры для форума или письма. Нужен моноширинный шрифт.
export-pencil-marks = Заметки
export-pencil-marks-note = Все цифры и оставшиеся кандидаты — так позиции показывают на форумах.
export-sdk = .sdk
export-sdk-note = Исходные и ваши цифры в файле для других программ.
export-ipuz = ipuz
export-ipuz-note = Исходные цифры, ваши цифры и заметки в открытом формате головоломок.
export-csv = CSV
export-csv-note = Исходные цифры для электронной таблицы.
export-candidates = 729 кандидатов
export-candidates-note = По девять мест на клетку; формат известен и как Sukaku.
export-hodoku = HoDoKu
export-hodoku-note = Строка библиотеки: исходные цифры, ваши цифры и вычеркнутые кандидаты.
export-svg = Картинка
export-svg-note = Изображение SVG, чёткое при любом размере.
export-opens-puzzle-from-start = Открывает задачу с начала и ничего не выдаёт.
export-take-game-phone-choose = Чтобы перенести игру на телефон, выберите «Ссылка на позицию».
export-phones-camera-opens-code = Код открывается камерой телефона.
export-link-to-the-puzzle = Ссылка на задачу
export-opens-puzzle-with-digits = Открывает задачу с вашими цифрами, заметками и вычеркнутыми кандидатами.
export-scan-code-carry-on = Отсканируйте код, чтобы продолжить на телефоне.
export-code-leaves-out-notes = Заметок в коде нет: с ними он был бы слишком мелким для сканирования.
export-link-to-my-position = Ссылка на позицию
export-too-long-qr-code = Для QR-кода она слишком длинная.
export-embed = { $shown ->
    [hint] С подсказкой
    [watch] Как фильм
   *[path] С ходом решения
}
export-embed-note = { $shown ->
    [hint] Вставьте код в HTML блога, чтобы показать эту позицию и поэтапно — её следующий шаг.
    [watch] Вставьте код в HTML блога, чтобы показать решение этой позиции как фильм.
   *[path] Вставьте код в HTML блога, чтобы показать эту позицию и все шаги до конца.
} В браузере читателя ничего не сохраняется.

## What typed givens amount to

verdict-compare = { $changes ->
    [1] Сверьте с оригиналом { NAMED($suspects) }. Вносите это исправление, только если оно совпадает с ним.
   *[other] Сверьте с оригиналом { NAMED($suspects) } и выберите подходящее исправление (их { $changes }).
}
verdict-give-each-cell-digit = Для каждой клетки нажмите её цифру или «Пусто»; курсор движется сам.
verdict-copy-puzzle-row-by = Перепишите задачу по строкам
verdict-proper = Задача корректна: в ней { $typed } { GIVENS($typed) }.
verdict-exactly-one-solution = Ровно одно решение
verdict-givens-clash = Исходные цифры конфликтуют
verdict-given-wrong-or-wrong = Какая-то исходная цифра неверна или стоит не в той клетке. Сверьте каждую строку с оригиналом или вводите дальше: исправления будут предложены в конце.
verdict-no-solution-so-far = Пока решения нет
verdict-if-original-more-type = Если в оригинале есть ещё цифры, вводите дальше.
verdict-nothing-wrong-yet-but = Ошибок пока нет, но решений всё ещё больше одного.
verdict-so-far = Пока { $typed } { GIVENS($typed) }
verdict-too-few = Если исходных цифр меньше { $fewest }, решений всегда несколько, а здесь их { $typed }.
verdict-there-several-given-may = Решений несколько: возможно, какая-то исходная цифра пропущена или неверна.
verdict-differing = Различия затрагивают { NAMED($differing) }.
verdict-if-start-anyway-hints = Если всё равно начать, подсказки дадут лишь то, что верно для всех решений.
verdict-more-than-one-solution = Больше одного решения
verdict-more-than-one-given = Неверных исходных цифр несколько. Сверьте каждую строку с оригиналом.
verdict-no-solution = Решения нет
verdict-suspects = Сначала сверьте с оригиналом { NAMED($suspects) }.
verdict-at-least-one-given = Хотя бы одна исходная цифра неверна. Если ни одно исправление ниже не подходит, ошибок несколько.
verdict-clash = Цифра { $digit } повторяется { IN($house) }: она занимает { NAMED($cells) }.
verdict-other-marked-givens-clash = Другие отмеченные исходные цифры тоже конфликтуют.
remedy-add = Добавить { $digit } в { $cell }
remedy-change = Заменить { $digit } в { $cell } на { $right }
remedy-move = Перенести { $digit } из { $cell } в { $right }
remedy-erase = Стереть { $digit } в { $cell }
# Accusative.
-named = { $it ->
    [1] { $it }
    [2] { $it }
    [3] { $it }
    [4] { $it }
    [5] { $it }
    [6] { $it }
    [one] { NUMBER($it) } отмеченную клетку
    [few] { NUMBER($it) } отмеченные клетки
   *[many] { NUMBER($it) } отмеченных клеток
}

## What was read

list-backup-not-puzzle-restore = Это резервная копия, а не задача. Восстановите её в разделе «Мои игры».
list-summary = { $unreadable ->
    [0] { $read } { PUZZLES($read) }
   *[other] { $read } { PUZZLES($read) }, и ещё { $unreadable } не удалось прочитать
}
list-unreadable = { NUMBER($number) }. Не удалось прочитать
list-detail = { $givens } { GIVENS($givens) }{ $is_begun ->
    [yes] ; задача начата
   *[no] {""}
}{ $solutions ->
    [0] ; решения нет
    [1] {""}
   *[other] ; несколько решений
}
list-named = { NUMBER($number) }. { $name }
list-unnamed = Задача { NUMBER($number) }
list-remark = { $detail } · { $remark }
list-there-no-such-puzzle = Такой задачи нет.
fault = { CAPITAL($fault) }.

## Files

file-more-than-20-mb = Страница принимает не больше 20 МБ. Команда nineset читает списки любой длины.
file-unreadable = Браузер не смог прочитать этот файл.
file-pictures-file-larger-than = Файл изображения больше допустимых 100 МБ.

## What is amiss with a sheet

sheet-too-few-turned-up = Нашлось слишком мало. Запросите другие задачи.
sheet-more-than-limit-2000 = Это больше допустимых 2000 задач. Печатайте по частям.
sheet-nothing-read = Не удалось прочитать ни одной задачи: { $fault }.
sheet-left-out = { $faults ->
    [1] На лист не попала { $faults } задача, которую не удалось прочитать ({ $fault }).
   *[other] Не удалось прочитать { $faults } { PUZZLES($faults, form: "accusative") }, и на листе их нет (первая ошибка — { $fault }).
}
sheet-improper = { $more ->
    [0] У задачи { NUMBER($first) } нет единственного решения, и она так помечена.
   *[other] У задачи { NUMBER($first) } и ещё у { $more } нет единственного решения, и они так помечены.
}
sheet-no-codes = Кодов не будет: у этого сайта нет короткого адреса.
sheet-lacking = В шрифте не хватает { $count } { $count ->
    [one] буквы
   *[other] букв
}, на печати будет □: { $letters }
sheet-give-number-from-1 = Введите число от 1 до 2000.
sheet-pick-level-or-several = Выберите один или несколько уровней.
sheet-paste-some-puzzles-or = Вставьте задачи или выберите файл.
sheet-cancelled = Отменено.
sheet-file-larger-than-limit = Этот файл больше допустимых 20 МБ.
sheet-imported = Импортированный сборник
title-technique-puzzle = Задача на приём «{ $title }»

## What is printed on a sheet

paper-title = Судоку
paper-level = { $level }
paper-no-solution = Решения нет
paper-several-solutions = Несколько решений
paper-topic = { $title }.
paper-task = Найдите этот приём в каждой позиции и отметьте, что из него следует.
paper-scan = Застряли? Отсканируйте код задачи и получите подсказку.
paper-answers = Ответы
paper-notation = r4c7 — это клетка в строке 4 и столбце 7.
