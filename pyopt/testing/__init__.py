"""Support for lit suites: the test format, FileCheck, CHECK generation and expected diagnostics."""
