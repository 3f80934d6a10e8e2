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

-- How each game and night ended. `number` rises within a server.
CREATE TABLE results (
    guild_id    INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    id          TEXT    NOT NULL, -- of the game, or of its prize tournament
    kind        TEXT    NOT NULL,
    name        TEXT    NOT NULL, -- a night's
    channel_id  INTEGER,          -- NULL for a result from before format 3, which has only a part
    ended_at    INTEGER,
    entries     INTEGER NOT NULL,
    is_private  INTEGER NOT NULL,
    is_practice INTEGER NOT NULL,
    was_stopped INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number),
    UNIQUE (guild_id, id)
) WITHOUT ROWID;
CREATE INDEX results_in_public ON results (guild_id, number) WHERE NOT is_private;
CREATE INDEX results_by_channel ON results (guild_id, channel_id, number);

-- A result's lines, best first. A figure is NULL if it does not apply, or was never stored.
CREATE TABLE result_lines (
    guild_id   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    line       INTEGER NOT NULL,
    person     INTEGER NOT NULL, -- 0 for a computer player, and once they are forgotten
    computer   TEXT,             -- its name
    place      INTEGER,
    paid       INTEGER,
    won        INTEGER,          -- a prize, or the chips that were taken from the table
    bounties   INTEGER,
    points     INTEGER,
    net        INTEGER,
    PRIMARY KEY (guild_id, number, line)
) WITHOUT ROWID;
CREATE INDEX result_lines_by_person ON result_lines (guild_id, person, number);

-- The hand with the biggest pot so far, by the id that its game's result will have.
CREATE TABLE biggest_pots (
    guild_id INTEGER NOT NULL,
    id       TEXT    NOT NULL,
    game_id  TEXT    NOT NULL,
    number   INTEGER NOT NULL,
    chips    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, id)
) WITHOUT ROWID;

CREATE INDEX leagues_by_place ON leagues (guild_id, season, place);

-- Earlier games get results from what was kept of them. One whose rules are lost counts as private.
CREATE TEMP TABLE played AS
    SELECT guild_id, game_id, last_hand, ended_at,
        json_extract(record, '$.state.for_prizes.id') AS tournament,
        coalesce(json_extract(record, '$.state.practice'), 0) AS is_practice,
        json_extract(rules, '$.state.mode') AS mode,
        coalesce(json_extract(rules, '$.state.private'), 1) OR people = '[]' AS is_private
    FROM (
        SELECT past.guild_id, game_id, hands.id AS last_hand, ended_at, past.people,
            CASE WHEN json_valid(record) THEN record END AS record,
            CASE WHEN json_valid(rules) THEN rules END AS rules
        FROM past_games AS past CROSS JOIN hands ON game_id = past.id
            AND number = (SELECT max(number) FROM hands WHERE game_id = past.id)
    );
CREATE INDEX temp.played_by_tournament ON played (guild_id, tournament);
INSERT INTO results
    SELECT guild_id, row_number() OVER (PARTITION BY guild_id ORDER BY last_hand), id, kind, '',
        NULL, ended_at, entries, is_private, is_practice, 0
    FROM (
        SELECT guild_id, game_id AS id, CASE mode WHEN 'cash' THEN mode ELSE 'tournament' END AS kind,
            last_hand, ended_at, 0 AS entries, is_private, is_practice
        FROM played WHERE tournament IS NULL
        UNION ALL
        SELECT guild_id, tournament, 'prizes', max(last_hand), max(ended_at), entries,
            coalesce(min(is_private), 1), 0
        FROM (SELECT guild_id, tournament, max(entries) AS entries FROM finishes GROUP BY 1, 2)
            LEFT JOIN played USING (guild_id, tournament)
        GROUP BY 1, 2
    );
