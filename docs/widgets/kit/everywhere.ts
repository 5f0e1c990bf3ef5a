import { watchBack } from "./back";
import { ignoreDoubleTaps } from "./double-tap";

ignoreDoubleTaps();
watchBack();

// Material turns the page on these keys, which suits a book but would leave a tool in use.
document.addEventListener("keydown", (press) => {
  const inUse =
    /^[np.,]$/.test(press.key) && document.querySelector("article wp-widget, dialog[open]");
  if (inUse) press.stopPropagation();
});
