"""The promises that hold once faults have stopped and the bot has had time to catch up."""

import re
from collections import Counter
from itertools import product

from bot.chat.pages.table import Look, table_message
from bot.store.solo.games import kind_of
from bot.words.language import ENGLISH
from engine.cards.card import cards_text
from engine.game.dealing import can_deal
from engine.game.hands import rebuy_offers
from engine.game.state import Phase
from engine.views.public import table_view
from tests.simulation.people import BY_ID, FUSSY
from tests.simulation.watch import HAND

_COUNTDOWN = re.compile(r"<t:(\d+):R>")
_NO_NEW_DMS = 200  # after Discord says that they are opened too fast
_LONGEST_PAUSE = 13


class Settled:
    def __init__(self, world):
        self.world, self.loop, self.expect = world, world.loop, world.loop.expect
        self.watch, self.discord, self.process = world.watch, world.discord, world.process
        self._checked_up_to = 0

    def check(self):
        self._wait_for_quiet()
        self.watch.audit()
        self._check_answers()
        self._check_memory()
        for channel in self.world.channels:
            self._check_results(channel)
            self._check_screen(channel)
            self._check_panels(channel)
        if self.world.nights:
            self.world.nights.check_settled()
        self._check_cards()
        self._check_progress()
        self._leave_empty_threads()

    def _leave_empty_threads(self):
        channels = self.world.channels
        for thread in [each for each in channels if each.is_overflow]:
            if not self.process.app.room.in_channel(thread.id):
                channels.remove(thread)

    def _wait_for_quiet(self):
        network = self.world.network
        for _ in range(3000):
            is_idle = not network.in_flight and not self.world.disk.busy
            if is_idle and self.loop.time() - network.quiet_since > 1.01:
                return
            self.loop.run_for(0.2)
        self.expect(False, "the bot never falls quiet")

    def _check_answers(self):
        for asked in self.discord.interactions.values():
            if asked.id > self._checked_up_to and not (asked.is_excused or asked.channel.is_lost):
                is_answered = asked.answer and not asked.is_thinking
                self.expect(is_answered, f"{asked.what} ({asked.id}) was never answered")
        self._checked_up_to = next(self.discord.ids)

    def _check_memory(self):
        app = self.process.app
        free = app.api.limiter._free
        self.expect(free == self.process.slots, f"{self.process.slots - free} limiter slots leaked")
        self.expect(not app._asking, "a handler never ended")
        running = {table.key.id for table in app.room}
        self.expect(running == set(self.watch.saved), "memory and the disk hold other games")
        for saved in self.watch.saved.values():
            is_lost = self.discord.channels[saved.key.channel_id].is_lost
            self.expect(not is_lost, f"game {saved.key.id} outlives its channel")
            self.expect(not saved.game.ending, f"game {saved.key.id} has ended but is kept")

    def _check_results(self, channel):
        shown = Counter()
        for post in channel.posts:
            if not post.is_deleted and "🏆" in post.text and (hand := HAND.search(post.text)):
                shown[int(hand[1])] += 1
            shown[0] += not post.is_deleted and "Game over" in post.text
        missing = self.watch.results[channel.id] - shown
        self.expect(not missing, f"results {list(missing)} are missing from channel {channel.id}")

    def _check_screen(self, channel):
        table, current = self.process.app.room.in_channel(channel.id), None
        if table:
            current = self.discord.posts.get(table.screen.message_id)
            is_right = current and not current.is_deleted and _shows(current, table)
            self.expect(is_right, f"the screen of game {table.key.id} differs from its state")
            if (
                is_right
                and not table.game.paused
                and (countdown := _COUNTDOWN.search(current.text))
            ):
                is_honest = table.deadline and int(countdown[1]) <= table.deadline + 1
                self.expect(is_honest, f"the countdown of game {table.key.id} is not its clock")
        for post in channel.posts:
            if post is current or post.is_deleted or post.is_moderated:
                continue
            if any(button.startswith(("cards:", "deal:")) for button in post.buttons):
                if post.is_untraceable:
                    self.world.counts["live messages left after a long outage"] += 1
                    post.is_moderated = True
                else:
                    self.expect(False, f"a second live message, {post.id}, in {channel.id}")

    def _check_panels(self, channel):
        """Only the panel of whoever is to act has moves, and they are the table's own."""
        table, live = self.process.app.room.in_channel(channel.id), []
        for post in channel.private_posts:
            kind, _, game_id = post.buttons[0].partition(":") if post.buttons else ("", "", "")
            if not post.is_deleted and kind == "move" and not kind_of(game_id):
                live.append(post)
        channel.private_posts[:] = [post for post in channel.private_posts if not post.is_deleted][
            -50:
        ]
        shown = table and self.discord.posts[table.screen.message_id].buttons
        actor = table and not table.game.paused and table.game.actor
        current = [
            post
            for post in live
            if actor and post.reader == actor.id and post.buttons[:2] == shown[:2]
        ]
        for post in set(live) - set(current):
            is_out_of_reach = post.is_unheard or post.written_at < self.process.started_at
            self.world.counts["panels left live by a crash or a lost reply"] += is_out_of_reach
            self.expect(is_out_of_reach, f"panel {post.id} is live after its decision")
            post.is_deleted = is_out_of_reach
        panel = actor and table.screen.panels._panels.get(actor.id)
        is_limited = table and table.key.guild_id in table.screen._context.follow_ups._limited_until
        if panel and panel.message.can_post and not is_limited:
            self.world.counts["turns seen on a panel"] += 1
            is_below = any(post.id > table.screen.message_id for post in current)
            self.expect(is_below, f"the player to act in game {table.key.id} has no live panel")

    def _check_cards(self):
        owed = [
            (table, player.id, (player.id, game.hand_number, cards_text(game.hand.holes[at])))
            for table in self.process.tables
            if (game := table.game).phase is Phase.PLAYING
            for player in game.humans
            if (at := game.position(player.id)) is not None
        ]
        for table, user, cards in owed:
            if cards in self.watch.received:
                continue
            self.expect(self._was_hard_to_reach(table, user), f"cards were not delivered: {cards}")
            post = self.discord.posts[table.screen.message_id]
            if table.game.phase is Phase.PLAYING and table.game.hand_number == cards[1]:
                self.world.people.click(BY_ID[user], post, f"cards:{table.key.id}")
                self.loop.run_for(0.2)
                is_current = table.game.hand and table.game.hand_number == cards[1]
                self.expect(cards in self.watch.received or not is_current, "My cards failed")

    def _was_hard_to_reach(self, table, user):
        troubled_at = self.world.network.troubled_at
        dealt_at = self.watch.saved[table.key.id].dealt_at
        return (
            BY_ID[user] in FUSSY
            or max(troubled_at.get(user, 0), self.world.disk.read_failed_at) >= dealt_at
            or self.discord.opening_refused_at + _NO_NEW_DMS >= dealt_at
        )

    def _check_progress(self):
        """Every game that is not waiting for a person moves by itself."""
        due = [(table, table.game) for table in self.process.tables if _is_due(table.game)]
        if due:
            self.loop.run_for(_LONGEST_PAUSE)
        for table, game in due:
            self.expect(table.game is not game, f"game {table.key.id} has stalled")


