"""The HTTP API. The browser, scripts and outside bots all use it."""
