### Model-translated from en.ftl, and unreviewed.

## Language

language-name = Deutsch

## Figures

thousands-separator = .
decimal-separator = ,
mini-spin = { $rows ->
    [0] Mini-T-Spin
    [1] Mini-T-Spin Single
   *[other] Mini-T-Spin Double
}
spin = { $rows ->
    [0] T-Spin
    [1] T-Spin Single
    [2] T-Spin Double
   *[other] T-Spin Triple
}
piece-spin = { $letter }-Spin
any-spin = Spin
clear = { $rows ->
    [1] Single
    [2] Double
    [3] Triple
    [4] Quad
   *[other] { $rows } Reihen
}
minutes-ago = vor { $count } { $count ->
    [one] Minute
   *[other] Minuten
}
hours-ago = vor { $count } { $count ->
    [one] Stunde
   *[other] Stunden
}
days-ago = vor { $count } { $count ->
    [one] Tag
   *[other] Tagen
}
months-ago = vor { $count } Monaten
place = { $place }.
milliseconds = { $ms } ms
just-now = gerade eben

## Home

tagline = Fallende Blöcke, mit jedem Stein aus 4 bis 7 Quadraten
continue-mode = { $mode } fortsetzen
super-in-short = 20 × 30, mit allen 281 Steinen
press-space = Leertaste drücken
every-mode = Alle Modi
send-a-link = Schick einen Link
bots-or-a-friend = Bots oder Freunde
learn-in-a-minute = In einer Minute lernen
keys = Tasten
quit = Beenden

## Menus and notices

mode-button = Modus: { $mode }
make-a-mode = Modus erstellen…
change-or-save = Ändern oder speichern…
your-modes = Eigene
new-mode = Ein neuer Modus
my-mode = Mein Modus
based-on = Vorlage
mode-name = Name
columns = Spalten
rows = Reihen
starting-garbage = Müllreihen
squares-a-piece = Quadrate pro Stein
rotation = Drehung
rotation-boxed = Im Kasten
rotation-pivot = Um ein Quadrat
unchanged = Unverändert
gravity = Schwerkraft
gravity-off = Keine
gravity-steady = Gleichmäßig
gravity-rising = Steigend
attacks = Angriffe
whole-rows = Ganze Reihen
as-in = Wie in { $mode }
one-to-four-send = 1 bis 4 Reihen senden
try-it = Ausprobieren
name-is-taken = Einen Modus mit diesem Namen gibt es schon.
needs-a-name = Gib ihm einen Namen.
needs-pieces = Wähle mindestens eine Steingröße.
series-stands = Es steht { $score }, und { $needed } Siege sind nötig.
lesson-end = Jetzt kannst du spielen
lesson-end-advice = Ab jetzt fallen die Steine von selbst. Halte den Stapel flach und niedrig. Die Reise fängt klein an.
your-best = Dein Rekord: { $figure }
saved-as = Gespeichert als { $file }.
game-was-resumed = Dieses Spiel wurde in einem anderen Tab fortgesetzt und zählt hier nicht als Rekord.
your-data-is-imported = Deine Daten sind importiert.
menu = Menü
new-game = Neues Spiel
play = Spielen
demo = Demo
resume = Weiter
undo = Zurücknehmen
hint = Tipp
versus = Duell
online = Online
records = Rekorde
settings = Einstellungen
home = Start
difficulty = Schwierigkeit
give-up-the-series = Die Serie aufgeben?
keep-the-series = Serie behalten
give-it-up = Aufgeben
start-the-journey = Die Reise beginnen
play-super = Super spielen
choose-a-mode = Wähle einen Modus
seed = Seed
random = zufällig
open-a-file = Datei öffnen
piece-file-board = Eine Steindatei, ein Spielfeld, ein Modus oder eine Aufzeichnung
seed-whole-number = Ein Seed ist eine ganze Zahl mit bis zu 19 Ziffern.
open = Öffnen
save-a-file = Datei speichern
desktops-file-picker = Die Dateiauswahl dieses Desktops ließ sich nicht öffnen. Gib den Pfad ein.
no-other-game = Kein anderes Spiel ist offen.
games-waiting = Offen: { $count }
puzzles-and-more = Rätsel und mehr
rename = Umbenennen…
delete = Löschen…
rename-this-mode = Modus umbenennen
delete-this-mode = Diesen Modus löschen?
mode-will-be-gone = { $mode } wird endgültig gelöscht. Rekorde und Aufzeichnungen bleiben.
mode-is-deleted = { $mode } ist gelöscht.
mode-kept-as = Ein anderer Modus heißt schon so, daher heißt dieser { $mode }.
bot-is-weaker-offline = Der Bot spielt schwächer, bis du wieder online bist.
language-did-not-load = Diese Sprache ist noch nicht geladen. Das Spiel versucht es weiter.

## In play

starting-in = Start in { $count }
one-against-another = { $left } gegen { $right }, bis { $needed }
players-first-to = { $count } Spieler, bis { $needed }
star-times = Drei Sterne bis { $three }, zwei bis { $two }.
press-to-start = { $key } zum Starten
from-file-no-record = { $what } aus einer Datei, daher kein Rekord.
level-reached = Level { $level }
grade = Rang
grade-reached = Rang { $grade }
surge = Entladung +{ $rows }
attack-min = Angriff/min
attack-a-minute = Angriff pro Minute
combo = Combo { $count }
next-pieces = Nächste
held-piece = Reserve
squares-count = { $count } { $count ->
    [one] Quadrat
   *[other] Quadrate
}
next-warning = Nächste Warnung (noch { $count })
waiting-rows = Wartende Reihen: { $count }
playground = Spielfeld, { $height } von { $rows } Reihen hoch gestapelt
hint-to-hold = Tipp: erst in die Reserve, dann ab Spalte { $column }
hint-column = Tipp: ab Spalte { $column }
three-stars-by = 3 Sterne bis
two-stars-by = 2 Sterne bis
has-left = gegangen
step-forward = Weiter
position-in-replay = Position
the-bots-play-on = Die Bots spielen weiter.
end-this-game = Dieses Spiel beenden
paused = Pausiert
continue = Weiter
more = Mehr…
tap-to-start = Zum Starten tippen
play-without-it = Ohne sie spielen
new-in-the-gallery = Neu in der Galerie
back-to-back = Back-to-Back
or = oder
play-buttons-below = Spiel mit den Knöpfen unten. In den Einstellungen lassen sie sich verschieben.
drag-move-tap = Ziehen bewegt, Tippen dreht
speed = Tempo
demo-speed = Demo-Tempo
bot-is-playing = Der Bot spielt.
take-over = Übernehmen
nothing = nichts
dismiss = Schließen
done = Fertig
out = Raus
hold-first = Erst in die Reserve
ping = Ping
time-left = Restzeit
rows-left = Restreihen
from-a-file = Aus einer Datei
level = Level
best = Rekord
total-squares = Quadrate
play-on-from-here = Von hier weiterspielen
save-replay = Aufzeichnung speichern
back = Zurück
previous-piece = Voriger Stein
next-piece = Nächster Stein
step = Schritt
callout-sent = { $count } gesendet
callout-cancelled = { $count } abgewehrt
rising-rows = Steigen mit dem nächsten Teil: { $count }
fullest-row = Vollste Reihe: { $count } von { $all }
against-best = Zum Rekord
winner = Sieg
new-best = Rekord

