# German. Model-translated.

language-name = Deutsch
direction = ltr
number-thousands = {"."}
number-decimal = {","}
number = { $number }
list-comma = {", "}
list-and = {" und "}
list-more = { $count ->
    [one] { $count } weiteres
   *[other] { $count } weitere
}

cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
pairs = { $count ->
    [one] { $count } Paar
   *[other] { $count } Paare
}
guesses = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
games = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
lines = { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
}
pages = { $count ->
    [one] { $count } Seite
   *[other] { $count } Seiten
}
pupils = { $count ->
    [one] { $count } Kind
   *[other] { $count } Kinder
}
stars-won = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
learned = { $count ->
    [one] { $learned } von { $count } Paar gelernt
   *[other] { $learned } von { $count } Paaren gelernt
}

home = Startseite
back = Zurück
ok = OK
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden
play = Spielen
edit = Bearbeiten
share = Teilen
delete = Löschen
print = Drucken
untitled = Ohne Titel
crashed = Etwas ist schiefgegangen. Alles ist gespeichert. Zum Weitermachen bitte die Seite neu laden.

tagline = Karten umdrehen. Paare finden. Wörter lernen.
this-game = Dieses Spiel spielen
my-decks = Meine Stapel
picture-decks = Bilder
more-decks = Buchstaben, Zahlen und Wörter
make-your-own = Selbst erstellen
choose-files = Dateien wählen oder hier ablegen
kinds-of-file = Excel, Word, CSV, Anki, Text, Bilder oder Töne
type-pairs = Ein Paar pro Zeile eingeben oder einfügen
typed-example =
    Katze - cat
    Hund - dog
    Vogel - bird
use-words = Wörter verwenden
stays-here = Nichts, was Sie hier eingeben, verlässt dieses Gerät.
back-up = Meine Stapel sichern
restore = Sicherung laden
about = Info
page-language = Sprache
as-the-browser = Automatisch
options-for = Optionen für { $deck }
deck-name = Name des Stapels
edit-a-copy = Kopie bearbeiten
make-a-copy = Kopie erstellen
copy-title = { $deck } (Kopie)
delete-question = „{ $deck }“ samt Ergebnissen löschen?
my-words = Meine Wörter
my-pictures = Meine Bilder
about-memo = memo { $version } ist das Kartenspiel Memory in einer einzigen Datei. Es braucht weder Konto noch Internet.
about-storage = Ihre Stapel sind nur in diesem Browser gespeichert. Wer die Browserdaten löscht, löscht auch sie, und Safari tut das nach einer Woche ohne Besuch. Legen Sie eine Sicherung an.
about-keys = Mit der Tastatur: Die Pfeiltasten wechseln die Karte, die Eingabetaste dreht sie um, ? gibt einen Tipp und P pausiert.
about-translations = Alle Sprachen außer Englisch wurden von einem KI-Modell übersetzt.
about-libraries = Die Programmbibliotheken dieser Seite

deck-animals = Tiere
deck-fruit = Obst
deck-vehicles = Fahrzeuge
deck-shapes = Formen
deck-letters = Buchstaben
deck-generated = Buchstaben
deck-symbols = Symbole
deck-playing-cards = Spielkarten
deck-multiplication = Einmaleins
deck-times-tables = Einmaleins
deck-spanish = Englisch und Spanisch
deck-capitals = Hauptstädte (Englisch)
deck-elements = Elemente (Englisch)

who-plays = Wer spielt?
no-name = Gast
new-player = Neuer Name
you = Du
computer = Computer
choose-game = Größe und Spieler
cards-on-board = Karten auf dem Spielfeld
all-cards = Alle { $count }
dealt = Die Karten liegen
face-down = Verdeckt
face-up = Offen
players = Spieler
alone = Allein
teams = Teams
number-of-teams = Anzahl der Teams
team = Team { $number }
computer-plays = Schwierigkeit
computer-easy = Leicht
computer-medium = Mittel
computer-hard = Schwer
computer-perfect = Perfekt
start-over = Neu anfangen
start-over-question = Neu anfangen und den Lernstand in diesem Stapel löschen?

the-cards = Karten
the-pairs = Die Paare
level = Stufe { $number }
time = Zeit { $time }
hint = Tipp
pause = Pause
paused = Pausiert
go-on = Weiter
mute = Ton aus
result = Ergebnis
see-pairs = Paare ansehen
see-board = Spielfeld ansehen
begin = Dreh zwei Karten um und finde die Paare.
begin-face-up = Wähle zwei Karten, die zusammengehören.
resumed = Schön, dass du wieder da bist.
a-match = Ein Paar!
no-match = Kein Paar.
hint-together = { $cards } gehören zusammen.
hint-seen = Dreh { $cards } um. Dieses Paar hast du schon gesehen.
hint-new = Dreh { $cards } um. Noch ist kein Paar bekannt.
hint-best = Dreh { $cards } um. Das ist der beste Zug.
no-voice = Dieses Gerät hat keine Stimme für { $languages }.

