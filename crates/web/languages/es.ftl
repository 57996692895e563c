# Spanish. Model-translated.

language-name = Español
direction = ltr
number-thousands = {"\u00A0"}
number-decimal = {","}
number = { $number }
list-comma = {", "}
list-and = {" y "}
list-more = { $count } más

cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
pairs = { $count ->
    [one] { $count } pareja
   *[other] { $count } parejas
}
guesses = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
pages = { $count ->
    [one] { $count } página
   *[other] { $count } páginas
}
pupils = { $count ->
    [one] { $count } estudiante
   *[other] { $count } estudiantes
}
stars-won = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
learned = { $count ->
    [one] { $learned } de { $count } pareja aprendida
   *[other] { $learned } de { $count } parejas aprendidas
}

home = Inicio
back = Atrás
ok = Aceptar
cancel = Cancelar
close = Cerrar
dismiss = Ocultar
play = Jugar
edit = Editar
share = Compartir
delete = Eliminar
print = Imprimir
untitled = Sin título
crashed = Algo salió mal. Tu trabajo está guardado. Recarga la página para seguir.

tagline = Gira las cartas. Encuentra las parejas. Aprende las palabras.
this-game = Jugar a este juego
my-decks = Mis barajas
picture-decks = Imágenes
more-decks = Letras, números y palabras
make-your-own = Crea tu baraja
choose-files = Elige archivos o suéltalos aquí
kinds-of-file = Excel, Word, CSV, Anki, texto, imágenes o sonidos
type-pairs = Escribe o pega una pareja en cada línea
typed-example =
    gato - cat
    perro - dog
    pájaro - bird
use-words = Usar estas palabras
stays-here = Nada de lo que pongas aquí sale de este dispositivo.
back-up = Respaldar mis barajas
restore = Restaurar un respaldo
about = Acerca de
page-language = Idioma
as-the-browser = Automático
options-for = Opciones de { $deck }
deck-name = Nombre de la baraja
edit-a-copy = Editar una copia
make-a-copy = Crear una copia
copy-title = { $deck } (copia)
delete-question = ¿Eliminar «{ $deck }» y sus resultados?
my-words = Mis palabras
my-pictures = Mis imágenes
about-memo = memo { $version } es el juego de memoria con cartas en un solo archivo. No necesita cuenta ni conexión.
about-storage = Tus barajas solo se guardan en este navegador. Se eliminan al borrar sus datos, y Safari los borra tras una semana sin visitas. Guarda un respaldo.
about-keys = Con el teclado, las flechas pasan de una carta a otra, Intro gira una, ? da una pista y P pausa el juego.
about-translations = Los idiomas distintos del inglés los ha traducido un modelo de IA.
about-libraries = Las bibliotecas de esta página

deck-animals = Animales
deck-fruit = Frutas
deck-vehicles = Vehículos
deck-shapes = Formas
deck-letters = Letras
deck-generated = Letras
deck-symbols = Símbolos
deck-playing-cards = Naipes
deck-multiplication = Tablas de multiplicar
deck-times-tables = Tablas de multiplicar
deck-spanish = Inglés y español
deck-capitals = Capitales (en inglés)
deck-elements = Elementos (en inglés)

who-plays = ¿Quién juega?
no-name = Visitante
new-player = Un nombre nuevo
you = Tú
computer = Máquina
choose-game = Tamaño y jugadores
cards-on-board = Cartas en el tablero
all-cards = Todas ({ $count })
dealt = Las cartas van
face-down = Boca abajo
face-up = Boca arriba
players = Jugadores
alone = Solo yo
teams = Equipos
number-of-teams = Número de equipos
team = Equipo { $number }
computer-plays = Nivel de la máquina
computer-easy = Fácil
computer-medium = Medio
computer-hard = Difícil
computer-perfect = Perfecto
start-over = Reiniciar
start-over-question = ¿Empezar de nuevo y olvidar lo aprendido en esta baraja?

