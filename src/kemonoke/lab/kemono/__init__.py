"""Questions about Kemono tables."""
