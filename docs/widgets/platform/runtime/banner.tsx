import { render } from "preact";

let putOff: (() => void) | undefined;

/** Takes down the banner as if it had been put off. */
const hideBanner = (): void => putOff?.();

/** A message that stays, over any page, until its action is taken or it is put off. */
export function showBanner(message: string, action: string, run: () => void, later?: () => void) {
  hideBanner();
  const host = Object.assign(document.createElement("aside"), { id: "wp-banner" });
  const close = (then?: () => void) => {
    putOff = undefined;
    host.remove();
    then?.();
  };
  putOff = () => close(later);
  host.setAttribute("aria-label", "Notice");
  render(
    <div class="wp-float">
      <span role="alert">{message}</span>
      <button type="button" onClick={() => close(run)}>
        {action}
      </button>
      <button type="button" onClick={hideBanner}>
        Later
      </button>
    </div>,
    host,
  );
  document.body.append(host);
}

/** A browser remembers a failed import until the page is loaded again. */
export const notLoaded = (what: string): void =>
  showBanner(`${what} couldn't load. Check your connection.`, "Try again", () => location.reload());