DROP TABLE played;
INSERT INTO result_lines (guild_id, number, line, person, place, won, points)
    SELECT guild_id, number, row_number() OVER (PARTITION BY guild_id, number ORDER BY place),
        person, place, prize, points
    FROM finishes JOIN results USING (guild_id) WHERE id = tournament;
INSERT INTO result_lines (guild_id, number, line, person, net)
    SELECT guild_id, number, row_number() OVER (PARTITION BY guild_id, number ORDER BY net DESC),
        person, net
    FROM (
        SELECT mine.guild_id, results.number, person, sum(net) AS net
        FROM hand_players AS mine
            CROSS JOIN hands ON hands.guild_id = mine.guild_id AND hands.id = hand_id
            CROSS JOIN results ON results.guild_id = mine.guild_id AND results.id = game_id
        GROUP BY 1, 2, 3
    );

-- What `/holdem-admin community` has turned on. A server that never used it has no row.
CREATE TABLE communities (
    guild_id       INTEGER PRIMARY KEY,
    seasons        TEXT    NOT NULL,
    season_ends_in INTEGER, -- as this month begins, counted from January of the year 0
    champion_role  INTEGER,
    news           INTEGER, -- a channel
    log            INTEGER
);

-- Who may have been given the champion's role, until it has been taken back. It holds ids.
CREATE TABLE crowns (
    guild_id INTEGER NOT NULL,
    role_id  INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    is_given INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;

-- What has yet to be posted in a news or log channel.
CREATE TABLE notices (
    guild_id   INTEGER NOT NULL,
    key        TEXT    NOT NULL,
    channel_id INTEGER NOT NULL,
    made_at    INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    number     INTEGER NOT NULL, -- of a result or a season, or the person who used a command
    player     INTEGER,          -- the person whom the command names
    command    TEXT    NOT NULL,
    reason     TEXT    NOT NULL,
    UNIQUE (guild_id, key)
);
-- Whether a person has been told that the table's language is not theirs.
ALTER TABLE people ADD COLUMN knows_language INTEGER NOT NULL DEFAULT 0;

-- Each person's unfinished practice game and daily challenge. A snapshot holds no id or name.
CREATE TABLE solo_games (
    guild_id   INTEGER NOT NULL,
    person     INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    id         TEXT    NOT NULL,
    changed_at REAL    NOT NULL,
    snapshot   TEXT    NOT NULL,
    UNIQUE (guild_id, person, kind)
);

-- What a day's hands follow from. A day is counted from 1970, in UTC.
CREATE TABLE challenge_days (
    guild_id INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    secret   TEXT    NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

-- The tries of today and yesterday.
CREATE TABLE challenge_tries (
    guild_id INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    game_id  TEXT    NOT NULL,
    secret   TEXT    NOT NULL, -- for its order and suits
    streak   INTEGER NOT NULL, -- once it is finished
    chips    INTEGER,          -- NULL until then
    PRIMARY KEY (guild_id, person, day)
) WITHOUT ROWID;
CREATE INDEX challenge_tries_by_place ON challenge_tries (guild_id, day, chips);

-- Their hands, which are kept out of `hands` so that no history or export has them.
CREATE TABLE challenge_hands (
    guild_id INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    chips    INTEGER NOT NULL,
    record   TEXT    NOT NULL,
    UNIQUE (guild_id, person, day, number)
);
-- Who has asked to be told about games. The row outlasts unsubscribing, for its `called_at`.
CREATE TABLE subscribers (
    guild_id  INTEGER NOT NULL,
    person    INTEGER NOT NULL,
    is_on     INTEGER NOT NULL,
    called_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, person)
) WITHOUT ROWID;
CREATE INDEX subscribers_to_call ON subscribers (guild_id, called_at) WHERE is_on;

-- The poker room's public cards. A server wants one at most; others are still to be deleted.
CREATE TABLE room_cards (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_wanted  INTEGER NOT NULL,
    screen     TEXT    NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN is_greeted INTEGER NOT NULL DEFAULT 0;
