"""Fails unless the rules crates' breaks since a release are exactly those in the table of CHANGELOG.md.

Usage: python3 .ci/breaks.py COMMIT CRATE...
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

KINDS = "associated|constant|enum|feature|field|function|macro|method|mod|static|struct|trait|type|union|variant"


def listed():
    """The paths in the first column, under the first heading of that name."""
    section = Path("CHANGELOG.md").read_text().split("\n### Breaks in the rules crates\n")[1].split("\n#")[0]
    cells = re.findall(r"^\|([^|]*)\|", section, re.M)
    return {path for cell in cells for path in re.findall(r"`(.+?)`", cell)}


def item(finding):
    """The item that a line from cargo-semver-checks is about, without its crate and modules."""
    finding = re.sub(rf"^(({KINDS}) )+", "", finding)
    finding = re.sub(r"^(\w+) (?:of|in) (?:struct|trait|variant) ([\w:]+)", r"\2::\1", finding)
    names = re.findall(r"\w+", finding.split()[0])
    while len(names) > 1 and names[0].islower():
        names.pop(0)
    return "::".join(names)


def linted(release, crate):
    # The version number need not have moved, so say that additions are allowed and nothing else is.
    words = f"cargo semver-checks --color never --baseline-rev {release} --release-type minor --all-features -p {crate}"
    run = subprocess.run(words.split(), stdout=subprocess.PIPE, text=True)
    failures = re.findall(r"^--- failure .*?^Failed in:\n((?:  [^\n]*\n)+)", run.stdout, re.M | re.S)
    if run.returncode != (100 if failures else 0):
        sys.exit(f"{run.stdout}\nrelease: cargo-semver-checks ended with {run.returncode}")
    return {item(line.strip()): line.strip() for lines in failures for line in lines.splitlines()}


def plain(value):
    """A type from rustdoc, without what depends on where it is written."""
    if isinstance(value, list):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        return {key: each.split("::")[-1] if key == "path" else plain(each) for key, each in value.items() if key != "id"}
    return value


def types(folder, crate):
    """The type of each public field, constant and function, which cargo-semver-checks does not compare.

    A name has a list of types, as two modules may each have a function of that name.
    """
    target = Path("target/interface").resolve()
    output = target / "doc" / f"{crate.replace('-', '_')}.json"
    output.unlink(missing_ok=True)
    words = f"cargo rustdoc --quiet --locked --all-features -p {crate} --lib -Zunstable-options --output-format json"
    env = os.environ | {"RUSTC_BOOTSTRAP": "1", "CARGO_TARGET_DIR": str(target)}
    subprocess.run(words.split(), cwd=folder, env=env, check=True)
    index, found = json.loads(output.read_text())["index"], defaultdict(list)

    def visit(id, owner):
        if not (entry := index.get(str(id))):
            return
        (kind, inner), path = *entry["inner"].items(), owner + [entry["name"]]
        if kind in ("struct", "variant"):
            for shape in inner["kind"].values() if isinstance(inner["kind"], dict) else []:
                for field in shape["fields"] if isinstance(shape, dict) else shape:
                    visit(field, path)
        if kind in ("struct", "enum"):
            for member in inner.get("variants", []) + inner["impls"]:
                visit(member, path)
        elif kind == "impl" and not inner["trait"]:
            for member in inner["items"]:
                visit(member, owner)
        elif kind == "function":
            found["::".join(path)].append(plain([[type for _, type in inner["sig"]["inputs"]], inner["sig"]["output"]]))
        elif kind in ("struct_field", "constant", "assoc_const"):
            found["::".join(path)].append(plain(inner.get("type", inner)))

    for entry in index.values():
        for member in entry["inner"].get("module", {}).get("items", []):
            visit(index[str(member)]["inner"].get("use", {}).get("id", member), [])
    return found


def main(release, *crates):
    breaks = {}
    with tempfile.TemporaryDirectory() as released:
        subprocess.run(["tar", "-xC", released], input=subprocess.check_output(["git", "archive", release]), check=True)
        for crate in crates:
            old, new = types(released, crate), types(".", crate)
            changed = (path for path in old.keys() & new.keys() if any(type not in new[path] for type in old[path]))
            found = dict.fromkeys(changed, "its type has changed")
            for path, how in (found | linted(release, crate)).items():
                breaks[f"{crate.replace('-', '_')}::{path}"] = how
    faults = [f"CHANGELOG.md lacks `{path}`: {breaks[path]}" for path in sorted(breaks.keys() - listed())]
    faults += [f"CHANGELOG.md lists `{path}`, which is no break" for path in sorted(listed() - breaks.keys())]
    if faults:
        sys.exit("\n".join(f"release: {fault}" for fault in faults))
    print(f"release: {len(breaks)} breaks since {release}, all in CHANGELOG.md")


if __name__ == "__main__":
    main(*sys.argv[1:])
