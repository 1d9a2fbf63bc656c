### English, and the template for any other language: see docs/languages.md.

## Language

language-name = English

## Figures

thousands-separator = ,
decimal-separator = .
mini-spin = { $rows ->
    [0] Mini T-spin
    [1] Mini T-spin single
   *[other] Mini T-spin double
}
spin = { $rows ->
    [0] T-spin
    [1] T-spin single
    [2] T-spin double
   *[other] T-spin triple
}
piece-spin = { $letter }-spin
any-spin = Spin
clear = { $rows ->
    [1] Single
    [2] Double
    [3] Triple
    [4] Quad
   *[other] { $rows } rows
}
minutes-ago = { $count ->
    [one] { $count } minute ago
   *[other] { $count } minutes ago
}
hours-ago = { $count ->
    [one] { $count } hour ago
   *[other] { $count } hours ago
}
days-ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
months-ago = { $count } months ago
place = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
milliseconds = { $ms } ms
just-now = just now

## Home

tagline = Falling blocks, with every piece of 4 to 7 squares
continue-mode = Continue { $mode }
super-in-short = 20 × 30, and all 281 pieces
press-space = Press Space
every-mode = Every mode
send-a-link = Send a link
bots-or-a-friend = Bots, or a friend
learn-in-a-minute = Learn in a minute
keys = Keys
quit = Quit

## Menus and notices

mode-button = Mode: { $mode }
make-a-mode = Make a mode…
change-or-save = Change or save…
your-modes = Yours
new-mode = A new mode
my-mode = My mode
based-on = Based on
mode-name = Name
columns = Columns
rows = Rows
starting-garbage = Rows of garbage
squares-a-piece = Squares in a piece
rotation = Rotation
rotation-boxed = In a box
rotation-pivot = About a square
unchanged = Unchanged
gravity = Gravity
gravity-off = None
gravity-steady = Steady
gravity-rising = Rising
attacks = Attacks
whole-rows = Whole rows
as-in = As in { $mode }
one-to-four-send = 1 to 4 rows send
try-it = Try it
name-is-taken = There is already a mode of that name.
needs-a-name = Give it a name.
needs-pieces = Pick at least one size of piece.
series-stands = It stands at { $score }, and it takes { $needed } wins.
lesson-end = You can play
lesson-end-advice = From now on the pieces fall by themselves. Keep the stack flat and low. The journey starts small.
your-best = Your best: { $figure }
saved-as = Saved as { $file }.
game-was-resumed = This game was resumed in another tab, so here it sets no record.
your-data-is-imported = Your data is imported.
menu = Menu
new-game = New game
play = Play
demo = Demo
resume = Resume
undo = Undo
hint = Hint
show-hints = Show hints
hide-hints = Hide hints
versus = Versus
online = Online
records = Records
settings = Settings
home = Home
difficulty = Difficulty
give-up-the-series = Give up the series?
keep-the-series = Keep the series
give-it-up = Give it up
start-the-journey = Start the journey
play-super = Play Super
choose-a-mode = Choose a mode
seed = Seed
random = random
open-a-file = Open a file
piece-file-board = A piece file, a board, a mode or a replay
seed-whole-number = A seed is a whole number of up to 19 digits.
open = Open
save-a-file = Save a file
desktops-file-picker = This desktop's file picker did not open, so type the path.
no-other-game = No other game is unfinished.
games-waiting = Unfinished: { $count }
puzzles-and-more = Puzzles and more
rename = Rename…
delete = Delete…
rename-this-mode = Rename this mode
delete-this-mode = Delete this mode?
mode-will-be-gone = { $mode } will be gone for good. Its records and replays stay.
mode-is-deleted = { $mode } is deleted.
mode-kept-as = Another mode has that name, so this one is called { $mode }.
bot-is-weaker-offline = The bot plays less well until you are online again.
language-did-not-load = This language has not loaded yet. The game keeps trying.

## In play

starting-in = Starting in { $count }
one-against-another = { $left } against { $right }, first to { $needed }
players-first-to = { $count } players, first to { $needed }
star-times = Three stars by { $three }, two by { $two }.
press-to-start = Press { $key } to start
from-file-no-record = { $what } from a file, so no record.
level-reached = Level { $level }
grade = Grade
grade-reached = Grade { $grade }
surge = Surge +{ $rows }
attack-min = APM
attack-a-minute = Attack a minute
combo = Combo { $count }
next-pieces = Next
held-piece = Hold
squares-count = { $count ->
    [one] { $count } square
   *[other] { $count } squares
}
next-warning = Next warning ({ $count } more)
waiting-rows = Waiting rows: { $count }
playground = Playground, stacked { $height } of { $rows } rows high
hint-to-hold = Hint: hold first, then from column { $column }
hint-column = Hint: from column { $column }
three-stars-by = 3 stars by
two-stars-by = 2 stars by
has-left = left
step-forward = Next
position-in-replay = Position
the-bots-play-on = The bots play on.
end-this-game = End this game
paused = Paused
continue = Continue
more = More…
tap-to-start = Tap to start
play-without-it = Play without it
new-in-the-gallery = New in the gallery
back-to-back = Back to back
or = or
play-buttons-below = Play with the buttons below. Settings can move them.
drag-move-tap = Drag to move, tap to turn
speed = Speed
demo-speed = Demo speed
bot-is-playing = The bot is playing.
take-over = Take over
nothing = nothing
dismiss = Dismiss
done = Done
out = Out
hold-first = Hold first
ping = Ping
time-left = Time left
rows-left = Rows left
from-a-file = From a file
level = Level
best = Best
total-squares = Total squares
play-on-from-here = Play on from here
save-replay = Save replay
back = Back
previous-piece = Previous piece
next-piece = Next piece
step = Step
callout-sent = { $count } sent
callout-cancelled = { $count } cancelled
rising-rows = Rising with the next piece: { $count }
fullest-row = Fullest row: { $count } of { $all }
against-best = Against your best
winner = Winner
new-best = New best

