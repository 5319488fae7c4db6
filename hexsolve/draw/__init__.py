"""One scene, many outputs."""
