## Where a file is at fault

file-error = { $file }: { $cause }
file-error-at-line = { $file }, line { $line }: { $cause }
file-unknown =
    { $what ->
        [key] unknown key { $word }
        [mode] unknown mode { $word }
        [pad-button] unknown gamepad button { $word }
       *[other] unknown { $what } { $word }
    }
file-did-you-mean = { $problem }; did you mean `{ $near }`?
file-names-and-more = { $names } and more
file-section-has = { $problem }; [{ $section }] has { $names }
file-choices-are = { $problem }; the choices are { $names }

## Kinds of file

file-kind-mode = a mode file
file-kind-pack = a pack of puzzles
file-kind-settings = a settings file
file-kind-replay = a replay
file-kind-export = an export
file-kind-records = a file of records
file-kind-progress = a file of progress in learning
file-kind-fumen = a fumen
file-kind-tetrio-settings = a TETR.IO settings file
file-kind-tetrio-replay = a TETR.IO replay
file-kind-picture = a picture
file-kind-zip = a zip archive
file-kind-archive = an archive of files
file-kind-database = a database, such as a server's backup
file-kind-web-page = a web page
file-kind-pdf = a PDF document
file-kind-document = a document with formatting
file-kind-spreadsheet = a spreadsheet
file-kind-recording = a sound or a video
file-kind-program = a program
file-kind-json = some other JSON data
file-kind-toml = some other TOML data
file-wrong-kind-archive = this is { $kind }, not { $wanted }; unpack it first
file-wrong-kind-web-page = this is { $kind }, not { $wanted }; download the file itself, and not the page that shows it
file-wrong-kind-document = this is { $kind }, not { $wanted }; save it as plain text
file-wrong-kind = this is { $kind }, not { $wanted }
file-empty = the file is empty
file-kind-text = some other text
file-kind-unknown = data of an unknown kind
file-wanted-mode-or-pack = a mode or a pack
file-not-text = this is a picture or other data, not a text file
file-not-utf8 = this is not UTF-8 text; save the file as UTF-8
file-the-address = the address
file-link-seed = `seed` must be a whole number, not { $found }

## Lines that are not TOML

file-a-key-twice = a key is set twice here
file-not-toml = this line is not valid TOML
file-line-not-text = the line has bytes that are not text; save the file as UTF-8
file-comment-sign = a comment must start with `#`
file-left-over = { $extra } is left over at the end of the line
file-heading-needs-closing = the heading needs a closing `{ $close }`
file-name-missing = a name is missing
file-not-a-name = { $name } is not a name; use a to z, digits, `_` and dots
file-needs-equals = { $line } needs an `=` between a key and its value
file-nested-too-deeply = lists and tables are nested too deeply
file-list-needs-closing = the list needs a closing `{ $close }`
file-table-needs-closing = the table needs a closing `{ $close }`
file-list-needs-comma = the list needs a comma between entries
file-table-needs-comma = the table needs a comma between entries
file-lone-backslash = a `\` in double quotes must be doubled; or use single quotes
file-needs-three-quotes = the text needs three closing quotes
file-needs-closing-quote = the text needs a closing quote
file-value-is-comment = the value is missing; if it starts with `#`, put it in quotes
file-value-missing = a value is missing
file-comma-in-number = a comma in a number splits it in two; write 1000, not 1,000
file-needs-opening-quote = the text needs an opening quote
file-second-equals = there is a second `=`; give each key a line, or put text in quotes
file-value-not-text = the value has bytes that are not text; save the file as UTF-8
file-heading-needs-opening = the heading needs an opening `[`
file-keys-left-out = { $cause }; the keys under it are left out
file-heading-twice = the heading { $name } appears twice
file-heading-is-a-key = { $name } is set above, so it cannot be a heading; the keys under it are left out
file-set-twice = { $key } is set twice

## Values in a file
##
## $key names the value: a key in backticks, or a setting's label. $found is what was written.

