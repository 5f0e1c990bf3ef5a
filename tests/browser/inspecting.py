"""Checks of a page as it stands. Each gives a list of findings, empty if all is well."""

import re
from io import BytesIO

from pypdf import PdfReader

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
            const rest = controls.reduce((text, words) => text.replace(words, ""), line.innerText);
            // A sentence may be all links.
            const isPhrase = getComputedStyle(element).display === "inline" && controls.length > 1;
            return line !== element && (isPhrase || /\\w/.test(rest));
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


def layout_shift(page):
    """What has moved since the page was opened."""
    return page.evaluate(
        """() => {
          const observer = new PerformanceObserver(() => {});
          observer.observe({ type: "layout-shift", buffered: true });
          // Until then a page may still be arriving, which is not the widgets' doing.
          const [{ domInteractive }] = performance.getEntriesByType("navigation");
          return observer.takeRecords()
            .filter(({ startTime, value }) => startTime > domInteractive && value >= 0.001)
            .map(({ value, sources }) => `layout shift of ${value.toFixed(3)}: ${
              sources.map(({ node }) => `${node?.localName}.${node?.className}`)}`);
        }"""
    )


def out_of_the_keyboards_reach(page):
    """Things that invite a click, but can't take the focus."""
    return page.evaluate(
        """() => {
          const CONTROL = "a[href], button, input, select, textarea, summary, label, [tabindex]";
          return [...document.querySelectorAll("article *")]
            .filter((one) => !one.closest(CONTROL) && !one.querySelector(CONTROL))
            .filter((one) => getComputedStyle(one).cursor === "pointer" && one.checkVisibility())
            .map((one) => `no keyboard: ${one.localName}.${one.className}`).slice(0, 3);
        }"""
    )


def print_faults(page):
    """Menus, a blank sheet, pale ink, or anything wider than the paper. It narrows the page."""
    page.set_viewport_size({"width": 680, "height": 1000})  # A4, less the margins.
    page.emulate_media(media="print")
    found = overflow(page) + page.evaluate(
        """() => {
          const menus = ".md-header, .md-sidebar, .md-footer, .wp-shortcuts, .wp-float";
          const shown = [...document.querySelectorAll(menus)].filter((one) => one.offsetHeight);
          const [red] = getComputedStyle(document.querySelector("h1")).color.match(/\\d+/);
          return [...shown.map((one) => `.${one.className}`), ...(red > 128 ? ["pale ink"] : [])];
        }"""
    )
    # Whether each sets any text. Reading it all out would take longer than printing it.
    printed = PdfReader(BytesIO(page.pdf())).pages
    sheets = [re.search(rb"\sT[jJ]\s", sheet.get_contents().get_data()) for sheet in printed]
    # The last may hold only a border, which depends on the machine's fonts.
    if not all(sheets[:-1] or sheets):
        found.append("a blank sheet")
    return [f"printed: {finding}" for finding in found]
