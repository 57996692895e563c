# French. Model-translated.

language-name = Français
direction = ltr
number-thousands = {"\u202F"}
number-decimal = {","}
number = { $number }
list-comma = {", "}
list-and = {" et "}
list-more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}

cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
pairs = { $count ->
    [one] { $count } paire
   *[other] { $count } paires
}
guesses = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}
pupils = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
stars-won = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
learned = { $learned ->
    [one] { $learned } paire apprise sur { $count }
   *[other] { $learned } paires apprises sur { $count }
}

home = Accueil
back = Retour
ok = OK
cancel = Annuler
close = Fermer
dismiss = Masquer
play = Jouer
edit = Modifier
share = Partager
delete = Supprimer
print = Imprimer
untitled = Sans titre
crashed = Un problème est survenu. Tout est enregistré. Il faut recharger la page pour continuer.

tagline = Retourne les cartes. Trouve les paires. Apprends les mots.
this-game = Jouer à ce jeu
my-decks = Mes paquets
picture-decks = Images
more-decks = Lettres, nombres et mots
make-your-own = Créer un paquet
choose-files = Choisissez des fichiers ou déposez-les ici
kinds-of-file = Excel, Word, CSV, Anki, texte, images ou sons
type-pairs = Saisissez ou collez une paire par ligne
typed-example =
    chat - cat
    chien - dog
    oiseau - bird
use-words = Utiliser ces mots
stays-here = Rien de ce que vous mettez ici ne quitte cet appareil.
back-up = Sauvegarder mes paquets
restore = Restaurer une sauvegarde
about = À propos
page-language = Langue
as-the-browser = Automatique
options-for = Options pour { $deck }
deck-name = Nom du paquet
edit-a-copy = Modifier une copie
make-a-copy = Créer une copie
copy-title = { $deck } (copie)
delete-question = Supprimer « { $deck } » et ses résultats ?
my-words = Mes mots
my-pictures = Mes images
about-memo = memo { $version } est le jeu de cartes Memory en un seul fichier. Il ne demande ni compte ni réseau.
about-storage = Vos paquets ne sont enregistrés que dans ce navigateur. Effacer ses données les supprime, ce que Safari fait après une semaine sans visite. Gardez une sauvegarde.
about-keys = Au clavier, les flèches passent d’une carte à l’autre, Entrée en retourne une, ? donne un indice et P met en pause.
about-translations = Les langues autres que l’anglais sont traduites par un modèle d’IA.
about-libraries = Les bibliothèques de cette page

deck-animals = Animaux
deck-fruit = Fruits
deck-vehicles = Véhicules
deck-shapes = Formes
deck-letters = Lettres
deck-generated = Lettres
deck-symbols = Symboles
deck-playing-cards = Cartes à jouer
deck-multiplication = Multiplications
deck-times-tables = Multiplications
deck-spanish = Anglais et espagnol
deck-capitals = Capitales (en anglais)
deck-elements = Éléments (en anglais)

who-plays = Qui joue ?
no-name = Invité
new-player = Un nouveau nom
you = Toi
computer = Ordinateur
choose-game = Taille et joueurs
cards-on-board = Cartes sur le plateau
all-cards = Toutes ({ $count })
dealt = Les cartes sont
face-down = Cachées
face-up = Visibles
players = Joueurs
alone = Solo
teams = Équipes
number-of-teams = Nombre d’équipes
team = Équipe { $number }
computer-plays = Niveau de l’ordinateur
computer-easy = Facile
computer-medium = Moyen
computer-hard = Difficile
computer-perfect = Parfait
start-over = Recommencer
start-over-question = Recommencer et oublier ce que tu as appris dans ce paquet ?

the-cards = Cartes
the-pairs = Les paires
level = Niveau { $number }
time = Temps { $time }
hint = Indice
pause = Pause
paused = En pause
go-on = Continuer
mute = Couper le son
result = Résultat
see-pairs = Voir les paires
see-board = Voir le plateau
begin = Retourne deux cartes et trouve les paires.
begin-face-up = Choisis deux cartes qui vont ensemble.
resumed = Te revoilà !
a-match = Une paire !
no-match = Pas de paire.
hint-together = { $cards } vont ensemble.
hint-seen = Retourne { $cards }. Tu as déjà vu cette paire.
hint-new = Retourne { $cards }. Aucune paire n’est encore connue.
hint-best = Retourne { $cards }. C’est le meilleur coup.
no-voice = Cet appareil n’a pas de voix pour : { $languages }.

