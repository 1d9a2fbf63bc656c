### Model-translated from en.ftl, and unreviewed.

## Language

language-name = Español

## Figures

thousands-separator = .
decimal-separator = ,
mini-spin = { $rows ->
    [0] Mini T-spin
    [1] Mini T-spin simple
   *[other] Mini T-spin doble
}
spin = { $rows ->
    [0] T-spin
    [1] T-spin simple
    [2] T-spin doble
   *[other] T-spin triple
}
piece-spin = { $letter }-spin
any-spin = Spin
clear = { $rows ->
    [1] Simple
    [2] Doble
    [3] Triple
    [4] Cuádruple
   *[other] { $rows } filas
}
minutes-ago = hace { $count } { $count ->
    [one] minuto
   *[other] minutos
}
hours-ago = hace { $count } { $count ->
    [one] hora
   *[other] horas
}
days-ago = hace { $count } { $count ->
    [one] día
   *[other] días
}
months-ago = hace { $count } meses
place = { $place }.º
milliseconds = { $ms } ms
just-now = ahora mismo

## Home

tagline = Bloques que caen, con todas las piezas de 4 a 7 cuadros
continue-mode = Continuar { $mode }
super-in-short = 20 × 30, con las 281 piezas
press-space = Pulsa Espacio
every-mode = Todos los modos
send-a-link = Envía un enlace
bots-or-a-friend = Bots o un amigo
learn-in-a-minute = Aprende en un minuto
keys = Teclas
quit = Salir

## Menus and notices

mode-button = Modo: { $mode }
make-a-mode = Crear un modo…
change-or-save = Cambiar o guardar…
your-modes = Tuyos
new-mode = Un modo nuevo
my-mode = Mi modo
based-on = Basado en
mode-name = Nombre
columns = Columnas
rows = Filas
starting-garbage = Filas de basura
squares-a-piece = Cuadros por pieza
rotation = Rotación
rotation-boxed = En un cuadro
rotation-pivot = Sobre un eje
unchanged = Sin cambios
gravity = Gravedad
gravity-off = Ninguna
gravity-steady = Constante
gravity-rising = Creciente
attacks = Ataques
whole-rows = Filas enteras
as-in = Como en { $mode }
one-to-four-send = 1 a 4 filas envían
try-it = Probar
name-is-taken = Ya hay un modo con ese nombre.
needs-a-name = Ponle un nombre.
needs-pieces = Elige al menos un tamaño de pieza.
series-stands = Va { $score }, y hacen falta { $needed } victorias.
lesson-end = Ya sabes jugar
lesson-end-advice = A partir de ahora las piezas caen solas. Mantén la pila plana y baja. El viaje empieza con piezas pequeñas.
your-best = Tu récord: { $figure }
saved-as = Guardado como { $file }.
game-was-resumed = Esta partida se reanudó en otra pestaña, así que aquí no cuenta como récord.
your-data-is-imported = Tus datos se han importado.
menu = Menú
new-game = Nueva partida
play = Jugar
demo = Demo
resume = Reanudar
undo = Deshacer
hint = Pista
versus = Versus
online = En línea
records = Récords
settings = Ajustes
home = Inicio
difficulty = Dificultad
give-up-the-series = ¿Abandonar la serie?
keep-the-series = Seguir con la serie
give-it-up = Abandonarla
start-the-journey = Empezar el viaje
play-super = Jugar a Super
choose-a-mode = Elige un modo
seed = Semilla
random = al azar
open-a-file = Abrir un archivo
piece-file-board = Un archivo de piezas, un tablero, un modo o una repetición
seed-whole-number = Una semilla es un número entero de hasta 19 cifras.
open = Abrir
save-a-file = Guardar un archivo
desktops-file-picker = El selector de archivos no se abrió; escribe la ruta.
no-other-game = No hay otra partida sin terminar.
games-waiting = Sin terminar: { $count }
puzzles-and-more = Puzles y más
rename = Renombrar…
delete = Eliminar…
rename-this-mode = Renombrar este modo
delete-this-mode = ¿Eliminar este modo?
mode-will-be-gone = { $mode } se eliminará para siempre. Sus récords y repeticiones se conservan.
mode-is-deleted = { $mode } se ha eliminado.
mode-kept-as = Otro modo ya tiene ese nombre, así que este se llama { $mode }.
bot-is-weaker-offline = El bot jugará peor hasta que vuelvas a tener conexión.
language-did-not-load = Este idioma aún no se ha cargado. El juego lo sigue intentando.

## In play

starting-in = Empieza en { $count }
one-against-another = { $left } contra { $right }, a { $needed }
players-first-to = { $count } jugadores, a { $needed }
star-times = Tres estrellas hasta { $three }, dos hasta { $two }.
press-to-start = Pulsa { $key } para empezar
from-file-no-record = { $what } de un archivo: no cuenta como récord.
level-reached = Nivel { $level }
grade = Rango
grade-reached = Rango { $grade }
surge = Descarga +{ $rows }
attack-min = Ataque/min
attack-a-minute = Ataque por minuto
combo = Combo { $count }
next-pieces = Siguiente
held-piece = Reserva
squares-count = { $count } { $count ->
    [one] cuadro
   *[other] cuadros
}
next-warning = Siguiente aviso ({ $count } más)
waiting-rows = Filas en espera: { $count }
playground = Tablero, con una pila de { $height } de { $rows } filas
hint-to-hold = Pista: primero reserva, luego desde la columna { $column }
hint-column = Pista: desde la columna { $column }
three-stars-by = 3 estrellas
two-stars-by = 2 estrellas
has-left = se fue
step-forward = Siguiente
position-in-replay = Posición
the-bots-play-on = Los bots siguen jugando.
end-this-game = Terminar esta partida
paused = En pausa
continue = Continuar
more = Más…
tap-to-start = Toca para empezar
play-without-it = Jugar sin él
new-in-the-gallery = Nueva en la galería
back-to-back = Back to back
or = o
play-buttons-below = Juega con los botones de abajo. Puedes moverlos en Ajustes.
drag-move-tap = Arrastra para mover, toca para girar
speed = Velocidad
demo-speed = Velocidad de la demo
bot-is-playing = Juega el bot.
take-over = Tomar el control
nothing = nada
dismiss = Descartar
done = Hecho
out = Fuera
hold-first = Primero reserva
ping = Ping
time-left = Tiempo restante
rows-left = Filas restantes
from-a-file = De un archivo
level = Nivel
best = Récord
total-squares = Cuadros
play-on-from-here = Jugar desde aquí
save-replay = Guardar repetición
back = Atrás
previous-piece = Pieza anterior
next-piece = Pieza siguiente
step = Paso
callout-sent = Envío: { $count }
callout-cancelled = Bloqueo: { $count }
rising-rows = Suben con la próxima pieza: { $count }
fullest-row = Fila más llena: { $count } de { $all }
against-best = Frente al récord
winner = Victoria
new-best = Récord

