-- `data` is JSON that the effect's own kind reads. An effect ends with its parent, which is always older.
ALTER TABLE effects ADD COLUMN data TEXT;
ALTER TABLE effects ADD COLUMN parent_id INTEGER REFERENCES effects ON DELETE CASCADE;
CREATE INDEX effects_by_parent ON effects (parent_id, campaign_id);

-- The site at which a channel's scene is set.
CREATE TABLE site_channels (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  site_id INTEGER NOT NULL REFERENCES sites ON DELETE CASCADE,
  channel_id TEXT NOT NULL
) STRICT;
CREATE INDEX site_channels_by_campaign ON site_channels (campaign_id, channel_id);
CREATE INDEX site_channels_by_site ON site_channels (site_id);


-- Those who are used to a site's background count.
CREATE TABLE acclimations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  site_id INTEGER NOT NULL REFERENCES sites ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  CHECK ((character_id IS NULL) <> (spirit_id IS NULL))
) STRICT;
CREATE INDEX acclimations_by_campaign ON acclimations (campaign_id);
CREATE INDEX acclimations_by_site ON acclimations (site_id, campaign_id);
CREATE INDEX acclimations_by_character ON acclimations (character_id, campaign_id);
CREATE INDEX acclimations_by_spirit ON acclimations (spirit_id, campaign_id);
