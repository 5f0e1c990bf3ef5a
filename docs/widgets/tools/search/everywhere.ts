// Opens and closes the search box. The index is fetched only once someone reaches for it.
import { closeOnBack } from "../../kit/back";
import { notLoaded } from "../../platform/runtime/banner";

const toggle = document.querySelector<HTMLInputElement>("#__search");
const box = document.querySelector<HTMLInputElement>(".md-search__input");
const results = () => [...document.querySelectorAll<HTMLElement>(".wp-found a")];

function setOpen(open: boolean): void {
  if (toggle && toggle.checked !== open) toggle.click();
}

async function answer(): Promise<void> {
  try {
    await (await import("./results")).showResults(() => box?.value ?? "");
  } catch {
    notLoaded("Search");
  }
}

/** On a phone Material pins the page, and would scroll it back only after a result had opened. */
function unpinPage(): void {
  const { body } = document;
  const offset = -Number.parseInt(body.style.top, 10);
  body.removeAttribute("data-md-scrolllock");
  body.style.top = "";
  if (offset) scrollTo(0, offset);
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!toggle?.checked) {
    if (event.key !== "/" || target.matches("input, textarea, select")) return;
    event.preventDefault();
    box?.focus();
  } else if (event.key === "Escape") {
    setOpen(false);
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    const stops = [box, ...results()];
    const next = stops.indexOf(target) + (event.key === "ArrowDown" ? 1 : -1);
    stops.at(next % stops.length)?.focus();
  }
}

if (toggle && box?.form) {
  const panel = box.closest(".md-search");
  let forgetBack: (() => void) | undefined;
  const begin = () => {
    setOpen(true);
    forgetBack ??= closeOnBack(() => setOpen(false));
    void answer();
  };
  const end = () => {
    forgetBack?.();
    forgetBack = undefined;
    box.blur();
    box.value = "";
    unpinPage();
    void answer();
  };
  // A phone brings up its keyboard only during the tap itself.
  toggle.addEventListener("change", () => (toggle.checked ? box.focus() : end()));
  box.addEventListener("focus", begin);
  box.addEventListener("input", begin);
  box.form.addEventListener("reset", () => {
    box.value = "";
    box.focus();
    begin();
  });
  box.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await answer();
    results()[0]?.click();
  });
  panel?.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a")) setOpen(false);
  });
  addEventListener("focusin", ({ target }) => {
    if (target !== toggle && !panel?.contains(target as Node)) {
      if (!(target as Element).matches?.("[for=__search]")) setOpen(false);
    }
  });
  addEventListener("keydown", onKey);
  // It may have been opened, or typed in, before this script arrived.
  box.value ||= new URLSearchParams(location.search).get("q") ?? "";
  if (toggle.checked || box.value || document.activeElement === box) {
    box.focus();
    begin();
  }
}
