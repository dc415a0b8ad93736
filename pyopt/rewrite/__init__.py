"""Rewriting: the rewriter, folding, patterns and their driver."""
