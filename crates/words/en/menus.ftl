## Storage

data-may-be-erased = This browser may erase the game's data if it runs short of room, or if you stay away. Settings, Export makes a copy. For ranked play, keep your recovery code too.

## app/app/events

gamepad-unknown = This gamepad's buttons are a guess. Settings, Gamepad binds them.
files-pasted = the pasted text
files-no-paths = A page cannot open a path. Drop the file here instead.

## app/commands/files

files-deleted = Deleted.
files-mode-saved = Saved as { $mode }, under All modes.

## app/commands/opening

files-wanted = a file that Fourfall opens
files-both = { $earlier } · { $later }
files-mode-kept = { $mode } is kept under All modes.
files-mode-replaced = { $mode } is kept under All modes. The one that you had is now { $earlier }.
files-pack-kept = { $pack } is now among your puzzle packs.
files-pack-replaced = { $pack } is now among your puzzle packs. The puzzles that it changed or dropped are in { $earlier }.

## app/commands/transfer

export-in-part = { $outcome } · { $lack }
export-downloaded = Sent { $file } to your browser's downloads.

## app/present/control_names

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
controls-taken = { $key } was for { $command }, which is now { $now }.
controls-swapped = Swapped keys with { $player }.
controls-only-key = { $key } is the only key for { $command }.
setting-on = on
setting-off = off
handling-held = held
handling-tapped = tapped
handling-instant = instant
handling-factor = { $factor }×
handling-time = { $ms } ms

## app/present/data

import-settings = Imported the settings.
import-no-records = Imported no new records.
import-nothing = Imported nothing: it is all here already.
import-nothing-more = Imported nothing: all that can be imported is here already.
import-counts =
    { $records ->
        [one]
            { $others ->
                [one] Imported { $records } new record and { $others } other file.
               *[other] Imported { $records } new record and { $others } other files.
            }
       *[other]
            { $others ->
                [one] Imported { $records } new records and { $others } other file.
               *[other] Imported { $records } new records and { $others } other files.
            }
    }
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
data-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
data-settings = your settings
data-change-not-kept = Cannot save: { $cause }. Not kept: your last change.
data-not-kept = Cannot save: { $cause }. Not kept: { $list }.

## app/present/message

notice-exported = Exported to { $path }
notice-not-exported = Cannot export: { $cause }.
notice-copied-link = The link has been copied.
notice-copied-fumen = A fumen has been copied.
notice-copied-invitation = The room's link has been copied.
notice-copied-code = The code has been copied.
notice-asked-to-copy = Your terminal was asked to copy it. If it has not, select it with Shift held.
notice-no-clipboard = The clipboard cannot be reached, so nothing was copied.
notice-clipboard-empty = The clipboard has no text in it, or cannot be reached.
notice-long-paste = That paste is longer than the limit of 64 KiB.
notice-no-window = Cannot open a window: { $cause }.
notice-new-version = A new version is ready. Reload to play it.

## app/present/tetrio

tetrio-value = { $name } { $value }
tetrio-handling = Handling taken: { $list }.
tetrio-keys = Keys taken: { $list }.
tetrio-buttons = Gamepad buttons taken: { $list }.
tetrio-no-equal = No equal here: { $list }.
tetrio-not-read = Not read: { $list }.
tetrio-bound = { $command } ({ $keys })
data-and-more = { $list } and { $count } more

## app/present/variant

variant-online = online
variant-rated = rated
variant-ranked = ranked
variant-seed = chosen pieces (game { $seed })
variant-assisted = with help
variant-option = { $option } { $value }
variant-computer = player { $player } CPU { $level }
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

## app/screen/fumen

fumen-unread = That cannot be played: { $cause }.
fumen-unwritten = This position cannot be copied: { $cause }.
fumen-unfit = That position does not fit the well or the pieces of { $mode }.
fumen-about = This position has been sent to the clipboard. Paste it into Practice, or into any fumen editor.
fumen-title = Fumen
fumen-copy = Copy again

## app/screen/ladder

ladder-rung = { $name }, { $level } of { $count }

## app/screen/play_tab/all_modes

all-modes-title = All modes

## app/screen/play_tab/join

join-computer-name = Play the computer in { $mode }
join-advice = Hold several keys at once. If one stays dark, your keyboard drops that combination: try other keys.
join-no-releases = This terminal does not report key releases, so one player's key cuts off another's held key. Play by tapping, or use a terminal with the kitty keyboard protocol.
join-start = Start
join-computer = Play the computer
join-swap = Swap keys
join-hint-more = more

## app/screen/play_tab/mode_page

mode-play = Play { $mode }
mode-no-best = none yet
mode-highest-beaten = Highest beaten
mode-rounds = Rounds to win
mode-games = Games
mode-reset = Reset options
mode-download = Save as a file

## app/screen/play_tab/offer