## Lesson

lesson-drop = Suelta la pieza. Una fila completa desaparece.
lesson-move = Muévela sobre el hueco y suéltala.
lesson-turn = Gírala hasta que encaje.
lesson-hold = ¿No te sirve? Resérvala y usa la siguiente.
lesson-big = En Super, las piezas tienen hasta siete cuadros. Encaja esta.
lesson-step = Paso { $step } de { $steps }
lesson-missed = Casi. Otra vez.
lesson-cleared = ¡Eso es!
flick-down-to-drop = Desliza abajo para soltar
drag-to-move = Arrastra para mover
tap-to-turn = Toca para girar
flick-up-to-hold = Desliza arriba para reservar
drag-down-to-lower = Arrastra abajo para bajar

## Journey and gallery

gallery-how = Completa una fila con una pieza, en cualquier modo, y ocupará aquí su lugar.
pieces-found = { $found } de { $all } piezas
gallery-shelf = { $size } cuadros: { $found } de { $all }
stars-won = { $won } de { $all } estrellas
stars-of-three = Estrellas: { $stars } de 3
gallery = Galería
small-pieces = Piezas pequeñas
the-seven = Las siete
five-squares = Cinco cuadros
six-squares = Seis cuadros
all-281 = Las 281
journey = Viaje
close = Cerrar
goals = Metas
goal-done = Meta cumplida
goals-done = Metas cumplidas en esta partida: { $count }
first-row = Primera fila
first-double = Primer doble
unlocked = Desbloqueo
reward-backdrop = Fondo «{ $name }»
reward-skin = Aspecto «{ $name }»
next-reward = Próximo premio: { $reward }. Metas que faltan en Super: { $count }
short-goal-place = Coloca { $count } piezas
short-goal-drop = Suelta { $count } piezas
short-goal-squares = Coloca { $count } cuadros
short-goal-fill = { $count } cuadros en una fila
short-goal-rows = Completa { $count } filas
short-goal-points = Suma { $count } puntos
short-goal-clear-with = Una fila con una pieza de { $size }
short-goal-at-once = { $count } filas a la vez
short-goal-size = Coloca { $count } piezas de { $size } cuadros
short-goal-no-holes = { $count } piezas sin dejar hueco
short-goal-new = { $count } piezas nuevas en la galería

## Results and records

plot = Gráfico de { $title }, máximo { $highest }
best-games = Mejores
page-of = Página { $page } de { $pages }
game-by-game = { $figure }, partida a partida
with-other-rules = { $mode } (reglas { $fingerprint })
lines-in = { $lines } { $lines ->
    [one] línea
   *[other] líneas
} en { $time }
watch-named = Ver { $name }
result = Resultado: { $name } { $figure }
best-before = Récord anterior: { $figure }
new-pieces = Nuevas en tu galería: { $count }
finished-title = ¡Completado!
unfinished-game = Tu partida de { $mode } quedó sin terminar tras { $time }.
wins-for = { $wins } para { $name }
unfinished-series = Tu serie de { $mode }, a { $needed }, iba { $score }.
ending-assisted = { $ending }, con ayuda
ending-no-record = { $ending }, sin récord
history = Historial
latest-games = Últimas partidas
table = Tabla
unfinished-games = Partidas sin terminar
game-is-set-aside = Tu partida en pausa te espera en Récords.
newer = Más recientes
older = Más antiguas
nothing-here-yet = Aún no hay nada. Una partida terminada cuenta como récord, salvo que use la demo, deshacer, pistas, un archivo de piezas o una repetición, o cambie de dificultad.
watch = Ver
next-game = Siguiente partida
end-match = Terminar el encuentro
rematch = Revancha
ok = Aceptar
next-stage = Siguiente etapa
play-again = Jugar otra vez
watch-replay = Ver repetición
lines = Líneas
sets-no-record = No cuenta como récord
not-finished-no = Sin completar: no cuenta como récord
a-new-personal-best = Nuevo récord personal
pieces-a-second = Piezas por segundo
finesse-faults = Fallos de finesse
pieces-second-over = Evolución de piezas por segundo
stack-height-over-time = Evolución de la altura
you = Tú
a-draw = Empate
nobody-won-the-game = Nadie ganó la partida
out-of-pieces = No quedan piezas
game-over = Fin de la partida
perfect-clear = Limpieza total
longest-combo = Mejor combo
go-where-left = ¿Seguir donde lo dejaste?
resume-game = Reanudar partida
start-afresh = Empezar de nuevo
waits-under-records = Te espera en Récords, salvo que empieces de nuevo.
abandon-them-all = Abandonarlas todas
they-wait-under = Te esperan en Récords, salvo que las abandones.
not-now = Ahora no
play-the-links-game = Jugar la partida del enlace
abandoned = Abandonada
versus-abandoned = Versus, abandonada
finished = Completada
versus-won = Versus, ganada
versus-drawn = Versus, empate
topped-out = Desbordada
versus-topped-out = Versus, desbordada
super-is-hard = Super es difícil al principio. ¿Quieres empezar más suave?
try-an-easier-mix = Probar una mezcla más fácil
attack-a-piece = Ataque por pieza
vs-score = Puntuación VS
won-and-lost = Victorias: { $won }, derrotas: { $lost }
match-figures = Ataque: { $minute } por minuto, { $piece } por pieza · VS { $score }

## Study

