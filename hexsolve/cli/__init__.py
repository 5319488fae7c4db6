"""The commands: the only place for click, tqdm and printing."""
