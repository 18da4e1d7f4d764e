"""The page's hundred files as one script and one style sheet.

On a phone's line each request costs more than its bytes do. And a page that has all of its code
cannot be stranded by an upgrade or a cut. ESLint keeps the modules to the forms that are read here.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable

Read = Callable[[str], str]

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_CSS_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


def script(entry: str, read: Read) -> str:
    """Each module keeps a scope of its own, and they run in the order that a browser would."""
    bodies: dict[str, str] = {}
    exports: defaultdict[str, set[str]] = defaultdict(set)

    def add(path: str) -> None:
        def link(found: re.Match[str]) -> str:
            names, source = found[1] or "", _beside(path, found[2])
            if source not in bodies:
                add(source)
            exports[source].update(each.split()[0] for each in names.split(",") if each.strip())
            return f'const {{{names.replace(" as ", ": ")}}} = modules["{source}"];'

        bodies[path] = _EXPORT.sub("", _IMPORT.sub(link, read(path)))

    add(entry)
    return "const modules = {};\n" + "".join(
        f'\nmodules["{path}"] = await (async () => {{\n{body}'
        f"return {{ {', '.join(sorted(exports[path]))} }};\n}})();\n"
        for path, body in bodies.items()
    )


def styles(entry: str, read: Read) -> str:
    return _CSS_IMPORT.sub(lambda found: read(_beside(entry, found[1])), read(entry))


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
