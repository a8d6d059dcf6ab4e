"""The creatures' fight: its timing, its geometry, and what it really draws."""

import itertools
import math

import pygame
import pytest

from pokewar.cards import ALL_CARDS, Card
from pokewar.resources import asset
from pokewar.ui.kit.figures import Mood, anatomy
from pokewar.ui.table.fight import Fight, stage
from pokewar.ui.table.fight.attacks import ATTACKS
from pokewar.ui.table.fight.fight import LEAP, STRIKE
from tools import strips

FIGHTERS = [card for card in ALL_CARDS if not card.is_joker]
ONE_OF_EACH = {anatomy(card.code).family: card.code for card in FIGHTERS}
STRIKES_AT = 1.0
KINDS = {
    "win": ("7H 8D", 0),
    "tie": ("7H 7D", None),
    "steal": ("9D RJ", 1),
    "wipe": ("BJ 9D", None),
    "two jokers": ("RJ BJ", None),
}
every_kind = pytest.mark.parametrize(("codes", "winner"), KINDS.values(), ids=KINDS)


def fight_of(codes, winner=0, margin=4, **named):
    return Fight(tuple(map(Card.parse, codes.split())), winner, margin, **named)


def play(fight):
    """Returns the times of the impact, the retreat, and the retreat's end."""
    fight.leap(0)
    impact, reeled = fight.strike(STRIKES_AT)
    return (
        STRIKES_AT + impact,
        STRIKES_AT + reeled,
        STRIKES_AT + reeled + fight.retreat(STRIKES_AT + reeled),
    )


def every_fight():
    for card, foe, margin in itertools.product(FIGHTERS, ("2C", "KD"), (1, 9)):
        yield fight_of(f"{card} {foe}", 0, margin)


@pytest.fixture
def canvas():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    canvas = strips.open_canvas(480)
    yield canvas
    canvas.art.close()


def picture(canvas, fight, now):
    """The fight alone, on a plain ground."""
    with canvas.frame():
        fight.draw(canvas, now)
    return canvas.surface.copy()


def same(first, second):
    return pygame.image.tobytes(first, "RGB") == pygame.image.tobytes(second, "RGB")


def effects_of(fight):
    return {prop.model.name for act in fight.acts for prop in act.props}


# ---- Attacks


def test_every_family_has_an_attack():
    assert set(ATTACKS) == set(ONE_OF_EACH)
    assert len(ATTACKS) == 17


def test_every_attack_has_a_motion_and_a_picture_of_its_own():
    """The cards fight in person here, so that the motions are not told apart by figures' sizes."""
    fights = {
        family: fight_of(f"{code} 8D", in_card=(True, True)) for family, code in ONE_OF_EACH.items()
    }
    motions = {tuple(fight.acts[STRIKE].bodies[0].beats) for fight in fights.values()}
    assert len(motions) == len(fights)
    for family, fight in fights.items():
        others = set().union(
            *(effects_of(other) for other in fights.values() if other is not fight)
        )
        assert effects_of(fight) - others, family


def test_the_effect_pictures_are_exactly_those_that_fights_use():
    fights = [*every_fight(), *(fight_of(*kind) for kind in KINDS.values())]
    used = {name for fight in fights for name in effects_of(fight) if name.startswith("effects/")}
    used |= {who.model.mount for fight in fights for who in fight.fighters if who.model.mount}
    files = list(asset("effects").iterdir())
    assert used == {f"effects/{file.stem}" for file in files}
    assert sum(file.stat().st_size for file in files) <= 2_500_000


def test_an_attack_from_the_right_mirrors_the_one_from_the_left():
    for code in ONE_OF_EACH.values():
        left, right = fight_of(f"{code} 8D", 0), fight_of(f"8D {code}", 1)
        tracks = (
            [f.acts[STRIKE].bodies[i], *f.acts[STRIKE].props] for i, f in enumerate((left, right))
        )
        for one, other in zip(*tracks, strict=True):
            a, b = one.at(1), other.at(1)
            assert (a.x - 800, a.y, a.look.angle) == pytest.approx((800 - b.x, b.y, -b.look.angle))


def test_a_rout_throws_the_loser_further_and_shakes_harder_than_a_narrow_win():
    def measured(margin):
        fight = fight_of("7H 8D", 0, margin)
        impact, _, _ = play(fight)
        return -fight.acts[STRIKE].bodies[1].feet(2)[0], math.hypot(*fight.shake(impact + 0.001))

    assert measured(1) == measured(2) != measured(3) == measured(5) != measured(6)
    assert all(rout > 2.5 * narrow for narrow, rout in zip(measured(2), measured(6), strict=True))


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("winner", [0, 1])
def test_the_winner_rejoices_and_the_loser_is_hurt(winner, reduced):
    bodies = fight_of("7H 8D", winner, reduced=reduced).acts[STRIKE].bodies
    assert bodies[winner].at(2).look.mood is Mood.JOY
    assert [bodies[1 - winner].at(beat).look.mood for beat in (0.5, 1, 2)] == [
        Mood.CALM, Mood.HURT, Mood.HURT
    ]  # fmt: skip


