"""`/holdem-admin check`: really doing what a game and a night need, to see what Discord does."""
