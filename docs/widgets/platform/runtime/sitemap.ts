/**
 * Material navigates instantly only to addresses in the sitemap, which holds those that the site
 * was built for. So it is handed one for wherever the site is now.
 */
export function answerForSitemap(base: string, pages: string[]): void {
  globalThis.XMLHttpRequest = class extends XMLHttpRequest {
    override open(method: string, url: string | URL) {
      if (!String(url).endsWith("/sitemap.xml")) return super.open(method, url);
      const listed = pages.map(
        (page) => `<url><loc><![CDATA[${new URL(page, base)}]]></loc></url>`,
      );
      super.open(method, `data:text/xml,<urlset>${encodeURIComponent(listed.join(""))}</urlset>`);
    }
  };
}
