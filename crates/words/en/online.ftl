
## app/present/lobby

lobby-contest-versus = Versus
lobby-contest-race = Race
lobby-contest-shared = Shared well
lobby-you = you
lobby-host = host
lobby-muted = muted
lobby-computer = computer
lobby-team = team { $team }
lobby-attack = { $percent }% attack
lobby-speed = +{ $levels } speed
lobby-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
lobby-ping = { $ms } ms
lobby-away = Away, { $seconds } s
lobby-playing = Playing
lobby-ready = Ready
lobby-not-ready = Not ready
lobby-watching = Watching
lobby-too-small = This window is too small for the match. Make it { $columns } x { $rows } or more.
lobby-status-lost = The connection is lost. Reconnecting…
lobby-status-stopping = The server is stopping, and starts nothing new.
lobby-status-last-match = The server is stopping, and may end this match early.
lobby-status-playing = A match is under way.
lobby-status-players =
    { $count ->
        [one] Waiting for { $count } more player.
       *[other] Waiting for { $count } more players.
    }
lobby-status-one-team = Everyone is in one team.
lobby-status-without-you = Starting in { $seconds } s, without you.
lobby-status-without-others = Starting in { $seconds } s, without those not ready.
lobby-status-you = It starts when you are ready.
lobby-status-one = Waiting for { $name }.
lobby-status-everyone = It starts when everyone is ready.
name-given =
    { $manner ->
        [0] Brave
        [1] Bright
        [2] Calm
        [3] Clever
        [4] Eager
        [5] Gentle
        [6] Happy
        [7] Jolly
        [8] Keen
        [9] Lucky
        [10] Merry
        [11] Nimble
        [12] Quick
        [13] Quiet
        [14] Sunny
       *[15] Swift
    } { $animal ->
        [0] Badger
        [1] Crane
        [2] Falcon
        [3] Fox
        [4] Gecko
        [5] Hare
        [6] Heron
        [7] Koala
        [8] Lynx
        [9] Moose
        [10] Otter
        [11] Owl
        [12] Panda
        [13] Puffin
        [14] Seal
       *[15] Wren
    }

## app/app/online

online-title-found = A match was found
online-title-starting = Your match is starting
online-cannot-serve = Cannot open a room here: { $cause }.

## app/commands/online

online-not-sent = That was not sent, as the connection is lost.

## app/online/room

online-new-player = You are a new player here. Your recovery code is under Online, Your player.
online-interrupted = The server was stopped, so the match has no result.
queue-called-off = The duel was called off before it began, as a player left. You are back in the queue.

## app/present/player

player-not-in-export = An export holds no secrets, so your ranked player is not in it. Keep its recovery code too, which brings your rating to a new device.
player-unnamed-on = Your player on { $server }
player-named-on = { $name } on { $server }
player-numbered = { $player }, number { $number }
player-spare = { $player } (not in use)

## app/present/ranking

board-all-time = All time
board-week = This week
board-day = Today
board-unfinished = Unfinished
rating-provisional =
    { $duels ->
        [one] It is provisional, and not listed, for up to { $duels } more duel.
       *[other] It is provisional, and not listed, for up to { $duels } more duels.
    }

## app/screen/online/lists

board-hint-watch = watch
board-none = Nobody has a place here yet.
history-none = You have played no ranked game here.
board-about-ratings = New players are listed after their provisional duels.
board-about-daily = You have one try a day, even if you leave it.
board-play = Play for a place
board-about = The server has checked every game. Choose one to watch it.
board-period = Period
queue-rating = Your rating
board-bad-replay = That cannot be watched: { $cause }.
list-next-page = Next page
list-first-page = First page
forget-title = Delete my data
list-refresh = Refresh

## app/screen/online/lists/boards

boards-ratings = The ratings of those who play duels.

## app/screen/online/lists/tables

rooms-none = No room is open to anyone just now. A host can open theirs.
board-own-name = { $name } (you)
history-won = Beat { $opponent }
history-lost = Lost to { $opponent }

## app/screen/online/player

player-rating = Rating { $rating }
player-no-rating = No rating yet
player-about = { $server } knows you by a secret on this device. Keep your recovery code: it brings your rating to another device, or back if this one is lost.
player-undecided = Who is playing?
player-undecided-about = Choose whom this device plays as on { $server }. None is removed, and you can change at any time under Online, Your player.
player-unknown = The server does not know you
player-unknown-about = { $server } may have lost its database, or another device may have locked this one out. Your old player is kept here, and is used again if the server gets it back.
player-none = No player yet
player-none-about = You get one at your first ranked game on { $server }. If you have one on another device, enter its recovery code.
player-play-as-imported = Play as { $name } (imported)
player-play-as = Play as { $name }
player-show-code = Show my recovery code
replace-key-title = Lock out other devices
player-new = Play as a new player
player-chosen = You now play as { $name }.
player-unknown-code = This server does not know that code. It may be another server's, or an old one.

## app/screen/online/player/forget

forget-question = Delete your rating, entries and ranked games from { $server }?
forget-about = This cannot be undone. Your opponents keep their duels, without your name. Your records here are not touched.
forget-no = No, keep it
forget-yes = Yes, delete it
forget-done = The server has deleted your data.

