-- Format 3 of the stored JSON (see docs/storage.md).

-- The number of a game's latest hand, and when it was dealt.
ALTER TABLE games ADD COLUMN hand INTEGER;
ALTER TABLE games ADD COLUMN dealt_at INTEGER;

-- Those who have left a cash game. They are kept out of its snapshot, which every move writes.
-- Like `games`, it holds ids and names.
CREATE TABLE leavers (
    guild_id  INTEGER NOT NULL,
    game_id   TEXT    NOT NULL,
    player_id INTEGER NOT NULL,
    player    TEXT    NOT NULL,
    PRIMARY KEY (guild_id, game_id, player_id)
) WITHOUT ROWID;

-- A token can now keep a season's loss, or a forgotten player's id in a game, in `chips`. It
-- expires when its scope ends: `season`, or a game's id.
ALTER TABLE tokens ADD COLUMN scope TEXT;
CREATE INDEX tokens_by_scope ON tokens (guild_id, scope) WHERE scope IS NOT NULL;

-- The threads that were made for nights' tables, which a later night of the same name uses again.
CREATE TABLE night_threads (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    thread_id  INTEGER NOT NULL,
    used_at    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, name)
) WITHOUT ROWID;
