### Model-translated from en.ftl, and unreviewed.

## Language

language-name = Русский

## Figures

thousands-separator = { "\u00A0" }
decimal-separator = ,
mini-spin = { $rows ->
    [0] Мини Т-спин
    [1] Мини Т-спин сингл
   *[other] Мини Т-спин дабл
}
spin = { $rows ->
    [0] Т-спин
    [1] Т-спин сингл
    [2] Т-спин дабл
   *[other] Т-спин трипл
}
piece-spin = { $letter }-спин
any-spin = Спин
clear = { $rows ->
    [1] Сингл
    [2] Дабл
    [3] Трипл
    [4] Квад
   *[other] { $rows } рядов
}
minutes-ago = { $count } мин назад
hours-ago = { $count } ч назад
days-ago = { $count } { $count ->
    [one] день
    [few] дня
   *[other] дней
} назад
months-ago = { $count } мес. назад
place = { $place }-е
milliseconds = { $ms } мс
just-now = только что

## Home

tagline = Падающие блоки: все фигуры от 4 до 7 клеток
continue-mode = Продолжить: { $mode }
super-in-short = 20 × 30 и все 281 фигура
press-space = Нажмите пробел
every-mode = Все режимы
send-a-link = Отправьте ссылку
bots-or-a-friend = Боты или друг
learn-in-a-minute = Научиться за минуту
keys = Клавиши
quit = Выйти

## Menus and notices

mode-button = Режим: { $mode }
make-a-mode = Создать режим…
change-or-save = Изменить или сохранить…
your-modes = Ваши
new-mode = Новый режим
my-mode = Мой режим
based-on = Основа
mode-name = Название
columns = Столбцы
rows = Ряды
starting-garbage = Ряды мусора
squares-a-piece = Клеток в фигуре
rotation = Вращение
rotation-boxed = В квадрате
rotation-pivot = Вокруг клетки
unchanged = Без изменений
gravity = Гравитация
gravity-off = Нет
gravity-steady = Постоянная
gravity-rising = Растущая
attacks = Атаки
whole-rows = Целые ряды
as-in = Как в «{ $mode }»
one-to-four-send = Атака за 1–4 ряда
try-it = Попробовать
name-is-taken = Режим с таким названием уже есть.
needs-a-name = Дайте ему название.
needs-pieces = Выберите хотя бы один размер фигур.
series-stands = Счёт { $score }, нужно побед: { $needed }.
lesson-end = Вы умеете играть
lesson-end-advice = Теперь фигуры падают сами. Держите стопку ровной и низкой. Путешествие начинается с малого.
your-best = Ваш рекорд: { $figure }
saved-as = Сохранено как { $file }.
game-was-resumed = Эта игра продолжена в другой вкладке, поэтому здесь она не идёт в рекорды.
your-data-is-imported = Ваши данные импортированы.
menu = Меню
new-game = Новая игра
play = Играть
demo = Демо
resume = Продолжить
undo = Отменить ход
hint = Подсказка
show-hints = Показать подсказки
hide-hints = Скрыть подсказки
versus = Дуэль
online = По сети
records = Рекорды
settings = Настройки
home = Главная
difficulty = Сложность
give-up-the-series = Сдать серию?
keep-the-series = Оставить серию
give-it-up = Сдать
start-the-journey = Начать путешествие
play-super = Играть в Супер
choose-a-mode = Выберите режим
seed = Сид
random = случайный
open-a-file = Открыть файл
piece-file-board = Файл фигур, поле, режим или повтор
seed-whole-number = Сид — это целое число длиной до 19 цифр.
open = Открыть
save-a-file = Сохранить файл
desktops-file-picker = Окно выбора файла не открылось, введите путь.
no-other-game = Других незаконченных игр нет.
games-waiting = Незаконченных: { $count }
puzzles-and-more = Задачи и другое
rename = Переименовать…
delete = Удалить…
rename-this-mode = Переименовать режим
delete-this-mode = Удалить этот режим?
mode-will-be-gone = Режим { $mode } будет удалён навсегда. Рекорды и повторы останутся.
mode-is-deleted = Режим { $mode } удалён.
mode-kept-as = Это имя уже занято, поэтому режим называется { $mode }.
bot-is-weaker-offline = Пока нет сети, бот играет слабее.
language-did-not-load = Этот язык ещё не загрузился. Игра пробует снова.

## In play

starting-in = Старт через { $count }
one-against-another = { $left } против { $right }, до { $needed }
players-first-to = Игроков: { $count }, до { $needed }
star-times = Три звезды за { $three }, две за { $two }.
press-to-start = { $key } — начать
from-file-no-record = { $what } из файла, поэтому без рекорда.
level-reached = Уровень { $level }
grade = Ранг
grade-reached = Ранг { $grade }
surge = Разряд +{ $rows }
attack-min = Атака/мин
attack-a-minute = Атака в минуту
combo = Комбо { $count }
next-pieces = Далее
held-piece = Запас
squares-count = { $count } { $count ->
    [one] клетка
    [few] клетки
   *[other] клеток
}
next-warning = Следующее (ещё { $count })
waiting-rows = Рядов в очереди: { $count }
playground = Поле, высота стопки { $height } из { $rows }
hint-to-hold = Подсказка: сначала в запас, затем со столбца { $column }
hint-column = Подсказка: со столбца { $column }
three-stars-by = 3 звезды
two-stars-by = 2 звезды
has-left = вышел
step-forward = Вперёд
position-in-replay = Позиция
the-bots-play-on = Боты играют дальше.
end-this-game = Закончить эту игру
paused = Пауза
continue = Продолжить
more = Ещё…
tap-to-start = Коснитесь, чтобы начать
play-without-it = Играть без него
new-in-the-gallery = Новая в галерее
back-to-back = Подряд
or = или
play-buttons-below = Играйте кнопками внизу. Их можно передвинуть в настройках.
drag-move-tap = Тяните, чтобы двигать; касание — поворот
speed = Скорость
demo-speed = Скорость демо
bot-is-playing = Играет бот.
take-over = Играть самому
nothing = ничего
dismiss = Скрыть
done = Готово
out = Выбыл
hold-first = Сначала в запас
ping = Пинг
time-left = Осталось
rows-left = Ещё рядов
from-a-file = Из файла
level = Уровень
best = Рекорд
total-squares = Всего клеток
play-on-from-here = Играть отсюда
save-replay = Сохранить повтор
back = Назад
previous-piece = Предыдущая фигура
next-piece = Следующая фигура
step = Шаг
callout-sent = Отправлено { $count }
callout-cancelled = Отбито { $count }
rising-rows = Поднимутся со следующей фигурой: { $count }
fullest-row = Самый полный ряд: { $count } из { $all }
against-best = К рекорду
winner = Победа
new-best = Рекорд

