-- Every row carries its guild_id, and every id counts within its server or is random, so a
-- server's rows can move to another database as they are.

CREATE TABLE servers (
    guild_id    INTEGER PRIMARY KEY,
    settings    TEXT    NOT NULL DEFAULT '{}',
    season      INTEGER NOT NULL DEFAULT 1,
    last_person INTEGER NOT NULL DEFAULT 0,
    last_hand   INTEGER NOT NULL DEFAULT 0,
    removed_at  INTEGER
);

-- Only `people` and `games` hold anyone's Discord id or name. Everything else uses `person`.
CREATE TABLE people (
    guild_id      INTEGER NOT NULL,
    user_id       INTEGER NOT NULL,
    person        INTEGER NOT NULL,
    name          TEXT    NOT NULL,
    username      TEXT    NOT NULL,
    has_joined    INTEGER NOT NULL DEFAULT 0,
    cards_by_dm   INTEGER NOT NULL DEFAULT 1,
    turn_pings    INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER,
    dm_closed_at  INTEGER,
    PRIMARY KEY (guild_id, user_id),
    UNIQUE (guild_id, person)
) WITHOUT ROWID;

-- A game stays here until its end has been shown.
CREATE TABLE games (
    id         TEXT    PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id    INTEGER NOT NULL,
    is_open    INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    screen     TEXT    NOT NULL DEFAULT '{}',
    snapshot   TEXT    NOT NULL
);
CREATE UNIQUE INDEX games_one_per_channel ON games (channel_id) WHERE is_open;
CREATE INDEX games_by_server ON games (guild_id);

CREATE TABLE past_games (
    guild_id INTEGER NOT NULL,
    id       TEXT    NOT NULL,
    rules    TEXT    NOT NULL,
    people   TEXT    NOT NULL,
    PRIMARY KEY (guild_id, id)
) WITHOUT ROWID;

-- Named `mint`, `bankroll/PERSON` or `seat/GAME/PERSON`. A seat's row goes once it is empty.
CREATE TABLE accounts (
    guild_id INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    balance  INTEGER NOT NULL CONSTRAINT no_overdraft CHECK (balance >= 0 OR name = 'mint'),
    PRIMARY KEY (guild_id, name)
) WITHOUT ROWID;

-- The journal, append-only. Each row is one debit and one equal credit.
CREATE TABLE transfers (
    guild_id  INTEGER NOT NULL,
    key       TEXT    NOT NULL,
    reason    TEXT    NOT NULL,
    source    TEXT    NOT NULL,
    target    TEXT    NOT NULL,
    chips     INTEGER NOT NULL CHECK (chips > 0),
    by_person INTEGER,
    made_at   INTEGER NOT NULL DEFAULT (CAST(strftime('%s') AS INTEGER)),
    UNIQUE (guild_id, key)
);

CREATE TABLE hands (
    guild_id INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    game_id  TEXT    NOT NULL,
    number   INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    people   TEXT    NOT NULL,
    record   TEXT    NOT NULL,
    UNIQUE (guild_id, id),
    UNIQUE (game_id, number)
);

CREATE TABLE hand_players (
    guild_id INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    hand_id  INTEGER NOT NULL,
    net      INTEGER NOT NULL,
    wealth   INTEGER, -- bankroll and seats after the hand; NULL for practice
    PRIMARY KEY (guild_id, person, hand_id)
) WITHOUT ROWID;

CREATE TABLE stats (
    guild_id    INTEGER NOT NULL,
    person      INTEGER NOT NULL,
    against     TEXT    NOT NULL, -- `people`, or a computer level
    hands       INTEGER NOT NULL DEFAULT 0,
    net         INTEGER NOT NULL DEFAULT 0,
    hands_won   INTEGER NOT NULL DEFAULT 0,
    tournaments INTEGER NOT NULL DEFAULT 0,
    biggest_pot INTEGER NOT NULL DEFAULT 0,
    best_hand   INTEGER NOT NULL DEFAULT 0,
    entered     INTEGER NOT NULL DEFAULT 0,
    raised      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, person, against)
) WITHOUT ROWID;

CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    net      INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, person)
) WITHOUT ROWID;
CREATE INDEX seasons_by_place ON seasons (guild_id, season, place);

CREATE TABLE scores (
    guild_id INTEGER NOT NULL,
    board    TEXT    NOT NULL,
    person   INTEGER NOT NULL,
    score    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, board, person)
) WITHOUT ROWID;
CREATE INDEX scores_by_rank ON scores (guild_id, board, score DESC, person);

-- How many scores share each value of `score >> shift`, for shifts of 0, 6, 12 and 18. A rank is
-- then a sum over a few short ranges, however many players a server has.
CREATE TABLE score_counts (
    guild_id INTEGER NOT NULL,
    board    TEXT    NOT NULL,
    shift    INTEGER NOT NULL,
    bucket   INTEGER NOT NULL,
    players  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, board, shift, bucket)
) WITHOUT ROWID;
