# Italian. Model-translated.

language-name = Italiano
direction = ltr
number-thousands = {"."}
number-decimal = {","}
number = { $number }
list-comma = {", "}
list-and = {" e "}
list-more = { $count ->
    [one] un altro
   *[other] altri { $count }
}

cards = { $count ->
    [one] { $count } carta
   *[other] { $count } carte
}
pairs = { $count ->
    [one] { $count } coppia
   *[other] { $count } coppie
}
guesses = { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}
games = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
wins = { $count ->
    [one] { $count } vittoria
   *[other] { $count } vittorie
}
lines = { $count ->
    [one] { $count } riga
   *[other] { $count } righe
}
pages = { $count ->
    [one] { $count } pagina
   *[other] { $count } pagine
}
pupils = { $count ->
    [one] { $count } alunno
   *[other] { $count } alunni
}
stars-won = { $count ->
    [one] { $count } stella
   *[other] { $count } stelle
}
learned = { $learned ->
    [one] { $learned } coppia imparata su { $count }
   *[other] { $learned } coppie imparate su { $count }
}

home = Inizio
back = Indietro
ok = OK
cancel = Annulla
close = Chiudi
dismiss = Nascondi
play = Gioca
edit = Modifica
share = Condividi
delete = Elimina
print = Stampa
untitled = Senza titolo
crashed = Qualcosa è andato storto. Il tuo lavoro è salvato. Ricarica la pagina per continuare.

tagline = Gira le carte. Trova le coppie. Impara le parole.
this-game = Gioca a questo gioco
my-decks = I miei mazzi
picture-decks = Immagini
more-decks = Lettere, numeri e parole
make-your-own = Crea il tuo mazzo
choose-files = Scegli i file o trascinali qui
kinds-of-file = Excel, Word, CSV, Anki, testo, immagini o suoni
type-pairs = Scrivi o incolla una coppia per riga
typed-example =
    gatto - cat
    cane - dog
    uccello - bird
use-words = Usa queste parole
stays-here = Nulla di ciò che metti qui lascia questo dispositivo.
back-up = Crea copia di sicurezza
restore = Ripristina copia di sicurezza
about = Informazioni
page-language = Lingua
as-the-browser = Automatica
options-for = Opzioni per { $deck }
deck-name = Nome del mazzo
edit-a-copy = Modifica una copia
make-a-copy = Crea una copia
copy-title = { $deck } (copia)
delete-question = Eliminare «{ $deck }» e i suoi risultati?
my-words = Le mie parole
my-pictures = Le mie immagini
about-memo = memo { $version } è il gioco di carte Memory in un solo file. Non servono né un account né la rete.
about-storage = I tuoi mazzi sono salvati solo in questo browser. Se ne cancelli i dati vengono eliminati, e Safari lo fa dopo una settimana senza visite. Tieni una copia di sicurezza.
about-keys = Con la tastiera, le frecce passano da una carta all’altra, Invio ne gira una, ? dà un aiuto e P mette in pausa.
about-translations = Le lingue diverse dall’inglese sono tradotte da un modello di IA.
about-libraries = Le librerie di questa pagina

deck-animals = Animali
deck-fruit = Frutta
deck-vehicles = Veicoli
deck-shapes = Forme
deck-letters = Lettere
deck-generated = Lettere
deck-symbols = Simboli
deck-playing-cards = Carte da gioco
deck-multiplication = Tabelline
deck-times-tables = Tabelline
deck-spanish = Inglese e spagnolo
deck-capitals = Capitali (in inglese)
deck-elements = Elementi (in inglese)

who-plays = Chi gioca?
no-name = Ospite
new-player = Un nuovo nome
you = Tu
computer = Computer
choose-game = Carte e giocatori
cards-on-board = Carte sul tavolo
all-cards = Tutte ({ $count })
dealt = Le carte sono
face-down = Coperte
face-up = Scoperte
players = Giocatori
alone = Solo io
teams = Squadre
number-of-teams = Numero di squadre
team = Squadra { $number }
computer-plays = Livello del computer
computer-easy = Facile
computer-medium = Medio
computer-hard = Difficile
computer-perfect = Perfetto
start-over = Ricomincia
start-over-question = Vuoi ricominciare e azzerare quello che hai imparato in questo mazzo?

