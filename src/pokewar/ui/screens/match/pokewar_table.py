"""The PokeWar table, against the CPU or hot-seat."""

from __future__ import annotations

from collections.abc import Callable

from pokewar.cards import Card
from pokewar.coach.outlook import catch_up
from pokewar.engine import HAND_SIZE, Phase, View
from pokewar.play.session import Session, views_of
from pokewar.text import words
from pokewar.text.coach import hint_sentence
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import (
    Command,
    Do,
    Hover,
    Intent,
)
from pokewar.ui.kit.input.actions import ARROWS
from pokewar.ui.kit.motion import approach, ease_in_out
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button, Widget
from pokewar.ui.screens.match.coach import Coach
from pokewar.ui.screens.match.game import GameScene
from pokewar.ui.table import curtain, hud
from pokewar.ui.table.hand import HandSlot, obvious_choice
from pokewar.ui.table.layout import HAND_Y, PROMPT_Y

COACH_PACE = 8.0  # how fast the cards move while nobody but CPUs play
MOVES_A_FRAME = 2  # at instant speed; more would keep the window from answering
CURTAIN_SECONDS = 0.3
LAST_LOOK_SECONDS = 2.0  # at the final clash, before the result
PREVIEW, PREVIEW_WIDTH = (126, 282), 196


