"""A prize tournament: entries, levels, places, prizes and league points, over one table or many.

    SIGN_UP --start--> PLAYING --one is left, or it is stopped--> OVER, with prizes
       |                  |
       +------------------+--cancelled, or too few--------------> OVER, with refunds

It runs ordinary games as its tables, and a move never touches it. There are two ways to change it:

    commands.apply   the tournament alone: entering, starting, the clock, pausing
    visits.visit     the tournament and one table's game together, to be saved as one

Each entry is in one place, and changes tables only through the tournament:

    Registered --> Moving --its table deals--> Seated --busts or leaves--> Out
                    ^  ^                         |                          |
                    |  +--balanced, or its table-+                          |
                    |     is broken or lost                                 |
                    +----------------------enters again---------------------+

So nothing ever has to save two tables at once, and a table can be lost at any moment: the
tournament knows the stacks that its hand began with.
"""
