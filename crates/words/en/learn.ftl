
## app/screen/task/mistakes

mistakes-puzzle = From your game, where the marked move was played. { $reason }

## app/screen/task

task-address = the address
task-unknown = there is no puzzle { $id }
