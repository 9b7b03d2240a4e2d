-- One row: the id that players know this database by, at whichever address they reach it.
CREATE TABLE community (id TEXT PRIMARY KEY);
