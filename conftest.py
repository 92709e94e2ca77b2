import pytest


@pytest.fixture(autouse=True, scope="session")
def private_folders(tmp_path_factory):
    """Tests and the docs' examples never touch the real data and cache folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        for name in ("NLPKIT_STORE", "NLPKIT_TOKEN", "NLPKIT_AUTHOR_TOKEN", "NLPKIT_SECRET"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(autouse=True)
def examples_write_to_a_scratch_folder(request, monkeypatch):
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.chdir(request.getfixturevalue("tmp_path"))