## Lesson

lesson-drop = Lass den Stein fallen. Eine volle Reihe verschwindet.
lesson-move = Schieb ihn über die Lücke und lass ihn fallen.
lesson-turn = Dreh ihn, bis er passt.
lesson-hold = Falscher Stein? Leg ihn in die Reserve und nimm den nächsten.
lesson-big = In Super haben Steine bis zu sieben Quadrate. Pass diesen ein.
lesson-step = Schritt { $step } von { $steps }
lesson-missed = Nicht ganz. Noch einmal.
lesson-cleared = Genau so!
flick-down-to-drop = Nach unten wischen: fallen lassen
drag-to-move = Ziehen: bewegen
tap-to-turn = Tippen: drehen
flick-up-to-hold = Nach oben wischen: Reserve
drag-down-to-lower = Nach unten ziehen: absenken

## Journey and gallery

gallery-how = Räume in einem beliebigen Modus mit einem Stein eine Reihe ab, und er bekommt hier seinen Platz.
pieces-found = { $found } von { $all } Steinen
gallery-shelf = { $size } Quadrate: { $found } von { $all }
stars-won = { $won } von { $all } Sternen
stars-of-three = Sterne: { $stars } von 3
gallery = Galerie
small-pieces = Kleine Steine
the-seven = Die Sieben
five-squares = Fünf Quadrate
six-squares = Sechs Quadrate
all-281 = Alle 281
journey = Reise
close = Schließen
goals = Ziele
goal-done = Ziel erreicht
goals-done = Ziele in diesem Spiel: { $count }
first-row = Erste Reihe
first-double = Erstes Doppel
unlocked = Freigespielt
reward-backdrop = Hintergrund „{ $name }“
reward-skin = Skin „{ $name }“
next-reward = Als Nächstes: { $reward }. Fehlende Ziele in Super: { $count }
short-goal-place = Lege { $count } Teile
short-goal-drop = Lass { $count } Teile fallen
short-goal-squares = Lege { $count } Quadrate
short-goal-fill = { $count } Quadrate in einer Reihe
short-goal-rows = Räume { $count } Reihen ab
short-goal-points = Hole { $count } Punkte
short-goal-clear-with = Eine Reihe mit einem { $size }er-Teil
short-goal-at-once = { $count } Reihen auf einmal
short-goal-size = Lege { $count } Teile aus { $size } Quadraten
short-goal-no-holes = { $count } Teile ohne neues Loch
short-goal-new = { $count } neue Teile für die Galerie

## Results and records

plot = Diagramm: { $title }, höchstens { $highest }
best-games = Beste
page-of = Seite { $page } von { $pages }
game-by-game = { $figure }, Spiel für Spiel
with-other-rules = { $mode } (Regeln { $fingerprint })
lines-in = { $lines } { $lines ->
    [one] Reihe
   *[other] Reihen
} in { $time }
watch-named = { $name } ansehen
result = Ergebnis: { $name } { $figure }
best-before = Bisheriger Rekord: { $figure }
new-pieces = Neu in deiner Galerie: { $count }
finished-title = Geschafft!
unfinished-game = Dein Spiel in { $mode } blieb nach { $time } unbeendet.
wins-for = { $wins } für { $name }
unfinished-series = In deiner Serie in { $mode }, bis { $needed }, stand es { $score }.
ending-assisted = { $ending }, mit Hilfe
ending-no-record = { $ending }, kein Rekord
history = Verlauf
latest-games = Letzte Spiele
table = Tabelle
unfinished-games = Offene Spiele
game-is-set-aside = Dein pausiertes Spiel wartet unter Rekorde.
newer = Neuer
older = Älter
nothing-here-yet = Noch nichts hier. Ein beendetes Spiel zählt als Rekord, außer mit Demo, Zurücknehmen, Tipps, Steindatei, Aufzeichnung oder geänderter Schwierigkeit.
watch = Ansehen
next-game = Nächstes Spiel
end-match = Match beenden
rematch = Revanche
ok = OK
next-stage = Nächste Etappe
play-again = Noch einmal
watch-replay = Aufzeichnung ansehen
lines = Reihen
sets-no-record = Zählt nicht als Rekord
not-finished-no = Nicht geschafft, daher kein Rekord
a-new-personal-best = Ein neuer Rekord
pieces-a-second = Steine pro Sekunde
finesse-faults = Finesse-Fehler
pieces-second-over = Steine pro Sekunde im Verlauf
stack-height-over-time = Stapelhöhe im Verlauf
you = Du
a-draw = Unentschieden
nobody-won-the-game = Niemand hat das Spiel gewonnen
out-of-pieces = Keine Steine mehr
game-over = Spiel vorbei
perfect-clear = Alles abgeräumt
longest-combo = Längste Combo
go-where-left = Weitermachen, wo du aufgehört hast?
resume-game = Spiel fortsetzen
start-afresh = Neu anfangen
waits-under-records = Es wartet unter Rekorde, außer du fängst neu an.
abandon-them-all = Alle aufgeben
they-wait-under = Sie warten unter Rekorde, außer du gibst sie auf.
not-now = Nicht jetzt
play-the-links-game = Das Spiel des Links spielen
abandoned = Aufgegeben
versus-abandoned = Duell, aufgegeben
finished = Geschafft
versus-won = Duell, gewonnen
versus-drawn = Duell, unentschieden
topped-out = Oben angestoßen
versus-topped-out = Duell, oben angestoßen
super-is-hard = Super ist anfangs schwer. Möchtest du sanfter anfangen?
try-an-easier-mix = Leichtere Mischung
attack-a-piece = Angriff pro Teil
vs-score = VS-Wert
won-and-lost = Siege: { $won }, Niederlagen: { $lost }
match-figures = Angriff { $minute } pro Minute, { $piece } pro Teil · VS { $score }

## Study

