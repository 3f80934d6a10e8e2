"""Writes engine/computer/network_weights.py.

    python -m assets.fitting.network_weights pluribus.phhs

The network's inputs depend on the ranges, and the ranges on the network, so the two are worked out
in turn. The first round starts from random weights, which narrow no range.
"""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assets.fitting.embedding import write_module
from engine.cards.card import Cards, parse_cards
from engine.computer import network
from engine.computer.holdings import Singles, holding
from engine.computer.network import SHAPES, Inputs
from engine.computer.reading import advance, on_board, opening
from engine.habits.counts import Habits
from engine.hand.betting import Stakes, act, legal_moves, open_betting
from engine.hand.moves import FOLD, raise_to

CREDIT = """The network's weights. Written by assets/fitting/network_weights.py.

Fitted to hands between Pluribus and professionals (Brown and Sandholm, "Superhuman AI for
multiplayer poker", Science, 2019), as converted by the University of Toronto Computer Poker
Research Group (uoftcprg/phh-dataset, MIT licence).
"""
ROUNDS, STEPS, BATCH = 3, 8000, 256
RATE, DECAY = 0.006, 4e-4
HELD_OUT = 0.1


def main() -> None:
    hands = list(tomllib.loads(Path(sys.argv[1]).read_text(encoding="utf-8")).values())
    rng = np.random.default_rng(0)
    network.fitted()[:] = [0.01 * part for part in random_weights(rng)]
    for number in range(1, ROUNDS + 1):
        used = hands if number == ROUNDS else hands[number::3]
        examples, chosen = zip(*(pair for hand in used for pair in decisions(hand)), strict=True)
        given = Inputs(*(np.hstack(part) for part in zip(*examples, strict=True)))
        choices = np.array(chosen)
        seen = int(len(choices) * (1 - HELD_OUT))
        network.fitted()[:] = weights = fit(given, choices[:seen], rng)
        loss = -np.log(network.layers(weights, given)[-1][choices, np.arange(len(choices))])
        print(
            f"{len(loss)} decisions: loss {loss[:seen].mean():.3f}, {loss[seen:].mean():.3f} unseen"
        )
    flat = np.concatenate([part.ravel() for part in weights])
    write_module("network_weights", CREDIT, WEIGHTS=flat.astype("<f2").tobytes())


def decisions(hand: dict[str, Any]) -> Iterator[tuple[Inputs, int]]:
    """The inputs and the choice of each decision after the flop."""
    small, big, *_ = hand["blinds_or_straddles"]
    betting = open_betting(Stakes.of(small, big), hand["starting_stacks"])
    strangers = (Habits(),) * len(betting.starting)
    reading = opening(betting.stakes, betting.starting, betting.posts, strangers)
    holes: list[Cards] = []
    for line in hand["actions"]:
        match line.split():
            case ["d", "dh", _, cards]:
                holes.append(parse_cards(cards))
            case ["d", "db", cards]:
                reading = on_board(reading, reading.board + parse_cards(cards))
            case [_, "f" | "cc" | "cbr" as code, *amount]:
                passive = FOLD if code == "f" else legal_moves(betting).check_or_call
                betting = act(betting, raise_to(int(amount[0])) if amount else passive)
                action = betting.actions[-1]
                spot = reading.tracker.spot(action.position)
                if reading.board:
                    given = reading.inputs(spot)
                    choice = network.choice_of(spot, action.verb, action.chips)
                    if given.allowed[choice]:
                        held = [holding(holes[action.position])]
                        yield given._replace(holdings=given.holdings[:, held]), choice
                reading = advance(reading, action)


def random_weights(rng: np.random.Generator) -> list[Singles]:
    return [rng.normal(0, 0.2, shape).astype(np.float32) for shape in SHAPES]


def fit(given: Inputs, choices: NDArray[np.intp], rng: np.random.Generator) -> list[Singles]:
    """Adam on the cross-entropy, with a falling rate."""
    weights = random_weights(rng)
    means, squares = ([np.zeros_like(part) for part in weights] for _ in range(2))
    for step in range(STEPS):
        batch = rng.integers(len(choices), size=BATCH)
        slopes = gradients(weights, Inputs(*(part[:, batch] for part in given)), choices[batch])
        for part, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            slope += DECAY * part
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= RATE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return weights


def gradients(weights: list[Singles], given: Inputs, choices: NDArray[np.intp]) -> list[Singles]:
    first, second, at_last = network.layers(weights, given)
    at_last[choices, np.arange(len(choices))] -= 1
    at_last /= len(choices)
    at_second = weights[4].T @ at_last * (second > 0)
    at_first = weights[2].T @ at_second * (first > 0)
    return [
        at_first @ given.holdings.T,
        at_first @ given.spot.T,
        at_second @ first.T,
        at_second.sum(axis=1, keepdims=True),
        at_last @ second.T,
        at_last.sum(axis=1, keepdims=True),
    ]


if __name__ == "__main__":
    main()