file-the-value = the value
file-over-1-mib = the file is larger than the limit of 1 MiB
file-must-be-table = { $key } must be a table, not { $found }
file-field-twice = { $key } sets `{ $name }` twice
file-unknown-field = { $key } has an unknown key { $name }
file-value-is-wrong = { $key } is wrong: { $cause }
file-must-be-one-of = { $key } must be one of { $words }, not { $found }
file-too-long = { $key } is longer than the limit of { $most } characters
file-must-be-within = { $key } must be a whole number from { $least } to { $most }, not { $found }
file-number-too-large = { $key } is too large: { $number }
file-must-be-whole-without-comma = { $key } must be a whole number with no comma in it, not { $found }
file-must-be-whole = { $key } must be a whole number, 0 or more, not { $found }
file-must-be-true-or-false = { $key } must be true or false, not { $found }
file-must-be-quoted = { $key } must be text in quotes, not { $found }
file-must-be-colour = { $key } must be a colour such as "#49b5ab" or "orange", not { $found }
file-list-too-long = { $key } has more than the limit of { $most } entries
file-must-be-list = { $key } must be a list in [brackets], not { $found }
file-must-be-pairs-without-comma = { $key } must be [from, value] pairs, with no comma inside a number, not { $found }
file-must-be-pairs = { $key } must be a list of [from, value] pairs, not { $found }
file-must-be-letters = { $key } must be piece letters, such as "TIL", not { $found }
file-unclear-comma = { $key } has a comma that could mean two things; write { $whole } or { $decimal }
file-must-be-time = { $key } must be a time such as 120 (milliseconds), "0.5s" or "7.5f" (frames), not { $found }
file-must-be-seconds = { $key } must be from 0 to 86400 seconds, or a time such as "2 min", not { $found }
file-must-be-frames = { $key } must be a whole number of frames, not { $found }
file-must-be-milliseconds = { $key } must be a number of milliseconds, not { $found }
file-must-be-speed = { $key } must be milliseconds a row, frames a row ("48f") or rows/time ("4/256f"), not { $found }
file-must-be-checkpoints = { $key } must be a list of [level, score, seconds], not { $found }
file-must-be-thousandths = { $key } must be 0, or a number from 0.001 to { $most }, not { $found }

## A mode's rules

rule-pieces-is-a-set = { $key } names a built-in set; draw your own in [[piece]] tables
rule-must-be-fumen = { $key } must be a fumen's code or link, not { $found }
rule-only-in-a-file = { $key } can only stand in a mode file
rule-needs-double-brackets = { $key } belongs in a table with double brackets, as in [[piece]]
file-wanted-mode = a mode
rule-extends-cycle = `extends` makes a cycle: { $circle }
rule-extends-too-deep = `extends` goes deeper than { $most } files
rule-out-of-range = `{ $key }` must be from { $least } to { $most }, not { $value }
rule-no-colours = `theme.players` must not be empty
rule-practice-with-others = the `practice` keys are only for one person playing alone
rule-ladder-without-duel = `computer.ladder` needs versus for two, with a person as player 1
rule-finite-without-queue = `deal.finite` needs pieces in `setup.queue`
rule-stack-above-rows =
    { $height ->
        [one] the stack is { $height } row high, but the rows to clear are { $rows }
       *[other] the stack is { $height } rows high, but the rows to clear are { $rows }
    }
