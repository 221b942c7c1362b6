-- What is known of free spirits, and by whom.

-- What one character has learnt on the way to a spirit's formula.
CREATE TABLE insights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  spirit_id INTEGER NOT NULL REFERENCES spirits ON DELETE CASCADE,
  character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  kind TEXT NOT NULL,
  UNIQUE (spirit_id, character_id, kind)
) STRICT;
CREATE INDEX insights_by_campaign ON insights (campaign_id);
CREATE INDEX insights_by_character ON insights (character_id);

-- The copies of a formula that exist now.
CREATE TABLE formulas (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  spirit_id INTEGER NOT NULL REFERENCES spirits ON DELETE CASCADE,
  holder_id INTEGER REFERENCES characters ON DELETE SET NULL,
  place TEXT NOT NULL
) STRICT;
CREATE INDEX formulas_by_campaign ON formulas (campaign_id);
CREATE INDEX formulas_by_spirit ON formulas (spirit_id, campaign_id);
CREATE INDEX formulas_by_holder ON formulas (holder_id);

-- Each time that a copy was made, moved or destroyed.
CREATE TABLE formula_ledger (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  spirit_id INTEGER NOT NULL REFERENCES spirits ON DELETE CASCADE,
  holder_id INTEGER REFERENCES characters ON DELETE SET NULL,
  place TEXT NOT NULL,
  deed TEXT NOT NULL,
  game_at INTEGER NOT NULL
) STRICT;
CREATE INDEX formula_ledger_by_campaign ON formula_ledger (campaign_id);
CREATE INDEX formula_ledger_by_spirit ON formula_ledger (spirit_id, campaign_id);
CREATE INDEX formula_ledger_by_holder ON formula_ledger (holder_id);

-- Spirits banished for good. The spirit's own row, which players can see, shows nothing of it.
CREATE TABLE exiles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  spirit_id INTEGER NOT NULL UNIQUE REFERENCES spirits ON DELETE CASCADE
) STRICT;
CREATE INDEX exiles_by_campaign ON exiles (campaign_id);
