"""What Discord's client sends for a command's options, a pick from a menu and a filled modal.

Each function fails where the client would not let a person go on.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping
from typing import Any

from tests.wire.world import Channel, Guild, Json, Role, User

ROW, TEXT_BOX, LABEL, FILE_UPLOAD, RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX = 1, 4, 18, 19, 21, 22, 23
MENUS = {3: (str,), 5: (User,), 6: (Role,), 7: (User, Role), 8: (Channel,)}  # what each type offers
OPTION_TYPES = {User: (6, 9), Role: (8, 9), Channel: (7,)}
Thing = User | Role | Channel
Choice = str | Thing  # an option's label, or the thing itself
Answer = Choice | bool | list[Choice]


def option(offered: list[Json], name: str, value: Any) -> Json:
    found = next((o for o in offered if o["name"] == name), None)
    assert found, f"there is no option {name}"
    if isinstance(value, Thing):
        assert found["type"] in OPTION_TYPES[type(value)], (
            f"{name} does not take a {type(value).__name__}"
        )
        value = str(value.id)
    elif choices := found.get("choices"):
        named = [
            c["value"]
            for c in choices
            if str(value).lower() in (str(c["value"]).lower(), c["name"].lower())
        ]
        assert named, f"{name} does not offer {value}"
        value = named[0]
    elif found["type"] == 4:
        assert found.get("min_value", value) <= value <= found.get("max_value", value), (
            f"{name}: {value}"
        )
    elif found["type"] == 3:
        value = str(value)
    return {"name": name, "type": found["type"], "value": value}


def resolved(values: Iterable[object], guild: Guild | None) -> Json:
    """The `resolved` entry for the people, roles and channels among `values`, if there are any."""
    found: dict[str, Json] = {}
    for thing in values:
        if isinstance(thing, User):
            found.setdefault("users", {})[str(thing.id)] = thing.json()
            if guild and thing not in guild.departed:
                found.setdefault("members", {})[str(thing.id)] = thing.member(guild)
        elif isinstance(thing, Role):
            found.setdefault("roles", {})[str(thing.id)] = thing.json()
        elif isinstance(thing, Channel):
            found.setdefault("channels", {})[str(thing.id)] = thing.json() | {
                "permissions": str(thing.bot_permissions)
            }
    return {"resolved": found} if found else {}


def by_label(labels: list[str], wanted: str) -> int:
    """The place of the label that is `wanted`, or else of the first that starts so, in any case."""
    lowered, start = [label.lower() for label in labels], wanted.lower()
    places = [n for n, label in enumerate(lowered) if label.startswith(start)]
    assert places, f"{wanted!r} is not among {labels}"
    return lowered.index(start) if start in lowered else places[0]


def values(part: Json, choices: Iterable[Choice]) -> list[str]:
    """For a menu, a radio group or a checkbox group."""
    options, chosen = part.get("options") or [], []
    for choice in choices:
        assert isinstance(choice, MENUS.get(part["type"], str)), f"{choice!r} is not on offer there"
        if isinstance(choice, str):
            chosen.append(options[by_label([o["label"] for o in options], choice)]["value"])
        else:
            chosen.append(str(choice.id))
    most = part.get("max_values") or (len(options) if part["type"] == CHECKBOX_GROUP else 1)
    assert len(chosen) <= most, f"at most {most} can be chosen"
    return chosen


def filled(modal: Json, typed: str | None, answers: Mapping[str, Answer]) -> list[Json]:
    """`typed` goes into the first text box, and `answers` by label. The rest are defaults."""
    rows, numbers = modal["components"], itertools.count(1)
    parts = [row.get("component") or (row.get("components") or [{}])[0] for row in rows]
    labels = [
        row.get("label") or part.get("label") or "" for row, part in zip(rows, parts, strict=True)
    ]
    given = {by_label(labels, label): answer for label, answer in answers.items()}
    if typed is not None:
        boxes = [place for place, part in enumerate(parts) if part.get("type") == TEXT_BOX]
        assert boxes, "the modal has no text box"
        given[boxes[0]] = typed
    sent = []
    for place, (row, part) in enumerate(zip(rows, parts, strict=True)):
        sent.append({"type": row["type"], "id": row.get("id") or next(numbers)})
        if part:
            entry = {
                "type": part["type"],
                "id": part.get("id") or next(numbers),
                "custom_id": part["custom_id"],
            }
            entry |= _entry(part, given.get(place))
            sent[-1] |= {"component": entry} if row["type"] == LABEL else {"components": [entry]}
    return sent


def _entry(part: Json, answer: Answer | None) -> Json:
    if part["type"] == TEXT_BOX:
        return {"value": (part.get("value") or "") if answer is None else str(answer)}
    if part["type"] == CHECKBOX:
        return {"value": bool(part.get("default") if answer is None else answer)}
    assert not isinstance(answer, bool), "only a single checkbox takes True or False"
    chosen = (
        _defaults(part)
        if answer is None
        else values(part, answer if isinstance(answer, list) else [answer])
    )
    assert chosen or part.get("required") is False, f"{part['custom_id']} needs an answer"
    return (
        {"value": chosen[0] if chosen else None}
        if part["type"] == RADIO_GROUP
        else {"values": chosen}
    )


def _defaults(part: Json) -> list[str]:
    """Where a choice is required and none is preset, a person in a hurry takes the first."""
    options = part.get("options") or []
    preset = [o["value"] for o in options if o.get("default")]
    preset += [str(thing["id"]) for thing in part.get("default_values") or []]
    if preset or part.get("required") is False:
        return preset
    return [o["value"] for o in options[: part.get("min_values") or 1]]
