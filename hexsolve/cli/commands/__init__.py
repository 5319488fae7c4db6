"""One module a command. None imports another."""
