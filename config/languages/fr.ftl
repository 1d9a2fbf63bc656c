### Model-translated from en.ftl, and unreviewed.

## Language

language-name = Français

## Figures

thousands-separator = { "\u00A0" }
decimal-separator = ,
mini-spin = { $rows ->
    [0] Mini T-spin
    [1] Mini T-spin simple
   *[other] Mini T-spin double
}
spin = { $rows ->
    [0] T-spin
    [1] T-spin simple
    [2] T-spin double
   *[other] T-spin triple
}
piece-spin = { $letter }-spin
any-spin = Spin
clear = { $rows ->
    [1] Simple
    [2] Double
    [3] Triple
    [4] Quadruple
   *[other] { $rows } lignes
}
minutes-ago = il y a { $count } { $count ->
    [one] minute
   *[other] minutes
}
hours-ago = il y a { $count } { $count ->
    [one] heure
   *[other] heures
}
days-ago = il y a { $count } { $count ->
    [one] jour
   *[other] jours
}
months-ago = il y a { $count } mois
place = { $place ->
    [1] { $place }er
   *[other] { $place }e
}
milliseconds = { $ms } ms
just-now = à l’instant

## Home

tagline = Des blocs qui tombent, avec toutes les pièces de 4 à 7 cases
continue-mode = Continuer { $mode }
super-in-short = 20 × 30, avec les 281 pièces
press-space = Appuyez sur Espace
every-mode = Tous les modes
send-a-link = Envoyez un lien
bots-or-a-friend = Des bots ou un ami
learn-in-a-minute = Apprendre en une minute
keys = Touches
quit = Quitter

## Menus and notices

mode-button = Mode : { $mode }
make-a-mode = Créer un mode…
change-or-save = Modifier ou enregistrer…
your-modes = Les vôtres
new-mode = Un nouveau mode
my-mode = Mon mode
based-on = À partir de
mode-name = Nom
columns = Colonnes
rows = Lignes
starting-garbage = Lignes de déchets
squares-a-piece = Cases par pièce
rotation = Rotation
rotation-boxed = Dans un carré
rotation-pivot = Autour d’une case
unchanged = Sans changement
gravity = Gravité
gravity-off = Aucune
gravity-steady = Constante
gravity-rising = Croissante
attacks = Attaques
whole-rows = Lignes entières
as-in = Comme dans { $mode }
one-to-four-send = 1 à 4 lignes envoient
try-it = Essayer
name-is-taken = Un mode porte déjà ce nom.
needs-a-name = Donnez-lui un nom.
needs-pieces = Choisissez au moins une taille de pièce.
series-stands = Le score est de { $score }, et il faut { $needed } victoires.
lesson-end = Vous savez jouer
lesson-end-advice = Désormais, les pièces tombent seules. Gardez la pile plate et basse. Le voyage commence en douceur.
your-best = Votre record : { $figure }
saved-as = Enregistré sous { $file }.
game-was-resumed = Cette partie a été reprise dans un autre onglet : ici, elle n’établit aucun record.
your-data-is-imported = Vos données sont importées.
menu = Menu
new-game = Nouvelle partie
play = Jouer
demo = Démo
resume = Reprendre
undo = Annuler le coup
hint = Conseil
versus = Duel
online = En ligne
records = Records
settings = Réglages
home = Accueil
difficulty = Difficulté
give-up-the-series = Abandonner la série ?
keep-the-series = Garder la série
give-it-up = L’abandonner
start-the-journey = Commencer le voyage
play-super = Jouer à Super
choose-a-mode = Choisissez un mode
seed = Graine
random = au hasard
open-a-file = Ouvrir un fichier
piece-file-board = Un fichier de pièces, une grille, un mode ou un replay
seed-whole-number = Une graine est un nombre entier de 19 chiffres au plus.
open = Ouvrir
save-a-file = Enregistrer un fichier
desktops-file-picker = Le sélecteur de fichiers ne s’est pas ouvert : saisissez le chemin.
no-other-game = Aucune autre partie n’est en cours.
games-waiting = En suspens : { $count }
puzzles-and-more = Problèmes et plus
rename = Renommer…
delete = Supprimer…
rename-this-mode = Renommer ce mode
delete-this-mode = Supprimer ce mode ?
mode-will-be-gone = { $mode } sera supprimé pour de bon. Ses records et ses replays restent.
mode-is-deleted = { $mode } est supprimé.
mode-kept-as = Un autre mode porte ce nom, celui-ci s’appelle donc { $mode }.
bot-is-weaker-offline = Le bot jouera moins bien jusqu’au retour de la connexion.
language-did-not-load = Cette langue n’est pas encore chargée. Le jeu réessaie.

## In play

starting-in = Départ dans { $count }
one-against-another = { $left } contre { $right }, premier à { $needed }
players-first-to = { $count } joueurs, premier à { $needed }
star-times = Trois étoiles avant { $three }, deux avant { $two }.
press-to-start = { $key } pour commencer
from-file-no-record = { $what } d’un fichier, donc pas de record.
level-reached = Niveau { $level }
grade = Grade
grade-reached = Grade { $grade }
surge = Décharge +{ $rows }
attack-min = Attaque/min
attack-a-minute = Attaque par minute
combo = Combo { $count }
next-pieces = Suivante
held-piece = Réserve
squares-count = { $count } { $count ->
    [one] case
   *[other] cases
}
next-warning = Alerte suivante (encore { $count })
waiting-rows = Lignes en attente : { $count }
playground = Grille, remplie sur { $height } lignes sur { $rows }
hint-to-hold = Conseil : d’abord en réserve, puis depuis la colonne { $column }
hint-column = Conseil : depuis la colonne { $column }
three-stars-by = 3 étoiles
two-stars-by = 2 étoiles
has-left = parti
step-forward = Suivant
position-in-replay = Position
the-bots-play-on = Les bots continuent.
end-this-game = Terminer cette partie
paused = En pause
continue = Continuer
more = Plus…
tap-to-start = Touchez pour commencer
play-without-it = Jouer sans
new-in-the-gallery = Nouvelle dans la galerie
back-to-back = Back to back
or = ou
play-buttons-below = Jouez avec les boutons ci-dessous. Les réglages permettent de les déplacer.
drag-move-tap = Glissez pour déplacer, touchez pour tourner
speed = Vitesse
demo-speed = Vitesse de la démo
bot-is-playing = Le bot joue.
take-over = Reprendre la main
nothing = rien
dismiss = Fermer
done = Terminé
out = Éliminé
hold-first = D’abord en réserve
ping = Ping
time-left = Temps restant
rows-left = Lignes restantes
from-a-file = D’un fichier
level = Niveau
best = Record
total-squares = Cases
play-on-from-here = Jouer à partir d’ici
save-replay = Enregistrer le replay
back = Retour
previous-piece = Pièce précédente
next-piece = Pièce suivante
step = Étape
callout-sent = Envoi : { $count }
callout-cancelled = Contre : { $count }
rising-rows = Montent à la prochaine pièce : { $count }
fullest-row = Ligne la plus pleine : { $count } sur { $all }
against-best = Face au record
winner = Victoire
new-best = Record

