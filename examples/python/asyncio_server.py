"""Serves one 3+2 game on loopback, with lag, aborts and absence. docs/server.md has the pattern.

A client sends lines: "white" or "black" to take a seat, then moves, "abort", "berserk" or "resign".
It answers each "ping" with "pong". A real server would also ask who it is.
"""

import argparse
import asyncio
import contextlib
import os
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

import chessrules as cr

Event = Callable[[cr.Game, int], cr.Ruling]
ACTIONS: dict[str, Callable[[cr.Game, str, int], cr.Ruling]] = {
    "abort": cr.Game.abort,
    "berserk": cr.Game.berserk,
    "resign": cr.Game.resign,
}
HANG_UPS = (OSError, ValueError, asyncio.CancelledError)  # A line that is too long is a ValueError.


def store(path: Path, saved: bytes) -> None:
    """Replaces the file in one step, so that a crash leaves the old game or the new."""
    partial = path.with_name(path.name + ".new")
    with partial.open("wb") as file:
        file.write(saved)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


class LiveGame:
    """A game with its players' connections and its one timer."""

    def __init__(self, game: cr.Game, path: Path) -> None:
        self.game, self.path = game, path
        self.seats: dict[str, asyncio.StreamWriter] = {}
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        # The time goes on from the last event, so nobody is charged while no server runs.
        self.origin = time.monotonic() - (game.last_time_ms or 0) / 1000

    def now_ms(self) -> int:
        return round((time.monotonic() - self.origin) * 1000)

    async def apply(self, event: Event) -> None:
        """Times an event as it arrives, tries it on a copy, and tells of it once it is stored."""
        arrived = self.now_ms()
        async with self.lock:
            game = self.game.copy()
            ruling = event(game, arrived)
            if ruling.decision == "no_flag":
                return
            await asyncio.to_thread(store, self.path, game.save())
            self.game = game
            self.changed.set()
            clocks = " ".join(str(left) for left in game.clock().remaining_ms.values())
            for seat in self.seats.values():
                seat.write(f"{ruling.decision} {ruling.move or '-'} {clocks} {ruling}\n".encode())

    async def notice(self, event: Event) -> None:
        """`apply` for the server's own events, which the end of the game may have overtaken."""
        with contextlib.suppress(cr.Error):
            await self.apply(event)

    async def leave(self, player: str) -> None:
        await self.notice(lambda game, now_ms: game.leave(player, now_ms))

    async def keep_time(self) -> None:
        """One timer covers the flag, the first moves and absence. It returns at the end."""
        while not self.game.outcome:
            deadline = self.game.deadline_ms
            wait = None if deadline is None else (deadline - self.now_ms()) / 1000
            self.changed.clear()
            try:
                await asyncio.wait_for(self.changed.wait(), wait)
            except asyncio.TimeoutError:
                await self.notice(cr.Game.check_flag)

    async def act(self, player: str, line: str, lag_ms: int) -> None:
        def event(game: cr.Game, now_ms: int) -> cr.Ruling:
            if line in ACTIONS:
                return ACTIONS[line](game, player, now_ms)
            if player != game.turn:
                raise ValueError("it is your opponent's move")
            return game.play(line, now_ms, lag_ms)

        try:
            await self.apply(event)
        except (ValueError, OSError) as error:
            self.seats[player].write(f"refused {error}\n".encode())

    async def listen(self, player: str, reader: asyncio.StreamReader) -> None:
        """Passes on a player's lines, until the connection ends or eight pings go unanswered."""
        pings: deque[int] = deque()
        lag_ms = next_ping = 0
        while len(pings) < 8:
            if self.now_ms() >= next_ping:
                pings.append(self.now_ms())
                next_ping = pings[-1] + 1000
                self.seats[player].write(b"ping\n")
            try:
                line = await asyncio.wait_for(reader.readline(), 1)
            except asyncio.TimeoutError:
                continue
            if not line:
                return
            if line.strip() != b"pong":
                await self.act(player, line.decode(errors="replace").strip(), lag_ms)
            elif pings:
                lag_ms = self.now_ms() - pings.popleft()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(*HANG_UPS):
            player = (await reader.readline()).decode().strip()
            if player not in ("white", "black") or player in self.seats:
                return
            self.seats[player] = writer
            try:
                await self.notice(lambda game, now_ms: game.arrive(player, now_ms))
                if len(self.seats) == 2:
                    await self.notice(cr.Game.start)
                await self.listen(player, reader)
            finally:
                del self.seats[player]
                await self.leave(player)


async def main(path: Path, port: int, limit_ms: int) -> None:
    if path.exists():
        game = cr.Game.load(path.read_bytes())
    else:
        rules = cr.Rules.online(
            lag_gain_ms=500, lag_max_ms=2000, first_move_ms=limit_ms, absence_ms=limit_ms
        )
        game = cr.Game(time_control=cr.TimeControl.parse("3+2"), rules=rules)
    live = LiveGame(game, path)
    for player in cr.Color:  # Any connections ended with the last server.
        await live.leave(player)
    server = await asyncio.start_server(live.serve, "127.0.0.1", port)
    print(f"Serving on port {server.sockets[0].getsockname()[1]}", flush=True)
    await live.keep_time()
    print(live.game.pgn(), end="")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="the file that keeps the game")
    parser.add_argument("--port", type=int, default=8081)
    parser.add_argument("--limit-ms", type=int, default=30_000, help="for first moves and absence")
    asyncio.run(main(**vars(parser.parse_args())))
