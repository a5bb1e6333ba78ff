"""Reports and progress as people read them."""
