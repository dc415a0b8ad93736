from pyopt.ir.dialect import Dialect

dialect = Dialect("test", "Ops for testing the compiler itself", allow_unknown_ops=True)
