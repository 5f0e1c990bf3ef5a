import { hydrate, render } from "preact";
import { type Loaders, widgetTree } from "./scoped";

/** `<wp-widget>` wakes its prerendered HTML, and has `data-live` from then on. */
export function defineWidgets(loaders: Loaders): void {
  customElements.define(
    "wp-widget",
    class extends HTMLElement {
      async connectedCallback() {
        const { props = "{}", scope = "" } = this.dataset;
        const name = this.getAttribute("name") ?? "";
        const tree = await widgetTree(loaders, name, JSON.parse(props), scope);
        if (!this.isConnected || this.hasAttribute("data-live")) return;
        hydrate(tree, this);
        this.toggleAttribute("data-live", true);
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
}