card = Carte { $number }
card-face-down = cachée
card-chosen = choisie
card-missed = pas de paire
card-matched = trouvée
card-taken = trouvée par { $name }
card-hinted = indice
card-remembered = mémorisée
a-picture = image : { $text }
a-sound = son : { $text }
turned-card = { $number } ({ $text })
turned = { $name } : { $cards }.

praise-1 = Tu as réussi !
praise-2 = Bravo !
praise-3 = Génial !
you-win = Tu as gagné !
winner = Victoire pour { $name } !
tie = Égalité !
seat-score = { $name } : { $count }
new-best = Nouveau record !
hard-words = Mots difficiles
next-level = Niveau suivant
play-again = Rejouer
best-scores = Records
no-scores = Aucune partie n’a encore été terminée ici.
hints-set-no-best = Une partie avec des indices ne compte pas pour le record.
review = Talent et chance
review-expected = essais en moyenne avec un jeu parfait
review-lost = à cause de tes choix
review-good-luck = grâce à la chance
review-bad-luck = à cause de la malchance
review-made = tes essais
review-partner = Tu as vu sa partenaire, la carte { $card }, à l’essai { $guess }.
review-known = Tu as vu la carte { $card } à l’essai { $guess }. Une nouvelle carte t’en aurait appris plus.
review-better = Il y avait un meilleur coup.
review-cost = Essais perdus : { $cost }.
download-record = Télécharger pour memo review

edit-deck = Modifier le paquet
cards-a-game = { $count ->
    [one] { $count } carte par partie
   *[other] { $count } cartes par partie
}
topics = Thèmes
deal-topic = Jouer avec { $topic }
add-topic = Ajouter un thème
topic-name = Nom du thème
row-front = Recto { $number }
row-back = Verso { $number }
leave-out = Exclure
delete-row = Supprimer la ligne
earlier-rows = Lignes précédentes
later-rows = Lignes suivantes
rows-shown = { $first }–{ $last } sur { $all }
add-row = Ajouter une ligne
paste-rows = Coller des lignes
add-files = Ajouter des fichiers
swap-sides = Inverser les faces
deal-twice = Associer chaque carte à son double
undo = Annuler
choose-media = Choisir une image ou un son
turn-picture = Pivoter l’image
remove-picture = Retirer l’image
record = Enregistrer un son
recording = Enregistrement
listen = Écouter
by-ear = Son seul
remove-sound = Retirer le son
the-game = Le jeu
show-clock = Afficher le chrono
study-first = Montrer les paires avant chaque partie
front-language = Langue des rectos
back-language = Langue des versos
no-language = Non définie
read-fronts = Lire les rectos à voix haute
read-backs = Lire les versos à voix haute
game-language = Langue des boutons de ce jeu
as-the-player = Celle du joueur

reading-files = Lecture des fichiers : { $read } sur { $all }
how-read = Comment le fichier « { $file } » a été lu
layout = Disposition
layout-cards = Une carte par ligne
layout-rows = Plusieurs cartes par ligne
layout-pairs = Une paire par ligne
layout-list = Mots seuls, chacun en double
layout-alternating = Une paire sur deux lignes
layout-blocks = Une paire par groupe de lignes
layout-across = Rectos au-dessus des versos
fronts = Rectos
backs = Versos
encoding = Encodage
has-header = La première ligne nomme les colonnes
lone-cells-are-topics = Ce qui est seul sur sa ligne est un thème
other-readings = Une autre lecture est possible :
offer-pair = Associer « { $front } » à « { $back } »
offer-no-headings = Utiliser les titres comme lignes
offer-ignore-case = Ignorer les majuscules
offer-mind-case = Distinguer les majuscules
note-encoding = Vérifiez les lettres de « { $text } ». Si elles sont incorrectes, choisissez un autre encodage.
note-few-twins = Les lignes seules n’ont pas permis de former des paires.
note-pictures = Les images de ce fichier sont inutilisables. Enregistrez-les comme fichiers, puis déposez-les ici.
note-hidden-sheets = Les feuilles masquées ont été exclues : { $names }.
note-markup = Le texte « { $text } » est utilisé tel quel.
note-shortened = Textes raccourcis, car trop longs pour une carte : { $count }.
note-shared = « { $text } » figure dans plusieurs paires : chaque partie n’en contient donc qu’une.
note-case = Ces mots ne diffèrent que par les majuscules : { $words }.
note-look-alike = « { $one } » et « { $other } » se ressemblent, mais ne forment pas une paire.
unused-lines = { $count ->
    [one] { $count } ligne n’est pas utilisée
   *[other] { $count } lignes ne sont pas utilisées
}
use-line = Ajouter au paquet
split-at = Tout séparer à
split-at-typed = Ou saisissez le séparateur
split = Séparer
separator-tab = Tabulation
separator-space = Espace
double-lines = Utiliser chacune deux fois
delete-lines = Supprimer ces lignes