## Lesson

lesson-drop = Lâchez la pièce. Une ligne pleine disparaît.
lesson-move = Placez-la au-dessus du trou, puis lâchez-la.
lesson-turn = Tournez-la jusqu’à ce qu’elle s’emboîte.
lesson-hold = Mauvaise pièce ? Mettez-la en réserve et prenez la suivante.
lesson-big = Dans Super, les pièces ont jusqu’à sept cases. Placez celle-ci.
lesson-step = Étape { $step } sur { $steps }
lesson-missed = Pas tout à fait. Encore une fois.
lesson-cleared = C’est ça !
flick-down-to-drop = Balayez vers le bas pour lâcher
drag-to-move = Glissez pour déplacer
tap-to-turn = Touchez pour tourner
flick-up-to-hold = Balayez vers le haut pour réserver
drag-down-to-lower = Glissez vers le bas pour descendre

## Journey and gallery

gallery-how = Complétez une ligne avec une pièce, dans n’importe quel mode, et elle prend place ici.
pieces-found = { $found } pièces sur { $all }
gallery-shelf = { $size } cases : { $found } sur { $all }
stars-won = { $won } étoiles sur { $all }
stars-of-three = Étoiles : { $stars } sur 3
gallery = Galerie
small-pieces = Petites pièces
the-seven = Les sept
five-squares = Cinq cases
six-squares = Six cases
all-281 = Les 281
journey = Voyage
close = Fermer
goals = Objectifs
goal-done = Objectif atteint
goals-done = Objectifs atteints dans cette partie : { $count }
first-row = Première ligne
first-double = Premier doublé
unlocked = Débloqué
reward-backdrop = Fond « { $name } »
reward-skin = Habillage « { $name } »
next-reward = Prochaine récompense : { $reward }. Objectifs restants dans Super : { $count }
short-goal-place = Posez { $count } pièces
short-goal-drop = Lâchez { $count } pièces
short-goal-squares = Posez { $count } carrés
short-goal-fill = { $count } carrés sur une ligne
short-goal-rows = Complétez { $count } lignes
short-goal-points = Marquez { $count } points
short-goal-clear-with = Une ligne avec une pièce de { $size }
short-goal-at-once = { $count } lignes d’un coup
short-goal-size = Posez { $count } pièces de { $size } carrés
short-goal-no-holes = { $count } pièces sans faire de trou
short-goal-new = { $count } nouvelles pièces en galerie

## Results and records

plot = Graphique : { $title }, au plus { $highest }
best-games = Meilleures
page-of = Page { $page } sur { $pages }
game-by-game = { $figure }, partie par partie
with-other-rules = { $mode } (règles { $fingerprint })
lines-in = { $lines } { $lines ->
    [one] ligne
   *[other] lignes
} en { $time }
watch-named = Regarder { $name }
result = Résultat : { $name } { $figure }
best-before = Ancien record : { $figure }
new-pieces = Nouvelles dans votre galerie : { $count }
finished-title = Réussi !
unfinished-game = Votre partie de { $mode } s’est interrompue après { $time }.
wins-for = { $wins } pour { $name }
unfinished-series = Votre série de { $mode }, premier à { $needed }, en était à { $score }.
ending-assisted = { $ending }, avec aide
ending-no-record = { $ending }, sans record
history = Historique
latest-games = Dernières parties
table = Tableau
unfinished-games = Parties en cours
game-is-set-aside = Votre partie en pause vous attend dans Records.
newer = Plus récentes
older = Plus anciennes
nothing-here-yet = Rien pour l’instant. Une partie terminée établit un record, sauf avec la démo, l’annulation, les conseils, un fichier de pièces, un replay ou un changement de difficulté.
watch = Regarder
next-game = Partie suivante
end-match = Terminer le match
rematch = Revanche
ok = OK
next-stage = Étape suivante
play-again = Rejouer
watch-replay = Voir le replay
lines = Lignes
sets-no-record = N’établit aucun record
not-finished-no = Inachevée, donc pas de record
a-new-personal-best = Nouveau record personnel
pieces-a-second = Pièces par seconde
finesse-faults = Fautes de finesse
pieces-second-over = Pièces par seconde au fil du temps
stack-height-over-time = Hauteur de la pile au fil du temps
you = Vous
a-draw = Match nul
nobody-won-the-game = Personne n’a gagné la partie
out-of-pieces = Plus de pièces
game-over = Partie terminée
perfect-clear = Grille vidée
longest-combo = Meilleur combo
go-where-left = Reprendre où vous en étiez ?
resume-game = Reprendre la partie
start-afresh = Recommencer
waits-under-records = Elle vous attend dans Records, sauf si vous recommencez.
abandon-them-all = Toutes les abandonner
they-wait-under = Elles vous attendent dans Records, sauf si vous les abandonnez.
not-now = Pas maintenant
play-the-links-game = Jouer la partie du lien
abandoned = Abandonnée
versus-abandoned = Duel, abandonné
finished = Réussie
versus-won = Duel, gagné
versus-drawn = Duel, nul
topped-out = Débordement
versus-topped-out = Duel, débordement
super-is-hard = Super est difficile au début. Voulez-vous commencer en douceur ?
try-an-easier-mix = Essayer un mélange plus facile
attack-a-piece = Attaque par pièce
vs-score = Score VS
won-and-lost = Victoires : { $won }, défaites : { $lost }
match-figures = Attaque : { $minute } par minute, { $piece } par pièce · VS { $score }

## Study

