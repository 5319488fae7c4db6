"""The search behind complete puzzles."""
