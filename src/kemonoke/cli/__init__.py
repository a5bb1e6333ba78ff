"""The `kemonoke` command, one file a subcommand."""
