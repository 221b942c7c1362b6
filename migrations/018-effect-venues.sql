-- An effect is as private as the channel where it began. Of older effects, that is known only for
-- an order, by the entry that opened its Done button.

ALTER TABLE effects ADD COLUMN venue_id INTEGER REFERENCES venues ON DELETE SET NULL;
CREATE INDEX effects_by_venue ON effects (venue_id) WHERE venue_id IS NOT NULL;

UPDATE effects SET venue_id = (
  SELECT j.venue_id FROM offers o JOIN journal j ON j.id = o.entry_id
  WHERE o.kind = 'order' AND o.spirit_id = effects.spirit_id AND o.data ->> 'name' = effects.name
) WHERE kind = 'order';
