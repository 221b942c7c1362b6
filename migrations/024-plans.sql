-- What a fighter will do when their phase comes. Its offer is the button that cancels it.
CREATE TABLE plans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  fighter_id INTEGER NOT NULL REFERENCES fighters ON DELETE CASCADE,
  offer_id INTEGER NOT NULL REFERENCES offers ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  member_id TEXT NOT NULL,
  by_gm INTEGER NOT NULL,
  command TEXT NOT NULL,
  options TEXT NOT NULL,
  answers TEXT NOT NULL,
  allowed TEXT NOT NULL,
  repeats INTEGER NOT NULL,
  aim TEXT NOT NULL,
  magic INTEGER NOT NULL,
  is_wounded INTEGER NOT NULL,
  CHECK ((character_id IS NULL) <> (spirit_id IS NULL))
) STRICT;
CREATE INDEX plans_by_campaign ON plans (campaign_id);
CREATE INDEX plans_by_fighter ON plans (fighter_id, campaign_id);
CREATE INDEX plans_by_offer ON plans (offer_id, campaign_id);
CREATE INDEX plans_by_character ON plans (character_id, campaign_id);
CREATE INDEX plans_by_spirit ON plans (spirit_id, campaign_id);

CREATE TABLE plan_targets (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  plan_id INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  distance TEXT NOT NULL,
  CHECK ((character_id IS NULL) <> (spirit_id IS NULL))
) STRICT;
CREATE INDEX plan_targets_by_campaign ON plan_targets (campaign_id);
CREATE INDEX plan_targets_by_plan ON plan_targets (plan_id, campaign_id);
CREATE INDEX plan_targets_by_character ON plan_targets (character_id);
CREATE INDEX plan_targets_by_spirit ON plan_targets (spirit_id);

-- A place in the order for something that has no sheet, such as a bomb.
CREATE TABLE markers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  combat_id INTEGER NOT NULL REFERENCES combats ON DELETE CASCADE,
  name TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  score INTEGER NOT NULL,
  phase TEXT NOT NULL
) STRICT;
CREATE INDEX markers_by_campaign ON markers (campaign_id);
CREATE INDEX markers_by_combat ON markers (combat_id, campaign_id);
