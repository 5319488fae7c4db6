"""Every word of the pictures, booklets and pages: one JSON file a language."""
