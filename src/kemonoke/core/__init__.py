"""The game protocol, records and errors. No I/O, clock or global RNG."""
