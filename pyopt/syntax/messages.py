"""The words of syntax errors in MLIR text, chosen by where in the grammar the parser stopped."""

from __future__ import annotations

import re
import unicodedata

# (rule, next symbol) or (rule, last symbol, next symbol), where "*" is any rule. The first entry
# that fits wins. An error points just past the last good token, or with "^" at the bad one.
_MESSAGES: dict[tuple[str, ...], str] = {
    ("attribute_alias", "="): "expected '=' in attribute alias definition",
    ("type_alias", "="): "expected '=' in type alias definition",
    ("results", "="): "expected '=' after SSA name",
    ("result", "INTEGER"): "expected integer number of results",
    ("_list{result}", "result"): "expected valid ssa identifier",
    ("operation", "generic_op"): "expected operation name in quotes",
    ("region", "}"): "expected operation name in quotes",
    ("generic_op", "op_name", "operands"): "expected '(' to start operand list",
    ("operands", ")"): "expected ')' to end operand list",
    ("generic_op", ":"): "expected ':' followed by operation type",
    ("_list{operand}", "operand"): "expected SSA operand",
    ("*", "successor"): "expected block name",
    ("successors", "_list{successor}"): "expected block name",
    ("properties", ">"): "expected '>' to close properties",
    ("regions", ")"): "expected ')' to end region list",
    ("*", "region"): "expected '{' to begin a region",
    ("regions", "_list{region}"): "expected '{' to begin a region",
    ("block_label", "(", ")"): "expected SSA operand",
    ("_list{block_argument}", "block_argument"): "expected SSA operand",
    ("block_label", ":"): "expected ':' after block name",
    ("block_argument", ":"): "expected ':' and type for SSA operand",
    ("file_metadata", "{-#", "#-}"): "expected identifier key in file metadata dictionary",
    ("*", "metadata_section"): "expected identifier key in file metadata dictionary",
    ("metadata_section", "{", "}"): "^expected identifier key for 'resource' entry",
    ("*", "resource_group"): "^expected identifier key for 'resource' entry",
    ("function_type", "->"): "expected '->' in function type",
    ("function_type", "non_function_type"): "expected non-function type",
    ("type_list", "(", ")"): "expected non-function type",
    ("complex_type", "<"): "expected '<' in complex type",
    ("complex_type", ">"): "expected '>' in complex type",
    ("tuple_type", "<"): "expected '<' in tuple type",
    ("tuple_type", "<", ">"): "expected non-function type",
    ("tuple_type", ">"): "expected '>' in tuple type",
    ("vector_type", "<"): "expected '<' in vector type",
    ("vector_type", ">"): "expected '>' in vector type",
    ("tensor_type", "<"): "expected '<' in tensor type",
    ("tensor_type", ">"): "expected '>' in tensor type",
    ("memref_type", "<"): "expected '<' in memref type",
    ("memref_type", ">"): "expected ',' or '>' in memref type",
    ("number", "INTEGER"): "expected constant integer or floating point value",
    ("array", "[", "]"): "expected attribute value",
    ("array", "]"): "expected ',' or ']'",
    ("dense_array", "<"): "expected '<' after 'array'",
    ("dense_array", ":"): "expected ':' after dense array type",
    ("dense_array", ">"): "expected '>' to close an array attribute",
    ("dense_array", "dense_array_element"): "expected non-function type",
    ("dense_array", "element_run"): "^expected integer literal",
    ("dictionary", "{", "}"): "expected attribute name",
    ("*", "entry"): "expected attribute name",
    ("dictionary", "}"): "expected '}' in attribute dictionary",
    ("$root_dictionary", "dictionary"): "expected '{' in attribute dictionary",
    ("*", "SYMBOL_ID"): "^expected nested symbol reference identifier",
    ("strided", "<"): "expected '<' after 'strided'",
    ("strided", "strides", "]"): "^expected a 64-bit signed integer or '?'",
    ("*", "stride"): "^expected a 64-bit signed integer or '?'",
    ("strided", "offset"): "expected 'offset' after comma",
    ("strided", ":"): "expected ':' after 'offset'",
    ("distinct", "["): "expected '[' after 'distinct'",
    ("distinct", "INTEGER"): "expected distinct ID",
    ("distinct", "]"): "expected ']' to close distinct ID",
    ("distinct", "<"): "expected '<' after distinct ID",
    ("distinct", "attribute", ">"): "expected '>' to close distinct attribute",
    ("dense", "<"): "expected '<' after 'dense'",
    ("sparse", "<"): "Expected '<' after 'sparse'",
    ("dense_resource", "<"): "expected '<' after 'dense_resource'",
    ("*", "resource_key"): "^expected identifier key for 'resource' entry",
    ("*", "elements"): "^expected element literal of primitive type",
    ("*", "scalar"): "^expected element literal of primitive type",
    ("*", "listed_elements"): "^expected element literal of primitive type",
    ("element_list", "[", "]"): "^expected element literal of primitive type",
    ("complex_element", ","): "expected ',' between complex elements",
    ("complex_element", ")"): "expected ')' after complex elements",
    ("affine_map", "<"): "expected '<' in affine map",
    ("affine_map", "->"): "expected '->' or ':'",
    ("affine_map", "("): "expected '(' in affine map range",
    ("affine_map", "_list{affine_expr}", ")"): "expected ')' in affine map range",
    ("affine_map", ">"): "expected '>' in affine map",
    ("affine_set", "<"): "expected '<' in integer set",
    ("affine_set", ":"): "expected '->' or ':'",
    ("affine_set", "("): "expected '(' in integer set constraint list",
    ("affine_set", "_list{affine_constraint}", ")"): "expected ')' in integer set constraint list",
    ("affine_set", ">"): "expected '>' in integer set",
    ("*", "affine_variables"): "expected '(' in dimensional identifier list",
    ("affine_variables", ")"): "expected ')' in dimensional identifier list",
    ("affine_variables", "]"): "expected ']' in symbol list",
    ("*", "affine_name"): "expected bare identifier",
    ("*", "COMPARISON"): (
        "^expected '== affine-expr' or '>= affine-expr' at end of affine constraint"
    ),
    ("affine_operand", "affine_expr", ")"): "expected ')'",
    ("affine_operand", "affine_operand"): "^missing operand of negation",
    ("*", "affine_term"): "^missing right operand of binary operator",
    ("*", "affine_operand"): "^missing right operand of binary operator",
    ("*", "affine_expr"): "^expected affine expression",
    ("*", "_list{affine_expr}"): "^expected affine expression",
    ("*", "affine_constraint"): "^expected affine expression",
    ("*", "_list{affine_constraint}"): "^expected affine expression",
    ("trailing_location", "("): "expected '(' in location",
    ("trailing_location", ")"): "expected ')' in location",
    ("location_attribute", "("): "expected '(' in inline location",
    ("location_attribute", ")"): "expected ')' in inline location",
    ("file_location", "STRING", ":"): "expected ')' in location",
    ("file_location", "INTEGER"): "expected integer line number in FileLineColRange",
    ("name_location", ")"): "expected ')' after child location of NameLoc",
    ("callsite_location", "("): "expected '(' in callsite location",
    ("callsite_location", "at"): "expected 'at' in callsite location",
    ("callsite_location", ")"): "expected ')' in callsite location",
    ("fused_location", ">"): "expected '>' after fused location metadata",
    ("fused_location", "["): "expected '[' in fused location",
    ("fused_location", "_list{location}", "]"): "expected ']' in fused location",
    ("*", "location"): "expected location instance",
    ("*", "_list{location}"): "expected location instance",
    ("*", "_inline_location"): "expected location instance",
    ("*", "type"): "expected non-function type",
    ("*", "non_function_type"): "expected non-function type",
    ("*", "function_type"): "expected '('",
    ("*", "attribute"): "expected attribute value",
    ("*", "attribute_of_known_type"): "expected attribute value",
}

