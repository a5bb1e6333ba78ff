"""Worker processes, which keep slow jobs off the event loop."""
