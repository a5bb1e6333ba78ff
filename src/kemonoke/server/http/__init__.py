"""The HTTP API: routes, their schemas, and the middleware around them."""
