"""The IR: operations, types, attributes, their definitions, and the verifier."""
