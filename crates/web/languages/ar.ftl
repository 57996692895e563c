# Arabic. Model-translated.

language-name = العربية
direction = rtl
number-thousands = {","}
number-decimal = {"."}
number = { $number }
list-comma = {"، "}
list-and = {" و"}
list-more = { $count } غيرها

cards = { $count ->
    [zero] { $count } بطاقة
    [one] بطاقة واحدة
    [two] بطاقتان
    [few] { $count } بطاقات
    [many] { $count } بطاقة
   *[other] { $count } بطاقة
}
pairs = { $count ->
    [zero] { $count } زوج
    [one] زوج واحد
    [two] زوجان
    [few] { $count } أزواج
    [many] { $count } زوجًا
   *[other] { $count } زوج
}
guesses = { $count ->
    [zero] { $count } محاولة
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $count } محاولات
    [many] { $count } محاولة
   *[other] { $count } محاولة
}
games = { $count ->
    [zero] { $count } لعبة
    [one] لعبة واحدة
    [two] لعبتان
    [few] { $count } ألعاب
    [many] { $count } لعبة
   *[other] { $count } لعبة
}
wins = { $count ->
    [zero] { $count } انتصار
    [one] انتصار واحد
    [two] انتصاران
    [few] { $count } انتصارات
    [many] { $count } انتصارًا
   *[other] { $count } انتصار
}
lines = { $count ->
    [zero] { $count } سطر
    [one] سطر واحد
    [two] سطران
    [few] { $count } أسطر
    [many] { $count } سطرًا
   *[other] { $count } سطر
}
pages = { $count ->
    [zero] { $count } صفحة
    [one] صفحة واحدة
    [two] صفحتان
    [few] { $count } صفحات
    [many] { $count } صفحة
   *[other] { $count } صفحة
}
pupils = { $count ->
    [zero] { $count } طالب
    [one] طالب واحد
    [two] طالبان
    [few] { $count } طلاب
    [many] { $count } طالبًا
   *[other] { $count } طالب
}
stars-won = { $count ->
    [zero] { $count } نجمة
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $count } نجوم
    [many] { $count } نجمة
   *[other] { $count } نجمة
}
learned = { $count ->
    [zero] تعلّمت { $learned } من { $count } زوج
    [one] تعلّمت { $learned } من زوج واحد
    [two] تعلّمت { $learned } من زوجين
    [few] تعلّمت { $learned } من { $count } أزواج
    [many] تعلّمت { $learned } من { $count } زوجًا
   *[other] تعلّمت { $learned } من { $count } زوج
}

home = الرئيسية
back = رجوع
ok = حسنًا
cancel = إلغاء
close = إغلاق
dismiss = إخفاء
play = العب
edit = تعديل
share = مشاركة
delete = حذف
print = طباعة
untitled = بلا عنوان
crashed = حدث خطأ. عملك محفوظ. أعد تحميل الصفحة للمتابعة.

tagline = اقلب البطاقات. اعثر على الأزواج. تعلّم الكلمات.
this-game = العب هذه اللعبة
my-decks = مجموعاتي
picture-decks = صور
more-decks = حروف وأرقام وكلمات
make-your-own = أنشئ مجموعتك
choose-files = اختر ملفات أو أفلتها هنا
kinds-of-file = ملفات Excel أو Word أو CSV أو Anki أو نصوص أو صور أو أصوات
type-pairs = اكتب أو الصق زوجًا في كل سطر
typed-example =
    قطة - cat
    كلب - dog
    طائر - bird
use-words = استخدام هذه الكلمات
stays-here = لا شيء مما تضعه هنا يغادر هذا الجهاز.
back-up = حفظ نسخة احتياطية
restore = استعادة نسخة احتياطية
about = حول
page-language = اللغة
as-the-browser = تلقائي
options-for = خيارات { $deck }
deck-name = اسم المجموعة
edit-a-copy = تعديل نسخة
make-a-copy = إنشاء نسخة
copy-title = { $deck } (نسخة)
delete-question = هل تريد حذف مجموعة «{ $deck }» ونتائجها؟
my-words = كلماتي
my-pictures = صوري
about-memo = برنامج memo { $version } هو لعبة بطاقات الذاكرة في ملف واحد. لا يحتاج إلى حساب ولا إلى شبكة.
about-storage = مجموعاتك محفوظة في هذا المتصفح فقط. مسح بياناته يحذفها، ويفعل Safari ذلك بعد أسبوع بلا زيارة. احتفظ بنسخة احتياطية.
about-keys = في لوحة المفاتيح، تنقلك الأسهم بين البطاقات، ومفتاح الإدخال يقلب البطاقة، و? يعطي تلميحًا، وP يوقف اللعب مؤقتًا.
about-translations = اللغات غير الإنجليزية ترجمها نموذج ذكاء اصطناعي.
about-libraries = المكتبات البرمجية في هذه الصفحة

