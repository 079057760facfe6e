"""Seeded damage to text, XML, archives and bytes."""

import io
import json
import re
import zipfile

_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|\w+|.", re.DOTALL)
_ATTRIBUTE = re.compile(r'(?<==")[^"<]*(?=")|(?<=>)[^<>]+(?=<)')
_SETTING = re.compile(r"""(?<=: )("[^"\n]*"|'[^'\n]*'|[^,{}\[\]\n]+)""")
_LEAF = re.compile(r"<([\w:]+)[^<>]*/>|<([\w:]+)[^<>]*>[^<>]*</\2>")
NUMBERS = [
    "0",
    "-1",
    "1",
    "2",
    "0.5",
    "0.0000001",
    "255",
    "65536",
    "99999999",
    "2147483648",
    "1e308",
    "1e-320",
]
NUMBERS += ["1e999", "nan", "inf", "-0", "007", "9" * 25, "9" * 5000, "²", "٣", "½", ""]
ODDITIES = [*"\0\t\n\r\x0b\x1c\x7f\x85\xa0\xad\u0301\u200b\u200d\u200f\u2028\u202e\u2066\ufe0f\ufeff\uffff"]
ODDITIES += [*"İßŉאعก山한क्\"'\\%&<>{}[]()*_#|,;:.-=", "🐟", "👩‍👩‍👧", "🇩🇪", "\U0010ffff", "\r\n", "\n\n"]
_ODD_VALUES = ["[]", "{}", "~", "50%", "0%", "true"]


def text(random, seed, words=()):
    """`seed` with a few tokens cut, repeated, swapped or replaced. `words` are those of its language."""
    tokens = _TOKEN.findall(seed) or [""]
    for _ in range(random.choice([1, 1, 2, 3, 6])):
        at = random.randrange(len(tokens))
        end = at + random.choice([1, 1, 2, 5, 12])
        match random.randrange(8):
            case 0:
                tokens[at:end] = [""]
            case 1:
                tokens[at:end] *= random.choice([2, 2, 3, 40, 300])
            case 2:
                tokens[at] = random.choice(tokens)
            case 3:
                tokens.insert(at, random.choice(ODDITIES))
            case 4 | 5:
                figures = [n for n, token in enumerate(tokens) if token[:1].isdigit()]
                tokens[random.choice(figures or [at])] = random.choice(NUMBERS)
            case _:
                tokens[at : at + random.randrange(2)] = [random.choice(words or tokens)]
    return "".join(tokens)


def xml(random, seed, words=()):
    """Damage that mostly leaves the XML well formed, and so reaches the code behind the parser."""
    for _ in range(random.choice([1, 1, 2, 4])):
        values, leaves = list(_ATTRIBUTE.finditer(seed)), list(_LEAF.finditer(seed))
        kind = random.randrange(12)
        if kind == 0 or not values or not leaves:
            return text(random, seed, words)
        found = random.choice(leaves if kind < 4 else values)
        if kind < 4:
            new = random.choice(["", found[0] * 2, found[0] * 50, random.choice(leaves)[0]])
        elif kind < 8:
            new = random.choice([*NUMBERS, *words, random.choice(values)[0]])
        else:
            new = re.sub('[<&"\0-\x08\x0b-\x1f\uffff]', "", text(random, found[0], words))
        seed = seed[: found.start()] + new + seed[found.end() :]
    return seed


def settings(random, seed):
    """Damage that mostly leaves YAML readable: another value for a key."""
    for _ in range(random.choice([1, 1, 2, 3])):
        values = list(_SETTING.finditer(seed))
        found, other = random.choice(values), random.choice(values)[0]
        changed = json.dumps(text(random, found[0].strip("'\"")), ensure_ascii=False)
        new = random.choice([random.choice(NUMBERS), other, changed, changed, random.choice(_ODD_VALUES)])
        seed = seed[: found.start()] + new + seed[found.end() :]
    return text(random, seed) if random.random() < 0.2 else seed


def archive(random, seed, words=()):
    """A ZIP file with one of its XML parts damaged or missing."""
    parts = unzipped(seed)
    names = [
        name for name in parts if name.endswith((".xml", ".rels")) and not re.search("theme|Props", name)
    ]
    (name,) = random.choices(names, [8 if re.search("sheet1.xml|content|document", n) else 1 for n in names])
    if random.random() < 0.02:
        del parts[name]
    else:
        parts[name] = xml(random, parts[name].decode(), words).encode()
    return zipped(parts)


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as packed:
        for name, content in parts.items():
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return file.getvalue()


def binary(random, seed):
    data = bytearray(seed)
    for _ in range(random.choice([1, 2, 4, 16])):
        at = random.randrange(len(data))
        data[at] = random.choice([0, 1, 127, 128, 255, data[at] ^ 1 << random.randrange(8)])
    return bytes(data[: random.randrange(len(data))] if random.random() < 0.05 else data)
