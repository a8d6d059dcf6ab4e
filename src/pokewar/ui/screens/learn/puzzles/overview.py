"""All the puzzles on one sheet, with one player's progress."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from pokewar.play.puzzles.catalogue import PUZZLES, next_unsolved
from pokewar.play.puzzles.puzzle import Puzzle
from pokewar.storage.saved import Player
from pokewar.text import _
from pokewar.text import puzzles as puzzle_text
from pokewar.text.language import shown_name
from pokewar.text.talents import talent_icon, talent_line, talent_name
from pokewar.ui.destinations import PlayPuzzle, Route
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, GOLD, MUTED, PAPER, SMALL
from pokewar.ui.kit.waiting import wait_for
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.learn.puzzles.tile import Tile, tones_of
from pokewar.ui.screens.shared import lists
from pokewar.ui.screens.shared.who import ask_who

COLUMNS, FIRST_TILE, TILE_PITCH = 8, FRect(30, 146, 180, 180), 194.3
COMBINATIONS_DY, SECTION_DY = 38, -24  # the gap above the last row, and its title's place in it
PLAYER = FRect(1080, 24, 490, 84)
FACE_AT, FACE_SIZE, NAME_LEFT = (PLAYER.left + 46, PLAYER.centery), 60, PLAYER.left + 90
CHANGE_BUTTON = FRect(PLAYER.right - 152, PLAYER.top + 18, 134, 44)
PROGRESS_BAR = FRect(NAME_LEFT, PLAYER.top + 53, 112, 14)
CAPTION = FRect(30, 768, 1540, 112)
CAPTION_LEFT, TALENTS_LEFT, TALENT_PITCH, TALENT_ICON = CAPTION.left + 32, 800, 34, 32


def open_puzzles(app: App) -> None:
    """For the player whose name the set-up screen offers first."""
    name = app.settings.names[0]

    def show(solved: frozenset[str]) -> None:
        scene = PuzzlesScene(app, name, solved)
        (app.swap if isinstance(app.scene, PuzzlesScene) else app.push)(scene)

    wait_for(app, _("Reading the records"), partial(app.store.solved_puzzles, name), show)


def back_to_puzzles(app: App) -> None:
    app.go(Route.TITLE)  # so that Back has somewhere to go
    app.go(Route.PUZZLES)


class PuzzlesScene(Scene):
    def __init__(self, app: App, player: str, solved: frozenset[str]) -> None:
        super().__init__(app)
        self.title, self.player, self._solved = _("Puzzles"), player, solved
        self.tiles = [self._add_tile(i, puzzle) for i, puzzle in enumerate(PUZZLES)]
        label, caption = _("Change player"), _("Change…")
        self.add(Button(CHANGE_BUTTON, label, self._ask_who, size=SMALL, caption=caption))
        self.add_back_button()
        self.focus = self.tiles[PUZZLES.index(next_unsolved(solved) or PUZZLES[0])]

    def _add_tile(self, index: int, puzzle: Puzzle) -> Tile:
        row, column = divmod(index, COLUMNS)
        down = row * TILE_PITCH + COMBINATIONS_DY * (len(puzzle.talents) > 1)
        place = FIRST_TILE.move(column * TILE_PITCH, down)
        play = partial(self.app.go, PlayPuzzle(puzzle, self.player, self._solved))
        return self.add(Tile(place, puzzle, index + 1, puzzle.id in self._solved, play))

    def describe(self) -> str:
        progress = puzzle_text.progress(self._solved)
        return "\n".join([self.title, shown_name(self.player), progress])

    def _ask_who(self) -> None:
        advice = _("Each player has their own ticks.")
        ask_who(self.app, _("Who is solving?"), advice, partial(open_puzzles, self.app))

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        combination = next(tile for tile in self.tiles if len(tile.puzzle.talents) > 1)
        for title, tile in (
            (_("One talent each"), self.tiles[0]),
            (_("Combinations"), combination),
        ):
            at = (tile.rect.left + 6, tile.rect.top + SECTION_DY)
            canvas.text(title, at, align="left", outline=True)
        self._draw_player(canvas)
        pointed_at = None if self.keyboard_in_use else self.hovered
        shown = next((w for w in (pointed_at, self.focus) if isinstance(w, Tile)), None)
        canvas.panel(CAPTION, 24)
        if shown:
            _draw_caption(canvas, shown.puzzle)
        else:
            advice = _(
                "Short Team Battle endings with open hands. Each has one winning first move."
            )
            canvas.text(advice, CAPTION.center, 26, MUTED, BODY, room=CAPTION.width - 64)

    def _draw_player(self, canvas: Canvas) -> None:
        count, bar = sum(tile.solved for tile in self.tiles), PROGRESS_BAR
        canvas.panel(PLAYER, 24)
        lists.draw_face(canvas, Player(self.player), FACE_AT, FACE_SIZE)
        right = CHANGE_BUTTON.left - 12
        canvas.text(
            shown_name(self.player),
            (NAME_LEFT, PLAYER.top + 28),
            align="left",
            room=right - NAME_LEFT,
        )
        canvas.box(bar, theme.SHADOW, bar.height / 2, theme.EDGE)
        with canvas.clipped(bar.move_to(width=bar.width * count / len(PUZZLES))):
            canvas.box(bar, (theme.GOLDEN.light, GOLD), bar.height / 2)
        words, left = _("{count} of {all}", count=count, all=len(PUZZLES)), bar.right + 12
        canvas.text(words, (left, bar.centery), SMALL, GOLD, align="left", room=right - left)


def _draw_caption(canvas: Canvas, puzzle: Puzzle) -> None:
    y, room = CAPTION.centery, TALENTS_LEFT - CAPTION_LEFT - TALENT_ICON
    title, colour = puzzle_text.numbered_title(puzzle), tones_of(puzzle.talents).light
    canvas.text(title, (CAPTION_LEFT, y - 20), 34, colour, align="left", room=room)
    goal = f"{puzzle_text.goal(puzzle)} · {puzzle_text.size(puzzle)}"
    canvas.text(goal, (CAPTION_LEFT, y + 24), paint=PAPER, font=BODY, align="left", room=room)
    for i, talent in enumerate(puzzle.talents):
        line_y = y + (i - (len(puzzle.talents) - 1) / 2) * TALENT_PITCH
        canvas.picture(talent_icon(talent), (TALENTS_LEFT, line_y), TALENT_ICON)
        at = (TALENTS_LEFT + TALENT_ICON, line_y)
        left = canvas.text(talent_name(talent), at, 22, GOLD, align="left").right + 14
        rest = CAPTION.right - 24 - left
        canvas.text(talent_line(talent), (left, line_y), 22, font=BODY, align="left", room=rest)
