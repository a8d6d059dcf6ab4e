"""The PokeWar table, against the CPU or hot-seat. It follows what the match is awaiting."""

from __future__ import annotations

from pokewar.cards import Card
from pokewar.coach.hints import Hint
from pokewar.coach.outlook import weakest_stakes
from pokewar.engine import Phase, View
from pokewar.play.match import Awaiting, Match
from pokewar.play.spec import Aid
from pokewar.play.thought import SLICES_A_FRAME
from pokewar.text import _, spoken, words
from pokewar.text.cards import card_name
from pokewar.ui.kit import theme
from pokewar.ui.kit.app import App
from pokewar.ui.kit.input import Command, Do, Hover, Intent
from pokewar.ui.kit.input.actions import ARROWS
from pokewar.ui.kit.paint.canvas import Canvas, centred
from pokewar.ui.kit.theme import MIDDLE
from pokewar.ui.kit.widgets import Button
from pokewar.ui.screens.match.coach_corner import CoachCorner, allowed
from pokewar.ui.screens.match.hand_over import PAD_TAG, HandOver
from pokewar.ui.screens.match.pause import MenuItem
from pokewar.ui.screens.match.prompts import choice_prompt
from pokewar.ui.screens.match.table_scene import TableScene
from pokewar.ui.table import curtain
from pokewar.ui.table.banners import Prompt, draw_prompt
from pokewar.ui.table.hand import Hand, obvious_choice
from pokewar.ui.table.layout import LOOT_CHIPS_Y, NOTES_Y, PROMPT_Y
from pokewar.ui.table.preview import draw_preview

COACH_PACE = 8.0  # how fast the cards move while nobody but CPUs play
COACH_MOVES_A_FRAME = 2  # at instant speed; more would keep the window from answering
LAST_LOOK_SECONDS = 2.5  # at the final clash, before the result
PAD_TAG_UP = 48  # from the middle of a trainer's stand
STAKE_WEAKEST = centred(MIDDLE, LOOT_CHIPS_Y + 10, 360, 56)
SEE_RESULT = centred(MIDDLE, NOTES_Y + 90, 340, 60)


