"""The JSON files: their syntax, their parts and their schemas."""
