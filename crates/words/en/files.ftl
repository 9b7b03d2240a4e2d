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
export-in-part = { $outcome } · { $lack }
export-downloaded = Sent { $file } to your browser's downloads.
import-settings = Imported the settings.
import-no-records = Imported no new records.
import-nothing = Imported nothing: it is all here already.
import-nothing-more = Imported nothing: all that can be imported is here already.
import-added = Imported { $list }.
import-records =
    { $count ->
        [one] { $count } new record
       *[other] { $count } new records
    }
import-packs =
    { $count ->
        [one] { $count } puzzle pack
       *[other] { $count } puzzle packs
    }
import-progress = your progress in Learn
import-stale-saves =
    { $count ->
        [one] Left out { $count } saved game that you have since continued, finished or discarded.
       *[other] Left out { $count } saved games that you have since continued, finished or discarded.
    }
import-later-saves =
    { $count ->
        [one] Brought { $count } saved game up to date with your play elsewhere.
       *[other] Brought { $count } saved games up to date with your play elsewhere.
    }
import-players =
    { $count ->
        [one] Added { $count } ranked player: you will be asked whom to play as.
       *[other] Added { $count } ranked players: you will be asked whom to play as.
    }
import-name = Your online name is now { $name }.
import-server = Your server is now { $server }.
import-stale-settings = Its settings were imported before, so yours are left as they are.
import-merged = Settings were merged; yours are kept as { $file }
import-settings-used = Its settings are in use.
import-renamed = Renamed the mode { $old } to { $new }, so that it and yours play as they did.
import-left-out = Left out { $what }
import-left-out-more = Left out { $count } more.
export-lacks =
    { $count ->
        [one] It lacks { $count } file that could not be read: { $list }.
       *[other] It lacks { $count } files that could not be read: { $list }.
    }
transfer-done = Done
export-gathering =
    { $total ->
        [one] Gathering { $done } of { $total } file
       *[other] Gathering { $done } of { $total } files
    }
export-writing = Writing the file
export-title = Export
export-path = Give a folder or a file to export to instead, such as on another disk.
import-path = Give the path of an export, a replay, a mode file, or TETR.IO's replays or settings. You can also drop the file on the game.
import-title = Import
import-storing =
    { $total ->
        [one] Storing { $done } of { $total } file
       *[other] Storing { $done } of { $total } files
    }
import-reading = Reading the file
import-promise = If this is cut short, nothing is changed.
tetrio-title = From TETR.IO
disk-not-an-export = it exists and is not an export, so it was left alone

## Opening and copying

files-wanted = a file that Fourfall opens
files-both = { $earlier } · { $later }
files-mode-kept = { $mode } is kept under All modes.
files-mode-replaced = { $mode } is kept under All modes. The one that you had is now { $earlier }.
files-pack-kept = { $pack } is now among your puzzle packs.
files-pack-replaced = { $pack } is now among your puzzle packs. The puzzles that it changed or dropped are in { $earlier }.
page-copy-this = Copy this
page-copied = OK
page-file-too-large = the file is larger than the limit of 1 GiB
page-file-unread = it could not be read

## The disk

disk-no-home = there is no home folder; set FOURFALL_HOME
disk-too-large = { $name } is larger than the limit of 1 GiB
disk-circle = its links lead round in a circle
disk-not-a-file = { $path } is not a file
disk-read-only = { $path } is read-only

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
fumen-unread = That cannot be played: { $cause }.
fumen-unwritten = This position cannot be copied: { $cause }.
fumen-unfit = That position does not fit the well or the pieces of { $mode }.
fumen-about = This position has been sent to the clipboard. Paste it into Practice, or into any fumen editor.
fumen-title = The position
fumen-copy = Copy again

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
rule-unknown-level = `{ $key }` must be { $choices }, not { $value }
rule-bad-guest = `computer.bot` must be a name of at most { $most } letters
rule-no-colours = `theme.players` must not be empty
rule-practice-with-others = the `practice` keys are only for one person playing alone
rule-ladder-without-duel = the ladder (`computer.ladder`) is for one person against one computer, in versus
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
store-puzzle-not-changed = that would change other puzzles too; edit the file instead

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

## A game in a link

link-too-long = This game is too long for a link. Send its replay as a file.
link-past-limit = That link is past the limit of 64,000 characters.
link-damaged = That link is cut short or damaged. Ask for it again, or for the replay as a file.
link-not-now = Pause the game, and then paste the link again.
link-not-to-import = a link is not imported; open it with `fourfall replay`
link-no-game = this address has no game in it; a link to one has `#game=` and much more after it
link-newer = That link is from a newer Fourfall.
link-wrong-result = The keys in that link do not give the result that it claims.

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

## A player's own modes

store-own-mode-description = Your own game, in a well { $width } x { $height }.
store-mode-too-large = it is too large to keep beside your own modes
store-mode-too-large-in-full = written out in full, it would be larger than the limit of 1 MiB

## The settings file

store-settings-unread = { $error }. Changes to the settings are not saved.
store-settings-newer = { $file } is from a newer Fourfall, so changes are not saved.
store-settings-full = { $file } is too near the limit of 1 MiB, so changes are not saved.
store-settings-more-bad-lines = { $file } has more bad lines than these. The good ones are in use.
store-setting-is-wrong = { $key } is wrong. { $cause }
key-shared = `{ $setting }` shares { $key } with `{ $rival }`

## TETR.IO's replays

ttr-too-large = it is past the limit of 32 MiB for a TETR.IO replay
ttr-too-long = it is past the limit of { $rounds } rounds or 12 hours
ttr-cut-short = this TETR.IO replay is cut short; download it again
ttr-not-json = this TETR.IO replay is damaged at line { $line }, column { $column }
ttr-unknown-layout = it is not laid out as any TETR.IO replay that this game knows
ttr-no-rounds = this TETR.IO replay has no rounds
ttr-quick-play = it is of TETR.IO's Quick Play, and only duels, 40 Lines, Blitz and custom games can be read
ttr-many-players = it has { $count } players, and only TETR.IO's duels and games for one can be read
ttr-players-change = its players are not the same in every round
ttr-own-pieces = its players were dealt different pieces, which cannot be read
ttr-option = TETR.IO's option { $option } is { $value }, which cannot be played here
ttr-game-differs = Its keys do not give the file's own totals, so it is not coached.
ttr-rounds-differ = { $count ->
    [one] The keys of round { $rounds } do not give the file's own totals, so it is not coached.
   *[other] The keys of rounds { $rounds } do not give the file's own totals, so they are not coached.
}
ttr-unknown-options = { $count ->
    [one] The unknown option { $options } was left out.
   *[other] The unknown options { $options } were left out.
}
copy-which-name = Which of these is you?
copy-which-name-about = You are asked once. To change it later, follow that player in a game, and choose “I am” in its options.
copy-no-name = None of them
copy-reading = Reading: { $done } of { $total }
copy-storing = Storing: { $done } of { $total }
copy-none = No game was added.
copy-not-kept = These games could not be stored.
copy-added =
    { $count ->
        [one] The game was added to your records.
       *[other] { $count } games were added to your records.
    }
copy-known =
    { $count ->
        [one] This game is in your records already.
       *[other] These { $count } games are in your records already.
    }
copy-added-some = Added to your records: { $count }. There already: { $known }.