study = Estudio
study-this-game = Estudiar la partida
study-costs-record = Tras un análisis o el editor, esta partida no marca récord.
editor = Editor
open-in-editor = Abrir en el editor
edit = Editar
retry = Repetir
play-from-position = Jugar desde esta posición
canvas = Tablero: columna { $column }, fila { $row }, { $square }
brush = Pintar: { $square }
empty-square = vacío
grey-square = gris
queue-or-pattern = Cola o patrón
pattern-help = TIO es una cola, [SZ] una de las dos y *p4 cuatro piezas distintas.
pick-pieces = Elegir piezas
add-piece = Añadir { $piece }
shift-left = Desplazar a la izquierda
shift-right = Desplazar a la derecha
shift-up = Desplazar arriba
shift-down = Desplazar abajo
mirror = Reflejar
clear-all = Borrar todo
clear-page = Borrar esta página
previous-page = Página anterior
next-page = Página siguiente
add-page = Añadir una página
remove-page = Quitar esta página
your-boards = Tus tableros
boards-are-kept = Cada tablero que dibujes o cambies queda aquí hasta que lo vacíes.
open-board = Abrir el tablero { $number }
new-board = Tablero nuevo
solve = Resolver
fewer-lines = Menos líneas
more-lines = Más líneas
searching = Buscando…
solution-found = Recorre la solución bajo el tablero.
no-solution = Estas piezas no pueden limpiar esas líneas.
chance = { $percent } %: { $solved } de { $all } colas
share = Compartir
paste-fumen = Pega un fumen o un enlace
copy-fumen = Copiar como fumen
save-picture = Guardar imagen
puzzle = Puzle
comment = Comentario
task = Objetivo
no-task = Sin objetivo
solve-it-once = Resuélvelo una vez y su enlace llevará tu solución.
link-has-solution = Su enlace lleva la solución.
puzzle-needs-pieces = Un puzle necesita una cola de piezas.
show-solution = Ver la solución
train-as-opener = Practicar como apertura
spins = Spins
perfect-clears = Limpiezas totales
digging = Excavar
task-perfect-clear = Vacía el tablero.
task-spin = Completa { $rows ->
    [one] una fila
   *[other] { $rows } filas
} con un solo spin.
task-lines = Completa { $rows ->
    [one] una fila
   *[other] { $rows } filas
}.
puzzle-solved = ¡Resuelto!
not-quite = Casi
next-puzzle = Siguiente puzle
opener = Apertura
openers = Aperturas
opener-task = Pon cada pieza en su contorno.
opener-built = ¡Construida!
target-column = Destino: desde la columna { $column }
finesse-drill = Práctica de finesse
drill-task = Llega al contorno con el mínimo de teclas.
drill-again = Otra vez:
streak = Seguidas
left-to-wall = Izquierda hasta la pared
right-to-wall = Derecha hasta la pared
review = Análisis
nothing-to-review = Aún no se ha colocado ninguna pieza.
how-it-stood = Cómo iba la partida
reviewing = mirando la pieza { $count } de { $all }…
moves-agreed = { $count } de { $all } jugadas como el bot
piece-number = Pieza { $number }
your-move = Jugada
bots-move = El bot
same-as-bot = Justo lo que jugaría el bot.
move-is-fatal = Esto pierde una partida que podía seguir.
worst-moves = Peores jugadas
no-mistakes = Ninguna destacable.
keys-pressed = Pulsado: { $keys }
keys-shorter = Más corto: { $keys }
try-from-here = Reintentar desde aquí
find-better-move = Busca una jugada mejor.
keys-a-piece = Teclas por pieza
export-csv = Exportar a CSV
mean-of-latest = La línea gruesa es la media de { $count } partidas, ahora { $figure }.

## Coach

coach = Entrenador
coach-in-short = Aprende de tus partidas
how-you-play = Cómo juegas
drills = Ejercicios
imported-games = Partidas importadas
import-games = Importar de TETR.IO
how-to-import = Suelta aquí repeticiones .ttrm o .ttr, o una carpeta con ellas. Un archivo .ttc ajusta tus teclas y tu manejo. Nada sale de este dispositivo.
coach-needs-games = Juega una partida o importa tus repeticiones de TETR.IO. El entrenador te mostrará los errores que más te cuestan, para practicarlos.
coach-did-not-load = El entrenador no pudo iniciarse. Revisa la conexión e inténtalo de nuevo.
files-to-import = Archivos por importar: { $count }
games-to-review = Partidas por analizar: { $count }
rounds-imported = Rondas importadas: { $count }
use-these-keys = Usar estas teclas
replace-keys = Las teclas de los modos modernos y tu manejo se sustituirán por los de este archivo.
keys-skipped = Estas teclas no se conocen aquí y se omitieron: { $keys }
keys-imported = Tus teclas y tu manejo están listos para los modos modernos.
left-out = Omitidos: { $count }
import-unknown-version = la versión { $version } del formato es desconocida
import-unsupported-rule = esta regla no es compatible: { $rule }
import-differs = la partida de { $player } no llega a los totales del archivo
import-damaged = está dañada: { $cause }
round-number = Ronda { $number }
example-number = Ejemplo { $number }
round-won = Ganada
round-lost = Perdida
in-imports-you-are = En las partidas importadas eres
remove-imports = Quitar todas las importadas
remove-imports-detail = También salen de tu perfil. Los archivos originales no se tocan.
remove-them = Quitar
games-reviewed = Partidas analizadas: { $count }
all-modes = Todos los modos
accuracy = Precisión
percent = { $percent } %
dug-a-minute = Excavadas por minuto
faults-a-piece = Fallos de finesse por pieza
costliest-mistakes = Los errores que más te cuestan
no-weakness = Ningún tipo de error destaca.
times-made = { $count ->
    [one] Una vez
   *[other] { $count } veces
}
trend-from-to = Cada 100 piezas: antes { $from }, ahora { $to }
examples = Ejemplos
drill-this = Practicar esto
daily-workout = Rutina diaria
workout-is = Diez minutos de finesse, tus propios errores y ejercicios para tus puntos débiles.
workout-today = Hoy: { $time } de 10:00
days-in-a-row = Días seguidos: { $count }
workout-done = Rutina completada: { $count } de { $all } al primer intento.
solved-at-first-try = { $count } de { $all } al primer intento
your-mistakes = Tus propios errores
mistakes-due = Pendientes: { $due } · Nuevos: { $new }
no-mistakes-due = No hay errores pendientes. Vuelven a intervalos cada vez mayores.
starts-with-faults = Empieza por tus propios fallos
t-spins = T-spins
combos = Combos
task-combo = Limpia con { $count } piezas seguidas.
drills-solved = Resueltos
next-drill = Siguiente
show-answer = Ver la respuesta
answer-is-outline = Pon la pieza en el contorno.
answer-is-hold = Reserva y llena el contorno.
back-to-review = Volver al análisis
play-the-line = Ver cómo sigue
opponent = Rival
turning-point = Momento decisivo
lost-here = Aquí se perdió la partida. Era la última jugada con la que podía salvarse.
grade-best = La mejor
grade-good = Buena
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
moves-are-close = Las dos jugadas son parecidas.
habit-covers-hole = Tapar huecos
habit-wastes-t = Desperdiciar la T
habit-breaks-back-to-back = Romper el back-to-back
habit-blocks-well = Bloquear el pozo
habit-no-place = Sin sitio para la siguiente
habit-missed-spin = Giros perdidos
habit-missed-cancel = No cancelar
habit-missed-dig = No excavar
habit-misdrop = Piezas mal soltadas
habit-tops-out = Llegar al tope
habit-missed-clear = Líneas sin limpiar
habit-stacks-high = Apilar muy alto
habit-rough-surface = Superficie irregular
why-covers-hole = Esto tapa { $count ->
    [one] un hueco
   *[other] { $count } huecos
}.
why-wastes-t = Esto desperdicia la T, que podía esperar a un giro.
why-breaks-back-to-back = Esto rompe el back-to-back.
why-blocks-well = Esto bloquea el pozo.
why-no-place-for = Esto no deja un sitio limpio para la siguiente { $letter }.
why-no-place = Esto no deja un sitio limpio para la siguiente pieza.
why-missed-spin = Esto deja pasar un giro que limpia { $count ->
    [one] una fila
   *[other] { $count } filas
}.
why-missed-cancel = Había que cancelar: la mejor jugada frena { $count ->
    [one] una fila
   *[other] { $count } filas
} más de basura.
why-missed-dig = Había que excavar: la mejor jugada limpia { $count ->
    [one] una fila
   *[other] { $count } filas
} más de basura.
why-missed-clear = La mejor jugada limpia { $count ->
    [one] una fila
   *[other] { $count } filas
} más.
why-stacks-high = Esto apila { $count ->
    [one] una fila
   *[other] { $count } filas
} más de lo necesario.
why-misdrop = Mal soltada: iba una columna más allá.
why-rough-surface = Esto deja una superficie más irregular.