study = Étude
study-this-game = Étudier la partie
study-costs-record = Après une analyse ou l’éditeur, cette partie ne compte pas comme record.
editor = Éditeur
open-in-editor = Ouvrir dans l’éditeur
edit = Modifier
retry = Refaire
play-from-position = Jouer depuis cette position
canvas = Grille : colonne { $column }, ligne { $row }, { $square }
brush = Peindre : { $square }
empty-square = vide
grey-square = gris
queue-or-pattern = File ou motif
pattern-help = TIO est une file, [SZ] l’une des deux, et *p4 quatre pièces différentes.
pick-pieces = Choisir des pièces
add-piece = Ajouter { $piece }
shift-left = Décaler à gauche
shift-right = Décaler à droite
shift-up = Décaler vers le haut
shift-down = Décaler vers le bas
mirror = Miroir
clear-all = Tout effacer
clear-page = Effacer cette page
previous-page = Page précédente
next-page = Page suivante
add-page = Ajouter une page
remove-page = Retirer cette page
your-boards = Vos grilles
boards-are-kept = Chaque grille dessinée ou modifiée reste ici jusqu'à ce que vous la vidiez.
open-board = Ouvrir la grille { $number }
new-board = Nouvelle grille
solve = Résoudre
fewer-lines = Moins de lignes
more-lines = Plus de lignes
searching = Recherche…
solution-found = Parcourez la solution sous la grille.
no-solution = Ces pièces ne peuvent pas vider ces lignes.
chance = { $percent } % : { $solved } files sur { $all }
share = Partager
paste-fumen = Coller un fumen ou un lien
copy-fumen = Copier en fumen
save-picture = Enregistrer l’image
puzzle = Problème
comment = Commentaire
task = Objectif
no-task = Sans objectif
solve-it-once = Résolvez-le une fois, et son lien contiendra votre solution.
link-has-solution = Son lien contient la solution.
puzzle-needs-pieces = Un problème a besoin d’une file de pièces.
show-solution = Voir la solution
train-as-opener = S’exercer en ouverture
spins = Spins
perfect-clears = Grilles vidées
digging = Creuser
task-perfect-clear = Videz la grille.
task-spin = Complétez { $rows ->
    [one] une ligne
   *[other] { $rows } lignes
} en un seul spin.
task-lines = Complétez { $rows ->
    [one] une ligne
   *[other] { $rows } lignes
}.
puzzle-solved = Résolu !
not-quite = Pas tout à fait
next-puzzle = Problème suivant
opener = Ouverture
openers = Ouvertures
opener-task = Placez chaque pièce dans son contour.
opener-built = Réussi !
target-column = Cible : depuis la colonne { $column }
finesse-drill = Exercice de finesse
drill-task = Atteignez le contour en un minimum de touches.
drill-again = Encore :
streak = D’affilée
left-to-wall = À gauche jusqu’au mur
right-to-wall = À droite jusqu’au mur
review = Analyse
nothing-to-review = Aucune pièce n’a encore été posée.
how-it-stood = Évolution de la partie
reviewing = pièce { $count } sur { $all }…
moves-agreed = { $count } coups sur { $all } comme le bot
piece-number = Pièce { $number }
your-move = Coup joué
bots-move = Le bot
same-as-bot = Exactement ce que jouerait le bot.
move-is-fatal = Ce coup perd une partie qui pouvait continuer.
worst-moves = Pires coups
no-mistakes = Aucun à signaler.
keys-pressed = Touches : { $keys }
keys-shorter = Plus court : { $keys }
try-from-here = Réessayer d’ici
find-better-move = Trouvez un meilleur coup.
keys-a-piece = Touches par pièce
export-csv = Exporter en CSV
mean-of-latest = Le trait épais est la moyenne de { $count } parties, actuellement { $figure }.

## Coach

coach = Coach
coach-in-short = Vos parties analysées
how-you-play = Votre jeu
drills = Exercices
imported-games = Parties importées
import-games = Importer de TETR.IO
how-to-import = Déposez ici des replays .ttrm ou .ttr, ou un dossier qui en contient. Un fichier .ttc règle vos touches et votre maniement. Rien ne quitte cet appareil.
coach-needs-games = Jouez une partie ou importez vos replays TETR.IO. Le coach montrera vos erreurs les plus coûteuses et vous les fera travailler.
coach-did-not-load = Le coach n’a pas pu démarrer. Vérifiez la connexion et réessayez.
files-to-import = Fichiers à importer : { $count }
games-to-review = Parties à analyser : { $count }
rounds-imported = Manches importées : { $count }
use-these-keys = Utiliser ces touches
replace-keys = Les touches des modes modernes et votre maniement seront remplacés par ceux de ce fichier.
keys-skipped = Ces touches sont inconnues ici et ont été ignorées : { $keys }
keys-imported = Vos touches et votre maniement sont réglés pour les modes modernes.
left-out = Écartés : { $count }
import-unknown-version = la version { $version } du format est inconnue
import-unsupported-rule = cette règle n’est pas prise en charge : { $rule }
import-differs = la partie de { $player } ne donne pas les totaux du fichier
import-damaged = elle est endommagée : { $cause }
round-number = Manche { $number }
example-number = Exemple { $number }
round-won = Gagnée
round-lost = Perdue
in-imports-you-are = Dans les parties importées, vous êtes
remove-imports = Retirer tous les imports
remove-imports-detail = Elles quittent aussi votre profil. Les fichiers d’origine restent intacts.
remove-them = Retirer
games-reviewed = Parties analysées : { $count }
all-modes = Tous les modes
accuracy = Précision
percent = { $percent } %
dug-a-minute = Creusées par minute
faults-a-piece = Fautes de finesse par pièce
costliest-mistakes = Vos erreurs les plus coûteuses
no-weakness = Aucun type d’erreur ne ressort.
times-made = { $count } fois
trend-from-to = Sur 100 pièces : { $from } au début, { $to } à présent
examples = Exemples
drill-this = Travailler ce point
daily-workout = Séance du jour
workout-is = Dix minutes de finesse, de vos propres erreurs et d’exercices pour vos points faibles.
workout-today = Aujourd’hui : { $time } sur 10:00
days-in-a-row = Jours d’affilée : { $count }
workout-done = Séance terminée : { $count } sur { $all } du premier coup.
solved-at-first-try = { $count } sur { $all } du premier coup
your-mistakes = Vos propres erreurs
mistakes-due = À revoir : { $due } · Nouvelles : { $new }
no-mistakes-due = Aucune erreur à revoir. Elles reviennent à intervalles croissants.
starts-with-faults = Commence par vos propres fautes
t-spins = T-spins
combos = Combos
task-combo = Effacez avec { $count } pièces d’affilée.
drills-solved = Résolus
next-drill = Suivant
show-answer = Voir la réponse
answer-is-outline = Placez la pièce dans le contour.
answer-is-hold = Réservez, puis visez le contour.
back-to-review = Retour à l’analyse
play-the-line = Voir la suite
opponent = Adversaire
turning-point = Tournant
lost-here = La partie s’est perdue ici. C’était le dernier coup qui pouvait la sauver.
grade-best = Meilleur coup
grade-good = Bon coup
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Grosse erreur
moves-are-close = Les deux coups se valent presque.
habit-covers-hole = Couvrir des trous
habit-wastes-t = Gaspiller le T
habit-breaks-back-to-back = Casser le back-to-back
habit-blocks-well = Boucher le puits
habit-no-place = Pas de place pour la suivante
habit-missed-spin = Spins manqués
habit-missed-cancel = Ne pas contrer
habit-missed-dig = Ne pas creuser
habit-misdrop = Pièces mal lâchées
habit-tops-out = Toucher le plafond
habit-missed-clear = Lignes manquées
habit-stacks-high = Empiler trop haut
habit-rough-surface = Surface irrégulière
why-covers-hole = Cela couvre { $count ->
    [one] un trou
   *[other] { $count } trous
}.
why-wastes-t = Cela gaspille le T, qui pouvait attendre un spin.
why-breaks-back-to-back = Cela casse le back-to-back.
why-blocks-well = Cela bouche le puits.
why-no-place-for = Cela ne laisse aucune place nette au prochain { $letter }.
why-no-place = Cela ne laisse aucune place nette à la pièce suivante.
why-missed-spin = Cela manque un spin qui efface { $count ->
    [one] une ligne
   *[other] { $count } lignes
}.
why-missed-cancel = Il fallait contrer : le meilleur coup arrête { $count ->
    [one] une ligne
   *[other] { $count } lignes
} de déchets en plus.
why-missed-dig = Il fallait creuser : le meilleur coup efface { $count ->
    [one] une ligne
   *[other] { $count } lignes
} de déchets en plus.
why-missed-clear = Le meilleur coup efface { $count ->
    [one] une ligne
   *[other] { $count } lignes
} de plus.
why-stacks-high = Cela monte { $count ->
    [one] une ligne
   *[other] { $count } lignes
} plus haut que nécessaire.
why-misdrop = Pièce mal lâchée : sa place est une colonne à côté.
why-rough-surface = Cela laisse une surface plus irrégulière.

