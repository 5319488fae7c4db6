"""The puzzle packs that come with hexsolve, installed as `hexsolve.shipped`."""
