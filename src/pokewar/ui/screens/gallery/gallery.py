"""Every card on one sheet: a row for each type, then the jokers and the back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from pokewar.cards import CLASSIC_DECK, JOKERS, Card, Element
from pokewar.engine import talent_of
from pokewar.league.progress import Progress
from pokewar.storage.feats import Feat, FeatKind
from pokewar.storage.pending import Pending
from pokewar.text import _, trophies
from pokewar.text.profiles import profile
from pokewar.text.talents import talent_icon, talent_line, talent_name
from pokewar.ui.destinations import Route
from pokewar.ui.kit import art, theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.motion import approach, ease_out, lerp
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.preloader import Preloader
from pokewar.ui.kit.scene import Scene
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.kit.widgets.base import draw_focus
from pokewar.ui.screens.gallery.card import CardScene, label, tones
from pokewar.ui.screens.gallery.collector import Collector, draw_marks, marks_on
from pokewar.ui.screens.gallery.talents import TalentsScene
from pokewar.ui.screens.shared.who import ask_who

WIDTH, RAISED_WIDTH, PITCH = 100, 150, 106
TRAY, TRAY_PITCH = FRect(24, 116, 1422, 160), 168
EXTRAS = FRect(1456, TRAY.top, 120, 3 * TRAY_PITCH + TRAY.height)
FIRST_X = TRAY.left + 90
CAPTION = FRect(24, 796, 1552, 80)
TYPE_ICON_X, MASK_Y, JOKERS_Y = TRAY.left + 21, TRAY.centery - 16, TRAY.centery + 32
NAME_SIZE, LINE_SIZE, NAME_GAP, CAPTION_ROOM = 28, 24, 22, CAPTION.width - 48
CAPTION_PITCH = 36  # between a creature's story and its talent
BADGE, BADGE_OFFSET = 36, (0.35, -0.56)  # on a card's top right corner, in card widths
MARKS_DROP = 4  # below a card's foot, which keeps them off its name
TALENTS_BUTTON = FRect(1366, 36, 210, 54)
TROPHIES_BUTTON = TALENTS_BUTTON.move(-226, 0)
APPEAR_SECONDS, RAISE_SECONDS = 0.25, 0.12


class _Tile(Widget):
    """The scene draws the tiles, because the raised one must lie over the rest."""

    def __init__(self, card: Card | None, x: float, row: int, action: Callable[[], object]) -> None:
        y = TRAY.centery + row * TRAY_PITCH
        super().__init__(centred(x, y, PITCH, TRAY.height), label(card), action)
        self.card = card
        self.talent = talent_of(card) if card else None
        self.picture = art.card_name(card)
        self.shown = 0.0  # both go from 0 to 1
        self.raised = 0.0
        self.marks: list[FeatKind] = []

    def describe(self) -> str:
        name = _("{card}: {name}", card=self.label, name=profile(self.card).name)
        return "\n".join([name, *map(trophies.mark_name, self.marks)])

    @property
    def badge_at(self) -> theme.Point:
        """Beside the raised card, which is larger than the tile."""
        return self.rect.centerx + RAISED_WIDTH / 2, self.rect.centery

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        pass


class GalleryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = _("Gallery")
        self._preloader = Preloader(app.canvas)
        self._tiles: list[_Tile] = []
        for row, element in enumerate(Element):
            for column, card in enumerate(c for c in CLASSIC_DECK if c.element is element):
                self._add_tile(card, FIRST_X + column * PITCH, row)
        for row, extra in enumerate((*JOKERS, None), start=1):
            self._add_tile(extra, EXTRAS.centerx, row)
        # The back comes first, as it stands in for each face that is still loading.
        self._loading_order = sorted(
            self._tiles, key=lambda t: (t.card is not None, t.rect.x + t.rect.y)
        )
        self._settled = False
        self._collector = self.add(Collector(app.settings.names[0], self._ask_who))
        self._feats: Pending[frozenset[Feat]] | None = None
        self._read_marks()
        cabinet = partial(app.go, Route.TROPHIES)
        self.add(Button(TROPHIES_BUTTON, _("Trophies"), cabinet, glyph="crown", size=26))
        self.add(Button(TALENTS_BUTTON, _("Talents"), self._open_talents, glyph="star", size=26))
        self.add_back_button()
        self.focus = self._tiles[0]

    def _add_tile(self, card: Card | None, x: float, row: int) -> None:
        self._tiles.append(self.add(_Tile(card, x, row, partial(self._open, len(self._tiles)))))

    def _open(self, index: int) -> None:
        cards = [tile.card for tile in self._tiles]
        self.app.push(CardScene(self.app, cards, index, self._follow, self._collector.progress))

    def _open_talents(self) -> None:
        self.app.push(TalentsScene(self.app, self._collector.progress))

    def _ask_who(self) -> None:
        advice = _("Each player has their own marks and trophies.")
        ask_who(self.app, _("Whose Gallery?"), advice, self._read_marks)

    def _read_marks(self) -> None:
        """The cards need no store, so they never wait for it: the marks come when they come."""
        name = self.app.settings.names[0]
        self._show_marks(Progress(name), known=False)
        self._feats = self.app.store.ask(partial(self.app.store.feats, name))

    def _show_marks(self, progress: Progress, known: bool) -> None:
        self._collector.progress, self._collector.known = progress, known
        for tile in self._tiles:
            tile.marks = marks_on(tile.card, progress)
        self.app.redraw()

    def back(self) -> None:
        if self._feats:
            self._feats.cancel()
        super().back()

    def _follow(self, index: int) -> None:
        self.focus = self._tiles[index]

    @property
    def _current(self) -> _Tile | None:
        """The card that the pointer or the keyboard is on."""
        widget = self.focus if self.keyboard_in_use else self.hovered
        return widget if isinstance(widget, _Tile) else None

    @property
    def moving(self) -> bool:
        return self._preloader.loading or not self._settled

    def update(self, seconds: float) -> None:
        if self._feats and self._feats.done:
            feats, self._feats = self._feats, None
            self._show_marks(self._collector.progress.plus(feats.result()), known=True)
        current = self._current
        wanted = [(tile.picture, WIDTH) for tile in self._loading_order]
        self._preloader.load([(current.picture, RAISED_WIDTH), *wanted] if current else wanted)
        at_once = self.app.settings.reduced_motion or self.app.settings.speed == "instant"
        self._settled = True
        for tile in self._tiles:
            shown, raised = self._preloader.has(tile.picture, WIDTH), tile is current
            tile.shown = approach(tile.shown, shown, 1 if at_once else seconds / APPEAR_SECONDS)
            tile.raised = approach(tile.raised, raised, 1 if at_once else seconds / RAISE_SECONDS)
            self._settled &= (tile.shown, tile.raised) == (shown, raised)

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.backdrop(art.PLAIN_ARENA)
        canvas.heading(self.title)
        for row, element in enumerate(Element):
            tray = TRAY.move(0, row * TRAY_PITCH)
            _draw_tray(canvas, tray, element)
            canvas.icon(element, (TYPE_ICON_X, tray.centery), 34)
        _draw_tray(canvas, EXTRAS, None)
        canvas.icon(None, (EXTRAS.centerx, MASK_Y), 64)
        at = (EXTRAS.centerx, JOKERS_Y)
        canvas.text(_("Jokers"), at, 22, theme.VIOLET.light, room=EXTRAS.width - 6)
        self._draw_caption(canvas)
        for tile in self._tiles:
            self._preloader.draw_card(tile.picture, tile.rect.center, WIDTH, tile.shown)
            _draw_badges(canvas, tile, WIDTH)
        if isinstance(self.focus, _Tile) and not self.focus.raised:
            draw_focus(canvas, _card_at(self.focus, WIDTH - 5), 4)
        for tile in sorted(self._tiles, key=lambda tile: tile.raised):
            if tile.raised:
                self._draw_raised(canvas, tile)

    def _draw_raised(self, canvas: Canvas, tile: _Tile) -> None:
        share, at = ease_out(tile.raised), tile.rect.center
        width = lerp(WIDTH, RAISED_WIDTH, share)
        canvas.halo(_card_at(tile, RAISED_WIDTH), tones(tile.card).light, 26, share**4)
        source = RAISED_WIDTH if self._preloader.has(tile.picture, RAISED_WIDTH) else WIDTH
        if self._preloader.has(tile.picture, source):
            canvas.picture(tile.picture, at, source, zoom=width / source)
        if tile is self.focus and tile.raised == 1:
            draw_focus(canvas, _card_at(tile, RAISED_WIDTH), 8)
        _draw_badges(canvas, tile, width)

    def _draw_caption(self, canvas: Canvas) -> None:
        canvas.panel(CAPTION, 24)
        tile, y = self._current, CAPTION.centery
        if tile is None:
            advice = _("Choose a card to see it large.")
            canvas.text(advice, (MIDDLE, y), LINE_SIZE, theme.MUTED, theme.BODY)
            return
        who, talent, colour = profile(tile.card), tile.talent, tones(tile.card).light
        if talent:
            y -= CAPTION_PITCH / 2
            below = y + CAPTION_PITCH
            _draw_named_line(
                canvas, talent_name(talent), talent_line(talent), below, colour, talent_icon(talent)
            )
        _draw_named_line(canvas, who.name, who.line, y, colour)


def _draw_named_line(
    canvas: Canvas, name: str, line: str, y: float, colour: str, icon: str = ""
) -> None:
    indent = canvas.text_width(name, NAME_SIZE) + NAME_GAP
    room = min(canvas.text_width(line, LINE_SIZE, theme.BODY), CAPTION_ROOM - indent)
    left = MIDDLE - (indent + room) / 2
    if icon:
        canvas.picture(icon, (left - BADGE * 0.7, y), BADGE)
    canvas.text(name, (left, y), NAME_SIZE, colour, align="left")
    canvas.text(line, (left + indent, y + 1), LINE_SIZE, font=theme.BODY, align="left", room=room)


def _draw_badges(canvas: Canvas, tile: _Tile, width: float) -> None:
    """The talent and the marks of a card that is drawn this wide."""
    draw_marks(canvas, tile.marks, _card_at(tile, width).move(0, MARKS_DROP).midbottom)
    if tile.talent and tile.shown:
        (x, y), (across, down) = tile.rect.center, BADGE_OFFSET
        at = (x + across * width, y + down * width)
        canvas.picture(talent_icon(tile.talent), at, BADGE, tile.shown, zoom=width / WIDTH)


def _card_at(tile: _Tile, width: float) -> FRect:
    return centred(*tile.rect.center, width, width * theme.CARD_RATIO)


def _draw_tray(canvas: Canvas, tray: FRect, element: Element | None) -> None:
    colours = theme.TYPE_TONES[element]
    top, bottom = (theme.mix(theme.NIGHT, colours.dark, share) for share in (0.55, 0.25))
    canvas.box(tray, (top, bottom), 18, theme.fade(colours.mid, 0.7))
