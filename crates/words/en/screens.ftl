## Lists

list-more = { $list }, { $item }

## app/screen/computer_level

computer-about-1 = Slow, and often slips
computer-about-2 = Unhurried
computer-about-3 = Stacks cleanly
computer-about-4 = Builds T-spins
computer-about-5 = Fast and fierce
computer-about-6 = Its very best
hint-play = play
computer-question = How well should the computer play?

## app/screen/frame

tab-play = Play
tab-learn = Learn
tab-online = Online
tab-records = Records
tab-settings = Settings
back = Back
hint-choose = choose
hint-change = change
hint-done = done
hint-select = select
hint-back = back

## ui/speech

speech-tab = { $name } tab
speech-chart = A chart: { $subject }

## app/screen/learn/tab

learn-course = The course
learn-next-lesson = Next lesson · { $chapter }, { $number } of { $count }
learn-course-done = Every lesson is done
learn-course-done-about = Go on with puzzles that suit your rating.
hint-continue = continue
learn-daily-about = The same for everyone today
learn-daily-solved = Solved today
learn-daily-run =
    { $days ->
        [one] { $days } day running
       *[other] { $days } days running
    }
learn-daily = Daily puzzle
learn-chapter-done = Done
count-of = { $done } of { $count }
learn-drills-clean = { $percent }% clean lately
learn-drills-count = { $count } without end
learn-mistakes-none = None waiting
learn-mistakes-count = { $count } to try again
learn-rating = Rating { $rating }
learn-packs-solved = { $done } of { $count } solved
learn-rated = Puzzles for you
learn-rated-about = Each is chosen to suit your rating.
learn-packs = Puzzle packs
learn-packs-about = By theme, with the easiest first.
learn-drills = Drills
learn-drills-about = Finesse, openers, spins and more, without end.
learn-mistakes = Your mistakes
learn-mistakes-about = Positions from your own games, to try again.
learn-habits = Your habits
learn-habits-state = Ask the coach
learn-habits-about = What the coach sees in your latest games.
learn-editor = Editor
learn-editor-state = Paint a position
learn-editor-about = Paint a position, and ask the solver.

## web/copying

page-copy-this = Copy this
page-copied = OK

## web/files

page-file-too-large = the file is larger than the limit of 1 GiB
page-file-unread = it could not be read

## fourfall/disk

disk-no-home = there is no home folder; set FOURFALL_HOME

## fourfall/disk/batch

disk-too-large = { $name } is larger than the limit of 1 GiB

## fourfall/disk/replace

disk-circle = its links lead round in a circle
disk-not-a-file = { $path } is not a file
disk-read-only = { $path } is read-only

## fourfall/transfer

disk-not-an-export = it exists and is not an export, so it was left alone

## web/socket

page-insecure-server = a secure page cannot reach a plain server, so open its link in a tab of its own

## web/storage

page-storage-file = { $name } in this browser

## web/storage/database

page-storage-newer = the browser's data is from a newer Fourfall
page-storage-blocked = the browser blocks storage
page-storage-unreadable = the browser cannot read it
page-storage-full = the browser's storage is full; Settings, Your data can make room
page-storage-refused = the browser refused it

## app/app/loading

loading-tab = Loading { $tab }…
loading-modes = Loading all modes…
loading-lesson = Loading the lesson…
loading-game = Loading the game…
loading-replay = Loading the replay…
loading-coach = Loading the coach…
loading-screen = Loading the screen…
