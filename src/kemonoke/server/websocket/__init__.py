"""The WebSocket, which pushes snapshots and takes actions."""
