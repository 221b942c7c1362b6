-- A ward is named, hidden and timed as a place is, so it is a kind of site.
ALTER TABLE sites ADD COLUMN kind TEXT NOT NULL DEFAULT 'place';
ALTER TABLE sites ADD COLUMN ward TEXT;
ALTER TABLE sites ADD COLUMN place_id INTEGER REFERENCES sites ON DELETE SET NULL;
ALTER TABLE sites ADD COLUMN maker_id INTEGER REFERENCES characters ON DELETE SET NULL;
ALTER TABLE sites ADD COLUMN effect_id INTEGER REFERENCES effects ON DELETE CASCADE;
CREATE INDEX sites_by_place ON sites (place_id);
CREATE INDEX sites_by_maker ON sites (maker_id);
CREATE INDEX sites_by_effect ON sites (effect_id);

-- Who has assensed what of late, since a retry is harder.
CREATE TABLE assensings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  viewer_character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  viewer_spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  site_id INTEGER REFERENCES sites ON DELETE CASCADE,
  tries INTEGER NOT NULL,
  ends_at INTEGER NOT NULL
) STRICT;
CREATE INDEX assensings_by_campaign ON assensings (campaign_id);
CREATE INDEX assensings_by_viewer_character ON assensings (viewer_character_id);
CREATE INDEX assensings_by_viewer_spirit ON assensings (viewer_spirit_id);
CREATE INDEX assensings_by_character ON assensings (character_id);
CREATE INDEX assensings_by_spirit ON assensings (spirit_id);
CREATE INDEX assensings_by_site ON assensings (site_id);