card = Karte { $number }
card-face-down = verdeckt
card-chosen = gewählt
card-missed = kein Paar
card-matched = Paar gefunden
card-taken = Paar gefunden: { $name }
card-hinted = Tipp
card-remembered = gemerkt
a-picture = Bild: { $text }
a-sound = Ton: { $text }
turned-card = { $number } ({ $text })
turned = { $name }: { $cards }.

praise-1 = Geschafft!
praise-2 = Gut gemacht!
praise-3 = Großartig!
you-win = Du hast gewonnen!
winner = Sieg für { $name }!
tie = Unentschieden!
seat-score = { $name }: { $count }
new-best = Neuer Rekord!
hard-words = Schwierige Wörter
next-level = Nächste Stufe
play-again = Noch mal
best-scores = Rekorde
no-scores = Hier wurde noch kein Spiel beendet.
hints-set-no-best = Ein Spiel mit Tipps zählt nicht als Rekord.
review = Können und Glück
review-expected = Versuche im Schnitt bei perfektem Spiel
review-lost = durch deine Entscheidungen
review-good-luck = durch Glück
review-bad-luck = durch Pech
review-made = deine Versuche
review-partner = Die passende Karte { $card } hast du bei Versuch { $guess } gesehen.
review-known = Karte { $card } hast du bei Versuch { $guess } gesehen. Eine neue Karte hätte dir mehr verraten.
review-better = Es gab einen besseren Zug.
review-cost = Verlorene Versuche: { $cost }.
download-record = Für memo review herunterladen

edit-deck = Stapel bearbeiten
cards-a-game = { $count ->
    [one] { $count } Karte pro Spiel
   *[other] { $count } Karten pro Spiel
}
topics = Themen
deal-topic = Mit { $topic } spielen
add-topic = Thema hinzufügen
topic-name = Name des Themas
row-front = Vorderseite { $number }
row-back = Rückseite { $number }
leave-out = Auslassen
delete-row = Zeile löschen
earlier-rows = Vorige Zeilen
later-rows = Nächste Zeilen
rows-shown = { $first }–{ $last } von { $all }
add-row = Neue Zeile
paste-rows = Zeilen einfügen
add-files = Dateien hinzufügen
swap-sides = Seiten tauschen
deal-twice = Paare aus zwei gleichen Karten
undo = Rückgängig
choose-media = Bild oder Ton wählen
turn-picture = Bild drehen
remove-picture = Bild entfernen
record = Ton aufnehmen
recording = Aufnahme
listen = Anhören
by-ear = Nur Ton
remove-sound = Ton entfernen
the-game = Das Spiel
show-clock = Uhr anzeigen
study-first = Paare vor jedem Spiel zeigen
front-language = Sprache der Vorderseiten
back-language = Sprache der Rückseiten
no-language = Nicht festgelegt
read-fronts = Vorderseiten vorlesen
read-backs = Rückseiten vorlesen
game-language = Sprache der Schaltflächen in diesem Spiel
as-the-player = Sprache der Spielenden

reading-files = Dateien werden gelesen: { $read } von { $all }
how-read = So wurde „{ $file }“ gelesen
layout = Aufbau
layout-cards = Eine Karte pro Zeile
layout-rows = Mehrere Karten pro Zeile
layout-pairs = Ein Paar pro Zeile
layout-list = Einzelne Wörter, jedes doppelt
layout-alternating = Ein Paar auf zwei Zeilen
layout-blocks = Ein Paar pro Zeilengruppe
layout-across = Vorderseiten über den Rückseiten
fronts = Vorderseiten
backs = Rückseiten
encoding = Zeichenkodierung
has-header = Die erste Zeile enthält die Spaltennamen
lone-cells-are-topics = Was allein in einer Zeile steht, ist ein Thema
other-readings = Es lässt sich auch anders lesen:
offer-pair = „{ $front }“ und „{ $back }“ als Paar
offer-no-headings = Überschriften als Zeilen verwenden
offer-ignore-case = Großschreibung ignorieren
offer-mind-case = Großschreibung beachten
note-encoding = Prüfen Sie die Buchstaben in „{ $text }“. Sind sie falsch, wählen Sie eine andere Zeichenkodierung.
note-few-twins = Aus den Zeilen allein ließen sich keine Paare bilden.
note-pictures = Die Bilder in dieser Datei lassen sich nicht verwenden. Speichern Sie sie als Dateien und legen Sie diese hier ab.
note-hidden-sheets = Ausgeblendete Tabellenblätter wurden ausgelassen: { $names }.
note-markup = „{ $text }“ wird unverändert übernommen.
note-shortened = Texte, die für eine Karte zu lang waren und gekürzt wurden: { $count }.
note-shared = „{ $text }“ kommt in mehreren Paaren vor. Jedes Spiel enthält daher nur eines davon.
note-case = Diese unterscheiden sich nur in der Großschreibung: { $words }.
note-look-alike = „{ $one }“ und „{ $other }“ sehen ähnlich aus, sind aber kein Paar.
unused-lines = { $count ->
    [one] { $count } Zeile wird nicht verwendet
   *[other] { $count } Zeilen werden nicht verwendet
}
use-line = Übernehmen
split-at = Alle trennen bei
split-at-typed = Oder Trennzeichen eingeben
split = Trennen
separator-tab = Tabulator
separator-space = Leerzeichen
double-lines = Jede doppelt verwenden
delete-lines = Diese Zeilen löschen