study = Training
study-this-game = Spiel untersuchen
study-costs-record = Nach einer Analyse oder dem Editor setzt dieses Spiel keinen Rekord.
editor = Editor
open-in-editor = Im Editor öffnen
edit = Bearbeiten
retry = Nochmal
play-from-position = Ab dieser Stellung spielen
canvas = Spielfeld: Spalte { $column }, Reihe { $row }, { $square }
brush = Malen: { $square }
empty-square = leer
grey-square = grau
queue-or-pattern = Folge oder Muster
pattern-help = TIO ist eine Folge, [SZ] einer der beiden und *p4 vier verschiedene Steine.
pick-pieces = Steine wählen
add-piece = { $piece } anhängen
shift-left = Nach links schieben
shift-right = Nach rechts schieben
shift-up = Nach oben schieben
shift-down = Nach unten schieben
mirror = Spiegeln
clear-all = Alles leeren
clear-page = Diese Seite leeren
previous-page = Vorige Seite
next-page = Nächste Seite
add-page = Seite hinzufügen
remove-page = Diese Seite entfernen
your-boards = Deine Spielfelder
boards-are-kept = Jedes Spielfeld, das du zeichnest oder änderst, bleibt hier, bis du es leerst.
open-board = Spielfeld { $number } öffnen
new-board = Neues Spielfeld
solve = Lösen
fewer-lines = Weniger Reihen
more-lines = Mehr Reihen
searching = Suche läuft…
solution-found = Geh die Lösung unter dem Spielfeld durch.
no-solution = Diese Steine können diese Reihen nicht abräumen.
chance = { $percent } %: { $solved } von { $all } Folgen
share = Teilen
paste-fumen = Fumen oder Link einfügen
copy-fumen = Als Fumen kopieren
save-picture = Bild speichern
puzzle = Rätsel
comment = Kommentar
task = Aufgabe
no-task = Keine Aufgabe
solve-it-once = Löse es einmal, dann enthält der Link deine Lösung.
link-has-solution = Der Link enthält die Lösung.
puzzle-needs-pieces = Ein Rätsel braucht eine Folge von Steinen.
show-solution = Lösung zeigen
train-as-opener = Als Eröffnung üben
spins = Spins
perfect-clears = Alles abräumen
digging = Graben
task-perfect-clear = Räume das Spielfeld leer.
task-spin = Räume { $rows ->
    [one] eine Reihe
   *[other] { $rows } Reihen
} mit einem Spin ab.
task-lines = Räume { $rows ->
    [one] eine Reihe
   *[other] { $rows } Reihen
} ab.
puzzle-solved = Gelöst!
not-quite = Nicht ganz
next-puzzle = Nächstes Rätsel
opener = Eröffnung
openers = Eröffnungen
opener-task = Setze jeden Stein in seinen Umriss.
opener-built = Gebaut!
target-column = Ziel: ab Spalte { $column }
finesse-drill = Finesse-Übung
drill-task = Erreiche den Umriss mit den wenigsten Tasten.
drill-again = Noch einmal:
streak = In Folge
left-to-wall = Links bis zur Wand
right-to-wall = Rechts bis zur Wand
review = Analyse
nothing-to-review = Es wurde noch kein Stein gesetzt.
how-it-stood = Spielverlauf
reviewing = Stein { $count } von { $all }…
moves-agreed = { $count } von { $all } Zügen wie der Bot
piece-number = Stein { $number }
your-move = Gespielt
bots-move = Der Bot
same-as-bot = Genau das würde der Bot spielen.
move-is-fatal = Das verliert ein Spiel, das hätte weitergehen können.
worst-moves = Schlechteste Züge
no-mistakes = Keine nennenswerten.
keys-pressed = Gedrückt: { $keys }
keys-shorter = Kürzer: { $keys }
try-from-here = Ab hier erneut versuchen
find-better-move = Finde einen besseren Zug.
keys-a-piece = Tasten je Stein
export-csv = Als CSV exportieren
mean-of-latest = Die dicke Linie ist das Mittel aus { $count } Spielen, jetzt { $figure }.

## Coach

coach = Trainer
coach-in-short = Aus Partien lernen
how-you-play = Dein Spiel
drills = Übungen
imported-games = Importierte Partien
import-games = TETR.IO importieren
how-to-import = Ziehe .ttrm- oder .ttr-Replays oder einen Ordner damit hierher. Eine .ttc-Datei stellt Tasten und Steuerung ein. Nichts verlässt dieses Gerät.
coach-needs-games = Spiele eine Partie oder importiere deine TETR.IO-Replays. Der Trainer zeigt dann deine teuersten Fehler und übt sie mit dir.
coach-did-not-load = Der Trainer konnte nicht starten. Prüfe die Verbindung und versuche es erneut.
files-to-import = Noch zu importierende Dateien: { $count }
games-to-review = Noch zu analysierende Partien: { $count }
rounds-imported = Importierte Runden: { $count }
use-these-keys = Diese Tasten verwenden
replace-keys = Die Tasten der modernen Modi und deine Steuerung werden durch die aus dieser Datei ersetzt.
keys-skipped = Diese Tasten sind hier unbekannt und wurden ausgelassen: { $keys }
keys-imported = Tasten und Steuerung sind für die modernen Modi eingestellt.
left-out = Ausgelassen: { $count }
import-unknown-version = Version { $version } des Formats ist unbekannt
import-unsupported-rule = diese Regel wird nicht unterstützt: { $rule }
import-differs = die Partie von { $player } ergibt nicht die Summen der Datei
import-damaged = sie ist beschädigt: { $cause }
round-number = Runde { $number }
example-number = Beispiel { $number }
round-won = Gewonnen
round-lost = Verloren
in-imports-you-are = In importierten Partien bist du
remove-imports = Alle Importe entfernen
remove-imports-detail = Sie verschwinden auch aus deinem Profil. Die ursprünglichen Dateien bleiben unberührt.
remove-them = Entfernen
games-reviewed = Analysierte Partien: { $count }
all-modes = Alle Modi
accuracy = Genauigkeit
percent = { $percent } %
dug-a-minute = Gegraben pro Minute
faults-a-piece = Finesse-Fehler pro Teil
costliest-mistakes = Deine teuersten Fehler
no-weakness = Keine Fehlerart fällt auf.
times-made = { $count ->
    [one] Einmal
   *[other] { $count }-mal
}
trend-from-to = Pro 100 Teile: anfangs { $from }, jetzt { $to }
examples = Beispiele
drill-this = Das üben
daily-workout = Tagestraining
workout-is = Zehn Minuten mit Finesse, deinen eigenen Fehlern und Übungen für deine Schwächen.
workout-today = Heute: { $time } von 10:00
days-in-a-row = Tage in Folge: { $count }
workout-done = Training geschafft: { $count } von { $all } im ersten Versuch.
solved-at-first-try = { $count } von { $all } im ersten Versuch
your-mistakes = Deine eigenen Fehler
mistakes-due = Fällig: { $due } · Neu: { $new }
no-mistakes-due = Kein Fehler ist fällig. Sie kehren in wachsenden Abständen zurück.
starts-with-faults = Beginnt mit deinen eigenen Fehlern
t-spins = T-Spins
combos = Combos
task-combo = Räume mit { $count } Teilen nacheinander ab.
drills-solved = Gelöst
next-drill = Weiter
show-answer = Lösung zeigen
answer-is-outline = Setze das Teil in den Umriss.
answer-is-hold = Halte, dann fülle den Umriss.
back-to-review = Zur Analyse
play-the-line = Fortsetzung zeigen
opponent = Gegner
turning-point = Wendepunkt
lost-here = Hier ging die Partie verloren. Es war der letzte Zug, mit dem sie zu retten war.
grade-best = Bester Zug
grade-good = Gut
grade-inaccuracy = Ungenau
grade-mistake = Fehler
grade-blunder = Grober Fehler
moves-are-close = Die beiden Züge sind fast gleich gut.
habit-covers-hole = Löcher zudecken
habit-wastes-t = Das T verschenken
habit-breaks-back-to-back = Back-to-Back brechen
habit-blocks-well = Den Schacht verbauen
habit-no-place = Kein Platz fürs nächste Teil
habit-missed-spin = Spins übersehen
habit-missed-cancel = Nicht kontern
habit-missed-dig = Nicht graben
habit-misdrop = Danebengesetzt
habit-tops-out = Oben anstoßen
habit-missed-clear = Reihen übersehen
habit-stacks-high = Zu hoch stapeln
habit-rough-surface = Unebene Oberfläche
why-covers-hole = Das deckt { $count ->
    [one] ein Loch
   *[other] { $count } Löcher
} zu.
why-wastes-t = Das verschenkt das T, das auf einen Spin warten konnte.
why-breaks-back-to-back = Das bricht die Back-to-Back-Serie.
why-blocks-well = Das verbaut den Schacht.
why-no-place-for = Danach gibt es keinen sauberen Platz für das nächste { $letter }.
why-no-place = Danach gibt es keinen sauberen Platz für das nächste Teil.
why-missed-spin = Das verpasst einen Spin, der { $count ->
    [one] eine Reihe
   *[other] { $count } Reihen
} räumt.
why-missed-cancel = Hier war Kontern besser: Der bessere Zug hält vom wartenden Müll { $count ->
    [one] eine Reihe
   *[other] { $count } Reihen
} mehr ab.
why-missed-dig = Hier war Graben besser: Der bessere Zug räumt { $count ->
    [one] eine Reihe
   *[other] { $count } Reihen
} mehr Müll ab.
why-missed-clear = Der bessere Zug räumt { $count ->
    [one] eine Reihe
   *[other] { $count } Reihen
} mehr.
why-stacks-high = Das baut { $count ->
    [one] eine Reihe
   *[other] { $count } Reihen
} höher als nötig.
why-misdrop = Danebengesetzt: Das Teil gehört eine Spalte weiter.
why-rough-surface = Das hinterlässt eine unebenere Oberfläche.

