# Polish. Model-translated.

language-name = Polski
direction = ltr
number-thousands = {"\u00A0"}
number-decimal = {","}
number = { $number }
list-comma = {", "}
list-and = {" i "}
list-more = jeszcze { $count }

cards = { $count ->
    [one] { $count } karta
    [few] { $count } karty
    [many] { $count } kart
   *[other] { $count } karty
}
pairs = { $count ->
    [one] { $count } para
    [few] { $count } pary
    [many] { $count } par
   *[other] { $count } pary
}
guesses = { $count ->
    [one] { $count } próba
    [few] { $count } próby
    [many] { $count } prób
   *[other] { $count } próby
}
games = { $count ->
    [one] { $count } gra
    [few] { $count } gry
    [many] { $count } gier
   *[other] { $count } gry
}
wins = { $count ->
    [one] { $count } wygrana
    [few] { $count } wygrane
    [many] { $count } wygranych
   *[other] { $count } wygranej
}
lines = { $count ->
    [one] { $count } linia
    [few] { $count } linie
    [many] { $count } linii
   *[other] { $count } linii
}
pages = { $count ->
    [one] { $count } strona
    [few] { $count } strony
    [many] { $count } stron
   *[other] { $count } strony
}
pupils = { $count ->
    [one] { $count } uczeń
    [few] { $count } uczniów
    [many] { $count } uczniów
   *[other] { $count } ucznia
}
stars-won = { $count ->
    [one] { $count } gwiazdka
    [few] { $count } gwiazdki
    [many] { $count } gwiazdek
   *[other] { $count } gwiazdki
}
learned = { $count ->
    [one] Umiesz { $learned } z { $count } pary
    [few] Umiesz { $learned } z { $count } par
    [many] Umiesz { $learned } z { $count } par
   *[other] Umiesz { $learned } z { $count } pary
}

home = Początek
back = Wstecz
ok = OK
cancel = Anuluj
close = Zamknij
dismiss = Ukryj
play = Graj
edit = Edytuj
share = Wyślij
delete = Usuń
print = Drukuj
untitled = Bez tytułu
crashed = Coś poszło nie tak. Twoja praca jest zapisana. Odśwież stronę, aby kontynuować.

tagline = Odkrywaj karty. Szukaj par. Ucz się słów.
this-game = Zagraj w tę grę
my-decks = Moje talie
picture-decks = Obrazki
more-decks = Litery, liczby i słowa
make-your-own = Utwórz własną talię
choose-files = Wybierz pliki lub upuść je tutaj
kinds-of-file = Excel, Word, CSV, Anki, tekst, obrazki lub dźwięki
type-pairs = Wpisz lub wklej po jednej parze w linii
typed-example =
    kot - cat
    pies - dog
    ptak - bird
use-words = Użyj tych słów
stays-here = Nic, co tu dodasz, nie opuszcza tego urządzenia.
back-up = Utwórz kopię zapasową
restore = Przywróć kopię zapasową
about = O grze
page-language = Język
as-the-browser = Automatycznie
options-for = Opcje: { $deck }
deck-name = Nazwa talii
edit-a-copy = Edytuj kopię
make-a-copy = Utwórz kopię
copy-title = { $deck } (kopia)
delete-question = Usunąć talię „{ $deck }” i jej wyniki?
my-words = Moje słowa
my-pictures = Moje obrazki
about-memo = memo { $version } to gra karciana Memory w jednym pliku. Nie wymaga konta ani internetu.
about-storage = Twoje talie są zapisane tylko w tej przeglądarce. Wyczyszczenie jej danych je usuwa, a Safari robi to po tygodniu bez odwiedzin. Zachowaj kopię zapasową.
about-keys = Na klawiaturze strzałki przechodzą między kartami, Enter odkrywa kartę, ? daje podpowiedź, a P włącza pauzę.
about-translations = Języki inne niż angielski przetłumaczył model sztucznej inteligencji.
about-libraries = Biblioteki użyte na tej stronie

