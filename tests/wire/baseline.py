"""A yardstick for the `load` scenario, not a model to follow: a poker bot built the plain way.

On each click it defers, plays the move in PokerKit, saves, draws the whole picture on the
event loop and edits the message. It has just enough features for `game`, `crash` and `load`.
"""

import asyncio
import contextlib
import io
import os
import pickle
import re
import sqlite3
import time

import discord
from discord import app_commands
from PIL import Image, ImageDraw, ImageFont
from pokerkit import Automation, HandHistory, NoLimitTexasHoldem

db = sqlite3.connect(os.environ["HOLDEM_DB"])
db.executescript("""pragma journal_mode=wal; pragma synchronous=full;
create table if not exists wallet(guild, user, chips, primary key(guild, user));
create table if not exists game(channel primary key, state);
create table if not exists hand(guild, phh);""")
games = {channel: pickle.loads(state) for channel, state in db.execute("select * from game")}
locks, clocks, redraws = {}, {}, []
FONT, BIG = ImageFont.load_default(22), ImageFont.load_default(48)
client = discord.Client(
    intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
)
tree = app_commands.CommandTree(client)
group = app_commands.Group(name="holdem", description="Poker")
tree.add_command(group)


def pay(guild, user, chips):
    db.execute("insert or ignore into wallet values(?,?,10000)", (guild, user))
    sql = "update wallet set chips=chips+? where guild=? and user=? returning chips"
    return db.execute(sql, (chips, guild, user)).fetchone()[0]


def save(g):
    db.execute("delete from game where channel=?", (g["channel"],))
    if not g["over"]:
        db.execute("insert into game values(?,?)", (g["channel"], pickle.dumps(g)))
    db.commit()


def show(cards):
    return " ".join(repr(c)[0] + dict(zip("shdc", "♠♥♦♣", strict=True))[repr(c)[1]] for c in cards)


def picture(g):
    image = Image.new("RGB", (960, 600), "#222")
    draw, s = ImageDraw.Draw(image), g["state"]
    draw.ellipse((60, 60, 900, 540), "#176b3a", "#5b3a1a", 14)
    for i, (card,) in enumerate(s.board_cards):
        draw.rounded_rectangle((230 + i * 100, 230, 320 + i * 100, 360), 8, "white")
        draw.text((240 + i * 100, 240), repr(card), "black", BIG)
    for i, user in enumerate(g["order"]):
        x, y = 60 + i % 5 * 170, 20 + i // 5 * 480
        draw.rounded_rectangle((x, y, x + 160, y + 70), 10, "#444")
        draw.text((x + 8, y + 6), f"{g['names'][user]}\n{s.stacks[i]} ({s.bets[i]})", "white", FONT)
    draw.text((400, 390), f"Pot {s.total_pot_amount}", "white", FONT)
    image.save(data := io.BytesIO(), "PNG")
    data.seek(0)
    return discord.File(data, "table.png", description="The table")


def look(g):
    view, s = discord.ui.View(timeout=None), g["state"]
    if g["over"]:
        return {"content": "Game over", "view": None}
    if s is None:
        text, labels = "Lobby " + ", ".join(g["names"].values()), ["Join", "Deal"]
    else:
        text = (
            f"Hand #{g['hand']} {show(c for (c,) in s.board_cards)} "
            f"Pot: {s.total_pot_amount:,} ({g['turn']})\n"
            f"<@{g['order'][s.actor_index]}> to act <t:{int(time.time()) + g['clock']}:R>"
        )
        owed = s.checking_or_calling_amount
        labels = ["Fold", f"Call {owed:,}" if owed else "Check", "My cards"]
        labels += ["Raise", "Min", "All-in"] if s.can_complete_bet_or_raise_to() else []
    for label in labels:
        view.add_item(discord.ui.Button(label=label, custom_id=f"{label.split()[0]}:{g['turn']}"))
    view.stop()
    return {"content": text, "view": view}


async def draw_table(g, interaction=None):
    def files():
        return [picture(g)] if g["state"] else []

    channel = client.get_partial_messageable(g["channel"])
    try:
        if interaction:
            await interaction.edit_original_response(**look(g), attachments=files())
        else:
            await channel.get_partial_message(g["message"]).edit(**look(g), attachments=files())
    except discord.NotFound:
        g["message"] = (await channel.send(**look(g), files=files())).id
        save(g)
    if (task := clocks.pop(g["channel"], None)) and task is not asyncio.current_task():
        task.cancel()
    if g["clock"] and g["state"] and not g["over"]:
        clocks[g["channel"]] = asyncio.create_task(time_out(g, g["turn"]))


async def time_out(g, turn):
    await asyncio.sleep(g["clock"])
    async with locks.setdefault(g["channel"], asyncio.Lock()):
        if g["turn"] == turn:
            s = g["state"]
            s.fold() if s.checking_or_calling_amount else s.check_or_call()
            await advance(g)


async def dm(user, text):
    with contextlib.suppress(discord.Forbidden):
        await (await client.create_dm(discord.Object(user))).send(text)


