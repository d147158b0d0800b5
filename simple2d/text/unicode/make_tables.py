#!/usr/bin/env python3
"""Prints tables.c from the Unicode Character Database, which Debian's unicode-data puts in /usr/share/unicode.

Usage: make_tables.py FOLDER > tables.c
"""
import re
import sys
import textwrap
from pathlib import Path

CODE_COUNT = 0x110000
LEAF_BITS, BRANCH_BITS = 4, 5  # as in properties.h
FOLDER = Path(sys.argv[1])


def read(name):
    """Yields each code point that a file lists, with its value."""
    for line in (FOLDER / name).read_text(encoding="utf-8").splitlines():
        fields = [field.strip() for field in line.split("#")[0].split(";")]
        if len(fields) > 1:
            first, _, last = fields[0].partition("..")
            for code in range(int(first, 16), int(last or first, 16) + 1):
                yield code, fields[1]


def having(name, *values):
    return {code for code, value in read(name) if value in values}


line_classes = dict(read("LineBreak.txt"))
grapheme_classes = dict(read("auxiliary/GraphemeBreakProperty.txt"))
marks = having("extracted/DerivedGeneralCategory.txt", "Mn", "Mc")
unassigned = having("extracted/DerivedGeneralCategory.txt", "Cn")
wide = having("EastAsianWidth.txt", "F", "W", "H")
pictographs = having("emoji/emoji-data.txt", "Extended_Pictographic")
flags = {
    "EMOJI": having("emoji/emoji-data.txt", "Emoji_Presentation") | {code for code in pictographs if code > 0xFFFF},
    "INVISIBLE": having("DerivedCoreProperties.txt", "Default_Ignorable_Code_Point"),
    "LEADING_VOWEL": having("PropList.txt", "Logical_Order_Exception"),
    "WIDE_BRACKET": {code for code in wide if line_classes.get(code) in ("OP", "CP")},
    "FUTURE_EMOJI": pictographs & unassigned,
}


def properties(code):
    line = line_classes.get(code, "XX")
    if line == "SA" and code in marks:
        line = "CM"
    line = {"AI": "AL", "SG": "AL", "XX": "AL", "SA": "AL", "CJ": "NS", "NL": "BK"}.get(line, line)  # rule LB1
    grapheme = "Pictograph" if code in pictographs else grapheme_classes.get(code, "Other")
    grapheme = re.sub("(?<=[a-z])(?=[A-Z])", "_", grapheme).upper()
    return line, grapheme, tuple(name for name, codes in flags.items() if code in codes)


def share(items):
    """The distinct items, and the index of each item among them."""
    distinct = {}
    indices = [distinct.setdefault(item, len(distinct)) for item in items]
    return list(distinct), indices


def share_groups(values, bits):
    groups, indices = share(tuple(values[i : i + (1 << bits)]) for i in range(0, len(values), 1 << bits))
    return [value for group in groups for value in group], indices


def print_array(name, bits, values):
    assert max(values) < 1 << bits
    print(f"\nconst uint{bits}_t s2di_unicode_{name}[] = {{")
    print(textwrap.fill(", ".join(map(str, values)), 120, initial_indent="    ", subsequent_indent="    "))
    print("};")


kinds, kind_of_code = share(map(properties, range(CODE_COUNT)))
leaves, leaf_indices = share_groups(kind_of_code, LEAF_BITS)
branches, root = share_groups(leaf_indices, BRANCH_BITS)
version = re.search(r"[\d.]+\d", (FOLDER / "LineBreak.txt").read_text(encoding="utf-8")).group()

print(f"/* Written by make_tables.py from the Unicode Character Database {version}, which is copyright Unicode, Inc.")
print(" * and used under its licence: https://www.unicode.org/license.txt */")
print('#include "text/unicode/properties.h"\n\n// clang-format off')
print("const s2di_properties s2di_unicode_kinds[] = {")
for line, grapheme, names in kinds:
    print(f"    {{S2DI_LINE_{line}, S2DI_GRAPHEME_{grapheme}, {' | '.join('S2DI_' + name for name in names) or 0}}},")
print("};")
print_array("root", 8, root)
print_array("branches", 16, branches)
print_array("leaves", 8, leaves)
