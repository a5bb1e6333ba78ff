"""Working out who probably holds which cards, from what a seat saw and was told."""
