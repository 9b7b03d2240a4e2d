### All that the first screen and a first game say. A page loads the other files later.

## Round every screen

gamepad-unknown = This gamepad's buttons are a guess. Settings, Gamepad binds them.
files-pasted = the pasted text
files-no-paths = A page cannot open a path. Drop the file here instead.
list-more = { $list }, { $item }
tab-play = Play
tab-learn = Learn
tab-online = Online
tab-records = Records
tab-settings = Settings
back = Back
hint-choose = choose
hint-change = change
hint-done = done
field-done = Done
field-empty = Type in the box first.
hint-select = select
hint-back = back
hint-stop-typing = stop typing
loading-tab = Loading { $tab }…
loading-modes = Loading all modes…
loading-lesson = Loading the lesson…
loading-game = Loading the game…
loading-replay = Loading the replay…
loading-coach = Loading the coach…
loading-screen = Loading the screen…

## For screen readers

speech-danger = Danger
speech-incoming = Incoming { $count }
speech-tab = { $name } tab
speech-chart = A chart: { $subject }

## Notices

notice-exported = Exported to { $path }
notice-not-exported = Cannot export: { $cause }.
notice-copied-link = The link has been copied.
notice-long-link = This link is over 2,000 characters. If a chat cuts it, send it as a text file.
notice-copied-long-link = The link has been copied. It is over 2,000 characters: if a chat cuts it, send it as a text file.
notice-copied-to-paste = The game has been copied as a link. Whoever gets it pastes it into Fourfall.
notice-copied-result = Your result and its link have been copied.
notice-copied-fumen = A fumen has been copied.
notice-copied-invitation = The room's link has been copied.
notice-copied-code = The code has been copied.
notice-asked-to-copy = Your terminal was asked to copy it. If it has not, select it with Shift held.
notice-no-clipboard = The clipboard cannot be reached, so nothing was copied.
notice-clipboard-empty = The clipboard has no text in it, or cannot be reached.
notice-long-paste = That paste is longer than the limit of 64 KiB.
notice-no-window = Cannot open a window: { $cause }.
notice-new-version = A new version is ready. Reload to play it.

## The computer

bot-level-beginner = Beginner
bot-level-casual = Casual
bot-level-steady = Steady
bot-level-strong = Strong
bot-level-expert = Expert
bot-level-champion = Champion
level-rated = { $name } ({ $rating })
level-choices = a level from 1 to 6, or a rating from { $least } to { $most } in hundreds
guest-broke = { $name } loses: { $cause }.
guest-illegal = { $name } loses: its move is illegal ({ $place }), as { $cause }.
guest-too-late = the piece falls too fast to get there
guest-no-such-spin = it does not score that spin
guest-no-such-piece = it does not have that piece
guest-blocked = those cells are not free
guest-in-mid-air = that is in mid-air
guest-no-path = there is no way to get there
guest-needs = a bot needs the seven usual pieces, and a well of its own that is 10 wide and 20 to 22 high
guest-sits-out = This bot cannot play the mode "{ $mode }": { $cause }.
guest-itself = This bot
guest-gave-up = { $name } gives up: it suggested no move.
guest-absent = That game of { $mode } needs the bot { $name }. Quit, start `fourfall --bot COMMAND` with its command, and choose it again.
ladder-step = { $name } ({ $level } of { $count })
computer-about-1 = Slow, and often slips
computer-about-2 = Unhurried
computer-about-3 = Stacks cleanly
computer-about-4 = Builds T-spins
computer-about-5 = Fast and fierce
computer-about-6 = Its very best
hint-play = play
mode-standard = The standard game
# $about describes the standard game.
mode-changed = { $about } You have chosen: { $changes }.
computer-any-step = Any rating
computer-rated = Rated { $rating }
computer-play-step = Play { $name }
computer-question = How well should the computer play?

## The Play tab

