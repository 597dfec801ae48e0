"""The shipped languages, an operator's own, and the writing of their messages."""

import json
import re

import pytest

from service.languages import Language
from service.languages.files import SHIPPED, faults, read_file
from service.languages.source import LABELS, PATTERNS, english_file
from service.settings import BadSetting, Settings
from tests.support.commands import invoke
from tests.support.player import ok, sign_in
from tests.support.renderings import renderings
from tests.support.rules import evaluate, needs_node

each_language = pytest.mark.parametrize("tag", sorted(SHIPPED))
# A few renderings that need a gender, a case or a plural.
WRITTEN = {
    "de": {
        "game.needs_red": "Der Herz-König braucht einen roten König; in Spalte 3 liegt die "
        "Kreuz-7 oben.",
        "game.empty_pile": "Auf dem Ablagestapel liegt keine Karte.",
    },
    "es": {"game.draw_to_reach": "Roba del mazo para llegar a la reina de picas."},
    "fr": {"game.draw_to_reach": "Piochez pour atteindre l\u2019as de carreau."},
    "ja": {"game.uncovers_card": "ハートのKが使えるようになります。"},
    "ru": {"game.cards_left": "Останется 21 карта.", "game.goal_cards": "Уберите 5 карт."},
}


@each_language
def test_a_shipped_file_has_every_key_with_its_parameters(tag):
    texts = read_file(SHIPPED[tag])
    assert [key for key in english_file() if key not in texts] == []
    assert [(key, fault) for key in texts for fault in faults(key, texts)] == []


@needs_node
@each_language
def test_every_message_is_written_in_each_gender_and_number(tag):
    written = renderings(tag)
    broken = re.compile(r"^$|[{}#]|undefined|NaN|  ")
    assert [text for texts in written.values() for text in texts if broken.search(text)] == []
    for key, text in WRITTEN[tag].items():
        assert text in written[key]


@pytest.mark.parametrize(
    ("asked", "given"),
    [("de-CH", "de"), (" JA_jp ", "ja"), ("xx", "en"), ("", "en"), ("it,fr;q=0.8,de", "fr")],
)
def test_a_language_falls_back(stranger, asked, given):
    listed = ok(stranger.get("/v2/messages", params={"language": asked}))
    assert listed["language"] == given
    assert listed["languages"] == ["de", "en", "es", "fr", "ja", "ru"]


def test_the_games_are_described_in_the_language(stranger):
    english, russian = (
        {game["id"]: game for game in ok(stranger.get(f"/v2/variants?language={tag}"))["items"]}
        for tag in ("en", "ru")
    )
    assert english["klondike"]["piles"][1]["label"] == "waste"
    assert russian["klondike"]["piles"][1]["label"] == "сброс"  # noqa: RUF001
    for name, game in russian.items():
        assert game["rulebook"] == english[name]["rulebook"]
        words = [game["name"], game["family_name"], *game["rules"]]
        words += [option[part] for option in game["options"] for part in ("title", "description")]
        words += [pile["label"] for pile in game["piles"]]
        assert not re.search("[a-z{]", "".join(words))


def test_the_english_patterns_give_the_engines_labels():
    language = Language("en", {key: each.text for key, each in PATTERNS.items()})
    assert {pile: language.label_of(pile) for pile in LABELS} == LABELS


def test_an_operator_adds_a_language_and_overrides_another(make_app, tmp_path, caplog):
    (folder := tmp_path / "languages").mkdir()
    dutch = json.loads(invoke("english").stdout) | {"game.game_won": "Gewonnen.", "game.wins": ""}
    (folder / "nl.json").write_text(json.dumps(dutch), encoding="utf-8-sig")
    (folder / "de.json").write_text('{"game.won": "Sieg!", "game.retired": "Alt."}')
    (folder / "de_ch.json").write_text('{"game.resigned": "Ufgää.", "variant.golf": "Gölfli"}')
    client = sign_in(make_app(languages=folder))

    def said(tag, *keys):
        listed = ok(client.get(f"/v2/messages?language={tag}"))
        templates = {item["key"]: item["template"] for item in listed["items"]}
        return [listed["language"], *(templates[key] for key in keys)]

    assert said("nl-BE", "klondike.game_won", "game.wins") == [
        *("nl", "Gewonnen.", "This wins the game.")
    ]
    assert said("de-CH", "game.resigned", "game.won", "game.wins") == [
        *("de-CH", "Ufgää.", "Sieg!", "Damit ist das Spiel gewonnen.")
    ]
    assert "Gölfli" in client.get("/v2/variants?language=de-CH").text
    assert "de.json: no such key: 'game.retired'" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("Dutch.json", {}, "not named for a language"),
        ("nl.json", "{", "is not JSON"),
        ("nl.json", {"items": []}, "a text for each key"),
        ("nl.json", {"game.lets_up": "{card"}, "not ICU MessageFormat"),
        ("nl.json", {"game.lets_up": "{kaart}"}, "has {kaart}, but its parameters are: card"),
        ("de.json", {"game.lets_up": "{card_abl}"}, "are: card, card_acc, card_dat"),
        ("fr.json", {"game.lets_up": "l'{card}"}, "lacks {card} (an apostrophe"),
        ("nl.json", {"game.lets_up": "{card, number}"}, "cannot take {card} as a number"),
        ("nl.json", {"game.cards_left": "{number, plural, een {1} other {#}}"}, "has a plural"),
        ("nl.json", {"rules.draws": "{number, plural, other {#}}"}, "written by the server"),
    ],
)
def test_a_bad_file_stops_the_start_and_names_its_fault(tmp_path, name, content, fault):
    (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
    with pytest.raises(BadSetting, match=f"{name}.*{re.escape(fault)}"):
        Settings.from_environment({"SOLITAIRE_LANGUAGES": str(tmp_path)})


@needs_node
def test_a_plain_translation_needs_no_library_and_has_its_languages_capitals():
    script = """
        const say = (template, more, Format) => {
          const items = [{ key: "k", template, params: [{ name: "card", kind: "card" }] }];
          const catalog = { items, terms: [{ kind: "card", value: "AS", text: "as" }], ...more };
          try {
            return rules.translate(catalog, { key: "k", params: { card: "AS" } }, Format);
          } catch (error) {
            return error.message;
          }
        };
        return [
          say("l'{card} d'abord"),
          say("l'{card} d'abord", { language: "fr" }, class {}),
          say("iki {card}", { language: "tr" }),
          say("{card, select, other {x}}"),
        ];
    """
    assert evaluate(script) == [
        *("L'as d'abord", "L'as d'abord", "İki as"),
        "MessageFormat: k needs an ICU library, such as intl-messageformat.",
    ]