## Lesson

lesson-drop = Сбросьте фигуру. Полный ряд исчезает.
lesson-move = Подведите её к проёму и сбросьте.
lesson-turn = Поворачивайте, пока не подойдёт.
lesson-hold = Не та фигура? Отложите её и возьмите следующую.
lesson-big = В режиме Супер в фигурах до семи клеток. Уложите эту.
lesson-step = Шаг { $step } из { $steps }
lesson-missed = Не совсем. Ещё раз.
lesson-cleared = Получилось!
flick-down-to-drop = Смахните вниз, чтобы сбросить
drag-to-move = Тяните, чтобы двигать
tap-to-turn = Коснитесь, чтобы повернуть
flick-up-to-hold = Смахните вверх, чтобы отложить
drag-down-to-lower = Тяните вниз, чтобы опустить

## Journey and gallery

gallery-how = Уберите ряд фигурой в любом режиме, и она займёт здесь своё место.
pieces-found = Фигур: { $found } из { $all }
gallery-shelf = { $size } { $size ->
    [few] клетки
   *[other] клеток
}: { $found } из { $all }
stars-won = Звёзд: { $won } из { $all }
stars-of-three = Звёзд: { $stars } из 3
gallery = Галерея
small-pieces = Малые фигуры
the-seven = Семёрка
five-squares = Пять клеток
six-squares = Шесть клеток
all-281 = Все 281
journey = Путешествие
close = Закрыть
goals = Цели
goal-done = Цель достигнута
goals-done = Целей за эту игру: { $count }
first-row = Первый ряд
first-double = Первый дубль
unlocked = Открыто
reward-backdrop = Фон «{ $name }»
reward-skin = Скин «{ $name }»
next-reward = Следующая награда: { $reward }. Осталось целей в Супер: { $count }
short-goal-place = Поставьте { $count } { $count ->
    [one] фигуру
    [few] фигуры
   *[other] фигур
}
short-goal-drop = Сбросьте { $count } { $count ->
    [one] фигуру
    [few] фигуры
   *[other] фигур
}
short-goal-squares = Уложите { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}
short-goal-fill = { $count } { $count ->
    [one] клетка
    [few] клетки
   *[other] клеток
} в одном ряду
short-goal-rows = Уберите { $count } { $count ->
    [one] ряд
    [few] ряда
   *[other] рядов
}
short-goal-points = Наберите { $count } { $count ->
    [one] очко
    [few] очка
   *[other] очков
}
short-goal-clear-with = Ряд фигурой из { $size } клеток
short-goal-at-once = { $count } { $count ->
    [one] ряд
    [few] ряда
   *[other] рядов
} за раз
short-goal-size = { $count } { $count ->
    [one] фигура
    [few] фигуры
   *[other] фигур
} из { $size } клеток
short-goal-no-holes = { $count } { $count ->
    [one] фигура
    [few] фигуры
   *[other] фигур
} без новых дыр
short-goal-new = Новых фигур в галерею: { $count }

## Results and records

plot = График: { $title }, максимум { $highest }
best-games = Лучшие
page-of = Страница { $page } из { $pages }
game-by-game = { $figure }, по играм
with-other-rules = { $mode } (правила { $fingerprint })
lines-in = { $lines } { $lines ->
    [one] линия
    [few] линии
   *[other] линий
} за { $time }
watch-named = Смотреть: { $name }
result = Результат: { $name } { $figure }
best-before = Прежний рекорд: { $figure }
new-pieces = Новых в галерее: { $count }
finished-title = Финиш!
unfinished-game = Ваша игра ({ $mode }) прервалась на { $time }.
wins-for = { $name }: { $wins }
unfinished-series = В вашей серии ({ $mode }, до { $needed }) счёт был: { $score }.
ending-assisted = { $ending }, с помощью
ending-no-record = { $ending }, без рекорда
history = История
latest-games = Последние игры
table = Таблица
unfinished-games = Незаконченные игры
game-is-set-aside = Приостановленная игра ждёт в «Рекордах».
newer = Новее
older = Старее
nothing-here-yet = Пока пусто. Законченная игра идёт в рекорды, если в ней не было демо, отмены, подсказок, файла фигур, повтора или смены сложности.
watch = Смотреть
next-game = Следующая игра
end-match = Закончить матч
rematch = Реванш
ok = ОК
next-stage = Следующий этап
play-again = Ещё раз
watch-replay = Смотреть повтор
lines = Линии
sets-no-record = Не идёт в рекорды
not-finished-no = Не пройдено, поэтому без рекорда
a-new-personal-best = Новый личный рекорд
pieces-a-second = Фигур в секунду
finesse-faults = Лишние нажатия
pieces-second-over = Фигур в секунду по ходу игры
stack-height-over-time = Высота стопки по ходу игры
you = Вы
a-draw = Ничья
nobody-won-the-game = Никто не выиграл
out-of-pieces = Фигуры кончились
game-over = Игра окончена
perfect-clear = Чистое поле
longest-combo = Лучшее комбо
go-where-left = Продолжить с того же места?
resume-game = Продолжить игру
start-afresh = Начать заново
waits-under-records = Она будет ждать в «Рекордах», если не начать заново.
abandon-them-all = Бросить все
they-wait-under = Они будут ждать в «Рекордах», если их не бросить.
not-now = Не сейчас
play-the-links-game = Играть по ссылке
abandoned = Брошена
versus-abandoned = Дуэль, брошена
finished = Пройдена
versus-won = Дуэль, победа
versus-drawn = Дуэль, ничья
topped-out = Переполнение
versus-topped-out = Дуэль, переполнение
super-is-hard = Супер поначалу труден. Хотите начать полегче?
try-an-easier-mix = Набор полегче
attack-a-piece = Атака на фигуру
vs-score = Счёт VS
won-and-lost = Побед: { $won }, поражений: { $lost }
match-figures = Атака: { $minute } в минуту, { $piece } на фигуру · VS { $score }

## Study

