"""The text notation and spreadsheets."""
