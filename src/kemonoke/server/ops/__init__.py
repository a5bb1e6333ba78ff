"""Running a server: logs, metrics, housekeeping and watching the database."""
