"""Reads and writes the settings that last between runs, in settings.toml."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from tomlkit.exceptions import TOMLKitError

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.cards.deck import DeckFault
from brickparty3d.cards.deck_text import plain_text
from brickparty3d.protocol.brix import LEVELS
from brickparty3d.protocol.rule_cards import BOX_RULES, OwnRule, Rule
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import FEWEST_SEATS, MOST_SEATS, TIMER_SCALES, Strength
from brickparty3d.protocol.sprint import MOST_SPRINTERS, SprintPace
from brickparty3d.storage.file_errors import patiently
from brickparty3d.storage.folder import CannotSave, set_aside, write_atomically
from brickparty3d.storage.setting_values import EntryReader, Fault, ValueReader, spelling, unused
from brickparty3d.storage.settings_text import SettingsText
from brickparty3d.text.catalogue import tr, trn

FILE_NAME = "settings.toml"
FORMAT = 1
MAX_BYTES = 100_000
_MOST_NOTICES = 3

TimerScale = Annotated[float, msgspec.Meta(ge=min(TIMER_SCALES), le=max(TIMER_SCALES))]


class Guest(msgspec.Struct, frozen=True):
    """Describes a seat at the party's table."""

    name: str = ""
    computer: bool = False


GuestList = Annotated[
    tuple[Guest, ...], msgspec.Meta(min_length=FEWEST_SEATS, max_length=MOST_SEATS)
]
Volume = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Settings(msgspec.Struct, frozen=True):
    """Holds every setting and its default.

    TOML has no None, so such a key is left out of the file.
    """

    warmed_up: bool = False
    tutored: bool = False
    travels_as_pair: bool = False  # If set, the Journey is played by the two `names`.
    describes: bool = False  # If set, a card in Practice is described and not built.
    describing_taught: bool = False
    secret: Secrecy | None = None
    swap_sides: bool = False
    names: tuple[str, str] = ("", "")
    player: str = ""  # This is the name of whoever plays alone.
    strength: Strength = Strength.MATCHED
    long_game: bool = False
    alone: bool = False  # If set, the two-player game is played with a computer for a partner.
    played_together: bool = False  # If set, the title starts the two-player game at once.
    # These are keyed by a person's name in lower case.
    characters: dict[str, str] = msgspec.field(default_factory=dict)
    # These two name rewards of the Journey. Any other name is the usual look.
    mat: str = ""
    finish: str = ""
    rival_team: str = ""
    deck: str = "mixed"
    step_by_step: bool = True  # If set, games bring in the solids of "mixed" game by game.
    rule_order: Literal["gentle-at-first", "gentle", "shuffled"] = "gentle-at-first"
    seams: bool = True
    on_screen: bool = False  # If set, the game enforces the rule cards' twists.
    any_bricks: bool = False
    by_the_book: bool = False  # If set, there is no false alarm.
    free_peeks: bool = False
    party_guests: GuestList = (Guest(),) * 4
    party_leader: Annotated[int, msgspec.Meta(ge=0)] = 0
    own_rule: OwnRule | None = None
    own_rule_dealt: bool = False
    voice: bool = True  # If set, a computer architect speaks aloud.
    sprint_quick: bool = True
    quick_pace: SprintPace = SprintPace.MINE
    sprint_pace: SprintPace = SprintPace.RELAXED  # This is the pace for ten cards.
    sprint_rivals: Annotated[int, msgspec.Meta(ge=0, lt=MOST_SPRINTERS)] = 0
    sprint_friends: bool = False  # If set, this takes precedence over `sprint_rivals`.
    sprint_names: tuple[str, ...] = ()
    sprint_seams: bool = False
    brix_names: tuple[str, str] = ("", "")  # An empty one follows the other games.
    brix_variant: Variant = Variant.SYMBOLS
    # Level 0 means playing against a friend.
    brix_level: Annotated[int, msgspec.Meta(ge=0, le=max(LEVELS))] = 1
    brix_starter: Annotated[int, msgspec.Meta(ge=0, le=1)] = 0
    brix_coach: bool = False
    brix_browser: bool = False  # The friend plays in a browser.
    timer_scale: TimerScale = 1.0
    left_out: tuple[Rule, ...] = ()
    language: str = ""  # This is a code such as "es". Without one, the system's language is used.
    muted: bool = False
    volume: Volume = 1.0  # This scales the next two.
    music_volume: Volume = 0.75
    effects_volume: Volume = 1.0
    text_scale: Annotated[float, msgspec.Meta(ge=1, le=1.3)] = 1.0
    calm: bool = False  # If set, motion is reduced.
    quality: Literal["auto", "fine", "fast"] = "auto"
    # These two are keyed by the control's name.
    keys: dict[str, str] = msgspec.field(default_factory=dict)
    buttons: dict[str, str] = msgspec.field(default_factory=dict)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in BOX_RULES if rule not in self.left_out)


class DamagedSettings(Exception):
    """The file cannot be read as TOML. The message is the cause."""


class NewerSettings(Exception):
    """A later version of the game wrote the file. The message is a whole sentence."""


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)] = FORMAT


class Reading(NamedTuple):
    """Says what a settings file holds, and what in it is not used."""

    settings: Settings
    text: SettingsText
    faults: list[Fault]


