"""The ops of the scf dialect."""

from __future__ import annotations

from pyopt.declare.attributes import DenseI64ArrayAttr, UnitAttr, array_of
from pyopt.declare.edges import verify_yields
from pyopt.declare.traits import (
    AnyRegion,
    AtMostOneBlock,
    AutomaticAllocationScope,
    NoRegionArguments,
    OneBlock,
    Pure,
    RecursivelyPure,
    ReturnLike,
    SpeculatableIf,
    all_types_match,
    has_parent,
)
from pyopt.declare.types import I1, AnyRankedTensor, AnySignlessIntegerOrIndex, AnyType, Index
from pyopt.dialects.scf import checks, syntax
from pyopt.ir.attributes import OpaqueAttr
from pyopt.ir.blocks import Region
from pyopt.ir.constants import constant_integer
from pyopt.ir.constraint import Constraint
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import has_role
from pyopt.ir.slots import optional, variadic
from pyopt.ir.traits import (
    GraphRegions,
    ImplicitTerminator,
    NoTerminator,
    RecursiveMemoryEffects,
    SingleBlock,
    Terminator,
)
from pyopt.syntax.formats import Directive

dialect = Dialect("scf", "Structured loops and conditionals")
dialect.add_directives(
    Directive("Arrow", syntax.parse_arrow, syntax.print_arrow),
    Directive("Cases", syntax.parse_cases, syntax.print_cases),
)

_RESULTS = {"results": variadic(AnyType)}

YIELD = dialect.op(
    "yield",
    "hand values to the op around it",
    operands={"results": variadic(AnyType)},
    traits=[
        Pure,
        ReturnLike,
        has_parent("scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"),
    ],
    format="attr-dict ($results^ `:` type($results))?",
)

EXECUTE_REGION = dialect.op(
    "execute_region",
    "run a region of any number of blocks once",
    results=_RESULTS,
    attributes={"no_inline": UnitAttr},
    regions={"region": AnyRegion},
    traits=[RecursiveMemoryEffects],
    format="`` custom<Arrow>(type($results)) (`no_inline` $no_inline^)? $region attr-dict",
    verify=checks.verify_execute_region,
    verify_regions=checks.verify_execute_region_exits,
)

IF = dialect.op(
    "if",
    "run one of two regions",
    operands={"condition": I1},
    results=_RESULTS,
    regions={"thenRegion": OneBlock, "elseRegion": AtMostOneBlock},
    traits=[ImplicitTerminator(YIELD), RecursivelyPure, NoRegionArguments],
    parse=syntax.parse_if,
    print=syntax.print_if,
    verify=checks.verify_if,
    verify_regions=verify_yields,
)

INDEX_SWITCH = dialect.op(
    "index_switch",
    "run the region that an index selects",
    operands={"arg": Index},
    results=_RESULTS,
    attributes={"cases": DenseI64ArrayAttr},
    regions={"defaultRegion": OneBlock, "caseRegions": variadic(OneBlock)},
    traits=[RecursiveMemoryEffects, ImplicitTerminator(YIELD)],
    format=r"""$arg attr-dict (`->` type($results)^)? custom<Cases>($cases, $caseRegions)
        `\n` `` `default` $defaultRegion""",
    verify=checks.verify_index_switch,
)


def selected_region(switch: Operation, selector: int) -> Region:
    labels = switch.sizes("cases")
    return switch.regions[labels.index(selector) + 1 if selector in labels else 0]


FOR = dialect.op(
    "for",
    "a counted loop that carries values",
    operands={
        "lowerBound": AnySignlessIntegerOrIndex,
        "upperBound": AnySignlessIntegerOrIndex,
        "step": AnySignlessIntegerOrIndex,
        "initArgs": variadic(AnyType),
    },
    results=_RESULTS,
    attributes={"unsignedCmp": UnitAttr},
    regions={"region": OneBlock},
    traits=[
        AutomaticAllocationScope,
        all_types_match("lowerBound", "upperBound", "step"),
        ImplicitTerminator(YIELD),
        RecursivelyPure,
        # Any other step could carry the counter past the end of its type, for ever.
        SpeculatableIf(lambda op: constant_integer(op["step"]) == 1),
    ],
    parse=syntax.parse_for,
    print=syntax.print_for,
    verify_signature=checks.verify_for_signature,
    verify_regions=checks.verify_for,
)

