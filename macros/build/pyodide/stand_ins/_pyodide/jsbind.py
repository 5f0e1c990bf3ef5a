"""For calls from Python to JavaScript, which `pyrules` never makes. Pyodide reads these names."""

no_default = default_signature = None
