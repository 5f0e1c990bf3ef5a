import { hydrate, render } from "preact";
import { notLoaded } from "./banner";
import { noteEarlyInput } from "./early-input";
import { replayTaps } from "./early-taps";
import { type Loaders, widgetTree } from "./scoped";
import { claimAddress } from "./site";

/** `<wp-widget>` wakes its prerendered HTML, and has `data-live` from then on. */
export function defineWidgets(loaders: Loaders): void {
  customElements.define(
    "wp-widget",
    class extends HTMLElement {
      async connectedCallback() {
        claimAddress();
        const { props = "{}", scope = "" } = this.dataset;
        const name = this.getAttribute("name") ?? "";
        const tree = await widgetTree(loaders, name, JSON.parse(props), scope).catch((error) => {
          console.error(error);
          notLoaded("This page's tools");
          addEventListener("online", () => location.reload());
        });
        if (!tree || !this.isConnected || this.hasAttribute("data-live")) return;
        const replay = noteEarlyInput(this);
        hydrate(tree, this);
        this.toggleAttribute("data-live", true);
        await replay();
      }

      disconnectedCallback() {
        // A widget that was only moved keeps its state.
        queueMicrotask(() => {
          if (this.isConnected || !this.hasAttribute("data-live")) return;
          render(null, this);
          this.toggleAttribute("data-live", false);
        });
      }
    },
  );
  void replayTaps(document);
}
