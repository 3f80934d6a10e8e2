"""`python -m bot`, which is the `holdem` program."""

from bot.cli import main

if __name__ == "__main__":
    main()
