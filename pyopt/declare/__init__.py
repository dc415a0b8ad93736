"""The vocabulary that dialects are declared in: constraints, traits and interfaces."""
