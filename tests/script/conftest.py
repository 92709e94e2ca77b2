import pytest

import nlpkit


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp() / "script-cache"
    monkeypatch.setenv("NLPKIT_CACHE", str(folder))
    return folder


@pytest.fixture
def bot_of():
    def make(source, language, **options):
        bot = nlpkit.Bot([], **{"reasoners": [], "seed": 0} | options)
        bot.load_text(source, language)
        return bot

    return make


@pytest.fixture
def write(tmp_path):
    """Writes files into a folder, and gives the folder."""

    def write_files(files):
        for name, content in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path

    return write_files
