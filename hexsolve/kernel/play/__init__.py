"""The searches for best play and for forced kills."""
