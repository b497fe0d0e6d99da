"""The desk's page as a GM uses it. Every deed waits until the page has nothing left to ask its server."""

import os
from contextlib import contextmanager
from pathlib import Path

from tests.web.conftest import serving
from turnproc.web.desk import ACTIONS, Sitting
from turnproc.web.server import Desk

LAPTOP = {"width": 1366, "height": 730}


def holds(message, brief):
    """A forum's brackets are kept from being tags by their wide twins."""
    return brief.strip() in message.replace("［", "[").replace("］", "]")


class Gm:
    def __init__(self, page, desk):
        self.page, self.desk = page, desk
        page.goto(desk.address)
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => document.querySelector('#desk[aria-busy=false]')", polling=10)

    def click(self, *selectors):
        for selector in selectors:
            self.page.click(selector)
            self.settle()

    def double_click(self, selector):
        """Slowly enough for the page to have been drawn anew under the pointer."""
        self.page.hover(selector)
        for count in (1, 2):
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
            self.settle()

    def type(self, selector, text):
        self.page.fill(selector, text)
        self.settle()

    def choose(self, selector, value):
        self.page.select_option(selector, value)
        self.settle()

    def drop(self, selector, files):
        given = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
        self.page.set_input_files(selector, given)
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def come_back(self):
        """To the browser, from a console or an editor."""
        now = ACTIONS["stamp"](Sitting(self.desk.root, None, "en"))["stamp"]
        self.page.evaluate("dispatchEvent(new Event('focus'))")
        self.page.wait_for_selector(f"#desk[data-stamp='{now}']")
        self.settle()

    def text(self, selector):
        return self.page.inner_text(selector)

    def value(self, selector):
        return self.page.input_value(selector)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def copied(self, selector):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.click(selector)
        return self.page.wait_for_function("() => navigator.clipboard.readText()", polling=10).json_value()

    def pixel(self, point):
        box = self.page.locator("#map").bounding_box()
        x, y, zoom = map(float, self.page.get_attribute("#map", "data-view").split())
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return middle[0] + (point[0] - x) * zoom, middle[1] - (point[1] - y) * zoom

    def tap(self, *points):
        """On the map, in metres."""
        for point in points:
            self.page.mouse.click(*self.pixel(point))
            self.settle()

    def drag(self, start, end):
        goal = self.pixel(end)
        self.page.mouse.move(*self.pixel(start))
        self.page.mouse.down()
        self.page.mouse.move(*goal, steps=2)
        self.page.mouse.up()
        self.settle()

    def play(self):
        self.click("#run")
        if self.has("#dialog"):
            self.click("#dialog-yes")

    def picture(self, name, hide=".toast"):
        """For the manual, if TURNPROC_SCREENSHOTS names a folder."""
        if folder := os.environ.get("TURNPROC_SCREENSHOTS"):
            from PIL import Image

            path = Path(folder) / f"{name}.png"
            self.page.screenshot(path=path, style=f".toast, {hide} {{ display: none }}")
            with Image.open(path) as image:
                image.convert("RGB").quantize(96, Image.Quantize.FASTOCTREE).save(path, optimize=True)


@contextmanager
def seated(browser, root, language=None, locale=None):
    """A script error, or a request to anywhere but the desk, fails the test."""
    desk, faults = Desk(root, language=language), []
    context = browser.new_context(viewport=LAPTOP, locale=locale, permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(30_000)
    context.on("request", lambda each: each.url.startswith((desk.address, "blob:")) or faults.append(each.url))
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("dialog", lambda dialog: dialog.accept())
    try:
        with serving(desk.server):
            yield Gm(page, desk)
    finally:
        context.close()
        assert not faults, faults
