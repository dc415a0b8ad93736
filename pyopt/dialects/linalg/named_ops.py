"""The named ops: structured ops whose maps and body follow from their names.

A formula such as `"mk: mk k m"` names the loops in order, and then the indices of each operand;
`-` is a scalar. The loops that the last operand does not use are reductions. In the first operand,
a letter whose capital is a loop too is a sliding window: `h` means `h * stride + H * dilation`.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from pyopt.declare.attributes import AffineMapArrayAttr, AnyIntElementsAttr
from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.attributes import MEMOIZED_MAPS, UNARY, TypeFn, TypeFnAttr
from pyopt.dialects.linalg.families import Contraction, Convolution, Fill
from pyopt.dialects.linalg.structured import (
    Maps,
    Structured,
    all_parallel,
    identity_maps,
    structured_op,
)
from pyopt.dialects.linalg.syntax import PARTS, lacks_implied_body, named_parser, print_named
from pyopt.ir.affine import AffineMap, dim
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Declared
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.slots import default, optional
from pyopt.ir.traits import Trait
from pyopt.ir.types import i64

CAST = {"cast": default(TypeFnAttr, TypeFnAttr(TypeFn["cast_signed"]), stored=False)}


def formula_reductions(formula: str) -> list[bool]:
    loops, *_, output = formula.split()
    return [loop not in output for loop in loops[:-1]]


def _windows(formula: str) -> list[str]:
    """The letters of the sliding dimensions, in the order of the strides."""
    return [letter.lower() for letter in formula.partition(":")[0] if letter.isupper()]


@cache
def formula_maps(
    formula: str,
    strides: DenseElementsAttr | None = None,
    dilations: DenseElementsAttr | None = None,
) -> ArrayAttr:
    loops, *operands = formula.split()
    plain = {letter: dim(position) for position, letter in enumerate(loops[:-1])}
    sliding = dict(plain)
    for number, letter in enumerate(_windows(formula)):
        stride, dilation = (a.scalars()[number] if a else 1 for a in (strides, dilations))
        sliding[letter] = plain[letter] * stride + plain[letter.upper()] * dilation
    return ArrayAttr.get(
        AffineMap.get(len(plain), 0, [(plain if at else sliding)[x] for x in indices.strip("-")])
        for at, indices in enumerate(operands)
    )


class _Formula(Structured):
    def __init__(self, formula: str) -> None:
        super().__init__(self._maps, lambda _: formula_reductions(formula))
        self.formula = formula
        self.verify = self._memoize

    def _maps_attr(self, op: Operation) -> ArrayAttr:
        known = op.attrs.get(MEMOIZED_MAPS)
        if isinstance(known, ArrayAttr) and AffineMapArrayAttr.test(known):
            return known
        return self.implied_maps(op)

    def implied_maps(self, op: Operation) -> ArrayAttr:
        steps = [op[name] for name in ("strides", "dilations") if name in op.definition.slots]
        return formula_maps(self.formula, *steps)

    def _maps(self, op: Operation) -> Maps:
        return tuple(map_ for map_ in self._maps_attr(op).values if isinstance(map_, AffineMap))

    def _memoize(self, op: Operation) -> None:
        """The generic form of a verified op shows its maps."""
        maps = self._maps_attr(op)
        if op.attrs.get(MEMOIZED_MAPS) is not maps:
            op.set_attr(MEMOIZED_MAPS, maps)


def _has_other_maps(op: Operation) -> bool:
    """Custom syntax leaves the maps out, so it cannot show any but those of the formula."""
    formula, given = op.interface(_Formula), op.attrs.get(MEMOIZED_MAPS)
    return formula is not None and given not in (None, formula.implied_maps(op))


def _named(
    name: str,
    summary: str,
    arity: int,
    body: scalars.Body,
    traits: Sequence[Trait],
    attributes: Declared | None = None,
) -> OpDefinition:
    return structured_op(
        name,
        summary,
        traits,
        attributes=attributes,
        parse=named_parser(arity, body),
        print=print_named,
        generic_if=lambda op: lacks_implied_body(op, arity, body) or _has_other_maps(op),
        **PARTS,
    )


def _from_formula(
    name: str,
    summary: str,
    formula: str,
    body: scalars.Body,
    *traits: Trait,
    attributes: Declared | None = None,
) -> OpDefinition:
    return _named(name, summary, formula.count(" "), body, [_Formula(formula), *traits], attributes)


def _quantized(formula: str) -> str:
    """Adds the zero points of the two inputs."""
    head, _, output = formula.rpartition(" ")
    return f"{head} - - {output}"


# Elementwise ops.

_Pointwise = Structured(identity_maps, all_parallel)

COPY = _named("copy", "copies each element, and converts it", 2, scalars.copy, [_Pointwise], CAST)
FILL = _named(
    "fill", "sets each element to a scalar", 2, lambda _, value, old: value, [_Pointwise, Fill]
)
FILL_RNG_2D = _from_formula(
    "fill_rng_2d", "fills with pseudo-random numbers", "mn: - - - mn", scalars.random_fill
)


def _declare_elementwise() -> None:
    binary = "add sub mul div div_unsigned max_signed min_signed powf".split()
    for arity, functions in enumerate((UNARY, binary, ["select"]), 2):
        for function in functions:
            name = function.removesuffix("_signed")
            body = scalars.elementwise(function)
            _named(name, f"elementwise {name}", arity, body, [_Pointwise])


# Contractions.

MATMUL_FORMULA = "mnk: mk kn mn"
BATCH_MATMUL_FORMULA = "bmnk: bmk bkn bmn"
_CONTRACTIONS = {
    "dot": ("k: k k -", "the inner product of two vectors"),
    "matvec": ("mk: mk k m", "a matrix times a vector"),
    "vecmat": ("nk: k kn n", "a vector times a matrix"),
    "batch_matvec": ("bmk: bmk bk bm", "a batch of matrices times a batch of vectors"),
    "batch_vecmat": ("bnk: bk bkn bn", "a batch of vectors times a batch of matrices"),
    "mmt4d": ("mnkxyz: mkxz nkyz mnxy", "a tiled matrix times a transposed tiled matrix"),
    "batch_mmt4d": ("bmnkxyz: bmkxz bnkyz bmnxy", "a batch of `mmt4d`"),
}


def _declare_contractions() -> None:
    for name, (formula, summary) in _CONTRACTIONS.items():
        _from_formula(name, summary, formula, scalars.multiply_add, Contraction)
    for name, formula in (("matmul", MATMUL_FORMULA), ("batch_matmul", BATCH_MATMUL_FORMULA)):
        summary, body = f"`{name}` with zero points", scalars.quantized_multiply_add
        _from_formula(f"quantized_{name}", summary, _quantized(formula), body)


# Convolutions and pooling.

# A name that ends in `[_q]` has a quantized variant too.
_CONVOLUTIONS = {
    "conv_1d": "wW: w W w",
    "conv_2d": "hwHW: hw HW hw",
    "conv_3d": "dhwDHW: dhw DHW dhw",
    "conv_1d_nwc_wcf": "nwfWc: nwc Wcf nwf",
    "conv_1d_ncw_fcw": "nfwcW: ncw fcW nfw",
    "conv_2d_nhwc_hwcf[_q]": "nhwfHWc: nhwc HWcf nhwf",
    "conv_2d_nhwc_fhwc[_q]": "nhwfHWc: nhwc fHWc nhwf",
    "conv_2d_nchw_fchw[_q]": "nfhwcHW: nchw fcHW nfhw",
    "conv_2d_ngchw_fgchw": "ngfhwcHW: ngchw fgcHW ngfhw",
    "conv_2d_ngchw_gfchw[_q]": "ngfhwcHW: ngchw gfcHW ngfhw",
    "conv_2d_nhwgc_gfhwc[_q]": "nhwgfHWc: nhwgc gfHWc nhwgf",
    "conv_3d_ndhwc_dhwcf[_q]": "ndhwfDHWc: ndhwc DHWcf ndhwf",
    "conv_3d_ncdhw_fcdhw": "nfdhwcDHW: ncdhw fcDHW nfdhw",
    "depthwise_conv_1d_nwc_wc": "nwcW: nwc Wc nwc",
    "depthwise_conv_1d_ncw_cw": "nwcW: ncw cW ncw",
    "depthwise_conv_1d_nwc_wcm": "nwcmW: nwc Wcm nwcm",
    "depthwise_conv_2d_nhwc_hwc[_q]": "nhwcHW: nhwc HWc nhwc",
    "depthwise_conv_2d_nchw_chw": "nhwcHW: nchw cHW nchw",
    "depthwise_conv_2d_nhwc_hwcm[_q]": "nhwcmHW: nhwc HWcm nhwcm",
    "depthwise_conv_3d_ndhwc_dhwc": "ndhwDHWc: ndhwc DHWc ndhwc",
    "depthwise_conv_3d_ncdhw_cdhw": "ndhwDHWc: ncdhw cDHW ncdhw",
    "depthwise_conv_3d_ndhwc_dhwcm": "ndhwmDHWc: ndhwc DHWcm ndhwcm",
}
# The ways to combine a window that each layout has.
_POOLINGS = {
    "nwc": "sum max min max_unsigned min_unsigned",
    "nhwc": "sum max min max_unsigned min_unsigned",
    "ndhwc": "sum max min",
    "ncw": "sum max",
    "nchw": "sum max",
}
_POOLING_FUNCTIONS = {"sum": "add", "max": "max_signed", "min": "min_signed"}


@cache
def _steps(count: int) -> Declared:
    fitting = AnyIntElementsAttr.where(
        "", lambda given: given.type.element is i64 and given.type.shape == (count,)
    )
    summary = f"64-bit signless int elements attribute of shape [{count}]"
    return dict.fromkeys(("strides", "dilations"), optional(fitting.described(summary)))


def _windowed(name: str, summary: str, formula: str, body: scalars.Body) -> None:
    windows = _windows(formula)
    has_channels = "c" in formula
    steps = _steps(len(windows)) if has_channels else None
    summary = f"{len(windows)}-D {summary}"
    _from_formula(name, summary, formula, body, Convolution, attributes=steps)


def _declare_windowed() -> None:
    for pattern, formula in _CONVOLUTIONS.items():
        name = pattern.removesuffix("[_q]")
        summary = "depthwise convolution" if name.startswith("depthwise") else "convolution"
        _windowed(name, summary, formula, scalars.multiply_add)
        if name != pattern:
            body = scalars.quantized_multiply_add
            _windowed(f"{name}_q", f"{summary} with zero points", _quantized(formula), body)
    for layout, kinds in _POOLINGS.items():
        window = layout.strip("nc").upper()
        for kind in kinds.split():
            body = scalars.pooling(_POOLING_FUNCTIONS.get(kind, kind))
            formula = f"{layout}{window}: {layout} {window} {layout}"
            _windowed(f"pooling_{layout}_{kind}", f"{kind} pooling", formula, body)


_declare_elementwise()
_declare_contractions()
_declare_windowed()
