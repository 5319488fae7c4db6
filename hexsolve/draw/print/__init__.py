"""Scenes as pages, and pages as PDF."""
