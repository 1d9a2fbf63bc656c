### Model-translated from en.ftl, and unreviewed.

## Language

language-name = Português (Brasil)

## Figures

thousands-separator = .
decimal-separator = ,
mini-spin = { $rows ->
    [0] Mini T-spin
    [1] Mini T-spin simples
   *[other] Mini T-spin duplo
}
spin = { $rows ->
    [0] T-spin
    [1] T-spin simples
    [2] T-spin duplo
   *[other] T-spin triplo
}
piece-spin = { $letter }-spin
any-spin = Spin
clear = { $rows ->
    [1] Simples
    [2] Dupla
    [3] Tripla
    [4] Quádrupla
   *[other] { $rows } linhas
}
minutes-ago = há { $count } { $count ->
    [one] minuto
   *[other] minutos
}
hours-ago = há { $count } { $count ->
    [one] hora
   *[other] horas
}
days-ago = há { $count } { $count ->
    [one] dia
   *[other] dias
}
months-ago = há { $count } meses
place = { $place }º
milliseconds = { $ms } ms
just-now = agora mesmo

## Home

tagline = Blocos que caem, com todas as peças de 4 a 7 quadrados
continue-mode = Continuar { $mode }
super-in-short = 20 × 30, com as 281 peças
press-space = Aperte Espaço
every-mode = Todos os modos
send-a-link = Envie um link
bots-or-a-friend = Bots ou um amigo
learn-in-a-minute = Aprenda em um minuto
keys = Teclas
quit = Sair

## Menus and notices

mode-button = Modo: { $mode }
make-a-mode = Criar um modo…
change-or-save = Alterar ou salvar…
your-modes = Seus
new-mode = Um modo novo
my-mode = Meu modo
based-on = Baseado em
mode-name = Nome
columns = Colunas
rows = Linhas
starting-garbage = Linhas de lixo
squares-a-piece = Quadrados por peça
rotation = Rotação
rotation-boxed = Numa caixa
rotation-pivot = Em torno de um eixo
unchanged = Sem mudança
gravity = Gravidade
gravity-off = Nenhuma
gravity-steady = Constante
gravity-rising = Crescente
attacks = Ataques
whole-rows = Linhas inteiras
as-in = Como em { $mode }
one-to-four-send = 1 a 4 linhas enviam
try-it = Experimentar
name-is-taken = Já existe um modo com esse nome.
needs-a-name = Dê um nome a ele.
needs-pieces = Escolha ao menos um tamanho de peça.
series-stands = Está { $score }, e são necessárias { $needed } vitórias.
lesson-end = Você já sabe jogar
lesson-end-advice = A partir de agora as peças caem sozinhas. Mantenha a pilha plana e baixa. A jornada começa com peças pequenas.
your-best = Seu recorde: { $figure }
saved-as = Salvo como { $file }.
game-was-resumed = Esta partida foi retomada em outra aba, então aqui não vale recorde.
your-data-is-imported = Seus dados foram importados.
menu = Menu
new-game = Nova partida
play = Jogar
demo = Demo
resume = Retomar
undo = Desfazer
hint = Dica
versus = Versus
online = Online
records = Recordes
settings = Ajustes
home = Início
difficulty = Dificuldade
give-up-the-series = Desistir da série?
keep-the-series = Manter a série
give-it-up = Desistir
start-the-journey = Começar a jornada
play-super = Jogar Super
choose-a-mode = Escolha um modo
seed = Semente
random = aleatória
open-a-file = Abrir um arquivo
piece-file-board = Um arquivo de peças, um tabuleiro, um modo ou um replay
seed-whole-number = Uma semente é um número inteiro de até 19 dígitos.
open = Abrir
save-a-file = Salvar um arquivo
desktops-file-picker = O seletor de arquivos não abriu; digite o caminho.
no-other-game = Não há outra partida inacabada.
games-waiting = Inacabados: { $count }
puzzles-and-more = Desafios e mais
rename = Renomear…
delete = Excluir…
rename-this-mode = Renomear este modo
delete-this-mode = Excluir este modo?
mode-will-be-gone = { $mode } será excluído de vez. Os recordes e replays ficam.
mode-is-deleted = { $mode } foi excluído.
mode-kept-as = Outro modo já tem esse nome, então este se chama { $mode }.
bot-is-weaker-offline = O bot joga pior até a conexão voltar.
language-did-not-load = Este idioma ainda não carregou. O jogo continua tentando.

## In play

starting-in = Começa em { $count }
one-against-another = { $left } contra { $right }, até { $needed }
players-first-to = { $count } jogadores, até { $needed }
star-times = Três estrelas até { $three }, duas até { $two }.
press-to-start = Aperte { $key } para começar
from-file-no-record = { $what } de um arquivo: não vale recorde.
level-reached = Nível { $level }
grade = Graduação
grade-reached = Graduação { $grade }
surge = Descarga +{ $rows }
attack-min = Ataque/min
attack-a-minute = Ataque por minuto
combo = Combo { $count }
next-pieces = Próxima
held-piece = Reserva
squares-count = { $count } { $count ->
    [one] quadrado
   *[other] quadrados
}
next-warning = Próximo aviso (mais { $count })
waiting-rows = Linhas à espera: { $count }
playground = Tabuleiro, com pilha de { $height } de { $rows } linhas
hint-to-hold = Dica: guarde primeiro, depois a partir da coluna { $column }
hint-column = Dica: a partir da coluna { $column }
three-stars-by = 3 estrelas
two-stars-by = 2 estrelas
has-left = saiu
step-forward = Avançar
position-in-replay = Posição
the-bots-play-on = Os bots continuam jogando.
end-this-game = Encerrar esta partida
paused = Em pausa
continue = Continuar
more = Mais…
tap-to-start = Toque para começar
play-without-it = Jogar sem ele
new-in-the-gallery = Nova na galeria
back-to-back = Back to back
or = ou
play-buttons-below = Jogue com os botões abaixo. Você pode movê-los em Ajustes.
drag-move-tap = Arraste para mover, toque para girar
speed = Velocidade
demo-speed = Velocidade da demo
bot-is-playing = O bot está jogando.
take-over = Assumir
nothing = nada
dismiss = Dispensar
done = Pronto
out = Fora
hold-first = Guarde primeiro
ping = Ping
time-left = Tempo restante
rows-left = Linhas restantes
from-a-file = De um arquivo
level = Nível
best = Recorde
total-squares = Quadrados
play-on-from-here = Jogar a partir daqui
save-replay = Salvar replay
back = Voltar
previous-piece = Peça anterior
next-piece = Próxima peça
step = Passo
callout-sent = Envio: { $count }
callout-cancelled = Bloqueio: { $count }
rising-rows = Sobem com a próxima peça: { $count }
fullest-row = Linha mais cheia: { $count } de { $all }
against-best = Contra o recorde
winner = Vitória
new-best = Recorde