## Lesson

lesson-drop = Drop the piece. A full row vanishes.
lesson-move = Move it over the gap, then drop it.
lesson-turn = Turn it until it fits.
lesson-hold = Wrong piece? Hold it for later, and use the next.
lesson-big = In Super, pieces have up to seven squares. Fit this one.
lesson-step = Step { $step } of { $steps }
lesson-missed = Not quite. Once more.
lesson-cleared = That's it!
flick-down-to-drop = Flick down to drop
drag-to-move = Drag to move
tap-to-turn = Tap to turn
flick-up-to-hold = Flick up to hold
drag-down-to-lower = Drag down to lower

## Journey and gallery

gallery-how = Clear a row with a piece, in any mode, and it takes its place here.
pieces-found = { $found } of { $all } pieces
gallery-shelf = { $size } squares: { $found } of { $all }
stars-won = { $won } of { $all } stars
stars-of-three = Stars: { $stars } of 3
gallery = Gallery
small-pieces = Small pieces
the-seven = The seven
five-squares = Five squares
six-squares = Six squares
all-281 = All 281
journey = Journey
close = Close
goals = Goals
goal-done = Goal done
goals-done = Goals done in this game: { $count }
first-row = First row
first-double = First double
unlocked = Unlocked
reward-backdrop = Backdrop “{ $name }”
reward-skin = Skin “{ $name }”
next-reward = Next to unlock: { $reward }. Goals to go in Super: { $count }
short-goal-place = Place { $count } pieces
short-goal-drop = Drop { $count } pieces
short-goal-squares = Lay { $count } squares
short-goal-fill = Get { $count } squares in one row
short-goal-rows = Clear { $count } rows
short-goal-points = Score { $count } points
short-goal-clear-with = Clear a row with a piece of { $size }
short-goal-at-once = Clear { $count } rows at once
short-goal-size = Place { $count } pieces of { $size } squares
short-goal-no-holes = { $count } pieces without a new hole
short-goal-new = Find { $count } new gallery pieces

## Results and records

plot = Plot of { $title }, at most { $highest }
best-games = Best
page-of = Page { $page } of { $pages }
game-by-game = { $figure }, game by game
with-other-rules = { $mode } (rules { $fingerprint })
lines-in = { $lines ->
    [one] { $lines } line
   *[other] { $lines } lines
} in { $time }
watch-named = Watch { $name }
result = Result: { $name } { $figure }
best-before = Best before: { $figure }
new-pieces = New in your gallery: { $count }
finished-title = Finished!
unfinished-game = Your game of { $mode } was unfinished after { $time }.
wins-for = { $wins } for { $name }
unfinished-series = Your series of { $mode }, first to { $needed }, stood at { $score }.
ending-assisted = { $ending }, assisted
ending-no-record = { $ending }, no record
history = History
latest-games = Latest games
table = Table
unfinished-games = Unfinished games
game-is-set-aside = Your paused game waits under Records.
newer = Newer
older = Older
nothing-here-yet = Nothing here yet. A finished game sets a record, unless it used the demo, undo, hints, a piece file or a replay, or changed difficulty.
watch = Watch
next-game = Next game
end-match = End match
rematch = Rematch
ok = OK
next-stage = Next stage
play-again = Play again
watch-replay = Watch replay
lines = Lines
sets-no-record = Sets no record
not-finished-no = Not finished, so no record
a-new-personal-best = A new personal best
pieces-a-second = Pieces a second
finesse-faults = Finesse faults
pieces-second-over = Pieces a second over time
stack-height-over-time = Stack height over time
you = You
a-draw = A draw
nobody-won-the-game = Nobody won the game
out-of-pieces = Out of pieces
game-over = Game over
perfect-clear = Perfect clear
longest-combo = Longest combo
go-where-left = Go on where you left off?
resume-game = Resume game
start-afresh = Start afresh
waits-under-records = It waits under Records, unless you start afresh.
abandon-them-all = Abandon them all
they-wait-under = They wait under Records, unless you abandon them.
not-now = Not now
play-the-links-game = Play the link's game
abandoned = Abandoned
versus-abandoned = Versus, abandoned
finished = Finished
versus-won = Versus, won
versus-drawn = Versus, drawn
topped-out = Topped out
versus-topped-out = Versus, topped out
super-is-hard = Super is hard at first. Would you like a gentler start?
try-an-easier-mix = Try an easier mix
attack-a-piece = Attack a piece
vs-score = VS score
won-and-lost = Won { $won }, lost { $lost }
match-figures = Attack { $minute } a minute, { $piece } a piece · VS { $score }

## Study

