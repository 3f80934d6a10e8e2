"""The custom id of every button and modal: a word, then its details, with colons between.

An id holds all that its handler needs, so buttons outlive the process. Ids are not public: after an
upgrade live messages are drawn again, and an id that no longer parses is answered as an old button.
So to change what an id means, change its word or its details too.
"""

# ruff: noqa: F403
from bot.chat.ids.codec import *
from bot.chat.ids.finding import *
from bot.chat.ids.night import *
from bot.chat.ids.past import *
from bot.chat.ids.people import *
from bot.chat.ids.table import *
