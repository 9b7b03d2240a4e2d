## app/present/format

format-ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
format-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
format-kilobytes = { $count } kB
format-megabytes = { $count } MB
format-progress =
    { $total ->
        [one] { $done } of { $total } file ({ $percent }%)
       *[other] { $done } of { $total } files ({ $percent }%)
    }
