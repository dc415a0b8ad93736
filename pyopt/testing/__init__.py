"""Support for lit suites."""