## Versus

one-touch-screen = dos personas no pueden compartir una pantalla táctil; juega en línea o cede un puesto a un bot
team-of = Equipo de { $name }
outside-command = el comando que lo inicia
two-at-most = como mucho dos personas pueden compartir el teclado; cede los demás puestos a bots
rows-sent = Filas enviadas
pieces = Piezas
wins = Victorias
sent = Enviadas
pieces-s = Piezas/s
play-versus = Jugar versus
rules = Reglas
wins-needed = Victorias necesarias
first-to = Victorias
players = Jugadores
left-side = Izquierda
right-side = Derecha
attacks-go-to = Los ataques van a
targeting = Objetivo
person = Persona
outside-bot = Bot externo
board = Tablero
pieces-and-board = Piezas y tablero
position = Posición
left-player = Jugador izquierdo
right-player = Jugador derecho
bot-at-pace = { $bot } ({ $pace }/s)
pace-of = { $pace } piezas por segundo
attack-about = Envía unas { $rows } filas por minuto
attack-measuring = Midiendo su ataque…
ladder = Escalera
ladder-beaten = Vencidos: { $count } de { $all }
beaten = Vencido

## Online

join-room = Entrar en la sala { $room }
paste-link-first = pega primero un enlace o una dirección
guests-on-server = { $count ->
    [one] Hay alguien
   *[other] Hay { $count } personas
} en él, y se cierra con esta ventana. Puedes salir de la sala y seguir alojando.
reach-network = Cualquiera en tu red puede llegar a tu servidor, si el cortafuegos lo permite. Desde internet, hay que redirigir el puerto { $port } a este equipo.
connecting-to = Conectando con { $server }…
you-are = Eres { $name } en { $server }
count-of = { $count } de { $all }
room-playing = { $seats }, jugando
room-of = Sala de { $host }: { $mode }
is-host = anfitrión
has-handicap = hándicap { $level }
has-won = victorias: { $count }
options-for = Opciones de { $name }
is-ready = { $name } está listo
is-not-ready = { $name } no está listo
handicap-in-race = Cada nivel retrasa su salida { $seconds } s.
handicap-in-battle = Cada nivel: { $rows } filas al empezar y un { $percent } % menos de ataque.
mode-from-file = De un archivo…
kind-first-to = { $kind }, a { $needed }
waiting-for-return = Esperando a que vuelva { $name }…
late-start = Hándicap: sales en { $count }
lines-count = { $lines } { $lines ->
    [one] línea
   *[other] líneas
}
play-online = Jugar en línea
type-a-name-first = escribe primero un nombre
name-all-need = Solo necesitas un nombre.
your-name = Tu nombre
paste-friends-link = Pega el enlace de un amigo o la dirección de un servidor.
link-or-address = Enlace o dirección
join = Entrar
this-computer-is-hosting = Este equipo es el servidor.
stop-hosting = Detener el servidor
go-to-your-server = Ir a tu servidor
be-server-send = O haz de servidor y envía un enlace a tus amigos.
let-other-devices = Permitir otros dispositivos de mi red
host = Alojar
stop-your-server = ¿Detener tu servidor?
keep-hosting = Seguir alojando
stop-and-quit = Detener y salir
server-goes-for = Tu servidor sigue para los demás hasta que salgas o lo detengas en En línea.
only-computer-can = Solo este equipo puede llegar a tu servidor.
computer-no-network = Este equipo no está en ninguna red, así que solo él llega a tu servidor.
no-site-built = Este servidor no tiene el juego para navegadores, así que el enlace solo funciona en el juego de escritorio.
how-to-get-a-site = Tus amigos lo pegan en En línea. Para móviles y navegadores, aloja desde una versión empaquetada, o ejecuta “trunk build --release” y vuelve a alojar.
on-your-network = En tu red
game-of = Partida de { $host }
a-server = Servidor
show-on-network = Mostrar esta partida en mi red
open-router-port = Abrir el puerto del rúter a internet
asking-router = Preguntando al rúter…
port-is-open = Ahora cualquiera en internet puede llegar a tu servidor. El puerto se cierra cuando dejas de alojar.
no-router-answered = Ningún rúter respondió. Activa UPnP en sus ajustes, o redirige allí el puerto { $port } a este equipo.
router-refused = El rúter no abrió el puerto. Redirige el puerto { $port } a este equipo en sus ajustes.
no-public-address = Tu rúter no tiene dirección pública, así que nadie llegaría desde internet. Pide a un amigo que aloje.
send = Enviar
say-something = Di algo
room-code = Código de sala
copied = Copiado
copy-link = Copiar enlace
link-works-only = Este enlace solo funciona en este equipo.
address = Dirección
qr-code-link = Código QR del enlace
play-with-friends = Jugar con amigos
make-a-room = Crear una sala
listed-rooms = Salas públicas
none-now-make = Ninguna por ahora. Crea una y publícala para que otros la encuentren.
watching = Espectadores
add-a-bot = Añadir un bot
away = ausente
team = Equipo
handicap = Hándicap
watch-instead = Solo mirar
take-a-seat = Ocupar un puesto
remove-from-room = Expulsar de la sala
leave-room = Salir de la sala
leave-server = Salir del servidor
not-connected = Sin conexión
try-again = Reintentar
invite = Invitar
chat = Chat
last-match = Último encuentro
line-down-reconnecting = Se cortó la conexión. Reconectando…
back-to-game = Volver a la partida
give-up = Rendirse
stop-match = Detener el encuentro
game-goes-meanwhile = Mientras tanto, tu partida sigue.
a-match-is-on = Hay un encuentro en curso.
next-game-starts = La siguiente partida empieza cuando vuelvan todos.
not-ready = No estoy listo
ready = Listo
free-for-all = Todos contra todos
teams = Equipos
race = Carrera
mode = Modo
mode-no-goal = Este modo no tiene meta para una carrera.
seats = Puestos
list-room-in = Mostrar esta sala en el vestíbulo
nobody-attacks = Nadie ataca.
room-listed-in = Esta sala aparece en el vestíbulo.
room-is-unlisted = Esta sala no aparece en el vestíbulo.
next-game-starts-in = La siguiente partida empieza enseguida.
back-to-room = Volver a la sala
leave-the-match = ¿Salir de la partida?
leave-and-lose = Salir
give-up-this-game = ¿Rendirse en este juego?
stop-the-match = ¿Detener la partida?
stopping-ends-it-for-all = Termina para todos y no cuenta para nadie.
stop-it = Detenerla
player-is-away = { $name } ha perdido la conexión.
player-has-left = { $name } ha salido de la sala.
wants-a-rematch = { $name } quiere la revancha.
you-finished = Has terminado en { $time }.
player-finished = { $name } ha terminado.
race-closes-in = La carrera acaba en { $seconds } s.
only-watching = Solo estás mirando.
server-was-lost = Se perdió el servidor de la sala. Una partida en curso no cuenta para nadie.
seat-was-lost = Has estado fuera demasiado tiempo y la sala no guardó tu plaza.
if-server-has-stopped = Si el servidor se ha caído, la partida en curso no cuenta para nadie.

