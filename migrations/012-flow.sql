-- Finished actions that can be played again with one change, and what a channel has of its own.

-- A channel that has its own time.
CREATE TABLE clocks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  channel_id TEXT NOT NULL,
  moment INTEGER NOT NULL,
  UNIQUE (campaign_id, channel_id)
) STRICT;

-- What the GM wants everyone in a channel to remember.
CREATE TABLE notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  channel_id TEXT NOT NULL,
  text TEXT NOT NULL,
  UNIQUE (campaign_id, channel_id)
) STRICT;

CREATE INDEX journal_by_channel ON journal (campaign_id, channel_id);

-- Whom the step named or rolled for.
ALTER TABLE undo_steps ADD COLUMN named TEXT NOT NULL DEFAULT '[]';

-- `id` is the entry that finished the action. Like an undo step, it holds row ids and is never exported.
CREATE TABLE revisions (
  id INTEGER PRIMARY KEY REFERENCES journal ON DELETE CASCADE,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  format INTEGER NOT NULL,
  moment INTEGER NOT NULL,
  member TEXT NOT NULL,
  task TEXT NOT NULL,
  tape TEXT NOT NULL,
  offer_id INTEGER,
  actor_id INTEGER,
  pins TEXT NOT NULL,
  named TEXT NOT NULL,
  seal TEXT NOT NULL,
  choices TEXT NOT NULL
) STRICT;
CREATE INDEX revisions_by_campaign ON revisions (campaign_id);

-- Each row that the action changed, as it was before: JSON, or NULL if the action made it.
CREATE TABLE revision_rows (
  step_id INTEGER NOT NULL REFERENCES revisions ON DELETE CASCADE,
  table_name TEXT NOT NULL,
  row_id INTEGER NOT NULL,
  earlier TEXT,
  PRIMARY KEY (step_id, table_name, row_id)
) STRICT, WITHOUT ROWID;