rule-rows-all-full = the rows to clear are all full already
rule-board-row-width = `setup.board` has a row { $found } wide, but the well is { $width }
rule-board-too-high = `setup.board` has { $found } rows, but the well has { $most }
rule-queue-too-long = `setup.queue` is longer than the limit of { $most } pieces
rule-hold-too-long = `setup.hold` must be one piece's letter
rule-no-such-piece = `{ $key }` has `{ $letter }`, which is no piece of this mode
rule-too-many-kinds = { $key } is one too many; the limit is { $most } kinds
rule-piece-named-twice = { $key } { $letter } is named twice
rule-piece-needs-art = { $key } needs `art`, such as art = ".X./XXX"
rule-must-be-drawing = { $key } must be a drawing in quotes, not { $found }
rule-bad-drawing = { $key } { $letter }: { $cause }
rule-must-be-one-character = { $key } must be one character of ordinary width, not { $found }
rule-kicks-need-turn = { $key } must name pieces and a turn, such as `kicks.all.0R` or `kicks.T.any`
rule-kicks-need-pieces = { $key } must be for `all`, a size such as `size4`, or a piece's letter
rule-too-many-kick-tables = { $key } is past the limit of { $most } kick tables
rule-unknown-turn = { $key } has an unknown turn { $name }
rule-must-be-kicks = { $key } must be at most { $most } right,up pairs within { $furthest } cells, such as "0,0 -1,0", not { $found }
rule-too-many-options = { $key } is one too many; the limit is { $most }
rule-option-needs-label = { $key } needs a `label` and a `key`
rule-option-needs-values = { $key } needs either `values`, or `from` and `to`
rule-option-value-count = { $key } needs 1 to { $most } values
rule-option-cannot-offer = { $key } cannot offer `{ $offered }`
rule-option-on = on
rule-option-off = off
rule-option-own = own
rule-garbage-capped = `garbage.start` is { $wanted }, but is capped at { $most }, half the well; lower it, or raise `well.height`
rule-board-has-full-row = `setup.board` has a full row, which the first piece will clear and score; leave a gap in it, or take it out
rule-hold-ignored = `setup.hold` is ignored, as `controls.hold` is off
file-split-number = { $key } has `{ $high },{ $low }`, which is read as two values; for one, write { $high }{ $low }

## Packs of puzzles

file-must-be-text = { $key } must be some text, not { $found }
rule-unknown-move = { $key } has an unknown move { $name }
rule-too-many-puzzles = a pack may have at most { $most } puzzles
rule-puzzle-named-twice = an earlier puzzle is named { $name } too
rule-puzzle-heading = a puzzle's heading has double brackets: [[puzzle]]
rule-no-puzzles = it has no [[puzzle]]
rule-unknown-button = { $key } has an unknown button { $name }
rule-puzzle-not-table = `puzzle` must be a [[puzzle]] table
rule-puzzle-needs-pieces = this puzzle needs pieces, such as `queue = "TIO"`
rule-puzzle-needs-goal = this puzzle needs a goal, such as `goal.lines = 2`
rule-puzzle-for-one = a puzzle is for one person, with only its own pieces
rule-puzzle-already-over = this puzzle is over before its first move
rule-solution-fails = `solution` does not reach the goal
file-the-puzzle = the puzzle
store-packs-full = no pack there can take another puzzle
store-own-pack-about = Saved from the editor.
store-no-such-puzzle = that puzzle is in none of your own packs
store-puzzle-not-removed = the puzzle cannot be taken out without changing the others; edit the file instead

## Fumens

fumen-too-long = the fumen is longer than the limit of 1 MiB
fumen-old = this is an old v110 fumen; open it in a fumen editor and copy it again
fumen-not-in-link = the link holds no fumen; if it is a short link, open it and copy the full one
fumen-not-one = that is not a fumen, which starts with v115@
fumen-cannot-hold = a fumen holds only a stack { $width } wide and up to { $height } high
fumen-cut-short = the fumen is mistyped: it is cut short
fumen-stray-sign = the fumen is mistyped: it has a `{ $sign }`
fumen-no-colour = the fumen is mistyped: a cell has no colour
fumen-too-many-cells = the fumen is mistyped: it has too many cells
fumen-piece-outside = the fumen is mistyped: a piece lies outside the field
fumen-bad-pages = the fumen's pages cannot be read

## Perfect-clear problems and their patterns