deck-animals = الحيوانات
deck-fruit = الفواكه
deck-vehicles = المركبات
deck-shapes = الأشكال
deck-letters = الحروف
deck-generated = الحروف
deck-symbols = الرموز
deck-playing-cards = أوراق اللعب
deck-multiplication = جدول الضرب
deck-times-tables = جدول الضرب
deck-spanish = الإنجليزية والإسبانية
deck-capitals = العواصم (بالإنجليزية)
deck-elements = العناصر (بالإنجليزية)

who-plays = من يلعب؟
no-name = ضيف
new-player = اسم جديد
you = أنت
computer = الحاسوب
choose-game = الحجم واللاعبون
cards-on-board = البطاقات على اللوحة
all-cards = الكل ({ $count })
dealt = وضع البطاقات
face-down = مخفية
face-up = مكشوفة
players = اللاعبون
alone = وحدي
teams = فِرق
number-of-teams = عدد الفِرق
team = الفريق { $number }
computer-plays = مستوى الحاسوب
computer-easy = سهل
computer-medium = متوسط
computer-hard = صعب
computer-perfect = لا يخطئ
start-over = ابدأ من جديد
start-over-question = هل تريد البدء من جديد ومسح تقدّمك في هذه المجموعة؟

the-cards = البطاقات
the-pairs = الأزواج
level = المستوى { $number }
time = الوقت { $time }
hint = تلميح
pause = إيقاف مؤقت
paused = اللعب متوقف
go-on = تابع
mute = كتم الصوت
result = النتيجة
see-pairs = عرض الأزواج
see-board = عرض اللوحة
begin = اقلب بطاقتين واعثر على الأزواج.
begin-face-up = اختر بطاقتين متطابقتين.
resumed = أهلًا بعودتك.
a-match = تطابق!
no-match = لا تطابق.
hint-together = البطاقتان { $cards } متطابقتان.
hint-seen = اقلب { $cards }. رأيت هذا الزوج من قبل.
hint-new = اقلب { $cards }. لا يوجد زوج معروف بعد.
hint-best = اقلب { $cards }. هذه أفضل حركة.
no-voice = لا يتوفر في هذا الجهاز صوت لقراءة: { $languages }.

card = البطاقة { $number }
card-face-down = مخفية
card-chosen = مختارة
card-missed = غير متطابقة
card-matched = متطابقة
card-taken = متطابقة، من نصيب: { $name }
card-hinted = تلميح
card-remembered = في الذاكرة
a-picture = صورة: { $text }
a-sound = صوت: { $text }
turned-card = { $number } ({ $text })
turned = { $name }: { $cards }.

praise-1 = نجحت!
praise-2 = أحسنت!
praise-3 = مذهل!
you-win = لقد فزت!
winner = الفوز من نصيب { $name }!
tie = تعادل!
seat-score = { $name }: { $count }
new-best = رقم قياسي جديد!
hard-words = كلمات صعبة
next-level = المستوى التالي
play-again = العب مجددًا
best-scores = أفضل النتائج
no-scores = لم تكتمل أي لعبة هنا بعد.
hints-set-no-best = اللعب بالتلميحات لا يسجّل رقمًا قياسيًا.
review = المهارة والحظ
review-expected = متوسط المحاولات في اللعب المثالي
review-lost = بسبب اختياراتك
review-good-luck = بسبب حسن الحظ
review-bad-luck = بسبب سوء الحظ
review-made = عدد محاولاتك
review-partner = رأيت البطاقة المطابقة لها، رقم { $card }، في المحاولة { $guess }.
review-known = رأيت البطاقة { $card } في المحاولة { $guess }. لو قلبت بطاقة جديدة لعرفت أكثر.
review-better = كانت هناك حركة أفضل.
review-cost = المحاولات الضائعة: { $cost }.
download-record = تنزيل للأمر memo review

