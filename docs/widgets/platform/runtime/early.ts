// On a calculator's page Python starts loading before anything else.
import { keepEarlyTaps } from "./early-taps";
import { launch } from "./launch";
import { warnOldBrowser } from "./old-browser";
import { inFolder, site } from "./site";
import { answerForSitemap } from "./sitemap";
import { doze } from "./theme";

/** Set in the head beside `WP`: the path of each page from the root. */
declare const WP_PAGES: string[];

warnOldBrowser();
keepEarlyTaps();
answerForSitemap(site().base, WP_PAGES);
Object.assign(site(), { doze });
// Material's script would do this, and so restyle a page that had already been drawn.
document.documentElement.classList.replace("no-js", "js");

if (site().needsPython && !inFolder()) {
  site().launched = launch();
}
