"""A hand in a dealer's words, one plain line at a time."""

from collections.abc import Iterator
from operator import itemgetter

from bot.words.cards import hand_name, rank_name
from bot.words.language import Language, Term, phrase
from bot.words.layout import paragraph
from bot.words.poker import move_text
from bot.words.table import omaha
from bot.words.table.extras import RABBIT, RUNS
from engine.cards.card import Cards, cards_text
from engine.cards.variant import Variant
from engine.hand.moves import Position, Street
from engine.hand.posts import ANTES, Forced, poster
from engine.hand.showdown import Award, Result
from engine.hand.structure import Structure
from engine.history.notation import UNKNOWN
from engine.history.rounds import Round, rounds
from engine.history.story import Story

_GAMES = {
    Structure.NO_LIMIT: phrase("No-limit hold'em, blinds {small}/{big}."),
    Structure.LIMIT: phrase("Limit hold'em, blinds {small}/{big}."),
    Structure.POT_LIMIT: phrase("Pot-limit hold'em, blinds {small}/{big}."),
}
_GAMES_BY_BIG_BLIND = {
    Structure.NO_LIMIT: phrase("No-limit hold'em, big blind {big}."),
    Structure.LIMIT: phrase("Limit hold'em, big blind {big}."),
    Structure.POT_LIMIT: phrase("Pot-limit hold'em, big blind {big}."),
}
_OMAHA = (phrase("{game}, big blind {big}."), phrase("{game}, blinds {small}/{big}."))
_BUTTON = phrase("{name} has the button.")
_DEAD_BUTTON = phrase("Nobody is on the button, so {name} acts last after the flop.")
# Each pair is without going all-in, and with it.
_ANTES = (phrase("{name} antes {chips}."), phrase("{name} antes {chips} and is all-in."))
_BLINDS = {
    Forced.SMALL_BLIND: (
        phrase("{name} posts {chips} as the small blind."),
        phrase("{name} posts {chips} as the small blind and is all-in."),
    ),
    Forced.BIG_BLIND: (
        phrase("{name} posts {chips} as the big blind."),
        phrase("{name} posts {chips} as the big blind and is all-in."),
    ),
    Forced.POST: (
        phrase("{name} posts {chips} to be dealt in."),
        phrase("{name} posts {chips} to be dealt in and is all-in."),
    ),
    Forced.DEAD_BLIND: (
        phrase("{name} posts {chips} as a dead small blind."),
        phrase("{name} posts {chips} as a dead small blind and is all-in."),
    ),
    Forced.STRADDLE: (
        phrase("{name} straddles for {chips}."),
        phrase("{name} straddles for {chips} and is all-in."),
    ),
}
_STREETS = {
    Street.FLOP: phrase("The flop is {cards}. The pot is {chips}."),
    Street.TURN: phrase("The turn is {cards}. The pot is {chips}."),
    Street.RIVER: phrase("The river is {cards}. The pot is {chips}."),
}
_BOUNTIES = (
    phrase("{name} pays {chips} for the 7-2."),
    phrase("{name} collects a 7-2 bounty of {chips}."),
)
# Each pair is without a shown hand, and with one.
_WINS = (
    phrase("{name} wins {pot} of {chips}."),
    phrase("{name} wins {pot} of {chips} with {hand}."),
)
_SPLITS = (
    phrase("{names} split {pot} of {chips}: {shares}."),
    phrase("{names} split {pot} of {chips} with {hand}: {shares}."),
)


