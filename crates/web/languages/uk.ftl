# Ukrainian. Model-translated.

language-name = Українська
direction = ltr
number-thousands = {"\u00A0"}
number-decimal = {","}
number = { $number }
list-comma = {", "}
list-and = {" і "}
list-more = ще { $count }

cards = { $count ->
    [one] { $count } картка
    [few] { $count } картки
    [many] { $count } карток
   *[other] { $count } картки
}
pairs = { $count ->
    [one] { $count } пара
    [few] { $count } пари
    [many] { $count } пар
   *[other] { $count } пари
}
guesses = { $count ->
    [one] { $count } спроба
    [few] { $count } спроби
    [many] { $count } спроб
   *[other] { $count } спроби
}
games = { $count ->
    [one] { $count } гра
    [few] { $count } гри
    [many] { $count } ігор
   *[other] { $count } гри
}
wins = { $count ->
    [one] { $count } перемога
    [few] { $count } перемоги
    [many] { $count } перемог
   *[other] { $count } перемоги
}
lines = { $count ->
    [one] { $count } рядок
    [few] { $count } рядки
    [many] { $count } рядків
   *[other] { $count } рядка
}
pages = { $count ->
    [one] { $count } сторінка
    [few] { $count } сторінки
    [many] { $count } сторінок
   *[other] { $count } сторінки
}
pupils = { $count ->
    [one] { $count } учень
    [few] { $count } учні
    [many] { $count } учнів
   *[other] { $count } учня
}
stars-won = { $count ->
    [one] { $count } зірка
    [few] { $count } зірки
    [many] { $count } зірок
   *[other] { $count } зірки
}
learned = { $count ->
    [one] Вивчено { $learned } з { $count } пари
    [few] Вивчено { $learned } з { $count } пар
    [many] Вивчено { $learned } з { $count } пар
   *[other] Вивчено { $learned } з { $count } пари
}

home = Головна
back = Назад
ok = Гаразд
cancel = Скасувати
close = Закрити
dismiss = Сховати
play = Грати
edit = Змінити
share = Надіслати
delete = Видалити
print = Друк
untitled = Без назви
crashed = Щось пішло не так. Роботу збережено. Оновіть сторінку, щоб продовжити.

tagline = Перевертай картки. Шукай пари. Вивчай слова.
this-game = Грати в цю гру
my-decks = Мої колоди
picture-decks = Малюнки
more-decks = Літери, числа та слова
make-your-own = Створіть свою колоду
choose-files = Виберіть файли або перетягніть їх сюди
kinds-of-file = Excel, Word, CSV, Anki, текст, малюнки або звуки
type-pairs = Введіть або вставте по одній парі в рядку
typed-example =
    кіт - cat
    собака - dog
    птах - bird
use-words = Використати ці слова
stays-here = Усе, що ви сюди додаєте, залишається на цьому пристрої.
back-up = Створити резервну копію
restore = Відновити з копії
about = Про гру
page-language = Мова
as-the-browser = Автоматично
options-for = Параметри: { $deck }
deck-name = Назва колоди
edit-a-copy = Змінити копію
make-a-copy = Створити копію
copy-title = { $deck } (копія)
delete-question = Видалити колоду «{ $deck }» та її результати?
my-words = Мої слова
my-pictures = Мої малюнки
about-memo = memo { $version } — це гра «Знайди пару» в одному файлі. Їй не потрібні ні обліковий запис, ні мережа.
about-storage = Ваші колоди зберігаються лише в цьому браузері. Очищення його даних видаляє їх, а Safari робить це після тижня без відвідин. Зберігайте резервну копію.
about-keys = На клавіатурі стрілки переходять між картками, Enter перевертає картку, ? дає підказку, а P вмикає паузу.
about-translations = Переклади всіма мовами, крім англійської, зробила модель ШІ.
about-libraries = Бібліотеки на цій сторінці

deck-animals = Тварини
deck-fruit = Фрукти
deck-vehicles = Транспорт
deck-shapes = Фігури
deck-letters = Латинські літери
deck-generated = Латинські літери
deck-symbols = Символи
deck-playing-cards = Гральні карти
deck-multiplication = Таблиця множення
deck-times-tables = Таблиця множення
deck-spanish = Англійська та іспанська
deck-capitals = Столиці (англ.)
deck-elements = Хімічні елементи (англ.)

