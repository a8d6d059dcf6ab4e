"""What the tests of Isha's two lessons share."""

from unittest import mock

from pokewar.engine import Game
from pokewar.play.autosave import written_down
from pokewar.play.seeds import Seeds
from pokewar.ui.screens.learn.guided.lesson import OPPONENT, PUPIL, Task


def moments(lesson, record=None, number=0):
    """Every step on every path that Isha allows, with the game as it then stands."""
    if number == len(lesson.steps):
        return
    spec, step = lesson.spec("Ann"), lesson.steps[number]
    game = Game.from_record(record or written_down(spec, Seeds(0, 0)).record)
    while game.waiting == (OPPONENT,):
        game.step(OPPONENT, spec.seats[OPPONENT].script.choose(game.view(OPPONENT)))
    yield step, game
    if step.task is Task.READ:
        yield from moments(lesson, game.record, number + 1)
        return
    view = game.view(PUPIL)
    for card in view.choices:
        if not lesson.objection(step, card, view):
            after = Game.from_record(game.record)
            after.step(PUPIL, card)
            yield from moments(lesson, after.record, number + 1)


def last(kind, game):
    return next(event for event in reversed(game.view(PUPIL).history) if isinstance(event, kind))


def check_claims(claims, every_moment):
    """`claims` gives, for a phrase of Isha's, what must hold whenever she says it."""
    checked = set()
    for step, game in every_moment:
        made = [phrase for phrase in claims if phrase in f"{step.words} {step.request}"]
        assert made, f"nothing checks {step.words!r}"
        for phrase in made:
            assert claims[phrase](step, game), (phrase, game.record.moves)
        checked.update(made)
    assert checked == set(claims)


def check_fit(canvas, bubble, lesson, every_moment, with_request):
    speeches = set()
    for step, game in every_moment:
        view = game.view(PUPIL)
        nudges = [lesson.objection(step, card, view) for card in view.hand]
        speeches |= {(said, step.request * with_request) for said in (step.words, *nudges) if said}
    for speech in speeches:
        lines = bubble.lines(canvas, *speech)
        assert len(lines) <= bubble.most_lines, speech
        assert " ".join(line for line, _ in lines).split() == " ".join(speech).split()


def check_nothing_is_hidden(ui):
    """Her bubble and her button lie over none of the table's writing, nor what she points at."""
    scene = ui.scene
    hers = [scene.bubble.place] + [scene.next.rect] * scene.next.visible
    with mock.patch.object(type(scene.bubble), "draw"), mock.patch.object(scene.next, "draw"):
        shown = ui.writing()
    shown += [(spot, scene.ring_for(ui.app.canvas, spot).place) for spot in scene.step.spots]
    assert not [what for what, place in shown if place.collidelistall(hers)], scene.step.words
