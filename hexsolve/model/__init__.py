"""The rules as constraints, and the only importer of pysat."""
