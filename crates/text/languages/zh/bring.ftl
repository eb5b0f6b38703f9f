## Import

import-range = { $first }至{ $last }
import-make-a-sheet = 制作题纸
import-earlier-puzzles = 前面的题目
import-place-in-the-list = 列表中的位置
import-later-puzzles = 后面的题目
import-back-to-the-list = 返回列表
import-take-that-back = 撤回
import-clear = 清空
import-start-anyway = 仍然开始
import-start = 开始
import-digits = 数字
import-blank = 留空
import-backspace = 退格
import-insert-cell = 插入一格
import-remove-cell = 移除一格
import-givens = 已知数
import-unsure = { $cells }识别不清，请对照PDF第{ $page }页。
import-verdict = 检查结果
import-rest-blank-find-slip = 其余为空：查找错误
import-keys-1-9-space = 按键：1到9，空格键或0留空，退格键，方向键。+插入一格，End键返回。
import-paste = 粘贴题目、链接或整篇帖子，或把文件拖到这里。
import-puzzle-text = 题目文本
import-open = 打开
import-mend-on-grid = 在盘面上修改
import-reading = 正在读取
import-choose-a-puzzle = 选择题目
import-check-this-puzzle = 核对题目
import-type-in-a-puzzle = 输入题目
import-type = 手动输入
import-picture = 图片
import-file = 文件

## Scan

scan-my-own-digit = 我填的数字
scan-pencil-marks = 笔记
scan-it-is-right = 没错
scan-digits = 数字
scan-blank = 留空
scan-move-corners = 调整四角
scan-another-grid = 换个盘面
scan-another-picture = 换张图片
scan-play = 开始
scan-get-a-hint = 获取提示
scan-what-was-read = 识别结果
scan-the-picture-straightened = 校正后的图片
scan-check-cells = { $count ->
    [1] 核对标出的格子
   *[other] 核对标出的{ $count }格
}
scan-check-cell = { $cell }与图片一致吗？如果不一致，请点正确的数字。
scan-next-cell = 下一格是{ $cell }。
scan-ready-to-play = 可以开始了
scan-one-solution-tap-cell = 本题有唯一解。点格子可修改。
scan-compare-with-the-picture = 与图片对照
scan-tap-cell-change = 点格子可修改。
scan-corner = 第{ $number }个角，可用方向键移动
scan-if-there-9x9-grid = 如果图中有9×9的盘面，请把四个圆环拖到它的四个外角上。
scan-the-picture = 图片
scan-read-this-grid = 识别此盘面
scan-scan-a-picture = 扫描图片
scan-which-grid = 哪个盘面？
scan-mark-the-grid = 标出盘面
scan-check-the-reading = 核对识别结果
scan-picture-reader-could-not = 图片识别器无法启动。首次使用需要联网，之后可离线使用。
scan-photograph-puzzle-on-paper = 拍下纸上的题目，或使用其他应用的截图。你填的数字和笔记也会一并导入。
scan-take-a-photo = 拍照
scan-choose-a-picture = 选择图片
scan-can-also-paste-or = 也可以把图片粘贴或拖到页面的任意位置。图片只在本机识别，绝不会上传。
scan-loading-the-picture-reader = 正在加载图片识别器
scan-reading-the-picture = 正在识别图片
scan-reader-downloaded-once-works = 识别器只需下载一次，之后可离线使用。
scan-grid = 第{ $number }个盘面，有{ $digits }个数字
scan-grids = 图片中有{ $count }个盘面。请选择要识别的一个。
scan-keep-reading = 保留识别结果

## Share

share-writing = 正在生成
share-copied = 已复制。
share-browser-would-not-copy = 浏览器拒绝复制。请手动选中文本。
share-download = 下载
share-embed = 嵌入
share-open-in-2 = 打开方式
share-export-as = 导出为
share-picture-board = 盘面图片
share-code = 二维码
share-open-in = 在{ $site }中打开
share-copy = 复制
share-print = 打印
share-more = 其他格式

## Sheets

