"""Settings as people type them: a wrong value costs only itself, and its line stays."""

import msgspec
import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st
from pyglet.window import key

from brickparty3d.desktop.key_names import key_name
from brickparty3d.desktop.typed_keys import ENTRY_READERS, read_key
from brickparty3d.storage.setting_values import ValueReader
from brickparty3d.storage.settings import Guest, Settings, SettingsFile

FIELDS = Settings.__struct_fields__


@pytest.fixture
def typed(tmp_path):
    def open_with(text):
        (tmp_path / "settings.toml").write_text(text, "utf-8")
        warnings = []
        return SettingsFile(tmp_path, warnings.append, entries=ENTRY_READERS), warnings

    return open_with


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ('secret = " PEEK"', {"secret": "peek"}),
        ('Format = "1"', {}),
        ('secret = "\uff50eek"', {"secret": "peek"}),
        ("secret = peek # ours", {"secret": "peek"}),
        ("secret = “Peek”", {"secret": "peek"}),
        ("Muted = True", {"muted": True}),
        ("swap-sides = yes", {"swap_sides": True}),
        ("volume = 0,5", {"volume": 0.5}),
        ("volume = 50%", {"volume": 0.5}),
        ('brix_level = "2.0"', {"brix_level": 2}),
        ("names = [Ada, Ben]", {"names": ("Ada", "Ben")}),
        ('names = ["Ada"]', {"names": ("Ada", "")}),
        ("player = 7", {"player": "7"}),
        (r'player = "C:\Users\x"', {"player": r"C:\Users\x"}),
        ('left_out = "All colours"', {"left_out": ("all-colours",)}),
        (
            '[Keys]\nCard-Left = "shift + ctrl+page up"',
            {"keys": {"card_left": "Ctrl+Shift+PageUp"}},
        ),
    ],
)
def test_a_slip_reads_as_it_was_meant_and_stays_as_typed(typed, tmp_path, line, meant):
    file, warnings = typed(line + "\n")
    assert (file.settings, warnings) == (Settings(**meant), [])
    file.change(calm=True)
    saved = (tmp_path / "settings.toml").read_text("utf-8")
    assert line in saved and typed(saved)[0].settings == Settings(**meant, calm=True)


@pytest.mark.parametrize(
    ("line", "said", "kept"),
    [
        ("volume = 50", "volume = 50 is not used. It may be a number from 0 to 1.", {}),
        ("volume = loud", "from 0 to 1", {}),
        ("timer_scale = nan", "a number from", {}),
        ("sprint_rivals = 4", "a whole number from 0 to 3", {}),
        ("muted =", "true or false", {}),
        ("muted = 2", "true or false", {}),
        ('quality = "best"', '"auto", "fast" or "fine"', {}),
        ('format = "one"', "a whole number from 1 up", {}),
        ("volumn = 0.5", 'Did you mean "volume"', {}),
        ("muted = false\nmuted = true", "later line", {"muted": True}),
        ('names = [true, "Ben"]', "names, item 1 = true", {"names": ("", "Ben")}),
        ('names = ["A", "B", "C"]', "ends at 2", {"names": ("A", "B")}),
        ('left_out = ["x", "all-colours"]', '"all-colours"', {"left_out": ("all-colours",)}),
        ('own_rule = {text = "Hop"}', "a table with text and replaces", {}),
        (
            'party_guests = [{name = "A", computer = 5}, {name = "B"}]',
            "party_guests, item 1.computer = 5",
            {"party_guests": (Guest("A"), Guest("B"))},
        ),
        ('[keys]\ndone = "Spcae"\nhint = "k"', '"Space"', {"keys": {"hint": "K"}}),
        ('[keys]\ndoen = "K"', 'Did you mean "done"', {}),
        ("[keys]\nvolume = 0.5", "Move it above", {}),
    ],
)
def test_a_wrong_value_costs_only_itself_and_its_line_stays(typed, tmp_path, line, said, kept):
    file, warnings = typed(f'player = "Zoë"\n{line}\n')
    assert file.settings == Settings(player="Zoë", **kept)
    file.change(**msgspec.structs.asdict(file.settings) | {"calm": True})
    [warning] = warnings
    saved = (tmp_path / "settings.toml").read_text("utf-8")
    assert said in warning and line in saved
    assert typed(saved)[0].settings == file.settings


def test_a_change_in_the_game_replaces_its_own_wrong_line_and_no_other(typed, tmp_path):
    file, _ = typed('Volume = loud\n[keys]\ndone = "Spcae"\nHint = "k"\npeek = "x"\n')
    file.change(volume=0.25, keys={"hint": "Z"})
    lines = set((tmp_path / "settings.toml").read_text().splitlines())
    assert lines - {"", "format = 1"} == {"Volume = 0.25", "[keys]", 'done = "Spcae"', 'Hint = "Z"'}


def test_names_that_are_spelt_alike_keep_their_own_entries(typed, tmp_path):
    file, _ = typed('[characters]\n"jo-ann" = "a"\n')
    file.change(characters={"jo-ann": "a", "jo ann": "b"})
    assert SettingsFile(tmp_path, pytest.fail).settings == file.settings


def test_many_faults_make_few_notices(typed):
    _, warnings = typed(tomlkit.dumps({name: [[[]]] for name in FIELDS}))
    assert len(warnings) == 4 and "doctor" in warnings[-1]


@pytest.mark.parametrize("name", FIELDS)
def test_every_setting_has_words_for_what_it_may_be(name):
    reader = ValueReader(Settings, {})
    reader.read({name: [[]]})
    assert "It may be" in reader.faults[0].message


_PLAIN = st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.dates()
_KEYS = st.sampled_from(["name", "computer", "text", "replaces", "done"])
_VALUES = st.recursive(_PLAIN, lambda v: st.lists(v) | st.dictionaries(_KEYS, v), max_leaves=6)


@settings(max_examples=40)
@given(st.dictionaries(st.sampled_from(FIELDS), _VALUES, max_size=6))
def test_whatever_is_typed_gives_valid_settings(table):
    read = Settings(**ValueReader(Settings, ENTRY_READERS).read(table))
    assert msgspec.convert(msgspec.to_builtins(read), Settings) == read


def test_every_key_that_the_game_stores_reads_back_the_same():
    symbols = [*range(32, 256), *range(0xFF00, 0x10000), key.user_key(47)]
    names = {key_name(s, held) for s in symbols for held in (0, key.MOD_CTRL | key.MOD_SHIFT)}
    assert [name for name in names - {None} if read_key("done", name)[1] != name] == []
