"""The lobby's buttons, and the host's private page for changing its rules."""

from bot.chat import ids
from bot.chat.message import Button, Menu, Message, Modal, Style
from bot.words.language import Language
from bot.words.poker import DIFFICULTIES
from bot.words.room import CALL_PLAYERS
from bot.words.table import buttons as labels
from bot.words.table import rule_changes as words
from bot.words.table.cash import CHANGE_BUY_IN
from bot.words.table.extras import NAMES
from bot.words.table.lobby import ADD_COMPUTER, COMPUTERS, MAKES_PRACTICE, REMOVE_COMPUTER
from bot.words.table.options import OPTION_WORDS, rules_text
from engine.game.price import is_risky, least_price
from engine.rules.extras import NONE, Extra
from engine.rules.house import Difficulty, GameChoice, Rules
from engine.rules.options import LONGEST_GIVEN, OPTIONS, Choice, Number, Option, Switch
from engine.rules.presets import Preset, with_preset
from engine.views.public import TableView

_ACROSS = 4  # the buttons that fit the width of a phone
_MOST_LISTED = 11  # a number with no more values than this has a button for each


def join_button(
    lang: Language, game_id: str, rules: Rules, is_practice: bool, code: str | None = None
) -> Button:
    """It carries the price, so that a tap can never pay or risk more than was on show."""
    to = ids.Join(game_id, least_price(rules, is_practice), is_risky(rules), code)
    return Button(lang.say(labels.JOIN), to, Style.GREEN)


def lobby_rows(lang: Language, game_id: str, view: TableView) -> list[list[Button]]:
    """Where players choose their buy-in, that shares the last place with Fair deal, behind More."""
    last = Button(lang.say(labels.FAIR_DEAL), ids.FairDeal(game_id))
    if view.rules.has_buy_in_range:
        last = Button(lang.say(labels.MORE), ids.More(game_id))
    call = [] if view.rules.private else [Button(lang.say(CALL_PLAYERS), ids.CallPlayers(game_id))]
    return [
        [
            join_button(lang, game_id, view.rules, view.practice),
            Button(lang.say(labels.LEAVE), ids.Leave(game_id)),
            Button(lang.say(labels.DEAL), ids.Deal(game_id), Style.BLUE),
        ],
        [Button(lang.say(labels.CHANGE_RULES), ids.OpenRules(game_id)), *call, last],
    ]


def computers_menu(lang: Language, game_id: str, view: TableView) -> Menu | None:
    is_full = len(view.seats) == view.rules.seats
    entries: list[tuple[str, str, ids.CustomId]] = [
        (
            lang.say(ADD_COMPUTER, difficulty=lang.say(DIFFICULTIES[each])),
            lang.say(MAKES_PRACTICE),
            ids.AddComputer(game_id, each),
        )
        for each in ([] if is_full else Difficulty)
    ]
    if view.practice:
        entries.append((lang.say(REMOVE_COMPUTER), "", ids.RemoveComputer(game_id)))
    return Menu(lang.say(COMPUTERS), ids.Computers(game_id), entries) if entries else None


def lobby_more_message(lang: Language, game_id: str, rules: Rules) -> Message:
    row = [
        Button(lang.say(CHANGE_BUY_IN), ids.TopUp(game_id)),
        Button(lang.say(labels.FAIR_DEAL), ids.FairDeal(game_id)),
        Button(lang.say(labels.HELP), ids.OpenHelp()),
    ]
    return Message(rules_text(lang, rules), [row])


def rules_page(
    lang: Language, game_id: str, rules: Rules, code: str, option: Option | None = None
) -> Message:
    """A menu of every option, under the presets or else the values of the one that was picked."""
    entries = [
        (
            words.setting(lang, each, rules),
            lang.say(OPTION_WORDS[each.name].meaning),
            ids.ShowRule(game_id, each.name),
        )
        for each in OPTIONS
    ]
    menu = Menu(lang.say(words.ANOTHER if option else words.PICK), ids.OpenRules(game_id), entries)
    values = _values(lang, game_id, rules, option) if option else _presets(lang, game_id, rules)
    has_long_labels = option is None or option.name == "extras"
    across = _ACROSS // 2 if has_long_labels else _ACROSS
    rows = [values[at : at + across] for at in range(0, len(values), across)]
    return Message(words.page_text(lang, rules, code, option), rows, menu=menu)


def _presets(lang: Language, game_id: str, rules: Rules) -> list[Button]:
    return [
        Button(
            lang.say(words.PRESETS[preset]),
            ids.UsePreset(game_id, preset),
            Style.BLUE if with_preset(rules, preset) == rules else Style.GREY,
        )
        for preset in Preset
    ]


def rule_box(lang: Language, game_id: str, rules: Rules, option: Option) -> Modal:
    return Modal(
        title=lang.say(labels.CHANGE_RULES),
        id=ids.TypedRule(game_id, option.name),
        label=words.title(lang, option),
        hint=lang.say(OPTION_WORDS[option.name].meaning),
        placeholder=words.present_value(lang, option, rules),
        longest=LONGEST_GIVEN,
    )


def _values(lang: Language, game_id: str, rules: Rules, option: Option) -> list[Button]:
    if option.name == "extras":
        return [_extra(lang, game_id, rules, extra) for extra in Extra]
    every = _every_value(option)
    offered: list[str | int | None] = [*(every or option.suggestions)]
    is_by_variant = option.name == "betting" and rules.game is GameChoice.MIXED
    if is_by_variant or (rules.is_cash and option.in_cash == (None,)):
        offered.append(None)
    row = [
        Button(
            words.value(lang, option, given),
            ids.SetRule(game_id, option.name, None if given is None else str(given)),
            Style.BLUE if given == option.given_in(rules) else Style.GREY,
        )
        for given in offered
    ]
    return row if every else [*row, Button(lang.say(words.TYPE), ids.AskRule(game_id, option.name))]


def _extra(lang: Language, game_id: str, rules: Rules, extra: Extra) -> Button:
    """A tap adds it, or takes it away."""
    after = ",".join(sorted({*rules.extras} ^ {extra})).replace(" ", "") or NONE
    style = Style.BLUE if extra in rules.extras else Style.GREY
    return Button(lang.say(NAMES[extra]), ids.SetRule(game_id, "extras", after), style)


def _every_value(option: Option) -> list[str | int]:
    """Empty if there are too many."""
    match option.kind:
        case Choice(values):
            return [*values]
        case Switch():
            return [1, 0]
        case Number(least, most) if most - least < _MOST_LISTED:
            return [*range(least, most + 1)]
    return []
