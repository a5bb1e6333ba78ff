"""Where room logs are kept."""
