"""The rules, as immutable values. Standard library only, and no search."""