the-cards = Cartas
the-pairs = Las parejas
level = Nivel { $number }
time = Tiempo { $time }
hint = Pista
pause = Pausa
paused = En pausa
go-on = Seguir
mute = Silenciar
result = Resultado
see-pairs = Ver las parejas
see-board = Ver el tablero
begin = Gira dos cartas y encuentra las parejas.
begin-face-up = Elige dos cartas que formen pareja.
resumed = ¡Hola de nuevo!
a-match = ¡Pareja!
no-match = No son pareja.
hint-together = { $cards } forman pareja.
hint-seen = Gira { $cards }. Ya has visto esta pareja.
hint-new = Gira { $cards }. Aún no se conoce ninguna pareja.
hint-best = Gira { $cards }. Es la mejor jugada.
no-voice = Este dispositivo no tiene voz para { $languages }.

card = Carta { $number }
card-face-down = boca abajo
card-chosen = elegida
card-missed = no es pareja
card-matched = emparejada
card-taken = emparejada: { $name }
card-hinted = pista
card-remembered = recordada
a-picture = imagen: { $text }
a-sound = sonido: { $text }
turned-card = { $number } ({ $text })
turned = { $name }: { $cards }.

praise-1 = ¡Lo lograste!
praise-2 = ¡Muy bien!
praise-3 = ¡Increíble!
you-win = ¡Ganaste!
winner = ¡Victoria para { $name }!
tie = ¡Empate!
seat-score = { $name }: { $count }
new-best = ¡Nuevo récord!
hard-words = Palabras difíciles
next-level = Siguiente nivel
play-again = Otra vez
best-scores = Récords
no-scores = Aquí aún no se ha terminado ninguna partida.
hints-set-no-best = Una partida con pistas no cuenta para el récord.
review = Habilidad y suerte
review-expected = intentos de media con un juego perfecto
review-lost = por tus decisiones
review-good-luck = por buena suerte
review-bad-luck = por mala suerte
review-made = intentos que hiciste
review-partner = Viste su pareja, la carta { $card }, en el intento { $guess }.
review-known = Viste la carta { $card } en el intento { $guess }. Una carta nueva te habría dicho más.
review-better = Había una jugada mejor.
review-cost = Intentos perdidos: { $cost }.
download-record = Descargar para memo review

edit-deck = Editar la baraja
cards-a-game = { $count ->
    [one] { $count } carta por partida
   *[other] { $count } cartas por partida
}
topics = Temas
deal-topic = Jugar con { $topic }
add-topic = Añadir un tema
topic-name = Nombre del tema
row-front = Anverso { $number }
row-back = Reverso { $number }
leave-out = Omitir
delete-row = Eliminar la fila
earlier-rows = Filas anteriores
later-rows = Filas siguientes
rows-shown = { $first }–{ $last } de { $all }
add-row = Añadir fila
paste-rows = Pegar filas
add-files = Añadir archivos
swap-sides = Invertir las caras
deal-twice = Emparejar cada carta con otra igual
undo = Deshacer
choose-media = Elegir una imagen o un sonido
turn-picture = Girar la imagen
remove-picture = Quitar la imagen
record = Grabar un sonido
recording = Grabación
listen = Escuchar
by-ear = Solo sonido
remove-sound = Quitar el sonido
the-game = El juego
show-clock = Mostrar el reloj
study-first = Mostrar las parejas antes de cada partida
front-language = Idioma de los anversos
back-language = Idioma de los reversos
no-language = Sin definir
read-fronts = Leer los anversos en voz alta
read-backs = Leer los reversos en voz alta
game-language = Idioma de los botones de este juego
as-the-player = El de quien juega

