"""The three rules of fair play, judged from each saved change and from what people had asked for.

1. Nobody gains from a power.
2. Nobody's stake moves without their word.
3. One tap never costs what cannot be had back.
"""

from collections import defaultdict

from engine.game.hosting import HOLD_SECONDS
from engine.game.standings import lasted
from engine.game.state import Phase, Purse
from engine.hand.posts import Forced, poster

_PAYING = {"start", "join", "join_command", "rematch", "buy-in", "rebuy", "top-up", "top-up-to"}
_PAYING |= {"play-now", "for-real"}
_REPRICING = {"set-rule", "typed-rule", "preset", "no-computer", "change_blinds"}
_SURE = {"leave-for-good", "forfeit"}
_PARDONS = {"invite", "unbar"}
_LONGEST_ANSWER = 60  # seconds, through a slow disk and Discord's faults


class FairPlay:
    def __init__(self, world):
        self.loop, self.expect, self.counts = world.loop, world.loop.expect, world.counts
        self.discord = world.discord
        self._spent = set()  # the interactions that have paid for something
        self._held = set()  # games and hand numbers
        self._kicked = defaultdict(dict)  # by game: when each person was
        self._late = defaultdict(set)  # by game: who has joined it late, and awaits a hand
        self._big_blinds = {}  # by game: of those who have played every hand of this level

    def follow(self, key, before, game):
        self._check_stakes(before, game)
        self._check_forfeits(before, game)
        self._check_pause(key, before, game)
        self._check_kicks(key, before, game)
        self._check_latecomers(key, before, game)
        if game.rules.is_cash and game.hand and game.hand_number > before.hand_number:
            self._check_blinds(key, before, game)

    def _lately(self, kinds, user=None, since=None):
        since = self.loop.time() - _LONGEST_ANSWER if since is None else since
        for asked in reversed(self.discord.interactions.values()):
            if asked.at < since:
                return
            if asked.what.partition(":")[0] in kinds and user in (None, asked.user):
                yield asked

    def _check_stakes(self, before, game):
        is_repriced = (game.rules, game.purse) != (before.rules, before.purse)
        is_newcomer = len(game.humans) > len(before.humans)  # who may push out a computer
        kinds = _REPRICING if is_repriced and not is_newcomer else _PAYING
        for user, stake in game.staked.items():
            was = before.find(user)
            has_bought = was is None or game.player(user).net - was.net < stake - was.stack
            if stake > before.staked.get(user, 0) and has_bought:
                self.counts["stakes agreed to"] += 1
                asked = {each.id for each in self._lately(kinds, user)} - self._spent
                self.expect(asked, f"the stake of {user} rose without their word")
                self._spent.add(min(asked, default=0))
        asked_again = {p.id for p in game.humans if not p.stack} & set(before.staked)
        self.counts["prices raised"] += game.phase is Phase.LOBBY and bool(asked_again)

    def _check_forfeits(self, before, game):
        if game.rules.is_cash or before.phase is Phase.LOBBY or game.ending:
            return
        for was in before.humans:
            player = game.find(was.id)
            has_gone = player.leaving or (player.has_left and not lasted(game, player))
            has_gone &= not was.leaving
            is_moved = player.farewell and (player.farewell.moved_to or player.farewell.is_no_show)
            if has_gone and was.stack and not is_moved and was.id not in game.access.kicked:
                self.counts["seats given up"] += 1
                self.expect(any(self._lately(_SURE, was.id)), "one tap cost a tournament seat")

    def _check_pause(self, key, before, game):
        is_held = game.paused and game.phase is Phase.PLAYING and game.purse is not Purse.PRACTICE
        if not is_held or before.paused or game.is_at_night:
            return
        if game.pause.holds_until is None:
            askers = {asked.user for asked in self._lately({"pause", "host"})}
            outsiders = [user for user in askers if game.find(user) is None]
            self.expect(outsiders, "a player's pause holds a hand for good")
        else:
            self.counts["hands held by a player"] += 1
            is_brief = game.pause.holds_until <= game.now + HOLD_SECONDS
            is_first = (key.id, game.hand_number) not in self._held
            self.expect(is_brief and is_first, "a player's pause holds a hand for too long")
            self._held.add((key.id, game.hand_number))

    def _check_kicks(self, key, before, game):
        kicked = self._kicked[key.id]
        for user in set(game.access.kicked) - set(before.access.kicked):
            kicked.setdefault(user, self.loop.time())
        self.counts["kicked, then forgotten"] += any(
            user > 0 and user not in game.access.kicked for user in before.access.kicked
        ) and any(user < 0 for user in game.access.kicked)
        for user in {p.id for p in game.humans} - {p.id for p in before.humans}:
            if user in kicked:
                pardons = self._lately(_PARDONS, since=kicked.pop(user) - _LONGEST_ANSWER)
                is_pardoned = any(str(user) in asked.what for asked in pardons)
                self.expect(is_pardoned, "a kicked player came back unasked")

    def _check_latecomers(self, key, before, game):
        if game.rules.is_cash or game.direction or not before.hand_number:
            return
        late = self._late[key.id]
        for player in game.humans:
            if before.find(player.id) is None:
                self.counts["late entries"] += 1
                self.expect(player.stack == game.rules.chips, "a latecomer has another stack")
                late.add(player.id)
        if game.hand and game.hand_number > before.hand_number:
            betting = game.hand.betting
            is_fresh = len(set(game.dealt) - late) < 2  # so the small blind may be a latecomer's
            for user in late & set(game.dealt):
                late.remove(user)
                at = game.position(user)
                paid = sum(post.chips for post in betting.posts if post.position == at)
                owed = min(betting.stakes.big_blind, game.rules.chips)
                self.expect(paid >= owed or (paid and is_fresh), "a latecomer had a cheap hand")

    def _check_blinds(self, key, before, game):
        dealt = [(who, game.player(who).seat) for who in game.dealt]  # a new seat is a new start
        so_far = self._big_blinds.get(key.id, dict.fromkeys(dealt, 0))
        counts = {who: paid for who, paid in so_far.items() if who in dealt}
        if game.rules.big_blind != before.rules.big_blind:
            self.counts["levels of a cash game"] += 1
            self.expect(len(set(counts.values())) <= 1, f"a level was paid unequally: {counts}")
            counts = dict.fromkeys(dealt, 0)
        self._big_blinds[key.id] = counts
        big = poster(game.hand.betting.posts, Forced.BIG_BLIND)
        if big is not None and dealt[big] in counts:
            counts[dealt[big]] += 1