the-cards = Carte
the-pairs = Le coppie
level = Livello { $number }
time = Tempo { $time }
hint = Aiuto
pause = Pausa
paused = In pausa
go-on = Continua
mute = Silenzia
result = Risultato
see-pairs = Vedi le coppie
see-board = Vedi il tavolo
begin = Gira due carte e trova le coppie.
begin-face-up = Scegli due carte che vanno insieme.
resumed = Che bello rivederti!
a-match = Coppia!
no-match = Niente coppia.
hint-together = { $cards } vanno insieme.
hint-seen = Gira { $cards }. Hai già visto questa coppia.
hint-new = Gira { $cards }. Non conosci ancora nessuna coppia.
hint-best = Gira { $cards }. È la mossa migliore.
no-voice = Questo dispositivo non ha una voce per: { $languages }.

card = Carta { $number }
card-face-down = coperta
card-chosen = scelta
card-missed = niente coppia
card-matched = abbinata
card-taken = abbinata: { $name }
card-hinted = aiuto
card-remembered = memorizzata
a-picture = immagine: { $text }
a-sound = suono: { $text }
turned-card = { $number } ({ $text })
turned = { $name }: { $cards }.

praise-1 = Ce l’hai fatta!
praise-2 = Ottimo lavoro!
praise-3 = Fantastico!
you-win = Hai vinto!
winner = Vittoria per { $name }!
tie = Pareggio!
seat-score = { $name }: { $count }
new-best = Nuovo record!
hard-words = Parole difficili
next-level = Prossimo livello
play-again = Rigioca
best-scores = Record
no-scores = Qui non è ancora stata finita nessuna partita.
hints-set-no-best = Una partita con aiuti non vale per il record.
review = Abilità e fortuna
review-expected = tentativi in media con un gioco perfetto
review-lost = per le tue scelte
review-good-luck = per fortuna
review-bad-luck = per sfortuna
review-made = tentativi che hai fatto
review-partner = Hai visto la sua compagna, la carta { $card }, al tentativo { $guess }.
review-known = Hai visto la carta { $card } al tentativo { $guess }. Una carta nuova ti avrebbe detto di più.
review-better = C’era una mossa migliore.
review-cost = Tentativi persi: { $cost }.
download-record = Scarica per memo review

edit-deck = Modifica il mazzo
cards-a-game = { $count ->
    [one] { $count } carta a partita
   *[other] { $count } carte a partita
}
topics = Argomenti
deal-topic = Gioca con { $topic }
add-topic = Aggiungi argomento
topic-name = Nome dell’argomento
row-front = Fronte { $number }
row-back = Retro { $number }
leave-out = Escludi
delete-row = Elimina la riga
earlier-rows = Righe precedenti
later-rows = Righe successive
rows-shown = { $first }–{ $last } di { $all }
add-row = Aggiungi riga
paste-rows = Incolla righe
add-files = Aggiungi file
swap-sides = Scambia i lati
deal-twice = Abbina ogni carta alla sua gemella
undo = Annulla
choose-media = Scegli un’immagine o un suono
turn-picture = Ruota l’immagine
remove-picture = Rimuovi l’immagine
record = Registra un suono
recording = Registrazione
listen = Ascolta
by-ear = Solo suono
remove-sound = Rimuovi il suono
the-game = Il gioco
show-clock = Mostra l’orologio
study-first = Mostra le coppie prima di ogni partita
front-language = Lingua del fronte
back-language = Lingua del retro
no-language = Non impostata
read-fronts = Leggi il fronte ad alta voce
read-backs = Leggi il retro ad alta voce
game-language = Lingua dei pulsanti in questo gioco
as-the-player = Quella di chi gioca

