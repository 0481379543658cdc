"""Gathers the licences of all that is built into some packages: licences.py FOLDER PACKAGE,... TARGET..."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import TypedDict

ROOT = Path(__file__).resolve().parent.parent
LICENCE_NAME = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# These ask for no notice beside a compiled program.
NEED_NO_TEXT = {"BSL-1.0", "CC0-1.0"}


class Crate(TypedDict):
    """What we use of a package in `cargo metadata`."""

    name: str
    version: str
    authors: list[str]
    license: str | None
    repository: str | None
    source: str | None
    manifest_path: str


def main(folder: Path, roots: list[str], targets: list[str]) -> None:
    crates = linked_crates(roots, targets)
    (folder / "fonts").mkdir(parents=True, exist_ok=True)
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        shutil.copyfile(ROOT / name, folder / f"{name}.txt")
    add_fonts(folder / "fonts", crates)
    sysroot = Path(run("rustc", "--print", "sysroot").strip())
    shutil.copyfile(sysroot / "share/doc/rust/COPYRIGHT-library.html", folder / "rust-standard-library.html")
    (folder / "libraries.txt").write_text(libraries(crates), encoding="utf-8")


def run(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(roots: list[str], targets: list[str]) -> list[Crate]:
    """`cargo tree` knows which crates are linked in, and `cargo metadata` where their sources are."""
    tree = "cargo tree --locked --edges normal,no-proc-macro --prefix none --color never"
    lines = run(*tree.split(), *(f"--package={root}" for root in roots), *(f"--target={target}" for target in targets))
    linked = set(re.findall(r"^(\S+) v(\S+)", lines, re.MULTILINE))
    packages: list[Crate] = json.loads(run("cargo", "metadata", "--locked", "--format-version=1"))["packages"]
    # Our own crates have no `source`.
    return [crate for crate in packages if crate["source"] and (crate["name"], crate["version"]) in linked]


def source(crate: Crate) -> Path:
    return Path(crate["manifest_path"]).parent


def add_fonts(folder: Path, crates: list[Crate]) -> None:
    ofl = (ROOT / "assets/fonts/OFL.txt").read_bytes()
    (folder / "Nunito-and-Noto-OFL.txt").write_bytes(ofl)
    for crate in crates:
        if crate["name"] == "epaint_default_fonts":
            for file in (source(crate) / "fonts").glob("*.txt"):
                shutil.copyfile(file, folder / f"egui-{file.name}")
        if crate["name"] == "sctk-adwaita":
            # The font of the title bar under Wayland has its notice only inside itself.
            font = (source(crate) / "src/title/Cantarell-Regular.ttf").read_bytes()
            notice = re.search(rb"Copyright \(c\).*?(?=This Font Software)", font, re.DOTALL)
            if not notice:
                sys.exit("The font in sctk-adwaita no longer has its copyright notice where it was.")
            (folder / "Cantarell-OFL.txt").write_bytes(notice[0] + ofl[ofl.index(b"This Font Software") :])


def texts(crate: Crate) -> list[str]:
    """Looks in every folder, since code and data that a crate has borrowed keep their own licences."""
    found = []
    for file in sorted(source(crate).rglob("*")):
        path = file.relative_to(source(crate))
        is_built_in = path.parts[0] not in {"tests", "examples", "benches"}
        if is_built_in and LICENCE_NAME.search(str(path)) and file.suffix != ".rs" and file.is_file():
            found.append(file.read_text(encoding="utf-8", errors="replace").strip("\n"))
    has_own = any(LICENCE_NAME.search(entry.name) for entry in source(crate).iterdir())
    return found if has_own else found + standard_texts(crate)


def standard_texts(crate: Crate) -> list[str]:
    """Some crates are published with only the name of their licence."""
    licence = crate["license"] or ""
    if crate["name"] == "epaint_default_fonts":
        licence = licence.split(" AND ")[0].strip("()")  # The other terms are its fonts': see `add_fonts`.
    choices = set(re.split(r" OR | ?/ ?", licence))
    if "Apache-2.0" in choices:
        return [(ROOT / "LICENSE-APACHE").read_text(encoding="utf-8").strip("\n")]
    if "MIT" in choices:
        ours = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8").strip("\n")
        return [ours.replace("The Ludo developers", f"The authors of {crate['name']}")]
    if choices & NEED_NO_TEXT:
        return []
    sys.exit(f"{crate['name']} {crate['version']} comes without the text of its licence ({licence or 'unnamed'}).")


def libraries(crates: list[Crate]) -> str:
    """Lists the crates, and then each text once, under the names of all that share it."""
    parts = ["Ludo is built with these Rust libraries, unchanged. The texts of their licences follow the list."]
    users = defaultdict(list)
    for crate in crates:
        name = f"{crate['name']} {crate['version']}"
        facts = {"Licence": crate["license"], "Authors": ", ".join(crate["authors"]), "Source": crate["repository"]}
        parts.append("\n".join([name] + [f"    {label}: {fact}" for label, fact in facts.items() if fact]))
        for text in dict.fromkeys(texts(crate)):
            users[text].append(name)
    for text, names in users.items():
        parts += ["\n".join(["=" * 80, *names, "=" * 80]), text]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2].split(","), sys.argv[3:])
