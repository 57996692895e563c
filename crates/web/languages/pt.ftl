# Portuguese. Model-translated.

language-name = Português
direction = ltr
number-thousands = {"."}
number-decimal = {","}
number = { $number }
list-comma = {", "}
list-and = {" e "}
list-more = mais { $count }

cards = { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
pairs = { $count ->
    [0] { $count } pares
    [one] { $count } par
   *[other] { $count } pares
}
guesses = { $count ->
    [0] { $count } tentativas
    [one] { $count } tentativa
   *[other] { $count } tentativas
}
games = { $count ->
    [0] { $count } jogos
    [one] { $count } jogo
   *[other] { $count } jogos
}
wins = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
lines = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}
pages = { $count ->
    [0] { $count } páginas
    [one] { $count } página
   *[other] { $count } páginas
}
pupils = { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
   *[other] { $count } alunos
}
stars-won = { $count ->
    [0] { $count } estrelas
    [one] { $count } estrela
   *[other] { $count } estrelas
}
learned = { $count ->
    [0] { $learned } de { $count } pares aprendidos
    [one] { $learned } de { $count } par aprendido
   *[other] { $learned } de { $count } pares aprendidos
}

home = Início
back = Voltar
ok = OK
cancel = Cancelar
close = Fechar
dismiss = Dispensar
play = Jogar
edit = Editar
share = Enviar
delete = Apagar
print = Imprimir
untitled = Sem título
crashed = Algo deu errado. O seu trabalho está guardado. Recarregue a página para continuar.

tagline = Vire as cartas. Encontre os pares. Aprenda as palavras.
this-game = Jogar este jogo
my-decks = Meus baralhos
picture-decks = Imagens
more-decks = Letras, números e palavras
make-your-own = Crie o seu baralho
choose-files = Escolha arquivos ou solte-os aqui
kinds-of-file = Excel, Word, CSV, Anki, texto, imagens ou sons
type-pairs = Escreva ou cole um par em cada linha
typed-example =
    gato - cat
    cão - dog
    pássaro - bird
use-words = Usar estas palavras
stays-here = Nada do que você colocar aqui sai deste dispositivo.
back-up = Criar cópia de segurança
restore = Restaurar cópia de segurança
about = Sobre
page-language = Idioma
as-the-browser = Automático
options-for = Opções de { $deck }
deck-name = Nome do baralho
edit-a-copy = Editar uma cópia
make-a-copy = Fazer uma cópia
copy-title = { $deck } (cópia)
delete-question = Apagar “{ $deck }” e os seus resultados?
my-words = Minhas palavras
my-pictures = Minhas imagens
about-memo = O memo { $version } é o jogo da memória em um só arquivo. Não precisa de conta nem de internet.
about-storage = Os seus baralhos ficam guardados apenas neste navegador. Limpar os dados do navegador apaga os baralhos, e o Safari faz isso após uma semana sem visitas. Mantenha uma cópia de segurança.
about-keys = No teclado, as setas passam de uma carta para outra, Enter vira uma carta, ? dá uma dica e P pausa o jogo.
about-translations = Os idiomas além do inglês foram traduzidos por um modelo de IA.
about-libraries = As bibliotecas desta página

deck-animals = Animais
deck-fruit = Frutas
deck-vehicles = Veículos
deck-shapes = Formas
deck-letters = Letras
deck-generated = Letras
deck-symbols = Símbolos
deck-playing-cards = Cartas de jogar
deck-multiplication = Tabuada
deck-times-tables = Tabuada
deck-spanish = Inglês e espanhol
deck-capitals = Capitais (em inglês)
deck-elements = Elementos (em inglês)

who-plays = Quem vai jogar?
no-name = Visitante
new-player = Um novo nome
you = Você
computer = Computador
choose-game = Tamanho e jogadores
cards-on-board = Cartas no tabuleiro
all-cards = Todas ({ $count })
dealt = Cartas viradas
face-down = Para baixo
face-up = Para cima
players = Jogadores
alone = Só eu
teams = Equipes
number-of-teams = Número de equipes
team = Equipe { $number }
computer-plays = Nível do computador
computer-easy = Fácil
computer-medium = Médio
computer-hard = Difícil
computer-perfect = Perfeito
start-over = Recomeçar
start-over-question = Recomeçar e esquecer o que foi aprendido neste baralho?

