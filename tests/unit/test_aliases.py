from pyopt.declare.terms import AttrDef, TypeDef
from pyopt.ir.context import Context
from pyopt.ir.dialect import Dialect
from pyopt.ir.locations import Source
from pyopt.syntax.parser import parse_source


def test_a_type_and_an_attribute_with_one_stem_keep_their_sigils():
    dialect = Dialect("net")
    TypeDef(dialect, "wire", "a wire", alias="link")
    AttrDef(dialect, "port", "a port", alias="link")
    context = Context(allow_unregistered=True)
    context.add_dialect(dialect)
    text = '"t.op"() {v = #net.port} : () -> !net.wire'
    printed = str(parse_source(context, Source("input", text)))
    assert printed.splitlines()[:2] == ["!link = !net.wire", "#link1 = #net.port"]