## Lesson

lesson-drop = Solte a peça. Uma linha completa desaparece.
lesson-move = Mova-a para cima do vão e solte.
lesson-turn = Gire até encaixar.
lesson-hold = Peça errada? Guarde-a e use a próxima.
lesson-big = No Super, as peças têm até sete quadrados. Encaixe esta.
lesson-step = Passo { $step } de { $steps }
lesson-missed = Quase. Mais uma vez.
lesson-cleared = Isso mesmo!
flick-down-to-drop = Deslize para baixo para soltar
drag-to-move = Arraste para mover
tap-to-turn = Toque para girar
flick-up-to-hold = Deslize para cima para guardar
drag-down-to-lower = Arraste para baixo para descer

## Journey and gallery

gallery-how = Complete uma linha com uma peça, em qualquer modo, e ela ganha seu lugar aqui.
pieces-found = { $found } de { $all } peças
gallery-shelf = { $size } quadrados: { $found } de { $all }
stars-won = { $won } de { $all } estrelas
stars-of-three = Estrelas: { $stars } de 3
gallery = Galeria
small-pieces = Peças pequenas
the-seven = As sete
five-squares = Cinco quadrados
six-squares = Seis quadrados
all-281 = Todas as 281
journey = Jornada
close = Fechar
goals = Metas
goal-done = Meta cumprida
goals-done = Metas cumpridas nesta partida: { $count }
first-row = Primeira linha
first-double = Primeira dupla
unlocked = Liberado
reward-backdrop = Fundo “{ $name }”
reward-skin = Skin “{ $name }”
next-reward = Próximo prêmio: { $reward }. Metas que faltam no Super: { $count }
short-goal-place = Coloque { $count } peças
short-goal-drop = Solte { $count } peças
short-goal-squares = Coloque { $count } quadrados
short-goal-fill = { $count } quadrados em uma linha
short-goal-rows = Complete { $count } linhas
short-goal-points = Faça { $count } pontos
short-goal-clear-with = Uma linha com uma peça de { $size }
short-goal-at-once = { $count } linhas de uma vez
short-goal-size = Coloque { $count } peças de { $size } quadrados
short-goal-no-holes = { $count } peças sem deixar buraco
short-goal-new = { $count } peças novas na galeria

## Results and records

plot = Gráfico de { $title }, máximo { $highest }
best-games = Melhores
page-of = Página { $page } de { $pages }
game-by-game = { $figure }, partida a partida
with-other-rules = { $mode } (regras { $fingerprint })
lines-in = { $lines } { $lines ->
    [one] linha
   *[other] linhas
} em { $time }
watch-named = Assistir a { $name }
result = Resultado: { $name } { $figure }
best-before = Recorde anterior: { $figure }
new-pieces = Novas na sua galeria: { $count }
finished-title = Concluído!
unfinished-game = Sua partida de { $mode } ficou inacabada após { $time }.
wins-for = { $wins } para { $name }
unfinished-series = Sua série de { $mode }, até { $needed }, estava { $score }.
ending-assisted = { $ending }, com ajuda
ending-no-record = { $ending }, sem recorde
history = Histórico
latest-games = Últimas partidas
table = Tabela
unfinished-games = Partidas inacabadas
game-is-set-aside = Sua partida pausada fica em Recordes.
newer = Mais novas
older = Mais antigas
nothing-here-yet = Nada ainda. Uma partida terminada vale recorde, a menos que use a demo, desfazer, dicas, um arquivo de peças ou um replay, ou mude de dificuldade.
watch = Assistir
next-game = Próxima partida
end-match = Encerrar a disputa
rematch = Revanche
ok = OK
next-stage = Próxima fase
play-again = Jogar de novo
watch-replay = Ver replay
lines = Linhas
sets-no-record = Não vale recorde
not-finished-no = Não concluída: não vale recorde
a-new-personal-best = Novo recorde pessoal
pieces-a-second = Peças por segundo
finesse-faults = Erros de finesse
pieces-second-over = Peças por segundo ao longo do tempo
stack-height-over-time = Altura da pilha ao longo do tempo
you = Você
a-draw = Empate
nobody-won-the-game = Ninguém venceu a partida
out-of-pieces = Acabaram as peças
game-over = Fim de jogo
perfect-clear = Limpeza total
longest-combo = Maior combo
go-where-left = Continuar de onde parou?
resume-game = Retomar partida
start-afresh = Começar do zero
waits-under-records = Ela fica em Recordes, a menos que você comece do zero.
abandon-them-all = Abandonar todas
they-wait-under = Elas ficam em Recordes, a menos que você as abandone.
not-now = Agora não
play-the-links-game = Jogar a partida do link
abandoned = Abandonada
versus-abandoned = Versus, abandonada
finished = Concluída
versus-won = Versus, vitória
versus-drawn = Versus, empate
topped-out = Transbordou
versus-topped-out = Versus, transbordou
super-is-hard = Super é difícil no começo. Quer começar mais leve?
try-an-easier-mix = Tentar uma mistura mais fácil
attack-a-piece = Ataque por peça
vs-score = Pontuação VS
won-and-lost = Vitórias: { $won }, derrotas: { $lost }
match-figures = Ataque: { $minute } por minuto, { $piece } por peça · VS { $score }

## Study

