# The page in English. To add a language, copy this file to its tag, such as `sv.ftl`, and translate
# what follows each `=`. Keep every message, and every `$name` in it. `{ $count -> … }` chooses a
# plural form: use the forms that your language has (zero, one, two, few, many, other).

## The language itself

language-name = English
# `ltr` or `rtl`.
direction = ltr
number-thousands = ,
number-decimal = .
number = { $number }
# These join the items of a list, and the second joins the last two.
list-comma = {", "}
list-and = {" and "}
list-more = { $count } more

## Counts

cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
pairs = { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
}
# A guess is a go: two cards turned.
guesses = { $count ->
    [one] { $count } guess
   *[other] { $count } guesses
}
games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}
pupils = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
}
stars-won = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
learned = { $count ->
    [one] { $learned } of { $count } pair learned
   *[other] { $learned } of { $count } pairs learned
}

## Everywhere

home = Home
back = Back
ok = OK
cancel = Cancel
close = Close
dismiss = Dismiss
play = Play
edit = Edit
share = Share
delete = Delete
print = Print
untitled = No title
crashed = Something went wrong. Your work is stored. Reload the page to go on.

## The first screen

tagline = Turn the cards. Find the pairs. Learn the words.
this-game = Play this game
my-decks = My decks
picture-decks = Pictures
more-decks = Letters, numbers and words
make-your-own = Make your own
choose-files = Choose files, or drop them here
kinds-of-file = Excel, Word, CSV, Anki, text, pictures or sounds
type-pairs = Type or paste a pair on each line
# Use words of your language, with their English.
typed-example =
    cat - gato
    dog - perro
    bird - pájaro
use-words = Use these words
stays-here = Nothing that you put here leaves this device.
back-up = Back up my decks
restore = Restore a backup
about = About
page-language = Language
as-the-browser = Automatic
options-for = Options for { $deck }
deck-name = Name of the deck
edit-a-copy = Edit a copy
make-a-copy = Make a copy
copy-title = { $deck } (copy)
delete-question = Delete “{ $deck }” and its results?
my-words = My words
my-pictures = My pictures
about-memo = memo { $version } is the card game Memory in one file. It needs no account and no network.
about-storage = Your decks are stored in this browser only. Clearing its data deletes them, and Safari does so after a week without a visit. Keep a backup.
about-keys = With a keyboard, the arrows move between cards, Enter turns one, ? gives a hint and P pauses.
about-translations = Languages other than English are model-translated.
about-libraries = The libraries in this page

## The built-in decks

deck-animals = Animals
deck-fruit = Fruit
deck-vehicles = Vehicles
deck-shapes = Shapes
deck-letters = Letters
deck-generated = Letters
deck-symbols = Symbols
deck-playing-cards = Playing cards
deck-multiplication = Times tables
deck-times-tables = Times tables
# The cards of these three are in English.
deck-spanish = English and Spanish
deck-capitals = Capitals
deck-elements = Chemical elements

## Players, and what they choose

who-plays = Who is playing?
no-name = Guest
new-player = A new name
you = You
computer = Computer
choose-game = Size and players
cards-on-board = Cards on the board
all-cards = All { $count }
dealt = Cards lie
face-down = Face down
face-up = Face up
players = Players
alone = Alone
teams = Teams
number-of-teams = Number of teams
team = Team { $number }
computer-plays = The computer is
computer-easy = Easy
computer-medium = Medium
computer-hard = Hard
computer-perfect = Perfect
start-over = Start over
start-over-question = Start over, and forget what is learned in this deck?

## The board

the-cards = Cards
the-pairs = The pairs
level = Level { $number }
time = Time { $time }
hint = Hint
pause = Pause
paused = Paused
go-on = Go on
mute = Mute
result = Result
see-pairs = See the pairs
see-board = See the board
begin = Turn two cards, and find the pairs.
begin-face-up = Pick two cards that go together.
resumed = Welcome back.
a-match = A match!
no-match = No match.
# `$cards` is one number or two, such as `3 and 7`.
hint-together = { $cards } go together.
hint-seen = Turn { $cards }. You have seen this pair.
hint-new = Turn { $cards }. No pair is known yet.
hint-best = Turn { $cards }. That is the best move.
no-voice = This device has no voice for { $languages }.

## For screen readers

card = Card { $number }
card-face-down = face down
card-chosen = chosen
card-missed = no match
card-matched = matched
card-taken = matched by { $name }
card-hinted = hint
card-remembered = remembered
a-picture = picture: { $text }
a-sound = sound: { $text }
turned-card = { $number } ({ $text })
turned = { $name }: { $cards }.

## The end of a game