def read_settings(path: Path, entries: Mapping[str, EntryReader] | None = None) -> Reading:
    """Read the settings, changing nothing. No file means the defaults.

    `entries` reads the entries of the tables whose meaning only a higher layer knows.
    """
    text = _parsed(path)
    header, reader = ValueReader(_Header, {}), ValueReader(Settings, entries or {})
    if (written_in := header.read(text.values).get("format", FORMAT)) > FORMAT:
        raise NewerSettings(
            tr(
                "{path} is in format {found}, and this version reads up to format {known}. "
                "It is left as it is and no settings are saved. Update the game to use it.",
                path=path,
                found=written_in,
                known=FORMAT,
            )
        )
    values = reader.read(text.values)
    if "deck" in values:  # A version that knew no steps dealt the whole of that deck.
        values.setdefault("step_by_step", False)
    if values.get("sprint_pace") == SprintPace.JUNIOR:  # A child keeps the seams.
        values.setdefault("quick_pace", SprintPace.JUNIOR)
    twice = [
        unused(key, key, lost, tr("A later line sets it too.")) for key, lost in text.overruled
    ]
    return Reading(Settings(**values), text, [*header.faults, *reader.faults, *twice])


def _parsed(path: Path) -> SettingsText:
    try:
        with patiently(lambda: path.open("rb")) as file:
            content = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        content = b""
    if len(content) > MAX_BYTES:
        raise DamagedSettings(tr("it is over {most} kB", most=MAX_BYTES // 1000))
    try:
        return SettingsText(plain_text(content))
    except DeckFault:
        raise DamagedSettings(tr("it is not plain text")) from None
    except (TOMLKitError, ValueError, RecursionError) as error:
        raise DamagedSettings(str(error)) from error


class SettingsFile:
    """Keeps the settings of a data folder. Trouble with the file is a warning, and play goes on."""

    def __init__(
        self,
        folder: Path,
        warn: Callable[[str], None],
        cannot_save: CannotSave | None = None,
        entries: Mapping[str, EntryReader] | None = None,
    ) -> None:
        self._path = folder / FILE_NAME
        self._warn, self._entries = warn, entries
        self._cannot_save = cannot_save or CannotSave(folder, warn)
        self._warned_of_newer = False
        self._unsaved: set[str] = set()
        self.settings = Settings()
        try:
            self.settings, _, faults = self._read()
        except (NewerSettings, OSError) as error:
            self._warn_of_not_saving(error)
        else:
            self._warn_of_faults(faults)

    def change(self, **fields: Any) -> None:
        """Change some settings now, and save them if the folder allows."""
        changed = msgspec.structs.replace(self.settings, **fields)
        # A wrong value raises here, because once saved it would look like damage at the next start.
        self.settings = msgspec.convert(msgspec.to_builtins(changed), Settings)
        self._unsaved.update(fields, ["step_by_step"] if "deck" in fields else [])
        self.flush()

    def flush(self) -> None:
        """Save what has not been saved, such as a change that met a file in use."""
        try:
            if self._unsaved:
                self._save()
        except (NewerSettings, OSError, UnicodeEncodeError) as error:
            self._warn_of_not_saving(error)

    def _save(self) -> None:
        # Read afresh and write only our changes, to keep those of an editor or another copy.
        stored, text, faults = self._read()
        as_read = str(text)
        if "format" not in map(spelling, text.values):
            text.set("format", FORMAT)
        before, faulty = msgspec.to_builtins(stored), {fault.setting for fault in faults}
        for name, value in msgspec.to_builtins(self.settings).items():
            # A wrong line is left for its writer to mend, unless the setting has really changed.
            if name in self._unsaved and (name not in faulty or value != before[name]):
                text.set(name, value, before[name])
        if str(text) != as_read:  # Writing waits for the disk, which a press should not.
            write_atomically(self._path, str(text).encode())
        self._unsaved.clear()

    def _read(self) -> Reading:
        try:
            return read_settings(self._path, self._entries)
        except DamagedSettings as damage:
            try:
                aside = set_aside(self._path)
            except FileNotFoundError:
                pass  # Another copy of the game has just set it aside, and warned of it.
            else:
                self._warn(
                    tr(
                        "{path} is damaged ({cause}). It is kept as {backup}, "
                        "and the game goes on without it.",
                        path=self._path,
                        cause=damage,
                        backup=aside.name,
                    )
                )
            # What this run has chosen so far is no longer on disk.
            self._unsaved.update(
                name
                for name, value in msgspec.structs.asdict(self.settings).items()
                if value != getattr(Settings(), name)
            )
            return Reading(Settings(), SettingsText(), [])

    def _warn_of_faults(self, faults: list[Fault]) -> None:
        for fault in faults[:_MOST_NOTICES]:
            self._warn(tr("{source}: {cause}", source=self._path, cause=fault.message))
        if more := len(faults[_MOST_NOTICES:]):
            self._warn(
                trn(
                    "{n} more value is not used. `brickparty3d doctor` lists them all.",
                    "{n} more values are not used. `brickparty3d doctor` lists them all.",
                    more,
                )
            )

    def _warn_of_not_saving(self, error: Exception) -> None:
        if not isinstance(error, NewerSettings):
            self._cannot_save(error)
        elif not self._warned_of_newer:
            self._warned_of_newer = True
            self._warn(str(error))
