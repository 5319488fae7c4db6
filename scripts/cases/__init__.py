"""Cases for the unit tests in `web/test/`, each with the answer that hexsolve gives."""