the-cards = Cartas
the-pairs = Os pares
level = Nível { $number }
time = Tempo { $time }
hint = Dica
pause = Pausa
paused = Em pausa
go-on = Continuar
mute = Sem som
result = Resultado
see-pairs = Ver os pares
see-board = Ver o tabuleiro
begin = Vire duas cartas e encontre os pares.
begin-face-up = Escolha duas cartas que formam um par.
resumed = Olá de novo!
a-match = Um par!
no-match = Não é um par.
hint-together = { $cards } formam um par.
hint-seen = Vire { $cards }. Você já viu este par.
hint-new = Vire { $cards }. Ainda não há nenhum par conhecido.
hint-best = Vire { $cards }. É a melhor jogada.
no-voice = Este dispositivo não tem voz para { $languages }.

card = Carta { $number }
card-face-down = virada para baixo
card-chosen = escolhida
card-missed = não é um par
card-matched = par encontrado
card-taken = par encontrado por { $name }
card-hinted = dica
card-remembered = memorizada
a-picture = imagem: { $text }
a-sound = som: { $text }
turned-card = { $number } ({ $text })
turned = { $name }: { $cards }.

praise-1 = Conseguiu!
praise-2 = Muito bem!
praise-3 = Incrível!
you-win = Você ganhou!
winner = Vitória para { $name }!
tie = Empate!
seat-score = { $name }: { $count }
new-best = Novo recorde!
hard-words = Palavras difíceis
next-level = Próximo nível
play-again = Jogar de novo
best-scores = Recordes
no-scores = Ainda ninguém terminou um jogo aqui.
hints-set-no-best = Um jogo com dicas não conta para o recorde.
review = Habilidade e sorte
review-expected = tentativas, em média, no jogo perfeito
review-lost = pelas suas escolhas
review-good-luck = por sorte
review-bad-luck = por azar
review-made = tentativas que você fez
review-partner = Você viu o par dela, a carta { $card }, na tentativa { $guess }.
review-known = Você viu a carta { $card } na tentativa { $guess }. Uma carta nova teria revelado mais.
review-better = Havia uma jogada melhor.
review-cost = Tentativas perdidas: { $cost }.
download-record = Baixar para o memo review

edit-deck = Editar o baralho
cards-a-game = { $count ->
    [0] { $count } cartas por jogo
    [one] { $count } carta por jogo
   *[other] { $count } cartas por jogo
}
topics = Temas
deal-topic = Jogar com { $topic }
add-topic = Adicionar tema
topic-name = Nome do tema
row-front = Frente { $number }
row-back = Verso { $number }
leave-out = Deixar de fora
delete-row = Apagar a linha
earlier-rows = Linhas anteriores
later-rows = Linhas seguintes
rows-shown = { $first }–{ $last } de { $all }
add-row = Adicionar linha
paste-rows = Colar linhas
add-files = Adicionar arquivos
swap-sides = Trocar os lados
deal-twice = Formar pares de cartas iguais
undo = Desfazer
choose-media = Escolher uma imagem ou um som
turn-picture = Girar a imagem
remove-picture = Remover a imagem
record = Gravar um som
recording = Gravação
listen = Ouvir
by-ear = Só o som
remove-sound = Remover o som
the-game = O jogo
show-clock = Mostrar o relógio
study-first = Mostrar os pares antes de cada jogo
front-language = Idioma das frentes
back-language = Idioma dos versos
no-language = Não definido
read-fronts = Ler as frentes em voz alta
read-backs = Ler os versos em voz alta
game-language = Idioma dos botões neste jogo
as-the-player = O de quem joga

