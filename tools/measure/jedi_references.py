"""The uses of some definitions, for references.mjs.

jedi's own search for references stops after 30 files, so each name that is spelled the same, or is an alias of one, is
followed to its definition instead.
"""
import functools
import json
import os
import re
import sys

import jedi

asked = json.load(sys.stdin)
root = asked["root"]
project = jedi.Project(root, added_sys_path=[os.path.join(root, "src")])
texts = {path: open(os.path.join(root, path), encoding="utf-8", errors="replace").read() for path in asked["all"]}


@functools.lru_cache(None)
def script(path):
    return jedi.Script(texts[path], path=os.path.join(root, path), project=project)


def uses(wanted):
    home, name = os.path.join(root, wanted["path"]), wanted["name"]
    for path, text in texts.items():
        if name not in text:
            continue
        spellings = "|".join([name, *re.findall(rf"\b{name} as (\w+)", text)])
        for line, code in enumerate(text.split("\n"), 1):
            for match in re.finditer(rf"\b({spellings})\b", code):
                if re.search(r"\b(def|class) $", code[: match.start()]):
                    continue
                found = script(path).goto(line, match.start() + 1, follow_imports=True)
                own = [one for one in found if str(one.module_path) == home and one.name == name]
                if any(one.type != "module" and one.parent().type == "module" for one in own):
                    yield f"{path}:{line}"


json.dump([{**wanted, "uses": list(uses(wanted))} for wanted in asked["names"]], sys.stdout)
