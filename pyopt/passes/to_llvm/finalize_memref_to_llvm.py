"""Lowers the memref dialect to LLVM, where a memref is a descriptor of its buffer.

    %x = memref.load %m[%i, %j]      %base = llvm.extractvalue %m[1]
           : memref<?x8xf32>    =>   %row = llvm.mul %i, %eight overflow<nsw, nuw>
                                     %at = llvm.add %row, %j overflow<nsw, nuw>
                                     %p = llvm.getelementptr inbounds|nuw %base[%at]
                                     %x = llvm.load %p : !llvm.ptr -> f32

A descriptor holds every size, stride and offset, even those that its type gives. `subview`,
`expand_shape` and `collapse_shape` stay: `expand-strided-metadata` must run first. So do `realloc`,
the DMA ops, atomic products, memrefs that are not strided, and new buffers with a layout.
"""

from __future__ import annotations

from pyopt.conversion import PatternSet
from pyopt.dialects.memref import ops as memref
from pyopt.ir.operations import Operation
from pyopt.passes._conversion_options import INDEX_BITWIDTH
from pyopt.passes.to_llvm import (
    _memref_access,
    _memref_atomics,
    _memref_copy,
    _memref_queries,
    _memref_storage,
    _memref_views,
)
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.pipeline.passes import PassRun, define_pass

patterns = PatternSet(
    _memref_atomics.patterns,
    _memref_copy.patterns,
    _memref_queries.patterns,
    _memref_storage.patterns,
    _memref_views.patterns,
)
patterns.on(memref.LOAD)(_memref_access.lower_load)
patterns.on(memref.STORE)(_memref_access.lower_store)
patterns.on(memref.PREFETCH)(_memref_access.lower_prefetch)


@define_pass(
    "finalize-memref-to-llvm",
    "Lower the memref dialect to LLVM",
    options=[INDEX_BITWIDTH, _memref_storage.ALIGNED_ALLOC, _memref_storage.GENERIC_FUNCTIONS],
    anchor="builtin.module",
)
def finalize_memref_to_llvm(op: Operation, run: PassRun) -> None:
    lower_to_llvm(op, run, "finalize-memref-to-llvm", patterns, use_layout=True)