study = Estudo
study-this-game = Estudar a partida
study-costs-record = Após uma análise ou o editor, esta partida não vale recorde.
editor = Editor
open-in-editor = Abrir no editor
edit = Editar
retry = Repetir
play-from-position = Jogar desta posição
canvas = Tabuleiro: coluna { $column }, linha { $row }, { $square }
brush = Pintar: { $square }
empty-square = vazio
grey-square = cinza
queue-or-pattern = Fila ou padrão
pattern-help = TIO é uma fila, [SZ] uma das duas e *p4 quatro peças diferentes.
pick-pieces = Escolher peças
add-piece = Adicionar { $piece }
shift-left = Deslocar à esquerda
shift-right = Deslocar à direita
shift-up = Deslocar para cima
shift-down = Deslocar para baixo
mirror = Espelhar
clear-all = Limpar tudo
clear-page = Limpar esta página
previous-page = Página anterior
next-page = Próxima página
add-page = Adicionar uma página
remove-page = Remover esta página
your-boards = Seus tabuleiros
boards-are-kept = Cada tabuleiro que você desenha ou altera fica aqui até ser limpo.
open-board = Abrir o tabuleiro { $number }
new-board = Novo tabuleiro
solve = Resolver
fewer-lines = Menos linhas
more-lines = Mais linhas
searching = Buscando…
solution-found = Percorra a solução abaixo do tabuleiro.
no-solution = Estas peças não limpam essas linhas.
chance = { $percent }%: { $solved } de { $all } filas
share = Compartilhar
paste-fumen = Cole um fumen ou um link
copy-fumen = Copiar como fumen
save-picture = Salvar imagem
puzzle = Desafio
comment = Comentário
task = Objetivo
no-task = Sem objetivo
solve-it-once = Resolva uma vez e o link levará a sua solução.
link-has-solution = O link leva a solução.
puzzle-needs-pieces = Um desafio precisa de uma fila de peças.
show-solution = Ver a solução
train-as-opener = Treinar como abertura
spins = Spins
perfect-clears = Limpezas totais
digging = Escavação
task-perfect-clear = Esvazie o tabuleiro.
task-spin = Complete { $rows ->
    [one] uma linha
   *[other] { $rows } linhas
} com um só spin.
task-lines = Complete { $rows ->
    [one] uma linha
   *[other] { $rows } linhas
}.
puzzle-solved = Resolvido!
not-quite = Quase
next-puzzle = Próximo desafio
opener = Abertura
openers = Aberturas
opener-task = Ponha cada peça no seu contorno.
opener-built = Montada!
target-column = Alvo: a partir da coluna { $column }
finesse-drill = Treino de finesse
drill-task = Chegue ao contorno com o mínimo de teclas.
drill-again = Mais uma vez:
streak = Seguidas
left-to-wall = Esquerda até a parede
right-to-wall = Direita até a parede
review = Análise
nothing-to-review = Nenhuma peça foi colocada ainda.
how-it-stood = Como a partida andou
reviewing = vendo a peça { $count } de { $all }…
moves-agreed = { $count } de { $all } jogadas como o bot
piece-number = Peça { $number }
your-move = Jogada
bots-move = O bot
same-as-bot = Exatamente o que o bot jogaria.
move-is-fatal = Isto perde uma partida que podia continuar.
worst-moves = Piores jogadas
no-mistakes = Nenhuma relevante.
keys-pressed = Pressionado: { $keys }
keys-shorter = Mais curto: { $keys }
try-from-here = Tentar de novo daqui
find-better-move = Ache uma jogada melhor.
keys-a-piece = Teclas por peça
export-csv = Exportar em CSV
mean-of-latest = A linha grossa é a média de { $count } partidas, agora { $figure }.

## Coach

coach = Treinador
coach-in-short = Aprenda com seus jogos
how-you-play = Como você joga
drills = Exercícios
imported-games = Partidas importadas
import-games = Importar do TETR.IO
how-to-import = Solte aqui replays .ttrm ou .ttr, ou uma pasta com eles. Um arquivo .ttc ajusta suas teclas e seu controle. Nada sai deste aparelho.
coach-needs-games = Jogue uma partida ou importe seus replays do TETR.IO. O treinador mostrará os erros que mais custam, para você treiná-los.
coach-did-not-load = O treinador não pôde iniciar. Verifique a conexão e tente de novo.
files-to-import = Arquivos a importar: { $count }
games-to-review = Partidas a analisar: { $count }
rounds-imported = Rodadas importadas: { $count }
use-these-keys = Usar estas teclas
replace-keys = As teclas dos modos modernos e seu controle serão trocados pelos deste arquivo.
keys-skipped = Estas teclas não são conhecidas aqui e foram ignoradas: { $keys }
keys-imported = Suas teclas e seu controle estão ajustados para os modos modernos.
left-out = Deixados de fora: { $count }
import-unknown-version = a versão { $version } do formato é desconhecida
import-unsupported-rule = esta regra não é suportada: { $rule }
import-differs = a partida de { $player } não chega aos totais do arquivo
import-damaged = está danificada: { $cause }
round-number = Rodada { $number }
example-number = Exemplo { $number }
round-won = Vitória
round-lost = Derrota
in-imports-you-are = Nas partidas importadas você é
remove-imports = Remover todas as importadas
remove-imports-detail = Elas também saem do seu perfil. Os arquivos originais não são alterados.
remove-them = Remover
games-reviewed = Partidas analisadas: { $count }
all-modes = Todos os modos
accuracy = Precisão
percent = { $percent }%
dug-a-minute = Cavadas por minuto
faults-a-piece = Erros de finesse por peça
costliest-mistakes = Os erros que mais custam
no-weakness = Nenhum tipo de erro se destaca.
times-made = { $count ->
    [one] Uma vez
   *[other] { $count } vezes
}
trend-from-to = A cada 100 peças: antes { $from }, agora { $to }
examples = Exemplos
drill-this = Treinar isto
daily-workout = Treino diário
workout-is = Dez minutos de finesse, seus próprios erros e exercícios para seus pontos fracos.
workout-today = Hoje: { $time } de 10:00
days-in-a-row = Dias seguidos: { $count }
workout-done = Treino concluído: { $count } de { $all } na primeira tentativa.
solved-at-first-try = { $count } de { $all } na primeira tentativa
your-mistakes = Seus próprios erros
mistakes-due = A rever: { $due } · Novos: { $new }
no-mistakes-due = Nenhum erro a rever. Eles voltam em intervalos crescentes.
starts-with-faults = Começa pelos seus próprios erros
t-spins = T-spins
combos = Combos
task-combo = Limpe com { $count } peças seguidas.
drills-solved = Resolvidos
next-drill = Próximo
show-answer = Ver a resposta
answer-is-outline = Ponha a peça no contorno.
answer-is-hold = Guarde e preencha o contorno.
back-to-review = Voltar à análise
play-the-line = Ver a sequência
opponent = Adversário
turning-point = Momento decisivo
lost-here = A partida foi perdida aqui. Era a última jogada que podia salvá-la.
grade-best = A melhor
grade-good = Boa
grade-inaccuracy = Imprecisão
grade-mistake = Erro
grade-blunder = Erro grave
moves-are-close = As duas jogadas são parecidas.
habit-covers-hole = Cobrir buracos
habit-wastes-t = Desperdiçar o T
habit-breaks-back-to-back = Quebrar o back-to-back
habit-blocks-well = Bloquear o poço
habit-no-place = Sem lugar para a próxima
habit-missed-spin = Spins perdidos
habit-missed-cancel = Não cancelar
habit-missed-dig = Não cavar
habit-misdrop = Peças mal soltas
habit-tops-out = Chegar ao topo
habit-missed-clear = Linhas não limpas
habit-stacks-high = Empilhar alto demais
habit-rough-surface = Superfície irregular
why-covers-hole = Isto cobre { $count ->
    [one] um buraco
   *[other] { $count } buracos
}.
why-wastes-t = Isto desperdiça o T, que podia esperar por um spin.
why-breaks-back-to-back = Isto quebra o back-to-back.
why-blocks-well = Isto bloqueia o poço.
why-no-place-for = Isto não deixa lugar limpo para o próximo { $letter }.
why-no-place = Isto não deixa lugar limpo para a próxima peça.
why-missed-spin = Isto perde um spin que limpa { $count ->
    [one] uma linha
   *[other] { $count } linhas
}.
why-missed-cancel = Era hora de cancelar: a melhor jogada barra mais { $count ->
    [one] uma linha
   *[other] { $count } linhas
} de lixo.
why-missed-dig = Era hora de cavar: a melhor jogada limpa mais { $count ->
    [one] uma linha
   *[other] { $count } linhas
} de lixo.
why-missed-clear = A melhor jogada limpa mais { $count ->
    [one] uma linha
   *[other] { $count } linhas
}.
why-stacks-high = Isto empilha { $count ->
    [one] uma linha
   *[other] { $count } linhas
} além do necessário.
why-misdrop = Peça mal solta: o lugar era uma coluna ao lado.
why-rough-surface = Isto deixa a superfície mais irregular.