def _shows(post, table):
    view, text = table_view(table.game), _COUNTDOWN.sub("", post.text)
    lacking = {table.screen._cards.is_actor_lacking()}
    panel = view.turn and table.screen.panels._panels.get(view.turn.player)
    if panel and not (panel._drawn and panel._drawn.own.hand_number == table.game.hand_number):
        lacking.add(True)  # the end of a limit posts no panel, so the advice to tap still holds
    for has_picture, has_names, lacks_cards in product((True, False), (True, False), lacking):
        message = table_message(
            ENGLISH,
            table.key.id,
            view,
            Look(
                0,
                has_picture,
                has_names,
                lacks_cards=lacks_cards,
            ),
        )
        buttons = tuple(str(b.id) for row in message.rows for b in row if not b.disabled)
        if (text, post.buttons) == (_COUNTDOWN.sub("", message.text), buttons):
            return True
    return False


def _is_due(game):
    if game.waits_for_player or game.is_reading:
        return False
    if game.paused or game.phase is Phase.LOBBY or (game.direction and game.direction.hold):
        return False
    if game.is_at_night and (game.phase is Phase.WAITING or all(p.away for p in game.seated)):
        return False  # its pause is longer
    if game.phase is Phase.WAITING:
        return can_deal(game)
    if game.actor and game.actor.is_human:
        return 0 < game.clock < _LONGEST_PAUSE
    return game.phase is not Phase.BETWEEN or not rebuy_offers(game)