game-searching = Looking for an opponent.
mode-options-of = { $mode } options
mode-beaten = Beaten
mode-best-today = Best today
mode-best = Best
mode-race-best = Race your best
position-title = Start from a position
mode-save = Save as a mode
delete-title = Delete
mode-hint-open = open
mode-options = Options
play-with-friends-name = With friends, online
play-continue = Continue
play-with-guest = With { $name }, { $played }
play-played = { $time } played
play-played-more = { $time } played, and { $more } more unfinished
play-now = Play
play-learn-now = Learn in a minute
play-with-friends = With friends
play-new = New here?
play-learn = Learn to play
play-learn-about = Six tiny lessons, in about a minute
play-hint-learn = learn
play-hint-skip = skip
play-today = Today
play-today-streak = Today: { $streak }
daily-streak =
    { $days ->
        [one] { $days } day running
       *[other] { $days } days running
    }
play-daily = Daily sprint
play-daily-about = The same pieces for everyone
play-all-about = Practice, League, challenges, arcade rules, and your own.
play-all-count =
    { $count ->
        [one] { $count } mode
       *[other] { $count } modes
    }
play-hint-quit = quit
unfinished-round = Round
unfinished-wins = Wins
unfinished-lines = Lines
unfinished-level = Level
unfinished-time = Time
unfinished-discard = Discard
unfinished-left = Left on { $day }
unfinished-title = Unfinished games

## Before a game

all-modes-title = All modes
join-computer-name = Play the computer in { $mode }
join-advice = Hold several keys at once. If one stays dark, your keyboard drops that combination: try other keys.
join-no-releases = This terminal does not report key releases, so one player's key cuts off another's held key. Play by tapping, or use a terminal with the kitty keyboard protocol.
join-start = Start
join-computer = Play the computer
join-swap = Swap keys
join-hint-more = more
mode-play = Play { $mode }
mode-no-best = none yet
mode-chosen-opponent = Your choice
mode-next-up = Next up
mode-highest-beaten = Highest beaten
mode-rounds = Rounds to win
mode-arcade-20g = Arcade 20G
mode-classic-match = Classic match
mode-games = Games
mode-seat-asked = CPU, ask me which
mode-reset = Reset options
mode-download = Save as a file
name-mode-default = My mode { $number }
name-mode-about = Name your mode. It will be listed under All modes, and kept as a file you can edit.
name-mode-long = A name has up to { $most } characters.
name-mode-taken = A mode has that name already.
position-about = Paste a fumen's code or link, or type a queue such as T, I, L.

## How a game differs from its mode

variant-online = online
variant-rated = rated
variant-ranked = ranked
variant-seed = chosen pieces (game { $seed })
variant-assisted = with help
variant-blitz = Blitz
variant-others = other players
variant-option = { $option } { $value }
variant-opponent = against the { $level } computer
variant-partner = with the { $level } computer
variant-computer = { $level } computer as player { $player }
variant-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
variant-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
variant-width = width { $count }
variant-height = height { $count }
variant-guest = with the bot { $name }
variant-taps = computers at { $taps } taps a second
variant-level = start level { $level }
variant-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
variant-previews =
    { $count ->
        [one] { $count } preview
       *[other] { $count } previews
    }
variant-no-gravity = gravity off
variant-dark = in the dark
variant-setup = a set position
variant-goal = own finish
variant-pieces = own pieces
variant-kicks = own kicks
variant-scoring = own scoring
variant-speed = own speed
variant-garbage = own garbage
variant-controls = own controls
variant-rules = own rules

## Keys and gamepads