where-is-class = Où est votre classe ?
where-course = Sur Moodle, Canvas ou une autre plateforme de cours
where-messages = Sur Google Classroom, par e-mail ou messagerie
where-room = En salle, avec des tablettes
where-paper = Autour d’une table, sur papier
step-save-package = Enregistrez le module de cours. Ne le décompressez pas.
step-upload = Sur votre plateforme de cours, ajoutez une activité SCORM et déposez le module.
step-scores = Le score de chaque élève apparaît dans le carnet de notes de la plateforme.
step-scan = Affichez ce code pour que les élèves le scannent avec leur appareil photo.
step-send-link = Copiez le lien et envoyez-le à la classe.
step-send-file = Enregistrez le fichier du jeu et envoyez-le à la classe. Il s’ouvre dans un navigateur.
step-hand-in = Après avoir joué, chaque élève appuie sur « Rendre » et vous envoie un code. Collez les codes dans « Résultats ».
teams-give-no-results = Ce jeu se joue en équipes et ne donne donc aucun résultat. Pour un devoir, choisissez « Solo » dans l’éditeur.
save-package = Enregistrer le module
save-game-file = Enregistrer le jeu
link = Lien
copy-link = Copier le lien
qr-code = Code QR du lien
too-long-for-code = Ce jeu est trop long pour un code QR, mais le lien fonctionne. Il tiendrait avec moins de thèmes.
no-link-media = Un lien ne peut contenir ni images ni sons.
no-link-local = Cette page est un fichier sur votre appareil : un lien vers elle ne fonctionnerait pour personne d’autre.
no-link-long = Ce jeu est trop long pour un lien. Il tiendrait avec moins de thèmes.
no-files-on-ipads = Le fichier du jeu fonctionne sur ordinateur, mais pas sur iPad ni iPhone. Pour ceux-ci, utilisez une plateforme de cours ou mettez le fichier sur un site web.
same-deal = Même donne pour tout le monde
same-deal-note = Dans une longue liste, cela vaut pour le premier plateau. Les suivants dépendent de ce que chaque élève a appris.

hand-in = Rendre
your-name = Ton nom
send-code = Envoie ce code à ton professeur
copy-code = Copier le code
save-code = Enregistrer en fichier
class-results = Résultats
results-of = Résultats : { $deck }
paste-codes = Collez ici les codes des élèves ou déposez leurs fichiers. Le reste du texte est ignoré.
add-codes = Ajouter les codes
for-practice = Un élève pourrait falsifier un code : utilisez ceci pour l’entraînement, pas pour noter.
delete-pupil-question = Supprimer les résultats de « { $name } » ?
column-pupil = Élève
column-day = Date
column-games = Parties
column-time = Temps
column-learned = Apprises
column-pairs = Paires
column-hard = Mots difficiles
nothing-hard = Aucun mot n’a posé de difficulté.
practise-hardest = Créer un jeu des mots les plus difficiles
hardest-title = { $deck } : mots les plus difficiles
save-table = Enregistrer en CSV
codes-added = Codes lus : { $count }.
codes-damaged = Ces codes sont endommagés. Redemandez-les : { $codes }
codes-other-deck = Ces codes concernent un autre paquet : { $names }.

the-pages = Les pages
printed-in-parts = Ce paquet s’imprime en plusieurs fois
pairs-from-to = Paires { $first }–{ $last }
paper = Papier
size-small = Petit
size-medium = Moyen
size-large = Grand
card-size = { $width } × { $height } mm, { $count } par page.
card-backs = Dos des cartes
backs-none = Aucun
backs-alike = Identiques
backs-by-side = A et B
both-sides = Imprimez en recto verso, en retournant sur le bord long.
sets = Exemplaires
set-marks = Chaque exemplaire a sa propre marque : { $marks }
add-key = Ajouter un corrigé
answer-key = Corrigé
print-or-pdf = Imprimer ou créer un PDF

