"""What the functions, globals and aliases of a module share."""

from __future__ import annotations

from pyopt.declare.attributes import SymbolRefAttr
from pyopt.declare.enums import Enum
from pyopt.dialects.llvm.attributes import LinkageAttr, keyword_attr, keyword_or_first
from pyopt.dialects.llvm.enums import Linkage, UnnamedAddr, Visibility
from pyopt.ir.attributes import IntegerAttr, unit
from pyopt.ir.operations import Operation
from pyopt.ir.slots import optional
from pyopt.ir.symbols import SymbolTables
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState

VISIBILITY = {
    "visibility_": keyword_or_first(Visibility),
    "unnamed_addr": optional(keyword_attr(UnnamedAddr)),
}
IN_COMDAT = {"comdat": optional(SymbolRefAttr)}


def optional_case(parser: RegionParser, enum: Enum) -> int:
    """The keyword that comes next, or else the case that is numbered zero."""
    keyword = parser.peek_keyword()
    return enum[parser.keyword()] if keyword and keyword in enum.cases else 0


def print_case(out: OpPrinter, enum: Enum, value: int) -> None:
    if value:
        out.write(" " + enum.keywords[value])


def linkage_of(op: Operation) -> str:
    return Linkage.keywords[op["linkage"]["value"]]


def parse_linkage(parser: RegionParser, state: OpState) -> None:
    """`private hidden thread_local unnamed_addr`, each of them optional."""
    state.attrs["linkage"] = LinkageAttr(optional_case(parser, Linkage))
    state.attrs["visibility_"] = IntegerAttr.get(optional_case(parser, Visibility))
    if "thread_local_" in state.definition.slots and parser.accept("thread_local"):
        state.attrs["thread_local_"] = unit
    state.attrs["unnamed_addr"] = IntegerAttr.get(optional_case(parser, UnnamedAddr))


def print_visibility(out: OpPrinter, op: Operation) -> None:
    print_case(out, Visibility, op["visibility_"].value)
    if "thread_local_" in op.attrs and "thread_local_" in op.definition.slots:
        out.write(" thread_local")
    print_case(out, UnnamedAddr, op["unnamed_addr"].value if op["unnamed_addr"] else 0)


def parse_dictionary(parser: RegionParser, state: OpState, keyword: bool = False) -> None:
    """The attributes in braces, none of which the syntax before them may have set."""
    for name, value in parser.optional_dictionary(keyword).items():
        if name in state.attrs:
            message = f"attribute '{name}' occurs more than once in the attribute list"
            raise parser.fail(message, state.offset)
        state.attrs[name] = value


def parse_comdat(parser: RegionParser, state: OpState) -> None:
    if parser.accept("comdat"):
        parser.expect("(")
        state.attrs["comdat"] = parser.attribute()
        parser.expect(")")


def print_comdat(out: OpPrinter, op: Operation) -> None:
    if "comdat" in op.attrs:
        out.write(f" comdat({op['comdat']})")


def verify_comdat(op: Operation, symbols: SymbolTables) -> None:
    if "comdat" in op.attrs:
        selector = symbols.lookup(op, op["comdat"])
        if selector is None or selector.name != "llvm.comdat_selector":
            raise op.plain_error("expected comdat symbol")


def is_module(op: Operation) -> bool:
    return op.definition.is_symbol_table and op.definition.is_isolated


def verify_at_module_level(op: Operation) -> None:
    if op.parent is not None and not is_module(op.parent):
        raise op.error("must appear at the module level")
