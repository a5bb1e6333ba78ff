"""The engines. Each holds all of its rules and never imports the other."""