## Hosting and tournaments

hosts-controls = Controles del anfitrión
start = Empezar
seat = Sentar
seat-named = Sentar a { $name }
seat-everyone = Sentar a todos
bench-everyone = Todos al banquillo
host-starts = Solo el anfitrión da la salida
waiting-for-host = Esperando a que empiece el anfitrión.
winner-stays = Quien gana sigue
waiting-to-play = En la cola
place-in-queue = Eres el número { $place } de la cola.
auto-handicap = El hándicap sigue los resultados
handicap-above = Por encima de { $level } llega además una fila cada { $seconds } s, el doble de a menudo con cada paso.
lock-the-room = Cerrar la sala
room-is-locked = Esta sala está cerrada
mute-all-chat = Silenciar todo el chat
mute-player = Silenciar
unmute-player = Dejar hablar
is-muted = silenciado
make-host = Hacer anfitrión
rename-player = Renombrar a un jugador
new-name = Nombre nuevo
projector = Proyector
projector-explained = El proyector muestra las partidas al público. Para un directo no tiene fondo.
open-projector = Abrir el proyector
copy-projector-link = Copiar enlace del proyector
copy-stream-link = Copiar enlace para directo
scan-to-join = Escanea y entra
waiting-for-room = Esperando la sala { $room }…
tournament = Torneo
run-a-tournament = Organizar un torneo
format = Formato
single-elimination = Eliminación directa
double-elimination = Doble eliminación
round-robin = Todos contra todos
swiss = Suizo
single-elimination-is = Una derrota y quedas fuera.
double-elimination-is = Dos derrotas y quedas fuera.
round-robin-is = Cada cual juega contra todos.
swiss-is = Unas rondas contra quienes llevan las mismas victorias. Nadie queda fuera.
seeding = Cabezas de serie
by-lot = Por sorteo
by-rating = Por puntuación
qualifying-run = Clasificación previa
qualifying-task = Previa: suma todo lo que puedas en un minuto
final = Final
semifinals = Semifinales
quarterfinals = Cuartos de final
grand-final = Gran final
winners-round = Ganadores, ronda { $number }
losers-round = Repesca, ronda { $number }
last-round = Última ronda
earlier-rounds = Rondas previas
later-rounds = Rondas siguientes
players-entered = Inscritos: { $count }
players-left = Quedan { $count } de { $all }
start-when-all-in = Comparte el enlace y elige Empezar cuando estén todos. Hacen falta al menos { $count } jugadores.
you-are-entered = Estás dentro. Cuando empiece, irás directo a cada uno de tus encuentros.
you-can-still-enter = Solo estás mirando, pero aún hay sitio para ti.
next-in = Juegas contra { $name } en { $seconds } s
next-against = Tu próximo rival: { $name }
next-winner-of = Tu próximo rival: { $one } o { $other }
opponent-unknown = Aún no se sabe tu próximo rival
opponent-absent = { $name } no está. Ganas en { $seconds } s si no vuelve
waiting-for-round = Esperando a que acaben los demás encuentros
you-are-out = Quedas fuera. Tu puesto: { $place }
wins-tournament = { $name } gana el torneo
tournament-paused = El torneo está en pausa
tournament-unsaved = El servidor no puede guardar el torneo. Si se detiene ahora, se pierden los últimos resultados.
warm-up = Calentar
bracket = Cuadro
bracket-for-all = Elige un encuentro con marco brillante para verlo.
bracket-for-host = Elige un encuentro para verlo, corregirlo o repetirlo.
standings = Clasificación
wins-and-losses = { $wins } ganados, { $losses } perdidos
has-withdrawn = retirado
enter-tournament = Entrar en el torneo
withdraw = Retirar
withdraw-question = ¿Retirar del torneo?
withdrawing-loses = { $name } pierde cada encuentro que le toque.
put-a-bot-in = Poner un bot en su lugar
take-the-place-of = Ocupar el puesto de
games-won-by = Partidas ganadas por { $name }
correction-explained = En una eliminatoria se repite todo encuentro posterior cuyos jugadores cambien.
replay-match = Repetir este encuentro
end-tournament = Terminar el torneo
close-tournament = Cerrar el torneo
end-the-tournament = ¿Terminar el torneo?
ending-is-final = No se podrá continuar. Los resultados hasta ahora se conservan.
end-it = Terminarlo
leave-the-tournament = ¿Salir del torneo?
leaving-misses-matches = Pierdes la partida en curso y cada encuentro al que no vuelvas.
results-and-replays = Resultados y repeticiones
copy-results-link = Copiar enlace a los resultados
save-standings = Guardar clasificación en CSV
losses = Derrotas
games = Partidas
game-number = Partida { $number }
walkover = sin jugar
set-by-host = fijado por el anfitrión

