"""The folder that `form` writes, and the words of its page."""

import re

import pytest

from tests.folders import ROOT
from tests.web.conftest import static_host
from turnproc.core.problems import Refusal
from turnproc.language.catalogue import LANGUAGES, shipped
from turnproc.web import export
from turnproc.web.page_data import interface_words


@pytest.fixture
def runtime(tmp_path, monkeypatch):
    """One that needs no download."""
    monkeypatch.setattr(export, "PINS", {"files": {"pyodide.mjs": ""}, "wheels": {}})
    monkeypatch.setattr(export, "fetch_runtime", lambda folder: None)
    monkeypatch.setattr(export, "_own_files", list)
    (tmp_path / "pyodide.mjs").write_text("", encoding="utf-8")
    return tmp_path


def test_the_first_versions_export_is_replaced_and_the_gms_own_files_stay(runtime, tmp_path):
    site = tmp_path / "site"
    for name in ("turnproc.zip", "index.html", "form.js", "pyodide/pyodide.mjs", "rulesets/chips.json", "CNAME"):
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text("old", encoding="utf-8")
    export.export_form(site, runtime)
    names = sorted(path.name for path in site.iterdir())
    assert [name.partition("-")[0] for name in names] == ["CNAME", "index.html", "program", "pyodide", "sw.js"]
    assert all(name in (site / "index.html").read_text(encoding="utf-8") for name in names[2:4])
    export.export_form(site, runtime)
    assert sorted(path.name for path in site.iterdir()) == names


def test_somebody_elses_folder_is_left_alone(runtime, tmp_path):
    (tmp_path / "site/rulesets").mkdir(parents=True)
    with pytest.raises(Refusal):
        export.export_form(tmp_path / "site", runtime)
    assert [path.name for path in (tmp_path / "site").iterdir()] == ["rulesets"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_the_page_is_in_every_language(language):
    own, english = (shipped(ROOT / f"templates/common/{each}/order_form.toml") for each in (language, "en"))
    assert {key: set(re.findall(r"\{\w+\}", text)) for key, text in own.items()} == {
        key: set(re.findall(r"\{\w+\}", text)) for key, text in english.items()
    }
    scripts = "".join(path.read_text(encoding="utf-8") for path in (export.STATIC / "form").glob("*.js"))
    assert set(re.findall(r'\bt\("(\w+)"', scripts)) <= interface_words("order_form")[language].keys()


def test_opened_from_its_folder_the_page_says_that_it_needs_a_host(runtime, tmp_path, browser):
    export.export_form(tmp_path / "site", runtime)
    with browser.new_page() as page, static_host(tmp_path / "site") as address:
        page.goto((tmp_path / "site/index.html").as_uri())
        assert all(words["from_folder"] in page.inner_text("body") for words in interface_words("order_form").values())
        page.goto(address)
        assert page.is_hidden("#from-folder")
