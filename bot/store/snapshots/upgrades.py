"""Every stored type's chain of upgrades. docs/storage.md says how to add to them.

A step is named for the format that it leads to. It leaves its argument as it is, and uses only
literals: the classes and their defaults move on, and a released step must always give the same.
"""

from bot.store.snapshots.versions import Chain, State


def _rules_2(old: State) -> State:
    """Stored alone, and inside a game or a tournament."""
    return {
        **_structure_2(old),
        "prizes": "stacks",
        "buy_in": None,
        "extras": [],
        "min_chips": None,
    }


def _hand_2(old: State) -> State:
    """Stored inside a game, and inside a hand's record."""
    return {
        **old,
        "betting": {
            **old["betting"],
            "stakes": _structure_2(old["betting"]["stakes"]),
            "posts": _posts_2(old["betting"]),
        },
        "second_run": [],
    }


def _result_2(old: State) -> State:
    """Stored beside a hand."""
    awards = [{**award, "run": 0} for award in old["awards"]]
    return {**old, "awards": awards, "bounty": [], "may_hunt": False, "rabbit": []}


def _structure_2(old: State) -> State:
    kept = {key: value for key, value in old.items() if key != "limit"}
    return {**kept, "structure": {False: "no-limit", True: "limit"}[old["limit"]]}


def _posts_2(betting: State) -> list[tuple[str, int, int, bool]]:
    """Format 1 always took the antes, and then both blinds."""
    stakes, behind = betting["stakes"], list(betting["starting"])
    dues = [("ante", at, stakes["ante"]) for at in range(len(behind)) if stakes["ante"]]
    blinds = (("small blind", stakes["small_blind"]), ("big blind", stakes["big_blind"]))
    posters = (1, 0) if len(behind) == 2 else range(len(behind))
    dues += [(kind, at, due) for (kind, due), at in zip(blinds, posters, strict=False)]
    posts = []
    for kind, at, due in dues:
        chips = min(due, behind[at])
        posts.append((kind, at, chips, 0 < chips == behind[at]))
        behind[at] -= chips
    return posts


def _player_2(old: State, chips: int) -> State:
    return {
        **old,
        "farewell": None,
        "agreed": [],
        # Format 1 took earlier stacks off `bought`, and kept no sum of them. This is the least.
        "taken_earlier": max(0, chips - old["bought"]),
        "left_at": None,
        "owes_big_blind": False,
        "owes_small_blind": False,
        "missed_big_blinds": 0,
        "waits_for_big_blind": False,
        "sits_out_at_big_blind": False,
        "habits": {**old["habits"], "bets_shown": 0, "bluffs_shown": 0},
    }


def _game_2(old: State) -> State:
    return {
        **{key: value for key, value in old.items() if key != "last_big_blind"},
        "blind_seats": _blind_seats_2(old),
        "rules": _rules_2(old["rules"]),
        # Format 1 did not note who had played, so a game that has begun is taken on trust.
        "players": [
            {**_player_2(player, old["rules"]["chips"]), "has_played": bool(old["draw"])}
            for player in old["players"]
        ],
        "hand": old["hand"] and _hand_2(old["hand"]),
        "result": old["result"] and _result_2(old["result"]),
        "next_bomb_pot": 0,
        "marks": _chart_2(old["marks"]),
        "purse": "practice" if any(player["level"] for player in old["players"]) else "bankroll",
        "direction": None,
        "clock_used": 0,
        "level_began": 1,
        "kicked": [],
        "waiting": [],
        "host_name": "",
        "host_seen_at": 0,
        "now": 0,
    }


def _blind_seats_2(game: State) -> tuple[int, int] | None:
    """Format 1 knew who had the big blind. The small blind was the player on their right."""
    seats = {player["id"]: player["seat"] for player in game["players"]}
    if (big := seats.get(game["last_big_blind"])) is None:
        return None
    # A game that is waiting no longer knows who was dealt in.
    others = {seats[who] for who in game["dealt"] or seats} - {big}
    return max(others, key=lambda seat: (seat < big, seat), default=game["button"]), big


def _chart_2(old: list[State]) -> State:
    columns: dict[int, int] = {}
    points = []
    for point in old:
        if point.keys() != {"hand_number", "stacks"}:
            raise ValueError("not a chart's point")
        stacks = (
            f" {columns.setdefault(who, len(columns))}:{stack}" for who, stack in point["stacks"]
        )
        points.append(f"{point['hand_number']}{''.join(stacks)};")
    return {"players": list(columns), "points": "".join(points)}


def _record_2(old: State) -> State:
    return {
        **old,
        "hand": _hand_2(old["hand"]),
        "result": _result_2(old["result"]),
        "dead_button": None,
        "for_prizes": None,
    }


def _rules_3(old: State) -> State:
    return {**old, "game": "holdem"}


