"""A tournament's bounties, places and prizes, in the words of PokerStars text."""

from collections.abc import Iterator, Sequence

from engine.hand.record import HandRecord


def finish_lines(record: HandRecord, names: Sequence[str]) -> Iterator[str]:
    """Yield the lines that follow a hand's pots: its bounties, then its places from the worst."""
    for bounty in record.bounties:
        if winners := [names[at] for at in record.shares_of(bounty)]:
            who = f"{', '.join(winners)} {'wins' if len(winners) == 1 else 'split'}"
            yield f"{who} the {bounty.chips} bounty for eliminating {names[bounty.position]}"
    for finish in sorted(record.finishes, key=lambda finish: -finish.place):
        name = names[finish.position]
        if finish.place == 1:
            prize = f" and receives {finish.prize}.00" if finish.prize else ""
            yield f"{name} wins the tournament{prize} - congratulations!"
        else:
            prize = f" and received {finish.prize}.00." if finish.prize else ""
            yield f"{name} finished the tournament in {_ordinal(finish.place)} place{prize}"


def _ordinal(number: int) -> str:
    last_digit = 0 if number % 100 in (11, 12, 13) else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last_digit, "th")