edit-deck = تعديل المجموعة
cards-a-game = { $count ->
    [zero] { $count } بطاقة في اللعبة
    [one] بطاقة واحدة في اللعبة
    [two] بطاقتان في اللعبة
    [few] { $count } بطاقات في اللعبة
    [many] { $count } بطاقة في اللعبة
   *[other] { $count } بطاقة في اللعبة
}
topics = المواضيع
deal-topic = اللعب بموضوع { $topic }
add-topic = إضافة موضوع
topic-name = اسم الموضوع
row-front = الوجه { $number }
row-back = الظهر { $number }
leave-out = استبعاد
delete-row = حذف الصف
earlier-rows = الصفوف السابقة
later-rows = الصفوف التالية
rows-shown = { $first }–{ $last } من { $all }
add-row = إضافة صف
paste-rows = لصق صفوف
add-files = إضافة ملفات
swap-sides = تبديل الوجه والظهر
deal-twice = مطابقة كل بطاقة مع مثيلتها
undo = تراجع
choose-media = اختيار صورة أو صوت
turn-picture = تدوير الصورة
remove-picture = إزالة الصورة
record = تسجيل صوت
recording = تسجيل
listen = استماع
by-ear = الصوت فقط
remove-sound = إزالة الصوت
the-game = اللعبة
show-clock = إظهار الساعة
study-first = عرض الأزواج قبل كل لعبة
front-language = لغة الوجه
back-language = لغة الظهر
no-language = غير محددة
read-fronts = قراءة الوجه بصوت مسموع
read-backs = قراءة الظهر بصوت مسموع
game-language = لغة الأزرار في هذه اللعبة
as-the-player = لغة اللاعب

reading-files = جارٍ قراءة الملفات: { $read } من { $all }
how-read = كيف قُرئ الملف «{ $file }»
layout = التخطيط
layout-cards = بطاقة واحدة في كل سطر
layout-rows = عدة بطاقات في كل سطر
layout-pairs = زوج في كل سطر
layout-list = كلمات مفردة، تُستخدم كل منها مرتين
layout-alternating = زوج في سطرين
layout-blocks = زوج في كل فقرة
layout-across = الوجه فوق الظهر
fronts = الوجه
backs = الظهر
encoding = الترميز
has-header = الصف الأول يحوي أسماء الأعمدة
lone-cells-are-topics = النص المنفرد في صفه هو موضوع
other-readings = يمكن قراءته بطريقة أخرى:
offer-pair = مطابقة «{ $front }» مع «{ $back }»
offer-no-headings = استخدام العناوين صفوفًا
offer-ignore-case = تجاهل حالة الأحرف
offer-mind-case = مراعاة حالة الأحرف
note-encoding = تحقق من الحروف في «{ $text }». إن كانت خاطئة فاختر ترميزًا آخر.
note-few-twins = تعذّر تكوين أزواج من الأسطر وحدها.
note-pictures = لا يمكن استخدام الصور الموجودة داخل هذا الملف. احفظها في ملفات ثم أفلتها هنا.
note-hidden-sheets = استُبعدت أوراق العمل المخفية: { $names }.
note-markup = يُستخدم النص «{ $text }» كما هو مكتوب.
note-shortened = النصوص التي اختُصرت لأنها أطول مما تسعه البطاقة: { $count }.
note-shared = يرد النص «{ $text }» في أكثر من زوج، لذا تضم كل لعبة واحدًا منها فقط.
note-case = هذه الكلمات لا تختلف إلا في حالة الأحرف: { $words }.
note-look-alike = النصان «{ $one }» و«{ $other }» متشابهان، لكنهما غير متطابقين.
unused-lines = { $count ->
    [zero] لا أسطر غير مستخدمة
    [one] سطر واحد غير مستخدم
    [two] سطران غير مستخدمين
    [few] { $count } أسطر غير مستخدمة
    [many] { $count } سطرًا غير مستخدم
   *[other] { $count } سطر غير مستخدم
}
use-line = تحويله إلى صف
split-at = تقسيمها كلها عند
split-at-typed = أو اكتب الفاصل
split = تقسيم
separator-tab = علامة جدولة
separator-space = مسافة
double-lines = استخدام كل سطر مرتين
delete-lines = حذف هذه الأسطر

