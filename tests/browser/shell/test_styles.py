"""A browser drops what it does not understand in a style sheet, and says nothing."""

from collections import defaultdict

import tinycss2

from web.paths import STATIC

# For a variable that only Python sets
GIVEN = ("1", "1px", "1s", "1deg", "red")
SAFARI_ONLY = {"-webkit-backdrop-filter", "-webkit-hyphens", "-webkit-touch-callout"}
UNSUPPORTED = """(claims) => claims
  .filter(([, readings]) => !readings.some((reading) => CSS.supports(reading)))
  .map(([place]) => place)"""


def nodes(content):
    """Every rule, declaration and error, however deep."""
    for node in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        yield node
        if node.type in ("qualified-rule", "at-rule") and node.content:
            name = getattr(node, "lower_at_keyword", None)
            if name == "keyframes":  # Its steps are no selectors.
                for step in tinycss2.parse_rule_list(node.content, True, True):
                    yield from nodes(step.content) if step.type != "error" else [step]
            elif name not in ("font-face", "property"):  # Descriptors are no properties.
                yield from nodes(node.content)


def filled(tokens, variables, turn, within=()):
    """A value with `var()` passes any parser, so this fills in each variable's `turn`th value."""

    def text(token):
        if token.type == "() block":
            return f"({filled(token.content, variables, turn, within)})"
        if token.type != "function":
            return token.serialize()
        if token.name != "var":
            return f"{token.name}({filled(token.arguments, variables, turn, within)})"
        name, *rest = token.arguments
        if rest:  # A comma and the fallback
            return filled(rest[1:], variables, turn, within)
        if name.value in within or not (values := variables.get(name.value)):
            return GIVEN[turn]
        return filled(values[turn % len(values)], variables, turn, (*within, name.value))

    return "".join(map(text, tokens))


def faults(page, sheets):
    found = [(name, node) for name, text in sheets.items() for node in nodes(text)]
    variables, claims = defaultdict(list), []
    for _, node in found:
        if node.type == "declaration":
            variables[node.name].append(node.value)
    for name, node in found:
        place = f"{name}:{node.source_line}"
        if node.type == "error":
            claims.append((f"{place} {node.message}", []))
        elif node.type == "qualified-rule":
            for selector in selectors(node.prelude):
                claims.append((f"{place} {selector}", [f"selector({selector})"]))
        elif node.type == "declaration" and not node.name.startswith(("--", *SAFARI_ONLY)):
            values = {filled(node.value, variables, turn) for turn in range(len(GIVEN))}
            values.add(filled(node.value, {}, 0))  # Python may set any variable to a number.
            claims.append((f"{place} {node.serialize()}", [f"({node.name}: {v})" for v in values]))
    return page.evaluate(UNSUPPORTED, claims)


def selectors(prelude):
    listed = "".join("\0" if token == "," else token.serialize() for token in prelude)
    return [selector.strip() for selector in listed.split("\0") if "::-moz-" not in selector]


def test_chromium_understands_every_selector_and_declaration(tablet):
    paths = (STATIC / "css").rglob("*.css")
    sheets = {str(path.relative_to(STATIC)): path.read_text("utf-8") for path in paths}
    assert sheets
    found = faults(tablet.page, sheets)
    assert not found, "\n".join(found)


def test_the_check_finds_each_kind_of_fault(tablet):
    sound = "a, b > i { --px: 2px; top: calc(var(--px) * var(--y, 1)); left: var(--x) }"
    faulty = [
        "a { translate: -50% -calc(18 * var(--px)) }",
        "a { color: var(--px) }",
        "@media (width > 1px) { a { colour: red } }",
        "@keyframes k { to { opacity: half } }",
        "a, b:hoover { top: 0 }",
        "a { top 0 }",
    ]
    found = faults(tablet.page, dict(enumerate([sound, *faulty])))
    assert [fault[0] for fault in found] == list("123456")
