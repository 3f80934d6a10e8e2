"""`holdem verify`: the shuffle proofs in an exported history, checked offline."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from engine.history.sections import Section


def verify(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The file from /holdem history.", readable=False)
    ],
) -> None:
    """Check the shuffle proofs in an exported history."""
    from bot.cli.hand_files import hands_in, printable, printing

    hands = failures = 0
    with printing():
        for name, section in hands_in([file]):
            holds, lines = _check(section)
            hands += 1
            failures += not holds
            print("\n  ".join(map(printable, [_title(name, section), *lines])))
        if failures:
            print(f"\nFAILED: {failures:,} of {hands:,} could not be verified.")
        else:
            print(f"\nVerified {hands:,} hand{'' if hands == 1 else 's'}.")
            print("Compare each fingerprint and its cuts with what you saw before the hand:")
            print("under Fair deal, in the DM of the hand before, or in the channel after a cut.")
            print('Discord shows the start of a fingerprint, which is "in channel" above.')
    if failures:
        raise typer.Exit(1)


def _title(name: str, section: "Section") -> str:
    """The channel knows a hand by its number within the game."""
    number = section.fields.get("hand")
    if isinstance(number, int) and number.bit_length() < 64:
        return f"Hand #{number} [{name}]"
    return f"Hand {name}"


def _check(section: "Section") -> tuple[bool, list[str]]:
    from engine.cards.deck import SHOWN_DIGITS
    from engine.history.proof import Unproven, check_proof, read_proof

    if section.fault:
        return False, [f"FAILED: {section.fault}"]
    lines = []
    try:
        proof = read_proof(section.fields)
        lines += [
            f"in channel  {proof.fingerprint[:SHOWN_DIGITS]}",
            f"fingerprint {proof.fingerprint}",
            f"cuts: {', '.join(proof.cuts) or '(none)'}",
        ]
        check_proof(proof, section.fields)
    except Unproven as fault:
        return False, [*lines, f"FAILED: {fault}"]
    return True, [*lines, f"ok: {len(proof.opened)} cards opened"]