CONDITION = dialect.op(
    "condition",
    "go on with a while loop, or leave it",
    operands={"condition": I1, "args": variadic(AnyType)},
    traits=[has_parent("scf.while"), Pure, Terminator],
    format="`(` $condition `)` attr-dict ($args^ `:` type($args))?",
)

WHILE = dialect.op(
    "while",
    "a loop with a region before its test and one after",
    operands={"inits": variadic(AnyType)},
    results=_RESULTS,
    regions={"before": OneBlock, "after": OneBlock},
    traits=[RecursiveMemoryEffects, SingleBlock],
    parse=syntax.parse_while,
    print=syntax.print_while,
    verify=checks.verify_while_terminators,
    verify_regions=checks.verify_while,
)

REDUCE_RETURN = dialect.op(
    "reduce.return",
    "the combination of a reduction's two arguments",
    operands={"result": AnyType},
    traits=[has_parent("scf.reduce"), Pure, Terminator],
    format="$result attr-dict `:` type($result)",
    verify=checks.verify_reduce_return,
)

REDUCE = dialect.op(
    "reduce",
    "end an iteration of a parallel loop, with a value for each reduction",
    operands={"operands": variadic(AnyType)},
    regions={"reductions": variadic(OneBlock)},
    traits=[Terminator, has_parent("scf.parallel"), RecursiveMemoryEffects],
    format="(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict",
    # The dictionary would be read as a region.
    generic_if=lambda op: op.attrs and not op.regions,
    verify_signature=checks.verify_reduce_count,
    verify_regions=checks.verify_reduce,
)

PARALLEL = dialect.op(
    "parallel",
    "a nest of loops whose iterations run in any order",
    operands={
        "lowerBound": variadic(Index),
        "upperBound": variadic(Index),
        "step": variadic(Index),
        "initVals": variadic(AnyType),
    },
    results=_RESULTS,
    regions={"region": OneBlock},
    traits=[AutomaticAllocationScope, RecursiveMemoryEffects, ImplicitTerminator(REDUCE)],
    parse=syntax.parse_parallel,
    print=syntax.print_parallel,
    verify=checks.verify_parallel,
)

IN_PARALLEL = dialect.op(
    "forall.in_parallel",
    "end an iteration of a forall, with its updates of the shared tensors",
    regions={"region": OneBlock},
    traits=[Pure, Terminator, has_parent("scf.forall"), GraphRegions, NoTerminator, SingleBlock],
    format="$region attr-dict",
    verify=checks.verify_combiners,
    verify_regions=checks.verify_combiner_targets,
)

# An unregistered attribute is taken on trust: the dialects of devices are not built in.
_Processor = Constraint(
    "device mapping",
    lambda given: isinstance(given, OpaqueAttr) or has_role(given, "device_mapping"),
)

FORALL = dialect.op(
    "forall",
    "threads that each fill a part of some shared tensors",
    operands={
        **{f"dynamic{name}": variadic(Index) for name in syntax.FORALL_BOUNDS},
        "outputs": variadic(AnyRankedTensor),
    },
    results=_RESULTS,
    attributes={
        **{f"static{name}": DenseI64ArrayAttr for name in syntax.FORALL_BOUNDS},
        "mapping": optional(array_of(_Processor, "Device Mapping array attribute")),
    },
    regions={"region": OneBlock},
    traits=[AutomaticAllocationScope, RecursiveMemoryEffects, ImplicitTerminator(IN_PARALLEL)],
    parse=syntax.parse_forall,
    print=syntax.print_forall,
    verify=checks.verify_forall,
)
