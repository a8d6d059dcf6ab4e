"""One clash, from the leap out of the cards to the return."""

from __future__ import annotations

import math

from pokewar.cards import Card
from pokewar.ui.kit.figures import Mood
from pokewar.ui.kit.motion import clamp
from pokewar.ui.kit.paint.canvas import Canvas
from pokewar.ui.kit.theme import SHADOW, Point
from pokewar.ui.table.fight import clash, entrances, gentle, raid, stage
from pokewar.ui.table.fight.act import Act, Body, Posture
from pokewar.ui.table.fight.fighter import Fighter, fighter
from pokewar.ui.table.fight.pictures import Batch, Look, Pictures, batched

LEAP, STRIKE, RETREAT = range(3)
SHAKE_SECONDS = 0.24
BREATH_SECONDS, BREATH_DEPTH = 1.1, 0.018
BLINK_EVERY, BLINK_SECONDS, FIRST_BLINKS = 2.3, 0.09, (0.42, 0.56)
SHADOW_HEIGHT, SHADOW_FADES = 74, 320  # the second is the height at which a jumper's is gone


class Fight:
    """Call `leap`, `strike` and `retreat` in turn. What shows follows from those times and `now`.

    Indices are 0 for the left and 1 for the right. `winner` is None for a tie or a joker's wipe.
    `in_card` says whose card has the player's own picture, and so fights in person.
    """

    sack_at: Point = stage.SACK_MOUTH

    def __init__(
        self,
        cards: tuple[Card, Card],
        winner: int | None,
        margin: int,
        *,
        war_link: int = 0,
        in_card: tuple[bool, bool] = (False, False),
        reduced: bool = False,
    ) -> None:
        both = self.fighters = fighter(cards[0], 0, in_card[0]), fighter(cards[1], 1, in_card[1])
        self.winner, self.reduced = winner, reduced
        if reduced:
            strike = gentle.strike(both, winner)
            self.acts = gentle.leap(both), strike, gentle.retreat(strike)
        elif any(card.is_joker for card in cards):
            strike = raid.raid(both)
            self.acts = entrances.leap(both), strike, raid.getaway(strike, winner)
        else:
            strike = (
                clash.tie(both, war_link)
                if winner is None
                else clash.win(both, winner, abs(margin), war_link)
            )
            self.acts = entrances.leap(both), strike, entrances.retreat(strike, winner)
        self.pictures = Pictures()
        self._began = [math.inf] * len(self.acts)
        self._lengths = [act.seconds for act in self.acts]
        self._batches = self._pictures_by_act()

    def _pictures_by_act(self) -> list[list[Batch]]:
        """The pictures that each act is the first to need."""
        wanted = [list(act.looks()) for act in self.acts]
        wanted[LEAP] += [Look(who.model, Mood.BLINK) for who in self.fighters if not who.in_card]
        seen: set[Look] = set()
        lists = []
        for looks in wanted:
            lists.append(batched(look for look in looks if look not in seen))
            seen.update(looks)
        return lists

    def prepare(self, canvas: Canvas) -> bool:
        """Have the pictures made in the background. True once the leap can begin."""
        if self._began[LEAP] == math.inf:
            canvas.ahead(lambda: self._draw_shadows(canvas, 0))
        return self._order(canvas, strike=self._began[RETREAT] == math.inf)

    def _order(self, canvas: Canvas, strike: bool) -> bool:
        ready = self.pictures.prepare(canvas, self._batches[LEAP], urgent=True)
        later = (self._batches[STRIKE] if strike else []) + self._batches[RETREAT]
        self.pictures.prepare(canvas, later, urgent=self._began[LEAP] < math.inf)
        return ready

    # ---- What the table asks for

    def leap(self, now: float) -> float:
        """Returns the seconds until both have landed."""
        self._began[LEAP] = now
        return self.acts[LEAP].tempo.before

    def strike(self, now: float) -> tuple[float, float]:
        """Returns the seconds to the impact, and to the end of the reel, or of the raid."""
        self._began[STRIKE] = now
        tempo = self.acts[STRIKE].tempo
        return tempo.before, sum(tempo)

    def retreat(self, now: float) -> float:
        """Returns the seconds until the table may move the cards."""
        self._began[RETREAT] = now
        self.pictures.cancel(self._batches[STRIKE])  # if the fight was skipped, some are not made
        return self.acts[RETREAT].tempo.before

    def holds(self, index: int, now: float) -> bool:
        """Whether that side's card is the fight's to draw. A thief never gives its own back."""
        back = min(
            began + act.tempo.seconds(act.released[index])
            for act, began in zip(self.acts, self._began, strict=True)
        )
        return self._began[LEAP] <= now < back

    @property
    def rests_at(self) -> float:
        """When the last spark is gone: never, until it has retreated."""
        return max(began + length for began, length in zip(self._began, self._lengths, strict=True))

    def shake(self, now: float) -> Point:
        strike = self.acts[STRIKE]
        age = now - self._began[STRIKE] - strike.tempo.before
        if not strike.quake or not 0 <= age < SHAKE_SECONDS:
            return 0, 0
        reach = strike.quake * (1 - age / SHAKE_SECONDS) ** 2
        return reach * math.cos(age * 80), reach * 0.6 * math.sin(age * 63)

    # ---- Drawing

    def draw(self, canvas: Canvas, now: float) -> None:
        begun = [i for i, began in enumerate(self._began) if began <= now]
        if not begun or now >= self.rests_at:
            return
        self._order(canvas, strike=begun[-1] != RETREAT)  # a resize throws the pictures away
        act, age = self.acts[begun[-1]], now - self._began[begun[-1]]
        beat = act.tempo.beat(age)
        held = [i for i in (1 - act.on_top, act.on_top) if self.holds(i, now)]
        for index in held:
            if act.bodies[index].beats:
                self._draw_shadow(canvas, act.bodies[index], beat)
        self._draw_props(canvas, now, begun, front=False)
        for echo in act.echoes:
            if echo.beats[0] <= beat <= echo.beats[-1]:
                self._draw_pose(canvas, echo.at(beat))
        for index in held:
            card = act.cards[index]
            if card.beats and card.beats[0] <= beat <= card.beats[-1]:
                _draw_card(canvas, card.who, card.at(beat))
            if act.bodies[index].beats:
                self._draw_body(canvas, act, index, age)
        self._draw_props(canvas, now, begun, front=True)

    def _draw_props(self, canvas: Canvas, now: float, begun: list[int], front: bool) -> None:
        for i in begun:
            act = self.acts[i]
            beat = act.tempo.beat(now - self._began[i])
            for prop in act.props:
                lasts = beat <= prop.beats[-1] or (prop.stays and i == begun[-1])
                if prop.front == front and prop.beats[0] <= beat and lasts:
                    self._draw_pose(canvas, prop.at(beat))

    def _draw_pose(self, canvas: Canvas, pose: Posture) -> bool:
        return self.pictures.draw(canvas, pose.look, (pose.x, pose.y), pose.zoom, pose.alpha)

    def _draw_body(self, canvas: Canvas, act: Act, index: int, age: float) -> None:
        body, who = act.bodies[index], self.fighters[index]
        pose = body.at(act.tempo.beat(age))
        idle = age - act.tempo.seconds(body.beats[-1])
        if idle > 0 and not self.reduced:
            swell = BREATH_DEPTH * math.sin(math.tau * idle / BREATH_SECONDS) * who.facing
            pose = pose._replace(y=pose.y - who.height / 2 * swell, tall=pose.tall * (1 + swell))
        calm = pose._replace(look=Look(who.model))
        if not (self._draw_pose(canvas, pose) or self._draw_pose(canvas, calm)):
            canvas.card(who.card, (pose.x, pose.y), stage.CARD_WIDTH, alpha=pose.alpha)
        elif act is self.acts[LEAP] and (age - FIRST_BLINKS[index]) % BLINK_EVERY < BLINK_SECONDS:
            self._draw_pose(canvas, pose._replace(look=Look(who.model, Mood.BLINK)))

    def _draw_shadows(self, canvas: Canvas, beat: float) -> None:
        for body in self.acts[STRIKE].bodies:
            self._draw_shadow(canvas, body, beat)

    def _draw_shadow(self, canvas: Canvas, body: Body, beat: float) -> None:
        pose = body.at(beat)
        strength = pose.alpha * min(1, pose.size) * clamp(1 - body.feet(beat)[1] / SHADOW_FADES)
        size = body.who.width * 1.4, SHADOW_HEIGHT
        canvas.glow((pose.x, stage.GROUND_Y - 8), size, SHADOW, strength)


def _draw_card(canvas: Canvas, who: Fighter, pose: Posture) -> None:
    """A card turns edge-on as its `tall` goes to nothing."""
    at = stage.home_x(who.index), stage.CARD_Y
    if pose.tall == pose.size == 1:
        canvas.card(who.card, at, stage.CARD_WIDTH, alpha=pose.alpha)
    else:
        canvas.moving_card(who.card, at, stage.CARD_WIDTH * pose.size, 0, pose.alpha, pose.tall)
