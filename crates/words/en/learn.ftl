
## app/screen/task/mistakes

mistakes-puzzle = From your game. { $reason }

## app/screen/task

task-address = the address
task-unknown = there is no puzzle { $id }

## app/present/goals

count-pieces-left = Pieces left
count-lives = Lives
ending-other-clear = Wrong clear: only { $clears } are allowed.
ending-out-of-time = The time limit of { $time } ran out.
ending-resigned = The game was given up.
ending-out-of-pieces = The pieces ran out.
ending-goal = You reached the goal.
ending-time-up = Time is up.
ending-block-out = The stack was in the way of a new piece.
ending-lock-out = A piece landed above the well.
ending-top-row = A piece landed in the top row.
ending-pushed-out = Garbage rose, and had no room left.
# $kind is what the rules count, such as lines or spin-doubles.
count-heading =
    { $kind ->
        [lines] Lines
        [level] Level
        [garbage] Dug
        [risen] Rows risen
        [score] Score
        [pieces] Pieces
        [attack] Attack
        [singles] Singles
        [doubles] Doubles
        [triples] Triples
        [quads] Quads
        [spins] Spins
        [minis] Minis
        [spin-singles] Spin singles
        [spin-doubles] Spin doubles
        [spin-triples] Spin triples
        [perfects] Perfects
        [combo] Best combo
        [back-to-back] Best B2B
        [height] Height
        [since-perfect] Pieces
        [combo-breaks] Breaks
        [faults] Faults
       *[holes] Holes
    }
count-spin = spin
count-spin-of = { $pieces }-spin
count-spin-or = { $pieces }- or { $piece }
# $spin is count-spin or count-spin-of.
count-amount =
    { $kind ->
        [lines]
            { $number ->
                [one] { $number } cleared row
               *[other] { $number } cleared rows
            }
        [level]
            { $number ->
                [one] { $number } level
               *[other] { $number } levels
            }
        [garbage]
            { $number ->
                [one] { $number } cleared garbage row
               *[other] { $number } cleared garbage rows
            }
        [risen]
            { $number ->
                [one] { $number } risen row
               *[other] { $number } risen rows
            }
        [score]
            { $number ->
                [one] { $number } point
               *[other] { $number } points
            }
        [pieces]
            { $number ->
                [one] { $number } piece
               *[other] { $number } pieces
            }
        [attack]
            { $number ->
                [one] { $number } attack row
               *[other] { $number } attack rows
            }
        [singles]
            { $number ->
                [one] { $number } single
               *[other] { $number } singles
            }
        [doubles]
            { $number ->
                [one] { $number } double
               *[other] { $number } doubles
            }
        [triples]
            { $number ->
                [one] { $number } triple
               *[other] { $number } triples
            }
        [quads]
            { $number ->
                [one] { $number } quad
               *[other] { $number } quads
            }
        [spins]
            { $number ->
                [one] { $number } { $spin }
               *[other] { $number } { $spin }s
            }
        [minis]
            { $number ->
                [one] { $number } mini { $spin }
               *[other] { $number } mini { $spin }s
            }
        [spin-singles]
            { $number ->
                [one] { $number } { $spin } single
               *[other] { $number } { $spin } singles
            }
        [spin-doubles]
            { $number ->
                [one] { $number } { $spin } double
               *[other] { $number } { $spin } doubles
            }
        [spin-triples]
            { $number ->
                [one] { $number } { $spin } triple
               *[other] { $number } { $spin } triples
            }
        [perfects]
            { $number ->
                [one] { $number } perfect clear
               *[other] { $number } perfect clears
            }
        [combo] { $number } clears in a row
        [back-to-back] { $number } hard clears in a row
        [height]
            { $number ->
                [one] { $number } row
               *[other] { $number } rows
            }
        [since-perfect]
            { $number ->
                [one] { $number } piece
               *[other] { $number } pieces
            }
        [combo-breaks]
            { $number ->
                [one] { $number } combo
               *[other] { $number } combos
            }
        [faults]
            { $number ->
                [one] { $number } finesse fault
               *[other] { $number } finesse faults
            }
       *[holes]
            { $number ->
                [one] { $number } covered cell
               *[other] { $number } covered cells
            }
    }
