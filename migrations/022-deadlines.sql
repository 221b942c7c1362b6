-- A campaign has a pace and may have a deadline, which is in seconds of real time.
ALTER TABLE campaigns ADD COLUMN pace TEXT NOT NULL DEFAULT 'live';
ALTER TABLE campaigns ADD COLUMN deadline INTEGER;

CREATE TABLE absences (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  member_id TEXT NOT NULL
) STRICT;
CREATE INDEX absences_by_member ON absences (campaign_id, member_id);

-- The clock of each offer or question that someone owes an answer to.
CREATE TABLE deadlines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  offer_id INTEGER REFERENCES offers ON DELETE CASCADE,
  question_id INTEGER REFERENCES questions ON DELETE CASCADE,
  entry_id INTEGER NOT NULL,
  owed_by TEXT NOT NULL,
  member_id TEXT,
  since INTEGER NOT NULL,
  length INTEGER,
  stage TEXT NOT NULL,
  reminder_id INTEGER,
  due_at INTEGER,
  wake_at INTEGER
) STRICT;
CREATE INDEX deadlines_by_campaign ON deadlines (campaign_id);
CREATE INDEX deadlines_by_offer ON deadlines (offer_id);
CREATE INDEX deadlines_by_question ON deadlines (question_id);
CREATE INDEX deadlines_by_reminder ON deadlines (reminder_id) WHERE reminder_id IS NOT NULL;
CREATE INDEX deadlines_by_waking ON deadlines (wake_at) WHERE wake_at IS NOT NULL;

-- A reminder that its channel refused is of no use once the wait is over.
CREATE TRIGGER deadlines_take_their_reminders AFTER DELETE ON deadlines BEGIN
  DELETE FROM outbox WHERE id = OLD.reminder_id AND route = 'held';
END;

-- Discord tells of a member's roles only when they act, and the bot must know a GM in their absence.
CREATE TABLE known_gms (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  member_id TEXT NOT NULL
) STRICT;
CREATE INDEX known_gms_by_member ON known_gms (campaign_id, member_id);
