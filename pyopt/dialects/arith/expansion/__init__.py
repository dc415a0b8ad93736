"""The patterns of `arith-expand`, which write arith ops in terms of simpler ones."""