# $piece is the letter that $spin starts with, if the goal names one.
count-single =
    { $kind ->
        [lines] a cleared row
        [level] a level
        [garbage] a cleared garbage row
        [risen] a risen row
        [score] a point
        [pieces] a piece
        [attack] an attack row
        [singles] a single
        [doubles] a double
        [triples] a triple
        [quads] a quad
        [spins]
            { $piece ->
                [I] an { $spin }
                [O] an { $spin }
                [L] an { $spin }
                [S] an { $spin }
               *[other] a { $spin }
            }
        [minis] a mini { $spin }
        [spin-singles]
            { $piece ->
                [I] an { $spin } single
                [O] an { $spin } single
                [L] an { $spin } single
                [S] an { $spin } single
               *[other] a { $spin } single
            }
        [spin-doubles]
            { $piece ->
                [I] an { $spin } double
                [O] an { $spin } double
                [L] an { $spin } double
                [S] an { $spin } double
               *[other] a { $spin } double
            }
        [spin-triples]
            { $piece ->
                [I] an { $spin } triple
                [O] an { $spin } triple
                [L] an { $spin } triple
                [S] an { $spin } triple
               *[other] a { $spin } triple
            }
        [perfects] a perfect clear
        [height] a row
        [since-perfect] a piece
        [combo-breaks] a combo
        [faults] a finesse fault
       *[holes] a covered cell
    }
count-clears =
    { $kind ->
        [singles] singles
        [doubles] doubles
        [triples] triples
        [quads] quads
        [spins] spins
        [minis] mini spins
        [spin-singles] spin singles
        [spin-doubles] spin doubles
        [spin-triples] spin triples
        [perfects] perfect clears
       *[other] clears
    }
count-clears-and = { $clears } and { $more }
# $amount is count-amount.
ending-limit =
    { $kind ->
        [since-perfect] No perfect clear came in { $amount }.
        [combo-breaks]
            { $number ->
                [1] The combo broke.
               *[other] { $amount } broke.
            }
        [height] The stack reached the limit of { $amount }.
        [holes]
            { $number ->
                [1] That left a hole.
               *[other] The limit of { $amount } was reached.
            }
        [faults]
            { $number ->
                [1] That took more keys than it needed.
               *[other] The limit of { $amount } was reached.
            }
        [level] The level reached the limit of { $number }.
       *[other] The limit of { $amount } was reached.
    }

## app/present/puzzle_goal

# In all of these, $goal is the goal so far, and $some is count-single or count-amount.
goal-whole = { CAPITAL($goal) }
goal-target =
    { $kind ->
        [lines]
            { $number ->
                [1] clear a row
               *[other] clear { $number } rows
            }
        [garbage]
            { $number ->
                [1] clear a grey row
               *[other] clear { $number } grey rows
            }
        [pieces]
            { $number ->
                [1] place a piece
               *[other] place { $number } pieces
            }
        [attack]
            { $number ->
                [1] send a row
               *[other] send { $number } rows
            }
        [level] reach level { $number }
        [combo] clear { $number } times in a row
        [height]
            { $number ->
                [one] at most { $number } row high
               *[other] at most { $number } rows high
            }
       *[other] { $some }
    }
goal-and =
    { $kind ->
        [height] { $goal }, { $target }
       *[other] { $goal } and { $target }
    }
goal-or = { $goal } or { $target }
goal-on-the-stars = { $goal } on the stars
goal-or-last = { $goal } or last { $time }
goal-no-other-clear = { $goal }, with no other clear
goal-within-time = { $goal }, within { $time }
goal-holes-until-won =
    { $number ->
        [1] { $goal }, with no hole before the winning piece
       *[other] { $goal }, under the limit of { $number } covered cells before the winning piece
    }
goal-limit =
    { $kind ->
        [holes]
            { $number ->
                [1] { $goal }, with no hole
               *[other] { $goal }, under the limit of { $some }
            }
        [pieces]
            { $number ->
                [1] { $goal } with one piece
               *[other] { $goal } within { $some }
            }
        [faults]
            { $number ->
                [1] { $goal }, with no wasted key
               *[other] { $goal }, before { $some }
            }
        [combo-breaks]
            { $number ->
                [1] { $goal }, with no break
               *[other] { $goal }, before { $some } break
            }
        [risen]
            { $number ->
                [1] { $goal }, before garbage rises
               *[other] { $goal }, before { $some }
            }
        [level] { $goal }, before level { $number }
        [height]
            { $number ->
                [one] { $goal }, before the stack is { $number } row high
               *[other] { $goal }, before the stack is { $number } rows high
            }
        [since-perfect] { $goal }, before { $some } with no perfect clear
       *[other] { $goal }, before { $some }
    }

## app/present/coach

