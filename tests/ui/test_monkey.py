from tools.monkey import Monkey
from tools.screens import SCREENS


def test_a_short_storm_of_input_breaks_nothing(tmp_path):
    monkey = Monkey(seed=1, folder=tmp_path)
    try:
        monkey.run(events=20 * len(SCREENS), visit=20)
    finally:
        monkey.close()
    assert len(monkey.sent) >= 15