fumen-no-such-page = the fumen has no page { $page }; its last is { $last }
fumen-in-comment = in the fumen's comment, { $cause }
pattern-field-hash = `#` starts a comment; write a filled cell as X
pattern-field-empty = it has no field and no fumen
pattern-field-has-no-pages = it is no fumen, so has no page { $page }
pattern-option-must-be = `{ $name }` must be `{ $wanted }`, not { $found }
pattern-bad-hold-option = `{ $name }` must be `use` or `avoid`, not { $found }
pattern-unknown-option = { $name } is not an option that can be used here
pattern-is-wrong = the pattern { $pattern } is wrong: { $cause }
pattern-bad-rows = the rows to clear must be from 1 to { $most }, not { $found }
pattern-bad-cell = { $row } is no row: a cell is X, _ or a piece's letter, not `{ $sign }`
pattern-row-width =
    { $found ->
        [one] { $row } is { $found } cell wide, but a row has { $width }
       *[other] { $row } is { $found } cells wide, but a row has { $width }
    }
pattern-second-fumen = this is a second fumen; put `#` before all but the one to solve
pattern-stray-line = { $line } is no part of the fumen above it
pattern-at-line = line { $line }: { $cause }
pattern-empty = there are no pieces; give some, such as TIO or T,*p4
pattern-stranger = character { $place }, `{ $sign }`, is none of I, O, T, L, J, S and Z
pattern-unclosed = a `[` has no `]`
pattern-repeated = a set in brackets has `{ $letter }` twice
pattern-empty-set = a set in brackets has no pieces
pattern-bad-draw = `p` must be followed by a number from 1 to { $most }, the size of its set
pattern-uneven = all patterns must have the same number of pieces, but the first has { $first } and a later one { $later }
pattern-too-long = a queue may have at most { $most } pieces
pattern-too-many = it has more queues than the limit of { $millions } million

## Replays and saves

store-game = Your { $mode } game of { $date }, { $time } UTC
store-saved-game = Your saved { $mode } game of { $date }, { $time } UTC
replay-not-one = this is not a Fourfall replay
replay-too-large = the replay is past the limit of 64 MiB or 24 hours
replay-newer-format = replay format { $format } needs a newer Fourfall; this one reads { $own }
replay-needs-newer = this game needs a newer Fourfall: { $what }
replay-damaged = the replay is damaged: { $cause }
replay-bad-checksum = its checksum does not match
replay-goes-on = it goes on after its end
replay-unknown-match = it is an online match of no known kind
replay-bad-seats = no online match has such seats
replay-unknown-input = it has an input of no known kind
replay-cut-short = it is cut short
replay-number-too-large = a number in it is too large
replay-unknown-handling = it has handling of no known kind
store-save-too-large = This game is past the limit of 64 MiB, and is saved no further.

## Records

store-record-damaged = a record is damaged ({ $cause })
store-records-newer = Some records are from a newer Fourfall; they are kept.
store-replay-missing = the replay is missing
store-replay-too-large = This game is past the limit of 64 MiB, so its record has no replay.
store-record-not-text = not text
store-record-bad-id = its id cannot name a file
store-record-cut-short = it was cut short
store-record-bad-field = a field is missing or wrong
store-record-not-json = it is not JSON

## Storage

store-io-full = there is no space left
store-io-denied = permission was denied
store-io-read-only = the disk is read-only
store-io-not-found = a file or folder is missing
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

## A player's own modes

store-own-mode-description = Your own game, in a well { $width } x { $height }.
store-mode-too-large = it is too large to keep beside your own modes
store-mode-too-large-in-full = written out in full, it would be larger than the limit of 1 MiB

## Exports and imports

store-contents-missing = its contents are missing
store-name-too-long = its name is too long
store-export-too-large = the export would be larger than the limit of 1 GiB
store-wanted-export = an export
store-over-1-gib = the file is larger than the limit of 1 GiB
store-export-cut-short = not a whole Fourfall export: it was cut short; copy or download it again
store-export-damaged = not a whole Fourfall export: it is damaged at this line
store-export-newer = export format { $format } needs a newer Fourfall
store-export-stray-file = { $name } is no file of the game
store-export-file-damaged = { $name } is damaged in this export
store-nothing-imported = nothing was imported: { $cause }
store-bad-line = this line cannot be read

## The settings file

