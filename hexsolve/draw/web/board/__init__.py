"""The board on which games are played, recorded, analysed and reviewed."""
