"""Moves a table through a recorded game: playing, pausing, stepping and seeking."""

from __future__ import annotations

from pokewar.play.recording import Landmark, Recording
from pokewar.ui.table.table import Table

REST = 1.2  # seconds between rounds at normal speed, to read the verdict and the hands
BRISKEST_REST = 10.0  # the pace of that rest at instant speed, so that each round is still seen
PATIENCE = 0.5  # seconds that a jump waits for its cards' pictures


class Playback:
    """Give it a table with both hands face down: the first `seek` turns them up."""

    def __init__(self, recording: Recording, table: Table) -> None:
        self.recording, self._table = recording, table
        self.playing = False
        self._at = self._goal = recording.stops[
            0
        ].moves  # moves given to the table, and wanted there
        self._rested = 0.0
        # A jump counts at once, but the table follows only when it can be drawn without a stall.
        self._jumps: list[Landmark] = []  # the one being loaded, then the latest asked for
        self._waited = 0.0

    @property
    def _animating(self) -> bool:
        return self._table.busy and not self._jumps

    @property
    def rounds_done(self) -> int:
        return self.recording.rounds_done(self._at)

    @property
    def round(self) -> int:
        """The one on the table, or about to be."""
        return min(
            self.recording.rounds_done(self._at - self._animating) + 1, self.recording.rounds
        )

    @property
    def between_rounds(self) -> bool:
        """If so, the cards on the field are those of the round just ended."""
        return self._at == self.recording.stops[self.rounds_done].moves and not self._animating

    @property
    def at_start(self) -> bool:
        return self._goal == self.recording.stops[0].moves

    @property
    def at_end(self) -> bool:
        return self._at == self.recording.length and not self._animating

    @property
    def moving(self) -> bool:
        return self.playing or self._at < self._goal or bool(self._jumps)

    def toggle(self) -> None:
        """A pause comes after the move being shown, so a war can be stopped half-way."""
        if self.playing:
            self.pause()
            return
        if self.at_end:
            self.seek(0)
        self.playing, self._rested = True, REST

    def pause(self) -> None:
        self.playing, self._goal = False, self._at

    def seek(self, rounds_done: int) -> None:
        stop = self.recording.stop(rounds_done)
        if self._at != stop.moves or self._animating or not self._table.board.shown:
            self._jumps[1:] = [stop]
        self._at = self._goal = stop.moves
        self._rested = 0.0

    def step_on(self) -> None:
        """Play one round. If one is still being shown, cut it short first."""
        self.playing = False
        if self._at < self._goal or self._animating:
            self.seek(self._next_stop(self._goal - 1))
        self._goal = self.recording.stops[self._next_stop(self._at)].moves

    def step_back(self) -> None:
        """To the start of the round being shown, or from there to the one before."""
        self.playing = False
        self.seek(self.recording.rounds_done(max(self._at, self._goal) - 1))

    def _next_stop(self, moves: int) -> int:
        return min(self.recording.rounds_done(moves) + 1, self.recording.rounds)

    def _land(self, seconds: float) -> None:
        stop, canvas = self._jumps[0], self._table.app.canvas
        self._waited += seconds
        loaded = [canvas.prefetch_card(card) for card in stop.face_up]
        if all(loaded) or self._waited >= PATIENCE:
            self._table.jump_to(stop.sight)
            self._waited = 0.0
            del self._jumps[0]

    def update(self, seconds: float, pace: float) -> None:
        table = self._table
        if self._jumps:
            self._land(seconds)
        if self._jumps:
            return
        table.update(seconds, pace)
        if self.at_end:
            self.playing = False
        elif self.playing and self._at == self._goal and not table.busy:
            self._rested += seconds * min(pace, BRISKEST_REST)
            if self._rested >= REST:
                self._rested, self._goal = (
                    0.0,
                    self.recording.stops[self._next_stop(self._at)].moves,
                )
        while self._at < self._goal and not table.busy and self.recording.wind_to(self._at):
            table.show(self.recording.play())
            self._at += 1
            table.update(0, pace)