store-settings-unread = { $error }. Changes to the settings are not saved.
store-settings-newer = { $file } is from a newer Fourfall, so changes are not saved.
store-settings-full = { $file } is too near the limit of 1 MiB, so changes are not saved.
store-settings-more-bad-lines = { $file } has more bad lines than these. The good ones are in use.
store-setting-is-wrong = { $key } is wrong. { $cause }
key-shared = `{ $setting }` shares { $key } with `{ $rival }`

## Handling

handling-das = DAS
handling-das-about = Milliseconds before a held direction repeats.
handling-arr = ARR
handling-arr-about = Milliseconds between repeats. 0 slides at once.
handling-sdf = Soft drop
handling-sdf-about = Soft drop is this many times gravity. 0 drops at once.
handling-das-cut = DAS cut
handling-das-cut-about = Milliseconds that a held direction waits after a piece turns or appears.
handling-drop-guard = Drop guard
handling-drop-guard-about = Milliseconds that hard drop is ignored after a piece locks by itself.
handling-carry-guard = Carry guard
handling-carry-guard-about = Milliseconds before keys still held from the last piece move a new one.
handling-recharge = DAS recharge
handling-recharge-about = When one of two held directions is let go, the other waits for DAS again.
handling-initial-turn = Initial rotation
handling-initial-turn-about = A piece appears turned if a turn key is held then, or was tapped between pieces.
handling-initial-hold = Initial hold
handling-initial-hold-about = A piece goes straight to hold if that key is held, or was tapped between pieces.
handling-sdf-floor = Soft drop floor
handling-sdf-floor-about = Soft drop takes gravity to be at least 3 rows a second, as in TETR.IO.
handling-must-be-within = { $key } must be from 0 to { $most } ms, not { $found }

## TETR.IO's settings

tetrio-font = this is a font, not TETR.IO's settings
tetrio-cut-short = TETR.IO's settings are JSON, and this is not whole: it was cut short
tetrio-not-json = TETR.IO's settings are JSON, and this is not
tetrio-nothing-to-read = it has none of TETR.IO's `handling` or `controls`
tetrio-not-stored = it could not be changed, so nothing was imported
tetrio-unknown-style = unknown `controls.style` { $style }
tetrio-must-be-keys = `controls.custom.{ $action }` must be a list of keys, not { $found }
tetrio-key-for-action = { $name } for { $action }
tetrio-must-be-object = `{ $name }` must be an object, not { $found }
tetrio-must-be-factor = { $key } must be a factor from 1 to 41, not { $found }
tetrio-must-be-initial = { $key } must be off, hold or tap, not { $found }
tetrio-must-be-frames = { $key } must be from 0 to { $most } frames, not { $found }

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

## Addresses and codes

net-bad-code = A room's code is five letters with no vowels, such as KRTBW.
net-bad-server = A server's address looks like example.org or http://192.168.1.20:4444.
net-no-room-in-link = That link has no room in it. One ends like this: ?room=KRTBW
net-not-a-recovery-code = A recovery code has 9 or 17 groups of four, made of digits and the letters A to F.
net-recovery-code-mistyped = That recovery code has a slip in it. Check each group.

## A server's refusals

refusal-older-client = This Fourfall is older than the server's. Reload the page, or update the program.
refusal-older-server = The server's Fourfall is older than this one. Ask its owner to update it, or play in its own page.
refusal-malformed = The server could not read a message from this game.
refusal-too-large = That is past the limit of 4 KiB for a message, or 64 KiB for rules.
refusal-too-fast = That was too much at once. Wait a moment.
refusal-silent = The server heard nothing from this game for too long.
refusal-no-such-room = No room has that code. Check its letters; or the room may have closed.
refusal-room-full = The room is full, and has { $spectators } spectators.
refusal-locked = The host has locked the room.
refusal-removed = The host has removed you from the room.
refusal-replaced = Your seat has moved to another tab or program.
refusal-closing = The room has closed, because its server was stopped.
refusal-too-many-rooms = The server cannot open another room for you just now.
refusal-too-many-tries = Too many wrong codes have come from your network. Wait a minute.
refusal-too-many-connections = The server has too many connections from your network.
refusal-bad-name = A name has 1 to { $most } characters that can be seen, in up to { $bytes } bytes.
refusal-bad-chat = A message has 1 to { $most } characters that can be seen, in up to { $bytes } bytes.
refusal-unreadable-rules = The room cannot play that: the server cannot read its rules.
refusal-bad-rule = The room cannot play that: the server does not allow its `{ $key }`.
refusal-too-few-seats =
    { $most ->
        [one] The room cannot play that: it is for at most { $most } player.
       *[other] The room cannot play that: it is for at most { $most } players.
    }