reading-files = Leyendo archivos: { $read } de { $all }
how-read = Cómo se leyó «{ $file }»
layout = Disposición
layout-cards = Una carta en cada línea
layout-rows = Varias cartas en cada línea
layout-pairs = Una pareja en cada línea
layout-list = Palabras sueltas, cada una dos veces
layout-alternating = Una pareja en dos líneas
layout-blocks = Una pareja en cada grupo de líneas
layout-across = Anversos encima de sus reversos
fronts = Anversos
backs = Reversos
encoding = Codificación
has-header = La primera fila da nombre a las columnas
lone-cells-are-topics = Lo que está solo en su fila es un tema
other-readings = Se puede leer de otra forma:
offer-pair = Emparejar «{ $front }» con «{ $back }»
offer-no-headings = Usar los encabezados como filas
offer-ignore-case = Ignorar mayúsculas
offer-mind-case = Distinguir mayúsculas
note-encoding = Revisa las letras de «{ $text }». Si están mal, elige otra codificación.
note-few-twins = No se pudieron formar parejas solo con las líneas.
note-pictures = No se pueden usar las imágenes de este archivo. Guárdalas como archivos y suéltalas aquí.
note-hidden-sheets = Se omitieron las hojas ocultas: { $names }.
note-markup = «{ $text }» se usa tal como está escrito.
note-shortened = Textos acortados por no caber en una carta: { $count }.
note-shared = «{ $text }» está en más de una pareja, así que en cada partida sale solo una de ellas.
note-case = Solo se diferencian en las mayúsculas: { $words }.
note-look-alike = «{ $one }» y «{ $other }» se parecen, pero no forman pareja.
unused-lines = { $count ->
    [one] { $count } línea sin usar
   *[other] { $count } líneas sin usar
}
use-line = Convertir en fila
split-at = Dividirlas todas por
split-at-typed = O escribe el separador
split = Dividir
separator-tab = Tabulación
separator-space = Espacio
double-lines = Usar cada una dos veces
delete-lines = Eliminar estas líneas

where-is-class = ¿Dónde está tu clase?
where-course = En Moodle, Canvas u otra aula virtual
where-messages = En Google Classroom, correo o chat
where-room = En el aula, con tabletas
where-paper = En la mesa, con papel
step-save-package = Guarda el paquete del curso. No lo descomprimas.
step-upload = En tu aula virtual, añade una actividad SCORM y sube el paquete.
step-scores = La puntuación de cada estudiante aparece en el libro de calificaciones.
step-scan = Muestra este código para que los estudiantes lo escaneen con la cámara.
step-send-link = Copia el enlace y envíalo a la clase.
step-send-file = Guarda el archivo del juego y envíalo a la clase. Se abre en un navegador.
step-hand-in = Después de jugar, cada estudiante pulsa «Entregar» y te envía un código. Pega los códigos en «Resultados».
teams-give-no-results = Este juego es por equipos, así que no da resultados. Para una tarea, elige «Solo yo» al editarlo.
save-package = Guardar paquete del curso
save-game-file = Guardar archivo del juego
link = Enlace
copy-link = Copiar el enlace
qr-code = Código QR del enlace
too-long-for-code = Este juego es demasiado largo para un código QR, pero el enlace funciona. Con menos temas cabría.
no-link-media = Un enlace no puede contener imágenes ni sonidos.
no-link-local = Esta página es un archivo de tu dispositivo, así que el enlace no le funcionaría a nadie más.
no-link-long = Este juego es demasiado largo para un enlace. Con menos temas cabría.
no-files-on-ipads = El archivo del juego funciona en computadoras, pero no en iPad ni iPhone. Para ellos, usa un aula virtual o publica el archivo en un sitio web.
same-deal = Dar a todos el mismo reparto
same-deal-note = En una lista larga, solo se aplica al primer tablero. Los siguientes dependen de lo que haya aprendido cada estudiante.

hand-in = Entregar
your-name = Tu nombre
send-code = Envía este código a tu profe
copy-code = Copiar el código
save-code = Guardar como archivo
class-results = Resultados
results-of = Resultados: { $deck }
paste-codes = Pega aquí los códigos de los estudiantes o suelta sus archivos. El resto del texto se ignora.
add-codes = Añadir los códigos
for-practice = Un código se puede falsificar, así que usa esto para practicar y no para calificar.
delete-pupil-question = ¿Eliminar los resultados de { $name }?
column-pupil = Estudiante
column-day = Fecha
column-games = Partidas
column-time = Tiempo
column-learned = Aprendidas
column-pairs = Parejas
column-hard = Palabras difíciles
nothing-hard = A nadie le resultó difícil ninguna palabra.
practise-hardest = Crear un juego con las más difíciles
hardest-title = { $deck }: las palabras más difíciles
save-table = Guardar como CSV
codes-added = Códigos leídos: { $count }.
codes-damaged = Estos códigos están dañados. Pídelos de nuevo: { $codes }
codes-other-deck = Estos códigos son de otra baraja: { $names }.