# Where the token at fault says more than the state does: (pattern at it, next symbol, message).
_BY_TOKEN = [
    (r"[+*]", "_list{affine_expr}", "^missing left operand of binary operator"),
    (r"[+*]", "affine_expr", "^missing left operand of binary operator"),
    (r"(?<=\()\)", "affine_expr", "^no expression inside parentheses"),
]

_NAME_KINDS = {"%": "SSA name", "^": "block name", "#": "attribute name", "!": "type identifier"}


def describe_syntax_error(expected: list[tuple[str, str, str]], text: str, offset: int) -> str:
    for pattern, symbol, message in _BY_TOKEN:
        if any(item[2] == symbol for item in expected) and re.compile(pattern).match(text, offset):
            return message
    keys = {key for rule, last, next_ in expected
            for key in ((rule, last, next_), (rule, next_), ("*", next_))}  # fmt: skip
    for key, message in _MESSAGES.items():
        if key in keys:
            return message
    symbols = [symbol for _, _, symbol in expected]
    closers = [symbol for symbol in symbols if symbol in (")", "]", "}", ">", "#-}")]
    return f"expected '{(closers or symbols)[0]}'"


def describe_unprintable(character: str) -> str:
    """Text that is pasted from a page often brings a space that looks like any other."""
    name = unicodedata.name(character, "").lower()
    return f"a {name} (U+{ord(character):04X})" if name else "the input must be UTF-8 text"


def describe_bad_token(text: str, offset: int, end: int) -> tuple[str, int] | None:
    """The message and its offset, if no token at all can start at `offset`."""
    ahead = text[offset : min(offset + 3, end)]
    first = ahead[:1]
    if first == '"':
        valid = re.compile(r'"([^"\\\n\v\f]|\\["\\nt]|\\[0-9A-Fa-f]{2})*').match(text, offset, end)
        assert valid is not None
        stop = text[valid.end() : min(valid.end() + 1, end)]
        if stop == "\\":
            return "unknown escape in string literal", valid.end()
        return None if stop == '"' else ("expected '\"' in string literal", valid.end())
    if first in _NAME_KINDS and not re.match(r".[\w$.\-]", ahead, re.ASCII):
        return f"invalid {_NAME_KINDS[first]}", offset
    if first == "@" and not re.match(r'@[A-Za-z_"]', ahead):
        return "@ identifier expected to start with letter or '_'", offset + 1
    if first == "." and ahead != "...":
        return "expected three consecutive dots for an ellipsis", offset + 1
    if first and not " " <= first <= "~":
        if first.isprintable():
            return f"unexpected character '{first}' outside a string or a comment", offset
        return f"unexpected character: {describe_unprintable(first)}", offset
    return ("unexpected character", offset) if first and first in "$&';\\`~" else None