## Versus

one-touch-screen = duas pessoas não podem dividir uma tela de toque; jogue online ou dê um lugar a um bot
team-of = Equipe de { $name }
outside-command = o comando que o inicia
two-at-most = no máximo duas pessoas podem dividir o teclado; dê os outros lugares a bots
rows-sent = Linhas enviadas
pieces = Peças
wins = Vitórias
sent = Enviadas
pieces-s = Peças/s
play-versus = Jogar versus
rules = Regras
wins-needed = Vitórias necessárias
first-to = Vitórias
players = Jogadores
left-side = Esquerda
right-side = Direita
attacks-go-to = Os ataques vão para
targeting = Alvo
person = Pessoa
outside-bot = Bot externo
board = Tabuleiro
pieces-and-board = Peças e tabuleiro
position = Posição
left-player = Jogador da esquerda
right-player = Jogador da direita
bot-at-pace = { $bot } ({ $pace }/s)
pace-of = { $pace } peças por segundo
attack-about = Envia cerca de { $rows } linhas por minuto
attack-measuring = Medindo o ataque…
ladder = Escada
ladder-beaten = Vencidos: { $count } de { $all }
beaten = Vencido

## Online

join-room = Entrar na sala { $room }
paste-link-first = cole primeiro um link ou endereço
guests-on-server = { $count ->
    [one] Há alguém
   *[other] Há { $count } pessoas
} nele, e ele termina com esta janela. Você pode sair da sala e continuar hospedando.
reach-network = Qualquer um na sua rede alcança seu servidor, se o firewall permitir. Pela internet, a porta { $port } precisa ser redirecionada para este computador.
connecting-to = Conectando a { $server }…
you-are = Você é { $name } em { $server }
count-of = { $count } de { $all }
room-playing = { $seats }, jogando
room-of = Sala de { $host }: { $mode }
is-host = anfitrião
has-handicap = handicap { $level }
has-won = vitórias: { $count }
options-for = Opções de { $name }
is-ready = { $name } está pronto
is-not-ready = { $name } não está pronto
handicap-in-race = Cada nível atrasa a largada em { $seconds } s.
handicap-in-battle = Cada nível: { $rows } linhas no início e { $percent }% menos ataque.
mode-from-file = De um arquivo…
kind-first-to = { $kind }, até { $needed }
waiting-for-return = Esperando { $name } voltar…
late-start = Handicap: você começa em { $count }
lines-count = { $lines } { $lines ->
    [one] linha
   *[other] linhas
}
play-online = Jogar online
type-a-name-first = digite um nome primeiro
name-all-need = Você só precisa de um nome.
your-name = Seu nome
paste-friends-link = Cole o link de um amigo ou o endereço de um servidor.
link-or-address = Link ou endereço
join = Entrar
this-computer-is-hosting = Este computador é o servidor.
stop-hosting = Parar o servidor
go-to-your-server = Ir ao seu servidor
be-server-send = Ou seja o servidor e envie um link aos amigos.
let-other-devices = Permitir outros aparelhos da minha rede
host = Hospedar
stop-your-server = Parar seu servidor?
keep-hosting = Continuar hospedando
stop-and-quit = Parar e sair
server-goes-for = Seu servidor continua para os outros até você sair ou pará-lo em Online.
only-computer-can = Só este computador alcança seu servidor.
computer-no-network = Este computador não está em nenhuma rede, então só ele alcança seu servidor.
no-site-built = Este servidor não tem o jogo para navegadores, então o link só funciona no jogo para desktop.
how-to-get-a-site = Os amigos o colam em Online. Para celulares e navegadores, hospede com uma versão empacotada, ou execute “trunk build --release” e hospede de novo.
on-your-network = Na sua rede
game-of = Jogo de { $host }
a-server = Servidor
show-on-network = Mostrar este jogo na minha rede
open-router-port = Abrir a porta do roteador à internet
asking-router = Consultando o roteador…
port-is-open = Agora qualquer um na internet alcança seu servidor. A porta fecha quando você para de hospedar.
no-router-answered = Nenhum roteador respondeu. Ative o UPnP nas configurações dele, ou redirecione lá a porta { $port } para este computador.
router-refused = O roteador não abriu a porta. Redirecione a porta { $port } para este computador nas configurações dele.
no-public-address = Seu roteador não tem endereço público, então ninguém o alcança pela internet. Peça a um amigo para hospedar.
send = Enviar
say-something = Diga algo
room-code = Código da sala
copied = Copiado
copy-link = Copiar link
link-works-only = Este link só funciona neste computador.
address = Endereço
qr-code-link = Código QR do link
play-with-friends = Jogar com amigos
make-a-room = Criar uma sala
listed-rooms = Salas públicas
none-now-make = Nenhuma agora. Crie uma e publique para os outros acharem.
watching = Assistindo
add-a-bot = Adicionar um bot
away = ausente
team = Equipe
handicap = Handicap
watch-instead = Só assistir
take-a-seat = Ocupar um lugar
remove-from-room = Remover da sala
leave-room = Sair da sala
leave-server = Sair do servidor
not-connected = Sem conexão
try-again = Tentar de novo
invite = Convidar
chat = Chat
last-match = Última disputa
line-down-reconnecting = A conexão caiu. Reconectando…
back-to-game = Voltar à partida
give-up = Desistir
stop-match = Parar a disputa
game-goes-meanwhile = Enquanto isso, sua partida continua.
a-match-is-on = Há uma disputa em andamento.
next-game-starts = A próxima partida começa quando todos voltarem.
not-ready = Não estou pronto
ready = Pronto
free-for-all = Todos contra todos
teams = Equipes
race = Corrida
mode = Modo
mode-no-goal = Este modo não tem meta para uma corrida.
seats = Lugares
list-room-in = Mostrar esta sala no saguão
nobody-attacks = Ninguém ataca.
room-listed-in = Esta sala aparece no saguão.
room-is-unlisted = Esta sala não aparece no saguão.
next-game-starts-in = A próxima partida começa em instantes.
back-to-room = Voltar à sala
leave-the-match = Sair da partida?
leave-and-lose = Sair
give-up-this-game = Desistir deste jogo?
stop-the-match = Parar a partida?
stopping-ends-it-for-all = Ela termina para todos e não conta para ninguém.
stop-it = Parar
player-is-away = { $name } perdeu a conexão.
player-has-left = { $name } saiu da sala.
wants-a-rematch = { $name } quer uma revanche.
you-finished = Você terminou em { $time }.
player-finished = { $name } terminou.
race-closes-in = A corrida fecha em { $seconds } s.
only-watching = Você está só assistindo.
server-was-lost = O servidor da sala caiu. Uma partida em andamento não conta para ninguém.
seat-was-lost = Você ficou fora tempo demais para a sala guardar seu lugar.
if-server-has-stopped = Se o servidor caiu, a partida em andamento não conta para ninguém.