deck-animals = Zwierzęta
deck-fruit = Owoce
deck-vehicles = Pojazdy
deck-shapes = Kształty
deck-letters = Litery
deck-generated = Litery
deck-symbols = Symbole
deck-playing-cards = Karty do gry
deck-multiplication = Tabliczka mnożenia
deck-times-tables = Tabliczka mnożenia
deck-spanish = Angielski i hiszpański
deck-capitals = Stolice (ang.)
deck-elements = Pierwiastki (ang.)

who-plays = Kto gra?
no-name = Gość
new-player = Nowe imię
you = Ty
computer = Komputer
choose-game = Rozmiar i gracze
cards-on-board = Karty na planszy
all-cards = Wszystkie ({ $count })
dealt = Karty leżą
face-down = Zakryte
face-up = Odkryte
players = Gracze
alone = Tylko ja
teams = Drużyny
number-of-teams = Liczba drużyn
team = Drużyna { $number }
computer-plays = Poziom komputera
computer-easy = Łatwy
computer-medium = Średni
computer-hard = Trudny
computer-perfect = Bezbłędny
start-over = Od nowa
start-over-question = Zacząć od nowa i usunąć postępy w tej talii?

the-cards = Karty
the-pairs = Pary
level = Poziom { $number }
time = Czas { $time }
hint = Podpowiedź
pause = Pauza
paused = Gra wstrzymana
go-on = Graj dalej
mute = Wycisz
result = Wynik
see-pairs = Zobacz pary
see-board = Zobacz planszę
begin = Odkrywaj po dwie karty i szukaj par.
begin-face-up = Wybierz dwie karty, które do siebie pasują.
resumed = Witaj ponownie!
a-match = Jest para!
no-match = To nie para.
hint-together = { $cards } pasują do siebie.
hint-seen = Odkryj { $cards }. Tę parę już znasz.
hint-new = Odkryj { $cards }. Nie znasz jeszcze żadnej pary.
hint-best = Odkryj { $cards }. To najlepszy ruch.
no-voice = To urządzenie nie ma głosu dla języka: { $languages }.

card = Karta { $number }
card-face-down = zakryta
card-chosen = wybrana
card-missed = nie pasuje
card-matched = dopasowana
card-taken = dopasowana: { $name }
card-hinted = podpowiedź
card-remembered = zapamiętana
a-picture = obrazek: { $text }
a-sound = dźwięk: { $text }
turned-card = { $number } ({ $text })
turned = { $name }: { $cards }.

praise-1 = Udało się!
praise-2 = Świetna robota!
praise-3 = Wspaniale!
you-win = Wygrywasz!
winner = Wygrana: { $name }!
tie = Remis!
seat-score = { $name }: { $count }
new-best = Nowy rekord!
hard-words = Trudne słowa
next-level = Następny poziom
play-again = Jeszcze raz
best-scores = Rekordy
no-scores = Nie ukończono tu jeszcze żadnej gry.
hints-set-no-best = Gra z podpowiedziami nie liczy się do rekordu.
review = Umiejętności i szczęście
review-expected = średnia liczba prób przy bezbłędnej grze
review-lost = przez twoje wybory
review-good-luck = dzięki szczęściu
review-bad-luck = przez pecha
review-made = liczba twoich prób
review-partner = Pasująca karta { $card } była odkryta w próbie { $guess }.
review-known = Karta { $card } była odkryta w próbie { $guess }. Nowa karta powiedziałaby ci więcej.
review-better = Był lepszy ruch.
review-cost = Stracone próby: { $cost }.
download-record = Pobierz do memo review

