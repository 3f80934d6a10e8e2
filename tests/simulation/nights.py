"""Poker nights, in a channel of their own, and the promises that they add."""

from bot.chat import ids
from bot.chat.handlers.night import organising, planning
from bot.store.games import tournaments
from engine.game.state import Phase
from engine.tournament.night import Repeat
from engine.tournament.state import Seated, Stage, Standing
from tests.simulation.community import Community
from tests.simulation.fake_discord import RUDE_WORD
from tests.simulation.people import BY_ID, EVERYONE, MANAGER

_NIGHT_BUTTONS = ("register:", "my-table:")


class Nights:
    def __init__(self, world):
        self.world, self.rng, self.discord = world, world.rng, world.discord
        self.expect, self.people = world.loop.expect, world.people
        self.hall = self.discord.add_channel(world.channels[0].guild_id)
        self.saved = {}  # the tournaments in the file
        self._threads = {}  # by night and name
        self._owed = set()  # nights, each with a regular who must be told of their entry
        self.community = Community(world, self.hall.guild_id)

    def act(self):
        rng, hall = self.rng, self.hall
        post = next(iter(self._boards()), None)
        if hall.is_lost:
            self.hall = self.discord.add_channel(self.world.channels[0].guild_id)
        elif rng.random() < 0.1:
            self.community.act(hall)
        elif rng.random() < 0.05:
            for _ in range(3):
                self.world.process.chatted(hall, next(self.discord.ids))
        elif post is None:
            if not self._open_nights():
                self.people.command(MANAGER, hall, planning.create, self._choices())
        elif rng.random() < 0.04:
            orders = [(organising.pause,), *[(organising.resume,)] * 4]
            order = rng.choice([*orders, (organising.cancel, None, rng.random() < 0.8)])
            self.people.command(MANAGER, hall, *order)
        elif "Paused" in post.text:
            self.people.command(MANAGER, hall, organising.resume)
        elif "Every " in post.text and rng.random() < 0.5 and (entries := self._entries()):
            chosen = ids.ChooseRegular(post.buttons[0].split(":")[1], rng.random() < 0.9)
            self.people.click(BY_ID[rng.choice(entries).id], post, str(chosen))
        else:
            button = post.buttons[0] if rng.random() < 0.75 else rng.choice(post.buttons)
            person = MANAGER if button.startswith("start") else rng.choice(EVERYONE)
            self.people.click(person, post, button)

    def pass_time(self):
        """The bot is down until just before a night starts or the season ends."""
        loop, process = self.world.loop, self.world.process
        starts = [each.tournament.night.starts_at for each in self._open_nights()]
        dates = [at for at in (*starts, self.community.season_ends_at) if at and at > loop.date()]
        if dates:
            process.kill()
            loop.run_for(max(1, self.rng.choice(dates) - loop.date() - self.rng.choice((5, 20))))
            process.start()

    def committed(self):
        """Each table agrees with its tournament in every state that the file is ever in."""
        self.community.committed()
        before = self.saved
        self.saved = {each.key.id: each for each in tournaments.load_all(self.world.disk.reader)}
        for key, saved in self.saved.items():
            tournament = saved.tournament
            if key in before and before[key].tournament.stage is not tournament.stage:
                kind = "nights" if saved.is_night else "prize games"
                self.world.counts[f"{kind} {tournament.conclusion or 'started'}"] += 1
            self._follow_regulars(before.get(key), saved)
            self.expect(tournament.adds_up, "a tournament's chips do not add up")
            for note in tournament.tables:
                table = self.world.watch.saved.get(note.game)
                if table and not table.game.ending:
                    here = tournament.by_table[note.number]
                    placed = {entry.id for entry in here if isinstance(entry.where, Seated)}
                    playing = {player.id for player in table.game.seated if player.stack}
                    self.expect(playing <= placed, "someone plays at a table that is not theirs")

    def check_settled(self):
        app, channels = self.world.process.app, self.world.channels
        self.community.check_settled()
        self._check_regulars()
        self.expect(set(app.room.directors) == set(self.saved), "memory holds other tournaments")
        self.expect(set(app.nights) <= set(self.saved), "a night's screen outlives it")
        for key, saved in self.saved.items():
            tournament, director = saved.tournament, app.room.directors[key]
            self.expect(director.tournament == tournament, "a tournament differs from the disk")
            self.expect(tournament.stage is not Stage.OVER, f"{key} has ended but is kept")
            self.expect(all(note.game for note in tournament.tables), f"{key} lacks a table")
            games = [table.game for table in director.tables.values()]
            is_held = games and all(game.direction.hold for game in games)
            may_wait = tournament.paused or tournament.break_ends_at
            self.expect(may_wait or not is_held, f"every table of {key} waits for another")
            self.expect(
                not saved.is_night or all(game.paused == tournament.paused for game in games),
                f"a table of {key} is out of step",
            )
        if not self.hall.is_lost:
            boards = [post for post in self._boards() if not post.is_untraceable]
            self.expect(len(boards) <= len(self._open_nights()), "a night has a second message")
        awaited = {  # by tables that are still to come
            thread
            for night in app.nights.values()
            for number, thread in night.where.threads.items()
            if number > night.director.tournament.tables_made
        }
        for thread in [each for each in channels if each.parent]:
            if thread.id in awaited or thread.is_overflow:
                continue
            if not (table := app.room.in_channel(thread.id)):
                is_ours = not (thread.was_spoilt or self._was_taken(thread))
                self.expect(thread.is_archived or not is_ours, f"channel {thread.id} was left open")
                channels.remove(thread)
            elif table.game.is_at_night and table.game.phase is not Phase.OVER:
                calls = [post for post in thread.posts if "Take my seat" in post.text]
                self.expect(calls or thread.was_spoilt, "nobody was called to a table")

    def _follow_regulars(self, before, saved):
        """Nobody is bought in but by their own click, or by a standing entry that was due."""
        tournament = saved.tournament
        if before is None or not saved.is_night:
            return
        due = {each.id for each in before.tournament.regulars if each.standing is Standing.DUE}
        stopped = {r.id for r in before.tournament.regulars} - {r.id for r in tournament.regulars}
        self._owed -= {(tournament.id, each) for each in stopped}  # they may be quicker than we
        for entry in tournament.entries:
            if before.tournament.find(entry.id) or entry.id < 0:
                continue
            asked = (
                each.what for each in self.discord.interactions.values() if each.user == entry.id
            )
            if not any(what.startswith((f"register:{tournament.id}", "join")) for what in asked):
                self.expect(entry.id in due, "someone was entered without asking")
                self.world.counts["regulars entered"] += 1
                self._owed.add((tournament.id, entry.id))

    def _check_regulars(self):
        for saved in self._open_nights():
            tournament = saved.tournament
            if tournament.stage is not Stage.SIGN_UP:
                continue
            is_told = all(each.standing is Standing.SETTLED for each in tournament.regulars)
            self.expect(is_told, "a regular is neither entered nor told")
            stop = str(ids.ChooseRegular(tournament.id, False))
            notices = [post.text for post in self.hall.posts if stop in post.buttons]
            for regular in tournament.regulars:
                if (tournament.id, regular.id) in self._owed:
                    self.expect(
                        any(f"<@{regular.id}>" in it for it in notices), "nobody told a regular"
                    )

    def _entries(self):
        return [entry for each in self._open_nights() for entry in each.tournament.entries]

    def _open_nights(self):
        found = (each for each in self.saved.values() if each.key.channel_id == self.hall.id)
        return [each for each in found if each.tournament.stage is not Stage.OVER]

    def _boards(self):
        return [
            post
            for post in reversed(self.hall.posts)
            if post.text.startswith("###") and not (post.is_deleted or post.is_moderated)
            if post.buttons and post.buttons[0].startswith(_NIGHT_BUTTONS)
        ]

    def _choices(self):
        pick = self.rng.choice
        numbers = {
            "buy_in": pick((0, 300, 1000)),
            "chips": pick((100, 2000)),
            "seats": pick((2, 3, 3, 4)),
            **self.people.game_option(),
            "minutes": 10,
            "clock": pick((5, 10, 30)),
            "late": pick((0, 3)),
        }
        numbers["bounty"] = pick((0, numbers["buy_in"] // 3))
        numbers["levels"] = pick(("auto", "1", "1: 5/5, 10/25"))
        numbers["payouts"] = pick(("auto", "40/30/20/10"))
        name = f"{pick(('Friday', RUDE_WORD))} {next(self.discord.ids)}"
        if self.rng.random() < 0.5:
            return planning.Choices(name, options=numbers)
        starts = f"<t:{int(self.world.loop.date()) + 60}>"
        return planning.Choices(
            name, starts, "UTC", options=numbers | {"repeat": pick([*Repeat, Repeat.WEEKLY])}
        )

    def made_thread(self, thread):
        for saved in self._open_nights():
            if saved.tournament.tables and thread.name.endswith(saved.tournament.night.name):
                earlier = self._threads.get(key := (saved.key.id, thread.name))
                is_spoilt = earlier and (earlier.is_lost or self._was_taken(earlier))
                self.expect(
                    earlier in (None, thread) or is_spoilt, f"a second thread, {thread.name}"
                )
                self._threads[key] = thread

    def _was_taken(self, thread):
        return any(not saved.game.direction for saved in self.world.watch.played_in[thread.id])