where-is-class = أين طلابك؟
where-course = على Moodle أو Canvas أو منصة تعليمية أخرى
where-messages = على Google Classroom أو البريد الإلكتروني أو الدردشة
where-room = في الفصل، مع أجهزة لوحية
where-paper = حول الطاولة، مع الورق
step-save-package = احفظ حزمة المقرر، ولا تفك ضغطها.
step-upload = أضف نشاط SCORM في منصتك التعليمية، ثم ارفع الحزمة.
step-scores = تظهر نتيجة كل طالب في سجل الدرجات بالمنصة.
step-scan = اعرض هذا الرمز ليمسحه الطلاب بكاميراتهم.
step-send-link = انسخ الرابط وأرسله إلى الطلاب.
step-send-file = احفظ ملف اللعبة وأرسله إلى الطلاب. يُفتح الملف في المتصفح.
step-hand-in = بعد اللعب، يضغط كل طالب «تسليم» ويرسل إليك رمزًا. الصق الرموز في «النتائج».
teams-give-no-results = هذه اللعبة مضبوطة على الفِرق، لذا لا تعطي نتائج. للواجب المنزلي اختر «وحدي» في المحرر.
save-package = حفظ حزمة المقرر
save-game-file = حفظ ملف اللعبة
link = الرابط
copy-link = نسخ الرابط
qr-code = رمز QR للرابط
too-long-for-code = هذه اللعبة أكبر مما يسعه رمز QR، لكن الرابط يعمل. قلّل المواضيع ليتسع لها.
no-link-media = لا يمكن أن يحمل الرابط صورًا أو أصواتًا.
no-link-local = هذه الصفحة ملف على جهازك، لذا لن يعمل رابطها عند غيرك.
no-link-long = هذه اللعبة أكبر مما يسعه الرابط. قلّل المواضيع ليتسع لها.
no-files-on-ipads = يعمل ملف اللعبة على الحواسيب، لكنه لا يعمل على iPad أو iPhone. لهذه الأجهزة، استخدم منصة تعليمية أو ضع الملف على موقع ويب.
same-deal = توزيع البطاقات نفسه للجميع
same-deal-note = في القوائم الطويلة يسري هذا على اللوحة الأولى. أما اللوحات التالية فتتبع ما تعلّمه كل طالب.

hand-in = تسليم
your-name = اسمك
send-code = أرسل هذا الرمز إلى معلّمك
copy-code = نسخ الرمز
save-code = حفظ في ملف
class-results = النتائج
results-of = النتائج: { $deck }
paste-codes = الصق رموز الطلاب هنا أو أفلت ملفاتهم. يُتجاهل أي نص آخر.
add-codes = إضافة الرموز
for-practice = يمكن للطالب تزوير الرمز، لذا استخدم هذا للتدريب لا لرصد الدرجات.
delete-pupil-question = هل تريد حذف نتائج { $name }؟
column-pupil = الطالب
column-day = التاريخ
column-games = الألعاب
column-time = الوقت
column-learned = ما تعلّمه
column-pairs = الأزواج
column-hard = كلمات صعبة
nothing-hard = لم يستصعب أحد أي كلمة.
practise-hardest = إنشاء لعبة من أصعب الكلمات
hardest-title = { $deck }: أصعب الكلمات
save-table = حفظ بصيغة CSV
codes-added = الرموز المقروءة: { $count }.
codes-damaged = هذه الرموز تالفة. اطلبها مرة أخرى: { $codes }
codes-other-deck = هذه الرموز تخص مجموعة أخرى: { $names }.

the-pages = الصفحات
printed-in-parts = تُطبع هذه المجموعة على أجزاء
pairs-from-to = الأزواج { $first }–{ $last }
paper = الورق
size-small = صغير
size-medium = متوسط
size-large = كبير
card-size = { $width } × { $height } مم، { $count } في الصفحة.
card-backs = ظهر البطاقات
backs-none = بلا
backs-alike = موحّد
backs-by-side = A وB
both-sides = اطبع على الوجهين، مع القلب على الحافة الطويلة.
sets = النسخ
set-marks = لكل نسخة علامتها: { $marks }
add-key = إضافة مفتاح الإجابات
answer-key = مفتاح الإجابات
print-or-pdf = طباعة أو حفظ بصيغة PDF

