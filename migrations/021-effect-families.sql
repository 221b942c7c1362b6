-- A sustained spell or power names the family whose rules it goes by.
UPDATE effects
SET data = json_set(json_remove(data, '$.isSr5'), '$.family', iif(data ->> 'isSr5', 'sr5', 'classic'))
WHERE kind IN ('spell', 'power');
