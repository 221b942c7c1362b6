-- A channel's combat, and each fighter's place in it.

CREATE TABLE combats (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  channel_id TEXT NOT NULL,
  turn INTEGER NOT NULL,
  pass INTEGER NOT NULL
) STRICT;
CREATE INDEX combats_by_channel ON combats (campaign_id, channel_id);

CREATE TABLE fighters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  combat_id INTEGER NOT NULL REFERENCES combats ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  dice INTEGER NOT NULL,
  rolled INTEGER NOT NULL,
  shift INTEGER NOT NULL,
  tiebreak TEXT NOT NULL,
  phase TEXT NOT NULL,
  edge TEXT,
  skips INTEGER NOT NULL,
  spent TEXT NOT NULL,
  defenses INTEGER NOT NULL,
  interrupt TEXT,
  last_attack TEXT NOT NULL,
  CHECK ((character_id IS NULL) <> (spirit_id IS NULL))
) STRICT;
CREATE INDEX fighters_by_campaign ON fighters (campaign_id);
CREATE INDEX fighters_by_combat ON fighters (combat_id, campaign_id);
CREATE INDEX fighters_by_character ON fighters (character_id, campaign_id);
CREATE INDEX fighters_by_spirit ON fighters (spirit_id, campaign_id);
