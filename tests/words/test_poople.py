import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from ladderpress.base.errors import LadderError
from ladderpress.graph.shortest import shortest_ladders
from ladderpress.words import download
from ladderpress.words.adding import add_word_list
from ladderpress.words.catalogue import is_dictionary_name, open_dictionary

BUNDLE = "const a=`COOL,2\\r\nPOOL,1`,b=`POOP,0\\r\nPOOL,1\\r\nCOOL,2`,c=`THAT,99\\r\nPOOP,3`;"
PAGES = {
    "/": '<html><script src="/ads.js"></script><script type="module" src="/assets/index-1.js">',
    "/assets/index-1.js": BUNDLE,
    "/two": "<script type=module src=/gone></script><script type=module src=/assets/index-1.js>",
    "/broken": '<script type="module" src="/gone"></script>',
    "/changed": "<html><body>Moved</body></html>",
    "/large": "x" * 2000,
    "/slow": "x" * 100,
}


class Game(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.path in PAGES else 404)
        self.end_headers()
        with suppress(OSError):
            for character in PAGES.get(self.path, ""):
                self.wfile.write(character.encode())
                if self.path == "/slow":
                    time.sleep(0.1)


@pytest.fixture
def site(home, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(download, "LARGEST_DOWNLOAD", 1000)
    monkeypatch.setattr(download, "TIME_LIMIT_SECONDS", 2)
    with ThreadingHTTPServer(("127.0.0.1", 0), Game) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("path", ["", "/two"])
def test_the_page_leads_to_the_list(site, path):
    add_word_list("poople", site + path)
    poople = open_dictionary("poople")
    assert poople.words(4) == ("cool", "pool", "poop")
    assert poople.words(3) == open_dictionary("standard").words(3)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/changed", "changed"),
        ("/large", "limit"),
        ("/slow", "timed out"),
        ("/gone", "404"),
        ("/broken", "404"),
    ],
)
def test_a_failed_download_adds_nothing(site, path, cause):
    with pytest.raises(LadderError, match=cause):
        add_word_list("poople", site + path)
    assert is_dictionary_name("poople")
    with pytest.raises(LadderError, match="ladder words add poople"):
        open_dictionary("poople")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("POOP,0\nCOOL,2", "wrong distance"), ("COOL,2", "POOP,0"), (BUNDLE[:45], "cut short")],
)
def test_an_unproved_list_is_refused(home, tmp_path, text, cause):
    (tmp_path / "saved").write_text(text, encoding="utf-8")
    with pytest.raises(LadderError, match=cause):
        add_word_list("poople", tmp_path / "saved")


@pytest.mark.parametrize("rows", [5, 68, 1200, 2397])
def test_a_list_cut_short_is_refused(home, tmp_path, shared_data, rows):
    lines = (shared_data / "poople" / "wordDist.txt").read_bytes().splitlines()
    (tmp_path / "saved").write_bytes(b"\n".join(lines[:rows]))
    with pytest.raises(LadderError, match="cut short"):
        add_word_list("poople", tmp_path / "saved")


def test_the_games_own_figures(home, shared_data):
    add_word_list("poople", shared_data / "poople" / "wordDist.txt")
    graph = open_dictionary("poople").graph()
    distances = graph.distances("poop")
    for name, count in (("wordDist.txt", 2398), ("startWords.txt", 1137)):
        rows = (shared_data / "poople" / name).read_text(encoding="utf-8").lower().split()
        assert len(rows) == count
        assert rows == [f"{row[:4]},{distances[row[:4]]}" for row in rows]
    for start, end, figures in (("cold", "warm", (4, 3)), ("head", "tail", (5, 8))):
        found = shortest_ladders(graph, start, end)
        assert (found.steps, found.ties) == figures
    assert (len(graph["warm"]), len(graph["cold"])) == (10, 12)
    assert "able" not in graph and "acre" not in graph
