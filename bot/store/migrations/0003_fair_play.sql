-- Format 3 of the stored JSON (see docs/storage.md).

-- The number of a game's latest hand, and when it was dealt.
ALTER TABLE games ADD COLUMN hand INTEGER;
ALTER TABLE games ADD COLUMN dealt_at INTEGER;
