-- A hidden character or spirit that is `seen` can be named and faced, and keeps its numbers secret.

ALTER TABLE characters ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE spirits ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;

-- An SR5 air spirit's Body is now Force - 2. One that its shorter track would destroy keeps a box.
UPDATE spirits SET physical = min(physical, 7 + (max(1, force - 2) + 1) / 2)
  WHERE kind = 'spirit' AND type = 'air' AND state <> 'free' AND details ->> '$.free' IS NULL;
