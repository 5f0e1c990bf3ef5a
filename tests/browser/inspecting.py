"""Checks of a page as it stands. Each gives a list of findings, empty if all is well."""

from tests.browser.serving import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def axe_findings(page):
    if not page.evaluate("Boolean(window.axe?.run)"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(
        """async (tags) => {
          const fading = document.getAnimations().filter((each) => each instanceof CSSTransition);
          await Promise.allSettled(fading.map((each) => each.finished));
          const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
          return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
            (node) => `${id}: ${node.target} ${node.failureSummary.split("\\n")[1]}`));
        }""",
        WCAG_22_AA,
    )


def overflow(page):
    extra = page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
    return [f"the page scrolls {extra} px sideways"] if extra > 0 else []


def small_targets(page):
    """Controls under 44 px. As in WCAG, one that stands in a line of text is excused."""
    return page.evaluate(
        """() => {
          const LEAST = 43.5;
          const size = (element) => {
            const { width, height } = element.getBoundingClientRect();
            // A pseudo-element may widen what can be tapped.
            const pads = ["::before", "::after"].map((part) => getComputedStyle(element, part))
              .filter((style) => style.content !== "none" && style.position === "absolute");
            const most = (own, side) => Math.max(own, ...pads.map((pad) => parseFloat(pad[side])));
            return [most(width, "width"), most(height, "height")];
          };
          const isShown = (element) => {
            const { right, left, width } = element.getBoundingClientRect();
            return width > 1 && right > 0 && left < innerWidth
              && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
          };
          const isInline = (element) => getComputedStyle(element).display.startsWith("inline");
          const isInText = (element) => {
            let line = element;
            while (isInline(line)) line = line.parentElement;
            const controls = [...line.querySelectorAll("a, button")].map((one) => one.innerText);
            return line !== element && /\\w/.test(
              controls.reduce((text, words) => text.replace(words, ""), line.innerText));
          };
          const controls = "a[href], button, input, select, textarea, summary, label[for]";
          const found = [...document.querySelectorAll(controls)]
            .filter((element) => isShown(element) && !isInText(element))
            .filter((element) => ![element, element.control, ...(element.labels ?? [])].some(
              (one) => one && size(one).every((side) => side >= LEAST)))
            .map((element) => [
              `${element.localName}.${element.className} in .${element.parentElement.className}`,
              `${size(element).map(Math.round).join("x")} "${element.innerText.slice(0, 30)}"`]);
          return [...new Map(found)].map(([kind, example]) => `small target: ${kind} ${example}`);
        }"""
    )
