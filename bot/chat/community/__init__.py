"""A server's life on Discord: seasons that end by themselves, the champion's role, news and a log.

As with a night, each part compares the database with what has been done, and mends the difference.
"""
