"""Scripts and style sheets without their comments and spacing, which are a quarter of their size.

It reads only what Prettier has formatted. A test checks that every token of the page survives.
"""

import re

_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_INNER_TEMPLATE = r"`(?:\\.|[^`\\])*`"
_OBJECT = rf"\{{(?:{_INNER_TEMPLATE}|[^{{}}`])*\}}"
_PLACEHOLDER = rf"""\$\{{(?:{_INNER_TEMPLATE}|{_STRING}|{_OBJECT}|[^{{}}`"'])*\}}"""
_TEMPLATE = rf"`(?:\\.|{_PLACEHOLDER}|[^`\\])*`"
# A division has an operand and a space before it.
_REGEX = r"/(?:(?<![\w)\]] /)|(?<=return /))(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\[\n])+/"
_COMMENT = r"/\*[\s\S]*?\*/"

_SCRIPT_PARTS = re.compile(rf"//.*|{_COMMENT}|({_STRING}|{_TEMPLATE}|{_REGEX})")
_SCRIPT_SPACE = re.compile(r" (?:(?![\w$+-])|(?<![\w$] )(?=[\w$])|(?<![+-] )(?=[+-]))")
_STYLE_PARTS = re.compile(rf"{_COMMENT}|({_STRING})")
_STYLE_SPACE = re.compile(r"(?<=[{};:,]) | (?=[{}])")


def script(text: str) -> str:
    return _squeezed(text, _SCRIPT_PARTS, _SCRIPT_SPACE)


def styles(text: str) -> str:
    return _squeezed(text, _STYLE_PARTS, _STYLE_SPACE)


def _squeezed(text: str, parts: re.Pattern[str], needless_space: re.Pattern[str]) -> str:
    """`parts` finds the comments, and as its group the literals, which stay as they are."""
    literals: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if found[1] is None:
            return " "
        literals.append(found[1])
        return "\0"

    code = needless_space.sub("", " ".join(parts.sub(set_aside, text).split()))
    return "".join(a + b for a, b in zip(code.split("\0"), [*literals, ""], strict=True))