def face_of(who, pose):
    """The stage point of a fighter's head."""
    head = pygame.Vector2(who.head[0] * who.facing, who.height / 2 - who.head[1])
    head = head.rotate(pose.look.angle).elementwise() * pygame.Vector2(pose.zoom)
    return pygame.Vector2(pose.x, pose.y) + head


def test_nothing_covers_a_face_at_the_freeze():
    for fight in every_fight():
        act = fight.acts[STRIKE]
        over = [p for p in act.props if p.front and p.beats[0] <= 1 <= p.beats[-1]]
        assert [prop.model.name for prop in over] == []
        winner, loser = act.bodies
        assert act.on_top == 1
        losers_front = loser.at(1).x - loser.who.width * loser.at(1).zoom[0] / 2
        assert face_of(winner.who, winner.at(1)).x < losers_front, winner.who.card


# ---- Time


def test_an_ordinary_fight_keeps_to_its_times():
    for fight in (*every_fight(), fight_of("7H 7D", None, 0), fight_of("7H 8D", reduced=True)):
        assert fight.leap(0) <= 0.24
        impact, reeled = fight.strike(1)
        assert 0 < impact < reeled <= 0.85
        assert fight.retreat(2) <= 0.2
        assert fight.rests_at <= 2.5


def test_a_war_takes_longer_and_a_raid_at_most_1_3_seconds():
    assert fight_of("7H 8D", war_link=1).strike(0)[1] > 1
    for reduced in (False, True):
        assert fight_of("RJ 8D", reduced=reduced).strike(0)[1] <= 1.3


def test_the_impact_freezes(canvas):
    fight = fight_of("7H 8D")
    impact, _, _ = play(fight)
    frozen = picture(canvas, fight, impact + 0.005)
    assert same(frozen, picture(canvas, fight, impact + 0.07))
    assert not same(frozen, picture(canvas, fight, impact + 0.12))


@every_kind
@pytest.mark.parametrize("reduced", [False, True])
def test_all_motion_ends(canvas, codes, winner, reduced):
    fight = fight_of(codes, winner, reduced=reduced)
    empty = picture(canvas, fight, 0)
    assert fight.rests_at == math.inf
    impact, retreats, _ = play(fight)
    assert not same(empty, picture(canvas, fight, impact))
    assert not same(empty, picture(canvas, fight, retreats + 0.05))
    assert fight.rests_at < retreats + 0.7
    assert same(empty, picture(canvas, fight, fight.rests_at))
    assert fight.shake(fight.rests_at) == (0, 0)


def test_a_frame_depends_on_the_clock_alone(canvas):
    watched, skipped = fight_of("KS 5C", 0, 8), fight_of("KS 5C", 0, 8)
    moment = play(watched)[0] + 0.25
    play(skipped)
    for step in range(8):
        picture(canvas, watched, moment * step / 8)
    assert same(picture(canvas, watched, moment), picture(canvas, skipped, moment))


# ---- Who has the cards


@pytest.mark.parametrize("winner", [0, 1])
def test_the_cards_are_held_from_the_leap_and_the_loser_gives_its_back_first(winner):
    fight = fight_of("7H 8D", winner)
    assert not fight.holds(0, 5)
    _, retreats, done = play(fight)

    def held(now):
        return fight.holds(winner, now), fight.holds(1 - winner, now)

    assert held(-0.01) == held(done + 1e-9) == (False, False)
    assert held(0) == held(retreats) == (True, True)
    assert held(done - 0.02) == (True, False)


@pytest.mark.parametrize("reduced", [False, True])
def test_a_thief_keeps_its_card_and_its_victim_is_back_in_time_for_the_sack(reduced):
    fight = fight_of("RJ 9D", None, reduced=reduced)
    _, sack_is_open, done = play(fight)
    assert fight.holds(1, STRIKES_AT)
    assert not fight.holds(1, sack_is_open + 1e-9)
    assert fight.holds(0, done + 10)


def test_a_card_with_the_players_own_picture_fights_in_person():
    own, usual = fight_of("7H 8D", in_card=(True, False)), fight_of("7H 8D")
    names = {look.model.name for act in own.acts for look in act.looks()}
    assert "cards/7H" in names and "sprites/7H" not in names and "sprites/8D" in names
    assert effects_of(own) == effects_of(usual)
    for pose in own.acts[LEAP].bodies[0].at(0), own.acts[-1].bodies[0].at(1):
        lying = (stage.home_x(0), stage.CARD_Y, stage.CARD_WIDTH)
        assert (pose.x, pose.y, pose.size * pose.look.model.width) == pytest.approx(lying)


# ---- Figures


def test_figures_grow_with_rank():
    def size(card):
        who = fight_of(f"{card} 8D").fighters[0]
        room = stage.room_for(card.rank)
        assert max(who.width / room[0], who.height / room[1]) == pytest.approx(1)
        return max(who.width, who.height)

    assert size(Card.parse("2H")) == pytest.approx(190)
    assert size(Card.parse("KH")) == pytest.approx(400)
    for family in set(ONE_OF_EACH) - {"trainers"}:
        sizes = [size(card) for card in FIGHTERS if anatomy(card.code).family == family]
        assert sizes == sorted(sizes), family


