"""The offline pages: their markup, style and script, and the data written into them."""
