"""The lowerings to the llvm dialect, a module for each source dialect.

The module of the dialect `d` is `convert_d_to_llvm` or `finalize_d_to_llvm`. Its `patterns` is
where `convert-to-llvm` finds them.
"""
