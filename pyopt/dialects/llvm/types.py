"""The types of LLVM IR that have no builtin counterpart, and which builtin types it can use.

A named struct is the one type that is not interned by its parameters. There is one for each name
in a `Context`, and it gets its body after it is made, so that it can contain itself.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from pyopt.declare.terms import (
    BoolParam,
    IntegerParam,
    StringParam,
    TypeDef,
    TypeParam,
    Unsigned32,
    list_of,
)
from pyopt.ir.context import Context
from pyopt.ir.dialect import Dialect
from pyopt.ir.parametric import DialectType
from pyopt.ir.shaped import VectorType
from pyopt.ir.slots import default, optional
from pyopt.ir.terms import FunctionType, InvalidValue, Type, Writer, quote, to_bytes
from pyopt.ir.types import FloatType, i8, is_signless
from pyopt.syntax.region_parser import RegionParser

dialect = Dialect("llvm", "LLVM IR", allow_unknown_ops=True)

_PREFIX = "!llvm."
# Keys of `Context.state`: the named structs, and the names whose bodies are being parsed.
_STRUCTS = "llvm.structs"
_ENCLOSING = "llvm.enclosing-structs"
# The types that may be part of a cycle: each holds, or is, a struct that had no body at the time.
_open: set[Type] = set()

void = TypeDef(dialect, "void", "the result of a function that has none")()
token = TypeDef(dialect, "token", "a value that only its users understand")()
label = TypeDef(dialect, "label", "a block")()
metadata = TypeDef(dialect, "metadata", "a metadata argument")()
x86_amx = TypeDef(dialect, "x86_amx", "a tile register")()
ppc_fp128 = TypeDef(
    dialect, "ppc_fp128", "a pair of doubles", roles=["vector_element", "memref_element"]
)()

PointerType = TypeDef(
    dialect,
    "ptr",
    "LLVM pointer type",
    {"addressSpace": default(Unsigned32, 0)},
    format="(`<` $addressSpace^ `>`)?",
    roles=["vector_element"],
)
ptr = PointerType(0)


def is_llvm_type(type_: Type) -> bool:
    """Whether this dialect defines the type."""
    return isinstance(type_, DialectType) and type_.definition.name.startswith("llvm.")


# Inside a type of this dialect, the others that LLVM IR has go without their prefix.


def _parse_inner(parser: RegionParser) -> Any:
    start = parser.here()
    if parser.text.startswith(_PREFIX, start):
        parser.pos = start + len(_PREFIX)
    definition = dialect.types.get(parser.peek_keyword())
    if definition is not None:
        parser.keyword()
        return parser.term_body(definition)
    parser.pos = start
    if not parser.at_type():
        raise parser.fail(f"unknown LLVM type: {parser.keyword()}", start)
    return _parse_apart(parser, RegionParser.type)


def _parse_apart(parser: RegionParser, parse: Callable[[RegionParser], Type]) -> Type:
    """A type that cannot refer back to the structs around it: only arrays and structs recur."""
    state = parser.context.state
    enclosing = state.pop(_ENCLOSING, set())
    type_ = parse(parser)
    state[_ENCLOSING] = enclosing
    return type_


def _listed(items: Iterable[Any]) -> list[Any]:
    return [piece for item in items for piece in (", ", item)][1:]


def _pieces(type_: DialectType) -> list[Any]:
    """What follows the name of an array, function or struct: text and types."""
    if type_.definition is ArrayType:
        return [f"<{type_['numElements']} x ", type_["elementType"], ">"]
    if type_.definition is FuncType:
        params = [*type_["params"], "..."] if type_["varArg"] else type_["params"]
        return ["<", type_["returnType"], " (", *_listed(params), ")>"]
    opener = "<" if type_["name"] is None else f"<{quote(type_['name'])}, "
    if type_["body"] is None:
        return [opener, "opaque>"]
    return [opener, "packed (" if type_["packed"] else "(", *_listed(type_["body"]), ")>"]


def _print_nested(out: Writer, root: DialectType) -> None:
    """A struct that is met inside itself prints as its name, so open types are spelled in place."""
    # An open type may yet get a body, so its spelling must not be kept.
    out.uses_options = root in _open
    stack = [(root, iter(_pieces(root)))]
    enclosing = {root}
    while stack:
        piece = next(stack[-1][1], None)
        if piece is None:
            enclosing.discard(stack.pop()[0])
        elif isinstance(piece, str):
            out.write(piece)
        elif not is_llvm_type(piece):
            out.term(piece)
        else:
            name = piece.definition.name
            is_short = is_compatible(piece) and not is_float(piece)
            out.write(name.removeprefix("llvm.") if is_short else "!" + name)
            if piece not in _open:
                if piece.params and piece is not ptr:
                    out.body(piece)
            elif (
                piece in enclosing and piece.definition is StructType and piece["name"] is not None
            ):
                out.write(f"<{quote(piece['name'])}>")
            else:
                stack.append((piece, iter(_pieces(piece))))
                enclosing.add(piece)


def _check_members(members: Iterable[Type], noun: str) -> None:
    for member in members:
        if member in (void, label, metadata, token) or FuncType.is_instance(member):
            raise InvalidValue(f"invalid {noun} element type: '{member}'")


def _verify_aggregate(type_: DialectType) -> None:
    members = inner_types(type_)
    _check_members(members, "array" if type_.definition is ArrayType else "LLVM structure")
    if not _open.isdisjoint(members):
        _open.add(type_)


def _parse_array(parser: RegionParser) -> DialectType:
    parser.expect("<")
    count = parser.integer() % (1 << 64)
    parser.expect("x")
    element = _parse_inner(parser)
    parser.expect(">")
    return ArrayType(element, count)


ArrayType: TypeDef = TypeDef(
    dialect,
    "array",
    "LLVM array type",
    {"elementType": TypeParam, "numElements": IntegerParam},
    parse=_parse_array,
    print=_print_nested,
    verify=_verify_aggregate,
)


def _parse_function(parser: RegionParser) -> DialectType:
    parser.expect("<")
    result = _parse_inner(parser)
    parser.expect("(")
    params: list[Type] = []
    is_variadic = False
    while not is_variadic and not parser.at(")") and (not params or parser.accept(",")):
        is_variadic = parser.accept("...")
        if not is_variadic:
            params.append(_parse_inner(parser))
    parser.expect(")")
    parser.expect(">")
    return FuncType(result, tuple(params), is_variadic)


def _verify_function(type_: DialectType) -> None:
    result = type_["returnType"]
    if result in (metadata, label) or FuncType.is_instance(result):
        raise InvalidValue(f"invalid function result type: '{result}'")
    for param in type_["params"]:
        if param is void or FuncType.is_instance(param):
            raise InvalidValue(f"invalid function argument type: '{param}'")


FuncType: TypeDef = TypeDef(
    dialect,
    "func",
    "LLVM function type",
    {"returnType": TypeParam, "params": list_of(TypeParam), "varArg": default(BoolParam, False)},
    parse=_parse_function,
    print=_print_nested,
    verify=_verify_function,
)


@cache
def builtin_function_type(type_: DialectType) -> FunctionType:
    """The fixed parameters of an LLVM function type, and its result unless that is void."""
    result = type_["returnType"]
    return FunctionType.get(type_["params"], () if result is void else (result,))


def _parse_struct(parser: RegionParser) -> DialectType:
    parser.expect("<")
    name = parser.optional_string()
    if name is None:
        if parser.at("opaque"):
            raise InvalidValue("only identified structs can be opaque")
        return struct_type(*_parse_members(parser))
    struct = named_struct(parser.context, name)
    enclosing = parser.context.state.setdefault(_ENCLOSING, set())
    if parser.accept(">"):
        if name not in enclosing:
            raise InvalidValue("struct without a body only allowed in a recursive struct")
        return struct
    parser.expect(",")
    if parser.accept("opaque"):
        parser.expect(">")
        set_struct_body(struct, None)
        return struct
    if name in enclosing:
        raise InvalidValue("identifier already used for an enclosing struct")
    enclosing.add(name)
    try:
        set_struct_body(struct, *_parse_members(parser))
    finally:
        enclosing.remove(name)
    return struct


def _parse_members(parser: RegionParser) -> tuple[list[Type], bool]:
    packed = parser.accept("packed")
    members = parser.delimited("(", lambda: _parse_inner(parser))
    parser.expect(">")
    return members, packed


# `body` is None for an opaque struct, and for a named one that is not `defined` yet.
StructType: TypeDef = TypeDef(
    dialect,
    "struct",
    "LLVM structure type",
    {
        "name": optional(StringParam),
        "body": optional(list_of(TypeParam)),
        "packed": BoolParam,
        "defined": BoolParam,
    },
    parse=_parse_struct,
    print=_print_nested,
    verify=_verify_aggregate,
)


def struct_type(members: Iterable[Type], packed: bool = False) -> DialectType:
    return StructType(None, tuple(members), packed, True)


def struct_names(context: Context) -> dict[str, DialectType]:
    structs: dict[str, DialectType] = context.state.setdefault(_STRUCTS, {})
    return structs


def named_struct(context: Context, name: str) -> DialectType:
    """The context's struct of that name. A new one awaits `set_struct_body`."""
    structs = struct_names(context)
    if name not in structs:
        structs[name] = DialectType(StructType, (name, None, False, False))
        _open.add(structs[name])
    return structs[name]


