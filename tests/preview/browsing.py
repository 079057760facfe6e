"""A running `pnpress preview`, and a headless Chromium to look at it, for tests and scripts."""

import http.client
import json
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

# Chromium draws its own unseen toolbar as web pages, at great cost. This list replaces Playwright's.
_UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup PreloadTopChromeWebUI InitialWebUI WebUIReloadButton
    SpareRendererForSitePerProcess BackForwardCache PaintHolding RenderDocument DestroyProfileOnBrowserClose
    AvoidUnnecessaryBeforeUnloadCheckSync DialMediaRouteProvider GlobalMediaControls HttpsUpgrades LensOverlay
    MediaRouter OptimizationHints ThirdPartyStoragePartitioning Translate
"""
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-software-rasterizer",
    "--disable-gpu-compositing",
    "--in-process-gpu",
    f"--disable-features={','.join(_UNWANTED.split())}",
]
# Whether every picture on the screen has arrived.
PICTURES_SHOWN = """() => {
  const onScreen = (image) => image.checkVisibility() && image.getBoundingClientRect().top < innerHeight;
  const images = [...document.querySelectorAll("#stage img[src], dialog img[src]")].filter(onScreen);
  return images.length > 0 && images.every((image) => image.complete && image.naturalWidth > 0);
}"""


def find_chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def previewing(*arguments, cwd=None):
    """Gives the process, whose `address` is the page's."""
    command = [sys.executable, "-m", "pnpress", "preview", "--port", "0", "--no-open", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            process.address = re.search(r"http://\S+", process.stdout.readline())[0]
            yield process
        finally:
            process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            try:
                process.wait(30)
            finally:
                process.kill()


def get(preview, path, **headers):
    """The status and body. The path goes as typed."""
    return _ask(preview, "GET", path, None, headers)


def _ask(preview, method, path, body, headers):
    connection = http.client.HTTPConnection(urlsplit(preview.address).netloc, timeout=60)
    try:
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read()
    finally:
        connection.close()


def post(preview, path, body, **headers):
    """The status and body of a change, sent as the page sends it but for `headers`. None leaves one out."""
    own = {"Origin": preview.address[:-1], "X-Pnpress-Token": json.loads(get(preview, "/state")[1])["token"]}
    sent = {name: value for name, value in (own | headers).items() if value is not None}
    return _ask(preview, "POST", path, body if isinstance(body, bytes) else json.dumps(body), sent)


def state_when(preview, wanted):
    """Follows the state, as the page does, until it is as wanted."""
    state, give_up = {"tag": ""}, time.monotonic() + 60
    while time.monotonic() < give_up:
        status, body = get(preview, f"/state?after={state['tag']}")
        if status == 200 and wanted(state := json.loads(body)):
            return state
    raise AssertionError(f"the preview never came to the state wanted: {state}")


def save(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def settle(page):
    """Waits until every edit has been answered."""
    page.wait_for_function("() => document.body.ariaBusy !== 'true'")


def on_card(page, x, y, width=63.5):
    """Where a point of the editor's card, in mm, is on the screen."""
    box = page.locator(".overlay").bounding_box()
    return box["x"] + x * box["width"] / width, box["y"] + y * box["width"] / width


def drag(page, start, end):
    page.mouse.move(*on_card(page, *start))
    page.mouse.down()
    page.mouse.move(*on_card(page, *end), steps=2)
    page.mouse.up()
    settle(page)


def enter(page, name, text):
    """Types a value into the panel."""
    page.fill(f".settings [name='{name}']", text)
    page.keyboard.press("Enter")
    settle(page)