## Hosting and tournaments

hosts-controls = Controles do anfitrião
start = Começar
seat = Escalar
seat-named = Escalar { $name }
seat-everyone = Escalar todos
bench-everyone = Todos no banco
host-starts = Só o anfitrião dá a largada
waiting-for-host = Esperando o anfitrião começar.
winner-stays = Quem ganha fica
waiting-to-play = Na fila
place-in-queue = Você é o número { $place } da fila.
auto-handicap = O handicap segue os resultados
handicap-above = Acima de { $level }, também chega uma linha a cada { $seconds } s, com o dobro da frequência a cada passo.
lock-the-room = Trancar a sala
room-is-locked = Esta sala está trancada
mute-all-chat = Silenciar todo o chat
mute-player = Silenciar
unmute-player = Deixar falar
is-muted = silenciado
make-host = Tornar anfitrião
rename-player = Renomear um jogador
new-name = Novo nome
projector = Projetor
projector-explained = O projetor mostra as partidas ao público. Para transmissão, fica sem fundo.
open-projector = Abrir o projetor
copy-projector-link = Copiar link do projetor
copy-stream-link = Copiar link da transmissão
scan-to-join = Escaneie e entre
waiting-for-room = Esperando a sala { $room }…
tournament = Torneio
run-a-tournament = Organizar um torneio
format = Formato
single-elimination = Eliminação simples
double-elimination = Eliminação dupla
round-robin = Todos contra todos
swiss = Suíço
single-elimination-is = Uma derrota e você está fora.
double-elimination-is = Duas derrotas e você está fora.
round-robin-is = Cada um enfrenta todos os outros.
swiss-is = Algumas rodadas contra quem tem as mesmas vitórias. Ninguém sai.
seeding = Cabeças de chave
by-lot = Por sorteio
by-rating = Por pontuação
qualifying-run = Classificatória
qualifying-task = Classificatória: pontue o máximo em um minuto
final = Final
semifinals = Semifinais
quarterfinals = Quartas de final
grand-final = Grande final
winners-round = Vencedores, rodada { $number }
losers-round = Repescagem, rodada { $number }
last-round = Última rodada
earlier-rounds = Rodadas anteriores
later-rounds = Rodadas seguintes
players-entered = Inscritos: { $count }
players-left = Restam { $count } de { $all }
start-when-all-in = Compartilhe o link e escolha Começar quando todos entrarem. São precisos ao menos { $count } jogadores.
you-are-entered = Você está dentro. Quando começar, você será levado a cada uma das suas disputas.
you-can-still-enter = Você está só assistindo, mas ainda há vaga.
next-in = Você enfrenta { $name } em { $seconds } s
next-against = Próximo adversário: { $name }
next-winner-of = Próximo adversário: { $one } ou { $other }
opponent-unknown = Seu próximo adversário ainda não é conhecido
opponent-absent = { $name } está ausente. Você vence em { $seconds } s se não voltar
waiting-for-round = Esperando as outras disputas acabarem
you-are-out = Você está fora. Sua posição: { $place }
wins-tournament = { $name } vence o torneio
tournament-paused = O torneio está pausado
tournament-unsaved = O servidor não consegue salvar o torneio. Se parar agora, os últimos resultados se perdem.
warm-up = Aquecer
bracket = Chave
bracket-for-all = Escolha uma disputa com moldura clara para assistir.
bracket-for-host = Escolha uma disputa para assistir, corrigir ou repetir.
standings = Classificação
wins-and-losses = { $wins } vitórias, { $losses } derrotas
has-withdrawn = desistiu
enter-tournament = Entrar no torneio
withdraw = Retirar
withdraw-question = Retirar do torneio?
withdrawing-loses = { $name } perde cada disputa que vier.
put-a-bot-in = Pôr um bot no lugar
take-the-place-of = Entrar no lugar de
games-won-by = Partidas vencidas por { $name }
correction-explained = Numa eliminatória, repete-se toda disputa posterior cujos jogadores mudarem.
replay-match = Repetir esta disputa
end-tournament = Encerrar o torneio
close-tournament = Fechar o torneio
end-the-tournament = Encerrar o torneio?
ending-is-final = Não será possível continuar. Os resultados até aqui ficam guardados.
end-it = Encerrar
leave-the-tournament = Sair do torneio?
leaving-misses-matches = Você perde a partida em andamento e cada disputa a que faltar.
results-and-replays = Resultados e replays
copy-results-link = Copiar link dos resultados
save-standings = Salvar classificação em CSV
losses = Derrotas
games = Partidas
game-number = Partida { $number }
walkover = por W.O.
set-by-host = definido pelo anfitrião

