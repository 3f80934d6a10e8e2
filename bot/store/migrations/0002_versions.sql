-- Format 2 of the stored JSON (see docs/storage.md). A release that reads only format 1 would void
-- its games, so this script's number makes it refuse the file.

-- What keeps forgetting from being a refill. A token is a hash of a user id under `token_key`.
ALTER TABLE servers ADD COLUMN token_key BLOB;
CREATE TABLE tokens (
    guild_id   INTEGER NOT NULL,
    token      BLOB    NOT NULL,
    chips      INTEGER, -- the bankroll that they left with; NULL for a top-up or a bar
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, token)
) WITHOUT ROWID;

-- `turn_pings` gains the value 2, for always.
ALTER TABLE people ADD COLUMN text_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

-- How each prize tournament ended for each person. League points are in hundredths.
CREATE TABLE finishes (
    guild_id   INTEGER NOT NULL,
    person     INTEGER NOT NULL,
    tournament TEXT    NOT NULL,
    season     INTEGER NOT NULL,
    place      INTEGER NOT NULL,
    entries    INTEGER NOT NULL,
    prize      INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person, tournament)
) WITHOUT ROWID;

-- The league's final standings, as `seasons` has those by winnings.
CREATE TABLE leagues (
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, person)
) WITHOUT ROWID;

CREATE TABLE season_names (
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    PRIMARY KEY (guild_id, season)
) WITHOUT ROWID;

-- The bar itself is a token, which outlasts the row.
ALTER TABLE people ADD COLUMN is_barred INTEGER NOT NULL DEFAULT 0;

-- For one bankroll's movements. Hands, which are most of the journal, move only seats.
CREATE INDEX transfers_by_source ON transfers (guild_id, source) WHERE reason != 'hand';
CREATE INDEX transfers_by_target ON transfers (guild_id, target) WHERE reason != 'hand';

-- A prize tournament stays here until its end has been shown. Like `people` and `games`, it holds
-- ids and names. Its buy-ins are in the accounts `seat/TOURNAMENT/PERSON`.
CREATE TABLE tournaments (
    id         TEXT    PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_night   INTEGER NOT NULL,
    is_open    INTEGER NOT NULL,
    screen     TEXT    NOT NULL DEFAULT '',
    snapshot   TEXT    NOT NULL
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);

-- How each person plays in practice, beside how often a sound player would have done the same.
CREATE TABLE styles (
    guild_id INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    trait    TEXT    NOT NULL,
    chances  INTEGER NOT NULL,
    times    INTEGER NOT NULL,
    sound    REAL    NOT NULL,
    PRIMARY KEY (guild_id, person, trait)
) WITHOUT ROWID;
