"""What everything builds on: protocols, log entries, records and errors. It does no I/O."""