## Versus

one-touch-screen = deux personnes ne peuvent pas partager un écran tactile ; jouez en ligne, ou donnez une place à un bot
team-of = Équipe de { $name }
outside-command = la commande qui le lance
two-at-most = deux personnes au plus peuvent partager le clavier ; donnez les autres places à des bots
rows-sent = Lignes envoyées
pieces = Pièces
wins = Victoires
sent = Envoyées
pieces-s = Pièces/s
play-versus = Jouer en duel
rules = Règles
wins-needed = Victoires requises
first-to = Premier à
players = Joueurs
left-side = À gauche
right-side = À droite
attacks-go-to = Les attaques visent
targeting = Ciblage
person = Personne
outside-bot = Bot externe
board = Grille
pieces-and-board = Pièces et grille
position = Position
left-player = Joueur de gauche
right-player = Joueur de droite
bot-at-pace = { $bot } ({ $pace }/s)
pace-of = { $pace } pièces par seconde
attack-about = Envoie environ { $rows } lignes par minute
attack-measuring = Mesure de son attaque…
ladder = Échelle
ladder-beaten = Battus : { $count } sur { $all }
beaten = Battu

## Online

join-room = Rejoindre le salon { $room }
paste-link-first = collez d’abord un lien ou une adresse
guests-on-server = { $count ->
    [one] Quelqu’un y est
   *[other] { $count } personnes y sont
}, et il s’arrête avec cette fenêtre. Vous pouvez quitter leur salon et continuer d’héberger.
reach-network = Tout votre réseau peut joindre votre serveur, si le pare-feu le permet. Depuis Internet, le port { $port } doit être redirigé vers cet ordinateur.
connecting-to = Connexion à { $server }…
you-are = Vous êtes { $name } sur { $server }
count-of = { $count } sur { $all }
room-playing = { $seats }, en jeu
room-of = Salon de { $host } : { $mode }
is-host = hôte
has-handicap = handicap { $level }
has-won = victoires : { $count }
options-for = Options pour { $name }
is-ready = { $name } est prêt
is-not-ready = { $name } n’est pas prêt
handicap-in-race = Chaque cran retarde son départ de { $seconds } s.
handicap-in-battle = Chaque cran : { $rows } lignes au départ, et { $percent } % d’attaque en moins.
mode-from-file = D’un fichier…
kind-first-to = { $kind }, premier à { $needed }
waiting-for-return = En attente du retour de { $name }…
late-start = Handicap : départ dans { $count }
lines-count = { $lines } { $lines ->
    [one] ligne
   *[other] lignes
}
play-online = Jouer en ligne
type-a-name-first = saisissez d’abord un nom
name-all-need = Un nom suffit.
your-name = Votre nom
paste-friends-link = Collez le lien d’un ami, ou l’adresse d’un serveur.
link-or-address = Lien ou adresse
join = Rejoindre
this-computer-is-hosting = Cet ordinateur héberge.
stop-hosting = Arrêter d’héberger
go-to-your-server = Aller sur votre serveur
be-server-send = Ou soyez le serveur, et envoyez un lien à vos amis.
let-other-devices = Autoriser les autres appareils de mon réseau
host = Héberger
stop-your-server = Arrêter votre serveur ?
keep-hosting = Continuer d’héberger
stop-and-quit = Arrêter et quitter
server-goes-for = Votre serveur continue pour les autres jusqu’à ce que vous quittiez, ou l’arrêtiez dans En ligne.
only-computer-can = Seul cet ordinateur peut joindre votre serveur.
computer-no-network = Cet ordinateur n’est sur aucun réseau : lui seul peut joindre votre serveur.
no-site-built = Ce serveur n’a pas le jeu pour navigateurs : ce lien ne fonctionne donc que dans le jeu de bureau.
how-to-get-a-site = Vos amis le collent dans En ligne. Pour les téléphones et navigateurs, hébergez depuis une version empaquetée, ou lancez “trunk build --release” puis hébergez à nouveau.
on-your-network = Sur votre réseau
game-of = Partie de { $host }
a-server = Serveur
show-on-network = Afficher la partie sur mon réseau
open-router-port = Ouvrir le port de ma box à Internet
asking-router = Demande à votre box…
port-is-open = Tout Internet peut maintenant joindre votre serveur. Le port se ferme quand vous cessez d’héberger.
no-router-answered = Aucune box n’a répondu. Activez l’UPnP dans ses réglages, ou redirigez-y le port { $port } vers cet ordinateur.
router-refused = La box n’a pas ouvert le port. Redirigez le port { $port } vers cet ordinateur dans ses réglages.
no-public-address = Votre box n’a pas d’adresse publique : personne ne la joindrait depuis Internet. Demandez à un ami d’héberger.
send = Envoyer
say-something = Dites quelque chose
room-code = Code du salon
copied = Copié
copy-link = Copier le lien
link-works-only = Ce lien ne fonctionne que sur cet ordinateur.
address = Adresse
qr-code-link = Code QR du lien
play-with-friends = Jouer entre amis
make-a-room = Créer un salon
listed-rooms = Salons publics
none-now-make = Aucun pour l’instant. Créez-en un et publiez-le pour les autres.
watching = Spectateurs
add-a-bot = Ajouter un bot
away = absent
team = Équipe
handicap = Handicap
watch-instead = Regarder seulement
take-a-seat = Prendre place
remove-from-room = Exclure du salon
leave-room = Quitter le salon
leave-server = Quitter le serveur
not-connected = Non connecté
try-again = Réessayer
invite = Inviter
chat = Discussion
last-match = Dernier match
line-down-reconnecting = La connexion est coupée. Reconnexion…
back-to-game = Retour à la partie
give-up = Abandonner
stop-match = Arrêter le match
game-goes-meanwhile = Votre partie continue pendant ce temps.
a-match-is-on = Un match est en cours.
next-game-starts = La partie suivante commence quand tous sont de retour.
not-ready = Pas prêt
ready = Prêt
free-for-all = Chacun pour soi
teams = Équipes
race = Course
mode = Mode
mode-no-goal = Ce mode n’a pas d’objectif pour une course.
seats = Places
list-room-in = Afficher ce salon dans le hall
nobody-attacks = Personne n’attaque.
room-listed-in = Ce salon est affiché dans le hall.
room-is-unlisted = Ce salon ne figure pas dans le hall.
next-game-starts-in = La partie suivante commence dans un instant.
back-to-room = Retour au salon
leave-the-match = Quitter le match ?
leave-and-lose = Quitter
give-up-this-game = Abandonner cette partie ?
stop-the-match = Arrêter le match ?
stopping-ends-it-for-all = Il s’arrête pour tous et ne compte pour personne.
stop-it = L’arrêter
player-is-away = { $name } a perdu la connexion.
player-has-left = { $name } a quitté le salon.
wants-a-rematch = { $name } veut une revanche.
you-finished = Vous avez fini en { $time }.
player-finished = { $name } a fini.
race-closes-in = La course ferme dans { $seconds } s.
only-watching = Vous ne faites que regarder.
server-was-lost = Le serveur du salon est tombé. Un match en cours ne compte pour personne.
seat-was-lost = Votre absence a été trop longue pour que le salon garde votre place.
if-server-has-stopped = Si le serveur est tombé, le match en cours ne compte pour personne.