study = Study
study-this-game = Study this game
study-costs-record = After a review or the editor, this game sets no record.
editor = Editor
open-in-editor = Open in the editor
edit = Edit
retry = Retry
play-from-position = Play from this position
canvas = Board: column { $column }, row { $row }, { $square }
brush = Paint { $square }
empty-square = empty
grey-square = grey
queue-or-pattern = Queue or pattern
pattern-help = TIO is a queue, [SZ] one of the two, and *p4 any four different pieces.
pick-pieces = Pick pieces
add-piece = Add { $piece }
shift-left = Shift left
shift-right = Shift right
shift-up = Shift up
shift-down = Shift down
mirror = Mirror
clear-all = Clear all
clear-page = Clear this page
previous-page = Previous page
next-page = Next page
add-page = Add a page
remove-page = Remove this page
your-boards = Your boards
boards-are-kept = Each board that you draw or change stays here until you clear it.
open-board = Open board { $number }
new-board = New board
solve = Solve
fewer-lines = Fewer lines
more-lines = More lines
searching = Searching…
solution-found = Step through the solution under the board.
no-solution = These pieces cannot clear those lines.
chance = { $percent }%: { $solved } of { $all } queues
solver = Solver
what-to-find = What to find
find-solutions = All solutions
find-minimal = Fewest to learn
find-previews = Chance with previews
find-cover = Cover
find-setups = Setups
find-combo = Longest combo
help-minimal = The smallest set of solutions that serves every queue that can be solved.
help-previews = The chance, and the best move, if you see only the previews and know the pattern.
help-cover = Draw a setup on each page with its pieces in their colours, or paste a fumen with a piece on each page.
help-setups = Paint the squares to fill with the I brush, and those that may be filled with the O brush.
help-spins = The ways to build a spin within these lines, with no clear before it.
help-combo = For one queue: the most pieces in a row that each clear a line.
previews-seen = Previews
with-mirrors = With mirror images
setup-pieces = Pieces (0: as needed)
allow-holes = Allow holes
spin-rows = Rows, at least
spin-helpers = Pieces outside those rows
solver-may-use = The solver may use: { $command }
piece-to-save = Piece to save
saves = Saves
saves-piece = Saving { $piece }
proving = Looking for a smaller set…
at-least = At least { $figure }
nothing-found = Nothing was found.
clears-in-a-row = Clears in a row: { $count }
solutions = Solutions
solutions-found = Solutions: { $all }
solutions-shown = Solutions: { $all }. The first { $count } are shown.
minimal-proved = Solutions to learn: { $count } of { $all }. No fewer will do.
minimal-not-proved = Solutions to learn: { $count } of { $all }. This is not proved to be the fewest; it takes at least { $least }.
search-cancelled = The search was stopped, so there may be more.
search-over-limit = There is no room for more. Try a smaller pattern.
solver-did-not-load = The solver could not start. Check the connection, and try again.
show-results = Show the results
failing-queues = Failing queues
queues-fail = { $count } of { $all } fail
solution-number = Solution { $number }
go-on-from-solution = Edit the board that it leaves
train-on-these = Train on these
next-queue = Next queue
copy-steps = Copy the steps as fumen
save-as = Save as { $format }
fumen-colours = Fumen’s colours
show-chance = Show the chance of a perfect clear
hide-chance = Hide the chance
best-move = Best move
none-within-pieces = none within { $count } pieces
share = Share
paste-fumen = Paste a fumen or a link
copy-fumen = Copy as fumen
save-picture = Save a picture
puzzle = Puzzle
comment = Comment
task = Task
no-task = No task
solve-it-once = Play it and solve it once, and its link will carry your solution.
link-has-solution = Its link carries the solution.
puzzle-needs-pieces = A puzzle needs a queue of pieces.
show-solution = Show the solution
train-as-opener = Train as an opener
spins = Spins
perfect-clears = Perfect clears
digging = Digging
task-perfect-clear = Empty the board.
task-spin = Clear { $rows ->
    [one] a row
   *[other] { $rows } rows
} with one spin.
task-lines = Clear { $rows ->
    [one] a row
   *[other] { $rows } rows
}.
puzzle-solved = Solved!
not-quite = Not quite
next-puzzle = Next puzzle
opener = Opener
openers = Openers
opener-task = Put each piece in its outline.
opener-built = Built!
target-column = Target: from column { $column }
finesse-drill = Finesse drill
drill-task = Reach the outline by the fewest keys.
drill-again = Once more:
streak = In a row
left-to-wall = Left to the wall
right-to-wall = Right to the wall
review = Review
nothing-to-review = No piece has been placed yet.
how-it-stood = How the game stood
reviewing = looking at piece { $count } of { $all }…
moves-agreed = { $count } of { $all } moves were the bot's choice
piece-number = Piece { $number }
your-move = Played
bots-move = The bot
same-as-bot = Just what the bot would play.
move-is-fatal = This loses a game that could have gone on.
worst-moves = Worst moves
no-mistakes = None worth a look.
keys-pressed = Pressed: { $keys }
keys-shorter = Shorter: { $keys }
try-from-here = Try again from here
find-better-move = Find a better move.
keys-a-piece = Keys a piece
export-csv = Export as CSV
mean-of-latest = The thick line is the mean of { $count } games, now { $figure }.

## Coach