study = Тренировка
study-this-game = Изучить игру
study-costs-record = После разбора или редактора эта игра не даст рекорда.
editor = Редактор
open-in-editor = В редактор
edit = Править
retry = Заново
play-from-position = Играть с этой позиции
canvas = Поле: столбец { $column }, ряд { $row }, { $square }
brush = Кисть: { $square }
empty-square = пусто
grey-square = серый
queue-or-pattern = Очередь или шаблон
pattern-help = TIO — очередь, [SZ] — одна из двух, *p4 — любые четыре разные фигуры.
pick-pieces = Выбрать фигуры
add-piece = Добавить { $piece }
shift-left = Сдвинуть влево
shift-right = Сдвинуть вправо
shift-up = Сдвинуть вверх
shift-down = Сдвинуть вниз
mirror = Отразить
clear-all = Очистить всё
clear-page = Очистить страницу
previous-page = Предыдущая страница
next-page = Следующая страница
add-page = Добавить страницу
remove-page = Убрать эту страницу
your-boards = Ваши поля
boards-are-kept = Каждое поле, которое вы нарисовали или изменили, хранится здесь, пока вы его не очистите.
open-board = Открыть поле { $number }
new-board = Новое поле
solve = Решить
fewer-lines = Меньше рядов
more-lines = Больше рядов
searching = Идёт поиск…
solution-found = Листайте решение под полем.
no-solution = Этими фигурами эти ряды не убрать.
chance = { $percent } %: очередей { $solved } из { $all }
solver = Решатель
what-to-find = Что искать
find-solutions = Все решения
find-minimal = Минимум для заучивания
find-previews = Шанс с видимой очередью
find-cover = Покрытие
find-setups = Постройки
find-combo = Самое длинное комбо
help-minimal = Наименьший набор решений, который подходит для каждой решаемой очереди.
help-previews = Шанс и лучший ход, если видны только ближайшие фигуры, а шаблон известен.
help-cover = Нарисуйте на каждой странице постройку в цветах её фигур или вставьте fumen с одной фигурой на странице.
help-setups = Закрасьте кистью I клетки, которые нужно заполнить, а кистью O те, которые можно.
help-spins = Способы построить спин в этих рядах, не убирая рядов до него.
help-combo = Для одной очереди: наибольшее число фигур подряд, каждая из которых убирает ряд.
previews-seen = Видимых фигур
with-mirrors = С отражениями
setup-pieces = Фигур (0: сколько нужно)
allow-holes = Разрешить дыры
spin-rows = Рядов, не меньше
spin-helpers = Фигур вне этих рядов
solver-may-use = Решателю доступно: { $command }
piece-to-save = Сохранить фигуру
saves = Сохранение
saves-piece = С сохранением { $piece }
proving = Поиск набора поменьше…
at-least = Не меньше { $figure }
nothing-found = Ничего не найдено.
clears-in-a-row = Очисток подряд: { $count }
solutions = Решения
solutions-found = Решений: { $all }
solutions-shown = Решений: { $all }. Показаны первые { $count }.
minimal-proved = Выучить решений: { $count } из { $all }. Меньшим числом не обойтись.
minimal-not-proved = Выучить решений: { $count } из { $all }. Минимальность не доказана; нужно не меньше { $least }.
search-cancelled = Поиск остановлен, поэтому могут быть и другие.
search-over-limit = Для большего нет места. Попробуйте шаблон поменьше.
solver-did-not-load = Решатель не запустился. Проверьте соединение и повторите.
show-results = Показать результаты
failing-queues = Очереди без решения
queues-fail = Без решения { $count } из { $all }
solution-number = Решение { $number }
go-on-from-solution = Править итоговое поле
train-on-these = Учить их
next-queue = Следующая очередь
copy-steps = Копировать шаги как fumen
save-as = Сохранить как { $format }
fumen-colours = Цвета fumen
show-chance = Показывать шанс на чистое поле
hide-chance = Скрыть шанс
best-move = Лучший ход
none-within-pieces = нет за { $count } фигур
share = Поделиться
paste-fumen = Вставьте fumen или ссылку
copy-fumen = Копировать fumen
save-picture = Сохранить картинку
puzzle = Задача
comment = Комментарий
task = Цель
no-task = Без цели
solve-it-once = Решите её один раз, и ссылка будет содержать ваше решение.
link-has-solution = Ссылка содержит решение.
puzzle-needs-pieces = Задаче нужна очередь фигур.
show-solution = Показать решение
train-as-opener = Учить как дебют
spins = Спины
perfect-clears = Чистое поле
digging = Раскопки
task-perfect-clear = Очистите поле.
task-spin = Уберите одним спином рядов: { $rows }.
task-lines = Уберите рядов: { $rows }.
puzzle-solved = Решено!
not-quite = Не совсем
next-puzzle = Следующая задача
opener = Дебют
openers = Дебюты
opener-task = Ставьте фигуры в их контуры.
opener-built = Построено!
target-column = Цель: со столбца { $column }
finesse-drill = Тренировка нажатий
drill-task = Попадите в контур за минимум нажатий.
drill-again = Ещё раз:
streak = Подряд
left-to-wall = Влево до стены
right-to-wall = Вправо до стены
review = Разбор
nothing-to-review = Ещё не поставлено ни одной фигуры.
how-it-stood = Ход игры
reviewing = фигура { $count } из { $all }…
moves-agreed = ходов как у бота: { $count } из { $all }
piece-number = Фигура { $number }
your-move = Ход игрока
bots-move = Ход бота
same-as-bot = Именно так сыграл бы бот.
move-is-fatal = Этот ход проигрывает игру, которую можно было продолжать.
worst-moves = Худшие ходы
no-mistakes = Заметных нет.
keys-pressed = Нажато: { $keys }
keys-shorter = Короче: { $keys }
try-from-here = Повторить отсюда
find-better-move = Найдите ход лучше.
keys-a-piece = Нажатий на фигуру
export-csv = Экспорт в CSV
mean-of-latest = Толстая линия — среднее за { $count } игр, сейчас { $figure }.

## Coach