reading-files = Lettura dei file: { $read } di { $all }
how-read = Come è stato letto il file «{ $file }»
layout = Disposizione
layout-cards = Una carta per riga
layout-rows = Più carte per riga
layout-pairs = Una coppia per riga
layout-list = Parole singole, ognuna usata due volte
layout-alternating = Una coppia su due righe
layout-blocks = Una coppia per gruppo di righe
layout-across = Fronte sopra, retro sotto
fronts = Fronte
backs = Retro
encoding = Codifica
has-header = La prima riga contiene i nomi delle colonne
lone-cells-are-topics = Ciò che è da solo in una riga è un argomento
other-readings = Si può leggere in un altro modo:
offer-pair = Abbina «{ $front }» a «{ $back }»
offer-no-headings = Usa i titoli come righe
offer-ignore-case = Ignora le maiuscole
offer-mind-case = Distingui le maiuscole
note-encoding = Controlla le lettere in «{ $text }». Se sono sbagliate, scegli un’altra codifica.
note-few-twins = Non è stato possibile formare coppie con le sole righe.
note-pictures = Le immagini dentro questo file non si possono usare. Salvale come file e trascinale qui.
note-hidden-sheets = I fogli nascosti sono stati esclusi: { $names }.
note-markup = Il testo «{ $text }» è usato così com’è scritto.
note-shortened = Testi accorciati perché troppo lunghi per una carta: { $count }.
note-shared = «{ $text }» compare in più coppie, quindi ogni partita ne contiene solo una.
note-case = Differiscono solo per le maiuscole: { $words }.
note-look-alike = «{ $one }» e «{ $other }» si somigliano, ma non formano una coppia.
unused-lines = { $count ->
    [one] { $count } riga non usata
   *[other] { $count } righe non usate
}
use-line = Aggiungi al mazzo
split-at = Dividile tutte con
split-at-typed = Oppure scrivi il separatore
split = Dividi
separator-tab = Tabulazione
separator-space = Spazio
double-lines = Usa ognuna due volte
delete-lines = Elimina queste righe

where-is-class = Dov’è la tua classe?
where-course = Su Moodle, Canvas o un’altra piattaforma didattica
where-messages = Su Google Classroom, via e-mail o in chat
where-room = In aula, con i tablet
where-paper = Al banco, su carta
step-save-package = Salva il pacchetto del corso. Non decomprimerlo.
step-upload = Sulla tua piattaforma didattica, aggiungi un’attività SCORM e carica il pacchetto.
step-scores = Il punteggio di ogni alunno compare nel registro della piattaforma.
step-scan = Mostra questo codice e fallo inquadrare agli alunni con la fotocamera.
step-send-link = Copia il link e invialo alla classe.
step-send-file = Salva il file del gioco e invialo alla classe. Si apre in un browser.
step-hand-in = Dopo aver giocato, ogni alunno preme «Consegna» e ti invia un codice. Incolla i codici in «Risultati».
teams-give-no-results = Questo gioco è a squadre, quindi non dà risultati. Per un compito, scegli «Solo io» nell’editor.
save-package = Salva il pacchetto
save-game-file = Salva il file del gioco
link = Link
copy-link = Copia il link
qr-code = Codice QR del link
too-long-for-code = Questo gioco è troppo lungo per un codice QR, ma il link funziona. Con meno argomenti ci starebbe.
no-link-media = Un link non può contenere immagini o suoni.
no-link-local = Questa pagina è un file sul tuo dispositivo, quindi il link non funzionerebbe per nessun altro.
no-link-long = Questo gioco è troppo lungo per un link. Con meno argomenti ci starebbe.
no-files-on-ipads = Il file del gioco funziona sui computer, ma non su iPad o iPhone. Per questi usa una piattaforma didattica o metti il file su un sito web.
same-deal = Stessa disposizione delle carte per tutti
same-deal-note = In un elenco lungo vale per il primo tavolo. I successivi dipendono da ciò che ogni alunno ha imparato.

hand-in = Consegna
your-name = Il tuo nome
send-code = Invia questo codice all’insegnante
copy-code = Copia il codice
save-code = Salva come file
class-results = Risultati
results-of = Risultati: { $deck }
paste-codes = Incolla qui i codici degli alunni o trascina i loro file. Il resto del testo viene ignorato.
add-codes = Aggiungi i codici
for-practice = Un alunno potrebbe falsificare un codice, quindi usali per le esercitazioni e non per i voti.
delete-pupil-question = Eliminare i risultati di { $name }?
column-pupil = Alunno
column-day = Data
column-games = Partite
column-time = Tempo
column-learned = Imparate
column-pairs = Coppie
column-hard = Parole difficili
nothing-hard = Nessuno ha trovato parole difficili.
practise-hardest = Crea un gioco con le più difficili
hardest-title = { $deck }: le parole più difficili
save-table = Salva come CSV
codes-added = Codici letti: { $count }.
codes-damaged = Questi codici sono danneggiati. Chiedili di nuovo: { $codes }
codes-other-deck = Questi codici sono di un altro mazzo: { $names }.

