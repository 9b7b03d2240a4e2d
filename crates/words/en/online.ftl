## The Online tab

server-about-first = This needs a Fourfall server. Give its address, such as play.example.org or 192.168.1.20:4444. The game contacts only one that you choose.
server-example = play.example.org
join-title = Join a room
join-about = Paste the link, or type the code of five letters.
join-about-again = You tried { $code }. Paste the link, or type another code of five letters.
name-title = Your name
name-about = What others see, in up to { $most } characters. There are no accounts.
server-title = Server
server-about-chosen = Your rooms and rankings are on this server. Erase its address to choose none.
server-about = The address of a Fourfall server, such as play.example.org or 192.168.1.20:4444. The game contacts only one that you choose.
player-enter-code = Enter a recovery code
player-enter-code-about = Type or paste the code that your other device showed.
name-after-match = Your new name shows when this match is over.
online-server-named = Server: { $server }
online-server-none = Server: not chosen
boards-title = Leaderboards
history-title = Your history
player-title = Your player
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

## A room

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
online-not-sent = That was not sent, as the connection is lost.
online-new-player = You are a new player here. Your recovery code is under Online, Your player.
online-interrupted = The server was stopped, so the match has no result.
queue-called-off = The duel was called off before it began, as a player left. You are back in the queue.
lobby-leave-closes = Once more to leave, which closes the room for everyone.
lobby-leave-forfeits = Once more to leave the room, and give up the match.
lobby-leave-again = Once more to leave the room.
lobby-gone = The room that you were in has closed.
lobby-connecting = Connecting
lobby-place = Room { $code }, on { $server }
lobby-one-moment = One moment…
lobby-ranked-trouble = Ranked play
lobby-trouble = Not in the room
lobby-another-code = Try another code
lobby-go-back = Go back
lobby-try-again = Try again
lobby-hosts-own-mode = This mode is the host's own.
invite-local = Only this computer can reach it.
invite-network = Open to every device on your network.
invite-no-page = Open to your network. This build has no page for browsers.
invite-also-at = { $reach } Also at { $others }.
invite-next-address = Next address
invite-about = Friends can scan this, open the link, or type the code.
lobby-back-to-match = Back to the match
lobby-watch = Watch
lobby-cancel-ready = Cancel ready
lobby-get-ready = Ready
lobby-take-seat = Take a seat
invite-copy = Copy the link
invite-title = Invite
lobby-add-computer = Add a computer
lobby-to-chat-name = Go to the chat
lobby-to-chat =
    { $count ->
        [0] Chat
        [one] Chat: { $count } line
       *[other] Chat: { $count } lines
    }
lobby-chat-line = { $name }: { $text }
lobby-chat = Chat
lobby-chat-placeholder = Say something
lobby-hint-send = send
lobby-warm-up-about = Play by yourself. Once you are ready, you are called back for the match.
lobby-warm-up = Warm up
lobby-title = Room { $code }
lobby-leave = Leave
member-level = Level: { $name }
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
member-about = The host sets teams and handicaps.
member-muting = Muting hides their chat from you alone.
queue-unrated = You have left the queue. This opponent is a computer, and the game is unrated.
queue-waiting = Waiting
queue-others = Others waiting
queue-looking = Looking for an opponent
queue-range = Any rating from { $least } to { $most } will do, and that widens as you wait.
queue-computer = Play a computer, unrated
queue-found = An opponent has been found. Waiting for them to come…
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

## A match and its result

match-stopped = The match was stopped, and does not count.
match-called-off = The match does not count, as a player was not there to play it.
match-left-unplayed = { $name } left before the match was played, so it does not count.
match-unplayed = The match was never played, and does not count.
match-ranked = Ranked
match-hint-follow = watch another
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
match-link-lost = The connection is lost. Reconnecting…
match-server-stopping = The server is stopping, and may end this match early.
match-catching-up = Catching up…
match-watching = You are watching.
match-gave-up = { $name } gave up.
match-left = { $name } has left the match.
match-away-until = { $name } is disconnected. Their seat is held for { $seconds } s.
match-away = { $name } is disconnected. Their seat is held.
match-round-won = { $name } takes the round.
match-round-drawn = A draw.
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
        [one] Your rating is provisional, and not listed, for up to { $count } more duel.
       *[other] Your rating is provisional, and not listed, for up to { $count } more duels.
    }
result-places = You are { $day } today, { $week } this week, and { $ever } of all time.
result-entered = Verified and entered.
result-not-your-best = Verified, but not your best.
result-unsaved = The server could not save this result. It counts only if the server recovers it.
result-not-entered = This game earns no place on the leaderboard.

## Your player

player-not-in-export = An export holds no secrets, so your ranked player is not in it. Keep its recovery code too, which brings your rating to a new device.
player-unnamed-on = Your player on { $server }
player-named-on = { $name } on { $server }
player-numbered = { $player }, number { $number }
player-spare = { $player } (not in use)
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
forget-question = Delete your rating, entries and ranked games from { $server }?
forget-about = This cannot be undone. Your opponents keep their duels, without your name. Your records here are not touched.
forget-no = No, keep it
forget-yes = Yes, delete it
forget-done = The server has deleted your data.
recovery-about = Write it down, or keep it in a password manager. On another device, enter it under Online, Your player. Anyone who has it can play as you.
recovery-copy = Copy the code
recovery-hint-show = show the code
recovery-title = Recovery code
replace-key-done = The old code no longer works.
replace-key-question = Make a new recovery code for { $player }?
replace-key-about = Do this if a device is lost, or somebody else has your code or an old export. You keep your rating and games. The old code stops working, and your other devices will need the new one.
replace-key-no = No, leave it as it is
replace-key-yes = Yes, make a new code
replace-key-failed = A new code cannot be stored, so the old one stays.

## Rankings and lists

board-all-time = All time
board-week = This week
board-day = Today
board-unfinished = Did not finish
rating-provisional =
    { $duels ->
        [one] Your rating is provisional, and not listed, for up to { $duels } more duel.
       *[other] Your rating is provisional, and not listed, for up to { $duels } more duels.
    }
board-hint-watch = watch
board-none = Nobody has a place here yet.
history-none = You have played no ranked game here.
board-about-ratings = New players are listed after their provisional duels.
board-about-daily = You have one try a day, even if you leave it.
board-play = Play for a place
board-about = The server has checked every game. Choose one to watch or race it.
board-period = Period
queue-rating = Your rating
board-bad-replay = That cannot be watched: { $cause }.
list-next-page = Next page
list-first-page = First page
forget-title = Delete my data
list-refresh = Refresh
boards-ratings = The ratings of those who play duels.
rooms-none = No room is open to anyone just now. A host can open theirs.
board-own-name = { $name } (you)
history-won = Beat { $opponent }
history-lost = Lost to { $opponent }

## In a browser

page-insecure-server = a secure page cannot reach a plain server, so open its link in a tab of its own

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
refusal-bad-name = A name has 1 to { $most } characters that can be seen. Some emoji count as several.
refusal-bad-chat = A message has 1 to { $most } characters that can be seen. Some emoji count as several.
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