coach = Тренер
coach-in-short = Разбор ваших игр
how-you-play = Ваша игра
drills = Упражнения
imported-games = Импортированные
import-games = Импорт из TETR.IO
how-to-import = Перетащите сюда повторы .ttrm или .ttr либо папку с ними. Файл .ttc задаёт клавиши и управление. Ничто не покидает это устройство.
coach-needs-games = Сыграйте или импортируйте повторы из TETR.IO. Тренер покажет самые дорогие ошибки и поможет их отработать.
coach-did-not-load = Тренер не запустился. Проверьте соединение и повторите.
files-to-import = Осталось импортировать файлов: { $count }
games-to-review = Осталось разобрать игр: { $count }
rounds-imported = Импортировано раундов: { $count }
use-these-keys = Взять эти клавиши
replace-keys = Клавиши современных режимов и управление будут заменены данными из этого файла.
keys-skipped = Эти клавиши здесь неизвестны и пропущены: { $keys }
keys-imported = Клавиши и управление заданы для современных режимов.
left-out = Пропущено: { $count }
import-unknown-version = версия формата { $version } неизвестна
import-unsupported-rule = это правило не поддерживается: { $rule }
import-differs = игра { $player } не сходится с итогами в файле
import-damaged = данные повреждены: { $cause }
round-number = Раунд { $number }
example-number = Пример { $number }
round-won = Победа
round-lost = Поражение
in-imports-you-are = В импортированных играх вы
remove-imports = Удалить все импортированные
remove-imports-detail = Они исчезнут и из профиля. Исходные файлы не изменятся.
remove-them = Удалить
games-reviewed = Разобрано игр: { $count }
all-modes = Все режимы
accuracy = Точность
percent = { $percent }%
dug-a-minute = Раскопано в минуту
faults-a-piece = Лишние нажатия на фигуру
costliest-mistakes = Самые дорогие ошибки
no-weakness = Заметных ошибок нет.
times-made = { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[many] { $count } раз
}
trend-from-to = На 100 фигур: было { $from }, стало { $to }
examples = Примеры
drill-this = Отработать
daily-workout = Тренировка дня
workout-is = Десять минут: точность нажатий, ваши ошибки и упражнения на слабые места.
workout-today = Сегодня: { $time } из 10:00
days-in-a-row = Дней подряд: { $count }
workout-done = Тренировка окончена: { $count } из { $all } с первой попытки.
solved-at-first-try = { $count } из { $all } с первой попытки
your-mistakes = Ваши ошибки
mistakes-due = К повтору: { $due } · Новых: { $new }
no-mistakes-due = Повторять пока нечего. Ошибки возвращаются со всё большими перерывами.
starts-with-faults = Начинается с ваших ошибок
t-spins = T-спины
combos = Комбо
task-combo = Очисток подряд: { $count }.
drills-solved = Решено
next-drill = Дальше
show-answer = Показать ответ
answer-is-outline = Поставьте фигуру в контур.
answer-is-hold = Запас, затем в контур.
back-to-review = К разбору
play-the-line = Показать продолжение
opponent = Соперник
turning-point = Перелом
lost-here = Здесь игра была проиграна. Это последний ход, которым её можно было спасти.
grade-best = Лучший ход
grade-good = Хорошо
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Грубая ошибка
moves-are-close = Ходы почти равноценны.
habit-covers-hole = Закрытые дыры
habit-wastes-t = Потраченная T
habit-breaks-back-to-back = Сбитая серия
habit-blocks-well = Перекрытый колодец
habit-no-place = Нет места для следующей
habit-missed-spin = Упущенные спины
habit-missed-cancel = Мусор не отбит
habit-missed-dig = Мусор не раскопан
habit-misdrop = Промахи
habit-tops-out = Переполнение
habit-missed-clear = Упущенные линии
habit-stacks-high = Высокий стакан
habit-rough-surface = Неровная поверхность
why-covers-hole = Ход закрывает { $count ->
    [one] { $count } дыру
    [few] { $count } дыры
   *[many] { $count } дыр
}.
why-wastes-t = T потрачена зря: её стоило приберечь для спина.
why-breaks-back-to-back = Ход прерывает серию back-to-back.
why-blocks-well = Ход перекрывает колодец.
why-no-place-for = Для следующей { $letter } не остаётся ровного места.
why-no-place = Для следующей фигуры не остаётся ровного места.
why-missed-spin = Упущен спин, очищающий { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
}.
why-missed-cancel = Стоило отбиться: лучший ход гасит на { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
} мусора больше.
why-missed-dig = Стоило копать: лучший ход убирает ещё { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
} мусора.
why-missed-clear = Лучший ход очищает на { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
} больше.
why-stacks-high = Ход строит на { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
} выше, чем нужно.
why-misdrop = Промах: место фигуры в соседнем столбце.
why-rough-surface = Поверхность получается более неровной.

## Versus

one-touch-screen = вдвоём на одном сенсорном экране играть нельзя; играйте по сети или отдайте место боту
team-of = Команда: { $name }
outside-command = команда для его запуска
two-at-most = клавиатуру могут делить не больше двух человек; отдайте остальные места ботам
rows-sent = Отправлено рядов
pieces = Фигуры
wins = Победы
sent = Атака
pieces-s = Фигур/с
play-versus = Играть дуэль
rules = Правила
wins-needed = Нужно побед
first-to = До побед
players = Игроки
left-side = Слева
right-side = Справа
attacks-go-to = Цель атак
targeting = Выбор цели
person = Человек
outside-bot = Внешний бот
board = Поле
pieces-and-board = Фигуры и поле
position = Позиция
left-player = Левый игрок
right-player = Правый игрок
bot-at-pace = { $bot } ({ $pace }/с)
pace-of = { $pace } фигуры в секунду
attack-about = Рядов в минуту: около { $rows }
attack-measuring = Измеряем атаку…
ladder = Лестница
ladder-beaten = Побеждено { $count } из { $all }
beaten = Побеждён

## Online