## What a server says. Each message is one line, with no argument but its detail

reason-player-joined = { $detail } entrou.
reason-player-left = { $detail } saiu.
reason-player-dropped = { $detail } perdeu a conexão.
reason-player-removed = { $detail } foi removido.
reason-new-host = Agora o anfitrião é { $detail }.
reason-no-show = { $detail } não apareceu e perde a disputa.
reason-no-ratings = Não foi possível ler as pontuações, então houve sorteio.
reason-only-host = Só o anfitrião pode fazer isso.
reason-wait-for-match = Isso precisa esperar a disputa acabar.
reason-wait-for-quick-match = Isso precisa esperar a partida rápida acabar.
reason-seats-taken = Todos os lugares estão ocupados.
reason-member-gone = Essa pessoa já saiu.
reason-too-many-playing = Já há mais jogadores do que isso.
reason-too-few-players = São precisos ao menos { $detail } jogadores para começar.
reason-one-team = Todos estão na mesma equipe.
reason-no-goal = { $detail } não tem meta para uma corrida.
reason-bad-mode = Esse modo não pode ser jogado: { $detail }
reason-bad-request = Isso não pode ser feito: { $detail }
reason-not-possible = Isso não é possível agora.
reason-entries-closed = O torneio não tem vaga para mais um jogador.
reason-name-in-use = Alguém aqui já se chama { $detail }.
reason-you-are-muted = O anfitrião silenciou você.
reason-chat-muted = O anfitrião silenciou o chat.
reason-too-many-bots = Este servidor já está usando seus { $detail } bots.
reason-no-such-room = Não há sala { $detail } neste servidor.
reason-room-elsewhere = Esta sala está em { $detail }
reason-no-database = O servidor não consegue procurar essa sala agora.
reason-too-many-rooms = Este servidor está cheio: comporta { $detail } salas.
reason-room-full = Esta sala está cheia: cabem { $detail }, contando quem assiste.
reason-room-locked = O anfitrião trancou esta sala.
reason-room-empty = A sala está vazia.
reason-removed = O anfitrião removeu você desta sala.
reason-banned = Quem administra este servidor baniu você.
reason-host-banned = A sala foi fechada porque seu anfitrião foi banido.
reason-fell-behind = Sua partida ficou atrasada demais para continuar.
reason-quick-match-void = A partida rápida não aconteceu, então nenhuma pontuação muda.
reason-host-stopped = O anfitrião parou a disputa, que não conta para ninguém.
reason-match-changed = A disputa foi alterada, então esta partida não conta para ninguém.
reason-match-too-long = A disputa durou uma hora e não conta para ninguém.
reason-dropped-before-start = { $detail } caiu antes de colocar uma peça, então a disputa não conta.
reason-both-dropped = Os dois perderam a conexão, então a partida será repetida.
reason-server-slept = O servidor estava suspenso, então a partida será repetida.
reason-called-off-meanwhile = A disputa foi cancelada na sua ausência e não conta para ninguém.
reason-game-is-over = Essa partida acabou enquanto a conexão estava fora. A chave mostra o que valeu.
reason-other-version = O servidor e este jogo têm versões diferentes. Recarregue a página ou atualize o mais antigo.
reason-too-many-connections = O servidor não aceita mais conexões, no total ou do seu endereço.
reason-too-fast = Você foi mais rápido do que o servidor permite. Tente de novo em um minuto.
reason-replaced = Seu lugar foi assumido em outra janela.
reason-shutdown = O servidor foi desligado. Uma partida em andamento não conta para ninguém.
reason-dismissed = O servidor fechou a conexão: { $detail }.
reason-unreachable = Não foi possível alcançar o servidor: { $detail }.
reason-not-understood = Não é possível entender o servidor, que talvez seja de outra versão: { $detail }.

## Leaderboards and ratings