coach-not-in-the-dark = The coach does not review games in the dark: it would judge by cells that you could not see.
coach-not-these-rules = The coach does not review this mode. It knows only pieces of four cells, in a well 10 wide and 20 to 22 high with one player in it.
coach-found-none =
    { $pieces ->
        [one] The coach looked at { $pieces } piece, aiming for { $aim }, and none was much worse than its own choice.
       *[other] The coach looked at { $pieces } pieces, aiming for { $aim }, and none was much worse than its own choice.
    }
coach-found-some =
    { $pieces ->
        [one] The coach looked at { $pieces } piece, aiming for { $aim }. These cost most.
       *[other] The coach looked at { $pieces } pieces, aiming for { $aim }. These cost most.
    }
coach-players-piece = P{ $player }, piece { $number } at { $time }
coach-piece = Piece { $number } at { $time }
coach-piece-in-round = { $piece }, round { $round }
coach-column = column { $column }
coach-columns = columns { $first } to { $last }
coach-misdrop = Misdrop
coach-hole = Hole in column { $column }
coach-misdrop-reason = A misdrop, one column off. { $reason }
coach-placement = { $piece } in { $columns }
coach-then = Then { $placements }.
coach-aim =
    { $style ->
        [quads] clearing four rows at once
        [tidy] a clean stack
        [dig] digging down
       *[attack] spins, quads and chains
    }
coach-advice =
    { $how ->
        [drop] Better: drop the { $piece } into { $columns }.
        [turn] Better: lower the { $piece } and turn it into { $columns }.
        [slide] Better: lower the { $piece } and slide it into { $columns }.
       *[spin] Better: spin the { $piece } into { $columns }.
    }
coach-advice-held =
    { $how ->
        [drop] Better: hold, then drop the { $piece } into { $columns }.
        [turn] Better: hold, then lower the { $piece } and turn it into { $columns }.
        [slide] Better: hold, then lower the { $piece } and slide it into { $columns }.
       *[spin] Better: hold, then spin the { $piece } into { $columns }.
    }

## store/drawing

drawing-damaged = the editor's drawing cannot be read

## app/screen/learn/editor/draft

editor-no-pieces = Give it some pieces first, such as TIO.
editor-one-queue = That needs one queue, such as TIO. A pattern is for the chance.
editor-no-room = The first piece has no room to come in.
editor-bad-pieces = Pieces: { $cause }.
# $cause is a clause from the reader of fumens or of rules.
editor-because = { CAPITAL($cause) }.
editor-goal-name =
    { $kind ->
        [perfects] perfect clear
        [spin-doubles] T-spin double
        [spin-triples] T-spin triple
        [spin-singles] T-spin single
        [quads] quad
        [lines] rows
        [garbage] grey rows
        [attack] attack
        [combo] combo
       *[other] as below
    }
editor-chance-found =
    { $terms ->
        [rows]
            { $rows ->
                [one] A perfect clear for { $solved } of { $count } queues: { $percent }%, in { $rows } row
               *[other] A perfect clear for { $solved } of { $count } queues: { $percent }%, in { $rows } rows
            }
        [most] A perfect clear for { $solved } of { $count } queues: { $percent }%, in up to { $rows } rows
       *[any] A perfect clear for { $solved } of { $count } queues: { $percent }%
    }{ $turns ->
        [plain] , with no half turns.
       *[own] .
    }

## app/commands/learn

pack-deleted = The puzzle is deleted.
editor-saved = Saved under Puzzle packs, in { $pack }.

## app/present/habit

habit-misdrops = Misdrops
habit-holes = Making holes
habit-burying = Burying holes
habit-spins = Missing T-spins
habit-perfects = Missing perfect clears
habit-misdrops-about = Pieces land one column from where they belong. The same keys for each place make that rare.
habit-holes-about = Pieces cover empty cells when there was a clean place for them.
habit-burying-about = Pieces pile up over the holes that you need to reach.
habit-spins-about = Slots are left unused, or built over.
habit-perfects-about = The next few pieces could have emptied the well.

## app/present/learn

pieces-in-play = Piece
pieces-next = Next
pieces-held = Hold
pieces-spoken = { $label }: { $letters }.

## app/screen/learn/drills

drills-guide-shape = The whole shape is shown.
drills-guide-piece = One piece is shown at a time.
drills-guide-none = You build it from memory.
drills-openers-known = { $known } of { $count } known by heart
drills-untried = Not tried yet
drills-rounds-and-pace =
    { $rounds ->
        [one] { $rounds } round · { $seconds } s a piece
       *[other] { $rounds } rounds · { $seconds } s a piece
    }
