"""JSON Schemas of the files in their clean form, written by scripts/build_schemas.py."""
