"""Joins the page's modules into one script, and its style sheets into one, as the server starts.

Each file costs a connection. Loose, a room of phones behind one address would exceed the limit.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import \{([\w\s,]+)\} from "(.+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=const |function |async function |class )", re.MULTILINE)
_SHEET = re.compile(r' *<link rel="stylesheet" href="(.+)">\n')


def joined_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the same page with two files for all its scripts and styles."""
    html = files["index.html"].decode().replace("\r\n", "\n")
    first, *others = sheets = _SHEET.findall(html)
    html = _SHEET.sub(lambda link: "" if link[1] in others else link[0], html)
    return {name: body for name, body in files.items() if not name.endswith((".js", ".css"))} | {
        "index.html": html.encode(),
        first: b"\n".join(files[name] for name in sheets),
        "main.js": joined_script(files, "main.js").encode(),
    }


def joined_script(files: Mapping[str, bytes], main: str) -> str:
    """Return a module and all that it imports, each in a function of its own.

    Modules may have only named imports of constants, functions and classes, and no circle.
    """
    imports: dict[str, dict[str, str]] = {}
    wanted: dict[str, set[str]] = defaultdict(set)
    waiting = [main]
    while waiting:
        if (name := waiting.pop()) not in imports:
            imports[name] = {}
            for names, path in _IMPORT.findall(files[name].decode()):
                other = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
                imports[name][other] = f"{imports[name].get(other, '')} {names.replace(',', ' ')}"
                wanted[other].update(imports[name][other].split())
                waiting.append(other)
    parts = ["const modules$ = {};"]
    for name in TopologicalSorter(imports).static_order():
        body = _EXPORT.sub("", _IMPORT.sub("", files[name].decode()))
        if line := re.search(r"^(import|export)\b.*", body, re.MULTILINE):
            raise ValueError(f"{name} cannot be joined to the other modules: {line[0]}")
        head = "".join(
            f'const {{{", ".join(names.split())}}} = modules$["{other}"];\n'
            for other, names in imports[name].items()
        )
        foot = f"return {{{', '.join(sorted(wanted[name]))}}};"
        parts.append(f'modules$["{name}"] = (() => {{\n{head}{body}\n{foot}\n}})();')
    return "\n".join(parts)
