-- Whatever lasts and changes someone's rolls. `changes` is a JSON list.

CREATE TABLE effects (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  source_character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  source_spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  character_id INTEGER REFERENCES characters ON DELETE CASCADE,
  spirit_id INTEGER REFERENCES spirits ON DELETE CASCADE,
  changes TEXT NOT NULL,
  sustained INTEGER NOT NULL
) STRICT;
CREATE INDEX effects_by_campaign ON effects (campaign_id);
CREATE INDEX effects_by_source_character ON effects (source_character_id, campaign_id);
CREATE INDEX effects_by_source_spirit ON effects (source_spirit_id, campaign_id);
CREATE INDEX effects_by_character ON effects (character_id, campaign_id);
CREATE INDEX effects_by_spirit ON effects (spirit_id, campaign_id);

ALTER TABLE timers ADD COLUMN effect_id INTEGER REFERENCES effects ON DELETE CASCADE;
CREATE INDEX timers_by_effect ON timers (effect_id) WHERE effect_id IS NOT NULL;

INSERT INTO effects (campaign_id, kind, name, source_spirit_id, character_id, spirit_id, changes, sustained)
  SELECT s.campaign_id, 'boost', 'boost', s.id, s.host_id, iif(s.host_id IS NULL, s.id, NULL),
    json_group_array(json_object('of', 'rating', 'amount', b.value, 'rating', b.key)), 0
  FROM spirits s, json_each(s.details, '$.parasite.boosts') b
  WHERE s.details ->> '$.parasite.grip' = 'control' AND b.value > 0
  GROUP BY s.id;
