"""What `/holdem-admin check` says."""

from collections.abc import Mapping
from enum import Enum

from bot.words import replies
from bot.words.language import Language, Term, phrase
from bot.words.layout import lines, small
from bot.words.night.replies import CREATE_THREADS

NAME = phrase("Poker bot check")  # of its thread, its event and its box
RUNNING = phrase("Trying what a game and a poker night need. One moment…")
FIRST_TAP = phrase("**Step 1 of 2.** Tap **Continue** within {time}.")
SECOND_TAP = phrase("**Step 2 of 2.** Tap **Open the box** below, type anything, and submit it.")
TEST_MESSAGE = phrase("A manager is checking the poker bot. This message will be deleted.")
PICTURE = phrase("Test picture {n}")
CONTINUE = Term("check button", "Continue")
OPEN_BOX = Term("check button", "Open the box")
BOX = phrase("Type anything")
BOX_HINT = phrase("It is neither shown nor kept.")
REPORT = phrase("For a bug report. It holds no token, name or card.")
IN_THE_LOG = phrase("I could not attach the file for a bug report. It is in the bot's log.")

BUSY = phrase("Another check is running, and I do one at a time. Try again in a few minutes.")
TOO_SOON = phrase("Discord limits what a check tries, so the next can start in {time}.")
NOT_YOURS = phrase("This button is for the manager who started the check.")
OVER = phrase("That check is over. `/holdem-admin check` starts another.")

# By discord.py's name for each.
PERMISSIONS = {
    "view_channel": replies.VIEW_CHANNEL,
    "connect": replies.CONNECT,
    "send_messages": replies.SEND_MESSAGES,
    "send_messages_in_threads": replies.SEND_IN_THREADS,
    "embed_links": phrase("Embed Links"),
    "attach_files": phrase("Attach Files"),
    "create_public_threads": CREATE_THREADS,
    "create_events": phrase("Create Events"),
}


class Point(Enum):
    """What the check tries, in the order of its result."""

    PERMISSIONS = Term("check", "Permissions")
    COMMANDS = Term("check", "Slash commands")
    POST = Term("check", "Posting a picture just once")
    EDIT = Term("check", "Editing a message")
    TAP = Term("check", "Answering a tap in time")
    BOX = Term("check", "Answering a text box in time")
    FOLLOW_UP = Term("check", "A second reply")
    LATE_FOLLOW_UP = Term("check", "A reply after a deletion")
    PRIVATE_PICTURES = Term("check", "Pictures in a private reply")
    PRIVATE_DELETION = Term("check", "Deleting a private reply")
    DM = Term("check", "A DM to you")
    THREAD = Term("check", "Making and archiving a thread")
    MENTION = Term("check", "Adding you to a thread")
    EVENT = Term("check", "A server event")
    CLEAN_UP = Term("check", "Cleaning up")


class Cause(Enum):
    """Why a point failed, with its cure."""

    PERMISSION = phrase(
        "Allow me {permissions} in this channel's permissions, or with [this link](<{link}>)."
    )
    SHUT_OUT = phrase(
        "Discord keeps me out. Unlock this thread, or mention me in it if it is private. "
        "Otherwise add me again with [this link](<{link}>)."
    )
    COMMANDS = phrase(
        "Discord's commands differ from mine. Whoever runs the bot should restart it, and then "
        "run `holdem doctor`."
    )
    NO_UPLOADS = phrase(
        "Discord limits uploads in this server. Games go on in text. Only Discord's support can "
        "lift that."
    )
    AUTOMOD = phrase("AutoMod blocked it. Exempt my role in this server's AutoMod rules.")
    DM_CLOSED = phrase(
        "Allow DMs from this server in your privacy settings. Players who don't can still see "
        "their cards with **My cards**."
    )
    QUARANTINED = phrase("Discord lets me DM nobody. Whoever runs the bot can appeal to Discord.")
    TOO_MANY = phrase("This server has as many of these as Discord allows. Close some.")
    LIMITED = phrase("Discord asked me to slow down, so I stopped. Try again in ten minutes.")
    OUTAGE = phrase(
        "Discord failed or did not answer. Try again later. If it lasts, whoever runs the bot "
        "should run `holdem doctor`."
    )
    SLOW = phrase(
        "Discord allows 3 seconds, and I took over 2. The bot needs a faster connection or a less "
        "busy computer."
    )
    NO_TAP = phrase("Nothing from you reached me in time. Run the check again, and do both steps.")
    LEFTOVERS = phrase(
        "I could not remove all that I made. If a test message, thread or event is still there in "
        "ten minutes, delete it."
    )
    UNEXPECTED = phrase(
        "Discord did not do what I expect. Please send the file with a bug report to whoever "
        "maintains this bot."
    )


def result_text(
    lang: Language, cures: Mapping[Point, str | None], has_no_threads: bool, left_thread: bool
) -> str:
    """`cures` has each point that was tried, with None if it passed. Crosses and the verdict
    come last, where a phone shows them. Crosses with one cure are together."""
    passed = [point for point in Point if point in cures and not cures[point]]
    failed: dict[str, list[str]] = {}
    for point in Point:
        if cure := cures.get(point):
            failed.setdefault(cure, []).append(f"❌ **{lang.say(point.value)}**")
    verdict = lang.say("Check: {n} of {total} passed", n=len(passed), total=len(Point))
    untried = [lang.say(point.value) for point in Point if point not in cures]
    text_channel = phrase("Poker nights need an ordinary text channel. Try their threads in one.")
    stays = phrase("My archived test thread stays until a moderator deletes it.")
    return lines(
        *(f"✅ {lang.say(point.value)}" for point in passed),
        *("➖ " + lang.say("Not tried: {point}", point=point) for point in untried),
        *(lines(*crosses, cure) for cure, crosses in failed.items()),
        "### " + (lang.say("The check passed") if len(passed) == len(Point) else verdict),
        small(lang.say(text_channel)) if has_no_threads else None,
        small(lang.say(stays)) if left_thread else None,
    )
