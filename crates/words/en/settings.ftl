## The Settings tab, and its choices

settings-look = Look
settings-figures = Figures
settings-sound = Sound
settings-touch = Touch
settings-retry = Retry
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
settings-keys-about = Choose a layout or rebind any key, for each player.
settings-gamepad-about = Bind the buttons of the gamepad that was last used.
settings-touch-about = Buttons or swipes, their size, and which thumb moves.
settings-handling-about = How fast a held move repeats, and guards against misdrops.
settings-figures-about = Which show in play: PPS, APM, finesse, pace and more.
settings-muted = muted
settings-sound-about = Effects, music, and a note for each coming piece.
settings-retry-about = The countdown, and whether a restart asks first.
settings-export-about = Write your settings, modes, records, replays and saved games to one file.
settings-import-about = Add an export to what is here, or open a replay, a mode, or TETR.IO's replays or settings.
settings-moving = Backup
settings-moving-about = All of your data in one file, to keep or to take elsewhere. Import also takes TETR.IO's replays.
settings-not-saving = Changes are not being saved just now.
settings-locked-file = Changes are not saved to { $file }
settings-locked = Changes are not saved in this browser.
settings-saved-file = Changes are saved at once to { $file }
settings-saved = Changes are saved at once, in this browser.
settings-look-about = Themes, skins, patterns, the ghost, effects and shake.
settings-data-about = See what takes room, and delete what you no longer want.

## Binding keys and buttons

gamepad-press = press it
gamepad-asking = Press the button for { $command }. To leave it out, press one that you have used already.
gamepad-about = These are for every gamepad of the kind that was last used.
gamepad-bind = Bind them
gamepad-reset = Use the defaults
gamepad-title = Gamepad
keys-many-moved = { $count } other keys moved to make room.
keys-press = press a key
keys-add = Add a key
keys-hint-rebind = rebind
keys-hint-default = default
keys-own-layout =
    { $number ->
        [1] own
       *[other] own { $number }
    }
keys-player = Keys of
keys-layout = Layout
keys-no-releases = This terminal cannot report Shift, Ctrl, Alt or Caps Lock, and does not tell the number pad from the other keys.
keys-cancel = Cancel
keys-cancel-by-escape = Cancel (Esc)
keys-title = Keys

## Handling

handling-das = DAS
handling-arr = ARR
handling-sdf = Soft drop
handling-das-cut = DAS cut
handling-drop-guard = Drop guard
handling-carry-guard = Carry guard
handling-recharge = DAS recharge
handling-initial-turn = Initial rotation
handling-initial-hold = Initial hold
handling-sdf-floor = Soft drop floor
handling-must-be-within = { $key } must be from 0 to { $most } ms, not { $found }
handling-bad-time = { $name } must be from 0 to { $most } ms, such as 123.3.
handling-bad-factor = { $name } must be a whole number from 0 to { $most }.
handling-frames =
    { $frames ->
        [one] { $about } It is now { $frames } frame.
       *[other] { $about } It is now { $frames } frames.
    }
handling-player = Player
handling-player-about = Each player has their own. Classic and Arcade keep their original timing.
handling-no-releases = This terminal reports no key releases, so its own key repeat stands in for DAS, ARR, soft drop speed, DAS cut, carry guard and recharge.
handling-stop = Back to the list
handling-trying = Play with your own controls.
handling-try = Try it
data-may-be-erased-whole = This browser may erase the game's data if it runs short of room, or if you stay away. Export makes a copy. For ranked play, keep your recovery code too.
handling-typing = A number can be typed, as 123.3 ms or as 7.5f.
handling-title = Handling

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
tetrio-value = { $name } { $value }
tetrio-handling = Handling taken: { $list }.
tetrio-keys = Keys taken: { $list }.
tetrio-buttons = Gamepad buttons taken: { $list }.
tetrio-no-equal = No equal here: { $list }.
tetrio-not-read = Not read: { $list }.
tetrio-bound = { $command } ({ $keys })
data-and-more = { $list } and { $count } more

## Your data

files-deleted = Deleted.
files-mode-saved = Saved as { $mode }, under All modes.
delete-game = Delete the { $mode } game of { $day } ({ $outcome })?
delete-save = Discard this unfinished game?
delete-named-save = Discard this unfinished game of { $mode }, { $time } in?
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
usage-delete = Delete: { $kind }
usage-records =
    { $count ->
        [one] { $count } record
       *[other] { $count } records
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
