"""Chips and scores: transfers, bankrolls, leaderboards and the league."""
