// Makes the dice on a rule page tappable.
import { notLoaded } from "../../platform/runtime/banner";
import { onPage } from "../../platform/runtime/site";

const diceAt = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>("[data-roll]") : null;

function rollAt(event: Event): void {
  const dice = diceAt(event);
  if (!dice) return;
  event.preventDefault();
  import("./tapped").then(
    ({ rollTapped }) => rollTapped(dice),
    () => notLoaded("The dice"),
  );
}

function markDice(): void {
  const marked = document.querySelectorAll<HTMLElement>("[data-roll]");
  // Fetched as soon as there is a die to tap, so that a first roll waits for nothing.
  if (marked.length) import("./tapped").catch(() => {});
  for (const dice of [...marked].filter(({ localName }) => localName === "span")) {
    dice.setAttribute("role", "button");
    dice.setAttribute("aria-label", `Roll ${dice.textContent}`);
    dice.tabIndex = 0;
  }
}

onPage(markDice);
addEventListener("wp-typeset", markDice);

addEventListener("click", rollAt);
addEventListener("keydown", (event) => {
  if (event.key === "Enter" || event.key === " ") rollAt(event);
});