where-is-class = Wo ist Ihre Klasse?
where-course = Auf Moodle, Canvas oder einer anderen Lernplattform
where-messages = In Google Classroom, per E-Mail oder im Chat
where-room = Im Klassenraum, mit Tablets
where-paper = Am Tisch, mit Papier
step-save-package = Speichern Sie das Lernpaket. Entpacken Sie es nicht.
step-upload = Legen Sie auf Ihrer Lernplattform eine SCORM-Aktivität an und laden Sie das Paket hoch.
step-scores = Die Punktzahl jedes Kindes erscheint in den Bewertungen der Plattform.
step-scan = Zeigen Sie diesen Code und lassen Sie ihn von den Kindern mit der Kamera scannen.
step-send-link = Kopieren Sie den Link und senden Sie ihn an die Klasse.
step-send-file = Speichern Sie die Spieldatei und senden Sie sie an die Klasse. Sie öffnet sich im Browser.
step-hand-in = Nach dem Spielen drückt jedes Kind auf „Abgeben“ und sendet Ihnen einen Code. Fügen Sie die Codes unter „Ergebnisse“ ein.
teams-give-no-results = Dieses Spiel ist auf Teams eingestellt und liefert daher keine Ergebnisse. Wählen Sie für Hausaufgaben beim Bearbeiten „Allein“.
save-package = Lernpaket speichern
save-game-file = Spieldatei speichern
link = Link
copy-link = Link kopieren
qr-code = QR-Code des Links
too-long-for-code = Dieses Spiel ist zu groß für einen QR-Code, aber der Link funktioniert. Mit weniger Themen würde es passen.
no-link-media = Ein Link kann keine Bilder oder Töne enthalten.
no-link-local = Diese Seite ist eine Datei auf Ihrem Gerät. Ein Link darauf würde bei anderen nicht funktionieren.
no-link-long = Dieses Spiel ist zu groß für einen Link. Mit weniger Themen würde es passen.
no-files-on-ipads = Eine Spieldatei funktioniert auf Computern, aber nicht auf iPads oder iPhones. Nutzen Sie dafür eine Lernplattform oder stellen Sie die Datei auf eine Website.
same-deal = Karten für alle gleich verteilen
same-deal-note = Bei einer langen Liste gilt das für das erste Spielfeld. Die weiteren richten sich nach dem Lernstand des Kindes.

hand-in = Abgeben
your-name = Dein Name
send-code = Schick diesen Code an deine Lehrkraft
copy-code = Code kopieren
save-code = Als Datei speichern
class-results = Ergebnisse
results-of = Ergebnisse: { $deck }
paste-codes = Fügen Sie hier die Codes der Kinder ein oder legen Sie ihre Dateien ab. Anderer Text wird ignoriert.
add-codes = Codes hinzufügen
for-practice = Codes lassen sich fälschen. Nutzen Sie sie daher zum Üben und nicht für Noten.
delete-pupil-question = Die Ergebnisse von { $name } löschen?
column-pupil = Name
column-day = Datum
column-games = Spiele
column-time = Zeit
column-learned = Gelernt
column-pairs = Paare
column-hard = Schwierige Wörter
nothing-hard = Niemand fand ein Wort schwierig.
practise-hardest = Spiel aus den schwierigsten Wörtern
hardest-title = { $deck }: schwierigste Wörter
save-table = Als CSV speichern
codes-added = Gelesene Codes: { $count }.
codes-damaged = Diese Codes sind beschädigt. Fordern Sie sie erneut an: { $codes }
codes-other-deck = Diese Codes gehören zu einem anderen Stapel: { $names }.

the-pages = Die Seiten
printed-in-parts = Dieser Stapel wird in Teilen gedruckt
pairs-from-to = Paare { $first }–{ $last }
paper = Papier
size-small = Klein
size-medium = Mittel
size-large = Groß
card-size = { $width } × { $height } mm, { $count } pro Seite.
card-backs = Rückseiten
backs-none = Keine
backs-alike = Alle gleich
backs-by-side = A und B
both-sides = Beidseitig drucken und an der langen Kante wenden.
sets = Sätze
set-marks = Jeder Satz hat sein eigenes Zeichen: { $marks }
add-key = Lösungsblatt hinzufügen
answer-key = Lösungsblatt
print-or-pdf = Drucken oder als PDF speichern

