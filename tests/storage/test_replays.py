import json
import os
from dataclasses import replace

import pytest

from pokewar.engine import Move
from pokewar.storage import replays
from pokewar.storage.replays import MAX_MEGABYTES, MAX_MOVES, ReplayError, read_replay, write_replay
from pokewar.storage.saved import Player
from pokewar.text.storage import replay_problem
from tests.storage.support import SAM, ZOE, classic, game_of, saved

GAME = saved(game_of(), (ZOE, Player("李", coached=True)), first_player=1, series=(0, 3))


@pytest.fixture
def path(tmp_path):
    return write_replay(GAME, tmp_path)


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


def refusal(path):
    with pytest.raises(ReplayError) as caught:
        read_replay(path)
    message = replay_problem(caught.value)
    assert message.endswith(".")
    assert message.isprintable()
    return message


@pytest.mark.parametrize(
    "game", [game_of("full", 51), game_of("classic"), game_of(moves=0), classic("KH", "2C")]
)
def test_a_replay_reads_back_the_same(folder, game):
    assert read_replay(write_replay(saved(game), folder)) == saved(game)


@pytest.mark.parametrize("name", ["../../up", "C:\\con", 'a<>:"|?*\0', "...", "𠮷" * 99, "\ud800"])
def test_file_names_are_safe_and_unused(tmp_path, name):
    game = saved(game_of(), (Player(name), Player(name)))
    paths = {write_replay(game, tmp_path) for _ in range(3)}
    assert paths == set(tmp_path.iterdir())
    assert len(paths) == 3
    for path in paths:
        assert path.stem.replace("-", "").isalnum()
        assert len(path.name.encode()) < 200


def test_an_unusable_folder_is_named(path):
    with pytest.raises(ReplayError) as caught:
        write_replay(GAME, path)
    assert f"could not be saved in {path}" in replay_problem(caught.value)


@pytest.mark.parametrize(
    ("name", "in_file_name"),
    [
        ("प्रिया शर्मा", "प्रिया-शर्मा"),
        ("น้ำผึ้ง", "น้ำผึ้ง"),
        ("علی\u200cرضا", "علیرضا"),
        ("a" * 15 + "कि", "a" * 15),
        ("❤\ufe0f", "player"),
    ],
)
def test_a_file_name_keeps_letters_with_their_marks(tmp_path, name, in_file_name):
    path = write_replay(saved(game_of(moves=0), (SAM, Player(name))), tmp_path)
    assert path.name.endswith(f"-Sam-vs-{in_file_name}.json")


