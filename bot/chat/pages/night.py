"""A poker night's messages: in its channel, in its tables' threads, and to one person."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from bot.chat import ids
from bot.chat.escaping import escaped, printable
from bot.chat.message import Button, File, Json, Message, Style
from bot.chat.pages.buttons import after_farewell, my_table
from bot.chat.pages.replay import biggest_pot_button
from bot.chat.pages.results import results_button
from bot.pictures.avatar import Avatar
from bot.pictures.podium import podium_picture
from bot.words.labels import Namer, table_link
from bot.words.language import Language
from bot.words.layout import lines
from bot.words.markup import without_markup
from bot.words.night import public as words
from bot.words.night import regulars as regular_words
from bot.words.night import replies as night_replies
from bot.words.night.farewell import farewell_text
from bot.words.night.structure import STRUCTURE
from bot.words.table import buttons as labels
from bot.words.table.hand import A_PLAYER
from engine.game.player import PlayerId
from engine.tournament import regulars
from engine.tournament.night import LONGEST_NAME
from engine.tournament.standings import farewell, standings
from engine.tournament.state import Entry, Moving, Stage, Standing, Tournament

_MENTIONS_AT_ONCE = 70
_EXTERNAL, _MEMBERS_ONLY = 3, 2  # an event's type and privacy level


@dataclass(frozen=True, slots=True)
class Where:
    guild_id: int
    channel_id: int
    threads: Mapping[int, int]  # by table

    def link(self, table: int | None = None) -> str:
        """To the night's own channel, until the table has a thread."""
        return table_link(self.guild_id, self.threads.get(table or 0, self.channel_id))


@dataclass(frozen=True, slots=True)
class NightLook:
    has_picture: bool = True
    has_names: bool = True  # false where AutoMod objects to something that a person wrote
    avatars: Mapping[int, Avatar] = field(default_factory=dict)
    trouble: words.ThreadTrouble | None = None


def title(lang: Language, tournament: Tournament, has_names: bool = True) -> str:
    """Safe to print in a message."""
    return escaped(lang, plain_title(lang, tournament, has_names), LONGEST_NAME)


def plain_title(lang: Language, tournament: Tournament, has_names: bool = True) -> str:
    name = tournament.night.name if tournament.night and has_names else ""
    return without_markup(printable(name)) or lang.say(words.USUAL_NAME)


def night_message(lang: Language, tournament: Tournament, where: Where, look: NightLook) -> Message:
    assert tournament.night is not None
    heading, name = title(lang, tournament, look.has_names), namer(lang, look.has_names)
    structure = Button(lang.say(STRUCTURE), ids.ShowStructure(tournament.id))
    if tournament.stage is Stage.SIGN_UP:
        row = [
            _register(lang, tournament),
            Button(lang.say(labels.UNREGISTER), ids.Unregister(tournament.id)),
            Button(lang.say(labels.START), ids.StartNight(tournament.id), Style.BLUE),
        ]
        text = words.sign_up_text(lang, tournament, heading, name)
        return Message(text, [row, [structure]], role=tournament.night.ping)
    if tournament.stage is Stage.PLAYING:
        text = words.live_text(lang, tournament, heading, name, where.threads, look.trouble)
        late = [_register(lang, tournament)] if tournament.is_entry_open else []
        return Message(text, [[my_table(lang, tournament.id), *late, structure]])
    is_paid = tournament.conclusion is not None and tournament.conclusion.is_paid
    placings, files = standings(tournament) if is_paid else [], []
    if placings and look.has_picture and look.has_names:
        drawn = plain_title(lang, tournament)
        files = [File.of(podium_picture(lang, drawn, tournament.field, placings, look.avatars))]
    text = words.result_text(lang, tournament, heading, placings, name, bool(files))
    pot = [biggest_pot_button(lang, tournament.id)] if files and not tournament.is_too_short else []
    return Message(text, [[results_button(lang, tournament.id), *pot]], files)


def champion_message(lang: Language, tournament: Tournament, has_names: bool) -> Message:
    """The last word in the final table's thread."""
    firsts = [escaped(lang, each.who.name) for each in standings(tournament) if each.place == 1]
    firsts = firsts if has_names else [lang.say(A_PLAYER) for _ in firsts]
    text = words.champion_text(lang, tournament, title(lang, tournament, has_names), firsts)
    return Message(text, [[results_button(lang, tournament.id)]])


def reminders(lang: Language, tournament: Tournament, has_names: bool) -> list[Message]:
    assert tournament.night is not None
    text = words.reminder_text(lang, tournament, title(lang, tournament, has_names))
    opening = Message(text, [[_register(lang, tournament)]], role=tournament.night.ping)
    return mentioning(opening, [entry.id for entry in tournament.entries])


def no_show_notices(lang: Language, tournament: Tournament, has_names: bool) -> list[Message]:
    text = words.no_shows_text(lang, tournament, title(lang, tournament, has_names))
    return mentioning(Message(text), tournament.no_shows)


def regular_notices(lang: Language, tournament: Tournament, has_names: bool) -> list[Message]:
    """What has become of each standing entry."""
    untold = regulars.untold(tournament)
    notices = []
    for standing in dict.fromkeys(each.standing for each in untold):
        text = regular_words.news_text(
            lang, tournament, title(lang, tournament, has_names), standing
        )
        row = [_register(lang, tournament)]
        if standing is Standing.ENTERED:
            leave = Button(lang.say(labels.UNREGISTER), ids.Unregister(tournament.id))
            row = [leave, *regular_row(lang, tournament, is_regular=True)]
        people = [each.id for each in untold if each.standing is standing]
        notices += mentioning(Message(text, [row]), people)
    return notices