refusal-costly-rules = Those rules are too much work for a server: pieces lock too fast, or the wells are too large.
refusal-not-host = Only the host can do that.
refusal-no-seat = There is no free seat for that.
refusal-match-under-way = That must wait until the match is over.
refusal-no-computers = The server is too busy to seat a computer.
refusal-time-went-back = The server refused this game's inputs, as their time went back.
refusal-time-ran-ahead = The server refused this game's inputs, as its clock runs ahead.
refusal-no-rankings = That server has rooms, but no rankings.
refusal-no-leaderboard = The server has no leaderboard for that mode.
refusal-no-such-match = The server has no such match.
refusal-database-away = The server cannot reach its database just now. Try again soon.
refusal-stopping = The server is stopping, and starts nothing new. Try again soon.
refusal-banned = This server's owner has barred you from ranked play.
refusal-too-many-players = Too many new players have come from your network. Try again soon.
refusal-which-player = First choose whom you play as, under Online, Your player.
refusal-other-address = You play on this server at another address. Choose that one, or enter your recovery code at this one.
refusal-unencrypted-node = The server sent the game on to an address with no encryption, so it did not go.
refusal-people-only = Ranked play is for people, so a computer cannot take this seat.
refusal-inhuman = The server refused this game, as it was played faster than hands can.
refusal-left-too-often = You have left several matches before they started. Try again in { $minutes } min.
refusal-daily-tried = You have had your one try at today's daily. The next begins at midnight UTC.
refusal-daily-withheld = Today's daily can be watched after your own try, or after midnight UTC.
refusal-called-off = The match was called off, as a player did not come.
refusal-forbidden-input = The server refused an input that online play does not allow.

## Trouble with a connection
##
## Those that start in lower case are the $cause of trouble-unreachable.

trouble-sent-elsewhere = it keeps sending the game elsewhere
trouble-no-answer = it did not answer in time
trouble-unreachable = The server cannot be reached: { $cause }.
trouble-no-server = No Fourfall server answers there. Check the address, and that you are online.
trouble-lost = The link to the server was lost, and did not come back in a minute. A match that was under way has no result here.
trouble-room-closed = The room has gone, as its server stopped or the link was lost for too long. A match that was under way has no result here.
trouble-garbled = The server sent something that this Fourfall cannot read.
trouble-out-of-step = This Fourfall plays differently from the server's. Reload the page, or update the program.
trouble-left = You have left the room.
trouble-unknown-name = the name { $host } was not found. Check it, and that you are online
trouble-bad-address = that is no server's address
trouble-bad-redirect = it redirects to something that is no web address
trouble-insecure-redirect = it redirects to an address that is not encrypted
trouble-endless-redirects = it redirects more than { $most } times
trouble-hung-up = it closed the connection without answering
trouble-no-encryption = no encrypted connection could be made
trouble-other-program = what answers there is no Fourfall server. Check the address
trouble-status-barred = it answered { $status }, so something in front of it does not let this program in
trouble-status-busy = it answered { $status }, so it is busy. Try again soon
trouble-status-down = it answered { $status }, so it may be down or restarting. Try again soon
trouble-status-no-socket = it answered { $status }, so it is no Fourfall server, or a proxy does not pass WebSockets on to it
trouble-status-not-there = it answered { $status }, so no Fourfall server is at that address
trouble-not-https = it does not speak https. If it is a plain server, start its address with http://
trouble-nothing-listening = nothing is listening at that address
trouble-no-route = there is no route to it. Check that you are online
trouble-blocked = this computer does not allow the connection. Check its firewall
trouble-connection-failed = the connection failed. Check that you are online
trouble-certificate-expired = its certificate has expired, or this computer's clock is wrong
trouble-certificate-early = its certificate is not valid yet by this computer's clock
trouble-certificate-other-name = its certificate is for another name
trouble-certificate-untrusted = its certificate is not one that this computer trusts
trouble-no-dialler = this computer would not let the game start its connection