who-plays = Хто грає?
no-name = Гість
new-player = Нове ім’я
you = Ти
computer = Комп’ютер
choose-game = Розмір і гравці
cards-on-board = Карток на полі
all-cards = Усі ({ $count })
dealt = Картки лежать
face-down = Закриті
face-up = Відкриті
players = Гравці
alone = Лише я
teams = Команди
number-of-teams = Кількість команд
team = Команда { $number }
computer-plays = Рівень комп’ютера
computer-easy = Легкий
computer-medium = Середній
computer-hard = Складний
computer-perfect = Ідеальний
start-over = Почати знову
start-over-question = Почати знову й забути все вивчене в цій колоді?

the-cards = Картки
the-pairs = Пари
level = Рівень { $number }
time = Час { $time }
hint = Підказка
pause = Пауза
paused = На паузі
go-on = Далі
mute = Без звуку
result = Результат
see-pairs = Показати пари
see-board = Показати поле
begin = Перевертай по дві картки й шукай пари.
begin-face-up = Вибери дві картки, які утворюють пару.
resumed = З поверненням!
a-match = Є пара!
no-match = Не пара.
hint-together = { $cards } — це пара.
hint-seen = Переверни { $cards }. Цю пару ти вже знаєш.
hint-new = Переверни { $cards }. Відомих пар ще немає.
hint-best = Переверни { $cards }. Це найкращий хід.
no-voice = На цьому пристрої немає голосу для таких мов: { $languages }.

card = Картка { $number }
card-face-down = закрита
card-chosen = вибрана
card-missed = не пара
card-matched = пару знайдено
card-taken = пару знайдено: { $name }
card-hinted = підказка
card-remembered = у пам’яті
a-picture = малюнок: { $text }
a-sound = звук: { $text }
turned-card = { $number } ({ $text })
turned = { $name }: { $cards }.

praise-1 = Вийшло!
praise-2 = Молодець!
praise-3 = Неймовірно!
you-win = Твоя перемога!
winner = Перемога: { $name }!
tie = Нічия!
seat-score = { $name }: { $count }
new-best = Новий рекорд!
hard-words = Складні слова
next-level = Наступний рівень
play-again = Ще раз
best-scores = Рекорди
no-scores = Тут ще не завершено жодної гри.
hints-set-no-best = Гра з підказками не зараховується як рекорд.
review = Уміння та удача
review-expected = середня кількість спроб за ідеальної гри
review-lost = через твої рішення
review-good-luck = завдяки удачі
review-bad-luck = через невезіння
review-made = кількість твоїх спроб
review-partner = Її пару, картку { $card }, було відкрито у спробі { $guess }.
review-known = Картку { $card } було відкрито у спробі { $guess }. Нова картка підказала б тобі більше.
review-better = Був кращий хід.
review-cost = Втрачено спроб: { $cost }.
download-record = Завантажити для memo review

edit-deck = Змінити колоду
cards-a-game = { $count ->
    [one] { $count } картка у грі
    [few] { $count } картки у грі
    [many] { $count } карток у грі
   *[other] { $count } картки у грі
}
topics = Теми
deal-topic = Грати з темою «{ $topic }»
add-topic = Додати тему
topic-name = Назва теми
row-front = Лице { $number }
row-back = Зворот { $number }
leave-out = Пропустити
delete-row = Видалити рядок
earlier-rows = Попередні рядки
later-rows = Наступні рядки
rows-shown = { $first }–{ $last } з { $all }
add-row = Додати рядок
paste-rows = Вставити рядки
add-files = Додати файли
swap-sides = Поміняти боки
deal-twice = Пари з однакових карток
undo = Скасувати
choose-media = Вибрати малюнок або звук
turn-picture = Повернути малюнок
remove-picture = Прибрати малюнок
record = Записати звук
recording = Запис
listen = Слухати
by-ear = Лише звук
remove-sound = Прибрати звук
the-game = Гра
show-clock = Показувати годинник
study-first = Показувати пари перед кожною грою
front-language = Мова лиця картки
back-language = Мова звороту картки
no-language = Не вибрано
read-fronts = Озвучувати лице картки
read-backs = Озвучувати зворот картки
game-language = Мова кнопок у цій грі
as-the-player = Мова гравця