lesson = Lektion: die IOI-Aufgabe
lesson-calls = Aufrufe: { $calls }/{ $limit }
lesson-start = Finde 25 Paare mit höchstens 100 Aufrufen von faceup. Die Strategie merkt sich jede gesehene Karte: Diese erscheinen blass.
lesson-end = Fertig. Aufrufe: { $calls }. Keine Karte wird öfter als zweimal umgedreht, also reichen 100 Aufrufe immer.
lesson-pair-known = Beide Karten dieses Paars sind bekannt, also nimm es.
lesson-partner-known = Diese Karte ist bekannt und passt zur ersten.
lesson-no-pair = Kein Paar ist bekannt, also sieh dir eine neue Karte an.
lesson-no-partner = Das Gegenstück zur ersten Karte ist nicht bekannt, also sieh dir noch eine neue Karte an.
lesson-next = Nächster Aufruf
lesson-run = Start
lesson-stop = Stopp
lesson-seed = Startwert
lesson-another = Neues Spielfeld

not-stored = Dieser Browser ist voll oder erlaubt kein Speichern. Alles Neue geht beim Schließen der Seite verloren.
not-reported = Deine Punktzahl wurde nicht an die Lernplattform gesendet. Spiel weiter und drück dann auf „Abgeben“.
file-unopened = { $file } lässt sich nicht öffnen. { $why }
game-unopened = Dieses Spiel lässt sich nicht öffnen. { $why }
open-damaged = Es ist beschädigt oder unvollständig. Bitte neu besorgen und vollständig kopieren.
open-too-large = Es ist größer als jedes Spiel, das memo erstellt.
open-newer = Es stammt aus einem neueren memo. Bitte in einer neueren Version dieser Seite öffnen.
open-unknown = Es nennt einen Stapel oder ein Thema, das memo nicht kennt.
read-retype = Geben Sie die Wörter stattdessen in das Feld ein oder fügen Sie sie dort ein.
read-sound = Dieses Tonformat lässt sich nicht verwenden. Speichern Sie den Ton als MP3 oder WAV.
read-anki = Exportieren Sie in Anki „Notizen als Text“ und verwenden Sie diese Datei.
read-archive = Entpacken Sie das Archiv und verwenden Sie die Dateien darin.
read-export = Speichern oder exportieren Sie die Datei als xlsx, docx, CSV oder reinen Text.
read-password = Speichern Sie eine Kopie ohne Passwort.
read-too-large = Die Datei ist zu groß. Teilen Sie sie auf.
read-not-text = Zeile { $line } ist kein Text. Speichern Sie die Datei als UTF-8.
read-long-label = Zeile { $line } ist zu lang für eine Karte. Kürzen Sie sie.
read-no-column = Diese Spalte gibt es darin nicht.
refused-unreadable = Ausgelassen, da beschädigt oder für diesen Browser nicht lesbar: { $files }.
refused-too-large = Ausgelassen, da größer als 40 MB oder 80 Megapixel: { $files }.
refused-too-long = Ausgelassen, da länger als 10 Sekunden: { $files }.
refused-no-room = Ausgelassen, da der Stapel voll ist: { $files }.
no-such-deck = Dieser Stapel ist nicht auf diesem Gerät. Bitte nach dem Link oder der Datei fragen.
nothing-typed = Geben Sie zuerst Wörter ein oder fügen Sie welche ein, ein Paar pro Zeile.
too-many-rows = Nichts wurde hinzugefügt. Ein Stapel hat höchstens { $count } Zeilen.
restored = Stapel in der Sicherung: { $count }. Jetzt sind alle hier.
no-pairs = Dieser Stapel hat kein fertiges Paar zum Spielen.
bad-size = Ein Spielfeld hat eine gerade Anzahl Karten, höchstens { $count }.
bad-seed = Der Startwert muss eine ganze Zahl sein.
bad-players = Jedes Team braucht einen eigenen Namen.
copied = Kopiert.
not-copied = Dieser Browser hat das Kopieren nicht erlaubt. Bitte den Text markieren und selbst kopieren.
not-printed = Drucken ist hier gesperrt. Öffnen Sie diese Seite in einem eigenen Tab.
saved-in-frame = Falls keine Datei gespeichert wurde, verhindert diese Website das. Bitte diese Seite in einem eigenen Tab öffnen.
no-microphone = Das Mikrofon ist nicht verfügbar. Erlauben Sie es in den Browsereinstellungen oder wählen Sie eine Tondatei.