## Drills

drill-finesse = Finesse
drill-stacking = Clean stacking
drill-openers = Openers
drill-perfects = Perfect clears
drill-spins = T-spin set-ups
drill-digging = Digging
drill-four-wide = Four-wide
drill-finesse-about = Put each piece on the stars with the fewest keys. A fault takes it back.
drill-stacking-about = Place ten pieces without covering an empty cell.
drill-openers-about = Build an opener from a new bag. Its guide fades as you learn it.
drill-perfects-about = Empty the well with the pieces that are left.
drill-spins-about = Build a slot and its roof, and spin the T in for two rows.
drill-digging-about = Get down through the garbage before the pieces run out.
drill-four-wide-about = Clear a row with every piece.
drill-opener-mirrored = { $opener }, mirrored

## The coach

reason-aside-slot = The gap under it is a T-slot.
reason-aside-gap = It leaves a gap too, but one that the next pieces deal with better.
reason-fatal-headline = Topped out
reason-near-top-headline = Built too high
reason-missed-spin-headline = Missed a T-spin
reason-spoiled-slot-headline = Spoiled a T-slot
reason-covered-well-headline = Covered the well
reason-made-hole-headline = Made a hole
reason-missed-finish-headline = Missed the finish
reason-missed-perfect-headline = Missed a perfect clear
reason-buried-hole-headline = Buried a hole
reason-missed-clear-headline = Missed a clear
reason-broke-chain-headline = Broke back-to-back
reason-small-clear-headline = Cleared too soon
reason-wasted-piece-headline = Wasted a piece
reason-jagged-headline = Left a rough top
reason-fatal = It topped out, though there was still a way on.
reason-near-top = It built too high, where the next pieces need room to come in.
reason-missed-spin = It missed a T-spin. The slot was ready, and so was a T.
reason-spoiled-slot = It spoiled a T-slot in column { $column }, so no T can spin in there.
reason-covered-well = It covered the well in column { $column }. The rows beside it must wait until it is dug open.
reason-made-hole =
    { $cells ->
        [one] It made a hole in column { $column }. That row cannot clear until it is filled or dug out.
       *[other] It made a hole: it roofed over { $cells } empty cells, most deeply in column { $column }.
    }
reason-missed-finish = It missed the finish. One piece would have reached the goal.
reason-missed-perfect =
    { $pieces ->
        [one] It missed a perfect clear. One piece would have emptied the well.
       *[other] It missed a perfect clear. The next { $pieces } pieces could have emptied the well.
    }
reason-buried-hole = It buried a hole in column { $column } deeper, so more rows must clear to reach it.
reason-missed-clear =
    { $rows ->
        [1] It missed a clear. A single was there for the taking.
        [2] It missed a clear. A double was there for the taking.
        [3] It missed a clear. A triple was there for the taking.
       *[other] It missed a clear. A quad was there for the taking.
    }
reason-broke-chain = It broke back-to-back. A plain clear ends the bonus on quads and spins.
reason-small-clear =
    { $rows ->
        [1] It cleared too soon. A single earns far less than the same rows would in a quad.
        [2] It cleared too soon. A double earns far less than the same rows would in a quad.
       *[other] It cleared too soon. A triple earns far less than the same rows would in a quad.
    }
reason-wasted-t = It wasted a piece. The T was worth keeping for a spin.
reason-wasted-piece = It wasted a piece. The { $letter } was worth keeping for a quad.
reason-jagged = It left a rough top, on which the coming pieces do not fit well.

## Computer levels

bot-level-beginner = Beginner
bot-level-casual = Casual
bot-level-steady = Steady
bot-level-strong = Strong
bot-level-expert = Expert
bot-level-champion = Champion
