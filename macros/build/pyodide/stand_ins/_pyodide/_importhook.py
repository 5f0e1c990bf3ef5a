"""`pyrules` imports nothing from JavaScript, so nothing is registered for it to find."""


def _ignore(*_: object) -> None:
    pass


register_js_finder = register_js_module = unregister_js_module = _ignore
register_windows_finder = register_module_not_found_hook = _ignore
add_note_to_module_not_found_error = _ignore
