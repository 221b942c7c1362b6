-- A fighter who leaves keeps their row, so that coming back in the same turn gives them nothing new.

ALTER TABLE fighters ADD COLUMN left_in_turn INTEGER;
ALTER TABLE fighters ADD COLUMN earlier_totals TEXT NOT NULL DEFAULT '{}';