def test_a_game_that_the_coach_decided_says_so_in_its_replay(path):
    assert b"coach_decided" not in path.read_bytes()
    game = replace(GAME, players=(replace(ZOE, coached=True, coach_decided=True), SAM))
    assert read_replay(write_replay(game, path.parent)) == game


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_an_editors_copy_opens_the_same(path, encoding, indent):
    data = json.loads(path.read_bytes())
    text = json.dumps(data, indent=indent, sort_keys=True, ensure_ascii=False)
    path.write_bytes(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    assert read_replay(path) == GAME


def test_names_are_cleaned_on_reading(path):
    players = [{"name": "\u202eS\0am\ud800"}, {"name": "\u200b"}]
    edit(path, lambda data: data.update(players=players))
    assert read_replay(path).players == (SAM, Player("Player 2"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_replay_cut_anywhere_says_so(path, encoding):
    data = json.loads(write_replay(saved(game_of(moves=3)), path.parent).read_bytes())
    whole = json.dumps(data, ensure_ascii=encoding != "utf-8").encode(encoding)
    for length in range(4, len(whole)):
        path.write_bytes(whole[:length])
        assert "cut short" in refusal(path), whole[:length]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"Dear Sam,", "not JSON", id="letter"),
        pytest.param(b"\x89PNG\r\n\x1a\n", "not text", id="picture"),
        pytest.param(b"[1, 2]", "not a PokeWar replay", id="list"),
        pytest.param(b'{"version": 1}', "not a PokeWar replay", id="other JSON"),
        pytest.param(b'{"format":\n oops, "version": 1}', "line 2, column 2", id="typo"),
        pytest.param(b"[" * 9 + b"]" * 9, "nested more than 8", id="deep"),
        pytest.param(b"[" * 100_000, "nested more than 8", id="deeper"),
        pytest.param(b"[" * 1_000_000, "nested more than 8", id="deepest"),
        pytest.param(b"[" + b"0," * 1_000_000, "200,000 moves", id="wide"),
        pytest.param(b"[" + b"9" * 5000 + b"]", "number that is too long", id="number"),
    ],
)
def test_other_files_are_refused_by_cause(path, content, cause):
    path.write_bytes(content)
    assert cause in refusal(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(version=2), "newer"),
        (lambda data: data["record"].update(version=2), "newer"),
        (lambda data: data.update(version="1"), "version must be"),
        (lambda data: data.pop("record"), "no record"),
        (lambda data: data["players"].pop(), "two players"),
        (lambda data: data["players"][0].update(name=5), "name must be text"),
        (lambda data: data.update(first_player=2), "first_player"),
        (lambda data: data.update(series=[1, -1]), "series"),
        (lambda data: data["record"].update(seed="7"), "seed"),
        (lambda data: data["record"].update(deal=[["KH"], ["KH"]]), "dealt twice"),
        (lambda data: data["record"]["rules"].update(mode="snap"), "newer PokeWar (mode = 'snap')"),
        (lambda data: data["record"]["rules"].update(weather=True), "newer PokeWar (weather)"),
        (lambda data: data["record"]["rules"].update(face_down=2), "newer PokeWar"),
        (lambda data: data["record"]["rules"].update(handicap=[1, 0]), "Team Battle only"),
        (lambda data: data["record"]["rules"].update(mode=5), "damaged: mode must be"),
        (lambda data: data["record"]["moves"].insert(2, "0:ZZ"), "'ZZ' is not a card"),
        (lambda data: data["record"]["moves"].insert(2, "0:AH"), "move 3 (0:AH) is illegal"),
        (lambda data: data["record"]["moves"].append("call"), "the game is over"),
    ],
)
def test_a_changed_replay_is_refused_by_cause_and_left_alone(path, change, cause):
    edit(path, change)
    before = path.read_bytes()
    assert cause in refusal(path)
    assert path.read_bytes() == before


def test_no_wrong_value_raises_anything_else(path):
    whole = json.loads(path.read_bytes())
    record, refused = whole["record"], 0
    for part in (whole, whole["players"][0], record, record["rules"]):
        for key, original in list(part.items()):
            for wrong in (None, True, -1, 1.5, "\ud800", [], [[], {}], [[[]], [None]], {"a": 1}):
                part[key] = wrong
                path.write_text(json.dumps(whole))
                try:
                    read_replay(path)
                except ReplayError:
                    refused += 1
            part[key] = original
    assert refused > 150


def test_what_is_not_a_file(tmp_path):
    assert "could not be opened" in refusal(tmp_path / "missing.json")
    assert "not a file" in refusal(tmp_path)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        assert "not a file" in refusal(tmp_path / "pipe")


def test_a_huge_file_is_refused(path):
    os.truncate(path, MAX_MEGABYTES * 2**20 + 1)
    assert "limit is 16 MB" in refusal(path)


def test_writing_and_reading_share_one_limit(path, monkeypatch):
    monkeypatch.setattr(replays, "MAX_MOVES", len(GAME.record.moves))
    assert read_replay(write_replay(GAME, path.parent)) == GAME
    monkeypatch.setattr(replays, "MAX_MOVES", len(GAME.record.moves) - 1)
    assert "too long" in refusal(path)
    with pytest.raises(ReplayError) as caught:
        write_replay(GAME, path.parent)
    assert caught.value.fault is replays.ReplayFault.TOO_LONG


def test_the_longest_export_passes_the_size_limits_however_it_is_saved(tmp_path):
    longest = replace(GAME, record=replace(GAME.record, moves=(Move(0),) * MAX_MOVES))
    path = write_replay(longest, tmp_path)
    text = json.dumps(json.loads(path.read_bytes()), indent=8).replace("\n", "\r\n")
    path.write_bytes(text.encode("utf-16"))
    assert "move 1 (0:draw) is illegal" in refusal(path)