@pytest.mark.parametrize("code", ["7H", "8D"], ids=["drawn facing right", "drawn facing left"])
def test_figures_face_each_other(canvas, code):
    fight = fight_of(f"{code} {code}", reduced=True)
    fight.leap(0)
    standing, who = picture(canvas, fight, 0.3), fight.fighters[0]
    sprite = pygame.image.load(asset(f"sprites/{code}.webp")).subsurface(anatomy(code).box)
    looking_right = pygame.transform.flip(sprite, anatomy(code).faces < 0, False)

    for index in (0, 1):
        place = pygame.FRect(0, 0, who.width, who.height)
        place.midbottom = stage.home_x(index), stage.GROUND_Y
        shown = standing.subsurface(canvas.window_rect(place))
        drawn = pygame.mask.from_threshold(shown, standing.get_at((0, 0)), (30, 30, 30, 255))
        drawn.invert()
        overlaps = [
            drawn.overlap_area(pygame.mask.from_surface(outline), (0, 0))
            for flip in (False, True)
            for outline in [
                pygame.transform.scale(
                    pygame.transform.flip(looking_right, flip, False), shown.size
                )
            ]
        ]
        assert overlaps[index] > 1.2 * overlaps[1 - index]


def test_a_standing_figure_blinks(canvas):
    fight = fight_of("2H 8D", reduced=True)
    fight.leap(0)
    open_eyes = picture(canvas, fight, 0.3)
    assert not same(open_eyes, picture(canvas, fight, 0.45))
    assert same(open_eyes, picture(canvas, fight, 0.8))


# ---- Reduced motion


@every_kind
def test_with_reduced_motion_nothing_shakes_or_moves(codes, winner):
    fight, lively = fight_of(codes, winner, 9, war_link=2, reduced=True), fight_of(codes, winner)
    play(fight), play(lively)
    moments = [step / 100 for step in range(300)]
    assert any(lively.shake(now) != (0, 0) for now in moments)
    assert all(fight.shake(now) == (0, 0) for now in moments)
    for act in fight.acts:
        for track in (*act.bodies, *act.cards, *act.props):
            assert len({(p.x, p.y, p.zoom, p.look.angle) for p, _ in track.keys}) <= 1


# ---- Pictures


def test_drawing_never_waits_and_shows_the_cards_until_the_figures_are_made(canvas, monkeypatch):
    canvas.patient = False
    fight, cards = fight_of("7H 8D"), []
    with monkeypatch.context() as patch:
        patch.setattr(canvas.art, "prepare", lambda *_: False)
        patch.setattr(canvas.art, "decode", lambda name: pytest.fail(f"waited for {name}"))
        patch.setattr(canvas, "card", lambda card, *_, **__: cards.append(card.code))
        assert not fight.prepare(canvas)
        fight.leap(0)
        picture(canvas, fight, 0.5)
    assert cards == ["7H", "8D"]
    fight.prepare(canvas)
    canvas.art.collect(wait=True)
    assert fight.prepare(canvas)


@every_kind
def test_every_picture_that_a_pose_needs_gets_made(canvas, codes, winner):
    fight = fight_of(codes, winner)
    picture(canvas, fight, play(fight)[0])
    with canvas.frame():
        for look in (look for act in fight.acts for look in act.looks()):
            assert fight.pictures.draw(canvas, look, (0, 0), (1, 1), 1), look


def test_a_skipped_fight_does_not_keep_the_loader_busy(canvas, monkeypatch):
    canvas.patient, orders = False, set()
    monkeypatch.setattr(canvas.art, "prepare", lambda key, *_: orders.add(key))
    monkeypatch.setattr(canvas.art, "abandon", orders.discard)
    fight = fight_of("7H 8D")
    fight.prepare(canvas)
    assert "effects/ram-rush" in str(orders)
    play(fight)
    fight.prepare(canvas)
    assert "effects/ram-rush" not in str(orders)


def test_a_resize_in_the_middle_of_a_fight_makes_its_pictures_again(canvas):
    fight, fresh = fight_of("7H 8D"), fight_of("7H 8D")
    impact = play(fight)[0]
    play(fresh)
    picture(canvas, fight, impact)
    canvas.attach(pygame.Surface((320, 180)))
    assert same(picture(canvas, fight, impact), picture(canvas, fresh, impact))


def test_strips_name_what_they_cannot_read(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["strips", "goats"])
    with pytest.raises(SystemExit):
        strips.main()
    assert "goats is neither a fight" in capsys.readouterr().err


def test_strips_lay_out_a_row_for_each_of_a_familys_cards(monkeypatch, tmp_path):
    out = tmp_path / "rams.png"
    monkeypatch.setattr(
        "sys.argv", ["strips", "rams", "--brief", "--frame", "112", "--out", str(out)]
    )
    strips.main()
    assert pygame.image.load(out).size == (6 * 114, 3 * 56)