def _hand_3(old: State) -> State:
    return {**old, "variant": "holdem"}


def _record_3(old: State) -> State:
    return {
        **old,
        "hand": _hand_3(old["hand"]),
        "table": None,
        "finishes": [],
        "bounties": [],
    }


def _settings_2(old: State) -> State:
    # Format 1 left the column as `{}` until a manager changed something.
    unchanged = {
        "channels": [], "rules": {}, "starting_bankroll": 10_000, "daily": 2_000, "pictures": True,
    }  # fmt: skip
    return {
        **(old or unchanged),
        "season_cap": 0,
        "organiser_role": None,
        "timezone": None,
        "language": "en",  # a server that already plays is not surprised by another
        "discord_language": "en",
    }


def _placement_2(old: State) -> State:
    # Format 1 could leave keys out: the column starts as `{}`, and a backup adds just its own.
    unposted: State = {
        "message_id": None, "page": 0, "posts": 0, "is_settled": False, "is_moving": False,
        "opening_token": None, "stale": [], "cards_sent": 0, "from_backup": False,
    }  # fmt: skip
    return {
        **unposted,
        **old,
        "panels": [],
    }


def _settings_3(old: State) -> State:
    return {
        **old,
        "is_timezone_set": False,
    }


def _night_placement_3(old: State) -> State:
    threads = {table: {**each, "names_champion": False} for table, each in old["threads"].items()}
    return {**old, "is_moving": False, "threads_asked": 0, "threads": threads, "has_called": True}


def _player_3(old: State, number: int) -> State:
    in_cash = (
        "top_up", "taken_earlier", "left_at", "owes_big_blind", "owes_small_blind",
        "missed_big_blinds", "waits_for_big_blind", "sits_out_at_big_blind",
    )  # fmt: skip
    return {
        **_without(old, "agreed", *in_cash),
        "entered_after": 0,
        "number": number,  # a saved panel names its player by this
        "cash": {**_only(old, *in_cash), "kept_until": None},
    }


def _game_3(old: State) -> State:
    access = ("code", "invited", "kicked")
    highlights = ("marks", "biggest_pot", "best_hand")
    agreed = [[p["id"], extra] for p in old["players"] for extra in p["agreed"] if p["seated"]]
    pause = {"since": old["now"], "holds_hand": True, "holds_until": None}
    return {
        **_without(old, "waiting", "next_bomb_pot", "paused", *access, *highlights),
        "players": [_player_3(player, number) for number, player in enumerate(old["players"])],
        "access": {**_only(old, *access), "rematch_of": ""},
        "highlights": _only(old, *highlights),
        "cash": {"waiting": old["waiting"], "leavers": [], "next_blinds": None, "orbit_seat": None},
        "extras": {"next_bomb_pot": old["next_bomb_pot"], "agreed": agreed},
        "pause": {False: None, True: pause}[old["paused"]],
        "hand": old["hand"] and _hand_3(old["hand"]),
        "rules": _rules_3(old["rules"]),
        "orbit": {"variant": "holdem", "began": 1, "hands_left": None},
        "held_hand": 0,
        "first_pause": None,
        "is_reading": False,
        "active_at": old["now"],
    }


def _only(old: State, *keys: str) -> State:
    return {key: old[key] for key in keys}


def _without(old: State, *keys: str) -> State:
    return {key: value for key, value in old.items() if key not in keys}


def _tournament_3(old: State) -> State:
    """An agreement to stop was given without seeing any shares, so it is asked for again."""
    entries = [{**entry, "entered_at": 0.0} for entry in old["entries"]]
    for entry in entries:
        del entry["agreed_at"]
    return {
        **old,
        "night": old["night"]
        and {**old["night"], "was_price_raised": False, "levels": None, "payouts": []},
        "levels": old["levels"] and {**old["levels"], "big_blinds": []},
        "rules": _rules_3(old["rules"]),
        "touched_at": None,
        "regulars": [],
        "entries": entries,
        "offer": None,
        "is_too_short": old["stage"] == "sign-up",
        "no_shows": [],
        "cancelled_by": None,
        "is_paused_by_player": False,
    }


GAME = Chain("game", {2: _game_2, 3: _game_3})
LEAVER = Chain("leaver", {3: dict})
HAND = Chain("hand", {2: _record_2, 3: _record_3})
RULES = Chain("rules", {2: _rules_2, 3: _rules_3})
SETTINGS = Chain("settings", {2: _settings_2, 3: _settings_3}, began_bare=True)
PLACEMENT = Chain("placement", {2: _placement_2}, began_bare=True)
NIGHT_PLACEMENT = Chain("hall", {2: dict, 3: _night_placement_3})
TOURNAMENT = Chain("tournament", {2: dict, 3: _tournament_3})
ROOM_CARD = Chain("card", {3: dict})