rated-play = Jogo valendo pontos
quick-match = Partida rápida
quick-match-is = Uma partida de { $mode } contra alguém de pontuação parecida.
looking-for-opponent = Procurando adversário… { $time }
rated-between = Com pontuação de { $low } a { $high }
play-a-bot-unrated = Contra um bot, sem pontos
waiting-for-opponent = Esperando seu adversário.
next-opponent = Próximo adversário
unrated-rematch = Revanche sem pontos
rating-is = pontuação { $rating }
rating-now = Sua pontuação: { $rating } ({ $change })
rating-pending = Esperando o servidor guardar sua pontuação…
leave-rated-match = Sair da partida ranqueada?
leaving-is-a-loss = Conta como derrota. A partida continua enquanto você decide.
keep-playing = Continuar jogando
play-for-the-tables = Jogue pelo ranking
daily-challenge = Desafio diário
daily-is = Hoje é { $mode }, com as mesmas peças para todos.
leaderboards = Rankings
all-time = Geral
this-week = Semana
ratings = Pontuações
people = Pessoas
bots = Bots
nobody-in-table = Ainda não há ninguém nesta tabela.
players-in-table = Jogadores: { $count }
rank-of = Sua posição: { $rank } de { $all }
rank-this-week = nesta semana: { $rank }
rank-number = Posição { $rank }
with-your-best = com sua melhor marca, { $figure }
play-ranked = Jogar ranqueada
play-unranked = Jogar sem ranking
ranked-game = Partida ranqueada
playing-as = { $kind }, como { $name }
handing-in = Enviando a partida ao servidor…
kept-for-later = O servidor está fora de alcance. A partida foi guardada e será enviada quando ele voltar.
keep-window-open = Não foi possível enviar nem salvar a partida. Deixe esta janela aberta e ela será enviada.
not-handed-in = Esta partida não entra no ranking.
game-was-refused = O servidor recusou uma partida.
earlier-game-ranked = O servidor recebeu sua partida anterior. Sua posição: { $rank } de { $all }
race-it = Desafiar
race-named = Desafiar { $name }
race-the-ghost = Desafiar o fantasma
the-ghost = Fantasma
ghost-of = Fantasma de { $name }
asking-the-server = Consultando o servidor…
that-did-not-work = Não deu certo
name-is-claimed = Alguém já tem este nome no servidor. Se for você, digite seu código em Perfil.
you-are-banned = Quem administra este servidor baniu você.
another-name = Outro nome
enter-a-code = Digitar um código
profile = Perfil
profile-of = Perfil de { $name }
name-not-claimed = Sua primeira partida ranqueada ou rápida reserva este nome, se estiver livre.
matches = Partidas
no-matches-yet = Ainda não há partidas rápidas.
no-ranked-games-yet = Ainda não há partidas ranqueadas.
dailies-played = Desafios diários jogados: { $count }
rating-summary = Posição { $rank } · vitórias: { $wins } · derrotas: { $losses }
rating-by-match = Pontuação, partida a partida
won-against = Vitória contra { $name }
lost-against = Derrota para { $name }
drew-against = Empate com { $name }
former-player = alguém que saiu
code-and-data = Código e dados
code-explained = Seu código leva este nome a outro aparelho. Quem o tiver pode jogar como você, e um código perdido não se recupera.
show-code = Mostrar código
hide-code = Ocultar código
copy-code = Copiar código
code-from-elsewhere = Já tem um nome aqui em outro aparelho? Digite o código dele.
your-code = Seu código
use-code = Usar código
you-are-now = Agora você é { $name }.
server-keeps = O servidor guarda seu nome, resultados, replays e partidas.
delete-my-data = Apagar meus dados…
deleting-is-final = Seu nome, pontuação e resultados sumirão deste servidor. Não dá para desfazer.
delete-for-good = Apagar de vez
player-is-deleted = Seus dados foram apagados do servidor.

## Settings

buttons-how = Arraste cada um para onde fica seu polegar.
skin-joined = Unidos
skin-flat = Planos
skin-neon = Neon
skin-tiles = Ladrilhos
skin-gems = Gemas
skin-own = Sua imagem
colours-standard = Padrão
own-pictures = Uma imagem sua vira o fundo, ou a skin se tiver “skin” no nome.
colour-of = Cor de { $piece }
colour-how = Escolha uma peça para mudar sua cor.
language-of-system = Como o sistema
ghost = Mostrar onde a peça vai cair
colour-blind = Paleta e padrões para daltonismo
colour-blind-is-on = A paleta para daltônicos está ativada. Desative-a em Geral para escolher outras cores.
data-explained = Suas teclas, ajustes, modos, recordes e replays, em um arquivo
music-any = Uma diferente por partida
own-sounds = Seus sons são arquivos WAV com o nome do efeito: drop.wav, clear.wav etc.
remove-media = Remover meus arquivos
sound-taken = Seu som agora toca para “{ $effect }”.
move-the-buttons = Mover os botões
reset = Redefinir
theme = Tema
squares = Quadrados
colours = Cores
hue = Matiz
saturation = Saturação
brightness = Brilho
general = Geral
looks = Visual
sound = Som
controls = Controles
language = Idioma
interface-size = Tamanho da interface
smaller = Menor
larger = Maior
reduced-motion = Menos movimento
full-screen-f11 = Tela cheia (F11)
export-data = Exportar dados
import-data = Importar dados
open-links-here = Abrir links e replays com o Polyfall
links-open-here = Links e replays salvos agora abrem este programa.
volume-of-effects = Volume dos efeitos
volume-of-music = Volume da música
music = Música
mute = Sem som
keys-and-repeat-timing = Teclas e repetição
on-a-touch-screen = Em tela de toque
gestures = Gestos
buttons = Botões
skin-studs = Pinos
skin-candy = Bala
skin-stripes = Listras
more-figures = Mais números durante o jogo
backdrop = Fundo
backdrop-changing = Variado
backdrop-plain = Liso
backdrop-drift = Deriva
backdrop-skyline = Cidade
backdrop-waves = Ondas
backdrop-stars = Estrelas
backdrop-aurora = Aurora
backdrop-horizon = Horizonte
backdrop-embers = Brasas
backdrop-equaliser = Equalizador

## Keys