coach = Coach
coach-in-short = Learn from your games
how-you-play = How you play
drills = Drills
imported-games = Imported games
import-games = Import TETR.IO files
how-to-import = Drop .ttrm or .ttr replays here, or a folder of them. A .ttc file sets your keys and handling. Nothing leaves this device.
coach-needs-games = Play a game, or import your TETR.IO replays. The coach then shows the mistakes that cost you most, and drills them.
coach-did-not-load = The coach could not start. Check the connection, and try again.
files-to-import = Files still to import: { $count }
games-to-review = Games still to review: { $count }
rounds-imported = Rounds imported: { $count }
use-these-keys = Use these keys
replace-keys = The keys of the modern modes, and your handling, will be replaced by those in this file.
keys-skipped = These keys are not known here, and were skipped: { $keys }
keys-imported = Your keys and handling are set for the modern modes.
left-out = Left out: { $count }
import-unknown-version = version { $version } of the format is not known
import-unsupported-rule = this rule is not supported: { $rule }
import-differs = the game of { $player } does not replay to the file's own totals
import-damaged = it is damaged: { $cause }
round-number = Round { $number }
example-number = Example { $number }
round-won = Won
round-lost = Lost
in-imports-you-are = In imported games you are
remove-imports = Remove all imported games
remove-imports-detail = They leave your profile too. The files that they came from are not touched.
remove-them = Remove
games-reviewed = Games reviewed: { $count }
all-modes = All modes
accuracy = Accuracy
percent = { $percent }%
dug-a-minute = Dug a minute
faults-a-piece = Finesse faults a piece
costliest-mistakes = The mistakes that cost you most
no-weakness = No kind of mistake stands out.
times-made = { $count ->
    [one] Once
   *[other] { $count } times
}
trend-from-to = In 100 pieces: { $from } at first, { $to } now
examples = Examples
drill-this = Drill this
daily-workout = Daily workout
workout-is = Ten minutes of finesse, your own mistakes, and drills for your weaknesses.
workout-today = Today: { $time } of 10:00
days-in-a-row = Days in a row: { $count }
workout-done = Workout done: { $count } of { $all } at the first try.
solved-at-first-try = { $count } of { $all } at the first try
your-mistakes = Your own mistakes
mistakes-due = Due: { $due } · New: { $new }
no-mistakes-due = No mistake is due. They come back at growing intervals.
starts-with-faults = It starts with your own faults
t-spins = T-spins
combos = Combos
task-combo = Clear a row with { $count } pieces in a row.
drills-solved = Solved
next-drill = Next
show-answer = Show the answer
answer-is-outline = Put the piece in its outline.
answer-is-hold = Hold, then fill the outline.
back-to-review = Back to the review
play-the-line = Play it out
opponent = Opponent
turning-point = Turning point
lost-here = The game was lost here. This was the last move from which it could be saved.
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
moves-are-close = The two moves are close.
habit-covers-hole = Covering holes
habit-wastes-t = Wasting the T
habit-breaks-back-to-back = Breaking back to back
habit-blocks-well = Blocking the well
habit-no-place = No place for the next piece
habit-missed-spin = Missing spins
habit-missed-cancel = Not cancelling
habit-missed-dig = Not digging
habit-misdrop = Misdrops
habit-tops-out = Topping out
habit-missed-clear = Missing clears
habit-stacks-high = Stacking high
habit-rough-surface = A rough surface
why-covers-hole = This covers { $count ->
    [one] a hole
   *[other] { $count } holes
}.
why-wastes-t = This wastes the T, which could wait for a spin.
why-breaks-back-to-back = This breaks back to back.
why-blocks-well = This blocks the well.
why-no-place-for = This leaves no clean place for the next { $letter }.
why-no-place = This leaves no clean place for the next piece.
why-missed-spin = This misses a spin that clears { $count ->
    [one] a row
   *[other] { $count } rows
}.
why-missed-cancel = You should have cancelled: the better move stops { $count ->
    [one] a row
   *[other] { $count } rows
} more of the waiting garbage.
why-missed-dig = You should have dug: the better move clears { $count ->
    [one] a row
   *[other] { $count } rows
} more of the garbage.
why-missed-clear = The better move clears { $count ->
    [one] a row
   *[other] { $count } rows
} more.
why-stacks-high = This builds { $count ->
    [one] a row
   *[other] { $count } rows
} higher than it needs to.
why-misdrop = A misdrop: it belongs one column over.
why-rough-surface = This leaves a rougher surface.

## Versus

one-touch-screen = two people cannot share a touch screen; play online, or give a seat to a bot
team-of = Team of { $name }
outside-command = the command that starts it
two-at-most = at most two people can share the keys; give the other seats to bots
rows-sent = Rows sent
pieces = Pieces
wins = Wins
sent = Sent
pieces-s = Pieces/s
play-versus = Play versus
rules = Rules
wins-needed = Wins needed
first-to = First to
players = Players
left-side = Left side
right-side = Right side
attacks-go-to = Attacks go to
targeting = Targeting
person = Person
outside-bot = Outside bot
board = Board
pieces-and-board = Pieces and board
position = Position
left-player = Left player
right-player = Right player
bot-at-pace = { $bot } ({ $pace }/s)
pace-of = { $pace } pieces a second
attack-about = Sends about { $rows } rows a minute
attack-measuring = Measuring its attack…
ladder = Ladder
ladder-beaten = { $count } of { $all } beaten
beaten = Beaten

## Online