praise-1 = You did it!
praise-2 = Great job!
praise-3 = Amazing!
you-win = You win!
# The name may be one child's or a team's, such as `Lions`, so no word may have to agree with it.
winner = A win for { $name }!
tie = It is a tie!
seat-score = { $name }: { $count }
new-best = A new best!
hard-words = Hard words
next-level = Next level
play-again = Play again
best-scores = Best scores
no-scores = No game has been finished here yet.
hints-set-no-best = A game with hints sets no best.
review = Skill and luck
review-expected = guesses for perfect play, on average
review-lost = through your choices
review-good-luck = through good luck
review-bad-luck = through bad luck
review-made = guesses that you made
review-partner = You saw its match, card { $card }, on guess { $guess }.
review-known = You saw card { $card } on guess { $guess }. A new card would have told you more.
review-better = There was a better move.
review-cost = Guesses lost: { $cost }.
download-record = Download for memo review

## The editor

edit-deck = Edit the deck
cards-a-game = { $count ->
    [one] { $count } card in a game
   *[other] { $count } cards in a game
}
topics = Topics
deal-topic = Play with { $topic }
add-topic = Add a topic
topic-name = Name of the topic
row-front = Front { $number }
row-back = Back { $number }
leave-out = Leave out
delete-row = Delete the row
earlier-rows = Earlier rows
later-rows = Later rows
rows-shown = { $first }–{ $last } of { $all }
add-row = Add a row
paste-rows = Paste rows
add-files = Add files
swap-sides = Swap the sides
deal-twice = Match each card with its twin
undo = Undo
choose-media = Choose a picture or a sound
turn-picture = Turn the picture
remove-picture = Remove the picture
record = Record a sound
# What a recording is called where its side has no text.
recording = Recording
listen = Listen
by-ear = Sound only
remove-sound = Remove the sound
the-game = The game
show-clock = Show the clock
study-first = Show the pairs before each game
front-language = Language of the fronts
back-language = Language of the backs
no-language = Not set
read-fronts = Read the fronts aloud
read-backs = Read the backs aloud
game-language = Language of the buttons in this game
as-the-player = The player’s own

## Reading a file

reading-files = Reading files: { $read } of { $all }
how-read = How “{ $file }” was read
layout = Layout
layout-cards = One card on each line
layout-rows = Several cards on each line
layout-pairs = A pair on each line
layout-list = Single words, each used twice
layout-alternating = A pair on two lines
layout-blocks = A pair in each group of lines
layout-across = Fronts above their backs
fronts = Fronts
backs = Backs
encoding = Encoding
has-header = The first row names the columns
lone-cells-are-topics = A word or phrase alone in its row is a topic
other-readings = It can be read another way:
offer-pair = Pair “{ $front }” with “{ $back }”
offer-no-headings = Use the headings as rows
offer-ignore-case = Ignore capitals
offer-mind-case = Keep capitals apart
note-encoding = Check the letters in “{ $text }”. If they are wrong, choose another encoding.
note-few-twins = The lines could not be made into pairs by themselves.
note-pictures = The pictures inside this file cannot be used. Save them as files, and drop them here.
note-hidden-sheets = Hidden sheets were left out: { $names }.
note-markup = “{ $text }” is used as it is written.
note-shortened = Texts that were too long for a card, and were cut short: { $count }.
note-shared = “{ $text }” is in more than one pair, so each game has only one of them.
note-case = These differ only in capitals: { $words }.
note-look-alike = “{ $one }” and “{ $other }” look alike, but do not match.
unused-lines = { $count ->
    [one] { $count } line is not used
   *[other] { $count } lines are not used
}
use-line = Make it a row
split-at = Split them all at
split-at-typed = Or type what to split at
split = Split
separator-tab = Tab
separator-space = Space
double-lines = Use each twice
delete-lines = Delete these lines

## Sharing

where-is-class = Where is your class?
where-course = On Moodle, Canvas or another course site
where-messages = On Google Classroom, email or chat
where-room = In the room, with tablets
where-paper = At the table, with paper
step-save-package = Save the course package. Do not unzip it.
step-upload = On your course site, add a SCORM activity, and upload the package.
step-scores = Each pupil’s score appears in the site’s gradebook.
step-scan = Show this code, and let the pupils scan it with their cameras.
step-send-link = Copy the link, and send it to the class.
step-send-file = Save the game file, and send it to the class. It opens in a browser.
step-hand-in = After playing, each pupil presses “Hand in” and sends you a code. Paste the codes under “Results”.
teams-give-no-results = This game is set to teams, so it gives no results. For homework, choose “Alone” in the editor.
save-package = Save course package
save-game-file = Save game file
link = Link
copy-link = Copy the link
qr-code = QR code of the link
too-long-for-code = This game is too long for a QR code, but the link works. Fewer topics would fit.
no-link-media = A link cannot hold pictures or sounds.
no-link-local = This page is a file on your device, so a link to it would not work for anyone else.
no-link-long = This game is too long for a link. Fewer topics would fit.
no-files-on-ipads = A game file works on computers, but not on iPads or iPhones. For those, use a course site, or put the file on a web site.
same-deal = Give everyone the same deal
same-deal-note = In a long list this covers the first board. Later boards follow what each pupil has learned.

