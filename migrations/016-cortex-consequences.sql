-- A complication that has gone past d12 takes its bearer out, and a summoned spirit is an asset
-- with a Services die.

ALTER TABLE assets ADD COLUMN takes_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assets ADD COLUMN services INTEGER;
