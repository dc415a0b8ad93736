"""Literals, which become attributes only once their type is known."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.attributes import StringAttr, scalar_attr, to_signed
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.elements import (
    DenseAttr,
    DenseElementsAttr,
    DenseResourceAttr,
    DenseStringsAttr,
    Resource,
    SparseElementsAttr,
    pack_scalars,
    scalar_type,
)
from pyopt.ir.limits import MAX_LITERAL_DIGITS
from pyopt.ir.shaped import ShapedType, TensorType
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.types import (
    SIGNED,
    ComplexType,
    FloatType,
    IntegerType,
    bit_width,
    f64,
    i64,
    index,
    is_unsigned,
    none,
)
from pyopt.syntax.scanner import Scanner, integer_of, unquote


def _has_sign(type_: Type) -> bool:
    return type_ is index or (isinstance(type_, IntegerType) and type_.signedness == SIGNED)


class Literal:
    def resolve(self, scanner: Scanner, type_: Type | None) -> Attribute:
        raise NotImplementedError


class Scalar(Literal):
    """One number, boolean or string. `offset` is that of its text, which has no sign."""

    def __init__(self, text: str, negative: bool, offset: int) -> None:
        self.text = text
        self.negative = negative
        self.offset = offset

    def resolve(self, scanner: Scanner, type_: Type | None) -> Attribute:
        if self.text[0] == '"':
            return StringAttr.get(unquote(self.text), type_ or none)
        is_float = "." in self.text
        type_ = type_ or (f64 if is_float else i64)
        if isinstance(type_, FloatType):
            return scalar_attr(self.float_bits(scanner, type_), type_)
        if is_float:
            raise scanner.error("floating point value not valid for specified type")
        if not isinstance(type_, IntegerType) and type_ is not index:
            raise self.error(scanner, "integer literal not valid for specified type")
        if self.negative and is_unsigned(type_):
            message = "negative integer literal not valid for unsigned integer type"
            raise self.error(scanner, message)
        return scalar_attr(self.integer(scanner, type_, "attribute"), type_)

    def error(self, scanner: Scanner, message: str) -> DiagnosticError:
        return scanner.error(message, self.offset)

    def integer(self, scanner: Scanner, type_: Type, noun: str) -> int:
        width = bit_width(type_)
        magnitude = integer_of(self.text)
        value = -magnitude if self.negative else magnitude
        fits = magnitude.bit_length() <= width
        if self.negative:
            fits = fits and to_signed(value, width) < 0
        elif _has_sign(type_):
            fits = fits and to_signed(value, width) >= 0
        if not fits:
            raise self.error(scanner, f"integer constant out of range for {noun}")
        return value

    def float_bits(self, scanner: Scanner, type_: FloatType) -> int:
        if not self.text[0].isdigit():
            raise self.error(scanner, "expected floating point literal")
        if len(self.text) > MAX_LITERAL_DIGITS:
            raise self.error(scanner, f"float literal is longer than {MAX_LITERAL_DIGITS} digits")
        if "." in self.text:
            return type_.format.from_decimal("-" + self.text if self.negative else self.text)
        if "x" not in self.text:
            raise self.error(
                scanner, "unexpected decimal integer literal for a floating point value"
            ).note("add a trailing dot to make the literal a float")
        if self.negative:
            raise self.error(scanner, "hexadecimal float literal should not have a leading minus")
        bits = int(self.text, 16)
        if bits.bit_length() > type_.width:
            raise self.error(scanner, "hexadecimal float constant out of range for type")
        return bits

    def element(self, scanner: Scanner, type_: Type) -> int:
        """The integer value or float bits of this literal as an element of a list."""
        if isinstance(type_, FloatType):
            return self.float_bits(scanner, type_)
        if self.text[0] == '"':
            raise self.error(scanner, "expected integer elements, but parsed a string")
        if self.negative and is_unsigned(type_):
            message = "expected unsigned integer elements, but parsed negative value"
            raise self.error(scanner, message)
        if "." in self.text:
            raise self.error(scanner, "expected integer elements, but parsed floating-point")
        if self.text[0].isdigit():
            return self.integer(scanner, type_, "type")
        if bit_width(type_) != 1:
            raise self.error(scanner, "expected i1 type for 'true' or 'false' values")
        return int(self.text == "true")


class Run:
    """One token of an elements literal: a string, or booleans or numbers with commas between."""

    def __init__(self, text: str, offset: int) -> None:
        self.text = text
        self.offset = offset
        self.count = 1 if text[0] == '"' else text.count(",") + 1

    def scalars(self) -> list[Scalar]:
        if self.text[0] == '"':
            return [Scalar(self.text, False, self.offset)]
        found: list[Scalar] = []
        end = self.offset
        for part in self.text.split(","):
            end += len(part)
            unsigned = part.lstrip("- \t\r\n")
            negative = "-" in part[: len(part) - len(unsigned)]
            found.append(Scalar(unsigned.rstrip(), negative, end - len(unsigned)))
            end += 1
        return found

    def is_plain_decimals(self) -> bool:
        text = self.text
        if text[0] == '"' or text.count(".") != self.count:
            return False
        return "- " not in text and "-\t" not in text

    def plain_integers(self, type_: Type) -> list[int] | None:
        """The values, if all are decimals that fit. Other runs are read, and blamed, one by one."""
        if isinstance(type_, FloatType) or self.count < 2 or "-0" in self.text:
            return None
        parts = self.text.split(",")
        try:
            values = list(map(int, parts)) if max(map(len, parts)) < MAX_LITERAL_DIGITS else []
        except ValueError:
            return None
        end = 1 << bit_width(type_)
        least = 0 if is_unsigned(type_) else -(end >> 1)
        end >>= _has_sign(type_)
        return values if values and least <= min(values) and max(values) < end else None

    def pack(self, scanner: Scanner, type_: Type) -> bytes:
        if isinstance(type_, FloatType) and type_.width <= 64 and self.is_plain_decimals():
            return type_.format.pack_decimals(self.text.split(","))
        values = self.plain_integers(type_)
        if values is None:
            values = [scalar.element(scanner, type_) for scalar in self.scalars()]
        return pack_scalars(values, type_)


class Elements:
    """`count` sibling items of one shape, with all their tokens in order."""

    def __init__(self, runs: list[Run], shape: tuple[int, ...], count: int) -> None:
        self.runs = runs
        self.shape = shape
        self.count = count

    def dense(self, scanner: Scanner, type_: ShapedType) -> DenseAttr:
        element, runs = type_.element, self.runs
        numeric = isinstance(element, (IntegerType, FloatType, ComplexType)) or element is index
        if numeric and not self.shape and len(runs) == 1 and runs[0].text[0] == '"':
            return DenseElementsAttr.from_hex_form(type_, _hex_data(scanner, runs[0]))
        if self.shape and self.shape != type_.shape:
            raise InvalidValue(
                f"inferred shape of elements literal ({list(self.shape)}) "
                f"does not match type ({list(type_.shape)})"
            )
        if not runs and type_.element_count:
            raise InvalidValue(f"parsed zero elements, but type ('{type_}') expected at least 1")
        if not numeric:
            scalars = [scalar for run in runs for scalar in run.scalars()]
            for scalar in scalars:
                if scalar.text[0] != '"':
                    raise InvalidValue(f"expected string token, got {scalar.text}")
            return DenseStringsAttr.get(type_, [unquote(scalar.text) for scalar in scalars])
        parsed = sum([run.count for run in runs])
        wanted = type_.element_count if self.shape else 1
        wanted *= 2 if isinstance(element, ComplexType) else 1
        if runs and parsed != wanted:
            raise InvalidValue(
                f"parsed {parsed} elements, but type ('{type_}') expected {wanted} elements"
            )
        data = b"".join([run.pack(scanner, scalar_type(element)) for run in runs])
        return DenseElementsAttr.from_bytes(type_, data)


def decode_hex(token: str) -> bytes | None:
    """The bytes of a `"0x..."` token."""
    if not token.startswith('"0x'):
        return None
    try:
        data = bytes.fromhex(token[3:-1])
    except ValueError:
        return None
    return data if 2 * len(data) + 4 == len(token) else None


def _hex_data(scanner: Scanner, run: Run) -> bytes:
    data = decode_hex(run.text)
    if data is None:
        raise scanner.error("expected string containing hex digits starting with `0x`", run.offset)
    return data


def _static_type(scanner: Scanner, type_: Type | None) -> ShapedType:
    if type_ is None:
        raise scanner.wrong_token("expected ':'")
    if not isinstance(type_, ShapedType):
        raise InvalidValue("elements literal must be a shaped type")
    if not type_.is_static:
        raise InvalidValue("elements literal type must have static shape")
    return type_


class DenseLiteral(Literal):
    def __init__(self, elements: Elements | None) -> None:
        self.elements = elements or Elements([], (), 0)

    def resolve(self, scanner: Scanner, type_: Type | None) -> Attribute:
        return self.elements.dense(scanner, _static_type(scanner, type_))


class SparseLiteral(Literal):
    def __init__(self, indices: Elements | None, values: Elements | None) -> None:
        self.indices = indices or Elements([], (), 0)
        self.values = values or Elements([], (), 0)

    def resolve(self, scanner: Scanner, type_: Type | None) -> Attribute:
        shaped = _static_type(scanner, type_)
        index_shape = self.indices.shape or (self.indices.count, shaped.rank)
        indices = self.indices.dense(scanner, TensorType.get(index_shape, i64))
        assert isinstance(indices, DenseElementsAttr)
        value_type = TensorType.get(self.values.shape or index_shape[:1], shaped.element)
        return SparseElementsAttr.get(shaped, indices, self.values.dense(scanner, value_type))


class ResourceLiteral(Literal):
    def __init__(self, resource: Resource, end: int) -> None:
        self.resource = resource
        self.end = end

    def resolve(self, scanner: Scanner, type_: Type | None) -> Attribute:
        if type_ is None:
            raise scanner.wrong_token("expected ':'")
        if not isinstance(type_, ShapedType):
            raise scanner.error("`dense_resource` expected a shaped type", self.end)
        return DenseResourceAttr.get(type_, self.resource)