class PokeWarTable(GameScene):
    def __init__(self, app: App, session: Session, fresh: bool = False) -> None:
        super().__init__(app, session, fresh, hud.LOG)
        self.slots = [HandSlot(lambda: self.table.board, i, self.choose) for i in range(HAND_SIZE)]
        self.widgets[:0] = self.slots
        big = centred(MIDDLE, 806, 400, 66)
        self.ready = self.add(Button(big, "Show my hand", self._uncover, theme.GOLDEN, "eye", 28))
        small = centred(MIDDLE, PROMPT_Y + 4, 320, 46)
        self.see_result = self.add(Button(small, "See the result", self.show_result, theme.GOLDEN))
        self.coach = Coach(self)
        self.view: View | None = None  # of the person choosing now, if they may see their hand
        self._curtain_raised = self._curtain_target
        self._over_for = 0.0
        for view in views_of(session.game):
            catch_up(view)  # reading a long game's history takes more than a frame
        self._withdraw()

    @property
    def choosers(self) -> list[Widget]:
        return [*self.slots, self.ready]

    # ---- The game's flow

    @property
    def _cpu_to_move(self) -> bool:
        return self.session.actor is None and not self.session.game.result

    @property
    def _unattended(self) -> bool:
        return len(self.session.cpus) > 1

    @property
    def in_motion(self) -> bool:
        return self.table.busy or self._cpu_to_move

    @property
    def moving(self) -> bool:
        return (
            self.table.moving or self._cpu_to_move or self._curtain_raised != self._curtain_target
        )

    @property
    def _curtain_target(self) -> float:
        return float(self.session.looking is not None)

    def enter(self) -> None:
        self._withdraw()  # settings may have changed, or the coach taken over

    def update(self, seconds: float) -> None:
        pace = max(self.app.pace, COACH_PACE) if self._unattended else self.app.pace
        self.table.update(seconds, pace)
        step = min(1.0, seconds * pace / CURTAIN_SECONDS) if seconds else 0
        self._curtain_raised = approach(self._curtain_raised, self._curtain_target, step)
        for _ in range(MOVES_A_FRAME):
            if self.table.busy or self.offer_call() or not self._move_cpu():
                break
            self.table.update(0, pace)
        if self.app.scene is self and not self.in_motion:
            self._await_people(seconds)
        self._lift()
        if self.view and not self.moving:
            self.session.think_ahead()

    def _move_cpu(self) -> bool:
        update = self.session.cpu_move()
        if update:
            self.table.show(update)
        return update is not None

    def skip(self) -> None:
        self.table.skip()
        while not self._unattended and self._move_cpu():
            self.table.skip()

    def _await_people(self, seconds: float) -> None:
        session, seat = self.session, self.session.actor
        if seat is None:
            self.coach.advise(None)
            self._show(self.see_result)
            self._over_for += seconds
            if self._over_for > LAST_LOOK_SECONDS:
                self.show_result()
        elif seat != self.table.layout.near:
            self.table.run(self.table.director.bring_near(seat))
        elif session.looking is None:
            self._show(self.ready)
        elif self.view is None:
            self._offer(session.game.view(seat))

    def _show(self, button: Button) -> None:
        if not button.visible:
            button.visible, self.focus = True, button
            self.app.redraw()

    def _offer(self, view: View) -> None:
        self.view, allowed = view, self.allowed(view)
        for slot in self.slots:
            slot.offer(view)
            slot.enabled = slot.card in allowed
        self.coach.advise(view)
        pointed = None if self.keyboard_in_use else self.hovered
        self.focus_on(obvious_choice(view, allowed))
        if pointed in self.slots:
            self.focus = pointed
        self.app.redraw()

    def _withdraw(self) -> None:
        """Take away everything that shows or accepts a choice."""
        self.view = None
        self._browsing = False  # whether the player is looking through the hand
        self.ready.visible = self.see_result.visible = False
        for slot in self.slots:
            slot.offer(None)
        self.coach.advise(None)
        if self.session.looking is None and self.table.board.shown:
            self.table.board.conceal()
        self._curtain_raised = min(self._curtain_raised, self._curtain_target)

    def allowed(self, view: View) -> list[Card]:
        """The cards that the player may choose."""
        return list(view.choices)

    def focus_on(self, card: Card) -> None:
        self.focus = next(slot for slot in self.slots if slot.card is card)

    def choose(self, card: Card) -> None:
        self.table.show(self.session.choose(card))
        self._withdraw()
        if self.session.looking is None:
            self.focus = None
            if curtain.PLACE.inflate(0, 40).collidepoint(self.app.pointer):
                self.app.park_pointer((MIDDLE, PROMPT_Y))  # or it would point at the card played

    def _uncover(self) -> None:
        self.session.uncover()
        self.ready.visible = False
        self.table.run(self.table.director.reveal(self.session.game.view(self.table.layout.near)))

    def hand_to_coach(self) -> None:
        if self.session.actor is not None:
            self.session.hand_to_coach(self.session.actor)
            self._withdraw()

    def back(self) -> None:
        self.session.take_back()
        self.skip()
        self.session.cover()  # whoever comes back to a paused game may be the other player
        self._withdraw()
        super().back()

    def extra_menu_items(self) -> dict[str, Callable[[], object]]:
        seat = self.session.actor
        if seat is None or not self.app.settings.play_it_out:
            return {}
        whose = f" for {words.short(self.session.names[seat])}" if self.session.hot_seat else ""
        return {f"Play it out{whose}": self.hand_to_coach}

    # ---- Pointing

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Command(Do.NUMBER, False) if not self.in_motion and 0 < intent.number <= HAND_SIZE:
                self.press(self.slots[intent.number - 1])
                return True
        used = super().handle(intent)
        if isinstance(intent, Hover):
            self._browsing = self.hovered in self.slots
            if self._browsing:
                self.focus = self.hovered
        elif isinstance(intent, Command) and intent.action in ARROWS:
            self._browsing = True
        return used

    def _lift(self) -> None:
        board, slot = self.table.board, self.focus
        offered = slot.card if isinstance(slot, HandSlot) and slot.usable else None
        hand = board.sides[board.layout.near].hand
        board.lift(next((piece for piece in hand if offered and piece.card is offered), None))

    # ---- Drawing

    def draw_scenery(self, canvas: Canvas) -> None:
        board = self.table.board
        self.table.draw_under(canvas, None if self.in_motion else self.session.actor)
        if self.view and self.view.phase is Phase.STAKE:
            canvas.box(
                centred(MIDDLE, HAND_Y + 8, 904, 256),
                theme.fade(theme.RED.dark, 0.6),
                26,
                theme.RED.mid,
                3,
            )
        self.coach.draw_under(canvas)
        if self._browsing and board.lifted and board.lifted.card:
            canvas.card(board.lifted.card, PREVIEW, PREVIEW_WIDTH)
            tag = centred(PREVIEW[0], PREVIEW[1] + PREVIEW_WIDTH * theme.CARD_RATIO / 2, 164, 30)
            canvas.box(tag, theme.NIGHT, 15, theme.FOCUS)
            canvas.text("In your hand", tag.center, theme.SMALL, theme.FOCUS)
        self.table.draw_over(canvas, ease_in_out(self._curtain_raised))
        self.coach.draw_over(canvas)
        self.draw_prompt(canvas)

    def draw_prompt(self, canvas: Canvas) -> None:
        seat, names, view = self.session.actor, self.session.names, self.view
        if seat is None or self.table.busy:
            return
        name = words.short(names[seat])
        if self.ready.visible:
            staking = self.session.game.view(seat).phase is Phase.STAKE
            room = curtain.PLACE.width - 60
            task = "to stake" if staking else "to play"
            canvas.text(
                f"{names[seat]}’s turn {task}",
                (MIDDLE, 690),
                36,
                theme.GOLD,
                room=room,
                outline=True,
            )
            canvas.text(f"{names[1 - seat]}, look away!", (MIDDLE, 738), outline=True)
        elif self.coach.hint:
            hud.draw_prompt(canvas, hint_sentence(self.coach.hint), theme.GOLDEN, "hint")
        elif view and view.phase is Phase.STAKE:
            cards = words.count(view.stakes_owed[seat])
            hud.draw_prompt(
                canvas, f"{name}: stake {cards} face down. Stakes don’t fight.", theme.RED, "swords"
            )
        elif view:
            task = "now play the card that fights" if view.played[seat] else "choose a card to play"
            hud.draw_prompt(canvas, f"{name}: {task}")
