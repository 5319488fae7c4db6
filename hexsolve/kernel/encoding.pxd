# setup.py writes this from encoding.py, so that each accessor is stated once.
include "encoding.pxi"