key-cap-space = Space
key-cap-enter = Enter
key-cap-num-enter = NumEnter
key-cap-escape = Esc
key-cap-tab = Tab
key-cap-backspace = Backspace
key-cap-delete = Delete
key-cap-insert = Insert
key-cap-home = Home
key-cap-end = End
key-cap-page-up = PageUp
key-cap-page-down = PageDown
key-cap-caps-lock = CapsLock
key-cap-num-lock = NumLock
key-cap-scroll-lock = ScrollLock
key-cap-print-screen = PrintScreen
key-cap-pause = Pause
key-cap-menu = Menu
key-cap-left-shift = Shift
key-cap-right-shift = RightShift
key-cap-left-ctrl = Ctrl
key-cap-right-ctrl = RightCtrl
key-cap-left-alt = Alt
key-cap-right-alt = RightAlt
key-cap-left-super = Super
key-cap-right-super = RightSuper
key-cap-number-pad = Num{ $key }
key-unknown-name = { $key } has an unknown key name { $name }
key-none-listed = { $key } needs at least one key
key-layout-arrows = Arrows
key-layout-number-pad = Number pad
key-pad-button = button { $number }
key-pad-axis-minus = axis { $axis }-
key-pad-axis-plus = axis { $axis }+
key-pad-hat-up = hat up
key-pad-hat-right = hat right
key-pad-hat-down = hat down
key-pad-hat-left = hat left
key-must-be-pad-control = { $key } must be a control such as "button 3", "axis 1-" or "hat up", not { $found }
game-hint-move = move
game-press-again = Press { $key } again to restart
control-unbound = the key for { $does }
control-left = the left arrow
control-right = the right arrow
control-soft = the down arrow
touch-drop = Drop
control-cw = the turn-right button
control-ccw = the turn-left button
touch-hold = Hold
swipe-left = a drag left
swipe-right = a drag right
swipe-soft = a slow drag down
swipe-hard = a flick down
swipe-cw = a tap on the right
swipe-ccw = a tap on the left
swipe-hold = a flick up
swipe-half = two taps
move-to-wall = { $control } to the wall
move-until-landed = { $control } until it lands
move-then = { $steps }, then { $step }
finesse-just-drop =
    { $count ->
        [one] That took { $count } key. Shorter: just drop it.
       *[other] That took { $count } keys. Shorter: just drop it.
    }
finesse-shorter =
    { $count ->
        [one] That took { $count } key. Shorter: press { $steps }.
       *[other] That took { $count } keys. Shorter: press { $steps }.
    }
controls-solo = Solo
controls-player = Player { $number }
controls-left = Left
controls-right = Right
controls-soft = Soft drop
controls-hard = Hard drop
controls-cw = Turn right
controls-ccw = Turn left
controls-half = Half turn
controls-hold = Hold
controls-target = Target
controls-pause = Pause
controls-restart = Restart
controls-undo = Undo
controls-redo = Redo
controls-hint = Hint
controls-start = Start
controls-owned = { $command } ({ $player })
controls-taken = { $command } no longer has the { $key } key, but has the { $now } key.
controls-swapped = Swapped keys with { $player }.
controls-only-key = { $key } is the only key for { $command }.
setting-on = on
setting-off = off
handling-held = held
handling-tapped = tapped
handling-instant = instant
handling-factor = { $factor }×
handling-time = { $ms } ms

## Round the well

callout-mini-spin = MINI { $piece }-SPIN
callout-spin = { $piece }-SPIN
callout-single = SINGLE
callout-double = DOUBLE
callout-triple = TRIPLE
callout-quad = QUAD
callout-rows = { $count } ROWS
callout-chain = Chain ×{ $count }
callout-perfect = PERFECT CLEAR
callout-surge = Surge { $count }
callout-attack = Attack { $count }
callout-back-to-back = Back-to-back ×{ $count }
callout-b2b = B2B ×{ $count }
callout-combo = Combo { $count }
hud-time = Time
hud-pace = Pace
hud-pps = PPS
hud-kpp = KPP
hud-finesse = Finesse
hud-apm = APM
hud-app = APP
hud-vs = VS
hud-quads = Quads
hud-drought = Drought
hud-burn = Burn
hud-at = At { $count }
hud-pieces = Pieces
hud-sections = Sections
hud-rows-together =
    { $count ->
        [one] { $count } row together
       *[other] { $count } rows together
    }