## Homework

hand-in = Hand in
your-name = Your name
send-code = Send this code to your teacher
copy-code = Copy the code
save-code = Save as a file
class-results = Results
results-of = Results: { $deck }
paste-codes = Paste the pupils’ codes here, or drop their files. Other text is ignored.
add-codes = Add the codes
for-practice = A pupil could forge a code, so use this for practice and not for marks.
delete-pupil-question = Delete the results of { $name }?
column-pupil = Pupil
column-day = Date
column-games = Games
column-time = Time
column-learned = Learned
column-pairs = Pairs
column-hard = Hard words
nothing-hard = Nobody found a word hard.
practise-hardest = Make a game of the hardest words
hardest-title = { $deck }: hardest words
save-table = Save as CSV
codes-added = Codes read: { $count }.
codes-damaged = These codes are damaged. Ask for them again: { $codes }
codes-other-deck = These codes are for another deck: { $names }.

## Printing

the-pages = The pages
printed-in-parts = This deck is printed in parts
pairs-from-to = Pairs { $first }–{ $last }
paper = Paper
size-small = Small
size-medium = Medium
size-large = Large
card-size = { $width } × { $height } mm, { $count } on a page.
card-backs = Backs
backs-none = None
backs-alike = All alike
backs-by-side = A and B
both-sides = Print on both sides, and flip on the long edge.
sets = Sets
set-marks = Each set has its own mark: { $marks }
add-key = Add an answer key
answer-key = Answer key
print-or-pdf = Print or save as PDF

## The lesson, for contest programmers

lesson = Lesson: the IOI task
lesson-calls = Calls: { $calls }/{ $limit }
lesson-start = Find 25 pairs in at most 100 calls of faceup. The strategy remembers every card that it has seen: those show faintly.
lesson-end = Done. Calls: { $calls }. No card is turned more than twice, so 100 calls are always enough.
lesson-pair-known = Both cards of this pair have been seen, so take it.
lesson-partner-known = This card has been seen, and it matches the first.
lesson-no-pair = No pair is known, so look at a new card.
lesson-no-partner = The first card’s partner has not been seen, so look at another new card.
lesson-next = Next call
lesson-run = Run
lesson-stop = Stop
# The number that fixes the deal.
lesson-seed = Seed
lesson-another = Another board

## What went wrong, or right

not-stored = This browser is full or refuses to store anything. What you do now is lost when the page closes.
not-reported = Your score was not sent to the course site. Play on, and then press “Hand in”.
file-unopened = { $file } cannot be opened. { $why }
game-unopened = This game cannot be opened. { $why }
open-damaged = It is damaged or incomplete. Get it again, and copy all of it.
open-too-large = It is larger than any game that memo makes.
open-newer = It was made by a newer memo. Open it in a newer copy of this page.
open-unknown = It names a deck or a topic that memo does not have.
read-retype = Type or paste its words into the box instead.
read-sound = This kind of sound cannot be used. Save it as MP3 or WAV.
read-anki = In Anki, export “Notes in Plain Text”, and use that file.
read-archive = Unzip it, and use the files inside.
read-export = Save or export it as xlsx, docx, CSV or plain text.
read-password = Save a copy without its password.
read-too-large = It is too large. Split it up.
read-not-text = Line { $line } is not text. Save the file as UTF-8.
read-long-label = Line { $line } is too long for a card. Shorten it.
read-no-column = It has no such column.
refused-unreadable = Left out, as damaged or of a kind that this browser cannot open: { $files }.
refused-too-large = Left out, as larger than 40 MB or 80 megapixels: { $files }.
refused-too-long = Left out, as longer than 10 seconds: { $files }.
refused-no-room = Left out, as the deck is full: { $files }.
no-such-deck = That deck is not on this device. Ask for its link or its file.
nothing-typed = Type or paste some words first, with a pair on each line.
too-many-rows = Nothing was added. The most rows in a deck is { $count }.
restored = Decks in the backup: { $count }. They are all here now.
no-pairs = This deck has no finished pair to play with.
bad-size = A board has an even number of cards, up to { $count }.
bad-seed = A seed is a whole number.
bad-players = Give each team a name of its own.
copied = Copied.
not-copied = This browser did not allow copying. Select the text, and copy it by hand.
not-printed = Printing is blocked here. Open this page in a tab of its own.
saved-in-frame = If no file was saved, this site blocks it. Open this page in a tab of its own.
no-microphone = The microphone cannot be used. Allow it in the browser’s settings, or choose a sound file.
