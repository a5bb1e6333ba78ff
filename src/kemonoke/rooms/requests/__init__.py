"""What members can ask of a room. A request returns the entries to store, and changes nothing."""
