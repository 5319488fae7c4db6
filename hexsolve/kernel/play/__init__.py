"""The search for best play and for forced kills."""