sheets-new = 新题
sheets-worksheet = 练习纸
sheets-import = 导入
sheets-this-game = 本局
sheets-letter = 美式信纸
sheets-puzzle-playing-carry-on = 把正在玩的题目印到纸上接着做。
sheets-with-my-progress = 包含我的进度
sheets-puzzles = 题目
sheets-puzzle-text = 题目文本
sheets-paste-one-puzzle-or = 粘贴一道或多道题，格式不限
sheets-choose-a-file = 选择文件
sheets-title = 标题
sheets-sudoku = 数独
sheets-puzzles-per-page = 每页题数
sheets-per-page = 每页
sheets-paper = 纸张
sheets-answers = 答案
sheets-candidates = 候选数
sheets-large-print = 大字版
sheets-qr-codes-hint-when = 二维码，卡住时可看提示
sheets-levels = 难度
sheets-technique = 技巧
sheets-positions-front-drawn-explanations = 前面是各个局面，后面附有图解。
sheets-how-many = 数量
sheets-other-puzzles = 换一批
sheets-solver-stopped-or-could = 解题器已停止，或未能加载。
sheets-sheet-writer-could-not = 题纸生成器无法启动。首次使用需要联网，之后可离线使用。
sheets-page = 第{ $page }页，共{ $pages }页
sheets-preview = 预览
sheets-previous-page = 上一页
sheets-page-2 = 页码
sheets-next-page = 下一页
sheets-loading-the-sheet-writer = 正在加载题纸生成器
sheets-making-the-puzzles = 正在出题
sheets-writing-the-pdf = 正在生成PDF
sheets-extent = { $puzzles }道题，共{ $pages }页
sheets-try-again = 重试
sheets-cancel = 取消
sheets-save-pdf = 保存PDF

## Links and formats

export-sudoku-wiki = SudokuWiki
export-sudoku-wiki-note = 打开它的解题器，并带上你的数字和候选数。
export-sudoku-exchange = Sudoku Exchange
export-sudoku-exchange-note = 从头打开本题：该网站的链接只能包含已知数。
export-sudoku-pad = SudokuPad
export-sudoku-pad-note = 在该网站打开本题。笔记会一并带上，你填的每个数字会显示为单独的中注。
export-line = 单行
export-line-note = 用81个字符表示已知数。几乎所有数独程序都能读取。
export-grid = 网格
export-grid-note = 已知数，适合发到论坛或邮件。需要等宽字体。
export-pencil-marks = 候选数盘面
export-pencil-marks-note = 全部数字和剩余的候选数，是论坛上展示局面的常用格式。
export-sdk = .sdk
export-sdk-note = 已知数和你填的数字，存为供其他程序使用的文件。
export-ipuz = ipuz
export-ipuz-note = 已知数、你填的数字和笔记，采用开放的谜题格式。
export-csv = CSV
export-csv-note = 已知数，供电子表格使用。
export-candidates = 729候选数
export-candidates-note = 每格九个位置，也叫Sukaku。
export-hodoku = HoDoKu
export-hodoku-note = 一行题库记录：已知数、你填的数字和已删除的候选数。
export-svg = 图片
export-svg-note = SVG图片，任意缩放都清晰。
export-opens-puzzle-from-start = 从头打开本题，不透露任何答案。
export-take-game-phone-choose = 要把这局带到手机上，请选择“当前局面链接”。
export-phones-camera-opens-code = 用手机相机扫码即可打开。
export-link-to-the-puzzle = 题目链接
export-opens-puzzle-with-digits = 打开本题，并带上你的数字、笔记和删数记录。
export-scan-code-carry-on = 扫码即可在手机上继续。
export-code-leaves-out-notes = 二维码不含笔记，否则会密得无法扫描。
export-link-to-my-position = 当前局面链接
export-too-long-qr-code = 内容太长，无法生成二维码。
export-embed = { $shown ->
    [hint] 带提示
    [watch] 作为动画
   *[path] 带解题路径
}
export-embed-note = { $shown ->
    [hint] 粘贴到博客的HTML中，即可展示这个局面，并逐层揭示下一步。
    [watch] 粘贴到博客的HTML中，即可用动画播放这个局面的解法。
   *[path] 粘贴到博客的HTML中，即可展示这个局面和直到解完的每一步。
}它不会在读者的浏览器中存储任何内容。

## What typed givens amount to