def set_struct_body(
    struct: DialectType, members: Iterable[Type] | None, packed: bool = False
) -> None:
    """Define a named struct, as opaque if `members` is None. It can never be defined otherwise."""
    body = None if members is None else tuple(members)
    _check_members(body or (), "LLVM structure")
    params = (struct["name"], body, packed, True)
    if struct["defined"] and struct.params != params:
        if body is None:
            raise InvalidValue("redeclaring defined struct as opaque")
        raise InvalidValue("identified type already used with a different body")
    struct.params = params
    if _open.isdisjoint(body or ()):
        _open.discard(struct)


def _parse_target(parser: RegionParser) -> DialectType:
    parser.expect("<")
    name = parser.string()
    types: list[Type] = []
    numbers: list[int] = []
    while parser.accept(","):
        offset = parser.here()
        number = parser.optional_integer()
        if number is not None:
            if not -(1 << 31) <= number < 1 << 32:
                raise parser.fail("integer value too large", offset)
            numbers.append(number % (1 << 32))
        elif numbers or parser.at(">"):
            raise parser.fail("failed to parse parameter list for target extension type")
        else:
            types.append(_parse_apart(parser, _parse_inner))
    parser.expect(">")
    return TargetType(name, tuple(types), tuple(numbers))


def _print_target(out: Writer, type_: DialectType) -> None:
    out.write("<" + quote(type_["extTypeName"]))
    for param in type_["typeParams"]:
        out.write(", ")
        out.term(param)
    out.write("".join(f", {number}" for number in type_["intParams"]) + ">")


