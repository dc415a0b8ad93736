from hypothesis import settings

from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.syntax.parser import parse_source

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The first parse raises Python's recursion limit, which hypothesis objects to inside a test.
parse_source(Context(), Source("empty", ""))
