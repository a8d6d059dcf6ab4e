"""Arena rules and badges at the table."""

from pokewar.engine import ARENAS, BADGES, Clash, Rules
from pokewar.text import words
from pokewar.text.perks import perk_icon
from pokewar.ui.kit.art import asset
from pokewar.ui.screens.replay.replay import ReplayScene
from pokewar.ui.table import wheel
from pokewar.ui.table.team import perks
from tests.engine.battles import played_out
from tests.engine.support import only
from tests.storage.support import saved
from tests.ui.games import blank_pictures  # noqa: F401
from tests.ui.test_team_table import beats, panel


def test_every_perk_has_its_icon():
    assert all(asset(f"{perk_icon(perk)}.webp").is_file() for perk in ARENAS + BADGES)


def test_the_table_and_a_replay_show_the_perks_and_count_them(ui):
    badges = ("fang", "whistle", "horseshoe"), ("spyglass",)
    ui.sit("2D 9C", "7H 8D", trainers="AD AS", mode="team", arena="whirlpool", badges=badges)
    ui.play("7H")
    ui.pass_curtain()
    ui.hover("Grass 2")
    rows = [" ".join(row) for row in panel(ui, 0)]
    assert rows[-5:] == ["2 Rank", "+1 Trainer", "+2 Beats Fire 10", "+3 Fang", "+2 Whistle"]
    assert "Grass +3" in ui.words()
    corner = ui.words_in(perks.ARENA)
    assert {"+5", "+2", "Whirlpool"} <= set(corner)
    assert "The type wheel turns backwards" in " ".join(corner)
    tip = "Bo’s Spyglass: They lead face up, and your answer gets +1"
    assert ui.widget(tip).tip == tip
    ui.app.push(ReplayScene(ui.app, saved(ui.game)))
    ui.settle()
    assert "Whirlpool" in ui.words_in(perks.ARENA)
    assert sum("Fang: +3 more" in widget.tip for widget in ui.scene.widgets) == 1


def test_the_wheel_tells_each_side_its_own_bonus(ui):
    ui.sit("2D 9C", "7H 8D", mode="team", badges=(("umbrella", "fang"), ()))
    assert {"+5 for Ann", "+0 for Bo"} <= set(ui.words_in(wheel.WHEEL))


def test_a_face_up_lead_is_headed_as_one(ui):
    perked = {"arena": "high_noon", "badges": (("horseshoe",), ())}
    ui.sit("7H 9C", "7H 8D", trainers="AS AC", mode="team", **perked)
    ui.play("7H")
    ui.pass_curtain()
    ui.hover("Fire 7")
    assert panel(ui, 1)[0][0] == "They led"
    assert ["Horseshoe"] in panel(ui, 0)


def test_each_perk_that_acts_has_its_beat(ui):
    badges = ("slingshot", "horseshoe", "magnet"), ()
    deal = "2H 4C 2S 3S", "7H 7C 2D 3D"
    ui.sit(*deal, trainers="AS AD", mode="team", arena="powder_keg", badges=badges)
    ui.play("7H", "2H")
    assert beats(ui, "7C", "4C") == [
        (0, "slingshot", "+2 points"),
        (0, "powder_keg", "Close enough to tie!"),
        (0, "horseshoe", "Wins the tie!"),
        (0, "plunder", "Takes a prize!"),
        (0, "magnet", "Takes a prize!"),
    ]


def test_a_sum_names_what_decided_a_clash_that_the_totals_did_not():
    tie_won = only(Clash, played_out("8S 9H")[1])
    assert words.bonuses_of(tie_won, 0) == "+1 trainer  = 9  (Long Neck)"
    near = only(Clash, played_out("8H 7H", arena="powder_keg")[1])
    assert [words.bonuses_of(near, seat) for seat in (0, 1)] == ["", "(Powder Keg)"]
    verdict = words.verdict(near, None, 1, ("Ann", "Bo"), Rules("team", arena="powder_keg"))
    assert verdict == "Powder Keg: 8 and 7 tie, and this means war!"


def test_an_opponents_badge_is_told_from_the_players_side(ui):
    ui.sit("KH 2C", "4D QD", "rival", mode="team", badges=(("horseshoe",), ("horseshoe",)))
    assert ui.has("Ann’s Horseshoe: Your cards win ties")
    assert ui.has("Rival’s Horseshoe: Their cards win ties")