## Versus

one-touch-screen = zwei Personen können sich keinen Touchscreen teilen; spielt online, oder gib einen Platz an einen Bot
team-of = Team von { $name }
outside-command = der Befehl, der ihn startet
two-at-most = höchstens zwei Personen können sich die Tasten teilen; gib die übrigen Plätze an Bots
rows-sent = Gesendete Reihen
pieces = Steine
wins = Siege
sent = Gesendet
pieces-s = Steine/s
play-versus = Duell spielen
rules = Regeln
wins-needed = Nötige Siege
first-to = Siege
players = Spieler
left-side = Links
right-side = Rechts
attacks-go-to = Angriffe gehen an
targeting = Zielwahl
person = Mensch
outside-bot = Externer Bot
board = Spielfeld
pieces-and-board = Steine und Spielfeld
position = Stellung
left-player = Linker Spieler
right-player = Rechter Spieler
bot-at-pace = { $bot } ({ $pace }/s)
pace-of = { $pace } Teile pro Sekunde
attack-about = Sendet etwa { $rows } Reihen pro Minute
attack-measuring = Angriff wird gemessen…
ladder = Leiter
ladder-beaten = { $count } von { $all } besiegt
beaten = Besiegt

## Online

join-room = Raum { $room } betreten
paste-link-first = füge zuerst einen Link oder eine Adresse ein
guests-on-server = { $count ->
    [one] Jemand ist
   *[other] { $count } Leute sind
} darauf, und er endet mit diesem Fenster. Du kannst den Raum verlassen und weiter hosten.
reach-network = Alle in deinem Netzwerk erreichen deinen Server, wenn die Firewall es erlaubt. Für das Internet muss Port { $port } an diesen Computer weitergeleitet werden.
connecting-to = Verbinde mit { $server }…
you-are = Du bist { $name } auf { $server }
count-of = { $count } von { $all }
room-playing = { $seats }, im Spiel
room-of = Raum von { $host }: { $mode }
is-host = Gastgeber
has-handicap = Handicap { $level }
has-won = Siege: { $count }
options-for = Optionen für { $name }
is-ready = { $name } ist bereit
is-not-ready = { $name } ist nicht bereit
handicap-in-race = Jede Stufe verzögert den Start um { $seconds } s.
handicap-in-battle = Jede Stufe: { $rows } Reihen zu Beginn und { $percent } % weniger Angriff.
mode-from-file = Aus einer Datei…
kind-first-to = { $kind }, bis { $needed }
waiting-for-return = Warten, bis { $name } zurück ist…
late-start = Handicap: du startest in { $count }
lines-count = { $lines } { $lines ->
    [one] Reihe
   *[other] Reihen
}
play-online = Online spielen
type-a-name-first = gib zuerst einen Namen ein
name-all-need = Du brauchst nur einen Namen.
your-name = Dein Name
paste-friends-link = Füge den Link eines Freundes oder eine Serveradresse ein.
link-or-address = Link oder Adresse
join = Beitreten
this-computer-is-hosting = Dieser Computer ist der Server.
stop-hosting = Server stoppen
go-to-your-server = Zu deinem Server
be-server-send = Oder sei der Server und schick deinen Freunden einen Link.
let-other-devices = Andere Geräte in meinem Netzwerk zulassen
host = Hosten
stop-your-server = Deinen Server stoppen?
keep-hosting = Weiter hosten
stop-and-quit = Stoppen und beenden
server-goes-for = Dein Server läuft für die anderen weiter, bis du das Spiel beendest oder ihn unter Online stoppst.
only-computer-can = Nur dieser Computer erreicht deinen Server.
computer-no-network = Dieser Computer ist in keinem Netzwerk, daher erreicht nur er deinen Server.
no-site-built = Dieser Server hat keine Fassung des Spiels für Browser, daher funktioniert der Link nur im Desktop-Spiel.
how-to-get-a-site = Freunde fügen ihn unter Online ein. Für Handys und Browser hoste mit einem fertigen Paket, oder führe „trunk build --release“ aus und hoste erneut.
on-your-network = In deinem Netzwerk
game-of = Spiel von { $host }
a-server = Server
show-on-network = Spiel in meinem Netzwerk zeigen
open-router-port = Port im Router fürs Internet öffnen
asking-router = Der Router wird gefragt…
port-is-open = Jetzt erreichen alle im Internet deinen Server. Der Port schließt sich, wenn du nicht mehr hostest.
no-router-answered = Kein Router hat geantwortet. Schalte UPnP in seinen Einstellungen ein, oder leite dort Port { $port } an diesen Computer weiter.
router-refused = Der Router hat den Port nicht geöffnet. Leite in seinen Einstellungen Port { $port } an diesen Computer weiter.
no-public-address = Dein Router hat keine öffentliche Adresse und ist aus dem Internet nicht erreichbar. Bitte jemand anderen zu hosten.
send = Senden
say-something = Sag etwas
room-code = Raumcode
copied = Kopiert
copy-link = Link kopieren
link-works-only = Dieser Link funktioniert nur auf diesem Computer.
address = Adresse
qr-code-link = QR-Code des Links
play-with-friends = Mit Freunden spielen
make-a-room = Raum erstellen
listed-rooms = Offene Räume
none-now-make = Gerade keine. Erstelle einen und zeig ihn den anderen an.
watching = Zuschauer
add-a-bot = Bot hinzufügen
away = abwesend
team = Team
handicap = Handicap
watch-instead = Nur zuschauen
take-a-seat = Mitspielen
remove-from-room = Aus dem Raum entfernen
leave-room = Raum verlassen
leave-server = Server verlassen
not-connected = Nicht verbunden
try-again = Erneut versuchen
invite = Einladen
chat = Chat
last-match = Letztes Match
line-down-reconnecting = Die Verbindung ist weg. Verbinde neu…
back-to-game = Zurück zum Spiel
give-up = Aufgeben
stop-match = Match abbrechen
game-goes-meanwhile = Dein Spiel läuft währenddessen weiter.
a-match-is-on = Ein Match läuft.
next-game-starts = Das nächste Spiel beginnt, sobald alle zurück sind.
not-ready = Nicht bereit
ready = Bereit
free-for-all = Jeder gegen jeden
teams = Teams
race = Rennen
mode = Modus
mode-no-goal = Dieser Modus hat kein Ziel für ein Rennen.
seats = Plätze
list-room-in = Diesen Raum in der Lobby zeigen
nobody-attacks = Niemand greift an.
room-listed-in = Dieser Raum wird in der Lobby gezeigt.
room-is-unlisted = Dieser Raum steht nicht in der Lobby.
next-game-starts-in = Das nächste Spiel beginnt gleich.
back-to-room = Zurück zum Raum
leave-the-match = Das Match verlassen?
leave-and-lose = Verlassen
give-up-this-game = Dieses Spiel aufgeben?
stop-the-match = Das Match abbrechen?
stopping-ends-it-for-all = Es endet für alle und zählt für niemanden.
stop-it = Match abbrechen
player-is-away = { $name } hat die Verbindung verloren.
player-has-left = { $name } hat den Raum verlassen.
wants-a-rematch = { $name } will eine Revanche.
you-finished = Du bist nach { $time } im Ziel.
player-finished = { $name } ist im Ziel.
race-closes-in = Das Rennen endet in { $seconds } s.
only-watching = Du schaust nur zu.
server-was-lost = Der Server des Raums ist ausgefallen. Ein laufendes Match zählt für niemanden.
seat-was-lost = Du warst zu lange weg, als dass der Raum deinen Platz halten konnte.
if-server-has-stopped = Ist der Server ausgefallen, zählt das laufende Match für niemanden.

