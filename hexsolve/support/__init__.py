"""What any layer may need: errors, limits, budgets, words, chance, and work on many cores."""