the-pages = Le pagine
printed-in-parts = Questo mazzo si stampa in più parti
pairs-from-to = Coppie { $first }–{ $last }
paper = Foglio
size-small = Piccole
size-medium = Medie
size-large = Grandi
card-size = { $width } × { $height } mm, { $count } per pagina.
card-backs = Dorsi
backs-none = Nessuno
backs-alike = Tutti uguali
backs-by-side = A e B
both-sides = Stampa fronte-retro, girando sul lato lungo.
sets = Copie
set-marks = Ogni copia ha il suo simbolo: { $marks }
add-key = Aggiungi le soluzioni
answer-key = Soluzioni
print-or-pdf = Stampa o salva come PDF

lesson = Lezione: il problema delle IOI
lesson-calls = Chiamate: { $calls }/{ $limit }
lesson-start = Trova 25 coppie con al massimo 100 chiamate a faceup. La strategia ricorda ogni carta che ha visto: queste appaiono sbiadite.
lesson-end = Fatto. Chiamate: { $calls }. Nessuna carta viene girata più di due volte, quindi 100 chiamate bastano sempre.
lesson-pair-known = Entrambe le carte di questa coppia sono state viste, quindi prendila.
lesson-partner-known = Questa carta è già stata vista e fa coppia con la prima.
lesson-no-pair = Nessuna coppia è nota, quindi guarda una carta nuova.
lesson-no-partner = La compagna della prima carta non è stata vista, quindi guarda un’altra carta nuova.
lesson-next = Prossima chiamata
lesson-run = Avvia
lesson-stop = Ferma
lesson-seed = Seme
lesson-another = Altro tavolo

not-stored = Questo browser è pieno o non permette di salvare. Ciò che fai ora andrà perso alla chiusura della pagina.
not-reported = Il tuo punteggio non è stato inviato alla piattaforma didattica. Continua a giocare, poi premi «Consegna».
file-unopened = Impossibile aprire { $file }. { $why }
game-unopened = Impossibile aprire questo gioco. { $why }
open-damaged = È danneggiato o incompleto. Procuratelo di nuovo e copialo per intero.
open-too-large = È più grande di qualsiasi gioco creato da memo.
open-newer = È stato creato con un memo più recente. Aprilo in una versione più recente di questa pagina.
open-unknown = Cita un mazzo o un argomento che memo non ha.
read-retype = Scrivi o incolla invece le sue parole nella casella.
read-sound = Questo tipo di suono non si può usare. Salvalo come MP3 o WAV.
read-anki = In Anki, esporta «Note in testo semplice» e usa quel file.
read-archive = Decomprimilo e usa i file che contiene.
read-export = Salvalo o esportalo come xlsx, docx, CSV o testo semplice.
read-password = Salva una copia senza password.
read-too-large = È troppo grande. Dividilo.
read-not-text = La riga { $line } non è testo. Salva il file come UTF-8.
read-long-label = La riga { $line } è troppo lunga per una carta. Accorciala.
read-no-column = Non contiene questa colonna.
refused-unreadable = File esclusi perché danneggiati o illeggibili per questo browser: { $files }.
refused-too-large = File esclusi perché oltre i 40 MB o gli 80 megapixel: { $files }.
refused-too-long = File esclusi perché più lunghi di 10 secondi: { $files }.
refused-no-room = File esclusi perché il mazzo è pieno: { $files }.
no-such-deck = Quel mazzo non è su questo dispositivo. Chiedi il suo link o il suo file.
nothing-typed = Prima scrivi o incolla qualche parola, con una coppia per riga.
too-many-rows = Non è stato aggiunto nulla. Un mazzo ha al massimo { $count } righe.
restored = Mazzi nella copia di sicurezza: { $count }. Ora sono tutti qui.
no-pairs = Questo mazzo non ha coppie complete con cui giocare.
bad-size = Un tavolo ha un numero pari di carte, fino a { $count }.
bad-seed = Il seme deve essere un numero intero.
bad-players = Dai a ogni squadra un nome diverso.
copied = Copiato.
not-copied = Questo browser non ha permesso la copia. Seleziona il testo e copialo a mano.
not-printed = Qui la stampa è bloccata. Apri questa pagina in una scheda a parte.
saved-in-frame = Se non è stato salvato alcun file, questo sito lo impedisce. Apri questa pagina in una scheda a parte.
no-microphone = Impossibile usare il microfono. Autorizzalo nelle impostazioni del browser o scegli un file audio.
