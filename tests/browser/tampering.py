"""Adds to the worker on its way to the browser, so that it can be tried as it is shipped."""

import lzma
import marshal


def add_modules(page, site_folder, sources):
    """`sources` is Python by module name. One in `pyrules.api` may offer operations."""
    pack = marshal.loads(lzma.decompress(next(site_folder.rglob("pyrules-*.bin")).read_bytes()))
    # This Python's bytecode isn't the browser's, but `exec` takes source as well.
    pack |= {name: (True, marshal.dumps(source)) for name, source in sources.items()}
    body = lzma.compress(marshal.dumps(pack), check=lzma.CHECK_CRC32, preset=0)
    page.context.route("**/pyrules-*.bin", lambda route: route.fulfill(body=body))


def run_first_in_worker(page, site_folder, code):
    body = code + next(site_folder.glob("assets/app/worker-*.js")).read_text("utf-8")
    page.context.route(
        "**/app/worker-*.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )


def python_worker(page):
    return next(worker for worker in page.workers if "/app/worker-" in worker.url)
