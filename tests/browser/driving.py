"""Starts browsers, moves between pages, and watches what they do."""

import os
from shutil import which
from urllib.parse import urlsplit

from macros.build import chromium
from tests.browser.install import WINDOWLESS, ensure

PATIENCE_MS = 1000 * float(os.environ.get("WP_PATIENCE") or 60)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
# A spare process or an emulated graphics card would cost more to make than a test gains by it.
LEAN = [
    *chromium.QUIET[:-1],
    f"{chromium.QUIET[-1]},SpareRendererForSitePerProcess",
    *("--disable-gpu", "--disable-software-rasterizer"),
]
# No page lives long enough to repay optimizing its scripts, and only a warm device's Python does.
PLAIN_JS = "--js-flags=--no-turbofan --no-maglev"
LASTING = {"chromium": {"args": [*LEAN, PLAIN_JS, "--process-per-site"]}}
THRIFT = {
    "chromium": {"args": [*LEAN, f"{PLAIN_JS} --liftoff-only"]},
    "firefox": {
        "firefox_user_prefs": {
            "javascript.options.wasm_optimizingjit": False,
            "javascript.options.ion": False,
            "fission.autostart": False,
            "ui.caretBlinkTime": 0,
            "dom.ipc.processPrelaunch.enabled": False,
        }
    },
}


def launch(playwright, name="chromium", savings=None):
    options = ensure(name) | (savings or {})
    if savings and name == "chromium" and not os.environ.get("CHROMIUM"):
        options["executable_path"] = which(WINDOWLESS) or options["executable_path"]
    return getattr(playwright, name).launch(**options)


def new_visitor(browser, problems, **options):
    """Saving the whole site for every test would be slow: `service_workers="allow"` does that."""
    context = browser.new_context(**{"service_workers": "block", **options})
    context.set_default_timeout(PATIENCE_MS)
    watch(context, problems)
    tap_deliberately(context)
    return context.new_page()


def go(page, address):
    """Follows a link there if that keeps Python running. `page.goto` always starts afresh."""
    linked = page.evaluate(
        """(address) => {
          if (document.documentElement.dataset.runtime !== "ready") return false;
          const link = document.createElement("a");
          link.href = new URL(address, WP.base);
          if (link.pathname === location.pathname) return false;
          document.querySelector("article").toggleAttribute("data-left", true);
          document.body.appendChild(link).click();
          link.remove();
          return true;
        }""",
        address,
    )
    if linked:
        page.wait_for_function("!document.querySelector('[data-left]')")
    else:
        page.goto(address)


def follow_link(page, address):
    """As a tap on a link would, even one that leads within the page."""
    page.evaluate(
        """(address) => {
          const link = Object.assign(document.createElement("a"), { href: WP.base + address });
          document.body.appendChild(link).click();
          link.remove();
        }""",
        address,
    )


def settle(page):
    """Waits until every widget is awake and nothing is being worked out."""
    page.wait_for_function(
        """async () => {
          const calm = () => document.readyState === "complete" && !document.querySelector(
            `wp-widget:not([data-live]),
             html:is([data-runtime=loading], [data-theme=waking]), [data-tapped],
             html[data-working]:not([data-runtime=failed])`);
          // Effects run a frame after a widget wakes, and one answer may lead to another question.
          for (let frames = 0; frames < 6; frames = calm() ? frames + 1 : 0) {
            if (!calm()) await new Promise((wake) => setTimeout(wake, 50)); // Frames are costly.
            await new Promise(requestAnimationFrame);
          }
          return true;
        }"""
    )


def tap_deliberately(context):
    """A test taps faster than anyone means to, so each tap is stamped a second after the last."""
    context.add_init_script(
        """{
          let tapped = 0;
          addEventListener("click", ({ timeStamp }) => { tapped = timeStamp; }, true);
          addEventListener("pointerdown", (press) => {
            const value = tapped + (window.inHaste ? 150 : 1000);
            Object.defineProperty(press, "timeStamp", { value });
          }, true);
        }"""
    )


def double_tap(target, then=None):
    """Taps one spot twice. `then` is what must have appeared in between, if anything."""
    page = target.page
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    if then:
        then.wait_for()
    page.evaluate("window.inHaste = true")
    page.mouse.click(*spot)
    page.evaluate("window.inHaste = false")


def hold(page, pattern):
    """Keeps these requests waiting until the result is called."""
    waiting, released = [], []
    page.context.route(
        pattern, lambda route: route.fallback() if released else waiting.append(route)
    )

    def release():
        released.append(True)
        for route in waiting:
            route.fallback()

    return release


def watch(context, problems):
    """Adds each console error, uncaught exception and request to another host to `problems`."""

    def on_console(message):
        if message.type == "error":
            problems.append(f"{message.text} ({message.location.get('url', '')})")

    def on_error(error):
        # Firefox says this of a file that was on its way from the worker when its page was left.
        # It has other words for a file that the worker could not give.
        if "A ServiceWorker intercepted the request and" not in str(error.error):
            problems.append(f"Uncaught: {error.error}")

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme in {"http", "https"} and address.hostname != "127.0.0.1":
            problems.append(f"A request to another host: {request.url}")

    context.on("console", on_console)
    context.on("weberror", on_error)
    context.on("request", on_request)
