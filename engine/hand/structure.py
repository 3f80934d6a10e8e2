"""How large a bet may be."""

from enum import StrEnum


class Structure(StrEnum):
    NO_LIMIT = "no-limit"
    LIMIT = "limit"
    POT_LIMIT = "pot-limit"
