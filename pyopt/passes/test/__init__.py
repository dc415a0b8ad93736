"""Passes that exercise the compiler itself, on the test dialect."""
