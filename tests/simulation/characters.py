"""A host who uses every power for themselves, and a player who taps without reading."""

from bot.chat import ids
from bot.chat.handlers import personal
from bot.chat.handlers.playing import hosting, leaving, seats
from bot.chat.router import route
from engine.game.state import Phase
from tests.simulation.people import BY_ID, EVERYONE

_DEARER = (("chips", "6000"), ("buy_in", "1500"), ("prizes", "winner"), ("blinds", "50/100"))


class Characters:
    def __init__(self, world):
        self.world, self.rng, self.people = world, world.rng, world.people

    def act(self, channel):
        for table in self.world.process.tables:
            if table.key.channel_id == channel.id and table.game.humans:
                part = self.rng.choice((self._be_selfish, self._be_selfish, self._be_careless))
                part(channel, table.key.id, table.game)

    def _be_selfish(self, channel, game_id, game):
        if (host := BY_ID.get(game.host)) is None:
            return
        rng, command = self.rng, self.people.command
        if game.phase is Phase.LOBBY:
            command(rng.choice(EVERYONE), channel, seats.join_command, "")
            self.world.loop.run_for(0.3)
            self._tap(host, channel, ids.SetRule(game_id, *rng.choice(_DEARER)))
            self._tap(host, channel, ids.Deal(game_id))
        elif game.actor and game.actor.id == host.id and rng.random() < 0.5:
            command(host, channel, hosting.resume)
            command(host, channel, hosting.pause)
        elif game.rules.is_cash and rng.random() < 0.5:
            is_own_blind_next = game.dealt[2:3] == (host.id,)
            command(host, channel, hosting.change_blinds, "1/2" if is_own_blind_next else "5/10")
        elif game.actor and game.actor.is_human and (game.rules.is_cash or rng.random() < 0.3):
            command(host, channel, hosting.kick, BY_ID[game.actor.id])
            self.world.loop.run_for(0.5)
            command(BY_ID[game.actor.id], channel, leaving.leave_command)

    def _be_careless(self, channel, game_id, game):
        """Or else, once kicked, they try to be forgotten and come back."""
        kicked = [BY_ID[user] for user in game.access.kicked if user in BY_ID]
        if kicked:
            self.people.command(kicked[0], channel, personal.forget)
            self.world.loop.run_for(1)
            self.people.command(kicked[0], channel, seats.join_command, "")
            return
        person = BY_ID[self.rng.choice(game.humans).id]
        asked = self.people.command(person, channel, leaving.leave_command)
        self.world.loop.run_for(0.3)
        question = asked and asked.original
        if question and question.buttons and self.rng.random() < 0.4:
            self.people.click(person, question, question.buttons[0])

    def _tap(self, person, channel, button):
        self.people.ask(person, channel, None, str(button), route, str(button))