## Hosting and tournaments

hosts-controls = Für den Gastgeber
start = Starten
seat = Setzen
seat-named = { $name } mitspielen lassen
seat-everyone = Alle spielen
bench-everyone = Alle auf die Bank
host-starts = Nur der Gastgeber startet ein Match
waiting-for-host = Der Gastgeber startet das Match.
winner-stays = Wer gewinnt, bleibt
waiting-to-play = Als Nächste dran
place-in-queue = Du bist Nummer { $place } in der Schlange.
auto-handicap = Handicaps folgen den Ergebnissen
handicap-above = Über { $level } kommt zudem alle { $seconds } s eine Reihe, mit jeder Stufe doppelt so oft.
lock-the-room = Raum abschließen
room-is-locked = Dieser Raum ist abgeschlossen
mute-all-chat = Chat für alle sperren
mute-player = Stummschalten
unmute-player = Wieder schreiben lassen
is-muted = stumm
make-host = Zum Gastgeber machen
rename-player = Spieler umbenennen
new-name = Neuer Name
projector = Beamer
projector-explained = Der Beamer zeigt die Spiele dem Publikum. Für einen Stream hat er keinen Hintergrund.
open-projector = Beamer öffnen
copy-projector-link = Beamer-Link kopieren
copy-stream-link = Stream-Link kopieren
scan-to-join = Scannen, mitmachen
waiting-for-room = Warte auf Raum { $room }…
tournament = Turnier
run-a-tournament = Turnier ausrichten
format = Modus des Turniers
single-elimination = K.-o.-System
double-elimination = Doppel-K.-o.
round-robin = Jeder gegen jeden
swiss = Schweizer System
single-elimination-is = Eine Niederlage, und du bist raus.
double-elimination-is = Zwei Niederlagen, und du bist raus.
round-robin-is = Alle spielen einmal gegeneinander.
swiss-is = Einige Runden gegen Spieler mit gleich vielen Siegen. Niemand scheidet aus.
seeding = Setzliste
by-lot = Per Los
by-rating = Nach Wertung
qualifying-run = Qualifikation
qualifying-task = Qualifikation: eine Minute, möglichst viele Punkte
final = Finale
semifinals = Halbfinale
quarterfinals = Viertelfinale
grand-final = Großes Finale
winners-round = Siegerrunde { $number }
losers-round = Hoffnungsrunde { $number }
last-round = Letzte Runde
earlier-rounds = Frühere Runden
later-rounds = Spätere Runden
players-entered = Angemeldet: { $count }
players-left = Noch { $count } von { $all }
start-when-all-in = Teile den Link und wähle Starten, sobald alle da sind. Es braucht mindestens { $count } Spieler.
you-are-entered = Du bist dabei. Nach dem Start wirst du zu jedem deiner Matches gebracht.
you-can-still-enter = Du schaust nur zu, aber es ist noch ein Platz frei.
next-in = In { $seconds } s spielst du gegen { $name }
next-against = Als Nächstes spielst du gegen { $name }
next-winner-of = Als Nächstes spielst du gegen { $one } oder { $other }
opponent-unknown = Dein nächster Gegner steht noch nicht fest
opponent-absent = { $name } fehlt. In { $seconds } s gewinnst du kampflos
waiting-for-round = Die anderen Matches laufen noch
you-are-out = Du bist raus. Dein Platz: { $place }
wins-tournament = { $name } gewinnt das Turnier
tournament-paused = Das Turnier pausiert
tournament-unsaved = Der Server kann das Turnier nicht speichern. Stoppt er jetzt, gehen die neuesten Ergebnisse verloren.
warm-up = Aufwärmen
bracket = Turnierbaum
bracket-for-all = Wähle ein hell umrahmtes Match, um zuzuschauen.
bracket-for-host = Wähle ein Match, um es anzusehen, zu korrigieren oder zu wiederholen.
standings = Tabelle
wins-and-losses = { $wins } gewonnen, { $losses } verloren
has-withdrawn = zurückgezogen
enter-tournament = Am Turnier teilnehmen
withdraw = Zurückziehen
withdraw-question = Vom Turnier zurückziehen?
withdrawing-loses = { $name } verliert jedes anstehende Match.
put-a-bot-in = Durch einen Bot ersetzen
take-the-place-of = Einspringen für
games-won-by = Siege von { $name }
correction-explained = Im K.-o.-System wird jedes spätere Match wiederholt, dessen Spieler sich ändern.
replay-match = Match wiederholen
end-tournament = Turnier abbrechen
close-tournament = Turnier schließen
end-the-tournament = Turnier abbrechen?
ending-is-final = Es lässt sich nicht fortsetzen. Die bisherigen Ergebnisse bleiben erhalten.
end-it = Abbrechen und beenden
leave-the-tournament = Turnier verlassen?
leaving-misses-matches = Du verlierst ein laufendes Spiel und jedes Match, zu dem du nicht zurück bist.
results-and-replays = Ergebnisse und Spiele
copy-results-link = Link zu den Ergebnissen kopieren
save-standings = Tabelle als CSV speichern
losses = Niederlagen
games = Spiele
game-number = Spiel { $number }
walkover = kampflos
set-by-host = vom Gastgeber gesetzt

