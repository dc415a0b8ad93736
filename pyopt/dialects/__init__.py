"""The built-in dialects, a package each. A `Context` loads one when its name first occurs."""