reading-files = Читання файлів: { $read } з { $all }
how-read = Як прочитано файл «{ $file }»
layout = Структура
layout-cards = Одна картка в кожному рядку
layout-rows = Кілька карток у кожному рядку
layout-pairs = Пара в кожному рядку
layout-list = Окремі слова, кожне двічі
layout-alternating = Пара у двох рядках
layout-blocks = Пара в кожній групі рядків
layout-across = Лице над зворотом
fronts = Лице
backs = Зворот
encoding = Кодування
has-header = Перший рядок містить назви стовпців
lone-cells-are-topics = Текст, що стоїть у рядку сам, є темою
other-readings = Можна прочитати інакше:
offer-pair = Поєднати «{ $front }» і «{ $back }»
offer-no-headings = Використати заголовки як рядки
offer-ignore-case = Не враховувати регістр
offer-mind-case = Враховувати регістр
note-encoding = Перевірте літери в тексті «{ $text }». Якщо вони неправильні, виберіть інше кодування.
note-few-twins = Із самих лише рядків не вдалося скласти пари.
note-pictures = Малюнки з цього файлу не можна використати. Збережіть їх як файли й перетягніть сюди.
note-hidden-sheets = Приховані аркуші пропущено: { $names }.
note-markup = Текст «{ $text }» використано без змін.
note-shortened = Скорочено текстів, задовгих для картки: { $count }.
note-shared = «{ $text }» є в кількох парах, тому в кожній грі буде лише одна з них.
note-case = Ці слова відрізняються лише регістром: { $words }.
note-look-alike = «{ $one }» і «{ $other }» схожі, але не утворюють пари.
unused-lines = { $count ->
    [one] { $count } рядок не використано
    [few] { $count } рядки не використано
    [many] { $count } рядків не використано
   *[other] { $count } рядка не використано
}
use-line = Додати до колоди
split-at = Розділити всі за знаком
split-at-typed = Або введіть роздільник
split = Розділити
separator-tab = Табуляція
separator-space = Пробіл
double-lines = Використати кожен двічі
delete-lines = Видалити ці рядки

where-is-class = Де ваш клас?
where-course = У Moodle, Canvas або на іншій навчальній платформі
where-messages = У Google Classroom, пошті або чаті
where-room = У класі, з планшетами
where-paper = За столом, із паперовими картками
step-save-package = Збережіть пакет курсу. Не розпаковуйте його.
step-upload = На навчальній платформі додайте діяльність SCORM і завантажте пакет.
step-scores = Бал кожного учня з’явиться в журналі оцінок платформи.
step-scan = Покажіть цей код, щоб учні відсканували його камерою.
step-send-link = Скопіюйте посилання й надішліть його класу.
step-send-file = Збережіть файл гри й надішліть його класу. Він відкривається у браузері.
step-hand-in = Після гри кожен учень натискає «Здати» й надсилає вам код. Вставте коди в розділі «Підсумки».
teams-give-no-results = Ця гра командна, тому не дає результатів. Для домашнього завдання виберіть у редакторі «Лише я».
save-package = Зберегти пакет курсу
save-game-file = Зберегти файл гри
link = Посилання
copy-link = Копіювати посилання
qr-code = QR-код посилання
too-long-for-code = Ця гра завелика для QR-коду, але посилання працює. Вона вміститься, якщо тем буде менше.
no-link-media = Посилання не може містити малюнків або звуків.
no-link-local = Ця сторінка — файл на вашому пристрої, тому посилання на неї не працюватиме в інших.
no-link-long = Ця гра завелика для посилання. Вона вміститься, якщо тем буде менше.
no-files-on-ipads = Файл гри працює на комп’ютерах, але не на iPad чи iPhone. Для них скористайтеся навчальною платформою або розмістіть файл на сайті.
same-deal = Однаковий розклад карток для всіх
same-deal-note = У довгому списку це стосується першого поля. Наступні залежать від того, що вивчив кожен учень.

hand-in = Здати
your-name = Твоє ім’я
send-code = Надішли цей код учителю
copy-code = Копіювати код
save-code = Зберегти як файл
class-results = Підсумки
results-of = Підсумки: { $deck }
paste-codes = Вставте сюди коди учнів або перетягніть їхні файли. Інший текст буде пропущено.
add-codes = Додати коди
for-practice = Учень може підробити код, тому використовуйте це для тренування, а не для оцінювання.
delete-pupil-question = Видалити результати учня «{ $name }»?
column-pupil = Учень
column-day = Дата
column-games = Ігри
column-time = Час
column-learned = Вивчено
column-pairs = Пари
column-hard = Складні слова
nothing-hard = Складних слів не було ні в кого.
practise-hardest = Створити гру з найскладніших слів
hardest-title = { $deck }: найскладніші слова
save-table = Зберегти як CSV
codes-added = Прочитано кодів: { $count }.
codes-damaged = Ці коди пошкоджено. Попросіть надіслати їх знову: { $codes }
codes-other-deck = Ці коди — для іншої колоди: { $names }.

