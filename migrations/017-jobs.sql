-- A job remembers its request, so that a member whom a kill left waiting is answered at the next start.

ALTER TABLE jobs ADD COLUMN interaction_id TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN token TEXT;
ALTER TABLE jobs ADD COLUMN channel_id TEXT NOT NULL DEFAULT '0';
UPDATE jobs SET interaction_id = 'job ' || id;


-- A message that is on its way outlives its campaign, such as the one which says that it is deleted.
CREATE TABLE new_outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER REFERENCES campaigns ON DELETE CASCADE,
  guild_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  route TEXT NOT NULL,
  -- NULL for everyone, 'gm' for any GM, or a member's id.
  audience TEXT,
  interaction_id TEXT,
  token TEXT,
  nonce TEXT NOT NULL,
  content TEXT NOT NULL,
  author_id TEXT
) STRICT;
INSERT INTO new_outbox SELECT * FROM outbox;
DROP TABLE outbox;
ALTER TABLE new_outbox RENAME TO outbox;
CREATE INDEX outbox_held ON outbox (campaign_id, coalesce(audience, '#' || channel_id)) WHERE route = 'held';