verdict-compare = { $changes ->
    [1] 请对照原题核对{ NAMED($suspects) }。只有与原题相符，才作这项修改。
   *[other] 请对照原题核对{ NAMED($suspects) }，再从这{ $changes }项修改中选出相符的一项。
}
verdict-give-each-cell-digit = 逐格输入数字，遇到空的格子就按“留空”；光标会自动前进。
verdict-copy-puzzle-row-by = 逐行抄入题目
verdict-proper = 共{ $typed }个已知数，是一道合格的题目。
verdict-exactly-one-solution = 有唯一解
verdict-givens-clash = 已知数冲突
verdict-given-wrong-or-wrong = 有已知数抄错了，或放错了格子。请逐行对照原题，也可以继续输入：最后会给出修改建议。
verdict-no-solution-so-far = 目前无解
verdict-if-original-more-type = 如果原题还有数字，请继续输入。
verdict-nothing-wrong-yet-but = 目前没有错误，但仍有多个解。
verdict-so-far = 已输入{ $typed }个已知数
verdict-too-few = 已知数少于{ $fewest }个时必有多个解，而本题只有{ $typed }个。
verdict-there-several-given-may = 解不止一个，可能漏抄或抄错了已知数。
verdict-differing = 这些解在{ NAMED($differing) }上不同。
verdict-if-start-anyway-hints = 如果仍然开始，提示只会给出所有解共有的部分。
verdict-more-than-one-solution = 有多个解
verdict-more-than-one-given = 不止一个已知数有误。请逐行对照原题。
verdict-no-solution = 无解
verdict-suspects = 请先对照原题核对{ NAMED($suspects) }。
verdict-at-least-one-given = 至少有一个已知数有误。如果下面的修改都与原题不符，说明错误不止一处。
verdict-clash = { $digit }在{ $house }中重复出现，位于{ NAMED($cells) }。
verdict-other-marked-givens-clash = 其他标出的已知数也有冲突。
remedy-add = 在{ $cell }补上{ $digit }
remedy-change = 把{ $cell }的{ $digit }改为{ $right }
remedy-move = 把{ $digit }从{ $cell }移到{ $right }
remedy-erase = 擦除{ $cell }的{ $digit }
-named = { $it ->
    [1] { $it }
    [2] { $it }
    [3] { $it }
    [4] { $it }
    [5] { $it }
    [6] { $it }
   *[other] 标出的{ NUMBER($it) }格
}

## What was read

list-backup-not-puzzle-restore = 这是备份，不是题目。请在“我的游戏”中恢复。
list-summary = { $unreadable ->
    [0] { $read }道题
   *[other] { $read }道题，另有{ $unreadable }道无法读取
}
list-unreadable = { NUMBER($number) }. 无法读取
list-detail = { $givens }个已知数{ $is_begun ->
    [yes] ，已开始
   *[no] {""}
}{ $solutions ->
    [0] ；无解
    [1] {""}
   *[other] ；有多个解
}
list-named = { NUMBER($number) }. { $name }
list-unnamed = 第{ NUMBER($number) }题
list-remark = { $detail } · { $remark }
list-there-no-such-puzzle = 没有这道题。
fault = { $fault }。

## Files

file-more-than-20-mb = 超出了本页20 MB的上限。nineset命令可以读取任意长度的列表。
file-unreadable = 浏览器无法读取该文件。
file-pictures-file-larger-than = 图片文件超出了100 MB的上限。

## What is amiss with a sheet

sheet-too-few-turned-up = 找到的题目太少。请按“换一批”。
sheet-more-than-limit-2000 = 超出了2,000道题的上限。请分批打印。
sheet-nothing-read = 未能读取任何题目：{ $fault }。
sheet-left-out = { $faults ->
    [1] 题纸略去了{ $faults }道无法读取的题目（{ $fault }）。
   *[other] 题纸略去了{ $faults }道无法读取的题目（第一处：{ $fault }）。
}
sheet-improper = { $more ->
    [0] 第{ NUMBER($first) }题没有唯一解，已在题纸上注明。
   *[other] 第{ NUMBER($first) }题和另外{ $more }道题没有唯一解，已在题纸上注明。
}
sheet-no-codes = 本站没有足够短的网址，无法生成二维码。
sheet-lacking = 字体缺少{ $count }个字符，将印成□：{ $letters }
sheet-give-number-from-1 = 请输入1到2,000之间的数。
sheet-pick-level-or-several = 请选择一个或多个难度。
sheet-paste-some-puzzles-or = 请粘贴题目，或选择文件。
sheet-cancelled = 已取消。
sheet-file-larger-than-limit = 该文件超出了20 MB的上限。
sheet-imported = 导入的题集
title-technique-puzzle = { $title }专项题

## What is printed on a sheet

paper-title = 数独
paper-level = { $level }
paper-no-solution = 无解
paper-several-solutions = 有多个解
paper-topic = { $title }。
paper-task = 在每个局面中找出它，并标出由此得到的结论。
paper-scan = 卡住了？扫描题目的二维码查看提示。
paper-answers = 答案
paper-notation = r4c7指第4行第7列的格子。
