
## app/data/games

game-searching = Looking for an opponent.

## app/present/callouts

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

## app/present/controls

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

## app/present/figures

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

## app/present/hud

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

## app/present/sides

hud-team = Team { $number }

## app/present/versus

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

## app/present/words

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

## app/screen/game/action

game-unmute = Unmute
game-mute = Mute

## app/screen/game/driver

game-again-to-restart = Again to restart
game-aim-key = { $key } aim
game-hint-target = target
game-undo = Undo
game-hint = Hint
game-aim = Aim: { $rule }

## app/screen/game/lesson/brief

lesson-in-pack = { $pack } · { $number } of { $count }
lesson-of-rated = Puzzles for you
lesson-of-daily = Daily puzzle
lesson-of-drill = Drill · round { $round }
lesson-of-mistakes = Your mistakes · { $count } waiting
lesson-of-review = From the review
lesson-of-position = A position
lesson-pieces-left = Pieces left
lesson-clean = Clean
lesson-try = Try
lesson-so-far = So far
lesson-covered = Covered
lesson-rating = Rating
lesson-played = The crosses mark the move that you played.
lesson-rated = Rated: a hint, an undo, a retry or leaving part-way is a loss.
lesson-goal = Goal: { $goal }
lesson-hint-retry = retry
lesson-hint-show-me = show me
game-hint-menu = menu

## app/screen/game/lesson/dialog

lesson-retry = Retry
lesson-again = Again
lesson-show-me = Show me
lesson-learn-more = Learn more
lesson-play-a-game = Play a game
lesson-next = Next
lesson-done = Done
game-give-up = Give up
lesson-skip = Skip
lesson-edit = Edit a copy
lesson-new-rating = Rating { $rating } ({ $change })
lesson-goal-missed = The goal was not reached.
lesson-hint-loses = Rated: a hint is a loss.
lesson-stopping-loses = Rated: to stop now is a loss.
lesson-chapter-done = That ends the chapter.
lesson-solved = SOLVED
lesson-not-yet = NOT YET

## app/screen/game/lesson/help

lesson-now-you = Now you.
lesson-elsewhere = That was not on the stars. Try it again.
lesson-hold-first = The stars are for the { $piece }, so hold first.
lesson-hold = Hold, and play the { $piece }.
lesson-no-hold = Play the { $piece } now, without hold.
lesson-strayed = You have left the stars. Go on, undo, or ask for a hint.
lesson-searching = Looking for a way…
lesson-no-way = There is no way to the goal from here. Undo, or retry.
lesson-gave-up = No way was found from here in time. Undo, or retry.
lesson-watch = Watch: { $control }
lesson-watch-hold = Watch: { $control } to hold
lesson-watch-turn = Watch: { $control } to turn
lesson-watch-drop = Watch: { $control } to drop

## app/screen/game/local

game-taken = That game was continued in another window.

## app/screen/game/local/aids

advice-followed = Right on the stars.
advice-thinking = Thinking
advice-no-time = There is no time to move this piece.
advice-hold-and-place = Hold, then put the { $piece } on the stars.
advice-place = Put the { $piece } on the stars.

## app/screen/game/local/dialog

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

## app/screen/game/local/keeping

game-save-deleted = This game's save was deleted, perhaps in another window. Play on to keep it.
game-left-unsaved = That game is not kept, as its save was deleted.

## app/screen/game/local/show

hud-best = Best
game-warming-up = Warming up
game-hint-undo = undo
game-hint-redo = redo
game-hint-hint = hint
game-hint-restart = restart
game-hint-quit = quit
game-hint-pause = pause

## app/screen/game/online

match-stopped = The match was stopped, and does not count.
match-called-off = The match does not count, as a player was not there to play it.
match-unplayed = The match was never played, and does not count.
match-ranked = Ranked
match-hint-follow = watch another

## app/screen/game/online/menu

match-give-up-round = Give up this round
match-leave-at-risk = Leave, and risk losing
match-leave-and-lose = Leave, and lose
match-leave-undecided = Leave, and lose if they return
match-leave = Leave
match-lobby = Lobby
match-stop = Stop the match for all
match-return = Back to the match
match-reconnecting = RECONNECTING
match-goes-on = THE MATCH GOES ON
match-left-cut-off = You left while the link was lost. If the server kept running, your history will say who won.
match-left-rated = You have left a rated match, which loses it.
match-left-undecided = You win unless your opponent returns within a minute. Your history will say.
match-left-before-start = The duel is called off. If you leave another soon, you must wait before the next.

## app/screen/game/online/news

match-link-lost = The connection is lost. Reconnecting…
match-server-stopping = The server is stopping, and may end this match early.
match-chat = { $name }: { $text }
match-catching-up = Catching up…
match-watching = You are watching.
match-gave-up = { $name } gave up.
match-left = { $name } has left the match.
match-away-until = { $name } is disconnected. Their seat is held for { $seconds } s.
match-away = { $name } is disconnected. Their seat is held.
match-round-won = { $name } takes the round.
match-round-drawn = A draw.

## app/screen/viewer/controls

viewer-hint-options = options
viewer-lights-off = Lights off
viewer-lights-on = Lights on
viewer-back = A piece back
viewer-on = A piece on
viewer-review = Review
viewer-save = Save replay
viewer-close = Back to the replay
viewer-play-on = Play on from here
viewer-pause = Pause
viewer-watch = Watch
viewer-position = Position
viewer-times = { $speed }×
viewer-speed = Speed
viewer-options = Options
viewer-hint-watch = watch
viewer-hint-play-on = play on
viewer-hint-seek = seek
viewer-hint-speed = speed
viewer-hint-step = by piece

## app/screen/viewer/stored

viewer-title = Replay
viewer-loading = Loading…

## graphic/board

hud-next = Next

## graphic/play

play-turn-phone = Turn your phone for a larger well

## graphic/strip

hud-hold = Hold
hud-danger = DANGER

## text/grid

grid-too-small = Window too small. It needs { $needs } and is { $is }.
grid-way-out = { $key }: { $does }

## ui/speech

speech-danger = Danger
speech-incoming = Incoming { $count }

## view/play

callout-spike = { $count } SPIKE
banner-finished = FINISHED
banner-time = TIME
banner-winner = WINNER
banner-draw = DRAW
banner-out = OUT

## view/stat

stat-line = { $label } { $value }

## view/versus

tag-target = TARGET
tag-ally = ALLY