join-room = Join room { $room }
paste-link-first = paste a link or an address first
guests-on-server = { $count ->
    [one] Somebody is
   *[other] { $count } people are
} on it, and it ends with this window. You can leave their room and keep hosting.
reach-network = Anyone on your network can reach your server, if your firewall allows it. From the internet, port { $port } must be forwarded to this computer.
connecting-to = Connecting to { $server }…
you-are = You are { $name } on { $server }
count-of = { $count } of { $all }
room-playing = { $seats }, playing
room-of = { $host }'s room: { $mode }
is-host = host
has-handicap = handicap { $level }
has-won = won { $count }
options-for = Options for { $name }
is-ready = { $name } is ready
is-not-ready = { $name } is not ready
handicap-in-race = Each step starts them { $seconds } s later.
handicap-in-battle = Each step: { $rows } rows to start with, and { $percent }% less sent.
mode-from-file = From a file…
kind-first-to = { $kind }, first to { $needed }
waiting-for-return = Waiting for { $name } to come back…
late-start = Handicap: you start in { $count }
lines-count = { $lines ->
    [one] { $lines } line
   *[other] { $lines } lines
}
play-online = Play online
type-a-name-first = type a name first
name-all-need = A name is all that you need.
your-name = Your name
paste-friends-link = Paste a friend's link, or a server's address.
link-or-address = Link or address
join = Join
this-computer-is-hosting = This computer is hosting.
stop-hosting = Stop hosting
go-to-your-server = Go to your server
be-server-send = Or be the server, and send your friends a link.
let-other-devices = Let other devices on my network join
host = Host
stop-your-server = Stop your server?
keep-hosting = Keep hosting
stop-and-quit = Stop and quit
server-goes-for = Your server goes on for the others until you quit, or stop it under Online.
only-computer-can = Only this computer can reach your server.
computer-no-network = This computer is on no network, so only it can reach your server.
no-site-built = This server has no copy of the game for browsers, so this link works only in the desktop game.
how-to-get-a-site = Friends paste it under Online. For phones and browsers, host from a packaged release, or run “trunk build --release” and host again.
on-your-network = On your network
game-of = { $host }'s game
a-server = Server
show-on-network = Show this game on my network
open-router-port = Open my router's port to the internet
asking-router = Asking your router…
port-is-open = Anyone on the internet can now reach your server. The port closes when you stop hosting.
no-router-answered = No router answered. Turn on UPnP in its settings, or forward port { $port } to this computer there.
router-refused = The router did not open the port. Forward port { $port } to this computer in its settings.
no-public-address = Your router has no public address, so nobody on the internet could reach it. Ask a friend to host.
send = Send
say-something = Say something
room-code = Room code
copied = Copied
copy-link = Copy link
link-works-only = This link works only on this computer.
address = Address
qr-code-link = QR code of the link
play-with-friends = Play with friends
make-a-room = Make a room
listed-rooms = Listed rooms
none-now-make = None just now. Make one, and list it for others to find.
watching = Watching
add-a-bot = Add a bot
away = away
team = Team
handicap = Handicap
watch-instead = Watch instead
take-a-seat = Take a seat
remove-from-room = Remove from room
leave-room = Leave room
leave-server = Leave server
not-connected = Not connected
try-again = Try again
invite = Invite
chat = Chat
last-match = Last match
line-down-reconnecting = The connection has dropped. Reconnecting…
back-to-game = Back to game
give-up = Give up
stop-match = Stop match
game-goes-meanwhile = Your game goes on meanwhile.
a-match-is-on = A match is on.
next-game-starts = The next game starts once all are back.
not-ready = Not ready
ready = Ready
free-for-all = Free-for-all
teams = Teams
race = Race
mode = Mode
mode-no-goal = This mode has no goal to race to.
seats = Seats
list-room-in = List this room in the lobby
nobody-attacks = Nobody attacks.
room-listed-in = This room is listed in the lobby.
room-is-unlisted = This room is not listed in the lobby.
next-game-starts-in = The next game starts in a moment.
back-to-room = Back to room
leave-the-match = Leave the match?
leave-and-lose = Leave
give-up-this-game = Give up this game?
stop-the-match = Stop the match?
stopping-ends-it-for-all = It ends for everybody, and counts for nobody.
stop-it = Stop it
player-is-away = { $name } has lost the connection.
player-has-left = { $name } has left the room.
wants-a-rematch = { $name } wants a rematch.
you-finished = You finished in { $time }.
player-finished = { $name } has finished.
race-closes-in = The race closes in { $seconds } s.
only-watching = You are only watching.
server-was-lost = The room's server was lost. A match that was on counts for nobody.
seat-was-lost = You were away too long for the room to keep your seat.
if-server-has-stopped = If the server has stopped, the match that was on counts for nobody.

## Hosting and tournaments

