## The Learn tab

learn-start = Start
learn-continue = Continue
learn-editor-kept = Your drawing is kept
learn-course = The course
learn-next-lesson = Next lesson · { $chapter }, { $number } of { $count }
learn-course-done = Every lesson is done
learn-course-done-about = Go on with puzzles that suit your rating.
learn-daily-about = The same for everyone today
learn-daily-solved = Solved today
learn-daily = Daily puzzle
learn-chapter-done = Done
learn-drills-clean = { $percent }% clean lately
learn-drills-count = { $count } without end
learn-mistakes-none = None waiting
learn-mistakes-count = { $count } to try again
learn-rating = Rating { $rating }
learn-packs-solved = { $done } of { $count } solved
learn-packs-state =
    { $done ->
        [0] { $packs } packs
       *[other] { $done } solved
    }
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

## In a lesson or a puzzle

lesson-in-pack = { $pack } · { $number } of { $count }
lesson-of-rated = Puzzles for you
lesson-of-daily = Daily puzzle
lesson-of-drill = Drill · round { $round }
lesson-of-mistakes = Your mistakes · { $count } waiting
lesson-of-review = From the analysis
lesson-of-position = A position
lesson-pieces-left = Pieces left
lesson-clean = Clean
lesson-try = Try
lesson-so-far = So far
lesson-may-cover = May cover
lesson-rating = Rating
lesson-played = At first, crosses mark your move.
lesson-new-hole = That left a new hole.
lesson-too-many-holes = That covered too many cells.
lesson-played-and-stars = Crosses show what was played. Stars show a better one.
lesson-rated = Rated: a hint, an undo, a retry or leaving part-way is a loss.
lesson-goal = Goal: { $goal }
lesson-hint-retry = retry
lesson-hint-show-me = show me
game-hint-menu = menu
lesson-retry = Retry
lesson-again = Again
lesson-show-me = Show me
lesson-learn-more = Learn more
lesson-play-a-game = Play a game
lesson-next = Next
lesson-done = Done
game-give-up = Give up
lesson-skip = Skip
lesson-edit = Edit a copy
lesson-new-rating = Rating { $rating } ({ $change })
lesson-goal-missed = The goal was not reached.
lesson-hint-loses = Rated: a hint is a loss.
lesson-stopping-loses = Rated: to stop now is a loss.
lesson-chapter-done = That ends the chapter.
lesson-solved = SOLVED
lesson-not-yet = NOT YET
lesson-now-you = Now you.
lesson-elsewhere = That was not on the stars. Try it again.
lesson-hold-first = The stars are for the { $piece }, so hold first.
lesson-hold = Hold, and play the { $piece }.
lesson-no-hold = Play the { $piece } now, without hold.
lesson-strayed = You have left the stars. Go on, undo, or ask for a hint.
lesson-searching = Looking for a way…
lesson-no-way = There is no way to the goal from here. Undo, or retry.
lesson-gave-up = No way was found from here in time. Undo, or retry.
lesson-watch = Watch: { $control }
lesson-watch-hold = Watch: { $control } to hold
lesson-watch-turn = Watch: { $control } to turn
lesson-watch-drop = Watch: { $control } to drop
task-address = the address
task-unknown = there is no puzzle { $id }

## A game's goals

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

## A puzzle's goal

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
goal-more-holes =
    { $more ->
        [0] { $goal }, with no new hole
        [one] { $goal }, covering at most one more cell
       *[other] { $goal }, covering at most { $more } more cells
    }
goal-holes-until-won =
    { $number ->
        [1] { $goal }, with no hole before the winning piece
       *[other] { $goal }, with at most { $most } covered { $most ->
            [one] cell
           *[other] cells
        } before the winning piece
    }
