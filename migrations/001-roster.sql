-- Campaigns and who is in them. Discord ids are TEXT, and game moments are whole seconds.

CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guild_id TEXT NOT NULL,
  name TEXT NOT NULL,
  edition TEXT NOT NULL,
  clock INTEGER NOT NULL,
  sunrise INTEGER NOT NULL,
  sunset INTEGER NOT NULL,
  house_rules TEXT NOT NULL,
  gms TEXT NOT NULL
) STRICT;
CREATE INDEX campaigns_by_guild ON campaigns (guild_id);

CREATE TABLE characters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  name TEXT NOT NULL,
  owner_id TEXT,
  hidden INTEGER NOT NULL,
  channel_id TEXT NOT NULL,
  edition TEXT NOT NULL,
  tradition TEXT,
  totem TEXT,
  totem_bonuses TEXT NOT NULL,
  ratings TEXT NOT NULL,
  lost TEXT NOT NULL,
  luck_spent INTEGER NOT NULL CHECK (luck_spent >= 0),
  rerolls TEXT NOT NULL,
  foci TEXT NOT NULL,
  stun INTEGER NOT NULL CHECK (stun >= 0),
  physical INTEGER NOT NULL CHECK (physical >= 0),
  died_at INTEGER,
  details TEXT NOT NULL
) STRICT;
CREATE INDEX characters_by_campaign ON characters (campaign_id, owner_id);

-- The character that a member acts as when they name none.
CREATE TABLE seats (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  member_id TEXT NOT NULL,
  character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  UNIQUE (campaign_id, member_id)
) STRICT;
CREATE INDEX seats_by_character ON seats (character_id);

CREATE TABLE spirits (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  name TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  channel_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  type TEXT,
  state TEXT NOT NULL,
  force INTEGER NOT NULL CHECK (force >= 1),
  force_lost INTEGER NOT NULL CHECK (force_lost >= 0),
  services INTEGER CHECK (services >= 0),
  master_id INTEGER REFERENCES characters ON DELETE SET NULL,
  summoner_id INTEGER REFERENCES characters ON DELETE SET NULL,
  host_id INTEGER REFERENCES characters ON DELETE SET NULL,
  group_number INTEGER,
  expires_at INTEGER,
  stun INTEGER NOT NULL CHECK (stun >= 0),
  physical INTEGER NOT NULL CHECK (physical >= 0),
  details TEXT NOT NULL
) STRICT;
CREATE INDEX spirits_by_campaign ON spirits (campaign_id, group_number);
CREATE INDEX spirits_by_master ON spirits (master_id, campaign_id);
CREATE INDEX spirits_by_summoner ON spirits (summoner_id, campaign_id);
CREATE INDEX spirits_by_host ON spirits (host_id, campaign_id);

CREATE TABLE timers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  kind TEXT NOT NULL,
  due_at INTEGER NOT NULL,
  hidden INTEGER NOT NULL,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  data TEXT
) STRICT;
CREATE INDEX timers_by_moment ON timers (campaign_id, due_at);
CREATE INDEX timers_by_character ON timers (character_id, campaign_id);
CREATE INDEX timers_by_spirit ON timers (spirit_id, campaign_id);
