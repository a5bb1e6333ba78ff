"""The server's own rooms and routes, run by a browser under Pyodide. `make site` packs it."""