edit-deck = Edytuj talię
cards-a-game = { $count ->
    [one] { $count } karta w grze
    [few] { $count } karty w grze
    [many] { $count } kart w grze
   *[other] { $count } karty w grze
}
topics = Tematy
deal-topic = Graj z tematem: { $topic }
add-topic = Dodaj temat
topic-name = Nazwa tematu
row-front = Przód { $number }
row-back = Tył { $number }
leave-out = Pomiń
delete-row = Usuń wiersz
earlier-rows = Poprzednie wiersze
later-rows = Następne wiersze
rows-shown = { $first }–{ $last } z { $all }
add-row = Dodaj wiersz
paste-rows = Wklej wiersze
add-files = Dodaj pliki
swap-sides = Zamień strony
deal-twice = Łącz w pary jednakowe karty
undo = Cofnij
choose-media = Wybierz obrazek lub dźwięk
turn-picture = Obróć obrazek
remove-picture = Usuń obrazek
record = Nagraj dźwięk
recording = Nagranie
listen = Posłuchaj
by-ear = Tylko dźwięk
remove-sound = Usuń dźwięk
the-game = Gra
show-clock = Pokazuj zegar
study-first = Pokazuj pary przed każdą grą
front-language = Język przodu
back-language = Język tyłu
no-language = Nie ustawiono
read-fronts = Czytaj przód na głos
read-backs = Czytaj tył na głos
game-language = Język przycisków w tej grze
as-the-player = Język gracza

reading-files = Wczytywanie plików: { $read } z { $all }
how-read = Jak odczytano plik „{ $file }”
layout = Układ
layout-cards = Jedna karta w każdej linii
layout-rows = Kilka kart w każdej linii
layout-pairs = Para w każdej linii
layout-list = Pojedyncze słowa, każde dwa razy
layout-alternating = Para w dwóch liniach
layout-blocks = Para w każdej grupie linii
layout-across = Przód nad tyłem
fronts = Przód
backs = Tył
encoding = Kodowanie
has-header = Pierwszy wiersz zawiera nazwy kolumn
lone-cells-are-topics = Tekst, który stoi sam w wierszu, to temat
other-readings = Można to odczytać inaczej:
offer-pair = Połącz „{ $front }” z „{ $back }”
offer-no-headings = Użyj nagłówków jako wierszy
offer-ignore-case = Ignoruj wielkość liter
offer-mind-case = Rozróżniaj wielkość liter
note-encoding = Sprawdź litery w tekście „{ $text }”. Jeśli są błędne, wybierz inne kodowanie.
note-few-twins = Z samych linii nie udało się utworzyć par.
note-pictures = Nie można użyć obrazków z tego pliku. Zapisz je jako pliki i upuść tutaj.
note-hidden-sheets = Pominięto ukryte arkusze: { $names }.
note-markup = Tekst „{ $text }” został użyty bez zmian.
note-shortened = Teksty skrócone, bo nie mieściły się na karcie: { $count }.
note-shared = „{ $text }” występuje w kilku parach, więc w każdej grze jest tylko jedna z nich.
note-case = Te słowa różnią się tylko wielkością liter: { $words }.
note-look-alike = „{ $one }” i „{ $other }” wyglądają podobnie, ale nie tworzą pary.
unused-lines = { $count ->
    [one] { $count } nieużyta linia
    [few] { $count } nieużyte linie
    [many] { $count } nieużytych linii
   *[other] { $count } nieużytej linii
}
use-line = Dodaj jako wiersz
split-at = Podziel wszystkie według
split-at-typed = Lub wpisz separator
split = Podziel
separator-tab = Tabulator
separator-space = Spacja
double-lines = Użyj każdej dwa razy
delete-lines = Usuń te linie

