-- A disrupted spirit is kept from the world until this moment.
ALTER TABLE spirits ADD COLUMN disrupted_until INTEGER;