mode-options-of = { $mode } options
mode-beaten = Beaten
mode-best-today = Best today
mode-best = Best
position-title = Start from a position
mode-save = Save as a mode
delete-title = Delete
mode-hint-open = open
mode-options = Options

## app/screen/play_tab/questions

name-mode-default = My mode { $number }
name-mode-about = Name your mode. It will be listed under All modes, and kept as a file you can edit.
name-mode-long = A name has up to { $most } characters.
name-mode-taken = A mode has that name already.
position-about = Paste a fumen's code or link, or type a queue such as T, I, L.

## app/screen/play_tab/tab

play-with-friends-name = With friends, online
play-continue = Continue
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
play-daily = Daily sprint
play-daily-about = The same pieces for everyone
play-all-about = Practice, League, challenges, arcade rules, and your own.
play-all-count =
    { $count ->
        [one] { $count } mode
       *[other] { $count } modes
    }
play-hint-quit = quit

## app/screen/play_tab/unfinished

unfinished-round = Round
unfinished-wins = Wins
unfinished-lines = Lines
unfinished-level = Level
unfinished-time = Time
unfinished-discard = Discard
unfinished-left = Left on { $day }
unfinished-title = Unfinished games

## app/screen/settings/delete

delete-game = Delete the { $mode } game of { $day } ({ $outcome })?
delete-save = Discard this unfinished game?
delete-mode = Delete your mode { $mode }? Its records stay.
delete-unknown-mode = Delete this mode? Its records stay.
delete-records = Delete every record and best, and every replay?
delete-replays = Delete every replay? Records and bests stay.
delete-saves = Delete every unfinished game?
delete-modes = Delete all of your own modes? Their records stay.
delete-learning = Delete your progress in lessons, puzzles and drills, and your own puzzles?
delete-settings = Delete your settings, and go back to the defaults?
delete-everything = Delete all of your records, replays, unfinished games, modes, learning and settings, and your ranked players? Only a recovery code brings one of those back.
delete-with-replay = Delete the record and its replay
delete-only-replay = Delete only the replay
delete-yes = Yes, delete it
delete-no = No, keep it
delete-warning = This cannot be undone. Exports that you made are not touched.

## app/screen/settings/gamepad

gamepad-press = press it
gamepad-asking = Press the button for { $command }. To leave it out, press one that you have used already.
gamepad-about = These are for every gamepad of the kind that was last used.
gamepad-bind = Bind them
gamepad-reset = Use the defaults
gamepad-title = Gamepad

## app/screen/settings/handling

handling-bad-time = { $name } must be from 0 to { $most } ms. Type milliseconds, as in 123.3, or frames, as in 7.5f.
handling-bad-factor = { $name } must be a whole number from 0 to { $most }.
handling-frames =
    { $frames ->
        [one] { $about } It is now { $frames } frame.
       *[other] { $about } It is now { $frames } frames.
    }
handling-player = Handling of
handling-player-about = Each player has their own. Classic and Arcade keep their original timing.
handling-no-releases = This terminal reports no key releases, so its own key repeat stands in for DAS, ARR, soft drop speed, DAS cut, carry guard and recharge.
handling-stop = Back to the list
handling-trying = Play with your own controls.
handling-try = Try it
handling-typing = A number can be typed, as 123.3 ms or as 7.5f.
handling-title = Handling

## app/screen/settings/keys

keys-many-moved = { $count } other keys moved to make room.
keys-press = press a key
keys-add = Add a key
keys-hint-rebind = rebind
keys-hint-default = default
keys-own-layout = own
keys-player = Keys of
keys-layout = Layout
keys-no-releases = This terminal cannot report Shift, Ctrl, Alt or Caps Lock, and does not tell the number pad from the other keys.
keys-cancel = Cancel
keys-cancel-by-escape = Cancel (Esc)
keys-title = Keys

## app/screen/settings/preferences

settings-look = Look
settings-figures = Figures
settings-sound = Sound
settings-touch = Touch
settings-retry = Retry

## app/screen/settings/setting