## What a server says. Each message is one line, with no argument but its detail

reason-player-joined = { $detail } ist dazugekommen.
reason-player-left = { $detail } ist gegangen.
reason-player-dropped = { $detail } hat die Verbindung verloren.
reason-player-removed = { $detail } wurde entfernt.
reason-new-host = { $detail } ist jetzt Gastgeber.
reason-no-show = { $detail } ist nicht erschienen und verliert das Match.
reason-no-ratings = Die Wertungen waren nicht lesbar, also wurde gelost.
reason-only-host = Das kann nur der Gastgeber.
reason-wait-for-match = Das geht erst nach dem Match.
reason-wait-for-quick-match = Das geht erst nach dem schnellen Match.
reason-seats-taken = Alle Plätze sind besetzt.
reason-member-gone = Diese Person ist gegangen.
reason-too-many-playing = Es spielen schon mehr mit.
reason-too-few-players = Zum Starten braucht es mindestens { $detail } Spieler.
reason-one-team = Alle sind im selben Team.
reason-no-goal = { $detail } hat kein Ziel für ein Rennen.
reason-bad-mode = Dieser Modus ist nicht spielbar: { $detail }
reason-bad-request = Das geht nicht: { $detail }
reason-not-possible = Das geht gerade nicht.
reason-entries-closed = Im Turnier ist kein Platz mehr frei.
reason-name-in-use = Hier heißt schon jemand { $detail }.
reason-you-are-muted = Der Gastgeber hat dich stummgeschaltet.
reason-chat-muted = Der Gastgeber hat den Chat gesperrt.
reason-too-many-bots = Auf diesem Server spielen schon alle { $detail } Bots.
reason-no-such-room = Auf diesem Server gibt es keinen Raum { $detail }.
reason-room-elsewhere = Dieser Raum liegt unter { $detail }
reason-no-database = Der Server kann diesen Raum gerade nicht suchen.
reason-too-many-rooms = Dieser Server ist voll: Er fasst { $detail } Räume.
reason-room-full = Dieser Raum ist voll: Er fasst { $detail }, Zuschauer eingerechnet.
reason-room-locked = Der Gastgeber hat diesen Raum abgeschlossen.
reason-room-empty = Der Raum ist leer.
reason-removed = Der Gastgeber hat dich aus diesem Raum entfernt.
reason-banned = Der Betreiber dieses Servers hat dich gesperrt.
reason-host-banned = Der Raum ist geschlossen, weil sein Gastgeber gesperrt wurde.
reason-fell-behind = Dein Spiel lag zu weit zurück, um weiterzulaufen.
reason-quick-match-void = Das schnelle Match fand nicht statt, keine Wertung ändert sich.
reason-host-stopped = Der Gastgeber hat das Match abgebrochen. Es zählt für niemanden.
reason-match-changed = Das Match wurde geändert, also zählt dieses Spiel für niemanden.
reason-match-too-long = Das Match dauert seit einer Stunde und zählt für niemanden.
reason-dropped-before-start = { $detail } ist vor dem ersten Stein ausgefallen, also zählt das Match für niemanden.
reason-both-dropped = Beide haben die Verbindung verloren, also wird das Spiel wiederholt.
reason-server-slept = Der Server war im Ruhezustand, also wird das Spiel wiederholt.
reason-called-off-meanwhile = Das Match wurde in deiner Abwesenheit abgebrochen und zählt für niemanden.
reason-game-is-over = Das Spiel endete, während die Verbindung weg war. Der Turnierbaum zeigt, was zählt.
reason-other-version = Server und Spiel haben verschiedene Versionen. Lade die Seite neu oder aktualisiere das ältere.
reason-too-many-connections = Der Server nimmt keine Verbindungen mehr an, insgesamt oder von deiner Adresse.
reason-too-fast = Du warst schneller, als der Server erlaubt. Versuche es in einer Minute wieder.
reason-replaced = Dein Platz wurde in einem anderen Fenster übernommen.
reason-shutdown = Der Server wurde beendet. Ein laufendes Match zählt für niemanden.
reason-dismissed = Der Server hat die Verbindung beendet: { $detail }.
reason-unreachable = Der Server ist nicht erreichbar: { $detail }.
reason-not-understood = Der Server ist nicht zu verstehen und hat vielleicht eine andere Version: { $detail }.

## Leaderboards and ratings

