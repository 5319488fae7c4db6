"""What a position still holds."""