join-room = Войти в комнату { $room }
paste-link-first = сначала вставьте ссылку или адрес
guests-on-server = На нём игроков: { $count }, и он закроется вместе с этим окном. Можно выйти из комнаты, не останавливая сервер.
reach-network = Сервер доступен всем в вашей сети, если разрешает брандмауэр. Для доступа из интернета пробросьте порт { $port } на этот компьютер.
connecting-to = Подключение к { $server }…
you-are = Вы — { $name } на { $server }
count-of = { $count } из { $all }
room-playing = { $seats }, идёт игра
room-of = Комната { $host }: { $mode }
is-host = хозяин
has-handicap = гандикап { $level }
has-won = побед: { $count }
options-for = Действия: { $name }
is-ready = { $name }: готов
is-not-ready = { $name }: не готов
handicap-in-race = Каждая ступень задерживает старт на { $seconds } с.
handicap-in-battle = Каждая ступень: { $rows } ряда на старте и на { $percent }% меньше атаки.
mode-from-file = Из файла…
kind-first-to = { $kind }, до { $needed }
waiting-for-return = Ждём, когда вернётся { $name }…
late-start = Гандикап: старт через { $count }
lines-count = { $lines } { $lines ->
    [one] линия
    [few] линии
   *[other] линий
}
play-online = Играть по сети
type-a-name-first = сначала введите имя
name-all-need = Нужно только имя.
your-name = Ваше имя
paste-friends-link = Вставьте ссылку друга или адрес сервера.
link-or-address = Ссылка или адрес
join = Войти
this-computer-is-hosting = Этот компьютер работает как сервер.
stop-hosting = Остановить сервер
go-to-your-server = На ваш сервер
be-server-send = Или станьте сервером и отправьте друзьям ссылку.
let-other-devices = Пускать другие устройства из моей сети
host = Создать сервер
stop-your-server = Остановить ваш сервер?
keep-hosting = Не останавливать
stop-and-quit = Остановить и выйти
server-goes-for = Сервер работает для остальных, пока вы не выйдете или не остановите его в разделе «По сети».
only-computer-can = Сервер доступен только с этого компьютера.
computer-no-network = Этот компьютер не в сети, поэтому сервер доступен только с него.
no-site-built = На этом сервере нет версии для браузера, поэтому ссылка работает только в настольной игре.
how-to-get-a-site = Друзья вставляют её в разделе «По сети». Для телефонов и браузеров запустите сервер из готового пакета или выполните «trunk build --release» и запустите его снова.
on-your-network = В вашей сети
game-of = Игра: { $host }
a-server = Сервер
show-on-network = Показывать игру в моей сети
open-router-port = Открыть порт роутера в интернет
asking-router = Запрос к роутеру…
port-is-open = Теперь сервер доступен из интернета. Порт закроется, когда вы остановите сервер.
no-router-answered = Роутер не ответил. Включите UPnP в его настройках или пробросьте там порт { $port } на этот компьютер.
router-refused = Роутер не открыл порт. Пробросьте порт { $port } на этот компьютер в его настройках.
no-public-address = У роутера нет публичного адреса, из интернета он недоступен. Попросите друга запустить сервер.
send = Отправить
say-something = Напишите что-нибудь
room-code = Код комнаты
copied = Скопировано
copy-link = Копировать ссылку
link-works-only = Эта ссылка работает только на этом компьютере.
address = Адрес
qr-code-link = QR-код ссылки
play-with-friends = Играть с друзьями
make-a-room = Создать комнату
listed-rooms = Открытые комнаты
none-now-make = Пока нет. Создайте свою и откройте её для других.
watching = Зрители
add-a-bot = Добавить бота
away = отошёл
team = Команда
handicap = Гандикап
watch-instead = Стать зрителем
take-a-seat = Занять место
remove-from-room = Удалить из комнаты
leave-room = Выйти из комнаты
leave-server = Покинуть сервер
not-connected = Нет подключения
try-again = Повторить
invite = Пригласить
chat = Чат
last-match = Прошлый матч
line-down-reconnecting = Связь пропала. Подключаемся…
back-to-game = Вернуться в игру
give-up = Сдаться
stop-match = Прервать матч
game-goes-meanwhile = Ваша игра тем временем продолжается.
a-match-is-on = Идёт матч.
next-game-starts = Следующая игра начнётся, когда все вернутся.
not-ready = Не готов
ready = Готов
free-for-all = Каждый за себя
teams = Команды
race = Гонка
mode = Режим
mode-no-goal = В этом режиме нет цели для гонки.
seats = Места
list-room-in = Показывать комнату в лобби
nobody-attacks = Никто не атакует.
room-listed-in = Эта комната видна в лобби.
room-is-unlisted = Этой комнаты нет в списке лобби.
next-game-starts-in = Следующая игра вот-вот начнётся.
back-to-room = Назад в комнату
leave-the-match = Покинуть матч?
leave-and-lose = Покинуть
give-up-this-game = Сдаться в этой игре?
stop-the-match = Остановить матч?
stopping-ends-it-for-all = Он закончится для всех и никому не будет засчитан.
stop-it = Остановить
player-is-away = { $name }: связь потеряна.
player-has-left = { $name } больше не в комнате.
wants-a-rematch = { $name } хочет реванш.
you-finished = Вы финишировали за { $time }.
player-finished = { $name } на финише.
race-closes-in = Гонка закончится через { $seconds } с.
only-watching = Вы только смотрите.
server-was-lost = Сервер комнаты отключился. Начатый матч никому не засчитан.
seat-was-lost = Вас не было слишком долго, и место в комнате не сохранилось.
if-server-has-stopped = Если сервер отключился, начатый матч никому не засчитан.

## Hosting and tournaments