lesson = درس: مسألة IOI
lesson-calls = الاستدعاءات: { $calls }/{ $limit }
lesson-start = اعثر على 25 زوجًا في 100 استدعاء للدالة faceup على الأكثر. تتذكر الاستراتيجية كل بطاقة رأتها، وتظهر هذه البطاقات باهتة.
lesson-end = انتهى. الاستدعاءات: { $calls }. لا تُقلب أي بطاقة أكثر من مرتين، لذا تكفي 100 استدعاء دائمًا.
lesson-pair-known = ظهرت بطاقتا هذا الزوج من قبل، فخذه.
lesson-partner-known = ظهرت هذه البطاقة من قبل، وهي تطابق الأولى.
lesson-no-pair = لا يوجد زوج معروف، فانظر إلى بطاقة جديدة.
lesson-no-partner = لم تظهر البطاقة المطابقة للأولى بعد، فانظر إلى بطاقة جديدة أخرى.
lesson-next = الاستدعاء التالي
lesson-run = تشغيل
lesson-stop = إيقاف
lesson-seed = البذرة
lesson-another = لوحة أخرى

not-stored = مساحة هذا المتصفح ممتلئة أو أنه يرفض الحفظ. سيضيع ما تفعله الآن عند إغلاق الصفحة.
not-reported = لم تُرسل نتيجتك إلى المنصة التعليمية. تابع اللعب ثم اضغط «تسليم».
file-unopened = تعذّر فتح { $file }. { $why }
game-unopened = تعذّر فتح هذه اللعبة. { $why }
open-damaged = المحتوى تالف أو ناقص. احصل عليه مرة أخرى وانسخه كاملًا.
open-too-large = الحجم أكبر من أي لعبة ينشئها memo.
open-newer = أُنشئ المحتوى بإصدار أحدث من memo. افتحه في نسخة أحدث من هذه الصفحة.
open-unknown = يشير المحتوى إلى مجموعة أو موضوع غير موجود في memo.
read-retype = اكتب كلماته أو الصقها في المربع بدلًا من ذلك.
read-sound = لا يمكن استخدام هذا النوع من الصوت. احفظه بصيغة MP3 أو WAV.
read-anki = في Anki، صدّر «ملحوظات بنص عادي» واستخدم ذلك الملف.
read-archive = فك ضغطه واستخدم الملفات التي بداخله.
read-export = احفظه أو صدّره بصيغة xlsx أو docx أو CSV أو نص عادي.
read-password = احفظ نسخة منه بلا كلمة مرور.
read-too-large = الملف كبير جدًا. قسّمه إلى أجزاء.
read-not-text = السطر { $line } ليس نصًا. احفظ الملف بترميز UTF-8.
read-long-label = السطر { $line } أطول مما تسعه البطاقة. اختصره.
read-no-column = لا يوجد فيه هذا العمود.
refused-unreadable = استُبعد ما هو تالف أو من نوع لا يفتحه هذا المتصفح: { $files }.
refused-too-large = استُبعد ما يتجاوز 40 ميغابايت أو 80 ميغابكسل: { $files }.
refused-too-long = استُبعد ما يتجاوز 10 ثوانٍ: { $files }.
refused-no-room = استُبعد ما يلي لأن المجموعة ممتلئة: { $files }.
no-such-deck = هذه المجموعة ليست على هذا الجهاز. اطلب رابطها أو ملفها.
nothing-typed = اكتب أو الصق بعض الكلمات أولًا، زوجًا في كل سطر.
too-many-rows = لم يُضف شيء. الحد الأقصى لصفوف المجموعة هو { $count }.
restored = المجموعات في النسخة الاحتياطية: { $count }. كلها هنا الآن.
no-pairs = ليس في هذه المجموعة زوج مكتمل للعب به.
bad-size = يجب أن يكون عدد بطاقات اللوحة زوجيًا، وألا يتجاوز { $count }.
bad-seed = يجب أن تكون البذرة عددًا صحيحًا.
bad-players = أعطِ كل فريق اسمًا مختلفًا.
copied = تم النسخ.
not-copied = لم يسمح هذا المتصفح بالنسخ. حدّد النص وانسخه بنفسك.
not-printed = الطباعة محظورة هنا. افتح هذه الصفحة في علامة تبويب مستقلة.
saved-in-frame = إن لم يُحفظ أي ملف فهذا الموقع يمنع ذلك. افتح هذه الصفحة في علامة تبويب مستقلة.
no-microphone = تعذّر استخدام الميكروفون. اسمح به في إعدادات المتصفح أو اختر ملفًا صوتيًا.
