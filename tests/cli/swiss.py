"""Small tournament report files, written column by column."""


def player(number, points, *rounds, name=None):
    name = name or f"Player {number}"
    cells = "".join(f"  {cell:>8}" for cell in rounds)
    return (
        f"001 {number:4}      {name:33} {2000 - number:4}{'':28}{points:4.1f} {number:4}{cells}\n"
    )


def before_round_1(players, *lines):
    head = "".join(f"{line}\n" for line in ["012 Open", "XXR 5", "XXC white1", *lines])
    return head + "".join(player(number, 0) for number in range(1, players + 1))


HEAD = "012 Open\n142 3\n152 W\n"
# In round 2, player 5 may not float again (C14), so 2 does; the bye goes to 4.
AFTER_ROUND_1 = (
    HEAD
    + player(1, 1, "3 w 1")
    + player(2, 1, "4 b 1")
    + player(3, 0, "1 b 0")
    + player(4, 0, "2 w 0")
    + player(5, 1, "0000 - U")
)
REVERSED_COLOURS = (
    HEAD
    + player(1, 1, "3 b 1")
    + player(2, 1, "4 b 1")
    + player(3, 0, "1 w 0")
    + player(4, 0, "2 w 0")
)
NO_PAIRING = HEAD + player(1, 1, "2 w 1") + player(2, 0, "1 b 0")
