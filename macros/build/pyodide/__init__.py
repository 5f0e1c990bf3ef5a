"""Python that runs inside Pyodide."""