TargetType: TypeDef = TypeDef(
    dialect,
    "target",
    "LLVM target extension type",
    {
        "extTypeName": StringParam,
        "typeParams": default(list_of(TypeParam), ()),
        "intParams": default(list_of(IntegerParam), ()),
    },
    parse=_parse_target,
    print=_print_target,
)

_FLOATS = {ppc_fp128, *map(FloatType.get, ("bf16", "f16", "f32", "f64", "f80", "f128"))}


def is_float(type_: Type) -> bool:
    return type_ in _FLOATS


def is_vector(type_: Type) -> bool:
    if not isinstance(type_, VectorType) or type_.rank != 1:
        return False
    element = type_.element
    return is_signless(element) or is_float(element) or PointerType.is_instance(element)


def is_compatible_outer(type_: Type) -> bool:
    """Whether LLVM IR has this kind of type, whatever is inside it."""
    if isinstance(type_, VectorType):
        return type_.rank == 1
    return is_signless(type_) or is_float(type_) or is_llvm_type(type_)


def inner_types(type_: Any) -> tuple[Type, ...]:
    if isinstance(type_, VectorType):
        return (type_.element,)
    if ArrayType.is_instance(type_):
        return (type_["elementType"],)
    if StructType.is_instance(type_):
        return type_["body"] or ()
    if FuncType.is_instance(type_):
        return (type_["returnType"], *type_["params"])
    return type_["typeParams"] if TargetType.is_instance(type_) else ()


_compatible: dict[Type, bool] = {}


def is_compatible(root: Type) -> bool:
    """Whether LLVM IR has this type and all those inside it."""
    if root in _compatible:
        return _compatible[root]
    seen: set[Any] = set()
    path: list[Type] = []
    pending = [iter([root])]
    while pending:
        type_ = next(pending[-1], None)
        if type_ is None:
            pending.pop()
            del path[-1:]
        elif not _compatible.get(type_, is_compatible_outer(type_)):
            _compatible.update(dict.fromkeys(path, False))
            return False
        elif type_ not in seen and type_ not in _compatible:
            seen.add(type_)
            path.append(type_)
            pending.append(iter(inner_types(type_)))
    # A struct that has no body yet may still get one that is not compatible.
    if all(type_["defined"] for type_ in seen if StructType.is_instance(type_)):
        _compatible.update(dict.fromkeys(seen, True))
    return True


def member_type(container: Any, position: Iterable[int]) -> Type:
    """The type at a position in nested arrays and structs."""
    type_ = container
    for index in position:
        is_array = ArrayType.is_instance(type_)
        if not is_array and not StructType.is_instance(type_):
            raise InvalidValue(f"expected LLVM IR structure/array type, got: '{type_}'")
        if not 0 <= index < (type_["numElements"] if is_array else len(inner_types(type_))):
            raise InvalidValue(f"position out of bounds: {index}")
        type_ = inner_types(type_)[0 if is_array else index]
    assert isinstance(type_, Type)
    return type_


def string_type(text: str) -> DialectType:
    return ArrayType(i8, len(to_bytes(text)))
