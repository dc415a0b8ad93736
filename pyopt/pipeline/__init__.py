"""Passes as records, pipeline text, and the pass manager."""
