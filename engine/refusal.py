"""The one way that the product says no."""


class Refusal(Exception):
    """Something asked for is not allowed. The message tells a player why, and what is possible.

    A refusal changes nothing and is not a bug. Its message never holds a user's own text.
    """