drills-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }

## app/screen/learn/editor

editor-cannot-open = The editor needs a well that is 10 wide and at least 20 high.

## app/screen/learn/editor/answer

editor-chance-too-high = The chance is counted for a stack of up to { $rows } rows.
editor-chance-other-pieces = The chance is counted only for the seven usual pieces.
editor-searching = Searching… Any change stops it.
editor-solved =
    { $pieces ->
        [one] It can be done with { $pieces } piece.
       *[other] It can be done with { $pieces } pieces.
    }
editor-unsolvable = It cannot be done with those pieces.
editor-counting = Counting: { $done } of { $count }…

## app/screen/learn/editor/opening

editor-the-field = The field
editor-name-too-long = A name can have up to { $most } characters.

## app/screen/learn/editor/show

editor-watch = Watch
editor-solve = Solve
editor-undo = Undo
editor-save = Save
editor-save-name = Save as a puzzle
editor-hint-switch = well or tools
editor-hint-brush = colour
editor-your-drawing = Your drawing
editor-the-copy = The copy
editor-replace-question = Replace your drawing?
editor-replace-about = The editor holds one drawing at a time.
editor-keep-mine = Keep mine
editor-replace = Replace it
editor-well = The well
editor-hint-move = move
editor-hint-paint = paint
editor-brush-rubber = Rub out
editor-brush-grey = Paint grey
editor-brush = Paint { $piece }
editor-rated = The original is rated. To solve, play, save or share this copy is to lose it.
editor-how = Paint cells in the well. Painting over the same colour rubs out.
editor-hold-off = off
editor-hold-empty = empty
editor-pieces = Pieces
editor-pieces-example = TIO, or T,*p4
editor-hold = Hold
editor-goal = Goal
editor-amount = How many
editor-name = Name
editor-name-example = Optional
editor-fumen = Fumen
editor-fumen-example = Paste a code
editor-rows = Rows in view
editor-rows-any = any
editor-rows-to-clear = Rows to clear
editor-whole-goal = Goal: { $goal }.
editor-copy-link = Copy a link
editor-try = Try it as a puzzle
editor-play = Play from here
editor-chance = Perfect-clear chance
editor-mirror = Mirror
editor-clear = Clear the well
editor-copy-fumen = Copy a fumen

## app/screen/learn/habits

habits-thinking = Thinking
habits-to-go = The coach is going through your latest games: { $count } to go.
habits-drill = Drill: { $drill }
habits-seen = The coach saw it { $times } times, in { $some } of your last { $games } games.
habits-play = Play a game
habits-too-few =
    { $games ->
        [one] The coach needs three to see a habit, and has seen { $games } game. Marathon, Sprint and Versus all count.
       *[other] The coach needs three to see a habit, and has seen { $games } games. Marathon, Sprint and Versus all count.
    }
habits-play-first = Play a few games first
habits-none-about = No kind of mistake kept coming back in the last { $games } games that the coach reviewed.
habits-none = No bad habit

## app/screen/learn/mistakes

mistakes-none = No mistakes are waiting
mistakes-none-about = When the coach goes through your games, the moves that cost most are kept here to try again.
mistakes-ask-coach = Ask the coach about your habits
mistakes-try = try it again
mistakes-about = { $count } to try again, costliest first. The move that you played is marked.

## app/screen/learn/pack

pack-hint-delete = delete
pack-stop-deleting = Delete none
pack-start-deleting = Delete one
pack-pick-to-delete = Choose the puzzle to delete.
pack-bags = { $percent }% of bags build it
pack-difficulty = Rated { $rating }
pack-solved = Solved
pack-delete = Delete
pack-edit = edit a copy
pack-page = Page
pack-delete-it = Delete it
pack-delete-question = Delete { $title }?
pack-delete-warning = This cannot be undone.
pack-keep-it = Keep it
pack-turn = page
pack-no-such-page = The pages go from 1 to { $last }.

## app/screen/learn/review

review-worst-first = worst first
review-number = #{ $number }
review-hint-try = try it
review-mistake = Mistake
review-title = Review
review-try = Try it from here
review-copy = Copy a fumen
review-played = Played
review-better = Better
review-leave = Go back
review-none = No review
review-thinking = Thinking: { $percent }%
review-thinking-about = The coach is going through your pieces, knowing only what you could see.
review-well-played = Well played
review-no-puzzle = This position cannot be played as a puzzle.

## app/screen/learn/tab

learn-start = Start
learn-continue = Continue
learn-editor-kept = Your drawing is kept
