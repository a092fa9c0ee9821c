import json
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from brickparty3d.cli import doctor
from brickparty3d.referee.replay import replay
from brickparty3d.storage import database, schema
from brickparty3d.storage.database import FILE_NAME
from brickparty3d.storage.progress import Attempt, Best
from tests.support.saved import CARD, SAMPLES, listed, open_library, other_copy, save, start_of

FORMAT = len(schema.MIGRATIONS)


@pytest.fixture
def path(tmp_path):
    """A database with game 1 in it."""
    library = open_library(tmp_path)
    save(library, 1)
    library.close()
    return tmp_path / FILE_NAME


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def doctors_line(folder, monkeypatch):
    monkeypatch.setattr(doctor, "_graphics", lambda: iter(()))
    output = CliRunner().invoke(doctor.doctor, ["--data-dir", str(folder)]).stdout
    return next(line for line in output.splitlines() if line.startswith("Database"))


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_the_sample_of_each_format_opens_and_can_be_added_to(tmp_path, number):
    shutil.copy(SAMPLES / f"games-{number}.sqlite3", tmp_path / FILE_NAME)
    assert execute(tmp_path / FILE_NAME, "PRAGMA user_version") == [(number,)]
    library = open_library(tmp_path)
    left, finished = library.games.latest(["duo"], 9)
    assert (left.finished, left.clock, finished.outcome) == (False, 40, "Shared 34 : 34")
    assert replay(library.games.load(finished.id)[1]).result().totals == (34, 34, 34, 34)
    assert library.best(("Ada", "Бен"), "duo 4 hard").points == 34
    assert [mark.solved for mark in library.marks(("Ada", "Бен")).values()] == [True] * 4
    save(library, 1)
    library.close()
    assert (len(listed(open_library(tmp_path))), library.warnings) == (3, [])


def test_a_migration_that_fails_leaves_the_old_format_whole(path, monkeypatch):
    step = ("CREATE TABLE more (x NOT NULL)", "INSERT INTO more VALUES (NULL)")
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
        open_library(path.parent).close()
    assert execute(path, "SELECT * FROM sqlite_master WHERE name = 'more'") == []
    assert listed(open_library(path.parent)) == [1]


DAMAGE = {
    "not a database": lambda content: b"Dear diary" * 200,
    "cut short": lambda content: content[:5000],
    "overwritten inside": lambda content: content[:4096] + Random(1).randbytes(len(content) - 4096),
    "with a column renamed": lambda content: content.replace(b"outcome TEXT", b"outcomb TEXT"),
}


@pytest.mark.parametrize("how", DAMAGE)
@pytest.mark.parametrize("first", [listed, lambda library: save(library, 2)], ids=["read", "write"])
def test_a_damaged_database_is_set_aside_with_one_warning(path, how, first):
    path.write_bytes(damaged := DAMAGE[how](path.read_bytes()))
    library = open_library(path.parent)
    first(library)
    save(library, 2)
    library.close()
    [warning] = library.warnings
    assert f"{FILE_NAME}.damaged-1" in warning
    assert Path(f"{path}.damaged-1").read_bytes() == damaged
    assert listed(open_library(path.parent)) == [2]


def test_a_game_outlives_the_deletion_of_its_database(path):
    library = open_library(path.parent)
    save(library, 2, 5)
    library.close()
    shutil.rmtree(path.parent)
    save(library, 2, 9)
    library.close()
    assert open_library(path.parent).games.load(2)[1] == start_of(9)


def test_a_newer_database_is_refused_by_name_and_left_untouched(path):
    execute(path, f"PRAGMA user_version = {FORMAT + 1}")
    before = path.read_bytes()
    library = open_library(path.parent)
    save(library, 2)
    library.add_attempt("Ada", Attempt(CARD, "sprint", 9, True))
    library.close()
    [warning] = library.warnings
    assert str(path) in warning and f"format {FORMAT + 1}" in warning
    assert listed(library) == [2]
    assert (path.read_bytes(), list(path.parent.glob(f"{FILE_NAME}*"))) == (before, [path])


def test_writing_stops_when_a_newer_copy_takes_the_database_over(path):
    library = open_library(path.parent)
    execute(path, f"PRAGMA user_version = {FORMAT + 1}")
    save(library, 2)
    library.close()
    assert (len(library.warnings), execute(path, "SELECT id FROM games")) == (1, [(1,)])