## app/screen/online/player/recovery_code

recovery-about = Write it down, or keep it in a password manager. On another device, enter it under Online, Your player. Anyone who has it can play as you.
recovery-copy = Copy the code
recovery-hint-show = show the code
recovery-title = Recovery code

## app/screen/online/player/replace_key

replace-key-done = The old code no longer works.
replace-key-question = Make a new recovery code for { $player }?
replace-key-about = Do this if a device is lost, or somebody else has your code or an old export. You keep your rating and games. The old code stops working, and your other devices will need the new one.
replace-key-no = No, leave it as it is
replace-key-yes = Yes, make a new code
replace-key-failed = A new code cannot be stored, so the old one stays.

## app/screen/online/prompts

server-about-first = This needs a Fourfall server. Give its address, such as play.example.org or 192.168.1.20:4444. The game contacts only one that you choose.
online-code-needs-server = A code alone needs a server. Give the whole link, or choose a server first.
server-example = play.example.org
join-title = Join a room
join-about = Paste the link, or type the code of five letters.
name-title = Your name
name-about = What others see, in up to { $most } characters. There are no accounts.
server-title = Server
server-about-chosen = Your rooms and rankings are on this server. Erase its address to choose none.
server-about = The address of a Fourfall server, such as play.example.org or 192.168.1.20:4444. The game contacts only one that you choose.
player-enter-code = Enter a recovery code
player-enter-code-about = Type or paste the code that your other device showed.
name-after-match = Your new name shows when this match is over.

## app/screen/online/room

lobby-leave-closes = Once more to leave, which closes the room for everyone.
lobby-leave-forfeits = Once more to leave the room, and give up the match.
lobby-leave-again = Once more to leave the room.
lobby-gone = The room that you were in has closed.

## app/screen/online/room/absence

lobby-connecting = Connecting
lobby-place = Room { $code }, on { $server }
lobby-one-moment = One moment…
lobby-ranked-trouble = Ranked play
lobby-trouble = Not in the room
lobby-another-code = Try another code
lobby-go-back = Go back
lobby-try-again = Try again

## app/screen/online/room/games

lobby-hosts-own-mode = This mode is the host's own.

## app/screen/online/room/invitation

invite-local = Only this computer can reach it.
invite-network = Open to every device on your network.
invite-no-page = Open to your network. This build has no page for browsers.
invite-also-at = { $reach } Also at { $others }.
invite-next-address = Next address
invite-about = Friends can scan this, open the link, or type the code.

## app/screen/online/room/lobby

lobby-back-to-match = Back to the match
lobby-watch = Watch
lobby-cancel-ready = Cancel ready
lobby-get-ready = Ready
lobby-take-seat = Take a seat
invite-copy = Copy the link
invite-title = Invite
lobby-add-computer = Add a computer
lobby-chat-line = { $name }: { $text }
lobby-chat = Chat
lobby-chat-placeholder = Say something
lobby-hint-send = send
lobby-warm-up-about = Play by yourself. Once you are ready, you are called back for the match.
lobby-warm-up = Warm up
lobby-title = Room { $code }
lobby-leave = Leave

## app/screen/online/room/member

member-level = Level
member-no-team = None
member-percent = { $percent }%
member-team = Team
member-attack = Attack
member-speed = Extra speed
member-muted = Muted
member-heard = Shown
member-chat = Their chat
member-rename = Change your name
member-remove = Remove from the room
member-about = The host sets teams and handicaps. Muting hides their chat from you alone.

## app/screen/online/room/queue

queue-unrated = You have left the queue. This opponent is a computer, and the game is unrated.
queue-waiting = Waiting
queue-others = Others waiting
queue-looking = Looking for an opponent
queue-range = Any rating from { $least } to { $most } will do, and that widens as you wait.
queue-computer = Play a computer, unrated
queue-found = An opponent has been found. Waiting for them to come…

## app/screen/online/room/settings

lobby-access-invited = Friends
lobby-access-locked = Nobody new
lobby-access-public = Anyone
lobby-rounds = First to
lobby-role-play = Play
lobby-role-watch = Watch
lobby-party = Players on this device
lobby-game = Game
lobby-options = Options
lobby-access = Open to
lobby-role = You will

## app/screen/online/tab

online-server-named = Server: { $server }
online-server-none = Choose a server
boards-title = Leaderboards
history-title = Your history
player-title = Your player

## app/screen/online/tab/panels

online-needs-server = Choose a server to see these.
online-asking = Asking the server…
online-not-offered = This server does not offer these.
online-no-answer = { $server } has not answered.
online-change-today = { $change } today
online-duel-about = A League match against someone of your own strength, which gives you a rating.
online-duels = Rated duels
queue-title = Find a duel
online-rejoin = Back to { $code }
online-open-room = Open a room
online-host = Host on this network
online-hint-join = join
online-friends = With friends
online-type-code = Or type a code, or paste a link
rooms-title = Public rooms
online-no-sprint = Nobody has set a time today. The first is yours to take.
online-board = Today's Sprint