class PokeWarTable(TableScene):
    previews = True  # whether a card that is pointed at shows large

    def __init__(self, app: App, match: Match, dealing: bool = False) -> None:
        super().__init__(app, match, dealing)
        self.view: View | None = None  # of the person choosing now
        self.hand = Hand(self.table, self.choose)
        self.hand_over = HandOver(match, self._pass_the_curtain)
        self.coach = CoachCorner(
            match, self.table, self._point_out, self.hand_to_coach, self._take_back
        )
        self.stake_weakest = Button(
            STAKE_WEAKEST, _("Stake my weakest"), self._stake_weakest, theme.RED, "stake", 26
        )
        self.see_result = Button(SEE_RESULT, _("See the result"), self.show_result, theme.GOLDEN)
        self.widgets[:0] = [
            *self.hand.slots,
            self.stake_weakest,
            self.hand_over.button,
            self.see_result,
            *self.coach.buttons,
        ]
        self.shortcuts |= {Do.HINT: self.coach.hint_button, Do.TRACKER: self.coach.tracker_button}
        self.always_live += [self.coach.tracker_button, self.coach.take_back_button]
        self._over_for = 0.0
        self._held_before: tuple[Card, ...] = ()  # at the last choice, and at this one:
        self._held_now: tuple[Card, ...] = ()
        match.warm_up()
        self.withdraw()

    # ---- The game's flow

    @property
    def _unattended(self) -> bool:
        return len(self.match.coached) == len(self.match.people)

    @property
    def in_motion(self) -> bool:
        return self.table.busy or self.match.awaiting is Awaiting.CPU

    @property
    def moving(self) -> bool:
        return (
            self.table.moving or self.in_motion or self.hand_over.moving or self.coach.is_thinking
        )

    def enter(self) -> None:
        self.withdraw()  # settings may have changed, or the coach taken over

    def update(self, seconds: float) -> None:
        pace = max(self.app.pace, COACH_PACE) if self._unattended else self.app.pace
        self.table.update(seconds, pace)
        self.hand_over.update(seconds, pace)
        for _turn in range(COACH_MOVES_A_FRAME):
            if self.table.busy or self.offer_call() or not self._move_on(self._slices):
                break
            self.table.update(0, pace)
        if self.app.scene is self and not self.in_motion:
            self.await_people(seconds)
        self.coach.think(self._slices)
        self.hand.lift(self.focus)
        if self.view and not self.moving:
            self.match.think_ahead(SLICES_A_FRAME)

    @property
    def _slices(self) -> int | None:
        """At instant speed nothing moves, so there is no frame to be late for."""
        return None if self.app.pace == theme.SPEEDS["instant"] else SLICES_A_FRAME

    def _move_on(self, slices: int | None = None) -> bool:
        """Make a move that needs no person. False if there is none."""
        update = self.match.call_if_settled() or self.match.cpu_move(slices)
        if update:
            self.table.show(update)
        return update is not None

    def skip(self) -> None:
        self.table.skip()
        while not self._unattended and self._move_on():
            self.table.skip()

    def await_people(self, seconds: float) -> None:
        """The table has caught up with the game, so ask for whatever comes next."""
        match self.match.awaiting:
            case Awaiting.NOTHING:
                self._let_them_see_the_end(seconds)
            case Awaiting.CHOICE if self.view is None and (view := self.match.choice):
                self.offer(view)
            case Awaiting.HAND_OVER | Awaiting.EVERYONE | Awaiting.READING:
                self._wait_at_the_curtain()

    def _let_them_see_the_end(self, seconds: float) -> None:
        if not self.see_result.visible:
            self.coach.advise(None)
            self.see_result.visible, self.focus = True, self.see_result
            self.app.redraw()
        self._over_for += seconds
        if self._over_for > LAST_LOOK_SECONDS and not self.app.settings.speech:  # a voice is slower
            self.show_result()

    def _wait_at_the_curtain(self) -> None:
        if self.hand_over.notice:
            return
        if self.match.awaiting is Awaiting.HAND_OVER:
            self.table.board.step_back()
            self.call_match_point()
        self.hand_over.post()
        self.own_pads.follow_turn()
        self.focus = self.hand_over.button
        self.app.redraw()

    def _pass_the_curtain(self) -> None:
        awaiting = self.match.awaiting
        self.hand_over.withdraw()
        if awaiting is Awaiting.EVERYONE:
            self.table.show(self.match.show_clash())
        elif awaiting is Awaiting.READING:
            self.match.read_on()
        else:
            self._held_now = ()  # they have asked for their hand, so all of it is news
            self.table.reveal(self.match.open_curtain())

    # ---- Choosing

    def allowed_cards(self, view: View) -> list[Card]:
        return list(view.choices)

    def offer(self, view: View) -> None:
        self.view, cards = view, self.allowed_cards(view)
        self.table.board.step_back()
        self.call_match_point()
        self._held_before, self._held_now = self._held_now, view.hand
        self.hand.offer(view, cards)
        self.coach.advise(view)
        self.focus = self.hand.slot_of(obvious_choice(view, cards))
        several = view.phase is Phase.STAKE and view.rules.stakes > 1
        if several and Aid.QUICK_STAKES in self.match.spec.aids:
            self.stake_weakest.tip = ", ".join(map(card_name, weakest_stakes(view)))
            self.stake_weakest.visible = True
            if not view.stakes:  # once they have staked one themselves, they go card by card
                self.focus = self.stake_weakest
        if not self.keyboard_in_use and self.hovered in self.hand.slots:
            self.focus = self.hovered
        self.app.redraw()

    def withdraw(self) -> None:
        """Take away everything that shows or accepts a choice."""
        self.view = None
        self._browsing = False  # whether the player is looking through the hand
        self.stake_weakest.visible = self.see_result.visible = False
        self.hand.offer(None)
        self.hand_over.withdraw()
        self.coach.advise(None)
        if self.table.board.shown and not self.match.sight.shows_a_hand:
            self.table.board.conceal()
        if self._unattended and self.coach.take_back_button.visible:
            self.focus, self.keyboard_in_use = self.coach.take_back_button, True

    def choose(self, *cards: Card) -> None:
        for card in cards:
            self.table.show(self.match.choose(card))
        # The CPU answers at once, which gives the fight's pictures the most time to be made.
        while update := self.match.cpu_move(self._slices):
            self.table.show(update)
        self.withdraw()
        if self.match.hot_seat and self.match.choice is None:
            self.focus = None
            if curtain.PLACE.inflate(0, 40).collidepoint(self.app.pointer):
                self.app.park_pointer((MIDDLE, PROMPT_Y))  # or it would point at the card played

    def _stake_weakest(self) -> None:
        if self.view:
            self.choose(*weakest_stakes(self.view))

    # ---- The coach

    def _point_out(self, advice: Hint) -> None:
        self.focus = self.hand.slot_of(advice.card)

    def hand_to_coach(self) -> None:
        if self.match.actor is not None:
            self.match.hand_to_coach(self.match.actor)
            self.match.read_on()
            self.withdraw()

    def _take_back(self) -> None:
        self.match.take_back()
        self.withdraw()

    def back(self) -> None:
        self.match.take_back()
        self.skip()
        self.match.close_curtain()  # whoever comes back to a paused game may be the other player
        self.withdraw()
        super().back()

    def extra_menu_items(self) -> list[MenuItem]:
        match, seat = self.match, self.match.actor
        if seat is None or match.awaiting is Awaiting.EVERYONE:
            return []
        if not allowed(Aid.PLAY_IT_OUT, match, self.app.settings):
            return []
        label = _("Play it out")
        if match.hot_seat:
            label = _("Play it out for {name}", name=words.short(match.names[seat]))
        return [MenuItem(label, "forward", self.hand_to_coach)]

    # ---- Pointing

    def handle(self, intent: Intent) -> bool:
        skips = self.in_motion and self._means_skip(intent)  # which either player may do
        if not skips and self.own_pads.refuses(intent):
            return True
        slots = self.hand.slots
        match intent:
            case Command(Do.NUMBER, False) if self.view and 0 < intent.number <= len(slots):
                self.press(slots[intent.number - 1])
                return True
        used = super().handle(intent)
        if isinstance(intent, Hover):
            self._browsing = self.hovered in slots
            if self._browsing:
                self.focus = self.hovered
        elif isinstance(intent, Command) and intent.action in ARROWS:
            self._browsing = True
        return used

    # ---- In words

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not (self._unattended and not self.match.result)

    def describe_turn(self) -> list[str]:
        if self.view is None:
            return super().describe_turn()
        new = [card for card in self.view.hand if card not in self._held_before]
        heading = _("Your hand") if len(new) == len(self.view.hand) else _("You drew")
        return [spoken.cards(heading, new), *super().describe_turn(), *self.coach.describe()]

    def read_out(self, question: Do) -> str:
        if question is Do.READ_HAND and self.view:
            return "\n".join(slot.summary for slot in self.hand.slots if slot.card)
        extra = self.coach.chance if question is Do.READ_SCORE else ""
        return f"{super().read_out(question)}\n{extra}".strip()

    # ---- Drawing

    @property
    def prompt(self) -> Prompt | None:
        if notice := self.hand_over.notice:
            return Prompt(f"{notice.headline}\n{notice.detail}".strip())
        if self.view is None:
            return None
        return self.coach.prompt or self.prompt_for(self.view)

    def prompt_for(self, view: View) -> Prompt:
        return choice_prompt(view, self.match.names, self.table.board.match_point)

    @property
    def _previewed(self) -> Card | None:
        lifted = self.table.board.lifted
        return lifted.card if lifted and self.previews and self._browsing else None

    @property
    def field_is_free(self) -> bool:
        return not (self._previewed or self.coach.is_tracking)

    def draw_scenery(self, canvas: Canvas) -> None:
        view = self.view
        inviting = view is not None and view.phase is Phase.PLAY and self.field_is_free
        self.table.draw_under(canvas, view.seat if view else None, inviting)
        self.hand.draw_tray(canvas)
        self.coach.draw_under(canvas)
        self.table.draw_over(canvas, self.hand_over.raised)
        self.draw_notes(canvas)
        if view and self.stake_weakest in (self.focus, self.hovered) and self.stake_weakest.visible:
            self.hand.draw_marks(canvas, weakest_stakes(view))
        self.coach.draw_over(canvas)
        self.hand_over.draw(canvas)
        for seat in (0, 1):
            x, y = self.table.layout.stand(seat)
            self.own_pads.draw_tag(canvas, seat, (x, y - PAD_TAG_UP))
        if self.hand_over.notice:
            self.own_pads.draw_turn(canvas, PAD_TAG)
        self.draw_prompt(canvas)

    def draw_notes(self, canvas: Canvas) -> None:
        """What the table says about the card in focus."""
        if self.view and self._previewed:
            draw_preview(canvas, self.table.board, self.view.seat, self._previewed)

    def draw_prompt(self, canvas: Canvas) -> None:
        if self.view and (prompt := self.prompt):
            draw_prompt(canvas, prompt)