hosts-controls = Управление комнатой
start = Начать
seat = Посадить
seat-named = Посадить: { $name }
seat-everyone = Посадить всех
bench-everyone = Всех в зрители
host-starts = Матч начинает только хозяин
waiting-for-host = Ждём, когда хозяин начнёт.
winner-stays = Победитель остаётся
waiting-to-play = В очереди
place-in-queue = Ваш номер в очереди: { $place }.
auto-handicap = Гандикап зависит от результатов
handicap-above = Выше { $level } ещё и приходит ряд каждые { $seconds } с, с каждой ступенью вдвое чаще.
lock-the-room = Закрыть вход
room-is-locked = Вход в комнату закрыт
mute-all-chat = Отключить чат для всех
mute-player = Запретить чат
unmute-player = Разрешить чат
is-muted = без чата
make-host = Сделать хозяином
rename-player = Переименовать игрока
new-name = Новое имя
projector = Проектор
projector-explained = Проектор показывает игры зрителям. Для трансляции он без фона.
open-projector = Открыть проектор
copy-projector-link = Ссылка для проектора
copy-stream-link = Ссылка для трансляции
scan-to-join = Сканируйте и входите
waiting-for-room = Ждём комнату { $room }…
tournament = Турнир
run-a-tournament = Провести турнир
format = Система
single-elimination = На выбывание
double-elimination = До двух поражений
round-robin = Круговая
swiss = Швейцарская
single-elimination-is = Одно поражение, и вы выбываете.
double-elimination-is = Два поражения, и вы выбываете.
round-robin-is = Каждый играет с каждым.
swiss-is = Несколько туров с равными по числу побед. Никто не выбывает.
seeding = Посев
by-lot = По жребию
by-rating = По рейтингу
qualifying-run = Квалификация
qualifying-task = Квалификация: максимум очков за минуту
final = Финал
semifinals = Полуфинал
quarterfinals = Четвертьфинал
grand-final = Суперфинал
winners-round = Верхняя сетка, тур { $number }
losers-round = Нижняя сетка, тур { $number }
last-round = Последний тур
earlier-rounds = Ранние туры
later-rounds = Поздние туры
players-entered = Участников: { $count }
players-left = Осталось { $count } из { $all }
start-when-all-in = Поделитесь ссылкой и нажмите «Начать», когда все войдут. Нужно хотя бы { $count } игрока.
you-are-entered = Вы в списке. После старта каждый ваш матч откроется сам.
you-can-still-enter = Вы только смотрите, но место для вас ещё есть.
next-in = Через { $seconds } с ваш соперник: { $name }
next-against = Следующий соперник: { $name }
next-winner-of = Следующий соперник: { $one } или { $other }
opponent-unknown = Следующий соперник пока неизвестен
opponent-absent = { $name } не в сети. Через { $seconds } с вам засчитают победу
waiting-for-round = Ждём окончания других матчей
you-are-out = Вы выбыли. Ваше место: { $place }
wins-tournament = Победитель турнира: { $name }
tournament-paused = Турнир приостановлен
tournament-unsaved = Сервер не может сохранить турнир. Если он остановится, последние результаты пропадут.
warm-up = Разминка
bracket = Сетка
bracket-for-all = Выберите матч в яркой рамке, чтобы смотреть его.
bracket-for-host = Выберите матч, чтобы смотреть, исправить или переиграть его.
standings = Таблица
wins-and-losses = побед: { $wins }, поражений: { $losses }
has-withdrawn = снялся
enter-tournament = Участвовать в турнире
withdraw = Снять с турнира
withdraw-question = Снять с турнира?
withdrawing-loses = { $name }: во всех следующих матчах будет поражение.
put-a-bot-in = Заменить ботом
take-the-place-of = Занять место игрока
games-won-by = Побед у игрока { $name }
correction-explained = В игре на выбывание переигрывается каждый следующий матч, где сменились игроки.
undo-result-question = Отменить этот результат?
hand-over-question = Передать турнир?
host-hands-over = Вести его будет { $name }, и только этот игрок сможет его вернуть.
waiting-for-half = Ждём, пока вернётся половина игроков
replay-match = Переиграть матч
end-tournament = Прервать турнир
close-tournament = Закрыть турнир
end-the-tournament = Прервать турнир?
ending-is-final = Продолжить его будет нельзя. Результаты сохранятся.
end-it = Прервать
leave-the-tournament = Покинуть турнир?
leaving-misses-matches = Вы проиграете текущую игру и каждый матч, к которому не вернётесь.
results-and-replays = Итоги и повторы
copy-results-link = Ссылка на итоги
save-standings = Сохранить таблицу в CSV
losses = Поражения
games = Игры
game-number = Игра { $number }
walkover = без игры
set-by-host = задано хозяином

## What a server says. Each message is one line, with no argument but its detail

reason-player-joined = { $detail } в комнате.
reason-player-left = { $detail } больше не в комнате.
reason-player-dropped = { $detail }: связь потеряна.
reason-player-removed = Из комнаты удалили: { $detail }.
reason-new-host = Теперь хозяин: { $detail }.
reason-no-show = { $detail }: поражение за неявку.
reason-no-ratings = Рейтинги недоступны, поэтому посев определил жребий.
reason-only-host = Это может только хозяин.
reason-wait-for-match = Это возможно только после матча.
reason-wait-for-quick-match = Это возможно только после быстрого матча.
reason-seats-taken = Все места заняты.
reason-member-gone = Этого игрока уже нет в комнате.
reason-too-many-playing = Игроков уже больше.
reason-too-few-players = Для старта нужно игроков не меньше: { $detail }.
reason-one-team = Все в одной команде.
reason-no-goal = В режиме { $detail } нет цели для гонки.
reason-bad-mode = В этот режим нельзя играть: { $detail }
reason-bad-request = Это невозможно: { $detail }
reason-not-possible = Сейчас это невозможно.
reason-entries-closed = В турнире больше нет мест.
reason-name-in-use = Имя { $detail } здесь уже занято.
reason-you-are-muted = Хозяин запретил вам писать.
reason-chat-muted = Хозяин отключил чат.
reason-too-many-bots = На сервере заняты все боты: { $detail }.
reason-no-such-room = На этом сервере нет комнаты { $detail }.
reason-room-elsewhere = Эта комната по адресу { $detail }
reason-no-database = Сервер сейчас не может найти эту комнату.
reason-too-many-rooms = Сервер заполнен. Предел комнат: { $detail }.
reason-room-full = Комната заполнена. Предел вместе со зрителями: { $detail }.
reason-room-locked = Хозяин закрыл вход в эту комнату.
reason-room-empty = Комната пуста.
reason-removed = Хозяин удалил вас из этой комнаты.
reason-banned = Администратор сервера заблокировал вас.
reason-host-banned = Комната закрыта: её хозяин заблокирован.
reason-fell-behind = Ваша игра слишком отстала, чтобы продолжать.
reason-quick-match-void = Быстрый матч не состоялся, рейтинги не меняются.
reason-host-stopped = Хозяин прервал матч, он никому не засчитан.
reason-match-changed = Матч изменён, эта игра никому не засчитана.
reason-match-too-long = Матч длится уже час и никому не засчитан.
reason-dropped-before-start = { $detail }: связь пропала до первой фигуры, матч никому не засчитан.
reason-both-dropped = Связь пропала у обоих, игра будет переиграна.
reason-server-slept = Сервер был в спящем режиме, игра будет переиграна.
reason-called-off-meanwhile = Пока вас не было, матч отменили, он никому не засчитан.
reason-game-is-over = Игра закончилась, пока не было связи. Что засчитано, видно в сетке.
reason-other-version = У сервера и игры разные версии. Перезагрузите страницу или обновите более старую.
reason-too-many-connections = Сервер больше не принимает соединений: вообще или с вашего адреса.
reason-too-fast = Вы превысили допустимую скорость запросов. Попробуйте через минуту.
reason-replaced = Ваше место занято из другого окна.
reason-shutdown = Сервер остановлен. Начатый матч никому не засчитан.
reason-dismissed = Сервер закрыл соединение: { $detail }.
reason-unreachable = Сервер недоступен: { $detail }.
reason-not-understood = Ответ сервера непонятен, возможно, у него другая версия: { $detail }.

## Leaderboards and ratings