where-is-class = Gdzie jest twoja klasa?
where-course = Na platformie Moodle, Canvas lub innej
where-messages = W Google Classroom, w poczcie lub na czacie
where-room = W sali, z tabletami
where-paper = Przy stole, z papierowymi kartami
step-save-package = Zapisz pakiet kursu. Nie rozpakowuj go.
step-upload = Na platformie edukacyjnej dodaj aktywność SCORM i prześlij pakiet.
step-scores = Wynik każdego ucznia pojawi się w dzienniku ocen platformy.
step-scan = Pokaż ten kod, aby uczniowie zeskanowali go aparatem.
step-send-link = Skopiuj link i wyślij go klasie.
step-send-file = Zapisz plik gry i wyślij go klasie. Otwiera się w przeglądarce.
step-hand-in = Po grze każdy uczeń naciska „Oddaj” i wysyła ci kod. Wklej kody w sekcji „Wyniki”.
teams-give-no-results = Ta gra jest drużynowa, więc nie daje wyników. Na pracę domową wybierz w edytorze „Tylko ja”.
save-package = Zapisz pakiet kursu
save-game-file = Zapisz plik gry
link = Link
copy-link = Kopiuj link
qr-code = Kod QR linku
too-long-for-code = Ta gra jest za duża na kod QR, ale link działa. Zmieści się przy mniejszej liczbie tematów.
no-link-media = Link nie może zawierać obrazków ani dźwięków.
no-link-local = Ta strona jest plikiem na twoim urządzeniu, więc link do niej nie zadziała u nikogo innego.
no-link-long = Ta gra jest za duża na link. Zmieści się przy mniejszej liczbie tematów.
no-files-on-ipads = Plik gry działa na komputerach, ale nie na iPadach ani iPhone’ach. Dla nich użyj platformy edukacyjnej lub umieść plik na stronie internetowej.
same-deal = To samo rozdanie dla wszystkich
same-deal-note = Przy długiej liście dotyczy to pierwszej planszy. Kolejne zależą od postępów każdego ucznia.

hand-in = Oddaj
your-name = Twoje imię
send-code = Wyślij ten kod nauczycielowi
copy-code = Kopiuj kod
save-code = Zapisz jako plik
class-results = Wyniki
results-of = Wyniki: { $deck }
paste-codes = Wklej tutaj kody uczniów lub upuść ich pliki. Pozostały tekst jest pomijany.
add-codes = Dodaj kody
for-practice = Uczeń może podrobić kod, więc używaj tego do ćwiczeń, a nie do oceniania.
delete-pupil-question = Usunąć wyniki osoby „{ $name }”?
column-pupil = Uczeń
column-day = Data
column-games = Gry
column-time = Czas
column-learned = Opanowane
column-pairs = Pary
column-hard = Trudne słowa
nothing-hard = Żadne słowo nie sprawiło nikomu trudności.
practise-hardest = Utwórz grę z najtrudniejszych słów
hardest-title = { $deck }: najtrudniejsze słowa
save-table = Zapisz jako CSV
codes-added = Odczytane kody: { $count }.
codes-damaged = Te kody są uszkodzone. Poproś o nie ponownie: { $codes }
codes-other-deck = Te kody dotyczą innej talii: { $names }.

the-pages = Strony
printed-in-parts = Ta talia jest drukowana w częściach
pairs-from-to = Pary { $first }–{ $last }
paper = Papier
size-small = Małe
size-medium = Średnie
size-large = Duże
card-size = { $width } × { $height } mm, { $count } na stronie.
card-backs = Rewersy
backs-none = Brak
backs-alike = Jednakowe
backs-by-side = A i B
both-sides = Drukuj dwustronnie, z odwracaniem wzdłuż dłuższej krawędzi.
sets = Komplety
set-marks = Każdy komplet ma własny znak: { $marks }
add-key = Dodaj klucz odpowiedzi
answer-key = Klucz odpowiedzi
print-or-pdf = Drukuj lub zapisz jako PDF

