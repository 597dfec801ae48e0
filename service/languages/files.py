"""Reads and checks the file of a language: a flat JSON object of ICU templates."""

import json
import logging
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from service.engine.errors import quote
from service.engine.messages import Template
from service.languages import icu
from service.languages.source import KEYS, PATTERNS, TEMPLATES, page_keys

Texts = dict[str, str]

SHIPPED = {file.stem: file for file in Path(__file__).with_name("shipped").glob("*.json")}
_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?")
_SELECTOR = re.compile(r"zero|one|two|few|many|other|=[0-9]+")
_PLURALS = ("plural", "selectordinal")


class BadTranslation(Exception):
    pass


def read_file(file: Path) -> Texts:
    """Translation tools leave what is not translated empty."""
    try:
        texts = json.loads(file.read_bytes())
    except ValueError as fault:
        raise BadTranslation(f"{file.name} is not JSON ({fault})") from None
    if not isinstance(texts, dict) or not all(isinstance(text, str) for text in texts.values()):
        raise BadTranslation(f"{file.name} must give a text for each key, with no nesting")
    return {key: text for key, text in texts.items() if text}


def lineage(tag: str) -> list[str]:
    """`de` and `de-CH`, for `de-CH`."""
    parts = tag.split("-")
    return ["-".join(parts[: count + 1]) for count in range(len(parts))]


def merged(tag: str, added: Mapping[str, Texts]) -> Texts:
    """A region's texts lie over its language's, and the operator's over those that are shipped."""
    texts: Texts = {}
    for each in lineage(tag):
        texts |= (read_file(SHIPPED[each]) if each in SHIPPED else {}) | added.get(each, {})
    return texts


def read_folder(folder: Path) -> dict[str, Texts]:
    """An operator's files, by tag. Raises BadTranslation or OSError."""
    added = {}
    for file in sorted(folder.iterdir()):
        if file.suffix.lower() != ".json" or file.name.startswith("."):
            continue
        if not (named := _TAG.fullmatch(file.stem.lower().replace("_", "-"))):
            raise BadTranslation(f"{file.name} is not named for a language, as pt-BR.json is")
        language, script, region = named.groups("")
        added[language + script.title() + region.upper()] = read_file(file)
    for tag, own in added.items():
        texts = merged(tag, added)
        for key in own:
            if not _english(key):  # A release may retire a key, which must not stop the start.
                logging.getLogger(__name__).warning("%s.json: no such key: %s", tag, quote(key))
            elif fault := next(faults(key, texts), None):
                raise BadTranslation(f"in {tag}.json, {quote(key)} {fault}")
    return added


def forms_of(texts: Texts, kind: str) -> list[str]:
    """The cases and the like that a language gives its terms of a kind."""
    starts = (f"term.{kind}.", *(["term.pillow."] if kind == "card" else []))
    return sorted({key.rpartition(".")[2] for key in texts if key.startswith(starts)})


def _english(key: str) -> Template | None:
    stem, _, last = key.rpartition(".")
    if stem in PATTERNS and re.fullmatch("[a-z]+", last):
        return Template("", PATTERNS[stem].kinds | {"text": "text"})
    if stem == "variant":  # It may be the operator's own.
        return Template("", {})
    return KEYS.get(key) or page_keys().get(key)


def faults(key: str, texts: Texts) -> Iterator[str]:
    """What is wrong with one of a language's texts."""
    if not (english := _english(key)):
        yield "is no key"
        return
    try:
        arguments = list(icu.arguments(icu.parse(texts[key])))
    except SyntaxError as fault:
        yield f"is not ICU MessageFormat ({fault})"
        return
    kinds = dict(english.kinds)
    for name, kind in english.kinds.items():
        kinds |= {f"{name}_{form}": kind for form in forms_of(texts, kind)}
    is_for_clients = key in page_keys() or (key in TEMPLATES and not key.startswith("rules."))
    for argument in arguments:
        name, style = argument["name"], argument.get("type", "select")
        if name not in kinds:
            yield f"has {{{name}}}, but its parameters are: {', '.join(kinds) or 'none'}"
        elif style == "select":
            continue
        elif not is_for_clients:
            yield f"is written by the server, which takes select but not {style}"
        elif style not in ("number", *_PLURALS) or kinds[name] not in ("number", "text"):
            yield f"cannot take {{{name}}} as a {style}"
        elif not all(map(_SELECTOR.fullmatch, argument.get("options", ()))):
            yield "has a plural that is not zero, one, two, few, many, other or =N"
    used = {argument["name"].partition("_")[0] for argument in arguments}
    if not key.startswith("term.") and (lacking := english.kinds.keys() - used):
        hint = " (an apostrophe before a brace must be doubled)" if "'{" in texts[key] else ""
        yield f"lacks {{{min(lacking)}}}{hint}"
