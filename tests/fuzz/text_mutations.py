"""Mutations of any text, token by token. `donor` is another text of the same language."""

import re

TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|`[^`\n]*`|[%^@#!$]?[A-Za-z_][\w.$]*|[%^@#!]?\d+|->|\s+|.')
NUMBER = re.compile(r"(?<![\w%^#!@.])-?\d+(?![\d.])|(?<=x)\d+(?=x)")
SCALAR = re.compile(r"(?:(?<=[\d?\]*]x)|(?<![\w.]))(?:i\d+|b?f\d+|index|float|double)\b(?![._])")

NUMBERS = [0, 0, 1, 1, -1, 2, 3, 7, -5, 64, 2**31, 2**32 + 1, 2**63 - 1, -(2**63), 2**64 + 1]
ODD_TOKENS = [*'()[]{}<>,:=?*-+"\\^%@#!`$\0é', "->", "...", "0x", "1e999", "0x7F", '""', "\udcff"]
# Each stands for a kind of fault: too narrow, too wide, or shaped where a scalar is expected.
INTEGERS = ["i0", "i1", "i8", "i32", "i64", "i65", "i128", "index", "index", "ui32", "si8"]
FLOATS = ["f16", "bf16", "f64", "f80", "f128", "f8E4M3FN", "f8E8M0FNU", "f4E2M1FN", "tf32"]
SHAPES = ["vector<{}>", "vector<2x{}>", "vector<2x3x{}>", "vector<[2]x{}>", "tensor<2x{}>"]
SHAPES += ["tensor<?x{}>", "tensor<*x{}>", "tensor<0x{}>", "memref<2x{}>", "complex<{}>"]


def _kind(token):
    return "word" if token[0].isalpha() else "number" if token[0].isdigit() else token[0]


def edit_token(rng, text, donor):
    tokens, others = TOKEN.findall(text), TOKEN.findall(donor)
    places = [at for at, token in enumerate(tokens) if not token.isspace()]
    if not places or not others:
        return donor
    at = rng.choice(places)
    end = at + rng.choice([1, 1, 1, 2, 3, 6])
    start = rng.randrange(len(others))
    match rng.randrange(7):
        case 0 | 1:
            del tokens[at:end]
        case 2:
            tokens[at:at] = tokens[at:end]
        case 3:
            other = rng.choice(places)
            tokens[at], tokens[other] = tokens[other], tokens[at]
        case 4:
            tokens[at : at + rng.randrange(2)] = [rng.choice(ODD_TOKENS)]
        case 5:
            tokens[at : rng.choice([at, end])] = others[start : start + rng.randint(1, 8)]
        case 6:
            del tokens[at if rng.random() < 0.3 else len(tokens) :]
    return "".join(tokens)


def swap_like_token(rng, text, donor):
    """Mostly keeps the syntax: a name for a name, a word for a word."""
    tokens = TOKEN.findall(text)
    places = [at for at, token in enumerate(tokens) if len(token.strip()) > 1]
    if places:
        at = rng.choice(places)
        pool = tokens + (TOKEN.findall(donor) if rng.random() < 0.4 else [])
        tokens[at] = rng.choice([token for token in pool if _kind(token) == _kind(tokens[at])])
    return "".join(tokens)


def edit_list(rng, text, donor):
    """Drop or repeat one item of a list or one dimension of a shape."""
    items = list(
        re.finditer(r", [^,()\[\]<>{}\n]+|(?<=[<x])[\d?]+x|(?<=[\[(<])[^,()\[\]<>]+", text)
    )
    if not items:
        return text
    item = rng.choice(items)
    twice = item[0] + ("" if item[0][0] == "," or item[0][-1] == "x" else ", ") + item[0]
    return text[: item.start()] + rng.choice(["", twice]) + text[item.end() :]


def edit_line(rng, text, donor):
    lines = text.split("\n")
    line = rng.choice(donor.split("\n")) if rng.random() < 0.2 else rng.choice(lines)
    if rng.random() < 0.7:
        del lines[rng.randrange(len(lines))]
    if rng.random() < 0.6:
        lines.insert(rng.randint(0, len(lines)), line)
    return "\n".join(lines)


def _replace(rng, text, pattern, choose, everywhere):
    """Replace one match, or with the chance `everywhere`, all that are spelled as it is."""
    matches = list(pattern.finditer(text))
    if not matches:
        return text
    old = rng.choice(matches)
    new = choose(old[0])
    if rng.random() < everywhere:
        return pattern.sub(lambda found: new if found[0] == old[0] else found[0], text)
    return text[: old.start()] + new + text[old.end() :]


def change_number(rng, text, donor):
    return _replace(rng, text, NUMBER, lambda _: str(rng.choice([*NUMBERS, "?"])), 0.4)


def change_scalar_type(rng, text, donor):
    def choose(old):
        if rng.random() < 0.3:
            return rng.choice(SHAPES).format(old)
        return rng.choice(INTEGERS if (old[0] == "i") == (rng.random() < 0.9) else FLOATS)

    return _replace(rng, text, SCALAR, choose, 0.85)


MUTATIONS = [edit_token, edit_token, swap_like_token, swap_like_token, edit_list, edit_line]
MUTATIONS += [change_number, change_number, change_scalar_type, change_scalar_type]


def mutate_text(rng, text, donor):
    mutant = text
    while mutant == text or rng.random() < 0.2:
        mutant = rng.choice(MUTATIONS)(rng, mutant, donor)
    return mutant