hud-race-for-time = First to the goal
hud-race-for-score = Highest score wins
hud-still-in = { $left } of { $count } still in
hud-round = Round { $number }, first to { $wins }
hud-grade = Grade
hud-level = Level
hud-rows = Rows
hud-lines = Lines
hud-dug = Dug
hud-cpu = CPU
hud-you = You
hud-team = Team { $number }
hud-won = WON
hud-done = DONE
hud-aim = Aim
hud-target = Target
hud-wins = Wins
hud-sent = Sent
aim-random = random
aim-attackers = attackers
aim-weakest = weakest
aim-fixed = fixed
aim-in-turn = in turn
game-hint-left = left
game-hint-right = right
game-hint-soft-drop = soft drop
game-hint-hard-drop = hard drop
game-hint-turn-right = turn right
game-hint-turn-left = turn left
game-hint-half-turn = half turn
game-hint-hold = hold
seat-computer = Computer
seat-cpu = CPU{ $number }
seat-person = P{ $number }
hud-next = Next
play-turn-phone = Turn your phone for a larger well
hud-hold = Hold
hud-danger = DANGER
grid-too-small = Window too small. It needs { $needs } and is { $is }.
grid-way-out = { $key }: { $does }
callout-spike = { $count } SPIKE
banner-finished = FINISHED
banner-time = TIME
banner-winner = WINNER
banner-draw = DRAW
banner-out = OUT
stat-line = { $label } { $value }
tag-target = TARGET
tag-ally = ALLY

## Pausing, and aids in a game

game-try-again = Try again
game-unmute = Unmute
game-mute = Mute
game-again-to-restart = Again to restart
game-aim-key = { $key } aim
game-hint-target = target
game-undo = Undo
game-hint = Hint
game-aim = Aim: { $rule }
game-taken = That game was continued in another window.
advice-followed = Right on the stars.
advice-thinking = Thinking
advice-no-time = There is no time to move this piece.
advice-hold-and-place = Hold, then put the { $piece } on the stars.
advice-with-gap = { $advice } The gap is meant.
advice-place = Put the { $piece } on the stars.
advice-hold-and-tuck = Hold, then put the { $piece } on the stars. Lower it first.
advice-tuck = Put the { $piece } on the stars. Lower it first.
game-copy-position = Copy the position
game-copy-link = Copy a link
game-settings = Settings
game-resume = Resume
game-redo = Redo
game-restart = Restart
game-round-drawn = A DRAW
game-round-yours = YOU TAKE THE ROUND
game-round-theirs = { $name } TAKES THE ROUND
game-ready = READY
game-start = Start
game-paused = PAUSED
game-finish = Finish
banner-game-over = GAME OVER
game-next-round = Next round
game-menu = Menu
game-save-deleted = This game's save was deleted, perhaps in another window. Play on to keep it.
game-left-unsaved = That game is not kept, as its save was deleted.
hud-best = Best
game-watching-computer = Watching the computer: { $name }
game-warming-up = Warming up
game-hint-undo = undo
game-hint-redo = redo
game-hint-hint = hint
game-hint-restart = restart
game-hint-quit = quit
game-hint-pause = pause
game-hint-resume = resume

## Numbers, times and dates

format-ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
format-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
format-kilobytes = { $count } kB
format-megabytes = { $count } MB
format-progress =
    { $total ->
        [one] { $done } of { $total } file ({ $percent }%)
       *[other] { $done } of { $total } files ({ $percent }%)
    }

## Results

