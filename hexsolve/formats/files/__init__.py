"""Opening, locking and safely writing files."""
