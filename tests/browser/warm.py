"""A device whose Python outlives its tabs, since starting Python is most of a test.

One idle tab runs the site's own worker, and every other is given a `Worker` that speaks to it.
Operations change nothing, so a page can't tell it from a Python of its own.
"""

from tests.browser.driving import new_visitor

IDLE_TAB = "logo.svg"

KEEP_PYTHON = """() => {
  const tabs = new Map();
  const jobs = new Set();
  let worker, ready;
  const start = (url, message) => new Promise((started) => {
    worker = new Worker(url, { type: "module" });
    worker.onerror = ({ message }) => console.error("The kept Python failed:", message);
    worker.onmessage = ({ data }) => {
      if (data.type === "died") console.error("The kept Python died:", data.reason);
      if (data.type === "ready") started();
      if (data.type !== "reply") return;
      const [tab, id] = data.id.split(" ");
      tabs.get(tab)?.postMessage({ ...data, id: Number(id) });
    };
    worker.postMessage(message);
  });
  self.forget = (tab = "") => {
    for (const id of jobs) {
      if (id.startsWith(tab) && jobs.delete(id)) worker.postMessage({ type: "cancel", id });
    }
  };
  self.inbox = new BroadcastChannel("kept python");
  self.release = () => {
    const waiting = self.held ?? [];
    self.held = null;
    waiting.forEach(inbox.onmessage);
  };
  inbox.onmessage = (event) => {
    const { tab, url, message } = event.data;
    if (self.held) held.push(event);
    else if (message.type === "start") {
      tabs.set(tab, new BroadcastChannel(tab));
      ready ??= start(url, message);
      ready.then(() => tabs.get(tab).postMessage({ type: "ready" }));
    } else if (message.type === "gone") forget(tab);
    else {
      jobs.add(`${tab} ${message.id}`);
      worker.postMessage({ ...message, id: `${tab} ${message.id}` });
    }
  };
}"""

BORROW_PYTHON = """if (!location.pathname.endsWith(".svg")) self.Worker = class {
  constructor(url) {
    const tab = crypto.randomUUID();
    const outbox = new BroadcastChannel("kept python");
    this.send = (message) => outbox.postMessage({ tab, url, message });
    this.inbox = new BroadcastChannel(tab);
    this.inbox.onmessage = (event) => this.onmessage(event);
    addEventListener("pagehide", () => this.terminate());
    // As with a real start, the page is drawn and awake before Python answers.
    this.awake = new Promise((resolve) => {
      const look = () => document.readyState === "loading"
        || document.querySelector("wp-widget:not([data-live])")
        ? setTimeout(look, 20) : requestAnimationFrame(() => setTimeout(resolve));
      look();
    });
  }
  postMessage(message) { this.awake.then(() => this.send(message)); }
  terminate() { this.send({ type: "gone" }); }
}"""

START_AFRESH = """async () => {
  forget();
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) await new Promise((onsuccess, onerror) =>
    Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
}"""


class WarmDevice:
    def __init__(self, browser, problems, **options):
        self.keeper = new_visitor(browser, problems, **options)
        self.context = self.keeper.context
        self.keeper.goto(IDLE_TAB)
        self.keeper.evaluate(KEEP_PYTHON)
        self.context.add_init_script(BORROW_PYTHON)

    def lend(self):
        """A new tab, with nothing stored."""
        self.keeper.evaluate(START_AFRESH)
        return self.context.new_page()

    def take_back(self):
        for page in self.context.pages[1:]:
            page.close()
        self.keeper.evaluate("release(), forget()")


def hold_python(page):
    """A warm device's Python neither starts nor takes a call until the result is called."""
    keeper = page.context.pages[0]
    keeper.evaluate("self.held = []")
    return lambda: keeper.evaluate("release()")
