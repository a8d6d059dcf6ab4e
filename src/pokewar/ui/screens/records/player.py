"""Renaming a player, merging them with another, or removing them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.storage.names import MAX_NAME, clean_name, name_key
from pokewar.storage.people import FORMER_PLAYER, GamesOf
from pokewar.storage.saved import DEFAULT_NAMES, Player
from pokewar.text import N_, _, ngettext, words
from pokewar.text.language import name_to_store, shown_name
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.dialog import confirm
from pokewar.ui.kit.input import Command, Do, Intent
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import BODY, GOLD, MUTED
from pokewar.ui.kit.widgets import Button, TextField
from pokewar.ui.screens.shared import lists

PANEL = FRect(250, 116, 1100, 760)
LEFT, RIGHT = PANEL.left + 56, PANEL.right - 56
FACE_AT, FACE_SIZE = (LEFT + 48, PANEL.top + 78), 96
NAME_AT, COUNT_AT = (LEFT + 120, PANEL.top + 60), (LEFT + 120, PANEL.top + 104)
# Each section is a box with a title, a line of advice and, at its foot, controls.
RENAME = FRect(LEFT - 24, PANEL.top + 150, RIGHT - LEFT + 48, 186)
MERGE = FRect(RENAME.left, RENAME.bottom + 16, RENAME.width, 244)
REMOVE = FRect(RENAME.left, MERGE.bottom + 16, RENAME.width, 116)
TITLE_DY, ADVICE_DY, CONTROLS_DY = 36, 74, 104
BUTTON_WIDTH, CONTROL_HEIGHT, GAP = 240, 56, 24
OTHERS_SHOWN = 4
OTHER_PITCH = (RIGHT - LEFT + GAP) / OTHERS_SHOWN


class PlayerScene(Scene):
    """When it closes after a change, `changed` gets the name that the player's games now have."""

    def __init__(
        self,
        app: App,
        name: str,
        games: GamesOf,
        people: list[str],
        changed: Callable[[str | None], None],
    ) -> None:
        super().__init__(app)
        self.title = _("Edit player")
        self._name, self._games, self._changed = name, games, changed
        self._others = [other for other in people if name_key(other) != name_key(name)]

        row = FRect(LEFT, RENAME.top + CONTROLS_DY, RIGHT - LEFT, CONTROL_HEIGHT)
        place = row.move_to(width=row.width - BUTTON_WIDTH - GAP)
        self._field = TextField(place, _("New name"), shown_name(name), shown_name(name), MAX_NAME)
        place = FRect(RIGHT - BUTTON_WIDTH, row.top, BUTTON_WIDTH, CONTROL_HEIGHT)
        self._rename_button = Button(place, _("Rename"), self._rename, theme.GOLDEN, "check")
        place = place.move_to(centery=REMOVE.centery)
        self._remove_button = Button(place, _("Remove…"), self._ask_to_remove, theme.RED, "trash")
        self._back_button = self.add_back_button()
        pager_at = (MERGE.centerx, MERGE.bottom - 40)
        labels = (N_("Previous players"), N_("Next players"))
        self._pager = lists.Pager(self, pager_at, OTHERS_SHOWN, self._lay_out, labels)
        self._lay_out()
        self.focus = self._field

    def _lay_out(self) -> None:
        self._pager.fit(len(self._others))
        first = FRect(LEFT, MERGE.top + CONTROLS_DY, OTHER_PITCH - GAP, CONTROL_HEIGHT)
        others = [
            Button(
                first.move(i * OTHER_PITCH, 0),
                _("Merge into {name}", name=other),
                partial(self._ask_to_merge, other),
                caption=shown_name(other),
            )
            for i, other in enumerate(self._others[self._pager.shown])
        ]
        self.widgets = [self._field, self._rename_button, *others, *self._pager.buttons]
        self.widgets += [self._remove_button, self._back_button]
        if self.focus not in self.widgets and others:
            self.focus = others[0]

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Command(Do.CONFIRM, repeat=False) if (
                self.focus is self._field and not self._field.composing
            ):
                self._rename()
                return True
        return super().handle(intent) or self._pager.handle(intent)

    # ---- The three changes

    def _rename(self) -> None:
        new = name_to_store(clean_name(self._field.text, self._name))
        if owner := next((o for o in self._others if name_key(o) == name_key(new)), None):
            self._ask_to_merge(owner)
        elif new == self._name:
            self.app.toast(_("Type a new name first."))
        else:
            self._become(new)

    def _ask_to_merge(self, other: str) -> None:
        games = self._games
        moved = ngettext(
            "{name}’s {count} game becomes {other}’s. This cannot be undone.",
            "{name}’s {count} games become {other}’s. This cannot be undone.",
            games.alone + games.shared + games.unfinished,
            name=self._name,
            other=other,
        )
        between = _("A game between the two will count once, for whoever had the first seat.")
        lines = [moved, between]
        if games.puzzles:
            lines.append(_("A puzzle that either has solved stays solved."))
        if games.trophies or games.runs:
            lines.append(_("The trophies and League progress of both are kept."))
        if games.runs_in_progress:
            lines.append(_("If both are on a League run, only the one played last goes on."))
        names = {"name": words.short(self._name), "other": words.short(other)}
        title = _("Merge {name} into {other}?", **names)
        confirm(self.app, title, "\n".join(lines), _("Merge"), partial(self._become, other))

    def _become(self, new: str) -> None:
        self.app.store.rename_person(self._name, new)
        self._finish(new)

    def _ask_to_remove(self) -> None:
        games = self._games
        lines = [_("{name}’s records are deleted for good.", name=self._name)]
        if deleted := games.alone + games.unfinished:
            lines.append(
                ngettext(
                    "{count} game is deleted with them, finished or not.",
                    "{count} games are deleted with them, finished or not.",
                    deleted,
                )
            )
        if games.shared:
            lines.append(
                ngettext(
                    "{count} game stays in another player’s records, against “{name}”.",
                    "{count} games stay in other players’ records, against “{name}”.",
                    games.shared,
                    name=FORMER_PLAYER,
                )
            )
        if games.puzzles:
            lines.append(
                ngettext(
                    "{count} solved puzzle is forgotten.",
                    "{count} solved puzzles are forgotten.",
                    games.puzzles,
                )
            )
        if games.runs:
            lines.append(
                ngettext(
                    "{count} League run is deleted, with all that it earned.",
                    "{count} League runs are deleted, with all that they earned.",
                    games.runs,
                )
            )
        if games.trophies:
            lines.append(
                ngettext("{count} trophy is lost.", "{count} trophies are lost.", games.trophies)
            )
        title = _("Remove {name}?", name=words.short(self._name))
        confirm(self.app, title, "\n".join(lines), _("Remove"), self._remove)

    def _remove(self) -> None:
        self.app.store.remove_person(self._name)
        self._finish(None)

    def _finish(self, new: str | None) -> None:
        """Set-up must stop offering the old name, or the next game would bring it back."""
        first, second = (
            (new or DEFAULT_NAMES[seat]) if name_key(name) == name_key(self._name) else name
            for seat, name in enumerate(self.app.settings.names)
        )
        if name_key(first) == name_key(second):
            second = DEFAULT_NAMES[name_key(first) != name_key(DEFAULT_NAMES[1])]
        self.app.change_settings(names=(first, second))
        self.app.pop()
        self._changed(new)

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        canvas.panel(PANEL, 28)
        lists.draw_face(canvas, Player(self._name), FACE_AT, FACE_SIZE)
        canvas.text(shown_name(self._name), NAME_AT, 42, align="left", room=RIGHT - NAME_AT[0])
        finished, unfinished = self._games.alone + self._games.shared, self._games.unfinished
        counts = [ngettext("{count} finished game", "{count} finished games", finished)]
        if unfinished:
            counts += [ngettext("{count} unfinished game", "{count} unfinished games", unfinished)]
        if solved := self._games.puzzles:
            counts += [ngettext("{count} solved puzzle", "{count} solved puzzles", solved)]
        if runs := self._games.runs:
            counts += [ngettext("{count} League run", "{count} League runs", runs)]
        if trophies := self._games.trophies:
            counts += [ngettext("{count} trophy", "{count} trophies", trophies)]
        room = RIGHT - COUNT_AT[0]
        canvas.text(" · ".join(counts), COUNT_AT, 22, MUTED, BODY, align="left", room=room)

        advice = _("Games, runs, trophies and puzzles all take the new name.")
        _draw_section(canvas, RENAME, _("Change the name"), advice)
        advice = _("The same person under two names? Choose the name to keep.")
        _draw_section(canvas, MERGE, _("Merge with another player"), advice)
        if not self._others:
            at = (MERGE.centerx, (MERGE.top + CONTROLS_DY + MERGE.bottom) / 2 - GAP / 2)
            canvas.text(_("Nobody else has finished a game."), at, paint=MUTED, font=BODY)
        advice = _("Everyone else keeps their records.")
        _draw_section(canvas, REMOVE, _("Remove this player"), advice)
        self._pager.draw(canvas)


def _draw_section(canvas: Canvas, box: FRect, title: str, advice: str) -> None:
    lists.draw_row(canvas, box)
    room = RIGHT - LEFT - BUTTON_WIDTH
    canvas.text(title, (LEFT, box.top + TITLE_DY), 28, GOLD, align="left", room=room)
    canvas.text(advice, (LEFT, box.top + ADVICE_DY), 22, MUTED, BODY, align="left", room=room)
