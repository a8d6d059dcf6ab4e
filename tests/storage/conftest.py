import pytest

from pokewar.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Zoë's data #1 100%"


@pytest.fixture
def open_store(folder):
    """Opens the store in `folder`, as one more window would."""
    opened = []

    def open_one():
        opened.append(Store(folder, patience=30))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
