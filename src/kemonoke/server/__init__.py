"""The web server: it serves rooms and sets over HTTP and WebSocket."""