reading-files = Lendo arquivos: { $read } de { $all }
how-read = Como o arquivo “{ $file }” foi lido
layout = Disposição
layout-cards = Uma carta em cada linha
layout-rows = Várias cartas em cada linha
layout-pairs = Um par em cada linha
layout-list = Palavras soltas, cada uma duas vezes
layout-alternating = Um par em duas linhas
layout-blocks = Um par em cada grupo de linhas
layout-across = Frentes acima dos versos
fronts = Frentes
backs = Versos
encoding = Codificação
has-header = A primeira linha tem os nomes das colunas
lone-cells-are-topics = O que está sozinho na linha é um tema
other-readings = Pode ser lido de outra forma:
offer-pair = Juntar “{ $front }” com “{ $back }”
offer-no-headings = Usar os títulos como linhas
offer-ignore-case = Ignorar maiúsculas
offer-mind-case = Distinguir maiúsculas
note-encoding = Verifique as letras de “{ $text }”. Se estiverem erradas, escolha outra codificação.
note-few-twins = Não foi possível formar pares só com as linhas.
note-pictures = As imagens dentro deste arquivo não podem ser usadas. Salve-as como arquivos e solte-as aqui.
note-hidden-sheets = As planilhas ocultas ficaram de fora: { $names }.
note-markup = O texto “{ $text }” é usado tal como está escrito.
note-shortened = Textos encurtados por não caberem em uma carta: { $count }.
note-shared = “{ $text }” está em mais de um par, por isso cada jogo tem apenas um deles.
note-case = Só diferem nas maiúsculas: { $words }.
note-look-alike = “{ $one }” e “{ $other }” parecem iguais, mas não formam um par.
unused-lines = { $count ->
    [one] { $count } linha não usada
   *[other] { $count } linhas não usadas
}
use-line = Incluir no baralho
split-at = Dividir todas em
split-at-typed = Ou escreva o separador
split = Dividir
separator-tab = Tabulação
separator-space = Espaço
double-lines = Usar cada uma duas vezes
delete-lines = Apagar estas linhas

where-is-class = Onde está a sua turma?
where-course = No Moodle, no Canvas ou em outra plataforma de ensino
where-messages = No Google Classroom, por e-mail ou mensagem
where-room = Na sala, com tablets
where-paper = À mesa, com papel
step-save-package = Salve o pacote do curso. Não o descompacte.
step-upload = Na sua plataforma de ensino, adicione uma atividade SCORM e carregue o pacote.
step-scores = A pontuação de cada aluno aparece no quadro de notas da plataforma.
step-scan = Mostre este código para os alunos o lerem com a câmera.
step-send-link = Copie o link e envie-o à turma.
step-send-file = Salve o arquivo do jogo e envie-o à turma. Ele abre no navegador.
step-hand-in = Depois de jogar, cada aluno toca em “Entregar” e envia um código para você. Cole os códigos em “Resultados”.
teams-give-no-results = Este jogo é em equipes, por isso não gera resultados. Para uma tarefa, escolha “Só eu” no editor.
save-package = Salvar pacote do curso
save-game-file = Salvar arquivo do jogo
link = Link
copy-link = Copiar o link
qr-code = Código QR do link
too-long-for-code = Este jogo é grande demais para um código QR, mas o link funciona. Com menos temas, caberia.
no-link-media = Um link não pode conter imagens nem sons.
no-link-local = Esta página é um arquivo no seu dispositivo, por isso o link não funcionaria para mais ninguém.
no-link-long = Este jogo é grande demais para um link. Com menos temas, caberia.
no-files-on-ipads = O arquivo do jogo funciona em computadores, mas não em iPads nem iPhones. Para esses, use uma plataforma de ensino ou coloque o arquivo em um site.
same-deal = Distribuir as cartas da mesma forma para todos
same-deal-note = Em uma lista longa, isto vale para o primeiro tabuleiro. Os seguintes dependem do que cada aluno aprendeu.

hand-in = Entregar
your-name = O seu nome
send-code = Envie este código ao seu professor
copy-code = Copiar o código
save-code = Salvar como arquivo
class-results = Resultados
results-of = Resultados: { $deck }
paste-codes = Cole aqui os códigos dos alunos ou solte os arquivos deles. O resto do texto é ignorado.
add-codes = Adicionar os códigos
for-practice = Um aluno pode falsificar um código, por isso use isto para praticar, e não para dar notas.
delete-pupil-question = Apagar os resultados de { $name }?
column-pupil = Aluno
column-day = Data
column-games = Jogos
column-time = Tempo
column-learned = Aprendidos
column-pairs = Pares
column-hard = Palavras difíceis
nothing-hard = Ninguém achou nenhuma palavra difícil.
practise-hardest = Criar um jogo com as mais difíceis
hardest-title = { $deck }: palavras mais difíceis
save-table = Salvar como CSV
codes-added = Códigos lidos: { $count }.
codes-damaged = Estes códigos estão danificados. Peça-os de novo: { $codes }
codes-other-deck = Estes códigos são de outro baralho: { $names }.