lesson = Lekcja: zadanie z IOI
lesson-calls = Wywołania: { $calls }/{ $limit }
lesson-start = Znajdź 25 par w najwyżej 100 wywołaniach faceup. Strategia pamięta każdą widzianą kartę: takie karty są blade.
lesson-end = Gotowe. Wywołania: { $calls }. Żadna karta nie jest odkrywana więcej niż dwa razy, więc 100 wywołań zawsze wystarcza.
lesson-pair-known = Obie karty z tej pary są już znane, więc ją zbierz.
lesson-partner-known = Ta karta jest już znana i pasuje do pierwszej.
lesson-no-pair = Żadna para nie jest znana, więc odkryj nową kartę.
lesson-no-partner = Karta pasująca do pierwszej nie jest znana, więc odkryj kolejną nową kartę.
lesson-next = Następne wywołanie
lesson-run = Uruchom
lesson-stop = Zatrzymaj
lesson-seed = Ziarno
lesson-another = Inna plansza

not-stored = Ta przeglądarka jest pełna lub nie pozwala nic zapisać. To, co teraz zrobisz, zniknie po zamknięciu strony.
not-reported = Twój wynik nie został wysłany na platformę edukacyjną. Graj dalej, a potem naciśnij „Oddaj”.
file-unopened = Nie można otworzyć pliku { $file }. { $why }
game-unopened = Nie można otworzyć tej gry. { $why }
open-damaged = Dane są uszkodzone lub niepełne. Pobierz je ponownie i skopiuj w całości.
open-too-large = Danych jest więcej niż w jakiejkolwiek grze tworzonej przez memo.
open-newer = Dane pochodzą z nowszej wersji memo. Otwórz je w nowszej wersji tej strony.
open-unknown = Dane wskazują talię lub temat, których memo nie ma.
read-retype = Zamiast tego wpisz lub wklej słowa w pole tekstowe.
read-sound = Nie można użyć dźwięku tego typu. Zapisz go jako MP3 lub WAV.
read-anki = W Anki wyeksportuj „Notatki jako zwykły tekst” i użyj tego pliku.
read-archive = Rozpakuj go i użyj plików ze środka.
read-export = Zapisz lub wyeksportuj go jako xlsx, docx, CSV lub zwykły tekst.
read-password = Zapisz kopię bez hasła.
read-too-large = Plik jest za duży. Podziel go.
read-not-text = Linia { $line } nie jest tekstem. Zapisz plik jako UTF-8.
read-long-label = Linia { $line } jest za długa na kartę. Skróć ją.
read-no-column = Nie ma w nim takiej kolumny.
refused-unreadable = Pominięto pliki uszkodzone lub nieobsługiwane przez tę przeglądarkę: { $files }.
refused-too-large = Pominięto pliki większe niż 40 MB lub 80 megapikseli: { $files }.
refused-too-long = Pominięto nagrania dłuższe niż 10 sekund: { $files }.
refused-no-room = Pominięto, bo talia jest pełna: { $files }.
no-such-deck = Tej talii nie ma na tym urządzeniu. Poproś o link lub plik.
nothing-typed = Najpierw wpisz lub wklej słowa, po jednej parze w linii.
too-many-rows = Niczego nie dodano. Największa liczba wierszy w talii to { $count }.
restored = Talie w kopii zapasowej: { $count }. Wszystkie są już tutaj.
no-pairs = Ta talia nie ma żadnej gotowej pary do gry.
bad-size = Plansza ma parzystą liczbę kart, najwyżej { $count }.
bad-seed = Ziarno musi być liczbą całkowitą.
bad-players = Nadaj każdej drużynie inną nazwę.
copied = Skopiowano.
not-copied = Przeglądarka nie pozwoliła na kopiowanie. Zaznacz tekst i skopiuj go ręcznie.
not-printed = Drukowanie jest tu zablokowane. Otwórz tę stronę w osobnej karcie przeglądarki.
saved-in-frame = Jeśli plik się nie zapisał, blokuje to ta witryna. Otwórz tę stronę w osobnej karcie przeglądarki.
no-microphone = Nie można użyć mikrofonu. Zezwól na to w ustawieniach przeglądarki lub wybierz plik dźwiękowy.