## Hosting and tournaments

hosts-controls = Commandes de l’hôte
start = Lancer
seat = Placer
seat-named = Placer { $name }
seat-everyone = Placer tout le monde
bench-everyone = Tous sur le banc
host-starts = Seul l’hôte lance un match
waiting-for-host = En attente du départ de l’hôte.
winner-stays = Le vainqueur reste
waiting-to-play = En attente de jouer
place-in-queue = Vous êtes numéro { $place } dans la file.
auto-handicap = Le handicap suit les résultats
handicap-above = Au-delà de { $level }, une ligne arrive aussi toutes les { $seconds } s, deux fois plus souvent à chaque cran.
lock-the-room = Verrouiller le salon
room-is-locked = Ce salon est verrouillé
mute-all-chat = Couper tout le chat
mute-player = Rendre muet
unmute-player = Rendre la parole
is-muted = muet
make-host = Nommer hôte
rename-player = Renommer un joueur
new-name = Nouveau nom
projector = Projecteur
projector-explained = Le projecteur montre les parties au public. Pour un stream, il n’a pas de fond.
open-projector = Ouvrir le projecteur
copy-projector-link = Copier le lien du projecteur
copy-stream-link = Copier le lien du stream
scan-to-join = Scannez pour entrer
waiting-for-room = En attente du salon { $room }…
tournament = Tournoi
run-a-tournament = Organiser un tournoi
format = Formule
single-elimination = Élimination directe
double-elimination = Double élimination
round-robin = Toutes rondes
swiss = Système suisse
single-elimination-is = Une défaite, et c’est fini.
double-elimination-is = Deux défaites, et c’est fini.
round-robin-is = Chacun affronte tous les autres.
swiss-is = Quelques rondes contre des joueurs ayant autant de victoires. Personne n’est éliminé.
seeding = Têtes de série
by-lot = Au sort
by-rating = Selon la cote
qualifying-run = Qualification
qualifying-task = Qualification : un maximum de points en une minute
final = Finale
semifinals = Demi-finales
quarterfinals = Quarts de finale
grand-final = Grande finale
winners-round = Gagnants, tour { $number }
losers-round = Repêchage, tour { $number }
last-round = Dernière ronde
earlier-rounds = Tours précédents
later-rounds = Tours suivants
players-entered = Inscrits : { $count }
players-left = Encore { $count } sur { $all }
start-when-all-in = Partagez le lien, puis choisissez Lancer quand tous sont là. Il faut au moins { $count } joueurs.
you-are-entered = Vous êtes inscrit. Une fois le tournoi lancé, vous êtes conduit à chacun de vos matchs.
you-can-still-enter = Vous ne faites que regarder, mais il reste une place.
next-in = Vous affrontez { $name } dans { $seconds } s
next-against = Prochain adversaire : { $name }
next-winner-of = Prochain adversaire : { $one } ou { $other }
opponent-unknown = Votre prochain adversaire n’est pas encore connu
opponent-absent = { $name } n’est pas là. Sans retour, vous gagnez dans { $seconds } s
waiting-for-round = En attente de la fin des autres matchs
you-are-out = Vous êtes éliminé. Votre place : { $place }
wins-tournament = { $name } remporte le tournoi
tournament-paused = Le tournoi est en pause
tournament-unsaved = Le serveur ne peut pas enregistrer le tournoi. S’il s’arrête, les derniers résultats sont perdus.
warm-up = S’échauffer
bracket = Tableau
bracket-for-all = Choisissez un match au cadre vif pour le regarder.
bracket-for-host = Choisissez un match pour le regarder, le corriger ou le faire rejouer.
standings = Classement
wins-and-losses = { $wins } gagnés, { $losses } perdus
has-withdrawn = forfait
enter-tournament = Entrer dans le tournoi
withdraw = Déclarer forfait
withdraw-question = Déclarer forfait ?
withdrawing-loses = { $name } perd chaque match à venir.
put-a-bot-in = Remplacer par un bot
take-the-place-of = Prendre la place de
games-won-by = Parties gagnées par { $name }
correction-explained = En élimination, tout match suivant dont les joueurs changent est rejoué.
replay-match = Faire rejouer ce match
end-tournament = Arrêter le tournoi
close-tournament = Fermer le tournoi
end-the-tournament = Arrêter le tournoi ?
ending-is-final = Il ne pourra pas reprendre. Les résultats acquis sont conservés.
end-it = L’arrêter
leave-the-tournament = Quitter le tournoi ?
leaving-misses-matches = Vous perdez la partie en cours, et chaque match que vous manquez.
results-and-replays = Résultats et replays
copy-results-link = Copier le lien des résultats
save-standings = Enregistrer le classement en CSV
losses = Défaites
games = Parties
game-number = Partie { $number }
walkover = par forfait
set-by-host = fixé par l’hôte

