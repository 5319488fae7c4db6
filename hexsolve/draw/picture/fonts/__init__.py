"""DejaVu Sans Condensed, unchanged, under the terms in LICENSE.txt."""
