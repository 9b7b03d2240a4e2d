## Lists

list-more = { $list }, { $item }