rated-play = Игра на рейтинг
quick-match = Быстрый матч
quick-match-is = Одна игра в режиме «{ $mode }» с соперником близкого рейтинга.
looking-for-opponent = Поиск соперника… { $time }
rated-between = Рейтинг от { $low } до { $high }
play-a-bot-unrated = С ботом, без рейтинга
waiting-for-opponent = Ждём соперника.
next-opponent = Следующий соперник
unrated-rematch = Реванш без рейтинга
rating-is = рейтинг { $rating }
rating-now = Ваш рейтинг: { $rating } ({ $change })
rating-pending = Ждём, пока сервер сохранит ваш рейтинг…
leave-rated-match = Выйти из рейтингового матча?
leaving-is-a-loss = Это засчитается как поражение. Матч тем временем продолжается.
keep-playing = Играть дальше
play-for-the-tables = Игра за место в таблице
daily-challenge = Задание дня
daily-is = Сегодня «{ $mode }», с одними фигурами для всех.
leaderboards = Таблицы лидеров
all-time = За всё время
this-week = Неделя
ratings = Рейтинг
people = Люди
bots = Боты
nobody-in-table = В этой таблице пока никого нет.
players-in-table = Игроков: { $count }
rank-of = Ваше место: { $rank } из { $all }
rank-this-week = за неделю: { $rank }
rank-number = Место { $rank }
with-your-best = с лучшим результатом { $figure }
play-ranked = Играть в зачёт
play-unranked = Играть без зачёта
ranked-game = Зачётная игра
playing-as = { $kind }, игрок { $name }
handing-in = Игра отправляется на сервер…
kept-for-later = Сервер недоступен. Игра сохранена и будет отправлена, когда он вернётся.
keep-window-open = Игру не удалось ни отправить, ни сохранить. Не закрывайте окно, и она будет отправлена.
not-handed-in = Эта игра не попадёт в таблицу.
game-was-refused = Сервер отклонил игру.
earlier-game-ranked = Сервер получил вашу прошлую игру. Ваше место: { $rank } из { $all }
race-it = Гонка
race-named = Гонка с игроком { $name }
race-the-ghost = Гонка с призраком
the-ghost = Призрак
ghost-of = Призрак: { $name }
asking-the-server = Запрос к серверу…
that-did-not-work = Не получилось
name-is-claimed = Это имя на сервере занято. Если оно ваше, введите свой код в профиле.
you-are-banned = Администратор сервера заблокировал вас.
another-name = Другое имя
enter-a-code = Ввести код
profile = Профиль
profile-of = Профиль: { $name }
name-not-claimed = Первая зачётная игра или быстрый матч закрепит это имя за вами, если оно свободно.
matches = Матчи
no-matches-yet = Быстрых матчей пока не было.
no-ranked-games-yet = Зачётных игр пока не было.
dailies-played = Сыграно заданий дня: { $count }
rating-summary = Место { $rank } · побед: { $wins } · поражений: { $losses }
rating-by-match = Рейтинг от матча к матчу
won-against = Победа: { $name }
lost-against = Поражение: { $name }
drew-against = Ничья: { $name }
former-player = бывший игрок
code-and-data = Код и данные
code-explained = Код переносит это имя на другое устройство. Кто его знает, может играть за вас, а потерянный код не восстановить.
show-code = Показать код
hide-code = Скрыть код
copy-code = Копировать код
code-from-elsewhere = У вас уже есть имя на другом устройстве? Введите его код.
your-code = Ваш код
use-code = Применить код
you-are-now = Теперь вы — { $name }.
server-keeps = Сервер хранит ваше имя, результаты, повторы и матчи.
delete-my-data = Удалить мои данные…
deleting-is-final = Ваше имя, рейтинг и результаты исчезнут с этого сервера. Отменить это нельзя.
delete-for-good = Удалить навсегда
player-is-deleted = Ваши данные удалены с сервера.

## Settings

buttons-how = Перетащите каждую под свой палец.
skin-joined = Слитные
skin-flat = Плоские
skin-neon = Неон
skin-tiles = Плитки
skin-gems = Самоцветы
skin-own = Ваша картинка
colours-standard = Стандартные
own-pictures = Ваша картинка станет фоном или скином, если в её имени есть «skin».
colour-of = Цвет: { $piece }
colour-how = Выберите фигуру, чтобы задать её цвет.
language-of-system = Как в системе
ghost = Показывать, куда упадёт фигура
colour-blind = Палитра и узоры для дальтоников
colour-blind-is-on = Включена палитра для дальтоников. Чтобы выбрать другие цвета, отключите её в общих настройках.
data-explained = Клавиши, настройки, режимы, рекорды и повторы в одном файле
music-any = Разная от игры к игре
own-sounds = Свои звуки — это файлы WAV с именем эффекта: drop.wav, clear.wav и так далее.
remove-media = Убрать мои файлы
sound-taken = Теперь ваш звук играет для «{ $effect }».
move-the-buttons = Передвинуть кнопки
reset = Сбросить
theme = Тема
squares = Клетки
colours = Цвета
hue = Тон
saturation = Насыщенность
brightness = Яркость
general = Общие
looks = Вид
sound = Звук
controls = Управление
language = Язык
interface-size = Размер интерфейса
smaller = Меньше
larger = Больше
reduced-motion = Меньше анимации
full-screen-f11 = Во весь экран (F11)
export-data = Экспорт данных
import-data = Импорт данных
open-links-here = Открывать ссылки и повторы в Polyfall
links-open-here = Теперь ссылки и сохранённые повторы открываются в этой программе.
volume-of-effects = Громкость эффектов
volume-of-music = Громкость музыки
music = Музыка
mute = Без звука
keys-and-repeat-timing = Клавиши и автоповтор
on-a-touch-screen = На сенсорном экране
gestures = Жесты
buttons = Кнопки
skin-studs = Кнопки
skin-candy = Леденцы
skin-stripes = Полоски
more-figures = Больше цифр во время игры
backdrop = Фон
backdrop-changing = По очереди
backdrop-plain = Однотонный
backdrop-drift = Дрейф
backdrop-skyline = Город
backdrop-waves = Волны
backdrop-stars = Звёзды
backdrop-aurora = Сияние
backdrop-horizon = Горизонт
backdrop-embers = Угли
backdrop-equaliser = Эквалайзер

## Keys