## What a server says. Each message is one line, with no argument but its detail

reason-player-joined = { $detail } a rejoint le salon.
reason-player-left = { $detail } a quitté le salon.
reason-player-dropped = { $detail } a perdu la connexion.
reason-player-removed = { $detail } a été exclu.
reason-new-host = { $detail } est maintenant l’hôte.
reason-no-show = { $detail } ne s’est pas présenté et perd le match.
reason-no-ratings = Les cotes n’ont pas pu être lues : le tableau a été tiré au sort.
reason-only-host = Seul l’hôte peut faire cela.
reason-wait-for-match = Cela doit attendre la fin du match.
reason-wait-for-quick-match = Cela doit attendre la fin du match rapide.
reason-seats-taken = Toutes les places sont prises.
reason-member-gone = Cette personne est partie.
reason-too-many-playing = Il y a déjà plus de joueurs que cela.
reason-too-few-players = Il faut au moins { $detail } joueurs pour commencer.
reason-one-team = Tout le monde est dans la même équipe.
reason-no-goal = { $detail } n’a pas d’objectif pour une course.
reason-bad-mode = Ce mode est injouable : { $detail }
reason-bad-request = C’est impossible : { $detail }
reason-not-possible = Ce n’est pas possible pour l’instant.
reason-entries-closed = Le tournoi n’a plus de place.
reason-name-in-use = Quelqu’un ici s’appelle déjà { $detail }.
reason-you-are-muted = L’hôte vous a coupé le chat.
reason-chat-muted = L’hôte a coupé le chat.
reason-too-many-bots = Ce serveur fait déjà jouer ses { $detail } bots.
reason-no-such-room = Il n’y a pas de salon { $detail } sur ce serveur.
reason-room-elsewhere = Ce salon se trouve à { $detail }
reason-no-database = Le serveur ne peut pas chercher ce salon pour l’instant.
reason-too-many-rooms = Ce serveur est plein : il accueille { $detail } salons.
reason-room-full = Ce salon est plein : { $detail } places, spectateurs compris.
reason-room-locked = L’hôte a verrouillé ce salon.
reason-room-empty = Le salon est vide.
reason-removed = L’hôte vous a exclu de ce salon.
reason-banned = L’administrateur de ce serveur vous a banni.
reason-host-banned = Le salon est fermé, car son hôte a été banni.
reason-fell-behind = Votre partie a pris trop de retard pour continuer.
reason-quick-match-void = Le match rapide n’a pas eu lieu : aucune cote ne change.
reason-host-stopped = L’hôte a arrêté le match, qui ne compte pour personne.
reason-match-changed = Le match a été modifié : cette partie ne compte pour personne.
reason-match-too-long = Le match a duré une heure et ne compte pour personne.
reason-dropped-before-start = { $detail } a décroché avant de poser une pièce : le match ne compte pas.
reason-both-dropped = Les deux joueurs ont perdu la connexion : la partie est rejouée.
reason-server-slept = Le serveur était en veille : la partie est rejouée.
reason-called-off-meanwhile = Le match a été annulé en votre absence et ne compte pour personne.
reason-game-is-over = Cette partie a pris fin pendant la coupure. Le tableau montre ce qui compte.
reason-other-version = Le serveur et ce jeu ont des versions différentes. Rechargez la page, ou mettez à jour le plus ancien.
reason-too-many-connections = Le serveur n’accepte plus de connexions, au total ou depuis votre adresse.
reason-too-fast = Vous êtes allé plus vite que le serveur ne le permet. Réessayez dans une minute.
reason-replaced = Votre place a été reprise dans une autre fenêtre.
reason-shutdown = Le serveur s’est arrêté. Un match en cours ne compte pour personne.
reason-dismissed = Le serveur a fermé la connexion : { $detail }.
reason-unreachable = Le serveur est injoignable : { $detail }.
reason-not-understood = Le serveur est incompréhensible, et a peut-être une autre version : { $detail }.

## Leaderboards and ratings

