// Runs ahead of Material in the copy that is opened from a folder.

// A folder has no index page of its own. The build mends written links, and this the rest.
function mendLink({ target }: Event): void {
  const link = target instanceof Element && target.closest("a");
  if (link && link.protocol === "file:" && link.pathname.endsWith("/")) {
    link.pathname += "index.html";
  }
}
for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, mendLink, true);
