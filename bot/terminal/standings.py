"""The end of a game."""

from rich.text import Text

from bot.terminal.felt import player_kind
from bot.terminal.ink import BAD, GOOD, QUIET, painted
from bot.words.cards import hand_name
from bot.words.language import Language
from bot.words.table.ending import game_over, winners_text
from bot.words.terminal import screen as words
from bot.words.terminal.screen import your_name
from engine.cards.card import cards_text
from engine.views.public import TableView
from engine.views.recap import Recap

_ROOMY, _ROOMY_IN_CASH = 52, 68


def final_standings(lang: Language, view: TableView, width: int) -> list[Text]:
    recap = view.recap
    told = [Text(), Text(game_over(lang, recap), "bold")]
    if view.ending in words.WHY:
        told.append(Text(lang.say(words.WHY[view.ending])))
    if recap is None:
        return told
    if recap.is_won:
        firsts = [standing.name for standing in recap.standings if standing.place == 1]
        won = lang.say(words.YOU_WIN) if firsts == [your_name(lang)] else winners_text(lang, firsts)
        told.append(Text(won, GOOD if your_name(lang) in firsts else "bold"))
    places = _places(lang, recap, width >= (_ROOMY_IN_CASH if recap.is_cash else _ROOMY))
    return [*told, Text(), *places, Text(), *_highlights(lang, recap)]


def _places(lang: Language, recap: Recap, is_roomy: bool) -> list[Text]:
    digits = max(len(lang.number(each.chips)) for each in recap.standings)
    net_digits = max(len(lang.signed(each.net)) for each in recap.standings)
    return [
        Text.assemble(
            (f"{each.place:>3}. {each.name:<7}", "" if each.difficulty else "bold"),
            (f"{player_kind(lang, each.difficulty):<17}" if is_roomy else "", QUIET),
            f"{lang.number(each.chips):>{digits}}  ",
            (f"{lang.signed(each.net):>{net_digits}}", BAD if each.net < 0 else GOOD),
            (f"  {lang.say(words.BOUGHT, chips=each.bought)}" if recap.is_cash else "", QUIET),
        )
        for each in recap.standings
    ]


def _highlights(lang: Language, recap: Recap) -> list[Text]:
    told = []
    if pot := recap.biggest_pot:
        who = pot.standing.name
        told.append(Text(lang.say(words.BIGGEST_POT, name=who, chips=pot.chips, n=pot.hand_number)))
    if best := recap.best_hand:
        made = {"hand": hand_name(lang, best.made), "cards": cards_text(best.cards)}
        told.append(painted(lang.say(words.BEST_HAND, name=best.standing.name, **made)))
    return told
