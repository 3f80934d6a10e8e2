"""The promises that hold at every instant. They are judged from the file and from Discord."""

import logging
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bot.store.games import games, leavers
from bot.store.games.games import GameKey
from bot.store.ledger import audit
from bot.store.snapshots import GAME
from engine.cards.card import cards_text
from engine.game.state import Ending, Game, Phase
from tests.simulation.fair_play import FairPlay
from tests.simulation.people import MANAGER

CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
HAND = re.compile(r"[Hh]and #?(\d+)")
_OWN_CARDS = re.compile(
    rf"^\*\*Hand #(\d+)\*\* · (?:Your cards: )?(\**{CARD.pattern}[^·\n]*+)(?!· Pot)"
)
_ROUNDING = 0.021  # a timer may ring a tick early


@dataclass
class Saved:
    key: GameKey
    snapshot: str = ""
    game: Game | None = None
    before: Game | None = None
    dealt_at: float = 0
    face_up: dict = field(default_factory=lambda: defaultdict(set))  # by hand number
    rabbits: dict = field(default_factory=dict)  # likewise: the cards that may be hunted


class Watch(logging.Handler):
    def __init__(self, world):
        super().__init__()
        self.loop, self.expect, self.counts = world.loop, world.loop.expect, world.counts
        self.db, self.process, self.discord = world.disk.reader, world.process, world.discord
        self.saved = {}  # the games in the file
        self.results = defaultdict(Counter)  # by channel: hand numbers, and 0 for an ending
        self.received = set()  # users, hand numbers and their cards
        self._dealt = set()  # likewise
        self.played_in = defaultdict(list)
        self._prompts = {}  # the game and decision that each message asks about
        self._asked_since = {}  # by game and decision
        self._had_in_all = {}  # likewise: the time given before the last outage
        self._given_up = set()  # a night's tables that were closed since they could not be shown
        self._has_committed = False
        self._fair_play = FairPlay(world)

    def emit(self, record):
        text = record.getMessage()
        self.expect(not record.exc_info, f"a traceback was logged: {self.format(record)}")
        self.expect(not CARD.search(text) and "secret-token" not in text, f"a secret in {text!r}")
        if "its players are reseated" in text:
            self._given_up.add(record.args[0])

    def committed(self):
        self._has_committed = True
        rows = self.db.execute("SELECT id, guild_id, channel_id, snapshot FROM games").fetchall()
        known, self.saved = self.saved, {}
        for game_id, guild_id, channel_id, snapshot in rows:
            if (saved := known.pop(game_id, None)) is None:
                saved = Saved(GameKey(game_id, guild_id, channel_id))
                self.played_in[channel_id].append(saved)
            self.saved[game_id] = saved
            if snapshot not in (saved.snapshot, "{"):
                gone = leavers.load(self.db, guild_id, game_id)
                saved.snapshot, saved.before = snapshot, saved.game
                saved.game = GAME.load(snapshot).with_cash(leavers=gone)
                self._follow(saved)
        for saved in known.values():
            self.expect(saved.game.phase is Phase.OVER, "an open game left the file")

    def posted(self, post):
        self._note_prompt(post)
        if post.is_deleted:
            return
        if not post.reader:
            self._check_public(post)
        elif (own := _OWN_CARDS.search(post.text)) and (
            post.buttons or not post.channel.guild_id or "Your" in own[0]
        ):
            cards = (post.reader, int(own[1]), " ".join(CARD.findall(own[2])))
            if cards not in self._dealt and len(own[2].split()) > 2 and "Your" not in own[0]:
                self._check_public(post)  # a table and its board, in a private answer
                return
            self.expect(cards in self._dealt, f"hidden cards went to the wrong person: {cards}")
            self.received.add(cards)
            self._check_private(post, cards)

    def went_offline(self):
        for prompt in self._asked_since:
            self._had_in_all[prompt] = self._time_given(prompt)

    def after_step(self):
        if self._has_committed:
            self._has_committed = False
            query = "SELECT guild_id FROM accounts GROUP BY 1 HAVING sum(balance)"
            self.expect(not self.db.execute(query).fetchall(), "the ledger does not balance")
        for table in self.process.tables:
            self.expect(not table.is_frozen, "a game is frozen")
            if saved := self.saved.get(table.key.id):
                is_saving = (
                    table._lock.locked()
                    and saved.before
                    and table.game.version == saved.before.version
                )
                if table.game is not saved.game and not is_saving:
                    self.expect(
                        table.game.with_cash(leavers=()) == saved.game.with_cash(leavers=()),
                        "memory differs from the disk",
                    )
                    saved.game = table.game  # so that the next comparison is by identity

    def audit(self):
        problems = audit.audit(self.db).problems
        self.expect(not problems, f"the ledger fails its audit: {problems}")

    def _follow(self, saved):
        before, game, results = saved.before, saved.game, self.results[saved.key.channel_id]
        if before is None or before.staked != game.staked:
            self.expect(
                games.seats_match(self.db, saved.key, game.staked), "the ledger's seats differ"
            )
        if before is None:
            return
        is_next = game.version == before.version + 1 or game.ending is Ending.VOIDED
        self.expect(is_next, "a saved move was undone or made twice")
        self.counts["saved commands"] += 1
        self._fair_play.follow(saved.key, before, game)
        self.counts["kicks"] += len(game.access.kicked) > len(before.access.kicked)
        held = {each for each in game.cash.waiting if each.held_until}
        self.counts["seats held for the waiting list"] += len(held - set(before.cash.waiting))
        if game.hands_played > before.hands_played:
            self.counts["hands"] += 1
            results[game.hands_played] += 1
            if game.result:
                self._count_house_rules(game)
        if game.ending and not before.ending:
            self.counts["games"] += 1
            results[0] += not game.is_at_night
            is_cut_short = game.ending in (Ending.CLOSED, Ending.VOIDED) or (
                game.ending is Ending.STOPPED and not before.stopping
            )
            if before.phase is Phase.BETWEEN and (is_cut_short or self._was_shut(saved.key.id)):
                results[before.hands_played] -= 1  # that does not wait for it to be shown
        if game.hand:
            self._note_cards(saved)
        self._check_move_was_asked_for(saved)
        actor = before.actor and game.find(before.actor.id)
        if actor and actor.timeouts > before.actor.timeouts:
            self.counts["timeouts"] += 1
            given = self._time_given((saved.key.id, before.decision))
            self.expect(
                given >= before.clock - _ROUNDING,
                f"timed out after {given:.2f} of {before.clock} s in game {saved.key.id}",
            )

    def _was_shut(self, game_id):
        """By the bot, a manager or a lone player. It then ends as if its players had just moved."""
        return game_id in self._given_up or any(
            each.what == f"end:{game_id}:1"
            or (each.user, each.what) == (MANAGER.id, f"close:{game_id}")
            for each in self.discord.interactions.values()
        )

    def _note_cards(self, saved):
        game, hand = saved.game, saved.game.hand
        if game.hand_number not in saved.face_up:
            saved.dealt_at = self.loop.time()
            for player, hole in zip(game.dealt, hand.holes, strict=True):
                self._dealt.add((player, game.hand_number, cards_text(hole)))
        running_out = hand.betting.live if hand.betting.is_running_out else ()
        shown = [hand.holes[at] for at in (game.result.shown if game.result else running_out)]
        shown += [*hand.boards, game.result.rabbit if game.result else ()]
        saved.face_up[game.hand_number].update(cards_text(sum(shown, ())).split())
        if game.result and game.result.may_hunt:
            rabbit = hand.full_board[len(hand.board) :]
            saved.rabbits[game.hand_number] = set(cards_text(rabbit).split())

    def _count_house_rules(self, game):
        betting = game.hand.betting
        self.counts.update({f"hands with: {post.kind}" for post in betting.posts})
        self.counts[f"hands of {betting.stakes.structure}"] += 1
        self.counts[f"hands of {game.hand.variant}"] += 1
        self.counts["hands run twice"] += bool(game.hand.second_run)
        self.counts["7-2 bounties"] += bool(game.result.bounty)
        self.counts["rabbits to hunt"] += game.result.may_hunt

    def _check_private(self, post, own):
        _, hand, hole = own
        played = self.played_in[post.channel.id][-5:]  # none for a DM
        public = [set(), *(saved.face_up.get(hand, set()) for saved in played)]
        others = set(CARD.findall(post.text + post.attached)) - set(hole.split())
        self.expect(
            any(others <= up for up in public), f"a panel shows hidden cards: {post.text!r}"
        )

    def _check_move_was_asked_for(self, saved):
        """So a click on the table and one on a panel cannot be taken for two moves."""
        before, game = saved.before, saved.game
        actor = before.actor and game.find(before.actor.id)
        if not (actor and actor.is_human and game.hand and game.dealt == before.dealt):
            return
        made = game.hand.betting.actions[len(before.hand.betting.actions) :]
        is_forced = actor.away or actor.timeouts or actor.leaving or not actor.seated
        if made and game.dealt[made[0].position] == actor.id and not is_forced:
            wanted = [[kind, saved.key.id, str(before.decision)] for kind in ("move", "amount")]
            asked = (
                each
                for each in reversed(self.discord.interactions.values())
                if each.user == actor.id
            )
            is_asked = any(
                each.what.split(":")[:3] in wanted
                or (each.what.startswith("early") and self.loop.time() - each.at < 30)
                for each in asked
            )
            self.expect(is_asked, "one decision's clicks made a second move")

    def _check_public(self, post):
        played = self.played_in[post.channel.id][-5:]
        if "Game over" in post.text and "Game over:" not in post.text:  # which is a night's
            self.expect(any(s.game.ending for s in played), "Game over was said too soon")
        if not (cards := set(CARD.findall(post.text + post.attached))):
            return
        hand = HAND.search(post.text)
        if "Game over" in post.text:
            allowed = any(cards <= set().union(*saved.face_up.values()) for saved in played)
        elif "hunts the rabbit" in post.text:
            self.counts["late rabbit hunts"] += 1
            allowed = any(cards == saved.rabbits.get(int(hand[1])) for saved in played)
        elif "from hand" in post.text:
            shown = (int(hand[1]), " ".join(CARD.findall(post.text)))
            asked = (
                each for each in self.discord.interactions.values() if each.what[:5] == "show:"
            )
            allowed = any((each.user, *shown) in self._dealt for each in asked)
        else:
            allowed = hand and any(cards <= s.face_up.get(int(hand[1]), set()) for s in played)
        self.expect(allowed, f"a hidden card is public: {post.text!r} {post.attached!r}")

    def _note_prompt(self, post):
        """A message that a moderator deletes still counts: Discord does not tell the bot."""
        before, prompt = self._prompts.pop(post.id, None), None
        is_table = not (post.reader or post.is_deleted)
        if is_table and post.buttons and post.buttons[0].startswith("move:"):
            _, game_id, decision, *_ = post.buttons[0].split(":")
            prompt = self._prompts[post.id] = (game_id, int(decision))
            self._asked_since.setdefault(prompt, self.loop.time())
        if before and before != prompt and before not in self._prompts.values():
            self._had_in_all[before] = self._time_given(before)
            del self._asked_since[before]

    def _time_given(self, prompt):
        now, process = self.loop.time(), self.process
        since = max(self._asked_since.get(prompt, now), process.online_since)
        return (now - since if process.is_online else 0) + self._had_in_all.get(prompt, 0)