rated-play = Jeu classé
quick-match = Partie rapide
quick-match-is = Une partie de { $mode } contre quelqu’un de votre niveau.
looking-for-opponent = Recherche d’un adversaire… { $time }
rated-between = Cote de { $low } à { $high }
play-a-bot-unrated = Contre un bot, non classé
waiting-for-opponent = En attente de votre adversaire.
next-opponent = Adversaire suivant
unrated-rematch = Revanche non classée
rating-is = cote { $rating }
rating-now = Votre cote : { $rating } ({ $change })
rating-pending = Le serveur doit encore enregistrer votre cote…
leave-rated-match = Quitter la partie classée ?
leaving-is-a-loss = Cela compte comme une défaite. La partie continue pendant ce temps.
keep-playing = Continuer à jouer
play-for-the-tables = Jouer pour le classement
daily-challenge = Défi du jour
daily-is = Aujourd’hui : { $mode }, avec les mêmes pièces pour tous.
leaderboards = Classements
all-time = Général
this-week = Semaine
ratings = Cotes
people = Humains
bots = Bots
nobody-in-table = Personne ne figure encore ici.
players-in-table = Joueurs : { $count }
rank-of = Votre rang : { $rank } sur { $all }
rank-this-week = cette semaine : { $rank }
rank-number = Rang { $rank }
with-your-best = avec votre meilleur résultat, { $figure }
play-ranked = Jouer en classé
play-unranked = Jouer hors classement
ranked-game = Partie classée
playing-as = { $kind }, sous le nom { $name }
handing-in = Envoi de la partie au serveur…
kept-for-later = Le serveur est injoignable. La partie est gardée et sera envoyée à son retour.
keep-window-open = La partie n’a pu être ni envoyée ni enregistrée. Laissez cette fenêtre ouverte pour qu’elle parte.
not-handed-in = Cette partie n’entre pas au classement.
game-was-refused = Le serveur a refusé une partie.
earlier-game-ranked = Le serveur a reçu votre partie précédente. Votre rang : { $rank } sur { $all }
race-it = Défier
race-named = Défier { $name }
race-the-ghost = Défier le fantôme
the-ghost = Fantôme
ghost-of = Fantôme de { $name }
asking-the-server = Demande au serveur…
that-did-not-work = Cela n’a pas marché
name-is-claimed = Ce nom est déjà pris sur ce serveur. Si c’est le vôtre, saisissez votre code dans Profil.
you-are-banned = L’administrateur de ce serveur vous a banni.
another-name = Un autre nom
enter-a-code = Saisir un code
profile = Profil
profile-of = Profil de { $name }
name-not-claimed = Votre première partie classée ou rapide réserve ce nom, s’il est libre.
matches = Matchs
no-matches-yet = Aucune partie rapide pour l’instant.
no-ranked-games-yet = Aucune partie classée pour l’instant.
dailies-played = Défis du jour joués : { $count }
rating-summary = Rang { $rank } · victoires : { $wins } · défaites : { $losses }
rating-by-match = Cote, match après match
won-against = Victoire contre { $name }
lost-against = Défaite contre { $name }
drew-against = Nul contre { $name }
former-player = un ancien joueur
code-and-data = Code et données
code-explained = Votre code porte ce nom sur un autre appareil. Quiconque l’a peut jouer à votre place, et un code perdu ne se retrouve pas.
show-code = Afficher le code
hide-code = Masquer le code
copy-code = Copier le code
code-from-elsewhere = Vous avez déjà un nom ici sur un autre appareil ? Saisissez son code.
your-code = Votre code
use-code = Utiliser le code
you-are-now = Vous êtes maintenant { $name }.
server-keeps = Le serveur garde votre nom, vos résultats, vos replays et vos matchs.
delete-my-data = Supprimer mes données…
deleting-is-final = Votre nom, votre cote et vos résultats disparaîtront de ce serveur. C’est irréversible.
delete-for-good = Supprimer pour de bon
player-is-deleted = Vos données sont supprimées du serveur.

## Settings

buttons-how = Glissez chacun sous votre pouce.
skin-joined = Soudées
skin-flat = Plates
skin-neon = Néon
skin-tiles = Carreaux
skin-gems = Gemmes
skin-own = Votre image
colours-standard = Standard
own-pictures = Une image à vous devient le fond, ou l’habillage si son nom contient « skin ».
colour-of = Couleur de { $piece }
colour-how = Choisissez une pièce pour régler sa couleur.
language-of-system = Comme le système
ghost = Montrer où la pièce va tomber
colour-blind = Palette et motifs pour daltoniens
colour-blind-is-on = La palette pour daltoniens est activée. Désactivez-la dans Général pour choisir d’autres couleurs.
data-explained = Vos touches, réglages, modes, records et replays, en un fichier
music-any = Une autre à chaque partie
own-sounds = Vos sons sont des fichiers WAV, nommés d’après leur effet : drop.wav, clear.wav, etc.
remove-media = Retirer mes fichiers
sound-taken = Votre son est maintenant joué pour « { $effect } ».
move-the-buttons = Déplacer les boutons
reset = Réinitialiser
theme = Thème
squares = Cases
colours = Couleurs
hue = Teinte
saturation = Saturation
brightness = Luminosité
general = Général
looks = Aspect
sound = Son
controls = Commandes
language = Langue
interface-size = Taille de l’interface
smaller = Plus petit
larger = Plus grand
reduced-motion = Animations réduites
full-screen-f11 = Plein écran (F11)
export-data = Exporter les données
import-data = Importer des données
open-links-here = Ouvrir liens et replays avec Polyfall
links-open-here = Les liens et les replays enregistrés ouvrent désormais ce programme.
volume-of-effects = Volume des effets
volume-of-music = Volume de la musique
music = Musique
mute = Muet
keys-and-repeat-timing = Touches et répétition
on-a-touch-screen = Sur écran tactile
gestures = Gestes
buttons = Boutons
skin-studs = Plots
skin-candy = Bonbon
skin-stripes = Rayures
more-figures = Plus de chiffres en jeu
backdrop = Fond
backdrop-changing = Changeant
backdrop-plain = Uni
backdrop-drift = Dérive
backdrop-skyline = Ville
backdrop-waves = Vagues
backdrop-stars = Étoiles
backdrop-aurora = Aurore
backdrop-horizon = Horizon
backdrop-embers = Braises
backdrop-equaliser = Égaliseur

## Keys

