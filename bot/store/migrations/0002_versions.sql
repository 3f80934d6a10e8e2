-- Format 2 of the stored JSON (see docs/storage.md). A release that reads only format 1 would void
-- its games, so this script's number makes it refuse the file.

-- What keeps forgetting from being a refill. A token is a hash of a user id under `token_key`.
ALTER TABLE servers ADD COLUMN token_key BLOB;
CREATE TABLE tokens (
    guild_id   INTEGER NOT NULL,
    token      BLOB    NOT NULL,
    chips      INTEGER, -- the bankroll that they left with; NULL marks a day's top-up
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, token)
) WITHOUT ROWID;

-- `turn_pings` gains the value 2, for always.
ALTER TABLE people ADD COLUMN text_only INTEGER NOT NULL DEFAULT 0;