@pytest.mark.linux
def test_a_full_disk_warns_once_and_nothing_is_lost_when_there_is_room_again(path):
    code = """
        import json, resource
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        for actions in range(20):
            save(library, 2, actions)
            library.close()
        while_full = listed(library)
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        save(library, 3)
        library.close()
        print(json.dumps([library.warnings, while_full]))
    """
    [warning], while_full = json.loads(other_copy(path.parent, code).communicate()[0])
    assert "--data-dir" in warning and while_full == [2, 1]
    library = open_library(path.parent)
    assert (listed(library), library.games.load(2)[1]) == ([3, 2, 1], start_of(19))


@pytest.mark.linux
def test_a_read_only_folder_warns_once_and_its_games_can_still_be_read(path):
    code = """
        import json, os
        if os.geteuid() == 0:
            os.seteuid(65534)  # root may write anywhere
        library = open_library(folder)
        for actions in range(5):
            save(library, 2, actions)
            library.close()
        print(json.dumps([library.warnings, listed(library)]))
    """
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copy(path, scratch))
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        warnings, games = json.loads(other_copy(scratch, code).communicate()[0])
        assert (len(warnings), games, copy.read_bytes()) == (1, [2, 1], path.read_bytes())


def test_nothing_that_a_screen_asks_waits_for_the_disk(path, monkeypatch):
    stuck, free, write = threading.Event(), threading.Event(), database.Database.write

    def slow_write(self, jobs):
        stuck.set()
        assert free.wait(60)
        write(self, jobs)

    monkeypatch.setattr(database.Database, "write", slow_write)
    library = open_library(path.parent)
    save(library, 2, 1)
    assert stuck.wait(60)
    save(library, 2, 30)
    library.add_attempt("Ada", Attempt(CARD, "sprint", 9, True))
    library.games.leave()
    assert (listed(library), library.games.load(2)[1]) == ([2, 1], start_of(30))
    assert listed(open_library(path.parent)) == [1]
    free.set()
    library.close()
    assert open_library(path.parent).games.load(2)[1] == start_of(30)


def test_copies_that_start_together_keep_all_of_each_others_games(tmp_path):
    code = """
        from brickparty3d.storage.progress import Attempt
        print(flush=True)
        first = int(input())
        for number in range(first, first + 10):
            for actions in range(0, 31, 5):
                save(library, number, actions)
            library.add_attempt("Ada", Attempt(CARD, str(first), 100 - number, True))
            library.close()
        print(library.warnings)
    """
    copies = [other_copy(tmp_path, code) for _ in range(3)]
    for copy in copies:
        copy.stdout.readline()
    for index, copy in enumerate(copies):
        print(10 * index, file=copy.stdin, flush=True)
    assert [copy.communicate()[0] for copy in copies] == ["[]\n"] * 3
    library = open_library(tmp_path)
    assert [library.games.load(number)[1] for number in range(30)] == [start_of(30)] * 30
    assert library.marks("Ada")[CARD.cubes].best_seconds == {"0": 91, "10": 81, "20": 71}


def test_a_lesser_best_from_another_copy_does_not_replace_a_greater(tmp_path):
    one, other = open_library(tmp_path), open_library(tmp_path)
    assert other.best("Ada", "x") is None
    for library, points in ((one, 30), (other, 20)):
        library.offer_best("Ada", "x", Best(points, 1, start_of(0)))
        library.close()
    assert open_library(tmp_path).best("Ada", "x").points == 30


@pytest.mark.parametrize("ending", ["leaves", "is killed"])
def test_a_game_belongs_to_one_copy_until_that_copy_stops_playing_it(path, ending):
    code = "print(library.games.claim(1), flush=True); input(); library.close(); print()"
    library = open_library(path.parent)
    with other_copy(path.parent, code) as copy:
        assert copy.stdout.readline() == "True\n"
        assert library.games.is_played_elsewhere(1) and not library.games.claim(1)
        save(library, 1, 30)
        library.close()
        assert library.games.load(1)[1] == start_of(10)
        if ending == "leaves":
            print(file=copy.stdin, flush=True)
            copy.stdout.readline()
        else:
            copy.kill()
            copy.wait()
        assert library.games.claim(1)


def test_doctor_counts_games_and_names_trouble_without_changing_anything(path, monkeypatch):
    assert doctors_line(path.parent / "new", monkeypatch).endswith("No games saved yet")
    assert doctors_line(path.parent, monkeypatch).endswith(f"ok       1 game in {path}")
    whole = path.read_bytes()
    execute(path, f"PRAGMA user_version = {FORMAT + 1}")
    assert "Update the game" in doctors_line(path.parent, monkeypatch)
    path.write_bytes(damaged := whole[:-4096] + b"\xff" * 4096)
    assert f"problem  {path} is damaged" in doctors_line(path.parent, monkeypatch)
    assert path.read_bytes() == damaged
