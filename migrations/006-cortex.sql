-- Cortex Prime's assets and complications. One with no holder lies over its whole scene.

CREATE TABLE assets (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  name TEXT NOT NULL,
  size INTEGER NOT NULL,
  kind TEXT NOT NULL,
  lasts TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  holder_id INTEGER REFERENCES characters ON DELETE CASCADE,
  source TEXT,
  linked_id INTEGER REFERENCES characters ON DELETE CASCADE,
  work TEXT
) STRICT;
CREATE INDEX assets_by_campaign ON assets (campaign_id);
CREATE INDEX assets_by_holder ON assets (holder_id, campaign_id);
CREATE INDEX assets_by_link ON assets (linked_id, campaign_id);
