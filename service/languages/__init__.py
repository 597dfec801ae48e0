"""The languages that players read: those in `shipped/`, and any that an operator adds."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from service.engine.messages import Message
from service.engine.variant import Variant
from service.games import VARIANTS
from service.languages import icu
from service.languages.files import SHIPPED, Texts, forms_of, lineage, merged
from service.languages.source import (
    FIRST_KEYS,
    KEYS,
    LABELS,
    NAMES,
    PATTERNS,
    TERMS,
    help_id,
    page_keys,
    parts_of,
)


class Term(NamedTuple):
    kind: str
    value: str
    text: str
    forms: dict[str, str]


class Language:
    """What its texts lack is in English."""

    def __init__(self, tag: str, texts: Texts) -> None:
        self.tag, self._texts = tag, texts
        self._forms = {kind: forms_of(texts, kind) for kind in ("rank", "suit", "card", "pile")}

    def template(self, key: str) -> str:
        english = KEYS[key].text
        return self._texts.get(key) or self._texts.get(FIRST_KEYS[english], english)

    @cached_property
    def page(self) -> Texts:
        return {key: self._texts[key] for key in page_keys() if key in self._texts}

    @cached_property
    def terms(self) -> list[Term]:
        return [self.term(*each) for each in TERMS]

    def term(self, kind: str, value: str) -> Term:
        """It has every form of its kind, so that no template misses one."""
        if (kind, value) in NAMES:
            return Term(kind, value, self._fill(f"{kind}.{value}", {}), {})
        pattern, parts = parts_of(kind, value)
        values = dict(parts)
        for name in PATTERNS[pattern].kinds.keys() & parts.keys() & {"rank", "suit"}:
            part = self.term(name, parts[name])
            values |= {name: part.text, **{f"{name}_{k}": v for k, v in part.forms.items()}}
        text = self._fill(pattern, values) if pattern in self._texts else TERMS[kind, value]
        forms = {
            form: icu.fill(
                icu.parse(self._texts.get(f"{pattern}.{form}", "{text}")), values | {"text": text}
            )
            for form in self._forms[kind]
        }
        return Term(kind, value, text, forms)

    def write(self, rules: Iterable[Message]) -> str:
        """A paragraph of a rulebook."""
        space = "" if lineage(self.tag)[0] in ("ja", "zh") else " "
        return space.join(self._fill(message.key, message.params) for message in rules)

    def name_of(self, variant: Variant[Any]) -> str:
        key = f"variant.{variant.id}"
        if variant.id not in VARIANTS:
            return icu.fill(icu.parse(self._texts[key]), {}) if key in self._texts else variant.name
        # An operator's game may have an id that a later release ships.
        return self._fill(key, {}) if variant.name == KEYS[key].text else variant.name

    def about_option(self, variant: Variant[Any], name: str) -> tuple[str, str]:
        """Its title and its description."""
        return self.term("option", name).text, self.term("help", help_id(variant, name)).text

    def label_of(self, pile: str) -> str:
        return self.term("pile", pile).text if "term.pile" in self._texts else LABELS[pile]

    def _fill(self, key: str, values: Mapping[str, str]) -> str:
        return icu.fill(icu.parse(self.template(key)), values)


ENGLISH = Language("en", {})


class Languages:
    """`added` are the operator's texts, by tag. A shipped file is read when it is first wanted."""

    def __init__(self, added: Mapping[str, Texts] | None = None) -> None:
        self._added = added or {}
        self.tags = sorted({"en", *SHIPPED, *self._added})
        self._read = {} if "en" in self._added else {"en": ENGLISH}

    def best(self, wanted: str) -> Language:
        """For a tag, or a list of them, as in Accept-Language or as a POSIX locale."""
        known = {tag.lower(): tag for tag in self.tags}
        asked = re.findall(r"[a-z][\w-]*", wanted.lower().replace("_", "-"))
        found = (known[tag] for each in asked for tag in reversed(lineage(each)) if tag in known)
        tag = next(found, "en")
        if tag not in self._read:
            self._read[tag] = Language(tag, merged(tag, self._added))
        return self._read[tag]