key-bound = { $key } sert maintenant à : { $action }.
keys-taken = L’autre joueur n’a plus { $keys }.
add-key-for = Ajouter une touche pour { $action }
preset-applied = Les touches sont maintenant { $preset }.
preset-took-keys = Les touches sont maintenant { $preset }, ce qui retire une touche à { $actions }.
press-key-for = Appuyez sur une touche pour { $action }…
key-clash = { $key } sert déjà à : { $action }.
key-clash-with-other = { $key } sert déjà à l’autre joueur : { $action }.
use-key-for = L’utiliser pour { $action }
keys-restored = Ces touches et la maniabilité sont revenues aux valeurs par défaut.
keys-are-for = Ces touches servent pour : { $modes }
keys-for-two = Ces touches servent dans tous les modes, à deux sur un clavier.
change-key = Changer { $key } pour { $action }
remove-key = Retirer { $key } de { $action }
trial-piece = Pièce d’essai en colonne { $column }
times-gravity = gravité × { $factor }
configure-keys = Configurer les touches
versus-left-player = Duel : joueur de gauche
versus-right-player = Duel : joueur de droite
no-key = aucune touche
add-another-key = Ajouter une autre touche
presets = Préréglages
choose-operation-then = Choisissez une action, puis appuyez sur une touche ou un bouton de manette.
save-changes-cancel = Enregistrer vos changements, ou annuler pour les perdre ?
leave-it = Laisser ainsi
save = Enregistrer
cancel = Annuler
restore-defaults = Par défaut
handling-in-every-mode = Maniement, dans tous les modes
reset-handling = Réinitialiser le maniement
guard-against-misdrops = Éviter les lâchers accidentels
ignore-drop-after = Ignorer un lâcher juste après qu’une pièce s’est fixée seule
trying-esc-stops = Essai : Échap pour arrêter
try-keys = Essayer avec vos touches
at-once-wall = d’un coup jusqu’au mur
instant = instantanée
repeat-delay = Délai de répétition
repeat-rate = Cadence
das-cut = Pause après rotation
in-milliseconds = { $name } en millisecondes
in-frames = { $name } en images
initial-turn = Rotation initiale (IRS)
initial-hold = Réserve initiale (IHS)
initial-explained = Une touche enfoncée quand une pièce apparaît agit sur cette pièce.
handling-is-fixed = Ce mode a son propre maniement fixe.
soft-drop = Descente
handling = Maniement
handling-relaxed = Calme
handling-quick = Vif
handling-expert = Expert

## Names

unbuffered = { $mode }, sans tampon
unbuffered-summary = { $mode }, mais déplacements et rotations agissent aussitôt.
stage = Étape { $number }
goal-dig = Éliminez les lignes grises.
goal-rows = Complétez { $rows } lignes.
goal-pieces = Pièces de { $size } cases au plus.
targeting-even = Chaque adversaire à son tour
targeting-random = Un adversaire au hasard
targeting-payback = Le dernier attaquant
targeting-knockout = La pile la plus haute
targeting-all = Tous les adversaires
exchange-rows = Chaque ligne complétée monte en face, sans la pièce qui l’a complétée.
exchange-attacks = Les gros coups, spins et combos envoient des déchets et annulent ceux qui vous attendent.
waiting-for-players = { $count ->
    [one] En attente d’un autre joueur.
   *[other] En attente de { $count } autres joueurs.
}
waiting-for-team = En attente d’une deuxième équipe.
waiting-for-one = En attente que { $name } soit prêt.
waiting-for-several = En attente que { $count } joueurs soient prêts.
team-number = Équipe { $number }
player-number = Joueur { $number }
in-team = { $name }, équipe { $number }
won-match = { $name } gagne le match
won-game = { $name } gagne la partie
lesson = Leçon
move-left = À gauche
move-right = À droite
turn-right = Tourner à droite
turn-left = Tourner à gauche
half-turn = Demi-tour
move-down = Descendre
drop = Lâcher
hold = Réserver
redo = Rétablir
pause = Pause
score = Score
time = Temps
pieces-dropped = Pièces posées
you-won-the-match = Vous avez gagné le match
you-won-the-game = Vous avez gagné la partie
mode-super = Super
summary-super = Toutes les pièces de 4 à 7 cases, les 281, sur une grille de 20 × 30.
mode-ascent = Ascension
summary-ascent = Maniement moderne ; les pièces de 5, 6 et 7 cases arrivent en montant.
mode-marathon = Marathon
summary-marathon = Le jeu moderne : 150 lignes, de plus en plus vite.
mode-sprint = Sprint
summary-sprint = Complétez 40 lignes le plus vite possible.
mode-ultra = Ultra
summary-ultra = Marquez un maximum en deux minutes.
mode-dig = Forage
summary-dig = Creusez dix lignes de déchets, contre la montre.
mode-practice = Entraînement
summary-practice = Sans gravité ni hâte, avec annulation et conseils du bot.
mode-classic = Classique
summary-classic = Sept pièces qui tournent dans le sens antihoraire, une réserve et une vitesse croissante.
mode-homerow = Rangée de repos
summary-homerow = Trois doigts : J et L déplacent, K tourne. La vitesse ne change pas.
mode-basic = Simple
summary-basic = Le jeu simple à vitesse fixe, avec annulation à volonté.
mode-line = Ligne
summary-line = Rien que des barres, et vite. Vos touches attendent la descente suivante.
mode-super-plus = Super Plus
summary-super-plus = La grille et les pièces de Super, avec réserve, aperçus, kicks et spins de toute pièce.
mode-league = Ligue
summary-league = Les règles de duel actuelles : spins de toute pièce, combos multipliés et décharges.
mode-retro = Rétro
summary-retro = Le jeu de console de 1989 : ni réserve, ni chute, ni kicks, et un niveau de départ au choix.
mode-master = Maître
summary-master = L’ascension d’arcade jusqu’au niveau 999, à 20G dès la moitié, pour un grade de 9 à GM.
mode-survival = Survie
summary-survival = Les déchets montent, de plus en plus vite. Tenez le plus longtemps possible.
mode-invisible = Invisible
summary-invisible = Marathon de mémoire : chaque pièce s’efface peu après s’être posée.
mode-combo = Combo
summary-combo = Quatre colonnes et deux minutes pour votre plus longue série.
mode-zen = Zen
summary-zen = Lent et sans fin : en haut, la grille se vide, tout simplement.
mode-dig-100 = Forage 100
summary-dig-100 = Cent lignes de déchets, dix à la fois, contre la montre.
group-big-pieces = Grandes pièces
group-modern = Moderne
group-races = Courses
group-challenges = Défis
group-old-school = À l’ancienne
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
difficulty-expert = Expert
difficulty-chaos = Chaos
strength-easy = Facile
bot-easy = Bot facile
strength-normal = Normal
bot-normal = Bot normal
strength-hard = Difficile
bot-hard = Bot difficile
strength-best = Le meilleur
bot-best = Meilleur bot
theme-midnight = Minuit
theme-paper = Papier
tune-lantern = Lanterne
tune-workshop = Atelier
tune-night-train = Train de nuit
preset-arrows = Flèches
key-space = Espace
key-left = Gauche
key-right = Droite
key-up = Haut
key-down = Bas