outcome-place = { $place } of { $players }
outcome-unfinished = did not finish
outcome-drawn = drawn
outcome-lost = lost
outcome-against-more = Against { $names } and { $count } more
outcome-against = Against { $names }
outcome-pps = Pieces a second
outcome-kpp = Keys a piece
outcome-apm = Attack a minute
outcome-app = Attack a piece
outcome-vs = VS score
plot-speeds = PPS, last { $count }
plot-games = Last { $count } games
plot-best-so-far = best so far
plot-best = best
plot-oldest = oldest
plot-latest = latest
plot-pace = Pace, in PPS
plot-quads = Quad rate so far
plot-lines = { $count } lines
usual-same = The same as your usual
usual-change = { $change } on your usual
usual-faster-than-best = { $seconds } s faster than your old best
usual-faster = { $seconds } s faster than your usual
usual-slower = { $seconds } s slower than your usual
usual-above-best = { $points } above your old best
usual-below = { $points } below your usual
usual-above = { $points } above your usual
result-chart-earlier = Up to this game
result-next-opponent = Next opponent
result-rematch = Rematch
result-review = Analyse
result-share = Share
result-answer = Send yours back
result-race = Race it
result-race-again = Race again
result-not-true = Not every round agrees with the file's own totals.
result-watch = Watch
result-download = Save replay
result-place = Place
result-rounds = Rounds
result-computer-level = { $name }, { $level }
result-a-computer = { $name }, a computer
result-lines = Lines
result-rows-sent = Rows sent
result-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
result-your-place = Your place
result-column-result = Result
result-column-sent = Sent
result-column-lasted = Lasted
result-column-player = Player
result-time = Time
result-old-best = Old best
result-best = Best
result-variant = Ranked apart from the standard game: { $changes }.
result-advice-rows = Fill a row from wall to wall, and it clears.
result-advice-finesse = Place each piece with fewer moves. Practice shows the shortest way.
result-advice-quads = Keep one column open, and clear several rows at once for more points.
result-advice-review = The analysis shows which pieces cost you most.
result-advice-replay = Watch the replay, and play on from any moment of it.
result-advice = Next
result-grade = Grade
result-level = Level
result-section = Levels { $from } to { $to }
result-t-spins = T-spins
result-spins = Spins
result-pieces = Pieces
result-combo = Best combo
result-singles = Singles
result-doubles = Doubles
result-triples = Triples
result-quads = Quads
result-quad-rate = Quad rate
result-transition = At level { $level }
result-taps = Tap rate
result-hertz = { $taps } Hz
result-shifting = Moved by
result-das = DAS
result-drought = Worst drought
result-perfects = Perfect clears
result-share-rows = { $name }: rows
result-share-pps = { $name }: PPS
result-split = At { $count } lines
result-new-best = New best!
result-together =
    { $count ->
        [one] { $count } row together
       *[other] { $count } rows together
    }
result-finished = Finished
result-game-over = Game over
result-unfinished = Unfinished
result-draw = A draw
result-out = Out
result-you-win = You win
result-player-wins = Player { $number } wins
result-computer-wins = The computer wins
result-wins = { $name } wins
result-many-left = { $count } players gave up or left.
result-stopped = The match was stopped.
result-forfeit = That forfeits the rounds not played.
result-conceded = With nobody left to play, the computers gave up.
result-you-gave-up = You gave up.
result-bot-failed = { $name } could not play on, and says why in the chat.
result-computer-reached-goal = The computer reached the goal.
result-gave-up = { $name } gave up.
result-left = { $name } left the match.
result-gave-up-or-left = { $name } gave up or left.
result-reached-goal = { $name } reached the goal.
result-time-up = Time is up, and the highest score wins.
result-you-lost-round = You lost the last round.
result-lost-round = { $name } lost the last round.
result-ladder-lost = { $name }, step { $step } of { $count }, was too strong this time.
result-ladder-won = You beat { $name }, step { $step } of { $count }. Next is { $next }.
result-ladder-apart = With changed rules, it does not count on the usual ladder.
result-ladder-top = You beat { $name }, the top of the ladder.

## Storage