the-pages = Las páginas
printed-in-parts = Esta baraja se imprime por partes
pairs-from-to = Parejas { $first }–{ $last }
paper = Papel
size-small = Pequeño
size-medium = Mediano
size-large = Grande
card-size = { $width } × { $height } mm, { $count } por página.
card-backs = Dorsos
backs-none = Ninguno
backs-alike = Todos iguales
backs-by-side = A y B
both-sides = Imprime a doble cara, girando por el borde largo.
sets = Copias
set-marks = Cada copia lleva su propia marca: { $marks }
add-key = Añadir las soluciones
answer-key = Soluciones
print-or-pdf = Imprimir o guardar como PDF

lesson = Lección: el problema de la IOI
lesson-calls = Llamadas: { $calls }/{ $limit }
lesson-start = Encuentra 25 parejas con un máximo de 100 llamadas a faceup. La estrategia recuerda todas las cartas que ha visto: aparecen atenuadas.
lesson-end = Listo. Llamadas: { $calls }. Ninguna carta se gira más de dos veces, así que 100 llamadas siempre bastan.
lesson-pair-known = Ya se han visto las dos cartas de esta pareja, así que tómala.
lesson-partner-known = Esta carta ya se ha visto y es pareja de la primera.
lesson-no-pair = No se conoce ninguna pareja, así que mira una carta nueva.
lesson-no-partner = No se ha visto la pareja de la primera carta, así que mira otra carta nueva.
lesson-next = Siguiente llamada
lesson-run = Ejecutar
lesson-stop = Parar
lesson-seed = Semilla
lesson-another = Otro tablero

not-stored = Este navegador está lleno o no permite guardar nada. Lo que hagas ahora se perderá al cerrar la página.
not-reported = Tu puntuación no se envió al aula virtual. Sigue jugando y luego pulsa «Entregar».
file-unopened = No se puede abrir { $file }. { $why }
game-unopened = No se puede abrir este juego. { $why }
open-damaged = Está dañado o incompleto. Consíguelo de nuevo y cópialo entero.
open-too-large = Es más grande que cualquier juego creado con memo.
open-newer = Se creó con un memo más reciente. Ábrelo en una versión más reciente de esta página.
open-unknown = Menciona una baraja o un tema que memo no tiene.
read-retype = En su lugar, escribe o pega sus palabras en el cuadro.
read-sound = No se puede usar este tipo de sonido. Guárdalo como MP3 o WAV.
read-anki = En Anki, exporta «Notas en texto plano» y usa ese archivo.
read-archive = Descomprímelo y usa los archivos que contiene.
read-export = Guárdalo o expórtalo como xlsx, docx, CSV o texto plano.
read-password = Guarda una copia sin contraseña.
read-too-large = Es demasiado grande. Divídelo.
read-not-text = La línea { $line } no es texto. Guarda el archivo como UTF-8.
read-long-label = La línea { $line } no cabe en una carta. Acórtala.
read-no-column = No tiene esa columna.
refused-unreadable = Se omitió lo que está dañado o este navegador no puede abrir: { $files }.
refused-too-large = Se omitió lo que supera los 40 MB o los 80 megapíxeles: { $files }.
refused-too-long = Se omitió lo que dura más de 10 segundos: { $files }.
refused-no-room = La baraja está llena, así que se omitió lo siguiente: { $files }.
no-such-deck = Esa baraja no está en este dispositivo. Pide su enlace o su archivo.
nothing-typed = Primero escribe o pega algunas palabras, con una pareja en cada línea.
too-many-rows = No se añadió nada. El máximo de filas de una baraja es { $count }.
restored = Barajas en el respaldo: { $count }. Ya están todas aquí.
no-pairs = Esta baraja no tiene ninguna pareja completa para jugar.
bad-size = Un tablero tiene un número par de cartas, hasta { $count }.
bad-seed = La semilla debe ser un número entero.
bad-players = Ponle un nombre distinto a cada equipo.
copied = Copiado.
not-copied = Este navegador no permitió copiar. Selecciona el texto y cópialo a mano.
not-printed = Aquí no se permite imprimir. Abre esta página en su propia pestaña.
saved-in-frame = Si no se guardó ningún archivo, este sitio lo impide. Abre esta página en su propia pestaña.
no-microphone = No se puede usar el micrófono. Permítelo en los ajustes del navegador o elige un archivo de sonido.
