-- What an open question has settled, who could see what was done where, and work that outlasts a kill.

-- Whom a question's action named or rolled for. With `found` and no row, that one is gone since.
CREATE TABLE pins (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
  key TEXT NOT NULL,
  found INTEGER NOT NULL,
  character_id INTEGER REFERENCES characters ON DELETE SET NULL,
  spirit_id INTEGER REFERENCES spirits ON DELETE SET NULL,
  site_id INTEGER REFERENCES sites ON DELETE SET NULL
) STRICT;
CREATE INDEX pins_by_campaign ON pins (campaign_id);
CREATE INDEX pins_by_question ON pins (question_id, campaign_id);
CREATE INDEX pins_by_character ON pins (character_id);
CREATE INDEX pins_by_spirit ON pins (spirit_id);
CREATE INDEX pins_by_site ON pins (site_id);

-- What a question's action has cost so far, which is paid even if it cannot finish.
CREATE TABLE debts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
  character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  kind TEXT NOT NULL,
  data TEXT
) STRICT;
CREATE INDEX debts_by_campaign ON debts (campaign_id);
CREATE INDEX debts_by_question ON debts (question_id, campaign_id);
CREATE INDEX debts_by_character ON debts (character_id);

UPDATE offers SET optional = 0 WHERE kind IN ('damage', 'boxes');

-- A channel as it was when played in. `open` is whether everyone could view it, or NULL if unrecorded.
CREATE TABLE venues (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  channel_id TEXT,
  open INTEGER
) STRICT;
CREATE INDEX venues_by_channel ON venues (campaign_id, channel_id);

-- Who has acted at a venue that was not open.
CREATE TABLE visitors (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  venue_id INTEGER NOT NULL REFERENCES venues ON DELETE CASCADE,
  member_id TEXT NOT NULL
) STRICT;
CREATE INDEX visitors_by_member ON visitors (campaign_id, member_id);
CREATE INDEX visitors_by_venue ON visitors (venue_id);

-- Where a character, a spirit or a site was made, or has been named in the open.
CREATE TABLE sightings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  venue_id INTEGER NOT NULL REFERENCES venues ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  site_id INTEGER REFERENCES sites ON DELETE CASCADE
) STRICT;
CREATE INDEX sightings_by_campaign ON sightings (campaign_id);
CREATE INDEX sightings_by_character ON sightings (character_id, campaign_id, venue_id)
  WHERE character_id IS NOT NULL;
CREATE INDEX sightings_by_spirit ON sightings (spirit_id, campaign_id, venue_id)
  WHERE spirit_id IS NOT NULL;
CREATE INDEX sightings_by_site ON sightings (site_id, campaign_id, venue_id)
  WHERE site_id IS NOT NULL;

-- A venue goes only with its campaign, whose journal is erased first, so this needs no index.
ALTER TABLE journal ADD COLUMN venue_id INTEGER REFERENCES venues;

INSERT INTO venues (campaign_id, channel_id)
  SELECT campaign_id, channel_id FROM journal
  UNION SELECT campaign_id, channel_id FROM characters
  UNION SELECT campaign_id, channel_id FROM spirits
  UNION SELECT campaign_id, channel_id FROM sites;
UPDATE journal SET venue_id =
  (SELECT id FROM venues v WHERE v.campaign_id = journal.campaign_id AND v.channel_id = journal.channel_id);
INSERT INTO sightings (campaign_id, venue_id, character_id, spirit_id, site_id)
  SELECT m.campaign_id, j.venue_id, m.character_id, m.spirit_id, NULL
    FROM mentions m JOIN journal j ON j.id = m.entry_id
    WHERE coalesce(m.character_id, m.spirit_id) IS NOT NULL AND NOT j.hidden
      AND j.typed NOT LIKE '/clock %' AND j.typed NOT LIKE '[Advance %'
  UNION SELECT v.campaign_id, v.id, r.id, NULL, NULL FROM characters r JOIN venues v USING (campaign_id, channel_id)
  UNION SELECT v.campaign_id, v.id, NULL, r.id, NULL FROM spirits r JOIN venues v USING (campaign_id, channel_id)
  UNION SELECT v.campaign_id, v.id, NULL, NULL, r.id FROM sites r JOIN venues v USING (campaign_id, channel_id);

-- A character's player at the time, and the numbers that the entry changed.
ALTER TABLE mentions ADD COLUMN player TEXT;
ALTER TABLE mentions ADD COLUMN changes TEXT;

-- Players' secret rolls that no GM has been shown yet.
CREATE TABLE untold (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  entry_id INTEGER NOT NULL REFERENCES journal ON DELETE CASCADE
) STRICT;
CREATE INDEX untold_by_campaign ON untold (campaign_id);
CREATE INDEX untold_by_entry ON untold (entry_id);

INSERT INTO untold (campaign_id, entry_id)
  SELECT j.campaign_id, j.id FROM outbox o
    JOIN journal j ON j.id = CAST(substr(o.content, instr(o.content, '"custom_id":"reveal:') + 20, 20) AS INTEGER)
    WHERE o.route = 'held' AND o.audience = 'gm' AND instr(o.content, '"custom_id":"reveal:')
    ORDER BY j.id;
DELETE FROM outbox WHERE route = 'held' AND audience = 'gm' AND instr(content, '"custom_id":"reveal:');

-- Whose request a held message came of.
ALTER TABLE outbox ADD COLUMN author_id TEXT;
DROP INDEX outbox_held;
CREATE INDEX outbox_held ON outbox (campaign_id, coalesce(audience, '#' || channel_id)) WHERE route = 'held';

-- The newest interactions that changed nothing, and so are not in the journal.
CREATE TABLE answered (
  id INTEGER PRIMARY KEY,
  interaction_id TEXT NOT NULL UNIQUE
) STRICT;

-- A long command that has begun, and is run again at the next start if it did not end.
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guild_id TEXT NOT NULL,
  member_id TEXT NOT NULL,
  command TEXT NOT NULL,
  options TEXT NOT NULL
) STRICT;