lesson = Leçon : le problème des IOI
lesson-calls = Appels : { $calls }/{ $limit }
lesson-start = Trouve 25 paires en 100 appels à faceup au plus. La stratégie retient chaque carte qu’elle a vue : ces cartes apparaissent en pâle.
lesson-end = Terminé. Appels : { $calls }. Aucune carte n’est retournée plus de deux fois, donc 100 appels suffisent toujours.
lesson-pair-known = Les deux cartes de cette paire ont été vues, donc on la prend.
lesson-partner-known = Cette carte a été vue, et elle va avec la première.
lesson-no-pair = Aucune paire n’est connue, donc on regarde une nouvelle carte.
lesson-no-partner = La partenaire de la première carte n’a pas été vue, donc on regarde une autre nouvelle carte.
lesson-next = Appel suivant
lesson-run = Lancer
lesson-stop = Arrêter
lesson-seed = Graine
lesson-another = Autre plateau

not-stored = Ce navigateur est plein ou refuse d’enregistrer. Ce qui est fait maintenant sera perdu à la fermeture de la page.
not-reported = Ton score n’a pas été envoyé à la plateforme de cours. Continue à jouer, puis appuie sur « Rendre ».
file-unopened = Impossible d’ouvrir { $file }. { $why }
game-unopened = Impossible d’ouvrir ce jeu. { $why }
open-damaged = Il est endommagé ou incomplet. Il faut le récupérer de nouveau et le copier en entier.
open-too-large = Il est plus gros que tous les jeux créés par memo.
open-newer = Il vient d’un memo plus récent. Il faut l’ouvrir dans une version plus récente de cette page.
open-unknown = Il mentionne un paquet ou un thème que memo n’a pas.
read-retype = Saisissez ou collez plutôt ses mots dans le champ.
read-sound = Ce type de son est inutilisable. Enregistrez-le en MP3 ou en WAV.
read-anki = Dans Anki, exportez les « Notes en texte brut » et utilisez ce fichier.
read-archive = Décompressez-le et utilisez les fichiers qu’il contient.
read-export = Enregistrez-le ou exportez-le en xlsx, docx, CSV ou texte brut.
read-password = Enregistrez une copie sans mot de passe.
read-too-large = Il est trop gros. Divisez-le.
read-not-text = La ligne { $line } n’est pas du texte. Enregistrez le fichier en UTF-8.
read-long-label = La ligne { $line } est trop longue pour une carte. Raccourcissez-la.
read-no-column = Il ne contient pas cette colonne.
refused-unreadable = Fichiers exclus, car endommagés ou illisibles par ce navigateur : { $files }.
refused-too-large = Fichiers exclus, car de plus de 40 Mo ou 80 mégapixels : { $files }.
refused-too-long = Fichiers exclus, car de plus de 10 secondes : { $files }.
refused-no-room = Fichiers exclus, car le paquet est plein : { $files }.
no-such-deck = Ce paquet n’est pas sur cet appareil. Il faut demander son lien ou son fichier.
nothing-typed = Saisissez ou collez d’abord des mots, avec une paire par ligne.
too-many-rows = Rien n’a été ajouté. Un paquet compte au plus { $count } lignes.
restored = Paquets dans la sauvegarde : { $count }. Ils sont maintenant tous ici.
no-pairs = Ce paquet n’a aucune paire complète pour jouer.
bad-size = Un plateau a un nombre pair de cartes, jusqu’à { $count }.
bad-seed = La graine doit être un nombre entier.
bad-players = Chaque équipe doit avoir son propre nom.
copied = Copié.
not-copied = Ce navigateur n’a pas autorisé la copie. Il faut sélectionner le texte et le copier à la main.
not-printed = L’impression est bloquée ici. Ouvrez cette page dans un onglet à part.
saved-in-frame = Si aucun fichier n’a été enregistré, ce site l’empêche. Il faut ouvrir cette page dans un onglet à part.
no-microphone = Le micro est inutilisable. Autorisez-le dans les réglages du navigateur ou choisissez un fichier audio.