hosts-controls = Host's controls
start = Start
seat = Seat
seat-named = Seat { $name }
seat-everyone = Seat everyone
bench-everyone = Bench everyone
host-starts = Only the host starts a match
waiting-for-host = Waiting for the host to start.
winner-stays = Winner stays on
waiting-to-play = Waiting to play
place-in-queue = You are number { $place } in the queue.
auto-handicap = Handicaps follow the results
handicap-above = Above { $level }, a row also arrives every { $seconds } s, twice as often with each step.
lock-the-room = Lock the room
room-is-locked = This room is locked
mute-all-chat = Mute all chat
mute-player = Mute
unmute-player = Unmute
is-muted = muted
make-host = Make host
rename-player = Rename a player
new-name = New name
projector = Projector
projector-explained = The projector shows the games to an audience. For a stream it has no background.
open-projector = Open projector
copy-projector-link = Copy projector link
copy-stream-link = Copy stream link
scan-to-join = Scan to join
waiting-for-room = Waiting for room { $room }…
tournament = Tournament
run-a-tournament = Run a tournament
format = Format
single-elimination = Single elimination
double-elimination = Double elimination
round-robin = Round robin
swiss = Swiss
single-elimination-is = One loss, and you are out.
double-elimination-is = Two losses, and you are out.
round-robin-is = Everybody plays everybody.
swiss-is = A few rounds against players with as many wins. Nobody is out.
seeding = Seeding
by-lot = By lot
by-rating = By rating
qualifying-run = Qualifying run
qualifying-task = Qualifying: score all you can in a minute
final = Final
semifinals = Semifinals
quarterfinals = Quarterfinals
grand-final = Grand final
winners-round = Winners' round { $number }
losers-round = Losers' round { $number }
last-round = Last round
earlier-rounds = Earlier rounds
later-rounds = Later rounds
players-entered = Players entered: { $count }
players-left = { $count } of { $all } left
start-when-all-in = Share the link, and choose Start once everybody is in. It takes at least { $count } players.
you-are-entered = You are in. Once the host starts it, you are taken to each of your matches.
you-can-still-enter = You are only watching, but there is still a place for you.
next-in = Next: you play { $name } in { $seconds } s
next-against = Next: you play { $name }
next-winner-of = Next: you play { $one } or { $other }
opponent-unknown = Your next opponent is not known yet
opponent-absent = { $name } is away. You win in { $seconds } s unless they are back
waiting-for-round = Waiting for the other matches to end
you-are-out = You are out, in { $place } place
wins-tournament = { $name } wins the tournament
tournament-paused = The tournament is paused
tournament-unsaved = The server cannot save the tournament. If it stops now, the latest results are lost.
warm-up = Warm up
bracket = Bracket
bracket-for-all = Choose a match with a bright frame to watch it.
bracket-for-host = Choose a match to watch it, correct it or have it played again.
standings = Standings
wins-and-losses = won { $wins }, lost { $losses }
has-withdrawn = withdrawn
enter-tournament = Enter the tournament
withdraw = Withdraw
withdraw-question = Withdraw from the tournament?
withdrawing-loses = { $name } loses each match that comes up.
put-a-bot-in = Put a bot in
take-the-place-of = Take the place of
games-won-by = Games won by { $name }
correction-explained = In an elimination, any later match whose players change is played again.
undo-result-question = Undo this result?
hand-over-question = Hand over the tournament?
host-hands-over = { $name } will run it, and only they can hand it back.
waiting-for-half = Waiting until half of the players are back
replay-match = Play this match again
end-tournament = End tournament
close-tournament = Close tournament
end-the-tournament = End the tournament?
ending-is-final = It cannot be continued. The results so far are kept.
end-it = End it
leave-the-tournament = Leave the tournament?
leaving-misses-matches = You lose any game that is on, and each match that you are not back for.
results-and-replays = Results and replays
copy-results-link = Copy link to results
save-standings = Save standings as CSV
losses = Losses
games = Games
game-number = Game { $number }
walkover = walkover
set-by-host = set by the host

## What a server says. Each message is one line, with no argument but its detail

reason-player-joined = { $detail } has joined.
reason-player-left = { $detail } has left.
reason-player-dropped = { $detail } has lost the connection.
reason-player-removed = { $detail } was removed.
reason-new-host = { $detail } is now the host.
reason-no-show = { $detail } has not turned up, and loses the match.
reason-no-ratings = The ratings could not be read, so the seeds were drawn by lot.
reason-only-host = Only the host can do that.
reason-wait-for-match = That must wait until the match is over.
reason-wait-for-quick-match = That must wait until the quick match is over.
reason-seats-taken = Every seat is taken.
reason-member-gone = They have left.
reason-too-many-playing = More than that are already playing.
reason-too-few-players = It takes at least { $detail } players to start.
reason-one-team = Everybody is in the same team.
reason-no-goal = { $detail } has no goal to race to.
reason-bad-mode = That mode cannot be played: { $detail }
reason-bad-request = That cannot be done: { $detail }
reason-not-possible = That is not possible just now.
reason-entries-closed = The tournament has no place for another player.
reason-name-in-use = Somebody here is already called { $detail }.
reason-you-are-muted = The host has muted you.
reason-chat-muted = The host has muted the chat.
reason-too-many-bots = This server is already playing its { $detail } bots.
reason-no-such-room = There is no room { $detail } on this server.
reason-room-elsewhere = This room is at { $detail }
reason-no-database = The server cannot look for that room just now.
reason-too-many-rooms = This server is full: it holds { $detail } rooms.
reason-room-full = This room is full: it holds { $detail }, spectators included.
reason-room-locked = The host has locked this room.
reason-room-empty = The room is empty.
reason-removed = The host has removed you from this room.
reason-banned = The operator of this server has banned you.
reason-host-banned = The room is closed, because its host has been banned.
reason-fell-behind = Your game fell too far behind to go on.
reason-quick-match-void = The quick match did not take place, so no rating changes.
reason-host-stopped = The host has stopped the match, and it counts for nobody.
reason-match-changed = The match has been changed, so this game counts for nobody.
reason-match-too-long = The match has lasted an hour, and counts for nobody.
reason-dropped-before-start = { $detail } dropped out before placing a piece, so the match counts for nobody.
reason-both-dropped = Both players have lost the connection, so the game is played again.
reason-server-slept = The server was asleep, so the game is played again.
reason-called-off-meanwhile = The match was called off while you were away, and counts for nobody.
reason-game-is-over = That game ended while the connection was down. The bracket shows what counted.
reason-other-version = The server and this game are of different versions. Reload the page, or update the older one.
reason-too-many-connections = The server takes no more connections, in all or from your address.
reason-too-fast = You have gone faster than the server allows. Try again in a minute.
reason-replaced = Your seat has been taken up in another window.
reason-shutdown = The server has shut down; a match that was on counts for nobody.
reason-dismissed = The server has closed the connection: { $detail }.
reason-unreachable = The server cannot be reached: { $detail }.
reason-not-understood = The server cannot be understood, and may be of another version: { $detail }.

## Leaderboards and ratings

