## The analysis board

analysis-title = Analysis
analysis-loading = Loading…
analysis-score = { $name } { $wins }-{ $losses } { $other }
analysis-whose = { $name }: { $mode }
analysis-round = Round { $round }
analysis-round-short =
    { $ending ->
        [won] { $round } W
        [lost] { $round } L
       *[untrue] { $round } ?
    }
analysis-round-of = Round { $round } of { $rounds }, { $mode }
analysis-who-is-ahead = Who is ahead
analysis-stack = How good the stack was
analysis-accuracy = Accuracy
analysis-accuracy-short = accuracy
analysis-blunders = Blunders
analysis-mistakes = Mistakes
analysis-judging = Thinking
analysis-judging-about = The coach is going through the pieces, knowing only what the player could see.
analysis-not-coached = Not coached
analysis-not-coached-about = The keys do not give the file's own totals, so this may not be the game that was played.
analysis-end = The end
analysis-unplaced = No piece to judge here
analysis-no-mistake = The coach found no mistake in that round.
analysis-after-hold = { $piece }, after a hold
analysis-edge =
    { $edge ->
        [speed] { $name } won, and had the edge in speed.
        [attack] { $name } won, and got more attack from each piece.
        [accuracy] { $name } won, and had the edge in accuracy.
       *[none] { $name } won, with no clear edge in speed, attack or accuracy.
    }
analysis-try = Try it from here
analysis-try-short = Try it
analysis-play-on = Play on from here
analysis-to-worst = Go to the worst piece
analysis-show-better = Show the better line
analysis-better-short = Better
analysis-show-played = Show what was played
analysis-played-short = Played
analysis-piece-back = A piece back
analysis-piece-on = A piece on
analysis-next-mistake = Next mistake
analysis-next-round = Next round
analysis-last-round = The round before
analysis-other-player = Follow the other player
analysis-play = Watch
analysis-pause = Pause
analysis-position = Position
analysis-speed = Speed
analysis-times = { $speed }×
analysis-options = Options
analysis-close = Back to the game
analysis-analyse = Analyse
analysis-watch-large = Watch it full size
analysis-lights-off = Lights off
analysis-lights-on = Lights on
analysis-share = Share this moment
analysis-save = Save replay
analysis-claim = I am { $name }
analysis-hint-piece = piece
analysis-hint-mistake = mistake
analysis-hint-round = round
analysis-hint-player = player
analysis-hint-share = share
analysis-hint-analyse = analyse
analysis-hint-options = options
analysis-hint-watch = watch
analysis-hint-play-on = play on
analysis-hint-seek = seek
analysis-hint-speed = speed
analysis-hint-step = by piece

## A game that was sent, and its ghost

challenge-friend = Friend
challenge-from =
    { $whose ->
        [friend] A friend challenges you
       *[other] { $name } challenges you
    }
challenge-shared =
    { $whose ->
        [friend] From a friend
       *[other] From { $name }
    }
challenge-answer =
    { $whose ->
        [friend] Your friend answers
       *[other] { $name } answers
    }
challenge-against =
    { $order ->
        [better] That beats your { $own }.
        [level] That is level with your { $own }.
       *[worse] Your { $own } still stands.
    }
challenge-daily = { $mode } of { $date }
challenge-own = Your game
challenge-same-pieces = { $mode }, on the same pieces
challenge-race = Race it
challenge-watch = Watch
ghost-own = Your ghost
ghost-lead = Lead
ghost-seconds = { $seconds } s
ghost-points = { $points } points
ghost-beaten =
    { $whose ->
        [own] You beat your ghost by { $gap }.
        [friend] You beat your friend by { $gap }.
       *[other] You beat { $name } by { $gap }.
    }
ghost-level =
    { $whose ->
        [own] You are level with your ghost.
        [friend] You are level with your friend.
       *[other] You are level with { $name }.
    }
ghost-ahead =
    { $whose ->
        [own] Your ghost was ahead by { $gap }.
        [friend] Your friend was ahead by { $gap }.
       *[other] { $name } was ahead by { $gap }.
    }

## A link that a terminal was asked to copy

shared-title = Share
shared-about = Your terminal was asked to copy this. If it has not, select it with Shift held. `fourfall share` prints the link of any replay. A friend can paste it into Fourfall.

## The day's result, as it is shared

daily-game-title = Fourfall: { $mode }, { $date }
daily-game-result = { $result } with { $pieces } pieces
daily-puzzle-title = Fourfall: Daily puzzle, { $date }
daily-puzzle-clean = Solved at the first try
daily-puzzle-helped = Solved, after a hint or another try

## The Records tab

records-other-variants = { $count } more in variants
records-other-copies = Other games: { $count }
records-no-chart = Play more, and your progress is drawn here.
records-today = Today
records-yesterday = Yesterday
records-won = Won
records-best = Best
records-games-played =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
records-not-kept = Not kept
records-latest = Latest games
records-example = An example
records-play = Play { $mode }
records-empty = Nothing yet
records-empty-about = Every game you finish is kept here with its replay. Watch your bests fall, and your days add up. You can drop TETR.IO's replays here too.
records-games = Games
records-days = Days
records-lifetime = Lifetime, since { $date }
records-lifetime-here = In Fourfall, since { $date }
records-run = You have played { $count } days in a row.
records-recent-days = You played on { $count } of the last { $days } days.

## A mode's page, and its games

records-last-game = Last game
records-score = Score
records-time = Time
records-lines = Lines
records-pieces = Pieces
records-no-replay = This game's replay is missing, so it cannot be watched or reviewed.
records-loading = Loading the replay…
records-order-best = Best first
records-order-newest = Newest first
records-order-oldest = Oldest first
records-order-fastest = Highest PPS first
records-order-longest = Most lines first
records-standard = Standard rules
records-own-duels = Your duels
records-variant = Variant
records-variant-number = { $number } of { $count }
records-order = Order
records-result = Result
records-faults = Faults
records-date = Date
records-previous = Previous
records-more = { $count } more
records-page = Games { $first } to { $last } of { $count }
records-rate = { $rate } { $unit }
records-last = Last { $count }
records-played = Played
records-trend-speed = The line is your speed.
