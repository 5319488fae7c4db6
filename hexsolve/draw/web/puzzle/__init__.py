"""The puzzle page. Its script and style are built from `web/src/puzzle/`."""