## What a server says. Each message is one line, with no argument but its detail

reason-player-joined = { $detail } ha entrado.
reason-player-left = { $detail } ha salido.
reason-player-dropped = { $detail } ha perdido la conexión.
reason-player-removed = Se ha expulsado a { $detail }.
reason-new-host = Ahora el anfitrión es { $detail }.
reason-no-show = { $detail } no se ha presentado y pierde el encuentro.
reason-no-ratings = No se pudieron leer las puntuaciones, así que se hizo un sorteo.
reason-only-host = Solo el anfitrión puede hacer eso.
reason-wait-for-match = Eso debe esperar a que acabe el encuentro.
reason-wait-for-quick-match = Eso debe esperar a que acabe la partida rápida.
reason-seats-taken = Todos los puestos están ocupados.
reason-member-gone = Esa persona ya ha salido.
reason-too-many-playing = Ya hay más jugadores que eso.
reason-too-few-players = Hacen falta al menos { $detail } jugadores para empezar.
reason-one-team = Todos están en el mismo equipo.
reason-no-goal = { $detail } no tiene meta para una carrera.
reason-bad-mode = Ese modo no se puede jugar: { $detail }
reason-bad-request = Eso no se puede hacer: { $detail }
reason-not-possible = Eso no es posible ahora.
reason-entries-closed = En el torneo no cabe otro jugador.
reason-name-in-use = Aquí ya hay alguien que se llama { $detail }.
reason-you-are-muted = El anfitrión te ha silenciado.
reason-chat-muted = El anfitrión ha silenciado el chat.
reason-too-many-bots = Este servidor ya tiene sus { $detail } bots en juego.
reason-no-such-room = En este servidor no hay ninguna sala { $detail }.
reason-room-elsewhere = Esta sala está en { $detail }
reason-no-database = El servidor no puede buscar esa sala ahora.
reason-too-many-rooms = Este servidor está lleno: admite { $detail } salas.
reason-room-full = Esta sala está llena: caben { $detail }, espectadores incluidos.
reason-room-locked = El anfitrión ha cerrado esta sala.
reason-room-empty = La sala está vacía.
reason-removed = El anfitrión te ha expulsado de esta sala.
reason-banned = Quien administra este servidor te ha vetado.
reason-host-banned = La sala se ha cerrado porque su anfitrión ha sido vetado.
reason-fell-behind = Tu partida se retrasó demasiado para seguir.
reason-quick-match-void = La partida rápida no se jugó, así que ninguna puntuación cambia.
reason-host-stopped = El anfitrión ha detenido el encuentro, que no cuenta para nadie.
reason-match-changed = El encuentro ha cambiado, así que esta partida no cuenta para nadie.
reason-match-too-long = El encuentro ha durado una hora y no cuenta para nadie.
reason-dropped-before-start = { $detail } se cayó antes de colocar una pieza, así que el encuentro no cuenta.
reason-both-dropped = Ambos han perdido la conexión, así que la partida se repite.
reason-server-slept = El servidor estaba suspendido, así que la partida se repite.
reason-called-off-meanwhile = El encuentro se anuló mientras no estabas y no cuenta para nadie.
reason-game-is-over = Esa partida acabó mientras no había conexión. El cuadro muestra lo que cuenta.
reason-other-version = El servidor y este juego son de versiones distintas. Recarga la página o actualiza el más antiguo.
reason-too-many-connections = El servidor no admite más conexiones, en total o desde tu dirección.
reason-too-fast = Has ido más rápido de lo que permite el servidor. Prueba en un minuto.
reason-replaced = Tu puesto se ha ocupado desde otra ventana.
reason-shutdown = El servidor se ha apagado. Una partida en curso no cuenta para nadie.
reason-dismissed = El servidor ha cerrado la conexión: { $detail }.
reason-unreachable = No se puede llegar al servidor: { $detail }.
reason-not-understood = No se entiende al servidor, que quizá sea de otra versión: { $detail }.

## Leaderboards and ratings