def regular_row(lang: Language, tournament: Tournament, is_regular: bool) -> list[Button]:
    """The button that begins or ends a standing entry, if the night repeats."""
    ask = regular_words.ASK.get(tournament.night.repeat) if tournament.night else None
    label = regular_words.STOP if is_regular else ask
    chosen = ids.ChooseRegular(tournament.id, not is_regular)
    return [Button(lang.say(label), chosen)] if label else []


def mentioning(opening: Message, people: Sequence[PlayerId]) -> list[Message]:
    """With as many more as it takes to mention everyone."""
    first, *rest = [
        people[at : at + _MENTIONS_AT_ONCE] for at in range(0, len(people), _MENTIONS_AT_ONCE)
    ] or [[]]
    opening = replace(opening, text=lines(opening.text, _mentions(first)), pings=first)
    return [opening, *(Message(_mentions(more), pings=more) for more in rest)]


def thread_names(lang: Language, tournament: Tournament, number: int) -> list[str]:
    """Each is plainer than the last, in case AutoMod refuses that."""
    titled = lang.say(words.THREAD, name=plain_title(lang, tournament), n=number)
    return [titled, lang.say(words.PLAIN_THREAD, n=number), f"🃏 {number}"]


def call_message(
    lang: Language, tournament: Tournament, number: int, coming: Sequence[Entry], where: Where
) -> Message:
    people = [entry.id for entry in coming]
    is_move = any(entry.came_from for entry in coming)
    text = words.call_text(lang, _listed(lang, people), number, where.link(number), is_move)
    seat = Button(lang.say(labels.TAKE_SEAT), ids.MyTable(tournament.id), Style.GREEN)
    return Message(text, [[seat]], pings=people)


def send_off_message(lang: Language, gone: Sequence[Entry], where: Where) -> Message:
    """The call in the new thread is what notifies them."""
    by_table: dict[int, list[PlayerId]] = {}
    for entry in gone:
        by_table.setdefault(entry.table or 0, []).append(entry.id)
    told = (
        lang.say(words.SEND_OFF, players=_listed(lang, people), n=number, link=where.link(number))
        for number, people in sorted(by_table.items())
    )
    return Message(lines(*told), pings=[entry.id for entry in gone], is_silent=True)


def event_details(lang: Language, tournament: Tournament, where: Where) -> Json:
    night = tournament.night
    assert night is not None and night.starts_at is not None
    start, end = night.starts_at, night.starts_at + 60 * night.minutes
    return {
        "name": plain_title(lang, tournament),
        "description": words.event_text(lang, tournament, where.link()),
        "scheduled_start_time": datetime.fromtimestamp(start, UTC).isoformat(),
        "scheduled_end_time": datetime.fromtimestamp(end, UTC).isoformat(),
        "entity_type": _EXTERNAL,
        "entity_metadata": {"location": where.link()},
        "privacy_level": _MEMBERS_ONLY,
    }


def whereabouts(
    lang: Language, tournament: Tournament, player_id: PlayerId, where: Where, channel_id: int
) -> Message:
    """The answer to My table, for someone in `channel_id` who has no seat there."""
    entry = tournament.find(player_id)
    if entry is None:
        late = [_register(lang, tournament)] if tournament.is_entry_open else []
        return Message(lang.say(night_replies.NOT_IN), [late])
    if tournament.stage is Stage.SIGN_UP:
        is_regular = regulars.is_regular(tournament, player_id)
        standing = regular_words.standing_text(lang, tournament) if is_regular else None
        text = lines(night_replies.registered_text(lang, tournament), standing)
        return Message(text, [regular_row(lang, tournament, is_regular)])
    if entry.table and tournament.stage is Stage.PLAYING:
        said = night_replies.YOUR_TABLE
        if entry.table not in where.threads:
            said = night_replies.TABLE_COMING
        elif where.threads[entry.table] == channel_id and isinstance(entry.where, Moving):
            said = night_replies.ARRIVED
        return Message(
            lang.say(said, n=entry.table, chips=entry.stack, link=where.link(entry.table))
        )
    if tournament.conclusion and not tournament.conclusion.is_paid:
        return Message(lang.say(words.REFUNDED))
    placing = next(each for each in standings(tournament) if each.who.id == player_id)
    told = farewell(tournament, entry, placing)
    row = after_farewell(lang, tournament.id, told, tournament.rules.price)
    if tournament.stage is Stage.OVER:
        row = [results_button(lang, tournament.id)]
    return Message(farewell_text(lang, told), [row])


def _register(lang: Language, tournament: Tournament) -> Button:
    return Button(
        lang.say(labels.REGISTER), ids.Register(tournament.id, tournament.rules.price), Style.GREEN
    )


def namer(lang: Language, has_names: bool) -> Namer:
    return lambda name: escaped(lang, name) if has_names else lang.say(A_PLAYER)


def _mentions(people: Sequence[PlayerId]) -> str:
    return " ".join(f"<@{who}>" for who in people)


def _listed(lang: Language, people: Sequence[PlayerId]) -> str:
    return lang.listed([f"<@{who}>" for who in people])
