-- Commands behind buttons, where the button's own id cannot hold them or may be used only once.

CREATE TABLE shortcuts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  member_id TEXT NOT NULL,
  command TEXT NOT NULL,
  options TEXT NOT NULL,
  once INTEGER NOT NULL
) STRICT;
CREATE INDEX shortcuts_by_member ON shortcuts (campaign_id, member_id);
