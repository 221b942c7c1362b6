-- A disrupted spirit is kept from the world until this moment.
ALTER TABLE spirits ADD COLUMN disrupted_until INTEGER;

-- `background` is the count that a site has when no Shockwave lingers. Each point above it is a timer.
CREATE TABLE sites (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  name TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  channel_id TEXT NOT NULL,
  background INTEGER NOT NULL CHECK (background >= 0)
) STRICT;
CREATE INDEX sites_by_campaign ON sites (campaign_id);

ALTER TABLE timers ADD COLUMN site_id INTEGER REFERENCES sites ON DELETE CASCADE;
CREATE INDEX timers_by_site ON timers (site_id, campaign_id);

-- Who and what stands around a dead magician whose Shockwave is being planned.
CREATE TABLE wave_targets (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  mage_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  kind TEXT NOT NULL,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  name TEXT,
  rating INTEGER,
  metres REAL NOT NULL CHECK (metres >= 0),
  wards INTEGER NOT NULL CHECK (wards >= 0),
  astral INTEGER NOT NULL,
  defense INTEGER NOT NULL CHECK (defense >= 0),
  dispel INTEGER NOT NULL CHECK (dispel >= 0),
  banish INTEGER NOT NULL CHECK (banish >= 0)
) STRICT;
CREATE INDEX wave_targets_by_campaign ON wave_targets (campaign_id);
CREATE INDEX wave_targets_by_mage ON wave_targets (mage_id, campaign_id);
CREATE INDEX wave_targets_by_character ON wave_targets (character_id);
CREATE INDEX wave_targets_by_spirit ON wave_targets (spirit_id);
