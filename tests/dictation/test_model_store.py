import pytest

from brickparty3d.dictation.model_store import ModelStore
from brickparty3d.errors import PlainError
from tests.support.speaking import copy_weights

WEIGHTS = "model.safetensors"


@pytest.fixture
def store(hub, tmp_path):
    return ModelStore(tmp_path / "data", hub.release, copy_weights)


def install(store, source=None):
    store.install(source, lambda: False)
    assert [path.name for path in store.model.parent.iterdir()] == ["model"]
    return (store.model / "model.bin").read_bytes()


def write(folder, files):
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


@pytest.mark.parametrize("resumes", [True, False])
def test_a_download_that_broke_off_is_finished_later(hub, store, resumes):
    hub.breaks_at, hub.resumes = 1000, resumes
    with pytest.raises(PlainError, match="broke off"):
        install(store)
    assert not store.has_model and store.fetched == 1002
    hub.breaks_at = None
    assert install(store) == hub.files[WEIGHTS]
    assert hub.asked[2:] == [(WEIGHTS, 1000 if resumes else 0)]


def test_stop_keeps_what_has_arrived_and_installs_nothing(hub, store):
    store.install(None, lambda: store.fetched > 100_000)
    assert not store.has_model and 100_000 < store.fetched < store.release.size
    assert install(store) == hub.files[WEIGHTS]


def test_a_damaged_file_is_fetched_afresh(hub, store):
    whole = hub.files[WEIGHTS]
    hub.files[WEIGHTS] = whole[::-1]
    with pytest.raises(PlainError, match="arrived damaged"):
        install(store)
    assert not store.has_model
    hub.files[WEIGHTS] = whole
    assert install(store) == whole


def test_a_refusal_names_its_cause(hub, store):
    hub.files.clear()
    with pytest.raises(PlainError, match="Not Found"):
        install(store)


def test_offline_only_the_cache_of_hugging_face_is_used(hub, store, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(PlainError, match="HF_HUB_OFFLINE"):
        install(store)
    cached = write(tmp_path / "hub/models--toy--whisper/snapshots/abc", hub.files)
    store.install(None, lambda: False)
    assert store.has_model and not hub.asked and (cached / WEIGHTS).exists()


def test_a_bad_folder_leaves_the_old_model(hub, store, tmp_path):
    def half(source, target):
        (target / "model.bin").write_bytes(b"half")
        raise KeyError("encoder_layers")

    folder = write(tmp_path / "mine", hub.files | {WEIGHTS: b"mine"})
    assert install(store, folder) == b"mine"
    for source, cause in (
        (tmp_path / "no", "no folder"), (tmp_path, "lacks config"), (folder, "not a whole Whisper"),
    ):  # fmt: skip
        with pytest.raises(PlainError, match=cause):
            install(store._replace(convert=half), source)
        assert (store.model / "model.bin").read_bytes() == b"mine"