class Teller:
    def __init__(self, lang: Language, story: Story) -> None:
        self._lang, self.say, self._story, self._names = lang, lang.say, story, story.names

    def lines(self) -> list[str]:
        return [line for part in self.parts() for line in part]

    def parts(self) -> list[list[str]]:
        """The deal, each street, and the result if there is one."""
        story, parts = self._story, [list(self._opening())]
        for each in rounds(story.betting):
            parts.append(list(self._round(each)))
        return [*parts, list(self._ending(story.result))] if story.result else parts

    def final_stacks(self, result: Result) -> str:
        return self.say("Final stacks: {stacks}.", stacks=self._stacks(result.stacks))

    def _amount(self, chips: int) -> str:
        if self._story.denomination is None:
            return self._lang.number(chips)
        amount = self._story.denomination.amount(chips)
        return self.say("unknown") if amount is None else self._lang.decimal(amount)

    def _stacks(self, stacks: tuple[int, ...]) -> str:
        seated = zip(self._names, stacks, strict=True)
        return self._lang.series([f"{name} ({self._amount(stack)})" for name, stack in seated])

    def _opening(self) -> Iterator[str]:
        story, say, names, amount = self._story, self.say, self._names, self._amount
        stakes, posts = story.betting.stakes, story.betting.posts
        has_small_blind = poster(posts, Forced.SMALL_BLIND) is not None
        knows_small_blind = has_small_blind or stakes.small_blind > 0
        game = (_GAMES if knows_small_blind else _GAMES_BY_BIG_BLIND)[stakes.structure]
        if story.variant is Variant.OMAHA:
            game = _OMAHA[knows_small_blind]
        blinds = {"small": amount(stakes.small_blind), "big": amount(stakes.big_blind)}
        yield paragraph(
            say(game, game=say(omaha.NAMES[stakes.structure]), **blinds),
            say(_DEAD_BUTTON if story.is_button_dead else _BUTTON, name=names[-1]),
        )
        yield say("Stacks: {stacks}.", stacks=self._stacks(story.betting.starting))
        yield from self._antes()
        if story.betting.is_bomb_pot:
            yield say("It's a bomb pot: there are no blinds, and the betting starts on the flop.")
        elif not has_small_blind:
            yield say("There is no small blind in this hand.")
        for kind, at, chips, all_in in posts:
            if chips and kind in _BLINDS:
                yield say(_BLINDS[kind][all_in], name=names[at], chips=amount(chips))
        for name, hole in zip(names, story.dealt, strict=True):
            if any(card != UNKNOWN for card in hole):
                yield say("{name} is dealt {cards}.", name=name, cards=_cards(hole))

    def _antes(self) -> Iterator[str]:
        betting, amount = self._story.betting, self._amount
        antes = [post for post in betting.posts if post.kind in ANTES]
        full = max([betting.stakes.ante, *(post.chips for post in antes)])
        are_alike = sum(post.chips == full or post.all_in for post in antes) == len(self._names)
        if are_alike:
            yield self.say("Everyone antes {chips}.", chips=amount(full))
        for _, at, chips, all_in in antes:
            if all_in or not are_alike:
                yield self.say(_ANTES[all_in], name=self._names[at], chips=amount(chips))

    def _round(self, this: Round) -> Iterator[str]:
        say, names, amount = self.say, self._names, self._amount
        if this.street is not Street.PREFLOP:
            span = slice(Street(this.street - 1).board_size, this.street.board_size)
            turned, *again = dict.fromkeys(board[span] for board in self._story.boards)
            if not turned:
                return
            yield say(_STREETS[this.street], cards=_cards(turned), chips=amount(this.pot))
            yield from (say("In the second run it is {cards}.", cards=_cards(it)) for it in again)
        for action in this.actions:
            yield move_text(self._lang, names[action.position], action, amount)
        for at, chips in this.matched.items():
            yield say("{name} is counted as calling {chips}.", name=names[at], chips=amount(chips))
        for at, chips in this.returned.items():
            yield say(
                "{name} takes back {chips} that nobody called.", name=names[at], chips=amount(chips)
            )

    def _ending(self, result: Result) -> Iterator[str]:
        story = self._story
        live = [at for at in story.betting.live if at not in story.mucked]
        is_showdown = len(story.betting.live) > 1
        at_showdown = [at for at in result.shown if at in live and is_showdown]
        yield from map(self._show, at_showdown)
        for position in story.mucked:
            yield self.say("{name} mucks.", name=self._names[position])
        for board, awards, run in zip(story.boards, result.runs, RUNS, strict=False):
            if len(story.boards) > 1:
                yield self.say("{run}: {cards}.", run=self.say(run), cards=_cards(board))
            for index, award in enumerate(awards):
                yield self._award(award, self._the_pot(index, len(awards)), at_showdown)
        yield from (self._show(at) for at in result.shown if at not in at_showdown)
        for name, chips in sorted(zip(self._names, result.bounty, strict=False), key=itemgetter(1)):
            if chips:
                yield self.say(_BOUNTIES[chips > 0], name=name, chips=self._amount(abs(chips)))
        if result.rabbit:
            yield self.say(RABBIT, cards=_cards(result.rabbit))

    def _made(self, position: Position, run: int = 0) -> str | None:
        made = self._story.made(position, run)
        return None if made is None else hand_name(self._lang, made)

    def _show(self, position: Position) -> str:
        facts = {"name": self._names[position], "cards": _cards(self._story.holes[position])}
        if len(self._story.boards) == 1 and (made := self._made(position)):
            story = self._story
            marked = story.variant.marked(story.holes[position], story.boards)
            made = omaha.with_marked(self._lang, made, marked)
            return self.say("{name} shows {cards}: {hand}.", **facts, hand=made)
        return self.say("{name} shows {cards}.", **facts)

    def _the_pot(self, index: int, pots: int) -> str:
        if index == 0:
            return self.say("the pot") if pots == 1 else self.say("the main pot")
        numbered = Term("where the others have an article", "side pot {n}")
        return self.say("the side pot") if pots == 2 else self.say(numbered, n=index)

    def _award(self, award: Award, pot: str, at_showdown: list[Position]) -> str:
        lang, first = self._lang, award.winners[0]
        made = self._made(first, award.run) if first in at_showdown else None
        if made and award.kicker is not None:
            made = lang.say("{hand}, {rank} kicker", hand=made, rank=rank_name(lang, award.kicker))
        facts = {"pot": pot, "chips": self._amount(award.chips), "hand": made}
        if len(award.winners) == 1:
            return lang.say(_WINS[bool(made)], name=self._names[first], **facts)
        shares = [self._amount(share) for share in award.shares]
        is_even = len(set(shares)) == 1
        return lang.say(
            _SPLITS[bool(made)],
            names=lang.listed([self._names[at] for at in award.winners]),
            shares=lang.say("{chips} each", chips=shares[0]) if is_even else lang.listed(shares),
            **facts,
        )


def _cards(cards: Cards) -> str:
    return " ".join("??" if card == UNKNOWN else cards_text([card]) for card in cards)
