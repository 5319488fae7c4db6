"""From a value to a file: solve what has to be shown, have it drawn, and write it."""
