"""People who know only what they read in Discord. Most play along, and some click anything."""

import re

from bot.chat import ids
from bot.chat.handlers import personal, settings
from bot.chat.handlers.finding import opening
from bot.chat.handlers.managing import admin, oversight
from bot.chat.handlers.past import records
from bot.chat.handlers.playing import hosting, leaving, seats
from bot.chat.pages.history import ExportFormat
from bot.chat.router import route
from bot.store.ledger.scores import Leaderboard
from engine.cards.card import cards_text
from engine.game.player import User
from engine.rules.extras import STANDING_CHOICES, Extra
from tests.simulation.fake_discord import RUDE_WORD

_NAMES = ("Mia", "Ana", "@everyone", RUDE_WORD, "[x](https://a.example)", "`" * 32, "مريم 🃏")
EVERYONE = [User(100 + n, name, f"user{n}") for n, name in enumerate(_NAMES)]
BY_ID = {person.id: person for person in EVERYONE}
MANAGER = EVERYONE[0]
FUSSY = EVERYONE[-3:]  # who close their DMs and change their settings
_TO_ACT = re.compile(r"<@(\d+)> to act")
_CHOICES = ("cards_by_dm", "turn_pings", "text_only")
_TYPED_CHIPS = ("amount", "buy-in", "top-up-to")
_AMOUNTS = ("max", "40", "100", "3bb", "pot", "all in", "1.2k", "0", "lots")