rated-play = Rated play
quick-match = Quick match
quick-match-is = One game of { $mode } against a player near your rating.
looking-for-opponent = Looking for an opponent… { $time }
rated-between = Rated from { $low } to { $high }
play-a-bot-unrated = Play a bot, unrated
waiting-for-opponent = Waiting for your opponent.
next-opponent = Next opponent
unrated-rematch = Unrated rematch
rating-is = rating { $rating }
rating-now = Your rating: { $rating } ({ $change })
rating-pending = Waiting for the server to store your rating…
leave-rated-match = Leave the rated match?
leaving-is-a-loss = It counts as a loss. The match goes on while you decide.
keep-playing = Keep playing
play-for-the-tables = Play for the leaderboards
daily-challenge = Daily challenge
daily-is = Today is { $mode }, with the same pieces for all.
leaderboards = Leaderboards
all-time = All time
this-week = This week
ratings = Ratings
people = People
bots = Bots
nobody-in-table = Nobody is in this table yet.
players-in-table = Players: { $count }
rank-of = Your rank: { $rank } of { $all }
rank-this-week = this week: { $rank }
rank-number = Rank { $rank }
with-your-best = with your best, { $figure }
play-ranked = Play ranked
play-unranked = Play unranked
ranked-game = Ranked game
playing-as = { $kind }, as { $name }
handing-in = Sending the game to the server…
kept-for-later = The server is out of reach. The game is kept, and is sent once it is back.
keep-window-open = The game could be neither sent nor saved. Keep this window open, and it will be sent.
not-handed-in = This game does not go to the leaderboard.
game-was-refused = The server has refused a game.
earlier-game-ranked = The server now has your earlier game. Your rank: { $rank } of { $all }
race-it = Race
race-named = Race { $name }
race-the-ghost = Race its ghost
the-ghost = Ghost
ghost-of = Ghost of { $name }
asking-the-server = Asking the server…
that-did-not-work = That did not work
name-is-claimed = Somebody has this name on this server. If that is you, enter your code under Profile.
you-are-banned = The operator of this server has banned you.
another-name = Another name
enter-a-code = Enter a code
profile = Profile
profile-of = Profile of { $name }
name-not-claimed = Your first ranked game or quick match claims this name, if it is free.
matches = Matches
no-matches-yet = No quick match has been played yet.
no-ranked-games-yet = No ranked game has been played yet.
dailies-played = Daily challenges played: { $count }
rating-summary = Rank { $rank } · wins: { $wins } · losses: { $losses }
rating-by-match = Rating, match by match
won-against = Won against { $name }
lost-against = Lost to { $name }
drew-against = Drew with { $name }
former-player = a former player
code-and-data = Code and data
code-explained = Your code carries this name to another device. Whoever has it can play as you, and a lost one cannot be recovered.
show-code = Show code
hide-code = Hide code
copy-code = Copy code
code-from-elsewhere = Do you have a name here on another device? Enter its code.
your-code = Your code
use-code = Use code
you-are-now = You are now { $name }.
server-keeps = The server keeps your name, results, replays and matches.
delete-my-data = Delete my data…
deleting-is-final = Your name, rating and results will be gone from this server. That cannot be undone.
delete-for-good = Delete for good
player-is-deleted = Your data is deleted from the server.

## Settings

buttons-how = Drag each to where your thumb is.
skin-joined = Joined
skin-flat = Flat
skin-neon = Neon
skin-tiles = Tiles
skin-gems = Gems
skin-own = Your picture
colours-standard = Standard
own-pictures = A picture of your own becomes the background, or the skin if it has “skin” in its name.
colour-of = Colour of { $piece }
colour-how = Choose a piece to set its colour.
language-of-system = As the system
ghost = Show where the piece will land
colour-blind = Colour-blind palette and patterns
colour-blind-is-on = The colour-blind palette is on. Turn it off under General to choose other colours.
data-explained = Your keys, settings, modes, records and replays, in one file
music-any = Any, game by game
own-sounds = Your own sounds are WAV files, named after their effect: drop.wav, clear.wav and so on.
remove-media = Remove my files
sound-taken = Your sound now plays for “{ $effect }”.
move-the-buttons = Move the buttons
reset = Reset
theme = Theme
squares = Squares
colours = Colours
hue = Hue
saturation = Saturation
brightness = Brightness
general = General
looks = Looks
sound = Sound
controls = Controls
language = Language
interface-size = Interface size
smaller = Smaller
larger = Larger
reduced-motion = Reduced motion
full-screen-f11 = Full screen (F11)
export-data = Export data
import-data = Import data
open-links-here = Open links and replays with Polyfall
links-open-here = Links and saved replays now open this program.
volume-of-effects = Volume of effects
volume-of-music = Volume of music
music = Music
mute = Mute
keys-and-repeat-timing = Keys and repeat timing
on-a-touch-screen = On a touch screen
gestures = Gestures
buttons = Buttons
skin-studs = Studs
skin-candy = Candy
skin-stripes = Stripes
more-figures = More figures during play
backdrop = Backdrop
backdrop-changing = Changing
backdrop-plain = Plain
backdrop-drift = Drift
backdrop-skyline = Skyline
backdrop-waves = Waves
backdrop-stars = Stars
backdrop-aurora = Aurora
backdrop-horizon = Horizon
backdrop-embers = Embers
backdrop-equaliser = Equaliser

## Keys