rated-play = Gewertetes Spiel
quick-match = Schnelles Spiel
quick-match-is = Eine Partie { $mode } gegen jemanden mit ähnlicher Wertung.
looking-for-opponent = Gegner wird gesucht … { $time }
rated-between = Wertung von { $low } bis { $high }
play-a-bot-unrated = Gegen Bot, ungewertet
waiting-for-opponent = Warten auf den Gegner.
next-opponent = Nächster Gegner
unrated-rematch = Revanche, ungewertet
rating-is = Wertung { $rating }
rating-now = Deine Wertung: { $rating } ({ $change })
rating-pending = Der Server muss deine Wertung noch speichern…
leave-rated-match = Die gewertete Partie verlassen?
leaving-is-a-loss = Das zählt als Niederlage. Die Partie läuft inzwischen weiter.
keep-playing = Weiterspielen
play-for-the-tables = Um die Bestenlisten spielen
daily-challenge = Tagesaufgabe
daily-is = Heute { $mode }, mit denselben Steinen für alle.
leaderboards = Bestenlisten
all-time = Gesamt
this-week = Diese Woche
ratings = Wertungen
people = Menschen
bots = Bots
nobody-in-table = In dieser Liste steht noch niemand.
players-in-table = Spieler: { $count }
rank-of = Dein Platz: { $rank } von { $all }
rank-this-week = diese Woche: { $rank }
rank-number = Platz { $rank }
with-your-best = mit deiner Bestleistung, { $figure }
play-ranked = Gewertet spielen
play-unranked = Ungewertet spielen
ranked-game = Gewertete Partie
playing-as = { $kind }, als { $name }
handing-in = Die Partie geht an den Server …
kept-for-later = Der Server ist nicht erreichbar. Die Partie ist gespeichert und wird später gesendet.
keep-window-open = Die Partie ließ sich weder senden noch speichern. Lass das Fenster offen, dann wird sie gesendet.
not-handed-in = Diese Partie kommt nicht in die Bestenliste.
game-was-refused = Der Server hat eine Partie abgelehnt.
earlier-game-ranked = Der Server hat jetzt deine frühere Partie. Dein Platz: { $rank } von { $all }
race-it = Rennen
race-named = Rennen gegen { $name }
race-the-ghost = Gegen den Geist
the-ghost = Geist
ghost-of = Geist von { $name }
asking-the-server = Anfrage an den Server …
that-did-not-work = Das hat nicht geklappt
name-is-claimed = Dieser Name ist auf dem Server vergeben. Wenn er dir gehört, gib unter Profil deinen Code ein.
you-are-banned = Der Betreiber dieses Servers hat dich gesperrt.
another-name = Anderer Name
enter-a-code = Code eingeben
profile = Profil
profile-of = Profil von { $name }
name-not-claimed = Deine erste gewertete Partie sichert dir diesen Namen, wenn er frei ist.
matches = Partien
no-matches-yet = Noch kein schnelles Spiel gespielt.
no-ranked-games-yet = Noch keine gewertete Partie gespielt.
dailies-played = Gespielte Tagesaufgaben: { $count }
rating-summary = Platz { $rank } · Siege: { $wins } · Niederlagen: { $losses }
rating-by-match = Wertung, Partie für Partie
won-against = Sieg gegen { $name }
lost-against = Niederlage gegen { $name }
drew-against = Unentschieden gegen { $name }
former-player = Ehemalige
code-and-data = Code und Daten
code-explained = Dein Code bringt diesen Namen auf ein anderes Gerät. Wer ihn hat, kann als du spielen; ein verlorener ist für immer weg.
show-code = Code zeigen
hide-code = Code verbergen
copy-code = Code kopieren
code-from-elsewhere = Hast du hier schon einen Namen auf einem anderen Gerät? Gib seinen Code ein.
your-code = Dein Code
use-code = Code verwenden
you-are-now = Du bist jetzt { $name }.
server-keeps = Der Server speichert Namen, Ergebnisse, Aufzeichnungen und Partien von dir.
delete-my-data = Meine Daten löschen …
deleting-is-final = Name, Wertung und Ergebnisse verschwinden von diesem Server. Das lässt sich nicht rückgängig machen.
delete-for-good = Endgültig löschen
player-is-deleted = Deine Daten sind vom Server gelöscht.

## Settings

buttons-how = Zieh jeden dorthin, wo dein Daumen ist.
skin-joined = Verbunden
skin-flat = Flach
skin-neon = Neon
skin-tiles = Kacheln
skin-gems = Juwelen
skin-own = Dein Bild
colours-standard = Standard
own-pictures = Ein eigenes Bild wird zum Hintergrund, oder zum Skin, wenn „skin“ im Namen steht.
colour-of = Farbe von { $piece }
colour-how = Wähle einen Stein, um seine Farbe zu setzen.
language-of-system = Wie das System
ghost = Zeigen, wo der Stein landet
colour-blind = Farben und Muster für Farbenblinde
colour-blind-is-on = Die Palette für Farbenblinde ist an. Schalte sie unter Allgemein aus, um andere Farben zu wählen.
data-explained = Deine Tasten, Einstellungen, Modi, Rekorde und Aufzeichnungen in einer Datei
music-any = Jedes Spiel eine andere
own-sounds = Eigene Klänge sind WAV-Dateien, benannt nach ihrem Effekt: drop.wav, clear.wav und so weiter.
remove-media = Meine Dateien entfernen
sound-taken = Dein Klang spielt jetzt bei „{ $effect }“.
move-the-buttons = Knöpfe verschieben
reset = Zurücksetzen
theme = Design
squares = Quadrate
colours = Farben
hue = Farbton
saturation = Sättigung
brightness = Helligkeit
general = Allgemein
looks = Aussehen
sound = Ton
controls = Steuerung
language = Sprache
interface-size = Größe der Oberfläche
smaller = Kleiner
larger = Größer
reduced-motion = Weniger Bewegung
full-screen-f11 = Vollbild (F11)
export-data = Daten exportieren
import-data = Daten importieren
open-links-here = Links und Aufzeichnungen mit Polyfall öffnen
links-open-here = Links und gespeicherte Aufzeichnungen öffnen jetzt dieses Programm.
volume-of-effects = Lautstärke der Effekte
volume-of-music = Lautstärke der Musik
music = Musik
mute = Stumm
keys-and-repeat-timing = Tasten und Wiederholung
on-a-touch-screen = Auf einem Touchscreen
gestures = Gesten
buttons = Knöpfe
skin-studs = Noppen
skin-candy = Bonbon
skin-stripes = Streifen
more-figures = Mehr Zahlen im Spiel
backdrop = Hintergrund
backdrop-changing = Wechselnd
backdrop-plain = Schlicht
backdrop-drift = Treiben
backdrop-skyline = Stadt
backdrop-waves = Wellen
backdrop-stars = Sterne
backdrop-aurora = Polarlicht
backdrop-horizon = Horizont
backdrop-embers = Glut
backdrop-equaliser = Equalizer

## Keys

