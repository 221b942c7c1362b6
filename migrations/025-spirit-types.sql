-- A type of spirit that the GM has described, as it differs from the usual type in `base`.
CREATE TABLE spirit_types (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  name TEXT NOT NULL,
  base TEXT NOT NULL,
  offsets TEXT NOT NULL,
  powers TEXT NOT NULL,
  lacks TEXT NOT NULL
) STRICT;
CREATE INDEX spirit_types_by_campaign ON spirit_types (campaign_id);
