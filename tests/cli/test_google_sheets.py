"""Google Sheets, against a stand-in on loopback. Every HTTPS connection is led to it."""

import http.client
import io
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import openpyxl
import pdfplumber
import pytest

from pnpress.game import google_sheets

KEY = "1" + "aB_-9" * 8
LINK = f"https://docs.google.com/spreadsheets/d/{KEY}/edit?usp=sharing#gid=0"
SIGNED = "https://doc-0c-sheets.googleusercontent.com/export/signed-secret"
NAMED = {"Content-Disposition": "attachment; filename=\"Cafe.xlsx\"; filename*=UTF-8''Caf%C3%A9.xlsx"}


def workbook(cost=2, count=3):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Goods"
    for row in (["Name", "Cost", "Count"], ["Rope", cost, count], ["Lamp", 1, 1]):
        book.active.append(row)
    book.save(data)
    return data.getvalue()


@pytest.fixture
def google(monkeypatch, tmp_path):
    """`first` is the reply of docs.google.com, and `second` that of any other host. None never answers."""
    state = SimpleNamespace(first=(307, {"Location": SIGNED}, b""), second=(200, NAMED, workbook()), asked=[])
    ended = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append(self.headers["Host"] + self.path)
            reply = state.first if self.headers["Host"] == "docs.google.com" else state.second
            if reply is None:
                ended.wait()
                return
            self.send_response(reply[0])
            for name, value in ({"Content-Length": len(reply[2])} | reply[1]).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply[2])

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setattr(
        http.client,
        "HTTPSConnection",
        lambda host, timeout, **_: http.client.HTTPConnection(*server.server_address, timeout=timeout),
    )
    monkeypatch.setattr("urllib.request.HTTPSHandler.__init__", _plain_handler)
    monkeypatch.setattr("urllib.request.getproxies", dict)
    monkeypatch.chdir(tmp_path)
    yield state
    ended.set()
    server.shutdown()
    server.server_close()


def _plain_handler(handler):
    handler._debuglevel, handler._context, handler._check_hostname = 0, None, None


@pytest.fixture
def game(run, google, tmp_path):
    result = run("new", "harbour", "--from", LINK)
    assert result.exit_code == 0, result.output
    google.asked.clear()
    return tmp_path / "harbour"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        (LINK, f"{KEY}/export?format=xlsx"),
        (f"docs.google.com/spreadsheets/u/1/d/{KEY}", f"{KEY}/export?format=xlsx"),
        (f"https://docs.google.com/spreadsheets/d/e/2PACX-{KEY}/pubhtml", f"e/2PACX-{KEY}/pub?output=xlsx"),
    ],
)
def test_a_link_is_built(run, google, tmp_path, link, asked):
    assert run("build", link, "--sides", "fronts", "-o", "kit").exit_code == 0
    assert google.asked[0] == f"docs.google.com/spreadsheets/d/{asked}"
    with pdfplumber.open(tmp_path / "kit" / "cards.pdf") as pdf:
        words = pdf.pages[0].extract_text().lower()
    assert (words.count("rope"), words.count("lamp")) == (3, 1)


def test_a_linked_game_is_built_and_checked_from_its_copy(run, google, game):
    assert (game / "Café.xlsx").read_bytes() == google.second[2]
    assert run("check", game).exit_code == run("build", game, "--only", "Rope").exit_code == 0
    assert google.asked == []


def test_pull_says_what_changed(run, google, game):
    before = contents(game)
    assert "has not changed" in run("pull", game).stdout
    assert contents(game) == before
    google.second = (200, NAMED, workbook(cost=5))
    said = run("pull", game).output
    assert "Rope" in said and "2 → 5" in said and "Lamp" not in said
    assert [path.name for path in game.glob("*.xlsx")] == ["Café.xlsx"]
    assert (game / "Café.xlsx").read_bytes() == google.second[2]


def test_pull_keeps_a_copy_that_was_edited_by_hand(run, game):
    (game / "Café.xlsx").write_bytes(mine := workbook(cost=9))
    assert "kept as Café (yours).xlsx" in run("pull", game).stderr
    assert (game / "Café (yours).xlsx").read_bytes() == mine


def test_pull_restores_a_missing_copy_and_reports_faulty_cards(run, google, game):
    (game / "Café.xlsx").unlink()
    google.second = (200, NAMED, workbook(count="lots"))
    result = run("pull", game)
    assert result.exit_code == 1
    assert "Refreshed" in result.stdout and "Café.xlsx[Goods]:2" in result.stderr


def redirect(address):
    return (302, {"Location": address}, b"")


@pytest.mark.parametrize(
    ("reply", "says"),
    [
        ((401, {}, b""), "private"),
        ((403, {}, b""), "private"),
        (redirect("https://accounts.google.com/ServiceLogin"), "private"),
        ((200, {}, b"<!doctype html>Sign in"), "web page"),
        ((404, {}, b""), "no Google Sheet at this link"),
        ((503, {}, b""), "error 503"),
        (None, "did not answer in time"),
        ((200, {"Content-Length": 99999}, workbook()[:900]), "cut short"),
        ((200, {}, b"PK\x05\x06" + bytes(18)), "cannot be read"),
        (redirect(SIGNED), "kept sending"),
        (redirect("https://googleusercontent.com.invalid/x"), "not Google's"),
        (redirect("https://docs.google.com@elsewhere.invalid/x"), "not Google's"),
        (redirect("http://docs.google.com/x"), "not Google's"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failed_pull_leaves_the_old_copy_whole(run, google, game, monkeypatch, reply, says):
    if reply is None:
        monkeypatch.setattr(google_sheets, "SILENT_SECONDS", 0.2)
    before, google.second = contents(game), reply
    result = run("pull", game)
    assert result.exit_code == 2
    assert says in result.stderr and "game.yaml:" in result.stderr
    assert "signed-secret" not in result.output
    assert contents(game) == before
    hosts = {asked.partition("/")[0] for asked in google.asked}
    assert hosts <= {"docs.google.com", "doc-0c-sheets.googleusercontent.com"}


@pytest.mark.parametrize(
    "link", ["https://elsewhere.invalid/a.xlsx", f"https://docs.google.com/document/d/{KEY}"]
)
def test_any_other_link_is_refused_unasked(run, google, link):
    result = run("build", link)
    assert (result.exit_code, google.asked) == (2, [])
    assert "bad-link" in result.stderr


@pytest.mark.parametrize("name", ["../theirs.xlsx", "game.yaml"])
def test_pull_writes_only_workbooks_inside_the_game(run, google, write_game, name):
    game = write_game({"game.yaml": f"format: 1\ntitle: Harbour\nlinks:\n  {name}: {LINK}\n"})
    result = run("pull", game)
    assert (result.exit_code, google.asked) == (1, [])
    assert "game.yaml:4" in result.stderr


def test_a_new_game_that_fails_leaves_nothing(run, google, tmp_path):
    assert run("new", "games/harbour", "--from", LINK, "--column", "name=absent").exit_code == 2
    assert list(tmp_path.iterdir()) == []