key-bound = { $key } ist jetzt { $action }.
keys-taken = Der andere Spieler hat { $keys } nicht mehr.
add-key-for = Taste hinzufügen für { $action }
preset-applied = Die Tasten sind jetzt { $preset }.
preset-took-keys = Die Tasten sind jetzt { $preset }; { $actions } verlor dabei eine Taste.
press-key-for = Drück eine Taste für { $action }…
key-clash = { $key } ist schon { $action }.
key-clash-with-other = { $key } ist beim anderen Spieler schon { $action }.
use-key-for = Für { $action } verwenden
keys-restored = Diese Tasten und das Handling sind wieder wie voreingestellt.
keys-are-for = Diese Tasten gelten für: { $modes }
keys-for-two = Diese Tasten gelten in jedem Modus, wenn sich zwei eine Tastatur teilen.
change-key = { $key } für { $action } ändern
remove-key = { $key } von { $action } entfernen
trial-piece = Probestein in Spalte { $column }
times-gravity = { $factor }-faches Falltempo
configure-keys = Tasten belegen
versus-left-player = Duell: linker Spieler
versus-right-player = Duell: rechter Spieler
no-key = keine Taste
add-another-key = Weitere Taste hinzufügen
presets = Vorlagen
choose-operation-then = Wähle eine Aktion und drück dann eine Taste oder einen Gamepad-Knopf.
save-changes-cancel = Änderungen speichern, oder abbrechen und verwerfen?
leave-it = So lassen
save = Speichern
cancel = Abbrechen
restore-defaults = Vorgaben
handling-in-every-mode = Handling, in jedem Modus
reset-handling = Handling zurücksetzen
guard-against-misdrops = Vor Fehlwürfen schützen
ignore-drop-after = Fallenlassen ignorieren, kurz nachdem ein Stein von selbst eingerastet ist
trying-esc-stops = Probe läuft: Esc beendet
try-keys = Mit deinen Tasten ausprobieren
at-once-wall = sofort bis zur Wand
instant = sofort
repeat-delay = Verzögerung
repeat-rate = Wiederholrate
das-cut = Pause nach Drehung
in-milliseconds = { $name } in Millisekunden
in-frames = { $name } in Frames
initial-turn = Vorab drehen (IRS)
initial-hold = Vorab Reserve (IHS)
initial-explained = Eine Taste, die beim Erscheinen eines Steins gedrückt ist, wirkt auf ihn.
handling-is-fixed = Dieser Modus hat eine feste eigene Steuerung.
soft-drop = Absenken
handling = Handling
handling-relaxed = Ruhig
handling-quick = Flott
handling-expert = Profi

## Names

unbuffered = { $mode }, ungepuffert
unbuffered-summary = { $mode }, aber Bewegen und Drehen wirken sofort.
stage = Etappe { $number }
goal-dig = Grab die grauen Reihen ab.
goal-rows = Räume { $rows } Reihen ab.
goal-pieces = Steine mit bis zu { $size } Quadraten.
targeting-even = Jeden Gegner reihum
targeting-random = Einen zufälligen Gegner
targeting-payback = Den letzten Angreifer
targeting-knockout = Den höchsten Stapel
targeting-all = Alle Gegner
exchange-rows = Jede Reihe, die du abräumst, steigt drüben auf, ohne den Stein, der sie füllte.
exchange-attacks = Große Abräumer, Spins und Combos senden Müll und heben wartenden auf.
waiting-for-players = { $count ->
    [one] Warten auf einen weiteren Spieler.
   *[other] Warten auf { $count } weitere Spieler.
}
waiting-for-team = Warten auf ein zweites Team.
waiting-for-one = Warten, bis { $name } bereit ist.
waiting-for-several = Warten, bis { $count } Spieler bereit sind.
team-number = Team { $number }
player-number = Spieler { $number }
in-team = { $name }, Team { $number }
won-match = { $name } gewinnt das Match
won-game = { $name } gewinnt das Spiel
lesson = Lektion
move-left = Nach links
move-right = Nach rechts
turn-right = Rechts drehen
turn-left = Links drehen
half-turn = Halbe Drehung
move-down = Nach unten
drop = Fallen lassen
hold = Reserve
redo = Wiederholen
pause = Pause
score = Punkte
time = Zeit
pieces-dropped = Gelegte Steine
you-won-the-match = Du hast das Match gewonnen
you-won-the-game = Du hast das Spiel gewonnen
mode-super = Super
summary-super = Jeder Stein aus 4 bis 7 Quadraten, alle 281, auf einem Feld von 20 × 30.
mode-ascent = Aufstieg
summary-ascent = Modernes Handling; beim Aufstieg kommen Steine aus 5, 6 und 7 Quadraten dazu.
mode-marathon = Marathon
summary-marathon = Das moderne Spiel: 150 Reihen bei steigendem Tempo.
mode-sprint = Sprint
summary-sprint = Räume 40 Reihen ab, so schnell du kannst.
mode-ultra = Ultra
summary-ultra = So viele Punkte wie möglich in zwei Minuten.
mode-dig = Graben
summary-dig = Grab dich auf Zeit durch zehn Müllreihen.
mode-practice = Training
summary-practice = Keine Schwerkraft und keine Eile, mit Zurücknehmen und Tipps vom Bot.
mode-classic = Klassisch
summary-classic = Sieben Steine, die gegen den Uhrzeigersinn drehen, eine Reserve und steigendes Tempo.
mode-homerow = Grundreihe
summary-homerow = Drei Finger: J und L bewegen, K dreht. Das Tempo bleibt gleich.
mode-basic = Einfach
summary-basic = Das schlichte Spiel bei festem Tempo, mit beliebig viel Zurücknehmen.
mode-line = Linie
summary-line = Nur Stäbe, und schnell. Deine Tasten warten auf den nächsten Schritt nach unten.
mode-super-plus = Super Plus
summary-super-plus = Feld und Steine von Super, mit Reserve, Vorschau, Kicks und Spins für jeden Stein.
mode-league = Liga
summary-league = Die heutigen Duellregeln: Spins mit jedem Stein, vervielfachte Combos und Entladungen.
mode-retro = Retro
summary-retro = Das Konsolenspiel von 1989: ohne Reserve, Sturz und Kicks, mit freiem Startlevel.
mode-master = Meister
summary-master = Der Arcade-Aufstieg bis Level 999, ab der Hälfte mit 20G, um einen Rang von 9 bis GM.
mode-survival = Überleben
summary-survival = Müll steigt, immer schneller. Halte durch, so lange du kannst.
mode-invisible = Unsichtbar
summary-invisible = Marathon aus dem Gedächtnis: Jeder Stein verblasst bald nach dem Ablegen.
mode-combo = Combo
summary-combo = Vier Spalten und zwei Minuten für deine längste Serie.
mode-zen = Zen
summary-zen = Langsam und endlos: Oben angekommen, leert sich das Feld einfach.
mode-dig-100 = Graben 100
summary-dig-100 = Hundert Müllreihen, je zehn auf einmal, auf Zeit.
group-big-pieces = Große Steine
group-modern = Modern
group-races = Rennen
group-challenges = Prüfungen
group-old-school = Alte Schule
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
difficulty-expert = Experte
difficulty-chaos = Chaos
strength-easy = Leicht
bot-easy = Leichter Bot
strength-normal = Normal
bot-normal = Normaler Bot
strength-hard = Schwer
bot-hard = Schwerer Bot
strength-best = Bester
bot-best = Bester Bot
theme-midnight = Mitternacht
theme-paper = Papier
tune-lantern = Laterne
tune-workshop = Werkstatt
tune-night-train = Nachtzug
preset-arrows = Pfeile
key-space = Leertaste
key-left = Links
key-right = Rechts
key-up = Oben
key-down = Unten
