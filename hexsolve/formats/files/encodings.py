from hexsolve.formats.files.sources import shown_name

mended = shown_name
