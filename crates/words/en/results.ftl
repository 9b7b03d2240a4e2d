## app/present/format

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

## app/present/outcome

outcome-place = { $place } of { $players }
outcome-unfinished = unfinished
outcome-drawn = drawn
outcome-lost = lost
outcome-against-more = against { $names } and { $count } more
outcome-against = against { $names }
outcome-pps = Pieces a second
outcome-kpp = Keys a piece
outcome-apm = Attack a minute
outcome-app = Attack a piece
outcome-vs = VS score

## app/present/plots

plot-speeds = PPS, last { $count }
plot-games = Last { $count } games
plot-oldest = oldest
plot-latest = latest
plot-pace = Pace, in PPS

## app/present/usual

usual-same = The same as your usual
usual-change = { $change } on your usual
usual-faster-than-best = { $seconds } s faster than your old best
usual-faster = { $seconds } s faster than your usual
usual-slower = { $seconds } s slower than your usual
usual-above-best = { $points } above your old best
usual-below = { $points } below your usual
usual-above = { $points } above your usual

## app/screen/records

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

## app/screen/records/empty

records-example = An example
records-play = Play { $mode }
records-empty = Nothing yet
records-empty-about = Every game you finish is kept here with its replay. Watch your bests fall, and your days add up.

## app/screen/records/game

records-score = Score
records-time = Time
records-lines = Lines
records-pieces = Pieces
result-faults = Finesse faults
records-no-replay = This game's replay is missing, so it cannot be watched or reviewed.
records-loading = Loading the replay…
result-play-again = Play again
result-back = Back

## app/screen/records/history

records-order-best = Best first
records-order-newest = Newest first
records-order-oldest = Oldest first
records-order-fastest = Highest PPS first
records-order-longest = Most lines first

## app/screen/records/lifetime

records-games = Games
records-days = Days
records-lifetime = Lifetime, since { $date }
records-run = You have played { $count } days in a row.
records-recent-days = You played on { $count } of the last { $days } days.

## app/screen/records/mode

records-standard = Standard rules
records-variant = Variant
records-variant-number = { $number } of { $count }
records-order = Order
records-result = Result
records-faults = Faults
records-date = Date
result-delete = Delete
records-previous = Previous
records-more = { $count } more
records-page = Games { $first } to { $last } of { $count }
records-rate = { $rate } { $unit }
records-last = Last { $count }
records-played = Played

## app/screen/result

result-chart-earlier = Up to this game
result-next-opponent = Next opponent
result-rematch = Rematch
result-review = Review
result-watch = Watch
result-download = Save replay
result-copy-link = Copy a link

## app/screen/result/duel

result-place = Place
result-rounds = Rounds
result-computer-level = Computer, { $level }
result-a-computer = { $name }, a computer
result-lines = Lines
result-rows-sent = Rows sent

## app/screen/result/finished

result-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }

## app/screen/result/podium

result-your-place = Your place
result-column-result = Result
result-column-sent = Sent
result-column-lasted = Lasted
result-column-player = Player

## app/screen/result/room

result-go-on = Go on
result-to-lobby = Back to the lobby
result-lobby = Lobby
result-server-stopped = The server was stopped.
result-reconnecting = The connection is lost. Reconnecting…
result-server-stopping = The server is stopping.
result-starting-without = The next match starts in { $seconds } s, without you unless you are ready.
result-starting = The next match starts in { $seconds } s.
result-under-way = The next match is under way.
result-left-room = { $name } left the room.
result-many-left-room = { $count } players left the room.
result-one-ready = { $name } is ready for another.
result-many-ready = { $count } others are ready for another.
result-not-stored = The server has not stored this result yet.
result-rating-stays = Your rating stays { $rating }: only { $count } duels a day against one opponent are rated.
result-rating = Your rating is now { $rating } ({ $change }).
result-provisional =
    { $count ->
        [one] It is provisional, and not listed, for up to { $count } more duel.
       *[other] It is provisional, and not listed, for up to { $count } more duels.
    }
result-places = You are { $day } today, { $week } this week, and { $ever } of all time.
result-entered = Verified and entered.
result-not-your-best = Verified, but not your best.
result-unsaved = The server could not save this result. It counts only if the server recovers it.
result-not-entered = This game earns no place on the leaderboard.
result-chat-empty = Say something
result-chat = Chat

## app/screen/result/solo

result-time = Time
result-old-best = Old best
result-best = Best
result-variant = Ranked apart from the standard game: { $changes }.
result-advice-rows = Fill a row from wall to wall, and it clears.
result-advice-finesse = Place each piece with fewer moves. Practice shows the shortest way.
result-advice-quads = Keep one column open, and clear several rows at once for more points.
result-advice-review = The review shows which pieces cost you most.
result-advice-replay = Watch the replay, and play on from where it went wrong.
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
result-drought = Longest drought
result-perfects = Perfect clears
result-share-rows = { $name }: rows
result-share-pps = { $name }: PPS
result-split = At { $count } lines

## app/screen/result/verdict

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
result-gave-up = { $name } gave up.
result-left = { $name } left the match.
result-gave-up-or-left = { $name } gave up or left.
result-reached-goal = { $name } reached the goal.
result-time-up = Time is up, and the highest score wins.
result-you-lost-round = You lost the last round.
result-lost-round = { $name } lost the last round.
result-ladder-lost = You are still on rung { $rung } of { $count }: { $name }.
result-ladder-won = You beat { $name }, rung { $rung } of { $count }. Next is { $next }.
result-ladder-top = You beat { $name }, the top of the ladder.