setting-theme = Theme
setting-theme-about = Dark, light, high contrast, and two for colour blindness.
setting-patterns = Patterns
setting-patterns-about = Every cell shows its piece's letter, so that nothing depends on colour.
setting-ghost = Ghost
setting-ghost-about = How strongly the place where a piece would land is shown.
setting-still = Reduced motion
setting-still-about = Switches off every effect, and the shake.
setting-effects = Effects
setting-effects-about = Flashes, trails, sparks and confetti.
setting-shake = Shake
setting-shake-about = How far the well dips and leans.
setting-skin = Skin
setting-skin-about = How a cell is drawn. On auto, each mode chooses.
setting-style = Style
setting-style-about = Blocks, or each piece's own character. On auto, each mode chooses.
setting-cell-size = Cell size
setting-cell-size-about = Fit makes the well as large as there is room for.
setting-key-list = List the controls
setting-key-list-about = Beside a game. On auto, for your first five games and in a pause.
setting-sounds = Effects
setting-sounds-about = Moves, locks, clears and menus.
setting-music = Music
setting-music-about = It plays during a game.
setting-mute = Mute
setting-mute-about = Silences both. A pause offers it too.
setting-notes = Piece notes
setting-notes-about = As each piece appears, a note says which comes next.
setting-tune = Tune
setting-tune-about = On auto, each mode chooses.
setting-touch = Buttons or swipes
setting-touch-about = Drag to move a piece, tap to turn it, flick down to drop it, and up to hold it.
setting-button-size = Button size
setting-button-size-about = Smaller buttons leave more room for the well.
setting-arrows = Arrows
setting-arrows-about = The side that moves a piece. The other turns and drops it.
setting-swipes = Swipe sensitivity
setting-swipes-about = With more, a shorter drag moves a piece by one column.
setting-countdown = Countdown
setting-countdown-about = It comes before each game and round. With it off, a retry starts at once.
setting-confirm = Confirm restart
setting-confirm-about = After ten seconds of play, restarting takes a second press. On auto, a game against the clock restarts on the first.
setting-auto = auto
setting-theme-midnight = midnight
setting-theme-daylight = daylight
setting-theme-contrast = high contrast
setting-theme-red-green = no red with green
setting-theme-blue-yellow = no blue with yellow
setting-skin-joined = joined
setting-skin-flat = flat
setting-skin-bevelled = bevelled
setting-style-graphic = blocks
setting-style-text = text
setting-size-fit = fit
setting-size-small = small
setting-size-medium = medium
setting-size-large = large
setting-tune-calm = calm
setting-tune-driving = driving
setting-tune-duel = duel
setting-tune-8-bit = 8-bit
setting-touch-both = both
setting-touch-buttons = buttons
setting-touch-swipes = swipes
setting-arrows-right = right
setting-arrows-left = left
setting-countdown-from = from { $number }
setting-figure-never = never
setting-figure-solo = playing alone
setting-figure-versus = in versus
setting-figure-always = always
setting-percent = { $percent }%
setting-time-about = The time played. The time left against a limit is always shown.
setting-pace-about = How far you are ahead of your best game, or behind it.
setting-pps-about = Pieces a second.
setting-kpp-about = Keys a piece.
setting-finesse-about = The share of pieces placed with the fewest keys.
setting-apm-about = Rows of attack a minute, before any are cancelled.
setting-app-about = Rows of attack a piece.
setting-vs-about = Attack and garbage rows cleared, in each 100 seconds.

## app/screen/settings/tab

settings-keys-about = Choose a layout or rebind any key, for each player.
settings-gamepad-about = Bind the buttons of the gamepad that was last used.
settings-touch-about = Buttons or swipes, their size, and which thumb moves.
settings-handling-about = How fast a held move repeats, and guards against misdrops.
settings-figures-about = Which show in play: PPS, APM, finesse, pace and more.
settings-muted = muted
settings-sound-about = Effects, music, and a note for each coming piece.
settings-retry-about = The countdown, and whether a restart asks first.
settings-export-about = Write your settings, modes, records, replays and saved games to one file.
settings-import-about = Add an export to what is here, or open a replay, a mode or TETR.IO's settings.
settings-moving = Backup
settings-moving-about = All of your data in one file, to keep or to take elsewhere.
settings-not-saving = Changes are not being saved just now.
settings-locked-file = Changes are not saved to { $file }
settings-locked = Changes are not saved in this browser.
settings-saved-file = Changes are saved at once to { $file }
settings-saved = Changes are saved at once, in this browser.
settings-look-about = Themes, skins, patterns, the ghost, effects and shake.
settings-data-about = See what takes room, and delete what you no longer want.

## app/screen/settings/transfer

transfer-done = Done
export-gathering =
    { $total ->
        [one] Gathering { $done } of { $total } file
       *[other] Gathering { $done } of { $total } files
    }
export-writing = Writing the file
export-title = Export
export-path = Give a folder or a file to export to instead, such as on another disk.
import-path = Give the path of an export, a replay, a mode file or TETR.IO's settings. You can also drop the file on the game.
import-title = Import
import-storing =
    { $total ->
        [one] Storing { $done } of { $total } file
       *[other] Storing { $done } of { $total } files
    }
import-reading = Reading the file
import-promise = If this is cut short, nothing is changed.
tetrio-title = From TETR.IO

## app/screen/settings/usage

usage-delete = Delete: { $kind }
usage-records =
    { $count ->
        [one] { $count } record
       *[other] { $count } records
    }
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
usage-modes =
    { $count ->
        [one] { $count } own mode
       *[other] { $count } own modes
    }
usage-learning = Learning
usage-hint-delete = delete
usage-everything = Everything
usage-about = Choose a kind to delete it. To delete one game, choose it in Records or Continue; to delete one mode, in All modes.
usage-path = Records are in { $file }
usage-title = Your data