class People:
    def __init__(self, rng, discord, process, wants_prizes):
        self.rng, self.discord, self.process = rng, discord, process
        self.wants_prizes = wants_prizes
        self.wants_omaha = False
        self._last_click = None

    def act(self, channel):
        roll = self.rng.random()
        if roll < 0.04 and self._last_click:
            self.click(*self._last_click)
        elif roll < 0.09:
            self._click_anything(channel)
        elif roll < 0.14:
            self._use_panel(channel)
        elif roll < 0.19:
            self._use_command(channel)
        elif roll < 0.23:
            for _ in range(self.rng.choice((1, 4))):
                self.process.chatted(channel, next(self.discord.ids))
        elif self.discord.modals and roll < 0.6:
            self._fill_modal()
        else:
            self._play_along(channel)

    def click(self, person, post, custom_id):
        self._last_click = (person, post, custom_id)
        return self.ask(person, post.channel, post, custom_id, route, custom_id)

    def command(self, person, channel, handler, *args):
        named = (getattr(each, "id", each) for each in args if isinstance(each, User | int))
        what = ":".join([handler.__name__, *map(str, named)])
        return self.ask(person, channel, None, what, handler, *args)

    def ask(self, person, channel, post, what, handler, *args):
        if channel.is_lost:
            return None
        asked = self.discord.interact(person.id, channel, post, what)
        self.process.deliver(asked, person, person is MANAGER, handler, *args)
        return asked

    def _anyone(self):
        return self.rng.choice(EVERYONE)

    def _play_along(self, channel):
        rng, post = self.rng, _newest_table(channel)
        if post is None:
            self.command(self._anyone(), channel, hosting.show_table)
            return self._start(channel)
        offered = {button.partition(":")[0]: button for button in post.buttons}
        if "Game over" in post.text:
            if "rematch" in offered and rng.random() < 0.3:
                return self.click(self._anyone(), post, offered["rematch"])
            return self._start(channel)
        if "**Paused.**" in post.text:
            return self.command(MANAGER, channel, hosting.resume)
        if actor := _TO_ACT.search(post.text):
            moves = [button for button in post.buttons if button.startswith(("move", "raise"))]
            move = moves[1] if rng.random() < 0.55 else rng.choice(moves)
            person = BY_ID[int(actor[1])]
            if move_for_rule := self._play_house_rules(channel, person, post):
                move = move_for_rule
            return self._move(person, post, move)
        seated = len(game.seated) if (game := self._game_in(channel)) else 0
        if "deal" in offered and rng.random() < (0.5 if seated > 2 else 0.1):
            return self.click(MANAGER, post, offered["deal"])
        if wanted := [
            offered[n]
            for n in ("join", "back", "rebuy", "show", "rabbit", "next-hand")
            if n in offered
        ]:
            return self.click(self._anyone(), post, rng.choice(wanted))
        return self._use_panel(channel)

    def _move(self, person, table, move):
        """On the table, on their panel, or on both at once."""
        panel, roll = self.discord.panels.get(person.id), self.rng.random()
        is_live = panel and not panel.is_deleted and move in panel.buttons
        if is_live and roll < 0.6:
            sizes = [button for button in panel.buttons[3:] if button.startswith("move")]
            self.click(person, panel, self.rng.choice(sizes) if sizes and roll < 0.1 else move)
        if not is_live or roll > 0.45:
            self.click(person, table, move)

    def _start(self, channel):
        if channel.parent:
            return
        pick = self.rng.choice
        options = {
            "mode": pick(("cash", "tournament")),
            "chips": pick((100, 300, 2000, 6000)),
            "clock": pick((0, 5, 10, 30, 30, 1200)),
            "seats": pick((3, 4, 6)),
            "hands": pick((2, 6, 30)),
            "betting": pick(("no-limit", "pot-limit", "limit")),
            "extras": pick(("none", "all", "all")),
            **self.game_option(),
            "rebuys": pick((0, 2)),
            "computers": pick((0, 0, 0, 1, 2)),
            "level": "easy",
            "private": self.rng.random() < 0.04,
        }
        if options["mode"] == "cash" and self.rng.random() < 0.3:
            options["min_chips"] = 60
        if options["mode"] == "tournament" and self.wants_prizes and self.rng.random() < 0.7:
            options |= {"buy_in": pick((0, 500)), "extras": pick(("none", "big blind ante"))}
        self.command(self._anyone(), channel, opening.start, options, self.rng.random() < 0.9)

    def game_option(self):
        return {"game": self.rng.choice(("omaha", "mixed"))} if self.wants_omaha else {}

    def _click_anything(self, channel):
        """Often a button that is out of date, or meant for someone else."""
        posts = [post for post in channel.posts[-3:] if post.buttons]
        if posts:
            post = self.rng.choice(posts)
            button = self.rng.choice(post.buttons)
            if not button.endswith(("normal", "hard")):  # they think for too long
                self.click(self._anyone(), post, button)

    def _game_in(self, channel):
        table = self.process.app and self.process.app.room.in_channel(channel.id)
        return table and table.game

    def _play_house_rules(self, channel, person, post):
        """They take up each standing choice, and let a 7-2 win, so that no rule is rare."""
        game, game_id = self._game_in(channel), post.buttons[0].split(":")[1]
        if not (game and game.actor):
            return None
        for extra in (each for each in STANDING_CHOICES if each in game.rules.extras):
            is_on = (person.id, extra) in game.extras.agreed
            if self.rng.random() < (0.02 if is_on else 1):
                button = str(ids.Agree(game_id, extra, not is_on))
                self.ask(person, channel, None, button, route, button)
        holes = (game.hand.holes[at] for at in game.hand.betting.live)
        ranks = {hole: {card[0] for card in cards_text(hole).split()} for hole in holes}
        if Extra.SEVEN_DEUCE in game.rules.extras and {"7", "2"} in ranks.values():
            is_theirs = ranks[game.hand.holes[game.hand.betting.to_act]] == {"7", "2"}
            return post.buttons[is_theirs]
        return None

    def _use_panel(self, channel):
        person = self._anyone()
        panel, table = self.discord.panels.get(person.id), _newest_table(channel)
        if panel and panel.buttons and not panel.is_deleted and self.rng.random() < 0.7:
            self.click(person, panel, self.rng.choice(panel.buttons))
        elif table and (cards := [b for b in table.buttons if b.startswith("cards")]):
            self.click(person, table, cards[0])

    def _fill_modal(self):
        opened, custom_id = self.discord.modals.pop()
        typed = self.rng.choice(_AMOUNTS if custom_id.startswith(_TYPED_CHIPS) else _NAMES[:4])
        source = None if opened.clicked and opened.clicked.is_deleted else opened.clicked
        self.ask(BY_ID[opened.user], opened.channel, source, custom_id, route, custom_id, typed)

    def _use_command(self, channel):
        anyone, other, pick = self._anyone(), self._anyone(), self.rng.choice
        person, *command = pick(
            [
                *[(anyone, hosting.show_table)] * 5,
                *[(anyone, leaving.leave_command)] * 2,
                *[(MANAGER, hosting.pause)] * 2,
                (MANAGER, hosting.resume),
                (pick((MANAGER, anyone)), hosting.stop),
                (anyone, seats.join_command, ""),
                (anyone, seats.invite, other.id, False),
                (anyone, opening.start, {}),
                (anyone, pick((records.balance, records.daily))),
                (anyone, records.leaderboard, Leaderboard.BANKROLL, 1, 0),
                (anyone, records.history, ExportFormat("phh")),
                (anyone, personal.ask_to_forget),
                (pick(FUSSY), settings.choose, {pick(_CHOICES): pick((True, False))}),
                (MANAGER, admin.ask_to_close, channel.id),
                (MANAGER, admin.grant, other, False, 3000),
                (pick((MANAGER, anyone)), pick((hosting.kick, hosting.hand_over)), other),
                (pick((MANAGER, anyone)), hosting.change_blinds, pick(("5/10", "10/20", "9"))),
                (anyone, hosting.ledger_command),
                pick([(MANAGER, oversight.list_games), (MANAGER, oversight.ledger, other)]),
                pick(
                    [
                        (MANAGER, oversight.bar, FUSSY[0], False),
                        (MANAGER, oversight.unbar, FUSSY[0]),
                    ]
                ),
            ]
        )
        self.command(person, channel, *command)


def _newest_table(channel):
    for post in channel.posts[:-12:-1]:
        is_table = post.text.startswith(("**", "###")) and "eaderboard" not in post.text[:40]
        if is_table and not (post.is_deleted or post.is_moderated or post.is_untraceable):
            return post
    return None
