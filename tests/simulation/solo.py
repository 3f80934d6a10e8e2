"""People who practise and take the daily challenge, and the promises of those private games."""

import re

from bot.chat import ids
from bot.chat.router import route
from bot.store.snapshots import GAME, HAND
from bot.store.solo.challenges import day_of
from bot.store.solo.games import kind_of
from bot.tables.solo.awake import IDLE_SECONDS
from engine.cards.card import cards_text
from engine.game.state import Phase
from engine.solo.challenge import HANDS
from engine.solo.table import YOU
from tests.simulation.people import EVERYONE
from tests.simulation.watch import CARD

_PLAYERS = EVERYONE[-3:]  # one of whom is sometimes barred
_DOORS = [
    str(each()) for each in (ids.Practise, ids.DailyChallenge, ids.DailyChallenge, ids.Continue)
]
_GAME_ID = re.compile(r"(?:practice|challenge)-[0-9a-f]{16}")
_SCORE = re.compile(r"You \*\*(\S+)\*\* · Par (\S+)\nPlace")


class Solo:
    """Plays private games in the tables' channels, and judges them from the file and Discord."""

    def __init__(self, world):
        self.world, self.rng, self.counts = world, world.rng, world.counts
        self.expect, self.db, self.process = world.loop.expect, world.disk.reader, world.process
        self.saved = {}  # by game id: its player, its snapshot and the game
        self._seen = {}  # by game id: its player, and by hand number the cards that they may see
        self._tries = {}  # by server, user and day: the game's id
        self._pars = {}  # by server and date
        self._panels = {}  # each user's newest
        self._saved_at = {}  # by game id

    def act(self):
        """A few taps by one person, since a challenge takes dozens."""
        person = self.rng.choice(_PLAYERS)
        for _ in range(self.rng.choice((1, 2, 6))):
            self._tap(person)
            self.world.loop.run_for(self.rng.choice((0, 0.1, 0.3)))
            if self.world.loop.is_halted:
                return

    def _tap(self, person):
        rng, people, panel = self.rng, self.world.people, self._panels.get(person.id)
        if not panel or panel.is_deleted or not panel.buttons or rng.random() < 0.04:
            channel, door = rng.choice(self.world.channels[:3]), rng.choice(_DOORS)
            return people.ask(person, channel, None, door, route, door)
        onward = [each for each in panel.buttons if each.startswith(("move", "next", "cards"))]
        buttons = onward[:2] if onward and rng.random() < 0.9 else panel.buttons
        return people.click(person, panel, rng.choice(buttons))

    def committed(self):
        known, self.saved = self.saved, {}
        query = "SELECT id, user_id, snapshot FROM solo_games JOIN people USING (guild_id, person)"
        for game_id, user, snapshot in self.db.execute(query).fetchall():
            _, old, before = self.saved[game_id] = known.get(game_id, (user, "", None))
            if snapshot != old:
                game = GAME.load(snapshot)
                self.saved[game_id] = (user, snapshot, game)
                self._follow(game_id, user, before, game)
        query = """SELECT guild_id, user_id, day, game_id, chips FROM challenge_tries
                   JOIN people USING (guild_id, person)"""
        for *whose, game_id, chips in self.db.execute(query).fetchall():
            first = self._tries.setdefault(tuple(whose), game_id)
            self.expect(first == game_id, "someone had a second try at a daily challenge")
            if chips is not None and game_id in known:
                self.counts["challenges finished"] += 1
                self._see_last_hand(game_id, known[game_id][2].position(YOU.id))

    def _see_last_hand(self, game_id, position):
        """A finished challenge has no snapshot."""
        query = """SELECT record FROM challenge_hands JOIN challenge_tries
                   USING (guild_id, person, day) WHERE game_id = ? AND number = ?"""
        record = HAND.load(self.db.execute(query, (game_id, HANDS)).fetchone()[0])
        self._seen[game_id][1][HANDS].update(cards_text(record.cards_seen_by(position)).split())

    def posted(self, post):
        """True if it belongs to a private game, and has been judged."""
        text = post.text + post.attached
        if score := _SCORE.search(text):
            day = (post.channel.guild_id, text.splitlines()[0])
            self.expect(self._pars.setdefault(day, score[2]) == score[2], "par differs by person")
            self.expect(post.reader, "a challenge's result is public")
            self._panels[post.reader] = post
            return True
        if not (found := _GAME_ID.search(" ".join(post.buttons))):
            return False
        user, by_hand = self._seen[found[0]]
        self.expect(post.reader == user, "a private game was shown to someone else")
        is_challenge = found[0].startswith("challenge")
        has_coach = any(each.startswith(("hint", "review")) for each in post.buttons)
        self.expect(not (is_challenge and has_coach), "a challenge offers the coach")
        if number := re.match(r"\*\*Hand #(\d+)", text):
            is_allowed = set(CARD.findall(text)) <= by_hand[int(number[1])]
            self.expect(is_allowed, f"a private game shows hidden cards: {text!r}")
        if not post.is_deleted:
            self._panels[user] = post
        return True

    def check_settled(self):
        """Memory agrees with the file, and Continue brings a game back to where it can go on."""
        loop, awake = self.world.loop, self.process.app.solo._tables
        for table in awake.values():
            self.expect(not table.is_frozen, "a private game is frozen")
            if (saved := self.saved.get(table.key.id)) and not table._lock.locked():
                self.expect(table.game == saved[2], "a private game differs from the disk")
        was_used = self.world.discord.interactions.values()
        tapped = [each.at for each in was_used if _GAME_ID.search(each.what) or each.what in _DOORS]
        if loop.time() - max(tapped, default=0) > IDLE_SECONDS + 120:
            self.expect(not awake, "an idle private game is still in memory")
        for channel in self.world.channels[:3:2]:
            self._check_continue(self.rng.choice(_PLAYERS[1:]), channel)

    def _check_continue(self, person, channel):
        query = """SELECT id FROM solo_games JOIN people USING (guild_id, person)
                   WHERE guild_id = ? AND user_id = ? ORDER BY changed_at DESC"""
        row = self.db.execute(query, (channel.guild_id, person.id)).fetchone()
        if not row or channel.is_lost or not self._is_in_time(row[0]):
            return
        door = str(ids.Continue())
        asked = self.world.people.ask(person, channel, None, door, route, door)
        for _ in range(60):
            self.world.loop.run_for(0.5)
            if row[0] not in self.saved:
                return  # its last hand has ended
            game = self.saved[row[0]][2]
            waits = f"move:{row[0]}:{game.decision}:fold:0"
            if game.phase is Phase.BETWEEN:
                waits = f"next-hand:{row[0]}:{game.hand_number}"
            if asked.original and waits in asked.original.buttons:
                self.counts["private games continued"] += 1
                return
        self.expect(False, f"Continue did not bring back {row[0]}")

    def _is_in_time(self, game_id):
        days = [day for (*_, day), tried in self._tries.items() if tried == game_id]
        return not days or days[0] >= day_of(self.world.loop.date() + 60) - 1

    def _follow(self, game_id, user, before, game):
        if before:
            steps = game.version - before.version
            is_rebuy = steps == 2 and not before.player(YOU.id).stack
            self.expect(steps == 1 or is_rebuy, "a private game's move was undone or made twice")
            self.counts[f"{kind_of(game_id)} hands"] += game.hands_played - before.hands_played
            self.counts["private games played across a restart"] += (
                self._saved_at[game_id] < self.process.started_at
            )
        hand = game.hand
        running_out = hand.betting.live if hand.betting.is_running_out else ()
        shown = [game.position(YOU.id), *(game.result.shown if game.result else running_out)]
        by_hand = self._seen.setdefault(game_id, (user, {}))[1]
        self._saved_at[game_id] = self.world.loop.time()
        visible = sum((hand.holes[at] for at in shown), hand.board)
        by_hand.setdefault(game.hand_number, set()).update(cards_text(visible).split())