rated-play = Juego puntuado
quick-match = Partida rápida
quick-match-is = Una partida de { $mode } contra alguien con una puntuación parecida.
looking-for-opponent = Buscando rival… { $time }
rated-between = Con puntuación de { $low } a { $high }
play-a-bot-unrated = Contra un bot, sin puntos
waiting-for-opponent = Esperando a tu rival.
next-opponent = Siguiente rival
unrated-rematch = Revancha sin puntos
rating-is = puntuación { $rating }
rating-now = Tu puntuación: { $rating } ({ $change })
rating-pending = Esperando a que el servidor guarde tu puntuación…
leave-rated-match = ¿Salir de la partida puntuada?
leaving-is-a-loss = Cuenta como derrota. La partida sigue mientras decides.
keep-playing = Seguir jugando
play-for-the-tables = Juega por la clasificación
daily-challenge = Reto diario
daily-is = Hoy toca { $mode }, con las mismas piezas para todos.
leaderboards = Clasificaciones
all-time = Histórica
this-week = Semana
ratings = Puntuaciones
people = Personas
bots = Bots
nobody-in-table = Aún no hay nadie en esta tabla.
players-in-table = Jugadores: { $count }
rank-of = Tu puesto: { $rank } de { $all }
rank-this-week = esta semana: { $rank }
rank-number = Puesto { $rank }
with-your-best = con tu mejor marca, { $figure }
play-ranked = Jugar clasificatoria
play-unranked = Jugar sin clasificar
ranked-game = Partida clasificatoria
playing-as = { $kind }, como { $name }
handing-in = Enviando la partida al servidor…
kept-for-later = El servidor no responde. La partida está guardada y se enviará cuando vuelva.
keep-window-open = No se pudo enviar ni guardar la partida. Deja esta ventana abierta y se enviará.
not-handed-in = Esta partida no entra en la clasificación.
game-was-refused = El servidor ha rechazado una partida.
earlier-game-ranked = El servidor ya tiene tu partida anterior. Tu puesto: { $rank } de { $all }
race-it = Retar
race-named = Retar a { $name }
race-the-ghost = Retar al fantasma
the-ghost = Fantasma
ghost-of = Fantasma de { $name }
asking-the-server = Consultando al servidor…
that-did-not-work = No ha funcionado
name-is-claimed = Alguien ya tiene este nombre en el servidor. Si eres tú, escribe tu código en Perfil.
you-are-banned = Quien administra este servidor te ha vetado.
another-name = Otro nombre
enter-a-code = Escribir un código
profile = Perfil
profile-of = Perfil de { $name }
name-not-claimed = Tu primera partida clasificatoria o rápida reserva este nombre, si está libre.
matches = Partidas
no-matches-yet = Aún no hay partidas rápidas.
no-ranked-games-yet = Aún no hay partidas clasificatorias.
dailies-played = Retos diarios jugados: { $count }
rating-summary = Puesto { $rank } · victorias: { $wins } · derrotas: { $losses }
rating-by-match = Puntuación, partida a partida
won-against = Victoria contra { $name }
lost-against = Derrota contra { $name }
drew-against = Empate con { $name }
former-player = alguien que ya no está
code-and-data = Código y datos
code-explained = Tu código lleva este nombre a otro dispositivo. Quien lo tenga puede jugar como tú, y si se pierde no se recupera.
show-code = Mostrar código
hide-code = Ocultar código
copy-code = Copiar código
code-from-elsewhere = ¿Ya tienes un nombre aquí en otro dispositivo? Escribe su código.
your-code = Tu código
use-code = Usar código
you-are-now = Ahora eres { $name }.
server-keeps = El servidor guarda tu nombre, resultados, repeticiones y partidas.
delete-my-data = Borrar mis datos…
deleting-is-final = Tu nombre, puntuación y resultados desaparecerán de este servidor. No se puede deshacer.
delete-for-good = Borrar para siempre
player-is-deleted = Tus datos se han borrado del servidor.

## Settings

buttons-how = Arrastra cada uno hasta tu pulgar.
skin-joined = Unidos
skin-flat = Planos
skin-neon = Neón
skin-tiles = Baldosas
skin-gems = Gemas
skin-own = Tu imagen
colours-standard = Estándar
own-pictures = Una imagen tuya será el fondo, o el aspecto de los cuadros si su nombre contiene «skin».
colour-of = Color de { $piece }
colour-how = Elige una pieza para cambiar su color.
language-of-system = Como el sistema
ghost = Mostrar dónde caerá la pieza
colour-blind = Paleta y patrones para daltonismo
colour-blind-is-on = La paleta para daltónicos está activada. Desactívala en General para elegir otros colores.
data-explained = Tus teclas, ajustes, modos, récords y repeticiones, en un archivo
music-any = Una distinta por partida
own-sounds = Tus sonidos son archivos WAV con el nombre de su efecto: drop.wav, clear.wav, etc.
remove-media = Quitar mis archivos
sound-taken = Tu sonido suena ahora para «{ $effect }».
move-the-buttons = Mover los botones
reset = Restablecer
theme = Tema
squares = Cuadros
colours = Colores
hue = Tono
saturation = Saturación
brightness = Brillo
general = General
looks = Aspecto
sound = Sonido
controls = Controles
language = Idioma
interface-size = Tamaño de la interfaz
smaller = Menor
larger = Mayor
reduced-motion = Menos movimiento
full-screen-f11 = Pantalla completa (F11)
export-data = Exportar datos
import-data = Importar datos
open-links-here = Abrir enlaces y repeticiones con Polyfall
links-open-here = Los enlaces y las repeticiones guardadas abren ahora este programa.
volume-of-effects = Volumen de efectos
volume-of-music = Volumen de la música
music = Música
mute = Silenciar
keys-and-repeat-timing = Teclas y repetición
on-a-touch-screen = En pantalla táctil
gestures = Gestos
buttons = Botones
skin-studs = Botones
skin-candy = Caramelo
skin-stripes = Rayas
more-figures = Más cifras durante la partida
backdrop = Fondo
backdrop-changing = Variable
backdrop-plain = Liso
backdrop-drift = Deriva
backdrop-skyline = Ciudad
backdrop-waves = Olas
backdrop-stars = Estrellas
backdrop-aurora = Aurora
backdrop-horizon = Horizonte
backdrop-embers = Brasas
backdrop-equaliser = Ecualizador

## Keys

