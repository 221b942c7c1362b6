-- Where each campaign is played, what its log is about, how to undo, and which guilds have left.

-- `channel_id` is a category, channel, forum or thread, or '0' for everywhere else in the guild.
CREATE TABLE links (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  guild_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  UNIQUE (guild_id, channel_id)
) STRICT;
CREATE INDEX links_by_campaign ON links (campaign_id);

-- The characters and spirits that an entry concerns. Once one is gone, its name finds its entries.
CREATE TABLE mentions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  entry_id INTEGER NOT NULL REFERENCES journal ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE SET NULL,
  spirit_id INTEGER REFERENCES spirits ON DELETE SET NULL,
  name TEXT NOT NULL,
  hidden INTEGER NOT NULL
) STRICT;
CREATE INDEX mentions_by_entry ON mentions (entry_id);
CREATE INDEX mentions_by_campaign ON mentions (campaign_id);
CREATE INDEX mentions_by_character ON mentions (character_id) WHERE character_id IS NOT NULL;
CREATE INDEX mentions_by_spirit ON mentions (spirit_id) WHERE spirit_id IS NOT NULL;
CREATE INDEX mentions_by_name ON mentions (campaign_id, name)
  WHERE character_id IS NULL AND spirit_id IS NULL;

-- One use of /undo. It runs from the entry `id` to `last_id`, all of the action that `begun_id` began.
CREATE TABLE undo_steps (
  id INTEGER PRIMARY KEY REFERENCES journal ON DELETE CASCADE,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  begun_id INTEGER NOT NULL,
  last_id INTEGER NOT NULL,
  member_id TEXT NOT NULL,
  rolled INTEGER NOT NULL,
  format INTEGER NOT NULL
) STRICT;
CREATE INDEX undo_steps_by_campaign ON undo_steps (campaign_id);

-- Each row that a step touched, as it was before: JSON, or NULL if the step made it.
CREATE TABLE undo_rows (
  step_id INTEGER NOT NULL REFERENCES journal ON DELETE CASCADE,
  table_name TEXT NOT NULL,
  row_id INTEGER NOT NULL,
  earlier TEXT,
  PRIMARY KEY (step_id, table_name, row_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE departures (
  guild_id TEXT PRIMARY KEY,
  left_at INTEGER NOT NULL
) STRICT;