key-bound = { $key } agora é { $action }.
keys-taken = O outro jogador não tem mais { $keys }.
add-key-for = Adicionar tecla para { $action }
preset-applied = As teclas agora são { $preset }.
preset-took-keys = As teclas agora são { $preset }, o que tirou uma tecla de { $actions }.
press-key-for = Aperte uma tecla para { $action }…
key-clash = { $key } já é { $action }.
key-clash-with-other = { $key } já é { $action } para o outro jogador.
use-key-for = Usar para { $action }
keys-restored = Estas teclas e o manuseio voltaram ao padrão.
keys-are-for = Estas teclas valem para: { $modes }
keys-for-two = Estas teclas valem em qualquer modo quando duas pessoas dividem o teclado.
change-key = Trocar { $key } de { $action }
remove-key = Remover { $key } de { $action }
trial-piece = Peça de teste na coluna { $column }
times-gravity = gravidade × { $factor }
configure-keys = Configurar teclas
versus-left-player = Versus: jogador da esquerda
versus-right-player = Versus: jogador da direita
no-key = sem tecla
add-another-key = Adicionar outra tecla
presets = Predefinições
choose-operation-then = Escolha uma ação e aperte uma tecla ou um botão do controle.
save-changes-cancel = Salvar as mudanças ou cancelar para descartá-las?
leave-it = Deixar assim
save = Salvar
cancel = Cancelar
restore-defaults = Restaurar padrão
handling-in-every-mode = Resposta, em todos os modos
reset-handling = Redefinir a resposta
guard-against-misdrops = Evitar quedas acidentais
ignore-drop-after = Ignorar uma queda logo após uma peça travar sozinha
trying-esc-stops = Testando: Esc para parar
try-keys = Teste com suas teclas
at-once-wall = direto até a parede
instant = instantânea
repeat-delay = Atraso
repeat-rate = Repetição
das-cut = Pausa após um giro
in-milliseconds = { $name } em milissegundos
in-frames = { $name } em quadros
initial-turn = Giro inicial (IRS)
initial-hold = Reserva inicial (IHS)
initial-explained = Uma tecla pressionada quando a peça aparece age sobre ela.
handling-is-fixed = Este modo tem o próprio controle fixo.
soft-drop = Queda suave
handling = Resposta
handling-relaxed = Calma
handling-quick = Rápida
handling-expert = Perito

## Names

unbuffered = { $mode }, sem buffer
unbuffered-summary = { $mode }, mas movimentos e giros agem na hora.
stage = Fase { $number }
goal-dig = Elimine as linhas cinza.
goal-rows = Complete { $rows } linhas.
goal-pieces = Peças de até { $size } quadrados.
targeting-even = Cada adversário na sua vez
targeting-random = Um adversário aleatório
targeting-payback = O último atacante
targeting-knockout = A pilha mais alta
targeting-all = Todos os adversários
exchange-rows = Cada linha que você completa sobe do outro lado, sem a peça que a completou.
exchange-attacks = Jogadas grandes, spins e combos enviam lixo e cancelam o que espera por você.
waiting-for-players = { $count ->
    [one] Esperando outro jogador.
   *[other] Esperando mais { $count } jogadores.
}
waiting-for-team = Esperando uma segunda equipe.
waiting-for-one = Esperando { $name } ficar pronto.
waiting-for-several = Esperando { $count } jogadores ficarem prontos.
team-number = Equipe { $number }
player-number = Jogador { $number }
in-team = { $name }, equipe { $number }
won-match = { $name } venceu a disputa
won-game = { $name } venceu a partida
lesson = Lição
move-left = Esquerda
move-right = Direita
turn-right = Girar à direita
turn-left = Girar à esquerda
half-turn = Meia-volta
move-down = Descer
drop = Soltar
hold = Guardar
redo = Refazer
pause = Pausar
score = Pontos
time = Tempo
pieces-dropped = Peças colocadas
you-won-the-match = Você venceu a disputa
you-won-the-game = Você venceu a partida
mode-super = Super
summary-super = Todas as peças de 4 a 7 quadrados, as 281, num tabuleiro de 20 × 30.
mode-ascent = Subida
summary-ascent = Controle moderno, com peças de 5, 6 e 7 quadrados chegando na subida.
mode-marathon = Maratona
summary-marathon = O jogo moderno: complete 150 linhas enquanto a velocidade sobe.
mode-sprint = Sprint
summary-sprint = Complete 40 linhas o mais rápido que puder.
mode-ultra = Ultra
summary-ultra = Faça o máximo de pontos em dois minutos.
mode-dig = Escavar
summary-dig = Atravesse dez linhas de lixo, contra o relógio.
mode-practice = Treino
summary-practice = Sem gravidade nem pressa, com desfazer e dicas do bot.
mode-classic = Clássico
summary-classic = Sete peças que giram no sentido anti-horário, reserva e velocidade crescente.
mode-homerow = Fileira base
summary-homerow = Três dedos: J e L movem, K gira. A velocidade não muda.
mode-basic = Básico
summary-basic = O jogo simples em velocidade fixa, desfazendo à vontade.
mode-line = Linha
summary-line = Só barras, e rápido. Suas teclas esperam o próximo passo para baixo.
mode-super-plus = Super Plus
summary-super-plus = O tabuleiro e as peças do Super, com reserva, prévias, kicks e spins de qualquer peça.
mode-league = Liga
summary-league = As regras de duelo de hoje: spins com toda peça, combos multiplicados e descargas.
mode-retro = Retrô
summary-retro = O jogo de console de 1989: sem reserva, queda rápida nem kicks, com nível inicial à escolha.
mode-master = Mestre
summary-master = A subida de fliperama ao nível 999, a 20G desde a metade, por uma graduação de 9 a GM.
mode-survival = Sobrevivência
summary-survival = O lixo sobe cada vez mais rápido. Aguente o quanto puder.
mode-invisible = Invisível
summary-invisible = Maratona de memória: cada peça some pouco depois de travar.
mode-combo = Combo
summary-combo = Quatro colunas e dois minutos para a sua maior sequência.
mode-zen = Zen
summary-zen = Lento e sem fim: no topo, o tabuleiro apenas se esvazia.
mode-dig-100 = Escavar 100
summary-dig-100 = Cem linhas de lixo, dez por vez, contra o relógio.
group-big-pieces = Peças grandes
group-modern = Moderno
group-races = Corridas
group-challenges = Desafios
group-old-school = Das antigas
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Especialista
difficulty-chaos = Caos
strength-easy = Fácil
bot-easy = Bot fácil
strength-normal = Normal
bot-normal = Bot normal
strength-hard = Difícil
bot-hard = Bot difícil
strength-best = O melhor
bot-best = Melhor bot
theme-midnight = Meia-noite
theme-paper = Papel
tune-lantern = Lanterna
tune-workshop = Oficina
tune-night-train = Trem noturno
preset-arrows = Setas
key-space = Espaço
key-left = Esquerda
key-right = Direita
key-up = Cima
key-down = Baixo