the-pages = As páginas
printed-in-parts = Este baralho é impresso em partes
pairs-from-to = Pares { $first }–{ $last }
paper = Papel
size-small = Pequeno
size-medium = Médio
size-large = Grande
card-size = { $width } × { $height } mm, { $count } por página.
card-backs = Costas das cartas
backs-none = Em branco
backs-alike = Todas iguais
backs-by-side = A e B
both-sides = Imprima em frente e verso, virando pela borda longa.
sets = Conjuntos
set-marks = Cada conjunto tem a sua marca: { $marks }
add-key = Adicionar as respostas
answer-key = Respostas
print-or-pdf = Imprimir ou salvar em PDF

lesson = Lição: o problema da IOI
lesson-calls = Chamadas: { $calls }/{ $limit }
lesson-start = Encontre 25 pares com no máximo 100 chamadas de faceup. A estratégia memoriza todas as cartas que viu: elas aparecem mais claras.
lesson-end = Pronto. Chamadas: { $calls }. Nenhuma carta é virada mais de duas vezes, por isso 100 chamadas bastam sempre.
lesson-pair-known = As duas cartas deste par já foram vistas, por isso recolha o par.
lesson-partner-known = Esta carta já foi vista e forma par com a primeira.
lesson-no-pair = Não há nenhum par conhecido, por isso veja uma carta nova.
lesson-no-partner = O par da primeira carta ainda não foi visto, por isso veja outra carta nova.
lesson-next = Próxima chamada
lesson-run = Executar
lesson-stop = Parar
lesson-seed = Semente
lesson-another = Outro tabuleiro

not-stored = Este navegador está cheio ou não permite guardar nada. O que você fizer agora será perdido ao fechar a página.
not-reported = A sua pontuação não foi enviada à plataforma de ensino. Continue o jogo e depois toque em “Entregar”.
file-unopened = Não é possível abrir { $file }. { $why }
game-unopened = Não é possível abrir este jogo. { $why }
open-damaged = Está danificado ou incompleto. Obtenha-o de novo e copie-o por inteiro.
open-too-large = É maior do que qualquer jogo criado pelo memo.
open-newer = Foi criado por um memo mais recente. Abra-o em uma versão mais recente desta página.
open-unknown = Menciona um baralho ou um tema que o memo não tem.
read-retype = Em vez disso, escreva ou cole as palavras na caixa.
read-sound = Este tipo de som não pode ser usado. Salve-o como MP3 ou WAV.
read-anki = No Anki, exporte “Notas em texto simples” e use esse arquivo.
read-archive = Descompacte-o e use os arquivos que ele contém.
read-export = Salve-o ou exporte-o como xlsx, docx, CSV ou texto simples.
read-password = Salve uma cópia sem senha.
read-too-large = É grande demais. Divida-o.
read-not-text = A linha { $line } não é texto. Salve o arquivo como UTF-8.
read-long-label = A linha { $line } não cabe em uma carta. Encurte-a.
read-no-column = Essa coluna não existe no arquivo.
refused-unreadable = Ficou de fora o que está danificado ou este navegador não abre: { $files }.
refused-too-large = Ficou de fora o que passa de 40 MB ou 80 megapixels: { $files }.
refused-too-long = Ficou de fora o que dura mais de 10 segundos: { $files }.
refused-no-room = O baralho está cheio, por isso ficou de fora o seguinte: { $files }.
no-such-deck = Esse baralho não está neste dispositivo. Peça o link ou o arquivo dele.
nothing-typed = Primeiro escreva ou cole algumas palavras, com um par em cada linha.
too-many-rows = Nada foi adicionado. O máximo de linhas de um baralho é { $count }.
restored = Baralhos na cópia de segurança: { $count }. Agora estão todos aqui.
no-pairs = Este baralho não tem nenhum par completo para jogar.
bad-size = Um tabuleiro tem um número par de cartas, até { $count }.
bad-seed = A semente deve ser um número inteiro.
bad-players = Dê um nome diferente a cada equipe.
copied = Copiado.
not-copied = Este navegador não permitiu copiar. Selecione o texto e copie-o manualmente.
not-printed = A impressão está bloqueada aqui. Abra esta página em uma aba própria.
saved-in-frame = Se nenhum arquivo foi salvo, este site não o permite. Abra esta página em uma aba própria.
no-microphone = Não é possível usar o microfone. Permita o acesso nas configurações do navegador ou escolha um arquivo de som.
