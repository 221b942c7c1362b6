-- What was done, what waits on someone, and what has yet to be shown. Real time is in seconds.

CREATE TABLE journal (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  interaction_id TEXT UNIQUE,
  begun_id INTEGER REFERENCES journal ON DELETE SET NULL,
  channel_id TEXT NOT NULL,
  member_id TEXT NOT NULL,
  member_name TEXT NOT NULL,
  typed TEXT NOT NULL,
  outcome TEXT NOT NULL,
  status TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  real_at INTEGER NOT NULL,
  game_at INTEGER NOT NULL,
  gm_text TEXT
) STRICT;
CREATE INDEX journal_by_campaign ON journal (campaign_id);
CREATE INDEX journal_by_member ON journal (campaign_id, member_id);
CREATE INDEX journal_by_action ON journal (begun_id) WHERE begun_id IS NOT NULL;

CREATE TABLE rolls (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  entry_id INTEGER NOT NULL REFERENCES journal ON DELETE CASCADE,
  hidden INTEGER NOT NULL,
  roll TEXT NOT NULL
) STRICT;
CREATE INDEX rolls_by_entry ON rolls (entry_id, campaign_id);
CREATE INDEX rolls_by_campaign ON rolls (campaign_id);

CREATE TABLE offers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  entry_id INTEGER NOT NULL REFERENCES journal,
  kind TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  optional INTEGER NOT NULL,
  channel_id TEXT NOT NULL,
  waits_on_id INTEGER REFERENCES characters ON DELETE SET NULL,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  rival_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  data TEXT
) STRICT;
CREATE INDEX offers_by_kind ON offers (campaign_id, kind);
CREATE INDEX offers_by_entry ON offers (entry_id);
CREATE INDEX offers_by_waiting ON offers (waits_on_id);
CREATE INDEX offers_by_character ON offers (character_id);
CREATE INDEX offers_by_rival ON offers (rival_id);
CREATE INDEX offers_by_spirit ON offers (spirit_id, campaign_id);

CREATE TABLE questions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  entry_id INTEGER NOT NULL REFERENCES journal,
  kind TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  channel_id TEXT NOT NULL,
  waits_on TEXT,
  asked_id INTEGER REFERENCES characters ON DELETE CASCADE,
  actor_id INTEGER REFERENCES characters ON DELETE CASCADE,
  offer_id INTEGER REFERENCES offers ON DELETE SET NULL,
  member TEXT NOT NULL,
  task TEXT NOT NULL,
  tape TEXT NOT NULL,
  prompt TEXT NOT NULL
) STRICT;
CREATE INDEX questions_by_campaign ON questions (campaign_id);
CREATE INDEX questions_by_entry ON questions (entry_id);
CREATE INDEX questions_by_offer ON questions (offer_id);
CREATE INDEX questions_by_asked ON questions (asked_id);
CREATE INDEX questions_by_actor ON questions (actor_id);

CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  guild_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  route TEXT NOT NULL,
  -- NULL for everyone, 'gm' for any GM, or a member's id.
  audience TEXT,
  interaction_id TEXT,
  token TEXT,
  nonce TEXT NOT NULL,
  content TEXT NOT NULL
) STRICT;
CREATE INDEX outbox_held ON outbox (guild_id) WHERE route = 'held';
