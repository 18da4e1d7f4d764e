"""The page's hundred files as one script and one style sheet.

On a phone's line each request costs more than its bytes do. And a page that has all of its code
cannot be stranded by an upgrade or a cut. ESLint keeps the modules to the forms that are read here.
"""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable

from api.http import minified

Read = Callable[[str], str]

_LINK = re.compile(r'^(import|export) (?:\{([^}]*)\} from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_CSS_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


def script(entry: str, read: Read) -> str:
    """Join a module with all that it imports, into one module that has the same exports.

    Each keeps a scope of its own, and they run in the order that a browser would run them.
    Only the entry may use `await` at its top level. `NAME.css.js` is no file: it exports the text
    of that style sheet as `css`.
    """
    bodies: dict[str, str] = {}
    used: defaultdict[str, set[str]] = defaultdict(set)
    # A name that a module passes on gets a `$` there, as the module may import it too.
    passed_on: defaultdict[str, list[str]] = defaultdict(list)

    def add(path: str) -> None:
        def link(found: re.Match[str]) -> str:
            keyword, source = found[1], _beside(path, found[3])
            names = [each.strip() for each in (found[2] or "").split(",") if each.strip()]
            if source not in bodies:
                add(source)
            used[source].update(name.split()[0] for name in names)
            if keyword == "export":
                passed_on[path] += names
                names = [f"{name} as ${name}" for name in names]
            return f'const {{ {", ".join(names).replace(" as ", ": ")} }} = modules["{source}"];'

        bodies[path] = _LINK.sub(link, _module(path, read))

    def in_own_scope(path: str) -> str:
        fields = [f"{name}: ${name}" if name in passed_on[path] else name for name in used[path]]
        body = f"{_EXPORT.sub('', bodies[path])}return {{ {', '.join(sorted(fields))} }};"
        return f'modules["{path}"] = (() => {{\n{body}\n}})();\n'

    add(entry)
    imported = [in_own_scope(path) for path in bodies if path != entry]
    exports = [f"export {{ ${name} as {name} }};" for name in passed_on[entry]]
    return "\n".join(["const modules = {};\n", *imported, bodies[entry], *exports])


def styles(entry: str, read: Read) -> str:
    whole = _CSS_IMPORT.sub(lambda found: read(_beside(entry, found[1])), read(entry))
    return minified.styles(whole)


def _module(path: str, read: Read) -> str:
    if not path.endswith(".css.js"):
        return read(path)
    return f"export const css = {json.dumps(styles(path.removesuffix('.js'), read))};\n"


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
