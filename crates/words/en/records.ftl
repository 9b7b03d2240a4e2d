## Watching a replay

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
viewer-title = Replay
viewer-loading = Loading…

## The Records tab

records-other-variants = { $count } more in variants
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
records-empty-about = Every game you finish is kept here with its replay. Watch your bests fall, and your days add up.
records-games = Games
records-days = Days
records-lifetime = Lifetime, since { $date }
records-run = You have played { $count } days in a row.
records-recent-days = You played on { $count } of the last { $days } days.

## A mode's page, and its games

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
