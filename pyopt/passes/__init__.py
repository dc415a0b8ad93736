"""The built-in passes.

The pass `some-name` is defined by the module `some_name`, here or in a subpackage. A module whose
name starts with an underscore holds what passes share.
"""
