"""A stored class's JSON schema, and a golden value with every field off its default."""

from zlib import crc32

from pydantic import TypeAdapter

# Values that a schema alone cannot give, by the end of their path.
BY_HAND = {
    "marks/players": [2**63 - 1, -1],
    "marks/points": "0 0:2000 1:0;4;8 1:1000000000000;",
    "settings/rules": {"blinds": "25/50", "clock": 45, "private": True},
}


def schema_of(kind):
    """Only what decides the JSON: no docstrings, class names or defaults."""
    return _plain(_inlined(kind))


def example_of(kind, name):
    """Each value depends on its own path alone, so a new field changes no other."""
    return _example(_inlined(kind), name)


def _inlined(kind):
    schema = TypeAdapter(kind).json_schema()
    definitions = schema.pop("$defs", {})

    def inline(part):
        if isinstance(part, list):
            return [inline(each) for each in part]
        if not isinstance(part, dict):
            return part
        named = definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else {}
        merged = {key: value for key, value in named.items() if key != "title"} | part
        return {key: inline(value) for key, value in merged.items() if key != "$ref"}

    return inline(schema)


def _plain(schema):
    plain = {}
    for key, part in sorted(schema.items()):
        if key == "properties":
            plain[key] = {name: _plain(part[name]) for name in sorted(part)}
            plain |= {"required": sorted(part), "additionalProperties": False}
        elif key == "prefixItems":
            # A named tuple is stored by position, so only its names show that two have swapped.
            plain[key] = [
                _plain(item) | ({"title": item["title"]} if "title" in item else {})
                for item in part
            ]
            plain["minItems"] = len(part)
        elif key == "anyOf":
            plain[key] = sorted(map(_plain, part), key=str)
        elif key == "enum":
            plain[key] = sorted(part)
        elif key in ("items", "additionalProperties") and isinstance(part, dict):
            plain[key] = _plain(part)
        elif key not in ("title", "description", "default", "required", "minItems"):
            plain[key] = part
    return plain


def _example(schema, path):
    for ending, value in BY_HAND.items():
        if f"/{path}".endswith(f"/{ending}"):
            return value
    number, default = 100_000 + crc32(path.encode()) % 900_000, schema.get("default")
    match schema:
        case {"anyOf": choices}:
            choice = next(each for each in choices if each.get("type") != "null")
            return _example(choice | {"default": default}, path)
        case {"const": value}:
            return value
        case {"enum": values}:
            return max((value for value in values if value != default), default=default)
        case {"properties": fields}:
            return {key: _example(field, f"{path}/{key}") for key, field in fields.items()}
        case {"additionalProperties": dict(values)}:
            return {str(number): _example(values, f"{path}/0")}
        case {"prefixItems": items}:
            return [_example(item, f"{path}/{at}") for at, item in enumerate(items)]
        case {"items": item}:
            return [_example(item, f"{path}/0")]
        case {"type": "boolean"}:
            return not default
        case {"type": "integer"}:
            return number
        case {"type": "number"}:
            return number + 0.5
        case {"type": "string"}:
            return f"é{number}"
    raise ValueError(f"Give {path} a value in BY_HAND.")