key-bound = { $key } теперь: { $action }.
keys-taken = У другого игрока больше нет: { $keys }.
add-key-for = Добавить клавишу: { $action }
preset-applied = Теперь клавиши: { $preset }.
preset-took-keys = Теперь клавиши: { $preset }. Клавишу потеряли: { $actions }.
press-key-for = Нажмите клавишу: { $action }…
key-clash = { $key } уже занята: { $action }.
key-clash-with-other = { $key } уже занята другим игроком: { $action }.
use-key-for = Назначить: { $action }
keys-restored = Эти клавиши и настройки управления снова стандартные.
keys-are-for = Эти клавиши действуют в режимах: { $modes }
keys-for-two = Эти клавиши действуют в любом режиме, когда двое играют на одной клавиатуре.
change-key = Изменить { $key }: { $action }
remove-key = Убрать { $key }: { $action }
trial-piece = Пробная фигура в столбце { $column }
times-gravity = скорость × { $factor }
configure-keys = Настроить клавиши
versus-left-player = Дуэль: левый игрок
versus-right-player = Дуэль: правый игрок
no-key = нет клавиши
add-another-key = Добавить ещё клавишу
presets = Наборы
choose-operation-then = Выберите действие и нажмите клавишу или кнопку геймпада.
save-changes-cancel = Сохранить изменения или отменить их?
leave-it = Оставить
save = Сохранить
cancel = Отмена
restore-defaults = По умолчанию
handling-in-every-mode = Отклик, во всех режимах
reset-handling = Сбросить отклик
guard-against-misdrops = Защита от случайного сброса
ignore-drop-after = Не сбрасывать сразу после того, как фигура закрепилась сама
trying-esc-stops = Проба: Esc — стоп
try-keys = Попробовать с вашими клавишами
at-once-wall = сразу до стены
instant = мгновенно
repeat-delay = Задержка повтора
repeat-rate = Частота повтора
das-cut = Пауза после поворота
in-milliseconds = { $name } в миллисекундах
in-frames = { $name } в кадрах
initial-turn = Ранний поворот (IRS)
initial-hold = Ранний запас (IHS)
initial-explained = Клавиша, нажатая при появлении фигуры, действует на неё.
handling-is-fixed = В этом режиме своё постоянное управление.
soft-drop = Ускорение
handling = Отклик
handling-relaxed = Спокойный
handling-quick = Быстрый
handling-expert = Профи

## Names

unbuffered = { $mode }, без буфера
unbuffered-summary = { $mode }, но сдвиги и повороты действуют сразу.
stage = Этап { $number }
goal-dig = Уберите серые ряды.
goal-rows = Уберите { $rows } { $rows ->
    [one] ряд
    [few] ряда
   *[other] рядов
}.
goal-pieces = Фигуры до { $size } клеток.
targeting-even = Каждый по очереди
targeting-random = Случайный соперник
targeting-payback = Последний атаковавший
targeting-knockout = Самая высокая стопка
targeting-all = Все соперники
exchange-rows = Каждый убранный ряд поднимается у соперника, без завершившей его фигуры.
exchange-attacks = Крупные очистки, спины и комбо отправляют мусор и гасят тот, что ждёт вас.
waiting-for-players = Ждём ещё { $count } { $count ->
    [one] игрока
   *[other] игроков
}.
waiting-for-team = Ждём вторую команду.
waiting-for-one = Ждём готовности: { $name }.
waiting-for-several = Ещё не готовы игроков: { $count }.
team-number = Команда { $number }
player-number = Игрок { $number }
in-team = { $name }, команда { $number }
won-match = { $name } выигрывает матч
won-game = { $name } выигрывает игру
lesson = Урок
move-left = Влево
move-right = Вправо
turn-right = Поворот вправо
turn-left = Поворот влево
half-turn = Разворот
move-down = Вниз
drop = Сбросить
hold = В запас
redo = Вернуть ход
pause = Пауза
score = Очки
time = Время
pieces-dropped = Уложено фигур
you-won-the-match = Вы выиграли матч
you-won-the-game = Вы выиграли игру
mode-super = Супер
summary-super = Все фигуры от 4 до 7 клеток, 281 штука, на поле 20 × 30.
mode-ascent = Подъём
summary-ascent = Современное управление; с ростом уровня приходят фигуры из 5, 6 и 7 клеток.
mode-marathon = Марафон
summary-marathon = Современная игра: 150 линий при растущей скорости.
mode-sprint = Спринт
summary-sprint = Уберите 40 линий как можно быстрее.
mode-ultra = Ультра
summary-ultra = Наберите как можно больше очков за две минуты.
mode-dig = Раскопки
summary-dig = Прокопайте десять рядов мусора на время.
mode-practice = Тренировка
summary-practice = Без падения и спешки, с отменой ходов и подсказками бота.
mode-classic = Классика
summary-classic = Семь фигур с поворотом против часовой стрелки, запас и растущая скорость.
mode-homerow = Средний ряд
summary-homerow = Три пальца: J и L двигают, K поворачивает. Скорость не меняется.
mode-basic = Базовый
summary-basic = Простая игра на ровной скорости, с отменой ходов без ограничений.
mode-line = Линия
summary-line = Только палки, и быстро. Нажатия ждут следующего шага вниз.
mode-super-plus = Супер плюс
summary-super-plus = Поле и фигуры «Супера» с запасом, очередью, отскоками и спинами любых фигур.
mode-league = Лига
summary-league = Нынешние правила дуэлей: спины любых фигур, умножение комбо и разряды.
mode-retro = Ретро
summary-retro = Приставочная игра 1989 года: без запаса, сброса и отскоков, с выбором начального уровня.
mode-master = Мастер
summary-master = Аркадный путь до уровня 999, с середины на 20G, за ранг от 9 до GM.
mode-survival = Выживание
summary-survival = Мусор поднимается всё быстрее. Продержитесь как можно дольше.
mode-invisible = Невидимка
summary-invisible = Марафон по памяти: каждая фигура исчезает вскоре после установки.
mode-combo = Комбо
summary-combo = Четыре столбца и две минуты на самую длинную серию.
mode-zen = Дзен
summary-zen = Медленно и без конца: наверху поле просто очищается.
mode-dig-100 = Раскопки 100
summary-dig-100 = Сто рядов мусора, по десять за раз, на время.
group-big-pieces = Большие фигуры
group-modern = Современные
group-races = На время
group-challenges = Испытания
group-old-school = Старая школа
difficulty-easy = Легко
difficulty-normal = Нормально
difficulty-hard = Сложно
difficulty-expert = Эксперт
difficulty-chaos = Хаос
strength-easy = Лёгкий
bot-easy = Лёгкий бот
strength-normal = Обычный
bot-normal = Обычный бот
strength-hard = Сильный
bot-hard = Сильный бот
strength-best = Лучший
bot-best = Лучший бот
theme-midnight = Полночь
theme-paper = Бумага
tune-lantern = Фонарь
tune-workshop = Мастерская
tune-night-train = Ночной поезд
preset-arrows = Стрелки
key-space = Пробел
key-left = Влево
key-right = Вправо
key-up = Вверх
key-down = Вниз
