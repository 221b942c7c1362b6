-- A tradition now keeps its own Drain attributes, where an imported sheet only noted that one was Intuition.

UPDATE characters
  SET details = json_set(details, '$.tradition',
    json('{"name":"Own tradition","drain":["willpower","intuition"],"spirits":null}'))
  WHERE tradition IS NULL AND details ->> '$.imported.intuitive';
