"""A poker night on Discord: its message in its channel, its tables' threads, and its event.

Each part compares what the tournament says with what it has saved of Discord, and mends the
difference. So there is no queue of things to send, and a restart only has to look again.
"""