key-bound = { $key } ahora es { $action }.
keys-taken = El otro jugador ya no tiene { $keys }.
add-key-for = Añadir una tecla para { $action }
preset-applied = Las teclas son ahora { $preset }.
preset-took-keys = Las teclas son ahora { $preset }, que quitó una tecla a { $actions }.
press-key-for = Pulsa una tecla para { $action }…
key-clash = { $key } ya es { $action }.
key-clash-with-other = { $key } ya es { $action } para el otro jugador.
use-key-for = Usarla para { $action }
keys-restored = Estas teclas y el manejo vuelven a ser los predeterminados.
keys-are-for = Estas teclas son para: { $modes }
keys-for-two = Estas teclas valen en cualquier modo cuando dos personas comparten teclado.
change-key = Cambiar { $key } para { $action }
remove-key = Quitar { $key } de { $action }
trial-piece = Pieza de prueba en la columna { $column }
times-gravity = gravedad × { $factor }
configure-keys = Configurar teclas
versus-left-player = Versus: jugador izquierdo
versus-right-player = Versus: jugador derecho
no-key = sin tecla
add-another-key = Añadir otra tecla
presets = Predefinidas
choose-operation-then = Elige una acción y pulsa una tecla o un botón del mando.
save-changes-cancel = ¿Guardar los cambios, o cancelar para descartarlos?
leave-it = Dejarla así
save = Guardar
cancel = Cancelar
restore-defaults = Restaurar
handling-in-every-mode = Manejo, en todos los modos
reset-handling = Restablecer el manejo
guard-against-misdrops = Evitar caídas accidentales
ignore-drop-after = Ignorar una caída justo después de que una pieza se fije sola
trying-esc-stops = Probando: Esc para parar
try-keys = Pruébalo con tus teclas
at-once-wall = al instante hasta la pared
instant = instantánea
repeat-delay = Retardo
repeat-rate = Repetición
das-cut = Pausa tras un giro
in-milliseconds = { $name } en milisegundos
in-frames = { $name } en fotogramas
initial-turn = Giro inicial (IRS)
initial-hold = Reserva inicial (IHS)
initial-explained = Una tecla pulsada cuando aparece una pieza actúa sobre ella.
handling-is-fixed = Este modo tiene su propio manejo fijo.
soft-drop = Caída suave
handling = Manejo
handling-relaxed = Tranquilo
handling-quick = Rápido
handling-expert = Experto

## Names

unbuffered = { $mode }, sin búfer
unbuffered-summary = { $mode }, pero los movimientos y giros actúan al instante.
stage = Etapa { $number }
goal-dig = Elimina las filas grises.
goal-rows = Completa { $rows } filas.
goal-pieces = Piezas de hasta { $size } cuadros.
targeting-even = Cada rival por turnos
targeting-random = Un rival al azar
targeting-payback = El último atacante
targeting-knockout = La pila más alta
targeting-all = Todos los rivales
exchange-rows = Cada fila que completas sube en el otro lado, sin la pieza que la completó.
exchange-attacks = Las jugadas grandes, los spins y los combos envían basura y anulan la que te espera.
waiting-for-players = { $count ->
    [one] Esperando a otro jugador.
   *[other] Esperando a { $count } jugadores más.
}
waiting-for-team = Esperando a un segundo equipo.
waiting-for-one = Esperando a que { $name } esté listo.
waiting-for-several = Esperando a que { $count } jugadores estén listos.
team-number = Equipo { $number }
player-number = Jugador { $number }
in-team = { $name }, equipo { $number }
won-match = { $name } gana el encuentro
won-game = { $name } gana la partida
lesson = Lección
move-left = Izquierda
move-right = Derecha
turn-right = Giro derecha
turn-left = Giro izquierda
half-turn = Media vuelta
move-down = Bajar
drop = Soltar
hold = Reservar
redo = Rehacer
pause = Pausa
score = Puntos
time = Tiempo
pieces-dropped = Piezas puestas
you-won-the-match = Has ganado el encuentro
you-won-the-game = Has ganado la partida
mode-super = Super
summary-super = Todas las piezas de 4 a 7 cuadros, las 281, en un tablero de 20 × 30.
mode-ascent = Ascenso
summary-ascent = Manejo moderno, con piezas de 5, 6 y 7 cuadros que llegan al subir.
mode-marathon = Maratón
summary-marathon = El juego moderno: completa 150 líneas mientras sube la velocidad.
mode-sprint = Sprint
summary-sprint = Completa 40 líneas lo más rápido que puedas.
mode-ultra = Ultra
summary-ultra = Haz todos los puntos que puedas en dos minutos.
mode-dig = Excavar
summary-dig = Atraviesa diez filas de basura, contra reloj.
mode-practice = Práctica
summary-practice = Sin gravedad ni prisa, con deshacer y pistas del bot.
mode-classic = Clásico
summary-classic = Siete piezas que giran en sentido antihorario, reserva y velocidad creciente.
mode-homerow = Fila guía
summary-homerow = Tres dedos: J y L mueven, K gira. La velocidad no cambia.
mode-basic = Básico
summary-basic = El juego sencillo a velocidad fija, deshaciendo cuanto quieras.
mode-line = Línea
summary-line = Solo barras, y rápido. Tus teclas esperan al siguiente paso hacia abajo.
mode-super-plus = Super Plus
summary-super-plus = El tablero y las piezas de Super, con reserva, vista previa, kicks y spins de cualquier pieza.
mode-league = Liga
summary-league = Las reglas de duelo de hoy: spins con toda pieza, combos multiplicados y descargas.
mode-retro = Retro
summary-retro = El juego de consola de 1989: sin reserva, caída rápida ni kicks, y con nivel inicial a elegir.
mode-master = Maestro
summary-master = La subida arcade al nivel 999, a 20G desde la mitad, por un rango de 9 a GM.
mode-survival = Supervivencia
summary-survival = La basura sube cada vez más rápido. Aguanta todo lo que puedas.
mode-invisible = Invisible
summary-invisible = Maratón de memoria: cada pieza se desvanece poco después de fijarse.
mode-combo = Combo
summary-combo = Cuatro columnas y dos minutos para tu racha más larga.
mode-zen = Zen
summary-zen = Lento y sin fin: al llegar arriba, el tablero se vacía.
mode-dig-100 = Excavar 100
summary-dig-100 = Cien filas de basura, de diez en diez, contra reloj.
group-big-pieces = Piezas grandes
group-modern = Moderno
group-races = Carreras
group-challenges = Retos
group-old-school = Vieja escuela
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Experto
difficulty-chaos = Caos
strength-easy = Fácil
bot-easy = Bot fácil
strength-normal = Normal
bot-normal = Bot normal
strength-hard = Difícil
bot-hard = Bot difícil
strength-best = El mejor
bot-best = Mejor bot
theme-midnight = Medianoche
theme-paper = Papel
tune-lantern = Farol
tune-workshop = Taller
tune-night-train = Tren nocturno
preset-arrows = Flechas
key-space = Espacio
key-left = Izquierda
key-right = Derecha
key-up = Arriba
key-down = Abajo