data-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
data-settings = your settings
data-change-not-kept = Cannot save: { $cause }. Not kept: your last change.
data-not-kept = Cannot save: { $cause }. Not kept: { $list }.
store-game = Your { $mode } game of { $date }, { $time } UTC
store-saved-game = Your saved { $mode } game of { $date }, { $time } UTC
usage-replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
usage-saves =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
store-io-full = there is no space left
store-io-denied = permission was denied
store-io-read-only = the disk is read-only
store-io-not-found = there is no such file or folder
store-io-is-a-folder = a folder is where a file should be
store-io-not-a-folder = a file is where a folder should be
store-io-bad-name = the system does not allow the file's name
store-io-too-large = the file is larger than the system allows
store-io-busy = another copy of the game is holding the files
store-io-not-ready = the storage did not answer in time
store-io-failed = the storage reported a fault
store-game-set-aside = { $damage }. It was set aside.
store-set-aside = { $damage }. Set aside as { $file }
store-bad-key = this key cannot be read
data-may-be-erased = This browser may erase the game's data if it runs short of room, or if you stay away. Settings, Export makes a copy.
page-storage-file = { $name } in this browser
page-storage-settings = Your settings
page-storage-records = Your records
page-storage-data = The game's data
page-storage-copy = a copy in this browser
page-storage-newer = the browser's data is from a newer Fourfall
page-storage-blocked = the browser blocks storage
page-storage-unreadable = the browser cannot read it
page-storage-full = the browser's storage is full; Settings, Your data can make room
page-storage-refused = the browser refused it

## Also on other screens

online-title-found = A match was found
online-title-starting = Your match is starting
online-cannot-serve = Cannot open a room here: { $cause }.
online-code-needs-server = A code alone needs a server. Give the whole link, or choose a server first.
result-faults = Finesse faults
result-play-again = Play again
result-back = Back
result-delete = Delete
hint-continue = continue
count-of = { $done } of { $count }

## Goals, and why a game ended

# $kind is what the rules count, such as lines or spin-doubles.
count-heading =
    { $kind ->
        [lines] Lines
        [level] Level
        [garbage] Dug
        [risen] Rows risen
        [score] Score
        [pieces] Pieces
        [attack] Attack
        [singles] Singles
        [doubles] Doubles
        [triples] Triples
        [quads] Quads
        [spins] Spins
        [minis] Minis
        [spin-singles] Spin singles
        [spin-doubles] Spin doubles
        [spin-triples] Spin triples
        [perfects] Perfects
        [combo] Best combo
        [back-to-back] Best B2B
        [height] Height
        [since-perfect] Pieces
        [combo-breaks] Breaks
        [faults] Faults
       *[holes] Holes
    }