key-bound = { $key } now does { $action }.
keys-taken = The other player no longer has { $keys }.
add-key-for = Add a key for { $action }
preset-applied = The keys are now { $preset }.
preset-took-keys = The keys are now { $preset }, which took a key from { $actions }.
press-key-for = Press a key for { $action }…
key-clash = { $key } already does { $action }.
key-clash-with-other = { $key } already does { $action } for the other player.
use-key-for = Use it for { $action }
keys-restored = These keys and the handling are the defaults again.
keys-are-for = These keys are for: { $modes }
keys-for-two = These keys are for any mode, when two people share a keyboard.
change-key = Change { $key } for { $action }
remove-key = Remove { $key } from { $action }
trial-piece = Trial piece in column { $column }
times-gravity = { $factor } times gravity
configure-keys = Configure keys
versus-left-player = Versus: left player
versus-right-player = Versus: right player
no-key = no key
add-another-key = Add another key
presets = Presets
choose-operation-then = Choose an operation, then press a key or a gamepad button.
save-changes-cancel = Save your changes, or cancel to drop them?
leave-it = Leave it
save = Save
cancel = Cancel
restore-defaults = Restore defaults
handling-in-every-mode = Handling, in every mode
reset-handling = Reset handling
guard-against-misdrops = Guard against misdrops
ignore-drop-after = Ignore a drop just after a piece has locked by itself
trying-esc-stops = Trying: Esc stops
try-keys = Try it with your keys
at-once-wall = at once to the wall
instant = instant
repeat-delay = Repeat delay
repeat-rate = Repeat rate
das-cut = Rest after a turn
in-milliseconds = { $name } in milliseconds
in-frames = { $name } in frames
initial-turn = Turn on entry (IRS)
initial-hold = Hold on entry (IHS)
initial-explained = A key that is down as a piece appears acts on that piece.
handling-is-fixed = This mode has its own fixed handling.
soft-drop = Soft drop
handling = Handling
handling-relaxed = Relaxed
handling-quick = Quick
handling-expert = Expert

## Names

unbuffered = { $mode }, unbuffered
unbuffered-summary = { $mode }, but moves and turns act at once.
stage = Stage { $number }
goal-dig = Dig out the grey rows.
goal-rows = Clear { $rows } rows.
goal-pieces = Pieces of up to { $size } squares.
targeting-even = Each opponent in turn
targeting-random = A random opponent
targeting-payback = The last attacker
targeting-knockout = The highest stack
targeting-all = Every opponent
exchange-rows = Each row that you clear rises on the other side, less the piece that completed it.
exchange-attacks = Big clears, spins and combos send garbage, and cancel any that is waiting for you.
waiting-for-players = { $count ->
    [one] Waiting for another player.
   *[other] Waiting for { $count } more players.
}
waiting-for-team = Waiting for a second team.
waiting-for-one = Waiting for { $name } to be ready.
waiting-for-several = Waiting for { $count } players to be ready.
team-number = Team { $number }
player-number = Player { $number }
in-team = { $name }, team { $number }
won-match = { $name } won the match
won-game = { $name } won the game
lesson = Lesson
move-left = Move left
move-right = Move right
turn-right = Turn right
turn-left = Turn left
half-turn = Half turn
move-down = Move down
drop = Drop
hold = Hold
redo = Redo
pause = Pause
score = Score
time = Time
pieces-dropped = Pieces dropped
you-won-the-match = You won the match
you-won-the-game = You won the game
mode-super = Super
summary-super = Every piece of 4 to 7 squares, all 281, on a playground of 20 × 30.
mode-ascent = Ascent
summary-ascent = Modern handling, with pieces of 5, 6 and 7 squares joining as you climb.
mode-marathon = Marathon
summary-marathon = The modern game: clear 150 lines as the speed rises.
mode-sprint = Sprint
summary-sprint = Clear 40 lines as fast as you can.
mode-ultra = Ultra
summary-ultra = Score all you can in two minutes.
mode-dig = Dig
summary-dig = Dig through ten rows of garbage, against the clock.
mode-practice = Practice
summary-practice = No gravity and no hurry, with undo and hints from the bot.
mode-classic = Classic
summary-classic = Seven pieces that turn counter-clockwise, a hold, and a rising speed.
mode-homerow = Home row
summary-homerow = Three fingers: J and L move, K turns. The speed never changes.
mode-basic = Basic
summary-basic = The plain game at a steady speed, with as much undo as you like.
mode-line = Line
summary-line = Only bars, and fast. Your keys wait for the next step down.
mode-super-plus = Super Plus
summary-super-plus = Super's board and pieces, with hold, previews, kicks, and spins of any piece.
mode-league = League
summary-league = Today's versus rules: spins of every piece, multiplied combos, and surges.
mode-retro = Retro
summary-retro = The console game of 1989: no hold, no drop, no kicks, and any starting level.
mode-master = Master
summary-master = The arcade climb to level 999, at 20G from halfway, for a grade from 9 to GM.
mode-survival = Survival
summary-survival = Garbage rises, faster and faster. Last as long as you can.
mode-invisible = Invisible
summary-invisible = Marathon from memory: each piece fades soon after it locks.
mode-combo = Combo
summary-combo = Four columns and two minutes, for your longest run of clears.
mode-zen = Zen
summary-zen = Slow and endless: at the top, the board just empties.
mode-dig-100 = Dig 100
summary-dig-100 = A hundred rows of garbage, ten at a time, against the clock.
group-big-pieces = Big pieces
group-modern = Modern
group-races = Races
group-challenges = Challenges
group-old-school = Old school
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-expert = Expert
difficulty-chaos = Chaos
strength-easy = Easy
bot-easy = Easy bot
strength-normal = Normal
bot-normal = Normal bot
strength-hard = Hard
bot-hard = Hard bot
strength-best = Best
bot-best = Best bot
theme-midnight = Midnight
theme-paper = Paper
tune-lantern = Lantern
tune-workshop = Workshop
tune-night-train = Night train
preset-arrows = Arrows
key-space = Space
key-left = Left
key-right = Right
key-up = Up
key-down = Down
