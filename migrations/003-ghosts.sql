-- The dead character that a Ghost once was, and the sheet on which a ghost magician works.

ALTER TABLE spirits ADD COLUMN deceased_id INTEGER REFERENCES characters ON DELETE SET NULL;
ALTER TABLE spirits ADD COLUMN sheet_id INTEGER REFERENCES characters ON DELETE SET NULL;
CREATE INDEX spirits_by_deceased ON spirits (deceased_id, campaign_id);
CREATE INDEX spirits_by_sheet ON spirits (sheet_id, campaign_id);