count-spin-or = { $pieces }- or { $piece }
count-spin-of = { $pieces }-spin
count-spin = spin
# $spin is count-spin or count-spin-of.
count-amount =
    { $kind ->
        [lines]
            { $number ->
                [one] { $number } cleared row
               *[other] { $number } cleared rows
            }
        [level]
            { $number ->
                [one] { $number } level
               *[other] { $number } levels
            }
        [garbage]
            { $number ->
                [one] { $number } cleared garbage row
               *[other] { $number } cleared garbage rows
            }
        [risen]
            { $number ->
                [one] { $number } risen row
               *[other] { $number } risen rows
            }
        [score]
            { $number ->
                [one] { $number } point
               *[other] { $number } points
            }
        [pieces]
            { $number ->
                [one] { $number } piece
               *[other] { $number } pieces
            }
        [attack]
            { $number ->
                [one] { $number } attack row
               *[other] { $number } attack rows
            }
        [singles]
            { $number ->
                [one] { $number } single
               *[other] { $number } singles
            }
        [doubles]
            { $number ->
                [one] { $number } double
               *[other] { $number } doubles
            }
        [triples]
            { $number ->
                [one] { $number } triple
               *[other] { $number } triples
            }
        [quads]
            { $number ->
                [one] { $number } quad
               *[other] { $number } quads
            }
        [spins]
            { $number ->
                [one] { $number } { $spin }
               *[other] { $number } { $spin }s
            }
        [minis]
            { $number ->
                [one] { $number } mini { $spin }
               *[other] { $number } mini { $spin }s
            }
        [spin-singles]
            { $number ->
                [one] { $number } { $spin } single
               *[other] { $number } { $spin } singles
            }
        [spin-doubles]
            { $number ->
                [one] { $number } { $spin } double
               *[other] { $number } { $spin } doubles
            }
        [spin-triples]
            { $number ->
                [one] { $number } { $spin } triple
               *[other] { $number } { $spin } triples
            }
        [perfects]
            { $number ->
                [one] { $number } perfect clear
               *[other] { $number } perfect clears
            }
        [combo] { $number } clears in a row
        [back-to-back] { $number } hard clears in a row
        [height]
            { $number ->
                [one] { $number } row
               *[other] { $number } rows
            }
        [since-perfect]
            { $number ->
                [one] { $number } piece
               *[other] { $number } pieces
            }
        [combo-breaks]
            { $number ->
                [one] { $number } combo
               *[other] { $number } combos
            }
        [faults]
            { $number ->
                [one] { $number } finesse fault
               *[other] { $number } finesse faults
            }
       *[holes]
            { $number ->
                [one] { $number } covered cell
               *[other] { $number } covered cells
            }
    }
count-pieces-left = Pieces left
count-lives = Lives
count-clears =
    { $kind ->
        [singles] singles
        [doubles] doubles
        [triples] triples
        [quads] quads
        [spins] spins
        [minis] mini spins
        [spin-singles] spin singles
        [spin-doubles] spin doubles
        [spin-triples] spin triples
        [perfects] perfect clears
       *[other] clears
    }
count-clears-and = { $clears } and { $more }
ending-other-clear = Wrong clear: only { $clears } are allowed.
ending-out-of-time = The time limit of { $time } ran out.
ending-resigned = The game was given up.
ending-out-of-pieces = The pieces ran out.
ending-goal = You reached the goal.
ending-time-up = Time is up.
ending-block-out = The stack was in the way of a new piece.
ending-lock-out = A piece landed above the well.
ending-top-row = A piece landed in the top row.
ending-pushed-out = Garbage rose, and had no room left.
# $amount is count-amount.
ending-limit =
    { $kind ->
        [since-perfect] No perfect clear came in { $amount }.
        [combo-breaks]
            { $number ->
                [1] The combo broke.
               *[other] { $amount } broke.
            }
        [height] The stack reached the limit of { $amount }.
        [holes]
            { $number ->
                [1] That left a hole.
               *[other] That left more than { $amount }.
            }
        [faults]
            { $number ->
                [1] That took more keys than it needed.
               *[other] The limit of { $amount } was reached.
            }
        [level] The level reached the limit of { $number }.
       *[other] The limit of { $amount } was reached.
    }

## In a new settings file, and in reading one

file-the-value = the value
file-the-address = the address
handling-arr-about = Milliseconds between repeats. At 0, a piece slides at once.
handling-carry-guard-about = Milliseconds before keys still held from the last piece move a new one.
handling-das-about = Milliseconds before a held direction repeats.
handling-das-cut-about = Milliseconds that a held direction waits after a piece turns or appears.
handling-drop-guard-about = Milliseconds that hard drop is ignored after a piece locks by itself.
handling-initial-hold-about = A piece goes straight to hold if that key is held, or was tapped between pieces.
handling-initial-turn-about = A piece appears turned if a turn key is held then, or was tapped between pieces.
handling-recharge-about = When one of two held directions is let go, the other waits for DAS again.
handling-sdf-about = Soft drop is this many times gravity. At 0, a piece drops at once.
handling-sdf-floor-about = Soft drop takes gravity to be at least 3 rows a second, as in TETR.IO.