goal-limit =
    { $kind ->
        [holes]
            { $number ->
                [1] { $goal }, with no hole
               *[other] { $goal }, with at most { $some }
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

## The coach and its review

reason-aside-slot = The gap under it is a T-slot.
reason-aside-gap = It leaves a gap too, but one that the next pieces deal with better.
reason-fatal-headline = Topped out
reason-near-top-headline = Too high in the middle
reason-risky-slot-headline = A risky set-up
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
reason-awkward-headline = Not the best fit
reason-awkward = It does no harm yet, but the pieces in the queue fit less well after it.
reason-fatal = It topped out, though another placement would have kept the game going.
reason-near-top = It built up the middle columns, where the next pieces need room to come in.
reason-risky-slot = It set up a T-spin, but the stack is too high to wait for the T. Get down first.
reason-missed-spin = It missed a T-spin. The slot was ready, and so was a T.
reason-spoiled-slot = It spoiled a T-slot in column { $column }, so no T can spin in there.
reason-covered-well = It covered the well in column { $column }. The rows beside it must wait until it is dug open.
reason-made-hole =
    { $cells ->
        [one] It made a hole in column { $column }. That row cannot clear until it is filled or dug out.
       *[other] It made a hole: it left { $cells } empty cells under a roof, at column { $column }.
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
coach-grade =
    { $grade ->
        [best] Best
        [good] Good
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
coach-accuracy = { $percent }%
coach-best = The best placement
coach-best-about = The coach found nothing better.
coach-sound = A sound placement
coach-sound-about = Others were about as good.
coach-opener = Part of an opener
coach-opener-about = It looks rough by itself, but the opener that it belongs to is sound.
coach-set-up = A set-up for a spin
coach-set-up-about = It made or kept a slot for a spin.
coach-perfect = On the way to a perfect clear
coach-perfect-about = The pieces that followed emptied the well.
coach-wait = A deliberate wait
coach-wait-about = It held a clear back, and the clear came soon after.
coach-skim = A skim
coach-skim-about = What it covered was open again soon after.
coach-for-taps = The advice is for { $taps } taps a second.
coach-for-das = The advice is for DAS, kept charged.
coach-players-piece = { $player }, piece { $number } at { $time }
coach-piece = Piece { $number } at { $time }
coach-piece-in-round = { $piece }, round { $round }
coach-column = column { $column }
coach-columns = columns { $first } to { $last }
coach-misdrop = Misdrop
coach-hole = Hole in column { $column }
coach-misdrop-reason = A misdrop, one column off. { $reason }
coach-in = in { $columns }
coach-spun-into = spun into { $columns }
coach-tucked-into = tucked into { $columns }
coach-placement = { $piece } { $columns }
coach-placement-held = hold for { $piece } { $columns }
coach-then = Then { $placements }.
coach-aim =
    { $style ->
        [quads] four rows at once
        [tidy] a clean stack
        [dig] a quick dig
       *[attack] spins, quads and chains
    }
coach-advice =
    { $how ->
        [drop] Better: drop the { $piece } into { $columns }.
        [turn] Better: lower the { $piece } and turn it into { $columns }.
        [turned-slide] Better: turn the { $piece }, lower it and slide it into { $columns }.
        [slide] Better: lower the { $piece } and slide it into { $columns }.
       *[spin] Better: spin the { $piece } into { $columns }.
    }
coach-advice-held =
    { $how ->
        [drop] Better: hold, then drop the { $piece } into { $columns }.
        [turn] Better: hold, then lower the { $piece } and turn it into { $columns }.
        [turned-slide] Better: hold, then turn the { $piece }, lower it and slide it into { $columns }.
        [slide] Better: hold, then lower the { $piece } and slide it into { $columns }.
       *[spin] Better: hold, then spin the { $piece } into { $columns }.
    }

## Habits and mistakes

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
habits-stacking = Stacking
habits-stacking-about = accuracy with no garbage
habits-spending = Attack
habits-spending-about = rows a piece
habits-digging = Digging
habits-digging-about = accuracy over garbage
habits-topping-out = Top-outs
habits-topping-out-about = came soon after a blunder
habits-thinking = Thinking
habits-to-go = The coach is going through your latest games: { $count } to go.
habits-drill = Drill: { $drill }
habits-seen = The coach saw it { $times } times, in { $some } of your last { $games } games.
habits-play = Play a game
habits-too-few =
    { $games ->
        [one] The coach needs three to see a habit, and has seen { $games } game. A Marathon, Sprint or Versus of 15 pieces or more counts.
       *[other] The coach needs three to see a habit, and has seen { $games } games. A Marathon, Sprint or Versus of 15 pieces or more counts.
    }
habits-play-first = Play a few games first
habits-none-about = No kind of mistake kept coming back in the last { $games } games that the coach reviewed.
habits-none = No bad habit
mistakes-none = No mistakes are waiting
mistakes-none-about = When the coach goes through your games, the moves that cost most are kept here to try again.
mistakes-ask-coach = Ask the coach about your habits
mistakes-try = try it again
mistakes-about = { $count } to try again, costliest first. The move that you played is marked.

## The editor

drawing-damaged = the editor's drawing cannot be read
editor-no-pieces = Give it some pieces first, such as TIO.
editor-one-queue = That needs one queue, such as TIO. A pattern is for the chance.
editor-no-room = The first piece has no room to come in.
editor-bad-pieces = In the pieces, { $cause }.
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
pack-deleted = The puzzle is deleted.
pack-renamed = The puzzle is renamed.
editor-saved = Saved under Puzzle packs, in { $pack }.
editor-cannot-open = The editor needs a well that is 10 wide and at least 20 high.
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
editor-the-field = The field
editor-name-too-long = A name can have up to { $most } characters.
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
editor-copy-fumen = Copy the position

## Packs and chapters

pieces-in-play = Piece
pieces-next = Next
pieces-held = Hold
pieces-spoken = { $label }: { $letters }.
pack-start-picking =
    { $purpose ->
        [rename] Rename one
       *[delete] Delete one
    }
pack-stop-picking =
    { $purpose ->
        [rename] Rename none
       *[delete] Delete none
    }
pack-pick =
    { $purpose ->
        [rename] Choose the puzzle to rename.
       *[delete] Choose the puzzle to delete.
    }
pack-purpose =
    { $purpose ->
        [rename] Rename
       *[delete] Delete
    }
pack-rename-title = Rename the puzzle
pack-rename-about = Your progress in it is kept.
pack-bags = { $percent }% of bags build it
pack-difficulty = Rated { $rating }
pack-solved = Solved
pack-edit = edit a copy
pack-page = Page
pack-delete-it = Delete it
pack-delete-question = Delete { $title }?
pack-delete-warning = This cannot be undone.
pack-keep-it = Keep it
pack-turn = page
pack-no-such-page = The pages go from 1 to { $last }.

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