async def advance(g, interaction=None):
    g["turn"] += 1
    dealt = False
    while g["state"] is None or not g["state"].status:
        if g["state"]:
            g["stacks"].update(zip(g["order"], g["state"].stacks, strict=True))
            history = HandHistory.from_game_state(
                g["game"],
                g["state"],
                finishing_stacks=g["state"].stacks,
                players=[g["names"][u] for u in g["order"]],
            )
            db.execute("insert into hand values(?,?)", (g["guild"], history.dumps()))
        alive = [u for u, chips in g["stacks"].items() if chips]
        if len(alive) < 2 or g["hand"] >= g["hands"]:
            for user, chips in g["stacks"].items():
                pay(g["guild"], user, chips)
            g["over"] = True
            del games[g["channel"]]
            break
        g["hand"] += 1
        g["order"] = alive[g["hand"] % len(alive) :] + alive[: g["hand"] % len(alive)]
        g["game"] = NoLimitTexasHoldem(tuple(Automation), True, 0, (10, 20), 20)
        g["state"], dealt = g["game"]([g["stacks"][u] for u in g["order"]], len(alive)), True
        g["holes"] = {u: show(c) for u, c in zip(g["order"], g["state"].hole_cards, strict=True)}
    save(g)
    await draw_table(g, interaction)
    if dealt and not g["over"]:
        await asyncio.gather(*(dm(u, f"Hand #{g['hand']}: {c}") for u, c in g["holes"].items()))


def join(g, user):
    if user.id not in g["stacks"]:
        pay(g["guild"], user.id, -2000)
        g["stacks"][user.id], g["names"][user.id] = 2000, user.display_name


@group.command(description="Start")
async def start(i: discord.Interaction, mode: str = "game", hands: int = 500, clock: int = 30):
    if i.channel_id in games:
        await i.response.send_message("There is a table here.", ephemeral=True)
        return
    g = games[i.channel_id] = {
        "channel": i.channel_id,
        "guild": i.guild_id,
        "hands": hands,
        "clock": clock,
        "hand": 0,
        "turn": 0,
        "stacks": {},
        "names": {},
        "state": None,
        "over": False,
        "holes": {},
    }
    join(g, i.user)
    g["message"] = (await i.response.send_message(**look(g))).message_id
    save(g)


@group.command(description="Stop")
async def stop(i: discord.Interaction):
    games[i.channel_id]["hands"] = 0
    await i.response.send_message("Last hand.")


@group.command(description="Table")
async def table(i: discord.Interaction):
    await i.response.send_message("Below.", ephemeral=True)
    await draw_table(games[i.channel_id])


@group.command(description="Balance")
async def balance(i: discord.Interaction):
    await i.response.send_message(f"Bankroll: {pay(i.guild_id, i.user.id, 0):,}", ephemeral=True)


@group.command(description="History")
async def history(i: discord.Interaction):
    rows = db.execute("select phh from hand where guild=?", (i.guild_id,))
    text = "\n\n".join(f"[{n}]\n{phh}" for n, (phh,) in enumerate(rows, 1))
    await i.response.send_message(
        file=discord.File(io.BytesIO(text.encode()), "hands.phhs"), ephemeral=True
    )


@group.command(description="Leaderboard")
async def leaderboard(i: discord.Interaction):
    rows = db.execute("select user, chips from wallet where guild=? order by 2 desc", (i.guild_id,))
    await i.response.send_message("\n".join(f"<@{u}> {c:,}" for u, c in rows))


@client.event
async def on_interaction(i):
    if "custom_id" not in i.data:
        return
    move, turn = i.data["custom_id"].split(":")

    def refuse(text):
        return i.response.send_message(text, ephemeral=True)

    if not (g := games.get(i.channel_id)):
        await refuse("No table.")
        return
    if move == "My":
        await refuse(g["holes"].get(i.user.id, "No cards."))
        return
    s = g["state"]
    if s and (i.user.id != g["order"][s.actor_index] or int(turn) != g["turn"]):
        await refuse("Not your turn.")
        return
    if move == "Raise":
        modal = discord.ui.Modal(title="Raise", custom_id=f"Amount:{turn}")
        modal.add_item(discord.ui.Label(text="To", component=discord.ui.TextInput()))
        modal.stop()
        await i.response.send_modal(modal)
        return
    if move == "Amount":
        typed = i.data["components"][0]["component"]["value"].strip().replace(",", "")
        if not re.fullmatch("[0-9]{1,9}", typed) or not s.can_complete_bet_or_raise_to(int(typed)):
            await refuse(f"From {s.min_completion_betting_or_raising_to_amount}.")
            return
    await i.response.defer()
    async with locks.setdefault(i.channel_id, asyncio.Lock()):
        if s and int(turn) != g["turn"]:
            return
        if move == "Join":
            join(g, i.user)
            save(g)
            await draw_table(g, i)
            return
        if move == "Fold" and s.checking_or_calling_amount:
            s.fold()
        elif move in ("Fold", "Call", "Check"):
            s.check_or_call()
        elif move != "Deal":
            to = {
                "Min": s.min_completion_betting_or_raising_to_amount,
                "All-in": s.max_completion_betting_or_raising_to_amount,
            }
            s.complete_bet_or_raise_to(to.get(move) or int(typed))
        await advance(g, i)


async def setup_hook():
    await tree.sync()
    for g in list(games.values()):
        redraws.append(asyncio.create_task(draw_table(g)))


client.setup_hook = setup_hook
client.run(os.environ["DISCORD_TOKEN"])
