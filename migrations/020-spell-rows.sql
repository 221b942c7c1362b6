-- A spell's row says what its element is and what it heals. Stored spells had both from their names.
UPDATE characters
SET details = json_set(details, '$.spells', json((
  SELECT json_group_array(json_set(value,
    '$.element', CASE
      WHEN value ->> 'attack' IS NULL THEN NULL
      WHEN value ->> 'name' LIKE '%fire%' OR value ->> 'name' LIKE '%flame%' THEN 'fire'
      WHEN value ->> 'name' LIKE '%acid%' OR value ->> 'name' LIKE '%toxic wave%' THEN 'acid'
      WHEN value ->> 'name' LIKE '%lightning%' THEN 'electric'
    END,
    '$.heals', CASE lower(value ->> 'name')
      WHEN 'heal' THEN 'wounds'
      WHEN 'treat' THEN 'fresh wounds'
    END
  ) ORDER BY key)
  FROM json_each(characters.details, '$.spells')
)))
WHERE json_array_length(details, '$.spells') > 0;

UPDATE offers
SET data = json_set(data, '$.element', CASE
  WHEN data ->> 'name' LIKE '%fire%' OR data ->> 'name' LIKE '%flame%' THEN 'fire'
  WHEN data ->> 'name' LIKE '%acid%' OR data ->> 'name' LIKE '%toxic wave%' THEN 'acid'
  WHEN data ->> 'name' LIKE '%lightning%' THEN 'electric'
END)
WHERE kind = 'scatter';

-- A character's wounds join an extended test when it is rolled, so its stored pool no longer holds them.
UPDATE offers
SET data = json_remove(data, '$.pool.wounds')
WHERE kind = 'glitch' AND character_id IS NOT NULL;
