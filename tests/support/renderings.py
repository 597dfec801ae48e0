"""Writes every message of a language with parameters of each gender and number, for a reader.

python -m tests.support.renderings de
"""

import json
import re
import subprocess
import sys

from service.languages import Languages
from service.languages.source import TEMPLATES, english_file, page_keys
from service.settings import Settings
from tests.support.rules import MODULE

SAMPLES = {
    "card": ["KH", "QS", "AD", "7C", "JD"],
    "rank": ["Q", "K", "7", "J", "A"],
    "pile": ["column3", "waste", "hearts", "cell2", "reserve", "spades2", "reserve4", "foundation"],
    "number": [2, 5, 21, 1],
}
# The first that matches a key and its English gives the piles that it can be said of.
PILES = {
    r"^pyramid|^tripeaks": ["pyramid5", "peak12"],
    r"go up yet|belong": ["hearts", "spades2"],
    r"cell holds": ["cell2"],
    r"empty \{|[Ee]mpt(y|ies) \{|filled": ["column3", "cell2"],
    r"^sleeping|ends in|\brun\b|face-up|turns? up|room|fills|No row|cards on it": ["column3"],
    r"^game.(wrong|empty_pile)": [*SAMPLES["pile"], "stock", "hand", "pyramid5"],
}
TARGETS = {"empty {target}": ["column5", "cell1"], "in {target}": ["column5"]}
SCRIPT = f"""
    import {{ readFileSync }} from "node:fs";
    import {{ translate }} from "{(MODULE / "index.js").as_uri()}";
    import Format from "{(MODULE.parent / "vendor/intl-messageformat.js").as_uri()}";
    const {{ catalog, messages }} = JSON.parse(readFileSync(0));
    console.log(JSON.stringify(messages.map((message) => translate(catalog, message, Format))));
"""


def values_of(key, english, name, kind):
    if name == "target":
        found = (piles for words, piles in TARGETS.items() if words in english)
        return next(found, ["hearts", "cell1", "foundation", "spades2"])
    if kind == "pile":
        found = (piles for words, piles in PILES.items() if re.search(words, f"{key} {english}"))
        return next(found, SAMPLES[kind])
    if kind == "number" and f"{key}_one" in TEMPLATES:
        return [number for number in SAMPLES[kind] if number != 1]
    if kind == "card" and key.startswith("sleeping") and name != "card":
        return [*SAMPLES[kind], "5P", "AP"]
    if f"{{{name}, number, percent}}" in english:
        return [0.4]
    return SAMPLES.get(kind, [f"‹{name}›"])  # noqa: RUF001


def messages_of(key, english):
    """Each parameter takes each of its values, and no two start on the same one."""
    values = {name: values_of(key, english.text, name, k) for name, k in english.kinds.items()}
    for turn in range(max(map(len, values.values()), default=1)):
        params = {n: each[(turn + at) % len(each)] for at, (n, each) in enumerate(values.items())}
        yield {"key": key, "params": params}


def renderings(tag, languages=None):
    """By key, as the rules module and the page's ICU library write them."""
    language = (languages or Languages()).best(tag)
    english = TEMPLATES | page_keys()
    items = [
        {
            "key": key,
            "template": language.template(key) if key in TEMPLATES else language.page[key],
            "params": [{"name": name, "kind": kind} for name, kind in each.kinds.items()],
        }
        for key, each in english.items()
        if key in TEMPLATES or key in language.page
    ]
    terms = [term._asdict() for term in language.terms]
    catalog = {"language": language.tag, "items": items, "terms": terms}
    messages = [each for item in items for each in messages_of(item["key"], english[item["key"]])]
    given = json.dumps({"catalog": catalog, "messages": messages}).encode()
    printed = subprocess.check_output(["node", "--input-type=module", "-e", SCRIPT], input=given)
    written = {}
    for message, text in zip(messages, json.loads(printed), strict=True):
        written.setdefault(message["key"], {})[text] = None
    return {key: list(texts) for key, texts in written.items()}


if __name__ == "__main__":
    languages, source = Settings.from_environment().languages, english_file()
    for key, texts in renderings(sys.argv[1], languages).items():
        if key in source:
            print(f"{key}: {source[key]}" if key in TEMPLATES else key, *texts, sep="\n    ")
    for term in languages.best(sys.argv[1]).terms:
        if term.kind not in SAMPLES or term.kind == "rank" or term.value in SAMPLES[term.kind]:
            print(f"{term.kind} {term.value}:", " | ".join([term.text, *term.forms.values()]))