the-pages = Сторінки
printed-in-parts = Ця колода друкується частинами
pairs-from-to = Пари { $first }–{ $last }
paper = Папір
size-small = Малі
size-medium = Середні
size-large = Великі
card-size = { $width } × { $height } мм, { $count } на сторінці.
card-backs = Сорочки карток
backs-none = Немає
backs-alike = Однакові
backs-by-side = A і B
both-sides = Друкуйте з обох боків, перевертаючи вздовж довгого краю.
sets = Комплекти
set-marks = Кожен комплект має свою позначку: { $marks }
add-key = Додати відповіді
answer-key = Відповіді
print-or-pdf = Друкувати або зберегти PDF

lesson = Урок: задача IOI
lesson-calls = Виклики: { $calls }/{ $limit }
lesson-start = Знайди 25 пар щонайбільше за 100 викликів faceup. Стратегія пам’ятає кожну побачену картку: такі картки показано блідо.
lesson-end = Готово. Викликів: { $calls }. Жодна картка не перевертається більше ніж двічі, тому 100 викликів завжди досить.
lesson-pair-known = Обидві картки цієї пари вже відомі, тож забери її.
lesson-partner-known = Ця картка вже відома й утворює пару з першою.
lesson-no-pair = Відомих пар немає, тож відкрий нову картку.
lesson-no-partner = Пара до першої картки ще невідома, тож відкрий ще одну нову картку.
lesson-next = Наступний виклик
lesson-run = Пуск
lesson-stop = Стоп
lesson-seed = Зерно
lesson-another = Інше поле

not-stored = У цьому браузері немає місця або він забороняє зберігати дані. Усе зроблене зараз зникне після закриття сторінки.
not-reported = Твій бал не надіслано на навчальну платформу. Грай далі, а потім натисни «Здати».
file-unopened = Не вдалося відкрити { $file }. { $why }
game-unopened = Не вдалося відкрити цю гру. { $why }
open-damaged = Дані пошкоджені або неповні. Отримайте їх знову й скопіюйте повністю.
open-too-large = Даних більше, ніж у будь-якій грі, яку створює memo.
open-newer = Дані створено в новішій версії memo. Відкрийте їх у новішій версії цієї сторінки.
open-unknown = У даних указано колоду або тему, якої немає в memo.
read-retype = Натомість введіть або вставте слова в текстове поле.
read-sound = Звук цього типу не можна використати. Збережіть його як MP3 або WAV.
read-anki = В Anki експортуйте «Нотатки як звичайний текст» і використайте цей файл.
read-archive = Розпакуйте його й використайте файли з архіву.
read-export = Збережіть або експортуйте його як xlsx, docx, CSV чи звичайний текст.
read-password = Збережіть копію без пароля.
read-too-large = Файл завеликий. Розділіть його.
read-not-text = Рядок { $line } не є текстом. Збережіть файл у кодуванні UTF-8.
read-long-label = Рядок { $line } задовгий для картки. Скоротіть його.
read-no-column = У ньому немає такого стовпця.
refused-unreadable = Пропущено файли, які пошкоджені або не відкриваються в цьому браузері: { $files }.
refused-too-large = Пропущено файли, більші за 40 МБ або 80 мегапікселів: { $files }.
refused-too-long = Пропущено записи, довші за 10 секунд: { $files }.
refused-no-room = Пропущено, бо колода заповнена: { $files }.
no-such-deck = Цієї колоди немає на цьому пристрої. Попросіть посилання на неї або її файл.
nothing-typed = Спершу введіть або вставте слова, по одній парі в рядку.
too-many-rows = Нічого не додано. Найбільша кількість рядків у колоді — { $count }.
restored = Колод у резервній копії: { $count }. Тепер усі вони тут.
no-pairs = У цій колоді немає жодної готової пари для гри.
bad-size = На полі має бути парна кількість карток, щонайбільше { $count }.
bad-seed = Зерно має бути цілим числом.
bad-players = Кожна команда повинна мати свою назву.
copied = Скопійовано.
not-copied = Браузер не дозволив копіювання. Виділіть текст і скопіюйте його вручну.
not-printed = Друк тут заблоковано. Відкрийте цю сторінку в окремій вкладці.
saved-in-frame = Якщо файл не зберігся, це блокує сайт. Відкрийте цю сторінку в окремій вкладці.
no-microphone = Мікрофон недоступний. Дозвольте його в налаштуваннях браузера або виберіть звуковий файл.
